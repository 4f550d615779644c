"""The judge's handle on a program: loads it in a worker, calls it, and starts again if it dies."""

import math
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

from autograder.model.errors import GraderError, NothingToGrade, StudentError
from autograder.submission.staging import Program

from .calls import MAX_WEIGHT, NO_EFFECTS, Call, Raised, Reply, Serve
from .clock import Stopwatch
from .confinement import Confinement
from .host import check_host
from .launcher import FORKS, PACKAGE, Launcher
from .protocol import messages
from .protocol.messages import (
    EXCERPT_BYTES,
    LOAD,
    Answers,
    Effects,
    Failed,
    Forwarded,
    Location,
    Message,
    Settings,
)
from .supervisor import START_SECONDS, Garbled, Killed, Supervisor

MAX_SKIPPED = 40
MAX_REMEMBERED = 5000
SLOW_STATEMENTS = 3  # after this many time-outs, those not yet run get a tenth of the time


@dataclass
class Loading:
    """What happened while the file's top level ran."""

    guards: dict[str, bool]
    syntax_errors: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # of the statements that failed
    printed: str = ""
    functions: messages.Loaded = messages.Loaded(0, 0, 0)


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
        script: bool = False,
    ) -> None:
        self.launcher, self.program, self.functions = launcher, program, functions
        self.confinement, self.fork, self.script = confinement, fork, script
        self.statements = Statements()
        self.mended: dict[str, tuple[str, str]] = {}  # as in Settings
        self.supervisor: Supervisor | None = None
        self.printed, self.excerpt_bytes = "", EXCERPT_BYTES
        self.asked: list[Call] = []  # the calls since the last reset
        self.reloaded = False

    def without_forking(self) -> "Sandbox":
        """The same program in one process that can start no other, so its CPU time is all of it."""
        return self.twin(False, self.script)

    def twin(self, fork: bool, script: bool) -> "Sandbox":
        twin = Sandbox(self.launcher, self.program, self.functions, self.confinement, fork, script)
        twin.statements, twin.mended = self.statements, self.mended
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
            group=confinement.group,
            memory=confinement.limits.memory_mb << 20,
            private=[str(PACKAGE), *confinement.private],
            script=self.script,
            mended=self.mended,
            excerpt_bytes=self.excerpt_bytes,
        )

    def note(self, printed: str) -> None:
        self.printed += printed[: max(2 * self.excerpt_bytes - len(self.printed), 0)]

    def load(self) -> Loading:
        """Run the top level. A statement that hangs or crashes is left out of the next try."""
        self.close()
        supervisor = Supervisor(self.launcher.start(), self.program, self.confinement, self.note)
        self.supervisor, deadline = supervisor, self.confinement.deadline
        loading, statements = Loading(supervisor.confine(self.settings())), self.statements
        supervisor.process.send(LOAD)
        running, seconds = None, START_SECONDS
        try:
            while not deadline.has_passed():
                match supervisor.wait(Stopwatch(supervisor.process.pid), seconds, processes=1):
                    case messages.Statement() as statement:
                        if running:
                            statements.finish(running)
                        running = statement
                        seconds = self.confinement.limits.statement_seconds
                        seconds *= statements.share_of_time(running)
                    case messages.Skipped(problem) if len(loading.problems) < MAX_SKIPPED:
                        self.check_host(problem)
                        loading.problems.append(problem[:3000])
                    case messages.Unparsed(problem) if len(loading.syntax_errors) < MAX_SKIPPED:
                        loading.syntax_errors.append(problem[:3000])
                    case messages.OutOfMemory():
                        raise StudentError(self.out_of_memory())
                    case messages.Broken(trace):
                        raise Garbled if running else GraderError(f"The worker failed:\n{trace}")
                    case messages.Loaded() as functions:
                        loading.functions = functions
                        loading.printed, self.printed = self.printed, ""
                        return loading
            raise StudentError("Its top level used up all the time for grading.")
        except (StudentError, Killed) as error:
            if isinstance(error, (Garbled, Killed)) and not self.reloaded:
                self.reloaded = True
            elif isinstance(error, StudentError):
                self.leave_out(running, error)
            else:
                raise
        return self.load()

    def leave_out(self, statement: Location | None, error: StudentError) -> None:
        self.check_host(str(error))
        failed, late = self.statements.failed, self.confinement.deadline.used_up
        if not statement or statement in failed or len(failed) >= MAX_SKIPPED or late:
            raise NothingToGrade(f"Your file could not be loaded.\n{error}") from None
        failed[statement] = error

    def call(
        self,
        request: bytes,
        count: int,
        seconds: float,
        serve: Serve | None = None,
        most_cpu: float = math.inf,
    ) -> Reply:
        """Make the `count` calls of an encoded Request."""
        calls = self.asked
        calls.append(Call(request, count, seconds, serve, most_cpu))
        try:
            return self.ask(calls[-1])
        except (Garbled, Killed):
            # A worker could lie about a fork or a child's end, but the launcher cannot. So the
            # test's calls are made again, and all later ones, in workers that do not fork.
            self.close()
            self.fork = False
        for call in calls[:-1]:
            with suppress(StudentError):
                self.ask(call)
        self.asked = calls
        return self.ask(calls[-1])

    def ask(self, call: Call) -> Reply:
        try:
            supervisor, pid = self.answering_process()
            supervisor.process.trace.clear()
            stopwatch, before = Stopwatch(pid, call.most_cpu), supervisor.process.weight
            supervisor.process.send(call.request)
            message, effects = self.follow(call, supervisor, stopwatch)
            if isinstance(message, Answers) and len(message.values) == call.count:
                answers = Answers(message.values, message.type_name[:60], message.definition[:300])
                weight = supervisor.process.weight - before
                return Reply(answers, stopwatch.cpu, stopwatch.spent, effects, weight)
            if not isinstance(message, Failed):
                raise Garbled
        except StudentError as error:
            self.reset()
            self.check_host(str(error))
            raise
        except GraderError:
            self.close()
            raise
        self.check_host(message.problem)
        raise Raised(message, self.out_of_memory(), effects, stopwatch.spent)

    def follow(
        self, call: Call, supervisor: Supervisor, stopwatch: Stopwatch
    ) -> tuple[Message, Effects]:
        """Serve what the worker forwards, until it ends the call."""
        process, processes = supervisor.process, 1 + self.fork
        before, turn = process.weight, 0
        message = supervisor.wait(stopwatch, call.seconds, processes)
        while isinstance(message, Forwarded) and call.serve:
            if stopwatch.spent > call.seconds or self.confinement.deadline.has_passed():
                raise StudentError.of_time_out(call.seconds)
            if process.weight - before > MAX_WEIGHT:
                raise StudentError("Your code printed far too much.")
            if turn == len(call.served):
                call.served.append(call.serve(message))
            process.send(call.served[turn])
            message, turn = supervisor.wait(stopwatch, call.seconds, processes), turn + 1
        if isinstance(message, Effects):
            return supervisor.wait(stopwatch, call.seconds, processes), message
        return message, NO_EFFECTS

    def answering_process(self) -> tuple[Supervisor, int]:
        if not self.supervisor or self.supervisor.process.closed:
            try:
                self.load()
            except NothingToGrade as refusal:
                self.close()
                raise StudentError(str(refusal)) from None
        supervisor = self.supervisor
        assert supervisor
        try:
            return supervisor, supervisor.start_child() if self.fork else supervisor.process.pid
        except StudentError:
            raise Garbled from None

    def check_host(self, problem: str) -> None:
        imported = self.supervisor.imported if self.supervisor else ()
        check_host(self.confinement.limits, problem, imported)

    def out_of_memory(self) -> str:
        megabytes = self.confinement.limits.memory_mb
        return f"Your code used more than the {megabytes} MB of memory allowed."

    def reset(self) -> None:
        """End the process that answered, so that the next call starts clean."""
        self.asked = []
        if not self.fork:
            self.close()
        elif self.supervisor:
            self.supervisor.replace_child()

    def close(self) -> None:
        if self.supervisor:
            self.supervisor.close()
        self.supervisor = None
