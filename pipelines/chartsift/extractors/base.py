"""The interface that all extractors implement."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Protocol

from chartsift.nlp.document import Document
from chartsift.schema.enums import Sex
from chartsift.schema.findings import Finding


@dataclass(frozen=True, slots=True)
class NoteMetadata:
    note_date: date | None = None
    sex: Sex | None = None
    # Days by which the patient's calendar years are displaced in date arithmetic; see `Key.derive_calendar_offset`.
    calendar_offset: int = 0


class Extractor[FindingType: Finding](Protocol):
    def extract(self, document: Document, metadata: NoteMetadata) -> Iterable[FindingType]:
        """Return findings with offsets in `document.text`, and without `evidence` or `text`."""
