"""Runs a file one top-level statement at a time, so that scratch code costs no points."""

import __future__

import ast
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ..protocol.messages import Skipped, Statement
from ..protocol.tracebacks import show_line
from . import event_loop
from .statements import (
    drop_from_class,
    names_changed_by,
    names_set_by,
    names_used_by_functions,
    statements,
)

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
        self.spare: dict[ast.stmt, str] = {}  # those that were never run, and the error
        self.quiet = False
        self.reported: set[str] = set()  # the problems, and those that only follow from one

    def run(self, tree: ast.Module, wanted: list[str] | None) -> None:
        """`wanted` are the names that others will ask for; None for all."""
        self.run_block(tree.body)
        if self.spare:
            needed = {*(wanted or ()), *names_used_by_functions(tree)}
            for statement, problem in list(self.spare.items()):
                for name in names_set_by(statement):
                    supplied = (wanted is None or name in needed) and self.supply(name)
                    # Any other name may be used only where the student's fallback does not apply.
                    surely = isinstance(statement, (ast.Import, ast.ImportFrom)) or name in (
                        wanted or ()
                    )
                    if supplied and surely and name in needed:
                        self.report(problem)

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
            self.spare |= dict.fromkeys(rest, self.loader.describe(error))
        else:
            self.run_block(statement.orelse)
        finally:
            self.run_block(statement.finalbody)

    def run_with(self, statement: ast.With) -> None:
        """A file stays open past an error. Any other manager gets the error, as it may want it."""
        outer, entered = self.handlers, []
        only_files = all("open(" in ast.unparse(item.context_expr) for item in statement.items)

        def run_body() -> None:
            entered.append(True)
            self.handlers = outer if only_files else [ast.ExceptHandler(None, None, [])]
            try:
                self.run_block(statement.body)
            finally:
                self.handlers = outer
            self.loader.send(Statement(*self.loader.running[-1]))

        self.names[BODY] = run_body
        call = ast.Expr(ast.Call(ast.Name(BODY, ast.Load()), [], []))
        problem = self.run_statement(placed(ast.With(statement.items, [call]), statement))
        self.names.pop(BODY, None)
        rest, self.cut_off = self.cut_off, []
        if problem and entered:
            return self.run_block(rest)
        if problem:
            rest = list(statements(statement.body))
            self.loader.undefined.update(dict.fromkeys(names_set_by(statement), problem))
        self.spare |= dict.fromkeys(rest, problem or self.show(statement))

    def supply(self, name: str) -> str:
        """If a name is missing, run the spare statements that make it. Gives what cut them off.

        So `re` survives `import nltk; import re`, and `HAVE_NLTK = True` does not undo a fallback.
        """
        known = self.names.keys() | self.names["__builtins__"].keys()
        problem, saved = "", (self.handlers, self.quiet)
        self.handlers, self.quiet = [], True
        for statement in [] if name in known else list(self.spare):
            sets = set(names_set_by(statement))
            related = name in sets or (problem and name in names_changed_by(statement))
            if related and statement in self.spare and not sets & known:
                problem = self.spare.pop(statement)
                self.run_block([statement])
        self.handlers, self.quiet = saved
        return problem if name in self.names else ""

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
                loader.mend(self.names)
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
                missing = (error.name or "") if isinstance(error, NameError) else ""
                if missing and (cause := self.supply(missing)):
                    problem, again = cause, True
                else:
                    if loader.undefined.get(missing) in self.reported:
                        self.reported.add(problem)
                    again = drop_from_class(statement, error)
            finally:
                loader.running.pop()
        loader.undefined.update(dict.fromkeys(names_set_by(statement), problem))
        self.report(problem)
        return self.run_statement(statement) if again else problem

    def report(self, problem: str) -> None:
        if not self.quiet and problem not in self.reported:
            self.reported.add(problem)
            self.loader.send(Skipped(problem))

    def show(self, statement: ast.stmt) -> str:
        return show_line(self.path, self.loader.sources[self.path], statement.lineno)


def placed(new: Any, old: ast.stmt) -> Any:
    return ast.fix_missing_locations(ast.copy_location(new, old))
