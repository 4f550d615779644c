"""Reading and filling in gradebooks: Canvas's, Moodle's worksheet and Gradescope's grades."""

import csv
import io

import pytest

from autograder.files import InputError
from autograder.model.metadata import Student
from autograder.platforms.gradebooks import FinalScore, read_gradebook
from autograder.platforms.spreadsheets import read_table
from autograder.release.packing import IN_AUTOGRADER_ZIP, framework

BOOK = [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Quiz (7)", "Stemmer (12345)", "Final Score"],
    ["", "", "", "", "", "Manual Posting", ""],
    ["    Points Possible", "", "", "", "5.00", "10.00", "(read only)"],
    ["Núñez, José", "11", "00123", "jn@example.edu", "4.50", "", "90.00"],
    ["Lee, Sam", "12", "456", "slee", "", "", ""],
    ["Lee, Sam", "13", "0456", "slee2", "", "", ""],
    ["Roe, Al", "14", "789", "aroe", "", "EX", ""],
]
JOSE = Student("?", "00123")
ENGLISH = (
    "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed,"
    "Last modified (submission),Online text,Last modified (grade),Feedback comments"
)
GERMAN = (
    "ID,Vollständiger Name,E-Mail-Adresse,Status,Gruppe,Bewertung,Bestwertung,Änderbar,"
    "Zuletzt geändert (Abgabe),Texteingabe online,Zuletzt geändert (Bewertung),Kommentar"
)
CHINESE = "标识符,全名,电子邮件,状态,小组,成绩,最高分,可更改,提交时间,在线文本,评分时间,评语"
# The header, the word for a participant, yes, no, and the decimal mark.
SITES = {
    "en": (ENGLISH, "Participant ", "Yes", "No", "."),
    "de": (GERMAN, "Teilnehmer/in", "Ja", "Nein", ","),
    "zh": (CHINESE, "参与者", "是", "否", "."),
}
ESSAY = 'He said, "one;\ntwo".\n' * 7000
WHEN = "Monday, 1 February 2027, 9:26 PM"


def worksheet(site, without=()):
    header, who, yes, no, mark = SITES[site]
    top, old = f"12{mark}50", f"7{mark}50"
    rows = [
        header.split(","),
        [f"{who}31", "Ada Ng", "a@example.edu", "-", "Red", "", top, yes, WHEN, ESSAY, "-", ""],
        [f"{who}32", "Sam Lee", "s@example.edu", "-", "Red", old, top, yes, WHEN, "", WHEN, "Good"],
        [f"{who}33", "Sam Lee", "l@example.edu", "-", "Blue", "", top, yes, WHEN, "", "-", ""],
        [f"{who}34", "Al Roe", "r@example.edu", "-", "Blue", "", top, no, "-", "", "-", ""],
    ]
    return [[cell for i, cell in enumerate(row) if i not in without] for row in rows]


def grade(score, student, label="submission_1", why=""):
    return FinalScore(student, label, score, why)


def rows_of(path, separator=","):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(path.read_text("utf-8-sig")), delimiter=separator))


