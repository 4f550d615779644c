"""Grades the submissions of a class with one autograder zip, here or on a cluster's worker."""

import json
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import autograder
from autograder.files import Files, read_text, temporary_folder
from autograder.judge.policies import with_policies
from autograder.judge.pool import JudgePool
from autograder.model.result import Result
from autograder.model.tests import RunPlan
from autograder.platforms.gradescope.autograder_zip import read_zip, run_zip
from autograder.platforms.gradescope.metadata import read_metadata
from autograder.submission.trees import in_memory

from .earlier_results import confirmed

INSTALLED = Path(autograder.__file__).parents[1]


def is_this_release(files: Files) -> bool:
    """Whether a zip's framework is the installed one."""
    return all(
        (INSTALLED / name).is_file() and read_text(INSTALLED / name).encode() == content
        for name, content in files.items()
        if name.startswith("autograder/") and name.endswith(".py")
    )


class Grader(ExitStack):
    """Threads may share it."""

    def __init__(self, archive: bytes) -> None:
        super().__init__()
        files, self.manifest = read_zip(archive, "The autograder zip")
        self.pool = self.enter_context(JudgePool(files))
        self.is_this_release = is_this_release(files)
        self.reference_seconds: dict[str, float] = {}  # the best so far, by test

    def grade(self, upload: Files, metadata: bytes, guarded: bool) -> Result:
        """If `guarded`, no code runs while a guard is off."""
        home = self.pool.home
        if not self.is_this_release:  # its judge may know nothing of the pool
            with temporary_folder(upload) as folder:
                result = run_zip(home, folder, metadata, guarded)
            return confirmed(result, in_memory(upload), self.manifest)
        policies, known = self.manifest.staff.policies, read_metadata(json.loads(metadata))
        return with_policies(policies, known, home, partial(self.run_tests, upload, guarded))

    def run_tests(self, upload: Files, guarded: bool) -> Result:
        best = self.reference_seconds
        result = self.pool.run(upload, RunPlan(require_guards=guarded, reference_seconds={**best}))
        for key, seconds in result.reference_seconds.items():
            best[key] = min(seconds, best.get(key, seconds))
        return result
