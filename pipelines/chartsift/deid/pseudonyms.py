"""Replace a note's ids by pseudonyms. This runs on the driver, so that the key never reaches Spark."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache

from chartsift.deid.keys import Key
from chartsift.schema.records import ExtractedNote, create_extracted_note
from chartsift.schema.source_note import SourceNote

# Warehouses store a birth year as one of these (month, day) pairs, and the source parser uses the second.
_YEAR_ONLY_BIRTHDAYS = frozenset({(1, 1), (7, 1)})
_ID_CACHE_SIZE = 4096


class Pseudonymizer:
    def __init__(self, key: Key, keep_ids: bool, note_id_prefix: str = "") -> None:
        self.key, self._keep_ids, self._note_id_prefix = key, keep_ids, note_id_prefix
        # Extraction needs each pseudonym three times: for the lookup, the ledger entry and the staged note.
        self._digest_id = lru_cache(_ID_CACHE_SIZE)(key.digest)

    def get_note_pseudonym(self, source_id: str) -> str:
        return self._digest_id("note", self._note_id_prefix + source_id)

    def get_patient_pseudonym(self, source_id: str) -> str:
        return self._digest_id("patient", source_id)

    def get_note_id(self, source_id: str) -> str:
        """Return the id in the published tables: the pseudonym, or the source id under `keep_ids`."""
        return self._note_id_prefix + source_id if self._keep_ids else self.get_note_pseudonym(source_id)

    def get_patient_id(self, source_id: str) -> str:
        return source_id if self._keep_ids else self.get_patient_pseudonym(source_id)

    def get_encounter_id(self, source_id: str) -> str:
        prefixed_id = self._note_id_prefix + source_id
        return prefixed_id if self._keep_ids else self.key.digest("encounter", prefixed_id)

    def get_date_shift(self, source_id: str) -> int:
        """Return the days by which the patient's published dates are moved."""
        return 0 if self._keep_ids else self.key.derive_date_shift(source_id)

    def to_note_pseudonym(self, published_id: str) -> str:
        return self.key.digest("note", published_id) if self._keep_ids else published_id

    def map_patients(self, source_ids: Iterable[str]) -> dict[str, str]:
        """Map each patient's pseudonym to their published id."""
        return {self.get_patient_pseudonym(source_id): self.get_patient_id(source_id) for source_id in source_ids}

    def pseudonymize_note(self, note: SourceNote) -> ExtractedNote:
        """Return the input of the NLP stages. Its text and its note date are still the source's."""
        assert note.note_id and note.patient_id  # noqa: PT018
        if note.birth_date and (note.birth_date.month, note.birth_date.day) in _YEAR_ONLY_BIRTHDAYS:
            # If `age` changed on a publicly known day, the shifted date of that change would reveal the shift.
            day_offset = timedelta(days=self.key.derive_integer("birthday", note.patient_id, 365))
            birth_date = date(note.birth_date.year, 1, 1) + day_offset
            record = create_extracted_note(replace(note, birth_date=min(birth_date, note.note_date or birth_date)))
        else:
            record = create_extracted_note(note)
        return replace(
            record,
            note_id=self.get_note_id(note.note_id),
            patient_id=self.get_patient_id(note.patient_id),
            encounter_id=note.encounter_id and self.get_encounter_id(note.encounter_id),
            date_shift=None if self._keep_ids else self.key.derive_date_shift(note.patient_id),
            calendar_offset=self.key.derive_calendar_offset(note.patient_id),
        )
