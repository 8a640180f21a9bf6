"""Measure the context head's accuracy by the size of its training data: `context_curve.py BUILD [PERCENTAGE ...]`.

BUILD is the output directory of the shipped models' recipe. Prints one JSON object for each percentage.
"""

import argparse
import json
import tempfile
from pathlib import Path

from chartsift.models.labels import CONTEXT, STATUS
from chartsift.models.token_classifier import select_device
from chartsift.recipe.multitask.config import TrainingConfig
from chartsift.recipe.multitask.dataset import MultitaskDataset, read_dataset
from chartsift.recipe.multitask.model import load_tokenizer
from chartsift.recipe.multitask.stage import evaluate_model
from chartsift.recipe.multitask.trainer import train_model

SOURCE_WEIGHTS = {"context_notes": 48.0, "context_corpora": 5.0}
STEPS_PER_PERCENT, MAX_STEP_COUNT = 40, 1200


def measure_percentage(dataset: MultitaskDataset, base_directory: Path, percentage: int) -> dict[str, object]:
    """Train from the student, which has no context head, and score on the held-out layout families."""
    step_count = min(MAX_STEP_COUNT, STEPS_PER_PERCENT * percentage)
    config = TrainingConfig(step_count=step_count, context_percentage=percentage, source_weights=SOURCE_WEIGHTS)
    with tempfile.TemporaryDirectory() as directory:
        checkpoint_path = Path(directory, "checkpoint.pt")
        model = train_model(dataset, base_directory, base_directory, config, select_device("auto"), checkpoint_path)
    metrics = evaluate_model(model, load_tokenizer(base_directory), dataset, config)
    return {"percentage": percentage, "steps": step_count} | {name: metrics[name]["all"] for name in (CONTEXT, STATUS)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build_directory", type=Path)
    parser.add_argument("percentages", type=int, nargs="*", default=[10, 33, 100])
    arguments = parser.parse_args()
    dataset = read_dataset(arguments.build_directory / "multitask.json.xz")
    examples = [example for example in dataset.examples if example.source in SOURCE_WEIGHTS]
    dataset = MultitaskDataset(examples, dataset.slot_values)
    for percentage in arguments.percentages:
        print(json.dumps(measure_percentage(dataset, arguments.build_directory / "refined", percentage)), flush=True)


if __name__ == "__main__":
    main()
