"""Reading a class from Gradescope's export, a Canvas download or a plain folder."""

import json
import os
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from autograder.files import InputError
from autograder.model.errors import NothingToGrade
from autograder.model.metadata import Student
from autograder.platforms.exports import read_class
from autograder.platforms.gradescope import ruby_yaml
from autograder.submission import unpacking

METADATA = """\
---
submission_1:
  :submitters:
  - :name: José Núñez
    :sid: 00123
    :email: jose@example.edu
  - :name: no
    :sid: 1.50
    :email:
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: 2025-01-31 07:59:01.123456789 Z
    zone: &1 !ruby/object:ActiveSupport::TimeZone
      name: America/Los_Angeles
    time: 2025-01-30 23:59:01.123456789 Z
  :score: 9.5
  :results:
    extra_data: {days: 2, late: false}
  :history:
  - :created_at: 2025-01-29 10:00:00.000000000 -08:00
    :score: '4.0'
    :results: {score: 4.0, tests: [{number: '1.10'}]}
  - :created_at: 2025-02-02 10:00:00.000000000 -08:00
...
submission_2:
  :submitters:
  - :name: !binary |-
      Wm/Dqw==
    :sid: '7'
    :email: zoe@example.edu
  :created_at: 2025-01-30 12:00:00 -0800
  :score: !ruby/object:BigDecimal 18:0.75e1
  :zone: *1
"""
FOLDERS = {"submission_1/bpe.py": "one", "submission_2/src/bpe.py": "two"}


@pytest.fixture(params=["folder", "zip", "outer folder", "outer zip"])
def export(request, tmp_path):
    def make(files):
        outer = "assignment_9_export/" if "outer" in request.param else ""
        path = tmp_path / "class.zip"
        with zipfile.ZipFile(path, "w") as archive:
            for name, content in files.items():
                archive.writestr(outer + name, content)
            archive.writestr("__MACOSX/._class", "")
            if "folder" in request.param:
                archive.extractall(path := tmp_path / "class")
        return read_class(path, "bpe")

    return make


def files_of(submission):
    return {name: content.decode() for name, content in submission.files().items()}


def with_metadata(folder, content):
    for label in ("submission_1", "submission_2"):
        (folder / label).mkdir(exist_ok=True)
    (folder / "submission_metadata.yml").write_bytes(content)
    return read_class(folder, "bpe")


def test_gradescope_export(export):
    roster = export({"submission_metadata.yml": METADATA, **FOLDERS})
    first, second = roster.submissions
    assert roster.warnings == []
    assert json.loads(json.dumps(first.metadata())) == {
        "created_at": "2025-01-31T07:59:01.123456+00:00",
        "users": [
            {"name": "José Núñez", "sid": "00123", "email": "jose@example.edu"},
            {"name": "no", "sid": "1.50", "email": ""},
        ],
        "previous_submissions": [
            {
                "submission_time": "2025-01-29T10:00:00-08:00",
                "score": 4.0,
                "autograder_error": False,
                "results": {"score": 4.0, "tests": [{"number": "1.10"}]},
            }
        ],
        "earlier_extra_data": {"days": 2, "late": False},
    }
    assert second.students == (Student("Zoë", "7", "zoe@example.edu"),)
    assert (second.submitted.isoformat(), second.earlier_score) == (
        "2025-01-30T12:00:00-08:00",
        7.5,
    )
    assert files_of(second) == {"src/bpe.py": "two"}


@pytest.mark.parametrize("loader", [yaml.BaseLoader, ruby_yaml._LOADER])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_metadata_as_windows_saves_it(tmp_path, monkeypatch, encoding, loader):
    monkeypatch.setattr(ruby_yaml, "_LOADER", loader)
    monkeypatch.setattr(ruby_yaml, "_BLOCK", 50)
    first, second = with_metadata(
        tmp_path, METADATA.replace("\n", "\r\n").encode(encoding)
    ).submissions
    assert first.students[0] == Student("José Núñez", "00123", "jose@example.edu")
    assert second.earlier_score == 7.5


BOMB = "submission_1:\n  a0: &a0 [x]\n" + "".join(
    f"  a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12)
)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (BOMB, "aliases repeat"),
        ("submission_1: &a {b: *a}", "not defined"),
        ("submission_1: " + "[" * 101 + "]" * 101, "100 levels"),
        ("submission_1:\n  a: 'open", "line 2 is not valid YAML|line 3 is not valid YAML"),
        ("submission_1:\n  :created_at: 01/02/2025", "submission_1: '01/02/2025' is not a time"),
        ("submission_1: {score: 1}\nsubmission_1: {score: 2}", "two different entries"),
        ("- a", "not a list of submissions"),
        ("", "no entries"),
        ("submission_1:\n\t:score: 1", "line 2 .* tabs"),
    ],
    ids=range(9),
)
def test_bad_metadata_names_the_file_and_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=rf"submission_metadata\.yml: .*({cause})"):
        with_metadata(tmp_path, content.encode())


