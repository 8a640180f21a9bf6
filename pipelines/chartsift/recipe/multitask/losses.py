"""The multi-task loss: gold labels where an example has them, and the base model's probabilities elsewhere."""

from collections.abc import Mapping
from typing import Any

import torch
from numpy.typing import NDArray
from torch.nn import functional

from chartsift.models.labels import EXPERIENCER, KIND, OUTSIDE, LabelGroup
from chartsift.recipe.multitask.batches import PADDING, Batch
from chartsift.training.examples import IGNORE_INDEX

# Each edge of a pooled span is extended by max(0, n) tokens, for a uniform n in this half-open range.
_JITTER_RANGE = (-4, 3)


def compute_loss(
    batch: Batch,
    input_logits: torch.Tensor,
    teacher_logits: torch.Tensor,
    groups: Mapping[str, LabelGroup],
    pooled_weight: float,
) -> torch.Tensor:
    """Sum the losses of all groups. `teacher_logits` are the base model's, on `batch.sentence_ids`."""

    def to_tensor(array: NDArray[Any]) -> torch.Tensor:
        return torch.from_numpy(array).to(input_logits.device, non_blocking=True)

    columns = {name: slice(group.columns[0], group.columns[-1] + 1) for name, group in groups.items()}
    sentence_indexes = to_tensor(batch.sentence_indexes)
    is_token = sentence_indexes != PADDING
    logits = input_logits.take_along_dim(sentence_indexes.clamp(min=0)[..., None], dim=1)

    # Each token's target distribution, scaled by its loss weight.
    targets: dict[str, torch.Tensor] = {}
    for name, tag_array in batch.tags.items():
        tags = to_tensor(tag_array)
        soft_targets = teacher_logits[:, 1:-1, columns[name]].softmax(-1) * is_token[..., None]
        if name == EXPERIENCER:
            # An experiencer is defined only inside an occupation mention.
            soft_targets *= 1 - targets[KIND][..., groups[KIND].tags.index(OUTSIDE), None]
        gold_targets = functional.one_hot(tags.clamp(min=0), len(groups[name].tags))
        targets[name] = torch.where((tags == IGNORE_INDEX)[..., None], soft_targets, gold_targets)

    losses = [-(targets[name] * logits[..., columns[name]].log_softmax(-1)).sum() for name in targets]
    for name, mentions in batch.mentions.items():
        mention_losses = _compute_mention_losses(logits[..., columns[name]], is_token.sum(dim=1), to_tensor(mentions))
        losses.append(pooled_weight * mention_losses @ to_tensor(batch.mention_weights[name]))
    return torch.stack(losses).sum()


def _compute_mention_losses(logits: torch.Tensor, lengths: torch.Tensor, mentions: torch.Tensor) -> torch.Tensor:
    """Average the cross-entropy of the pooled logits with that of the single tokens.

    A rule's term may be shorter than the labelled mention, which the single tokens cover, or longer, which the jitter
    of the pooled span covers.
    """
    rows, first_indexes, last_indexes, classes = mentions.unbind(dim=1)
    indexes = torch.arange(logits.shape[1], device=logits.device)

    def compute_mean(values: torch.Tensor, first: torch.Tensor, last: torch.Tensor) -> torch.Tensor:
        is_inside = (indexes >= first[:, None]) & (indexes <= last[:, None]) & (indexes < lengths[rows, None])
        return (values * is_inside[..., None]).sum(dim=1) / is_inside.sum(dim=1, keepdim=True)

    left_jitter, right_jitter = torch.randint(*_JITTER_RANGE, (2, len(rows)), device=logits.device).clamp(min=0)
    mention_logits = logits[rows]
    pooled = compute_mean(mention_logits, first_indexes - left_jitter, last_indexes + right_jitter).log_softmax(-1)
    per_token = compute_mean(mention_logits.log_softmax(-1), first_indexes, last_indexes)
    return functional.nll_loss((pooled + per_token) / 2, classes, reduction="none")
