"""Stops an imported test from running the student's code, or any program, outside the worker."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from types import CodeType
from typing import TYPE_CHECKING, Any

from autograder.checks.failure import Failure

if TYPE_CHECKING:
    from .connection import Connection

INSTEAD = (
    "Import what the test needs from the student's module. To run it as a program, write\n"
    "    from autograder.checks import script\n"
    '    run = script("an argument", stdin="its input")\n'
    "and check run.stdout, run.stderr and run.returncode."
)
PROCESSES = {
    *("os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn", "os.startfile"),
    *("os.system", "subprocess.Popen"),
}
# All that a pickle may name. It might be one that the student's code wrote.
PLAIN_CLASSES = {
    "builtins": {"set", "frozenset", "complex", "range", "int", "float", "list", "dict"},
    "collections": {"Counter", "OrderedDict", "defaultdict", "deque"},
    "numpy": {"_reconstruct", "_frombuffer", "dtype", "ndarray", "scalar"},
}
WATCHING: ContextVar["Watch | None"] = ContextVar("WATCHING", default=None)


class Watch:
    def __init__(self, connection: "Connection", suite: Path, forbidden: Sequence[Path]) -> None:
        self.connection, self.suite = connection, f"{suite}{os.sep}"
        self.forbidden = tuple(f"{folder}{os.sep}" for folder in forbidden)

    def is_forbidden(self, path: str) -> bool:
        whole = os.path.realpath(path) + os.sep
        return whole.startswith(self.forbidden) and not whole.startswith(self.suite)

    def find_spec(self, *arguments: object) -> None:
        """Before each import, takes the student's folders off the path."""
        sys.path[:] = [entry for entry in sys.path if not self.is_forbidden(entry)]

    def offence(self, event: str, arguments: tuple[Any, ...]) -> str:
        if event in PROCESSES:
            return "start a program"
        if event == "pickle.find_class":
            module, name = arguments
            is_plain = name in PLAIN_CLASSES.get(module.partition(".")[0], ())
            return "" if is_plain else f"unpickle a {name}"
        if event != "exec" or not isinstance(code := arguments[0], CodeType):
            return ""
        file, caller = code.co_filename, sys._getframe(2).f_code.co_filename
        if file.startswith("<doctest") or (not file.startswith("<") and self.is_forbidden(file)):
            return "run the student's file"
        # Arithmetic is harmless, and so is what `repr` gives: a call of the student's class.
        known = {*self.connection.manifest.shapes, "inf", "nan"}
        has_code = any(isinstance(each, CodeType) for each in code.co_consts)
        if caller.startswith(self.suite) and (has_code or set(code.co_names) - known):
            return "run text as code"
        return ""


def audit(event: str, arguments: tuple[Any, ...]) -> None:
    watch = WATCHING.get()
    if watch and not watch.connection.busy and (offence := watch.offence(event, arguments)):
        watch.connection.fatal = Failure(
            f"This test would {offence} outside the worker.\n{INSTEAD}"
        )
        raise watch.connection.fatal


@cache
def install() -> None:
    """Python cannot remove a hook, so one serves every test."""
    sys.addaudithook(audit)


@contextmanager
def watched(connection: "Connection", suite: Path, forbidden: Sequence[Path]) -> Iterator[None]:
    install()
    watch = Watch(connection, suite, forbidden)
    token = WATCHING.set(watch)
    sys.meta_path.insert(0, watch)
    try:
        yield
    finally:
        sys.meta_path.remove(watch)
        WATCHING.reset(token)
