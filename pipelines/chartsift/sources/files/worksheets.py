"""Read notes from every worksheet of a workbook that has the required columns."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from chartsift.errors import ChartsiftError
from chartsift.io.tables import Table
from chartsift.io.workbooks import MAX_CELL_LENGTH, read_worksheets
from chartsift.sources.columns import ColumnMap, Row
from chartsift.sources.files.delimited import score_note_header
from chartsift.sources.files.scan import FileScan, SourceFile

# Excel parses text that begins with `-` or `=` as a formula, and shows one of these instead.
_FORMULA_ERRORS = frozenset({"#NAME?", "#VALUE!", "#REF!"})


def read_workbook_rows(file: SourceFile, scan: FileScan) -> Iterator[Row]:
    first_error, has_notes = None, False
    for table in read_worksheets(file.path, partial(score_note_header, scan), file.label):
        columns = ColumnMap(table.header, scan.settings)
        try:
            scan.check_header(columns, table.label)
        except ChartsiftError as error:
            first_error = first_error or error
            scan.add_warning("sheets skipped (a required column is missing)", table.label)
            continue
        has_notes = True
        yield from _read_sheet_rows(table, columns, scan)
    if not has_notes:
        raise first_error or ChartsiftError(f"{file.label} is empty")


def _read_sheet_rows(table: Table, columns: ColumnMap, scan: FileScan) -> Iterator[Row]:
    for table_row in table.rows:
        values = dict(zip(table.header, table_row.cells, strict=True))
        row, location = columns.map_row(values), table.format_location(table_row)
        scan.check_row(row, columns, table.label)
        text = row.get("text") or ""
        id_fields = [field for field in ("note_id", "patient_id") if field in columns.fields]
        if converted_fields := [field for field in id_fields if isinstance(values[columns.fields[field]], date)]:
            yield scan.set_aside(row | dict.fromkeys(converted_fields), "an id is stored as a date", location)
        elif scan.is_deletion(row):
            yield row
        elif len(text) == MAX_CELL_LENGTH:
            yield scan.set_aside(row, f"Excel truncated the text to {MAX_CELL_LENGTH:,} characters", location)
        elif text in _FORMULA_ERRORS:
            yield scan.set_aside(row, "the text is a formula error", location)
        else:
            yield row
