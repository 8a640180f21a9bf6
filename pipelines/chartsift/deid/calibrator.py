"""A logistic model that gives the probability that a candidate word is part of an identifier."""

import json
import math
from collections.abc import Mapping
from pathlib import Path

from chartsift.errors import ChartsiftError
from chartsift.models.ngrams import SHIPPED_MODEL_DIRECTORY

CALIBRATOR_FILE = "identifier_calibrator.json"
# A word is masked at this probability or above: a missed identifier costs about as much as seven masked words.
MASKING_THRESHOLD = 0.12

Features = Mapping[str, float]


class Calibrator:
    """`coefficients` are by feature name. A feature without one has no effect."""

    def __init__(self, coefficients: Features) -> None:
        self.coefficients = coefficients

    def compute_probability(self, features: Features) -> float:
        log_odds = sum([self.coefficients.get(name, 0) * value for name, value in features.items()])
        # The logistic function, in a form that cannot overflow.
        return (1 + math.tanh(log_odds / 2)) / 2

    def is_identifier(self, features: Features) -> bool:
        return self.compute_probability(features) >= MASKING_THRESHOLD


def load_calibrator(model: str | None) -> Calibrator:
    """Load the calibrator in the directory `model`. A model without one uses the shipped calibrator."""
    path = Path(model or SHIPPED_MODEL_DIRECTORY, CALIBRATOR_FILE)
    if not path.is_file():
        path = SHIPPED_MODEL_DIRECTORY / CALIBRATOR_FILE
    try:
        coefficients = {name: float(value) for name, value in json.loads(path.read_bytes())["coefficients"].items()}
    except (OSError, ValueError, TypeError, KeyError, AttributeError):
        coefficients = {}
    if not coefficients or not all(map(math.isfinite, coefficients.values())):
        raise ChartsiftError(f"{path} is not a calibrator: expected JSON with finite numbers under 'coefficients'")
    return Calibrator(coefficients)
