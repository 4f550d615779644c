"""Turns precision and recall into credit, against the thresholds that the build measured."""

import math

from autograder.checks.failure import Failure
from autograder.checks.tallies import EXAMPLES, Tally, harmonic_mean
from autograder.model.manifest import Threshold

MOST_WITHOUT_BOTH = 0.9


def credit(tally: Tally, threshold: Threshold) -> float:
    if tally.precision >= threshold.precision and tally.recall >= threshold.recall:
        return 1.0
    floor = harmonic_mean(*threshold.baseline)
    top = harmonic_mean(threshold.precision, threshold.recall)
    return min(max((tally.f1 - floor) / (top - floor), 0.0), MOST_WITHOUT_BOTH)


def judge_quality(tally: Tally, threshold: Threshold) -> str:
    """The report on a score that earns full marks; a lower one raises a Failure."""
    lines = [
        f"precision {round_down(tally.precision):.3f} (need {threshold.precision:.3f})   "
        f"recall {round_down(tally.recall):.3f} (need {threshold.recall:.3f})",
        f"F1 {tally.f1:.3f}; credit starts above the baseline's "
        f"{harmonic_mean(*threshold.baseline):.3f}",
        f"{tally.predicted - tally.hits:,} false positives among your {tally.predicted:,}",
        *(f"  {line}" for line in tally.false_positives[:EXAMPLES]),
        f"{tally.gold - tally.hits:,} false negatives among the gold's {tally.gold:,}",
        *(f"  {line}" for line in tally.false_negatives[:EXAMPLES]),
    ]
    if (earned := credit(tally, threshold)) < 1:
        raise Failure("\n".join(lines), credit=earned)
    return "\n".join(lines)


def round_down(share: float) -> float:
    """So that a figure that falls short never prints as the one needed."""
    return math.floor(share * 1000 + 1e-9) / 1000
