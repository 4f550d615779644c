"""The numbers behind the report's charts. The templates draw them."""

import math
from collections import Counter
from dataclasses import dataclass

from autograder.model.manifest import Threshold

BANDS = 10


def histogram(scores: list[float], total_cents: int) -> list[int]:
    """Students in each tenth of the points, and last those with full marks."""
    bands = Counter(round(score * 100) * BANDS // max(total_cents, 1) for score in scores)
    counts = [0] * (BANDS + 1)
    for band, count in bands.items():
        counts[min(max(band, 0), BANDS)] += count
    return counts


@dataclass(frozen=True)
class Axis:
    """From `low` to 1. It starts near the baseline, or one stray would squeeze the whole class."""

    low: float
    ticks: list[float]

    @classmethod
    def showing(cls, *landmarks: float) -> "Axis":
        span = max((1 - min(landmarks)) * 1.25, 0.005)
        step = next(s for s in (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2) if s * 7 >= span)
        steps = min(math.ceil(span / step), round(1 / step))
        ticks = [round(1 - step * index, 3) for index in range(steps, -1, -1)]
        return cls(ticks[0], ticks)

    def share(self, value: float) -> float:
        """How far along the axis it lies. What is below the start is put at the start."""
        return max(value - self.low, 0) / (1 - self.low)


@dataclass(frozen=True)
class Dot:
    precision: float
    recall: float
    students: int
    meets_both: bool
    off_the_chart: bool


@dataclass(frozen=True)
class Scatter:
    threshold: Threshold
    precision: Axis
    recall: Axis
    dots: list[Dot]  # largest first, so that none is hidden


def scatter(threshold: Threshold, measured: Counter[tuple[float, float]]) -> Scatter:
    up = Axis.showing(threshold.precision, threshold.baseline[0], threshold.reference[0])
    across = Axis.showing(threshold.recall, threshold.baseline[1], threshold.reference[1])
    dots = [
        Dot(
            precision,
            recall,
            students,
            meets_both=precision >= threshold.precision and recall >= threshold.recall,
            off_the_chart=precision < up.low or recall < across.low,
        )
        for (precision, recall), students in measured.most_common()
    ]
    return Scatter(threshold, up, across, dots)
