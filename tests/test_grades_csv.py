"""Writing grades.csv, and whose score has moved since the last run."""

import json
from dataclasses import replace

import pytest
from grading import AUTOGRADED, WITH_ESSAY, handed_in, result, table

from autograder.classroom.directory import Directory
from autograder.classroom.graded import Marks
from autograder.classroom.grades import write_grades
from autograder.classroom.history import History
from autograder.classroom.remarks import remarks_on
from autograder.classroom.totals import final_grades
from autograder.judge.summary import nothing_to_grade
from autograder.model.metadata import Student
from autograder.model.result import Result

ADA, ZOE = Student("Ada", "007", "a@example.edu"), Student("Zoë", "08")
FAILED = Result.of_grader_error("A traceback.")


@pytest.fixture
def rows(tmp_path):
    def rows(graded, marks=None, manifest=AUTOGRADED):
        write_grades(final_grades(graded, manifest, marks or {}), manifest, tmp_path / "g.csv")
        return table(tmp_path / "g.csv")

    return rows


def test_one_row_for_each_student(rows):
    late, early = "2025-01-01T23:00:00-08:00", "2025-01-02T01:00:00+00:00"
    graded = [
        handed_in(ADA, made=result(["book"], days=2), label="a", submitted=late),
        handed_in(ADA, ZOE, made=result(days=0), label="b", submitted=early),
        handed_in(Student("Bo"), made=FAILED, label="c"),
        handed_in(Student("Cy"), made=nothing_to_grade(AUTOGRADED, "No file."), label="d"),
    ]
    assert list(map("|".join, rows(graded))) == [
        "name|sid|email|score|max_score|submitted|submission|note"
        "|task_1|task_2|before_penalties|days_late",
        f"Ada|007|a@example.edu|48|90|{late}|a|Counted instead of b.|20|40|60|2",
        "Bo||||90||c|Not graded: the grader failed. This is not a zero.||||",
        "Cy|||0|90||d|Nothing to grade: the feedback says why.|0|0|0|",
        f"Zoë|08||90|90|{early}|b||50|40|90|0",
    ]


@pytest.mark.parametrize(
    ("made", "marks", "cells"),
    [
        (result(), Marks(), "90|Not final. Not marked yet: Task 3.|50|40||90"),
        (result(), Marks({3: 0}), "90||50|40|0|90"),
        (result(), Marks({3: 750}), "97.5||50|40|7.5|97.5"),
        (result(days=1), Marks({3: 1000}), "90||50|40|10|100"),
        (result(days=1), Marks({3: 1000}, 500, None, "Ill."),
         "95|Adjusted by +5. Ill.|50|40|10|100"),
        (result(), Marks({3: 1000}, 800), "108|Adjusted by +8.|50|40|10|100"),
        (result(["book", "join"]), Marks({3: 0}, -2500), "0|Adjusted by -25.|20|0|0|20"),
        (result(days=3), Marks(override=0), "0|Overridden by the staff.|50|40||90"),
        (FAILED, Marks({3: 500}, 100), "|Not graded: the grader failed. This is not a zero."
         " Adjusted by +1.|||5|"),
        (FAILED, Marks(override=7000), "70|Overridden by the staff.||||"),
        (Result("Past the limit.", score=20), Marks({3: 500}), "25||||5|25"),
    ],
)  # fmt: skip
def test_the_staffs_marks_add_up(rows, made, marks, cells):
    _, row = rows([handed_in(ADA, made=made)], {ADA: marks}, WITH_ESSAY)
    assert (row[4], "|".join([row[3], *row[7:-1]])) == ("100", cells)


@pytest.mark.parametrize(
    ("text", "cell"),
    [("=1+1", "'=1+1"), ("+1", "'+1"), ("-1", "'-1"), ("\t@A1", "' @A1"), ("a;=1", "a;'=1")],
)
def test_no_cell_is_a_formula(rows, text, cell):
    student = Student(text, text, text)
    _, row = rows([handed_in(student, label=text)], {student: Marks(reason=text)})
    assert row[:8] == [cell, cell, cell, "90", "90", "", cell, cell]


