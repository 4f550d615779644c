"""What loading and calling a student's code can come to."""

import re
import signal
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Answers:
    values: list[Any]
    type_name: str  # of the first, before it became plain data
    definition: str  # the function's place in the student's file
    cpu: float
    spent: float  # CPU time and sleep


class NothingToGrade(Exception):
    """The whole submission gets zero and this one message."""


class Fault(Exception):
    """A call raised, hung or died, through the student's own code."""

    def __init__(
        self,
        cause: str,
        where: str = "",
        index: int | None = None,
        raised: Sequence[str] = (),
        timed_out: bool = False,
    ) -> None:
        """`index` is the call's place in its batch; `raised` names the exception and its bases."""
        super().__init__(f"{where}\n{cause}".strip())
        self.cause, self.index, self.raised, self.timed_out = cause, index, raised, timed_out


def explain_exit(status: int) -> str:
    if status >= 0:
        return f"Your code ended the Python process (exit status {status}) and returned nothing."
    if -status == signal.SIGSEGV:
        return (
            "Your code crashed Python (segmentation fault). Look for ctypes, os.abort, or endless"
            " recursion after sys.setrecursionlimit."
        )
    names = {int(number): number.name for number in signal.Signals}
    return f"Your code crashed Python ({names.get(-status, 'unknown signal')})."


def trace_frames(dump: list[str]) -> list[tuple[str, int, str]]:
    """The frames in one of faulthandler's dumps, outermost first."""
    found = [re.match(r'  File "(.*)", line (\d{1,9}) in (\S+)', line) for line in reversed(dump)]
    return [(match[1], int(match[2]), match[3]) for match in found if match]
