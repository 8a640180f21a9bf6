"""Accuracy floors on benchmarks/notes, and tests of the metrics that they use.

`python benchmarks/accuracy.py --errors` prints the scores and the development notes' errors. Raise a floor when its
score improves. Fix a regression using the `dev` notes only: `test` is held out.
"""

import pytest
from accuracy import TASKS, Dataset, format_errors, format_tables, load_bundled_datasets, predict_datasets
from metrics import Prediction, score_findings, score_identifiers, score_occupations

METRICS = ("smoking", "alcohol", "exact", "amounts", "factors", "isco", "recall", "precision")
# int8 inference differs slightly between processors, so each floor is 0.006 to 0.015 below the measured score, or 0.03
# for the smaller templated sets. Those have no identifier labels, and so no floors for the last two metrics.
FLOORS = {
    ("test", "English"):               (0.926, 0.918, 0.915, 0.961, 0.980, 0.934, 0.983, 0.936),
    ("test", "Spanish"):               (0.977, 0.988, 0.981, 0.980, 0.988, 0.985, 0.985, 0.951),
    ("test", "Portuguese"):            (0.954, 0.927, 0.929, 0.962, 0.971, 0.964, 0.989, 0.946),
    ("test", "French"):                (0.976, 0.971, 0.950, 0.972, 0.979, 0.926, 0.984, 0.963),
    ("test", "Russian"):               (0.957, 0.981, 0.950, 0.959, 0.984, 0.907, 0.985, 0.913),
    ("test", "Korean"):                (0.988, 0.978, 0.980, 0.988, 0.971, 0.950, 0.972, 0.940),
    ("dev", "English"):                (0.978, 0.985, 0.970, 0.978, 0.987, 0.950, 0.994, 0.927),
    ("dev", "Spanish"):                (0.973, 0.988, 0.976, 0.976, 0.989, 0.970, 0.987, 0.923),
    ("dev", "Portuguese"):             (0.971, 0.977, 0.965, 0.974, 0.990, 0.934, 0.989, 0.953),
    ("dev", "French"):                 (0.978, 0.971, 0.965, 0.974, 0.990, 0.951, 0.981, 0.955),
    ("dev", "Russian"):                (0.971, 0.974, 0.947, 0.960, 0.987, 0.904, 0.977, 0.903),
    ("dev", "Korean"):                 (0.982, 0.981, 0.976, 0.962, 0.990, 0.945, 0.980, 0.937),
    ("test_templated", "English"):     (0.878, 0.892, 0.863, 0.929, 0.904, 0.891),
    ("test_templated", "Spanish"):     (0.939, 0.970, 0.947, 0.953, 0.950, 0.917),
    ("test_templated", "Portuguese"):  (0.875, 0.844, 0.834, 0.887, 0.912, 0.970),
    ("test_templated", "French"):      (0.911, 0.915, 0.925, 0.896, 0.927, 0.970),
    ("test_templated", "Russian"):     (0.909, 0.939, 0.925, 0.893, 0.941, 0.897),
    ("test_templated", "Korean"):      (0.939, 0.900, 0.879, 0.933, 0.949, 0.900),
    ("dev_templated", "English"):      (0.935, 0.959, 0.958, 0.967, 0.908, 0.880),
    ("dev_templated", "Spanish"):      (0.952, 0.853, 0.916, 0.923, 0.940, 0.862),
    ("dev_templated", "Portuguese"):   (0.960, 0.935, 0.936, 0.970, 0.951, 0.890),
    ("dev_templated", "French"):       (0.924, 0.933, 0.950, 0.959, 0.928, 0.897),
    ("dev_templated", "Russian"):      (0.933, 0.970, 0.957, 0.964, 0.949, 0.859),
    ("dev_templated", "Korean"):       (0.912, 0.888, 0.889, 0.921, 0.895, 0.910),
}  # fmt: skip


@pytest.fixture(scope="module")
def scores_by_dataset():
    scores = {}
    for dataset, predictions in predict_datasets(list(load_bundled_datasets())).items():
        key = (dataset.table.rpartition(" ")[2], dataset.name)
        scores.setdefault(key, {}).update(TASKS[dataset.task].score(predictions))
    return scores


