"""Runs one test of an imported unittest suite, with the student's modules still in the worker."""

import errno
import io
import os
import random
import unittest
from collections.abc import Callable, Iterable
from contextlib import nullcontext, redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any
from unittest.mock import patch

from gradescope_utils.autograder_utils import files

from autograder.checks.failure import Failure
from autograder.model.errors import GraderError
from autograder.sandbox.debugging import InProcess
from autograder.sandbox.protocol.objects import IMPORT

from .arguments import CannotCross
from .connection import Connection
from .handles import Function, failure_of, is_special
from .inspecting import inspecting
from .markings import take_from
from .mocks import OWNER
from .outside import watched
from .patches import FUNCTIONS, Patches
from .unittests import cases_in, importable
from .wording import EXAMPLES, describe

OF_THE_HOST = (errno.ENOSPC, errno.EIO, errno.ENOMEM, errno.EMFILE, errno.ENFILE, errno.EAGAIN)


def module_for(connection: Connection, name: str) -> ModuleType:
    """What `import NAME` gives a test."""
    is_main, held = name.rpartition(".")[2] == connection.manifest.module, list[Any]()
    asked: dict[str, Failure] = {}

    def owner() -> Any:
        if not is_main and not held:
            held.append(Function(connection, IMPORT)(name))
        return None if is_main else held[0]

    def operate(operator: str, *arguments: Any) -> Any:
        return Function(connection, f"{name}.{operator}", owner())(*arguments)

    class Module(ModuleType):
        def __getattr__(self, attribute: str) -> Any:
            if attribute == "__all__":
                return [each for each in dir(self) if not each.startswith("_")]
            if is_special(attribute):
                raise AttributeError(attribute)
            try:
                return connection.objects.attribute(owner(), attribute)
            except AttributeError as error:
                if failure := failure_of(error):
                    asked[attribute] = failure
                raise

        def __setattr__(self, attribute: str, value: object) -> None:
            if is_special(attribute) or attribute in FUNCTIONS:
                return super().__setattr__(attribute, value)
            return operate("__setattr__", attribute, value)

        def __delattr__(self, attribute: str) -> None:
            if attribute in FUNCTIONS:
                return super().__delattr__(attribute)
            return operate("__delattr__", attribute)

        def __dir__(self) -> Any:
            return operate("__dir__")

        __doc__ = property(lambda self: connection.objects.attribute(owner(), "__doc__"))

    module = Module(name)
    vars(module).update(__file__=os.path.abspath(f"{name}.py"), __missing__=asked)
    vars(module)[OWNER] = owner
    return module


def missing_files(main: Path, top: Path, paths: Iterable[str], base: str = ".") -> list[str]:
    """`check_submitted_files`, for the upload as it is graded."""

    def is_there(path: str) -> bool:
        found = any((folder / base / path).is_file() for folder in (main.parent, top))
        return found or Path(path).name == main.name

    return [path for path in paths if not is_there(path)]


class Outcome(unittest.TestResult):
    """Words each failure when it happens, while the calls that led to it are the last."""

    def __init__(self, connection: Connection, modules: Iterable[ModuleType]) -> None:
        super().__init__()
        self.connection, self.modules = connection, modules
        self.problems: list[BaseException] = []
        self.count = 0

    def add(self, error: BaseException, case: str = "") -> None:
        self.count += 1
        if is_ours(error):
            self.problems.insert(0, error)
        elif len(self.problems) < EXAMPLES:
            failure = failure_of(error) or self.missing_name(error)
            failure = failure or self.connection.wording.after_all(describe(error))
            if case:
                text = f"In the case {case[:200]}:\n{failure}"
                failure = Failure(text, 0.0, failure.symptoms, failure.wrong, failure.raised)
            self.problems.append(failure)

    def missing_name(self, error: BaseException) -> Failure | None:
        """`from module import name` puts an ImportError in the place of our message."""
        for module in self.modules if isinstance(error, ImportError) else ():
            for name, failure in vars(module).get("__missing__", {}).items():
                if repr(name) in str(error):
                    cause = str(failure).partition("\n")[2]
                    return Failure(f"from {module.__name__} import {name}\n{cause}")
        return None

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        self.add(err[1])

    addFailure = addError

    def addSubTest(self, test: unittest.TestCase, subtest: Any, err: Any) -> None:
        if err:
            self.add(err[1], subtest._subDescription())

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        if isinstance(test, unittest.TestCase) and not hasattr(test, "params"):
            self.add(Failure(f"Skipped: {reason}"))

    def conclude(self) -> None:
        if self.problems:
            first = self.problems[0]
            if isinstance(first, Failure) and self.count > 1:
                more = [str(each).rpartition("\n")[2] for each in self.problems[1:]]
                first.args = ("\n".join([str(first), f"{self.count - 1} more failed, as:", *more]),)
            raise first


def is_ours(error: BaseException) -> bool:
    if failure_of(error):
        return False
    of_the_host = isinstance(error, OSError) and error.errno in OF_THE_HOST
    is_fault = isinstance(error, (GraderError, CannotCross, MemoryError))
    return of_the_host or is_fault or not isinstance(error, (Exception, SystemExit))


def run_imported(
    connection: Connection, suite: Path, module: str, name: str, **setters: Callable[[Any], None]
) -> None:
    """The module is imported anew and its class set up, so that each test stands alone."""
    workers, printed = connection.workers, io.StringIO()
    program = workers.student.program
    modules = {each: module_for(connection, each) for each in connection.manifest.suite_imports}
    for dotted in (each for each in modules if "." in each):
        package, _, last = dotted.rpartition(".")
        vars(modules[package])[last] = modules[dotted]
    if isinstance(workers.student, InProcess):
        modules = {connection.manifest.module: workers.student.loaded()}
    outcome, case = Outcome(connection, modules.values()), None
    forbidden = [Path.cwd(), program.folder, workers.home.parent / "submission"]
    check = partial(missing_files, program.main, program.folder)
    random.seed(0)
    with (
        redirect_stdout(printed),
        redirect_stderr(printed),
        patch.multiple(files, check_submitted_files=check, SUBMISSION_BASE="."),
    ):
        connection.patches, connection.folder.in_use = Patches(connection.objects), True
        connection.patches.modules += modules.values()
        try:
            with (
                watched(connection, suite, [] if connection.debugging else forbidden),
                inspecting(connection),
                nullcontext() if connection.debugging else connection.patches.following(),
                importable(suite, modules),
            ):
                case = cases_in(module)[name]
                if connection.debugging:
                    case.debug()
                else:
                    unittest.TestSuite([case]).run(outcome)
        except BaseException as error:
            if connection.debugging:
                raise
            outcome.add(error)
    connection.said = printed.getvalue()[:2000].rstrip()
    method = getattr(type(case), name.partition(".")[2], None)
    for marking, setter in setters.items():
        if (value := take_from(method, marking.removeprefix("set_"))) is not None:
            setter(value)
    outcome.conclude()
