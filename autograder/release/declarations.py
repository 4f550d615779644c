"""The build's cheapest checks: the tasks, the files, and how the tests are declared."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, metadata, version

from autograder.files import read_text
from autograder.model.manifest import built_on
from autograder.model.tests import HIDDEN_FILE, PUBLIC_FILE, SUITE, VISIBILITIES, Declaration

from .course import Assignment
from .problems import Blocked, Problems
from .questions import TITLE

TAKEN = (PUBLIC_FILE, "conftest.py", "pytest.ini", "requirements.txt", "README.html", "grader")
OF_CODE = ("functions", "script", "speed_slack", "reference_loops", "forbid", "follow_through")


def check_tasks(assignment: Assignment, problems: Problems) -> None:
    settings, toml = assignment.settings, assignment.folder / "assignment.toml"
    numbers = [task.number for task in assignment.all_tasks]
    if len(set(numbers)) < len(numbers):
        problems.add(f"{toml}: two tasks have the same number.")
    for task in (task for task in settings.tasks if task.number not in assignment.skipped):
        for unknown in sorted(set(task.builds_on) - set(numbers)):
            problems.add(f"{toml}: task {task.number} builds on {unknown}, which is no task.")
        for other in sorted(set(task.follow_through) - built_on(task.number, settings.tasks)):
            problems.add(
                f"{toml}: task {task.number} follows {other} through, but builds on no such task."
            )
        if not (task.functions or task.script or task.points or settings.suite):
            problems.add(
                f"{toml}: task {task.number} needs its functions, or script = true. If it is"
                " marked by hand, give it points."
            )
    with problems.noting():
        for name in sorted(assignment.own_given.keys() & {assignment.stub.name, *TAKEN}):
            problems.add(f"{assignment.folder / 'files' / name}: the student zip has such a file.")
    for key in ("skip_tasks", "core_tasks"):
        for unknown in sorted(set(getattr(settings, key)) - set(numbers)):
            problems.add(f"{toml}: {key} has {unknown}, but the tasks are {numbers}.")
    if assignment.options.short and not settings.core_tasks:
        problems.warnings.append(f"{toml} has no core_tasks, so short = true leaves nothing out.")
    check_hand_tasks(assignment, problems)


def check_hand_tasks(assignment: Assignment, problems: Problems) -> None:
    toml = assignment.folder / "assignment.toml"
    for task in assignment.settings.tasks:
        if task.points and (keys := [key for key in OF_CODE if getattr(task, key)]):
            problems.add(
                f"{toml}: task {task.number} has points, which are for a task marked by hand, and"
                f" also {', '.join(keys)}. Remove one or the other. Tests share total_points by"
                " their @weight."
            )
    if assignment.options.question_points and not assignment.question_task:
        lack = f'{assignment.folder / "README.md"} has no heading "## {TITLE}"'
        if assignment.settings.question_points:
            problems.add(f"{toml} sets question_points, but {lack}.")
        else:
            problems.warnings.append(f"{lack}, so question_points does not apply to it.")
    if assignment.hand_tasks and not assignment.graded_tasks or not assignment.code_tasks:
        problems.add(f"{toml}: every task is marked by hand or skipped. The tests need one.")
        raise Blocked


def check_packages(assignment: Assignment, problems: Problems) -> None:
    """As far as the copy that is installed here can tell."""
    for pin in assignment.options.packages:
        name, _, wanted = pin.partition("==")
        with suppress(PackageNotFoundError):
            needs = "".join(metadata(name).get_all("Requires-Python") or [])
            if version(name) == wanted and re.search(r">=\s*3\.(1[1-9]|[2-9]\d)", needs):
                problems.warnings.append(
                    f"{assignment.name}: {pin} needs Python {needs}, so it will not install on"
                    " Gradescope's 3.10. In packages, choose an earlier version."
                )


def check_syntax(assignment: Assignment, problems: Problems) -> bool:
    """Gives whether the tests can be imported."""
    folder = assignment.folder
    tests = [folder / PUBLIC_FILE, folder / HIDDEN_FILE, *folder.glob("support.py")]
    if assignment.settings.suite:
        tests = [folder / SUITE / name for name in assignment.suite_files if name.endswith(".py")]
    others = [assignment.stub, assignment.reference, *folder.glob("data.py")]
    sound = set()
    for path in dict.fromkeys([*others, *tests, *sorted(assignment.solutions.rglob("*.py"))]):
        with problems.noting(), assignment.authors_code():
            compile(read_text(path), path, "exec", dont_inherit=True)
            sound.add(path)
    return sound.issuperset(tests)


def check_declarations(
    assignment: Assignment, tests: Mapping[str, Declaration], problems: Problems
) -> bool:
    """Of the tests that are not skipped. Gives whether their points can be settled."""
    tasks = {task.number: task for task in assignment.graded_tasks}
    by_hand = {task.number for task in assignment.hand_tasks}
    toml, known = assignment.folder / "assignment.toml", len(problems.errors)
    for key, test in tests.items():
        path = assignment.folder / key
        if test.spec.task in by_hand:
            problems.add(
                f"{path}: its @number is that of task {test.spec.task}, which has points and so"
                " is marked by hand. Such a task has no tests."
            )
        elif test.spec.task not in tasks:
            problems.add(f"{path}: give it a task's @number: one of {list(tasks)}.")
        if not isinstance(test.weight, (int, float)) or not 0 <= test.weight < math.inf:
            problems.add(f"{path}: give it a @weight of 0 or more.")
        if test.spec.visibility not in VISIBILITIES:
            problems.add(f"{path}: @visibility takes one of {', '.join(VISIBILITIES)}.")
    if any(test.spec.task in by_hand for test in tests.values()):
        raise Blocked  # running them would only add errors, for functions that no task names
    if not any(test.weight for test in tests.values()):
        problems.add(f"{toml}: no test with a weight is left to grade.")
    for number, task in tasks.items():
        own = {key: test for key, test in tests.items() if test.spec.task == number}
        is_timed = any("speed" in test.fixtures for test in own.values())
        if is_timed and not (task.speed_slack and task.reference_loops):
            problems.add(f"{toml}: task {number} needs speed_slack and reference_loops.")
    can_be_settled = len(problems.errors) == known
    for number in [] if assignment.settings.suite else tasks:
        for file in (PUBLIC_FILE, HIDDEN_FILE):
            if not any(key.startswith(file) and t.spec.task == number for key, t in tests.items()):
                problems.add(f"{assignment.folder / file}: task {number} has no test here.")
    return can_be_settled
