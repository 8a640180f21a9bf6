"""Compare predictions with a corpus's gold labels."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from operator import itemgetter
from typing import NamedTuple

from chartsift.models.labels import OUTSIDE
from chartsift.models.site.features import find_word_offsets
from chartsift.text.spans import Span
from chartsift.training.corpora.document import LabeledDocument, remove_overlaps
from chartsift.training.evaluation.metrics import MatchCounts, Scores

_MAX_EXCERPT_LENGTH = 200


class Criterion(StrEnum):
    """What counts as a match. The values are keys of `evaluate --json`."""

    EXACT = auto()
    PARTIAL = auto()
    IOB = auto()
    CLASSES = auto()
    # The baseline that always predicts the majority class.
    MAJORITY = auto()


class ErrorKind(StrEnum):
    BOUNDARY = auto()
    LABEL = auto()
    MISSED = auto()
    SPURIOUS = auto()
    CLASS = auto()


class PredictionError(NamedTuple):
    document: LabeledDocument
    kind: ErrorKind
    start: int
    end: int
    expected: str
    predicted: str

    @property
    def excerpt(self) -> str:
        """Note text, which must not be printed."""
        text = self.document.text[self.start : self.end]
        return text[:_MAX_EXCERPT_LENGTH] if self.kind == ErrorKind.CLASS else text


@dataclass(frozen=True, slots=True)
class Evaluation:
    document_count: int
    scores: dict[Criterion, Scores]
    errors: list[PredictionError]

    @property
    def primary_scores(self) -> Scores:
        return self.scores.get(Criterion.CLASSES) or self.scores[Criterion.EXACT]


def score_spans(documents: Sequence[LabeledDocument], predictions: Sequence[Iterable[Span]]) -> Evaluation:
    exact, partial, iob = MatchCounts(), MatchCounts(), MatchCounts()
    errors = []
    for document, spans in zip(documents, predictions, strict=True):
        predicted_spans, word_offsets = sorted(set(spans)), find_word_offsets(document.text)
        iob.add_aligned(_to_iob_tags(word_offsets, document.spans), _to_iob_tags(word_offsets, predicted_spans))
        for span, overlaps in _find_overlaps(document.spans, predicted_spans):
            has_same_label = any(overlap.label == span.label for overlap in overlaps)
            exact.add_expected(span.label, span in overlaps)
            partial.add_expected(span.label, has_same_label)
            if span not in overlaps:
                kind = ErrorKind.BOUNDARY if has_same_label else ErrorKind.LABEL if overlaps else ErrorKind.MISSED
                predicted = ", ".join(f"{label} {start}-{end}" for start, end, label in overlaps)
                errors.append(PredictionError(document, kind, span.start, span.end, span.label, predicted))
        for span, overlaps in _find_overlaps(predicted_spans, document.spans):
            exact.add_predicted(span.label, span in overlaps)
            partial.add_predicted(span.label, any(overlap.label == span.label for overlap in overlaps))
            if not overlaps:
                errors.append(PredictionError(document, ErrorKind.SPURIOUS, span.start, span.end, "", span.label))
    counts = {Criterion.EXACT: exact, Criterion.PARTIAL: partial, Criterion.IOB: iob}
    return Evaluation(len(documents), {criterion: counts[criterion].compute_scores() for criterion in counts}, errors)


def score_classes(
    documents: Sequence[LabeledDocument],
    expected_classes: Sequence[str],
    predicted_classes: Sequence[str],
    majority_class: str,
) -> Evaluation:
    classes, majority = MatchCounts(), MatchCounts()
    classes.add_aligned(expected_classes, predicted_classes)
    majority.add_aligned(expected_classes, [majority_class] * len(documents))
    errors = [
        PredictionError(document, ErrorKind.CLASS, 0, len(document.text), expected, predicted)
        for document, expected, predicted in zip(documents, expected_classes, predicted_classes, strict=True)
        if expected != predicted
    ]
    scores = {Criterion.CLASSES: classes.compute_scores(), Criterion.MAJORITY: majority.compute_scores()}
    return Evaluation(len(documents), scores, errors)


def _find_overlaps(spans: Iterable[Span], sorted_candidates: Sequence[Span]) -> Iterator[tuple[Span, list[Span]]]:
    max_length = max((candidate.end - candidate.start for candidate in sorted_candidates), default=0)
    for span in spans:
        first, last = (bisect_left(sorted_candidates, (offset,)) for offset in (span.start - max_length, span.end))
        yield (
            span,
            [candidate for candidate in sorted_candidates[first:last] if candidate.overlaps(span.start, span.end)],
        )


def _to_iob_tags(word_offsets: Sequence[tuple[int, int]], spans: Iterable[Span]) -> list[str]:
    tags = [OUTSIDE] * len(word_offsets)
    for start, end, label in remove_overlaps(spans):
        first_index = bisect_right(word_offsets, start, key=itemgetter(1))
        for index in range(first_index, bisect_left(word_offsets, end, key=itemgetter(0))):
            tags[index] = f"{'B' if index == first_index else 'I'}-{label}"
    return tags
