"""Sample weights that compensate for unequal class sizes."""

import numpy as np
from numpy.typing import NDArray
from sklearn.utils.class_weight import compute_sample_weight

from chartsift.training.options import Balancing

type ClassIds = NDArray[np.intp]

_URGENT_WEIGHT_FACTOR = 2


def compute_sample_weights(balancing: Balancing, class_ids: ClassIds, urgent_id: int, seed: int) -> NDArray[np.float32]:
    match balancing:
        case Balancing.NONE:
            weights = np.ones(len(class_ids))
        case Balancing.WEIGHTS:
            weights = compute_sample_weight("balanced", class_ids)
        case Balancing.URGENT:
            urgent_factors = np.where(class_ids == urgent_id, _URGENT_WEIGHT_FACTOR, 1)
            weights = compute_sample_weight("balanced", class_ids) * urgent_factors
        case Balancing.RESAMPLE:
            weights = _count_resampled_draws(class_ids, np.random.default_rng(seed))
        case Balancing.AUTO:
            raise ValueError("`auto` must be resolved by cross-validation first")
    return np.asarray(weights, np.float32)


def _count_resampled_draws(class_ids: ClassIds, rng: np.random.Generator) -> NDArray[np.float64]:
    """Return how often each sample is drawn when every class is over- or undersampled to the mean class size."""
    indexes_by_class = [np.flatnonzero(class_ids == class_id) for class_id in np.unique(class_ids)]
    mean_size = len(class_ids) // len(indexes_by_class)
    draws = [np.resize(rng.permutation(indexes), mean_size) for indexes in indexes_by_class]
    return np.bincount(np.concatenate(draws), minlength=len(class_ids)).astype(np.float64)
