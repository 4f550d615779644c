"""The pytest plugin: connects each test to the student's code, and records how it ends."""

from collections.abc import Generator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from autograder.checks.failure import Failure
from autograder.checks.running import RUNNING
from autograder.checks.tallies import Tally
from autograder.model.manifest import Manifest
from autograder.model.result import TestResult
from autograder.model.tests import SUITE
from autograder.sandbox.protocol.values import decode

from .connection import Connection
from .laying_out import open_folder
from .markings import identify, marking, spec_of
from .scoring import OUT_OF_TIME, score
from .workers import Workers


class Plugin:
    """It is registered before the tests are collected, and gets its `workers` before they run."""

    def __init__(self, home: Path, manifest: Manifest) -> None:
        self.home, self.manifest = home, manifest
        self.workers: Workers
        self.tests: dict[str, TestResult] = {}
        self.test: TestResult  # the one that is running
        self.connection: Connection  # its connection
        self.tally: Tally | None = None  # what it has given to `quality`

    @cached_property
    def public_data(self) -> dict[str, Any]:
        return dict(decode((self.home / "public.json").read_bytes(), capped=False))

    @cached_property
    def hidden_data(self) -> dict[str, Any]:
        return dict(decode((self.home / "hidden.json").read_bytes(), capped=False))

    def start_again(self) -> None:
        """With the data as it was, since a test may have changed it."""
        self.tests = {}
        for name in ("public_data", "hidden_data"):
            vars(self).pop(name, None)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> None:
        tags = list(marking(item, "tags", ()))
        self.test = TestResult(identify(item), spec_of(item, self.manifest), tags=tags)
        self.tests[self.test.id], self.tally = self.test, None
        self.connection = Connection(self.workers, self.public_data, self.test.spec.task)
        RUNNING.set(self.connection)
        # We write the message, so pytest need not format a traceback.
        vars(item)["repr_failure"] = lambda *args, **kwargs: ""

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> Generator[None, None, None]:
        if not self.workers.refusal:
            self.workers.student.printed = ""
            if self.manifest.objects or self.workers.given:
                open_folder(self.connection, item.path.parent / SUITE)
        return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        if self.workers.refusal:
            raise Failure(self.workers.refusal)
        if self.workers.confinement.deadline.has_passed():
            raise Failure(OUT_OF_TIME)
        return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_teardown(self) -> Generator[None, None, None]:
        """After the fixtures, which may hold the student's objects."""
        try:
            return (yield)
        finally:
            self.connection.over = True
            self.connection.folder.close()
            if not self.workers.refusal:
                self.workers.student.reset()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report, test = (yield), self.test
        if call.when == "call" or call.excinfo:
            score(test, item, call.excinfo.value if call.excinfo else None, self.connection)
            if not test.passed and not report.skipped:
                named = test.spec.cents and not self.workers.refusal
                title = f"{test.spec.number} {test.spec.name}\n" if named else ""
                report.outcome = "failed"
                report.longrepr = "\n".join(filter(None, [title, test.output, test.grader_error]))
        return report
