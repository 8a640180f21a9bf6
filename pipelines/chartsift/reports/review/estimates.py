"""Estimate accuracy, with 95% intervals, from the verdicts on a stratified sample."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

from chartsift.errors import ChartsiftError
from chartsift.reports.review.items import format_patient_stratum, parse_patient_stratum
from chartsift.reports.review.sheet import Verdict

_Z = NormalDist().inv_cdf(0.975)


class Interval(NamedTuple):
    value: float
    low: float
    high: float

    def complement(self) -> Interval:
        return Interval(1 - self.value, 1 - self.high, 1 - self.low)


class Estimate(NamedTuple):
    # A stratum, a table or a concept.
    name: str
    measure: str
    reviewed_count: int
    # None if the verdicts do not determine it.
    interval: Interval | None


@dataclass(slots=True)
class StratumCounts:
    size: int
    reviewed_count: int = 0
    yes_count: int = 0

    @property
    def yes_ratio(self) -> float:
        return self.yes_count / self.reviewed_count


def compute_wilson_interval(value: float, sample_size: float, correction: float = 0) -> Interval:
    """`correction` is the continuity correction, in observations."""

    def compute_bound(sign: int) -> float:
        ratio = min(1, max(0, value + sign * correction / sample_size))
        spread = _Z * math.sqrt(ratio * (1 - ratio) / sample_size + _Z**2 / (4 * sample_size**2))
        return min(1, max(0, (ratio + _Z**2 / (2 * sample_size) + sign * spread) / (1 + _Z**2 / sample_size)))

    return Interval(value, min(value, compute_bound(-1)), max(value, compute_bound(1)))


def estimate_precisions(verdicts: Iterable[Verdict]) -> list[Estimate]:
    """Return the precision of each stratum of findings, and then of each table, weighted by stratum size."""
    strata: dict[str, StratumCounts] = {}
    for verdict in verdicts:
        if not parse_patient_stratum(verdict.stratum):
            _count_verdict(strata.setdefault(verdict.stratum, StratumCounts(verdict.stratum_size)), verdict)
    estimates = []
    groups: defaultdict[str, list[StratumCounts]] = defaultdict(list)
    for name, counts in sorted(strata.items()):
        groups[name.split()[0]].append(counts)
        estimates.append(_estimate_precision(name, [counts]))
    return estimates + [_estimate_precision(f"{name}, weighted", group) for name, group in sorted(groups.items())]


def estimate_patient_accuracy(verdicts: Iterable[Verdict]) -> Iterator[Estimate]:
    strata: defaultdict[str, dict[bool, StratumCounts]] = defaultdict(dict)
    for verdict in verdicts:
        if stratum := parse_patient_stratum(verdict.stratum):
            concept, is_flagged = stratum
            counts = strata[concept].setdefault(is_flagged, StratumCounts(verdict.stratum_size))
            _count_verdict(counts, verdict)
            if counts.size != verdict.stratum_size or counts.reviewed_count > counts.size:
                raise ChartsiftError(
                    f"data row {verdict.row_number}: the rows of '{format_patient_stratum(*stratum)}' differ in "
                    "stratum_size, or exceed it; a file must hold one sample, with each patient once"
                )
    for concept, concept_strata in sorted(strata.items()):
        yield from estimate_concept(concept, concept_strata.get(True), concept_strata.get(False))


def estimate_concept(concept: str, flagged: StratumCounts | None, unflagged: StratumCounts | None) -> list[Estimate]:
    """Return PPV, NPV, sensitivity and specificity. A stratum without verdicts is None."""
    # Without the continuity correction, a single error in a small sample makes the intervals too narrow.
    ppv, omission_rate = (
        compute_wilson_interval(counts.yes_ratio, counts.reviewed_count, correction=0.5) if counts else None
        for counts in (flagged, unflagged)
    )
    npv = omission_rate and omission_rate.complement()
    sensitivity = specificity = None
    if flagged and unflagged and ppv and omission_rate and npv:
        sensitivity = _estimate_fraction(ppv, flagged.size, omission_rate, unflagged.size)
        specificity = _estimate_fraction(npv, unflagged.size, ppv.complement(), flagged.size)
    flagged_count, unflagged_count = (counts.reviewed_count if counts else 0 for counts in (flagged, unflagged))
    return [
        Estimate(concept, "PPV", flagged_count, ppv),
        Estimate(concept, "NPV", unflagged_count, npv),
        Estimate(concept, "sensitivity", flagged_count + unflagged_count, sensitivity),
        Estimate(concept, "specificity", flagged_count + unflagged_count, specificity),
    ]


def _count_verdict(counts: StratumCounts, verdict: Verdict) -> None:
    counts.reviewed_count += 1
    counts.yes_count += verdict.is_yes


def _estimate_precision(name: str, strata: Sequence[StratumCounts]) -> Estimate:
    """The interval uses Kish's effective sample size."""
    total_size = sum(counts.size for counts in strata)
    value = sum(counts.size * counts.yes_ratio for counts in strata) / total_size
    effective_size = total_size**2 / sum(counts.size**2 / counts.reviewed_count for counts in strata)
    reviewed_count = sum(counts.reviewed_count for counts in strata)
    return Estimate(name, "precision", reviewed_count, compute_wilson_interval(value, effective_size))


def _estimate_fraction(ratio: Interval, size: int, other_ratio: Interval, other_size: int) -> Interval | None:
    """Estimate a / (a + b), where a = `ratio` * `size` and b = `other_ratio` * `other_size`."""
    if not (total := ratio.value * size + other_ratio.value * other_size):
        return None
    low_odds = _compute_lower_quotient(ratio, other_ratio) * size / other_size
    low_inverse_odds = _compute_lower_quotient(other_ratio, ratio) * other_size / size
    return Interval(ratio.value * size / total, low_odds / (1 + low_odds), 1 / (1 + low_inverse_odds))


def _compute_lower_quotient(numerator: Interval, denominator: Interval) -> float:
    """Return the lower limit of the quotient of two independent estimates, by MOVER-R.

    It is the r at which the lower limit of `numerator - r * denominator` is 0. This form of the quadratic's root has
    no pole.
    """
    if not numerator.value:
        return 0
    constant = numerator.low * (2 * numerator.value - numerator.low)
    quadratic = denominator.high * (2 * denominator.value - denominator.high)
    product = numerator.value * denominator.value
    return constant / (product + math.sqrt(max(0, product**2 - constant * quadratic)))
