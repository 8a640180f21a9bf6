"""Train a calibrated linear SVM, choosing the class balancing by cross-validated recall of the urgent class."""

import shutil
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import softmax
from sklearn.metrics import log_loss, recall_score
from sklearn.model_selection import KFold
from sklearn.svm import LinearSVC
from tqdm import tqdm

from chartsift.errors import ChartsiftError
from chartsift.models.site.entity_models import load_entity_model
from chartsift.models.site.note_classifier import ENTITY_MODEL_SUBDIRECTORY, extract_features
from chartsift.models.site.storage import IDF_KEY, VOCABULARY_KEY, write_weights
from chartsift.settings import Settings
from chartsift.training.corpora.normalization import NormalizedDocument
from chartsift.training.options import Balancing, PriorityOptions, TrainingOptions
from chartsift.training.priority.balancing import ClassIds, compute_sample_weights
from chartsift.training.priority.features import build_tfidf_features, read_keyword_keys
from chartsift.training.priority.inputs import get_class_name, to_classifier_input

_FOLD_COUNT = 4
_MAX_CLASS_COUNT = 500
# A target with more classes is a diagnosis or similar, whose rarest class is not the most urgent.
_MAX_PRIORITY_COUNT = 5
# Predicting urgent for every note has perfect urgent recall, so a candidate's macro recall must be near the best.
_MACRO_RECALL_TOLERANCE = 0.02
_ABSENT_CLASS_BIAS = -2
# The upper bound keeps probabilities below 1 on a small, separable corpus.
_INVERSE_TEMPERATURE_BOUNDS = (0.1, 12)


class Recall(NamedTuple):
    urgent: float
    macro: float


class _LinearModel(NamedTuple):
    weights: NDArray[np.float32]
    bias: NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class PriorityResult:
    options: PriorityOptions
    classes: list[str]
    majority_class: str
    urgent_class: str | None
    balancing: Balancing
    recalls: Mapping[Balancing, Recall]

    def to_card_fields(self) -> dict[str, Any]:
        return {
            "target": self.options.target_field,
            "classes": self.classes,
            "commonest": self.majority_class,
            "urgent": self.urgent_class,
            "balance": self.balancing,
            "has_entities": self.options.entity_model_directory is not None,
            "cross_validation": {
                balancing: {"urgent_recall": round(recall.urgent, 3), "macro_recall": round(recall.macro, 3)}
                for balancing, recall in self.recalls.items()
            },
        }


def train_priority_model(
    documents: Sequence[NormalizedDocument], directory: Path, training_options: TrainingOptions, settings: Settings
) -> PriorityResult:
    options, seed = training_options.priority, training_options.seed
    targets = [
        get_class_name(document.source, options.target_field, training_options.renames) for document in documents
    ]
    class_sizes = Counter(targets)
    classes = sorted(class_sizes)
    _check_classes(classes, len(documents), options)
    class_ids = np.array([classes.index(target) for target in targets])
    urgent_id = classes.index(options.urgent_class or min(classes, key=class_sizes.__getitem__))
    has_urgent_class = options.urgent_class is not None or len(classes) <= _MAX_PRIORITY_COUNT

    keyword_keys, entity_model = read_keyword_keys(options.keywords_path), None
    if options.entity_model_directory:
        if not options.entity_model_directory.is_dir():
            raise ChartsiftError(f"--entities {options.entity_model_directory}: no such directory")
        entity_model = load_entity_model(str(options.entity_model_directory), *settings.inference_options)
        shutil.copytree(options.entity_model_directory, directory / ENTITY_MODEL_SUBDIRECTORY, dirs_exist_ok=True)
    inputs = list(map(to_classifier_input, documents))
    features = build_tfidf_features(extract_features(inputs, entity_model, keyword_keys))

    def fit_rows(balancing: Balancing, rows: NDArray[np.intp]) -> _LinearModel:
        sample_weights = compute_sample_weights(balancing, class_ids[rows], urgent_id, seed)
        return _fit_svm(features.matrix[rows], class_ids[rows], sample_weights, len(classes), seed)

    candidates = _list_candidates(options.balancing, has_urgent_class)
    folds = KFold(_FOLD_COUNT, shuffle=True, random_state=seed).split(class_ids)
    held_out_scores = {balancing: np.zeros((len(documents), len(classes))) for balancing in candidates}
    for balancing, (training_rows, held_out_rows) in tqdm(list(product(candidates, folds)), desc="cross-validation"):
        model = fit_rows(balancing, training_rows)
        held_out_scores[balancing][held_out_rows] = features.matrix[held_out_rows] @ model.weights + model.bias
    recalls = {balancing: _compute_recall(held_out_scores[balancing], class_ids, urgent_id) for balancing in candidates}
    best_balancing = _select_balancing(recalls)

    model = fit_rows(best_balancing, np.arange(len(documents)))
    inverse_temperature = _fit_inverse_temperature(held_out_scores[best_balancing], class_ids)
    write_weights(
        directory,
        {
            VOCABULARY_KEY: features.keys,
            IDF_KEY: features.idf,
            "keywords": keyword_keys,
            "weights": model.weights * inverse_temperature,
            "bias": model.bias * inverse_temperature,
        },
    )
    majority_class = max(classes, key=class_sizes.__getitem__)
    urgent_class = classes[urgent_id] if has_urgent_class else None
    return PriorityResult(options, classes, majority_class, urgent_class, best_balancing, recalls)


