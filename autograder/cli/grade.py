"""`tokenworks grade`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from autograder.classroom.feedback import as_text
from autograder.files import InputError, temporary_folder
from autograder.judge.summary import staff_log
from autograder.model.manifest import Manifest
from autograder.platforms.gradescope.autograder_zip import read_zip, run_zip
from autograder.platforms.gradescope.results import to_fields
from autograder.release.course import Course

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
    archive, _ = find_zip(name, zip_file, folder)
    with temporary_folder(read_zip(archive, name)[0]) as home:
        result = run_zip(home, path)
    typer.echo(json.dumps(to_fields(result), indent=1) if as_json else as_text(result))
    if result.grader_error or not all(result.guards.values()):
        typer.echo(result.grader_error or staff_log(result), err=True)
    raise typer.Exit(bool(result.grader_error))


def find_zip(name: str, path: Path | None, folder: Path) -> tuple[bytes, Manifest]:
    """The zip that was released, which is built first if there is none."""
    fingerprint = None
    if not path:
        course = Course.open(folder.resolve())
        fingerprint = course.assignment(name).fingerprint()
        path = course.folder / "dist" / f"{name}-autograder.zip"
        if not path.exists():
            build_zips(course, [name], None, path.parent, False, Console(stderr=True, markup=False))
    content = path.read_bytes()
    _, manifest = read_zip(content, path)
    if manifest.name != name:
        raise InputError(f"{path} grades {manifest.name}, not {name}.")
    if fingerprint not in (None, manifest.staff.fingerprint):
        typer.echo(
            f"Note: {name} has changed since {path} was built. Using the zip as it is.",
            err=True,
        )
    return content, manifest
