"""Adds up the tests into a Result, with the summary that the student reads."""

from collections.abc import Collection, Sequence

from autograder.checks.display import harmless, indent
from autograder.checks.tallies import harmonic_mean
from autograder.model.manifest import HandTask, Manifest
from autograder.model.result import NOT_YOUR_FAULT, Ranking, Result, TestResult
from autograder.model.tests import TestSpec, name_tasks, points
from autograder.sandbox.confinement import GUARDS

from .workers import Workers


def conclude(
    workers: Workers,
    tests: list[TestResult],
    regained: Sequence[TestResult] = (),
    only: Collection[int] = (),
) -> Result:
    manifest = workers.manifest
    if workers.refusal:
        result = nothing_to_grade(manifest, workers.refusal, *workers.notes)
    else:
        visible = [test for test in tests if test.spec.visible]
        tests = [*tests, *regained]
        errors = [
            f"The grader failed in {t.id}:\n{t.grader_error}" for t in tests if t.grader_error
        ]
        top = [NOT_YOUR_FAULT if errors else "", workers.warning]
        # The whole class sees the leaderboard. An imported suite keeps the columns that it had.
        result = Result(
            "\n\n".join(filter(None, [*top, summarise(manifest, visible, workers.notes, only)])),
            tests,
            sum(test.cents for test in tests) / 100,
            grader_error="\n".join(errors),
            leaderboard=leaderboard(manifest, tests if manifest.suite_imports else visible),
        )
    result.guards = {name: bool(workers.guards.get(name)) for name in GUARDS if workers.guards}
    return result


def nothing_to_grade(manifest: Manifest, *reasons: str) -> Result:
    row = TestSpec(0, "", "Your submission can be graded.", "visible", manifest.total_cents)
    summary = "\n\n".join(["Nothing could be graded, so the score is 0.", *reasons])
    return Result(summary, [TestResult("", row)], nothing_to_grade=True)


def summarise(
    manifest: Manifest, visible: list[TestResult], notes: list[str], only: Collection[int]
) -> str:
    """Of all the tasks, or `only` of those."""
    specs = [s for s in manifest.tests.values() if s.visible and (s.task in only or not only)]
    earned, possible = sum(test.cents for test in visible), sum(spec.cents for spec in specs)
    by_hand = [task for task in manifest.by_hand if task.number in only or not only]
    scope = f" in {name_tasks({*only} - {task.number for task in by_hand})}" if only else ""
    lines = [f"Visible tests: {points(earned)} of {points(possible)} points{scope}."]
    for task in manifest.tasks:
        tests = [test for test in visible if test.spec.task == task.number]
        if tests and (most := sum(spec.cents for spec in specs if spec.task == task.number)):
            earned, names = sum(test.cents for test in tests), still_to_write(manifest, tests)
            line = f"  Task {task.number}, {task.title}: {points(earned)} of {points(most)}"
            remark = f" (not written yet: {', '.join(names)})" * bool(names)
            lines.append(line + remark * manifest.fair)  # other courses' results stay as they were
    if not only and (hidden := manifest.total_cents - possible):
        # A suite's student zip may lack visible tests too.
        kind = "Other" if manifest.suite_imports else "Hidden"
        lines.append(f"{kind} tests remain. They are worth {points(hidden)} more points.")
    if by_hand:
        lines.append(marked_by_hand(by_hand))
    if hung := [t.spec.number or f'"{t.spec.name}"' for t in visible if t.timed_out]:
        lines.append(f"Visible tests that timed out: {', '.join(hung)}.")
    if all_notes := dict.fromkeys([*notes, *(note for test in visible for note in test.notes)]):
        lines += ["", "Notes:", *map(indent, all_notes)]
    return "\n".join(lines)


def marked_by_hand(tasks: Sequence[HandTask]) -> str:
    names, cents = name_tasks(task.number for task in tasks), sum(task.cents for task in tasks)
    verb, subject = ("are", "They are") if tasks[1:] else ("is", "It is")
    worth = f"{points(cents)} more point{'s' * (cents != 100)}"
    return f"{names} {verb} marked by hand. {subject} worth {worth}."


def still_to_write(manifest: Manifest, tests: list[TestResult]) -> list[str]:
    """The functions that raised NotImplementedError, or else those that such a test names."""
    known, names = [*manifest.shapes, *manifest.members], list[str]()
    for test in (test for test in tests if test.unwritten):
        last = test.to_write.rpartition(".")[2]  # a subclass may have another name
        alike = [name for name in known if name.rpartition(".")[2] == last]
        found = [test.to_write] if test.to_write in known else alike * (len(alike) == 1)
        names += found or sorted(test.functions & manifest.shapes.keys())
    return list(dict.fromkeys(names))


def leaderboard(manifest: Manifest, tests: list[TestResult]) -> list[Ranking]:
    board = [test.ranking for test in tests if test.ranking]
    for test in tests if manifest.staff.policies.leaderboard else []:
        if test.id in manifest.thresholds:
            f1 = harmonic_mean(*test.measured.quality or (0.0, 0.0))
            board.append(Ranking(f"F1 in {test.spec.number}", round(f1, 4), "desc"))
    return board


def staff_log(result: Result) -> str:
    states = [f"  {'on ' if on else 'OFF'} {GUARDS[name]}" for name, on in result.guards.items()]
    lines = ["Guards on student code:", *states] if states else []
    return harmless("\n".join([*lines, result.grader_error]).strip())
