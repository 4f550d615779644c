"""Runs a failed test again with right versions of the wrong functions that its task builds on.

Only the points come back from that run, since its worker holds part of the reference.
"""

from collections import defaultdict
from collections.abc import Callable

from autograder.model.manifest import Manifest, parts_of
from autograder.model.result import TestResult
from autograder.model.tests import VISIBILITIES, TestSpec, is_public

from .reading import Reading

Rerun = Callable[[list[str], list[str]], list[TestResult]]  # takes functions to mend, and test ids


def follow_through(reading: Reading, tests: list[TestResult], rerun: Rerun) -> list[TestResult]:
    """A row for each task that regains points."""
    manifest = reading.manifest
    lost = {test.id: test for test in tests if test.cents < test.spec.cents}
    if any(test.grader_error for test in tests):
        return []
    wrong = {
        name
        for test in lost.values()
        for name in parts_of(manifest.task(test.spec.task), manifest.methods)
        if name in test.functions and not test.unwritten
    }
    groups, helpers = defaultdict(list), helpers_to_restore(reading, list(lost.values()))
    for key in lost:
        names = [name for name in manifest.staff.mendable.get(key, []) if name in wrong]
        if names := names + helpers[key]:
            groups[tuple(names)].append(key)
    rows: dict[int, TestResult] = {}
    for mended, keys in groups.items():
        for test in rerun(list(mended), keys):
            if (gain := test.cents - lost[test.id].cents) > 0 or test.grader_error:
                row = rows.setdefault(test.spec.task, row_for(manifest, test.spec.task, mended))
                row.cents += max(gain, 0)
                row.grader_error += test.grader_error
    return [rows[task] for task in sorted(rows)]


def helpers_to_restore(reading: Reading, lost: list[TestResult]) -> dict[str, list[str]]:
    """By test id. The first task that fails with a changed helper of the stub's pays for it."""
    helpers: dict[str, list[str]] = defaultdict(list)
    written = [test for test in lost if not test.unwritten]
    for helper in reading.altered if written else []:
        users = [t for t in written if any(helper in reading.reached_by(f) for f in t.functions)]
        first = min((test.spec.task for test in users), default=0)
        for test in users:
            helpers[test.id] += [helper] * (test.spec.task > first)
    return helpers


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
