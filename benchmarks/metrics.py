"""The metrics of docs/accuracy.md and docs/privacy.md.

A `compare_*` function aligns one labelled document with its `chartsift extract --text` result. A `score_*` function
aggregates the comparisons of a dataset. A score is None when the dataset has no labels for it.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from notes import AMOUNT_FIELDS
from sklearn.metrics import f1_score

type Row = dict[str, Any]
type Scores = dict[str, float | None]

AMOUNT_TOLERANCE = 0.1
MIN_CLASS_SUPPORT = 3
NEGATIVE_STATUSES = {"never", "non_smoker", "non_drinker"}
LINKED_FIELDS = ("factor", "stage", "grade", "risk", "type", "stenosis_percent", "vessel", "side")
IDENTIFIER_LABELS = ("name", "date", "location", "organization", "contact", "id", "age")
HONORIFICS = {"dr", "dra", "miss", "mme", "mr", "mrs", "ms", "prof", "sr", "sra"}
MEDDOPROF_LABELS = {
    "PROFESION": "profession",
    "SITUACION_LABORAL": "employment_status",
    "ACTIVIDAD": "activity",
    "PACIENTE": "patient",
    "FAMILIAR": "family",
    "SANITARIO": "clinician",
    "OTROS": "other",
}


class Prediction(NamedTuple):
    document: Row
    result: Row


class Comparison(NamedTuple):
    metric: str
    expected: Any
    actual: Any


type Comparator = Callable[[Row, Row], Iterator[Comparison]]
type Aggregator = Callable[[Sequence[Comparison]], float | None]


def compute_mean(values: Sequence[bool]) -> float | None:
    return fmean(values) if values else None


def compute_accuracy(comparisons: Sequence[Comparison]) -> float | None:
    return compute_mean([expected == actual for _, expected, actual in comparisons])


def compute_micro_f1(comparisons: Sequence[Comparison]) -> float | None:
    """Micro-F1 of comparisons whose values are sets."""
    expected_count = sum(len(comparison.expected) for comparison in comparisons)
    actual_count = sum(len(comparison.actual) for comparison in comparisons)
    match_count = sum(len(expected & actual) for _, expected, actual in comparisons)
    return 2 * match_count / (expected_count + actual_count) if expected_count else None


def compute_macro_f1(comparisons: Sequence[Comparison]) -> float | None:
    """Macro-F1 over the classes with at least MIN_CLASS_SUPPORT gold labels; None with fewer than two such classes."""
    expected = [comparison.expected for comparison in comparisons]
    actual = [comparison.actual for comparison in comparisons]
    labels = sorted(label for label in set(expected) if expected.count(label) >= MIN_CLASS_SUPPORT)
    return float(f1_score(expected, actual, labels=labels, average="macro")) if len(labels) > 1 else None


def _get_status_class(finding: Row) -> str:
    status = finding.get("status") or "silent"
    return "none" if status in NEGATIVE_STATUSES else status


def _compare_substance_use(substance: str, document: Row, result: Row) -> Iterator[Comparison]:
    expected, actual = document["gold"][substance] or {}, result.get(substance) or {}
    if expected.get("status") != "ever":
        yield Comparison(substance, _get_status_class(expected), _get_status_class(actual))
    # A coarse dataset has no amounts, and does not distinguish `never` from a denial.
    if document.get("coarse"):
        return
    if expected:
        yield Comparison("exact", expected["status"], actual.get("status"))
    for field in AMOUNT_FIELDS[substance]:
        expected_amount, actual_amount = expected.get(field), actual.get(field)
        # Drink counts are also derived from volumes, which the labels do not convert.
        if substance == "alcohol" and expected and not expected_amount:
            continue
        if expected_amount and abs((actual_amount or 0) - expected_amount) <= AMOUNT_TOLERANCE * expected_amount:
            actual_amount = expected_amount
        yield Comparison(
            "amounts", *({(field, value)} if value else set() for value in (expected_amount, actual_amount))
        )
    for field in ("quit_year", "heavy", "binge"):
        if expected.get(field) is not None:
            yield Comparison(field, expected[field], actual.get(field))


def compare_findings(document: Row, result: Row) -> Iterator[Comparison]:
    """Labels named in the document's `skip`, and factors outside its `only_factors`, are not compared."""
    gold, skipped_labels = document["gold"], document.get("skip", ())
    for substance in AMOUNT_FIELDS:
        if substance not in skipped_labels:
            yield from _compare_substance_use(substance, document, result)
    mentions = [
        mention
        for mention in result.get("stroke_risk_factors", ())
        if (mention["assertion"], mention["holder"]) == ("present", "patient")
    ]
    if "factors" not in skipped_labels:
        factors = {mention["factor"] for mention in mentions}
        yield Comparison("factors", set(gold["factors"]), factors.intersection(document.get("only_factors", factors)))
    if "isco" not in skipped_labels:
        groups = {
            occupation["isco_code"][:2]
            for occupation in result.get("occupations", ())
            if (occupation["kind"], occupation["holder"]) == ("profession", "patient") and occupation["isco_code"]
        }
        yield Comparison("isco", {code[:2] for code in gold["isco"]}, groups)
    for values in gold.get("values", ()):
        expected = {field: values[field] for field in LINKED_FIELDS if values.get(field) is not None}
        is_extracted = any(expected.items() <= mention.items() for mention in mentions)
        yield Comparison("linked_values", expected, expected if is_extracted else None)


