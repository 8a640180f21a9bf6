"""Extend an identifier over the adjacent words that belong to it, which the model and the recognizers often omit."""

import re
from collections.abc import Iterable, Iterator

from chartsift.deid.cues import IdentifierCues
from chartsift.models.common_words import CommonWords
from chartsift.schema.enums import IdentifierLabel
from chartsift.text.spans import Span
from chartsift.text.tokenizer import fold_text

_MAX_PREFIX_LENGTH, _MAX_SUFFIX_LENGTH = 30, 80
# Alone, "M." and "D." are honorifics.
_INITIALS = r"(?<![\w./'’°-])(?<!\d )(?![MD]\. ?$)(?:[A-ZÀ-ÞА-Я]\.[ -]?){1,3}|\b(?:van|von|van de[nr]?|bin|ibn) "
_WORD_AFTER_INITIAL = re.compile(r"(?<=\b[A-ZÀ-ÞА-Я])\.\s?([A-ZÀ-ÞА-Я][^\W\d_]{2,30})")
_HOUSE_NUMBER = re.compile(r"(?<![\w.,/:-])\d{1,5}(?:[a-d]| bis,?| ter,?)? (?:[nsew]\.? )?$")
_POSTCODE = re.compile(r"(?<![\w.,/:-])\d{5} $")
_KOREAN_ADDRESS_PART = (
    r" ?(?:[가-힣\d]{2,10}(?:(?<!으)로|길) ?\d{1,4}(?:-\d{1,3})?(?:번길|번지|(?![\d일월시회번분개주년세명차]|[.:/]\d))"
    r"|[가-힣]{2,8}(?:아파트|빌라|맨션|오피스텔)|\d{1,4}(?:동|호(?!실)|번지))"
)
_KOREAN_MONTH_PART = r"(?<=월) ?(?:[초중하]순|[초말](?=[에경쯤까부]|\b))"
_FLOOR_AND_DOOR = r",? \d{1,2}\.?[ºª°] ?(?:izq(?:da)?|izda|dcha|der|esq|dto|dir|[a-h](?=[,.\n]))\b"
_AGE_AFTER_NAME = re.compile(r" \((9\d|10\d)\)|, (9\d|10\d), ")


class SpanExtender:
    def __init__(self, cues: IdentifierCues, common_words: CommonWords) -> None:
        self._cues, self._common_words = cues, common_words
        weekday, dwelling = cues.build_pattern("weekdays"), cues.build_pattern("dwellings")
        dwelling_number = rf",? (?:- )?{dwelling}[.:]? ?(?:n[º°o.] ?|#)?(?:[a-z]?\d{{1,5}}[a-zа-я]?|[b-d])(?![\w/])"
        self._street_word = re.compile(f"{cues.build_pattern('streets')}|{cues.build_pattern('street_suffixes')}")
        # A name's prefix depends on letter case. The other patterns match folded text.
        self._prefixes: dict[str, re.Pattern[str]] = {
            IdentifierLabel.NAME: re.compile(f"(?:{_INITIALS})$"),
            # A weekday would reveal the date shift, modulo 7.
            IdentifierLabel.DATE: re.compile(rf"(?:{weekday}\.?,? |{cues.build_pattern('month_parts')}[ -])$"),
        }
        self._suffixes: dict[str, re.Pattern[str]] = {
            IdentifierLabel.DATE: re.compile(
                rf" ?\((?:{weekday}|[월화수목금토일])\)| [월화수목금토일]요일|{_KOREAN_MONTH_PART}"
            ),
            IdentifierLabel.LOCATION: re.compile(
                rf"(?:\.?{dwelling_number}|{_FLOOR_AND_DOOR}|{_KOREAN_ADDRESS_PART}|(?<=cedex) \d\d?\b"
                rf"|,? {cues.build_pattern('place_suffixes')})+"
            ),
            IdentifierLabel.ORGANIZATION: re.compile(
                rf"-[a-z]{{2}}\b| (?:no\.|n[º°]|№) ?\d{{1,3}}\b|,? {cues.build_pattern('company_suffixes')}"
                r"| [가-힣]{0,6}(?:센터|클리닉)"
            ),
        }

    def extend_spans(self, spans: Iterable[Span], text: str) -> Iterator[Span]:
        """Yield each of `spans` with its new boundaries, and an age over 89 that follows a name."""
        for start, end, label in spans:
            yield Span(self._find_start(text, Span(start, end, label)), self._find_end(text, end, label), label)
            if label == IdentifierLabel.NAME and (match := _AGE_AFTER_NAME.match(text, end)):
                yield Span(*match.span(match.lastindex or 0), IdentifierLabel.AGE)

    def _find_start(self, text: str, span: Span) -> int:
        start, end, label = span
        pattern = self._prefixes.get(label)
        if label == IdentifierLabel.LOCATION and not text[start].isdigit():
            pattern = _HOUSE_NUMBER if self._street_word.search(fold_text(text[start:end])) else _POSTCODE
        context = text[max(0, start - _MAX_PREFIX_LENGTH) : start]
        match = pattern and pattern.search(context if label == IdentifierLabel.NAME else fold_text(context))
        return start - len(match[0]) if match else start

    def _find_surname_end(self, text: str, end: int) -> int:
        """The dot of an initial may end a sentence, and the model then reads the surname without its context."""
        match = _WORD_AFTER_INITIAL.match(text, end)
        if (
            not match
            or self._cues.is_kept_word(fold_text(match[1]))
            or self._common_words.is_common_text(match[1].lower())
        ):
            return end
        return match.end()

    def _find_end(self, text: str, end: int, label: str) -> int:
        if label == IdentifierLabel.NAME:
            return self._find_surname_end(text, end)
        if not (pattern := self._suffixes.get(label)):
            return end
        context_start = max(0, end - _MAX_PREFIX_LENGTH)
        context = fold_text(text[context_start : end + _MAX_SUFFIX_LENGTH])
        # The span may already include the first word of its suffix, as in "9 Elm St, Apt".
        offsets = end - context_start, max(0, context.rfind(" ", 0, end - context_start))
        matches = (pattern.match(context, offset) for offset in offsets)
        return max(end, *(context_start + match.end() if match else end for match in matches))
