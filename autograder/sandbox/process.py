"""The judge's end of a worker's pipes. Nothing that comes out of them is trusted."""

import os
import signal
import subprocess
import sys
import threading
from collections import deque
from contextlib import suppress
from pathlib import Path
from queue import Empty, Full, Queue, SimpleQueue
from typing import IO, Any

from .clock import TICK, status
from .wire import MAX_BYTES, WireError, decode

PACKAGE = Path(__file__).resolve().parents[1]
START = "import sys; sys.path[0] = sys.argv[1]; from autograder.sandbox.worker import main; main()"
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # the same order in sets, so the same grade, on every run
    "PYTHONUTF8": "1",
    "MALLOC_ARENA_MAX": "1",  # or each thread reserves 64 MB of the limit
    "OPENBLAS_NUM_THREADS": "1",
}
NEEDED_TO_START = ("SYSTEMROOT", "LD_LIBRARY_PATH")
MESSAGES: dict[str, tuple[type, ...]] = {
    "guards": (dict,),
    "broken": (str,),
    "refused": (str,),
    "statement": (str, int, int),
    "skipped": (str,),
    "out of memory": (),
    "loaded": (int, int),
    "child": (int,),
    "printed": (str,),
    "answers": (list, str, str),
    "failed": (int, list, str),
    "at": (int,),
    "exited": (int,),
}


def read_message(line: bytes) -> list[Any]:
    """A message of a known form, or ["garbled"]."""
    with suppress(WireError):
        message = decode(line)
        named = type(message) is list and message and type(message[0]) is str
        if named and tuple(map(type, message[1:])) == MESSAGES.get(message[0]):
            return list(message)
    return ["garbled"]


class Process:
    def __init__(self, inherit_environment: bool = False) -> None:
        kept = os.environ if inherit_environment else NEEDED_TO_START
        self.popen = subprocess.Popen(
            [sys.executable, "-S", "-c", START, str(PACKAGE.parent)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={name: os.environ[name] for name in kept if name in os.environ} | ENVIRONMENT,
            start_new_session=True,
        )
        self.pid = self.popen.pid
        self.closed = False
        self.trace: deque[str] = deque(maxlen=120)  # lines that are no message: Python's own dumps
        self.incoming: Queue[bytes] = Queue(maxsize=2)  # a flood waits in the pipe, not in memory
        self.outgoing: SimpleQueue[bytes | None] = SimpleQueue()
        # Threads, because a pipe can block either way and Windows cannot poll one.
        threading.Thread(target=self.read, args=[self.popen.stdout], daemon=True).start()
        threading.Thread(target=self.write, args=[self.popen.stdin], daemon=True).start()

    def send(self, line: bytes) -> None:
        self.outgoing.put(line + b"\n")

    def receive(self) -> list[Any] | None:
        """The next message, ["gone"] at the end, or None after a TICK of silence."""
        try:
            line = self.incoming.get(timeout=TICK)
        except Empty:
            return None
        return read_message(line) if line else ["gone"]

    def read(self, pipe: IO[bytes]) -> None:
        with pipe:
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
        with suppress(OSError), pipe:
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
                    self.popen.kill()
                else:
                    os.killpg(self.pid, signal.SIGKILL)
        return self.popen.wait()
