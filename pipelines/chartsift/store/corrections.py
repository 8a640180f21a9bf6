"""Reviewers' corrections. They are written into the published tables, so every view and export has them.

`etl_corrections` has a row for each note that a correction covers, and `etl_original_rows` the rows that it replaced.
All functions that write need a write transaction.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from enum import StrEnum, auto
from itertools import groupby
from typing import Any, NamedTuple

import sqlalchemy as sa

from chartsift.errors import ChartsiftError
from chartsift.schema.tables import NOTE_KEY_COLUMNS
from chartsift.store import schema
from chartsift.store.batches import delete_rows, filter_in_batches
from chartsift.store.correction_actions import ACTION_ADAPTER, Action, PatientAction, Row, apply_actions
from chartsift.store.state import get_state, set_state

type NoteVersion = sa.Row[*tuple[Any, ...]]

_COLUMNS = schema.corrections.c
_LAST_ID_STATE = "last_correction_id"


class CorrectionState(StrEnum):
    ACTIVE = auto()
    LAPSED = auto()
    UNDONE = auto()


class Correction(NamedTuple):
    correction_id: int
    patient_id: str
    # None for a verdict on a patient.
    note_id: str | None
    description: str
    note_count: int
    lapsed_count: int
    reviewer: str
    applied_at: datetime
    undone_by: str | None
    undone_at: datetime | None


def select_note_versions() -> sa.Select[*tuple[Any, ...]]:
    """Select the key columns of the published notes, with the digests that identify their content."""
    notes, ledger = schema.published["notes"], schema.ledger
    key_columns = (notes.c[column.name] for column in NOTE_KEY_COLUMNS)
    columns = [*key_columns, ledger.c.digest, ledger.c.text_digest]
    return sa.select(*columns).join_from(notes, ledger, notes.c.note_id == ledger.c.note_id)


def get_active_actions(connection: sa.Connection, subject: str) -> dict[str, Action]:
    """Return, by note id, the actions of the active correction of `subject`."""
    query = sa.select(schema.corrections).filter_by(subject=subject, state=CorrectionState.ACTIVE)
    return {row.note_id: ACTION_ADAPTER.validate_json(row.action) for row in connection.execute(query)}


def add_correction(
    connection: sa.Connection, subject: str, actions: Sequence[tuple[NoteVersion, Action]], reviewer: str
) -> None:
    """Record and apply a correction. It replaces any earlier one of `subject`."""
    undo_subject(connection, subject, reviewer)
    correction_id = int(get_state(connection, _LAST_ID_STATE) or 0) + 1
    set_state(connection, _LAST_ID_STATE, str(correction_id))
    shared_values = {
        "correction_id": correction_id,
        "subject": subject,
        "state": CorrectionState.ACTIVE,
        "reviewer": reviewer,
        "applied_at": _get_utc_now(),
    }
    records = [
        {name: getattr(note, name) for name in ("note_id", "patient_id", "digest", "text_digest")}
        | {"action": action.model_dump_json(), **shared_values}
        for note, action in actions
    ]
    connection.execute(schema.corrections.insert(), records)
    _rewrite_notes(connection, {note.note_id for note, _ in actions})


def undo_subject(connection: sa.Connection, subject: str, reviewer: str) -> None:
    query = sa.select(_COLUMNS.correction_id).filter_by(subject=subject, state=CorrectionState.ACTIVE)
    for correction_id in connection.scalars(query.distinct()).all():
        undo_correction(connection, correction_id, reviewer)


def undo_correction(connection: sa.Connection, correction_id: int, reviewer: str) -> None:
    """Restore the rows that the correction replaced. Its record stays."""
    has_id = _COLUMNS.correction_id == sa.literal(correction_id, sa.BigInteger)
    records = connection.execute(sa.select(_COLUMNS.note_id, _COLUMNS.state).where(has_id)).all()
    if not records:
        raise ChartsiftError(f"there is no correction {correction_id}; `chartsift review --corrections` lists them")
    if records[0].state == CorrectionState.UNDONE:
        raise ChartsiftError(f"correction {correction_id} is already undone")
    values = {"state": CorrectionState.UNDONE, "undone_by": reviewer, "undone_at": _get_utc_now()}
    connection.execute(schema.corrections.update().where(has_id).values(values))
    _rewrite_notes(connection, {record.note_id for record in records})


def list_corrections(connection: sa.Connection) -> Iterator[Correction]:
    query = sa.select(schema.corrections).order_by(_COLUMNS.correction_id)
    for correction_id, group in groupby(connection.execute(query), lambda record: record.correction_id):
        records = list(group)
        first, action = records[0], ACTION_ADAPTER.validate_json(records[0].action)
        yield Correction(
            correction_id,
            first.patient_id,
            None if isinstance(action, PatientAction) else first.note_id,
            action.describe(),
            len(records),
            sum(record.state == CorrectionState.LAPSED for record in records),
            *(first.reviewer, first.applied_at, first.undone_by, first.undone_at),
        )


def reapply_corrections(connection: sa.Connection, note_ids: Collection[str]) -> None:
    """Call this after the rows of `note_ids` were replaced or deleted. The corrections of a changed note lapse."""
    records = _select_by_note(connection, sa.select(schema.corrections), note_ids)
    corrected_ids = {record.note_id for record in records}
    delete_rows(connection, schema.original_rows.c.note_id, corrected_ids)
    notes = {note.note_id: note for note in _select_by_note(connection, select_note_versions(), corrected_ids)}
    ledger_entries = _select_by_note(connection, sa.select(schema.ledger), corrected_ids)
    patient_ids = {entry.note_id: entry.patient_id for entry in ledger_entries}
    for record in records:
        note, patient_id = notes.get(record.note_id), patient_ids.get(record.note_id) or record.patient_id
        is_record = (_COLUMNS.note_id == record.note_id) & (_COLUMNS.correction_id == record.correction_id)
        if patient_id != record.patient_id and isinstance(ACTION_ADAPTER.validate_json(record.action), PatientAction):
            # A verdict on one patient does not apply to another, and `forget` could no longer find the record.
            connection.execute(schema.corrections.delete().where(is_record))
            continue
        values = {"patient_id": patient_id}
        if note and _has_same_text(record, note):
            values |= {"digest": note.digest, "text_digest": note.text_digest}
        elif record.state == CorrectionState.ACTIVE:
            values["state"] = CorrectionState.LAPSED
        connection.execute(schema.corrections.update().where(is_record).values(values))
    _rewrite_notes(connection, corrected_ids)


def preview_corrections(
    connection: sa.Connection, table_name: str, note_ids: Collection[str], rows: Iterable[Row]
) -> list[Row]:
    """Return `rows`, newly extracted from the unchanged `note_ids`, as they would be published."""
    rows_by_note: defaultdict[str, list[Row]] = defaultdict(list)
    for row in rows:
        rows_by_note[row["note_id"]].append(row)
    actions = _load_active_actions(connection, note_ids)
    for note in _select_by_note(connection, select_note_versions(), actions):
        table_actions = (action for action in actions[note.note_id] if action.table == table_name)
        rows_by_note[note.note_id] = apply_actions(table_actions, rows_by_note[note.note_id], note._asdict())
    return [row for note_rows in rows_by_note.values() for row in note_rows]


def _has_same_text(record: NoteVersion, note: NoteVersion) -> bool:
    """A note that schema revision 0001 stored has no `text_digest`."""
    return bool(record.digest == note.digest or (record.text_digest and record.text_digest == note.text_digest))


def _select_by_note(
    connection: sa.Connection, query: sa.Select[*tuple[Any, ...]], note_ids: Iterable[str]
) -> list[sa.Row[*tuple[Any, ...]]]:
    predicates = filter_in_batches(query.selected_columns.note_id, note_ids)
    return [row for predicate in predicates for row in connection.execute(query.where(predicate))]


def _load_active_actions(connection: sa.Connection, note_ids: Iterable[str]) -> defaultdict[str, list[Action]]:
    query = sa.select(schema.corrections).filter_by(state=CorrectionState.ACTIVE).order_by(_COLUMNS.correction_id)
    actions: defaultdict[str, list[Action]] = defaultdict(list)
    for record in _select_by_note(connection, query, note_ids):
        actions[record.note_id].append(ACTION_ADAPTER.validate_json(record.action))
    return actions


def _rewrite_notes(connection: sa.Connection, note_ids: Collection[str]) -> None:
    """Set the notes' published rows to their original rows with the active corrections applied."""
    actions = _load_active_actions(connection, note_ids)
    saved_rows: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for record in _select_by_note(connection, sa.select(schema.original_rows), note_ids):
        saved_rows[record.note_id][record.table_name] = record.rows_json
    delete_rows(connection, schema.original_rows.c.note_id, note_ids)
    for note in _select_by_note(connection, select_note_versions(), note_ids):
        note_actions, saved_json = actions[note.note_id], saved_rows[note.note_id]
        for table_name in {action.table for action in note_actions} | saved_json.keys():
            table_actions = [action for action in note_actions if action.table == table_name]
            _rewrite_table(connection, table_name, note._asdict(), table_actions, saved_json.get(table_name))


def _rewrite_table(
    connection: sa.Connection, table_name: str, note: Mapping[str, Any], actions: list[Action], saved_json: str | None
) -> None:
    table, key_values = schema.published[table_name], {column.name: note[column.name] for column in NOTE_KEY_COLUMNS}
    is_note = table.c.note_id == note["note_id"]
    original_rows = current_rows = list(map(dict, connection.execute(table.select().where(is_note)).mappings()))
    if saved_json is not None:
        # A column that was added after the rows were saved is null.
        original_rows = [
            {column.name: row.get(column.name) for column in table.columns} | key_values
            for row in json.loads(saved_json)
        ]
    corrected_rows = apply_actions(actions, original_rows, note)
    if corrected_rows != current_rows:
        connection.execute(table.delete().where(is_note))
        if corrected_rows:
            connection.execute(table.insert(), corrected_rows)
    if corrected_rows != original_rows:
        values = [{name: value for name, value in row.items() if name not in key_values} for row in original_rows]
        connection.execute(
            schema.original_rows.insert().values(
                note_id=note["note_id"],
                patient_id=note["patient_id"],
                table_name=table_name,
                rows_json=json.dumps(values, ensure_ascii=False),
            )
        )


def _get_utc_now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)
