"""Starts and stops the workers for one submission."""

import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from autograder.checks.display import indent
from autograder.model.errors import NothingToGrade
from autograder.model.manifest import GIVEN, MANIFEST_FILE, Manifest
from autograder.model.tests import RunPlan
from autograder.sandbox.client import Loading, Sandbox
from autograder.sandbox.clock import Deadline
from autograder.sandbox.confinement import Confinement
from autograder.sandbox.debugging import InProcess
from autograder.sandbox.launcher import Launcher
from autograder.sandbox.protocol.messages import EXCERPT_BYTES
from autograder.submission.choosing import defined_in, describe_names, some_of
from autograder.submission.staging import Program, stage
from autograder.submission.trees import Folder, files_under, on_disk

from .diagnosis import Diagnosis

PROBLEMS_SHOWN = 8
Callee = Sandbox | InProcess  # where the student's functions are called


def read_manifest(home: Path) -> Manifest:
    return Manifest.from_json((home / MANIFEST_FILE).read_bytes())


class Workers(ExitStack):
    def __init__(
        self,
        launcher: Launcher,
        home: Path,
        manifest: Manifest,
        plan: RunPlan,
        private: Sequence[Path] = (),
    ) -> None:
        """`home` holds the tests and their data. Student code cannot read it, nor `private`."""
        super().__init__()
        self.launcher, self.home, self.manifest, self.plan = launcher, home, manifest, plan
        deadline = Deadline(manifest.limits.total_seconds)
        paths = [str(path) for path in (home, *private)]
        self.confinement = Confinement(
            manifest.packages, manifest.limits, deadline, paths, plan.require_guards
        )
        self.given = files_under(home / GIVEN)
        self.temporary = Path(tempfile.gettempdir())  # during a test, that is the test's own folder
        self.scripts: dict[Callee, Sandbox] = {}
        self.student: Callee
        self.timed: Callee  # the same code, in a new process for each timed run
        self.refusal = ""  # why there is nothing to grade
        self.warning = ""  # for the top of the results
        self.notes: list[str] = []
        self.guards: dict[str, bool] = {}
        self.hung: list[str] = []  # the function of each call that has timed out
        self.returned: dict[str, str] = {}  # the name of the type that each function first gave
        self.diagnosis: Diagnosis | None = None
        self.excerpt_bytes = EXCERPT_BYTES  # of the prints in a test that is not timed

    def take(self, upload: Folder, debug_in: Path | None = None, only: str = "") -> None:
        """With `debug_in`, the upload's folder, its code will run in this process instead.

        `only` names its main file, which is otherwise searched for.
        """
        try:
            sandbox = self.sandbox_for(upload, self.confinement, only)
        except NothingToGrade as refusal:
            self.refusal = str(refusal)
            return
        self.notes += sandbox.program.notes
        if debug_in:
            self.confinement = replace(self.confinement, deadline=Deadline())
            self.student = self.timed = InProcess(sandbox.program, debug_in)
            self.scripts[self.student] = self.for_scripts(sandbox)
            return
        sandbox.excerpt_bytes = self.excerpt_bytes
        self.student, self.timed = sandbox, sandbox.without_forking()
        self.callback(self.timed.close)
        if self.manifest.fair and self.plan.hints:
            self.diagnosis = Diagnosis(self, sandbox.twin(sandbox.fork, sandbox.script))
            self.callback(self.diagnosis.sandbox.close)

    def load(self) -> None:
        """Runs the top level of the upload that was taken."""
        if self.refusal or not isinstance(sandbox := self.student, Sandbox):
            return
        try:
            loading = sandbox.load()
        except NothingToGrade as refusal:
            self.refusal = str(refusal)
            return
        self.guards = loading.guards
        file_name = sandbox.program.original
        # An imported suite may give points for no more than a file that is there.
        if not self.plan.grade_the_stub and not self.manifest.suite_imports:
            self.refusal = self.explain_no_work(loading, sandbox.program)
        self.notes += notes_on(loading)
        if loading.syntax_errors or loading.problems:
            self.warning = (
                f"{file_name} does not run as it stands here. What failed was left out, and the"
                " rest was graded. The notes below say where."
            )

    def mend(self, functions: list[str]) -> None:
        """From now on, the student's code runs with right versions of those functions."""
        assert isinstance(own := self.student, Sandbox)
        own.close()
        if self.diagnosis:
            self.diagnosis.sandbox.close()
        sources = self.manifest.given_functions | self.manifest.staff.right_versions
        mended = own.twin(own.fork, own.script)
        mended.mended = {name: (sources[name], self.returned.get(name, "")) for name in functions}
        self.student, self.timed = mended, mended.without_forking()
        self.callback(mended.close)
        self.callback(self.timed.close)
        self.hung, self.diagnosis = [], None

    def sandbox_for(self, upload: Folder, confinement: Confinement, only: str = "") -> Sandbox:
        program = self.enter_context(stage(upload, self.manifest, self.given, self.temporary, only))
        functions = list(self.manifest.shapes)
        only_a_script = not functions and self.manifest.has_script
        sandbox = Sandbox(self.launcher, program, functions, confinement, script=only_a_script)
        self.callback(sandbox.close)
        return sandbox

    def for_scripts(self, worker: Callee) -> Sandbox:
        """The same program, with nothing loaded."""
        if worker not in self.scripts:
            assert isinstance(worker, Sandbox)
            self.scripts[worker] = worker if worker.script else worker.twin(worker.fork, True)
            self.callback(self.scripts[worker].close)
        return self.scripts[worker]

    @cached_property
    def reference(self) -> Sandbox:
        confinement = replace(self.confinement, is_reference=True)
        return self.sandbox_for(on_disk(self.home / "reference"), confinement)

    @property
    def has_reference(self) -> bool:
        """Only the autograder zip has one."""
        return (self.home / "reference").is_dir()

    def explain_no_work(self, loading: Loading, program: Program) -> str:
        """Nothing, if there is work."""
        first, (present, written, unparsed) = self.manifest.tasks[0], loading.functions
        file_name = program.original
        if not program.is_stub and (written or self.manifest.has_script):
            return ""
        if unparsed or (loading.syntax_errors and not present):
            return f"Python cannot read your file. No task's function in {file_name} can run."
        wanted, defined = self.manifest.shapes, defined_in(program.main.read_text("utf-8"))
        names = [name for name in defined if name not in wanted]
        missing = [name for name in wanted if name not in defined]
        if present and missing and names and not program.is_stub:
            return (
                f"{file_name} lacks {some_of(missing)}, and the assignment's other functions only"
                f" raise NotImplementedError.\n{describe_names('It also', names, missing)}"
            )
        if present or program.is_stub:
            why = ": each function only raises NotImplementedError" * bool(present and not written)
            return (
                f"{file_name} is the untouched stub{why}. Start with Task {first.number},"
                f" {[*first.functions, first.title][0]}. If you have written it, check that you"
                " saved and handed in the right file."
            )
        return (
            f"{file_name} defines none of this assignment's functions at its top level"
            f" ({', '.join(wanted)}). Is it empty, another assignment's file, or are"
            " they inside a class?"
        ) + (f"\n{describe_names('It', names, wanted)}" if names else "")


def notes_on(loading: Loading) -> list[str]:
    problems = [
        *(f"Python cannot read this:\n{indent(text)}" for text in loading.syntax_errors),
        *(
            f"A top-level statement failed, and the rest ran without it:\n{indent(text)}"
            for text in loading.problems
        ),
    ]
    problems = list(dict.fromkeys(problems))
    notes = problems[:PROBLEMS_SHOWN]
    if len(problems) > PROBLEMS_SHOWN:
        notes.append("More statements failed after these.")
    if loading.printed.strip():
        notes.append(f"While loading, your file printed:\n{indent(loading.printed[:500].rstrip())}")
    return notes
