"""Digests and version numbers, which tell whether a source note differs from, or is older than, the stored one."""

from datetime import datetime

from chartsift.deid.keys import Key
from chartsift.schema.source_note import SourceNote
from chartsift.sources.assembly import MAX_CLOCK_SKEW, is_in_future
from chartsift.store.ledger import StoredEntry

# Stored ledgers hold digests of these fields in this order. A change would make every note look amended.
_DIGEST_FIELDS = (
    *("note_id", "patient_id", "text", "note_date", "is_deleted", "encounter_id", "note_type", "language", "sex"),
    *("birth_date", "known_identifiers", "set_aside_reason", "code"),
)


def _to_microseconds(timestamp: datetime | None) -> int:
    return int(timestamp.timestamp() * 1e6) if timestamp else 0


def digest_note(note: SourceNote, key: Key) -> str:
    values = [_to_microseconds(note.updated_at), *(getattr(note, name) for name in _DIGEST_FIELDS)]
    return key.digest("input", "\0".join(map(str, values)))


def digest_text(note: SourceNote, key: Key) -> str:
    """Include the note id, so that the ledger does not show which notes have equal text."""
    return key.digest("text", f"{note.note_id}\0{note.text}")


class Versions:
    """Times in the ledger have a keyed offset for each note, so that they reveal no true date."""

    def __init__(self, key: Key, timezone: str, read_at: datetime) -> None:
        self._key, self._timezone, self._read_at = key, timezone, _to_microseconds(read_at)

    def get_read_version(self, note_id: str) -> int:
        # The offset differs from that of the source version, or their difference would reveal the note's age.
        return self._key.mask_time(f"read {note_id}", self._read_at)

    def get_source_version(self, note_id: str, updated_at: datetime | None, stored: StoredEntry | None) -> int:
        """A missing or future `updated_at` keeps the stored version, so that it blocks no later correction."""
        if updated_at and not is_in_future(updated_at):
            return self._key.mask_time(f"source {note_id}", _to_microseconds(updated_at))
        if stored and not self._is_clamped(stored):
            return int(stored.source_version)
        return self._key.mask_time(f"source {note_id}", 0)

    def is_older(self, source_version: int, stored: StoredEntry) -> bool:
        """Whether `source_version` is an outdated extract of the stored note."""
        tolerance = 0 if stored.timezone == self._timezone else MAX_CLOCK_SKEW.total_seconds() * 1e6
        return bool(stored.source_version - source_version > tolerance) and not self._is_clamped(stored)

    def _is_clamped(self, stored: StoredEntry) -> bool:
        """Stored format 1 has the time of reading in place of a future `updated_at`."""
        updated_at = stored.source_version - self._key.mask_time(f"source {stored.note_id}", 0)
        return bool(stored.read_version == self._key.mask_time(f"read {stored.note_id}", updated_at))
