"""`tokenworks add` and `tokenworks --version`."""

import shutil
from importlib.metadata import version

from harness import PROJECT, replace_in, tokenworks

from autograder.release.course import files_in

FOLDERS = ("assignments/stemmer", "solutions/stemmer", "assignments/shared")


def is_as_bundled(course):
    return all(files_in(course / each) == files_in(PROJECT / each) for each in FOLDERS)


def test_the_help_lists_each_command_and_each_opens_alone():
    listed = tokenworks("--help").stdout.partition("Commands:")[2].strip().splitlines()
    names = [line.split()[0] for line in listed]
    assert names == ["init", "build", "grade", "batch", "new", "add"]
    for name in names:
        assert tokenworks(name, "--help").stdout.startswith(f"Usage: tokenworks {name} ")


def test_the_version_is_the_installed_one():
    assert tokenworks("--version").stdout == f"tokenworks {version('tokenworks')}\n"


def test_a_course_takes_a_new_assignment_and_keeps_its_changes(course):
    assert "Did you mean stemmer?" in tokenworks("add", "Stemer", cwd=course).stderr
    assert tokenworks("add", "stemmer", cwd=course).returncode == 0
    assert is_as_bundled(course)
    replace_in(course / "assignments/stemmer/README.md", "Porter", "Our")
    before = files_in(course)
    assert (
        "Kept your changed assignments/stemmer/README.md"
        in tokenworks("add", "stemmer", cwd=course).stdout
    )
    assert files_in(course) == before


def test_an_assignment_of_the_same_name_is_left_alone(course):
    assert tokenworks("new", "stemmer", cwd=course).returncode == 0
    before = files_in(course)
    assert "another assignment named stemmer" in tokenworks("add", "stemmer", cwd=course).stderr
    assert files_in(course) == before


def test_a_course_of_the_first_release_takes_a_mended_one(first_release, course):
    for folder in FOLDERS[:2]:
        shutil.copytree(first_release / folder, course / folder)
    old, new = files_in(course), files_in(PROJECT / "assignments", "assignments/")
    mended = next(name for name in old if name in new and old[name] != new[name])
    (course / mended).write_bytes(old[mended] + b"# Mine.\n")
    before = files_in(course)
    refused = tokenworks("add", "stemmer", cwd=course)
    assert (refused.returncode, mended in refused.stderr, files_in(course)) == (1, True, before)

    (course / mended).write_bytes(old[mended].replace(b"\n", b"\r\n"))  # as Git may save it
    assert tokenworks("add", "stemmer", cwd=course).returncode == 0
    assert is_as_bundled(course)
