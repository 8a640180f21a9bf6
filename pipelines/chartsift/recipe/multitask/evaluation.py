"""Score a model's raw predictions, with no rules, and fit the temperatures of its pooled groups."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chartsift.models.crf import build_transition_mask, softmax, tags_to_spans, viterbi_decode
from chartsift.models.labels import EXPERIENCER, IDENTIFIER, IDENTIFIERS, KIND, OUTSIDE, LabelGroup, split_tag
from chartsift.recipe.multitask.batches import EncodedExample
from chartsift.recipe.multitask.dataset import CONCEPT, ModelExample
from chartsift.text.spans import Span
from chartsift.training.examples import find_token_indexes

Logits = NDArray[np.float32]
Predictions = Sequence[tuple[EncodedExample, Logits]]
Metrics = dict[str, float]

_CALIBRATION_BIN_COUNT = 10


class MentionPrediction(NamedTuple):
    example: ModelExample
    span: Span
    concept: str
    expected_class: int
    logits: Logits


def pool_mentions(predictions: Predictions, group: LabelGroup) -> Iterator[MentionPrediction]:
    for row, logits in predictions:
        spans = row.example.sentence.spans
        concepts = {span.start: span.label for span in spans.get(CONCEPT, ())}
        for span in spans.get(group.name, ()):
            if span.start in concepts and (indexes := find_token_indexes(span, row.offsets)):
                pooled = logits[indexes][:, group.columns].mean(axis=0)
                yield MentionPrediction(row.example, span, concepts[span.start], group.tags.index(span.label), pooled)


def fit_temperature(mentions: Sequence[MentionPrediction]) -> float:
    """Return the temperature that minimises the negative log-likelihood of the expected classes."""
    logits = np.array([mention.logits for mention in mentions], np.float64)
    expected = np.arange(len(mentions)), [mention.expected_class for mention in mentions]
    candidates = np.geomspace(0.25, 8, 200)
    return float(max(candidates, key=lambda temperature: np.log(softmax(logits / temperature)[expected]).sum()))


def score_mentions(
    mentions: Sequence[MentionPrediction], group: LabelGroup, temperature: float, held_out_concepts: Collection[str]
) -> dict[str, Metrics]:
    """Return metrics for all mentions, and by split, source, language and whether the concept was held out."""
    subsets: dict[str, list[MentionPrediction]] = defaultdict(list)
    for mention in mentions:
        example = mention.example
        concept_subset = "held_out_concepts" if mention.concept in held_out_concepts else "trained_concepts"
        for name in ("all", example.split, example.source, example.language, concept_subset):
            subsets[name].append(mention)
    return {name: _compute_class_metrics(subset, group, temperature) for name, subset in sorted(subsets.items())}


def _compute_class_metrics(mentions: Sequence[MentionPrediction], group: LabelGroup, temperature: float) -> Metrics:
    probabilities = softmax(np.array([mention.logits for mention in mentions]) / temperature)
    expected = np.array([mention.expected_class for mention in mentions])
    predicted, confidence = probabilities.argmax(axis=1), probabilities.max(axis=1)
    is_correct = predicted == expected
    bins = (confidence * _CALIBRATION_BIN_COUNT).astype(int).clip(max=_CALIBRATION_BIN_COUNT - 1)
    metrics = {
        "count": len(mentions),
        "accuracy": is_correct.mean(),
        "log_loss": -np.log(probabilities[np.arange(len(expected)), expected]).mean(),
        "calibration_error": np.abs(np.bincount(bins, is_correct - confidence)).sum() / len(mentions),
    }
    for index in np.unique(expected):
        total = (expected == index).sum() + (predicted == index).sum()
        metrics[f"f1_{group.tags[index]}"] = 2 * (is_correct & (expected == index)).sum() / total
    return {name: round(float(value), 4) for name, value in metrics.items()}


def score_occupations(predictions: Predictions, groups: Mapping[str, LabelGroup]) -> Metrics:
    """Return the F1 of exact token spans, labelled by kind and by experiencer."""
    tags = [split_tag(tag) for tag in groups[KIND].tags]
    transitions, outside_index = build_transition_mask(tags), groups[KIND].tags.index(OUTSIDE)
    counts: Counter[tuple[str, str]] = Counter()
    for row, logits in predictions:
        scores = logits[:, groups[KIND].columns]
        kinds = []
        if (scores.argmax(axis=1) != outside_index).any():
            scores[0] += transitions[outside_index]
            scores[-1] += transitions[:, outside_index]
            kinds = list(tags_to_spans([tags[index] for index in viterbi_decode(scores, transitions)]))
        experiencer_logits = logits[:, groups[EXPERIENCER].columns]
        experiencers = [
            (first, last, groups[EXPERIENCER].tags[experiencer_logits[first : last + 1].sum(axis=0).argmax()])
            for first, last, _ in kinds
        ]
        for name, predicted in ((KIND, kinds), (EXPERIENCER, experiencers)):
            expected = set(_to_token_spans(row.example.sentence.spans[name], row))
            counts[name, "matched"] += len(expected.intersection(predicted))
            counts[name, "total"] += len(expected) + len(predicted)
    return {
        f"f1_{name}": round(2 * counts[name, "matched"] / max(1, counts[name, "total"]), 4)
        for name in (KIND, EXPERIENCER)
    }


def score_identifiers(predictions: Predictions, groups: Mapping[str, LabelGroup], threshold: float) -> Metrics:
    """Mask each token whose probability of being in an identifier exceeds `threshold`.

    Recall counts the identifiers with a masked token, and precision the masked runs that overlap a labelled span.
    """
    group = groups[IDENTIFIER]
    counts: Counter[str] = Counter()
    for row, logits in predictions:
        is_masked = 1 - softmax(logits[:, group.columns])[:, group.tags.index(OUTSIDE)] > threshold
        is_labelled = np.zeros_like(is_masked)
        for first, last, label in _to_token_spans(row.example.sentence.spans[IDENTIFIER], row):
            is_labelled[first : last + 1] = True
            if label in IDENTIFIERS:
                counts.update(expected=1, recalled=int(is_masked[first : last + 1].any()))
        for is_run_masked, indexes in groupby(range(len(is_masked)), is_masked.__getitem__):
            if is_run_masked:
                counts.update(predicted=1, correct=int(is_labelled[list(indexes)].any()))
    return {
        "recall": round(counts["recalled"] / max(1, counts["expected"]), 4),
        "precision": round(counts["correct"] / max(1, counts["predicted"]), 4),
    }


def _to_token_spans(spans: Iterable[Span], row: EncodedExample) -> Iterator[tuple[int, int, str]]:
    for span in spans:
        if indexes := find_token_indexes(span, row.offsets):
            yield indexes[0], indexes[-1], span.label
