"""Grades right and wrong solutions with a finished zip, to show that it tells them apart."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from autograder.files import Files, InputError, temporary_folder
from autograder.judge.pool import JudgePool
from autograder.judge.speed import ROUNDS, calibration_loop
from autograder.model.manifest import Manifest
from autograder.model.result import Result
from autograder.model.tests import RunPlan, Timing, is_public, points
from autograder.platforms.gradescope.autograder_zip import run_zip

from .course import Assignment
from .dry_run import DryRun
from .known_mistakes import KnownMistake
from .lookup import lookup_table
from .mistake_proofs import problem_with, tests_for

LOOKUP_SHARE = 0.05  # of the hidden tests' points
ESTIMATE_TOLERANCE = 2.5  # times; processors differ in what they are quick at
FULL_GRADING = RunPlan()


def first_loss(result: Result) -> str:
    if result.nothing_to_grade:
        return result.summary
    names = ", ".join(test.id for test in result.losses[:10])
    return f"It loses points in {names}:\n{result.losses[0].output}" if result.losses else ""


class Prover:
    def __init__(
        self,
        assignment: Assignment,
        manifest: Manifest,
        dry_run: DryRun,
        judges: JudgePool,
        say: Callable[[str], None],
    ) -> None:
        self.assignment, self.manifest, self.dry_run = assignment, manifest, dry_run
        self.judges, self.say = judges, say
        self.total = manifest.total_cents / 100
        self.graded: set[str] = set()
        self.problems: list[str] = []
        self.proven: list[str] = []

    def grade(self, what: str, upload: Files, plan: RunPlan = FULL_GRADING) -> Result:
        if what not in self.graded:
            self.graded.add(what)
            self.say(f"grading {what}")
        return self.checked(what, self.judges.run(upload, plan))

    def checked(self, what: str, result: Result) -> Result:
        if error := result.grader_error:
            raise InputError(f"{self.assignment.folder}, while grading {what}:\n{error}")
        return result

    def reference_and_stub(self) -> Result:
        """What every build shows. Gives the reference's result."""
        path = self.assignment.reference
        self.say("grading the reference")
        with temporary_folder(self.assignment.as_upload(path)) as upload:
            # Not by the pool: this also shows that the zip starts as Gradescope starts it.
            reference = self.checked("the reference", run_zip(self.judges.home, upload))
        if reference.score != self.total:
            raise InputError(f"{path} gets {reference.score:g}. {first_loss(reference)}")
        if reference.mistakes:
            raise InputError(f"{path} is shown a hint.")
        path = self.assignment.stub
        stub = self.grade("the stub", self.assignment.as_upload(path), RunPlan(grade_the_stub=True))
        if free := [test.id for test in stub.tests if test.cents]:
            raise InputError(f"{path} must get 0, but earns points in {free[0]}.")
        return reference

    def everything_else(
        self, reference: Result, mistakes: list[KnownMistake], cores: int
    ) -> list[str]:
        """What was shown, or an error that lists all that was not."""
        folder = self.assignment.solutions
        for path in [*folder.glob("plain.py"), *sorted(folder.glob("others/*.py"))]:
            self.right_solution(path)
        self.speed_estimates(reference)
        self.lookup_table()
        graded = {task.number for task in self.manifest.tasks}
        mistakes = [known for known in mistakes if known.mistake.task in graded]
        with ThreadPoolExecutor(cores) as threads:
            self.problems += filter(None, threads.map(self.mistake, mistakes))
        if self.problems:
            raise InputError("\n\n".join(self.problems))
        shown = f"{len(mistakes)} known mistakes lose the right points and get their hints"
        return [*self.proven, shown]

    def right_solution(self, path: Path) -> None:
        low, high = self.assignment.settings.others.get(path.stem, (100, 100))
        if self.assignment.settings.skip_tasks and low < 100:
            low, high = 0, 100  # its range was for all the tasks
        grade = partial(self.grade, path.name, self.assignment.as_upload(path))
        result = grade()
        score = round(100 * result.score / self.total, 2)
        if not low <= score <= high:
            wanted = f"{low:g}" if low == high else f"{low:g} to {high:g}"
            self.problems.append(f"{path} gets {score:g}%, not {wanted}. {first_loss(result)}")
            return
        timed = {task.number for task in self.manifest.tasks if task.speed_slack}
        if any(test.spec.task not in timed for test in result.losses):
            self.problems.append(f"{path} may lose only speed points. {first_loss(result)}")
        worst = self.check_slack(path.name, result, grade) if low == 100 else 0
        speed = f", at up to {worst:.1f} times the reference's time" if worst else ""
        self.proven.append(f"{path.name} gets {score:g}%{speed}")

    def check_slack(self, name: str, result: Result, grade: Callable[[RunPlan], Result]) -> float:
        """Gives the solution's worst ratio to the reference."""
        ratios = {test.id: test.measured.ratio for test in result.tests if test.measured.ratio}

        def too_tight() -> list[str]:
            tasks = {key: self.manifest.task(self.manifest.tests[key].task) for key in ratios}
            return [key for key in ratios if 2 * ratios[key] > (tasks[key].speed_slack or 0)]

        for _ in range(ROUNDS - 1):  # a clear pass is timed only once
            if again := dict.fromkeys(too_tight(), Timing.MEASURE):
                for test in grade(RunPlan(again)).tests:
                    ratios[test.id] = min(ratios[test.id], test.measured.ratio or ratios[test.id])
        for key in too_tight():
            self.problems.append(
                f"{self.assignment.folder / 'assignment.toml'}: speed_slack must be at least twice"
                f" {ratios[key]:.1f}, the ratio of {name} to the reference in {key}."
            )
        return max(ratios.values(), default=0)

    def speed_estimates(self, reference: Result) -> None:
        timed = [t.id for t in reference.tests if t.measured.reference_seconds and is_public(t.id)]
        upload = self.assignment.as_upload(self.assignment.reference)
        for attempt in range(ROUNDS):  # a wrong setting is wrong each time, and noise is not
            if attempt:
                plan = RunPlan(dict.fromkeys(timed, Timing.MEASURE))
                reference = self.grade("the reference", upload, plan)
            reports = self.compare_loops(reference)
            if all(reports.values()):
                self.proven += reports
                return
        toml = self.assignment.folder / "assignment.toml"
        wrong = [report for report, close in reports.items() if not close]
        self.problems += [f"{toml}: set reference_loops anew: {report}." for report in wrong]

    def compare_loops(self, reference: Result) -> dict[str, bool]:
        """What each visible speed test measured, and whether its setting is close to that."""
        loop, reports = min(calibration_loop() for _ in range(ROUNDS)), {}
        for test in reference.tests:
            if (seconds := test.measured.reference_seconds) and is_public(test.id):
                task = self.manifest.task(test.spec.task)
                report = f"the reference takes {seconds / loop:.2f} loops in task {task.number}"
                error = seconds / loop / (task.reference_loops or 1.0)
                reports[report] = 1 / ESTIMATE_TOLERANCE < error < ESTIMATE_TOLERANCE
        return reports

    def lookup_table(self) -> None:
        upload = lookup_table(self.assignment, self.manifest, self.dry_run)
        result = self.grade("a lookup table", upload)
        hidden = [test for test in result.tests if not is_public(test.id)]
        earned, most = sum(t.cents for t in hidden), sum(t.spec.cents for t in hidden)
        report = (
            f"a lookup table of the public answers earns {points(earned)} of {points(most)} hidden"
            " points"
        )
        if earned / 100 == result.score:
            self.problems.append(f"The lookup table earns no public points. {first_loss(result)}")
        elif earned > LOOKUP_SHARE * most:
            easy = ", ".join(test.id for test in hidden if test.cents)
            self.problems.append(f"{self.assignment.folder}: {report}, in {easy}.")
        else:
            self.proven.append(report)

    def mistake(self, known: KnownMistake) -> str:
        """What is wrong with it, if anything."""
        tests = tests_for(known, self.assignment, self.manifest, self.dry_run)
        problem = problem_with(known, tests, partial(self.grade, known.name, known.upload))
        return problem and f"{self.assignment.solutions / 'mistakes.py'}: {problem}"
