"""Each student exactly once, whichever platform the class's download is from."""

import io
import random
import unicodedata
import zipfile
from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest
from layouts import DOWNLOADS, Person, anonymous_id, user_name

from autograder.files import InputError, temporary_folder
from autograder.model.errors import NothingToGrade
from autograder.model.metadata import Student
from autograder.platforms.exports import LAYOUTS, read_class
from autograder.platforms.roster import by_student
from autograder.submission.choosing import Finder
from autograder.submission.trees import in_memory

START = datetime(2024, 9, 3, 0, 5, tzinfo=timezone.utc)
AT = "attempt_2024-09-24-21-26-00"
NAMES = ["Jo Doe", "Jo Doe", "Zoë Ann - Lee", "प्रिया शर्मा", "李 明", "Al_2 O'Neil", "Anon", "Late"]
OLD, NEW = "def count():\n    return 1\n", "def count():\n    return 2\n"


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def notebook(code, name):
    cell = {"cell_type": "code", "source": code}
    return str({"cells": [cell], "metadata": {"name": name}}).replace("'", '"')


@pytest.fixture
def read(tmp_path):
    def read(files, *layout, **options):
        """A list of names stands for files that hold their own names."""
        contents = files if isinstance(files, dict) else {name: name for name in files}
        (tmp_path / "class.zip").write_bytes(zipped(contents))
        return read_class(tmp_path / "class.zip", "tiny", *layout, **options)

    return read


def students(roster):
    return [student for student, _ in by_student(roster.submissions)]


def texts(submission):
    return {name: content.decode() for name, content in submission.files().items()}


def graded(submission):
    with temporary_folder({}) as folder:
        finder = Finder(folder, "tiny", ["count"], [], False)
        return finder.find(in_memory(submission.files())).read_text()


def random_class(chance):
    people = []
    for n, number in enumerate(chance.sample(range(1000, 90_000), chance.choice([1, 2, 3, 9]))):
        login = chance.choice(["doe_j", "a.b", "77", "s_1_"]) + str(n)
        extras = chance.sample(["helper.py", "top-50.txt", "2024_10_a.txt", "1_b.txt"], 2)
        time, attempts = START, []
        for attempt in range(chance.randint(1, 3)):
            time += timedelta(minutes=chance.randint(1, 5000))
            files = {name: f"# {name} {number} {attempt}" for name in ["tiny.py", *extras]}
            attempts.append((time, files))
        people.append(Person(chance.choice(NAMES), f"00{n}", f"{login}@x.edu", number, attempts))
    return people


def key_of(person, kind):
    if kind in ("gradescope", "folders"):
        return person.sid
    if kind == "blackboard":
        return user_name(person.sid, person.email)
    return anonymous_id(person.number) if "anonymous" in kind else str(person.number)


@pytest.mark.parametrize("kind", DOWNLOADS)
def test_every_student_once_with_their_latest_files(read, kind):
    for seed in range(40):
        chance = random.Random(seed)
        people = random_class(chance)
        options = {"due": START + timedelta(days=3)} if "canvas" in kind else {}
        files = DOWNLOADS[kind](people, **options)
        files |= chance.choice([{}, {"notes.txt": ""}, {"marks_2024_10_01.csv": ""}])
        outer = chance.choice(["", "cs_224_2024_hw/", "2024-25 - NLP - Homework 3/export/"])
        form = chance.choice(["NFC", "NFD"])
        files = {unicodedata.normalize(form, outer + name): files[name] for name in files}
        roster = read(files)
        assert roster.layout.startswith(LAYOUTS[kind.split()[0]].title), seed
        found = [
            (who.canvas_id or who.account or who.sid, own[-1])
            for who, own in by_student(roster.submissions)
        ]
        assert sorted(key for key, _ in found) == sorted(key_of(p, kind) for p in people), seed
        assert len({each.label for each in roster.submissions}) == len(roster.submissions)
        for person in people:
            (time, latest), counted = person.attempts[-1], dict(found)[key_of(person, kind)]
            assert latest.items() <= texts(counted).items(), seed
            assert counted.submitted in (time, None)
            assert counted.marked_late == (bool(options) and time > options["due"])


