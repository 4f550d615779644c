"""Trims `mistakes.py` to one mistake, so that a worker does not load all the others."""

import ast

from .call_graph import SourceStatement, statements_of


class MistakesFile:
    def __init__(self, source: str, mistakes: set[str]) -> None:
        self.lines, self.statements = source.split("\n"), statements_of(source)
        self.mistakes = mistakes

    def only(self, name: str) -> str:
        """The other mistakes and the imports are blank lines, unless this one needs them."""
        needed = {name, "*", "annotations"}
        while True:
            kept = [s for s in self.statements if s.sets & needed or not self.is_optional(s)]
            if not (more := {name for each in kept for name in each.uses} - needed):
                rows = {row for each in kept for row in each.rows}
                return "\n".join(line * (row in rows) for row, line in enumerate(self.lines))
            needed |= more

    def is_optional(self, statement: SourceStatement) -> bool:
        is_import = isinstance(statement.node, (ast.Import, ast.ImportFrom))
        return is_import or bool(statement.sets) and statement.sets <= self.mistakes
