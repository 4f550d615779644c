"""Reads from an author's source which top-level names depend on which."""

import ast
from functools import cached_property
from types import CodeType

from autograder.sandbox.worker.statements import changes, names_set_by


class Statement:
    def __init__(self, node: ast.stmt, lines: list[str]) -> None:
        first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
        self.node, self.rows = node, range(first - 1, node.end_lineno or first)
        self.text = "\n".join([str(node.col_offset), *(lines[row] for row in self.rows)])

    @cached_property
    def uses(self) -> set[str]:
        """Without local names: a parameter called `stem` does not use the function `stem`."""
        code = compile(ast.Module([self.node], []), "<statement>", "exec", dont_inherit=True)
        named = {child.id for child in ast.walk(self.node) if isinstance(child, ast.Name)}
        return named & globals_and_attributes(code)

    @cached_property
    def sets(self) -> set[str]:
        return set(names_set_by(self.node))

    def makes(self, names: set[str]) -> bool:
        """It sets one of them, or fills it as `TABLE[key] = 1` does."""
        return bool(self.sets & names) or any(changes(self.node, n) for n in self.uses & names)

    @property
    def is_main(self) -> bool:
        return isinstance(self.node, ast.If) and "__name__" in self.uses

    @property
    def is_general(self) -> bool:
        """It may matter to any other statement."""
        return isinstance(self.node, ast.ImportFrom) and bool(self.sets & {"*", "annotations"})


def globals_and_attributes(code: CodeType) -> set[str]:
    inner = (globals_and_attributes(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)


def statements_of(source: str) -> list[Statement]:
    lines = source.split("\n")
    return [Statement(node, lines) for node in ast.parse(source).body]


class CallGraph:
    def __init__(self, source: str) -> None:
        self.original = {each.text: each for each in statements_of(source)}

    def changed_by(self, edited: str) -> set[str]:
        """The names that a changed statement sets, and all that use them, however indirectly."""
        statements = {each.text: each for each in statements_of(edited)}
        both, changed = statements | self.original, set[str]()
        affected = [both[text] for text in statements.keys() ^ self.original.keys()]
        # One that sets no name, such as TABLE.update(...), may change any that it uses.
        while more := {name for each in affected for name in each.sets or each.uses} - changed:
            changed |= more
            affected = [each for each in both.values() if each.uses & changed]
        return changed

    def statements_for(self, name: str) -> list[Statement]:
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
        lines = source.split("\n")
        ends = [each.rows.stop for each in self.original.values() if function in each.sets]
        lines.insert(max(ends, default=len(lines)), f"def {function}(*_, **__): {body}")
        return "\n".join(lines)
