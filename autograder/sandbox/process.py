"""The judge's end of a worker's pipes. Nothing that comes out of them is trusted."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from queue import Empty, Full, Queue, SimpleQueue
from typing import IO

from autograder.model.errors import GraderError

from .clock import TICK, status
from .protocol.messages import Message, read_message
from .protocol.values import MAX_BYTES, WireError, count_parts

BYTES_PER_PART = 50
NO_READER = OSError if sys.platform == "win32" else BrokenPipeError


class Event(Enum):
    """What came instead of a message."""

    SILENCE = auto()
    GARBLED = auto()
    GONE = auto()


class Process:
    def __init__(
        self, pid: int, requests: IO[bytes], replies: IO[bytes], wait: Callable[[], int]
    ) -> None:
        """`wait` gives the exit status."""
        self.pid, self.wait = pid, wait
        self.status = 0
        self.closed = False
        self.weight = 0  # about how many bytes its messages have taken up, once decoded
        self.trace: deque[str] = deque(maxlen=120)  # lines that are no message: Python's own dumps
        self.incoming: Queue[bytes] = Queue(maxsize=2)  # a flood waits in the pipe, not in memory
        self.outgoing: SimpleQueue[bytes | None] = SimpleQueue()
        self.fault: Exception | None = None
        # Threads, because a pipe can block either way and Windows cannot poll one.
        for job in ((self.read, replies), (self.write, requests)):
            threading.Thread(target=self.attend, args=job, daemon=True).start()

    def attend(self, work: Callable[[IO[bytes]], None], pipe: IO[bytes]) -> None:
        try:
            work(pipe)
        except Exception as error:  # or the silence would pass for the student's hang
            self.fault = error
        with suppress(OSError):
            pipe.close()

    def send(self, line: bytes) -> None:
        self.outgoing.put(line + b"\n")

    def receive(self) -> Message | Event:
        """Waits a TICK at most."""
        try:
            line = self.incoming.get(timeout=TICK)
        except Empty:
            line = None
        if self.fault:
            raise GraderError(f"A pipe to the worker failed: {self.fault!r}")
        if line is None:
            return Event.SILENCE
        self.weight += len(line) + BYTES_PER_PART * count_parts(line)
        try:
            return read_message(line) if line else Event.GONE
        except WireError:
            return Event.GARBLED

    def read(self, pipe: IO[bytes]) -> None:
        while not self.closed:
            line = pipe.readline(MAX_BYTES + 2)
            if line[:1] in (b"[", b""):
                self.hand_over(line)
            elif line != b"\n":
                self.trace.append(line[:500].decode("utf-8", "replace"))
            if not line:
                return

    def hand_over(self, line: bytes) -> None:
        while not self.closed:
            with suppress(Full):
                return self.incoming.put(line, timeout=TICK)

    def write(self, pipe: IO[bytes]) -> None:
        with suppress(NO_READER):
            while line := self.outgoing.get():
                pipe.write(line)
                pipe.flush()

    def members(self) -> list[int]:
        """Every live process that came from this one. Linux only."""
        if sys.platform != "linux":
            return []
        pids = [int(name) for name in os.listdir("/proc") if name.isdigit()]
        return [pid for pid in pids if self.owns(pid) and status(pid)[:1] not in ([], ["Z"])]

    def owns(self, pid: int) -> bool:
        try:
            return pid > 0 and os.getpgid(pid) == self.pid
        except (OSError, OverflowError):
            return False

    def signal(self, pid: int, number: int) -> None:
        if self.owns(pid):
            with suppress(OSError):
                os.kill(pid, number)

    def close(self) -> int:
        """Kill it with all that it started, and give its exit status."""
        if not self.closed:
            self.closed = True
            self.outgoing.put(None)
            with suppress(OSError):
                if sys.platform == "win32":
                    os.kill(self.pid, signal.SIGTERM)  # there this cannot be caught
                else:
                    os.killpg(self.pid, signal.SIGKILL)
            self.status = self.wait()
        return self.status