@pytest.mark.parametrize(
    ("names", "layout", "as_platform"),
    [
        ("cs_224_1001_tiny.py cs_224_1002_tiny.py cs_224_1003_tiny.py", "canvas", 1),
        ("art_224_1001_ada.py art_224_1002_bob.py", "canvas", 1),
        ("cs_224_1001_ada.py cs_224_1002_tiny.py", "canvas", 1),
        ("a_1_1001_tiny.py a_1_1002_tiny.py b_2_1003_tiny.py b_2_1004_tiny.py", "canvas", 2),
        ("hw_1_1001_x.py hw_2_1002_x.py", "canvas", 2),
        ("ada_1001_2025_tiny.py bob_1002_2025_tiny.py", "canvas", 2),
        ("ada_2024_10_tiny.py bob_2025_11_tiny.py", "canvas", 2),
        ("ada_1001_01_tiny.py ada_1001_02_helper.py", "canvas", 1),
        ("ada_1001_5001_tiny.py anon_x7Yz2_5002_tiny.py", "canvas", 2),
        ("ada_1001_5001_tiny.py bob.py cy/tiny.py", "canvas", 1),
        ("ada_1001_5001_tiny.py Bob_31_assignsubmission_file/tiny.py", "moodle", 1),
        ("Ada_31_assignsubmission_file/a.py Reds_31_assignsubmission_file/a.py", "moodle", 2),
        (f"Homework_3_ada_{AT}_tiny.py Homework_4_ada_{AT}_tiny.py", "blackboard", 2),
    ],
)
def test_doubt_names_the_flag_that_settles_it(read, names, layout, as_platform):
    with pytest.raises(InputError, match=rf"class\.zip: .*--layout {layout} .*--layout folders "):
        read(names.split())
    assert len(students(read(names.split(), layout))) == as_platform
    assert len(students(read(names.split(), "folders"))) == len(names.split())


def test_downloads_side_by_side_are_not_a_student_each(read):
    with pytest.raises(InputError, match="monday holds a Moodle download"):
        read(["monday/A_1_assignsubmission_file/a.py", "tuesday/B_2_assignsubmission_file/a.py"])


def test_a_folder_with_a_zipped_download_is_not_one_student(read):
    download = zipped({"doe_1001_5001_tiny.py": OLD, "roe_1002_5002_tiny.py": OLD})
    with pytest.raises(InputError, match=r"submissions\.zip holds a Canvas download"):
        read({"submissions.zip": download})


def test_a_layout_that_is_forced(read):
    names = ["Ada_31_assignsubmission_file/tiny.py", "bob.py", "cy.py"]
    assert [warning.split(",")[0] for warning in read(names, "moodle").warnings] == [
        "Left out bob.py",
        "Left out cy.py",
    ]
    for layout in ("gradescope", "canvas", "blackboard", "brightspace", "sakai"):
        with pytest.raises(InputError, match=f"--layout {layout}"):
            read(names, layout)


@pytest.mark.parametrize("outer", ["", "download/"])
@pytest.mark.parametrize("stray", ["tiny.py", "solution.py", "class.zip", "log_2024_09_24.txt"])
def test_a_stray_file_beside_a_class_of_one(read, stray, outer):
    roster = read([f"{outer}doejo_1001_5001_tiny.py", outer + stray])
    assert students(roster) == [Student("doejo", canvas_id="1001")]
    assert [warning.split(",")[0] for warning in roster.warnings] == [f"Left out {stray}"]


