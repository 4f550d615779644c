"""Settles each test's number and points, and the thresholds of those scored by quality."""

from collections import Counter
from dataclasses import replace

from autograder.checks.tallies import harmonic_mean
from autograder.files import InputError
from autograder.judge.quality import round_down
from autograder.model.manifest import Threshold
from autograder.model.tests import Declaration, TestSpec, is_public

from .course import Assignment
from .dry_run import DryRun
from .points import share_out
from .problems import Problems

MARGIN = 0.01  # kept below both the plain solution's and the reference's figure
LEAST_ROOM = 0.002  # in F1, between the baseline and the thresholds


def number_tests(
    assignment: Assignment, tests: dict[str, Declaration], total_cents: int
) -> dict[str, TestSpec]:
    seen: Counter[int] = Counter()
    specs = {}
    for key, test in tests.items():
        task, number = test.spec.task, test.spec.number
        seen[task] += 1
        if "." not in number and not assignment.settings.suite:
            number = f"{task}.{seen[task]:02}"
        usual = "visible" if is_public(key) else assignment.options.hidden_visibility
        specs[key] = replace(test.spec, number=number, visibility=test.visibility or usual)
    shares = share_out(total_cents, [test.weight for test in tests.values()], list(specs.values()))
    return {key: replace(specs[key], cents=cents) for key, cents in zip(specs, shares, strict=True)}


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
    assignment: Assignment, dry_run: DryRun, problems: Problems
) -> dict[str, Threshold]:
    thresholds = {}
    for key in dry_run.baseline:
        with problems.noting():
            thresholds[key] = threshold_of(assignment, dry_run, key)
    return thresholds


def threshold_of(assignment: Assignment, dry_run: DryRun, key: str) -> Threshold:
    files = {
        "baseline.py": dry_run.baseline,
        "plain.py": dry_run.plain,
        assignment.reference.name: dry_run.reference,
    }
    figures = []
    for file, tests in files.items():
        if not (quality := tests[key].measured.quality):
            cause = tests[key].grader_error or tests[key].output
            raise InputError(f"{assignment.solutions / file} gets no score in {key}:\n{cause}")
        figures.append(list(quality))
    baseline, plain, reference = figures
    try:
        return place_threshold(baseline, plain, reference, assignment.options.threshold_share)
    except InputError as error:
        raise InputError(f"{assignment.folder / key}: {error}") from None
