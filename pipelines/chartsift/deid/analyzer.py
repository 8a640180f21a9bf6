"""Decide which spans of a note are identifiers, from the recognizers and the model's predictions."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import partial

from chartsift.deid.boundaries import SpanExtender
from chartsift.deid.calibrator import Calibrator
from chartsift.deid.cues import get_identifier_cues
from chartsift.deid.employers import EmployerFinder
from chartsift.deid.note_types import NoteTypeFilter
from chartsift.deid.predictions import filter_predictions, join_words
from chartsift.deid.recognizers.ages import AgeRecognizer, BirthYearFinder
from chartsift.deid.recognizers.base import Recognizer
from chartsift.deid.recognizers.dates import DateRecognizer
from chartsift.deid.recognizers.formats import FormatRecognizer
from chartsift.deid.recognizers.known_identifiers import KnownIdentifierRecognizer, RepeatedNameRecognizer
from chartsift.deid.recognizers.korean import KoreanRecognizer
from chartsift.deid.recognizers.names import IntroducedNameRecognizer, RussianNameRecognizer, SurnameFirstRecognizer
from chartsift.deid.recognizers.numbers import NumberRecognizer
from chartsift.deid.recognizers.numerals import NumeralRecognizer
from chartsift.deid.recognizers.places import PlaceRecognizer
from chartsift.deid.word_features import WordFeaturizer
from chartsift.languages.pack import LanguagePack
from chartsift.models.common_words import CommonWords
from chartsift.models.labels import KIND
from chartsift.schema.enums import IdentifierLabel
from chartsift.schema.mentions import Mention
from chartsift.text.spans import Span, SpanSet
from chartsift.text.tokenizer import fold_text

# Characters searched on either side of a passage, because an identifier's cue word may be in the adjacent sentence.
_CUE_MARGIN = 40
_MAX_MERGE_GAP = 8
# Overlapping spans merge under the label that comes first here.
_LABEL_RANKS = {
    label: rank for rank, label in enumerate(("contact", "date", "id", "organization", "location", "name", "age"))
}
_PLACE_LABELS = frozenset({IdentifierLabel.ORGANIZATION, IdentifierLabel.LOCATION})


class Analyzer:
    """The detection policy for one language. `find_identifiers` runs before the model, `resolve_identifiers` after.

    In both, `text` is the note's body up to `body_end`, followed by its note type.
    """

    def __init__(
        self, pack: LanguagePack, common_words: CommonWords, note_type_filter: NoteTypeFilter, calibrator: Calibrator
    ) -> None:
        cues = get_identifier_cues(pack)
        self.pack, self.cues, self._common_words = pack, cues, common_words
        self._note_type_filter, self._calibrator = note_type_filter, calibrator
        # These search the whole note, since a name may recur in a passage without its cue.
        self._note_recognizers: list[Recognizer] = [IntroducedNameRecognizer(cues), RussianNameRecognizer()]
        self._passage_recognizers: list[Recognizer] = [
            SurnameFirstRecognizer(cues, common_words),
            DateRecognizer(cues),
            FormatRecognizer(),
            PlaceRecognizer(cues),
            NumberRecognizer(cues),
            NumeralRecognizer(cues),
            AgeRecognizer(cues),
            KoreanRecognizer(),
        ]
        self._birth_year_finder, self._span_extender = BirthYearFinder(cues), SpanExtender(cues, common_words)
        self._employer_finder = EmployerFinder(cues, common_words)
        self.word_featurizer = WordFeaturizer(cues, common_words)

    def find_identifiers(
        self, text: str, folded_text: str, body_end: int, passages: Sequence[Span], known_identifiers: Iterable[str]
    ) -> list[Span]:
        """Apply the recognizers. The result is complete only within `passages`, which must be sorted."""
        if not passages:
            return []
        passage_spans = (
            span
            for start, end in _build_search_windows(passages, len(text))
            for recognizer in self._passage_recognizers
            for span in recognizer.recognize(text, folded_text, start, end)
        )
        spans = list(self._note_type_filter.trim_spans(passage_spans, text, body_end, self.cues))
        for recognizer in self._note_recognizers:
            spans += recognizer.recognize(text, folded_text, 0, len(text))
        known_spans = KnownIdentifierRecognizer(known_identifiers, self.cues).recognize(text, folded_text, 0, len(text))
        return [*spans, *self._propagate_names(spans, text, folded_text), *known_spans]

    def resolve_identifiers(
        self,
        text: str,
        body_end: int,
        rule_spans: Sequence[Span],
        mentions: Sequence[Mention],
        findings: SpanSet,
        note_date: date | None = None,
    ) -> list[Span]:
        """Return the sorted, disjoint spans to redact.

        `rule_spans` come from `find_identifiers`. A predicted identifier inside one of the `findings` is ignored.
        Without a `note_date`, a birth year is compared with today's date.
        """
        job_titles = [
            Span(mention.start, mention.end)
            for mention in mentions
            if mention.group == KIND and mention.start < body_end
        ]
        occupations = SpanSet(job_titles)
        words = self.word_featurizer.build_words(text, body_end, rule_spans, mentions)
        model_spans = join_words((word.span for word in words if self._calibrator.is_identifier(word.features)), text)
        trim_spans = partial(self._note_type_filter.trim_spans, text=text, body_end=body_end, cues=self.cues)
        filtered_spans = trim_spans(filter_predictions(model_spans, text, self.cues))
        predicted_spans = [span for span in filtered_spans if not findings.covers(span.start, span.end)]
        repeated_names = trim_spans(self._propagate_names(predicted_spans, text, fold_text(text)))
        predicted_ranges = SpanSet(predicted_spans)

        def is_job_title(span: Span) -> bool:
            """In "Mr Baker is a baker", the name does not propagate to the occupation."""
            return (
                span.label == IdentifierLabel.NAME
                and text[span.start : span.end].islower()
                and occupations.covers(span.start, span.end)
                and not predicted_ranges.covers(span.start, span.end)
            )

        spans = [
            self._employer_finder.trim_job_title(text, span, occupations)
            for span in (*rule_spans, *predicted_spans, *repeated_names)
            if not is_job_title(span)
        ]
        predicted_ages = SpanSet(span for span in model_spans if span.label == IdentifierLabel.AGE)
        spans += self._birth_year_finder.find_years(text, (note_date or date.today()).year, predicted_ages)
        spans += self._employer_finder.find_employers(text, job_titles)
        spans += self._note_type_filter.find_names(text, body_end, self.cues)
        return self._merge_spans(self._span_extender.extend_spans(spans, text), text)

    def _propagate_names(self, spans: Iterable[Span], text: str, folded_text: str) -> Iterator[Span]:
        """Yield each occurrence of the words of a name, and of a place or an organisation that is one rare word."""
        names_by_label: dict[str, list[str]] = defaultdict(list)
        for start, end, label in spans:
            name = text[start:end]
            if label == IdentifierLabel.NAME or (
                label in _PLACE_LABELS and name.isalpha() and not self._common_words.is_common_in_any_case(name)
            ):
                names_by_label[label].append(name)
        for label, names in names_by_label.items():
            recognizer = RepeatedNameRecognizer(names, self.cues, self._common_words)
            yield from (span._replace(label=label) for span in recognizer.recognize(text, folded_text, 0, len(text)))

    def _merge_spans(self, spans: Iterable[Span], text: str) -> list[Span]:
        merged: list[Span] = []
        for span in sorted(spans):
            if merged and self._is_continuation(merged[-1], span, text):
                start, end, label = merged[-1]
                merged[-1] = Span(start, max(end, span.end), min(label, span.label, key=_get_label_rank))
            else:
                merged.append(span)
        return merged

    def _is_continuation(self, previous: Span, span: Span, text: str) -> bool:
        """Return whether the spans overlap, or have one label and only spaces and particles ("de") between them."""
        if span.start < previous.end:
            return True
        return (
            previous.label == span.label != IdentifierLabel.DATE
            and span.start - previous.end <= _MAX_MERGE_GAP
            and self.cues.name_particles.issuperset(filter(None, re.split("[ -]", text[previous.end : span.start])))
        )


def _get_label_rank(label: str) -> int:
    return _LABEL_RANKS.get(label, len(_LABEL_RANKS))


def _build_search_windows(passages: Sequence[Span], text_length: int) -> list[tuple[int, int]]:
    windows: list[tuple[int, int]] = []
    for start, end, _ in passages:
        overlaps_previous = windows and start - _CUE_MARGIN <= windows[-1][1]
        window_start = windows.pop()[0] if overlaps_previous else max(0, start - _CUE_MARGIN)
        windows.append((window_start, min(text_length, end + _CUE_MARGIN)))
    return windows
