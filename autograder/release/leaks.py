"""Finds where a student zip would give away a solution, a hidden test or the hidden data."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from autograder.files import Files, read_text
from autograder.model.tests import HIDDEN_FILE, PUBLIC_FILE

from .course import Assignment, files_in
from .problems import Problems
from .python_source import definitions

SHORTEST_LEAK = 60  # characters of a function's body; shorter ones coincide innocently


class Leak(NamedTuple):
    file: str  # in the student zip
    function: str
    source: Path

    def __str__(self) -> str:
        return f"{self.file} would give away the code of {self.function} in {self.source}."


def check_for_leaks(
    assignment: Assignment, student: Files, hidden_data: bytes, problems: Problems
) -> None:
    """The list of files is fixed, but an author can paste the wrong thing into one of them."""
    ours = {name: text for name, text in student.items() if "grader/autograder/" not in name}
    for leak in leaks_in(assignment, ours):
        is_method = "." in leak.function
        (problems.demand if is_method else problems.add)(f"The student zip's {leak}")
    if len(hidden_data) > SHORTEST_LEAK and hidden_data != student["grader/public.json"]:
        secret = squeeze(hidden_data)
        for file in (file for file, content in ours.items() if secret in squeeze(content)):
            problems.add(f"The student zip's {file} would give away the hidden data.")


def leaks_in(assignment: Assignment, files: Files) -> list[Leak]:
    secrets = dict(secrets_of(assignment))
    texts = {name: squeeze(content) for name, content in files.items()}
    return [
        Leak(file, *origin)
        for file, text in texts.items()
        for secret, origin in secrets.items()
        if secret in text
    ]


def secrets_of(assignment: Assignment) -> Iterator[tuple[str, tuple[str, Path]]]:
    """Code in the stub or a given module is not secret, unless a task asks for it."""
    folder, asked = assignment.folder, {f for t in assignment.settings.tasks for f in t.functions}
    modules = [content for name, content in assignment.given.items() if name.endswith(".py")]
    given = squeeze(b"".join([read_text(assignment.stub).encode(), *modules]))
    public = squeeze(b"".join(read_text(path).encode() for path in folder.glob(PUBLIC_FILE)))
    starters = files_in(folder / "student")
    for path in [*folder.glob(HIDDEN_FILE), *sorted(assignment.solutions.rglob("*.py"))]:
        also = (
            "" if path == assignment.reference else public + squeeze(starters.get(path.name, b""))
        )
        for name, body in function_bodies(path).items():
            is_given = body in given and not (path == assignment.reference and name in asked)
            if len(body) >= SHORTEST_LEAK and not is_given and body not in also:
                yield body, (name, path)


def function_bodies(path: Path) -> dict[str, str]:
    source = read_text(path)
    lines = source.encode().split(b"\n")
    try:
        found = definitions(ast.parse(source))
    except SyntaxError:  # another check reports it
        return {}
    functions = {name: node for name, node in found if isinstance(node, ast.FunctionDef)}
    bodies = {name: node.body[bool(ast.get_docstring(node)) :] for name, node in functions.items()}
    return {
        name: squeeze(b"".join(lines[body[0].lineno - 1 : body[-1].end_lineno]))
        for name, body in bodies.items()
        if body
    }


def squeeze(content: bytes) -> str:
    """Without white space, and with one kind of quote."""
    return "".join(content.decode("utf-8", "replace").split()).replace("'", '"')
