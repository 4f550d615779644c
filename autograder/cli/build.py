"""`tokenworks build`."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor, wait
from contextlib import ExitStack
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn
from rich.table import Column, Table

from autograder.classroom.executors import cores
from autograder.corpora import Corpus, load_corpus
from autograder.files import InputError, write_atomically
from autograder.model.manifest import Manifest
from autograder.model.tests import points
from autograder.release import building
from autograder.release.course import Assignment, Course
from autograder.release.limits import needs_of_gradescope
from autograder.release.policy_settings import policy_warnings
from autograder.release.scaffolding import PUBLIC_SEED
from autograder.sandbox.launcher import FORKS

from .options import CourseFolder


def build(
    names: Annotated[list[str] | None, typer.Argument(help="Which ones; all by default.")] = None,
    corpus: Annotated[str | None, typer.Option(help="builtin, ud, or a path.")] = None,
    out: Annotated[Path | None, typer.Option(help="Where the zips go; dist by default.")] = None,
    prove: Annotated[
        bool, typer.Option("--prove", help="Also grade every known right and wrong solution.")
    ] = False,
    folder: CourseFolder = Path(),
) -> None:
    """Write an autograder zip and a student zip for each assignment."""
    course = Course.open(folder.resolve())
    out = out or course.folder / "dist"
    console = Console(markup=False, highlight=False, emoji=False)
    built = build_zips(course, names or course.names, corpus, out, prove, console)
    for name, result in built.items():
        for line in result.proven:
            console.print(f"{name}: {line}", soft_wrap=True)
    table = Table("Assignment", "Points", "Thresholds", Column("Zips", overflow="fold"))
    for name, result in built.items():
        manifest, zips = result.manifest, f"{name}-autograder.zip\n{name}-student.zip"
        table.add_row(*name_and_points(manifest), thresholds(manifest), zips)
        if needs := needs_of_gradescope(manifest.limits):
            table.add_row("", "", "On Gradescope, set:\n" + "\n".join(needs))
    if course.settings.seed == PUBLIC_SEED:
        console.print("Before a real class, change the seed in course.toml: this one is public.")
    if any(result.manifest.by_hand for result in built.values()):
        console.print("On Gradescope, enter the autograder's points, without those marked by hand.")
    console.print(f"The zips are in {out}.", soft_wrap=True)
    console.print(table)


def build_zips(
    course: Course, names: list[str], choice: str | None, out: Path, prove: bool, console: Console
) -> dict[str, building.Built]:
    """Nothing is written unless every assignment builds."""
    assignments = [course.assignment(name) for name in dict.fromkeys(names)]
    if not assignments:
        raise InputError(f"{course.folder / 'assignments'} holds no assignment.")
    for warning in dict.fromkeys(w for each in assignments for w in policy_warnings(each)):
        console.print(f"Warning: {warning}", soft_wrap=True)
    out.mkdir(parents=True, exist_ok=True)
    built = build_all(assignments, load_corpus(choice or course.corpus), prove, console)
    for name, result in built.items():
        for warning in dict.fromkeys(result.warnings):
            console.print(f"Warning: {warning}", soft_wrap=True)
        write_atomically(out / f"{name}-autograder.zip", result.autograder_zip)
        write_atomically(out / f"{name}-student.zip", result.student_zip)
    return built


def build_all(
    assignments: list[Assignment], corpus: Corpus, prove: bool, console: Console
) -> dict[str, building.Built]:
    context = multiprocessing.get_context("fork" if FORKS else "spawn")
    steps, sender = context.Pipe(duplex=False)
    processes = min(len(assignments), cores())
    # One more than its share of the cores, so that none is idle when other assignments are done.
    share = min(cores() // processes + 1, cores())
    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    progress = Progress(*columns, console=console, disable=not console.is_terminal)
    with ProcessPoolExecutor(processes, context) as pool, ExitStack() as stack:
        futures = {
            a.name: pool.submit(build_one, a, corpus, prove, share, sender) for a in assignments
        }
        stack.enter_context(progress)  # its thread must not be running when the pool forks
        rows = {
            name: progress.add_task(f"{name}: waiting", start=False, total=1) for name in futures
        }
        try:
            while wait(futures.values(), timeout=0.1).not_done or steps.poll():
                while steps.poll():
                    name, step, done = steps.recv()
                    progress.start_task(rows[name])
                    progress.update(rows[name], description=f"{name}: {step}", completed=done)
                    if not console.is_terminal:
                        console.print(f"{name}: {step}")
        except KeyboardInterrupt:
            pool.shutdown(cancel_futures=True)
            raise
    errors = [future.exception() for future in futures.values()]
    if problems := [str(error) for error in errors if isinstance(error, InputError)]:
        raise InputError("\n\n".join([*dict.fromkeys(problems), "No zip was written."]))
    return {name: future.result() for name, future in futures.items()}


def build_one(
    assignment: Assignment, corpus: Corpus, prove: bool, cores: int, steps: Connection
) -> building.Built:
    def say(step: str, done: bool = False) -> None:
        steps.send((assignment.name, step, done))

    try:
        built = building.build(assignment, corpus, prove, cores, say)
    except InputError:
        say("failed", done=True)
        raise
    say("built", done=True)
    return built


def name_and_points(manifest: Manifest) -> tuple[str, str]:
    tests, whole = manifest.total_cents, manifest.whole_cents
    if not manifest.by_hand:
        return manifest.name, points(tests)
    parts = {"autograder": tests, "by hand": whole - tests, "in all": whole}
    return "\n  ".join([manifest.name, *parts]), "\n".join(["", *map(points, parts.values())])


def thresholds(manifest: Manifest) -> str:
    lines = [
        f"{manifest.tests[key].number} P {limit.precision:.3f} R {limit.recall:.3f}"
        for key, limit in manifest.thresholds.items()
    ]
    lines += [f"task {t.number} speed {t.speed_slack:g}x" for t in manifest.tasks if t.speed_slack]
    return "\n".join(lines)
