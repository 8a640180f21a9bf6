"""Replace identifiers by typed placeholders, and dates by shifted dates."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cached_property
from itertools import accumulate
from string import digits

from chartsift.deid.cues import IdentifierCues
from chartsift.deid.date_parsing import parse_date
from chartsift.schema.enums import DateOrder, IdentifierLabel
from chartsift.schema.tables import MAX_EVIDENCE_LENGTH, MAX_REPORTED_AGE
from chartsift.schema.text_types import DeidentifiedText, IdentifiableText
from chartsift.text.spans import Span, SpanSet
from chartsift.text.tokenizer import fold_text

_WITHHELD_TEXT = "[REDACTED]"
_MAX_YEARS_AHEAD = 9
_BIRTH_YEAR = re.compile(r"\d{4}|\d\d년생")
# Placeholders may be longer than what they replace, so the evidence window shrinks by this until the result fits.
_EVIDENCE_WIDTH_STEP = 20
_PERSONAL_LABELS = frozenset({IdentifierLabel.NAME, IdentifierLabel.CONTACT, IdentifierLabel.LOCATION})


class Redactor:
    """The only source of `DeidentifiedText`. `identifiers` are sorted and disjoint.

    If `date_shift` (in days) is None, dates are masked like other identifiers. If the language's `cues` are not
    sufficient, no part of the text is ever returned.
    """

    def __init__(
        self,
        text: IdentifiableText,
        identifiers: Sequence[Span],
        cues: IdentifierCues,
        note_date: date | None,
        date_shift: int | None,
        date_order: DateOrder | None,
    ) -> None:
        self._text, self._identifiers, self._cues = text, identifiers, cues
        self._date_shift, self._date_order = date_shift, date_order
        self._identifier_ends = [span.end for span in identifiers]
        self._note_year = (note_date or date.today()).year

    def redact_range(self, start: int, end: int) -> DeidentifiedText | None:
        if not self._cues.are_sufficient:
            return None
        parts: list[str] = []
        for index in range(bisect_right(self._identifier_ends, start), len(self._identifiers)):
            span = self._identifiers[index]
            if span.start >= end:
                break
            parts += self._text[start : span.start], self._replacements[index]
            start = span.end
        return DeidentifiedText("".join(parts) + self._text[start:end])

    def redact_mention(self, start: int, end: int) -> DeidentifiedText:
        """For the `text` columns, which cannot be null."""
        redacted = self.redact_range(start, end)
        return DeidentifiedText(_WITHHELD_TEXT if redacted is None else redacted[:MAX_EVIDENCE_LENGTH])

    def redact_evidence(self, mention: Span, passage: Span, max_length: int) -> DeidentifiedText | None:
        """Return whole words around `mention`. They stay within `passage`, since the model has seen no other text."""
        evidence = ""
        for width in range(max_length, 0, -_EVIDENCE_WIDTH_STEP):
            start = max(passage.start, min((mention.start + mention.end - width) // 2, passage.end - width))
            window = Span(start, min(passage.end, start + width))
            redacted = self.redact_range(*_shrink_to_words(self._text, window, mention, passage))
            if redacted is None:
                return None
            evidence = " ".join(redacted.split())
            if len(evidence) <= max_length:
                break
        return DeidentifiedText(evidence[:max_length])

    def is_personal_detail(self, start: int, end: int) -> bool:
        """Return whether the range is inside a name, a contact or a location, and so cannot be an occupation."""
        return self._personal_spans.covers(start, end)

    def map_offset(self, offset: int) -> int:
        """Map an offset in the text to the offset in the whole redacted text."""
        index = bisect_right(self._identifier_ends, offset)
        if index < len(self._identifiers):
            offset = min(offset, self._identifiers[index].start)
        return offset + self._length_changes[index]

    @cached_property
    def _personal_spans(self) -> SpanSet:
        return SpanSet(span for span in self._identifiers if span.label in _PERSONAL_LABELS)

    @cached_property
    def _replacements(self) -> list[str]:
        return [self._build_replacement(span) for span in self._identifiers]

    @cached_property
    def _length_changes(self) -> list[int]:
        """The cumulative change in length before each identifier."""
        pairs = zip(self._identifiers, self._replacements, strict=True)
        return list(accumulate((len(replacement) - (span.end - span.start) for span, replacement in pairs), initial=0))

    def _build_replacement(self, span: Span) -> str:
        if span.label == IdentifierLabel.AGE:
            is_birth_year = _BIRTH_YEAR.match(self._text, span.start)
            return f"[{IdentifierLabel.DATE.upper()}]" if is_birth_year else f"{MAX_REPORTED_AGE}+"
        if span.label == IdentifierLabel.DATE and self._date_shift:
            folded_date = fold_text(self._text[span.start : span.end])
            true_date = parse_date(folded_date, self._cues, self._date_order, self._note_year)
            # An older date could be a birth date that reveals an age over 89.
            if true_date and -_MAX_YEARS_AHEAD <= self._note_year - true_date.year < MAX_REPORTED_AGE - 1:
                return f"[{true_date + timedelta(days=self._date_shift)}]"
        return f"[{span.label.upper()}]"


def _shrink_to_words(text: str, window: Span, mention: Span, passage: Span) -> tuple[int, int]:
    """Cut at spaces. Without a space, at least do not cut a number, whose remainder could look like an identifier."""
    start, end, _ = window
    if start > passage.start:
        space_offset = text.find(" ", start - 1, mention.start)
        start = space_offset + 1 if space_offset >= 0 else end - len(text[start:end].lstrip(digits))
    if end < passage.end:
        space_offset = text.rfind(" ", mention.end, end + 1)
        end = space_offset if space_offset >= 0 else start + len(text[start:end].rstrip(digits))
    return start, end
