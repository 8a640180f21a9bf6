"""The directory of a model that `chartsift train` wrote. It holds JSON and safetensors, and never a pickle."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file

from chartsift.errors import ChartsiftError, describe_error

FORMAT_VERSION = 2
CARD_FILE, WEIGHTS_FILE = "chartsift.json", "model.safetensors"
# Exists only during training.
CHECKPOINT_FILE = "checkpoint.pt"
# The values of a model card's `method`.
CRF, BILSTM_CRF, TRANSFORMER, PRIORITY = "crf", "bilstm-crf", "transformer", "priority"
# Tensor names in `WEIGHTS_FILE`.
VOCABULARY_KEY, TRANSITIONS_KEY, IDF_KEY = "keys", "moves", "rarity"


def read_card(model: str | Path) -> dict[str, Any]:
    """Read the model card. A hub name, or a directory without a card, is taken to be a Transformers model."""
    path = Path(model, CARD_FILE)
    if not path.is_file():
        return {"method": TRANSFORMER}
    try:
        card: dict[str, Any] = json.loads(path.read_bytes())
        if card["format"] > FORMAT_VERSION:
            raise ChartsiftError(f"the model {model} was trained by a newer chartsift; upgrade this one")
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ChartsiftError(f"{path} cannot be read: {describe_error(error)}") from None
    return card


def write_card(directory: Path, card: Mapping[str, Any]) -> None:
    (directory / CARD_FILE).write_text(json.dumps({"format": FORMAT_VERSION, **card}, indent=1))


def read_weights(directory: Path) -> dict[str, NDArray[Any]]:
    try:
        return load_file(directory / WEIGHTS_FILE)
    except Exception as error:
        raise ChartsiftError(f"{directory / WEIGHTS_FILE} cannot be read: {describe_error(error)}") from None


def write_weights(directory: Path, weights: Mapping[str, NDArray[Any]]) -> None:
    save_file({name: array.copy(order="C") for name, array in weights.items()}, directory / WEIGHTS_FILE)
