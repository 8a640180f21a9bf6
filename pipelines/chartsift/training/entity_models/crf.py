"""Train a CRF with CRFsuite, and export its weights so that inference needs only NumPy."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pycrfsuite
from numpy.typing import NDArray
from tqdm import tqdm

from chartsift.models.labels import LabelGroup
from chartsift.models.site.features import hash_crf_features
from chartsift.models.site.storage import FORMAT_VERSION, TRANSITIONS_KEY, VOCABULARY_KEY, write_weights
from chartsift.training.examples import Example
from chartsift.training.options import TrainingOptions
from chartsift.training.sentence_examples import encode_word_tags

_DEFAULT_ITERATIONS = 70
_PARAMETERS = {"c1": 0.02, "c2": 0.3, "feature.possible_transitions": True}
# Each sentence is used once for each rate. Dropping features trains the weaker ones, on which unseen words depend.
_FEATURE_DROPOUT_RATES = (0.0, 0.5, 0.5)
_UNSEEN_TAG_WEIGHT = -10


class _ProgressTrainer(pycrfsuite.Trainer):  # type: ignore[misc]
    progress: Any

    def message(self, message: str) -> None:
        self.progress.update(message.startswith("***** Iteration"))


def train_crf(examples: Sequence[Example], group: LabelGroup, directory: Path, options: TrainingOptions) -> None:
    iterations = options.epochs or _DEFAULT_ITERATIONS
    trainer = _ProgressTrainer(params={**_PARAMETERS, "max_iterations": iterations})
    rng = random.Random(options.seed)
    for example in examples:
        words, tag_ids = encode_word_tags(example, group)
        features = [list(map(str, keys)) for keys in hash_crf_features(words, FORMAT_VERSION)]
        for rate in _FEATURE_DROPOUT_RATES:
            kept_features = [[key for key in keys if rng.random() >= rate] for keys in features]
            trainer.append(kept_features, list(map(str, tag_ids)))
    crfsuite_path = directory / "model.crfsuite"
    with tqdm(total=iterations, desc="CRF", unit="iteration", mininterval=5) as trainer.progress:
        trainer.train(str(crfsuite_path))
    weights = _export_weights(crfsuite_path, len(group.tags))
    crfsuite_path.unlink()
    write_weights(directory, weights)


def _export_weights(crfsuite_path: Path, tag_count: int) -> dict[str, NDArray[Any]]:
    with pycrfsuite.Tagger().open(str(crfsuite_path)) as tagger:
        model = tagger.info()
    feature_keys = np.unique(np.array([0, *(int(key) for key, _ in model.state_features)], np.uint32))
    row_indexes = {str(key): index for index, key in enumerate(feature_keys.tolist())}
    # The last row is for features that are not in the training data.
    emissions = np.zeros((len(feature_keys) + 1, tag_count), np.float32)
    for (key, tag_id), weight in model.state_features.items():
        emissions[row_indexes[key], int(tag_id)] = weight
    # A tag that is not in the training data has no learned weights, so a score of 0 could win.
    emissions[:, [tag_id for tag_id in range(tag_count) if str(tag_id) not in model.labels]] = _UNSEEN_TAG_WEIGHT
    transitions = np.zeros((tag_count, tag_count), np.float32)
    for (previous_tag_id, tag_id), weight in model.transitions.items():
        transitions[int(previous_tag_id), int(tag_id)] = weight
    return {VOCABULARY_KEY: feature_keys, "weights": emissions, TRANSITIONS_KEY: transitions}
