"""Takes the skipped tasks out of what students get."""

import ast
import re
from collections.abc import Iterable, Mapping
from pathlib import PurePath

from autograder.files import Files
from autograder.model.links import reached
from autograder.model.tests import Declaration, is_public

from .course import Assignment, files_in
from .python_source import imports_of, names_in, nodes_of, without
from .sections import sections_of
from .settings import functions_only_in


def dropped_tasks(assignment: Assignment, used: set[str]) -> set[int]:
    """A skipped task stays if a graded one builds on it, or if a graded test calls its code."""
    tasks = assignment.all_tasks
    kept = {task.number for task in tasks} - assignment.skipped
    graded = {name for task in assignment.graded_tasks for name in task.functions}
    graded |= {name.partition(".")[0] for name in graded}
    kept |= {task.number for task in tasks if used & set(task.functions) - graded}
    kept = reached(kept, {task.number: task.builds_on for task in tasks})
    return {task.number for task in tasks} - kept


def stub_without(assignment: Assignment, source: str, dropped: set[int]) -> tuple[str, set[str]]:
    """The stub, and the names that have left it. What its given code calls stays."""
    if not (names := functions_only_in(dropped, assignment.settings.tasks)):
        return source, names
    called = names_in([ast.parse(without(source, names))])
    names = {name for name in names if name.rpartition(".")[2] not in called}
    return without(source, names), names


def tests_without(source: str, tests: Mapping[str, Declaration], skipped: set[int]) -> str:
    names = {
        re.sub(r"\[.*", "", key.partition("::")[2], flags=re.DOTALL).replace("::", ".")
        for key, test in tests.items()
        if is_public(key) and test.spec.task in skipped
    }
    return without(source, names) if names else source


def starter_files(assignment: Assignment, kept: Iterable[str], beside: Files) -> Files:
    """All of `student/`, less each script that needs a dropped task and that no file names."""
    tasks, files = assignment.settings.tasks, files_in(assignment.folder / "student")
    gone = {name.partition(".")[0] for task in tasks for name in task.functions} - set(kept)

    def is_left_over(name: str) -> bool:
        if not name.endswith(".py") or gone.isdisjoint(names_in(nodes_of(files[name]))):
            return False
        others = [content for other, content in (files | beside).items() if other != name]
        path = PurePath(name)
        imported = {part for text in others for n in imports_of(text) for part in n.split(".")}
        is_named = any(path.name.encode() in text for text in others)
        return not is_named and imported.isdisjoint([*path.parent.parts, path.stem])

    return {name: content for name, content in files.items() if not is_left_over(name)}


def without_sections(handout: str, numbers: set[int], placeholders: Iterable[str]) -> str:
    """The placeholders in them stay."""
    placeholder = re.compile(rf"\{{\{{\s*(?:{'|'.join(placeholders)})\s*\}}\}}")
    return "".join(
        "".join(f"{found}\n\n" for found in placeholder.findall(section.text))
        if section.task in numbers
        else section.text
        for section in sections_of(handout)
    )
