"""What `pytest` says at the end: the failures to read first, the points, and what to do next."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass

from autograder.checks.display import harmless
from autograder.judge.summary import conclude, still_to_write
from autograder.judge.workers import Workers
from autograder.model.manifest import parts_of
from autograder.model.result import Advice, Measurements, TestResult
from autograder.model.tests import name_tasks
from autograder.sandbox.debugging import InProcess

MOST_LINES = 46  # while some task is not begun
SHORTEST_FAILURE = 10  # lines, however long the rest is
CELL_FAILED = (
    "Your functions depend on a cell that does not run on Gradescope: it fails, is too slow, or"
    " uses `data`. So their values in this check may differ from the kernel's. The notes say where."
    " Once you have mended or removed that cell, restart the kernel."
)
CUT_CALL = re.compile(r"(?m)^\S.* \.\.\. \([\d,]+ in all\).*[)\]]$")
BREAKPOINT = re.compile(r"(?m)^[^#\n'\"]*\b(breakpoint|set_trace)\(\)")


@dataclass
class Report:
    workers: Workers
    tests: list[TestResult]  # those that ran
    tasks: set[int]  # those that were asked for, if not all
    command: str  # that runs this assignment's tests; empty in a notebook
    errors: Mapping[str, str]  # by test id, what --errors lists

    def check(self, task: int = 0, more: str = "") -> str:
        words = [self.command, f"--task {task}"] if self.command else ["%check", str(task)]
        return f"`{' '.join(words[: 1 + bool(task)])}{more}`"

    @property
    def wrong(self) -> list[TestResult]:
        """The failures of code that is written."""
        failed = [] if self.workers.refusal else [test for test in self.tests if not test.passed]
        return [test for test in failed if not test.unwritten]

    @property
    def all_ran(self) -> bool:
        """Of the tasks that were asked for."""
        specs, ran = self.workers.manifest.tests.items(), {test.id for test in self.tests}
        return all(key in ran for key, spec in specs if spec.task in self.tasks or not self.tasks)

    def summary(self) -> list[str]:
        workers, lines = self.workers, []
        for test in self.tests:
            if test.passed and test.measured != Measurements():
                figures = test.output.split("\n")[0]
                estimate = " (an estimate)" if test.measured.ratio else ""
                lines.append(f"{test.spec.number} {figures}{estimate}")
        if workers.warning and not self.command:
            workers.warning = CELL_FAILED
        lines += harmless(conclude(workers, self.tests, only=self.tasks).summary).split("\n")
        if not workers.refusal:
            if not workers.manifest.fair and (
                names := still_to_write(workers.manifest, self.tests)
            ):
                lines.append(f"Not written yet: {', '.join(names)}.")
            if not self.all_ran:
                lines.append("Some tests were not run, and count as 0 here.")
                if not self.wrong and any(test.unwritten for test in self.tests):
                    lines.append("Each test that failed stopped at code that is not written yet.")
            lines += self.on_debugging()
        return lines

    def on_debugging(self) -> list[str]:
        if isinstance(self.workers.student, InProcess):
            return ["In the debugger, a test that fails earns no part credit."] * bool(self.wrong)
        if not (found := BREAKPOINT.search(self.workers.student.program.main.read_text("utf-8"))):
            cut = [test.spec.task for test in self.wrong if CUT_CALL.search(test.output)]
            if not (cut and self.command):
                return []
            return [f"A call is too long to paste. {self.check(cut[0], ' --pdb')} makes it."]
        how = f"run {self.check(more=' --pdb')}"
        how = how if self.command else "paste a failure's call into a cell"
        return [f"Your code calls {found[1]}(), which cannot stop here. To debug, {how}."]

    def to_show(
        self, messages: Mapping[str, str], other_lines: int
    ) -> tuple[dict[str, str], list[str]]:
        """The messages by test id, and a line that names the failures left out.

        Until all tasks are begun, they must fit one screen.
        """
        wrong = [test for test in self.wrong if test.id in messages.keys() - self.errors.keys()]
        ran = {test.spec.task for test in self.tests}
        if ran == {test.spec.task for test in self.tests if not test.unwritten}:
            return {test.id: messages[test.id] for test in wrong}, []
        room, shown = MOST_LINES - other_lines, dict[str, str]()
        for test in wrong:
            message = messages[test.id]
            if not shown:
                message = shortened(message, max(room - 2, SHORTEST_FAILURE), test.advice)
            elif message.count("\n") + 3 > room:
                break
            shown[test.id] = message
            room -= message.count("\n") + 3  # its title, and its line in pytest's short summary
        numbers = [test.spec.number or test.spec.name for test in wrong[len(shown) :]]
        return shown, [f"Failures not shown: {', '.join(numbers)}."] * bool(numbers)

    def first_to_write(self, task: int) -> tuple[str, int]:
        """The first name that the task's tests lack, and its task. Earlier tasks' come last."""
        manifest = self.workers.manifest
        names = still_to_write(manifest, [test for test in self.tests if test.spec.task == task])
        for each in sorted(manifest.tasks, key=lambda each: each.number != task):
            for name in parts_of(each, manifest.methods):
                if name in names:
                    return name, each.number
        return "".join(names[:1]), task

    def next_step(self) -> str:
        manifest, ran = self.workers.manifest, {test.id for test in self.tests}
        if self.workers.refusal and self.workers.warning:
            return f"Next: mend the line that is shown above, and run {self.check()}."
        if self.workers.refusal:
            return f"Next: put your work in {manifest.module}.py, save it, and run {self.check()}."
        for test in self.wrong:
            task = test.spec.task
            if test.grader_error:
                return f"Next: run {self.check(task)} again. If it still fails, tell the staff."
            if test.advice and (first := test.advice.task) != task:
                return f"Next: Task {first}, on which this one depends. Run {self.check(first)}."
            then = f"{self.check(task)} checks it, and shows all of its failures"
            if test.id in self.errors:
                then = "Take the commonest kind of error first"
            elif test.measured.quality:
                then = f"{self.check(task, ' --errors')} lists its errors by kind"
            what = f"Task {task}, starting with test {test.spec.number}" if task else test.spec.name
            return f"Next: mend {what}. {then}."
        if unwritten := [test.spec.task for test in self.tests if test.unwritten]:
            name, task = self.first_to_write(unwritten[0])
            return f"Next: write {name or 'the code'} for Task {task}, and run {self.check(task)}."
        by_hand = [task.number for task in manifest.by_hand]
        if manifest.tests.keys() <= ran:
            file = self.workers.student.program.original if self.command else "this notebook"
            answers = f", with your answers to {name_tasks(by_hand)}" if by_hand else ""
            return f"Next: hand in {harmless(file)} on Gradescope{answers}."
        later = [task for task in manifest.tasks if self.tasks and task.number > max(self.tasks)]
        for written in manifest.by_hand if self.tasks and self.all_ran else []:
            if max(self.tasks) < written.number < (later[0].number if later else math.inf):
                return f"Next: Task {written.number}, {written.title}. It is marked by hand."
        if later and self.all_ran:
            return f"Next: Task {later[0].number}, {later[0].title}. {self.check(later[0].number)}"
        return f"Next: {self.check()} runs every visible test."


def shortened(message: str, most: int, advice: Advice | None = None) -> str:
    """Its start, with the advice and any hint."""
    lines = message.split("\n")
    if len(lines) <= most:
        return message
    kept = [line for line in lines if line.startswith("Hint: ") or (advice and line == advice.line)]
    start = lines[: max(most - 1 - len(kept), 1)]
    if "" in start[3:]:  # end with a whole rule
        start = start[: len(start) - start[::-1].index("") - 1]
    return "\n".join([*start, "...", *(line for line in lines[len(start) :] if line in kept)])
