"""Read the ledger, and replace notes together with their ledger entries."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import sqlalchemy as sa

from chartsift.schema.ledger import LedgerEntry, Outcome
from chartsift.store import schema
from chartsift.store.batches import delete_rows, filter_in_batches
from chartsift.store.corrections import reapply_corrections
from chartsift.store.database import Output
from chartsift.store.suppression import find_forgotten_notes, find_forgotten_patients, record_forgotten_notes

type StoredEntry = sa.Row[*tuple[Any, ...]]


def get_entries(connection: sa.Connection, note_ids: Iterable[str]) -> dict[str, StoredEntry]:
    predicates = filter_in_batches(schema.ledger.c.note_id, note_ids)
    return {
        row.note_id: row
        for predicate in predicates
        for row in connection.execute(sa.select(schema.ledger).where(predicate))
    }


def has_entries(connection: sa.Connection, *predicates: sa.ColumnElement[bool]) -> bool:
    return connection.scalar(sa.select(schema.ledger.c.note_id).where(*predicates).limit(1)) is not None


def get_sex_in_other_sources(connection: sa.Connection, patient_ids: Iterable[str], source_id: str) -> dict[str, str]:
    """Return the stored sex by patient id, for the patients who have one sex and no note from `source_id`."""
    notes, ledger = schema.published["notes"], schema.ledger
    query = (
        sa.select(notes.c.patient_id, sa.func.min(notes.c.sex))
        .join(ledger, ledger.c.note_id == notes.c.note_id)
        .group_by(notes.c.patient_id)
        .having(sa.func.count(notes.c.sex.distinct()) == 1, sa.func.count().filter(ledger.c.source == source_id) == 0)
    )
    predicates = filter_in_batches(notes.c.patient_id, patient_ids)
    return {key: sex for predicate in predicates for key, sex in connection.execute(query.where(predicate))}


def select_stale_notes(fingerprint: str) -> sa.Select[str]:
    columns = schema.ledger.c
    return sa.select(columns.note_id).where(columns.outcome == Outcome.READ, columns.fingerprint != fingerprint)


def update_entries(connection: sa.Connection, note_ids: Iterable[str], **values: str | None) -> None:
    for predicate in filter_in_batches(schema.ledger.c.note_id, note_ids):
        connection.execute(schema.ledger.update().where(predicate).values(**values))


def insert_entries(output: Output, connection: sa.Connection, entries: Iterable[LedgerEntry]) -> None:
    sorted_entries = sorted(entries, key=attrgetter("note_id"))
    output.insert_rows(connection, schema.ledger, map(attrgetter(*schema.ledger.columns.keys()), sorted_entries))


def replace_notes(output: Output, entries: Sequence[LedgerEntry], tables: Mapping[str, pa.Table]) -> Counter[str]:
    """Publish `tables` and `entries` in one transaction. Return the number of rows written to each table.

    A note is skipped if, since its extraction, a newer version was published or its patient was forgotten.
    A note that is set aside keeps its stored version, and only gains `set_aside_reason`.
    """
    with output.write_transaction() as connection:
        stored = get_entries(connection, (entry.note_id for entry in entries))
        entries = [entry for entry in entries if _supersedes(entry, stored.get(entry.note_id))]
        patients = find_forgotten_patients(connection, filter(None, (entry.patient_pseudonym for entry in entries)))
        record_forgotten_notes(
            output,
            connection,
            {entry.note_pseudonym for entry in entries if entry.note_pseudonym and entry.patient_pseudonym in patients},
        )
        forgotten_notes = find_forgotten_notes(connection, filter(None, (entry.note_pseudonym for entry in entries)))

        flagged_ids: defaultdict[str | None, list[str]] = defaultdict(list)
        replaced_ids, new_entries = [], []
        for entry in entries:
            is_stored, is_forgotten = entry.note_id in stored, entry.note_pseudonym in forgotten_notes
            if is_stored and entry.outcome == Outcome.SET_ASIDE and not is_forgotten:
                flagged_ids[entry.set_aside_reason].append(entry.note_id)
                continue
            if is_stored:
                replaced_ids.append(entry.note_id)
            if not is_forgotten:
                new_entries.append(entry)
        for reason, note_ids in flagged_ids.items():
            update_entries(connection, note_ids, set_aside_reason=reason)
        for table in (*schema.published.values(), schema.ledger):
            delete_rows(connection, table.c.note_id, replaced_ids)
        insert_entries(output, connection, new_entries)

        read_ids = pa.array([entry.note_id for entry in new_entries if entry.outcome == Outcome.READ], pa.string())
        row_counts = Counter[str]()
        for name, all_rows in tables.items():
            rows = all_rows.filter(pc.is_in(all_rows["note_id"], read_ids)).sort_by("note_id")
            output.insert_rows(connection, schema.published[name], _iter_values(rows, schema.published[name]))
            row_counts[name] = len(rows)
        reapply_corrections(connection, replaced_ids)
    return row_counts


def _supersedes(entry: LedgerEntry, stored: StoredEntry | None) -> bool:
    if stored is None:
        return True
    if stored.source_version in {entry.source_version, entry.replaced_version}:
        return bool(stored.read_version <= entry.read_version)
    return bool(stored.source_version < entry.source_version)


def _iter_values(rows: pa.Table, table: sa.Table) -> Iterator[tuple[Any, ...]]:
    arrays = (rows[column.name] for column in table.columns)
    return zip(
        *((array.cast(pa.string()) if array.type == pa.date32() else array).to_pylist() for array in arrays),
        strict=True,
    )