@pytest.fixture
def moved(tmp_path):
    def moved(*graded, marks=None, is_stopped=False):
        grades = final_grades(list(graded), AUTOGRADED, marks or {})
        history = History(tmp_path, "words")
        grades = history.compare(grades, Directory([grade.student for grade in grades]))
        moved.previous = [grade.previous_score for grade in grades]
        if not is_stopped:
            history.save()
        return history.news

    return moved


def test_a_resubmission_keeps_its_move(moved):
    assert moved(handed_in(ADA, made=result(["line"]), label="submission_1")) == []
    again = handed_in(ADA, label="submission_9")
    again = replace(again, submission=replace(again.submission, earlier_score=90))
    expected = ["Moved: Ada (007, a@example.edu), from 70 to 90."]
    assert moved(again, is_stopped=True) == moved(again) == expected
    assert moved(again, handed_in(ZOE)) == ["No score in an earlier run: Zoë (08)."]
    assert moved.previous == [70, None]
    marks = {ZOE: Marks(adjustment=-100)}
    assert moved(again, handed_in(ZOE), marks=marks) == ["Moved: Zoë (08), from 90 to 89."]


def test_a_first_run_compares_with_the_export(moved):
    first = handed_in(ZOE)
    first = replace(first, submission=replace(first.submission, earlier_score=80))
    assert [moved(first), moved(first)] == [["Moved: Zoë (08), from 80 to 90."], []]


@pytest.mark.parametrize(
    ("before", "now", "is_same"),
    [
        (Student("Ada Ng", "7", "a@example.edu"), Student("Ada Ng", "7", "b@example.edu"), True),
        (Student("Ada Ng", "7", "a@example.edu"), Student("Bo Ra", "8", "a@example.edu"), True),
        (Student("Ada Ng", "7", "a@example.edu"), Student("ngada", canvas_id="31"), True),
        (Student("Participant 31", account="31"), Student("Ada Ng", account="31"), True),
        (Student("Ada Ng", account="31"), Student("rabo", canvas_id="31"), False),
        (Student("Ada Ng", account="31"), Student("Ada Ng", account="32"), False),
    ],
)
def test_a_student_is_followed_into_another_download(moved, before, now, is_same):
    moved(handed_in(before, made=result(["line"])))
    (line,) = moved(handed_in(now))
    assert line.endswith("from 70 to 90.") if is_same else line.startswith("No score in an earlier")


def test_scores_that_the_first_release_kept_by_label(moved, tmp_path):
    students = {"submission_1": {"key": "k", "score": 79, "previous": None}}
    (tmp_path / "results").mkdir()
    (tmp_path / "results/scores.json").write_text(json.dumps({"format": 1, "students": students}))
    both = [handed_in(ZOE, label=f"submission_{n}") for n in (1, 2)]
    assert moved(*both) == ["Moved: Zoë (08), from 79 to 90."]


def test_remarks_on_what_needs_a_second_look():
    graded = [handed_in(ADA), handed_in(ZOE, label="z1")]
    graded.append(handed_in(ZOE, made=result(["line"]), label="z2"))
    graded.append(handed_in(Student("Al"), made=nothing_to_grade(AUTOGRADED, "No file.")))
    grades = final_grades(graded, WITH_ESSAY, {ADA: Marks({3: 1000}, 800)})
    assert remarks_on(grades, WITH_ESSAY) == [
        "Zoë (08) gets 70 for z2, which counts, but had 90 for z1.",
        "A changed score has no reason for the student to read: Ada (007, a@example.edu).",
        "Above full marks: Ada (007, a@example.edu) with 108.",
        "Nothing to grade, for a reason that the feedback gives: Al.",
        "Not final, as marks are missing for Task 3: Al, Zoë (08).",
    ]
