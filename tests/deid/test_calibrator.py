import json
import math

import numpy as np
import pytest

from chartsift.deid.calibrator import CALIBRATOR_FILE, load_calibrator
from chartsift.deid.predictions import join_words
from chartsift.errors import ChartsiftError
from chartsift.recipe.calibration import (
    LabelledWord,
    build_labelled_words,
    compute_calibration_metrics,
    fit_calibrator,
    read_calibration_notes,
)
from chartsift.recipe.templates import LOCALES
from chartsift.runner.pipeline import get_process_pipeline
from chartsift.settings import NlpSettings
from chartsift.text.spans import Span


def test_fit_recovers_the_frequency_of_each_class_of_words():
    words = [LabelledWord({"intercept": 1}, index < 200, 0) for index in range(1000)]
    words += [LabelledWord({"intercept": 1, "rare": 1}, index < 900, 0) for index in range(1000)]
    calibrator = fit_calibrator(words)
    probabilities = [calibrator.compute_probability(word.features) for word in (words[0], words[-1])]
    assert probabilities == pytest.approx([0.2, 0.9], abs=0.02)


def test_calibration_error_is_the_weighted_gap_between_probability_and_frequency():
    metrics = compute_calibration_metrics(np.array([0.5, 0.5, 1.0, 1.0]), np.array([True, False, True, False]))
    assert metrics == {"word_count": 4, "calibration_error": 0.25, "brier_score": 0.375}


def test_shipped_calibrator_matches_the_shipped_tagger_and_features():
    notes = [note for language in LOCALES for note in list(read_calibration_notes(language))[::10]]
    words = list(build_labelled_words(notes, get_process_pipeline(NlpSettings(store_text=True))))
    calibrator = load_calibrator(None)
    assert {name for word in words for name in word.features} <= calibrator.coefficients.keys()
    probabilities = np.array([calibrator.compute_probability(word.features) for word in words])
    metrics = compute_calibration_metrics(probabilities, np.array([word.is_identifier for word in words]))
    assert metrics["calibration_error"] < 0.05


def test_model_uses_its_own_calibrator_or_else_the_shipped_one(tmp_path):
    assert load_calibrator(str(tmp_path)).coefficients == load_calibrator(None).coefficients
    (tmp_path / CALIBRATOR_FILE).write_text(json.dumps({"coefficients": {"score": math.log(3)}}))
    assert load_calibrator(str(tmp_path)).compute_probability({"score": 1, "unknown": 5}) == pytest.approx(0.75)


@pytest.mark.parametrize("content", ["", "[]", '{"coefficients": {}}', '{"coefficients": {"score": NaN}}'])
def test_invalid_calibrator_is_refused_before_any_note(tmp_path, content):
    (tmp_path / CALIBRATOR_FILE).write_text(content)
    with pytest.raises(ChartsiftError, match="is not a calibrator"):
        get_process_pipeline(NlpSettings(model=str(tmp_path))).validate()


@pytest.mark.parametrize(
    ("text", "tags", "expected"),
    [
        ("(617) 555", {"617": "B-contact", "555": "I-contact"}, ["(617) 555"]),
        ("(Ana Rusk)", {"Ana": "B-name", "Rusk": "I-name"}, ["Ana Rusk"]),
        ("ООО «Заря»", {"ООО": "B-organization", "Заря": "I-organization"}, ["ООО «Заря»"]),
        ("3/4 - 5/6", {"3/4": "B-date", "5/6": "B-date"}, ["3/4", "5/6"]),
        ("Ana and Rusk", {"Ana": "B-name", "Rusk": "I-name"}, ["Ana", "Rusk"]),
    ],
)
def test_words_join_into_spans(text, tags, expected):
    words = [Span(text.index(word), text.index(word) + len(word), tag) for word, tag in tags.items()]
    assert [text[start:end] for start, end, _ in join_words(words, text)] == expected
