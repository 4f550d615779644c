"""Which of the reference's names a change to it can affect, read from its source."""

import ast

from autograder.sandbox.worker.loader import names_set_by


class CallGraph:
    def __init__(self, source: str) -> None:
        self.names: dict[str, tuple[set[str], set[str]]] = {}  # those a statement sets, and uses
        self.original = self.read(source)

    def read(self, source: str) -> set[str]:
        """The text of each top-level statement."""
        lines, statements = source.split("\n"), set()
        for node in ast.parse(source).body:
            first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
            text = "\n".join([str(node.col_offset), *lines[first - 1 : node.end_lineno]])
            statements.add(text)
            if text not in self.names:
                used = {child.id for child in ast.walk(node) if isinstance(child, ast.Name)}
                # One that sets no name, such as TABLE.update(...), may change any that it uses.
                self.names[text] = set(names_set_by(node)) or used, used
        return statements

    def changed_by(self, edited: str) -> set[str]:
        """The names that a changed statement sets, and all that use them, however indirectly."""
        statements = self.read(edited)
        graph = [self.names[text] for text in statements | self.original]
        changed = {name for text in statements ^ self.original for name in self.names[text][0]}
        while more := {name for sets, uses in graph if uses & changed for name in sets} - changed:
            changed |= more
        return changed
