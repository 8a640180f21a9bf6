"""Read ESCO's `occupations_<language>.csv`, of version 1.1 or later."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from chartsift.errors import ChartsiftError
from chartsift.io.records import read_records

_TITLE_COLUMNS = ("preferredLabel", "altLabels")
_ESCO_CODE = re.compile(r"\d{4}(?:\.\d+)+")


def read_esco_titles(paths: Sequence[Path]) -> Iterator[tuple[str, str]]:
    """Yield (title, code) pairs: all preferred titles, then the alternative ones."""
    rows = [row for path in paths for row in _read_occupations(path)]
    for column in _TITLE_COLUMNS:
        titles = (
            (title, row["code"]) for row in rows for line in row[column].splitlines() for title in line.split("/")
        )
        yield from ((title.strip(), code) for title, code in titles if title.strip())


def _read_occupations(path: Path) -> Iterator[dict[str, str]]:
    for row_number, row in enumerate(read_records(path, ["code", *_TITLE_COLUMNS]), 1):
        if not _ESCO_CODE.fullmatch(row["code"]):
            raise ChartsiftError(
                f"{path}, occupation {row_number}: the code is not of the form 2654.1.7; "
                "a spreadsheet may have converted it to a number, so use the file as ESCO publishes it"
            )
        yield row
