"""`tokenworks init` and `tokenworks new`."""

from pathlib import Path
from typing import Annotated

import typer

from autograder.release import scaffolding
from autograder.release.course import Course

from .build import CourseFolder


def init(folder: Annotated[Path, typer.Argument(help="A new or empty folder.")]) -> None:
    """Start a course from the bundled assignments, with a fresh seed."""
    scaffolding.start_course(folder)
    typer.echo(f"Started a course in {folder}. It holds solutions and your seed: keep it private.")
    typer.echo("Next, in that folder: tokenworks build")


def new(
    name: Annotated[str, typer.Argument(help="Also the name of the students' file.")],
    folder: CourseFolder = Path(),
) -> None:
    """Add a small assignment that already builds, to make your own."""
    scaffolding.add_assignment(Course.open(folder.resolve()), name)
    typer.echo(
        f"Added assignments/{name} and solutions/{name}. Next: tokenworks build {name} --prove"
    )
