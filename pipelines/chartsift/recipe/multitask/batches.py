"""Tokenise examples into padded arrays of inputs and targets."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from chartsift.models.batching import batch_by_token_budget, pad_sequences
from chartsift.models.labels import CONTEXT, IDENTIFIER, KIND, STATUS, LabelGroup
from chartsift.recipe.multitask.dataset import CONCEPT, ModelExample
from chartsift.training.examples import IGNORE_INDEX, encode_tags, find_token_indexes

# These groups classify a mention, from the mean of its tokens' logits.
POOLED_GROUPS = (CONTEXT, STATUS)
# A context label that is derived from an occupation's experiencer is noisy, since it ignores negation and plans.
_DERIVED_LABEL_WEIGHT = 0.15

IntArray = NDArray[np.int64]


class EncodedExample(NamedTuple):
    """`offsets` are those of the sentence's tokens, relative to the sentence; the first is `token_ids[first_index]`."""

    example: ModelExample
    token_ids: list[int]
    first_index: int
    offsets: list[tuple[int, int]]


class Batch(NamedTuple):
    """`sentence_ids` holds each sentence without its neighbours, between the special tokens.

    `unlabelled_rows` are the rows that lack a gold tag for some token, and so need soft targets.

    `sentence_indexes` and `tags` have one column per sentence token. `mentions` has one row per mention: its batch
    row, first and last sentence token, and class. `mention_weights` has its loss weight.
    """

    input_ids: IntArray
    sentence_ids: IntArray
    unlabelled_rows: IntArray
    sentence_indexes: IntArray
    tags: dict[str, IntArray]
    mentions: dict[str, IntArray]
    mention_weights: dict[str, NDArray[np.float32]]


# Marks padding in `Batch.input_ids`, `sentence_ids` and `sentence_indexes`.
PADDING = -1


def encode_examples(examples: Sequence[ModelExample], tokenizer: Tokenizer) -> list[EncodedExample]:
    """Tokenise `examples`, and drop those whose sentence has no token."""
    encodings = tokenizer.encode_batch([example.text for example in examples])
    return [encoded for encoded in map(_locate_sentence, examples, encodings) if encoded.offsets]


def _locate_sentence(example: ModelExample, encoding: Encoding) -> EncodedExample:
    sentence_start = len(example.prefix.text)
    sentence_end = sentence_start + len(example.sentence.text)
    offsets = encoding.offsets
    indexes = [index for index, (start, end) in enumerate(offsets) if start < sentence_end and end > sentence_start]
    relative_offsets = [
        (max(0, offsets[index][0] - sentence_start), offsets[index][1] - sentence_start) for index in indexes
    ]
    return EncodedExample(example, encoding.ids, indexes[0] if indexes else 0, relative_offsets)


def group_by_length(examples: Sequence[EncodedExample], batch_tokens: int) -> Iterator[list[EncodedExample]]:
    for indexes in batch_by_token_budget([len(example.token_ids) for example in examples], batch_tokens):
        yield [examples[index] for index in indexes]


def collate_batch(rows: Sequence[EncodedExample], groups: Mapping[str, LabelGroup]) -> Batch:
    sentence_indexes = [range(row.first_index, row.first_index + len(row.offsets)) for row in rows]
    sentence_ids = [
        [row.token_ids[0], *row.token_ids[indexes.start : indexes.stop], row.token_ids[-1]]
        for row, indexes in zip(rows, sentence_indexes, strict=True)
    ]
    tags = {
        name: pad_sequences([encode_tags(row.example.sentence, group, row.offsets) for row in rows], IGNORE_INDEX)
        for name, group in groups.items()
        if name not in POOLED_GROUPS
    }
    mentions = {
        name: np.array(
            [
                (row_index, indexes[0], indexes[-1], groups[name].tags.index(span.label))
                for row_index, row in enumerate(rows)
                for span in row.example.sentence.spans.get(name, ())
                if (indexes := find_token_indexes(span, row.offsets))
            ],
            np.int64,
        ).reshape(-1, 4)
        for name in POOLED_GROUPS
        if name in groups
    }
    row_weights = np.array(
        [1 if CONCEPT in row.example.sentence.spans else _DERIVED_LABEL_WEIGHT for row in rows], np.float32
    )
    padded_indexes = pad_sequences(sentence_indexes, PADDING)
    is_unlabelled = ((tags[KIND] == IGNORE_INDEX) | (tags[IDENTIFIER] == IGNORE_INDEX)) & (padded_indexes != PADDING)
    return Batch(
        pad_sequences([row.token_ids for row in rows], PADDING),
        pad_sequences(sentence_ids, PADDING),
        np.flatnonzero(is_unlabelled.any(axis=1)),
        padded_indexes,
        tags,
        mentions,
        {name: row_weights[group_mentions[:, 0]] for name, group_mentions in mentions.items()},
    )
