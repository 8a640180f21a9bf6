"""Load, run, calibrate and save the multi-task token classifier."""

import copy
import shutil
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from transformers import AutoModelForTokenClassification, PreTrainedModel

from chartsift.io.atomic import atomic_path
from chartsift.models.batching import pad_sequences
from chartsift.models.labels import CONTEXT, STATUS, LabelGroup, parse_label_groups
from chartsift.recipe.multitask.batches import PADDING, EncodedExample, IntArray, group_by_length
from chartsift.recipe.multitask.dataset import CONTEXTS, STATUSES
from chartsift.training.optimization import create_autocast

WEIGHTS_FILE = "model.safetensors"
_POOLED_LABELS = [*(f"{CONTEXT}/{name}" for name in CONTEXTS), *(f"{STATUS}/{name}" for name in STATUSES)]
_MAX_LENGTH = 384
_INFERENCE_BATCH_TOKENS = {"cpu": 1024, "cuda": 32_768}


def load_model(directory: Path, device: str, dropout: float = 0.0) -> PreTrainedModel:
    model: PreTrainedModel = AutoModelForTokenClassification.from_pretrained(
        directory,
        dtype=torch.float32,
        hidden_dropout_prob=dropout,
        attn_implementation="eager" if device == "cpu" else "sdpa",
        use_safetensors=True,
    ).to(device)
    return model


def load_tokenizer(directory: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(directory / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_LENGTH)
    return tokenizer


def get_labels(model: PreTrainedModel) -> list[str]:
    return [label for _, label in sorted((model.config.id2label or {}).items())]


def get_label_groups(model: PreTrainedModel) -> dict[str, LabelGroup]:
    return parse_label_groups(get_labels(model))


def add_pooled_labels(model: PreTrainedModel) -> None:
    """Append the `context` and `status` labels that the classifier lacks, with zero weights."""
    labels = list(dict.fromkeys([*get_labels(model), *_POOLED_LABELS]))
    for parameter in model.get_submodule("classifier").parameters():
        new_rows = parameter.new_zeros(len(labels) - len(parameter), *parameter.shape[1:])
        parameter.data = torch.cat([parameter.data, new_rows])
    model.config.id2label = dict(enumerate(labels))
    model.config.label2id = {label: column for column, label in enumerate(labels)}


def compute_logits(model: PreTrainedModel, padded_ids: IntArray) -> torch.Tensor:
    token_ids = torch.from_numpy(padded_ids).to(model.device, non_blocking=True)
    # Transformers uses a 4D mask as it is. It inspects a 2D one, which waits for the GPU.
    additive_mask = torch.where(token_ids[:, None, None, :] == PADDING, -1e4, 0.0)
    with create_autocast(model.device):
        logits: torch.Tensor = model(input_ids=token_ids.clamp(min=0), attention_mask=additive_mask).logits
    return logits.float()


@torch.no_grad()
def predict_sentences(
    model: PreTrainedModel, examples: Sequence[EncodedExample]
) -> Iterator[tuple[EncodedExample, NDArray[np.float32]]]:
    """Yield each example with the logits of its sentence's tokens, longest input first."""
    for rows in group_by_length(examples, _INFERENCE_BATCH_TOKENS[model.device.type]):
        logits = compute_logits(model, pad_sequences([row.token_ids for row in rows], PADDING)).cpu().numpy()
        for row, row_logits in zip(rows, logits, strict=True):
            yield row, row_logits[row.first_index : row.first_index + len(row.offsets)]


@torch.no_grad()
def interpolate_weights(model: PreTrainedModel, base_model: PreTrainedModel, base_ratio: float) -> None:
    """Move `model` towards `base_model`, except in the classifier rows that `base_model` lacks."""
    for parameter, base_parameter in zip(model.parameters(), base_model.parameters(), strict=True):
        parameter[: len(base_parameter)].lerp_(base_parameter, base_ratio)


@torch.no_grad()
def apply_temperatures(model: PreTrainedModel, temperatures: Mapping[str, float]) -> None:
    """Divide each named group's logits by its temperature, in the classifier's weights."""
    groups = get_label_groups(model)
    for name, temperature in temperatures.items():
        for parameter in model.get_submodule("classifier").parameters():
            parameter[list(groups[name].columns)] /= temperature


@torch.no_grad()
def add_label_bias(model: PreTrainedModel, label: str, bias: float) -> None:
    model.get_parameter("classifier.bias")[get_labels(model).index(label)] += bias


def save_model(model: PreTrainedModel, base_directory: Path, output_directory: Path) -> None:
    """Save in float16, with the base model's tokenizer and its frozen, quantised word embeddings."""
    output_directory.mkdir(parents=True, exist_ok=True)
    for path in base_directory.glob("tokenizer*"):
        shutil.copyfile(path, output_directory / path.name)
    config = copy.deepcopy(model.config)
    config.dtype = torch.float16
    config.save_pretrained(output_directory)
    tensors = {name: tensor.half().cpu() for name, tensor in model.state_dict().items()}
    base_tensors = load_file(base_directory / WEIGHTS_FILE)
    tensors |= {name: tensor for name, tensor in base_tensors.items() if name.endswith("word_embeddings.weight")}
    with atomic_path(output_directory / WEIGHTS_FILE) as temporary_path:
        save_file(tensors, temporary_path, {"format": "pt"})
