"""Select a classifier's features, and build its TF-IDF matrix with the code that inference uses."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from chartsift.errors import ChartsiftError
from chartsift.io.records import read_records
from chartsift.models.site.features import FeatureHashes
from chartsift.models.site.note_classifier import build_feature_vector, hash_term

_MAX_FEATURE_COUNT = 200_000


class TfidfFeatures(NamedTuple):
    matrix: Any
    keys: FeatureHashes
    idf: NDArray[np.float32]


def read_keyword_keys(path: Path | None) -> FeatureHashes:
    terms = [row["term"] for row in read_records(path, ["term"]) if row["term"]] if path else []
    if path and not terms:
        raise ChartsiftError(f"{path}: the column `term` is empty")
    return np.array(sorted(set(map(hash_term, terms))), np.uint32)


def build_tfidf_features(note_features: Sequence[Sequence[FeatureHashes]]) -> TfidfFeatures:
    """Features that occur in only one note are excluded: they do not generalise, and can be names."""
    distinct_keys = [np.unique(np.concatenate(feature_groups)) for feature_groups in note_features]
    all_keys, note_counts = np.unique(np.concatenate(distinct_keys), return_counts=True)
    feature_count = min(_MAX_FEATURE_COUNT, int((note_counts > 1).sum()))
    if not feature_count:
        raise ChartsiftError("no word occurs in two notes of the corpus, so the classifier has no features")
    selected_indexes = np.sort(np.argsort(-note_counts, kind="stable")[:feature_count])
    keys = all_keys[selected_indexes]
    idf = (1 + np.log(len(note_features) / note_counts[selected_indexes])).astype(np.float32)
    vectors = (build_feature_vector(feature_groups, keys, idf) for feature_groups in note_features)
    columns, values = zip(*vectors, strict=True)
    row_offsets = np.cumsum([0, *map(len, columns)])
    matrix = csr_matrix((np.concatenate(values), np.concatenate(columns), row_offsets), (len(columns), feature_count))
    return TfidfFeatures(matrix, keys, idf)