def test_warns_of_what_does_not_add_up(export):
    again = "submission_3:\n  :submitters: [{name: José, email: JOSE@example.edu}]\n"
    folders = {"submission_1/a.py": "", "submission_3/a.py": "", "submission_4/a.py": ""}
    roster = export({"submission_metadata.yml": METADATA + again, **folders})
    no_entry, no_folder, twice = roster.warnings
    assert no_entry.startswith("submission_4 has no entry")
    assert "submission_2" in no_folder and "Zoë" in no_folder
    assert "2 submissions" in twice and twice.endswith("submission_1 counts.")
    assert len(roster.submissions) == 3


def test_canvas_download(export):
    late, group, typed = export(
        {
            "doejo_LATE_12345_678901_bpe-1.py": "new",
            "doejo_LATE_12345_678800_bpe.py": "old",
            "doejo_LATE_12345_678902_my_helper-2.py": "helper",
            "group1_22_33_bpe.py": "",
            "roeal_44_text.html": "",
        }
    ).submissions
    assert files_of(late) == {
        "bpe.py": "new",
        "doejo_LATE_12345_678800_bpe.py": "old",
        "my_helper.py": "helper",
    }
    assert late.metadata()["marked_late"] is True
    assert late.metadata()["users"] == [
        {"name": "doejo", "sid": "", "email": "", "canvas_id": "12345"}
    ]
    assert group.students == (Student("group1", canvas_id="22"),)
    assert "marked_late" not in group.metadata()
    assert typed.label == "roeal_44"


def test_one_file_folder_or_zip_each(export):
    roster = export({"007.zip": "broken", "ada_bpe.py": "", "Zoe\u0308/bpe.py": "", "a.csv": ""})
    names = [submission.students[0] for submission in roster.submissions]
    assert names == [Student("007", "007"), Student("Zoë"), Student("ada")]
    assert files_of(roster.submissions[0]) == {"007.zip": "broken"}
    assert len(roster.warnings) == 1 and "a.csv" in roster.warnings[0]


def test_dates_in_names_are_not_canvas_ids(export):
    assert len(export({"ada_2025_01_bpe.py": "", "bob_2025_01_bpe.py": ""}).submissions) == 2


def test_class_of_one(export):
    (only,) = export({"ada/bpe.py": "", "ada/helper.py": ""}).submissions
    assert only.label == "ada"


def test_same_files_read_alike_from_any_thread(export):
    clutter = [".git/x", "__pycache__/x", "env/pyvenv.cfg", "env/lib/x", "grader/tokenworks.json"]
    files = {
        f"s{n}/{name}": "x" * 50_000 for n in range(8) for name in ("bpe.py", "env/pyvenv.cfg")
    }
    submissions = export(files | {f"s0/{name}": "x" * 50_000 for name in clutter}).submissions
    with ThreadPoolExecutor(4) as pool:
        assert (
            len(set(pool.map(lambda submission: tuple(submission.files().items()), submissions)))
            == 1
        )


def test_limits_stop_only_that_student(export, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_BYTES", 100)
    monkeypatch.setattr(unpacking, "MAX_FILES", 30)
    files = {"big/bpe.py": "x" * 101, "deep/" + "d/" * 25 + "bpe.py": "", "ok/bpe.py": "fine"}
    *over, fine = export(files | {f"many/{n}.py": "" for n in range(31)}).submissions
    for submission, cause in zip(over, ["MB", "deep", "30 files"], strict=True):
        with pytest.raises(NothingToGrade, match=cause):
            submission.files()
    assert files_of(fine) == {"bpe.py": "fine"}


def test_links_are_not_followed(tmp_path):
    (tmp_path / "private.py").write_text("private")
    (folder := tmp_path / "class" / "ada").mkdir(parents=True)
    (folder / "bpe.py").symlink_to(tmp_path / "private.py")
    (folder / "up").symlink_to(tmp_path)
    os.mkfifo(folder / "pipe.py")
    (folder.parent / "bob.py").symlink_to(tmp_path / "private.py")
    roster = read_class(folder.parent, "bpe")
    assert [files_of(submission) for submission in roster.submissions] == [{}]
    assert "bob.py" in roster.warnings[0]


def test_damaged_export_is_not_the_students_zero(tmp_path):
    path = tmp_path / "class.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("ada.py", "original")
        archive.writestr("bob/../../bpe.py", "outside")
    path.write_bytes(path.read_bytes().replace(b"original", b"origami!"))
    ada, bob = read_class(path, "bpe").submissions
    with pytest.raises(InputError, match="ada.py cannot be read"):
        ada.files()
    assert files_of(bob) == {}


def test_what_is_no_class(tmp_path):
    with pytest.raises(InputError, match="no submissions found"):
        read_class(tmp_path, "bpe")
    with pytest.raises(InputError, match="cannot be read"):
        read_class(tmp_path / "absent", "bpe")
    (tmp_path / "bpe.py").write_text("")
    with pytest.raises(InputError, match="neither a folder nor"):
        read_class(tmp_path / "bpe.py", "bpe")
