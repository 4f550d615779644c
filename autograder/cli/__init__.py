"""The `tokenworks` command: arguments, progress and exit codes."""

import gc
import io
import sys
from typing import Annotated

import typer

from autograder import __version__
from autograder.checks.display import harmless
from autograder.files import InputError

from .batch import batch
from .build import build
from .grade import grade
from .start import add, init, new


def show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"tokenworks {__version__}")
        raise typer.Exit


def options(
    version: Annotated[
        bool, typer.Option("--version", help="Show it.", callback=show_version, is_eager=True)
    ] = False,
) -> None:
    """Build NLP assignments into Gradescope autograders, and grade with them."""


def main() -> None:
    gc.freeze()  # the imports stay for good, so no collection need go through them
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    app = typer.Typer(
        callback=options,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for command in (init, build, grade, batch, new, add):
        app.command()(command)
    try:
        app(prog_name="tokenworks")
    except InputError as error:
        sys.exit(harmless(f"Error: {error}"))
    except OSError as error:
        place = f"{error.filename2 or error.filename}: " if error.filename else ""
        sys.exit(f"Error: {place}{error.strerror or error}.")
