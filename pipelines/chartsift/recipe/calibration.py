"""Fit the identifier calibrator, on notes that the tagger was not trained on.

`python -m chartsift.recipe.calibration MODEL_DIRECTORY` runs this stage alone.
"""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chartsift.deid.calibrator import CALIBRATOR_FILE, Calibrator, Features
from chartsift.extractors.occupation_spans import complete_occupations
from chartsift.recipe.templates import LOCALES, TEXT_DIRECTORY
from chartsift.runner.pipeline import Pipeline
from chartsift.schema.records import TaggedNote, create_extracted_note
from chartsift.schema.source_note import SourceNote
from chartsift.settings import NlpSettings
from chartsift.text.spans import Span, SpanSet

CALIBRATION_NOTES_FILE = "calibration.txt"
_NOTE_TYPE_PREFIX = "type: "
_L2_PENALTY = 3.0
_NEWTON_STEP_COUNT = 25
_FOLD_COUNT = 5
_BIN_COUNT = 10
# One note in this many is repeated in upper case, and another in lower case.
_CASE_CHANGE_PERIOD = 4


class LabelledNote(NamedTuple):
    language: str
    text: str
    identifiers: list[Span]
    is_note_type: bool
    # For cross-validation.
    fold: int


class LabelledWord(NamedTuple):
    features: Features
    is_identifier: bool
    fold: int


def train_calibrator(model_directory: Path, device: str) -> None:
    """Write the calibrator of the tagger in `model_directory` there, with its cross-validated metrics."""
    notes = [note for language in LOCALES for note in read_calibration_notes(language)]
    pipeline = Pipeline(
        NlpSettings.model_validate({"model": str(model_directory), "device": device, "store_text": True})
    )
    words = list(build_labelled_words(notes, pipeline))
    coefficients = {name: round(value, 3) for name, value in fit_calibrator(words).coefficients.items()}
    content = {"cross_validation": _cross_validate(words), "coefficients": coefficients}
    (model_directory / CALIBRATOR_FILE).write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")


def read_calibration_notes(language: str) -> Iterator[LabelledNote]:
    """Each line is a note, or a note type after `type: `. Identifiers are written `⟦value⟧`."""
    lines = (TEXT_DIRECTORY / language / CALIBRATION_NOTES_FILE).read_text(encoding="utf-8").splitlines()
    for index, line in enumerate(lines):
        text, identifiers = "", []
        for part_index, part in enumerate(re.split("[⟦⟧]", line.removeprefix(_NOTE_TYPE_PREFIX).replace("\\n", "\n"))):
            if part_index % 2:
                identifiers.append(Span(len(text), len(text) + len(part)))
            text += part
        note = LabelledNote(language, text, identifiers, line.startswith(_NOTE_TYPE_PREFIX), index % _FOLD_COUNT)
        yield note
        variant = {0: text.upper(), 1: text.lower()}.get(index % _CASE_CHANGE_PERIOD, text)
        if variant != text and len(variant) == len(text):
            yield note._replace(text=variant)


def build_labelled_words(notes: Sequence[LabelledNote], pipeline: Pipeline) -> Iterator[LabelledWord]:
    """Yield the candidate words of `notes`, with the features that they have in the derive stage."""
    records = [create_extracted_note(_create_source_note(note)) for note in notes]
    for note, tagged in zip(notes, pipeline.tag(pipeline.prepare(records)), strict=True):
        assert isinstance(tagged, TaggedNote)
        analyzer, identifiers = pipeline.get_analyzer(note.language), SpanSet(note.identifiers)
        mentions = complete_occupations(tagged.text, tagged.passages, tagged.mentions, analyzer.pack)
        words = analyzer.word_featurizer.build_words(tagged.text, tagged.body_end, tagged.rule_identifiers, mentions)
        for (start, end, _), features in words:
            type_span = tagged.note_type_span
            offset = start - type_span.start if type_span else tagged.offset_map.to_source(start, end)[0]
            yield LabelledWord(features, identifiers.covers(offset, offset + 1), note.fold)


def _create_source_note(note: LabelledNote) -> SourceNote:
    source_note = SourceNote("calibration", language=note.language)
    return replace(source_note, note_type=note.text) if note.is_note_type else replace(source_note, text=note.text)


def fit_calibrator(words: Sequence[LabelledWord]) -> Calibrator:
    """Fit a logistic regression with an L2 penalty, by Newton's method."""
    columns = {name: index for index, name in enumerate(sorted({name for word in words for name in word.features}))}
    inputs = np.zeros((len(words), len(columns)))
    for row, word in zip(inputs, words, strict=True):
        row[[columns[name] for name in word.features]] = list(word.features.values())
    targets, coefficients = np.array([word.is_identifier for word in words]), np.zeros(len(columns))
    for _ in range(_NEWTON_STEP_COUNT):
        probabilities = (1 + np.tanh(inputs @ coefficients / 2)) / 2
        gradient = inputs.T @ (probabilities - targets) + _L2_PENALTY * coefficients
        hessian = (inputs.T * (probabilities * (1 - probabilities))) @ inputs + _L2_PENALTY * np.eye(len(columns))
        step = np.linalg.solve(hessian, gradient)
        coefficients -= step
        if np.abs(step).max() < 1e-4:
            break
    return Calibrator(dict(zip(columns, coefficients.tolist(), strict=True)))


def _cross_validate(words: Sequence[LabelledWord]) -> dict[str, float]:
    calibrators = [fit_calibrator([word for word in words if word.fold != fold]) for fold in range(_FOLD_COUNT)]
    probabilities = np.array([calibrators[word.fold].compute_probability(word.features) for word in words])
    return compute_calibration_metrics(probabilities, np.array([word.is_identifier for word in words]))


def compute_calibration_metrics(probabilities: NDArray[np.float64], targets: NDArray[np.bool_]) -> dict[str, float]:
    """The expected calibration error is over bins of equal width."""
    errors = probabilities - targets
    bins = np.minimum(probabilities * _BIN_COUNT, _BIN_COUNT - 1).astype(int)
    return {
        "word_count": len(targets),
        "calibration_error": round(float(np.abs(np.bincount(bins, errors)).sum() / len(targets)), 4),
        "brier_score": round(float(np.mean(errors**2)), 4),
    }


if __name__ == "__main__":
    train_calibrator(Path(sys.argv[1]), "auto")
