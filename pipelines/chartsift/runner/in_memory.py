"""Process notes in this process, with no ledger and no output: for `extract`, the Python API and training."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import pyarrow as pa

from chartsift.deid.keys import Key
from chartsift.runner.pipeline import get_process_pipeline
from chartsift.schema.ledger import Outcome
from chartsift.schema.records import (
    DERIVED,
    EXTRACTED,
    DerivedNote,
    ExtractedNote,
    SetAsideNote,
    batch_notes,
    create_extracted_note,
)
from chartsift.schema.source_note import SourceNote
from chartsift.settings import Settings


def process_notes(notes: Iterable[SourceNote], settings: Settings) -> Iterator[DerivedNote | SetAsideNote]:
    """Yield one record for each of `notes`, in order."""
    for batch in derive_batches(notes, settings):
        yield from DERIVED.decode(batch)


def derive_batches(
    notes: Iterable[SourceNote], settings: Settings, numbers_notes: bool = True
) -> Iterator[pa.RecordBatch]:
    """Keep the source's ids. Dates are shifted if `settings` has a key.

    A note without an id gets its position, counted from 1, or is set aside if `numbers_notes` is false.
    """
    pipeline = get_process_pipeline(settings.nlp)
    pipeline.validate()
    key = Key(settings.secret.get_secret_value()) if settings.secret and not settings.keep_ids else None
    records = (
        _create_record(note, note.note_id or (str(number) if numbers_notes else None), key)
        for number, note in enumerate(notes, 1)
    )
    return pipeline.run(map(EXTRACTED.encode, batch_notes(records)))


def _create_record(note: SourceNote, note_id: str | None, key: Key | None) -> ExtractedNote | SetAsideNote:
    reason = Outcome.DELETED if note.is_deleted else note.set_aside_reason
    if reason or note_id is None:
        return SetAsideNote(note_id=note_id, patient_id=note.patient_id, set_aside_reason=reason or "missing_note_id")
    record = replace(create_extracted_note(note), note_id=note_id)
    if not (key and note.patient_id):
        return record
    date_shift, calendar_offset = key.derive_date_shift(note.patient_id), key.derive_calendar_offset(note.patient_id)
    return replace(record, date_shift=date_shift, calendar_offset=calendar_offset)
