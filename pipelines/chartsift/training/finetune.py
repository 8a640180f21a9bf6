"""Train a network, such as a token classifier with label groups. Training is seeded and resumes from a checkpoint."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from tokenizers import Encoding, Tokenizer
from tqdm import tqdm
from transformers import AutoConfig, AutoModelForTokenClassification, PreTrainedModel
from transformers.utils import logging

from chartsift.io.atomic import atomic_path
from chartsift.models.batching import batch_by_token_budget, pad_sequences
from chartsift.models.labels import parse_label_groups
from chartsift.models.site.storage import CHECKPOINT_FILE
from chartsift.models.torch_backend import disable_hub_telemetry
from chartsift.training.examples import IGNORE_INDEX, Example, encode_tags
from chartsift.training.optimization import compute_learning_rate_factor, create_autocast

_MAX_LENGTH = 512
_EVALUATION_BATCH_TOKENS = 2000


@dataclass(frozen=True, slots=True)
class Schedule:
    epochs: int
    learning_rate: float
    batch_tokens: int = 900
    seed: int = 0


def load_backbone(name: str, labels: Sequence[str], seed: int, **config_overrides: Any) -> PreTrainedModel:
    """Load a pretrained encoder as a token classifier. `seed` initialises a classifier layer that it lacks."""
    torch.manual_seed(seed)
    disable_hub_telemetry()
    config = AutoConfig.from_pretrained(name, **config_overrides)
    config.id2label = dict(enumerate(labels))
    config.label2id = {label: column for column, label in enumerate(labels)}
    if hasattr(config, "attention_probs_dropout_prob"):
        config.attention_probs_dropout_prob = 0.0
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    # On short inputs, eager attention trains 60% faster on a CPU than the fused kernel.
    model: PreTrainedModel = AutoModelForTokenClassification.from_pretrained(
        name,
        config=config,
        dtype=torch.float32,
        attn_implementation="eager",
        ignore_mismatched_sizes=True,
        use_safetensors=True,
    )
    return model


def fit[Batch](
    model: torch.nn.Module,
    build_batches: Callable[[int, random.Random], Sequence[Batch]],
    compute_loss: Callable[[Batch], torch.Tensor],
    schedule: Schedule,
    checkpoint_path: Path,
) -> None:
    """Train `model` on `build_batches(epoch, rng)`, and write a checkpoint after each epoch."""
    parameters = {name: parameter for name, parameter in model.named_parameters() if parameter.requires_grad}
    optimizer = torch.optim.AdamW(parameters.values(), weight_decay=0.01, fused=True)
    completed_epochs = 0
    if checkpoint_path.exists():
        checkpoint = torch.load(checkpoint_path, map_location="cpu", weights_only=True)
        model.load_state_dict(checkpoint["model"], strict=False)
        optimizer.load_state_dict(checkpoint["optimizer"])
        completed_epochs = checkpoint["epochs"]

    for epoch in range(completed_epochs, schedule.epochs):
        torch.manual_seed(schedule.seed + epoch)
        batches = build_batches(epoch, random.Random(schedule.seed + epoch))
        model.train()
        progress_bar = tqdm(batches, desc=f"epoch {epoch + 1}/{schedule.epochs}", unit="batch", mininterval=5)
        total_loss = 0.0
        for step, batch in enumerate(progress_bar, 1):
            progress = (epoch + (step - 0.5) / len(batches)) / schedule.epochs
            optimizer.param_groups[0]["lr"] = schedule.learning_rate * compute_learning_rate_factor(progress)
            loss = compute_loss(batch) / schedule.batch_tokens
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(parameters.values(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
            total_loss += loss.item()
            progress_bar.set_postfix(loss=f"{total_loss / step:.4f}", refresh=False)
        with atomic_path(checkpoint_path) as temporary_path:
            torch.save({"model": parameters, "optimizer": optimizer.state_dict(), "epochs": epoch + 1}, temporary_path)
    model.train(False)


def build_shuffled_batches[Item](
    items: Sequence[Item], lengths: Sequence[int], token_budget: int, rng: random.Random
) -> list[list[Item]]:
    """Group items of similar length into batches, in random order."""
    order = rng.sample(range(len(items)), len(items))
    batches = [
        [items[order[index]] for index in batch]
        for batch in batch_by_token_budget([lengths[index] for index in order], token_budget)
    ]
    return rng.sample(batches, len(batches))


def finetune(
    model: PreTrainedModel,
    tokenizer: Tokenizer,
    get_examples: Callable[[int], Sequence[Example]],
    schedule: Schedule,
    checkpoint_path: Path,
) -> None:
    """Train a token classifier on `get_examples(epoch)`."""

    def build_batches(epoch: int, rng: random.Random) -> list[list[tuple[Example, Encoding]]]:
        examples = get_examples(epoch)
        encodings = tokenizer.encode_batch([example.text for example in examples])
        return build_shuffled_batches(
            [*zip(examples, encodings, strict=True)], [*map(len, encodings)], schedule.batch_tokens, rng
        )

    fit(model, build_batches, lambda batch: _compute_batch_losses(model, batch).sum(), schedule, checkpoint_path)


def finetune_and_save(
    output_directory: Path,
    model: PreTrainedModel,
    tokenizer: Tokenizer,
    get_examples: Callable[[int], Sequence[Example]],
    schedule: Schedule,
    device: str,
) -> None:
    tokenizer.no_padding()
    tokenizer.enable_truncation(min(_MAX_LENGTH, getattr(model.config, "max_position_embeddings", 514) - 2))
    finetune(model.to(torch.device(device)), tokenizer, get_examples, schedule, output_directory / CHECKPOINT_FILE)
    model.half().save_pretrained(output_directory)  # type: ignore[no-untyped-call]
    (output_directory / CHECKPOINT_FILE).unlink()


def compute_example_losses(model: PreTrainedModel, tokenizer: Tokenizer, examples: Sequence[Example]) -> list[float]:
    encodings = tokenizer.encode_batch([example.text for example in examples])
    losses = torch.zeros(len(examples))
    model.train(False)
    with torch.no_grad():
        for batch in batch_by_token_budget([len(encoding) for encoding in encodings], _EVALUATION_BATCH_TOKENS):
            losses[batch] = _compute_batch_losses(model, [(examples[index], encodings[index]) for index in batch]).cpu()
    return losses.tolist()


def _compute_batch_losses(model: PreTrainedModel, batch: list[tuple[Example, Encoding]]) -> torch.Tensor:
    """Return each example's cross-entropy, summed over its tokens and label groups."""

    def to_tensor(rows: list[list[int]], padding_value: int) -> torch.Tensor:
        return torch.from_numpy(pad_sequences(rows, padding_value)).to(model.device)

    input_ids = to_tensor([encoding.ids for _, encoding in batch], model.config.pad_token_id or 0)
    attention_mask = to_tensor([encoding.attention_mask for _, encoding in batch], 0)
    with create_autocast(model.device):
        logits = model(input_ids=input_ids, attention_mask=attention_mask).logits.float()
    losses = [
        torch.nn.functional.cross_entropy(
            logits[..., list(group.columns)].transpose(1, 2),
            to_tensor([encode_tags(example, group, encoding.offsets) for example, encoding in batch], IGNORE_INDEX),
            reduction="none",
        )
        for group in parse_label_groups(list((model.config.id2label or {}).values())).values()
    ]
    return torch.stack(losses).sum(dim=(0, 2))
