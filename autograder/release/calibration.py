"""Settles each test's number and points, and the thresholds of those scored by quality."""

import math
from collections import Counter
from fractions import Fraction
from typing import Any

from autograder.checks.manifest import VISIBILITIES, Entry, Threshold
from autograder.checks.quality import round_down
from autograder.checks.tallies import harmonic_mean
from autograder.files import InputError

from .course import Assignment

MARGIN = 0.01  # kept below both the plain solution's and the reference's figure
LEAST_ROOM = 0.002  # in F1, between the baseline and the thresholds
Tests = dict[str, dict[str, Any]]


def check_tests(assignment: Assignment, tests: Tests) -> None:
    """Against the tasks, from a survey of the reference."""
    tasks = {task.number: task for task in assignment.settings.tasks}
    toml = assignment.folder / "assignment.toml"
    if len(tasks) < len(assignment.settings.tasks):
        raise InputError(f"{toml}: two tasks have the same number.")
    for key, test in tests.items():
        place, entry, weight = assignment.folder / key, test["entry"], test["weight"]
        if not test["passed"]:
            cause = test["grader_fault"] or test["output"]
            raise InputError(f"{place}: the reference fails this test.\n{cause}")
        if not (task := tasks.get(entry["task"])):
            raise InputError(f"{place}: give it a task's @number: one of {list(tasks)}.")
        if not isinstance(weight, (int, float)) or not 0 <= weight < math.inf:
            raise InputError(f"{place}: give it a @weight of 0 or more.")
        if entry["visibility"] not in VISIBILITIES:
            raise InputError(f"{place}: @visibility takes one of {', '.join(VISIBILITIES)}.")
        if "speed" in test["fixtures"] and not (task.speed_slack and task.reference_loops):
            raise InputError(f"{toml}: task {task.number} needs speed_slack and reference_loops.")
    for number, task in tasks.items():
        if unknown := set(task.builds_on) - set(tasks):
            raise InputError(f"{toml}: task {number} builds on {min(unknown)}, which is no task.")
        for file in ("test_public.py", "test_hidden.py"):
            if not any(
                k.startswith(file) and t["entry"]["task"] == number for k, t in tests.items()
            ):
                raise InputError(f"{assignment.folder / file}: task {number} has no test here.")
    skipped = set(assignment.settings.skip_tasks)
    if unknown := skipped - set(tasks):
        raise InputError(f"{toml}: skip_tasks has {min(unknown)}, but the tasks are {list(tasks)}.")
    if not any(test["weight"] for test in tests.values() if test["entry"]["task"] not in skipped):
        raise InputError(f"{toml}: no test with a weight is left to grade.")


def share_out(total: int, weights: list[float]) -> list[int]:
    """Whole numbers in proportion to the weights, that add up to `total` exactly."""
    fractions = [Fraction(str(weight)) for weight in weights]
    exact = [total * fraction / sum(fractions) for fraction in fractions]
    shares = [math.floor(value) for value in exact]
    by_remainder = sorted(range(len(exact)), key=lambda index: shares[index] - exact[index])
    for index in by_remainder[: total - sum(shares)]:
        shares[index] += 1
    return shares


def number_tests(tests: Tests, total_cents: int, hidden_visibility: str) -> dict[str, Entry]:
    shares = share_out(total_cents, [test["weight"] for test in tests.values()])
    seen: Counter[int] = Counter()
    entries = {}
    for (key, test), cents in zip(tests.items(), shares, strict=True):
        entry = test["entry"]
        seen[entry["task"]] += 1
        own = "." in entry["number"]
        number = entry["number"] if own else f"{entry['task']}.{seen[entry['task']]:02}"
        usual = hidden_visibility if key.startswith("test_hidden.py") else "visible"
        settled = {"number": number, "cents": cents, "visibility": test["visibility"] or usual}
        entries[key] = Entry(**entry | settled)
    return entries


def figures(test: dict[str, Any]) -> list[float]:
    return [test["measured"]["precision"], test["measured"]["recall"]]


def place_threshold(
    baseline: list[float], plain: list[float], reference: list[float], share: float
) -> Threshold:
    precision, recall = (
        max(round_down(min(low + share * (high - low), min(high, best) - MARGIN)), 0.0)
        for low, high, best in zip(baseline, plain, reference, strict=True)
    )
    if harmonic_mean(precision, recall) - harmonic_mean(*baseline) < LEAST_ROOM:
        raise InputError(
            f"this corpus leaves no room between the baseline (F1 {harmonic_mean(*baseline):.3f})"
            f" and the plain solution (F1 {harmonic_mean(*plain):.3f}) or the reference"
            f" (F1 {harmonic_mean(*reference):.3f}). Use a larger or harder one."
        )
    return Threshold(precision, recall, baseline, reference)


def set_thresholds(
    assignment: Assignment, reference: Tests, baseline: Tests, plain: Tests
) -> dict[str, Threshold]:
    thresholds = {}
    for key in (key for key, test in reference.items() if test["measured"]):
        for name, survey in (("baseline.py", baseline), ("plain.py", plain)):
            if not survey[key]["measured"]:
                cause = survey[key]["grader_fault"] or survey[key]["output"]
                raise InputError(f"{assignment.solutions / name} gets no score in {key}:\n{cause}")
        measured = [figures(survey[key]) for survey in (baseline, plain, reference)]
        try:
            share = assignment.options.threshold_share
            thresholds[key] = place_threshold(measured[0], measured[1], measured[2], share)
        except InputError as error:
            raise InputError(f"{assignment.folder / key}: {error}") from None
    return thresholds
