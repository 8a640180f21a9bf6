"""A model's prediction."""

from typing import NamedTuple


class Mention(NamedTuple):
    start: int
    end: int
    # The model's label group, such as `identifier`.
    group: str
    label: str
    confidence: float
    experiencer: str | None = None


class ContextScores(NamedTuple):
    """The model's calibrated probabilities for one mention."""

    start: int
    end: int
    # The label group `context`, which sums to 1.
    present: float
    absent: float
    possible: float
    general: float
    risk: float
    other_person: float
    look_alike: float
    # The label group `status`, which sums to 1. It assumes that the mention is about the patient's use of a substance.
    current: float
    former: float
    never: float
    denied: float
    ever: float


class ModelInput(NamedTuple):
    """A passage with its context. The model attends to all of `text`, and predicts only for the passage."""

    text: str
    # Where the passage starts in `text`. It keeps its length, so its offsets map back by subtraction.
    sentence_offset: int