@pytest.mark.parametrize(("split", "language"), FLOORS)
def test_scores_meet_floors(scores_by_dataset, split, language):
    scores = scores_by_dataset[split, language]
    failures = [
        f"{metric}: {scores[metric]:.3f} < {floor}"
        for metric, floor in zip(METRICS, FLOORS[split, language], strict=False)
        if scores[metric] < floor
    ]
    assert failures == []


def make_smoking_prediction(expected, actual):
    gold = {"smoking": expected, "alcohol": None, "factors": [], "isco": []}
    return Prediction({"id": "note-1", "gold": gold}, {"smoking": actual})


def test_status_score_merges_denials_and_excludes_ever_and_rare_classes():
    statuses = [("never", "non_smoker")] * 3 + [("current", "current")] * 2
    statuses += [("current", "never"), ("ever", "current"), ("former", "former")]
    scores = score_findings(
        [make_smoking_prediction({"status": gold}, {"status": actual}) for gold, actual in statuses]
    )
    assert scores["smoking"] == pytest.approx((6 / 7 + 4 / 5) / 2)
    assert scores["exact"] == 3 / 8
    assert scores["alcohol"] is None


@pytest.mark.parametrize(("pack_years", "expected_score"), [(22, 1), (18, 1), (23, 0), (None, 0)])
def test_amounts_have_ten_percent_tolerance(pack_years, expected_score):
    prediction = make_smoking_prediction({"status": "former", "pack_years": 20}, {"pack_years": pack_years})
    assert score_findings([prediction])["amounts"] == expected_score


def test_factors_of_relatives_are_not_predictions():
    gold = {"smoking": None, "alcohol": None, "factors": ["stroke", "diabetes"], "isco": []}
    mentions = [
        {"factor": "stroke", "assertion": "present", "holder": "patient"},
        {"factor": "diabetes", "assertion": "present", "holder": "family"},
    ]
    assert score_findings([Prediction({"gold": gold}, {"stroke_risk_factors": mentions})])["factors"] == 2 / 3


def test_occupation_kind_and_holder_are_scored_separately():
    document = {"spans": [{"start": 0, "end": 6, "label": "PROFESION", "holder": "PACIENTE"}]}
    result = {"occupations": [{"start": 0, "end": 6, "kind": "profession", "holder": "family"}]}
    assert score_occupations([Prediction(document, result)]) == {"kind": 1, "holder": 0}


@pytest.mark.parametrize(
    ("masked_span", "masked_text", "expected_scores"),
    [
        ((0, 12), "[NAME] called", (1, 1, 1)),
        ((3, 19), "Dr [NAME]", (1, 2 / 3, 1)),
        ((3, 10), "Dr [NAME]ox called", (0.5, 1, 0)),
        ((3, 12), "Dr Anna Knox called", (0, None, 0)),
    ],
    ids=["honorific", "extra word", "partly masked word", "reported but not masked"],
)
def test_identifier_scores_count_words(masked_span, masked_text, expected_scores):
    document = {"text": "Dr Anna Knox called", "spans": [{"start": 3, "end": 12, "label": "name"}]}
    result = {"text": masked_text, "identifiers": [{"start": masked_span[0], "end": masked_span[1]}]}
    scores = score_identifiers([Prediction(document, result)])
    assert (scores["recall"], scores["precision"], scores["clean_notes"]) == expected_scores


def test_tables_omit_empty_columns():
    prediction = make_smoking_prediction({"status": "former"}, {"status": "former"})
    lines = format_tables({Dataset("Accuracy", "English", "factors", []): [prediction]}).splitlines()
    assert lines[0] == "## Accuracy"
    assert [line.replace(" ", "") for line in lines[2::2]] == ["|set|notes|exact|", "|English|1|1.000|"]


@pytest.mark.parametrize("is_held_out", [False, True])
def test_errors_are_listed_unless_held_out(is_held_out):
    dataset = Dataset("Accuracy", "English", "factors", [], is_held_out)
    errors = list(format_errors({dataset: [make_smoking_prediction(None, {"status": "former"})]}))
    assert errors == ([] if is_held_out else ["note-1 smoking: expected 'silent', got 'former'"])
