"""Reuse predictions across batches. Notes repeat templates, and copy text from earlier notes."""

from collections import OrderedDict
from collections.abc import Sequence
from hashlib import blake2b

from chartsift.models.tagger import Passage, PassagePredictions, Tagger

_MAX_PASSAGE_COUNT = 50_000


class CachedTagger:
    """Keeps the predictions for the `max_size` most recently used passages. Its keys are digests, not note text."""

    def __init__(self, tagger: Tagger, max_size: int = _MAX_PASSAGE_COUNT) -> None:
        self._tagger, self._max_size = tagger, max_size
        self._predictions: OrderedDict[bytes, PassagePredictions] = OrderedDict()

    def predict(self, passages: Sequence[Passage]) -> list[PassagePredictions]:
        keys, cache = [_digest_passage(passage) for passage in passages], self._predictions
        # Removing and reinserting a hit makes it the most recent entry.
        results = {key: hit for key in keys if (hit := cache.pop(key, None))}
        misses = {key: passage for key, passage in zip(keys, passages, strict=True) if key not in results}
        results.update(zip(misses, self._tagger.predict(list(misses.values())), strict=True))
        cache.update(results)
        while len(cache) > self._max_size:
            cache.popitem(last=False)
        return [results[key] for key in keys]


def _digest_passage(passage: Passage) -> bytes:
    return blake2b(repr(passage).encode(), digest_size=16).digest()
