"""What the steps of change detection share."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from chartsift.deid.pseudonyms import Pseudonymizer
from chartsift.incremental.selection import Selection
from chartsift.incremental.versions import Versions
from chartsift.incremental.watermarks import get_source_id
from chartsift.settings import Settings
from chartsift.store.database import Output
from chartsift.store.ledger import StoredEntry, get_entries

# Notes for each ledger lookup.
LOOKUP_BATCH_SIZE = 1000


@dataclass(frozen=True)
class ExtractionContext:
    settings: Settings
    selection: Selection
    pseudonymizer: Pseudonymizer
    fingerprint: str
    # None if the output does not exist yet, which happens only in a dry run.
    output: Output | None

    @cached_property
    def source_id(self) -> str:
        return get_source_id(self.selection.source, self.pseudonymizer.key)

    def create_versions(self) -> Versions:
        return Versions(self.pseudonymizer.key, self.settings.timezone, datetime.now(UTC))

    def get_entries(self, source_note_ids: Iterable[str]) -> dict[str, StoredEntry]:
        """Return the stored ledger entries by source note id."""
        if self.output is None:
            return {}
        source_ids = {self.pseudonymizer.get_note_id(source_id): source_id for source_id in source_note_ids}
        with self.output.read_transaction() as connection:
            return {source_ids[note_id]: entry for note_id, entry in get_entries(connection, source_ids).items()}