def saved(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def edited(old, new, rows=BOOK):
    return saved(rows).replace(old, new).encode()


@pytest.fixture
def read(tmp_path):
    def run(content=BOOK, column=None):
        path = tmp_path / "book.csv"
        path.write_bytes(content if isinstance(content, bytes) else saved(content).encode())
        return read_gradebook(path, ["stemmer", "Porter's stemmer"], column)

    return run


@pytest.fixture
def fill(tmp_path, read):
    def run(entries, content=BOOK, total=10, column=None, separator=","):
        lines = read(content, column).fill(entries, total, tmp_path)
        return rows_of(tmp_path / "gradebook-filled.csv", separator), "\n".join(lines)

    return run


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
        (Student("slee2", account="slee2"), 5),
        (Student("jn", account="jn"), 3),
        (Student("José Núñez", account="12"), 3),
        (Student("Sam Lee", account="456"), None),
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
    rows, lines = fill(
        [grade(None, Student("?", "456"), why="the grader failed"), grade(3, Student("Al Roe"))]
    )
    assert rows == BOOK
    assert "grader failed" in lines and "excused: Roe, Al (789, 14)" in lines


def test_scales_to_the_columns_points(fill):
    rows, lines = fill([grade(75, Student("?", "00123"))], total=100, column="quiz")
    assert rows[3][4] == "3.75"
    assert "out of 5 and the assignment out of 100, so the scores are scaled" in lines
    assert "Núñez, José (00123, 11): 4.5 to 3.75." in lines


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252", "mac-roman"])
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


def test_each_change_is_named_and_only_changes_are_imported(fill, tmp_path):
    before = ["108", "B+", "7.50", "7,5", "3.33", "", "9"]
    scores = [0, 8, 7.5, 7.5, 10 / 3, 6, None]
    book = BOOK[:3] + [[f"N{i}", f"{i}", "", "", "1", it, "2"] for i, it in enumerate(before, 1)]
    entries = [
        grade(score, Student("", canvas_id=f"{i}"), why="Task 9 is not marked yet")
        for i, score in enumerate(scores, 1)
    ]
    rows, lines = fill(entries, book)
    assert [row[5] for row in rows[3:]] == ["0", "8", "7.50", "7,5", "3.33", "6", "9"]
    *said, advice = lines.splitlines()
    assert said == [
        "Would change: N1 (1): 108 to 0.",
        "Would change: N2 (2): B+ to 8.",
        "Left as it was, since Task 9 is not marked yet: N7 (7).",
        "In Stemmer (12345): 1 filled in, 2 changed, 3 the same.",
    ]
    assert advice.startswith("Import gradebook-import.csv")
    assert rows_of(tmp_path / "gradebook-import.csv") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Stemmer (12345)"],
        ["    Points Possible", "", "", "", "10.00"],
        ["N1", "1", "", "", "0"],
        ["N2", "2", "", "", "8"],
        ["N6", "6", "", "", "6"],
    ]


def test_split_names_get_no_byte_order_mark(read, tmp_path):
    book = read("\ufeffLastName,FirstName,ID,Stemmer\nPoints Possible,,,10\nNg,Zoë,1,\n".encode())
    book.fill([grade(5, Student("Zoë Ng"))], 10, tmp_path)
    for name in ("gradebook-filled.csv", "gradebook-import.csv"):
        lines = (tmp_path / name).read_text("utf-8").splitlines()
        assert lines == ["LastName,FirstName,ID,Stemmer", "Points Possible,,,10", "Ng,Zoë,1,5"]


def test_anonymous_submissions_are_mentioned_once(fill):
    rows, lines = fill([grade(1, Student(f"anon_{it}", account=it)) for it in ("11", "a9Xk2")])
    assert rows == BOOK
    assert lines.count("matched") == 1 and "anonymous submissions (2)" in lines


@pytest.mark.parametrize("label", ["    Mögliche Punkte", "満点", ""])
@pytest.mark.parametrize("read_only", ["(schreibgeschützt)", "（読み取り専用）", ""])
def test_points_row_in_any_language(fill, label, read_only):
    book = [*BOOK[:2], [label, "", "", "", "5", "12.50", read_only], *BOOK[3:]]
    assert fill([grade(100, JOSE)], book, total=100)[0][3][5] == "12.5"
    if read_only:
        with pytest.raises(InputError, match="no column is named 'Final Score'"):
            fill([], book, column="Final Score")


def test_a_book_without_points_says_so(fill):
    rows, lines = fill([grade(100, JOSE)], [BOOK[0], *BOOK[3:]], total=100)
    assert rows[1][5] == "100"
    assert "does not give the points of Stemmer (12345), so the scores are not scaled" in lines


@pytest.mark.parametrize(
    ("row", "doubt"),
    [
        (["Ng, Bo", "15", "", "", "", "12.5", ""], "its best score is 12.5"),
        (["Punkte", "", "", "", "", "50", ""], "a row that is no student's has 50"),
    ],
)
def test_a_book_without_points_stops_if_its_numbers_suggest_another_scale(fill, row, doubt):
    with pytest.raises(InputError, match=f"book.csv: .* {doubt}, .* Points Possible"):
        fill([grade(100, JOSE)], [BOOK[0], *BOOK[3:], row], total=100)


