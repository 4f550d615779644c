"""Reads from an author's source which top-level names, or methods, depend on which."""

import ast
import copy
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from autograder.sandbox.worker.statements import (
    globals_and_attributes,
    names_changed_by,
    names_set_by,
)

from .python_source import first_line


class SourceStatement:
    def __init__(self, node: ast.stmt, lines: list[str], owner: str = "") -> None:
        """`owner` is the class, if this is a method."""
        first = first_line(node)
        self.node, self.rows = node, range(first - 1, node.end_lineno or first)
        self.text = "\n".join([f"{owner}{node.col_offset}", *(lines[row] for row in self.rows)])
        self.owner = owner

    @cached_property
    def uses(self) -> set[str]:
        """Without local names: a parameter called `stem` does not use the function `stem`."""
        code = compile(ast.Module([self.node], []), "<statement>", "exec", dont_inherit=True)
        named = {child.id for child in ast.walk(self.node) if isinstance(child, ast.Name)}
        return named & globals_and_attributes(code)

    @cached_property
    def sets(self) -> set[str]:
        return {f"{self.owner}.{name}".lstrip(".") for name in names_set_by(self.node)}

    @property
    def attributes(self) -> list[ast.Attribute]:
        return [node for node in ast.walk(self.node) if isinstance(node, ast.Attribute)]

    def makes(self, names: set[str]) -> bool:
        """It sets one of them, or fills it as `TABLE[key] = 1` does."""
        return bool(self.sets & names) or not self.fills.isdisjoint(names)

    @cached_property
    def fills(self) -> set[str]:
        return self.uses.intersection(names_changed_by(self.node))

    @property
    def is_main(self) -> bool:
        return isinstance(self.node, ast.If) and "__name__" in self.uses

    @property
    def is_general(self) -> bool:
        """It may matter to any other statement."""
        return isinstance(self.node, ast.ImportFrom) and bool(self.sets & {"*", "annotations"})


def statements_of(source: str, classes: Collection[str] = ()) -> list[SourceStatement]:
    """Each method of those classes is a statement of its own, after what is left of its class."""
    lines, statements = source.split("\n"), list[SourceStatement]()
    for node in ast.parse(source).body:
        if isinstance(node, ast.ClassDef) and node.name in classes:
            statements += taken_apart(node, lines)
        else:
            statements.append(SourceStatement(node, lines))
    return statements


def taken_apart(node: ast.ClassDef, lines: list[str]) -> Iterator[SourceStatement]:
    methods = [part for part in node.body if isinstance(part, ast.FunctionDef)]
    rest = copy.copy(node)
    rest.body = [part for part in node.body if part not in methods]
    rest.body.append(ast.copy_location(ast.Pass(), node))
    statement = SourceStatement(rest, lines)
    statement.text = ast.unparse(rest)
    yield statement
    yield from (SourceStatement(method, lines, node.name) for method in methods)


class Mentions(NamedTuple):
    """What a statement names, whatever the others are."""

    names: set[str]
    attributes: set[str]
    called: set[str]
    stored: set[str]  # for a method, its own name and the attributes that it may change

    @classmethod
    def of(cls, statement: SourceStatement) -> "Mentions":
        node, attributes = statement.node, statement.attributes
        calls = (part.func for part in ast.walk(node) if isinstance(part, ast.Call))
        # One that returns nothing may change whatever it touches.
        acts = ast.unparse(getattr(node, "returns", None) or ast.Pass()) == "None"
        own = [a for a in attributes if getattr(a.value, "id", "") == "self"]
        stored = [*names_set_by(node), *(a.attr for a in own if acts or type(a.ctx) is ast.Store)]
        return cls(
            statement.uses,
            {attribute.attr for attribute in attributes},
            {getattr(name, "id", "") for name in calls},
            set(stored if statement.owner else ()),
        )


class CallGraph:
    def __init__(self, source: str, methods: Collection[str] = ()) -> None:
        """The classes of `methods`, such as "Model.sample", are read a method at a time."""
        self.classes = {name.partition(".")[0] for name in methods}
        self.known: dict[str, Mentions] = {}
        self.original = self.read(source)

    def read(self, source: str) -> dict[str, SourceStatement]:
        statements = statements_of(source, self.classes)
        if self.classes:
            self.link(statements)
        return {each.text: each for each in statements}

    def link(self, statements: list[SourceStatement]) -> None:
        """No types are known, so `x.name` uses each method of that name, and each that sets it."""
        makers = defaultdict[str, set[str]](set)
        for each in statements:
            if each.text not in self.known:  # an edit leaves most statements as they were
                self.known[each.text] = Mentions.of(each)
            for name in self.known[each.text].stored:
                makers[name] |= each.sets
        for each in statements:
            mentions = self.known[each.text]
            made = self.classes & {each.owner, *mentions.called}
            linked = (name for attribute in mentions.attributes for name in makers[attribute])
            vars(each)["uses"] = {*mentions.names, *linked, *made, *(f"{n}.__init__" for n in made)}

    def changed_by(self, edited: str) -> set[str]:
        """The names that a changed statement sets, and all that use them, however indirectly."""
        statements = self.read(edited)
        both = statements | self.original
        affected = [both[text] for text in statements.keys() ^ self.original.keys()]
        # One that sets no name, such as TABLE.update(...), may change any that it uses.
        return with_users({n for each in affected for n in each.sets or each.uses}, both.values())

    def users_of(self, name: str) -> set[str]:
        return with_users({name}, self.original.values())

    def shared_functions(self) -> list[str]:
        """The top-level functions that several other statements use."""
        statements = self.original.values()
        return [
            each.node.name
            for each in statements
            if isinstance(each.node, ast.FunctionDef) and not each.owner
            if sum(each.node.name in other.uses for other in statements if other is not each) > 1
        ]

    def statements_for(self, name: str) -> list[SourceStatement]:
        """Those that make the name, and all that it uses, however indirectly."""
        statements, needed = [s for s in self.original.values() if not s.is_main], {name}
        while True:
            kept = [each for each in statements if each.makes(needed)]
            if not (more := {used for each in kept for used in each.uses} - needed):
                return [each for each in statements if each in kept or each.is_general]
            needed |= more

    def needed_by(self, name: str) -> set[str]:
        return {name}.union(*(each.sets for each in self.statements_for(name)))

    def code_for(self, name: str) -> str:
        return "\n".join(ast.unparse(each.node) for each in self.statements_for(name))

    def with_body(self, source: str, function: str, body: str) -> str:
        """The source, with that function defined anew straight after its definition."""
        lines, (owner, _, name) = source.split("\n"), function.rpartition(".")
        found = [each for each in self.original.values() if function in each.sets]
        indent = " " * max((each.node.col_offset for each in found if owner), default=0)
        end = max((each.rows.stop for each in found), default=len(lines))
        lines.insert(end, f"{indent}def {name}(*_, **__): {body}")
        if name == "__init__":  # it first sets its own attributes, which have no right version
            lines[end] = f"{indent}def {name}(*a, _own={name}, **k): _own(*a, **k); {body}"
        return "\n".join(lines)


def with_users(names: set[str], statements: Collection[SourceStatement]) -> set[str]:
    while more := {n for s in statements if s.uses & names for n in s.sets or s.uses} - names:
        names = names | more
    return names
