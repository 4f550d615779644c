"""One submission's time before the judge: its workers, from loading to the last test."""

import time
from contextlib import ExitStack
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from autograder.sandbox.client import Confinement, Loading, Sandbox
from autograder.sandbox.debugging import InProcess
from autograder.sandbox.outcomes import NothingToGrade
from autograder.sandbox.upload import stage
from autograder.sandbox.wire import decode

from .display import indent
from .manifest import Manifest
from .scorecard import Scorecard
from .student import Callee, History

PROBLEMS_SHOWN = 8


@cache
def read_data(path: Path) -> dict[str, Any]:
    return dict(decode(path.read_bytes(), capped=False))


class Sitting:
    def __init__(
        self, home: Path, upload: Path, private: tuple[Path, ...] = (), guarded: bool = False
    ) -> None:
        """`home` holds the manifest and the data. Student code cannot read it, nor `private`."""
        self.home, self.upload = home, upload
        self.manifest = manifest = Manifest.read(home)
        self.scorecard = Scorecard(manifest)
        self.history = History()
        self.cleanup = ExitStack()
        self.functions = list(manifest.shapes)
        self.confinement = Confinement(
            manifest.packages,
            manifest.limits.memory_mb,
            manifest.limits.statement_seconds,
            self.history.start + manifest.limits.total_seconds,
            [str(path) for path in (home, *private)],
            manifest.staff.get("guards_off", ()),
            guarded,
        )
        self.student: Callee
        self.timed: Callee
        self.sandbox: Sandbox | None = None
        try:
            self.sandbox = self.sandbox_for(upload)
            self.scorecard.notes += self.sandbox.program.notes
            self.sandbox.start()
        except NothingToGrade as refusal:
            self.scorecard.refusal = str(refusal)

    def open(self, in_process: bool = False, grade_the_stub: bool = False) -> None:
        """Load the submission."""
        if not (sandbox := self.sandbox):
            return
        if in_process:
            self.student = self.timed = InProcess(sandbox.program, self.upload)
            return
        self.student, self.timed = sandbox, sandbox.alone()
        self.cleanup.callback(self.timed.close)
        try:
            loading = sandbox.load()
            self.note(loading)
            if not loading.written and not grade_the_stub:
                raise NothingToGrade(self.explain_no_work(loading, sandbox.program.original))
        except NothingToGrade as refusal:
            self.scorecard.refusal = str(refusal)

    def sandbox_for(self, upload: Path) -> Sandbox:
        manifest = self.manifest
        staged = stage(upload, manifest.name, self.functions, manifest.stub_digest)
        sandbox = Sandbox(self.cleanup.enter_context(staged), self.functions, self.confinement)
        self.cleanup.callback(sandbox.close)
        return sandbox

    @cached_property
    def reference(self) -> Sandbox | None:
        """Only the autograder zip has one."""
        folder = self.home / "reference"
        return self.sandbox_for(folder) if folder.is_dir() else None

    @property
    def out_of_time(self) -> bool:
        return time.monotonic() > self.confinement.deadline

    def note(self, loading: Loading) -> None:
        self.scorecard.guards = loading.guards
        problems = list(dict.fromkeys(loading.problems))
        notes = [
            f"A top-level statement failed, and the rest ran without it:\n{indent(text)}"
            for text in problems[:PROBLEMS_SHOWN]
        ]
        if len(problems) > PROBLEMS_SHOWN:
            notes.append("More statements failed after these.")
        if loading.printed.strip():
            notes.append(
                f"While loading, your file printed:\n{indent(loading.printed[:500].rstrip())}"
            )
        self.scorecard.notes += notes

    def explain_no_work(self, loading: Loading, file_name: str) -> str:
        first = self.manifest.tasks[0]
        if loading.present:
            return (
                f"{file_name} is the untouched stub: each function only raises NotImplementedError."
                f" Start with Task {first.number}, {first.functions[0]}. If you have written it,"
                " check that you saved and handed in the right file."
            )
        return (
            f"{file_name} defines none of this assignment's functions at its top level"
            f" ({', '.join(self.functions)}). Is it empty, another assignment's file, or are they"
            " inside a class?"
        )

    def close(self) -> None:
        self.cleanup.close()
