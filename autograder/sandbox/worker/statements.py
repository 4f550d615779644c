"""Reads and splits statements, without running them."""

import ast
from collections.abc import Iterator
from types import CodeType


def statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        # One name at a time: an unused one that is missing must not take the others along.
        if isinstance(statement, ast.Import):
            yield from (ast.copy_location(ast.Import([n]), statement) for n in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module != "__future__":
            for name in statement.names:
                single = ast.ImportFrom(statement.module, [name], statement.level)
                yield ast.copy_location(single, statement)
        else:
            yield statement


def drop_from_class(statement: ast.stmt, error: BaseException) -> bool:
    """If a statement in a class's body raised the error, take it out, so the rest can stand."""
    trace = error.__traceback__
    while trace and isinstance(statement, ast.ClassDef):
        if trace.tb_frame.f_code.co_name == statement.name:
            line, body = trace.tb_lineno, statement.body
            rest = [s for s in body if not s.lineno <= line <= (s.end_lineno or 0)]
            statement.body = rest or body
            return 0 < len(rest) < len(body)
        trace = trace.tb_next
    return False


def names_set_by(node: ast.AST) -> Iterator[str]:
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        yield node.name
    elif isinstance(node, ast.alias):
        yield node.asname or node.name.partition(".")[0]
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, ast.comprehension):
        for child in ast.iter_child_nodes(node):
            yield from names_set_by(child)


def names_used_by_functions(tree: ast.Module) -> set[str]:
    functions = [n for n in ast.walk(tree) if isinstance(n, (ast.FunctionDef, ast.Lambda))]
    return {node.id for each in functions for node in ast.walk(each) if isinstance(node, ast.Name)}


def names_changed_by(statement: ast.stmt) -> Iterator[str]:
    """As `name.add(word)` or `name[word] = 1` does."""
    for node in () if isinstance(statement, ast.FunctionDef) else ast.walk(statement):
        match node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(target)))) | ast.Subscript(
                ast.Name(target), _, ast.Store()
            ):
                yield target


def globals_and_attributes(code: CodeType) -> set[str]:
    inner = (globals_and_attributes(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)