@pytest.mark.parametrize(
    ("names", "owners"),
    [
        ("group_2_1001_5001_tiny.py", "group_2:1001"),
        ("group_2_1001_text.html group_3_LATE_1002_5002_1_tiny.py", "group_2:1001 group_3:1002"),
        ("lab_1_2_1001_5001_tiny.py lab_1_3_1002_5002_tiny.py", "lab_1_2:1001 lab_1_3:1002"),
        ("red_101_1001_5001_tiny.py blue_101_1002_5002_tiny.py", "blue_101:1002 red_101:1001"),
        ("red_101_1001_5001_tiny.py red_101_1001_5002_a.txt", "red_101:1001"),
        ("red_101_1001_5001_tiny.py owls_1002_5002_tiny.py", "owls:1002 red_101:1001"),
        ("doe_1001_5001_2024_tiny.py", "doe:1001"),
        ("doe_1008_508_cs_224_1001_tiny.py roe_1002_502_tiny.py", "doe:1008 roe:1002"),
        ("doe_1001_5001_20231234_tiny.py roe_1002_5002_tiny.py", "doe:1001 roe:1002"),
        ("doe_1001_5001_tiny.py doe_1002_5002_tiny.py", "doe:1001 doe:1002"),
        ("anon_1001_5001_tiny.py doe_1002_5002_tiny.py", "anon:1001 doe:1002"),
        ("_1001_5001_tiny.py _1002_5002_tiny.py _1003_5003_tiny.py", ":1001 :1002 :1003"),
    ],
)
def test_canvas_ids_among_other_numbers(read, names, owners):
    roster = read(names.split())
    assert [f"{who.name}:{who.canvas_id}" for who in students(roster)] == owners.split()
    assert ["only one member" in warning for warning in roster.warnings] == [True] * (
        names.startswith(("group", "lab", "red"))
    )


def test_canvas_says_when_an_id_is_a_guess(read):
    (warning,) = read(["doe_1001_5001_20231234_tiny.py"]).warnings
    assert "Took 1001 in doe_1001_5001_20231234_tiny.py" in warning


def test_canvas_anonymous(read):
    roster = read(["LATE_anon_a1B2c_7_tiny.py", "anon_12345_8_tiny.py", "anon_A1b2C_text.html"])
    assert roster.layout == "a Canvas download with anonymous grading"
    assert {(each.students, each.marked_late) for each in roster.submissions} == {
        ((Student("anon_a1B2c", account="a1B2c"),), True),
        ((Student("anon_12345", account="12345"),), False),
        ((Student("anon_A1b2C", account="A1b2C"),), False),
    }


def uploads(files):
    """In the order of uploading."""
    return {f"doe_12345_{5001 + n}_{name}": text for n, (name, text) in enumerate(files.items())}


@pytest.mark.parametrize(
    ("code", "names", "expected"),
    [
        ("open('top-50.txt')", "top-50.txt", {"top-50.txt": 0}),
        ("open('top-50.txt')", "top-50.txt top-50-1.txt", {"top-50.txt": 1, "doe_12345_5001_": 0}),
        ("open(f'top-{n}.txt')", "top-1.txt top-2.txt", {"top-1.txt": 0, "top-2.txt": 1}),
        ("open('a.txt'), open('a-1.txt')", "a.txt a-1.txt", {"a.txt": 0, "a-1.txt": 1}),
        ("open('top.txt')", "top.txt top-50.txt", {"top.txt": 0, "top-50.txt": 1}),
        ("open('words.txt')", "words-1.txt", {"words.txt": 0}),
        ("from helper import f", "helper-1.py", {"helper.py": 0}),
        ("import helper", "helper.py helper(1).py", {"helper.py": 1, "doe_12345_5001_": 0}),
        ("import tiny2", "tiny2.py", {"tiny2.py": 0}),
        ("", "part-2.py", {"part-2.py": 0, "part.py": 0}),
        ("", "top.txt top-50.txt", {"top.txt": 0, "top-50.txt": 1}),
        ("", "top-50-1.txt", {"top-50-1.txt": 0, "top-50.txt": 0, "top.txt": 0}),
    ],
)
def test_canvas_files_have_the_names_that_the_code_uses(read, code, names, expected):
    names = names.split()
    (only,) = read(uploads({name: name for name in names} | {"tiny.py": code})).submissions
    assert texts(only) == {"tiny.py": code} | {
        name + names[n] * name.endswith("_"): names[n] for name, n in expected.items()
    }


