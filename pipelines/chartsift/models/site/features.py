"""Words and their hashed features, for a site's CRF and BiLSTM-CRF.

Stored site models were trained on these features, so a change here requires a new `FORMAT_VERSION`.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from chartsift.text.tokenizer import fold_text

FeatureHashes = NDArray[np.uint32]

# Korean is tokenised by syllable, because particles attach to the preceding word.
_WORD = re.compile(r"[가-힣]|[^\W\d_가-힣]+|\d+(?:[.,]\d+)*|\S")
_NEIGHBOR_DISTANCES = (-2, -1, 1, 2)
_MAX_FUNCTION_WORD_LENGTH = 3
_LEFT_CONTEXT_SIZE = 6  # words
# A CRF that is stored in an earlier format has only the window features.
_WIDE_CONTEXT_FORMAT_VERSION = 2


def find_word_offsets(text: str) -> list[tuple[int, int]]:
    return [match.span() for match in _WORD.finditer(text)]


def hash_feature(feature: str) -> int:
    return crc32(feature.encode(errors="replace"))


@lru_cache(maxsize=200_000)
def _get_word_shape(word: str) -> str:
    char_classes = "".join(
        "9" if char.isdigit() else "A" if char.isupper() else "a" if char.isalpha() else char for char in word
    )
    return re.sub(r"(.)\1{2,}", r"\1\1", char_classes)


@lru_cache(maxsize=200_000)
def hash_word_features(word: str) -> tuple[int, ...]:
    folded = fold_text(word)
    affixes = [f"<{folded[:size]}" for size in (2, 3, 4, 5, 7)] + [f">{folded[-size:]}" for size in (1, 2, 3, 4, 5)]
    return tuple(map(hash_feature, ["bias", f"word {folded}", f"shape {_get_word_shape(word)}", *affixes]))


@lru_cache(maxsize=400_000)
def _hash_neighbor_features(distance: int, word: str) -> tuple[int, ...]:
    folded = fold_text(word)
    affixes = [f"<{folded[:5]}", f">{folded[-3:]}"] if abs(distance) == 1 else []
    features = [f"word {folded}", f"shape {_get_word_shape(word)}", *affixes]
    return tuple(hash_feature(f"{distance} {feature}") for feature in features)


@lru_cache(maxsize=200_000)
def _hash_infix_features(folded: str) -> tuple[int, ...]:
    return tuple(hash_feature(f"inner {folded[start : start + 4]}") for start in range(1, min(len(folded), 24) - 4))


def hash_crf_features(words: Sequence[str], format_version: int) -> list[list[int]]:
    """Return, for each word, the features of a CRF whose model card has `format_version`."""
    features = _hash_window_features(words)
    if format_version >= _WIDE_CONTEXT_FORMAT_VERSION:
        for word_features, context_features in zip(features, _iter_wide_context_features(words), strict=True):
            word_features += map(hash_feature, context_features)
    return features


def _iter_wide_context_features(words: Sequence[str]) -> Iterator[list[str]]:
    """Yield each word's distant neighbours, its conjunctions with adjacent words, and whether it is in parentheses."""
    folded = ["", "", "", *map(fold_text, words), "", "", ""]
    stems, shapes = [word[:6] for word in folded], ["", "", "", *map(_get_word_shape, words), ""]
    depth = 0
    for index in range(3, len(words) + 3):
        word = folded[index]
        depth -= word == ")" and depth > 0
        left_context = stems[max(0, index - _LEFT_CONTEXT_SIZE) : index]
        yield [
            f"in parentheses {depth > 0}",
            f"length {min(len(word), 12) // 2}",
            f"-3 stem {stems[index - 3]}",
            f"3 stem {stems[index + 3]}",
            f"shapes {' '.join(shapes[index - 1 : index + 2])}",
            f"previous and ending {stems[index - 1]} {word[-3:]}",
            f"ending and next {word[-3:]} {stems[index + 1]}",
            f"between {stems[index - 1]} {stems[index + 1]}",
            f"next endings {word[-2:]} {folded[index + 1][-3:]}",
            *(f"left {stem}" for stem in left_context if len(stem) > _MAX_FUNCTION_WORD_LENGTH),
        ]
        depth += word == "("


def _hash_window_features(words: Sequence[str]) -> list[list[int]]:
    """Return, for each word, the features of the word, of two neighbours a side, and of the nearest content words."""
    padded = ["", "", *words, "", ""]
    folded = [*map(fold_text, padded)]
    stems = [word[:6] for word in folded]
    content_indexes = [
        index for index, word in enumerate(folded) if len(word) > _MAX_FUNCTION_WORD_LENGTH or not word.isalpha()
    ]
    features = []
    for index in range(2, len(words) + 2):
        previous_index = content_indexes[bisect_left(content_indexes, index) - 1]
        next_index = content_indexes[bisect_right(content_indexes, index)]
        context_features = [
            *(
                f"pair {distance} {stems[index + distance]} {stems[index + distance + 1]}"
                for distance in (-2, -1, 0, 1)
            ),
            f"before {stems[previous_index]}",
            f"after {stems[next_index]}",
            f"endings {folded[previous_index][-3:]} {folded[index][-3:]}",
        ]
        word_features = [*hash_word_features(padded[index]), *_hash_infix_features(folded[index])]
        for distance in _NEIGHBOR_DISTANCES:
            word_features += _hash_neighbor_features(distance, padded[index + distance])
        features.append([*word_features, *map(hash_feature, context_features)])
    return features


def lookup_feature_rows(hashes: FeatureHashes, vocabulary: FeatureHashes) -> NDArray[np.intp]:
    """Return the index of each hash in the sorted `vocabulary`, or `len(vocabulary)` if it is absent."""
    indexes = np.searchsorted(vocabulary, hashes)
    return np.where(vocabulary.take(indexes, mode="clip") == hashes, indexes, len(vocabulary))
