"""Write source files, and read them as a run does."""

from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl

from chartsift.settings import REQUIRED_FIELDS, load_settings
from chartsift.sources.base import RowFilter
from chartsift.sources.file_source import FileSource
from chartsift.sources.spool import NoteSpool


def write_file(path, content):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def write_workbook(path, *sheets):
    workbook = openpyxl.Workbook()
    for rows in sheets:
        sheet = workbook.create_sheet()
        for row in rows:
            sheet.append(row)
    workbook.save(path)
    return Path(path)


def read_source(path, required_fields=REQUIRED_FIELDS, **overrides):
    """Return the notes and the warnings."""
    settings = load_settings(**overrides)
    source = FileSource(Path(path), settings, required_fields)
    with TemporaryDirectory() as directory, NoteSpool(Path(directory, "rows"), settings) as spool:
        spool.add_rows(source.read_rows(RowFilter()))
        return list(spool.iter_notes()), source.warnings


def read_notes(path, content=None, required_fields=("text",), **overrides):
    return read_source(path if content is None else write_file(path, content), required_fields, **overrides)[0]


def get_values(notes):
    return [(note.note_id, note.patient_id, note.note_date, note.text) for note in notes]


def get_outcomes(notes):
    return [(note.note_id, note.set_aside_reason) for note in notes]
