"""The judge's handle on a submission: load it, call it, and stop it when its time is up."""

import signal
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from .clock import TICK, Stopwatch
from .console import EXCERPT_BYTES
from .outcomes import Answers, Fault, NothingToGrade, explain_exit, trace_frames
from .places import show_frames
from .process import PACKAGE, Process
from .upload import Program
from .wire import encode

LINUX = sys.platform == "linux"
START_SECONDS = 30.0  # for steps in which no student code should run
MAX_SKIPPED = 40
MAX_REMEMBERED = 5000
TIMED_OUT = "Timed out"
SLOW_STATEMENTS = 3  # after this many time-outs, those not yet run get a tenth of the time


@dataclass(frozen=True)
class Confinement:
    packages: Sequence[str] = ("regex",)
    memory_mb: int = 256
    statement_seconds: float = 5.0
    deadline: float = float("inf")  # on time.monotonic()
    private: Sequence[str] = ()
    guards_off: Sequence[str] = ()  # lets the project's tests show that each guard matters
    guarded: bool = False  # run nothing unless every guard holds


@dataclass
class Loading:
    """What happened while the file's top level ran."""

    guards: dict[str, bool] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    printed: str = ""
    present: int = 0
    written: int = 0


class Sandbox:
    """One program. All calls between two `reset`s share a process that nothing else has used."""

    def __init__(
        self, program: Program, functions: list[str], confinement: Confinement, fork: bool = LINUX
    ) -> None:
        self.program, self.functions = program, functions
        self.confinement, self.fork = confinement, fork
        self.skipped: dict[tuple[str, int, int], str] = {}
        self.finished: set[tuple[str, int, int] | None] = set()  # statements that ran in time
        self.process: Process | None = None
        self.waiting = False  # the process has started, and not yet been told to load
        self.ordered = False  # a child has been asked for, and not yet used
        self.pid = 0  # of the process that answers calls
        self.next_count = 0.0
        self.printed = ""

    def alone(self) -> "Sandbox":
        """The same program in one process that can start no other, so its CPU time is all of it."""
        twin = Sandbox(self.program, self.functions, self.confinement, fork=False)
        twin.skipped, twin.finished = self.skipped, self.finished
        return twin

    def start(self) -> None:
        """Have a worker confine itself meanwhile. It runs no student code until `load`."""
        self.close()
        self.process = Process("environment" in self.confinement.guards_off)
        self.process.send(encode(self.settings()))
        self.waiting = True

    def load(self) -> Loading:
        """Run the top level. A statement that hangs or crashes is left out of the next try."""
        while True:
            if not self.waiting:
                self.start()
            process = self.process
            assert process
            loading, place = Loading(guards=self.await_guards(process)), None
            self.waiting = False
            process.send(b"load")
            try:
                while time.monotonic() < self.confinement.deadline:
                    hangs = sum(cause.startswith(TIMED_OUT) for cause in self.skipped.values())
                    slow = hangs >= SLOW_STATEMENTS and place not in self.finished
                    seconds = self.confinement.statement_seconds / (10 if slow else 1)
                    limit = seconds if place else START_SECONDS
                    kind, *content = self.wait(process, Stopwatch(process.pid), limit, members=1)
                    if kind == "statement":
                        if len(self.finished) < MAX_REMEMBERED:
                            self.finished.add(place if place and len(place[0]) < 1000 else None)
                        place = (content[0], content[1], content[2])
                    elif kind == "skipped" and len(loading.problems) < MAX_SKIPPED:
                        loading.problems.append(content[0][:3000])
                    elif kind == "out of memory":
                        raise Fault(self.out_of_memory())
                    elif kind == "refused":
                        raise NothingToGrade(
                            f"Python cannot read your file.\n\n{content[0][:3000]}"
                        )
                    elif kind == "loaded":
                        loading.present, loading.written = content
                        loading.printed, self.printed = self.printed, ""
                        self.pid = 0 if self.fork else process.pid
                        return loading
                raise Fault("Its top level used up all the time for grading.")
            except Fault as fault:
                late = time.monotonic() > self.confinement.deadline
                if not place or place in self.skipped or len(self.skipped) >= MAX_SKIPPED or late:
                    raise NothingToGrade(f"Your file could not be loaded.\n{fault}") from None
                self.skipped[place] = fault.cause

    def await_guards(self, process: Process) -> dict[str, bool]:
        """No student code has run yet, so anything amiss here is the grader's fault."""
        give_up = time.monotonic() + START_SECONDS
        while not (message := process.receive()) and time.monotonic() < give_up:
            pass
        if not message or message[0] != "guards":
            raise RuntimeError(f"The worker did not start: {message}\n{''.join(process.trace)}")
        if self.confinement.guarded and not (message[1] and all(message[1].values())):
            raise RuntimeError(f"Some guards are off on this machine: {message[1]}")
        return dict(message[1])

    def settings(self) -> dict[str, Any]:
        confinement = self.confinement
        specs = [spec for name in confinement.packages if (spec := find_spec(name)) and spec.origin]
        homes = [
            Path(str(s.origin)).parents[1 if s.submodule_search_locations else 0] for s in specs
        ]
        return {
            "upload": str(self.program.folder),
            "main": str(self.program.main),
            "functions": self.functions,
            "packages": list(confinement.packages),
            "libraries": sorted(set(map(str, homes))),
            "skipped": self.skipped,
            "fork": self.fork,
            "guards": {
                "user": self.program.user,
                "memory": confinement.memory_mb << 20,
                "private": [str(PACKAGE), *confinement.private],
                "off": list(confinement.guards_off),
            },
        }

    def call(self, request: bytes, count: int, seconds: float) -> Answers:
        """Make the `count` calls that `encode_calls` encoded."""
        process = self.fresh_process()
        process.trace.clear()
        stopwatch = Stopwatch(self.pid)
        process.send(request)
        try:
            kind, *content = self.wait(process, stopwatch, seconds, members=1 + self.fork)
            if kind != "failed" and (kind != "answers" or len(content[0]) != count):
                raise Fault(GARBLED)
        except Fault:
            self.reset()
            raise
        if kind == "failed":
            index, kinds, problem = content
            if "MemoryError" in kinds:
                problem += f"\n{self.out_of_memory()}"
            raise Fault(problem[:5000], index=index, raised=[k for k in kinds if type(k) is str])
        values, type_name, definition = content
        return Answers(values, type_name[:60], definition[:300], stopwatch.cpu, stopwatch.spent)

    def fresh_process(self) -> Process:
        for _ in range(2):  # the second time from a new worker
            try:
                if self.process is None:
                    self.load()
                assert self.process
                if not self.pid:
                    self.order_child(self.process)
                    self.ordered = False
                    stopwatch = Stopwatch(self.process.pid)
                    seconds = self.confinement.statement_seconds
                    kind, *content = self.wait(self.process, stopwatch, seconds, members=2)
                    if kind != "child" or not self.process.owns(content[0]):
                        raise Fault(GARBLED)
                    self.pid = content[0]
                return self.process
            except NothingToGrade as refusal:
                self.close()
                raise Fault(str(refusal)) from None
            except Fault:
                self.close()
        raise Fault(GARBLED)

    def order_child(self, process: Process) -> None:
        if not self.ordered:
            process.send(b"fork")
            self.ordered = True

    def wait(self, process: Process, watch: Stopwatch, seconds: float, members: int) -> list[Any]:
        """The next message that matters. Raises a Fault if the process hangs or dies."""
        next_tick = time.monotonic() + TICK
        while True:
            self.count_processes(process, members)
            message = process.receive() or ["silence"]
            if message[0] == "printed":
                self.printed += message[1][: max(2 * EXCERPT_BYTES - len(self.printed), 0)]
            elif message[0] in ("exited", "gone"):
                status = message[1] if message[0] == "exited" else process.close()
                where, self.pid = self.where(process), 0
                if message[0] == "gone":
                    self.close()
                raise Fault(explain_exit(status), where)
            elif message[0] == "garbled":
                self.close()
                raise Fault(GARBLED)
            elif message[0] != "silence":
                return message
            if time.monotonic() >= next_tick:
                next_tick = time.monotonic() + TICK
                watch.tick()
                if watch.spent > seconds or time.monotonic() > self.confinement.deadline:
                    index = self.ask_where(process, watch.pid)
                    cause = f"{TIMED_OUT}: stopped after {min(seconds, watch.spent):.2g} seconds."
                    raise Fault(cause, self.where(process), index, timed_out=True)

    def count_processes(self, process: Process, allowed: int) -> None:
        """Once a TICK, however often the worker speaks."""
        if time.monotonic() >= self.next_count and "watch" not in self.confinement.guards_off:
            self.next_count = time.monotonic() + TICK
            if len(process.members()) > allowed:
                self.close()
                raise Fault("Your code started another process, which is not allowed.")

    def ask_where(self, process: Process, pid: int) -> int | None:
        """Have a hung process dump its stack. Gives the call it was in, if Python still answers."""
        if LINUX:
            process.signal(pid, signal.SIGUSR1)
            process.signal(pid, signal.SIGUSR2)
            for _ in range(10):
                if (message := process.receive()) and message[0] == "at":
                    return int(message[1])
        return None

    def where(self, process: Process) -> str:
        frames = trace_frames(list(process.trace))
        return show_frames(frames, self.program.sources({path for path, _, _ in frames}))

    def out_of_memory(self) -> str:
        return f"Your code used more than the {self.confinement.memory_mb} MB of memory allowed."

    def reset(self) -> None:
        """End the process that answered, so that the next call starts clean."""
        process, child, self.pid = self.process, self.pid, 0
        if not process or not child:
            return
        if self.fork:
            process.signal(child, signal.SIGKILL)
            for _ in range(20):
                if (process.receive() or ["silence"])[0] == "exited":
                    return self.order_child(process)  # it is made while pytest turns to the next
        self.close()

    def close(self) -> None:
        if self.process:
            self.process.close()
        self.process, self.pid = None, 0
        self.waiting = self.ordered = False


GARBLED = "Your code interfered with the process that runs it, so no answer came back."


def encode_calls(name: str, calls: Sequence[Sequence[Any]], keywords: dict[str, Any]) -> bytes:
    return encode([name, [list(arguments) for arguments in calls], keywords], capped=False)
