"""Watches one worker, and stops it when it hangs, dies or starts another process."""

import re
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from autograder.model.errors import GraderError, StudentError
from autograder.submission.choosing import MAX_SOURCE_BYTES
from autograder.submission.staging import Program

from .clock import TICK, Stopwatch, is_ending
from .confinement import Confinement
from .host import check_installed
from .process import Event, Process
from .protocol import messages
from .protocol.messages import FORK, Child, Confined, Exited, Message, Settings, Stuck
from .protocol.tracebacks import show_frames
from .protocol.values import encode

START_SECONDS = 30.0  # for steps in which no student code should run
FROM_OUTSIDE = ("SIGKILL", "SIGTERM", "SIGHUP")  # student code can send no signal


class Killed(GraderError):
    """The host ended a worker."""


class Garbled(StudentError):
    """A worker broke the protocol. Once student code has run, its own account is not trusted."""

    def __init__(self) -> None:
        super().__init__(
            "Your code interfered with the process that runs it, so no answer came back."
        )


class Supervisor:
    def __init__(
        self,
        process: Process,
        program: Program,
        confinement: Confinement,
        on_print: Callable[[str], None],
    ) -> None:
        self.process, self.program = process, program
        self.confinement, self.on_print = confinement, on_print
        self.child = 0  # its id, while one answers calls
        self.forking = False  # a child has been asked for, and not yet used
        self.next_count = time.monotonic() + TICK
        self.imported: set[str] = set()  # of the allowed packages

    def confine(self, settings: Settings) -> dict[str, bool]:
        """Gives the guards that hold. No student code has run, so anything amiss is our fault."""
        self.process.send(encode(settings))
        give_up = time.monotonic() + START_SECONDS
        while (message := self.process.receive()) is Event.SILENCE and time.monotonic() < give_up:
            pass
        if not isinstance(message, Confined):
            trace = "".join(self.process.trace)
            raise GraderError(f"The worker did not start: {message}\n{trace}")
        if self.confinement.require_guards and not all(message.guards.values() or [False]):
            raise GraderError(f"Some guards are off on this machine: {message.guards}")
        return message.guards

    def start_child(self) -> int:
        if not self.child:
            if not self.forking:
                self.process.send(FORK)
            self.forking = False
            seconds = self.confinement.limits.statement_seconds
            message = self.wait(Stopwatch(self.process.pid), seconds, processes=2)
            if not isinstance(message, Child) or not self.process.owns(message.pid):
                raise Garbled
            self.child = message.pid
        return self.child

    def end_child(self) -> None:
        child, self.child = self.child, 0
        if child and not self.process.closed:
            self.process.signal(child, signal.SIGKILL)
            if not any(isinstance(self.process.receive(), Exited) for _ in range(20)):
                self.process.close()

    def replace_child(self) -> None:
        """End the child, and have the next one forked while pytest sets up the next test."""
        if self.child:
            self.end_child()
            self.process.send(FORK)
            self.forking = True

    def close(self) -> None:
        """The child goes first, since a container may have nothing that reaps an orphan."""
        with suppress(StudentError, GraderError):
            if self.forking and not self.process.closed:
                self.start_child()
            self.end_child()
        self.process.close()

    def wait(self, stopwatch: Stopwatch, seconds: float, processes: int) -> Message:
        """The next message that matters. Raises an error if the process hangs or dies."""
        next_tick, deadline = time.monotonic() + TICK, self.confinement.deadline
        earlier = deadline.worked
        while True:
            self.count_processes(processes)
            event = self.process.receive()
            deadline.worked = earlier + stopwatch.spent
            match event:
                case messages.Printed(text):
                    self.on_print(text)
                case messages.Importing(package) if package in self.confinement.packages:
                    self.imported.add(package)
                    check_installed(package)
                case Exited(status) if self.child:
                    self.child = 0
                    raise explain_exit(status, self.where())
                case Event.GONE if is_ending(self.process.pid):
                    raise explain_exit(self.process.close(), self.where())
                case Event.GONE | Event.GARBLED | Exited():
                    self.process.close()
                    raise Garbled
                case Event.SILENCE:
                    pass
                case message:
                    return message
            if time.monotonic() >= next_tick:
                next_tick = time.monotonic() + TICK
                stopwatch.tick()
                if stopwatch.is_past(seconds) or deadline.has_passed():
                    index = self.ask_where(stopwatch.pid)
                    spent = min(seconds, stopwatch.spent)
                    raise StudentError.of_time_out(spent, self.where(), index)

    def count_processes(self, allowed: int) -> None:
        """Once a TICK, however often the worker speaks."""
        if time.monotonic() >= self.next_count:
            self.next_count = time.monotonic() + TICK
            if len(self.process.members()) > allowed:
                self.process.close()
                raise StudentError("Your code started another process, which is not allowed.")

    def ask_where(self, pid: int) -> int | None:
        """Have a hung process dump its stack. Gives the call it was in, if Python still answers."""
        if sys.platform == "linux":
            self.process.signal(pid, signal.SIGUSR1)
            self.process.signal(pid, signal.SIGUSR2)
            for _ in range(10):
                if isinstance(message := self.process.receive(), Stuck):
                    return message.call
        return None

    def where(self) -> str:
        """The student's own lines in the worker's last stack dump."""
        frames = trace_frames(list(self.process.trace))
        paths = {path for path, _, _ in frames}
        sources = {
            spelled: file.read_text("utf-8", "replace")[:MAX_SOURCE_BYTES]
            for file in self.program.folder.rglob("*.py")
            # This is how faulthandler spells a path.
            if (spelled := ascii(str(file))[1:-1].replace("\\\\", "\\")) in paths and file.is_file()
        }
        return show_frames(frames, sources)


def explain_exit(status: int, where: str) -> Killed | StudentError:
    name = {-number: number.name for number in signal.Signals}.get(status, "unknown signal")
    if name in FROM_OUTSIDE:
        return Killed(f"The host ended a worker ({name}). Is it short of memory?")
    cause = f"Your code crashed Python ({name})."
    if status >= 0:
        cause = f"Your code ended the Python process (exit status {status}) and returned nothing."
    elif name == "SIGSEGV":
        cause = (
            "Your code crashed Python (segmentation fault). Look for ctypes, os.abort, or endless"
            " recursion after sys.setrecursionlimit."
        )
    return StudentError(cause, where)


def trace_frames(dump: list[str]) -> list[tuple[str, int, str]]:
    """The frames in one of faulthandler's dumps, outermost first."""
    found = [re.match(r'  File "(.*)", line (\d{1,9}) in (\S+)', line) for line in reversed(dump)]
    return [(match[1], int(match[2]), match[3]) for match in found if match]
