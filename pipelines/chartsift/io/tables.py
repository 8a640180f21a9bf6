"""The representation of a table that the CSV reader and the workbook reader share."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from chartsift.errors import ChartsiftError

# The header must be among this many rows at the start of a file.
HEADER_SEARCH_ROWS = 20
_MAX_NAME_LENGTH = 200

# Scores a candidate header. The first row with the highest score is the header. None means "not a header".
type HeaderScorer = Callable[[Sequence[str]], int | None]


@dataclass(frozen=True, slots=True)
class TableRow:
    line_number: int
    cells: Sequence[Any]
    # The unparsed lines of a CSV row.
    lines: Sequence[str] = ()

    def is_blank(self) -> bool:
        return not any(str(cell).strip() for cell in self.cells)


@dataclass(frozen=True, slots=True)
class Table:
    # Names the table in messages.
    label: str
    # Empty if no row is a header.
    header: Sequence[str]
    rows: Iterator[TableRow]
    title_rows: Sequence[Sequence[str]] = ()
    # None for a worksheet.
    delimiter: str | None = None

    def format_location(self, row: TableRow) -> str:
        return f"{self.label}, {'line' if self.delimiter else 'row'} {row.line_number}"


def normalize_column_name(name: object) -> str:
    """Drop case, spaces and punctuation, so that `Note ID`, `noteId` and `note_id` are equal."""
    return re.sub(r"[\W_]+", "", str(name)).lower()


def filter_data_rows(rows: Iterable[TableRow], header: Sequence[str], label: str) -> Iterator[TableRow]:
    """Drop blank rows, and the repeated headers of concatenated exports."""
    names = [normalize_column_name(name) for name in header if name.strip()]
    for row in rows:
        cells = [cell for cell in row.cells if cell != ""]
        has_only_names = all(normalize_column_name(str(cell)[:_MAX_NAME_LENGTH]) in names for cell in cells)
        row_names = list(map(normalize_column_name, cells)) if has_only_names else []
        if row.is_blank() or (names and row_names == names):
            continue
        if names and sorted(row_names) == sorted(names):
            raise ChartsiftError(
                f"{label}, line {row.line_number}: a second header has the columns in another order; split the file"
            )
        yield row
