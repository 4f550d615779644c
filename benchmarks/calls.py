"""What a method call costs a test, beside a function call. Exits 1 if it misses the goal.

python -m benchmarks.calls
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .gradescope import image
from .peers.graders import build
from .report import verdict
from .twenty_tests import write

GOAL = 1.5
CODE = """
def double(number: int) -> int:
    {0}

def lengths(words: list[str]) -> list[float]:
    {1}

class Doubler:
    def double(self, number: int) -> int:
        {0}

    def lengths(self, words: list[str]) -> list[float]:
        {1}
"""
TESTS = """
from statistics import median
from time import perf_counter

import pytest
from gradescope_utils.autograder_utils.decorators import leaderboard, number, weight

from autograder.checks import expect, expect_each

CALLS, ROUNDS = 200, 25
WAYS = {
    "A plain call": lambda owner: [owner.double(n) for n in range(CALLS)],
    "`expect`": lambda owner: [expect(owner.double, n).returns(2 * n) for n in range(CALLS)],
    "`expect_each`": lambda owner: expect_each(owner.double, range(CALLS)).returns(
        range(0, 2 * CALLS, 2)
    ),
    "`expect_each`, lists in and out": lambda owner: expect_each(
        owner.lengths, [["a", "word", "or", "two"]] * CALLS
    ).returns([[1.0, 4.0, 2.0, 3.0]] * CALLS),
}

@number("1")
@weight(1)
@leaderboard("microseconds")
@pytest.mark.parametrize("way", WAYS)
def test_calls(student, way, set_leaderboard_value):
    times = [(student, []), (student.Doubler(), [])]
    for _ in range(ROUNDS):
        for owner, seconds in times:
            start = perf_counter()
            WAYS[way](owner)
            seconds.append(perf_counter() - start)
    each = (str(median(seconds) / CALLS * 1e6) for _, seconds in times)
    set_leaderboard_value("|".join([way, *each]))
"""
HIDDEN = """
from gradescope_utils.autograder_utils.decorators import number, weight

@number("1")
@weight(1)
def test_right(student):
    assert student.double(-1) == -2
"""
TASK = "{number = 1, title = 'Double', functions = ['double', 'lengths', 'Doubler']}"
SOLUTION = CODE.format("return 2 * number", "return [float(len(word)) for word in words]")
COURSE = {
    "course.toml": "format = 2\nseed = 1\ntest_seconds = 10",
    "assignments/calls/assignment.toml": f"title = 'Calls'\ntasks = [{TASK}]",
    "assignments/calls/README.md": "## Task 1: Double",
    "assignments/calls/calls.py": CODE.format(*["raise NotImplementedError"] * 2),
    "assignments/calls/test_public.py": TESTS,
    "assignments/calls/test_hidden.py": HIDDEN,
    "solutions/calls/calls.py": SOLUTION,
}


def main() -> None:
    with TemporaryDirectory() as folder:
        write(course := Path(folder), COURSE)
        with image("calls", build(course, course / "dist")["calls"]) as grader:
            results, _ = grader.grade(SOLUTION)
    print(f"| Way | Function, µs | Method, µs | Ratio | At most {GOAL} |\n|---|--:|--:|--:|---|")
    ratios = []
    for column in results["leaderboard"]:
        way, *figures = column["value"].split("|")
        function, method = map(float, figures)
        ratios.append(ratio := method / function)
        print(f"| {way} | {function:.1f} | {method:.1f} | {ratio:.2f} | {verdict(ratio <= GOAL)} |")
    sys.exit(max(ratios) > GOAL)


if __name__ == "__main__":
    main()
