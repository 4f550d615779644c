"""The `tokenworks` command: arguments, progress and exit codes."""

import gc
import io
import sys
from importlib import import_module
from typing import Annotated

import typer

from autograder import __version__
from autograder.checks.display import harmless
from autograder.files import InputError

COMMANDS = {  # each with its module
    "init": "start",
    "build": "build",
    "grade": "grade",
    "batch": "batch",
    "new": "start",
    "add": "start",
}


def show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"tokenworks {__version__}")
        raise typer.Exit


def common_options(
    version: Annotated[
        bool, typer.Option("--version", help="Show it.", callback=show_version, is_eager=True)
    ] = False,
) -> None:
    """Build NLP assignments into Gradescope autograders, and grade with them."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    app = typer.Typer(
        callback=common_options,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    gc.disable()  # importing makes many objects, and no garbage
    # Only the command that is asked for, since importing all takes as long as a short run.
    for name in COMMANDS.keys() & sys.argv[1:2] or COMMANDS:
        app.command()(getattr(import_module(f".{COMMANDS[name]}", __name__), name))
    gc.freeze()
    gc.enable()
    try:
        app(prog_name="tokenworks")
    except InputError as error:
        sys.exit(harmless(f"Error: {error}"))
    except OSError as error:
        place = f"{error.filename2 or error.filename}: " if error.filename else ""
        sys.exit(f"Error: {place}{error.strerror or error}.")
