"""`tokenworks grade`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from autograder.checks.manifest import FILE_NAME, Manifest
from autograder.files import InputError
from autograder.grading.feedback import as_text
from autograder.release.course import Course
from autograder.release.judging import unpacked
from autograder.release.packing import from_zip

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
    archive, _ = read_zip(name, zip_file, folder)
    with unpacked(from_zip(archive, name)) as grader:
        content, log = grader.run(path)
    results = json.loads(content)
    typer.echo(json.dumps(results, indent=1) if as_json else as_text(results))
    if " OFF " in log or results["extra_data"]["grader_fault"]:
        typer.echo(log, err=True)
    raise typer.Exit(results["extra_data"]["grader_fault"])


def read_zip(name: str, path: Path | None, folder: Path) -> tuple[bytes, Manifest]:
    """The zip that was released, which is built first if there is none."""
    fingerprint = None
    if not path:
        course = Course.open(folder.resolve())
        fingerprint = course.assignment(name).fingerprint()
        path = course.folder / "dist" / f"{name}-autograder.zip"
        if not path.exists():
            build_zips(course, [name], None, path.parent, False, Console(stderr=True, markup=False))
    content = path.read_bytes()
    manifest = Manifest.parse(from_zip(content, path)[FILE_NAME])
    if manifest.name != name:
        raise InputError(f"{path} grades {manifest.name}, not {name}.")
    if fingerprint not in (None, manifest.staff["fingerprint"]):
        typer.echo(
            f"Note: {name} has changed since {path} was built. Using the zip as it is.",
            err=True,
        )
    return content, manifest
