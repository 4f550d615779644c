"""Results as plain text, for a terminal or a file."""

from typing import Any

from autograder.checks.display import indent

HEADINGS = {
    "visible": "Visible tests",
    "after_due_date": "Tests that students see after the due date",
    "after_published": "Tests that students see once grades are published",
    "hidden": "Tests that students never see",
}


def as_text(results: dict[str, Any], for_student: bool = False) -> str:
    lines = [results["output"]]
    for visibility, heading in HEADINGS.items():
        tests = [test for test in results["tests"] if test.get("visibility") == visibility]
        if for_student and visibility != "visible":
            heading, tests = "Hidden tests", [] if visibility == "hidden" else tests
        lines += ["", heading] if tests else []
        for test in tests:
            mark = "ok  " if test["status"] == "passed" else "FAIL"
            title = f"{test.get('number', '')} {test['name']}".strip()
            lines.append(f"{mark} {title} ({test['score']:g}/{test['max_score']:g})")
            lines += [indent(indent(test["output"]))] if test.get("output") else []
    most = sum(test["max_score"] for test in results["tests"])
    return "\n".join([*lines, "", f"Score: {results['score']:g} of {most:g}"])
