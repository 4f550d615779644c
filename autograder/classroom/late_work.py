"""Tells the instructor where the late policy could not be applied."""

from collections import defaultdict
from datetime import timedelta

from autograder.judge.lateness import extended
from autograder.model.policy import LatePolicy
from autograder.platforms.gradescope.metadata import read_metadata
from autograder.platforms.roster import Submission, by_student, describe

from .graded import Graded
from .remarks import some_names


def namesakes(policy: LatePolicy | None, submissions: list[Submission]) -> dict[str, str]:
    """By label, each that is late but for an extension that could be another student's, and why."""
    if not policy or not policy.extensions:
        return {}
    bearers = defaultdict(list)
    for student, _ in by_student(submissions):
        for who in student.identifiers & policy.extensions.keys():
            bearers[who].append(describe(student))
    sure = {who: until for who, until in policy.extensions.items() if len(bearers[who]) < 2}
    doubts = {}
    for submission in submissions:
        group = {who for student in submission.students for who in student.identifiers}
        for who in sorted(group & policy.extensions.keys() - sure.keys()):
            metadata = read_metadata(submission.metadata())
            if (usual := policy.due or metadata.due) and metadata.submitted:
                arrived = metadata.submitted - timedelta(minutes=policy.grace_minutes)
                if min(arrived, policy.extensions[who]) > extended(usual, sure, metadata):
                    doubts[submission.label] = (
                        f"The extension for {who} could be for {' or '.join(bearers[who])}. Give it"
                        " by e-mail address or student id in assignment.toml, and build again."
                    )
    return doubts


def late_warnings(policy: LatePolicy | None, graded: list[Graded]) -> list[str]:
    if not policy:
        return []
    groups, submissions = defaultdict(list), [item.submission for item in graded]
    for item in graded:
        if (late := item.result().late) and late.unknown:
            advice = " Set due in assignment.toml." if late.unknown == "due date" else ""
            cause = f"No late penalty, as there is no {late.unknown}.{advice}"
            groups[cause].append(item.submission.label)
    warnings = [f"{cause} Submissions: {some_names(labels)}" for cause, labels in groups.items()]
    if marked := [each.label for each in submissions if each.marked_late]:
        warnings.append(f"Canvas marks these as late, but not by how much: {', '.join(marked)}")
    known = {
        who for each in submissions for student in each.students for who in student.identifiers
    }
    unmatched = [who for who in policy.extensions if who not in known]
    return warnings + [f"The extension for {who} matches no submission." for who in unmatched]
