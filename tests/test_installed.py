"""A new user's first day, from an installed copy and away from the checkout. Needs the network."""

import shutil
import sys
import zipfile

import pytest
from harness import ASSIGNMENTS, PROJECT, run, tokenworks, write_files

PINS = PROJECT / "requirements" / "constraints.txt"


def succeed(*command, cwd=None):
    finished = run(*command, cwd=cwd, PYTHONPATH="")
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    succeed(sys.executable, "-m", "venv", folder)
    return folder / "bin"


def from_a_wheel(environment, folder):
    succeed(environment / "pip", "wheel", "--no-deps", "-w", folder, PROJECT)
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as contents:
        tops = {name.split("/")[0] for name in contents.namelist()}
    assert {top for top in tops if not top.endswith(".dist-info")} == {"autograder"}
    return wheel


def from_git(environment, folder):
    if not (shutil.which("git") and (PROJECT / ".git").exists()):
        pytest.skip("needs git, and a clone")
    return f"git+{PROJECT.as_uri()}"


@pytest.mark.xdist_group("installed")
@pytest.mark.parametrize("source", [from_a_wheel, from_git])
def test_init_new_build_grade_and_batch(environment, source, tmp_path):
    succeed(environment / "pip", "uninstall", "--yes", "tokenworks")
    install = (environment / "pip", "install", "--no-compile", "-c", PINS)
    succeed(*install, source(environment, tmp_path))
    command, course = environment / "tokenworks", tmp_path / "my course"
    succeed(command, "init", course, cwd=tmp_path)
    assert (
        sorted(p.parent.name for p in course.glob("assignments/*/assignment.toml")) == ASSIGNMENTS
    )

    succeed(command, "new", "stretch", cwd=course)
    assert "1 known mistakes" in succeed(command, "build", "stretch", "--prove", cwd=course)
    reference = course / "solutions/stretch/stretch.py"
    assert "Score: 100 of 100" in succeed(command, "grade", "stretch", reference, cwd=course)
    write_files(tmp_path, {"class/ana/stretch.py": reference.read_text()})
    batch = ["batch", "stretch", "../class", "--out", "grades", "--unguarded"]
    succeed(command, *batch, cwd=course)
    assert "ana,,,100" in (course / "grades/grades.csv").read_text("utf-8")


def test_each_course_has_its_own_seed(tmp_path):
    for name in "ab":
        assert tokenworks("init", name, cwd=tmp_path).returncode == 0
    assert (tmp_path / "a/course.toml").read_text() != (tmp_path / "b/course.toml").read_text()


def test_nothing_is_overwritten(course):
    before = (course / "course.toml").read_text()
    for arguments, says in [
        (["init", "."], "already exists"),
        (["new", "words"], "already exists"),
        (["new", "Edit Distance"], "such as edit_distance"),
        (["new", "tokenize"], "in use"),
    ]:
        finished = tokenworks(*arguments, cwd=course)
        assert (finished.returncode, says in finished.stderr) == (1, True)
    assert (course / "course.toml").read_text() == before
