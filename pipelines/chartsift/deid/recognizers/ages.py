"""Ages over 89, and the birth years that imply one. `NumeralRecognizer` finds the ages that are written in words."""

import re
from collections.abc import Iterator

from chartsift.deid.cues import IdentifierCues
from chartsift.deid.recognizers.numbers import has_unit
from chartsift.schema.enums import IdentifierLabel
from chartsift.schema.tables import MAX_REPORTED_AGE
from chartsift.text.spans import Span, SpanSet
from chartsift.text.tokenizer import fold_text

MAX_PLAUSIBLE_AGE = 124
# Each lookbehind follows the first digit, so that the search can skip to digits.
_AGE = re.compile(r"(?:9(?<![\d.,]9)\d|1(?<![\d.,]1)[01]\d)(?:[.,]\d)?(?![\d%]|[.,/]\d)")
# A number of grams is a birth weight.
_YEAR = re.compile(
    r"(?:1(?<![\d.,/]1)9\d\d|[1-4](?<![\d.,/].)\d(?=년생))(?!\d|[.,/]\d| ?g(?:r|rams?|ramos|ramas|rammes)?\b)"
)
_SEX_BEFORE_AGE, _SEX_AFTER_AGE = re.compile(r"(?<![\w/])[mf남여]/$"), re.compile(r"/[mf남여](?![\w/])")
_CUE_DISTANCE = 40


class AgeRecognizer:
    def __init__(self, cues: IdentifierCues) -> None:
        self._label = re.compile(rf"{cues.build_pattern('age_labels')}[ :]{{0,3}}$")
        self._unit = re.compile(rf"[ -]?{cues.build_pattern('years_old')}")

    def recognize(self, text: str, folded_text: str, start: int, end: int) -> Iterator[Span]:
        for match in _AGE.finditer(folded_text, start, end):
            context = folded_text, max(0, match.start() - _CUE_DISTANCE), match.start()
            is_denominator = folded_text[max(0, match.start() - 2) : match.start()].rstrip("/").isdecimal()
            if (
                (self._unit.match(folded_text, match.end()) and not is_denominator)
                or (self._label.search(*context) and not has_unit(match))
                or _SEX_BEFORE_AGE.search(*context)
                or _SEX_AFTER_AGE.match(folded_text, match.end())
            ):
                yield Span(*match.span(), IdentifierLabel.AGE)


class BirthYearFinder:
    """Not a `Recognizer`, because it needs the note's date and the model's predictions."""

    def __init__(self, cues: IdentifierCues) -> None:
        self._label = re.compile(rf"{cues.build_pattern('birth_labels')}(?:[^\d.;\n]{{0,25}}|[.:\s]{{1,3}})(?<! at )$")
        self._suffix = re.compile(rf" ?{cues.build_pattern('birth_suffixes')}")

    def find_years(self, text: str, note_year: int, predicted_ages: SpanSet) -> Iterator[Span]:
        """Yield each year 90 or more before `note_year` that has a birth cue or is inside `predicted_ages`."""
        for match in _YEAR.finditer(text):
            start, end = match.span()
            year = int(match[0]) if len(match[0]) == 4 else note_year - (note_year - int(match[0])) % 100
            if MAX_REPORTED_AGE <= note_year - year <= MAX_PLAUSIBLE_AGE and (
                predicted_ages.covers(start, end)
                or self._suffix.match(fold_text(text[end : end + _CUE_DISTANCE]))
                or self._label.search(fold_text(text[max(0, start - _CUE_DISTANCE) : start]))
            ):
                yield Span(start, end, IdentifierLabel.AGE)
