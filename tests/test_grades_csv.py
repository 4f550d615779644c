"""Writing grades.csv, and filling in a Canvas gradebook."""

import csv
import io

import pytest

from autograder.classroom.graded import Graded, final_grades
from autograder.classroom.grades import write_grades
from autograder.files import InputError
from autograder.model.policy import Student
from autograder.model.result import Result
from autograder.platforms.canvas.gradebook import Gradebook
from autograder.platforms.gradescope.fields import instant
from autograder.platforms.roster import Submission

BOOK = [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Quiz (7)", "Stemmer (12345)", "Final Score"],
    ["", "", "", "", "", "Manual Posting", ""],
    ["    Points Possible", "", "", "", "5.00", "10.00", "(read only)"],
    ["Núñez, José", "11", "00123", "jn@example.edu", "4.50", "", "90.00"],
    ["Lee, Sam", "12", "456", "slee", "", "", ""],
    ["Lee, Sam", "13", "0456", "slee2", "", "", ""],
    ["Roe, Al", "14", "789", "aroe", "", "EX", ""],
]


def grade(score, *students, label="submission_1", submitted="", **flags):
    submission = Submission(label, students, None, instant(submitted))
    return Graded(submission, score, lambda: Result("", **flags))


def rows_of(path, separator=","):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(path.read_text("utf-8-sig")), delimiter=separator))


def saved(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


@pytest.fixture
def fill(tmp_path):
    def run(graded, content=None, total=10, column=None, separator=","):
        (tmp_path / "book.csv").write_bytes(content or saved(BOOK).encode())
        book = Gradebook.read(tmp_path / "book.csv", ["stemmer", "Porter's stemmer"], column)
        grades = [(who, it.submission.label, it.score) for who, it, _ in final_grades(graded)]
        lines = book.fill(grades, total, tmp_path / "out.csv")
        return rows_of(tmp_path / "out.csv", separator), "\n".join(lines)

    return run


def test_one_row_for_each_student(tmp_path):
    ada, zoe = Student("Ada", "007", "a@example.edu"), Student("Zoë", "08")
    late, early = "2025-01-01T23:00:00-08:00", "2025-01-02T01:00:00+00:00"
    graded = [
        grade(0.1 + 0.2, ada, label="a", submitted=late),
        grade(10, ada, zoe, label="b", submitted=early),
        grade(None, Student("Bo"), label="c"),
        grade(0, Student("Cy"), label="d", nothing_to_grade=True),
    ]
    write_grades(graded, 10.0, tmp_path / "grades.csv")
    assert rows_of(tmp_path / "grades.csv") == [
        ["name", "sid", "email", "score", "max_score", "submitted", "submission", "note"],
        ["Ada", "007", "a@example.edu", "0.3", "10", late, "a", "Counted instead of b."],
        ["Bo", "", "", "", "10", "", "c", "Not graded: the grader failed. This is not a zero."],
        ["Cy", "", "", "0", "10", "", "d", "Nothing to grade: the feedback says why."],
        ["Zoë", "08", "", "10", "10", early, "b", ""],
    ]


@pytest.mark.parametrize(
    ("text", "cell"),
    [("=1+1", "'=1+1"), ("+1", "'+1"), ("-1", "'-1"), ("\t@A1", "' @A1"), ("a;=1", "a;'=1")],
)
def test_no_cell_is_a_formula(tmp_path, text, cell):
    write_grades([grade(1, Student(text, text, text), label=text)], 1, tmp_path / "grades.csv")
    assert rows_of(tmp_path / "grades.csv")[1] == [cell, cell, cell, "1", "1", "", cell, ""]


@pytest.mark.parametrize(
    ("student", "row"),
    [
        (Student("leesam", canvas_id="13"), 5),
        (Student("?", "0456"), 5),
        (Student("?", "123"), 3),
        (Student("?", email="JN@example.edu"), 3),
        (Student("Sam Lee", email="slee@example.edu"), 4),
        (Student("slee2"), 5),
        (Student("Jose Nunez"), 3),
        (Student("nunezjose"), 3),
        (Student("Sam Lee"), None),
        (Student("?", "00456"), None),
        (Student("José Núñez", "999"), None),
        (Student("nunezjose", canvas_id="99"), None),
        (Student("José Núñez", email="other@example.edu"), None),
        (Student("José Núñez", email="slee@example.org"), None),
        (Student("?", "456", "jn@example.edu"), None),
    ],
)
def test_matching_changes_one_cell_or_none(fill, student, row):
    rows, lines = fill([grade(7.5, student)])
    expected = [each.copy() for each in BOOK]
    if row:
        expected[row][5] = "7.5"
    assert rows == expected
    assert ("Not matched" in lines) == (row is None)
    assert lines.count("No submission matched") == (3 if row else 4)


def test_two_submitters_for_one_row(fill):
    by_name = grade(1, Student("Jose Nunez"), label="a")
    assert fill([by_name, grade(2, Student("nunezjose"), label="b")])[0] == BOOK
    assert fill([by_name, grade(2, Student("?", "00123"), label="b")])[0][3][5] == "2"


def test_failed_and_excused_are_left(fill):
    rows, lines = fill([grade(None, Student("?", "456"), label="a"), grade(3, Student("Al Roe"))])
    assert rows == BOOK
    assert "grader failed" in lines and "excused: Al Roe" in lines


def test_scales_to_the_columns_points(fill):
    rows, lines = fill([grade(75, Student("?", "00123"))], total=100, column="quiz")
    assert rows[3][4] == "3.75"
    assert "out of 5 and the assignment out of 100, so the scores are scaled" in lines
    assert "were changed: 1" in lines


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_as_spreadsheets_save_it(fill, encoding, separator):
    body = [[cell.replace(".00", ",00").replace(".50", ",50") for cell in row] for row in BOOK[1:]]
    rows = [["Autumn grades"], [], [title.upper() for title in BOOK[0]], ["", ""], *body]
    content = f"sep={separator}\r\n{saved(rows, separator)}".encode(encoding)
    graded = [grade(15, Student("José Núñez"))]
    filled, _ = fill(graded, content, total=20, separator=separator.replace("\t", ","))
    body[2][5] = "7,5"
    assert filled[1:] == body


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Quiz", "Stemmer", r"several .*--column:\n  Stemmer \(7\)\n  Stemmer \(12345\)$"),
        ("Stemmer", "Stemmer quiz", r"no column .*--column:\n  Quiz \(7\)\n  Stemmer quiz \S+$"),
        ("Student", "Who", "no header"),
        ("10.00", "1.000", "Points Possible is '1.000'"),
        ('"Núñez, José"', "Núñez, José", "line 4 .* more cells"),
    ],
)
def test_bad_gradebook_names_the_cause(fill, old, new, cause):
    with pytest.raises(InputError, match=rf"book\.csv: {cause}"):
        fill([], saved(BOOK).replace(old, new).encode())


def test_total_row_and_full_width_brackets(fill):
    content = saved([*BOOK, ["Total"]]).replace("(12345)", "（12345）").encode()
    rows, lines = fill([grade(2, Student("?", "00123"))], content)
    assert (rows[3][5], rows[-1][0]) == ("2", "Total")
    assert "Total" not in lines
