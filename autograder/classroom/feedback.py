"""A result as plain text, and a student's whole feedback."""

import re

from autograder.checks.display import indent
from autograder.model.manifest import Manifest
from autograder.model.result import Result
from autograder.model.tests import points

from .graded import Grade
from .totals import Totals

HEADINGS = {
    "visible": "Visible tests",
    "after_due_date": "Tests that students see after the due date",
    "after_published": "Tests that students see once grades are published",
    "hidden": "Tests that students never see",
}
NO_SCORE = "The grader failed, so there is no score."
# What a summary says for the time before grades are out. A saved result has it only as text.
_BEFORE_GRADES = re.compile(
    r"(?m)^(?:Visible tests: [\d.]+ of .*\n?(?:  Task \d.*\n?)*(?:\w+ tests remain\..*\n?)?"
    r"(?:Tasks? \d.* marked by hand\..*\n?)*"
    r"|Visible points: [\d.]+ - .*\n?)| Hidden points lose the same share\."
    r"|^Nothing could be graded, so the score is 0\."
)


def as_text(result: Result) -> str:
    """As the platform shows it: first what the student sees before grades are out."""
    most = sum(test.spec.cents for test in result.tests) / 100
    return "\n".join([result.summary, *_tests(result), "", f"Score: {result.score:g} of {most:g}"])


def full_text(grade: Grade, manifest: Manifest, for_student: bool = False) -> str:
    """The score and how it adds up, then the notes, and then each test."""
    result, marks = grade.graded.result(), grade.marks
    if grade.score is None:
        return f"{NO_SCORE}\n\n{result.summary}"
    score = f"Score: {points(round(100 * grade.score))} of {points(manifest.whole_cents)}"
    top = [score + " so far" * bool(grade.unmarked)]
    if grade.graded.score is not None:
        top += map(indent, _sums(result, grade, manifest, for_student))
    if marks.override is not None:
        top.append("The staff set this score, in place of any points above or below.")
    parts = ["\n".join(top), marks.reason and f"From the staff: {marks.reason}"]
    if grade.graded.score is not None:
        parts.append("Nothing could be graded." * result.nothing_to_grade)
        parts.append(_BEFORE_GRADES.sub("", result.summary).strip())
        parts.append("\n".join(_tests(result, for_student)).lstrip("\n"))
    return "\n\n".join(filter(None, [*parts, score]))


def _sums(result: Result, grade: Grade, manifest: Manifest, for_student: bool) -> list[str]:
    def out_of(earned: int, most: int) -> str:
        return f"{points(earned)} of {points(most)}"

    totals, lines = Totals.of(result, grade.marks, manifest), {}
    unseen = [t for t in result.tests if for_student and t.spec.visibility == "hidden"]
    for task in manifest.tasks:
        tests = [t for t in result.tests if t.spec.task == task.number and t not in unseen]
        if most := sum(test.spec.cents for test in tests):
            earned = sum(test.cents for test in tests)
            lines[task.number] = f"Task {task.number}, {task.title}: {out_of(earned, most)}"
    for marked in manifest.by_hand:
        given = grade.marks.by_hand.get(marked.number)
        state = f"not marked yet, out of {points(marked.cents)}"
        state = state if given is None else out_of(given, marked.cents)
        lines[marked.number] = f"Task {marked.number}, {marked.title} (marked by hand): {state}"
    sums = [lines[number] for number in sorted(lines)]
    if most := sum(test.spec.cents for test in unseen):
        sums.append(f"Tests that are not shown: {out_of(sum(t.cents for t in unseen), most)}")
    if totals.penalty:
        share = f", of which {points(totals.penalty_by_hand)} is on the points marked by hand"
        sums.append(
            f"Late penalty: -{points(totals.penalty)}" + share * bool(totals.penalty_by_hand)
        )
    if grade.marks.adjustment:
        sums.append(f"Adjustment by the staff: {grade.marks.adjustment / 100:+g}")
    return sums


def _tests(result: Result, for_student: bool = False) -> list[str]:
    lines = []
    for visibility, heading in HEADINGS.items():
        tests = [test for test in result.tests if test.spec.visibility == visibility]
        if for_student and visibility != "visible":
            heading, tests = "Hidden tests", [] if visibility == "hidden" else tests
        lines += ["", heading] if tests else []
        for test in tests:
            title = f"{test.spec.number} {test.spec.name}".strip()
            earned = f"{test.cents / 100:g}/{test.spec.cents / 100:g}"
            lines.append(f"{'ok  ' if test.passed else 'FAIL'} {title} ({earned})")
            lines += [indent(indent(test.output))] if test.output else []
    return lines
