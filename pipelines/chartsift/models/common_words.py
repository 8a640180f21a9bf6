"""Word lists from the shipped model, which tell ordinary words from names."""

import json
from collections.abc import Iterable
from functools import cached_property

from safetensors.numpy import load_file

from chartsift.models.ngrams import SHIPPED_MODEL_DIRECTORY, WORD
from chartsift.models.site.features import hash_feature

COMMON_WORDS_FILE = "plain_words.safetensors"
_WORD_START_MARKER = "▁"


def hash_words(words: Iterable[str]) -> set[int]:
    return set(map(hash_feature, words))


class CommonWords:
    """Each list is read on first use."""

    def is_common_text(self, text: str) -> bool:
        """Return whether the training text has every word of `text`, in this case, and never inside an identifier."""
        words = WORD.findall(text)
        return bool(words) and not any(map(str.isdigit, text)) and hash_words(words) <= self._word_hashes

    def is_common_in_any_case(self, word: str) -> bool:
        return any(map(self.is_common_text, (word, word.lower(), word.title())))

    def is_frequent_lowercase_word(self, word: str) -> bool:
        """Return whether `word` is in lower case, and is frequent enough in that form to be one subword token."""
        return word in self._lowercase_tokens

    @cached_property
    def _word_hashes(self) -> frozenset[int]:
        return frozenset(load_file(SHIPPED_MODEL_DIRECTORY / COMMON_WORDS_FILE)["keys"].tolist())

    @cached_property
    def _lowercase_tokens(self) -> frozenset[str]:
        vocabulary = json.loads((SHIPPED_MODEL_DIRECTORY / "tokenizer.json").read_bytes())["model"]["vocab"]
        return frozenset(token[1:] for token, _ in vocabulary if token[0] == _WORD_START_MARKER and token[1:].islower())
