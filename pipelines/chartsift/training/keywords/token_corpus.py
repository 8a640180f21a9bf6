"""A sample of notes as one array of token ids, with a vocabulary of frequent unigrams and bigrams."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array, csr_array

from chartsift.models.site.note_classifier import TERM_PATTERN, mask_numbers

type TokenIds = NDArray[np.int32]
type Indexes = NDArray[np.intp]

_SENTENCE_BREAK_ID = 0
# Rare words share this id. They stay in the array, so that distances between the other words are preserved.
UNKNOWN_ID = 1

_TOKEN = re.compile(rf"\[[a-z]+\]|{TERM_PATTERN}|[.!?](?!\S)|\n")
_MAX_UNIGRAM_COUNT = 20_000
_MAX_BIGRAM_COUNT = 15_000
_CHUNK_TOKENS = 2_000_000


class Chunk(NamedTuple):
    """Whole notes, and their term occurrences."""

    # One element for each token.
    token_ids: TokenIds
    token_sentence_ids: Indexes
    # One element for each occurrence of a unigram or bigram of the vocabulary.
    offsets: Indexes
    term_ids: Indexes
    sentence_ids: Indexes
    note_indexes: Indexes


def tokenize_words(text: str) -> list[str]:
    """Tokenise as the priority classifier does, because it takes keywords as features."""
    return _TOKEN.findall(mask_numbers(text))


def count_pairs(rows: NDArray[Any], columns: NDArray[Any], shape: tuple[int, ...]) -> Any:
    """Return a sparse matrix of the number of occurrences of each (row, column)."""
    coordinates = rows.astype(np.int32), columns.astype(np.int32)
    return coo_array((np.ones(len(rows), np.float32), coordinates), shape).tocsr()


class TokenCorpus:
    """`terms` maps a term id to its text: two reserved ids, the unigrams, and from `unigram_count` on the bigrams."""

    def __init__(self, texts: Iterable[str], seed_terms: Iterable[str], min_count: int) -> None:
        word_ids: dict[str, int] = defaultdict(count(1).__next__, dict.fromkeys(".!?\n", _SENTENCE_BREAK_ID))
        token_ids, note_ends = array("i", [_SENTENCE_BREAK_ID]), array("q")
        for text in texts:
            token_ids.extend(map(word_ids.__getitem__, tokenize_words(text)))
            token_ids.append(_SENTENCE_BREAK_ID)
            note_ends.append(len(token_ids))
        self._token_ids: TokenIds = np.frombuffer(token_ids, np.int32)
        self._note_ends = np.array(note_ends, np.int64)

        word_counts = np.zeros(len(word_ids))
        for _, chunk_ids in self._iter_slices():
            word_counts += np.bincount(chunk_ids, minlength=len(word_counts))
        seeds = [
            [word_ids[word] for word in term.split()] for term in seed_terms if set(term.split()) <= word_ids.keys()
        ]
        # An infinite count keeps a seed in the vocabulary.
        word_counts[[word_id for seed in seeds for word_id in seed]] = np.inf
        word_counts[_SENTENCE_BREAK_ID] = 0
        frequent_ids = _select_most_frequent(word_counts, min_count, _MAX_UNIGRAM_COUNT)
        words = {word_id: word for word, word_id in word_ids.items()}
        self.terms = ["", "", *(words[word_id] for word_id in frequent_ids.tolist())]
        self.unigram_count = len(self.terms)

        new_ids = np.full(len(word_counts), UNKNOWN_ID, np.int32)
        new_ids[[_SENTENCE_BREAK_ID, *frequent_ids]] = [_SENTENCE_BREAK_ID, *range(UNKNOWN_ID + 1, self.unigram_count)]
        for _, chunk_ids in self._iter_slices():
            chunk_ids[:] = new_ids[chunk_ids]
        self._bigram_keys = self._select_bigrams([new_ids[seed] for seed in seeds if len(seed) == 2], min_count)
        bigrams = [divmod(key, self.unigram_count) for key in self._bigram_keys.tolist()]
        self.terms += [f"{self.terms[first_id]} {self.terms[second_id]}" for first_id, second_id in bigrams]

    def iter_chunks(self) -> Iterator[Chunk]:
        for start, token_ids in self._iter_slices():
            unigram_offsets = np.flatnonzero(token_ids > UNKNOWN_ID)
            bigram_offsets, bigram_keys = self._find_bigrams(token_ids)
            is_term = np.isin(bigram_keys, self._bigram_keys)
            bigram_ids = self.unigram_count + np.searchsorted(self._bigram_keys, bigram_keys[is_term])
            offsets = np.concatenate([unigram_offsets, bigram_offsets[is_term]])
            term_ids = np.concatenate([token_ids[unigram_offsets], bigram_ids])
            token_sentence_ids = np.cumsum(token_ids == _SENTENCE_BREAK_ID)
            note_indexes = np.searchsorted(self._note_ends, start + offsets, "right")
            yield Chunk(token_ids, token_sentence_ids, offsets, term_ids, token_sentence_ids[offsets], note_indexes)

    def _iter_slices(self) -> Iterator[tuple[int, TokenIds]]:
        """Yield the start offset and a writable view of about `_CHUNK_TOKENS` tokens, cut at the end of a note."""
        if not len(self._note_ends):
            return
        target_ends = np.arange(_CHUNK_TOKENS, len(self._token_ids) + _CHUNK_TOKENS, _CHUNK_TOKENS)
        start = 0
        for end in np.unique(self._note_ends.take(np.searchsorted(self._note_ends, target_ends), mode="clip")).tolist():
            yield start, self._token_ids[start:end]
            start = end

    def _find_bigrams(self, token_ids: TokenIds) -> tuple[Indexes, TokenIds]:
        """Return the offsets and keys of adjacent known words. A key is `first_id * unigram_count + second_id`."""
        offsets = np.flatnonzero((token_ids[:-1] > UNKNOWN_ID) & (token_ids[1:] > UNKNOWN_ID))
        return offsets, token_ids[offsets] * self.unigram_count + token_ids[offsets + 1]

    def _select_bigrams(self, seed_bigrams: list[TokenIds], min_count: int) -> NDArray[np.int64]:
        counts = csr_array((self.unigram_count, self.unigram_count), dtype=np.float32)
        for _, token_ids in self._iter_slices():
            counts += count_pairs(*np.divmod(self._find_bigrams(token_ids)[1], self.unigram_count), counts.shape)
        bigrams = counts.tocoo()
        keys = bigrams.row.astype(np.int64) * self.unigram_count + bigrams.col
        seed_keys = [first_id * self.unigram_count + second_id for first_id, second_id in seed_bigrams]
        bigrams.data[np.isin(keys, seed_keys)] = np.inf
        return np.sort(keys[_select_most_frequent(bigrams.data, min_count, _MAX_BIGRAM_COUNT)])


def _select_most_frequent(counts: NDArray[Any], min_count: int, limit: int) -> Indexes:
    indexes = np.flatnonzero(counts >= min_count)
    return indexes[np.argsort(-counts[indexes], kind="stable")[:limit]]
