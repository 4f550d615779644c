"""Tasks that the staff mark: their settings, their points, and what students are told."""

import json
import re
import shutil
from dataclasses import replace

import pytest
from harness import (
    ASSIGNMENTS,
    COURSE,
    PROJECT,
    REFERENCE,
    STUB,
    local_pytest,
    replace_in,
    tokenworks,
    unzip,
    write_files,
)

from autograder.files import InputError
from autograder.judge.summary import summarise
from autograder.model.manifest import HandTask, Manifest
from autograder.model.tests import Declaration
from autograder.model.tests import TestSpec as Spec
from autograder.release import questions
from autograder.release.building import cents_for_tests
from autograder.release.course import Course
from autograder.release.declarations import check_declarations, check_tasks
from autograder.release.handout import Handout
from autograder.release.problems import Problems
from autograder.release.sections import sections_of
from autograder.release.skipping import dropped_tasks
from autograder.submission.staging import stage
from autograder.submission.trees import in_memory

ESSAY = '[[tasks]]\nnumber = 6\ntitle = "Essay"\npoints = 7.5\n'
QUESTIONS = """
## Questions to think about

These are not graded.

1. Why split?
2. Is `mean_length` fair
   to Chinese?
3. What is a word?
"""


def configure(course, top="", end="", whole="", handout=""):
    folder = course / "assignments/words"
    toml, readme = folder / "assignment.toml", folder / "README.md"
    toml.write_text(f"{top}\n{toml.read_text()}\n{end}")
    readme.write_text(readme.read_text() + handout)
    (course / "course.toml").write_text(f"seed = 1\n{whole}")
    return Course.open(course).assignment("words")


