"""Reads an assignment's `mistakes.py`, and makes a submission of each mistake."""

import re
from dataclasses import dataclass

from autograder.files import Files, InputError, read_text

from .call_graph import CallGraph
from .course import Assignment
from .mistakes import Mistake
from .mistakes_file import MistakesFile

OUR_IMPORT = r"(?m)^from autograder\.release import (\([^)]*\)|.*)"
STAND_INS = "edit = mistake = lambda **_: lambda function: function"


@dataclass(frozen=True)
class KnownMistake:
    name: str
    mistake: Mistake
    upload: Files  # the reference, with the mistake in it
    changes: set[str]  # the names whose behaviour it may change


def read_mistakes(assignment: Assignment) -> list[KnownMistake]:
    path = assignment.solutions / "mistakes.py"
    if not path.exists():
        return []
    names = vars(assignment.load(path, reference=assignment.reference_module))
    source, main = read_text(assignment.reference), assignment.reference.name
    marks = {name: getattr(item, "mistake", item) for name, item in names.items()}
    mistakes = {name: mark for name, mark in marks.items() if isinstance(mark, Mistake)}
    file = MistakesFile(read_text(path), set(mistakes))
    graph, found = CallGraph(source), []
    for name, mistake in mistakes.items():
        helpers = {}
        if mistake.task not in [task.number for task in assignment.settings.tasks]:
            raise InputError(f"{path}: {name} is in task {mistake.task}, and there is none.")
        if replaced := mistake.replaces:
            if not hasattr(assignment.reference_module, replaced):
                raise InputError(f"{path}: {name} replaces {replaced}, which the reference lacks.")
            code = f"{source}\nfrom mistakes import {name} as {replaced}\n"
            needed = re.sub(OUR_IMPORT, STAND_INS, file.only(name))
            helpers = {"mistakes.py": needed.encode(), "reference.py": source.encode()}
        elif (count := source.count(mistake.old)) == 1:
            code = source.replace(mistake.old, mistake.new)
        else:
            raise InputError(f"{path}: {name} edits text that the reference has {count} times.")
        try:
            changes = graph.changed_by(code)
        except SyntaxError as error:
            raise InputError(f"{path}: {name}: the edited reference has {error.msg}.") from None
        found.append(KnownMistake(name, mistake, {main: code.encode(), **helpers}, changes))
    return found
