"""`chartsift extract`: the same values as a run, as JSON Lines, with no Spark and no database."""

import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from chartsift.reports.highlight import write_page
from chartsift.reports.note_json import build_note_json
from chartsift.runner.in_memory import process_notes
from chartsift.settings import Settings
from chartsift.sources.base import RowFilter
from chartsift.sources.columns import Row
from chartsift.sources.file_source import FileSource
from chartsift.sources.files.stream import save_stream
from chartsift.sources.spool import assemble_notes

_STANDARD_INPUT = Path("-")
# JSON allows these characters unescaped, but some readers split lines at them.
_LINE_BREAK_ESCAPES = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def print_findings(path: Path, settings: Settings, as_html: bool, explain: bool = False) -> None:
    notes = process_notes(assemble_notes(_read_rows(path, settings), settings), settings)
    if as_html:
        # An error must not leave a partial page.
        write_page(list(notes), sys.stdout)
        return
    for note in notes:
        print(
            json.dumps(build_note_json(note, settings.store_text, explain), ensure_ascii=False).translate(
                _LINE_BREAK_ESCAPES
            )
        )


def _read_rows(path: Path, settings: Settings) -> Iterator[Row]:
    with (
        save_stream(sys.stdin.buffer, "stdin", settings) if path == _STANDARD_INPUT else nullcontext(path) as file_path
    ):
        source = FileSource(file_path, settings, ["text"])
        yield from source.read_rows(RowFilter())
    sys.stderr.writelines(f"warning: {warning}\n" for warning in source.warnings)