@pytest.mark.parametrize(
    ("older", "later", "warns"),
    [
        *[
            ("tiny.py", later, False)
            for later in ("tiny (1).py", "tiny-1.py", "tiny(2).py", "tiny copy.py", "Tiny.py")
        ],
        ("tiny (1).py", "tiny.py", False),
        ("tiny (2).py", "tiny (1)-1.py", False),
        ("tiny.ipynb", "tiny.py", False),
        ("tiny.py", "tiny_v2.py", True),
        ("hw-1.py", "hw-2.py", True),
        ("tiny.ipynb", "tiny-1.ipynb", True),
        ("tiny.ipynb", "Copy of tiny.ipynb", True),
        ("work.zip", "work-1.zip", True),
        ("hw1.py", "hw1_final.py", True),
        ("mine.py", "answer.ipynb", True),
        ("hw1.zip", "fixed.zip", True),
    ],
)
def test_canvas_later_upload_wins(read, older, later, warns):
    def packed(name, code):
        if name.endswith(".zip"):
            return zipped({"tiny.py": code})
        return notebook(code, name) if name.endswith(".ipynb") else f"# {name}\n{code}"

    roster = read(uploads({older: packed(older, OLD), later: packed(later, NEW)}))
    assert "return 2" in graded(*roster.submissions)
    assert bool(roster.warnings) == warns


@pytest.mark.parametrize(
    "later",
    [
        {"plot.py": "def draw(): pass"},
        {"start.py": "def count():\n    raise NotImplementedError\n"},
        {"data.zip": zipped({"a.txt": ""})},
    ],
)
def test_canvas_later_upload_of_something_else_does_not_win(read, later):
    for work in ({"hw.py": OLD}, {"hw.zip": zipped({"hw/tiny.py": OLD})}):
        assert graded(*read(uploads(work | later)).submissions) == OLD


@pytest.mark.parametrize("later", ["tiny.ipynb", "work.zip", "tiny_old.py"])
def test_canvas_says_when_a_later_upload_is_not_graded(read, later):
    roster = read(uploads({"tiny.py": OLD, later: NEW}))
    assert graded(*roster.submissions) == OLD
    assert f"uploaded {later} after tiny.py" in roster.warnings[0]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("tiny-1.py", "tiny.py"),
        ("tiny(1).py", "tiny(1).py"),
        ("hw-2.py", "hw.py"),
        ("tiny-2.py report-2.pdf", "report.pdf tiny.py"),
        ("tiny(1).py tiny.py", "tiny(1).py tiny.py"),
    ],
)
def test_canvas_names_that_saved_results_depend_on(read, names, expected):
    (only,) = read(uploads(dict.fromkeys(names.split(), ""))).submissions
    assert list(only.files()) == expected.split()


@pytest.mark.parametrize("folder", ["ada", "Ada_31_assignsubmission_file"])
def test_copies_with_no_order_are_told_to_staff(read, folder):
    roster = read({f"{folder}/tiny.py": OLD, f"{folder}/tiny (1).py": NEW})
    assert graded(*roster.submissions) == OLD
    assert "tiny (1).py, tiny.py, and nothing says which is the latest" in roster.warnings[0]


@pytest.mark.parametrize("other", ["ada (1).py", "ada-1.py", "Ada.zip", "ada_tiny copy.py"])
def test_a_second_copy_is_not_silently_a_second_student(read, other):
    (warning,) = read(["ada.py", other, "s-1.py", "s-2.py"]).warnings
    assert "may be one" in warning and other in warning


def test_moodle(read):
    roster = read(
        {
            "Al_2 B_31_assignsubmission_file_/tiny.py": "code",
            "Al_2 B_31_assignsubmission_onlinetext_/onlinetext.html": "note",
            ". Sari_32_assignsubmission_onlinetext_onlinetext.html": "text",
            "Group 2_7_assignsubmission_file_1_2_tiny.py": "team",
        }
    )
    assert {each.students[0]: texts(each) for each in roster.submissions} == {
        Student("Al_2 B", account="31"): {"tiny.py": "code", "onlinetext/onlinetext.html": "note"},
        Student(". Sari", account="32"): {"onlinetext/onlinetext.html": "text"},
        Student("Group 2", account="7"): {"1_2_tiny.py": "team"},
    }
    no_file, team = roster.warnings
    assert "no file: . Sari_32" in no_file and "groups: Group 2." in team


