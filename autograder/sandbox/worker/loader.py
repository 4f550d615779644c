"""Runs a student's file one top-level statement at a time, so scratch code costs no points."""

import __future__

import ast
import builtins
import os
import sys
from collections.abc import Callable, Iterator
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from autograder.decoding import CELL_MARK

from ..protocol.messages import Loaded, Location, Message, Settings, Skipped, Statement
from ..protocol.tracebacks import show_frames, show_line
from . import syntax
from .imports import ImportFinder

# Annotations are never evaluated, so they cannot fail on one Python and pass on another.
FLAGS = __future__.annotations.compiler_flag
BRANCH = "<branch>"  # holds the outcome of an if's test; no student can use this name
ADVICE = {
    RecursionError: "The recursion never ends or goes too deep; a loop has no such limit.",
    SystemExit: "Your code called exit(). Return the answer instead.",
    PermissionError: "Graded code may use your own files, but no other file, network or program.",
}


class Loader:
    def __init__(self, settings: Settings, send: Callable[[Message], None]) -> None:
        self.folder, self.skipped, self.send = settings.folder, settings.skipped, send
        self.sources: dict[str, str] = {}
        self.undefined: dict[str, str] = {}  # a name, and why the statement that sets it failed
        self.not_run: dict[str, str] = {}  # a name, and the line of an untaken branch that sets it
        self.running: list[Location] = []  # a statement, then those that it imports
        self.finder = ImportFinder(self, settings.packages)
        self.reserve = [bytes(4_000_000)]  # given back, so that a MemoryError can be reported

    def load(self, path: str, functions: list[str]) -> ModuleType:
        tree = self.parse(path)
        sys.meta_path.insert(0, self.finder)
        module = ModuleType(os.path.basename(path).removesuffix(".py"))
        sys.modules.setdefault(module.__name__, module)
        self.run(tree, path, module)
        present = [name for name in functions if name in vars(module) or name in self.undefined]
        written = [name for name in present if not is_unwritten(vars(module).get(name))]
        self.send(Loaded(len(present), len(written)))
        self.send = lambda message: None  # a helper that a function imports is part of that call
        return module

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        if path := module.__spec__.origin:
            self.run(self.parse(path), path, module)

    def parse(self, path: str) -> ast.Module:
        with open(path, encoding="utf-8") as file:
            self.sources[path] = file.read()
        return syntax.parse(self.sources[path], path)

    def run(self, tree: ast.Module, path: str, module: ModuleType) -> None:
        names = vars(builtins) | {"__import__": self.finder.import_for_student}
        if self.sources[path].startswith(CELL_MARK):
            names["display"] = print
        vars(module).update(__file__=path, __builtins__=names)
        self.run_block(tree.body, path, vars(module))
        if self.running:
            self.send(Statement(*self.running[-1]))

    def run_block(self, body: list[ast.stmt], path: str, names: dict[str, Any]) -> None:
        for statement in statements(body):
            if not isinstance(statement, ast.If):
                self.run_statement(statement, path, names)
                continue
            outcome = ast.IfExp(statement.test, ast.Constant(True), ast.Constant(False))
            test = ast.copy_location(
                ast.Assign([ast.Name(BRANCH, ast.Store())], outcome), statement
            )
            self.run_statement(ast.fix_missing_locations(test), path, names)
            taken = names.pop(BRANCH, None)
            if not taken:
                line = show_line(path, self.sources[path], statement.lineno)
                self.not_run.update(dict.fromkeys(names_set_by(statement), line))
            if taken is not None:
                self.run_block(statement.body if taken else statement.orelse, path, names)

    def run_statement(self, statement: ast.stmt, path: str, names: dict[str, Any]) -> None:
        location = (path, statement.lineno, statement.col_offset)
        problem, again = self.skipped.get(location), False
        if problem is None:
            self.send(Statement(*location))
            self.running.append(location)
            try:
                block = ast.Module([statement], [])
                return exec(compile(block, path, "exec", FLAGS, dont_inherit=True), names)
            except MemoryError:
                raise  # what it allocated may stay, so the judge starts again without it
            except BaseException as error:
                problem, again = self.describe(error), drop_from_class(statement, error)
            finally:
                self.running.pop()
        else:
            problem = f"{show_line(path, self.sources[path], statement.lineno)}\n{problem}"
        self.undefined.update(dict.fromkeys(names_set_by(statement), problem))
        self.send(Skipped(problem))
        if again:
            self.run_statement(statement, path, names)

    def describe(self, error: BaseException) -> str:
        """The student's own lines, the exception, and its cause where we know it."""
        frames, trace = [], error.__traceback__
        while trace:
            code = trace.tb_frame.f_code
            frames.append((code.co_filename, trace.tb_lineno or 0, code.co_name))
            trace = trace.tb_next
        try:
            said = str(error)[:600]
        except Exception:
            said = ""
        if not isinstance(error, syntax.BadSyntax):
            said = f"{type(error).__name__}: {said}".removesuffix(": ")
        parts = [show_frames(frames, self.sources), said, ADVICE.get(type(error), "")]
        if isinstance(error, (NameError, AttributeError, ImportError)):
            name = error.name or ""
            if isinstance(error, ImportError):
                name = "".join(said.split("'")[1:2])
            if isinstance(error, NameError) and name in self.not_run.keys() - self.undefined:
                parts += ["It is set under this test, which is false here:", self.not_run[name]]
            elif isinstance(error, NameError) and name not in self.undefined:
                name = "*"
            if name in self.undefined:
                parts += ["That is because this statement failed:", self.undefined[name][-1500:]]
        return "\n".join(filter(None, parts))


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


def is_unwritten(function: object) -> bool:
    """Whether it does nothing but raise NotImplementedError, as in the stub."""
    code = getattr(function, "__code__", None)
    if code is None or code.co_names != ("NotImplementedError",):
        return False
    from dis import get_instructions

    return not any("RETURN" in step.opname for step in get_instructions(code))
