"""Collects an assignment's tests with pytest, and runs those that a plan names."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import TypeVar

import pytest

from autograder.model.errors import GraderError
from autograder.model.manifest import GIVEN, Manifest
from autograder.model.result import NOT_YOUR_FAULT, Result, TestResult
from autograder.model.tests import HIDDEN_FILE, PUBLIC_FILE, RunPlan, Timing
from autograder.sandbox.launcher import Launcher
from autograder.submission.trees import Folder

from .fixtures import fixtures_of
from .follow_through import follow_through
from .markings import graded, identify, spec_of
from .plugin import Plugin
from .reading import Reading
from .summary import conclude
from .workers import Workers

UNUSED_PLUGINS = (
    *("cacheprovider", "debugging", "doctest", "faulthandler", "junitxml", "legacypath", "logging"),
    *("pastebin", "setuponly", "setupplan", "stepwise", "subtests", "terminalprogress"),
    *("threadexception", "unittest", "unraisableexception", "warnings"),
)
T = TypeVar("T")


class Suite:
    def __init__(self, launcher: Launcher, plugin: Plugin, items: list[pytest.Item]) -> None:
        self.launcher, self.plugin = launcher, plugin
        self.items = {identify(item): item for item in items}

    def run(self, upload: Folder, plan: RunPlan, private: Sequence[Path] = ()) -> Result:
        """Call this once in a process: tests may change their data."""
        plugin = self.plugin
        with Workers(self.launcher, plugin.home, plugin.manifest, plan, private) as workers:
            plugin.workers = workers
            workers.take(upload)
            workers.load()
            tests = [] if workers.refusal else self.run_tests(plan)
            if plan.follow_through and plugin.manifest.fair and tests:
                reading = Reading(workers.student, plugin.manifest)
                return conclude(workers, tests, follow_through(reading, tests, self.rerun))
            return conclude(workers, tests)

    def rerun(self, mended: list[str], keys: list[str]) -> list[TestResult]:
        self.plugin.workers.mend(mended)
        self.plugin.start_again()
        return self.run_tests(RunPlan(dict.fromkeys(keys, Timing.MEASURE)))

    def run_tests(self, plan: RunPlan) -> list[TestResult]:
        plugin, manifest = self.plugin, self.plugin.manifest
        if plan.tests is None:
            items = graded(self.items.values(), manifest)
        else:
            items = [self.items[test_id] for test_id in plan.tests]
        lost = set[tuple[str, int]]()
        for item, following in zip(items, [*items[1:], None], strict=False):
            if not plan.stop_at_first_loss:
                item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
            elif (group := (item.path.name, spec_of(item, manifest).task)) not in lost:
                item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
                lost |= {group} if plugin.test.cents < plugin.test.spec.cents else set()
        for key in manifest.tests if plan.tests is None else []:
            absent = TestResult(key, manifest.tests[key], output=NOT_YOUR_FAULT)
            absent.grader_error = "The test never ran."
            plugin.tests.setdefault(key, absent)
        return list(plugin.tests.values())


def with_suite(launcher: Launcher, home: Path, manifest: Manifest, use: Callable[[Suite], T]) -> T:
    """Gives what `use` gives. It is a callback since the tests exist only while pytest runs."""
    plugin, outcome = Plugin(home, manifest), []

    class Loop:
        def pytest_runtestloop(self, session: pytest.Session) -> bool | None:
            if session.testsfailed:  # in collecting them, which pytest's own loop reports
                return None
            outcome.append(use(Suite(launcher, plugin, session.items)))
            return True

    for name in [name for name in os.environ if name.startswith("PYTEST_")]:
        del os.environ[name]
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    sys.path.insert(0, str(home))
    options = [
        *("-c", str(home / "pytest.ini"), "--noconftest", "--import-mode=importlib"),
        *("--assert=plain", "--capture=no", "--tb=short", "-q", "--no-header"),
        # The judge keeps the clock. This is the outer guard, for a hang in a test's own code.
        *("-p", "pytest_timeout", f"--timeout={manifest.limits.large_test_seconds * 20:.0f}"),
        *(f"-pno:{name}" for name in UNUSED_PLUGINS),
    ]
    with ExitStack() as stack, redirect_stdout(io.StringIO()) as log, redirect_stderr(log):
        if (home / GIVEN).is_dir():  # a test file may read one as it is imported
            stack.callback(os.chdir, os.getcwd())
            os.chdir(home / GIVEN)
        files = [str(home / PUBLIC_FILE), str(home / HIDDEN_FILE)]
        vars(fixtures := ModuleType("our_fixtures")).update(fixtures_of(plugin))
        pytest.main([*options, *files], [plugin, fixtures, Loop()])
    if not outcome:
        raise GraderError(log.getvalue()[-5000:].strip())
    return outcome[0]
