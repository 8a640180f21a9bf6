"""Split a corpus into training and held-out documents, and detect leakage between the two."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from sklearn import config_context
from sklearn.feature_extraction.text import HashingVectorizer, TfidfTransformer
from sklearn.neighbors import NearestNeighbors
from sklearn.pipeline import make_pipeline

from chartsift.training.corpora.document import LabeledDocument

_NEAR_DUPLICATE_SIMILARITY = 0.9
_DISTANCE_MEMORY_MB = 128


class CorpusSplit(NamedTuple):
    training: list[LabeledDocument]
    held_out: list[LabeledDocument]


def split_by_patient(documents: Sequence[LabeledDocument], held_out_ratio: float, seed: int) -> CorpusSplit:
    patient_keys = list(dict.fromkeys(document.patient_key for document in documents))
    held_out_keys = set(random.Random(seed).sample(patient_keys, int(len(patient_keys) * held_out_ratio)))
    return CorpusSplit(
        [document for document in documents if document.patient_key not in held_out_keys],
        [document for document in documents if document.patient_key in held_out_keys],
    )


def find_near_duplicates(split: CorpusSplit) -> list[tuple[LabeledDocument, LabeledDocument]]:
    """Return the (held-out, training) pairs of nearest neighbours whose TF-IDF vectors are nearly equal."""
    if not split.held_out:
        return []
    vectorizer = make_pipeline(
        HashingVectorizer(ngram_range=(1, 2), alternate_sign=False, norm=None), TfidfTransformer(sublinear_tf=True)
    )
    vectors = vectorizer.fit_transform([document.text for document in (*split.training, *split.held_out)])
    neighbors = NearestNeighbors(n_neighbors=1, metric="cosine").fit(vectors[: len(split.training)])
    with config_context(working_memory=_DISTANCE_MEMORY_MB):
        distances, indexes = neighbors.kneighbors(vectors[len(split.training) :])
    return [
        (document, split.training[index])
        for document, [distance], [index] in zip(split.held_out, distances, indexes, strict=True)
        if 1 - distance >= _NEAR_DUPLICATE_SIMILARITY
    ]
