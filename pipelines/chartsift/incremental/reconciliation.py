"""Compare a warehouse's ids with the ledger, to find the changes that a watermark or a cohort filter hides."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, datetime
from itertools import batched
from pathlib import Path
from typing import NamedTuple, Self

import sqlalchemy as sa

from chartsift.errors import ChartsiftError
from chartsift.incremental.context import LOOKUP_BATCH_SIZE, ExtractionContext
from chartsift.schema.ledger import Outcome
from chartsift.sources.coded_values import parse_deleted_flag
from chartsift.sources.dates import DateParser
from chartsift.sources.ids import parse_id
from chartsift.store import schema
from chartsift.store.database import Output
from chartsift.store.ledger import StoredEntry, update_entries

# This many may vanish whatever their ratio, or a small output could never lose a note.
_MIN_VANISHED_LIMIT = 10


class IndexRow(NamedTuple):
    note_id: str
    patient_id: str | None
    updated_at: datetime | None
    is_deleted: bool


def read_index(context: ExtractionContext, updated_since: date | None = None) -> Iterator[IndexRow]:
    source, settings = context.selection.source, context.settings
    dates, has_times = DateParser(settings.date_order, settings.timezone), source.supports_watermark()
    for row in source.read_index(updated_since):
        if note_id := parse_id(row["note_id"]):
            updated_at = None
            with suppress(ValueError):
                updated_at = dates.parse_datetime(row["updated_at"]) if has_times else None
            is_deleted = parse_deleted_flag(row.get("deleted"), settings)
            yield IndexRow(note_id, parse_id(row["patient_id"]), updated_at, is_deleted)


def find_outdated_notes(context: ExtractionContext, index: Iterable[IndexRow]) -> Iterator[str]:
    """Yield the source ids of the notes that were missed, set aside, amended, moved or deleted."""
    versions, updated_since = context.create_versions(), context.settings.updated_since or date.min

    def is_outdated(row: IndexRow, entry: StoredEntry | None) -> bool:
        is_member = context.selection.includes_patient(row.patient_id)
        if entry is None:
            return is_member and (row.updated_at is None or row.updated_at.date() >= updated_since)
        patient_id = row.patient_id and context.pseudonymizer.get_patient_id(row.patient_id)
        if entry.outcome == Outcome.READ and (row.is_deleted or entry.patient_id != patient_id):
            return True
        is_amended = versions.get_source_version(entry.note_id, row.updated_at, entry) != entry.source_version
        may_return = entry.outcome != Outcome.READ and not row.is_deleted
        return is_member and (is_amended or may_return or bool(entry.set_aside_reason))

    for batch in batched(index, LOOKUP_BATCH_SIZE):
        stored = context.get_entries(row.note_id for row in batch)
        yield from dict.fromkeys(row.note_id for row in batch if is_outdated(row, stored.get(row.note_id)))


class Reconciliation:
    """Finds the notes that have vanished, and those that this source takes over from another.

    Both id lists go to a scratch database, since tens of millions of ids do not fit in memory.
    """

    def __init__(self, path: Path, context: ExtractionContext, output: Output) -> None:
        self._path, self._context, self._output = path, context, output
        self._owner_ids = [context.source_id]
        self._database = sqlite3.connect(path)
        self._database.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -65536;"
            "CREATE TABLE source (note_id, patient_id, PRIMARY KEY (note_id, patient_id)) WITHOUT ROWID;"
            "CREATE TABLE ledger (note_id PRIMARY KEY, patient_id, source_id, source_version) WITHOUT ROWID"
        )
        # The ledger is copied first, so that a note that another run publishes meanwhile does not look vanished.
        columns = schema.ledger.c
        query = sa.select(columns.note_id, columns.patient_id, columns.source, columns.source_version)
        with output.read_transaction() as connection:
            rows = connection.execution_options(yield_per=10_000).execute(
                query.where(columns.outcome != Outcome.DELETED)
            )
            self._database.executemany("INSERT INTO ledger VALUES (?, ?, ?, ?)", map(tuple, rows))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()
        self._path.unlink()

    def record_index(self, index: Iterable[IndexRow]) -> Iterator[IndexRow]:
        """Pass `index` through, recording its ids. It must be exhausted before another method is called."""
        pseudonymizer = self._context.pseudonymizer
        for batch in batched(index, LOOKUP_BATCH_SIZE):
            self._database.executemany(
                "INSERT OR IGNORE INTO source VALUES (?, ?)",
                (
                    (pseudonymizer.get_note_id(row.note_id), pseudonymizer.get_patient_id(row.patient_id or ""))
                    for row in batch
                ),
            )
            yield from batch

    def _get_vanished_limit(self, stored_count: int) -> float:
        return max(_MIN_VANISHED_LIMIT, self._context.settings.max_vanished_share * stored_count)

    def _count_by_source(self) -> Iterator[tuple[str, int, int, int]]:
        """Yield (source id, stored notes, those under the same patient here, those that are absent here)."""
        # Outside a WHERE clause, each miss of a row-value IN scans all of `source`, to tell false from null.
        return self._database.execute(
            "SELECT source_id, count(*), count(*) FILTER (WHERE (note_id, patient_id) IN source),"
            "sum(note_id NOT IN (SELECT note_id FROM source)) FROM ledger GROUP BY source_id"
        )

    def inherit_predecessors(self) -> None:
        """Treat as this source any warehouse whose notes are almost all here: it has moved, or its query was edited."""
        for source_id, stored_count, matched_count, absent_count in self._count_by_source():
            is_predecessor = 2 * matched_count > stored_count and absent_count <= self._get_vanished_limit(stored_count)
            if is_predecessor and not source_id.startswith("file:"):
                self._owner_ids.append(source_id)

    def check_vanished_count(self) -> None:
        counts = [row for row in self._count_by_source() if row[0] in self._owner_ids]
        stored_count, vanished_count = sum(row[1] for row in counts), sum(row[3] for row in counts)
        if vanished_count > self._get_vanished_limit(stored_count):
            raise ChartsiftError(
                f"{vanished_count:,} of {stored_count:,} notes have vanished from the source, so none was deleted. "
                "If its load is complete and this is intended, raise `max_vanished_share` for one run"
            )

    def transfer_ownership(self) -> None:
        """Assign to this source its predecessors' notes, and the notes that it holds under the same patient."""
        source_id = self._context.source_id
        note_ids = self._database.execute(
            "SELECT note_id FROM ledger "
            f"WHERE source_id != ? AND ({self._is_owned} OR (note_id, patient_id) IN source)",
            [source_id, *self._owner_ids],
        )
        with self._output.write_transaction() as connection:
            update_entries(connection, (note_id for (note_id,) in note_ids), source=source_id)

    def iter_vanished(self) -> Iterator[tuple[str, int]]:
        """Yield (published note id, source version)."""
        return self._database.execute(
            "SELECT note_id, source_version FROM ledger "
            f"WHERE {self._is_owned} AND note_id NOT IN (SELECT note_id FROM source)",
            self._owner_ids,
        )

    @property
    def _is_owned(self) -> str:
        return f"source_id IN ({', '.join('?' * len(self._owner_ids))})"
