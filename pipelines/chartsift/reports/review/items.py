"""The items of a sample, and the references that tie their verdicts to the output."""

import base64
import hashlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated

import sqlalchemy as sa
from pydantic import BaseModel, Field, TypeAdapter

from chartsift.store.correction_actions import FindingAction, Row
from chartsift.store.corrections import NoteVersion, select_note_versions

_PATIENT_STRATUM = re.compile(r"patients (\S+) (flagged|unflagged)", re.IGNORECASE)
# A leading letter keeps a spreadsheet from reading the reference as a number or a formula.
_REFERENCE_PREFIX = "r"


class FindingReference(BaseModel, frozen=True):
    note_id: str
    version: str
    finding: FindingAction


class PatientReference(BaseModel, frozen=True):
    # The patient's latest note when the sample was drawn.
    note_id: str
    version: str
    concept: str
    is_flagged: bool


type Reference = Annotated[FindingReference | PatientReference, Field(union_mode="left_to_right")]
_REFERENCE_ADAPTER: TypeAdapter[Reference] = TypeAdapter(Reference)


@dataclass(frozen=True, slots=True)
class ReviewItem:
    stratum: str
    stratum_size: int
    patient_id: str
    note_date: date | None
    # A finding's values, or the question about a patient.
    finding: str
    # The rows that give evidence, in time order.
    rows: Sequence[Row]
    reference: Reference


def format_patient_stratum(concept: str, is_flagged: bool) -> str:
    return f"patients {concept} {'flagged' if is_flagged else 'unflagged'}"


def parse_patient_stratum(stratum: str) -> tuple[str, bool] | None:
    """Return the concept and whether it is flagged, or None for a stratum of findings."""
    match = _PATIENT_STRATUM.fullmatch(stratum)
    return (match[1].lower(), match[2].lower() == "flagged") if match else None


def encode_reference(reference: Reference) -> str:
    encoded = base64.urlsafe_b64encode(reference.model_dump_json(exclude_defaults=True).encode())
    return _REFERENCE_PREFIX + encoded.decode()


def decode_reference(text: str) -> Reference:
    """Raise `ValueError` unless `encode_reference` wrote `text`."""
    return _REFERENCE_ADAPTER.validate_json(base64.urlsafe_b64decode(text.removeprefix(_REFERENCE_PREFIX)))


def get_note(connection: sa.Connection, note_id: str) -> NoteVersion | None:
    query = select_note_versions()
    return connection.execute(query.where(query.selected_columns.note_id == note_id)).first()


def list_patient_notes(connection: sa.Connection, patient_id: str) -> list[NoteVersion]:
    """Return the notes in time order. As in the views, an undated note is the oldest."""
    query = select_note_versions()
    notes = connection.execute(query.where(query.selected_columns.patient_id == patient_id))
    return sorted(notes, key=lambda note: (note.note_date or date.min, note.note_id))


def compute_version(notes: Iterable[NoteVersion]) -> str:
    """The result changes if one of `notes` is amended or moves to another patient."""
    return compute_digest(*(f"{note.patient_id} {note.text_digest or note.digest}" for note in notes))


def compute_digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16]
