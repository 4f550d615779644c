"""Where the grading runs: on this machine's cores, or on a Dask cluster."""

import os
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager

from autograder.files import InputError

CONNECT_SECONDS = 15


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def executor_for(scheduler: str | None) -> Iterator[tuple[Executor, int]]:
    """An executor, and how many tasks it runs at once."""
    if not scheduler:
        pool = ThreadPoolExecutor(cores())  # each thread only waits for a judge's process
        try:
            yield pool, cores()
        finally:
            pool.shutdown(cancel_futures=True)
        return
    try:
        from distributed import Client
    except ImportError:
        raise InputError(
            "--scheduler needs Dask: install Tokenworks with its [dask] extra."
        ) from None
    try:
        client = Client(scheduler, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise InputError(f"{scheduler}: no Dask scheduler answers there ({error}).") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise InputError(f"{scheduler}: the scheduler has no workers.") from None
        yield client.get_executor(pure=False), sum(client.nthreads().values())
