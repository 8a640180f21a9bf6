"""Compare a source's notes with the ledger, and decide what becomes of each."""

from collections.abc import Iterable, Iterator
from datetime import date
from itertools import batched
from typing import NamedTuple

from chartsift.incremental.context import ExtractionContext
from chartsift.incremental.selection import RunRequest
from chartsift.incremental.versions import digest_note, digest_text
from chartsift.schema.ledger import LedgerEntry, Outcome, RemovalReason
from chartsift.schema.metrics import RunMetrics
from chartsift.schema.source_note import SourceNote
from chartsift.sources.assembly import is_in_future
from chartsift.sources.columns import MALFORMED_ROW
from chartsift.store.ledger import StoredEntry
from chartsift.store.suppression import find_forgotten_notes, find_forgotten_patients

# Smaller than other lookups, since these notes hold their text.
_NOTE_BATCH_SIZE = 250


class Change(NamedTuple):
    entry: LedgerEntry
    # Present only if the outcome is `READ`.
    note: SourceNote | None = None


class ChangeDetector:
    """`metrics` counts the notes that need no ledger write. The others are counted when they are published."""

    def __init__(self, context: ExtractionContext, request: RunRequest, watermark: date | None = None) -> None:
        self._context, self._request, self._watermark = context, request, watermark
        self._pseudonymizer, self._versions = context.pseudonymizer, context.create_versions()
        self.latest_update: date | None = None
        self.metrics = RunMetrics()

    def detect_changes(self, notes: Iterable[SourceNote]) -> Iterator[Change]:
        for batch in batched(filter(self._request.includes_note, notes), _NOTE_BATCH_SIZE):
            stored = self._context.get_entries(note.note_id for note in batch if note.note_id)
            entries = [self._create_entry(note, stored.get(note.note_id or "")) for note in batch]
            forgotten_patients, forgotten_notes = self._find_forgotten(list(filter(None, entries)))
            for note, entry in zip(batch, entries, strict=True):
                self._observe_update(note)
                if entry is None:
                    self._count_note_without_id(note)
                elif entry.note_pseudonym in forgotten_notes:
                    self.metrics.seen += 1
                    self.metrics.excluded += 1
                elif change := self._decide(
                    note, entry, stored.get(note.note_id or ""), entry.patient_pseudonym in forgotten_patients
                ):
                    self.metrics.characters += len(note.text) if change.note else 0
                    yield change

    def create_tombstone(self, note_id: str, source_version: int) -> Change:
        """Delete a note that has vanished from the source. `note_id` is its published id."""
        entry = LedgerEntry(
            note_id=note_id,
            source=self._context.source_id,
            fingerprint=self._context.fingerprint,
            outcome=Outcome.DELETED,
            reason=RemovalReason.VANISHED,
            source_version=source_version,
            read_version=self._versions.get_read_version(note_id),
        )
        return Change(entry)

    def _find_forgotten(self, entries: list[LedgerEntry]) -> tuple[set[str], set[str]]:
        if self._context.output is None:
            return set(), set()
        with self._context.output.read_transaction() as connection:
            return (
                find_forgotten_patients(connection, filter(None, (entry.patient_pseudonym for entry in entries))),
                find_forgotten_notes(connection, filter(None, (entry.note_pseudonym for entry in entries))),
            )

    def _observe_update(self, note: SourceNote) -> None:
        if note.updated_at and not is_in_future(note.updated_at):
            self.latest_update = max(note.updated_at.date(), self.latest_update or date.min)

    def _is_before_watermark(self, note: SourceNote) -> bool:
        """Whether a successful run has passed the note's `updated_at`. Every run fetches a note that has none."""
        if self._watermark is None:
            return False
        return not note.updated_at or is_in_future(note.updated_at) or note.updated_at.date() <= self._watermark

    def _count_note_without_id(self, note: SourceNote) -> None:
        if note.patient_id is None or self._context.selection.includes_patient(note.patient_id):
            self.metrics.seen += 1
            self.metrics.set_aside[note.set_aside_reason or "missing_note_id"] += 1
            self.metrics.set_aside_again += self._is_before_watermark(note)

    def _create_entry(self, note: SourceNote, stored: StoredEntry | None) -> LedgerEntry | None:
        if note.note_id is None:
            return None
        pseudonymizer, note_id = self._pseudonymizer, self._pseudonymizer.get_note_id(note.note_id)
        # A malformed row's patient column may hold another cell, such as note text.
        patient_id = None if note.set_aside_reason == MALFORMED_ROW else note.patient_id
        entry = LedgerEntry(
            note_id=note_id,
            patient_id=patient_id and pseudonymizer.get_patient_id(patient_id),
            source=self._context.source_id,
            digest=digest_note(note, pseudonymizer.key),
            fingerprint=self._context.fingerprint,
            outcome=Outcome.READ,
            source_version=self._versions.get_source_version(note_id, note.updated_at, stored),
            read_version=self._versions.get_read_version(note_id),
            timezone=self._context.settings.timezone,
            note_pseudonym=pseudonymizer.to_note_pseudonym(note_id),
            patient_pseudonym=patient_id and pseudonymizer.get_patient_pseudonym(patient_id),
            replaced_version=stored.source_version if stored else None,
            is_known_failure=bool(stored and stored.set_aside_reason) and self._is_before_watermark(note),
        )
        if note.is_deleted:
            entry.outcome = Outcome.DELETED
        elif self._context.settings.excludes_note_type(note.note_type, *note.note_type_codes):
            entry.outcome, entry.reason = Outcome.EXCLUDED, RemovalReason.NOTE_TYPE
        elif note.set_aside_reason or not patient_id:
            entry.outcome, entry.set_aside_reason = Outcome.SET_ASIDE, note.set_aside_reason or "missing_patient_id"
        return entry

    def _decide(
        self, note: SourceNote, entry: LedgerEntry, stored: StoredEntry | None, is_forgotten: bool
    ) -> Change | None:
        is_removal = entry.outcome in {Outcome.DELETED, Outcome.EXCLUDED}
        # A row without a patient may be a member's, so it is reported.
        is_selected = entry.patient_id is None or self._context.selection.includes_patient(note.patient_id)
        has_moved = stored is not None and stored.patient_id != entry.patient_id
        # The rows of a patient who left the cohort stay, but they follow deletions and moves.
        if not is_selected and not (stored and (has_moved or is_removal)):
            return None
        self.metrics.seen += 1
        if stored and (self._versions.is_older(entry.source_version, stored) or self._is_unchanged(entry, stored)):
            self.metrics.unchanged += 1
            return None
        if is_forgotten:
            entry.outcome, entry.reason, entry.set_aside_reason = Outcome.EXCLUDED, RemovalReason.FORGOTTEN, None
        elif not is_selected and entry.outcome == Outcome.READ:
            entry.outcome, entry.reason = Outcome.EXCLUDED, RemovalReason.NOT_IN_COHORT
        entry.text_digest = digest_text(note, self._pseudonymizer.key)
        return Change(entry, note if entry.outcome == Outcome.READ else None)

    def _is_unchanged(self, entry: LedgerEntry, stored: StoredEntry) -> bool:
        """A note that was set aside counts as changed, so that it is retried."""
        is_stale = (
            self._request.reprocess and stored.outcome == Outcome.READ and stored.fingerprint != entry.fingerprint
        )
        is_equal = (stored.digest, stored.outcome) == (entry.digest, entry.outcome)
        return is_equal and not stored.set_aside_reason and not is_stale
