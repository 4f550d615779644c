"""The staff's marks: the sheet, whom each row means, and how marks last from run to run."""

import shutil
from dataclasses import replace

import pytest
from grading import WITH_ESSAY, handed_in, table

from autograder.classroom.directory import Directory
from autograder.classroom.marks import Markbook
from autograder.classroom.totals import final_grades
from autograder.files import InputError
from autograder.model.manifest import HandTask
from autograder.model.metadata import Student
from autograder.platforms.gradebooks import read_gradebook

JOSE = Student("José Müller", "007", "jm@example.edu")
SAM, OTHER_SAM = Student("Sam Lee", "11", "sam@example.edu"), Student("Sam Lee", "12")
CLASS = [JOSE, SAM, OTHER_SAM]


@pytest.fixture
def run(tmp_path):
    """Gives each student's score, and keeps the warnings. A sheet is a path or its content."""

    def run(*sheets, students=CLASS, manifest=WITH_ESSAY, book=None, upload="files"):
        paths = list(sheets)
        for index, sheet in enumerate(sheets):
            if isinstance(sheet, (str, bytes)):
                paths[index] = tmp_path / f"sheet{index}.csv"
                paths[index].write_bytes(sheet.encode() if isinstance(sheet, str) else sheet)
        markbook = Markbook(tmp_path, manifest, Directory(students, book))
        markbook.open(paths)
        graded = [handed_in(student, upload=upload) for student in students]
        run.grades = final_grades(graded, manifest, markbook.marks, markbook.absent)
        markbook.save(run.grades)
        run.warnings = "\n".join(markbook.warnings)
        return [grade.score for grade in run.grades]

    return run


def fill_in(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
    return path.read_bytes()


def test_the_sheet_is_filled_in_applied_and_never_written_again(run, tmp_path):
    sheet = tmp_path / "marks.csv"
    run(students=[JOSE])
    assert run() == [90, 90, 90]
    header, *rows = table(sheet)
    assert "|".join(header) == (
        "name|sid|email|id|submission|Task 3: Essay (out of 10)|adjustment|override|reason"
    )
    assert [row[1] for row in rows] == ["007", "11", "12"]
    content = fill_in(sheet, "Lee-12,,,,", "Lee-12,7.5,-1,,Late answers.")
    assert run() == [90, 90, 90]
    assert "marks.csv has edits that are not applied" in run.warnings
    assert run(sheet) == run() == [90, 90, 96.5]
    assert run.warnings == ""
    assert run(students=[*CLASS, Student("Tu")]) == [90, 90, 96.5, 90]
    assert sheet.read_bytes() == content


def test_marks_outlast_their_sheet(run, tmp_path):
    run('sid,override,reason\n7,50,"- one\n- two"')
    (tmp_path / "sheet0.csv").unlink()
    assert run() == run(tmp_path / "marks.csv") == [50, 90, 90]
    assert run.grades[0].marks.reason == "- one\n- two"


@pytest.mark.parametrize(
    "sheet",
    [
        "name,Task 3,adjustment\nJosé Müller,7.5,-2",
        'NAME,ESSAY,Adjustments\n"muller, jose",7.50,(2)',
        "Student ID;task_3;adjustment\r\n7;7,5;−2,00\r\n;;\r\n",
        "Marks for Words\n\nE-mail\t3\tadjustment\n JM@example.edu \t7.5/10\t-2 pts",
        "name,sid,Task 3: Essay (out of 10),adjustment\nPepe Muller,'007,7.4999999,'-2E+00",
        "name,sid,task 3,adjustment\nJosé Müller,7.0,7.5,\nJosé Müller,1.23E+11,,-2",
        "name;task 3;adjustment\nJosé Müller;7,5;-2".encode("cp1252"),
        "name,task 3,adjustment\rJosé Müller,7.5,-2".encode("mac-roman"),
        "name\ttask 3\tadjustment\r\nJosé Müller\t7.5\t-2".encode("utf-16"),
    ],
    ids=range(9),
)
def test_as_people_type_and_save_it(run, sheet):
    assert run(sheet) == [95.5, 90, 90]
    assert run.warnings == ""


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (
            "name,override\nSam Lee,1",
            r"line 2: Sam Lee could be Sam Lee \(11, .* or Sam Lee \(12\)",
        ),
        ("name,override\n\nJose Miller,1", "line 3: no student is .* Did you mean José Müller"),
        ("name,sid,override\nJosé Müller,12,1", "mixes up José Müller .* and Sam Lee"),
        ("name,sid,override\nJosé Müller,99,1", "has another id"),
        ("name,sid,override\nZed Other,7,0", "has the id or address of José .* another name"),
        ("name,override\n,1", "no name, sid or email"),
        ("sid,task 3\n7,11", "Task 3 is '11'. It must be from 0 to 10"),
        ("sid,task 3\n7,4/5", "out of 10"),
        ("sid,task 3 (out of 5)\n7,4", "is now out of 10"),
        ("sid,override\n7,80%", "plain number"),
        ("sid,override\n7,nan", "plain number"),
        ("sid,override\n7,+5", "under adjustment"),
        ("sid,override,adjustment\n7,5,5", "takes no adjustment"),
        ("sid,adjustmnet,reason\n7,5,Why", "Did you mean adjustment"),
        ("sid,task 1\n7,5", "no column holds marks"),
        ("sid,task 3,Essay\n7,5,6", "are one column"),
        ("sid,override\n7,5\n007,6", r"line 2 and .*line 3 give .* different marks"),
        ("who,override\nAda,5", "no header"),
    ],
    ids=range(18),
)
def test_a_bad_sheet_names_the_cause_and_changes_nothing(run, sheet, cause):
    run("sid,task 3\n12,1")
    with pytest.raises(InputError, match=rf"sheet0\.csv.*{cause}"):
        run(sheet)
    assert run() == [90, 90, 91]


