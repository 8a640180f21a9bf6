"""The multi-task training loop. It is seeded, and resumes from a checkpoint."""

import logging
import random
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer
from torch.utils.data import DataLoader, Dataset
from transformers import PreTrainedModel

from chartsift.io.atomic import atomic_path
from chartsift.models.labels import LabelGroup
from chartsift.recipe.multitask.batches import PADDING, Batch, IntArray, collate_batch, encode_examples, group_by_length
from chartsift.recipe.multitask.config import TrainingConfig
from chartsift.recipe.multitask.dataset import MultitaskDataset
from chartsift.recipe.multitask.losses import compute_loss
from chartsift.recipe.multitask.model import (
    add_pooled_labels,
    compute_logits,
    get_label_groups,
    get_labels,
    load_model,
    load_tokenizer,
)
from chartsift.recipe.multitask.sampling import ExampleSampler, select_training_examples
from chartsift.training.optimization import compute_learning_rate_factor

logger = logging.getLogger("chartsift")

# A chunk is a sample of examples that is sorted by length and cut into about 10 batches.
_CHUNK_EXAMPLES_PER_BATCH_TOKEN = 0.3


@dataclass(frozen=True)
class _ChunkDataset(Dataset[list[Batch]]):
    sampler: ExampleSampler
    tokenizer: Tokenizer
    groups: Mapping[str, LabelGroup]
    config: TrainingConfig

    def __getitem__(self, index: int) -> list[Batch]:
        rng = random.Random(f"{self.config.seed}/{index}")
        examples = self.sampler.sample_examples(int(self.config.batch_tokens * _CHUNK_EXAMPLES_PER_BATCH_TOKEN), rng)
        row_groups = group_by_length(encode_examples(examples, self.tokenizer), self.config.batch_tokens)
        batches = [collate_batch(rows, self.groups) for rows in row_groups]
        return rng.sample(batches, len(batches))


def train_model(
    dataset: MultitaskDataset,
    base_directory: Path,
    initial_directory: Path,
    config: TrainingConfig,
    device: str,
    checkpoint_path: Path,
) -> PreTrainedModel:
    """Continue training the model in `initial_directory`, and return the moving average of its weights.

    The model in `base_directory` gives the soft targets.
    """
    tokenizer, teacher = load_tokenizer(base_directory), load_model(base_directory, device)
    model, averaged_model = (load_model(initial_directory, device, config.dropout) for _ in range(2))
    for network in (model, averaged_model):
        add_pooled_labels(network)
        # Frozen word embeddings keep the languages aligned, and stay exact in 8 bits.
        network.get_input_embeddings().requires_grad_(False)
        for index in range(config.frozen_layer_count):
            for name in ("embeddings", f"encoder.layer.{index}"):
                network.base_model.get_submodule(name).requires_grad_(False)
    parameters, averaged_parameters = (
        [parameter for parameter in network.parameters() if parameter.requires_grad]
        for network in (model, averaged_model)
    )
    optimizer = torch.optim.AdamW(parameters, weight_decay=0.01, fused=True)
    step = first_chunk = 0
    if checkpoint_path.exists():
        checkpoint = torch.load(checkpoint_path, map_location="cpu", weights_only=True)
        model.load_state_dict(checkpoint["model"])
        averaged_model.load_state_dict(checkpoint["averaged_model"])
        optimizer.load_state_dict(checkpoint["optimizer"])
        step, first_chunk = checkpoint["step"], checkpoint["chunk_count"]

    examples = list(select_training_examples(dataset.examples, config))
    sampler = ExampleSampler(MultitaskDataset(examples, dataset.slot_values), config)
    groups = get_label_groups(model)
    chunks = DataLoader(
        _ChunkDataset(sampler, tokenizer, groups, config),
        batch_size=None,
        sampler=range(first_chunk, config.step_count + 1),
        num_workers=config.worker_count,
        collate_fn=list,
    )
    [unknown_token_id] = tokenizer.encode("<unk>", add_special_tokens=False).ids
    model.train()
    start_time = time.monotonic()
    for chunk_index, batches in enumerate(chunks, first_chunk):
        torch.manual_seed(config.seed * config.step_count + chunk_index)
        for batch in batches:
            elapsed_ratio = (time.monotonic() - start_time) / config.time_limit if config.time_limit else 0
            progress = max((step + 0.5) / config.step_count, elapsed_ratio)
            if progress >= 1:
                logger.info("Trained %d steps in %.0f s", step, time.monotonic() - start_time)
                return averaged_model
            optimizer.param_groups[0]["lr"] = config.learning_rate * compute_learning_rate_factor(progress)
            input_ids = _drop_tokens(batch.input_ids, config.token_dropout, unknown_token_id)
            logits, teacher_logits = compute_logits(model, input_ids), _compute_teacher_logits(teacher, batch)
            loss = compute_loss(batch, logits, teacher_logits, groups, config.context_loss_weight) / config.batch_tokens
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(parameters, 1.0)
            optimizer.step()
            optimizer.zero_grad()
            step += 1
            # The decay starts low, so that a short run's average forgets the initial weights.
            decay = min(config.average_decay, step / (step + 9))
            for averaged, parameter in zip(averaged_parameters, parameters, strict=True):
                averaged.data.lerp_(parameter.data, 1 - decay)
        if (chunk_index + 1) % config.checkpoint_interval == 0:
            logger.info("Step %d of %d: loss %.4f", step, config.step_count, loss.item())
            states = {"model": model, "averaged_model": averaged_model, "optimizer": optimizer}
            checkpoint = {name: owner.state_dict() for name, owner in states.items()}  # type: ignore[attr-defined]
            with atomic_path(checkpoint_path) as temporary_path:
                torch.save(checkpoint | {"step": step, "chunk_count": chunk_index + 1}, temporary_path)
    return averaged_model


def _drop_tokens(padded_ids: IntArray, probability: float, unknown_token_id: int) -> IntArray:
    is_dropped = (torch.rand(padded_ids.shape) < probability).numpy() & (padded_ids != PADDING)
    return np.where(is_dropped, unknown_token_id, padded_ids)


@torch.no_grad()
def _compute_teacher_logits(teacher: PreTrainedModel, batch: Batch) -> torch.Tensor:
    """Return zeros for the rows that need no soft targets."""
    logits = torch.zeros(*batch.sentence_ids.shape, len(get_labels(teacher)), device=teacher.device)
    if len(rows := batch.unlabelled_rows):
        row_indexes = torch.from_numpy(rows).to(teacher.device, non_blocking=True)
        logits[row_indexes] = compute_logits(teacher, batch.sentence_ids[rows])
    return logits
