"""An assignment's limits on time and memory, and what they ask of Gradescope."""

import math

from autograder.model.manifest import Limits

from .settings import Options

# Gradescope's default container, and its largest.
USUAL_MB, MOST_MB = 768, 6144
USUAL_MINUTES, MOST_MINUTES = 10, 40
JUDGE_MB = 256
SPARE_SECONDS = 30  # to start, and to write the results


def read_limits(options: Options) -> Limits:
    usual = Limits()
    small = options.test_seconds or usual.small_test_seconds
    large = options.large_test_seconds or max(small, usual.large_test_seconds)
    # The total grows with the limit of a large test, so that as many can time out as by default.
    in_proportion = usual.total_seconds * max(large / usual.large_test_seconds, 1)
    return Limits(
        small,
        max(small, large),
        options.statement_seconds or usual.statement_seconds,
        options.total_seconds or min(in_proportion, 60 * MOST_MINUTES - SPARE_SECONDS),
        options.memory_mb or usual.memory_mb,
    )


def needs_of_gradescope(limits: Limits) -> list[str]:
    """Where its defaults will not do."""
    # A test's process may come to copy all of the one that loaded the file.
    megabytes = 2 * limits.memory_mb + JUDGE_MB
    minutes = math.ceil((limits.total_seconds + SPARE_SECONDS) / 60)
    needs = [
        (f"{megabytes} MB of memory", megabytes, USUAL_MB, MOST_MB),
        (f"a timeout of {minutes} minutes", minutes, USUAL_MINUTES, MOST_MINUTES),
    ]
    return [
        f"{text} (not {usual}" + f"; it offers at most {most}" * (need > most) + ")"
        for text, need, usual, most in needs
        if need > usual
    ]
