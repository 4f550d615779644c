"""For follow-through: the code of a reference's method, made fit to stand in a student's class."""

import ast
import copy
from collections.abc import Collection

from autograder.sandbox.protocol.messages import RIGHT_CLASSES, RIGHT_PREFIX
from autograder.sandbox.worker.statements import names_set_by

from .call_graph import CallGraph, SourceStatement


class MethodGraph(CallGraph):
    """What the stub's class declares is the student's to give, so it is not followed."""

    def __init__(self, source: str, methods: Collection[str], declared: Collection[str]) -> None:
        self.declared = declared
        super().__init__(source, methods)

    def own_attributes(self, method: SourceStatement) -> list[ast.Attribute]:
        return [
            node
            for node in method.attributes
            if method.owner and getattr(node.value, "id", "") in ("self", "cls")
            if f"{method.owner}.{node.attr}" not in self.declared and not node.attr.endswith("__")
        ]

    def link(self, statements: list[SourceStatement]) -> None:
        defined = {name for each in statements for name in each.sets}
        for method in (each for each in statements if each.owner):
            names = {f"{method.owner}.{node.attr}" for node in self.own_attributes(method)}
            # Any other is data, which only the reference's constructor sets.
            constructor = [f"{method.owner}.__init__"] * bool(names - defined)
            method.uses.update([method.owner], names & defined, constructor)

    def code_for(self, name: str) -> str:
        """Each class has only the methods that the name needs."""
        nodes, classes = [], dict[str, ast.ClassDef]()
        for each in map(copy.deepcopy, self.statements_for(name)):
            for attribute in self.own_attributes(each):
                attribute.attr = RIGHT_PREFIX + attribute.attr
            if isinstance(node := each.node, ast.FunctionDef) and each.owner:
                is_own = not (each.sets <= {*self.declared} or node.name.endswith("__"))
                node.name = RIGHT_PREFIX * is_own + node.name
                classes[each.owner].body.append(node)
                continue
            if isinstance(node, ast.ClassDef) and node.name in self.classes:
                classes[node.name] = node
                constants = [n for p in node.body if has_value(p) for n in names_set_by(p)]
                node.body += ast.parse(
                    "\n".join(f"{RIGHT_PREFIX}{n} = {n}" for n in constants)
                ).body
            nodes.append(node)
        listing = [f"{RIGHT_CLASSES} = {list(classes)}"] * bool(classes)
        return "\n".join([*map(ast.unparse, nodes), *listing])


def has_value(node: ast.stmt) -> bool:
    return isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value is not None
