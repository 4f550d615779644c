"""Runs an autograder zip's own judge on a submission, in a process of its own."""

import compileall
import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from autograder.files import InputError
from autograder.sandbox.wire import decode
from autograder.text_files import read_text

from .course import Assignment

Files = dict[str, bytes]
START = (
    "import sys; sys.path[0] = sys.argv.pop(1); import autograder.grading.__main__ as g; g.main()"
)


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


@contextmanager
def laid_out(files: Files) -> Iterator[Path]:
    """The files in a temporary folder that only this user can enter."""
    with TemporaryDirectory(prefix="tokenworks-") as temporary:
        folder = Path(temporary).resolve()
        write_files(folder, files)
        yield folder


def as_submission(assignment: Assignment, solution: Path) -> Files:
    return {assignment.reference.name: read_text(solution).encode()}


@dataclass(frozen=True)
class Grader:
    """An unpacked autograder zip."""

    source: Path

    def run(self, upload: Path, *options: str) -> tuple[bytes, str]:
        """What the judge wrote, and its log for staff."""
        with laid_out({}) as folder:
            results = folder / "results.json"
            arguments = [str(self.source), str(upload.resolve()), str(results), *options]
            judge = subprocess.run(
                [sys.executable, "-X", "utf8", "-c", START, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                cwd=folder,
            )
            log = judge.stdout.decode("utf-8", "replace").replace(f"{self.source}/", "")
            if not results.exists():
                raise InputError(f"The grader did not start:\n{log}")
            return results.read_bytes(), log

    def grade(self, files: Files, *options: str) -> dict[str, Any]:
        """For the build, to which a fault of the grader's is an error."""
        with laid_out(files) as upload:
            content, log = self.run(upload, *options)
        results: dict[str, Any] = json.loads(content)
        if results["extra_data"]["grader_fault"]:
            raise InputError(log[max(log.find("The grader failed"), 0) :])
        return results

    def survey(self, files: Files, mode: str) -> dict[str, Any]:
        with laid_out(files) as upload:
            content, log = self.run(upload, "--mode", mode)
        findings: dict[str, Any] = decode(content, capped=False)
        if "refusal" not in findings:
            raise InputError(log.rpartition("pytest could not run the tests:\n")[2].strip())
        if findings["refusal"]:
            raise InputError(findings["refusal"])
        return findings


@contextmanager
def unpacked(files: Files) -> Iterator[Grader]:
    with laid_out(files) as source:
        compileall.compile_dir(source / "autograder", quiet=2)
        yield Grader(source)