def compare_occupations(document: Row, result: Row) -> Iterator[Comparison]:
    for field, gold_field in (("kind", "label"), ("holder", "holder")):
        yield Comparison(
            field,
            {(span["start"], span["end"], MEDDOPROF_LABELS[span[gold_field]]) for span in document["spans"]},
            {(span["start"], span["end"], span[field]) for span in result.get("occupations", ())},
        )


def _get_masked_offsets(document: Row, result: Row) -> set[int]:
    """Offsets of the reported identifiers, except those of gold values that remain in the de-identified text."""
    text = document["text"]
    offsets = {offset for span in result.get("identifiers", ()) for offset in range(span["start"], span["end"])}
    for span in document["spans"]:
        value = text[span["start"] : span["end"]]
        # A shifted date or a short value can occur in the de-identified text by coincidence.
        if span["label"] != "date" and len(value) > 3 and result.get("text", text).count(value) >= text.count(value):
            offsets.difference_update(range(span["start"], span["end"]))
    return offsets


def compare_identifiers(document: Row, result: Row) -> Iterator[Comparison]:
    """Compare each word that is labelled or masked. `metric` is its label, and a value is the word if it is masked.

    A labelled word counts as masked only if all its labelled characters are, and an unlabelled word if any is.
    Honorifics in or directly before an identifier, and spans labelled `optional`, are not compared.
    """
    masked_offsets = _get_masked_offsets(document, result)
    labels = {offset: span["label"] for span in document["spans"] for offset in range(span["start"], span["end"])}
    for match in re.finditer(r"[^\W_]+", document["text"]):
        word, offsets = match[0], range(*match.span())
        labelled_offsets = [offset for offset in offsets if offset in labels]
        if word.lower() in HONORIFICS and (labelled_offsets or match.end() + 2 in labels):
            continue
        if not labelled_offsets:
            if not masked_offsets.isdisjoint(offsets):
                yield Comparison("unlabelled", None, word)
        elif (label := labels[labelled_offsets[0]]) != "optional":
            yield Comparison(label, word, word if masked_offsets.issuperset(labelled_offsets) else None)


def _aggregate_comparisons(
    predictions: Iterable[Prediction], compare: Comparator, aggregators: dict[str, Aggregator]
) -> Scores:
    comparisons_by_metric = defaultdict(list)
    for prediction in predictions:
        for comparison in compare(*prediction):
            comparisons_by_metric[comparison.metric].append(comparison)
    return {metric: aggregate(comparisons_by_metric[metric]) for metric, aggregate in aggregators.items()}


def score_findings(predictions: Sequence[Prediction]) -> Scores:
    aggregators = {
        **dict.fromkeys(("smoking", "alcohol"), compute_macro_f1),
        "exact": compute_accuracy,
        **dict.fromkeys(("amounts", "factors", "isco"), compute_micro_f1),
        **dict.fromkeys(("quit_year", "heavy", "binge", "linked_values"), compute_accuracy),
    }
    return _aggregate_comparisons(predictions, compare_findings, aggregators)


def score_occupations(predictions: Sequence[Prediction]) -> Scores:
    return _aggregate_comparisons(predictions, compare_occupations, dict.fromkeys(("kind", "holder"), compute_micro_f1))


def score_identifiers(predictions: Sequence[Prediction]) -> Scores:
    """Word-level recall and precision, the ratio of notes with no identifier word left, and recall by label."""
    words_by_note = [list(compare_identifiers(*prediction)) for prediction in predictions]
    identifiers_by_note = [[word for word in words if word.expected] for words in words_by_note]
    identifiers = [word for words in identifiers_by_note for word in words]
    return {
        "recall": compute_accuracy(identifiers),
        "precision": compute_accuracy([word for words in words_by_note for word in words if word.actual]),
        "clean_notes": compute_mean([all(word.actual for word in words) for words in identifiers_by_note if words]),
        **{
            label: compute_accuracy([word for word in identifiers if word.metric == label])
            for label in IDENTIFIER_LABELS
        },
    }
