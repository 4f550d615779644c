"""Which of the reference's names a change to it can affect, read from its source."""

import ast

from autograder.sandbox.worker.loader import names_set_by


def names_in(node: ast.AST) -> set[str]:
    return {child.id for child in ast.walk(node) if isinstance(child, ast.Name)}


def changed_names(before: str, after: str) -> set[str]:
    """The names that a changed statement sets, and all that use them, however indirectly."""
    old, new = ({ast.dump(node): node for node in ast.parse(code).body} for code in (before, after))
    statements = old | new
    uses = {key: names_in(node) for key, node in statements.items()}
    # A statement that sets no name, such as TABLE.update(...), may change any that it mentions.
    sets = {key: set(names_set_by(node)) or uses[key] for key, node in statements.items()}
    changed = set[str]().union(*(sets[key] for key in old.keys() ^ new.keys()))
    while more := set[str]().union(*(sets[key] for key in uses if uses[key] & changed)) - changed:
        changed |= more
    return changed
