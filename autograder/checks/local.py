"""Plain `pytest` in the student zip: the same judge, with the points at the end."""

from pathlib import Path
from typing import Any

import pytest

from .display import harmless
from .plugin import Judge
from .sitting import Sitting


class LocalJudge(Judge):
    debugging = False

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self.debugging = session.config.getoption("usepdb") or session.config.getoption("trace")
        self.sitting.open(in_process=self.debugging)

    def pytest_unconfigure(self) -> None:
        self.sitting.close()

    def explain(self, error: BaseException) -> float:
        credit = super().explain(error)
        result = self.result
        if self.debugging and result.grader_fault:  # in process, it is the student's own exception
            result.output, result.grader_fault = result.grader_fault, ""
        elif result.entry.cents and not self.scorecard.refusal:
            result.output = f"{result.entry.number} {result.entry.name}\n\n{result.output}"
        return credit

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if not self.scorecard.results:
            return
        terminalreporter.section(self.manifest.title)
        for result in self.scorecard.results.values():
            if result.passed and result.measured:
                figures = result.output.split("\n")[0]
                estimate = " (an estimate)" if "ratio" in result.measured else ""
                terminalreporter.line(f"{result.entry.number} {figures}{estimate}")
        terminalreporter.line(harmless(self.scorecard.summary()))
        if (
            not self.scorecard.refusal
            and not self.manifest.tests.keys() <= self.scorecard.results.keys()
        ):
            terminalreporter.line("Some tests were not run, and count as 0 here.")


def register(config: pytest.Config, folder: Path) -> None:
    config.pluginmanager.register(LocalJudge(Sitting(folder / "grader", folder)), "tokenworks")
