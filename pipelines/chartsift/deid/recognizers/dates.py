"""Dates that are more precise than a year."""

import re
from collections.abc import Iterator

from chartsift.deid.cues import IdentifierCues
from chartsift.deid.recognizers.numbers import has_unit
from chartsift.schema.enums import IdentifierLabel
from chartsift.text.patterns import build_alternation
from chartsift.text.spans import Span

_DAY, _MONTH, _YEAR = r"(?:3[01]|[12]\d|0?[1-9])", r"(?:1[0-2]|0?[1-9])", r"(?:19|20)\d\d"
_DIGIT = re.compile(r"\d")
_NUMERIC_DATE = re.compile(
    # The lookahead rejects most offsets at once.
    r"(?=\d)(?:"
    # Complete dates, in any order.
    rf"(?<![\d/])(?<!\d[.,])(?:{_YEAR} ?(?P<a>[-/.]) ?{_MONTH} ?(?P=a) ?{_DAY}"
    rf"|{_DAY} ?(?P<b>[-/.]) ?{_DAY} ?(?P=b) ?{_YEAR}|{_DAY}(?P<c>[-/.]){_DAY}(?P=c)\d\d(?![-/.]\d)"
    rf"|\d\d(?P<d>[-/.])(?:0[1-9]|1[0-2])(?P=d)[0-3]\d|[0-3]\d [01]\d {_YEAR})(?![\d%]|[/,]\d\b)"
    # A month and a year.
    rf"|(?<![\d/])(?<!\d[.,-])(?:{_MONTH}/{_YEAR}|(?:0[1-9]|1[0-2])[.-]{_YEAR}|{_YEAR}[-/.](?:0[1-9]|1[0-2]))"
    r"(?![\d%]|[/.,]\d)"
    # Korean dates.
    rf"|(?<!\d)(?:\d{{2,4}} ?년 ?)?{_MONTH} ?월(?: ?{_DAY} ?일)?)"
)
# Not a fraction, a score out of 10, or a duration such as "3/12".
_DAY_AND_MONTH = re.compile(
    rf"(?=\d)(?<= )(?:(?:0[1-9]|1[3-9]|2\d|3[01])(?:/{_MONTH}|\.(?:0[1-9]|1[0-2]))"
    rf"|(?P<month_first>{_MONTH}/(?:1[3-9]|2[1-9]|3[01])))"
    r"(?![\w/]|[.,]\d| ?(?:h|hs|horas)\b)"
)
_MAX_PREPOSITION_LENGTH = 16
# Month names that are also ordinary words. They need a capital, adjacent punctuation or a longer match.
_AMBIGUOUS_MONTH_NAMES = frozenset({"may", "mar", "set", "out", "ago", "dec", "dez", "sept", "sep"})
_MIN_UNAMBIGUOUS_LENGTH = 8


class DateRecognizer:
    def __init__(self, cues: IdentifierCues) -> None:
        month = build_alternation(cues.month_numbers)
        separator = rf"(?:[ ,.\n/-]{{0,3}}(?:{cues.build_pattern('date_links')} )?)"
        day, year = rf"{_DAY}(?:st|nd|rd|th|er|º|°|-?го|-?е)?(?!\w)", rf"(?:{_YEAR}|'\d\d)(?!\d)"
        self._written_date = re.compile(
            # The first lookbehind rejects most offsets at once.
            rf"(?<![a-zа-я])(?:(?<![\w.,]){day}{separator}{month}(?:{separator}{year}|[-/]\d\d(?!\d))?"
            rf"|(?<!\w){_DAY}{month}(?:{_YEAR}|\d\d)|(?<!\w)[0-3]\d{month}"
            rf"|{month}(?:{separator}{day}(?![.,:/]\d\b|\ ?(?:mg|ml|%))(?:{separator}{year})?|{separator}{year}))"
        )
        self._is_day_first = cues.pack.profile.day_first
        self._preposition = re.compile(rf"{cues.build_pattern('date_prepositions')} $")

    def recognize(self, text: str, folded_text: str, start: int, end: int) -> Iterator[Span]:
        if not _DIGIT.search(folded_text, start, end):
            return
        for match in _NUMERIC_DATE.finditer(folded_text, start, end):
            yield Span(*match.span(), IdentifierLabel.DATE)
        for match in _DAY_AND_MONTH.finditer(folded_text, start, end):
            context = folded_text, max(0, match.start() - _MAX_PREPOSITION_LENGTH), match.start()
            is_valid_order = not (match["month_first"] and self._is_day_first)
            if is_valid_order and self._preposition.search(*context) and not has_unit(match):
                yield Span(*match.span(), IdentifierLabel.DATE)
        for match in self._written_date.finditer(folded_text, start, end):
            words = text[match.start() : match.end()].split()
            if len(match[0]) >= _MIN_UNAMBIGUOUS_LENGTH or _AMBIGUOUS_MONTH_NAMES.isdisjoint(words):
                yield Span(*match.span(), IdentifierLabel.DATE)
