"""Loads the student's code in a thread, while the judge is imported and the tests are collected."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Thread

import pytest

from autograder.judge.workers import Workers, read_manifest
from autograder.model.errors import GraderError
from autograder.model.tests import KERNEL_CODE, ONLY_FILE, RunPlan
from autograder.sandbox.debugging import InProcess
from autograder.sandbox.launcher import Launcher
from autograder.submission.trees import Folder, on_disk

from .method_each import called_with_each, give_each

PRINTED_BYTES = 50_000  # that -s shows of each test


class Start:
    def __init__(self, folder: Path, config: pytest.Config, launcher: Launcher) -> None:
        self.folder, self.config, self.launcher = folder, config, launcher
        self.home = folder / "grader"
        self.manifest = read_manifest(self.home)
        self.kernel_code = os.environ.get(KERNEL_CODE)
        self.shows_prints = config.getoption("capture") == "no"
        self.workers: Workers  # made by `begin`, since the time for grading starts then
        self.fault: Exception | None = None
        self.thread = Thread(target=lambda: self.attempt(self.workers.load), daemon=True)
        if config.rootpath.resolve() == folder and not config.getoption("collectonly"):
            self.begin()

    def upload(self) -> Folder:
        """In a notebook, the kernel's code stands in for the saved files."""
        if not self.kernel_code:
            return on_disk(self.folder)
        beside = {n: e for n, e in on_disk(self.folder).list().items() if not n.endswith(".ipynb")}
        return Folder((beside | on_disk(Path(self.kernel_code)).list()).copy)

    def begin(self) -> None:
        """The files are copied here: in a thread, each system call would wait for the GIL."""
        plan = RunPlan(grade_the_stub=bool(self.kernel_code))
        self.workers = Workers(self.launcher, self.home, self.manifest, plan)
        self.config.add_cleanup(self.workers.close)  # the last added runs first
        if self.shows_prints:
            self.workers.excerpt_bytes = PRINTED_BYTES
        self.attempt(self.take)
        self.thread.start()

    def take(self) -> None:
        debugging = any(self.config.getoption(name, False) for name in ("usepdb", "trace"))
        only = os.environ.get(ONLY_FILE, "")
        self.workers.take(self.upload(), self.folder if debugging else None, only)
        if isinstance(own := getattr(self.workers, "student", None), InProcess):
            tests = [*self.folder.glob("test_*.py"), *self.home.glob("*.py")]
            own.after_load = partial(give_each, called_with_each(tests))

    def attempt(self, step: Callable[[], None]) -> None:
        """A fault is kept for the first test, where pytest can show it."""
        try:
            if not self.fault:
                step()
        except Exception as error:
            self.fault = error

    def wait(self) -> Workers:
        if not self.thread.ident:
            self.begin()
        self.thread.join()
        if isinstance(self.fault, (GraderError, OSError)):
            raise pytest.UsageError(f"The tests cannot run on this computer: {self.fault}")
        if self.fault:
            raise self.fault
        return self.workers