def checked(assignment):
    problems = Problems(assignment.format)
    with problems.noting():
        check_tasks(assignment, problems)
        Handout(assignment, problems).check()
        cents_for_tests(assignment)
    return problems


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The build's output, and the student's folder."""
    course = shutil.copytree(COURSE, tmp_path_factory.mktemp("by_hand") / "course")
    folder = course / "assignments/words"
    replace_in(folder / "assignment.toml", "\nfunctions", "\nhours = 0.5\nfunctions")
    handout = f"\n{{{{ hours }}}}\n\n## Task 6: Essay\n\nDiscuss.\n{QUESTIONS}"
    top, end = "skip_tasks = [4, 5]", f"{ESSAY}hours = 2"
    configure(course, top, end, "question_points = 10", handout)
    finished = tokenworks("build", "--course", course)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout, unzip(course / "dist/words-student.zip", course / "student")


@pytest.fixture
def manifest(built):
    return Manifest.from_json((built[1] / "grader/tokenworks.json").read_bytes())


def test_the_tests_share_what_is_left(built, manifest):
    assert manifest.by_hand == [HandTask(6, "Essay", 750), HandTask(7, questions.TITLE, 1000)]
    assert [task.number for task in manifest.tasks] == [1, 2, 3]
    assert (manifest.total_cents, manifest.whole_cents) == (8250, 10_000)
    table = re.findall(r"(autograder|by hand|in all)\W+([\d.]+) ", built[0])
    assert table == [("autograder", "82.5"), ("by hand", "17.5"), ("in all", "100")]


def test_the_handout_tells_the_two_kinds_apart(built):
    handout = (built[1] / "README.md").read_text("utf-8")
    rows = [line.replace("*", "").split("|")[1:-1] for line in handout.split("\n")]
    *tasks, tests, essay, asked, whole = [row for row in rows if len(row) == 6][2:]

    def figures(row):
        return [float(cell.strip() or 0) for cell in row[3:]]

    sums = [round(sum(column), 2) for column in zip(*map(figures, tasks), strict=True)]
    assert figures(tests) == sums and round(sum(sums), 2) == 82.5
    assert (figures(essay), figures(asked)) == ([0, 0, 7.5], [0, 0, 10])
    assert (whole[0], figures(whole)) == (" 100 points in all ", [*sums[:2], 17.5])
    assert "We estimate 3.5 hours, not counting Task [7](#task-7)." in handout
    assert "not graded" not in handout and "`answers.txt`" in handout
    assert f"1. Why split?\n2. {questions.LEFT_OUT}\n3. What is a word?" in handout
    page = (built[1] / "README.html").read_text("utf-8")
    assert '<a href="#task-6">Task 6: Essay (7.5 points, marked by hand)</a>' in page


def test_the_notebook_has_a_text_cell_for_each(built):
    cells = json.loads((built[1] / "words.ipynb").read_bytes())["cells"]
    texts = ["".join(cell["source"]) for cell in cells]
    for number in (6, 7):
        (at,) = [index for index, text in enumerate(texts) if f"## Task {number}:" in text]
        assert texts[at + 1].startswith(f"**Your answers to Task {number}**")
        assert cells[at + 1]["cell_type"] == "markdown"
        assert f"%check {number}" not in texts


def test_pytest_says_that_a_task_is_marked_by_hand(built):
    answers = "1. I wrote:\n\ndef unique(words):\n    return words\n"
    folder = write_files(built[1], {"words.py": REFERENCE, "answers.txt": answers})
    alone, mixed = (local_pytest(folder, "--task", tasks) for tasks in ("7", "3-6"))
    assert alone.returncode == mixed.returncode == 0
    assert "Task 7 is marked by hand. It is worth 10 more points." in alone.stderr
    assert " points in Task 3.\n" in mixed.stdout
    assert "Task 6 is marked by hand. It is worth 7.5 more points." in mixed.stdout
    assert mixed.stdout.endswith("Next: Task 7, Questions to think about. It is marked by hand.\n")


@pytest.mark.parametrize(
    ("cents", "lines"),
    [
        ([], []),
        ([100], ["Task 6 is marked by hand. It is worth 1 more point."]),
        ([750, 1000], ["Tasks 6 and 7 are marked by hand. They are worth 17.5 more points."]),
    ],
)
def test_the_summary_has_one_line_after_the_hidden_tests(manifest, cents, lines):
    by_hand = [HandTask(number, "", each) for number, each in enumerate(cents, 6)]
    _, hidden, *rest = summarise(replace(manifest, by_hand=by_hand), [], [], ()).split("\n")
    assert hidden.startswith("Hidden tests remain.") and rest == lines


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ({"end": "points = 5"}, "marked by hand, and also functions, speed_slack, reference_loops"),
        ({"end": f"{ESSAY}script = true"}, "task 6 has points, which are for a task marked by"),
        ({"end": f"{ESSAY}speed_slack = 3"}, "and also speed_slack."),
        ({"end": f"{ESSAY}builds_on = 9"}, "task 6 builds on 9, which is no task"),
        ({"end": ESSAY.replace("points = 7.5", "")}, "If it is marked by hand, give it points."),
        ({"end": ESSAY}, 'there is no heading "## Task 6: ..."'),
        ({"end": ESSAY, "top": "total_points = 7.5"}, "leaves the tests nothing"),
        ({"end": ESSAY, "top": "skip_tasks = [1, 2, 3, 4, 5]"}, "The tests need one"),
        ({"top": "question_points = 5"}, 'has no heading "## Questions to think about"'),
    ],
)
def test_a_wrong_task_is_named(course, lines, says):
    assert says in str(checked(configure(course, **lines)))


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("points = 0", "greater than 0"),
        ("points = 0.001", "the least is 0.01"),
        ("points = true", "give a number"),
        ("pionts = 5", "Did you mean points?"),
    ],
)
def test_wrong_points_are_refused(course, typed, says):
    with pytest.raises(InputError) as error:
        configure(course, end=ESSAY.replace("points = 7.5", typed))
    assert says in str(error.value)


@pytest.mark.parametrize(
    ("file", "code", "answers"),
    [
        ("words.py", REFERENCE, "answers.txt"),
        ("words.py", STUB, "answers.txt"),
        ("hw1.py", REFERENCE, "words task 7.txt"),
        ("words.ipynb", REFERENCE, "words_answers.txt"),
        ("Untitled.ipynb", REFERENCE, "answers.txt"),
        ("words.txt", REFERENCE, "Answers.txt"),
    ],
    ids=lambda value: value[:20],
)
def test_answers_that_quote_code_are_never_taken_for_it(manifest, file, code, answers):
    if file.endswith(".ipynb"):
        code = json.dumps({"cells": [{"cell_type": "code", "source": code}]})
    quoted = b"1. I ran:\n\nfrom words import *\ndef unique(words):\n    return words\n"
    with stage(in_memory({file: code.encode(), answers: quoted}), manifest) as program:
        assert program.original == file
        assert answers not in "".join(program.notes)


def test_no_test_may_have_its_number(course):
    test, problems = Declaration(Spec(6, "6", "", "visible"), 1, None, ()), Problems(2)
    with problems.noting():
        check_declarations(configure(course, end=ESSAY), {"test_a": test}, problems)
    assert "task 6, which has points and so is marked by hand" in problems.errors[0]


def test_the_courses_setting_passes_over_a_handout_with_no_questions(course):
    assignment = configure(course, whole="question_points = 10")
    problems = checked(assignment)
    assert (problems.errors, cents_for_tests(assignment)) == ([], 10_000)
    assert "question_points does not apply" in problems.warnings[0]


@pytest.mark.parametrize(
    ("top", "cents", "dropped"),
    [
        ("", {6: 750, 7: 1000}, set()),
        ("question_points = 2", {6: 750, 7: 200}, set()),
        ("question_points = 0", {6: 750}, set()),
        ("skip_tasks = 6", {7: 1000}, {6}),
        ("skip_tasks = 7", {6: 750}, {7}),
        ("skip_tasks = 4", {6: 750, 7: 1000}, set()),
        ("short = true\ncore_tasks = [1, 2]", {7: 1000}, {3, 4, 5, 6}),
    ],
)
def test_which_tasks_are_marked(course, top, cents, dropped):
    essay, handout = f"{ESSAY}builds_on = 4", f"\n## Task 6: Essay\n{QUESTIONS}"
    assignment = configure(course, top, essay, "question_points = 10", handout)
    assert checked(assignment).errors == []
    assert {task.number: task.cents for task in assignment.hand_tasks} == cents
    assert cents_for_tests(assignment) == 10_000 - sum(cents.values())
    assert dropped_tasks(assignment, set()) == dropped
    assert assignment.skips_code == ("4" in top or "short" in top)


def test_turning_the_questions_off_makes_a_zip_stale(course):
    before = configure(course, whole="question_points = 10", handout=QUESTIONS).fingerprint()
    assert (
        configure(course, "question_points = 0", whole="question_points = 10").fingerprint()
        != before
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("\n\nThese are not graded. Be brief.\n\n1. Why?\n", "Be brief. 1. Why?"),
        (" (ungraded)\n\nBe brief. *They aren't\nmarked, but do try.*\n", "Be brief."),
        ("\n\nNot graded\n\n- Why? (Optional)\n", "- Why?"),
        ("\n\n### More\n\n1. Why? This one will not be graded.\n", "### More 1. Why?"),
        ("\n\n1. Why is speed not graded? It is not marked up.\n", None),
        ("\n\n```\nIt is not graded.\n```\n", None),
        ("\n\n## Rules\n\nStyle is not graded.\n", None),
    ],
)
def test_nothing_says_that_the_questions_are_not_graded(before, after):
    heading, _, rest = questions.as_task(f"## Questions to think about{before}", 4).partition("\n")
    assert heading == "## Task 4: Questions to think about"
    assert rest.split() == (after or before).split()


@pytest.mark.parametrize(
    ("question", "stays"),
    [
        ("Is Task 4 hard?", False),
        ("Compare Tasks 1, 2 and\n   4.", False),
        ("Compare Tasks 3 to 5.\n\n   And say why.", False),
        ('What is `mean_length("a")`?', False),
        ("Is Task 14 hard, or rule 4 of Task 1?", True),
        ("Is `count_words` right?", True),  # Task 2 has it too
    ],
)
def test_a_question_on_a_task_that_has_left(course, question, stays):
    tasks, form = configure(course).settings.tasks, "## Task 6: Q\n\n1. {}\n2. Why?\n\nThe end.\n"
    left = questions.without_questions_on(form.format(question), 6, tasks, {4, 5})
    assert left == form.format(question if stays else questions.LEFT_OUT)


def test_some_question_must_be_left(course):
    tasks = configure(course).settings.tasks
    with pytest.raises(InputError, match="Set question_points = 0"):
        questions.without_questions_on("## Task 6: Q\n\n1. Why Task 4?\n", 6, tasks, {4})


@pytest.mark.parametrize("name", ASSIGNMENTS)
def test_the_bundled_questions_lose_only_that_sentence(name, first_release):
    paths = (project / "assignments" / name / "README.md" for project in (PROJECT, first_release))
    for handout in (path.read_text("utf-8") for path in paths if path.exists()):
        (before,) = [s.text for s in sections_of(handout) if s.text.startswith("## Questions")]
        (after,) = [s.text for s in sections_of(questions.as_task(handout, 99)) if s.task == 99]
        expected = before.replace("These are not graded.", "").replace("## ", "## Task 99: ")
        assert after.split() == expected.split()
