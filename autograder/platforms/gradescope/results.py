"""Writes a Result as results.json, and reads one back. What is ours alone goes in `extra_data`."""

import json
from dataclasses import asdict, fields
from datetime import datetime
from typing import Any

from autograder.checks.display import harmless
from autograder.model.result import Lateness, Measurements, Ranking, Result, TestResult
from autograder.model.tests import TestSpec

from .fields import instant

FORMAT = 1
ROOM_FOR_TESTS = 400_000  # bytes of output in all; JSON's escapes can double that
LONGEST_OUTPUT = 8000
LONGEST_SUMMARY = 30_000
Fields = dict[str, Any]


def to_json(result: Result) -> bytes:
    return json.dumps(to_fields(result), ensure_ascii=False, allow_nan=False, indent=1).encode()


def to_fields(result: Result) -> Fields:
    count = sum(bool(test.id) for test in result.tests)
    room = min(LONGEST_OUTPUT, ROOM_FOR_TESTS // max(count, 1))
    extra = {"format": FORMAT, "grader_fault": bool(result.grader_error), "guards": result.guards}
    if result.nothing_to_grade:
        extra["nothing_to_grade"] = True
    if late := result.late:
        dates = {"due": late.due, "extension": late.extension}
        outcome = {"unknown": late.unknown} if late.unknown else {"days": late.days}
        extra["late"] = {key: date and date.isoformat() for key, date in dates.items()} | outcome
    if result.free_attempts is not None:
        extra["free_attempts"] = sorted(map(datetime.isoformat, result.free_attempts))
    if result.over_limit:
        extra |= {"over_limit": True, "earlier_summary": result.earlier_summary}
    return {
        "score": result.score,
        "output": clip(result.summary, LONGEST_SUMMARY),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "tests": [write_test(test, room) for test in result.tests],
        "extra_data": extra,
        **({"leaderboard": list(map(asdict, result.leaderboard))} if result.leaderboard else {}),
    }


def write_test(test: TestResult, room: int) -> Fields:
    row = {
        "name": test.spec.name,
        "score": test.cents / 100,
        "max_score": test.spec.cents / 100,
        "status": "passed" if test.passed else "failed",
        "visibility": test.spec.visibility,
    }
    if not test.id:
        return row | ({"output": test.output} if test.output else {})
    extra = {
        "id": test.id,
        "task": test.spec.task,
        "mistakes": test.mistakes,
        "wrong": clip(test.wrong, room // 10),
        "timed_out": test.timed_out,
        **({"unwritten": True} if test.unwritten and test.wrong else {}),
        **({"rules": test.rules} if test.rules else {}),
        **{name: value for name, value in vars(test.measured).items() if value is not None},
    }
    shown = {"number": test.spec.number} if test.spec.number else {}
    shown |= {"output": clip(test.output, room), "output_format": "text"}
    return row | shown | {"tags": test.tags, "extra_data": extra}


def clip(text: str, size: int) -> str:
    """At most `size` bytes, keeping the end, where the hint is."""
    content = harmless(text).encode()
    if len(content) > size:
        content = content[: size * 2 // 3] + b"\n[...]\n" + content[-size // 3 + 7 :]
    return content.decode("utf-8", "ignore")


def from_fields(results: Fields) -> Result:
    """`results` may have been through Gradescope or its export, which can make any field null."""
    extra = results["extra_data"]
    late, free = extra.get("late"), extra.get("free_attempts")
    if late:
        due, extension = instant(late.get("due")), instant(late.get("extension"))
        late = Lateness(due, extension, late.get("days"), late.get("unknown"))
    return Result(
        summary=results.get("output") or "",
        tests=list(map(read_test, results.get("tests") or [])),
        score=float(results.get("score") or 0),
        nothing_to_grade=bool(extra.get("nothing_to_grade")),
        grader_error="The grader failed." if extra.get("grader_fault") else "",
        guards=extra.get("guards") or {},
        leaderboard=[
            Ranking(column["name"], column["value"], column.get("order") or "desc")
            for column in results.get("leaderboard") or []
        ],
        late=late,
        free_attempts=free and list(filter(None, map(instant, free))),
        over_limit=bool(extra.get("over_limit")),
        earlier_summary=extra.get("earlier_summary") or "",
    )


def read_test(test: Fields) -> TestResult:
    def cents(key: str) -> int:
        return round(100 * float(test.get(key) or 0))

    extra = test.get("extra_data") or {}
    wrong, visibility = extra.get("wrong") or "", test.get("visibility") or "visible"
    name, number = (str(test.get(key) or "") for key in ("name", "number"))
    return TestResult(
        id=extra.get("id") or "",
        spec=TestSpec(extra.get("task") or 0, number, name, visibility, cents("max_score")),
        cents=cents("score"),
        passed=test.get("status") == "passed",
        output=test.get("output") or "",
        tags=test.get("tags") or [],
        timed_out=bool(extra.get("timed_out")),
        mistakes=extra.get("mistakes") or [],
        rules=extra.get("rules") or [],
        wrong=wrong,
        # The first release said this only in words.
        unwritten=extra.get("unwritten", wrong.endswith(" raised NotImplementedError")),
        measured=Measurements(*(extra.get(field.name) for field in fields(Measurements))),
    )
