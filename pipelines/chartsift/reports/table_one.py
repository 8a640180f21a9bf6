"""A study's Table 1: the patients' characteristics by group, with small cells suppressed."""

import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from chartsift.reports.labels import format_label
from chartsift.reports.suppression import SUPPRESSED, find_suppressed, is_disclosive, is_small
from chartsift.schema.enums import Factor

type Row = Mapping[str, Any]

_NOT_RECORDED = "not recorded"
_STATUS_LABELS = {
    "current": "current",
    "former": "former or unspecified",
    "ever": "former or unspecified",
    "never": "never or denied",
    "non_smoker": "never or denied",
    "non_drinker": "never or denied",
}


def build_table_one(rows: Sequence[Row], concepts: Sequence[str]) -> list[list[str]]:
    """Return the header and the lines. There is no overall column, since it would reveal suppressed cells."""
    groups = sorted({row["group"] for row in rows})
    columns = [list(_describe_group([row for row in rows if row["group"] == group], concepts)) for group in groups]
    lines = [[cells[0][0], *(value for _, value in cells)] for cells in zip(*columns, strict=True)]
    return [["characteristic", *groups], *lines]


def _describe_group(rows: Sequence[Row], concepts: Sequence[str]) -> Iterator[tuple[str, str]]:
    yield "Patients", SUPPRESSED if is_small(len(rows)) else str(len(rows))
    yield _describe_flag("No note before the index date", [not row["note_count"] for row in rows])
    yield _describe_distribution("Notes", rows, "note_count")
    yield _describe_distribution("Age, years", rows, "age")
    yield from _describe_categories("Sex", rows, "sex", {"female": "female", "male": "male"})
    yield from _describe_categories("Smoking", rows, "smoking_status", _STATUS_LABELS)
    yield _describe_distribution("Pack-years, where given", rows, "pack_years")
    yield from _describe_categories("Alcohol", rows, "alcohol_status", _STATUS_LABELS)
    for name in ("heavy_drinking", *Factor, "systemic_thromboembolism", *concepts):
        yield _describe_flag(format_label(name), [row[name] == 1 for row in rows])
    yield _describe_distribution("CHA2DS2-VASc", rows, "cha2ds2_vasc")


def _format_count(count: int, total: int) -> str:
    return f"{count} ({count / total:.1%})"


def _describe_flag(label: str, flags: Sequence[bool]) -> tuple[str, str]:
    count, total = sum(flags), len(flags)
    return f"{label}, n (%)", SUPPRESSED if is_disclosive(count, total) else _format_count(count, total)


def _describe_categories(
    title: str, rows: Sequence[Row], column: str, labels: Mapping[str, str]
) -> Iterator[tuple[str, str]]:
    observed = Counter(labels.get(row[column], _NOT_RECORDED) for row in rows)
    counts = {label: observed[label] for label in (*labels.values(), _NOT_RECORDED)}
    # The last categories are the least informative, so they are hidden first.
    hidden = find_suppressed(dict(reversed(counts.items())))
    for label, count in counts.items():
        yield f"{title}: {label}, n (%)", SUPPRESSED if label in hidden else _format_count(count, len(rows))


def _describe_distribution(label: str, rows: Sequence[Row], column: str) -> tuple[str, str]:
    values = [row[column] for row in rows if row[column] is not None]
    label += ", median [Q1, Q3]"
    if not values or is_small(len(values)):
        return label, SUPPRESSED if values or is_small(len(rows)) else _NOT_RECORDED
    lower, median, upper = (round(value, 1) for value in statistics.quantiles(values, method="inclusive"))
    return label, f"{median:g} [{lower:g}, {upper:g}]"
