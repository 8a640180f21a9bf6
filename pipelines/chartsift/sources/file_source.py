"""A file, or a directory of files, as a `NoteSource`. Every read scans all of it."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Final

from chartsift.settings import Settings
from chartsift.sources.base import RowFilter
from chartsift.sources.columns import Row
from chartsift.sources.files.discovery import read_file_rows
from chartsift.sources.files.scan import FileScan
from chartsift.sources.ids import parse_id, parse_text


class FileSource:
    kind: Final = "file"

    def __init__(self, path: Path, settings: Settings, required_fields: Sequence[str]) -> None:
        self._path, self._settings, self._required_fields = path, settings, required_fields
        self.locator = str(path.resolve())
        # The warnings of the last complete scan.
        self.warnings: list[str] = []

    def _read_all_rows(self, shows_names: bool = False) -> Iterator[Row]:
        scan = FileScan(self._settings, self._required_fields, shows_names)
        yield from read_file_rows(self._path, scan)
        self.warnings = scan.format_warnings()

    def read_rows_with_file_names(self) -> Iterator[Row]:
        """Read all rows. Errors and `warnings` name the files, so they are for a terminal and never for a log."""
        return self._read_all_rows(shows_names=True)

    def check(self) -> None:
        next(self._read_all_rows(), None)

    def read_rows(self, row_filter: RowFilter) -> Iterator[Row]:
        return self._read_all_rows()

    def read_rows_by_id(self, note_ids: Iterable[str]) -> Iterator[Row]:
        requested_ids = set(note_ids)
        return (row for row in self._read_all_rows() if parse_id(row.get("note_id")) in requested_ids)

    def read_index(self, updated_since: date | None = None) -> Iterator[Row]:
        return self._read_all_rows()

    def read_patient_ids(self) -> Iterator[str]:
        return filter(None, (parse_text(row.get("patient_id")) for row in self._read_all_rows()))

    def sample_sex_codes(self) -> set[str]:
        return set()

    def get_note_date_range(self) -> tuple[date, date] | None:
        return None

    def supports_watermark(self) -> bool:
        return False
