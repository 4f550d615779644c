"""Grades each submission that has no saved result."""

import json
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import partial

from autograder.files import InputError
from autograder.judge.summary import nothing_to_grade
from autograder.model.errors import GraderError, NothingToGrade
from autograder.model.manifest import Manifest
from autograder.model.result import Result
from autograder.platforms.roster import Submission
from autograder.sandbox.confinement import GUARDS

from .earlier_results import is_doubtful
from .executors import Executor
from .graded import Graded
from .late_work import namesakes
from .store import Store, digest, serial

WHOSE_EXTENSION = (
    "This is no grade yet. The staff must first say which student an extension is for."
)


def guards_off(executor: Executor, name: str) -> list[str]:
    """Tried with a file of our own, before any student's code runs. This also starts each judge."""
    probes = [executor.grade({f"{name}.py": b""}, b"{}", False) for _ in range(executor.width)]
    results = [executor.some_of([probe]).pop().result() for probe in probes]
    for result in results:
        if result.grader_error:
            raise InputError(f"The grader does not run here:\n{result.grader_error}")
    return [text for guard, text in GUARDS.items() if not all(r.guards.get(guard) for r in results)]


@dataclass
class Batch:
    manifest: Manifest
    store: Store
    guarded: bool
    advance: Callable[[], None]
    fresh: int = 0  # how many this run had to grade
    errors: list[str] = field(default_factory=list)
    finished: dict[str, Graded] = field(default_factory=dict)  # by label

    def run(self, submissions: list[Submission], executor: Executor) -> list[Graded]:
        running: dict[Future[Result], Graded] = {}

        def collect(leave: int) -> None:
            while len(running) > leave:
                for future in executor.some_of(running):
                    error = future.exception()
                    result = self.result_of(error) if error else future.result()
                    self.finish(running.pop(future), result)

        self.store.note_zip()
        in_doubt = namesakes(self.manifest.staff.policies.late, submissions)
        for submission in submissions:
            try:
                upload = submission.files()
                fields = submission.metadata() if self.manifest.staff.policies.need_metadata else {}
            except Exception as error:
                key = self.store.keys(b"", str(error).encode("utf-8", "replace"))[0]
                self.finish(self.pending(submission, key), self.result_of(error))
                continue
            content, metadata = serial(upload), json.dumps(fields).encode()
            keys = self.store.keys(content, metadata, submission.students)
            pending = partial(self.pending, submission, upload=digest(content))
            if doubt := in_doubt.get(submission.label):
                self.finish(pending(""), Result(WHOSE_EXTENSION, grader_error=doubt))
                continue
            for key in keys:
                if saved := self.store.find(key, partial(is_doubtful, manifest=self.manifest)):
                    self.record(pending(key), saved)
                    break
            else:
                running[executor.grade(upload, metadata, self.guarded)] = pending(keys[0])
                collect(leave=executor.width + 1)  # only these few are in memory
        collect(leave=0)
        return [self.finished[submission.label] for submission in submissions]

    def pending(self, submission: Submission, key: str, upload: str = "") -> Graded:
        return Graded(submission, None, partial(self.store.load, key), key, upload)

    def result_of(self, error: BaseException) -> Result:
        """One submission never stops the run."""
        if isinstance(error, NothingToGrade):
            return nothing_to_grade(self.manifest, str(error))
        kind = "" if isinstance(error, (InputError, GraderError)) else f"{type(error).__name__}: "
        return Result.of_grader_error(f"{kind}{error}")

    def finish(self, pending: Graded, result: Result) -> None:
        self.fresh += 1
        if error := result.grader_error.strip():  # not saved, so the next run tries again
            self.errors.append(f"The grader failed on {pending.submission.label}:\n{error[-1500:]}")
        else:
            self.store.save(pending.key, result)
        self.record(pending, result)

    def record(self, pending: Graded, result: Result) -> None:
        graded = replace(pending, score=result.score)
        if result.grader_error:
            graded = replace(pending, result=lambda: result)
        self.finished[pending.submission.label] = graded
        self.advance()
