import numpy as np
import pytest

from chartsift.models.crf import compute_marginals, viterbi_decode


@pytest.mark.parametrize("seed", range(5))
def test_viterbi_and_marginals_match_exhaustive_enumeration(seed):
    rng = np.random.default_rng(seed)
    emissions, transitions = rng.normal(size=(4, 3)).astype("float32"), rng.normal(size=(3, 3)).astype("float32")
    paths = np.array(list(np.ndindex(3, 3, 3, 3)))
    weights = np.exp(emissions[range(4), paths].sum(axis=1) + transitions[paths[:, :-1], paths[:, 1:]].sum(axis=1))
    assert viterbi_decode(emissions, transitions) == paths[weights.argmax()].tolist()
    expected = [[weights[paths[:, index] == tag].sum() / weights.sum() for tag in range(3)] for index in range(4)]
    assert compute_marginals(emissions, transitions) == pytest.approx(np.array(expected), abs=1e-5)