@pytest.mark.parametrize(
    ("word", "size", "name"),
    [("Participant", 1, "Participant 31"), ("Dalyvis", 2, "Dalyvis 31"), ("Jo Doe", 2, "Jo Doe")],
)
def test_moodle_blind_marking(read, word, size, name):
    roster = read([f"{word}_{31 + n}_assignsubmission_file/tiny.py" for n in range(size)])
    assert students(roster)[0] == Student(name, account="31")
    assert roster.layout.endswith("with blind marking") == (name != word)


def test_blackboard_without_names_in_its_receipts(read):
    ends = [f"00123_{AT}_tiny.py", f"00123_{AT}.txt", f"doe_j_{AT}.txt", f"a.b@x.edu_{AT}_a.txt"]
    roster = read([f"Week_3_attempt_2_{end}" for end in ends])
    assert {each.students[0]: list(each.files()) for each in roster.submissions} == {
        Student("00123", "00123", account="00123"): ["tiny.py"],
        Student("doe_j", account="doe_j"): [],
        Student("a.b@x.edu", email="a.b@x.edu", account="a.b@x.edu"): ["a.txt"],
    }
    assert roster.warnings == []
    assert "taken to be Week_3_doe" in read([f"Week_3_doe_j_{AT}_tiny.py"]).warnings[0]


@pytest.mark.parametrize(
    "name",
    ["HW_ada_attempt_2024-11-03-01-30-00_tiny.py", "1-2 - Ada - Nov 3, 2024 130 AM/tiny.py"],
)
def test_a_repeated_hour_favours_the_student(read, name):
    local, plain = read([name], zone=ZoneInfo("America/New_York")), read([name])
    assert local.submissions[0].metadata()["created_at"] == "2024-11-03T01:30:00-04:00"
    assert plain.submissions[0].metadata()["created_at"] == "2024-11-03T01:30:00+00:00"
    assert len(local.warnings) == 1 and "America/New_York" in local.warnings[0]
    assert plain.warnings == []


@pytest.mark.parametrize(
    ("date", "clock"),
    [
        ("Sep 24, 2024 926 PM", "21:26:00"),
        ("Sep 24, 2024 1205 AM", "00:05:00"),
        ("Sep 24, 2024 1205 PM", "12:05:00"),
        ("Sep 24, 2024 1005\u202fPM (1)", "22:05:00"),
        ("Sept. 24, 2024 9_26 p.m.", "21:26:00"),
        ("September 24, 2024 112615 AM", "11:26:15"),
        ("24 September, 2024 2126", "21:26:00"),
        ("2024-09-24 005", "00:05:00"),
    ],
)
@pytest.mark.parametrize("joint", ["/", " - "])
def test_brightspace_times(read, date, clock, joint):
    (only,) = read([f"17-4711 - Ann - Lee - {date}{joint}a - b.py", "index.html"]).submissions
    assert only.submitted.isoformat() == f"2024-09-24T{clock}+00:00"
    assert (only.students, list(only.files())) == (
        (Student("Ann - Lee", account="17"),),
        ["a - b.py"],
    )


def test_brightspace_says_when_the_order_is_a_guess(read):
    owners = ["1-9 - Ada - 30. Mai", "1-9 - Ada - 2. Okt.", "2-9 - Bob - 2. Okt."]
    guess, _ = read([f"{owner} 2024 2126/tiny.py" for owner in owners]).warnings
    assert "Ada (1) is a guess, as a date cannot be read" in guess


def test_brightspace_group(read):
    attempts = ["Zed - Sep 9, 2024 926 PM", "Ada - Sep 10, 2024 926 AM"]
    roster = read([f"5-9 - Owls - {attempt}/tiny.py" for attempt in attempts])
    assert students(roster) == [Student("Owls - Ada", account="5")]
    assert "look like groups" in roster.warnings[0]


@pytest.mark.parametrize(
    "path",
    [
        "venv/tiny.py",
        "venv/src/a.py",
        "node_modules/a.py",
        "site-packages/a.py",
        ".a/a.py",
        ".a.py",
    ],
)
def test_a_student_with_a_tools_name(read, path):
    roster = read({path: NEW, "bob.py": OLD, ".git/a.py": "", ".DS_Store": "", "._bob.py": ""})
    assert sorted(map(graded, roster.submissions)) == [OLD, NEW]
    assert roster.warnings == []


