"""Starts workers. On Linux it forks them from a Python that has imported their code and no more."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from autograder.model.errors import GraderError

from .process import Process

PACKAGE = Path(__file__).resolve().parents[1]
START = "import sys; sys.path[0] = sys.argv[1]; import autograder.sandbox.worker.{} as m; m.main()"
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # the same order in sets, so the same grade, on every run
    "PYTHONUTF8": "1",
    "MALLOC_ARENA_MAX": "1",  # or each thread reserves 64 MB of the limit
    "OPENBLAS_NUM_THREADS": "1",
}
NEEDED_TO_START = ("SYSTEMROOT", "LD_LIBRARY_PATH")
FORKS = sys.platform == "linux"


def start_python(module: str, stdin: Any) -> "subprocess.Popen[bytes]":
    kept = {name: os.environ[name] for name in NEEDED_TO_START if name in os.environ}
    return subprocess.Popen(
        [sys.executable, "-S", "-c", START.format(module), str(PACKAGE.parent)],
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=kept | ENVIRONMENT,
        start_new_session=True,
    )


class Launcher(ExitStack):
    """For one thread at a time."""

    def __init__(self) -> None:
        super().__init__()
        if FORKS:
            self.socket, theirs = socket.socketpair()
            with theirs:
                self.server = self.enter_context(start_python("fork_server", theirs))
            self.callback(self.socket.close)
            self.callback(self.server.kill)  # it may still be starting, and not yet listen

    def start(self) -> Process:
        if not FORKS:
            worker = start_python("main", subprocess.PIPE)
            assert worker.stdin and worker.stdout
            return Process(worker.pid, worker.stdin, worker.stdout, worker.wait)
        (their_input, requests), (replies, their_output) = os.pipe(), os.pipe()
        pipes = os.fdopen(requests, "wb"), os.fdopen(replies, "rb")
        try:
            pid = self.ask(0, their_input, their_output)
        finally:
            os.close(their_input)
            os.close(their_output)
        return Process(pid, *pipes, lambda: self.ask(pid))

    def ask(self, pid: int, *pipes: int) -> int:
        """With pipes, the id of a new worker. Without, the exit status of the worker `pid`."""
        with suppress(OSError, ValueError):
            socket.send_fds(self.socket, [b"%d" % pid], pipes)
            return int(self.socket.recv(32))
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)  # ends the server, if it still runs
        output, _ = self.server.communicate()
        raise GraderError(f"No worker could be started:\n{output.decode('utf-8', 'replace')}")
