"""Starts a course from the bundled assignments, and an assignment from the template."""

import keyword
import re
import secrets
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from autograder.files import Files, InputError, read_text, write_files

from .bundled import RECORD, as_record, bundled_files, digest
from .course import Course, files_in
from .importing import Import
from .paths import TEMPLATES

PUBLIC_SEED = "change me"
# A student's file of such a name would clash with another in one of the zips or folders.
TAKEN = {
    *("autograder", "baseline", "conftest", "data", "grader", "mistakes", "plain", "pytest"),
    *("reference", "regex", "shared", "support", *sys.stdlib_module_names, *keyword.kwlist),
}


def start_course(folder: Path) -> None:
    settings = read_text(TEMPLATES / "course.toml").replace(PUBLIC_SEED, secrets.token_hex(16))
    files = bundled_files("assignments", "solutions")
    record = as_record({name: digest(content) for name, content in files.items()})
    put_in_place(folder, files | {"course.toml": settings.encode(), RECORD: record}, depth=1)


def check_name(name: str) -> None:
    if not re.fullmatch("[a-z][a-z0-9_]{0,40}", name):
        like = re.sub("[^a-z0-9]+", "_", name.lower()).strip("_0123456789")[:40] or "soundex"
        raise InputError(f"{name} must be a name that Python can import, such as {like}.")
    if name in TAKEN or name.startswith("test_"):
        raise InputError(f"{name} is the name of a module that is in use. Choose another.")


def import_assignment(course: Course, name: str, tests: Path, solution: Path) -> list[str]:
    """Gives what its author should know."""
    check_name(name)
    suite = Import(name, tests, solution)
    put_in_place(course.folder, suite.files(), depth=2)
    return suite.notes


def add_assignment(course: Course, name: str) -> None:
    check_name(name)
    files = {
        path.replace("NAME", name): content.replace(b"NAME", name.encode())
        for path, content in files_in(TEMPLATES / "new").items()
    }
    put_in_place(course.folder, files, depth=2)


def put_in_place(folder: Path, files: Files, depth: int) -> None:
    """Each entry at that depth arrives whole, and replaces nothing."""
    entries = sorted({Path(*Path(name).parts[:depth]) for name in files})
    for entry in entries:
        if (folder / entry).exists():
            raise InputError(f"{folder / entry} already exists. Nothing was changed.")
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder, prefix=".") as staging:
        write_files(Path(staging), files)
        for entry in entries:
            (folder / entry).parent.mkdir(exist_ok=True)
            (staging / entry).rename(folder / entry)