def test_a_number_that_could_be_thousands(run):
    with pytest.raises(InputError, match="read two ways"):
        run("sid,override\n7,1.050", manifest=replace(WITH_ESSAY, total_cents=99_000))
    assert run("sid,override\n7,1.050")[0] == 1.05


def test_what_is_not_read_is_named(run):
    assert run("sid,task 1,Task 3 notes,empty,task 3\n7,0,Hm,,5\nTotal,,,,50") == [95, 90, 90]
    assert "line 3 is taken for the class's total" in run.warnings
    assert "were not read: task 1, Task 3 notes." in run.warnings


def test_two_markers_sheets(run):
    first, second = "sid,task 3\n7,5\n11,", "sid,task 3,adjustment\n7,,1\n11,6,"
    assert run(first, second) == [96, 96, 90]
    assert run(first) == [95, 90, 90]
    assert "(007, jm@example.edu), adjustment (1)." in run.warnings
    assert "(11, sam@example.edu), Task 3 (6)." in run.warnings


def test_a_student_who_leaves_keeps_their_marks_from_a_namesake(run):
    sheet = "name,sid,task 3\nSam Lee,12,4"
    run(sheet)
    assert run(students=[SAM]) == run(sheet, students=[SAM]) == [90]
    assert "The marks of Sam Lee (12) are kept" in run.warnings
    assert run() == [90, 90, 94]


def test_the_marks_of_one_who_left_are_in_the_sheet_and_are_not_dropped_unnamed(run, tmp_path):
    run("sid,task 3,reason\n12,4,Thin.")
    run(students=[SAM])
    run(tmp_path / "marks.csv", students=[SAM])
    assert run() == [90, 90, 94]
    run("sid,task 3\n11,1", students=[SAM])
    assert "has it: Sam Lee (12), Task 3 (4), reason (Thin.)." in run.warnings


def test_another_platforms_id_is_not_the_same_student(run):
    sheet, tom = "name,id,adjustment\nWei Li,32,-30", [Student("smithtom", canvas_id="32")]
    assert run(sheet, students=[Student("Wei Li", account="32")]) == [60]
    assert run(students=tom) == run(sheet, students=tom) == [90]
    assert "not applied: Wei Li (32) has the id or address of smithtom" in run.warnings


def test_marks_outlast_a_new_address(run):
    sheet, moved = (
        "name,sid,email,task 3\nSam Lee,11,sam@example.edu,5",
        replace(SAM, email="s@x.edu"),
    )
    assert (
        run(sheet, students=[SAM]) == run(students=[moved]) == run(sheet, students=[moved]) == [95]
    )


def test_marks_do_not_slide_onto_another_task(run):
    run(sheet := "sid,Task 3: Essay (out of 10)\n7,5")
    tasks = [HandTask(3, "Style", 1000), HandTask(4, "Essay", 1000)]
    changed = replace(WITH_ESSAY, total_cents=8000, by_hand=tasks)
    with pytest.raises(InputError, match=r"Task 3 \(Essay\) .* has changed"):
        run(manifest=changed)
    with pytest.raises(InputError, match="that is now Task 4"):
        run(sheet, manifest=changed)


def test_a_copy_of_the_output_folder_knows_its_sheet(run, tmp_path, tmp_path_factory):
    run()
    fill_in(tmp_path / "marks.csv", "Lee-12,,", "Lee-12,7,")
    run(tmp_path / "marks.csv")
    copy = shutil.copytree(tmp_path, tmp_path_factory.mktemp("copy") / "out")
    markbook = Markbook(copy, WITH_ESSAY, Directory(CLASS))
    markbook.open([])
    markbook.save(run.grades)
    assert markbook.warnings == []


def test_new_files_after_marking_are_pointed_out(run):
    run("sid,task 3\n7,5")
    assert run("sid,task 3\n7,5", upload="new files")[0] == 95
    assert "José Müller (007, jm@example.edu) handed in other files" in run.warnings
    run("sid,task 3\n7,6", upload="new files")
    assert run.warnings == ""


def test_marks_out_of_other_points_or_damaged_are_not_guessed_at(run, tmp_path):
    run("sid,task 3\n7,5")
    changed = replace(WITH_ESSAY, total_cents=8000, by_hand=[HandTask(3, "Essay", 2000)])
    with pytest.raises(InputError, match=r"Task 3 \(Essay\) was worth 10 .*sheet0.csv"):
        run(manifest=changed)
    (tmp_path / "results/marks.json").write_text("{")
    with pytest.raises(InputError, match="marks.json is damaged"):
        run()


def test_a_gradebook_tells_of_ids_and_of_those_who_handed_in_nothing(run, tmp_path):
    rows = 'Student,ID,SIS User ID,Words\nPoints Possible,,,100\n"Ng, Al",1,A1,\n"Ra, Bo",2,B2,'
    (tmp_path / "book.csv").write_text(rows)
    book = read_gradebook(tmp_path / "book.csv", ["words"], None)
    students, sheet = [Student("ngal", canvas_id="1")], "sid,task 3,override\nA1,5,\nB2,,70"
    with pytest.raises(InputError, match="Ra, Bo .* only an override"):
        run("name,task 3\nBo Ra,5", students=students, book=book)
    assert run(sheet, students=students, book=book) == run(students=students) == [95, 70]
    assert run("name,task 3\nAl Ng,6", students=students) == [96]
    assert run("sid,task 3\n1,7", students=students) == [97]
