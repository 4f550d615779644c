"""What the build tells an author, and what a skipped task leaves, on the course in tests/course."""

import os
import sys
import zipfile

import pytest
from harness import (
    PROJECT,
    REFERENCE,
    local_pytest,
    replace_in,
    run,
    tokenworks,
    unzip,
    write_files,
)

STUB, PUBLIC = "assignments/words/words.py", "assignments/words/test_public.py"
HIDDEN, TOML = "assignments/words/test_hidden.py", "assignments/words/assignment.toml"
HANDOUT, SOLUTION = "assignments/words/README.md", "solutions/words/words.py"
MISTAKES = "solutions/words/mistakes.py"
IDLE = """
from gradescope_utils.autograder_utils.decorators import leaderboard

@number("3")
@weight(1)
def test_idle(student):
    expect(student.unique, ["b"]).returns(["b"])
    expect(student.unique, ["a"])

@number("3")
@weight(0)
@leaderboard("speed")
def test_no_value(student, set_leaderboard_value=None):
    expect(student.unique, ["c"]).returns(["c"])
"""
TINY = """
@number("4")
@weight(1)
def test_tiny(student):
    student.mean_length(["a"])
    expect(float, 0).returns(3e-12)
"""


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def test_all_problems_come_at_once_and_the_cheap_ones_first(course):
    faults = [
        (HANDOUT, "{{ rules }}", "{{ rulez }}", "rulez"),
        (STUB, "fold_case: bool = False", "fold: bool = False", "differs from"),
        (MISTAKES, 'old="word.lower()"', 'old="gone"', "never_folds"),
        (HIDDEN, '@number("4")', "", "@number"),
        (SOLUTION, "list(dict.fromkeys(words))", "words", "reference fails"),
    ]
    for file, old, new, _ in faults:
        replace_in(course / file, old, new)
    said = tokenworks("build", cwd=course).stderr
    places = [said.find(says) for *_, says in faults]
    assert -1 not in places and places == sorted(places), said


@pytest.mark.parametrize("format", [1, 2])
def test_a_check_that_cannot_fail_is_refused_or_in_format_1_warned_of(course, format):
    replace_in(course / "course.toml", "format = 1", f"format = {format}")
    append(course / HIDDEN, IDLE)
    line = (course / HIDDEN).read_text().split("\n").index('    expect(student.unique, ["a"])') + 1
    finished = tokenworks("build", cwd=course)
    said = finished.stderr if format > 1 else finished.stdout
    assert finished.returncode == format - 1
    assert f"line {line}" in said and "test_no_value" in said
    assert said.count("Warning: ") == (0 if format > 1 else 2)


@pytest.mark.parametrize(("format", "builds"), [(1, True), (2, False)])
def test_zero_passes_for_a_tiny_number_only_in_format_1(course, format, builds):
    replace_in(course / TOML, "format = 1", f"format = {format}")
    append(course / HIDDEN, TINY)
    finished = tokenworks("build", cwd=course)
    assert (finished.returncode == 0) == builds
    assert ("expected 3e-12, got 0.0" in finished.stderr) != builds


def test_a_skipped_task_leaves_the_handout_the_stub_and_the_checks(course, tmp_path):
    replace_in(course / TOML, "format = 1", "format = 1\nskip_tasks = [3]")
    replace_in(course / SOLUTION, "def unique(", "def not_written_yet(")
    scripts = {"show.py": "from words import unique", "count.py": "from words import count_words"}
    named = {"tools/named.py": "from words import unique", "notes.txt": "Run named.py."}
    write_files((course / TOML).parent / "student", scripts | named)
    built = tokenworks("build", "--prove", cwd=course)
    assert built.returncode == 0, built.stderr
    folder = unzip(course / "dist/words-student.zip", tmp_path / "student")
    for path in [*folder.glob("*.py"), *folder.glob("README.*"), *folder.rglob("test_public.py")]:
        assert "unique" not in path.read_text("utf-8").lower(), path
    assert all((folder / name).exists() for name in ["count.py", *named])
    write_files(folder, {"words.py": REFERENCE.replace("def unique(", "def other(")})
    assert local_pytest(folder).returncode == 0


def test_a_template_comment_that_never_ends_is_explained(course):
    append(course / HANDOUT, "\n## Notes {#notes}\n")
    line = (course / HANDOUT).read_text("utf-8").count("\n")
    said = tokenworks("build", cwd=course).stderr
    assert f"README.md, line {line}" in said and "{#" in said and "{% raw %}" in said


def test_a_package_that_gradescope_cannot_install_gets_a_warning(course, tmp_path):
    facts = "Metadata-Version: 2.1\nName: newer\nVersion: 1.0\nRequires-Python: >=3.11\n"
    site = write_files(tmp_path / "site", {"newer-1.0.dist-info/METADATA": facts})
    replace_in(course / TOML, "format = 1", 'format = 1\npackages = ["newer==1.0"]')
    path = os.pathsep.join(map(str, [PROJECT, site]))
    said = run(sys.executable, "-m", "autograder", "build", cwd=course, PYTHONPATH=path).stdout
    assert "newer==1.0 needs Python >=3.11, so it will not install" in said


def test_a_given_file_can_be_named_through_its_folder(course):
    write_files(course, {"assignments/words/files/stop.txt": b"\xef\xbb\xbfthe"})
    check = '\nassert open("files/stop.txt").read() == open("stop.txt").read() == "the"\n'
    append(course / SOLUTION, check)
    graded = tokenworks("grade", "words", SOLUTION, cwd=course)
    assert "Score: 100" in graded.stdout and "Notes" not in graded.stdout, graded.stderr
    assert "files/stop.txt" in zipfile.ZipFile(course / "dist/words-student.zip").namelist()
