"""The file of feedback that each student gets."""

import pytest
from grading import AUTOGRADED, WITH_ESSAY, handed_in, result

from autograder.classroom.feedback import full_text
from autograder.classroom.feedback_files import write_feedback
from autograder.classroom.graded import Marks
from autograder.classroom.totals import final_grades
from autograder.judge.summary import nothing_to_grade
from autograder.model.metadata import Student

ADA = Student("Ada")


def text(made, marks, for_student=True):
    (grade,) = final_grades([handed_in(ADA, made=made)], WITH_ESSAY, {ADA: marks})
    return full_text(grade, WITH_ESSAY, for_student)


def test_it_opens_with_the_total_and_how_it_adds_up():
    made = result(["book"], days=1, notes=["Graded a.py as words.py."])
    assert text(made, Marks({3: 800}, 250, None, "Good tests.")).split("\n")[:16] == [
        "Score: 63.7 of 100",
        "  Task 1, Split: 20 of 50",
        "  Task 3, Essay (marked by hand): 8 of 10",
        "  Tests that are not shown: 40 of 40",
        "  Late penalty: -6.8, of which 0.8 is on the points marked by hand",
        "  Adjustment by the staff: +2.5",
        "",
        "From the staff: Good tests.",
        "",
        "Notes:",
        "  Graded a.py as words.py.",
        "1 day late at 10% a day: 10% off.",
        "",
        "Visible tests",
        "ok   1.01 Splits a line. (20/20)",
        "",
    ]


def test_only_staff_read_of_the_tests_that_are_never_shown():
    assert "Join" not in text(result(), Marks())
    assert "Task 2, Join: 40 of 40" in text(result(), Marks(), for_student=False)


def test_a_score_that_lacks_a_mark_says_so():
    lines = text(result(), Marks()).split("\n")
    assert lines[0] == "Score: 90 of 100 so far"
    assert "  Task 3, Essay (marked by hand): not marked yet, out of 10" in lines


def test_an_override_of_nothing_to_grade():
    words = text(nothing_to_grade(AUTOGRADED, "No file."), Marks(override=7000, reason="By mail."))
    assert words.startswith("Score: 70 of 100\n")
    assert "By mail." in words and "No file." in words and "score is 0" not in words


@pytest.fixture
def files(tmp_path):
    def files(*students):
        grades = final_grades(list(map(handed_in, students)), AUTOGRADED, {})
        write_feedback(grades, AUTOGRADED, tmp_path)
        return sorted(path.name for path in (tmp_path / "feedback").iterdir())

    return files


@pytest.mark.parametrize(
    ("student", "name"),
    [
        (Student("प्रिया शर्मा", "7"), "प्रिया_शर्मा_7"),
        (Student("สมชาย ใจดี"), "สมชาย_ใจดี"),
        (Student("Zoe\u0308 ../O'Neil"), "Zoë_O_Neil"),
        (Student("Bo Li", account="31"), "Bo_Li_31"),
        (Student("anon_x7", account="x7"), "anon_x7"),
        (Student("a" * 300, "12"), "a" * 57 + "_12"),
        (Student("𠮷" * 300, "12"), "𠮷" * 49 + "_12"),
        (Student("?"), "unnamed"),
    ],
    ids=range(8),
)
def test_a_files_name(files, student, name):
    assert files(student) == [f"{name}.txt"]


def test_a_locale_that_lacks_the_letters(files, monkeypatch):
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "ascii")
    assert files(Student("Zoë", "7"), Student("李", "8")) == ["8.txt", "Zo_7.txt"]


def test_names_that_a_file_system_takes_for_one(files):
    assert files(Student("ADA"), ADA) == ["ADA.txt", "Ada.2.txt"]


@pytest.mark.parametrize("has_list", [True, False], ids=["listed", "of the first release"])
def test_a_removed_students_file_goes_and_the_staffs_stays(files, tmp_path, has_list):
    files(ADA, Student("Bo"))
    (tmp_path / "feedback/notes.txt").write_text("Ask Bo.")
    if not has_list:
        (tmp_path / "results/feedback.json").unlink()
    assert files(ADA) == ["Ada.txt", "notes.txt"]
