"""Grades on a Dask cluster. Each of its workers keeps a Grader for as long as the batch runs."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from uuid import uuid4

from distributed import Client, WorkerPlugin, get_worker

from autograder.files import Files, InputError
from autograder.model.result import Result

from .grader import Grader

CONNECT_SECONDS = 15


class GraderPlugin(WorkerPlugin):
    def __init__(self, archive: bytes) -> None:
        self.archive = archive

    def setup(self, worker: object) -> None:
        self.grader = Grader(self.archive)

    def teardown(self, worker: object) -> None:
        self.grader.close()


def grade(plugin_name: str, upload: Files, metadata: bytes, guarded: bool) -> Result:
    plugin = get_worker().plugins[plugin_name]
    assert isinstance(plugin, GraderPlugin)
    return plugin.grader.grade(upload, metadata, guarded)


@contextmanager
def on_cluster(
    archive: bytes, scheduler: str
) -> Iterator[tuple[Callable[..., Future[Result]], int]]:
    """A function that starts one grading, and how many run at once."""
    try:
        client = Client(scheduler, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise InputError(f"{scheduler}: no Dask scheduler answers there ({error}).") from None
    with client:
        name = f"tokenworks-{uuid4()}"
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
            client.register_plugin(GraderPlugin(archive), name)
        except TimeoutError:
            raise InputError(f"{scheduler}: the scheduler has no workers.") from None
        except ImportError as error:
            raise InputError(
                f"Every Dask worker needs this version of Tokenworks: {error}"
            ) from None
        try:
            submit = client.get_executor(pure=False).submit
            yield partial(submit, grade, name), sum(client.nthreads().values())
        finally:
            client.unregister_worker_plugin(name)
