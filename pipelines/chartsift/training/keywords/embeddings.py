"""Term embeddings from shifted positive pointwise mutual information (SPPMI), reduced by truncated SVD."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from chartsift.training.keywords.token_corpus import UNKNOWN_ID, TokenCorpus, count_pairs

_WINDOW_SIZE = 4
_CONTEXT_SMOOTHING_EXPONENT = 0.75


def compute_embeddings(corpus: TokenCorpus, dimensions: int, pmi_shift: float, seed: int) -> NDArray[np.float32]:
    """Return a unit vector for each term id."""
    matrix = _count_cooccurrences(corpus)
    term_counts, context_weights = matrix.sum(axis=1), matrix.sum(axis=0) ** _CONTEXT_SMOOTHING_EXPONENT
    context_probabilities = context_weights / context_weights.sum()
    matrix.data /= np.repeat(term_counts, np.diff(matrix.indptr)) * context_probabilities[matrix.indices]
    matrix.data = np.log(matrix.data / pmi_shift).clip(min=0)
    matrix.eliminate_zeros()
    rank = min(dimensions, corpus.unigram_count)
    left_vectors, singular_values, _ = randomized_svd(matrix, rank, n_iter=2, random_state=seed)
    return np.asarray(normalize(left_vectors * np.sqrt(singular_values)))


def _count_cooccurrences(corpus: TokenCorpus) -> Any:
    """Return a sparse matrix of terms by context words. The window does not cross a sentence boundary."""
    counts = csr_array((len(corpus.terms), corpus.unigram_count), dtype=np.float32)
    for chunk in corpus.iter_chunks():
        last_offsets = chunk.offsets + (chunk.term_ids >= corpus.unigram_count)
        # Each occurrence appears twice: for its left context, then for its right context.
        term_ids, sentence_ids = np.tile(chunk.term_ids, 2), np.tile(chunk.sentence_ids, 2)
        for distance in range(1, _WINDOW_SIZE + 1):
            context_offsets = np.concatenate([chunk.offsets - distance, last_offsets + distance])
            context_offsets = context_offsets.clip(-1, len(chunk.token_ids) - 1)
            context_ids = chunk.token_ids[context_offsets]
            is_context = (chunk.token_sentence_ids[context_offsets] == sentence_ids) & (context_ids > UNKNOWN_ID)
            counts += count_pairs(term_ids[is_context], context_ids[is_context], counts.shape)
    return counts
