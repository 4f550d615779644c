"""The submission as a program."""

from typing import NamedTuple

from .running import RUNNING


class Run(NamedTuple):
    stdout: str
    stderr: str
    returncode: int


def script(*arguments: object, stdin: str | bytes = "") -> Run:
    """Run the student's file in a new worker, as `python FILE ARGUMENTS` would."""
    run: Run = RUNNING.get().checkable(script)(*arguments, stdin=stdin)
    return run


def lines_of(output: str) -> list[str]:
    """Without the white space that nobody can see: at the end of a line, and of the output."""
    return [line.rstrip() for line in output.rstrip().split("\n")] if output.strip() else []
