"""Tells the instructor where the late policy could not be applied."""

from collections import defaultdict

from autograder.model.policy import LatePolicy

from .graded import Graded

NAMES_SHOWN = 10


def late_warnings(policy: LatePolicy | None, graded: list[Graded]) -> list[str]:
    if not policy:
        return []
    groups, submissions = defaultdict(list), [item.submission for item in graded]
    for item in graded:
        if (late := item.result().late) and late.unknown:
            advice = " Set due in assignment.toml." if late.unknown == "due date" else ""
            cause = f"No late penalty, as there is no {late.unknown}.{advice}"
            groups[cause].append(item.submission.label)
    warnings = [
        f"{cause} Submissions: {', '.join(labels[:NAMES_SHOWN])}"
        + (f" and {len(labels) - NAMES_SHOWN} more" if len(labels) > NAMES_SHOWN else "")
        for cause, labels in groups.items()
    ]
    if marked := [each.label for each in submissions if each.marked_late]:
        warnings.append(f"Canvas marks these as late, but not by how much: {', '.join(marked)}")
    known = {
        who for each in submissions for student in each.students for who in student.identifiers
    }
    unmatched = [who for who in policy.extensions if who not in known]
    return warnings + [f"The extension for {who} matches no submission." for who in unmatched]
