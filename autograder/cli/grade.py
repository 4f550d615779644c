"""`tokenworks grade`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from autograder.classroom.earlier_results import confirmed
from autograder.classroom.feedback import as_text
from autograder.classroom.grader import is_this_release
from autograder.corpora import load_corpus
from autograder.files import InputError, temporary_folder
from autograder.judge.pool import lend_bytecode
from autograder.judge.summary import staff_log
from autograder.model.manifest import Manifest, Staff
from autograder.platforms.gradescope.autograder_zip import read_zip, run_zip
from autograder.platforms.gradescope.results import to_fields
from autograder.release.course import Course
from autograder.submission.trees import on_disk

from .build import CourseFolder, build_zips

ZipFile = Annotated[
    Path | None, typer.Option("--zip", help="The autograder zip; the one in dist by default.")
]


def grade(
    name: Annotated[str, typer.Argument(help="The assignment.")],
    path: Annotated[Path, typer.Argument(help="A file, folder or zip.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print results.json.")] = False,
    zip_file: ZipFile = None,
    folder: CourseFolder = Path(),
) -> None:
    """Grade one submission, and show what Gradescope would."""
    if not path.exists():
        raise InputError(f"{path}: there is no such file or folder.")
    archive, manifest = find_zip(name, zip_file, folder)
    files, _ = read_zip(archive, name)
    with temporary_folder(files) as home:
        lend_bytecode(home)
        result = run_zip(home, path)
    if not is_this_release(files):
        result = confirmed(result, on_disk(path), manifest)
    typer.echo(json.dumps(to_fields(result), indent=1) if as_json else as_text(result))
    if result.grader_error or not all(result.guards.values()):
        typer.echo(result.grader_error or staff_log(result), err=True)
    raise typer.Exit(bool(result.grader_error))


def find_zip(name: str, path: Path | None, folder: Path) -> tuple[bytes, Manifest]:
    """The zip that was released, which is built first if there is none."""
    assignment = None
    if not path:
        course = Course.open(folder.resolve())
        assignment, path = (
            course.assignment(name),
            course.folder / "dist" / f"{name}-autograder.zip",
        )
        if not path.exists():
            build_zips(course, [name], None, path.parent, False, Console(stderr=True, markup=False))
    content = path.read_bytes()
    files, manifest = read_zip(content, path)
    if manifest.name != name:
        raise InputError(f"{path} grades {manifest.name}, not {name}.")
    changes = [] if is_this_release(files) else ["Tokenworks"]
    if assignment and assignment.fingerprint() != manifest.staff.fingerprint:
        changes.append(name)
    if assignment and has_another_corpus(assignment.course, manifest.staff):
        changes.append(f"the corpus ({manifest.staff.corpus} then, {course.settings.corpus} now)")
    for what in changes:
        typer.echo(f"Warning: {what} has changed since {path} was built.", err=True)
    if changes:
        typer.echo(
            "Using the zip as it is. To grade with the change, run tokenworks build.", err=True
        )
    return content, manifest


def has_another_corpus(course: Course, staff: Staff) -> bool:
    if course.corpus == "ud" or not staff.corpus_digest:  # ud is pinned, and would be a download
        return Path(course.corpus).resolve().name != staff.corpus
    try:
        return load_corpus(course.corpus).digest() != staff.corpus_digest
    except InputError:
        return True
