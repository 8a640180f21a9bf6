"""Memoisation for functions that are called for every word."""

from collections.abc import Callable, Hashable

WORD_CACHE_SIZE = 200_000


class BoundedCache[Key: Hashable, Value](dict[Key, Value]):
    """`cache[key]` is `compute_value(key)`. A hit is a plain dictionary lookup, which is cheaper than `lru_cache`.

    The cache is cleared when it reaches `max_size`.
    """

    __slots__ = ("_compute_value", "_max_size")

    def __init__(self, compute_value: Callable[[Key], Value], max_size: int = WORD_CACHE_SIZE) -> None:
        self._compute_value, self._max_size = compute_value, max_size

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._max_size:
            self.clear()
        value = self[key] = self._compute_value(key)
        return value
