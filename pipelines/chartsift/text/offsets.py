"""Map offsets in normalised text back to the source text."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class OffsetMap:
    """The range of each replacement in the normalised text, and the range that it replaced in the source text."""

    starts: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    source_starts: list[int] = field(default_factory=list)
    source_ends: list[int] = field(default_factory=list)

    def to_source(self, start: int, end: int) -> tuple[int, int]:
        """Map a range of the normalised text to the source text, excluding removed markup at either end."""
        edit_index = bisect_right(self.starts, start) - 1
        if edit_index >= 0:
            is_inside_edit = start < self.ends[edit_index]
            start = (
                self.source_starts[edit_index]
                if is_inside_edit
                else self.source_ends[edit_index] + start - self.ends[edit_index]
            )
        edit_index = bisect_left(self.starts, end) - 1
        if edit_index >= 0:
            end = self.source_ends[edit_index] + max(0, end - self.ends[edit_index])
        return start, end
