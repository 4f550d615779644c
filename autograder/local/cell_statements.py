"""Reads a notebook's cell as top-level statements, each with the global names that it touches."""

import ast
import builtins
import dis
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from types import CodeType

from autograder.submission.notebooks import without_magics

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
ALWAYS_BIND = (*DEFINITIONS, ast.Assign, ast.Import, ast.ImportFrom, ast.Delete)
READING_METHODS = {
    "copy",
    "count",
    "get",
    "index",
    "items",
    "join",
    "keys",
    "most_common",
    "values",
}


@dataclass(eq=False)
class CellStatement:
    node: ast.stmt
    lines: range  # in its cell, from 0
    binds: set[str]
    reads: set[str]  # also later, in a function that it defines
    reads_now: set[str]
    assigns: set[str]  # through `global`, or to a part, as in TABLE[word] = 1
    may_change: set[str]  # by a call on it, of it or with it

    @property
    def is_definition(self) -> bool:
        return isinstance(self.node, DEFINITIONS)

    @property
    def has_functions(self) -> bool:
        return any(isinstance(node, (*DEFINITIONS, ast.Lambda)) for node in ast.walk(self.node))


def statements_of(code: str, tasks: Collection[str]) -> list[CellStatement]:
    """Empty if it has a syntax error, since then none ran. Calls of `tasks` change nothing."""
    try:
        return [read_statement(node, tasks) for node in ast.parse(without_magics(code)).body]
    except (SyntaxError, ValueError):
        return []


def read_statement(node: ast.stmt, tasks: Collection[str]) -> CellStatement:
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    code = compile(ast.Module([node], []), "<cell>", "exec", flags, dont_inherit=True)
    every = list(with_inner_code(code))
    reads = names_in(every, "LOAD_NAME", "LOAD_GLOBAL")
    assigns, called = names_in(every, "STORE_GLOBAL"), set[str]()
    for part in ast.walk(node):
        if isinstance(part, (ast.Attribute, ast.Subscript)) and type(part.ctx) is not ast.Load:
            assigns |= {root_of(part)} & reads
        elif isinstance(part, ast.Call) and not only_reads(part.func, tasks):
            given = [*part.args, *(keyword.value for keyword in part.keywords)]
            called.update(map(root_of, [part.func, *given]))
    first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
    return CellStatement(
        node,
        range(first - 1, node.end_lineno or first),
        names_in([code], "STORE_NAME", "DELETE_NAME", "STORE_GLOBAL"),
        reads,
        names_in(every, "LOAD_NAME") if isinstance(node, DEFINITIONS) else reads,
        assigns,
        called & reads,
    )


def only_reads(function: ast.expr, tasks: Collection[str]) -> bool:
    if isinstance(function, ast.Name):
        return function.id in tasks or function.id in vars(builtins).keys() - {"setattr"}
    return isinstance(function, ast.Attribute) and function.attr in READING_METHODS


def root_of(node: ast.expr) -> str:
    """`a` of `a.b[c].d()`."""
    while isinstance(node, (ast.Attribute, ast.Subscript, ast.Call)):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def with_inner_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from with_inner_code(constant)


def names_in(codes: list[CodeType], *operations: str) -> set[str]:
    steps = (step for code in codes for step in dis.get_instructions(code))
    return {step.argval for step in steps if step.opname in operations}
