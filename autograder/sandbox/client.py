"""The judge's handle on a program: loads it in a worker, calls it, and starts again if it dies."""

import time
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

from autograder.model.errors import NothingToGrade, StudentError
from autograder.submission.staging import Program

from .clock import Stopwatch
from .confinement import Confinement
from .launcher import FORKS, PACKAGE, Launcher
from .protocol import messages
from .protocol.messages import EXCERPT_BYTES, LOAD, Answers, Failed, Location, Settings
from .supervisor import GARBLED, START_SECONDS, Supervisor

MAX_SKIPPED = 40
MAX_REMEMBERED = 5000
SLOW_STATEMENTS = 3  # after this many time-outs, those not yet run get a tenth of the time


@dataclass(frozen=True)
class Reply:
    answers: Answers
    cpu: float
    spent: float  # CPU time and sleep


@dataclass
class Loading:
    """What happened while the file's top level ran."""

    guards: dict[str, bool]
    problems: list[str] = field(default_factory=list)
    printed: str = ""
    present: int = 0
    written: int = 0


@dataclass
class Statements:
    """How the top-level statements fared in earlier loads."""

    failed: dict[Location, StudentError] = field(default_factory=dict)  # hung or crashed
    finished: set[Location] = field(default_factory=set)

    def finish(self, location: Location) -> None:
        if len(self.finished) < MAX_REMEMBERED and len(location[0]) < 1000:
            self.finished.add(location)

    def share_of_time(self, location: Location) -> float:
        hangs = sum(error.timed_out for error in self.failed.values())
        return 0.1 if hangs >= SLOW_STATEMENTS and location not in self.finished else 1


class Sandbox:
    """All calls between two `reset`s share a process that nothing else has used."""

    def __init__(
        self,
        launcher: Launcher,
        program: Program,
        functions: list[str],
        confinement: Confinement,
        fork: bool = FORKS,
    ) -> None:
        self.launcher, self.program, self.functions = launcher, program, functions
        self.confinement, self.fork = confinement, fork
        self.statements = Statements()
        self.supervisor: Supervisor | None = None
        self.printed = ""

    def without_forking(self) -> "Sandbox":
        """The same program in one process that can start no other, so its CPU time is all of it."""
        twin = Sandbox(self.launcher, self.program, self.functions, self.confinement, fork=False)
        twin.statements = self.statements
        return twin

    def settings(self) -> Settings:
        confinement = self.confinement
        specs = [spec for name in confinement.packages if (spec := find_spec(name)) and spec.origin]
        homes = [
            Path(str(s.origin)).parents[1 if s.submodule_search_locations else 0] for s in specs
        ]
        return Settings(
            folder=str(self.program.folder),
            main=str(self.program.main),
            functions=self.functions,
            packages=list(confinement.packages),
            libraries=sorted(set(map(str, homes))),
            skipped={location: error.cause for location, error in self.statements.failed.items()},
            fork=self.fork,
            user=confinement.user,
            memory=confinement.limits.memory_mb << 20,
            private=[str(PACKAGE), *confinement.private],
        )

    def note(self, printed: str) -> None:
        self.printed += printed[: max(2 * EXCERPT_BYTES - len(self.printed), 0)]

    def load(self) -> Loading:
        """Run the top level. A statement that hangs or crashes is left out of the next try."""
        self.close()
        supervisor = Supervisor(self.launcher.start(), self.program, self.confinement, self.note)
        self.supervisor = supervisor
        loading, statements = Loading(supervisor.confine(self.settings())), self.statements
        supervisor.process.send(LOAD)
        running, seconds = None, START_SECONDS
        try:
            while time.monotonic() < self.confinement.deadline:
                match supervisor.wait(Stopwatch(supervisor.process.pid), seconds, processes=1):
                    case messages.Statement() as statement:
                        if running:
                            statements.finish(running)
                        running = statement
                        seconds = self.confinement.limits.statement_seconds
                        seconds *= statements.share_of_time(running)
                    case messages.Skipped(problem) if len(loading.problems) < MAX_SKIPPED:
                        loading.problems.append(problem[:3000])
                    case messages.OutOfMemory():
                        raise StudentError(self.out_of_memory())
                    case messages.Unreadable(problem):
                        raise NothingToGrade(f"Python cannot read your file.\n\n{problem[:3000]}")
                    case messages.Loaded(present, written):
                        loading.present, loading.written = present, written
                        loading.printed, self.printed = self.printed, ""
                        return loading
            raise StudentError("Its top level used up all the time for grading.")
        except StudentError as error:
            failed, late = statements.failed, time.monotonic() > self.confinement.deadline
            if not running or running in failed or len(failed) >= MAX_SKIPPED or late:
                raise NothingToGrade(f"Your file could not be loaded.\n{error}") from None
            failed[running] = error
        return self.load()

    def call(self, request: bytes, count: int, seconds: float) -> Reply:
        """Make the `count` calls of an encoded Request."""
        supervisor, pid = self.answering_process()
        supervisor.process.trace.clear()
        stopwatch = Stopwatch(pid)
        supervisor.process.send(request)
        try:
            message = supervisor.wait(stopwatch, seconds, processes=1 + self.fork)
            if isinstance(message, Answers) and len(message.values) == count:
                answers = Answers(message.values, message.type_name[:60], message.definition[:300])
                return Reply(answers, stopwatch.cpu, stopwatch.spent)
            if not isinstance(message, Failed):
                raise StudentError(GARBLED)
        except StudentError:
            self.reset()
            raise
        raised = [name for name in message.raised if type(name) is str]
        problem = message.problem + (f"\n{self.out_of_memory()}" if "MemoryError" in raised else "")
        raise StudentError(problem[:5000], index=message.call, raised=raised)

    def answering_process(self) -> tuple[Supervisor, int]:
        for _ in range(2):  # the second time from a new worker
            try:
                if not self.supervisor or self.supervisor.process.closed:
                    self.load()
                supervisor = self.supervisor
                assert supervisor
                return supervisor, supervisor.start_child() if self.fork else supervisor.process.pid
            except NothingToGrade as refusal:
                self.close()
                raise StudentError(str(refusal)) from None
            except StudentError:
                self.close()
        raise StudentError(GARBLED)

    def out_of_memory(self) -> str:
        megabytes = self.confinement.limits.memory_mb
        return f"Your code used more than the {megabytes} MB of memory allowed."

    def reset(self) -> None:
        """End the process that answered, so that the next call starts clean."""
        if not self.fork:
            self.close()
        elif self.supervisor:
            self.supervisor.replace_child()

    def close(self) -> None:
        if self.supervisor:
            self.supervisor.close()
        self.supervisor = None