@pytest.mark.parametrize(
    "paths",
    [
        "venv/pyvenv.cfg venv/lib/six.py",
        ".venv/bin/activate_this.py .venv/lib/six.py",
        "env/conda-meta/history",
        "node_modules/gyp/package.json node_modules/gyp/gyp.py",
        "site-packages/six.py site-packages/six-1.dist-info/RECORD",
        ".cache/pip/x",
    ],
)
def test_a_tools_folder_is_left_out_aloud(read, paths):
    roster = read([*paths.split(), "class/ada.py", "class/bob.py"])
    assert students(roster) == [Student("ada"), Student("bob")]
    assert roster.warnings[0].startswith(f"Left out {paths.partition('/')[0]},")


@pytest.mark.parametrize("long", ["é" * 123, "प्रिया" * 300])
@pytest.mark.parametrize(
    "pattern",
    [
        "{}.py",
        "{}.zip",
        "ada/{0}/{0}.py",
        "doe_1001_5001_{}.py",
        "{}_31_assignsubmission_file_tiny.py",
        "HW_{0}_" + AT + "_{0}.py",
    ],
)
def test_a_very_long_name_costs_nothing(read, pattern, long):
    content = zipped({"tiny.py": NEW}) if pattern.endswith("zip") else NEW
    assert graded(*read({pattern.format(long): content}).submissions) == NEW


def test_a_class_of_one_whose_file_is_not_named_after_the_assignment(read):
    assert students(read(["ada/words.py", "ada/helper.py"], module="words")) == [Student("ada")]
    assert "one student's folder" in read(["all/tiny.py", "all/a.py", "all/b.py"]).warnings[0]


@pytest.fixture(params=["bank", "Bank"])
def module(request):
    """An imported suite may be for a file such as Bank.py."""
    return request.param


def chosen(module, files):
    with temporary_folder({}) as folder:
        upload = in_memory({name: text.encode() for name, text in files.items()})
        return Finder(folder, module, ["count"], [], False).find(upload).name


def test_the_file_wins_over_a_file_that_imports_it(module):
    files = {f"{module}.py": NEW, "demo.py": f"import {module}\n{OLD}"}
    assert chosen(module, files) == f"{module}.py"


def test_a_similar_name_wins_over_another(module):
    assert chosen(module, {"my_bank.py": NEW, "draft.py": OLD}) == "my_bank.py"


def test_a_prompt_does_not_make_the_file_a_log(module):
    assert chosen(module, {f"{module}.txt": f">>> 1\n{NEW}"}) == f"{module}.txt"


def test_the_file_is_not_called_missing_if_it_cannot_be_read(module):
    with pytest.raises(NothingToGrade, match=f"{module}.py cannot be graded"):
        chosen(module, {f"{module}.py": r"{\rtf1 def count():"})


def test_one_students_folder_is_no_class(read, module):
    roster = read([f"ada/{module}.py", "ada/helper.py"], module=module)
    assert [each.label for each in roster.submissions] == ["ada"]


def test_a_tools_folder_that_holds_the_file_is_graded(read, module):
    names = [f"ada/{module}.py", f"site-packages/{module}.py", "site-packages/a/__init__.py"]
    assert len(read(names, module=module).submissions) == 2


def test_canvas_names_a_later_upload_that_is_not_graded(read, module):
    names = [f"ada_1001_5001_{module}.py", f"ada_1001_5002_my_{module}.py"]
    assert f"uploaded my_{module}.py after" in "".join(read(names, module=module).warnings)


def test_canvas_makes_no_guess_about_a_numbered_copy(read, module):
    names = [f"ada_1001_5001_{module}.py", f"ada_1001_5002_{module}-1.py"]
    assert "so it is graded as" not in "".join(read(names, module=module).warnings)


def test_canvas_takes_helpers_beside_the_file_for_one_students(read, module):
    names = [f"ada_1001_500{n}_{stem}.py" for n, stem in enumerate([module, "one", "two"])]
    assert len(read(names, module=module).submissions) == 1
