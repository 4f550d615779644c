"""A judge's process for many submissions: collects the tests once, then forks for each.

`pool` adds this file to an unpacked autograder zip, and runs it there.
"""

import gc
import os
import pickle
import traceback
from contextlib import suppress
from pathlib import Path
from typing import IO

from autograder.files import Files
from autograder.judge.markings import declaration
from autograder.judge.suite import Suite, with_suite
from autograder.judge.workers import read_manifest
from autograder.model.errors import GraderError, NothingToGrade
from autograder.model.tests import RunPlan
from autograder.sandbox.launcher import FORKS, Launcher
from autograder.submission.staging import stage
from autograder.submission.trees import in_memory, on_disk


def run(suite: Suite, files: Files, plan: RunPlan) -> bytes:
    try:
        suite.plugin.manifest = read_manifest(suite.plugin.home)  # a build completes it meanwhile
        return pickle.dumps(suite.run(in_memory(files), plan))
    except Exception:
        return pickle.dumps(GraderError(traceback.format_exc()))


def warm_up(suite: Suite) -> None:
    """What is worked out on first use is done here once, and not in every child."""
    plugin = suite.plugin
    _ = plugin.public_data, plugin.hidden_data, [item.location for item in suite.items.values()]
    with suppress(NothingToGrade), stage(on_disk(plugin.home / "reference"), plugin.manifest):
        pass  # this compiles the patterns that choose a file


def serve(suite: Suite, jobs: IO[bytes], replies: IO[bytes]) -> None:
    """Ends if a child is killed, which the pool sees. Without fork, it ends after one job."""
    replies.write(pickle.dumps({key: declaration(item) for key, item in suite.items.items()}))
    replies.flush()
    warm_up(suite)
    gc.freeze()  # or each child's collector would copy every page
    while job := pickle.load(jobs):
        if not FORKS or (child := os.fork()) == 0:
            status = 1
            try:
                replies.write(run(suite, *job))
                replies.flush()
                status = 0
            finally:
                os._exit(status)
        if os.waitpid(child, 0)[1]:
            return


def main(home: Path) -> None:
    # The pipes move out of the way, so that no test can read or write them by accident.
    jobs, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    gc.set_threshold(50_000)
    try:
        with Launcher() as launcher:
            manifest = read_manifest(home)
            with_suite(launcher, home, manifest, lambda suite: serve(suite, jobs, replies))
    except GraderError as error:
        replies.write(pickle.dumps(error))
        replies.flush()
    os._exit(0)  # Python's own shutdown would only take time


if __name__ == "__main__":
    main(Path.cwd())
