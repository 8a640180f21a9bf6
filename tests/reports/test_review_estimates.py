import random
from statistics import fmean

import pytest

from chartsift.errors import ChartsiftError
from chartsift.reports.review.estimates import (
    StratumCounts,
    compute_wilson_interval,
    estimate_concept,
    estimate_patient_accuracy,
)
from chartsift.reports.review.sampling import sample_strata
from chartsift.reports.review.sheet import Verdict


def test_wilson_interval():
    assert compute_wilson_interval(0.9, 100)[1:] == pytest.approx((0.8256, 0.9448), abs=1e-4)


@pytest.mark.parametrize(("count", "size"), [(0, 20), (1, 29), (81, 263), (20, 20)])
def test_continuity_correction_matches_scipy(count, size):
    from scipy.stats import binomtest

    expected = binomtest(count, size).proportion_ci(method="wilsoncc")
    assert compute_wilson_interval(count / size, size, 0.5)[1:] == pytest.approx(tuple(expected))


def test_sensitivity_is_weighted_by_stratum_size():
    estimates = estimate_concept("stroke", StratumCounts(100, 20, 18), StratumCounts(900, 20, 1))
    # 90 true positives, 10 false positives, 45 false negatives and 855 true negatives.
    assert [estimate.interval.value for estimate in estimates] == pytest.approx([0.9, 0.95, 90 / 135, 855 / 865])


def test_no_miss_in_a_small_sample_leaves_sensitivity_uncertain():
    sensitivity = estimate_concept("stroke", StratumCounts(100, 20, 20), StratumCounts(9900, 20, 0))[2].interval
    assert (sensitivity.value, sensitivity.high) == (1, 1)
    assert sensitivity.low < 0.06


def test_undetermined_measures_have_no_interval():
    flagged_only = estimate_concept("stroke", StratumCounts(100, 20, 18), None)
    assert [estimate.measure for estimate in flagged_only if estimate.interval] == ["PPV"]
    assert estimate_concept("stroke", StratumCounts(5, 5, 0), StratumCounts(90, 20, 0))[2].interval is None


@pytest.mark.parametrize("sizes", [(5, 6), (1, 1)])
def test_mixed_samples_are_refused(sizes):
    verdicts = [Verdict(number, "patients tia flagged", size, True) for number, size in enumerate(sizes, 1)]
    with pytest.raises(ChartsiftError, match=r"data row 2.*one sample"):
        list(estimate_patient_accuracy(verdicts))


@pytest.mark.parametrize(("true_positives", "false_positives", "false_negatives"), [(270, 30, 90), (45, 5, 6)])
def test_intervals_cover_the_population_values(true_positives, false_positives, false_negatives):
    rng, true_negatives = random.Random(0), 1000 - true_positives - false_positives - false_negatives
    population = [("flagged", True)] * true_positives + [("flagged", False)] * false_positives
    population += [("unflagged", True)] * false_negatives + [("unflagged", False)] * true_negatives
    expected = {
        "PPV": true_positives / (true_positives + false_positives),
        "NPV": true_negatives / (true_negatives + false_negatives),
        "sensitivity": true_positives / (true_positives + false_negatives),
        "specificity": true_negatives / (true_negatives + false_positives),
    }
    intervals = {measure: [] for measure in expected}
    for _ in range(400):
        sample = sample_strata(population, 40, rng)
        verdicts = (Verdict(0, f"patients tia {stratum}", size, is_case) for stratum, size, is_case in sample)
        for estimate in estimate_patient_accuracy(verdicts):
            intervals[estimate.measure].append(estimate.interval)
    for measure, value in expected.items():
        assert fmean(interval.low <= value <= interval.high for interval in intervals[measure]) >= 0.94, measure
        assert fmean(interval.value for interval in intervals[measure]) == pytest.approx(value, abs=0.04), measure
