"""`tokenworks batch` on a Dask cluster, all of it on the loopback address."""

import shutil
import socket
from contextlib import ExitStack

import pytest
from classes import kill, numbered_class, saved, scores, start, wait_for_results
from harness import PROJECT, tokenworks, write_files

pytest.importorskip("distributed")
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
# Dask logs this only if the scheduler dies in the middle of a message.
LOGS_AN_EXCEPTION = """
import logging
def check(self, real=cluster.Cluster.check):
    try:
        raise OSError
    except OSError:
        logging.getLogger("distributed.batched").info("Batched Comm Closed", exc_info=True)
    real(self)
cluster.Cluster.check = check
"""


class Cluster(ExitStack):
    def __init__(self, folder):
        super().__init__()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.folder, self.address = folder, f"tcp://127.0.0.1:{self.port}"

    def scheduler(self, path=PROJECT):
        return start(self, "dask", "scheduler", "--port", self.port, *LOOPBACK, path=path)

    def worker(self, path=PROJECT):
        options = ["--nthreads", 1, "--no-nanny", "--local-directory", self.folder, *LOOPBACK]
        return start(self, "dask", "worker", self.address, *options, path=path)

    def batch(self, arguments, patience=60, patch=""):
        main = f"from autograder.classroom import cluster\ncluster.PATIENCE = {patience}\n{patch}"
        write_files(self.folder, {"impatient.py": f"{main}import autograder.cli as c\nc.main()"})
        with (self.folder / "errors.txt").open("w") as errors:
            options = ["--unguarded", "--scheduler", self.address]
            return start(self, "impatient", *arguments, *options, path=self.folder, errors=errors)

    def message_of(self, batch):
        assert batch.wait(120) == 1
        errors = (self.folder / "errors.txt").read_text()
        assert "Traceback" not in errors
        return errors


@pytest.fixture
def cluster(tmp_path):
    with Cluster(tmp_path) as cluster:
        yield cluster


@pytest.fixture
def without_tokenworks(tmp_path):
    absent = "raise ModuleNotFoundError(\"No module named 'autograder'\")"
    return write_files(tmp_path / "without", {"autograder.py": absent})


def test_a_cluster_that_loses_a_worker_gives_the_local_grades(cluster, arguments, tmp_path):
    expected, out = numbered_class(tmp_path / "class", 8), tmp_path / "out"
    cluster.scheduler()
    workers = [cluster.worker(), cluster.worker()]
    batch = cluster.batch(arguments)
    wait_for_results(out, 2)
    kill(workers[0])
    assert len(saved(out)) < 8
    assert batch.wait(120) == 0
    on_the_cluster = (out / "grades.csv").read_bytes()
    arguments[4] = tmp_path / "local"
    assert tokenworks(*arguments, "--unguarded").returncode == 0
    assert (tmp_path / "local/grades.csv").read_bytes() == on_the_cluster
    assert scores(out) == expected


@pytest.mark.parametrize("odd_one", ["scheduler", "worker", "another version"])
def test_versions_are_checked_first(cluster, arguments, without_tokenworks, tmp_path, odd_one):
    numbered_class(tmp_path / "class", 1)
    if odd_one == "another version":
        shutil.copytree(PROJECT / "autograder", without_tokenworks / "autograder")
        write_files(without_tokenworks, {"autograder/new.py": "MORE = 1"})
    cluster.scheduler(without_tokenworks if odd_one == "scheduler" else PROJECT)
    cluster.worker(without_tokenworks)
    message = cluster.message_of(cluster.batch(arguments))
    assert "need this version of Tokenworks" in message
    assert ("the scheduler has" if odd_one == "scheduler" else "the worker tcp:") in message
    assert not saved(tmp_path / "out")


@pytest.mark.parametrize(("lost", "says"), [(0, "scheduler is gone"), (1, "has no workers")])
def test_a_cluster_that_is_lost_stops_the_batch(cluster, arguments, tmp_path, lost, says):
    numbered_class(tmp_path / "class", 20)
    processes = cluster.scheduler(), cluster.worker()
    batch = cluster.batch(arguments, patience=8, patch=LOGS_AN_EXCEPTION)
    wait_for_results(tmp_path / "out", 1)
    kill(processes[lost])
    message = cluster.message_of(batch)
    assert says in message and "Batched Comm Closed" in message
    assert "run the same command again" in message


def test_a_worker_without_tokenworks_that_joins_later(
    cluster, arguments, without_tokenworks, tmp_path
):
    expected = numbered_class(tmp_path / "class", 12)
    cluster.scheduler(), cluster.worker()
    batch = cluster.batch(arguments)
    wait_for_results(tmp_path / "out", 1)
    cluster.worker(without_tokenworks)
    if batch.wait(120):
        assert "need this version of Tokenworks" in cluster.message_of(batch)
    else:
        assert scores(tmp_path / "out") == expected
