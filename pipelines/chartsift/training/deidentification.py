"""De-identify notes before they are written to a corpus, sent to a server or mined for keywords."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from chartsift.runner.in_memory import process_notes
from chartsift.schema.records import SetAsideNote
from chartsift.schema.source_note import SourceNote
from chartsift.settings import Settings
from chartsift.text.spans import Span


@dataclass(frozen=True, slots=True)
class RedactedNote:
    text: str
    language: str
    # Offsets are in the source text.
    identifiers: list[Span]


@dataclass(frozen=True, slots=True)
class RejectedNote:
    reason: str


def deidentify_notes(notes: Iterable[SourceNote], settings: Settings) -> Iterator[RedactedNote | RejectedNote]:
    """Yield one result for each note, in order. Dates are masked, not shifted."""
    for record in process_notes(notes, settings.without_site_models(store_text=True)):
        if isinstance(record, SetAsideNote):
            yield RejectedNote(record.set_aside_reason)
        elif record.text is None:
            yield RejectedNote("no_identifier_cues")
        else:
            yield RedactedNote(record.text, record.language, record.identifiers)
