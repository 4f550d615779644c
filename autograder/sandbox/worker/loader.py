"""Loads a student's modules, and says in the student's terms why something in them failed."""

import ast
import builtins
import os
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import FunctionType, ModuleType
from typing import Any

from autograder.decoding import CELL_MARK

from ..protocol.messages import Loaded, Location, Message, Settings, Statement, Unparsed
from ..protocol.tracebacks import name_line, show_frames
from .imports import ImportFinder
from .mending import RightVersion
from .recovery import Recovery
from .top_level import TopLevel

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
        self.unparsed: set[str] = set()  # those whose statement has a syntax error
        self.not_run: dict[str, str] = {}  # a name, and the line of an untaken branch that sets it
        self.running: list[Location] = []  # a statement, then those that it imports
        self.finder = ImportFinder(self, settings.packages, send)
        mended = settings.mended.items()
        self.right = [RightVersion(settings.main, name, *facts) for name, facts in mended]
        self.reserve = [bytes(4_000_000)]  # given back, so that a MemoryError can be reported

    def load(self, path: str, functions: list[str]) -> ModuleType:
        tree = self.parse(path)
        sys.meta_path.insert(0, self.finder)
        module = ModuleType(os.path.basename(path).removesuffix(".py"))
        sys.modules.setdefault(module.__name__, module)
        self.run(tree, path, module, functions)
        names = vars(module)
        present = [name for name in functions if name in names or name in self.undefined]
        unwritten = sum(only_raises(names.get(name), "NotImplementedError") for name in present)
        unparsed = sum(
            only_raises(names[name], "SyntaxError") if name in names else name in self.unparsed
            for name in present
        )
        self.send(Loaded(len(present), len(present) - unwritten - unparsed, unparsed))
        self.send = lambda message: None  # a helper that a function imports is part of that call
        return module

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        if path := module.__spec__.origin:
            self.run(self.parse(path), path, module)

    def parse(self, path: str) -> ast.Module:
        with open(path, encoding="utf-8") as file:
            source = file.read()
        if "\0" in source:
            where = name_line(path, source, source.count("\n", 0, source.index("\0")) + 1)
            self.send(Unparsed(f"{where}\nIt has an invisible NUL character. Type the line again."))
        # As an escape, a NUL keeps its meaning in a string and does no harm in a comment.
        self.sources[path] = source.rstrip("\0").replace("\0", "\\x00")
        recovery = Recovery(self.sources[path], path)
        tree = recovery.parse()
        for name, message in recovery.flaws.values():
            self.send(Unparsed(message))
            if name:
                self.undefined[name] = message
                self.unparsed.add(name)
        return tree

    def run(
        self, tree: ast.Module, path: str, module: ModuleType, wanted: list[str] | None = None
    ) -> None:
        self.furnish(module, path)
        TopLevel(self, path, vars(module)).run(tree, wanted)
        if self.running:
            self.send(Statement(*self.running[-1]))

    def mend(self, names: dict[str, Any]) -> None:
        """After each statement, so that a table of functions gets the right versions too."""
        for right in self.right:
            if callable(own := right.own_in(names)) and not only_raises(own, "NotImplementedError"):
                right.put_in(names)

    def furnish(self, module: ModuleType, path: str) -> None:
        names = vars(builtins) | {"__import__": self.finder.import_for_student}
        if self.sources[path].startswith(CELL_MARK):
            names["display"] = print
        vars(module).update(__file__=path, __builtins__=names)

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


def only_raises(function: object, error: str) -> bool:
    """As a function of the stub does, or the stand-in for one that does not parse."""
    if isinstance(function, type):
        methods = [item for item in vars(function).values() if isinstance(item, FunctionType)]
        return bool(methods) and all(only_raises(method, error) for method in methods)
    code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
    if code is None or code.co_names != (error,):
        return False
    from dis import get_instructions

    return not any("RETURN" in step.opname for step in get_instructions(code))
