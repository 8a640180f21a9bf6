"""A document of a labelled corpus, whatever its file format."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from chartsift.errors import ChartsiftError
from chartsift.sources.columns import format_cell
from chartsift.sources.ids import parse_text
from chartsift.text.spans import Span


@dataclass(frozen=True, slots=True)
class LabeledDocument:
    # For messages: a line or a document number, because a note's id or file name can identify a patient.
    location: str
    text: str
    spans: list[Span]
    # The other keys of a JSON Lines record.
    fields: Mapping[str, Any] = field(default_factory=dict)
    # A BRAT document's `.ann` file. It appears only in the private error listing.
    annotation_path: Path | None = None

    @property
    def language(self) -> str | None:
        return str(self.fields.get("language") or self.fields.get("lang") or "").strip() or None

    @property
    def patient_key(self) -> str:
        """The patient's id, or a key of the document's own if it has none."""
        return parse_text(format_cell(self.fields.get("patient_id"))) or self.location


def validate_span(span: Span, text: str, location: str) -> Span:
    """Return `span` without surrounding whitespace. Raise `ChartsiftError` if it is out of range or blank."""
    if not 0 <= span.start < span.end <= len(text):
        raise ChartsiftError(
            f"{location}: offsets {span.start} to {span.end} are not a range within {len(text)} characters"
        )
    span_text = text[span.start : span.end]
    if not span_text.strip() or not span.label.strip():
        raise ChartsiftError(f"{location}: the span's text or label is blank")
    start = span.end - len(span_text.lstrip())
    return Span(start, start + len(span_text.strip()), span.label.strip())


def remove_overlaps(spans: Iterable[Span]) -> list[Span]:
    """Of overlapping spans keep the leftmost, then the longest, because a tagger gives each token one label."""
    kept_spans: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end, span.label)):
        if not kept_spans or span.start >= kept_spans[-1].end:
            kept_spans.append(span)
    return kept_spans
