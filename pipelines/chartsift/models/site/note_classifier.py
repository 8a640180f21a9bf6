"""Run a site's note classifier: a linear model over hashed words, entity labels and a diagnosis code.

Stored site models were trained on these features, so a change here requires a new `FORMAT_VERSION`.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chartsift.errors import ChartsiftError
from chartsift.models.crf import Scores, softmax
from chartsift.models.ngrams import iter_character_ngrams
from chartsift.models.site.entity_models import EntityModel, find_mentions, load_entity_model
from chartsift.models.site.features import FeatureHashes, hash_feature, lookup_feature_rows
from chartsift.models.site.storage import IDF_KEY, PRIORITY, VOCABULARY_KEY, read_card, read_weights
from chartsift.schema.mentions import Mention
from chartsift.text.sentences import Punctuation, split_sentences
from chartsift.text.tokenizer import fold_text

ENTITY_MODEL_SUBDIRECTORY = "entities"
# "(+)" and "(-)" are terms, because many notes use them for yes and no.
TERM_PATTERN = r"[^\W_]{1,40}(?:['/-][^\W_]{1,40}){0,3}|\([+-]\)"
_TERM = re.compile(TERM_PATTERN)
_NON_KEYWORD_HASH = hash_feature(" other")
_NUMBER = re.compile(r"(?<!\w)(?<!\w-)\d+(?:[.,/:-]\d+)*")
# The norms of the feature blocks: words, entities and the code.
_BLOCK_WEIGHTS = (1.0, 0.5, 0.5)


class ClassifierInput(NamedTuple):
    """A note for the classifier. `text` is normalised."""

    text: str
    punctuation: Punctuation
    code: str | None = None


def mask_numbers(text: str) -> str:
    """Fold `text` and replace each number by 0, so that "20 ppd" and "1ppd" are equal. "B12" is preserved."""
    return _NUMBER.sub("0 ", fold_text(text))


def hash_term(term: str) -> int:
    return hash_feature(" ".join(_TERM.findall(mask_numbers(term))))


def extract_features(
    notes: Sequence[ClassifierInput], entity_model: EntityModel | None, keywords: FeatureHashes
) -> list[list[FeatureHashes]]:
    """Return each note's three feature blocks. If there are `keywords`, all other words share one feature."""
    mentions_by_note: list[list[Mention]] = [[] for _ in notes]
    if entity_model:
        sentences = [split_sentences(note.text, note.punctuation) for note in notes]
        mentions_by_note = find_mentions(entity_model, [note.text for note in notes], sentences)
    return [
        [_hash_words(note.text, keywords), _hash_mentions(note.text, mentions), _hash_code(note.code)]
        for note, mentions in zip(notes, mentions_by_note, strict=True)
    ]


def _hash_features(features: Iterable[str]) -> FeatureHashes:
    return np.fromiter(map(hash_feature, features), np.uint32)


@lru_cache(maxsize=200_000)
def _hash_character_ngrams(word: str) -> FeatureHashes:
    return _hash_features(f" {ngram}" for ngram in iter_character_ngrams(word))


def _hash_words(text: str, keywords: FeatureHashes) -> FeatureHashes:
    words = _TERM.findall(mask_numbers(text) if len(keywords) else fold_text(text))
    unigrams, bigrams = _hash_features(words), _hash_features(map(" ".join, pairwise(words)))
    if len(keywords):
        unigrams = np.where(np.isin(unigrams, keywords), unigrams, _NON_KEYWORD_HASH)
        return np.concatenate([unigrams, bigrams[np.isin(bigrams, keywords)]])
    return np.concatenate([unigrams, bigrams, *map(_hash_character_ngrams, words)])


def _hash_mentions(text: str, mentions: Iterable[Mention]) -> FeatureHashes:
    return _hash_features(
        f"[{mention.label}]{suffix}"
        for mention in mentions
        for suffix in ("", fold_text(text[mention.start : mention.end]))
    )


def _hash_code(code: str | None) -> FeatureHashes:
    """Hash an ICD code's chapter letter, its category and the whole code."""
    normalized_code = re.sub(r"\W", "", code or "").upper()
    return _hash_features(f"#{normalized_code[:length]}" for length in (1, 3, None) if normalized_code)


def build_feature_vector(
    blocks: Sequence[FeatureHashes], vocabulary: FeatureHashes, idf: Scores
) -> tuple[NDArray[np.intp], Scores]:
    """Return the column indexes and the values of a note's sparse TF-IDF vector."""
    columns, values = [], []
    for hashes, block_weight in zip(blocks, _BLOCK_WEIGHTS, strict=True):
        unique_hashes, counts = np.unique(hashes, return_counts=True)
        indexes = lookup_feature_rows(unique_hashes, vocabulary)
        is_in_vocabulary = indexes < len(vocabulary)
        tf_idf = (1 + np.log(counts[is_in_vocabulary])) * idf[indexes[is_in_vocabulary]]
        columns.append(indexes[is_in_vocabulary])
        values.append(block_weight * tf_idf / (np.linalg.norm(tf_idf) or 1))
    return np.concatenate(columns), np.concatenate(values).astype(np.float32)


class NoteClassifier:
    def __init__(self, directory: Path, device: str, batch_tokens: int | None, quantize: bool) -> None:
        """The arguments after `directory` apply to the classifier's entity model, if it has one."""
        card = read_card(directory)
        if card["method"] != PRIORITY:
            raise ChartsiftError(f"{directory} is not a directory that `chartsift train --method priority` wrote")
        self.classes: list[str] = card["classes"]
        self._weights = read_weights(directory)
        self._entity_model = None
        if card["has_entities"]:
            entity_model = str(directory / ENTITY_MODEL_SUBDIRECTORY)
            self._entity_model = load_entity_model(entity_model, device, batch_tokens, quantize)

    def predict_probabilities(self, notes: Sequence[ClassifierInput]) -> list[Scores]:
        """Return each note's probabilities, in the order of `classes`."""
        weights = self._weights
        vectors = (
            build_feature_vector(blocks, weights[VOCABULARY_KEY], weights[IDF_KEY])
            for blocks in extract_features(notes, self._entity_model, weights["keywords"])
        )
        return [softmax(values @ weights["weights"][columns] + weights["bias"]) for columns, values in vectors]