def _check_classes(classes: Sequence[str], note_count: int, options: PriorityOptions) -> None:
    if not 2 <= len(classes) <= min(_MAX_CLASS_COUNT, note_count // 2):
        raise ChartsiftError(
            f"`{options.target_field}` has {len(classes)} classes in {note_count} notes; "
            f"expected 2 to {_MAX_CLASS_COUNT} classes, and at least twice as many notes"
        )
    if options.urgent_class is not None and options.urgent_class not in classes:
        raise ChartsiftError(f"--urgent must be one of the classes: {', '.join(classes)}")


def _list_candidates(requested: Balancing, has_urgent_class: bool) -> list[Balancing]:
    if requested != Balancing.AUTO:
        return [requested]
    if not has_urgent_class:
        return [Balancing.NONE]
    return [balancing for balancing in Balancing if balancing != Balancing.AUTO]


def _compute_recall(scores: NDArray[np.float64], class_ids: ClassIds, urgent_id: int) -> Recall:
    class_recalls = recall_score(class_ids, scores.argmax(axis=1), average=None)
    return Recall(float(class_recalls[urgent_id]), float(class_recalls.mean()))


def _select_balancing(recalls: Mapping[Balancing, Recall]) -> Balancing:
    min_macro_recall = max(recall.macro for recall in recalls.values()) - _MACRO_RECALL_TOLERANCE
    finalists = [balancing for balancing, recall in recalls.items() if recall.macro >= min_macro_recall]
    return max(finalists, key=lambda balancing: recalls[balancing].urgent)


def _fit_svm(
    matrix: Any, class_ids: ClassIds, sample_weights: NDArray[np.float32], class_count: int, seed: int
) -> _LinearModel:
    """The model has a column for each of `class_count` classes. One that is not in `class_ids` is never predicted."""
    weights = np.zeros((matrix.shape[1], class_count), np.float32)
    bias = np.full(class_count, _ABSENT_CLASS_BIAS, np.float32)
    present_ids, is_sampled = np.unique(class_ids), sample_weights > 0
    bias[present_ids] = 0
    if len(present_ids) > 1:
        svm = LinearSVC(C=0.5, dual=True, tol=0.1, random_state=seed)
        svm.fit(matrix[is_sampled], class_ids[is_sampled], sample_weights[is_sampled])
        # A binary SVM has one decision function, which is positive for the second class.
        signs = np.array([-1, 1]) if len(present_ids) == 2 else 1
        weights[:, present_ids], bias[present_ids] = svm.coef_.T * signs, svm.intercept_ * signs
    return _LinearModel(weights, bias)


def _fit_inverse_temperature(held_out_scores: NDArray[np.float64], class_ids: ClassIds) -> float:
    """Temperature scaling: return the factor on the scores that minimises the log loss of their softmax."""

    def compute_loss(inverse_temperature: float) -> float:
        return float(log_loss(class_ids, softmax(held_out_scores * inverse_temperature, axis=1)))

    return float(minimize_scalar(compute_loss, bounds=_INVERSE_TEMPERATURE_BOUNDS).x)
