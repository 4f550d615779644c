"""Before a failure is held against a student, sees that the host could give what was promised."""

import mmap
import os
import sys
import threading
from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec

from autograder.model.errors import GraderError
from autograder.model.manifest import Limits

from .protocol.messages import MAX_THREADS


def check_installed(package: str) -> None:
    if not find_spec(package):
        raise GraderError(
            f"{package} is an allowed package, but this machine lacks it. Install it."
        )


def check_host(limits: Limits, problem: str, packages: Iterable[str]) -> None:
    """`problem` is the worker's word, so it only chooses what the judge tries for itself."""
    try:
        wanted = "open a file"
        os.close(os.open(os.devnull, os.O_RDONLY))
        if sys.platform == "linux":
            wanted = f"give {limits.memory_mb} MB of memory"
            mmap.mmap(-1, limits.memory_mb << 20, mmap.MAP_PRIVATE).close()
        if "start new thread" in problem:
            wanted = f"start {MAX_THREADS} threads"
            start_threads(MAX_THREADS)
        for package in packages if "ImportError" in problem or "NotFoundError" in problem else ():
            wanted = f"import the allowed package {package}"
            import_module(package)
    except Exception as error:
        raise GraderError(f"This machine cannot {wanted}: {error!r}") from None


def start_threads(count: int) -> None:
    done = threading.Event()
    try:
        for _ in range(count):
            threading.Thread(target=done.wait).start()
    finally:
        done.set()
