"""A note as the source holds it: identifiable, with source ids and true dates."""

from dataclasses import dataclass
from datetime import date, datetime


@dataclass(frozen=True, slots=True)
class SourceNote:
    note_id: str | None
    patient_id: str | None = None
    text: str = ""
    note_date: date | None = None
    updated_at: datetime | None = None
    is_deleted: bool = False
    encounter_id: str | None = None
    note_type: str | None = None
    language: str | None = None
    sex: str | None = None
    birth_date: date | None = None
    known_identifiers: tuple[str, ...] = ()
    set_aside_reason: str | None = None
    code: str | None = None
    # Other codings of the type, which only `exclude_note_types` reads.
    note_type_codes: tuple[str, ...] = ()
