"""A small class's grades, made without running any code."""

import csv
from dataclasses import replace

from autograder.classroom.graded import Graded
from autograder.judge import lateness
from autograder.judge.summary import summarise
from autograder.model.manifest import HandTask, Limits, Manifest, Staff, Task
from autograder.model.policy import LatePolicy, Policies
from autograder.model.result import Lateness, Result, TestResult
from autograder.model.tests import TestSpec
from autograder.platforms.gradescope.fields import instant
from autograder.platforms.roster import Submission

AUTOGRADED = Manifest(
    name="words",
    title="Words",
    total_cents=9000,
    shapes={},
    stub_digest="",
    packages=[],
    limits=Limits(),
    tasks=[Task(1, "Split", [], [], None, None), Task(2, "Join", [], [], None, None)],
    tests={
        "line": TestSpec(1, "1.01", "Splits a line.", "visible", 2000),
        "book": TestSpec(1, "1.02", "Splits a book.", "after_published", 3000),
        "join": TestSpec(2, "2.01", "Joins.", "hidden", 4000),
    },
    staff=Staff(policies=Policies(late=LatePolicy(10))),
)
WITH_ESSAY = replace(AUTOGRADED, by_hand=[HandTask(3, "Essay", 1000)])


def result(fails=(), days=None, notes=()):
    tests = [
        TestResult(key, spec, spec.cents * (key not in fails), key not in fails)
        for key, spec in AUTOGRADED.tests.items()
    ]
    summary = summarise(WITH_ESSAY, tests[:1], list(notes), ())
    made = Result(summary, tests, sum(test.cents for test in tests) / 100)
    made.late = Lateness(None, None, days)
    if days:
        lateness.deduct(made, days, 10)
    return made


def handed_in(*students, made=None, label="", submitted="", upload="files"):
    made = made or result()
    label = label or "-".join(filter(None, vars(students[0]).values()))
    submission = Submission(label, students, None, instant(submitted))
    return Graded(
        submission, None if made.grader_error else made.score, lambda: made, label, upload
    )


def table(path):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))
