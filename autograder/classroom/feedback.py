"""One file of feedback for each student, and what the instructor should know about the policies."""

import re
from collections import Counter, defaultdict
from dataclasses import asdict
from pathlib import Path

from autograder.checks.display import harmless
from autograder.checks.manifest import Manifest
from autograder.files import write_atomically
from autograder.grading.feedback import as_text
from autograder.grading.lateness import identifiers
from autograder.grading.metadata import dig

from .model import Graded

NAMES_SHOWN = 10


def write_feedback(graded: list[Graded], folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    taken: Counter[str] = Counter()
    for item in graded:
        text = as_text(item.results(), for_student=True)
        for student in item.submission.students:
            words = f"{student.name} {student.sid or student.email or student.canvas_id}"
            name = "_".join(re.findall(r"[\w@-]+", words))[:60] or "unnamed"
            taken[name.casefold()] += 1
            suffix = f".{count}" if (count := taken[name.casefold()]) > 1 else ""
            content = harmless(f"{student.name}\n\n{text}\n").encode()
            write_atomically(folder / f"{name}{suffix}.txt", content)


def policy_warnings(manifest: Manifest, graded: list[Graded]) -> list[str]:
    late = manifest.staff["policies"].get("late")
    if not late:
        return []
    groups = defaultdict(list)
    for item in graded:
        if unknown := dig(item.results(), "extra_data", "late", "unknown"):
            advice = " Set due in assignment.toml." if unknown == "due date" else ""
            groups[f"No late penalty, as there is no {unknown}.{advice}"].append(
                item.submission.label
            )
    warnings = [
        f"{cause} Submissions: {', '.join(labels[:NAMES_SHOWN])}"
        + (f" and {len(labels) - NAMES_SHOWN} more" if len(labels) > NAMES_SHOWN else "")
        for cause, labels in groups.items()
    ]
    if marked := [g.submission.label for g in graded if g.submission.metadata().get("marked_late")]:
        warnings.append(f"Canvas marks these as late, but not by how much: {', '.join(marked)}")
    known = {key for g in graded for s in g.submission.students for key in identifiers(asdict(s))}
    unmatched = [who for who in late["extensions"] if who not in known]
    return warnings + [f"The extension for {who} matches no submission." for who in unmatched]
