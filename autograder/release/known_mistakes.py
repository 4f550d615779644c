"""Reads an assignment's `mistakes.py`, and makes a submission of each mistake."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass
from types import ModuleType

from autograder.files import Files, InputError, read_text
from autograder.model.manifest import parts_of
from autograder.sandbox.protocol.messages import SCRIPT

from .call_graph import CallGraph
from .course import Assignment
from .mistakes import Mistake
from .mistakes_file import MistakesFile
from .problems import Problems
from .python_source import definitions

OUR_IMPORT = r"(?m)^from autograder\.release import (\([^)]*\)|.*)"
STAND_INS = "edit = mistake = lambda **_: lambda function: function"


@dataclass(frozen=True)
class KnownMistake:
    name: str
    mistake: Mistake
    upload: Files  # the reference, with the mistake in it
    changes: set[str]  # the names whose behaviour it may change
    functions: set[str]  # those of them that its task asks for


def read_mistakes(
    assignment: Assignment, problems: Problems, methods: Mapping[str, int]
) -> list[KnownMistake]:
    """Without those of the skipped tasks."""
    path = assignment.solutions / "mistakes.py"
    if not path.exists():
        return []
    names = vars(assignment.load(path, reference=assignment.reference_module))
    marks = {name: getattr(item, "mistake", item) for name, item in names.items()}
    mistakes = {name: mark for name, mark in marks.items() if isinstance(mark, Mistake)}
    maker, found = Maker(assignment, MistakesFile(read_text(path), set(mistakes)), methods), []
    for name, mistake in mistakes.items():
        try:
            if mistake.task not in assignment.skipped:
                found.append(maker.make(name, mistake))
        except InputError as error:
            problems.add(f"{path}: {name}{error}.")
    return found


class Maker:
    def __init__(
        self, assignment: Assignment, file: MistakesFile, methods: Mapping[str, int]
    ) -> None:
        self.assignment, self.file, self.methods = assignment, file, methods
        self.upload, self.main = (
            assignment.as_upload(assignment.reference),
            assignment.reference.name,
        )
        self.source = self.upload[self.main].decode()
        self.graph = CallGraph(self.source, methods)

    def make(self, name: str, mistake: Mistake) -> KnownMistake:
        tasks = self.assignment.settings.tasks
        if mistake.task not in [task.number for task in tasks]:
            raise InputError(f" is in task {mistake.task}, and there is none")
        if mistake.task not in [task.number for task in self.assignment.code_tasks]:
            raise InputError(f" is in task {mistake.task}, which is marked by hand")
        files = self.replaced(name, mistake.replaces) if mistake.replaces else self.edited(mistake)
        try:
            changes = self.graph.changed_by(files.get(self.main, self.source.encode()).decode())
        except SyntaxError as error:
            raise InputError(f": the edited reference has {error.msg}") from None
        if "." in mistake.replaces and mistake.replaces.partition(".")[0] in self.graph.classes:
            changes = self.graph.users_of(mistake.replaces)
        # A change in another module, or in a class, may reach what does not name it.
        names = vars(self.assignment.reference_module)
        is_wide = any(isinstance(names.get(each), (type, ModuleType)) for each in changes)
        if is_wide or self.main not in files:
            changes |= names.keys() | self.methods.keys()
        asked = {
            f for task in tasks if task.number == mistake.task for f in parts_of(task, self.methods)
        }
        return KnownMistake(name, mistake, self.upload | files, changes | {SCRIPT}, changes & asked)

    def replaced(self, name: str, target: str) -> Files:
        start, guard, rest = self.source, "", ""
        if any(task.script for task in self.assignment.settings.tasks):
            start, guard, rest = self.source.partition("\nif __name__ ==")
        top, _, member = target.partition(".")
        if self.assignment.is_only_a_script:
            is_there = bool(guard) and top in dict(definitions(ast.parse(start)))
        else:
            owner = getattr(self.assignment.reference_module, top, None)
            is_there = (
                hasattr(owner, member) if member else hasattr(self.assignment.reference_module, top)
            )
        if not is_there:
            raise InputError(f" replaces {target}, which the reference lacks")
        change = f"import {name}\n{target} = {name}" if member else f"import {name} as {target}"
        return {
            self.main: f"{start}\nfrom mistakes {change}\n{guard}{rest}".encode(),
            "mistakes.py": re.sub(OUR_IMPORT, STAND_INS, self.file.only(name)).encode(),
            "reference.py": self.source.encode(),
        }

    def edited(self, mistake: Mistake) -> Files:
        old, new = mistake.old.encode(), mistake.new.encode()
        counts = {n: text.count(old) for n, text in self.upload.items() if n.endswith(".py")}
        if (count := sum(counts.values())) != 1:
            raise InputError(f" edits text that the reference has {count} times")
        return {name: self.upload[name].replace(old, new) for name in counts if counts[name]}
