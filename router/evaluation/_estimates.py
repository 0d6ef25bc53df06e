"""Averages with their 95% confidence intervals. Nothing is resampled, so the same cases give the same figures."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, stdev

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float

    def __float__(self) -> float:
        return self.value


def share(hits: Sequence[bool]) -> Estimate:
    """Wilson's interval."""
    count, value = len(hits), fmean(hits)
    centre = (value * count + _Z**2 / 2) / (count + _Z**2)
    margin = _Z * math.sqrt(value * (1 - value) * count + _Z**2 / 4) / (count + _Z**2)
    return _within_unit(value, centre, margin)


def mean_score(scores: Sequence[float]) -> Estimate:
    """The mean of scores from 0 to 1.

    As in Agresti and Coull's interval, about two zeros and two ones are added: a few equal scores are no certainty.
    """
    count = len(scores) + _Z**2
    centre = (math.fsum(scores) + _Z**2 / 2) / count
    variance = (math.fsum(score**2 for score in scores) + _Z**2 / 2) / count - centre**2
    return _within_unit(fmean(scores), centre, _Z * math.sqrt(variance / count))


def mean_size(sizes: Sequence[int]) -> Estimate:
    """The normal interval."""
    value = fmean(sizes)
    margin = _Z * stdev(sizes) / math.sqrt(len(sizes)) if len(sizes) > 1 else 0
    return Estimate(value, max(value - margin, 0), value + margin)


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank, so it is a value that was really seen."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def _within_unit(value: float, centre: float, margin: float) -> Estimate:
    return Estimate(value, max(min(centre - margin, value), 0.0), min(max(centre + margin, value), 1.0))
