"""`tokenworks grade`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from autograder.classroom.earlier_results import confirmed
from autograder.classroom.feedback import as_text
from autograder.classroom.grader import is_this_release
from autograder.files import InputError, temporary_folder
from autograder.judge.pool import lend_bytecode
from autograder.judge.summary import staff_log
from autograder.model.manifest import Manifest
from autograder.platforms.gradescope.autograder_zip import read_zip, run_zip
from autograder.platforms.gradescope.results import to_fields
from autograder.submission.trees import on_disk

from .options import CourseFolder, ZipFile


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
    released = None
    if not path:
        from .released import Released  # slow to import, and a zip that is given needs no course

        released = Released(name, folder)
        path = released.path
    content = path.read_bytes()
    files, manifest = read_zip(content, path)
    if manifest.name != name:
        raise InputError(f"{path} grades {manifest.name}, not {name}.")
    changes = [] if is_this_release(files) else ["Tokenworks"]
    changes += released.changes(manifest.staff) if released else []
    for what in changes:
        typer.echo(f"Warning: {what} has changed since {path} was built.", err=True)
    if changes:
        typer.echo(
            "Using the zip as it is. To grade with the change, run tokenworks build.", err=True
        )
    return content, manifest
