"""Read a text, HTML or RTF file as one note, unless it is an export of many notes under a `.txt` name."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from chartsift.errors import ChartsiftError
from chartsift.io.csv_files import DELIMITERS, split_line
from chartsift.io.tables import HEADER_SEARCH_ROWS, normalize_column_name
from chartsift.io.text_files import get_format_suffix, open_text
from chartsift.sources.columns import PATIENT_COLUMN_NAMES, Row
from chartsift.sources.files.delimited import DATE_PREFIX, read_csv_rows
from chartsift.sources.files.json_lines import parse_json_object, read_json_rows
from chartsift.sources.files.scan import FileScan, SourceFile

_PLAIN_TEXT_SUFFIXES = frozenset({".txt", ".text"})
TEXT_SUFFIXES = _PLAIN_TEXT_SUFFIXES | {".md", ".html", ".htm", ".rtf"}
_DATE_IN_NAME = re.compile(r"(?<!\d)((?:19|20)\d\d)-?(0[1-9]|1[0-2])-?([0-3]\d)(?!\d)")
_ID_CELL = re.compile(r"[A-Za-z_-]*\d[\w-]*")


def read_text_rows(file: SourceFile, scan: FileScan) -> Iterator[Row]:
    """The file's path is the note id, its first directory is the patient id, and a date in its name is the date."""
    relative_path, settings = file.relative_path, scan.settings
    date_match = _DATE_IN_NAME.search(file.path.name)
    row: Row = {
        "note_id": relative_path.as_posix(),
        "patient_id": relative_path.parts[0] if len(relative_path.parts) > 1 else relative_path.stem,
        "note_date": "-".join(date_match.groups()) if date_match else None,
    }
    try:
        with open_text(file.path, settings.encoding, file.label) as text_file:
            text = text_file.read(settings.max_note_chars + 1)
    except ChartsiftError:
        if not file.is_in_directory:
            raise
        yield scan.set_aside(row, f"the file is unreadable, or is not {settings.encoding} text", file.label, "not_text")
        return
    is_plain_text = get_format_suffix(file.path) in _PLAIN_TEXT_SUFFIXES
    lines = list(islice(io.StringIO(text, newline=""), HEADER_SEARCH_ROWS)) if is_plain_text else []
    if lines and _has_note_columns(list(parse_json_object(lines[0]) or ()), scan):
        yield from read_json_rows(file, scan)
    elif any(_has_note_columns(split_line(line[:2000], delimiter), scan) for line in lines for delimiter in DELIMITERS):
        yield from read_csv_rows(file, scan)
    elif is_plain_text and any(_is_table_of_patients(text, delimiter) for delimiter in DELIMITERS):
        if not file.is_in_directory:
            raise ChartsiftError(
                f"{file.label} is a table, not one note, and has no header with the columns note_id, patient_id, "
                "note_date and text; add the header, or map its names with the `columns` setting"
            )
        yield scan.set_aside(row, "the file is a table without the required header, not one note", file.label)
    elif "note_type" in scan.required_fields:
        raise ChartsiftError(
            f"{file.label} is a text file, which has no note_type, so `exclude_note_types` cannot apply to it; "
            "use a table with a note_type column, or remove the excluded files and that setting"
        )
    else:
        yield {**row, "text": text}


def _has_note_columns(names: Sequence[str], scan: FileScan) -> bool:
    if len(names) < 2:
        return False
    normalized_names = set(map(normalize_column_name, names))
    has_text, has_note_id, has_patient_id = (
        normalize_column_name(scan.settings.columns.get(field, field)) in normalized_names
        for field in ("text", "note_id", "patient_id")
    )
    # A note's banner may name both ids, but it has no text column, mapped or not.
    has_unmapped_text = any("text" in name for name in normalized_names)
    return (has_text and (has_note_id or has_patient_id)) or (has_unmapped_text and has_note_id and has_patient_id)


def _is_table_of_patients(text: str, delimiter: str) -> bool:
    """Whether `text` begins with rows of equal length, with a column of differing ids and a column of words."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
    rows = list(islice(filter(None, reader), HEADER_SEARCH_ROWS))
    if len(rows) < 2 or len(rows[0]) < 2 or any(len(cells) != len(rows[0]) for cells in rows):
        return False
    if not PATIENT_COLUMN_NAMES.isdisjoint(map(normalize_column_name, rows[0])):
        return len(rows) > 2
    # Without a known header, a table in a note (medicines, results) differs in that it does not begin with ids.
    columns = list(zip(*(rows if _ID_CELL.fullmatch(rows[0][0]) else rows[1:]), strict=True))
    has_ids = len(set(columns[0])) > 1 and all(
        _ID_CELL.fullmatch(cell) and not DATE_PREFIX.fullmatch(cell) for cell in columns[0]
    )
    has_words = any(all(any(map(str.isalpha, cell)) for cell in column) for column in columns[1:])
    has_dates = any(all(map(DATE_PREFIX.match, column)) for column in columns[1:])
    is_numbered_list = not has_dates and all(cell.isdecimal() and len(cell) <= 2 for cell in columns[0])
    return has_ids and has_words and not is_numbered_list
