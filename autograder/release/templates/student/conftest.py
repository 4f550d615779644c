"""Connects pytest to the grader. You need not change this, and Gradescope ignores it."""

import gc
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
collect_ignore = ["grader", "tests"]


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("assignment")
    with suppress(ValueError):  # another assignment has added them
        group.addoption("--task", action="append", metavar="N", help="run only Task N, or 2,3")
        group.addoption("--errors", action="store_true", help="list a scored test's errors by kind")


def pytest_configure(config: pytest.Config) -> None:
    if sys.version_info[:2] < (3, 10):  # noqa: UP036
        raise pytest.UsageError("This assignment needs Python 3.10 or newer.")
    if pytest.version_tuple[0] in range(8) or not all(
        map(find_spec, ["gradescope_utils", "regex"])
    ):
        raise pytest.UsageError("First run: python -m pip install -r requirements.txt")
    gc.freeze()  # looking for garbage would take a fifth of a short run
    gc.set_threshold(200_000)
    config.add_cleanup(gc.freeze)
    sys.path.insert(0, str(HERE / "grader"))
    from autograder.sandbox.launcher import Launcher

    launcher = Launcher()  # it starts while the rest is imported
    config.add_cleanup(launcher.close)
    from autograder.local.starting import Start

    start = Start(HERE, config, launcher)
    from autograder.local.run import LocalRun

    LocalRun(start, config)
