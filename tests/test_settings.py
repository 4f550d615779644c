"""`course.toml` and `assignment.toml`, as people type them, and what each setting changes."""

import shutil
import zipfile
from datetime import datetime, timedelta, timezone

import pytest
from harness import COURSE, REFERENCE, Gradescope, local_pytest, tokenworks, unzip, write_files

from autograder.files import InputError
from autograder.release.course import Course
from autograder.release.policy_settings import policy_warnings, read_policies
from autograder.release.settings import OTHER_WORDS, SECTIONS, likely_meaning

TOML = "assignments/words/assignment.toml"


def configure(course, top="", end="", whole=""):
    """`top` and `end` go round assignment.toml, and `whole` into course.toml."""
    (course / TOML).write_text(f"{top}\n{(course / TOML).read_text()}\n{end}", "utf-8")
    (course / "course.toml").write_text(f"seed = 1\n{whole}", "utf-8")


def read(course, **lines):
    configure(course, **lines)
    assignment = Course.open(course).assignment("words")
    read_policies(assignment)
    return assignment


def east(hours):
    return timezone(timedelta(hours=hours))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2027-02-01", datetime(2027, 2, 1, 23, 59, 59)),
        ("2027-02-01 17:00:00", datetime(2027, 2, 1, 17)),
        ('"2027-02-01 00:00"', datetime(2027, 2, 1)),
        ('"2027/2/1"', datetime(2027, 2, 1, 23, 59, 59)),
        ('"Feb 1, 2027 11:59 PM"', datetime(2027, 2, 1, 23, 59)),
        ('"1 February 2027, 5am"', datetime(2027, 2, 1, 5)),
        ('"25.2.2027"', datetime(2027, 2, 25, 23, 59, 59)),
        ('"2027-02-01 12:00 -05:00"', datetime(2027, 2, 1, 12, tzinfo=east(-5))),
        ('"2027-02-01 23:59 GMT-5"', datetime(2027, 2, 1, 23, 59, tzinfo=east(-5))),
        ('"2027-02-01 11pm (UTC+5:30)"', datetime(2027, 2, 1, 23, tzinfo=east(5.5))),
        ('"2027-02-01 utc−0800"', datetime(2027, 2, 1, 23, 59, 59, tzinfo=east(-8))),
        ('"23:59 GMT -5, 1 Feb 2027"', datetime(2027, 2, 1, 23, 59, tzinfo=east(-5))),
        ('"27-02-01"', datetime(2027, 2, 1, 23, 59, 59)),
        ('"2/13/27"', datetime(2027, 2, 13, 23, 59, 59)),
        ('"27 Feb 28"', datetime(2028, 2, 27, 23, 59, 59)),
        ('"Mon 2027-02-01 11.59 pm"', datetime(2027, 2, 1, 23, 59)),
    ],
)
def test_dates(course, typed, meant):
    assert read(course, top=f"due = {typed}").settings.due == meant


def test_spellings_that_leave_no_doubt(course):
    top = 'Total-Points = "50"\nskip_tasks = 4\nhidden_visibility = "After Due Date"'
    whole = 'timezone = "america/new york"\n[Late]\npercent_per_day = "12.5%"'
    assignment = read(course, top=top, whole=whole)
    options = assignment.options
    assert (options.total_points, options.hidden_visibility) == (50, "after_due_date")
    assert (options.timezone, options.late.percent_per_day) == ("America/New_York", 12.5)
    assert assignment.settings.skip_tasks == [4]


def test_an_assignment_overrides_the_course(course):
    whole = 'total_points = 20\npackages = ["a==1", "b==1"]\n[submissions]\nlimit = 3'
    options = read(course, top='submissions = false\npackages = ["b==2"]', whole=whole).options
    assert (options.total_points, options.submissions) == (20, None)
    assert options.packages == ["a==1", "b==2"]


