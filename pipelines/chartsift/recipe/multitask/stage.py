"""Run the multi-task stage: `python -m chartsift.recipe.multitask.stage DATASET BASE_MODEL OUTPUT [PHASE_JSON ...]`.

Each PHASE_JSON holds fields of `TrainingConfig`. Without any, the shipped phases run.
"""

import json
import logging
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer
from transformers import PreTrainedModel

from chartsift.io.atomic import atomic_write
from chartsift.models.labels import IDENTIFIER, KIND, OUTSIDE
from chartsift.recipe.multitask.batches import POOLED_GROUPS, encode_examples
from chartsift.recipe.multitask.config import SHIPPED_PHASES, TrainingConfig
from chartsift.recipe.multitask.dataset import ModelExample, MultitaskDataset, Split, read_dataset
from chartsift.recipe.multitask.evaluation import (
    fit_temperature,
    pool_mentions,
    score_identifiers,
    score_mentions,
    score_occupations,
)
from chartsift.recipe.multitask.model import (
    WEIGHTS_FILE,
    add_label_bias,
    apply_temperatures,
    get_label_groups,
    interpolate_weights,
    load_model,
    load_tokenizer,
    predict_sentences,
    save_model,
)
from chartsift.recipe.multitask.trainer import train_model

METRICS_FILE = "metrics.json"
# This stage makes the span logits less extreme. These restore the scale that the decoder's thresholds are set for.
SPAN_TEMPERATURES = {IDENTIFIER: 0.85, KIND: 1 / 1.4}
# In logits. Sentences with an occupation are oversampled in training, so the model predicts too many.
KIND_OUTSIDE_BIAS = 1.5
# Mixing in the base model's weights recovers identifier recall and occupation F1, at a small cost in context accuracy.
BASE_WEIGHT_RATIO = 0.15
_IDENTIFIER_THRESHOLDS = (0.5, 0.1, 0.02, 0.005)


def run_multitask_stage(
    dataset_path: Path, base_directory: Path, output_directory: Path, phases: Sequence[TrainingConfig], device: str
) -> Path:
    """Train each of `phases`, and return the directory of the calibrated model. A finished phase is not repeated."""
    dataset, initial_directory = read_dataset(dataset_path), base_directory
    tokenizer = load_tokenizer(base_directory)
    for number, config in enumerate(phases, 1):
        directory = output_directory / f"phase_{number}"
        if not (directory / WEIGHTS_FILE).exists():
            directory.mkdir(parents=True, exist_ok=True)
            checkpoint_path = directory / "checkpoint.pt"
            model = train_model(dataset, base_directory, initial_directory, config, device, checkpoint_path)
            save_model(model, base_directory, directory)
            checkpoint_path.unlink(missing_ok=True)
        _write_metrics(load_model(directory, device), tokenizer, dataset, config, directory)
        initial_directory = directory
    model = load_model(initial_directory, device)
    interpolate_weights(model, load_model(base_directory, device), BASE_WEIGHT_RATIO)
    metrics = _write_metrics(model, tokenizer, dataset, phases[-1], output_directory)
    apply_temperatures(model, metrics["temperatures"] | SPAN_TEMPERATURES)
    add_label_bias(model, f"{KIND}/{OUTSIDE}", KIND_OUTSIDE_BIAS)
    save_model(model, base_directory, output_directory / "calibrated")
    return output_directory / "calibrated"


def _write_metrics(
    model: PreTrainedModel, tokenizer: Tokenizer, dataset: MultitaskDataset, config: TrainingConfig, directory: Path
) -> dict[str, Any]:
    metrics = evaluate_model(model, tokenizer, dataset, config)
    with atomic_write(directory / METRICS_FILE) as file:
        json.dump(metrics, file, indent=1)
    return metrics


def evaluate_model(
    model: PreTrainedModel, tokenizer: Tokenizer, dataset: MultitaskDataset, config: TrainingConfig
) -> dict[str, Any]:
    groups = get_label_groups(model)
    metrics: dict[str, Any] = {}
    test_sets: dict[str, list[ModelExample]] = defaultdict(list)
    for example in dataset.examples:
        if example.split == Split.TEST:
            test_sets[example.source].append(example)
    for source, examples in test_sets.items():
        predictions = list(predict_sentences(model, encode_examples(examples, tokenizer)))
        if KIND in examples[0].sentence.spans:
            metrics[source] = score_occupations(predictions, groups)
        else:
            metrics[source] = {
                threshold: score_identifiers(predictions, groups, threshold) for threshold in _IDENTIFIER_THRESHOLDS
            }
    held_out = {example.text: example for example in dataset.examples if example.split in config.held_out_splits}
    if examples := list(held_out.values()):
        predictions = list(predict_sentences(model, encode_examples(examples, tokenizer)))
        mentions = {name: list(pool_mentions(predictions, groups[name])) for name in POOLED_GROUPS}
        metrics["temperatures"] = {name: fit_temperature(mentions[name]) for name in POOLED_GROUPS}
        for name, temperature in metrics["temperatures"].items():
            metrics[name] = score_mentions(mentions[name], groups[name], temperature, config.held_out_concepts)
    return metrics


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO)
    dataset_path, base_directory, output_directory = map(Path, sys.argv[1:4])
    phases = [TrainingConfig(**json.loads(argument)) for argument in sys.argv[4:]] or SHIPPED_PHASES
    device = "cuda" if torch.cuda.is_available() else "cpu"
    print(run_multitask_stage(dataset_path, base_directory, output_directory, phases, device))
