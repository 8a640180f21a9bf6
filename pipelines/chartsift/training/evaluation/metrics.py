"""Precision, recall and F1. The field names are keys of `evaluate --json`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean, harmonic_mean

_DECIMALS = 4


@dataclass(frozen=True, slots=True)
class LabelScores:
    precision: float
    recall: float
    f1: float
    support: int


@dataclass(frozen=True, slots=True)
class Scores:
    precision: float
    recall: float
    micro_f1: float
    macro_f1: float
    macro_recall: float
    labels: dict[str, LabelScores]


@dataclass(slots=True)
class MatchCounts:
    """Counts by label. Matching by overlap is not one-to-one, so each side has its own count of matches."""

    expected: Counter[str] = field(default_factory=Counter)
    predicted: Counter[str] = field(default_factory=Counter)
    matched_expected: Counter[str] = field(default_factory=Counter)
    matched_predicted: Counter[str] = field(default_factory=Counter)

    def add_expected(self, label: str, is_matched: bool) -> None:
        self.expected[label] += 1
        self.matched_expected[label] += is_matched

    def add_predicted(self, label: str, is_matched: bool) -> None:
        self.predicted[label] += 1
        self.matched_predicted[label] += is_matched

    def add_aligned(self, expected_labels: Iterable[str], predicted_labels: Iterable[str]) -> None:
        for expected, predicted in zip(expected_labels, predicted_labels, strict=True):
            self.add_expected(expected, expected == predicted)
            self.add_predicted(predicted, expected == predicted)

    def compute_scores(self) -> Scores:
        labels = sorted({*self.expected, *self.predicted})
        micro, by_label = self._score_labels(labels), {label: self._score_labels([label]) for label in labels}
        macro_f1 = _compute_mean([scores.f1 for scores in by_label.values()])
        macro_recall = _compute_mean([scores.recall for scores in by_label.values() if scores.support])
        return Scores(micro.precision, micro.recall, micro.f1, macro_f1, macro_recall, by_label)

    def _score_labels(self, labels: Sequence[str]) -> LabelScores:
        def sum_counts(counts: Counter[str]) -> int:
            return sum(counts[label] for label in labels)

        precision = sum_counts(self.matched_predicted) / (sum_counts(self.predicted) or 1)
        recall = sum_counts(self.matched_expected) / (sum_counts(self.expected) or 1)
        f1 = float(harmonic_mean([precision, recall]))
        return LabelScores(
            round(precision, _DECIMALS), round(recall, _DECIMALS), round(f1, _DECIMALS), sum_counts(self.expected)
        )


def _compute_mean(values: Sequence[float]) -> float:
    return round(fmean(values or [0]), _DECIMALS)
