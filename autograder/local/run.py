"""Plain `pytest` on one student zip, from any folder and beside any other tests."""

import io
import shlex
import sys
from collections.abc import Generator
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import Any

import pytest

from autograder.checks.display import ends_of, harmless
from autograder.judge.fixtures import fixtures_of
from autograder.judge.markings import graded, spec_of
from autograder.judge.plugin import Plugin
from autograder.model.result import TestResult

from .collecting import TestFile
from .lazy_data import read_lazily
from .modules import OwnModules
from .selecting import chosen_tasks, keywords_of, nothing_chosen, with_functions
from .starting import PRINTED_BYTES, Start
from .terminal_report import Report

PRINTED_LINES = 30  # that -s shows from each end, after a hang
PYTESTS_LINES, HEADER_LINES = 7, 7  # round our own; -q leaves the header out
Hook = Generator[None, Any, Any]


@cache
def is_within(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(folder)


class LocalRun:
    def __init__(self, start: Start, config: pytest.Config) -> None:
        self.start, self.folder, self.config = start, start.folder, config
        self.manifest, home = start.manifest, start.home
        self.plugin = Plugin(home, self.manifest)
        self.plugin.public_data = read_lazily((home / "public.json").read_bytes())
        self.tasks = chosen_tasks(config, self.manifest)
        self.keyword: str = config.option.keyword  # as it was typed
        self.errors: dict[str, str] = {}  # by test id
        self.failures: dict[str, pytest.TestReport] = {}  # by test id
        self.finished: list[TestResult] = []  # so not one that was interrupted
        self.last_line = ""
        # Or pytest escapes a whole message, line ends too, for one character that cannot be shown.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        self.modules = OwnModules(home)
        config.pluginmanager.register(self)

    def owns(self, node: pytest.Item | pytest.Collector) -> bool:
        return is_within(node.path, self.folder)

    def pytest_pycollect_makemodule(
        self, module_path: Path, parent: pytest.Collector
    ) -> TestFile | None:
        if not is_within(module_path, self.folder):
            return None
        file = TestFile.from_parent(parent, path=module_path)
        file.modules, file.fixtures = self.modules, fixtures_of(self.plugin)
        return file

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: pytest.Collector, name: str) -> list[Any] | None:
        """Saves the time of collecting the other tasks' tests."""
        spec = self.tasks and self.manifest.tests.get(f"{collector.path.name}::{name}")
        return [] if spec and spec.task not in self.tasks and self.owns(collector) else None

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        manifest, own = self.manifest, list(filter(self.owns, items))
        kept = graded(own, manifest)
        if self.tasks:
            kept = [item for item in kept if spec_of(item, manifest).task in self.tasks]
        for item in kept:
            item.extra_keyword_matches |= keywords_of(item, manifest)
        self.config.option.keyword = with_functions(self.config.option.keyword, manifest)
        start = items.index(own[0]) if own else 0
        items[start:] = [*kept, *(item for item in items[start:] if item not in own)]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Hook:
        """The judge's hooks are registered only while one of our tests runs."""
        if not self.owns(item):
            return (yield)
        manager = self.config.pluginmanager
        with self.modules.in_place(), ExitStack() as stack:
            self.plugin.workers = self.start.wait()
            plugins: list[object] = [self.plugin]
            if pytests := manager.getplugin("pdbinvoke"):
                from .debugger import Debugger

                stack.callback(manager.register, manager.unregister(pytests), "pdbinvoke")
                plugins.append(Debugger(self.plugin, self.folder))
            for plugin in plugins:
                manager.register(plugin)
                stack.callback(manager.unregister, plugin)
            self.plugin.pytest_runtest_protocol(item)
            outcome = yield
            self.after_test()
            return outcome

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if (
            report.failed
            and report.when == "call"
            and self.config.pluginmanager.is_registered(self.plugin)
        ):
            self.failures[self.plugin.test.id] = report

    def after_test(self) -> None:
        workers, test = self.plugin.workers, self.plugin.test
        self.finished.append(test)
        title = f"{test.spec.number} {test.spec.name}".strip()
        if self.start.shows_prints and not workers.refusal and (text := workers.student.printed):
            cut = "\n[The rest is left out.]" * (len(text.encode()) >= PRINTED_BYTES)
            text = ends_of(text.rstrip(), PRINTED_LINES) if test.timed_out else text
            print(f"\n{title} Your code printed:\n{harmless(text.rstrip())}{cut}")
        if self.plugin.tally and self.config.getoption("errors", False):
            from .error_lists import list_errors

            self.errors[test.id] = harmless(f"{title}\n\n{list_errors(self.plugin.tally)}\n")

    def names_own_file(self) -> bool:
        here, own = self.config.invocation_params.dir, self.folder / f"{self.manifest.module}.py"
        return any((here / argument).resolve() == own for argument in self.config.args)

    @property
    def command(self) -> str:
        here = self.config.invocation_params.dir.resolve()
        folder = self.folder.relative_to(here) if self.folder.is_relative_to(here) else self.folder
        return "pytest" if self.folder == here else f"pytest {shlex.quote(folder.as_posix())}"

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> Hook:
        """pytest writes out the failures that are left in its list."""
        if not self.finished:
            return (yield)
        command = "" if self.start.kernel_code else self.command
        report = Report(self.plugin.workers, self.finished, self.tasks, command, self.errors)
        messages = {key: each.longreprtext for key, each in self.failures.items()}
        if self.config.getoption("usepdb", False):  # the debugger has shown them
            messages = {}
        summary, stats = report.summary(), terminalreporter.stats
        around = PYTESTS_LINES + HEADER_LINES * terminalreporter.showheader
        shown, left_out = report.to_show(messages, around + len(summary))
        for key, message in shown.items():
            self.failures[key].longrepr = message
        hidden = {id(each) for key, each in self.failures.items() if key not in shown}
        failed = stats.get("failed", [])
        stats["failed"] = [each for each in failed if id(each) not in hidden]
        try:
            return (yield)
        finally:
            stats["failed"] = failed
            terminalreporter.section(self.manifest.title)
            terminalreporter.line("\n".join([*self.errors.values(), *summary, *left_out]))
            self.last_line = report.next_step()

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_sessionfinish(self, exitstatus: int) -> Hook:
        outcome = yield
        if self.keyword and exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            self.last_line = nothing_chosen(self.keyword, self.manifest, self.tasks)
        elif exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED and self.names_own_file():
            self.last_line = f"That file has no tests. To check it, run `{self.command}`."
        if self.last_line and exitstatus != pytest.ExitCode.INTERRUPTED:
            self.config.get_terminal_writer().line(self.last_line)
        return outcome
