"""Addresses and organisations that a cue word introduces."""

import re
from collections.abc import Iterator

from chartsift.deid.cues import IdentifierCues
from chartsift.schema.enums import IdentifierLabel
from chartsift.text.patterns import LETTER
from chartsift.text.spans import Span

_NEXT_WORD = re.compile(rf"\.? ?[«\"“]?({LETTER}[\w'’-]{{0,30}})[»\"”]?")
_HOUSE_NUMBER = re.compile(r",? ?(?:n[º°o.] ?)?(?:\d{1,4}\b|s/n)")
_FIELD_END = re.compile(r"(?<=\w{5})\. |(?<=\d)\. (?=[^\W\d]{6})|  ")
# An abbreviation for a Russian town or village. After a number, it means a year, seconds or grams.
_RUSSIAN_SETTLEMENT = re.compile(
    r"[гсдГ]\.(?<![\w./]..)(?<!\d ..)(?:(?<!Г\.) ?([А-ЯЁ][а-яё]{2,20}(?:-[\w-]{2,20})?)| ?([А-ЯЁ]{3,20}))\b"
)
_MAX_NAME_LENGTH = 70
# A dot after a longer cue word ends the sentence.
_MAX_ABBREVIATION_LENGTH = 5


class PlaceRecognizer:
    def __init__(self, cues: IdentifierCues) -> None:
        self._cues = cues
        self._address_field = re.compile(rf"{cues.build_pattern('address_labels')} ?: *(?P<value>[^\n:;|\t]{{2,140}}+)")
        self._street_cue = re.compile(cues.build_pattern("streets"))
        self._organization_cue = re.compile(cues.build_pattern("organizations"))

    def recognize(self, text: str, folded_text: str, start: int, end: int) -> Iterator[Span]:
        for match in self._address_field.finditer(folded_text, start, end):
            value = _trim_field_value(text, *match.span("value"))
            if value[:1].isupper() or any(map(str.isdigit, value)):
                value_start, value_end = self._cues.trim_area(
                    text, match.start("value"), match.start("value") + len(value)
                )
                if value_start < value_end:
                    yield Span(value_start, value_end, IdentifierLabel.LOCATION)
        for match in _RUSSIAN_SETTLEMENT.finditer(text, start, end):
            yield Span(*match.span(match.lastindex or 0), IdentifierLabel.LOCATION)
        for cue in self._street_cue.finditer(folded_text, start, end):
            if name_end := self._find_name_end(text, cue, end):
                house_number = _HOUSE_NUMBER.match(text, name_end, end)
                yield Span(cue.start(), house_number.end() if house_number else name_end, IdentifierLabel.LOCATION)
        for cue in self._organization_cue.finditer(folded_text, start, end):
            if text[cue.start()].isupper() and (name_end := self._find_name_end(text, cue, end)):
                yield Span(cue.start(), name_end, IdentifierLabel.ORGANIZATION)

    def _find_name_end(self, text: str, cue: re.Match[str], limit: int) -> int | None:
        """Return the end of the capitalised words after a cue such as "Hospital" or "Calle", or None."""
        offset, name_end = cue.end(), None
        while offset - cue.end() <= _MAX_NAME_LENGTH and (match := _NEXT_WORD.match(text, offset, limit)):
            if text[offset] == "." and (offset > cue.end() or len(cue[0]) > _MAX_ABBREVIATION_LENGTH):
                break
            word, offset = match[1].lower(), match.end()
            if word in self._cues.name_particles:
                continue
            is_other_word = word in self._cues.common_words or word in self._cues.allowed_words
            if not match[1].partition("-")[0].istitle() or is_other_word or text[offset : offset + 1] == ":":
                break
            name_end = offset
        return name_end


def _trim_field_value(text: str, start: int, end: int) -> str:
    """Remove the next field's label, or the next sentence, from `text[start:end]`."""
    value = text[start:end]
    if text[end : end + 1] == ":":
        value = value.rpartition(" ")[0]
    return _FIELD_END.split(value)[0].rstrip(" .,")
