"""The state of one pass over a file source: its settings, and the files and rows that it could not read."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from chartsift.errors import ChartsiftError
from chartsift.io.csv_files import DEFAULT_MAX_ROW_LENGTH
from chartsift.settings import Settings
from chartsift.sources.coded_values import parse_deleted_flag
from chartsift.sources.columns import MALFORMED_ROW, SET_ASIDE_REASON, ColumnMap, Row

_MAX_LOGGED_LOCATIONS, _MAX_PRINTED_LOCATIONS = 5, 1000
# JSON escapes and base64 expand a character by less than this factor.
_MAX_ENCODING_EXPANSION = 8


@dataclass(frozen=True, slots=True)
class SourceFile:
    path: Path
    # Relative to the source directory, or only the name if the source is this file.
    relative_path: Path
    # Names the file in messages. See `FileScan.shows_names`.
    label: str
    is_in_directory: bool


class FileScan:
    def __init__(self, settings: Settings, required_fields: Sequence[str], shows_names: bool = False) -> None:
        self.settings, self.required_fields = settings, required_fields
        # The name of a file in a directory may identify a patient, so by default labels omit it.
        self.shows_names = shows_names
        # A longer row is never loaded into memory.
        self.max_row_length = max(_MAX_ENCODING_EXPANSION * settings.max_note_chars, DEFAULT_MAX_ROW_LENGTH)
        self._counts = Counter[str]()
        self._locations = defaultdict[str, list[str]](list)

    def add_warning(self, problem: str, location: str) -> None:
        """`problem` is a fixed text, so that the number of warnings is bounded."""
        self._counts[problem] += 1
        if self._counts[problem] <= (_MAX_PRINTED_LOCATIONS if self.shows_names else _MAX_LOGGED_LOCATIONS):
            self._locations[problem].append(location)

    def set_aside(self, row: Row, cause: str, location: str, reason: str = MALFORMED_ROW) -> Row:
        self.add_warning(f"rows set aside ({cause})", location)
        return {**row, SET_ASIDE_REASON: reason}

    def format_warnings(self) -> list[str]:
        warnings = []
        for problem, count in self._counts.items():
            locations = self._locations[problem]
            remainder = [f"and {count - len(locations):,} more"] if count > len(locations) else []
            warnings.append(f"{problem}: {count:,} [{'; '.join([*locations, *remainder])}]")
        return warnings

    def is_deletion(self, row: Row) -> bool:
        """Whether `row` deletes a note, and therefore needs no field but `note_id`."""
        try:
            return bool(row.get("note_id")) and parse_deleted_flag(row.get("deleted"), self.settings)
        except ChartsiftError:
            # The spool reports an invalid flag, unless the row is malformed.
            return False

    def check_header(self, columns: ColumnMap, label: str) -> None:
        """A table of deletions may lack required columns; `check_row` then verifies each of its rows."""
        if not {"note_id", "deleted"} <= columns.fields.keys():
            columns.require_fields(self.required_fields, label)

    def check_row(self, row: Row, columns: ColumnMap, label: str) -> None:
        if columns.find_missing(self.required_fields) and not self.is_deletion(row):
            columns.require_fields(self.required_fields, label)
