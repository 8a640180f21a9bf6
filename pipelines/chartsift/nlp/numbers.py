"""Merge the tokens of fractions, compound numbers and ranges."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from chartsift.languages.meanings import Conjunction, Link
from chartsift.languages.tokens import AnnotatedToken

CALENDAR_YEARS = range(1920, 2100)
DATE_TEXT = "0000-00-00"
_DATE = re.compile(r"\d\d?[-/.]\d\d?[-/.](\d{4})|(\d{4})[-/.]\d\d?[-/.]\d\d?|\d\d?/\d\d?/(\d\d)|'(\d\d)")
_MAX_DATE_TOKENS = 5
_MIN_AGE_SPAN = 5
_CENTURY_PIVOT = 45  # a smaller two-digit year is in this century

# Takes two number tokens and the token between them, if any. Returns their combined value, or None.
type _Combiner = Callable[[AnnotatedToken, AnnotatedToken | None, AnnotatedToken], float | None]


def merge_numbers(tokens: Sequence[AnnotatedToken]) -> Sequence[AnnotatedToken]:
    """Make one token of "1/2", "1 1/2", "twenty five", "one and a half" or "2 to 4". A range gives its midpoint."""
    tokens = _merge_dates(tokens)
    for combine in (_combine_fraction, _combine_sum, _combine_range):
        tokens = _merge_pairs(tokens, combine)
    return tokens


def _merge_dates(tokens: Sequence[AnnotatedToken]) -> list[AnnotatedToken]:
    """Replace "3/1/2004", "2004-03-01", "3/1/04" and "'04" with the year. A whole date has the text `DATE_TEXT`."""
    merged: list[AnnotatedToken] = []
    index = 0
    while index < len(tokens):
        token, length = tokens[index], 1
        if token.number is not None or token.text == "'":
            candidates = tokens[index : index + _MAX_DATE_TOKENS]
            for count in range(len(candidates), 1, -1):
                is_contiguous = all(left.end == right.start for left, right in pairwise(candidates[:count]))
                if is_contiguous and (date := _DATE.fullmatch("".join(part.text for part in candidates[:count]))):
                    year = int(date[date.lastindex or 0])
                    year += 0 if year > 99 else 2000 if year < _CENTURY_PIVOT else 1900
                    text = str(year) if token.text == "'" else DATE_TEXT
                    token, length = AnnotatedToken(token.start, candidates[count - 1].end, text, number=year), count
                    break
        merged.append(token)
        index += length
    return merged


def _merge_pairs(tokens: Sequence[AnnotatedToken], combine: _Combiner) -> list[AnnotatedToken]:
    merged: list[AnnotatedToken] = []
    for token in tokens:
        if token.number is not None and merged:
            separator = merged[-1] if merged[-1].number is None else None
            left = merged[-2] if separator and len(merged) > 1 else merged[-1]
            value = combine(left, separator, token) if left.number is not None and not left.meaning.unit else None
            if value is not None and not _is_age_span(merged[-3:], token):
                del merged[-2 if separator else -1 :]
                token = replace(token, start=left.start, number=value, text=left.text)
        merged.append(token)
    return merged


def _is_age_span(preceding: Sequence[AnnotatedToken], right: AnnotatedToken) -> bool:
    """Return whether "age 20 to" and "45" are the ends of a period, and not one approximate age."""
    left = preceding[1].number if len(preceding) == 3 and preceding[0].meaning.link is Link.AGE else None
    return left is not None and (right.number or 0) - left >= _MIN_AGE_SPAN


def _combine_fraction(left: AnnotatedToken, separator: AnnotatedToken | None, right: AnnotatedToken) -> float | None:
    numerator, denominator = left.number or 0, right.number or 0
    return numerator / denominator if separator and separator.text == "/" and 0 < numerator < denominator <= 4 else None


def _combine_sum(left: AnnotatedToken, separator: AnnotatedToken | None, right: AnnotatedToken) -> float | None:
    first, second = left.number or 0, right.number or 0
    if separator is None and left.meaning.number is not None and first == 1 and second < 1 and left.text != "1":
        return second  # "a half"
    are_words = left.meaning.number is not None and right.meaning.number is not None
    is_joined = (
        separator is None or separator.meaning.conjunction is Conjunction.AND or (separator.text == "-" and second < 1)
    )
    is_compound = are_words and first % 10 == 0 and second < min(first, 10 if first < 100 else 100)
    if is_joined and (second < 1 <= first or is_compound):
        return first + second
    return (first + second) / 2 if separator is None and are_words and second == first + 1 else None


def _combine_range(left: AnnotatedToken, separator: AnnotatedToken | None, right: AnnotatedToken) -> float | None:
    if separator is None:
        return None
    first, second, meaning = left.number or 0, right.number or 0, separator.meaning
    if separator.text in {"-", "~", "→"} or meaning.link is Link.RANGE or meaning.conjunction is Conjunction.OR:
        if int(first) in CALENDAR_YEARS:
            return None
        # A decreasing pair is a change, as in "from 20 to 10", so the second number applies.
        return (first + second) / 2 if first < second else second
    return (first + second) / 2 if separator.text == "/" and 4 < first < second <= 2 * first else None
