"""Where the grading runs: on this machine's cores, or on a Dask cluster."""

import os
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass

from autograder.files import Files, InputError
from autograder.model.result import Result

from .grader import Grader


@dataclass(frozen=True)
class Executor:
    grade: Callable[[Files, bytes, bool], Future[Result]]  # takes what `Grader.grade` takes
    width: int  # how many it grades at once
    check: Callable[[], None] = lambda: None  # raises an InputError if nothing can finish

    def some_of(self, futures: Collection[Future[Result]]) -> set[Future[Result]]:
        """Waits until at least one is done."""
        while not (done := wait(futures, 1, FIRST_COMPLETED).done):
            self.check()
        if any(future.cancelled() for future in done):
            self.check()
            raise InputError("The cluster cancelled the grading. Run the same command again.")
        return done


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
        with on_cluster(archive, scheduler) as cluster:
            yield Executor(cluster.grade, sum(cluster.client.nthreads().values()), cluster.check)
        return
    with Grader(archive) as grader:
        threads = ThreadPoolExecutor(cores())  # each only waits for a judge's process
        grader.callback(threads.shutdown, cancel_futures=True)
        yield Executor(lambda *job: threads.submit(grader.grade, *job), cores())
