"""`tokenworks batch`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from autograder.checks.display import harmless, indent
from autograder.classroom.batch import Batch, guards_off
from autograder.classroom.executors import executor_for
from autograder.classroom.feedback import write_feedback
from autograder.classroom.graded import final_grades
from autograder.classroom.grades import write_grades
from autograder.classroom.late_work import late_warnings
from autograder.classroom.report import write_report
from autograder.classroom.store import Store
from autograder.files import InputError
from autograder.platforms.canvas.gradebook import Gradebook
from autograder.platforms.exports import read_class

from .build import CourseFolder
from .grade import ZipFile, find_zip


def batch(
    name: Annotated[str, typer.Argument(help="The assignment.")],
    submissions: Annotated[
        Path,
        typer.Argument(help="Gradescope's export, a Canvas download, or one entry per student."),
    ],
    out: Annotated[Path, typer.Option(help="Where the grades, feedback and report go.")],
    gradebook: Annotated[Path | None, typer.Option(help="A Canvas gradebook to fill in.")] = None,
    column: Annotated[str | None, typer.Option(help="The gradebook's column.")] = None,
    scheduler: Annotated[str | None, typer.Option(help="A Dask scheduler's address.")] = None,
    unguarded: Annotated[
        bool, typer.Option("--unguarded", help="Go on even if some guards are off.")
    ] = False,
    zip_file: ZipFile = None,
    folder: CourseFolder = Path(),
) -> None:
    """Grade a class. Run it again to do only what is left."""
    if out.resolve().is_relative_to(submissions.resolve()):
        raise InputError(f"{out} is inside {submissions}. Choose an --out beside it.")
    if gradebook and gradebook.resolve() == (out / "grades.csv").resolve():
        raise InputError(f"{gradebook} would be overwritten. Move it, or choose another --out.")
    roster = read_class(submissions, name)
    archive, manifest = find_zip(name, zip_file, folder)
    book = gradebook and Gradebook.read(gradebook, [name, manifest.title], column)
    store = Store(out, name, archive)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with executor_for(archive, scheduler) as executor:
        warnings = check_guards(guards_off(executor, name), unguarded)
        out.mkdir(parents=True, exist_ok=True)
        with Progress(*columns, console=Console(stderr=True)) as progress:
            bar = progress.add_task("Grading", total=len(roster.submissions))
            run = Batch(manifest, store, not unguarded, lambda: progress.advance(bar))
            graded = run.run(roster.submissions, executor)

    total, written = manifest.total_cents / 100, ["grades.csv", "feedback/", "report.html"]
    warnings += [
        *roster.warnings,
        *late_warnings(manifest.staff.policies.late, graded),
        *run.errors,
    ]
    write_grades(graded, total, out / "grades.csv")
    write_feedback(graded, out / "feedback")
    if book:
        written.append("gradebook-filled.csv")
        grades = [(who, it.submission.label, it.score) for who, it, _ in final_grades(graded)]
        warnings += book.fill(grades, total, out / written[-1])
    write_report(manifest, graded, warnings, out / "report.html")
    for warning in warnings:
        typer.echo(harmless(warning), err=True)
    typer.echo(f"Graded {run.fresh} submissions; {len(graded) - run.fresh} were done already.")
    typer.echo(f"In {out}: {', '.join(written)}")
    raise typer.Exit(bool(run.errors))


def check_guards(off: list[str], unguarded: bool) -> list[str]:
    if not off:
        return []
    warning = "These guards on student code are off:\n" + indent("\n".join(off))
    if not unguarded:
        raise InputError(
            f"{warning}\nA submission might read or change your files, or another student's."
            " Run this as root on Linux with Landlock, or accept the risk with --unguarded."
        )
    return [warning]
