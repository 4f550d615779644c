"""What the staff should look at before they sign the grades."""

from collections import defaultdict

from autograder.model.manifest import Manifest
from autograder.model.tests import name_tasks
from autograder.platforms.roster import describe
from autograder.platforms.spreadsheets import format_points
from autograder.submission.choosing import some_of

from .graded import Grade

NAMES_SHOWN = 10


def some_names(names: list[str]) -> str:
    return some_of(names, NAMES_SHOWN)


def remarks_on(grades: list[Grade], manifest: Manifest) -> list[str]:
    remarks, groups = [], defaultdict(list)
    attempts = manifest.staff.policies.submissions
    for grade in grades:
        who, marks, own = describe(grade.student), grade.marks, grade.graded
        if own.score == 0 and marks.override is None and own.result().nothing_to_grade:
            groups["Nothing to grade, for a reason that the feedback gives"].append(who)
        if grade.unmarked:
            cause = f"Not final, as marks are missing for {name_tasks(grade.unmarked)}"
            groups[cause].append(who)
        if (marks.adjustment or marks.override is not None) and not marks.reason:
            groups["A changed score has no reason for the student to read"].append(who)
        if marks and grade.score and grade.score > manifest.whole_cents / 100:
            groups["Above full marks"].append(f"{who} with {format_points(grade.score)}")
        if attempts and not attempts.per_hours and len(grade.others) >= attempts.limit:
            groups["Past the limit on submissions, which only Gradescope enforces"].append(who)
        best = max(grade.others, key=lambda other: other.score or 0, default=own)
        if own.score is not None and best.score and best.score > own.score:
            remarks.append(
                f"{who} gets {format_points(own.score)} for {own.submission.label}, which counts,"
                f" but had {format_points(best.score)} for {best.submission.label}."
            )
    return remarks + [f"{cause}: {some_names(names)}." for cause, names in groups.items()]
