"""HTML that shows de-identified notes with their findings highlighted. The notes must be derived under `store_text`."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TextIO

from chartsift.reports.templating import TEMPLATES
from chartsift.schema.findings import Finding
from chartsift.schema.records import DerivedNote, SetAsideNote
from chartsift.text.spans import Span

_HIDDEN_FIELDS = frozenset({"start", "end", "evidence"})


class _NoteView(NamedTuple):
    note_id: str | None
    language: str
    set_aside_reason: str | None
    # Consecutive parts of the text, each with the table of its finding, or None.
    segments: list[tuple[str, str | None]]
    # The table and the values of each finding.
    findings: list[tuple[str, str]]


def write_page(notes: Iterable[DerivedNote | SetAsideNote], output: TextIO) -> None:
    output.writelines(TEMPLATES.get_template("notes.html").generate(notes=map(_build_view, notes), is_fragment=False))


def render_fragment(note: DerivedNote | SetAsideNote) -> str:
    """Return HTML for embedding in another page."""
    return TEMPLATES.get_template("note.html").render(note=_build_view(note), is_fragment=True)


def _build_view(note: DerivedNote | SetAsideNote) -> _NoteView:
    if isinstance(note, SetAsideNote):
        return _NoteView(note.note_id, "", note.set_aside_reason, [], [])
    findings = sorted(note.findings, key=lambda finding: finding.start)
    return _NoteView(
        note.note_id,
        note.language,
        None,
        list(_split_segments(note.text or "", note.highlights)),
        [(finding.table_name, _format_values(finding)) for finding in findings],
    )


def _format_values(finding: Finding) -> str:
    values = finding.to_dict().items()
    return ", ".join(f"{name}: {value}" for name, value in values if value is not None and name not in _HIDDEN_FIELDS)


def _split_segments(text: str, highlights: Iterable[Span]) -> Iterator[tuple[str, str | None]]:
    """Skip a highlight that overlaps an earlier one."""
    offset = 0
    for start, end, table_name in sorted(highlights, key=lambda highlight: highlight.start):
        if start >= offset:
            yield text[offset:start], None
            yield text[start:end], table_name
            offset = end
    yield text[offset:], None
