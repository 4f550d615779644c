"""Writes a stub from a solution: its names, signatures and docstrings, and none of its work."""

import ast
from copy import copy
from textwrap import indent

from autograder.sandbox.worker.statements import names_set_by

from .python_source import Definition, nodes_of

UNWRITTEN = "raise NotImplementedError"


def write_stub(source: str, used: set[str]) -> str:
    """`used` are the names in the tests. What they do not name is the solution's own business."""
    tree = ast.parse(source)
    needed, parts = set[str](), {}  # names that the stub itself must have, to be imported
    while True:
        for node in tree.body:
            if text := StubWriter(source, tree.body[0], used, needed).top_level(node):
                parts[node] = text
        names = (n for n in nodes_of("\n".join(parts.values())) if isinstance(n, ast.Name))
        more = {name.id for name in names if isinstance(name.ctx, ast.Load)} - needed
        if not more:
            break
        needed |= more
    text, previous = "", None
    for node in (node for node in tree.body if node in parts):
        is_block = any(isinstance(each, Definition) for each in (node, previous))
        text += "\n\n" * is_block + parts[node] + "\n" * (1 + is_docstring(node))
        previous = node
    if all(map(is_docstring, parts)):  # a program, of which the tests import nothing
        text += UNWRITTEN
    return text.replace("\n\n\n\n", "\n\n\n").strip() + "\n"


def is_docstring(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


class StubWriter:
    def __init__(self, source: str, first: ast.stmt, used: set[str], needed: set[str]) -> None:
        self.first = first
        self.source, self.used, self.needed = source, used, needed

    def top_level(self, node: ast.stmt) -> str:
        if isinstance(node, Definition):
            return self.definition(node) if node.name in self.used | self.needed else ""
        if is_docstring(node):
            return self.as_typed(node) if node is self.first else ""
        names = set(names_set_by(node))
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            is_needed = names & self.needed or getattr(node, "module", "") == "__future__"
            return ast.unparse(node) if is_needed else ""
        if isinstance(node, (ast.Assign, ast.AnnAssign)):
            return ast.unparse(node) if names & self.needed else self.blank(names)
        return ""

    def blank(self, names: set[str]) -> str:
        return "\n".join(f"{name} = None  # fill in" for name in sorted(names & self.used))

    def as_typed(self, node: ast.stmt) -> str:
        lines = (ast.get_source_segment(self.source, node) or "").split("\n")
        return "\n".join(line.removeprefix(" " * node.col_offset).lstrip("\t") for line in lines)

    def definition(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) -> str:
        decorators = [
            each
            for each in node.decorator_list
            if "cache" not in ast.unparse(each).replace("cached_property", "")
        ]
        bare = copy(node)
        bare.body, bare.decorator_list = [ast.Pass()], decorators
        body = [self.as_typed(first) for first in node.body[:1] if is_docstring(first)]
        if isinstance(node, ast.ClassDef):
            body += filter(None, (self.member(node, member) for member in node.body))
        else:
            body.append(UNWRITTEN)
        head = ast.unparse(bare).removesuffix("\n    pass").strip()
        return f"{head}\n" + indent("\n".join(body).strip("\n") or "pass", "    ")

    def member(self, owner: ast.ClassDef, node: ast.stmt) -> str:
        is_enum = any("Enum" in ast.unparse(base) for base in owner.bases)
        if isinstance(node, Definition):
            is_wanted = node.name in self.used or node.name[:2] == node.name[-2:] == "__"
            return f"\n{self.definition(node)}" if is_wanted else ""
        if isinstance(node, ast.AnnAssign) and (
            not node.value or owner.decorator_list or owner.bases
        ):
            return ast.unparse(node)  # a field, which is part of the constructor's signature
        if isinstance(node, (ast.Assign, ast.AnnAssign)):
            names = set(names_set_by(node))
            return ast.unparse(node) if is_enum or names & self.needed else self.blank(names)
        return ""
