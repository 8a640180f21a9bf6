"""A run's counts. They hold no note text or id, so they may be logged, stored and passed through XCom."""

from collections import Counter
from typing import Self

from pydantic import BaseModel, Field

_OPTIONAL_TABLES = frozenset({"entities", "note_priority"})


class RunMetrics(BaseModel):
    """The field names are the keys of the JSON in `etl_runs.summary`, which is a stored format."""

    seen: int = 0
    unchanged: int = 0
    read: int = 0
    excluded: int = 0
    deleted: int = 0
    unpublished: int = 0
    vanished: int = 0
    repeated_rows: int = 0
    characters: int = 0
    checks_passed: int = 0
    set_aside: Counter[str] = Field(default_factory=Counter)
    # The notes in `set_aside` that an earlier successful run already reported.
    set_aside_again: int = 0
    rows: Counter[str] = Field(default_factory=Counter)
    seconds: dict[str, float] = {}
    devices: list[str] = []
    warnings: list[str] = []
    failures: list[str] = []

    def merge(self, other: Self) -> None:
        """Add the counts of `other`, and append its list items that are not present yet."""
        for name, value in other:
            total = getattr(self, name)
            if isinstance(value, dict):
                for key, amount in value.items():
                    total[key] = total.get(key, 0) + amount
            else:
                setattr(self, name, list(dict.fromkeys(total + value)) if isinstance(value, list) else total + value)

    def get_funnel(self) -> list[tuple[str, int]]:
        """Return (label, count) lines. The lines indented under "notes seen" sum to it."""
        rare_outcomes = {"excluded": self.excluded, "deleted": self.deleted, "not published": self.unpublished}
        other_counts = {"notes vanished from the source": self.vanished, "older or repeated rows": self.repeated_rows}
        return [
            ("notes seen", self.seen),
            ("  unchanged", self.unchanged),
            ("  read", self.read),
            ("  set aside", self.set_aside.total()),
            *((f"    {reason}", count) for reason, count in self.set_aside.most_common()),
            *((f"  {label}", count) for label, count in rare_outcomes.items() if count),
            *((label, count) for label, count in other_counts.items() if count),
            *((f"rows in {name}", count) for name, count in self.rows.items() if count or name not in _OPTIONAL_TABLES),
        ]

    def __str__(self) -> str:
        lines = [f"{label:<32}{count:>12,}" for label, count in self.get_funnel()]
        return "\n".join([*lines, *(f"warning: {warning}" for warning in self.warnings)])
