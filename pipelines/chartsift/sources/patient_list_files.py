"""Read the id column of a patient list that is a file. A row that could be misread is refused, with its location."""

import re
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from chartsift.errors import ChartsiftError
from chartsift.io.csv_files import split_line
from chartsift.io.records import read_table
from chartsift.io.tables import Table, TableRow, normalize_column_name
from chartsift.settings import Settings
from chartsift.sources.columns import PATIENT_COLUMN_NAMES, find_patient_column

_INVISIBLE_PADDING = re.compile(r"^[\s\ufeff\u200b-\u200f\u202a-\u202e]+|[\s\ufeff\u200b-\u200f\u202a-\u202e]+$")
_QUOTE = re.compile('["“”„«»‘’]')
_SPREADSHEET_ERROR = re.compile(r"#+|#(?:[^\W\d]|[/¡¿])+0?[!?]?")
# NHS numbers and some national ids are written in groups.
_DIGIT_GROUPS = re.compile(r"\d{1,4}(?:\s\d{3,4})+")
_ID_TOKEN = re.compile(r"(?!\d{4}-\d\d-\d\d$)(?=.*\d)[\w-]+")


def read_patient_list_file(path: Path, settings: Settings) -> list[str]:
    """Read one id on each line, or a table with a patient column."""
    exact_names = {normalize_column_name(settings.columns.get("patient_id", "patient_id")), "patientid"}

    def score_header(header: Sequence[str]) -> int | None:
        names = set(map(normalize_column_name, header))
        return 2 if names & exact_names else 1 if names & (PATIENT_COLUMN_NAMES | {"id"}) else None

    table = read_table(path, score_header, settings.encoding)
    _check_title_rows(table)
    rows = list(table.rows)
    column_index = _find_id_column(table, rows, settings)
    # Some exports end every data row, but not the header, with a delimiter.
    column_count = max(len(table.header), min((len(row.cells) for row in rows), default=0))
    for row in rows:
        if problem := _find_row_problem(table, row, column_index, column_count):
            raise ChartsiftError(f"{table.format_location(row)}: {problem}")
    patient_ids = [_INVISIBLE_PADDING.sub("", row.cells[column_index]) for row in rows]
    allows_spaces = all(
        len(patient_id.split()) > 1 and (table.header or _DIGIT_GROUPS.fullmatch(patient_id))
        for patient_id in patient_ids
    )
    for row, patient_id in zip(rows, patient_ids, strict=True):
        if problem := _find_id_problem(patient_id, row, allows_spaces):
            raise ChartsiftError(f"{table.format_location(row)}: {problem}")
    return patient_ids


def _check_title_rows(table: Table) -> None:
    for line_number, cells in enumerate(table.title_rows, 1):
        values = [cell.strip() for cell in cells if cell.strip()]
        if values and _ID_TOKEN.fullmatch(values[0]):
            location = table.format_location(TableRow(line_number, cells))
            raise ChartsiftError(f"{location}: a value above the header may be an id; move or remove that line")


def _find_id_column(table: Table, rows: Sequence[TableRow], settings: Settings) -> int:
    """Columns with neither a name nor a value do not count."""
    all_cells = [table.header, *(row.cells for row in rows if not table.header or not table.delimiter)]
    indexes = sorted({index for cells in all_cells for index, cell in enumerate(cells) if str(cell).strip()}) or [0]
    names = [table.header[index] if table.header else "" for index in indexes]
    if len(indexes) < len(table.header) and any(
        str(cell).strip() for row in rows for index, cell in enumerate(row.cells) if index not in indexes
    ):
        names.append("")
    return indexes[find_patient_column(names, settings, table.label)]


def _find_row_problem(table: Table, row: TableRow, column_index: int, column_count: int) -> str | None:
    cell_count, header_length = len(row.cells), len(table.header)
    if sum(len(split_line(line, table.delimiter or ",")) >= header_length for line in row.lines) > 1:
        return "a quoted value continues over lines that may be other rows; remove the stray quote or the line break"
    # A surplus or missing cell can shift the id, unless the id is in the first column and the surplus is empty.
    is_shifted = column_index > 0 and cell_count not in {header_length, column_count}
    if cell_count <= column_index or (table.header and (is_shifted or any(map(str.strip, row.cells[header_length:])))):
        return f"the row has {cell_count} cells and the header has {header_length}; quote values with delimiters"
    if len(row.lines) > 1 and column_index == 0 and _ID_TOKEN.fullmatch(row.lines[1].strip()):
        return "a quoted value contains a line that may be an id; remove the stray quote or the line break"
    if isinstance(row.cells[column_index], date):
        return "the patient id is stored as a date; format the column as text and enter the id again"
    return None


def _find_id_problem(patient_id: str, row: TableRow, allows_spaces: bool) -> str | None:
    is_quoted = f'"{patient_id}"' in "".join(row.lines)
    if not patient_id or _SPREADSHEET_ERROR.fullmatch(patient_id):
        return "the patient id is empty or a spreadsheet error; enter the id, or remove the row"
    if _QUOTE.search(patient_id):
        return "the patient id contains a stray quote; remove it"
    if re.search("[,;\t]" if is_quoted else "[,;\t|]", patient_id):
        return "the patient id contains a delimiter; write one id on each line, without thousands separators"
    if len(patient_id.split()) > 1 and not (allows_spaces or is_quoted):
        return (
            "the value contains a space, so it may be a title, a comment or several ids; "
            "remove all but the id, put titles above a patient_id header, or enclose the id in double quotes"
        )
    if not "".join(patient_id.split()).isprintable():
        return "the patient id contains a control character; check the file's encoding"
    return None
