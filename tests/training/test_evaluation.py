import csv
import json
import random
from pathlib import Path

import pytest
from sklearn.metrics import f1_score

from chartsift.text.spans import Span
from chartsift.training.corpora.document import LabeledDocument
from chartsift.training.evaluation.scoring import Criterion, score_classes, score_spans
from support import parse_marked_text, run_cli, write_json_lines


def test_span_scores_and_errors_of_a_worked_example():
    gold_spans = [Span(0, 4, "finding"), Span(12, 20, "site"), Span(37, 41, "finding")]
    document = LabeledDocument("line 1", "Rash on the left arm, since May.\n\nNo itch.", gold_spans)
    evaluation = score_spans([document], [[Span(0, 4, "finding"), Span(17, 20, "site"), Span(28, 31, "finding")]])
    exact, partial, iob = evaluation.scores.values()
    assert (exact.micro_f1, exact.macro_f1, partial.micro_f1) == (0.3333, 0.25, 0.6667)
    tag_f1 = {tag: scores.f1 for tag, scores in iob.labels.items()}
    assert tag_f1 == {"O": 0.8235, "B-finding": 0.5, "B-site": 0, "I-site": 0}
    errors = [(error.kind, error.excerpt) for error in evaluation.errors]
    assert errors == [("boundary", "left arm"), ("missed", "itch"), ("spurious", "May")]


def test_class_scores_match_scikit_learn():
    rng = random.Random(0)
    expected, predicted = rng.choices("abc", k=50), rng.choices("bcd", k=50)
    scores = score_classes([LabeledDocument("", "", [])] * 50, expected, predicted, "a").scores[Criterion.CLASSES]
    reference = [f1_score(expected, predicted, average=average) for average in ("micro", "macro")]
    assert [scores.micro_f1, scores.macro_f1] == pytest.approx(reference, abs=1e-4)


def test_rules_are_scored_on_renamed_labels_and_text_goes_only_to_the_error_file():
    write_json_lines(
        "a.jsonl", [parse_marked_text("Known [hypertension|HTN] and diabetes. Has [=Holt's pressure|HTN].")]
    )
    assert "map its labels with --rename" in run_cli("evaluate", "a.jsonl", exit_code=1).stderr
    stdout = run_cli("evaluate", "a.jsonl", "--rename", "HTN=hypertension", "--json", "--errors", "e.csv").stdout
    report = json.loads(stdout)
    assert list(report) == ["documents", "micro_f1", "macro_f1", "exact", "partial", "iob", "errors"]
    assert (report["exact"]["precision"], report["exact"]["recall"]) == (1, 0.5)
    assert "Holt" not in stdout
    [row] = csv.DictReader(Path("e.csv").read_text("utf-8-sig").splitlines())
    assert (row["place"], row["kind"], row["words"]) == ("a.jsonl, line 1", "missed", "'=Holt's pressure")
