"""Grades each submission that has no saved result."""

import json
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from autograder.checks.manifest import Manifest
from autograder.checks.scorecard import Scorecard
from autograder.files import InputError
from autograder.grading import results
from autograder.release.packing import to_zip
from autograder.sandbox.outcomes import NothingToGrade

from . import store
from .judging import grade_bytes
from .model import Graded, Submission

Outcome = tuple[dict[str, Any], str]


def guards_off(executor: Executor, archive: bytes, name: str) -> list[str]:
    """Tried with a file of our own, before any student's code runs."""
    upload = to_zip({f"{name}.py": b""})
    try:
        outcome, log = executor.submit(grade_bytes, archive, upload, b"{}", False).result()
    except ImportError as error:
        raise InputError(f"Every Dask worker needs this version of Tokenworks: {error}") from None
    if outcome["extra_data"]["grader_fault"]:
        raise InputError(f"The grader does not run here:\n{log}")
    held = outcome["extra_data"]["guards"]
    return [text for guard, text in results.GUARDS.items() if not held.get(guard)]


def saved_results(path: Path) -> dict[str, Any]:
    return dict(store.read(path)["results"])


@dataclass
class Batch:
    manifest: Manifest
    archive: bytes
    saved: store.Store
    guarded: bool
    advance: Callable[[], None]
    fresh: int = 0  # how many this run had to grade
    faults: list[str] = field(default_factory=list)
    finished: dict[str, tuple[Graded, Path]] = field(default_factory=dict)

    def run(self, submissions: list[Submission], executor: Executor, width: int) -> list[Graded]:
        running: dict[Future[Outcome], tuple[Submission, Path]] = {}

        def collect(leave: int) -> None:
            while len(running) > leave:
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    self.finish(*running.pop(future), future.result)

        timed = self.manifest.staff["policies"].keys() & {"late", "submissions"}
        for submission in submissions:
            try:
                upload = submission.pack()
                metadata = json.dumps(submission.metadata() if timed else {}).encode()
            except Exception as error:
                path = self.saved.path(b"", str(error).encode("utf-8", "replace"))
                self.finish(submission, path, partial(fail, error))
                continue
            path = self.saved.path(upload, metadata)
            if earlier := store.read(path).get("results"):
                self.record(submission, path, earlier["score"])
                continue
            future = executor.submit(grade_bytes, self.archive, upload, metadata, self.guarded)
            running[future] = submission, path
            collect(leave=width + 1)  # only these few are in memory
        collect(leave=0)
        return self.saved.with_previous_scores([self.finished[s.label] for s in submissions])

    def finish(self, submission: Submission, path: Path, outcome: Callable[[], Outcome]) -> None:
        self.fresh += 1
        try:
            graded, log = outcome()
        except NothingToGrade as refusal:
            graded, log = results.from_scorecard(Scorecard(self.manifest, refusal=str(refusal))), ""
        except Exception as error:  # one submission never stops the run
            graded, log = results.graders_fault(), f"{type(error).__name__}: {error}"
        if graded["extra_data"]["grader_fault"]:  # not saved, so the next run tries again
            self.faults.append(f"The grader failed on {submission.label}:\n{log.strip()[-1500:]}")
            self.finished[submission.label] = Graded(submission, None, lambda: graded), path
            self.advance()
        else:
            store.write(path, results=graded)
            self.record(submission, path, graded["score"])

    def record(self, submission: Submission, path: Path, score: float) -> None:
        self.finished[submission.label] = (
            Graded(submission, score, partial(saved_results, path)),
            path,
        )
        self.advance()


def fail(error: Exception) -> Outcome:
    raise error
