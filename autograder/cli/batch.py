"""`tokenworks batch`."""

from datetime import tzinfo
from enum import Enum
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from autograder.checks.display import harmless, indent
from autograder.classroom.batch import Batch, guards_off
from autograder.classroom.directory import Directory
from autograder.classroom.executors import executor_for
from autograder.classroom.feedback_files import write_feedback
from autograder.classroom.graded import Grade
from autograder.classroom.grades import write_grades
from autograder.classroom.history import History
from autograder.classroom.late_work import late_warnings
from autograder.classroom.marks import SHEET, Markbook
from autograder.classroom.remarks import remarks_on
from autograder.classroom.report import write_report
from autograder.classroom.similar.comparing import find_similar, write_similar
from autograder.classroom.store import Store
from autograder.classroom.totals import final_grades
from autograder.files import InputError
from autograder.judge.lateness import read_zone
from autograder.model.manifest import Manifest
from autograder.model.policy import ZONE_FILE
from autograder.model.tests import name_tasks
from autograder.platforms.exports import LAYOUTS, read_class
from autograder.platforms.gradebooks import FILLED, IMPORT, FinalScore, read_gradebook
from autograder.platforms.gradescope.autograder_zip import read_zip
from autograder.platforms.roster import by_student

from .grade import find_zip
from .options import CourseFolder, ZipFile
from .solutions import known_code

Layout = Enum("Layout", {name: name for name in LAYOUTS})  # type: ignore[misc]
OUTPUTS = ["grades.csv", "similar.csv", "report.html"]
GRADEBOOKS = [IMPORT, FILLED]


def batch(
    name: Annotated[str, typer.Argument(help="The assignment.")],
    submissions: Annotated[
        Path, typer.Argument(help="A platform's download, or one entry per student.")
    ],
    out: Annotated[Path, typer.Option(help="Where the grades, feedback and report go.")],
    layout: Annotated[
        Layout | None, typer.Option(help="Whose download it is, if in doubt.", case_sensitive=False)
    ] = None,
    marks: Annotated[
        list[Path] | None, typer.Option(help="The staff's marks. Give it once for each sheet.")
    ] = None,
    gradebook: Annotated[
        Path | None, typer.Option(help="Canvas's gradebook or Moodle's worksheet, to fill in.")
    ] = None,
    column: Annotated[str | None, typer.Option(help="The gradebook's column.")] = None,
    scheduler: Annotated[str | None, typer.Option(help="A Dask scheduler's address.")] = None,
    unguarded: Annotated[
        bool, typer.Option("--unguarded", help="Go on even if some guards are off.")
    ] = False,
    zip_file: ZipFile = None,
    folder: CourseFolder = Path(),
) -> None:
    """Grade a class. Run it again to do only what is left."""
    check_paths(submissions, out, gradebook, marks or [])
    archive, manifest = find_zip(name, zip_file, folder)
    zone = zone_of(archive, manifest)
    roster = read_class(submissions, name, layout and layout.value, zone, manifest.file)
    students = [student for student, _ in by_student(roster.submissions)]
    counts = (
        f"{counted(len(students), 'student')}, {counted(len(roster.submissions), 'submission')}"
    )
    source = f"Read {submissions.resolve().name} as {roster.layout}: {counts}."
    typer.echo(harmless(source))
    book = read_gradebook(gradebook, [name, manifest.title], column) if gradebook else None
    if book:
        book.check_scale(manifest.whole_cents / 100)
    store = Store(out, name, archive)
    directory, history = Directory(students, book), History(out, name)
    markbook = Markbook(out, manifest, directory)
    markbook.open(marks or [])
    known = known_code(name, manifest, folder, zip_file)

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with executor_for(archive, scheduler) as executor:
        warnings = check_guards(guards_off(executor, name), unguarded)
        with Progress(*columns, console=Console(stderr=True)) as progress:
            bar = progress.add_task("Grading", total=len(roster.submissions))
            run = Batch(manifest, store, not unguarded, lambda: progress.advance(bar))
            graded = run.run(roster.submissions, executor)

    grades = final_grades(graded, manifest, markbook.marks, markbook.absent)
    write_grades(grades, manifest, out / "grades.csv")
    grades = history.compare(grades, directory)
    news = write_feedback(grades, manifest, out) + history.news
    handed_in = {g.graded.submission.label: g.graded.submission for g in grades if g.has_submission}
    similar = find_similar(list(handed_in.values()), manifest, known)
    write_similar(similar, out / "similar.csv")
    markbook.save(grades)
    warnings += [*roster.warnings, *late_warnings(manifest.staff.policies.late, graded)]
    warnings += [*run.errors, *markbook.warnings, *remarks_on(grades, manifest), *similar.warnings]
    if book:
        warnings += book.fill(list(map(final_score, grades)), manifest.whole_cents / 100, out)
    elif old := [file for file in GRADEBOOKS if (out / file).exists()]:
        warnings.append(f"From an earlier run: {', '.join(old)}. Give --gradebook for new ones.")
    write_report(manifest, grades, warnings, out / "report.html", similar, source)

    for warning in warnings:
        typer.echo(harmless(warning), err=True)
    if similar.pairs:
        news.append(f"Similar code to look at: {counted(len(similar.pairs), 'pair')}.")
    if any(grade.unmarked for grade in grades):
        news.append(f"To mark by hand, fill in {out / SHEET} and give it as --marks.")
    for line in news:
        typer.echo(harmless(line))
    history.save()
    typer.echo(f"Graded {run.fresh} submissions; {len(graded) - run.fresh} were done already.")
    written = [*OUTPUTS, "feedback/", SHEET, *GRADEBOOKS * bool(book)]
    typer.echo(f"In {out}: {', '.join(written)}")
    raise typer.Exit(bool(run.errors))


def check_paths(submissions: Path, out: Path, gradebook: Path | None, marks: list[Path]) -> None:
    submissions.stat()  # before any build
    if out.resolve().is_relative_to(submissions.resolve()):
        raise InputError(f"{out} is inside {submissions}. Choose an --out beside it.")
    for path in filter(None, [gradebook, *marks]):
        written = OUTPUTS + GRADEBOOKS * (path in marks)
        if any(path.resolve() == (out / name).resolve() for name in written):
            raise InputError(f"{path} would be overwritten. Move it, or choose another --out.")


def zone_of(archive: bytes, manifest: Manifest) -> tzinfo | None:
    """The course's, if a late policy makes it matter."""
    if late := manifest.staff.policies.late:
        return read_zone(read_zip(archive, manifest.name)[0][ZONE_FILE], late.timezone)
    return None


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def final_score(grade: Grade) -> FinalScore:
    """Only a final score goes into a gradebook."""
    who = grade.student, grade.graded.submission.label
    if grade.score is None:
        return FinalScore(*who, None, "the grader failed")
    if grade.unmarked:
        return FinalScore(*who, None, f"marks are missing for {name_tasks(grade.unmarked)}")
    return FinalScore(*who, grade.score)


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
