"""Read CSV as spreadsheets and database clients save it, and write CSV that a spreadsheet opens as text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import IO

from chartsift.errors import ChartsiftError
from chartsift.io.tables import HEADER_SEARCH_ROWS, HeaderScorer, Table, TableRow, filter_data_rows
from chartsift.io.text_files import BYTE_ORDER_MARK, open_text

DELIMITERS = ",;\t|"
DEFAULT_MAX_ROW_LENGTH = 1 << 24
_HEADER_SEARCH_LENGTH = 1 << 17
# Exports write `="00123"` so that Excel keeps the leading zeros.
_TEXT_FORMULA = re.compile(r'="([^"]*)"')
# The row counts and timestamps that psql, sqlcmd, SSMS and SQL*Plus print after a result.
_CLIENT_FOOTER = re.compile(r"\(\d+ rows?( affected)?\)|\d+ rows? selected\.?|Completion time: \S+|\x1a")
_HEADER_UNDERLINE = re.compile(r"[\s,;|+]*--[-\s,;|+]*")

# `_iter_rows` enforces a limit for each row instead.
csv.field_size_limit(1 << 30)


def read_csv_table(
    path: Path,
    score_header: HeaderScorer,
    encoding: str = "utf-8",
    label: str | None = None,
    max_row_length: int = DEFAULT_MAX_ROW_LENGTH,
) -> Table:
    """Choose the header row and the delimiter by `score_header`. The data rows are read lazily."""
    label = label or str(path)
    with open_text(path, encoding, label) as file:
        start = file.read(_HEADER_SEARCH_LENGTH).lstrip(BYTE_ORDER_MARK)
    lines = list(islice(io.StringIO(start, newline=""), HEADER_SEARCH_ROWS))
    candidates = []
    for index in range(len(lines)):
        for delimiter in DELIMITERS:
            reader = csv.reader(lines[index:], delimiter=delimiter, skipinitialspace=True)
            names = list(map(_unwrap_formula, next(reader)))
            if (score := score_header(names)) is not None:
                candidates.append(((score, -index, len(names)), index, reader.line_num, delimiter, names))
    # Without a header, use the most frequent delimiter.
    default = ((0, 0, 0), 0, 0, max(DELIMITERS, key=start.count), list[str]())
    _, index, line_count, delimiter, header = max(candidates, key=lambda candidate: candidate[0], default=default)
    is_padded = not header or f"{delimiter} " in lines[index]
    rows = _iter_rows(path, encoding, label, index + line_count, delimiter, is_padded, max_row_length)
    title_rows = [split_line(line, delimiter) for line in lines[:index]]
    return Table(label, header, filter_data_rows(rows, header, label), title_rows, delimiter)


def split_line(line: str, delimiter: str) -> list[str]:
    """Split `line` at every delimiter, ignoring quotes."""
    return [cell.strip('"') for cell in line.rstrip("\r\n").split(delimiter)]


def _iter_rows(
    path: Path, encoding: str, label: str, skipped_line_count: int, delimiter: str, is_padded: bool, max_length: int
) -> Iterator[TableRow]:
    line_number, row_lines = skipped_line_count + 1, list[str]()

    def iter_lines(file: IO[str]) -> Iterator[str]:
        row_length = 0
        while line := file.readline(max_length + 1):
            row_length = len(line) + (row_length if row_lines else 0)
            if row_length > max_length:
                raise ChartsiftError(
                    f"{label}, line {line_number}: the row has more than {max_length:,} characters; "
                    "remove it, or close its quote"
                )
            # Each of several concatenated files may begin with a byte order mark.
            row_lines.append(line if row_lines else line.lstrip(BYTE_ORDER_MARK))
            yield row_lines[-1]

    with open_text(path, encoding, label) as file:
        for _ in range(skipped_line_count):
            file.readline(max_length)
        try:
            for cells in csv.reader(iter_lines(file), delimiter=delimiter, strict=True, skipinitialspace=is_padded):
                is_underline = line_number == skipped_line_count + 1 and _HEADER_UNDERLINE.fullmatch(row_lines[0])
                if not is_underline and not _CLIENT_FOOTER.fullmatch(row_lines[0].strip()):
                    yield TableRow(line_number, list(map(_unwrap_formula, cells)), tuple(row_lines))
                line_number += len(row_lines)
                row_lines.clear()
        except csv.Error:
            raise ChartsiftError(
                f"{label}, line {line_number}: a quote is not closed, or a quote inside a value is not doubled"
            ) from None


def _unwrap_formula(cell: str) -> str:
    match = _TEXT_FORMULA.fullmatch(cell)
    return match[1] if match else cell


def write_csv(file: IO[str], header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    writer = csv.writer(file)
    writer.writerow(map(escape_formula, header))
    writer.writerows([escape_formula(cell) for cell in row] for row in rows)


def escape_formula(cell: object) -> object:
    """A leading apostrophe keeps text from being run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell
