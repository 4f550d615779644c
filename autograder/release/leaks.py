"""Refuses a student zip that would give away a solution, a hidden test or the hidden data."""

import ast
from pathlib import Path

from autograder.files import Files, InputError, read_text

from .course import Assignment

SHORTEST_LEAK = 60  # characters of a function's body; shorter ones coincide innocently


def check_for_leaks(assignment: Assignment, student: Files, hidden_data: bytes) -> None:
    """The list of files is fixed, but an author can paste the wrong thing into one of them."""
    secrets = {}
    sources = [assignment.folder / "test_hidden.py", *sorted(assignment.solutions.rglob("*.py"))]
    stub, public = (squeeze(student[name]) for name in (assignment.stub.name, "test_public.py"))
    for path in sources:
        for name, body in function_bodies(path).items():
            given = path != assignment.reference and body in stub + public
            if len(body) >= SHORTEST_LEAK and not given:
                secrets[body] = f"the code of {name} in {path}"
    if len(hidden_data) > SHORTEST_LEAK and hidden_data != student["grader/public.json"]:
        secrets[squeeze(hidden_data)] = "the hidden data"
    for file, content in student.items():
        text = squeeze(content)
        for secret, what in secrets.items():
            if secret in text and not file.startswith("grader/autograder/"):
                raise InputError(f"The student zip's {file} would give away {what}.")


def function_bodies(path: Path) -> dict[str, str]:
    source = read_text(path)
    lines = source.encode().split(b"\n")
    try:
        functions = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    except SyntaxError as error:
        raise InputError(f"{path}, line {error.lineno}: {error.msg}") from None
    bodies = {node.name: node.body[bool(ast.get_docstring(node)) :] for node in functions}
    return {
        name: squeeze(b"".join(lines[body[0].lineno - 1 : body[-1].end_lineno]))
        for name, body in bodies.items()
        if body
    }


def squeeze(content: bytes) -> str:
    return "".join(content.decode("utf-8", "replace").split())
