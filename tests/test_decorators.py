"""gradescope-utils' decorators, and tests that go wrong, as the plugin reads them."""

import shutil

import pytest
from harness import COURSE, REFERENCE, Gradescope, tokenworks

pytestmark = pytest.mark.xdist_group("decorators")

TESTS = '''

import pytest
from gradescope_utils.autograder_utils.decorators import (
    hide_errors, leaderboard, partial_credit, tags, visibility,
)


@number("3")
@leaderboard("length", "asc")
@partial_credit(10)
@pytest.mark.parametrize("word", ["a", "b"])
def test_partial(student, word, set_score, set_leaderboard_value):
    """Gives part of the points."""
    length = len(student.unique([word] * 3))
    if word == "a":
        set_score({1: 99, 3: 2.5}[length])
        set_leaderboard_value(length)


@number("3.99")
@weight(30)
@tags("order")
@hide_errors("Not telling.")
def test_quiet(student):
    """Hides its errors."""
    assert student.unique(["hush", "hush"]) == ["hush"]


@number("3")
@weight(25)
@visibility("after_due_date")
def test_skips(student):
    """May be skipped."""
    if student.unique(["a", "a"]) != ["a"]:
        pytest.skip("no point")


@number("3")
@weight(25)
def test_faulty(student):
    """Has a bug of its own."""
    {1: "fine"}[len(student.unique(["a", "a"]))]
'''


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("decorated")
    course = shutil.copytree(COURSE, folder / "course")
    with (course / "assignments/words/test_public.py").open("a") as file:
        file.write(TESTS)
    built = tokenworks("build", cwd=course)
    assert built.returncode == 0, built.stderr
    platform = Gradescope(course / "dist/words-autograder.zip", folder).borrow_this_python()
    wrong = "\ndef unique(words):\n    print(words)\n    return words"
    return platform.grade({"words.py": REFERENCE + wrong})


def named(graded, name):
    return next(test for test in graded.tests if test["name"] == name)


def test_weights_are_scaled_to_the_total(graded):
    assert sum(test["max_score"] for test in graded.tests) == 100


def test_partial_credit_is_not_shared_between_cases(graded):
    assert named(graded, "Gives part of the points. (a)")["score"] == 1.25
    assert named(graded, "Gives part of the points. (b)")["score"] == 5


def test_leaderboard(graded):
    assert graded.results["leaderboard"] == [{"name": "length", "value": 3, "order": "asc"}]


def test_hidden_errors_hide_the_prints_too(graded):
    test = named(graded, "Hides its errors.")
    assert (test["output"], test["tags"], test["number"]) == ("Not telling.", ["order"], "3.99")
    assert "hush" not in str(graded.results)


def test_a_skipped_test_keeps_its_maximum(graded):
    test = named(graded, "May be skipped.")
    assert (test["score"], test["max_score"], test["visibility"]) == (0, 12.5, "after_due_date")


def test_a_fault_of_the_graders_says_so_and_gives_staff_the_traceback(graded):
    assert "not your fault" in named(graded, "Has a bug of its own.")["output"]
    assert "not your fault" in graded.results["output"]
    assert graded.results["extra_data"]["grader_fault"]
    assert "KeyError: 2" in graded.log
    assert "KeyError" not in str(graded.results)


@pytest.mark.parametrize(
    "file", ["source/test_hidden.py", "source/tokenworks.json", "source/autograder/files.py"]
)
def test_a_damaged_grader_still_writes_results(gradescope, file):
    (gradescope.root / file).write_text("not ( right")
    gradescope.submit({"words.py": REFERENCE})
    graded = gradescope.run("sh", "-c", '"$0"; true')
    assert graded.results["extra_data"]["grader_fault"]
    assert "not your fault" in graded.results["output"]
