"""`tokenworks init`, `new` and `add`."""

from pathlib import Path
from typing import Annotated

import typer

from autograder.checks.display import harmless
from autograder.files import InputError
from autograder.release import scaffolding
from autograder.release.bundled import add_bundled
from autograder.release.course import Course

from .options import CourseFolder


def init(folder: Annotated[Path, typer.Argument(help="A new or empty folder.")]) -> None:
    """Start a course from the bundled assignments, with a fresh seed."""
    scaffolding.start_course(folder)
    typer.echo(f"Started a course in {folder}. It holds solutions and your seed: keep it private.")
    typer.echo("Next, in that folder: tokenworks build")


def new(
    name: Annotated[str, typer.Argument(help="Also the name of the students' file.")],
    tests: Annotated[Path | None, typer.Option(help="A gradescope-utils suite's folder.")] = None,
    solution: Annotated[Path | None, typer.Option(help="A solution that passes it.")] = None,
    folder: CourseFolder = Path(),
) -> None:
    """Add a small assignment to make your own, or one from an existing suite."""
    course = Course.open(folder.resolve())
    if tests and solution:
        for note in scaffolding.import_assignment(course, name, tests, solution):
            typer.echo(harmless(note))
        typer.echo(
            "Students will get the stub and the code of the visible tests, so read both. To keep"
            " the tests from them, set in_student_zip = false."
        )
    elif tests or solution:
        raise InputError("Give both --tests and --solution, or neither.")
    else:
        scaffolding.add_assignment(course, name)
    typer.echo(
        f"Added assignments/{name} and solutions/{name}. Next: tokenworks build {name} --prove"
    )


def add(
    name: Annotated[str, typer.Argument(help="A bundled assignment.")],
    folder: CourseFolder = Path(),
) -> None:
    """Copy a bundled assignment into the course, or bring it up to date."""
    done, kept = add_bundled(Course.open(folder.resolve()).folder, name)
    for path in kept:
        typer.echo(f"Kept your changed {path}.")
    typer.echo(
        f"Copied {name}. Files that are new or changed: {len(done)}. Next: tokenworks build {name}"
        if done
        else f"{name} is up to date."
    )
