"""Grades on a Dask cluster. Each of its workers keeps a Grader for as long as the batch runs."""

import hashlib
import logging
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from distributed import Client, WorkerPlugin, get_worker

import autograder
from autograder.files import Files, InputError, read_text
from autograder.model.result import Result

from .grader import Grader

PATIENCE = 15  # seconds, for the scheduler to answer or for a worker to join
ASK_RELEASE = f"__import__({__name__!r}, fromlist=['release']).release()"
RESUME = "What has been graded is saved: run the same command again."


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


def release() -> str:
    """A digest of the installed code, since two releases can have one version number."""
    package = Path(autograder.__file__).parent
    files = {path.relative_to(package).as_posix(): path for path in package.rglob("*.py")}
    code = [read_text(files[name]) for name in sorted(files) if not name.startswith("bundled/")]
    return hashlib.sha256("".join(code).encode()).hexdigest()


class Cluster:
    def __init__(self, client: Client, address: str) -> None:
        self.client, self.address = client, address
        self.name, self.release = f"tokenworks-{uuid4()}", release()
        self.executor = client.get_executor(pure=False)
        self.checked: set[str] = set()
        self.last_worker_seen = time.monotonic()

    def grade(self, upload: Files, metadata: bytes, guarded: bool) -> Future[Result]:
        future: Future[Result] = self.executor.submit(grade, self.name, upload, metadata, guarded)
        return future

    def check(self) -> None:
        """Raises an InputError if waiting is of no use. Dask itself would wait for ever."""
        try:
            workers = set(self.client.sync(self.client.scheduler.ncores, callback_timeout=PATIENCE))
        except (OSError, TimeoutError, AttributeError):
            raise InputError(f"{self.address}: the scheduler is gone. {RESUME}") from None
        if workers:
            self.last_worker_seen = time.monotonic()
        elif time.monotonic() > self.last_worker_seen + PATIENCE:
            advice = f" {RESUME}" if self.checked else ""
            raise InputError(f"{self.address}: the scheduler has no workers.{advice}")
        if new := sorted(workers - self.checked):
            # Evaluated from text, as a worker without Tokenworks cannot even read our functions.
            found = self.client.run(eval, ASK_RELEASE, {}, workers=new, on_error="return")
            self.refuse_others({f"the worker {address}": it for address, it in found.items()})
            self.checked.update(new)

    def refuse_others(self, releases: dict[str, object]) -> None:
        problems = [
            f"  {who} has "
            + ("another" if isinstance(found, str) else f"none, or another: {found}")
            for who, found in releases.items()
            if found != self.release and not isinstance(found, OSError)  # or it has just died
        ]
        if problems:
            need = "The scheduler and every Dask worker need this version of Tokenworks, but"
            raise InputError("\n".join([need, *problems]))

    def start(self, archive: bytes) -> None:
        try:
            found = self.client.run_on_scheduler(eval, ASK_RELEASE, {})
        except Exception as error:
            found = error
        self.refuse_others({"the scheduler": found})
        self.check()
        while not self.checked:
            time.sleep(0.2)
            self.check()
        self.client.register_plugin(GraderPlugin(archive), self.name)


def drop_traceback(record: logging.LogRecord) -> bool:
    """Dask logs one for a lost connection, which `check` puts in plain words."""
    record.exc_info = record.exc_text = None
    return True


@contextmanager
def on_cluster(archive: bytes, scheduler: str) -> Iterator[Cluster]:
    for handler in logging.getLogger("distributed").handlers:
        handler.addFilter(drop_traceback)
    try:
        client = Client(scheduler, timeout=PATIENCE)
    except (OSError, ValueError) as error:
        raise InputError(f"{scheduler}: no Dask scheduler answers there ({error}).") from None
    with client:
        cluster = Cluster(client, scheduler)
        cluster.start(archive)
        try:
            yield cluster
        finally:
            with suppress(Exception):  # the scheduler may be gone
                client.unregister_worker_plugin(cluster.name)
