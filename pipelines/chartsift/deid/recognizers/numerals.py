"""Phone numbers, record numbers and ages over 89 that are written in words."""

import re
from collections.abc import Iterator

from chartsift.deid.cues import IdentifierCues
from chartsift.deid.recognizers.ages import MAX_PLAUSIBLE_AGE
from chartsift.schema.enums import IdentifierLabel
from chartsift.schema.tables import MAX_REPORTED_AGE
from chartsift.text.spans import Span

# A quantity or a dose schedule has fewer numerals. A label before the run lowers the minimum.
_MIN_NUMERAL_COUNT, _MIN_LABELLED_NUMERAL_COUNT = 6, 4
_CUE_DISTANCE = 40


class NumeralRecognizer:
    def __init__(self, cues: IdentifierCues) -> None:
        self._numerals = cues.numerals
        self._age_label = re.compile(rf"{cues.build_pattern('age_labels')}[ :]{{0,3}}$")
        self._age_unit = re.compile(rf"[ -]?{cues.build_pattern('years_old')}")
        self._contact_label = re.compile(rf"{cues.build_pattern('contact_labels')}[^.\n]{{0,15}}$")
        self._id_label = re.compile(rf"{cues.build_pattern('id_labels')}[^.\n]{{0,15}}$")

    def recognize(self, text: str, folded_text: str, start: int, end: int) -> Iterator[Span]:
        for run_start, run_end, values in self._numerals.find_runs(folded_text, start, end):
            context = folded_text, max(0, run_start - _CUE_DISTANCE), run_start
            if len(values) < _MIN_LABELLED_NUMERAL_COUNT:
                if MAX_REPORTED_AGE <= sum(values) <= MAX_PLAUSIBLE_AGE and (
                    self._age_unit.match(folded_text, run_end) or self._age_label.search(*context)
                ):
                    yield Span(run_start, run_end, IdentifierLabel.AGE)
            elif self._contact_label.search(*context):
                yield Span(run_start, run_end, IdentifierLabel.CONTACT)
            elif len(values) >= _MIN_NUMERAL_COUNT or self._id_label.search(*context):
                yield Span(run_start, run_end, IdentifierLabel.ID)
