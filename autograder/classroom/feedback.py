"""A result as plain text, and one file of it for each student."""

import re
from collections import Counter
from pathlib import Path

from autograder.checks.display import harmless, indent
from autograder.files import write_atomically
from autograder.model.result import Result

from .graded import Graded

HEADINGS = {
    "visible": "Visible tests",
    "after_due_date": "Tests that students see after the due date",
    "after_published": "Tests that students see once grades are published",
    "hidden": "Tests that students never see",
}


def as_text(result: Result, for_student: bool = False) -> str:
    lines = [result.summary]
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
    most = sum(test.spec.cents for test in result.tests) / 100
    return "\n".join([*lines, "", f"Score: {result.score:g} of {most:g}"])


def write_feedback(graded: list[Graded], folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    taken: Counter[str] = Counter()
    for item in graded:
        text = as_text(item.result(), for_student=True)
        for student in item.submission.students:
            words = f"{student.name} {student.sid or student.email or student.canvas_id}"
            name = "_".join(re.findall(r"[\w@-]+", words))[:60] or "unnamed"
            taken[name.casefold()] += 1
            suffix = f".{count}" if (count := taken[name.casefold()]) > 1 else ""
            content = harmless(f"{student.name}\n\n{text}\n").encode()
            write_atomically(folder / f"{name}{suffix}.txt", content)
