"""Reads from Python source what it imports and names, and cuts definitions out of it."""

import ast
import re
from collections.abc import Iterable, Iterator

from autograder.files import Files

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def nodes_of(source: str | bytes) -> Iterator[ast.AST]:
    """Empty if it does not parse, which another check reports."""
    try:
        return ast.walk(ast.parse(source))
    except (SyntaxError, ValueError):
        return iter(())


def imports_of(source: str | bytes) -> set[str]:
    """Dotted names. `from a import b` gives `a.b` too, as that may be a module."""
    names = set()
    for node in nodes_of(source):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            start = f"{node.module}." if node.module else ""
            names |= {start.rstrip("."), *(start + alias.name for alias in node.names)}
    return names - {""}


def strings_of(source: str | bytes) -> set[str]:
    constants = (node.value for node in nodes_of(source) if isinstance(node, ast.Constant))
    return {value for value in constants if isinstance(value, str)}


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    """Variables, attributes and imported names."""
    found = (child for node in nodes for child in ast.walk(node))
    fields = {ast.Name: "id", ast.Attribute: "attr", ast.alias: "name"}
    return {getattr(node, fields[type(node)]) for node in found if type(node) in fields}


def named_by(sources: Iterable[bytes], files: Iterable[str]) -> list[str]:
    """The files whose name ends a string in one of the sources."""
    ends = {re.split(r"[/\\]", text)[-1] for source in sources for text in strings_of(source)}
    return [name for name in files if name.rpartition("/")[2] in ends]


def top_module(path: str) -> str:
    """The first part of the name by which a file is imported."""
    return path.partition("/")[0].removesuffix(".py")


def imported_by(sources: Iterable[bytes], files: Files) -> Files:
    """The modules and whole packages that they import, directly or through each other."""
    found, waiting = Files(), list(sources)
    while waiting:
        tops = {name.partition(".")[0] for name in imports_of(waiting.pop())}
        for name in files.keys() - found.keys():
            if name.endswith(".py") and top_module(name) in tops:
                found[name] = files[name]
                waiting.append(files[name])
    return dict(sorted(found.items()))


def definitions(tree: ast.Module) -> Iterator[tuple[str, Definition]]:
    """Functions, classes and methods, named as a task names them."""
    for node in tree.body:
        if isinstance(node, Definition):
            yield node.name, node
        for member in node.body if isinstance(node, ast.ClassDef) else ():
            if isinstance(node, ast.ClassDef) and isinstance(member, Definition):
                yield f"{node.name}.{member.name}", member


def first_line(node: ast.stmt) -> int:
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])


def without(source: str, names: set[str]) -> str:
    """Each goes with its decorators, and with the comments and blank lines above it."""
    tree, lines = ast.parse(source), dict(enumerate(source.split("\n"), 1))
    found = dict(definitions(tree))
    for name, node in definitions(tree):
        if name in names and node.lineno in lines:
            start = first_line(node)
            while lines.get(start - 1, "x").strip()[:1] in ("", "#"):
                start -= 1
            for number in range(start, (node.end_lineno or start) + 1):
                lines.pop(number, None)
            owner = found.get(name.rpartition(".")[0])
            if owner and not any(member.lineno in lines for member in owner.body):
                lines[start] = " " * node.col_offset + "pass"
    return "\n".join(line for _, line in sorted(lines.items())).lstrip("\n")
