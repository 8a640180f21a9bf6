"""Labelled ranges of text."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple


class Span(NamedTuple):
    start: int
    end: int
    label: str = ""

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end


class SpanSet:
    """A set of spans with containment queries in logarithmic time."""

    def __init__(self, spans: Iterable[Span]) -> None:
        sorted_spans = sorted(spans)
        self._starts = [span.start for span in sorted_spans]
        self._max_ends = list(accumulate((span.end for span in sorted_spans), max))

    def covers(self, start: int, end: int) -> bool:
        """Return whether a single span contains the range from `start` to `end`."""
        index = bisect_right(self._starts, start)
        return index > 0 and self._max_ends[index - 1] >= end
