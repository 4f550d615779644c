"""Grades right and wrong solutions with a finished zip, to show that it tells them apart."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import median
from threading import Lock

from autograder.files import Files, InputError, temporary_folder
from autograder.judge.pool import JudgePool
from autograder.judge.speed import ROUNDS, calibration_loop
from autograder.model.manifest import Manifest
from autograder.model.result import Result
from autograder.model.tests import RunPlan, Timing, is_public, points
from autograder.platforms.gradescope.autograder_zip import run_zip

from . import fairness
from .course import Assignment
from .dry_run import DryRun
from .finding import Finding
from .known_mistakes import KnownMistake
from .lookup import lookup_table
from .mistake_proofs import findings_on, tests_for
from .problems import Problems

LOOKUP_SHARE = 0.05  # of the hidden tests' points
ESTIMATE_TOLERANCE = 2.5  # times; processors differ in what they are quick at


def first_loss(result: Result) -> str:
    if result.nothing_to_grade:
        return result.summary
    names = ", ".join(test.id for test in result.losses[:10])
    return f"It loses points in {names}:\n{result.losses[0].output}" if result.losses else ""


def checked(assignment: Assignment, what: str, result: Result) -> Result:
    if error := result.grader_error:
        raise InputError(f"{assignment.folder}, while grading {what}:\n{error}")
    return result


def in_loops(reference_seconds: Mapping[str, float]) -> dict[str, float]:
    """Of the visible tests. One loop for one run: the best of several would inflate the ratio."""
    loop = calibration_loop() if reference_seconds else 0
    return {key: seconds / loop for key, seconds in reference_seconds.items() if is_public(key)}


def grade_reference(assignment: Assignment, home: Path) -> Result:
    """Not by the pool: this also shows that the zip starts as Gradescope starts it."""
    path = assignment.reference
    with temporary_folder(assignment.as_upload(path)) as upload:
        result = checked(assignment, "the reference", run_zip(home, upload))
    if problem := first_loss(result):
        raise InputError(f"{path} gets {result.score:g}. {problem}")
    if result.mistakes:
        raise InputError(f"{path} is shown a hint.")
    return result


@dataclass(frozen=True)
class Prover:
    assignment: Assignment
    manifest: Manifest
    dry_run: DryRun
    judges: JudgePool
    full_grading: RunPlan  # with the reference's times
    # A proof holds this except while it waits: on Python 3.11, two threads cannot parse at once.
    turn: Lock = field(default_factory=Lock)

    def grade(self, what: str, upload: Files, plan: RunPlan) -> Result:
        self.turn.release()
        try:
            return checked(self.assignment, what, self.judges.run(upload, plan))
        finally:
            self.turn.acquire()

    def stub(self, problems: Problems) -> None:
        path = self.assignment.stub
        plan = replace(self.full_grading, grade_the_stub=True, hints=False)
        with self.turn:
            stub = self.grade("the stub", self.assignment.as_upload(path), plan)
        if free := [test.id for test in stub.tests if test.cents]:
            if self.manifest.suite_imports:  # the tests stay as they are
                problems.warnings.append(f"{path} earns {stub.score:g} of the points as it is.")
            else:
                problems.add(f"{path} must get 0, but earns points in {', '.join(free)}.")

    def everything_else(
        self,
        mistakes: list[KnownMistake],
        cores: int,
        say: Callable[[str], None],
        problems: Problems,
    ) -> list[str]:
        """Gives what was shown. What was not is added to the problems."""
        folder, settings = self.assignment.solutions, self.assignment.settings
        functions = fairness.places_for_a_bug(self.assignment, self.manifest)
        solutions = [*folder.glob("plain.py"), *sorted(folder.glob("others/*.py"))]
        proofs = [  # each runs when its findings are read
            *((path.name, self.right_solution(path)) for path in solutions),
            ("the speed estimates", self.speed_estimates()),
            ("a lookup table", self.lookup_table()),
            *[("solutions that do nothing", fairness.doing_nothing(self))] * self.manifest.fair,
            *((f"a bug in {name}", fairness.cost_of_a_bug(self, name)) for name in functions),
            *(
                (f"{name}.py", fairness.shortcut(self, name, task))
                for name, task in settings.shortcuts.items()
            ),
            *((known.name, self.mistake(known)) for known in mistakes),
        ]

        def run(what: str, findings: Iterator[Finding]) -> list[Finding]:
            say(f"grading {what}")
            with self.turn:
                return list(findings)

        # The long ones start first, so that none is left to run while the other cores wait.
        long = {path.name for path in solutions} | {k.name for k in mistakes if k.mistake.slow}
        with ThreadPoolExecutor(cores) as threads:
            in_turn = sorted(proofs, key=lambda proof: proof[0] not in long)
            found = dict(zip(in_turn, threads.map(lambda p: run(*p), in_turn), strict=True))
        findings = list(chain(*map(found.__getitem__, proofs)))
        for finding in (finding for finding in findings if not finding.holds):
            (problems.demand if finding.is_new_demand else problems.add)(finding.text)
        shown = [finding.text for finding in findings if finding.holds]
        if functions:
            shown.append(f"no bug in one function costs over {settings.most_per_bug:g}%")
        return [*shown, f"{len(mistakes)} known mistakes lose the right points and get their hints"]

    def right_solution(self, path: Path) -> Iterator[Finding]:
        low, high = self.assignment.settings.others.get(path.stem, (100, 100))
        if self.assignment.skips_code and low < 100:
            low, high = 0, 100  # its range was for all the tasks
        grade = partial(self.grade, path.name, self.assignment.as_upload(path))
        result = grade(self.full_grading) if low == 100 else self.until_in_range(grade, low, high)
        score = self.percent(test.cents for test in result.tests)
        if not low <= score <= high:
            wanted = f"{low:g}" if low == high else f"{low:g} to {high:g}"
            yield Finding(f"{path} gets {score:g}%, not {wanted}. {first_loss(result)}")
            return
        timed = {task.number for task in self.manifest.tasks if task.speed_slack}
        if any(test.spec.task not in timed for test in result.losses):
            yield Finding(f"{path} may lose only speed points. {first_loss(result)}")
        ratios = self.best_ratios(result, grade) if low == 100 else {}
        for key in self.too_tight(ratios):
            yield Finding(
                f"{self.assignment.folder / 'assignment.toml'}: speed_slack must be at least twice"
                f" {ratios[key]:.1f}, the ratio of {path.name} to the reference in {key}."
            )
        worst = max(ratios.values(), default=0)
        speed = f", at up to {worst:.1f} times the reference's time" if worst else ""
        left = 100 - self.percent(test.spec.cents for test in result.tests)
        more = f" (speed tests worth {left:g} were not needed for its range)" if left else ""
        yield Finding(f"{path.name} gets {score:g}%{more}{speed}", holds=True)

    def until_in_range(self, grade: Callable[[RunPlan], Result], low: float, high: float) -> Result:
        """A slow solution takes long to fail a speed test, so one runs only if it could matter."""
        specs = self.manifest.tests
        waiting = [key for key in specs if "speed" in self.dry_run.declared[key].fixtures]
        result = grade(RunPlan({key: Timing.MEASURE for key in specs if key not in waiting}))
        while waiting and not result.nothing_to_grade:
            earned = [test.cents for test in result.tests]
            at_best = [*earned, *(specs[key].cents for key in waiting)]
            if low <= self.percent(earned) and self.percent(at_best) <= high:
                break
            result.tests += grade(RunPlan({waiting.pop(0): Timing.STOP_AT_ZERO})).tests
        return result

    def percent(self, cents: Iterable[int]) -> float:
        return round(100 * sum(cents) / self.manifest.total_cents, 2)

    def best_ratios(self, result: Result, grade: Callable[[RunPlan], Result]) -> dict[str, float]:
        ratios = {test.id: test.measured.ratio for test in result.tests if test.measured.ratio}
        for _ in range(ROUNDS - 1):  # a clear pass is timed only once
            if again := dict.fromkeys(self.too_tight(ratios), Timing.MEASURE):
                for test in grade(RunPlan(again)).tests:
                    ratios[test.id] = min(ratios[test.id], test.measured.ratio or ratios[test.id])
        return ratios

    def too_tight(self, ratios: dict[str, float]) -> list[str]:
        tasks = {key: self.manifest.task(self.manifest.tests[key].task) for key in ratios}
        return [key for key in ratios if 2 * ratios[key] > (tasks[key].speed_slack or 0)]

    def speed_estimates(self) -> Iterator[Finding]:
        loops = in_loops(self.full_grading.reference_seconds)
        findings = list(self.compare_loops(loops))
        upload = self.assignment.as_upload(self.assignment.reference)
        plan = RunPlan(dict.fromkeys(loops, Timing.MEASURE))
        for _ in range(ROUNDS - 1):  # a wrong setting is wrong each time, and noise is not
            if all(finding.holds for finding in findings):
                break
            results = (self.grade("the reference", upload, plan) for _ in range(ROUNDS))
            runs = [in_loops(result.reference_seconds) for result in results]
            loops = {key: median(run[key] for run in runs) for key in loops}
            findings = list(self.compare_loops(loops))
        yield from findings

    def compare_loops(self, measured: dict[str, float]) -> Iterator[Finding]:
        """What each speed test measured, and whether its setting is close to that."""
        for key, loops in measured.items():
            task = self.manifest.task(self.manifest.tests[key].task)
            report = f"the reference takes {loops:.2f} loops in task {task.number}"
            error = loops / (task.reference_loops or 1.0)
            if 1 / ESTIMATE_TOLERANCE < error < ESTIMATE_TOLERANCE:
                yield Finding(report, holds=True)
            else:
                toml = self.assignment.folder / "assignment.toml"
                yield Finding(f"{toml}: set reference_loops anew: {report}.")

    def lookup_table(self) -> Iterator[Finding]:
        if self.manifest.suite_imports:
            return
        upload = lookup_table(self.assignment, self.manifest, self.dry_run)
        result = self.grade(
            "a lookup table", upload, replace(self.full_grading, follow_through=False, hints=False)
        )
        hidden = [test for test in result.tests if not is_public(test.id)]
        earned, most = sum(t.cents for t in hidden), sum(t.spec.cents for t in hidden)
        report = (
            f"a lookup table of the public answers earns {points(earned)} of {points(most)} hidden"
            " points"
        )
        if earned / 100 == result.score and any(test.requests for test in self.dry_run.visible):
            yield Finding(f"The lookup table earns no public points. {first_loss(result)}")
        elif earned > LOOKUP_SHARE * most:
            easy = ", ".join(test.id for test in hidden if test.cents)
            yield Finding(f"{self.assignment.folder}: {report}, in {easy}.")
        else:
            yield Finding(report, holds=True)

    def mistake(self, known: KnownMistake) -> Iterator[Finding]:
        tests = tests_for(known, self.assignment, self.manifest, self.dry_run)
        grade, folder = partial(self.grade, known.name, known.upload), self.assignment.solutions
        for finding in findings_on(known, tests, grade, self.manifest.fair):
            yield finding._replace(text=f"{folder / 'mistakes.py'}: {known.name} {finding.text}.")
