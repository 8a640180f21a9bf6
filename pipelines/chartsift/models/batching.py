"""Batching by token budget, which bounds memory and minimises padding."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from chartsift.models.crf import Scores

# Maps a batch's logits to a boolean for each token, in the back end's own array type and on its device.
TokenScreen = Callable[[Any], Any]


class BatchOutput(NamedTuple):
    sequence_indexes: list[int]
    # Of shape (batch, tokens, labels).
    logits: Scores
    # The result of the `TokenScreen`, of shape (batch, tokens).
    candidate_mask: NDArray[np.bool_]


def batch_by_token_budget(lengths: Sequence[int], token_budget: int) -> Iterator[list[int]]:
    """Yield batches of indexes into `lengths`, longest first. A padded batch has at most `token_budget` tokens."""
    indexes = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True)
    batch_start = 0
    while batch_start < len(indexes):
        batch_size = max(1, token_budget // max(1, lengths[indexes[batch_start]]))
        yield indexes[batch_start : batch_start + batch_size]
        batch_start += batch_size


def pad_sequences(sequences: Sequence[Sequence[int]], padding_value: int) -> NDArray[np.int64]:
    lengths = np.fromiter(map(len, sequences), np.int64)
    padded = np.full((len(sequences), lengths.max()), padding_value, dtype=np.int64)
    padded[np.arange(padded.shape[1]) < lengths[:, None]] = np.fromiter(chain.from_iterable(sequences), np.int64)
    return padded
