"""Read notes from CSV, and detect the quoting errors that still parse: stray quotes and unquoted line breaks."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from chartsift.io.csv_files import read_csv_table, split_line
from chartsift.io.tables import Table, TableRow, normalize_column_name
from chartsift.sources.columns import ColumnMap, Row
from chartsift.sources.files.scan import FileScan, SourceFile
from chartsift.sources.ids import parse_text

DATE_PREFIX = re.compile(
    r"\s*(?:\d{1,4}([-/.]) ?\w{1,9}\1 ?\d{1,4}|(?:19|20)\d{6}|\d{4} ?년|(?:\d\d? \w{3,9}|\w{3,9}\.? \d\d?),? \d{4})"
)


def score_note_header(scan: FileScan, names: Sequence[str]) -> int:
    columns = ColumnMap(set(map(normalize_column_name, names)), scan.settings)
    return -len(columns.find_missing(scan.required_fields))


def read_csv_rows(file: SourceFile, scan: FileScan) -> Iterator[Row]:
    score_header = partial(score_note_header, scan)
    table = read_csv_table(file.path, score_header, scan.settings.encoding, file.label, scan.max_row_length)
    return _NoteTableReader(table, scan).read_rows()


class _NoteTableReader:
    def __init__(self, table: Table, scan: FileScan) -> None:
        self._table, self._scan = table, scan
        self._columns = ColumnMap(table.header, scan.settings)
        scan.check_header(self._columns, table.label)
        self._indexes = {field: table.header.index(name) for field, name in self._columns.fields.items()}
        self._id_indexes = [self._indexes[field] for field in ("note_id", "patient_id") if field in self._indexes]
        self._date_index, self._text_index = self._indexes.get("note_date"), self._indexes.get("text")
        self._key_indexes = [*self._id_indexes, *([] if self._date_index is None else [self._date_index])]
        self._min_cell_count = 1 + max((self._indexes.get(field, 0) for field in scan.required_fields), default=0)

    def read_rows(self) -> Iterator[Row]:
        """Hold each row until the next one is read, since only that shows whether the row's text was complete."""
        previous_row: TableRow | None = None
        is_truncated = follows_fragment = False
        for row in self._table.rows:
            if not self._is_fragment(row, previous_row):
                if previous_row:
                    yield from self._convert_row(previous_row, is_truncated)
                # If the text is the first column, a fragment is the start of the next row's text.
                is_truncated = follows_fragment and self._text_index == 0 and not row.lines[0].startswith('"')
                previous_row, follows_fragment = row, False
            elif previous_row and self._ends_in_unquoted_text(previous_row):
                is_truncated = True
            else:
                follows_fragment = True
                # The cells of a fragment are note text, so they must not be stored as ids.
                yield self._scan.set_aside({}, "too few cells", self._table.format_location(row))
        if previous_row:
            yield from self._convert_row(previous_row, is_truncated)

    def _map_cells(self, cells: Sequence[str]) -> Row:
        return self._columns.map_row(dict(zip(self._table.header, cells, strict=False)))

    def _convert_row(self, table_row: TableRow, is_truncated: bool) -> Iterator[Row]:
        row, cells, location = self._map_cells(table_row.cells), table_row.cells, self._table.format_location(table_row)
        if enclosed_rows := self._find_enclosed_rows(table_row):
            for enclosed_row in enclosed_rows:
                location = self._table.format_location(enclosed_row)
                yield self._scan.set_aside(self._map_cells(enclosed_row.cells), "a stray quote joins rows", location)
        elif is_truncated:
            yield self._scan.set_aside(row, "the text has a line break but is not quoted", location)
        elif self._has_surplus_cells(cells):
            yield self._scan.set_aside(row, "more cells than the header", location)
        elif len(cells) < self._min_cell_count and not self._scan.is_deletion(row):
            yield self._scan.set_aside(row, "too few cells", location)
        else:
            self._scan.check_row(row, self._columns, self._table.label)
            yield row

    def _has_surplus_cells(self, cells: Sequence[str]) -> bool:
        surplus_cells = cells[len(self._table.header) :]
        if not surplus_cells or any(surplus_cells) or self._text_index is None:
            return any(surplus_cells)
        # An empty surplus cell is a trailing delimiter, unless a delimiter in the text has shifted later cells.
        return cells[self._text_index + 1].startswith(" ")

    def _ends_in_unquoted_text(self, row: TableRow) -> bool:
        if len(row.cells) - 1 != self._text_index:
            return False
        quoted_text = '"' + row.cells[-1].replace('"', '""') + '"'
        return not "".join(row.lines).rstrip("\r\n").endswith(quoted_text)

    def _is_fragment(self, row: TableRow, previous_row: TableRow | None) -> bool:
        """Whether `row` is a line of some note's text, and not the start of a row."""
        cells = row.cells
        reference = previous_row.cells if previous_row else cells
        if len(cells) < self._min_cell_count:
            if self._scan.is_deletion(self._map_cells(cells)):
                return False
            leading_indexes = [index for index in self._key_indexes if index < (self._text_index or 0)]
            return not leading_indexes or not all(self._is_plausible(cells, reference, i) for i in leading_indexes)
        if not previous_row or not self._ends_in_unquoted_text(previous_row) or row.lines[0].startswith('"'):
            return False
        # Prose can contain as many commas as the header.
        if self._date_index is None:
            return any(" " in _get_cell(cells, i) and " " not in _get_cell(reference, i) for i in self._id_indexes)
        if len(reference) >= self._min_cell_count and self._is_plausible(cells, reference, self._date_index):
            return False
        return not all(self._is_plausible(cells, reference, index) for index in self._id_indexes)

    def _is_plausible(self, cells: Sequence[str], reference: Sequence[str], index: int) -> bool:
        """Whether the id or date at `index` is null, or has the form of the one in `reference`."""
        if index >= len(cells):
            return False
        if not parse_text(cells[index]):
            return True
        if index == self._date_index:
            return bool(DATE_PREFIX.match(cells[index]))
        reference_id = parse_text(_get_cell(reference, index))
        return not reference_id or _get_id_form(cells[index]) == _get_id_form(reference_id)

    def _is_complete_row(self, cells: Sequence[str], reference: Sequence[str]) -> bool:
        if len(cells) < len(self._table.header) or not parse_text(cells[self._indexes["patient_id"]]):
            return False
        return all(self._is_plausible(cells, reference, index) for index in self._key_indexes)

    def _find_enclosed_rows(self, row: TableRow) -> list[TableRow]:
        """If a quoted cell of `row` contains other rows of the table, return all of them, the first included."""
        if len(row.lines) == 1 or "patient_id" not in self._indexes:
            return []
        first_line, *later_lines = (
            TableRow(line_number, split_line(line, self._table.delimiter or ","))
            for line_number, line in enumerate(row.lines, row.line_number)
        )
        # If the text is the last column, `row` and `first_line` have the same keys, which may be invalid.
        is_text_last = self._text_index == len(self._table.header) - 1
        if not is_text_last and not self._is_complete_row(first_line.cells, row.cells):
            return []
        later_lines = [line for line in later_lines if not line.is_blank()]
        enclosed_rows = [line for line in later_lines if self._is_complete_row(line.cells, row.cells)]
        # A date is strong evidence. Without one, every line must have the form of a row.
        has_date = self._date_index is not None and any(
            DATE_PREFIX.match(line.cells[self._date_index]) for line in enclosed_rows
        )
        is_joined = has_date or 0 < len(enclosed_rows) == len(later_lines)
        return [first_line, *enclosed_rows] if is_joined else []


def _get_cell(cells: Sequence[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def _get_id_form(value: str) -> tuple[bool, bool]:
    """Return whether `value` has a digit, and whether it has several words."""
    return any(map(str.isdigit, value)), len(value.split(maxsplit=1)) > 1
