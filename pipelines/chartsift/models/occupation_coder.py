"""Assign an ISCO-08 code to a job title: by exact lookup in the language pack, or else by an n-gram classifier."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache
from itertools import dropwhile
from pathlib import Path
from typing import TYPE_CHECKING

from safetensors.numpy import load_file

from chartsift.models.crf import softmax
from chartsift.models.ngrams import SHIPPED_MODEL_DIRECTORY, WORD, hash_title_ngrams
from chartsift.text.tokenizer import fold_text

if TYPE_CHECKING:
    from chartsift.languages.pack import LanguagePack

CODER_FILE = "coder.safetensors"
# By the number of digits. The coder returns the longest code that reaches its threshold.
_PROBABILITY_THRESHOLDS = {4: 0.35, 3: 0.35, 2: 0.25, 1: 0.25}
_TITLE_CACHE_SIZE = 50_000


class OccupationCoder:
    def __init__(self, path: Path = SHIPPED_MODEL_DIRECTORY / CODER_FILE) -> None:
        tensors = load_file(path)
        self._embeddings = tensors["embeddings"]
        # The embeddings stay in int8, so their scale is folded into the classifier.
        self._classifier = tensors["classifier"].astype("float32") * tensors["scale"]
        self._codes = tensors["codes"].tobytes().decode().split()
        self.predict_code = lru_cache(_TITLE_CACHE_SIZE)(self._predict_code)

    def _predict_code(self, title: str, pack: LanguagePack) -> tuple[str | None, float | None]:
        """Return a code of up to four digits and its probability, or two Nones."""
        folded_title = fold_text(title)
        if code := lookup_title_code(title, pack) or lookup_title_code(_strip_lead_in(folded_title, pack), pack):
            return code, 1.0
        is_head_first = pack.profile.head_first and not (pack.profile.includes and folded_title.isascii())
        features = hash_title_ngrams(folded_title, is_head_first, len(self._embeddings))
        if not features:
            return None, None
        logits = self._classifier @ (self._embeddings[features].sum(axis=0) / len(features) ** 0.5)
        probabilities = softmax(logits).tolist()
        for digit_count, threshold in _PROBABILITY_THRESHOLDS.items():
            group_probabilities = defaultdict[str, float](float)
            for unit_code, probability in zip(self._codes, probabilities, strict=True):
                group_probabilities[unit_code[:digit_count]] += probability
            best_code = max(group_probabilities, key=group_probabilities.__getitem__)
            if group_probabilities[best_code] >= threshold:
                return best_code, round(group_probabilities[best_code], 2)
        return None, None


def lookup_title_code(title: str, pack: LanguagePack) -> str | None:
    """Return the code of `title` in the pack's `titles.tsv`, ignoring case, accents and punctuation."""
    return pack.get_component(_index_titles).get(_normalize_title(title))


def _strip_lead_in(folded_title: str, pack: LanguagePack) -> str:
    """Reduce "works as a fireman" to "fireman"."""
    has_word = pack.lexicon.matcher.has_word
    return " ".join(dropwhile(lambda word: word in pack.common_words or has_word(word), folded_title.split()))


def _normalize_title(title: str) -> str:
    return "".join(WORD.findall(fold_text(title)))


def _index_titles(pack: LanguagePack) -> dict[str, str]:
    titles = [title for member in pack.members for title in member.titles]
    return {_normalize_title(form): title.isco_code for title in reversed(titles) for form in title.forms}
