"""Writes a scorecard in Gradescope's form."""

import json
from typing import Any

from autograder.checks.display import harmless
from autograder.checks.scorecard import GRADERS_FAULT, Result, Scorecard
from autograder.checks.tallies import harmonic_mean

FORMAT = 1
ROOM_FOR_TESTS = 400_000  # bytes of output in all; JSON's escapes can double that
LONGEST_OUTPUT = 8000
LONGEST_SUMMARY = 30_000
GUARDS = {
    "user": "runs as another user",
    "seccomp": "no sockets, signals, programs or writing (seccomp)",
    "landlock": "reads only Python and its own files (Landlock)",
    "private": "cannot read the tests, the results or the metadata",
    "memory": "memory limit",
    "processes": "limit on processes and threads",
}


def clip(text: str, size: int) -> str:
    """At most `size` bytes, keeping the end, where the hint is."""
    content = harmless(text).encode()
    if len(content) > size:
        content = content[: size * 2 // 3] + b"\n[...]\n" + content[-size // 3 + 7 :]
    return content.decode("utf-8", "ignore")


def outline(summary: str, tests: list[dict[str, Any]], **extra: Any) -> dict[str, Any]:
    return {
        "score": sum(round(test["score"] * 100) for test in tests) / 100,
        "output": clip(summary, LONGEST_SUMMARY),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "tests": tests,
        "extra_data": {"format": FORMAT, "grader_fault": False, **extra},
    }


def graders_fault() -> dict[str, Any]:
    return outline(GRADERS_FAULT, [], grader_fault=True)


def from_scorecard(scorecard: Scorecard) -> dict[str, Any]:
    guards = {name: bool(scorecard.guards.get(name)) for name in GUARDS if scorecard.guards}
    if scorecard.refusal:
        only = {
            "name": "Your submission can be graded.",
            "score": 0.0,
            "max_score": scorecard.manifest.total_cents / 100,
            "status": "failed",
            "visibility": "visible",
        }
        return outline(scorecard.summary(), [only], guards=guards, nothing_to_grade=True)
    results = scorecard.results
    room = min(LONGEST_OUTPUT, ROOM_FOR_TESTS // len(results))
    tests = [describe(key, result, room) for key, result in results.items()]
    broken = any(result.grader_fault for result in results.values())
    outcome = outline(scorecard.summary(), tests, guards=guards, grader_fault=broken)
    if board := leaderboard(scorecard):
        outcome["leaderboard"] = board
    return outcome


def leaderboard(scorecard: Scorecard) -> list[dict[str, object]]:
    """From visible tests alone, since the whole class sees it."""
    shown = {key: result for key, result in scorecard.results.items() if result.visible}
    board = [result.leaderboard for result in shown.values() if result.leaderboard]
    if scorecard.manifest.staff["policies"]["leaderboard"]:
        for key, result in shown.items():
            if key in scorecard.manifest.thresholds:
                f1 = harmonic_mean(*(result.measured.get(k, 0.0) for k in ("precision", "recall")))
                name = f"F1 in {result.entry.number}"
                board.append({"name": name, "value": round(f1, 4), "order": "desc"})
    return board


def describe(test_id: str, result: Result, room: int) -> dict[str, Any]:
    entry = result.entry
    return {
        "name": entry.name,
        "number": entry.number,
        "score": result.cents / 100,
        "max_score": entry.cents / 100,
        "status": "passed" if result.passed else "failed",
        "visibility": entry.visibility,
        "output": clip(result.output, room),
        "output_format": "text",
        "tags": result.tags,
        "extra_data": {
            "id": test_id,
            "task": entry.task,
            "mistakes": result.mistakes,
            "wrong": clip(result.wrong, room // 10),
            "timed_out": result.timed_out,
            **result.measured,
        },
    }


def to_json(results: dict[str, Any]) -> bytes:
    return json.dumps(results, ensure_ascii=False, allow_nan=False, indent=1).encode()


def staff_log(scorecard: Scorecard) -> str:
    """For standard output, which Gradescope shows to staff alone."""
    states = [
        f"  {'on ' if scorecard.guards.get(key) else 'OFF'} {text}" for key, text in GUARDS.items()
    ]
    lines = ["Guards on student code:", *states] if scorecard.guards else []
    for key, result in scorecard.results.items():
        if result.grader_fault:
            lines.append(f"The grader failed in {key}:\n{result.grader_fault}")
    return harmless("\n".join(lines))
