"""Finds the host's faults that earlier releases held against a student. Only their words tell."""

import re
from contextlib import suppress

from autograder.model.errors import GraderError, NothingToGrade
from autograder.model.manifest import Manifest
from autograder.model.result import Result
from autograder.sandbox.host import check_installed
from autograder.submission.staging import stage
from autograder.submission.trees import Folder

NOT_UNZIPPED = "cannot be unzipped"  # also said when the disk was full
KILLED = "Your code crashed Python (SIGKILL)"


def words_of(result: Result) -> str:
    return "\n".join([result.summary, *(f"{test.output}\n{test.wrong}" for test in result.losses)])


def missing_packages(result: Result, manifest: Manifest) -> list[str]:
    missing = re.findall(r"No module named '(\w+)", words_of(result))
    return [package for package in manifest.packages if package in missing]


def is_doubtful(result: Result, manifest: Manifest) -> bool:
    words = words_of(result)
    return NOT_UNZIPPED in words or KILLED in words or bool(missing_packages(result, manifest))


def confirmed(result: Result, upload: Folder, manifest: Manifest) -> Result:
    """What an earlier release's zip has just given, or no score if this host is to blame."""
    try:
        for package in missing_packages(result, manifest):
            check_installed(package)
        if NOT_UNZIPPED in result.summary:
            with suppress(NothingToGrade), stage(upload, manifest) as program:
                if NOT_UNZIPPED not in "".join(program.notes):
                    raise GraderError("A whole zip could not be unzipped. Is TMPDIR full?")
        if KILLED in words_of(result):
            raise GraderError("The host ended a worker. Is it short of memory?")
    except GraderError as error:
        return Result.of_grader_error(str(error))
    return result
