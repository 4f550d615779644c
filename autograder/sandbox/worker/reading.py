"""Reads from the student's source what each function uses, however indirectly."""

import ast
import os
import sys
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any

from ..protocol.tracebacks import name_line, show_line
from .recovery import Recovery
from .slips import slip_at, unused_parameters
from .statements import globals_and_attributes, names_changed_by, names_set_by
from .top_level import FLAGS

BY_NAME = {"getattr", "attrgetter", "methodcaller"}  # these take an attribute's name as text
OPERATORS = ast.operator | ast.cmpop | ast.boolop | ast.unaryop
DECIDING = OPERATORS | ast.Constant | ast.Subscript | ast.If | ast.IfExp | ast.While | ast.Try
# Any other call is a choice that can be wrong for a few inputs, as `match` is for `fullmatch`.
GATHERING = {"compile", "finditer", "findall", "span", "start", "end", "group", "append", "list"}
Located = tuple[str, ast.stmt]  # a file, and a top-level statement in it


class Reader:
    """All modules count as one, which is near enough for a few files."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        self.sources = sources
        self.modules = {os.path.basename(path).removesuffix(".py") for path in sources}
        self.setting: dict[str, list[Located]] = defaultdict(list)
        self.changing: dict[str, list[Located]] = defaultdict(list)
        self.imported: dict[str, str] = {}  # what each imported name stands for
        self.methods: dict[str, list[str]] = defaultdict(list)  # by the part after the dot
        self.used_by = cache(self.find_used)  # many functions may reach one large table
        for path, source in sources.items():
            for statement in Recovery(source, path).parse().body:
                self.add(path, statement)

    def add(self, path: str, statement: ast.AST, is_sure: bool = True) -> None:
        """A statement in a branch may not have run."""
        if isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test):
            return
        if isinstance(statement, (ast.If, ast.Try, ast.With, ast.ExceptHandler)):
            for part in ast.iter_child_nodes(statement):
                self.add(path, part, is_sure=False)
        elif isinstance(statement, ast.stmt):
            self.add_simple(path, statement, is_sure)

    def add_simple(self, path: str, statement: ast.stmt, is_sure: bool) -> None:
        for node in ast.walk(statement):
            for alias in node.names if isinstance(node, (ast.Import, ast.ImportFrom)) else ():
                self.add_import(path, getattr(node, "module", None) or "", alias)
        if isinstance(statement, ast.FunctionDef):  # it replaces an earlier try
            earlier = self.setting[statement.name]
            earlier[:] = [place for place in earlier if place[0] != path or not is_sure]
        elif isinstance(statement, (ast.Import, ast.ImportFrom)):
            return
        for name in set(names_changed_by(statement)):
            self.changing[name].append((path, statement))
        for name in set(names_set_by(statement)):
            self.setting[name].append((path, statement))

    def add_import(self, path: str, module: str, alias: ast.alias) -> None:
        if module.rpartition(".")[2] in self.modules and alias.name not in self.modules:
            if alias.asname and alias.asname != alias.name:
                self.add(path, ast.parse(f"{alias.asname} = {alias.name}").body[0])
        elif alias.name == "*":
            self.imported |= {name: f"{module}.{name}" for name in dir(sys.modules.get(module))}
        else:
            self.imported[alias.asname or alias.name] = f"{module}.{alias.name}".lstrip(".")

    def take_apart(self, functions: Collection[str]) -> None:
        """Where any of them is a method, each method of its class stands for itself."""
        for owner in {name.partition(".")[0] for name in functions if "." in name}:
            for path, statement in self.setting.pop(owner, [])[-1:]:
                for places in self.changing.values():
                    places[:] = [place for place in places if place[1] is not statement]
                for part in getattr(statement, "body", ()):
                    if isinstance(part, ast.FunctionDef):
                        self.setting[f"{owner}.{part.name}"] = [(path, part)]
                        self.methods[part.name].append(f"{owner}.{part.name}")

    def statements_making(self, name: str) -> list[Located]:
        return self.setting[name] + self.changing[name]

    def dotted(self, node: ast.AST) -> str:
        if isinstance(node, ast.Attribute):
            return (owner := self.dotted(node.value)) and f"{owner}.{node.attr}"
        if not isinstance(node, ast.Name):
            return ""
        return node.id if self.setting.get(node.id) else self.imported.get(node.id, node.id)

    def own_name(self, node: ast.AST) -> str:
        module, _, name = self.dotted(node).rpartition(".")
        return name if not module or module.rpartition(".")[2] in self.modules else ""

    def nodes_of(self, place: Located) -> Iterator[ast.AST]:
        """Without local names: a parameter called `stem` does not use the function `stem`."""
        nodes = list(ast.walk(place[1]))
        code = compile(ast.Module([place[1]], []), place[0], "exec", FLAGS, True)
        imported = [name for n in nodes if isinstance(n, ast.alias) for name in names_set_by(n)]
        outer = {*globals_and_attributes(code), *imported}
        return (node for node in nodes if not isinstance(node, ast.Name) or node.id in outer)

    def find_used(self, place: Located) -> set[str]:
        nodes = list(self.nodes_of(place))
        # No types are known, so `x.name` may be any method of that name.
        methods = [self.methods.get(n.attr, ()) for n in nodes if isinstance(n, ast.Attribute)]
        return {name for name in map(self.own_name, nodes) if self.setting.get(name)}.union(
            *methods
        )

    def reached(self, start: str, stops: Collection[str] = ()) -> list[str]:
        names = [start]
        for name in names:
            for place in self.statements_making(name) if name == start or name not in stops else ():
                names += sorted(self.used_by(place).difference(names))
        return names

    def uses(self, functions: list[str]) -> dict[str, list[str]]:
        self.take_apart(functions)
        return {f: self.reached(f, functions)[1:] for f in functions if self.setting.get(f)}

    def definition(self, name: str) -> ast.FunctionDef | None:
        last = self.setting[name][-1][1] if self.setting.get(name) else None
        return last if isinstance(last, ast.FunctionDef) else None

    def altered(self, given: Mapping[str, str]) -> list[str]:
        """Those functions whose steps are no longer as in the given code."""
        ours, found = Reader(given), {name: self.definition(name) for name in given}
        return [n for n, own in found.items() if own and steps(own) != steps(ours.definition(n))]

    def catching(self, functions: list[str]) -> list[str]:
        self.take_apart(functions)
        return [
            name
            for name, places in list(self.setting.items())
            for node in (node for _, statement in places for node in ast.walk(statement))
            if isinstance(node, ast.ExceptHandler) or self.dotted(node).endswith(".suppress")
        ]

    def relays(self, functions: list[str]) -> list[str]:
        """The helpers that gather the matches of a pattern that they are given, and no more."""
        return [
            name
            for name in sorted(self.setting.keys() - functions)
            if (own := self.definition(name)) and len(own.args.args) > 1
            if not any(decides(node) for part in body_of(own) for node in ast.walk(part))
        ]

    def slips(self, function: str, stops: list[str]) -> tuple[list[Any], list[tuple[int, str]]]:
        """The kind and line of the first slip in its own code, and its unused parameters."""
        self.take_apart(stops)
        own, skipped = self.definition(function), "." in function  # a call does not pass `self`
        unused = unused_parameters(own) if own else []
        unused = [(index - skipped, name) for index, name in unused if index >= skipped]
        nodes = (n for own in self.setting.values() for _, s in own for n in ast.walk(s))
        defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        for name in [n for n in self.reached(function, stops) if n == function or n not in stops]:
            for path, statement in self.statements_making(name):
                source = self.sources[path]
                for node in without_docstrings(statement):
                    if slip := slip_at(node, source, defined):
                        line = name_line(path, source, getattr(node, "lineno", 1))
                        return [int(slip), line], unused
        return [], unused

    def find(self, functions: list[str], forbidden: list[str]) -> list[str]:
        """The first forbidden thing that those functions use, and its line; or nothing."""
        self.take_apart(functions)
        for name in dict.fromkeys(name for each in functions for name in self.reached(each)):
            for path, statement in self.statements_making(name):
                for node in self.nodes_of((path, statement)):
                    if found := [what for what in forbidden if self.is_use(node, what)]:
                        line = getattr(node, "end_lineno", statement.lineno)
                        return [found[0], show_line(path, self.sources[path], line)]
        return []

    def is_use(self, node: ast.AST, what: str) -> bool:
        """`what` is as in ".encode", "codecs", "math.log" or "bytes(_, _)"."""
        name, bracket, _ = what.partition("(")
        if isinstance(node, ast.Call):
            called, count = self.dotted(node.func), len(node.args) + len(node.keywords)
            if called.endswith("partial") and node.args:  # as many arguments come later as it lacks
                called, count = self.dotted(node.args[0]), count * (count > 1)
            if bracket:
                return called.removeprefix("builtins.") == name and count > what.count(",")
            texts = [f".{each.value!s}" for each in node.args if isinstance(each, ast.Constant)]
            return called.rpartition(".")[2] in BY_NAME and what in texts
        if name.startswith("."):
            is_own_method = self.own_name(node) or self.dotted(node) == f"self{name}"
            return isinstance(node, ast.Attribute) and f".{node.attr}" == name and not is_own_method
        is_own = self.setting.get(name) and name not in self.imported.values()
        dotted = self.dotted(node).removeprefix("builtins.")
        if "." in name:
            return not bracket and f"{dotted}.".startswith(f"{name}.")
        return (
            isinstance(node, ast.Name) and not (bracket or is_own) and dotted.split(".")[0] == name
        )


def steps(function: ast.FunctionDef | None) -> list[str]:
    """Without its docstring and annotations."""
    if not function:
        return []
    return list(map(ast.dump, [*function.args.defaults, *body_of(function)]))


def decides(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return ast.unparse(node.func).rpartition(".")[2] not in GATHERING
    is_flag = isinstance(node, ast.Attribute) and node.attr.isupper()
    return is_flag or isinstance(node, DECIDING)


def body_of(function: ast.FunctionDef) -> list[ast.stmt]:
    return function.body[bool(ast.get_docstring(function)) :]


def without_docstrings(statement: ast.stmt) -> list[ast.AST]:
    nodes = list(ast.walk(statement))
    unused = {node.value for node in nodes if isinstance(node, ast.Expr)}
    return [node for node in nodes if not (isinstance(node, ast.Constant) and node in unused)]
