"""Makes calls of the reference or of a known mistake, with no test around them."""

from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from autograder.files import InputError
from autograder.judge.probes import outcomes_of
from autograder.model.errors import NothingToGrade
from autograder.model.manifest import Manifest
from autograder.sandbox.client import Sandbox
from autograder.sandbox.confinement import Confinement
from autograder.sandbox.launcher import Launcher
from autograder.sandbox.protocol.messages import Request
from autograder.submission.staging import stage
from autograder.submission.trees import in_memory

from .course import Assignment
from .known_mistakes import KnownMistake

MOST_LOADED = 80  # workers that wait for more calls, since loading takes longer than answering


class Replayer(ExitStack):
    def __init__(self, assignment: Assignment, manifest: Manifest, given: dict[str, Path]) -> None:
        super().__init__()
        self.assignment, self.manifest, self.given = assignment, manifest, given
        self.launcher = self.enter_context(Launcher())
        self.loaded: dict[str, Sandbox] = {}

    def __call__(
        self, known: KnownMistake | None, calls: list[Request], patient: bool = False
    ) -> list[Any]:
        """The reference's outcomes if no mistake is given. Unless `patient`, perhaps not all."""
        name = known.name if known else ""
        with ExitStack() as stack:
            sandbox = self.loaded.get(name) or self.load(known, stack)
            outcomes = outcomes_of(sandbox, calls, self.manifest.parts, patient)
            if len(self.loaded) < MOST_LOADED:
                self.loaded[name] = sandbox
                self.enter_context(stack.pop_all())
        return outcomes

    def load(self, known: KnownMistake | None, stack: ExitStack) -> Sandbox:
        assignment, manifest, names = self.assignment, self.manifest, list(self.manifest.shapes)
        upload = known.upload if known else assignment.as_upload(assignment.reference)
        confinement = Confinement(manifest.packages, manifest.limits)
        try:
            program = stack.enter_context(stage(in_memory(upload), manifest, self.given))
            sandbox = Sandbox(self.launcher, program, names, confinement, script=not names)
            loading = stack.enter_context(closing(sandbox)).load()
            if problems := loading.syntax_errors + loading.problems:
                raise NothingToGrade(problems[0])
        except NothingToGrade as refusal:
            place = (
                f"{assignment.solutions / 'mistakes.py'}: {known.name}"
                if known
                else assignment.reference
            )
            raise InputError(f"{place}: {refusal}") from None
        return sandbox
