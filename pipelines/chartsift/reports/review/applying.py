"""Turn verdicts into corrections."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from enum import Enum, auto
from pathlib import Path

import sqlalchemy as sa

from chartsift.errors import ChartsiftError
from chartsift.reports.review.amendments import EDITABLE_COLUMNS, parse_amendment
from chartsift.reports.review.items import (
    FindingReference,
    PatientReference,
    Reference,
    compute_digest,
    compute_version,
    decode_reference,
    get_note,
    list_patient_notes,
)
from chartsift.reports.review.sheet import Verdict
from chartsift.schema.enums import FACTOR_ICD10, Factor
from chartsift.store import schema
from chartsift.store.correction_actions import SUBSTANCE_CONCEPTS, Action, PatientAction
from chartsift.store.corrections import NoteVersion, add_correction, get_active_actions, undo_subject
from chartsift.store.database import Output

type NoteActions = list[tuple[NoteVersion, Action]]

_FIRST_NOTE = re.compile(r"note_id\s*[:=]\s*(.+)", re.IGNORECASE)


class VerdictOutcome(Enum):
    APPLIED = auto()
    # The verdict agrees with the sample, or its correction is already active.
    UNCHANGED = auto()
    # The verdict agrees with the sample, and reverses an earlier one.
    WITHDRAWN = auto()
    # The notes have changed or gone since the sample was drawn.
    STALE = auto()


def apply_verdicts(
    output: Output, path: Path, verdicts: Iterable[Verdict], reviewer: str
) -> defaultdict[VerdictOutcome, list[int]]:
    """Apply all `verdicts` in one transaction, or none. Return the row numbers with each outcome."""
    outcomes: defaultdict[VerdictOutcome, list[int]] = defaultdict(list)
    row_numbers: dict[str, int] = {}
    with output.write_transaction() as connection:
        for verdict in verdicts:
            try:
                reference = _parse_reference(verdict.reference)
                subject = _compute_subject(reference)
                if (first_number := row_numbers.setdefault(subject, verdict.row_number)) != verdict.row_number:
                    raise ChartsiftError(f"it repeats data row {first_number}; keep one verdict for each item")
                outcome = _apply_verdict(connection, verdict, reference, subject, reviewer)
            except ChartsiftError as error:
                raise ChartsiftError(f"{path}, data row {verdict.row_number}: {error}. Nothing was applied") from None
            outcomes[outcome].append(verdict.row_number)
    return outcomes


def _parse_reference(text: str) -> Reference:
    error = ChartsiftError("the reference is not as it was drawn")
    try:
        reference = decode_reference(text)
    except ValueError:
        raise error from None
    if isinstance(reference, FindingReference):
        table_name, column_names = reference.finding.table, reference.finding.rejected_values
        if table_name not in EDITABLE_COLUMNS or not all(
            name in schema.published[table_name].c for name in column_names
        ):
            raise error
    return reference


def _compute_subject(reference: Reference) -> str:
    if isinstance(reference, PatientReference):
        return compute_digest(reference.note_id, reference.concept)
    finding = reference.finding
    return compute_digest(reference.note_id, finding.table, str(finding.start_offset), repr(finding.rejected_values))


def _apply_verdict(
    connection: sa.Connection, verdict: Verdict, reference: Reference, subject: str, reviewer: str
) -> VerdictOutcome:
    notes = _list_reviewed_notes(connection, reference)
    if compute_version(notes) != reference.version:
        return VerdictOutcome.STALE
    if isinstance(reference, FindingReference):
        actions = _plan_finding_actions(verdict, reference, notes[0])
    else:
        actions = _plan_patient_actions(connection, verdict, reference, notes)
    active_actions = get_active_actions(connection, subject)
    if actions:
        if active_actions == {note.note_id: action for note, action in actions}:
            return VerdictOutcome.UNCHANGED
        add_correction(connection, subject, actions, reviewer)
        return VerdictOutcome.APPLIED
    # A sample that was drawn after a correction agrees with it, and must not withdraw it.
    if all(
        isinstance(action, PatientAction) and action.is_present == verdict.is_yes for action in active_actions.values()
    ):
        return VerdictOutcome.UNCHANGED
    undo_subject(connection, subject, reviewer)
    return VerdictOutcome.WITHDRAWN


def _list_reviewed_notes(connection: sa.Connection, reference: Reference) -> list[NoteVersion]:
    """A verdict on a patient does not cover notes of a later date than those in the sample."""
    if (latest_note := get_note(connection, reference.note_id)) is None:
        return []
    if isinstance(reference, FindingReference):
        return [latest_note]
    notes = list_patient_notes(connection, latest_note.patient_id)
    return [note for note in notes if (note.note_date or date.min) <= (latest_note.note_date or date.min)]


def _plan_finding_actions(verdict: Verdict, reference: FindingReference, note: NoteVersion) -> NoteActions:
    if verdict.is_yes and verdict.correction:
        raise ChartsiftError("a finding with a correction must have the verdict n")
    if verdict.is_yes:
        return []
    new_values = parse_amendment(verdict.correction, reference.finding.table) if verdict.correction else None
    return [(note, reference.finding.model_copy(update={"new_values": new_values}))]


def _plan_patient_actions(
    connection: sa.Connection, verdict: Verdict, reference: PatientReference, notes: Sequence[NoteVersion]
) -> NoteActions:
    concept, latest_note = reference.concept, notes[-1]
    match = _FIRST_NOTE.fullmatch(verdict.correction)
    first_note = next((note for note in notes if match and note.note_id == match[1]), None)
    if verdict.correction and not (first_note and verdict.is_yes):
        raise ChartsiftError(
            "a patient's correction needs the verdict y, and must be `note_id: ID` of one of their notes"
        )
    if verdict.is_yes == reference.is_flagged:
        return []
    if verdict.is_yes:
        action = PatientAction(concept=concept, is_present=True, adds_row=True, icd10=_get_icd10(connection, concept))
        # The row in the latest note outweighs any denial that the reviewer has read.
        return [(note, action) for note in notes if note in (first_note, latest_note)]
    if concept in SUBSTANCE_CONCEPTS and SUBSTANCE_CONCEPTS[concept].is_current:
        # Earlier notes may have been right at their own dates.
        return [
            (note, PatientAction(concept=concept, is_present=False, adds_row=note is latest_note))
            for note in notes
            if note.note_date == latest_note.note_date
        ]
    return [(note, PatientAction(concept=concept, is_present=False)) for note in notes]


def _get_icd10(connection: sa.Connection, concept: str) -> str | None:
    if concept in Factor:
        return FACTOR_ICD10[Factor(concept)]
    columns = schema.published["concept_mentions"].c
    icd10: str | None = connection.scalar(sa.select(sa.func.max(columns.icd10)).where(columns.concept == concept))
    return icd10
