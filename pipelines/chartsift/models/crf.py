"""Inference in a linear-chain CRF, from emission scores (position by tag) and transition scores (tag by tag)."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from chartsift.models.labels import OUTSIDE

Scores = NDArray[np.float32]
# A BIOES prefix and a class name.
Tag = tuple[str, str]

_INVALID_TRANSITION_SCORE = -1e4


def build_transition_mask(tags: Sequence[Tag]) -> Scores:
    """Return 0 for each transition that is valid in the BIOES scheme, and a prohibitive score for the others."""

    def is_valid(source: Tag, target: Tag) -> bool:
        return target[0] in "IE" and target[1] == source[1] if source[0] in "BI" else target[0] not in "IE"

    rows = [[0 if is_valid(source, target) else _INVALID_TRANSITION_SCORE for target in tags] for source in tags]
    return np.array(rows, np.float32)


def viterbi_decode(emissions: Scores, transitions: Scores) -> list[int]:
    """Return the tag indexes of the highest-scoring path."""
    path_scores, backpointers = emissions[0], []
    for emission in emissions[1:]:
        candidates = path_scores[:, None] + transitions
        backpointers.append(candidates.argmax(axis=0))
        path_scores = candidates.max(axis=0) + emission
    path = [int(path_scores.argmax())]
    for backpointer in reversed(backpointers):
        path.append(int(backpointer[path[-1]]))
    return path[::-1]


def compute_marginals(emissions: Scores, transitions: Scores) -> Scores:
    """Return the probability of each tag at each position, by the forward-backward algorithm."""
    emission_weights = softmax(emissions.astype(np.float64))
    transition_weights = np.exp(transitions.astype(np.float64))
    forward, backward = emission_weights.copy(), np.ones_like(emission_weights)
    for index in range(1, len(emissions)):
        forward[index] *= forward[index - 1] @ transition_weights
        forward[index] /= forward[index].sum()
        backward[-index - 1] = transition_weights @ (emission_weights[-index] * backward[-index])
        backward[-index - 1] /= backward[-index - 1].sum()
    marginals = forward * backward
    return np.asarray(marginals / marginals.sum(axis=1, keepdims=True), np.float32)


def softmax(logits: NDArray[np.floating]) -> Scores:
    exponentials = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(exponentials / exponentials.sum(axis=-1, keepdims=True))


def tags_to_spans(tags: Sequence[Tag]) -> Iterator[tuple[int, int, str]]:
    """Yield the first index, the last index and the class of each span. `tags` may use any IOB scheme."""
    first_index = 0
    for index, (prefix, class_name) in enumerate(tags):
        next_prefix, next_class_name = tags[index + 1] if index + 1 < len(tags) else (OUTSIDE, "")
        if prefix in "OES" or next_prefix in "OBS" or next_class_name != class_name:
            if class_name:
                yield first_index, index, class_name
            first_index = index + 1
