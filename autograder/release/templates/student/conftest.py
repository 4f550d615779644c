"""Connects pytest to the grader. You need not change this, and Gradescope ignores it."""

import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent


def pytest_configure(config: pytest.Config) -> None:
    if sys.version_info[:2] < (3, 10):  # noqa: UP036
        raise pytest.UsageError("This assignment needs Python 3.10 or newer.")
    if not all(map(find_spec, ["gradescope_utils", "regex"])):
        raise pytest.UsageError("First run: python -m pip install -r requirements.txt")
    sys.path.insert(0, str(HERE / "grader"))
    from autograder.judge.student_zip import LocalRun

    config.pluginmanager.register(LocalRun(HERE))
