"""Rounds the tests' points to cents, so that each sum that a student sees is right too."""

import math
from collections import defaultdict
from fractions import Fraction
from itertools import product

from autograder.model.tests import TestSpec

Group = tuple[int, bool]  # a task, and whether these are its visible tests


def share_out(total: int, weights: list[float], specs: list[TestSpec]) -> list[int]:
    """Whole numbers in proportion to the weights, that add up to `total` exactly."""
    fractions = [Fraction(str(weight)) for weight in weights]
    per_weight = total / sum(fractions, Fraction())
    exact = {index: fraction * per_weight for index, fraction in enumerate(fractions)}
    groups: dict[Group, dict[int, Fraction]] = defaultdict(dict)
    for index, spec in enumerate(specs):
        groups[spec.task, spec.visible][index] = exact[index]
    shares = round_to(total, exact)
    sums = {group: sum(tests.values(), Fraction()) for group, tests in groups.items()}
    plain = {group: sum(shares[index] for index in tests) for group, tests in groups.items()}
    for group, cents in round_groups(total, sums, plain).items():
        shares |= round_to(cents, groups[group])
    return list(shares.values())


def round_to(total: int, exact: dict[int, Fraction]) -> dict[int, int]:
    """Those with the largest remainders are rounded up."""
    shares = {index: math.floor(value) for index, value in exact.items()}
    by_remainder = sorted(exact, key=lambda index: shares[index] - exact[index])
    for index in by_remainder[: total - sum(shares.values())]:
        shares[index] += 1
    return shares


def either_side(value: Fraction | int) -> range:
    return range(math.floor(value), math.ceil(value) + 1)


def round_groups(
    total: int, exact: dict[Group, Fraction], plain: dict[Group, int]
) -> dict[Group, int]:
    """As near to `plain` as keeps each group, each task and the visible sum within a cent."""
    # By the visible and the hidden sum so far: the cents that were moved, and the choices.
    best: dict[tuple[int, int], tuple[int, dict[Group, int]]] = {(0, 0): (0, {})}
    for task in dict.fromkeys(task for task, _ in exact):
        pair = (task, True), (task, False)
        wanted = [exact.get(group, Fraction()) for group in pair]
        earlier, best = best, {}
        for cents in product(*map(either_side, wanted)):
            chosen = dict(zip(pair, cents, strict=True))
            moved = sum(abs(chosen[group] - plain.get(group, 0)) for group in pair)
            for (shown, hidden), (before, choices) in earlier.items():
                sums = shown + cents[0], hidden + cents[1]
                better = sums not in best or before + moved < best[sums][0]
                if better and sum(cents) in either_side(sum(wanted)):
                    best[sums] = before + moved, choices | chosen
    visible = sum(value for (_, is_visible), value in exact.items() if is_visible)
    right = [best[sums] for sums in best if sum(sums) == total and sums[0] in either_side(visible)]
    return min(right, key=lambda option: option[0])[1]
