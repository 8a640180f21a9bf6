"""Group a source's rows by note in a scratch database, so that memory does not grow with the source."""

import sqlite3
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Self

from chartsift.errors import ChartsiftError
from chartsift.schema.source_note import SourceNote
from chartsift.settings import SOURCE_FIELDS, Settings
from chartsift.sources.assembly import NoteAssembler
from chartsift.sources.coded_values import infer_sex_codes, normalize_sex_code, parse_deleted_flag
from chartsift.sources.columns import KNOWN_IDENTIFIERS, MALFORMED_ROW, SET_ASIDE_REASON, Row
from chartsift.sources.dates import DateParser
from chartsift.sources.ids import is_damaged_id, parse_id, parse_text

type IdPair = tuple[str, str | None]

_COLUMNS = (*SOURCE_FIELDS, KNOWN_IDENTIFIERS, SET_ASIDE_REASON)
DATE_FIELDS = ("note_date", "updated_at", "birth_date")


class NoteSpool:
    """Add every row before reading a note: the date order and the sex codes are inferred from whole columns."""

    def __init__(self, path: Path | None, settings: Settings) -> None:
        """If `path` is None, SQLite uses a private temporary file, which no crash leaves behind."""
        self._path, self._settings = path, settings
        self._dates = DateParser(settings.date_order, settings.timezone)
        if path:
            path.unlink(missing_ok=True)
        self._database = sqlite3.connect(path or "")
        self._database.executescript(
            # The default page holds about one note, which costs a system call for each.
            "PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
            f"CREATE TABLE rows ({', '.join(_COLUMNS)}); CREATE INDEX by_note ON rows (note_id, patient_id)"
        )
        # A caller may add the codes of rows that are not spooled.
        self.sex_codes: set[str] = set()
        self.dropped_row_count = self.unread_row_count = 0
        self._has_text_patterns_only = bool(settings.exclude_note_types) and all(
            any(map(str.isalpha, pattern)) for pattern in settings.exclude_note_types
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()
        if self._path:
            self._path.unlink(missing_ok=True)

    def __contains__(self, note_id: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM rows WHERE note_id = ?", [note_id]).fetchone())

    def __len__(self) -> int:
        query = "SELECT count(DISTINCT note_id) + total(note_id IS NULL) FROM rows"
        return int(self._database.execute(query).fetchone()[0])

    def add_rows(self, rows: Iterable[Row]) -> None:
        """Raise `ChartsiftError` for a value that could delete or expose a note if it were misread."""
        statement = f"INSERT INTO rows VALUES ({', '.join('?' * len(_COLUMNS))})"
        last_rowid = self._count_rows()
        if last_rowid:
            # Filters may overlap. A note's rows all come from the first call that has it.
            query = f"SELECT 1 FROM rows WHERE note_id = ? AND rowid <= {last_rowid}"
            rows = (
                row for row in rows if not self._database.execute(query, [parse_text(row.get("note_id"))]).fetchone()
            )
        self._database.executemany(statement, map(self._to_values, rows))

    def _count_rows(self) -> int:
        """No row is ever deleted, so the last row id is the count."""
        return int(self._database.execute("SELECT max(rowid) FROM rows").fetchone()[0] or 0)

    def _to_values(self, row: Row) -> list[str | None]:
        if row.get(SET_ASIDE_REASON) != MALFORMED_ROW:
            for field in DATE_FIELDS:
                self._dates.observe(row.get(field))
            self.sex_codes.add(normalize_sex_code(row.get("sex")))
            parse_deleted_flag(row.get("deleted"), self._settings)
            self._check_note_type(row)
        note_id = parse_text(row.get("note_id"))
        row = {**row, "note_id": note_id, "text": (row.get("text") or "")[: self._settings.max_note_chars + 1]}
        if note_id and is_damaged_id(note_id):
            # Different notes may share such an id, so the rows must not be grouped by it.
            row |= {"note_id": None, SET_ASIDE_REASON: "note_id_is_float"}
        return list(map(row.get, _COLUMNS))

    def _check_note_type(self, row: Row) -> None:
        if not self._has_text_patterns_only or not parse_text(row.get("note_type")):
            return
        if not any(map(str.isalpha, f"{row['note_type']}{row.get('note_type_codes') or ''}")):
            raise ChartsiftError(
                "the source's note_type has numeric codes, which no pattern in `exclude_note_types` can match; "
                "add the codes to that setting, or select the type's name"
            )

    def iter_ids(self) -> Iterator[IdPair]:
        """Yield the distinct (note id, patient id) pairs."""
        query = "SELECT DISTINCT note_id, patient_id FROM rows WHERE note_id IS NOT NULL"
        return ((note_id, parse_id(patient_id)) for note_id, patient_id in self._database.execute(query))

    def check(self) -> None:
        """Raise `ChartsiftError` if a whole column is ambiguous."""
        self._create_assembler()
        self._dates.check_order()

    def get_note(self, note_id: str) -> SourceNote:
        return self._create_assembler().assemble(self._select_rows(note_id))[0]

    def iter_notes(self) -> Iterator[SourceNote]:
        """Yield the notes in the order of their first rows, and update `dropped_row_count` and `unread_row_count`."""
        assembler = self._create_assembler()
        self.dropped_row_count, self.unread_row_count = 0, self._count_rows()
        sibling = "SELECT 1 FROM rows AS other WHERE other.note_id = rows.note_id AND other.rowid"
        query = (
            f"SELECT EXISTS ({sibling} > rows.rowid), * FROM rows "
            f"WHERE NOT EXISTS ({sibling} < rows.rowid) ORDER BY rowid"
        )
        for has_more_rows, *values in self._database.execute(query):
            first_row = dict(zip(_COLUMNS, values, strict=True))
            rows = self._select_rows(first_row["note_id"]) if has_more_rows else [first_row]
            note, dropped_count = assembler.assemble(rows)
            self.dropped_row_count += dropped_count
            self.unread_row_count -= len(rows)
            yield note

    def _create_assembler(self) -> NoteAssembler:
        return NoteAssembler(self._settings, self._dates, infer_sex_codes(self.sex_codes, self._settings))

    def _select_rows(self, note_id: str) -> list[Row]:
        rows = self._database.execute("SELECT * FROM rows WHERE note_id = ? ORDER BY rowid", [note_id])
        return [dict(zip(_COLUMNS, values, strict=True)) for values in rows]


def assemble_notes(rows: Iterable[Row], settings: Settings) -> Iterator[SourceNote]:
    with NoteSpool(None, settings) as spool:
        spool.add_rows(rows)
        yield from spool.iter_notes()