def test_gradescope_grades_are_scaled_to_max_points(fill, tmp_path):
    one = (
        b"Name,SID,Email,Total Score,Max Points,Status\nJo,00123,,3.0,12.5,Graded\nAl,7,,,,Missing"
    )
    rows, _ = fill([grade(80, JOSE), grade(40, Student("Al", "7"))], one, total=100)
    assert [row[3] for row in rows[1:]] == ["10", "5"]
    course = [
        "First Name,Last Name,SID,Email,Quiz,Quiz - Max Points,Stemmer,Stemmer - Max Points,"
        "Stemmer - Submission Time".split(","),
        ["Jo", "Ng", "00123", "", "1", "2", "", "20.0", ""],
    ]
    assert fill([grade(80, JOSE)], course, total=100)[0][1][4:8] == ["1", "2", "16", "20.0"]
    assert rows_of(tmp_path / "gradebook-import.csv")[1] == ["Jo", "Ng", "00123", "", "16", "20.0"]


def test_gradescope_total_with_other_questions_is_not_stretched_over(fill):
    book = b"Name,SID,Total Score,Max Points,1: Autograder (100.0 pts),2: Style (20.0 pts)\n"
    book += b"Jo,00123,115,120,100,15"
    with pytest.raises(InputError, match="--column:\n  1: Autograder"):
        fill([grade(80, JOSE)], book, total=100)
    rows, _ = fill([grade(80, JOSE)], book, total=100, column="1: Autograder (100.0 pts)")
    assert rows[1][2:] == ["115", "120", "80", "15"]
    assert fill([grade(80, JOSE)], book, total=120)[0][1][2:] == ["80", "120", "100", "15"]


def test_a_canvas_group_is_noticed_by_its_members_name(fill):
    for name, is_group in (("thetokenizers", True), ("nunezjose", False), ("", False)):
        _, said = fill([grade(8, Student(name, canvas_id="11"))])
        assert ("If that is a group" in str(said)) == is_group


def test_no_zip_holds_a_gradebook_reader():
    assert not [name for name in framework(*IN_AUTOGRADER_ZIP) if "gradebook" in name]


@pytest.mark.parametrize("site", SITES)
def test_worksheet_in_any_language(fill, tmp_path, site):
    people = [("Ada Ng", 108), ("Sam Lee", 60), ("Lee Sam", 50), ("Al Roe", 80)]
    entries = [grade(it, Student(name, account=f"{i}")) for i, (name, it) in enumerate(people, 31)]
    expected, mark = worksheet(site), SITES[site][-1]
    rows, lines = fill(entries, expected, total=100)
    expected[1][5], expected[3][5] = f"12{mark}5", f"6{mark}25"
    assert rows == expected
    assert "Cut from 13.5 to 12.5" in lines and "locked it: Al Roe" in lines
    assert "Would change" not in lines
    needed = [[expected[row][i] for i in (0, 1, 5, 10)] for row in (0, 1, 3)]
    assert rows_of(tmp_path / "gradebook-import.csv") == needed


@pytest.mark.parametrize("site", SITES)
def test_a_team_fills_its_members_rows_unless_one_has_their_own_score(read, tmp_path, site):
    book = read(worksheet(site))
    red, green = Student("Red", account="33"), Student("Green", account="34")
    assert book.rows_of([red, green]) == [
        [1, 2],
        "not in the gradebook, where number 34 is Al Roe",
    ]
    book.fill([grade(10, red), grade(2, book.enrolled[2].student)], 12.5, tmp_path)
    assert [row[5] for row in rows_of(tmp_path / "gradebook-filled.csv")[1:]] == ["10", "2", "", ""]


@pytest.mark.parametrize("site", SITES)
def test_blind_marking_is_matched_by_number(read, site):
    book = read(worksheet(site, without=(1, 2)))
    found = book.rows_of([Student("Participant 32", account="32"), Student("Bo", account="31")])
    assert found[0] == [2] and "not in the gradebook" in found[1]


