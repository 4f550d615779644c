"""Plain `pytest` in the student zip: the same plugin, with the points at the end."""

import io
import sys
from pathlib import Path
from typing import Any

import pytest

from autograder.checks.display import harmless
from autograder.model.errors import GraderError
from autograder.model.result import Measurements
from autograder.model.tests import RunPlan
from autograder.sandbox.launcher import Launcher
from autograder.submission.trees import on_disk

from .markings import graded
from .plugin import Plugin
from .summary import conclude
from .workers import Workers, read_manifest


class LocalRun:
    def __init__(self, folder: Path) -> None:
        self.folder, home = folder, folder / "grader"
        self.manifest = read_manifest(home)
        self.plugin = Plugin(home, self.manifest)
        self.launcher = Launcher()
        self.plugin.workers = self.workers = Workers(self.launcher, home, self.manifest, RunPlan())

    def pytest_configure(self, config: pytest.Config) -> None:
        # Or pytest escapes a whole message, line ends too, for one character that cannot be shown.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        config.pluginmanager.register(self.plugin, "tokenworks")
        config.add_cleanup(self.launcher.close)
        config.add_cleanup(self.workers.close)  # the last added runs first

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        debugging = session.config.getoption("usepdb") or session.config.getoption("trace")
        try:
            self.workers.load(on_disk(self.folder), self.folder if debugging else None)
        except (GraderError, OSError) as error:
            raise pytest.UsageError(f"The tests cannot run on this computer: {error}") from None

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items[:] = graded(items, self.manifest)

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if not (tests := self.plugin.tests):
            return
        terminalreporter.section(self.manifest.title)
        for test in tests.values():
            if test.passed and test.measured != Measurements():
                figures = test.output.split("\n")[0]
                estimate = " (an estimate)" if test.measured.ratio else ""
                terminalreporter.line(f"{test.spec.number} {figures}{estimate}")
        result = conclude(self.workers, list(tests.values()))
        terminalreporter.line(harmless(result.summary))
        if not result.nothing_to_grade and not self.manifest.tests.keys() <= tests.keys():
            terminalreporter.line("Some tests were not run, and count as 0 here.")
