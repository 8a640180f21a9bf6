"""Select the sentences that may name an occupation, so that the transformer processes few.

A linear model scores each distinct word once, from its character n-grams. A sentence passes if any of its words does.
"""

from array import array
from collections.abc import Iterator
from pathlib import Path

from safetensors.numpy import load_file

from chartsift.models.ngrams import SHIPPED_MODEL_DIRECTORY, WORD, hash_word_ngrams
from chartsift.text.cache import BoundedCache

SENTENCE_FILTER_FILE = "gate.safetensors"


class SentenceFilter:
    """A chunk is a run of characters between whitespace."""

    def __init__(self, path: Path = SHIPPED_MODEL_DIRECTORY / SENTENCE_FILTER_FILE) -> None:
        tensors = load_file(path)
        self._weights = array("f", tensors["weights"].astype("float32").tobytes())
        self._threshold = float(tensors["threshold"][0])
        self._chunk_results = BoundedCache(self._accepts_chunk)
        self._word_results = BoundedCache(self._is_above_threshold)

    def find_offsets(self, folded_text: str) -> Iterator[int]:
        """Yield the offset of each chunk that contains an accepted word."""
        offset = 0
        for chunk in filter(self._chunk_results.__getitem__, folded_text.split()):
            offset = _find_chunk(folded_text, chunk, offset)
            yield offset
            offset += len(chunk)

    def accepts_word(self, folded_word: str) -> bool:
        return self._word_results[folded_word]

    def _accepts_chunk(self, chunk: str) -> bool:
        return any(map(self.accepts_word, WORD.findall(chunk)))

    def _is_above_threshold(self, folded_word: str) -> bool:
        features = hash_word_ngrams(folded_word, len(self._weights))
        return bool(sum(map(self._weights.__getitem__, features)) / len(features) ** 0.5 > self._threshold)


def _find_chunk(text: str, chunk: str, start: int) -> int:
    offset = text.find(chunk, start)
    while text[max(0, offset - 1) : offset].strip() or text[offset + len(chunk) : offset + len(chunk) + 1].strip():
        offset = text.find(chunk, offset + 1)
    return offset
