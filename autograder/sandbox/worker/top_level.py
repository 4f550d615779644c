"""Runs a file one top-level statement at a time, so that scratch code costs no points."""

import __future__

import ast
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ..protocol.messages import Skipped, Statement
from ..protocol.tracebacks import show_line
from . import event_loop

if TYPE_CHECKING:
    from .loader import Loader

# Annotations are never evaluated, so they cannot fail on one Python and pass on another.
FLAGS = __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
BRANCH, BODY = "<branch>", "<body>"  # names that no student can use


class TopLevel:
    """A statement that fails is reported and the rest go on, unless the student catches it."""

    def __init__(self, loader: "Loader", path: str, names: dict[str, Any]) -> None:
        self.loader, self.path, self.names = loader, path, names
        self.handlers: list[ast.ExceptHandler] = []  # of each try that is running
        self.cut_off: list[ast.stmt] = []  # by the error that is on its way to one of them
        self.quiet = False

    def run_block(self, body: list[ast.stmt]) -> None:
        waiting = list(statements(body))[::-1]
        try:
            while waiting:
                match waiting.pop():
                    case ast.If() as statement:
                        self.run_if(statement)
                    case ast.Try() as statement:
                        self.run_try(statement)
                    case ast.With() as statement:
                        self.run_with(statement)
                    case statement:
                        self.run_statement(statement)
        finally:
            self.cut_off += reversed(waiting)

    def run_if(self, statement: ast.If) -> None:
        outcome = ast.IfExp(statement.test, ast.Constant(True), ast.Constant(False))
        self.run_statement(placed(ast.Assign([ast.Name(BRANCH, ast.Store())], outcome), statement))
        taken = self.names.pop(BRANCH, None)
        if not taken:
            self.loader.not_run.update(dict.fromkeys(names_set_by(statement), self.show(statement)))
        if taken is not None:
            self.run_block(statement.body if taken else statement.orelse)

    def run_try(self, statement: ast.Try) -> None:
        outer = self.handlers
        try:
            try:
                self.handlers = statement.handlers + outer
                self.run_block(statement.body)
            finally:
                self.handlers = outer
        except BaseException as error:
            if not (handler := self.handler_for(error, statement.handlers)):
                raise
            rest, self.cut_off = self.cut_off, []
            self.names[handler.name or BRANCH] = error
            self.run_block(handler.body)
            self.names.pop(handler.name or BRANCH, None)
            if self.fill_in(rest):
                self.report(self.loader.describe(error))
        else:
            self.run_block(statement.orelse)
        finally:
            self.run_block(statement.finalbody)

    def run_with(self, statement: ast.With) -> None:
        match statement.items:
            case [
                ast.withitem(ast.Call(ast.Name("suppress") | ast.Attribute(_, "suppress"), kinds))
            ]:
                handler = ast.ExceptHandler(ast.Tuple(kinds, ast.Load()), None, [])
                return self.run_try(placed(ast.Try(statement.body, [handler], [], []), statement))
        entered = []

        def run_body() -> None:
            entered.append(True)
            self.run_block(statement.body)
            self.loader.send(Statement(*self.loader.running[-1]))

        self.names[BODY] = run_body
        call = ast.Expr(ast.Call(ast.Name(BODY, ast.Load()), [], []))
        problem = self.run_statement(placed(ast.With(statement.items, [call]), statement))
        self.names.pop(BODY, None)
        if problem and not entered:
            self.fill_in(statement.body)
            self.loader.undefined.update(dict.fromkeys(names_set_by(statement), problem))

    def fill_in(self, body: list[ast.stmt]) -> bool:
        """Of the statements that an error cut off, run those that only add missing names.

        So `re` survives `import nltk; import re`, and `HAVE_NLTK = True` does not undo a fallback.
        """
        known, saved = set(self.names), (self.handlers, self.quiet)
        self.handlers, self.quiet = [], True
        for statement in statements(body):
            sets = set(names_set_by(statement))
            uses = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
            if not sets & known and (sets or uses & (self.names.keys() - known)):
                self.run_block([statement])
        self.handlers, self.quiet = saved
        return len(self.names) > len(known)

    def handler_for(
        self, error: BaseException, handlers: list[ast.ExceptHandler]
    ) -> ast.ExceptHandler | None:
        for handler in handlers:
            with suppress(Exception):  # such as nltk.Error, when there is no nltk
                kind = handler.type and compile(ast.Expression(handler.type), self.path, "eval")
                if not kind or isinstance(error, eval(kind, self.names)):
                    return handler
        return None

    def run_statement(self, statement: ast.stmt) -> str:
        """Gives the problem, if it fails."""
        loader, location = self.loader, (self.path, statement.lineno, statement.col_offset)
        again = False
        if location in loader.skipped:
            problem = f"{self.show(statement)}\n{loader.skipped[location]}"
        else:
            loader.send(Statement(*location))
            loader.running.append(location)
            try:
                code = compile(ast.Module([statement], []), self.path, "exec", FLAGS, True)
                if awaited := eval(code, self.names):
                    event_loop.run(awaited)
                return ""
            except BaseException as error:
                caught = self.handler_for(error, self.handlers)
                # What it allocated may stay, so the judge starts again without the statement.
                if isinstance(error, MemoryError) and not caught:
                    raise
                problem = loader.describe(error)
                if caught:
                    loader.undefined.update(dict.fromkeys(names_set_by(statement), problem))
                    raise
                again = drop_from_class(statement, error)
            finally:
                loader.running.pop()
        loader.undefined.update(dict.fromkeys(names_set_by(statement), problem))
        self.report(problem)
        return self.run_statement(statement) if again else problem

    def report(self, problem: str) -> None:
        if not self.quiet:
            self.loader.send(Skipped(problem))

    def show(self, statement: ast.stmt) -> str:
        return show_line(self.path, self.loader.sources[self.path], statement.lineno)


def placed(new: Any, old: ast.stmt) -> Any:
    return ast.fix_missing_locations(ast.copy_location(new, old))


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