LATE = 'timezone = "UTC"\n[late]\npercent_per_day = 10'


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        (
            {"top": "totl_points = 5"},
            "assignment.toml: there is no setting totl_points. Did you mean total_points?",
        ),
        ({"top": "deadline = 2027-01-01"}, "Did you mean due?"),
        ({"end": '[suite]\nvisibilty = "hidden"'}, "Did you mean visibility?"),
        ({"end": "total_points = 5"}, "It belongs at the top of the file"),
        ({"whole": "due = 2027-01-01"}, "It belongs at the top of assignment.toml"),
        ({"whole": "grace_minutes = 5"}, "It belongs under [late]"),
        ({"top": "total_points = true"}, "total_points = True: give a number"),
        ({"top": "total_points = -5"}, "total_points = -5"),
        ({"top": "total_points = nan"}, "total_points = nan"),
        ({"top": "threshold_share = 70"}, "Did you mean 0.7?"),
        ({"top": 'hidden_visibility = "published"'}, 'Did you mean "after_published"?'),
        ({"top": 'packages = ["numpy"]'}, "give the exact version"),
        ({"top": 'due = "01/02/2027"'}, "more than one date"),
        ({"top": 'due = "2027-02-01 10am-12pm"'}, "could be read two ways"),
        ({"top": 'due = "27-02-28"'}, "more than one date"),
        ({"top": 'due = "2027-02-01 11pm EST-5"'}, "could be read two ways"),
        ({"top": 'due = "2027-02-01 -05:00"'}, "could be read two ways"),
        ({"top": 'due = "Tuesday, February 1, 2027"'}, "2027-02-01 is a Monday"),
        ({"top": 'due = "Feb 1"'}, "more than one date"),
        ({"top": 'due = "2027-02-01 12:00 XYZ"'}, "no date that we can read"),
        ({"top": "due = 2/1/2027"}, "Write it as 2027-02-01 23:59:00"),
        ({"top": "leaderboard\xa0= true"}, "unusual space"),
        ({"top": "leaderboard = True"}, "lower case"),
        ({"top": "title2 = “Words”"}, "straight quotes"),
        ({"whole": 'corpus = "C:\\Users\\me"'}, "Use / in paths"),
        ({"end": "[extensions]\nana@example.edu = 2027-01-01"}, "address in quotes"),
        ({"whole": 'timezone = "Paris"'}, 'Did you mean "Europe/Paris"?'),
        ({"whole": 'timezone = "EST"'}, "no time zone"),
        ({"whole": "[late]\npercent_per_day = 10"}, "needs a timezone"),
        ({"whole": "[late]\npercent_per_day = 0.1"}, "Did you mean 10?"),
        ({"whole": "late = 10"}, "write a table [late]"),
        ({"whole": "format = 3"}, "Upgrade"),
        (
            {"whole": LATE, "top": "due = 2027-02-01", "end": "[extensions]\nana = 2026-02-03"},
            "is before due",
        ),
    ],
)
def test_a_wrong_setting_names_its_file_and_likely_meaning(course, lines, says):
    with pytest.raises(InputError, match=r"\.toml: ") as error:
        read(course, **lines)
    assert says in str(error.value)


def test_settings_that_may_not_do_what_they_say_get_a_warning(course):
    extensions = (
        '[extensions]\n"Bo Li" = 2027-02-05\n"al@example.edu" = 2027-02-05\n007 = 2027-02-05'
    )
    name, zone = policy_warnings(
        read(course, end=extensions, whole=LATE.replace("UTC", "Etc/GMT-5"))
    )
    assert "Bo Li goes to every student of that name" in name
    assert "5 hours east" in zone


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("settings")
    course = shutil.copytree(COURSE, folder / "course")
    top = """
        total_points = 30
        skip_tasks = [3]
        hidden_visibility = "after_due_date"
        speed_slack = 11
        threshold_share = 0.5
        packages = ["iniconfig==2.3.1"]
        leaderboard = true
        due = 2027-02-01
    """
    extension = '[extensions]\n"ana@example.edu" = 2027-02-05'
    configure(course, top, extension, f"{LATE}\n[submissions]\nlimit = 4")
    built = tokenworks("build", "--prove", cwd=course)
    assert built.returncode == 0, built.stderr
    return course / "dist"


@pytest.mark.xdist_group("settings")
def test_the_grade_follows_the_settings(changed, tmp_path):
    platform = Gradescope(changed / "words-autograder.zip", tmp_path).borrow_this_python()
    code = f"import iniconfig\n{REFERENCE}\nunique = None"
    graded = platform.grade({"words.py": code})
    assert graded.score == 30
    assert "Notes" not in graded.visible_text
    assert {test["visibility"] for test in graded.tests} == {"visible", "after_due_date"}
    assert "up to 11 times" in graded.visible_text
    assert [column["name"] for column in graded.results["leaderboard"]] == ["F1 in 1.02"]
    assert (platform.source / "packages.txt").read_text() == "iniconfig==2.3.1\n"

    student = write_files(unzip(changed / "words-student.zip", tmp_path / "s"), {"words.py": code})
    assert "Visible tests: 12 of 12 points" in local_pytest(student).stdout


@pytest.mark.xdist_group("settings")
def test_the_handout_follows_the_settings_and_names_no_extension(changed):
    with zipfile.ZipFile(changed / "words-student.zip") as archive:
        handout = " ".join(archive.read("README.md").decode().split())
        assert not any(b"ana@example.edu" in archive.read(name) for name in archive.namelist())
    for words in (
        "30 points in all",
        "Task 4: Average (6 points)",
        "shown after the due date",
        "**11 times**",
        "`iniconfig`",
        "leaderboard",
        "due at 2027-02-01 23:59:59 (UTC)",
        "takes 10% off",
        "You may submit 4 times.",
    ):
        assert words in handout
    assert "Task 3" not in handout


def test_policies_are_off_by_default(gradescope):
    metadata = {
        "created_at": "2030-01-01T00:00:00Z",
        "assignment": {"due_date": "2020-01-01T00:00:00Z"},
    }
    graded = gradescope.grade({"words.py": REFERENCE}, metadata)
    assert graded.score == 100
    assert "leaderboard" not in graded.results


@pytest.mark.parametrize("section", SECTIONS)
def test_any_misspelt_or_misplaced_setting_gets_advice(section):
    here = list(SECTIONS[section].model_fields)
    for name in here:
        assert likely_meaning(name + name[-1], here) == f"Did you mean {name}?"
    anywhere = {name for table in SECTIONS.values() for name in table.model_fields}
    names = anywhere.union(OTHER_WORDS)
    for typed in sorted({*names, *(name[:-1] for name in names)}.difference(here)):
        assert likely_meaning(typed, here).startswith(("Did you", "It belongs", "The settings"))
