"""Keeps judges ready for the build and for a class, so that pytest starts once for each core."""

import os
import pickle
import subprocess
import sys
from contextlib import ExitStack, suppress
from functools import cached_property
from importlib.util import cache_from_source
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryFile
from typing import Any

from autograder.files import Files, temporary_folder, write_atomically
from autograder.model.errors import GraderError
from autograder.model.result import Result
from autograder.model.tests import Declaration, RunPlan
from autograder.sandbox.launcher import FORKS, PACKAGE

ADDED = ("server.py", "recording.py", "recipes.py")  # to the unpacked zip, which lacks them


def run_in_zip(module: str) -> list[str]:
    """As `python -m`, but the current folder's code is sure to be used, and its byte code kept."""
    start = "import os, runpy, sys; sys.path[0] = os.getcwd(); sys.dont_write_bytecode = False"
    run = f"runpy.run_module({module!r}, run_name='__main__')"
    return [sys.executable, "-X", "utf8", "-c", f"{start}; {run}"]


def lend_bytecode(home: Path) -> None:
    """Where an unpacked zip has this very code, it need not be compiled again."""
    for theirs in (home / PACKAGE.name).rglob("*.py"):
        ours, cached = PACKAGE.parent / theirs.relative_to(home), Path(cache_from_source(theirs))
        with suppress(OSError):
            if theirs.read_bytes() == ours.read_bytes():
                status = ours.stat()  # byte code is used only for a source with its time
                os.utime(theirs, ns=(status.st_atime_ns, status.st_mtime_ns))
                cached.parent.mkdir(exist_ok=True)
                write_atomically(cached, Path(cache_from_source(ours)).read_bytes())


class Judge:
    """The caller's end of one `server` process."""

    def __init__(self, home: Path) -> None:
        self.log = TemporaryFile()  # noqa: SIM115
        command, pipe = run_in_zip("autograder.judge.server"), subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=self.log, cwd=home)
        self.tests: dict[str, Declaration] = self.exchange(None)

    def exchange(self, job: tuple[Files, RunPlan] | None) -> Any:
        assert self.process.stdin and self.process.stdout
        try:
            if job:
                pickle.dump(job, self.process.stdin)
                self.process.stdin.flush()
            reply = pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.log.seek(0)
            reply = GraderError(f"The judge stopped.\n{self.log.read().decode('utf-8', 'replace')}")
        if isinstance(reply, GraderError):
            self.close()
            raise reply
        return reply

    def close(self) -> None:
        with suppress(OSError), self.log:
            self.process.communicate(pickle.dumps(None))


class JudgePool(ExitStack):
    """Grades with an autograder zip that holds this very code. Threads may share it."""

    def __init__(self, files: Files) -> None:
        super().__init__()
        added = {f"autograder/judge/{n}": Path(__file__).with_name(n).read_bytes() for n in ADDED}
        self.home = self.enter_context(temporary_folder(files | added))
        lend_bytecode(self.home)
        self.idle: SimpleQueue[Judge] = SimpleQueue()
        self.callback(self.stop_judges)

    @cached_property
    def tests(self) -> dict[str, Declaration]:
        self.idle.put(judge := self.take())
        return judge.tests

    def run(self, upload: Files, plan: RunPlan) -> Result:
        """An error of the grader's is in the result, not raised."""
        try:
            judge = self.take()
            result: Result = judge.exchange((upload, plan))
        except GraderError as error:
            return Result.of_grader_error(str(error).replace(f"{self.home}/", ""))
        if FORKS and not result.grader_error:  # or its next submission might meet the same error
            self.idle.put(judge)
        else:
            judge.close()
        return result

    def take(self) -> Judge:
        try:
            return self.idle.get_nowait()
        except Empty:
            return Judge(self.home)

    def stop_judges(self) -> None:
        while not self.idle.empty():
            self.idle.get().close()
