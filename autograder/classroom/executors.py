"""Where the grading runs: on this machine's cores, or on a Dask cluster."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

from autograder.files import Files, InputError
from autograder.model.result import Result

from .grader import Grader


@dataclass(frozen=True)
class Executor:
    grade: Callable[[Files, bytes, bool], Future[Result]]  # takes what `Grader.grade` takes
    width: int  # how many it grades at once


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def executor_for(archive: bytes, scheduler: str | None) -> Iterator[Executor]:
    if scheduler:
        try:
            from .cluster import on_cluster
        except ImportError:
            raise InputError(
                "--scheduler needs Dask: install Tokenworks with its [dask] extra."
            ) from None
        with on_cluster(archive, scheduler) as (grade, width):
            yield Executor(grade, width)
        return
    with Grader(archive) as grader:
        threads = ThreadPoolExecutor(cores())  # each only waits for a judge's process
        grader.callback(threads.shutdown, cancel_futures=True)
        yield Executor(lambda *job: threads.submit(grader.grade, *job), cores())
