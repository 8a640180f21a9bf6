"""Rank candidate keywords: the seeds' nearest neighbours, then the phrases that co-occur with the seeds."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chartsift.errors import ChartsiftError
from chartsift.training.keywords.embeddings import compute_embeddings
from chartsift.training.keywords.token_corpus import TokenCorpus
from chartsift.training.options import KeywordOptions

_MAX_PHRASE_COUNT = 100
_MIN_PHRASE_LIFT = 0.5


class Keyword(NamedTuple):
    term: str
    seed_term: str
    # The cosine similarity to `seed_term`, or None for a phrase that was selected by lift.
    similarity: float | None
    # The proportion of the term's occurrences that are in a sentence with a seed.
    lift: float
    occurrence_count: int


class _TermCounts(NamedTuple):
    total: NDArray[np.float64]
    with_any_seed: NDArray[np.float64]
    by_seed: NDArray[np.float64]


def find_candidates(corpus: TokenCorpus, seed_terms: Iterable[str], options: KeywordOptions) -> list[Keyword]:
    term_ids = {term: term_id for term_id, term in enumerate(corpus.terms)}
    seed_ids = [term_ids[term] for term in seed_terms if term in term_ids]
    if not seed_ids:
        raise ChartsiftError("none of the seed terms occurs in the sampled notes")
    counts = _count_terms(corpus, seed_ids)
    lifts = counts.with_any_seed / counts.total.clip(min=1)
    is_lexical = np.array([any(map(str.isalpha, term)) and "[" not in term for term in corpus.terms])
    # A bigram that contains a seed is trivially that seed's nearest neighbour.
    seeds = {corpus.terms[seed_id] for seed_id in seed_ids}
    is_novel = is_lexical & [seeds.isdisjoint([term, *term.split()]) for term in corpus.terms]

    def create_keyword(term_id: int, seed_id: int, similarity: float | None) -> Keyword:
        lift = round(float(lifts[term_id]), 3)
        return Keyword(corpus.terms[term_id], corpus.terms[seed_id], similarity, lift, int(counts.total[term_id]))

    embeddings = compute_embeddings(corpus, options.dimensions, options.pmi_shift, options.sample.seed)
    similarities, nearest_seed_ids = dict.fromkeys(seed_ids, 1.0), {seed_id: seed_id for seed_id in seed_ids}
    for seed_id in seed_ids:
        seed_similarities = np.where(is_novel, embeddings @ embeddings[seed_id], 0)
        for term_id in np.argsort(-seed_similarities, kind="stable")[: options.neighbor_count].tolist():
            if seed_similarities[term_id] > similarities.get(term_id, 0):
                similarities[term_id], nearest_seed_ids[term_id] = float(seed_similarities[term_id]), seed_id
    neighbors = [
        create_keyword(term_id, nearest_seed_ids[term_id], round(similarities[term_id], 3))
        for term_id in sorted(similarities, key=similarities.__getitem__, reverse=True)
    ]

    phrase_ids = sorted(
        np.flatnonzero(is_lexical & (lifts >= _MIN_PHRASE_LIFT)).tolist(),
        key=lambda term_id: (not is_novel[term_id], -round(float(lifts[term_id]), 2), -counts.total[term_id]),
    )
    phrases = [
        create_keyword(term_id, seed_ids[counts.by_seed[:, term_id].argmax()], None)
        for term_id in phrase_ids[:_MAX_PHRASE_COUNT]
        if term_id not in similarities
    ]
    return neighbors + phrases


def _count_terms(corpus: TokenCorpus, seed_ids: Sequence[int]) -> _TermCounts:
    """Count each term's occurrences: overall, in sentences with any seed, and in sentences with each seed."""
    term_count = len(corpus.terms)
    total, with_any_seed, by_seed = np.zeros(term_count), np.zeros(term_count), np.zeros((len(seed_ids), term_count))
    for chunk in corpus.iter_chunks():
        total += np.bincount(chunk.term_ids, minlength=term_count)
        has_any_seed = np.isin(chunk.sentence_ids, chunk.sentence_ids[np.isin(chunk.term_ids, seed_ids)])
        term_ids, sentence_ids = chunk.term_ids[has_any_seed], chunk.sentence_ids[has_any_seed]
        with_any_seed += np.bincount(term_ids, minlength=term_count)
        for seed_counts, seed_id in zip(by_seed, seed_ids, strict=True):
            has_seed = np.isin(sentence_ids, sentence_ids[term_ids == seed_id])
            seed_counts += np.bincount(term_ids[has_seed], minlength=term_count)
    return _TermCounts(total, with_any_seed, by_seed)
