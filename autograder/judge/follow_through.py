"""Runs a failed test again with right versions of the wrong functions that its task builds on.

Only the points come back from that run, since its worker holds part of the reference.
"""

from collections import defaultdict
from collections.abc import Callable

from autograder.model.manifest import Manifest
from autograder.model.result import TestResult
from autograder.model.tests import VISIBILITIES, TestSpec, is_public

Rerun = Callable[[list[str], list[str]], list[TestResult]]  # takes functions to mend, and test ids


def follow_through(manifest: Manifest, tests: list[TestResult], rerun: Rerun) -> list[TestResult]:
    """A row for each task that regains points."""
    lost = {test.id: test for test in tests if test.cents < test.spec.cents}
    if any(test.grader_error for test in tests):
        return []
    wrong = {
        name
        for test in lost.values()
        for name in manifest.task(test.spec.task).functions
        if name in test.functions and not test.unwritten
    }
    groups = defaultdict(list)
    for key in lost:
        if names := [name for name in manifest.staff.mendable.get(key, []) if name in wrong]:
            groups[tuple(names)].append(key)
    rows: dict[int, TestResult] = {}
    for mended, keys in groups.items():
        for test in rerun(list(mended), keys):
            if (gain := test.cents - lost[test.id].cents) > 0 or test.grader_error:
                row = rows.setdefault(test.spec.task, row_for(manifest, test.spec.task, mended))
                row.cents += max(gain, 0)
                row.grader_error += test.grader_error
    return [rows[task] for task in sorted(rows)]


def row_for(manifest: Manifest, task: int, mended: tuple[str, ...]) -> TestResult:
    hidden = [spec.visibility for key, spec in manifest.tests.items() if not is_public(key)]
    visibility = max(hidden, key=VISIBILITIES.index, default="after_published")
    return TestResult(
        f"follow-through::{task}",
        TestSpec(task, "", f"Follow-through for Task {task}", visibility),
        passed=True,
        output=f"Task {task} does better with a right {' and '.join(mended)} in place of yours."
        " These points are given back, so that one bug is charged once.",
    )