@pytest.mark.parametrize(
    ("name", "saved", "fits"),
    [
        ("Łukasz Wałęsa", "Lukasz Walesa", True),
        ("Łukasz Wójcik", "?ukasz Wójcik", True),
        ("李 明", "? ?", True),
        ("李 明", "王 芳", False),
        ("Ana Ng", "Ada Ng", False),
    ],
)
def test_a_name_that_a_code_page_lacks_letters_for(read, name, saved, fits):
    rows = worksheet("en")
    rows[1][1] = saved
    assert (read(rows).rows_of([Student(name, account="31")]) == [[1]]) == fits


def test_only_moodles_own_numbers_count(read):
    book = read(worksheet("en"))
    assert book.rows_of([Student("Ada Ng", account="32")]) == [[1]]  # from Brightspace
    namesake = book.rows_of([Student("Sam Lee", account="32"), Student("Ada Ng", account="99")])
    assert namesake == [[2], "Ada Ng has another participant number"]


@pytest.mark.parametrize("site", SITES)
def test_a_scale_cannot_be_filled(read, site):
    rows = worksheet(site)
    for row in rows[1:]:
        row[5:7] = "", "Poor\nFair\nGood"
    with pytest.raises(InputError, match="book.csv: this assignment is graded on a scale"):
        read(edited("Maximum Grade", "Scale", rows))


def test_column_settles_a_doubt(read):
    rows = worksheet("de")
    for row in rows[1:]:
        row[2:4] = "", "7"
    with pytest.raises(InputError, match="--column:\n  E-Mail-Adresse\n  Bewertung$"):
        read(rows)
    assert read(rows, "bewertung").column.points[1] == 12.5


def names_in(tmp_path, content):
    (tmp_path / "sheet.csv").write_bytes(content)
    table = read_table(tmp_path / "sheet.csv", lambda row: "name" in row)
    return [row[0] for row in table.rows[1:]], table.lines[1:]


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize(
    "text",
    "Müller José Álvarez María Hernández Ramón Peña Björn Søren Émile François Raúl Zoë João Luís"
    " O’Brien MÜLLER didn’t “good”".split()
    + ["late – excused", "très bien"],
)
def test_one_word_tells_windows_from_mac(tmp_path, encoding, text):
    assert names_in(tmp_path, f"name,id\r\n{text},1\r\n".encode(encoding))[0] == [text]


def test_a_macs_line_ends_settle_a_doubt(tmp_path):
    assert names_in(tmp_path, "name,id\rVerónica,1\r".encode("mac-roman"))[0] == ["Verónica"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name,id\nVerónica,1".encode("mac-roman"), "line 2: .*'Ver—nica' .*'Verónica'"),
        ("name,id\nJosé,1\nŁukasz,2".encode("cp1250"), "line 3: the encoding is not UTF-8"),
        ("name,id\nYıldız,1".encode("cp1254"), "line 2: the encoding is not UTF-8"),
        ("name,id\nИван,1".encode("cp1251"), "line 2: the encoding is not UTF-8"),
        ("name,id\n王伟,1".encode("gbk"), "line 2: the encoding is not UTF-8"),
        (b"PK\x03\x04", r"workbook \(.xlsx, .ods or .numbers\).*CSV UTF-8"),
        (b"\xd0\xcf\x11\xe0", "Excel workbook.*CSV UTF-8"),
        (b'name,id\n"Al,1\nBo,2\n', "line 2 cannot be read"),
    ],
)
def test_bad_sheet_names_the_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=f"sheet.csv.*{cause}"):
        names_in(tmp_path, content)


@pytest.mark.parametrize("title", ["name", "name;;", '"Marks', "sep=;"])
def test_a_title_is_not_the_header(tmp_path, title):
    content = f'{title}\n"name";"Task 1, a\nand b"\n\nAl;1\n'.encode()
    assert names_in(tmp_path, content) == (["Al"], [5])
