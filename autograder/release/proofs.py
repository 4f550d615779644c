"""Grades right and wrong solutions with a finished zip, to show that it tells them apart."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from autograder.checks.manifest import Manifest, building_on
from autograder.checks.speed import ROUNDS, calibration_loop
from autograder.files import InputError
from autograder.text_files import read_text

from .course import Assignment
from .hints import mistaken_submission
from .judging import Files, Grader, as_submission
from .lookup import lookup_table
from .mistakes import Mistake
from .reach import reach

LOOKUP_SHARE = 0.05  # of the hidden tests' points
ESTIMATE_TOLERANCE = 2.5  # times; processors differ in what they are quick at
Results = dict[str, Any]


def losses(results: Results) -> list[dict[str, Any]]:
    return [test for test in results["tests"] if test["score"] < test["max_score"]]


def first_loss(results: Results) -> str:
    if results["extra_data"].get("nothing_to_grade"):
        return str(results["output"])
    lost = losses(results)
    names = ", ".join(test["extra_data"]["id"] for test in lost[:10])
    return f"It loses points in {names}:\n{lost[0]['output']}" if lost else ""


def measured(results: Results, key: str) -> dict[str, float]:
    extras = [test["extra_data"] for test in results["tests"]]
    return {extra["id"]: extra[key] for extra in extras if key in extra}


class Prover:
    def __init__(
        self, assignment: Assignment, manifest: Manifest, grader: Grader, say: Callable[[str], None]
    ) -> None:
        self.assignment, self.manifest, self.grader, self.say = assignment, manifest, grader, say
        self.total = manifest.total_cents / 100
        self.reference: Results = {}
        self.problems: list[str] = []
        self.proven: list[str] = []

    def grade(self, what: str, files: Files, *options: str) -> Results:
        self.say(f"grading {what}")
        try:
            return self.grader.grade(files, *options)
        except InputError as error:
            raise InputError(f"{self.assignment.folder}, while grading {what}:\n{error}") from None

    def reference_and_stub(self, stub: bytes) -> None:
        path = self.assignment.reference
        self.reference = results = self.grade("the reference", as_submission(self.assignment, path))
        if results["score"] != self.total:
            raise InputError(f"{path} gets {results['score']:g}. {first_loss(results)}")
        if any("Hint:" in test["output"] for test in results["tests"]):
            raise InputError(f"{path} is shown a hint.")
        # Every test runs, though a student's untouched stub is turned away before any does.
        results = self.grade("the stub", {path.name: stub}, "--mode", "stub")
        if free := [test["extra_data"]["id"] for test in results["tests"] if test["score"]]:
            raise InputError(f"{self.assignment.stub} must get 0, but earns points in {free[0]}.")

    def everything_else(self, mistakes: dict[str, Mistake], survey: dict[str, Any]) -> list[str]:
        """What was shown, or an error that lists all that was not."""
        self.right_solutions()
        self.speed_estimates()
        self.lookup_table(survey["batches"])
        called = defaultdict(set)
        for test in survey["tests"].values():
            called[test["entry"]["task"]].update(test["functions"])
        skipped = self.assignment.settings.skip_tasks
        mistakes = {name: known for name, known in mistakes.items() if known.task not in skipped}
        for name, known in mistakes.items():
            self.mistake(name, known, called)
        if self.problems:
            raise InputError("\n\n".join(self.problems))
        shown = f"{len(mistakes)} known mistakes lose the right points and get their hints"
        return [*self.proven, shown]

    def right_solutions(self) -> None:
        folder = self.assignment.solutions
        for path in [*folder.glob("plain.py"), *sorted(folder.glob("others/*.py"))]:
            low, high = self.assignment.settings.others.get(path.stem, (100, 100))
            if self.assignment.settings.skip_tasks and low < 100:
                low, high = 0, 100  # its range was for all the tasks
            files = as_submission(self.assignment, path)
            results = self.grade(path.name, files)
            score = round(100 * results["score"] / self.total, 2)
            if not low <= score <= high:
                wanted = f"{low:g}" if low == high else f"{low:g} to {high:g}"
                self.problems.append(f"{path} gets {score:g}%, not {wanted}. {first_loss(results)}")
                continue
            timed = {task.number for task in self.manifest.tasks if task.speed_slack}
            if any(test["extra_data"]["task"] not in timed for test in losses(results)):
                self.problems.append(f"{path} may lose only speed points. {first_loss(results)}")
            ratios = self.check_slack(path.name, files, results) if low == 100 else {}
            speed = (
                f", at up to {max(ratios.values()):.1f} times the reference's time"
                if ratios
                else ""
            )
            self.proven.append(f"{path.name} gets {score:g}%{speed}")

    def check_slack(self, name: str, files: Files, results: Results) -> dict[str, float]:
        def too_tight() -> list[str]:
            return [key for key, ratio in ratios.items() if 2 * ratio > self.slack(key)]

        ratios = measured(results, "ratio")
        for _ in range(ROUNDS - 1):  # a clear pass is timed only once
            if too_tight():
                again = measured(self.grade(name, files), "ratio")
                ratios = {key: min(ratio, again.get(key, ratio)) for key, ratio in ratios.items()}
        for key in too_tight():
            self.problems.append(
                f"{self.assignment.folder / 'assignment.toml'}: speed_slack must be at least twice"
                f" {ratios[key]:.1f}, the ratio of {name} to the reference in {key}."
            )
        return ratios

    def slack(self, key: str) -> float:
        return self.manifest.task(self.manifest.tests[key].task).speed_slack or 0.0

    def speed_estimates(self) -> None:
        results = self.reference
        for attempt in range(ROUNDS):  # a wrong setting is wrong each time, and noise is not
            if attempt:
                files = as_submission(self.assignment, self.assignment.reference)
                results = self.grade("the reference", files)
            reports = self.compare_loops(results)
            if all(reports.values()):
                self.proven += reports
                return
        toml = self.assignment.folder / "assignment.toml"
        wrong = [report for report, close in reports.items() if not close]
        self.problems += [f"{toml}: set reference_loops anew: {report}." for report in wrong]

    def compare_loops(self, results: Results) -> dict[str, bool]:
        """What each visible speed test measured, and whether its setting is close to that."""
        loop, reports = min(calibration_loop() for _ in range(ROUNDS)), {}
        for key, seconds in measured(results, "reference_seconds").items():
            task = self.manifest.task(self.manifest.tests[key].task)
            if key.startswith("test_public.py") and task.reference_loops:
                report = f"the reference takes {seconds / loop:.2f} loops in task {task.number}"
                error = seconds / loop / task.reference_loops
                reports[report] = 1 / ESTIMATE_TOLERANCE < error < ESTIMATE_TOLERANCE
        return reports

    def lookup_table(self, batches: list[Any]) -> None:
        results = self.grade(
            "a lookup table", lookup_table(self.assignment, self.manifest, batches)
        )
        tests = {test["extra_data"]["id"]: test for test in results["tests"]}
        hidden = {key: test for key, test in tests.items() if key.startswith("test_hidden.py")}
        earned, most = (sum(t[field] for t in hidden.values()) for field in ("score", "max_score"))
        report = f"a lookup table of the public answers earns {earned:g} of {most:g} hidden points"
        if earned == results["score"]:
            self.problems.append(f"The lookup table earns no public points. {first_loss(results)}")
        elif earned > LOOKUP_SHARE * most:
            easy = ", ".join(key for key, test in hidden.items() if test["score"])
            self.problems.append(f"{self.assignment.folder}: {report}, in {easy}.")
        else:
            self.proven.append(report)

    def mistake(self, name: str, known: Mistake, called: dict[int, set[str]]) -> None:
        affected = building_on({known.task}, self.assignment.settings.tasks)
        files = mistaken_submission(self.assignment, name, known)
        # A task whose tests call only unchanged code can show nothing.
        reached = reach(read_text(self.assignment.reference), known)
        left_out = affected | {task for task, names in called.items() if reached.isdisjoint(names)}
        results = self.grade(name, files, "--trial", *map(str, [known.task, *left_out]))
        place = f"{self.assignment.solutions / 'mistakes.py'}: {name}"
        lost = [test["extra_data"] for test in losses(results)]
        visible = [test for test in results["tests"] if test["visibility"] == "visible"]
        if not any(test["task"] == known.task for test in lost):
            self.problems.append(f"{place} loses no visible points in task {known.task}.")
        elif stray := [test["id"] for test in lost if test["task"] not in affected]:
            self.problems.append(
                f"{place} loses points in {', '.join(stray)}, outside task {known.task} and those"
                " that build on it."
            )
        elif not any(
            test["extra_data"]["mistakes"] == [name] and known.hint in test["output"]
            for test in visible
        ):
            self.problems.append(
                f"{place} is never shown its hint, and no other, on a visible test."
            )
