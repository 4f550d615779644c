"""Which of the reference's names a known mistake can affect, read from its source."""

import ast

from autograder.sandbox.loader import names_set_by

from .mistakes import Mistake


def names_in(node: ast.AST) -> set[str]:
    return {child.id for child in ast.walk(node) if isinstance(child, ast.Name)}


def reach(source: str, known: Mistake) -> set[str]:
    """The changed names, and all that use them directly or through others."""
    original = ast.parse(source).body
    changed = original if known.replaces else ast.parse(source.replace(known.old, known.new)).body
    ours, theirs = ({ast.dump(node): node for node in body} for body in (original, changed))
    statements = ours | theirs
    # A statement that sets no name, such as TABLE.update(...), may change any that it mentions.
    sets = {key: set(names_set_by(node)) or names_in(node) for key, node in statements.items()}
    reached = {known.replaces}.union(*(sets[key] for key in ours.keys() ^ theirs.keys()))
    while True:
        users = [sets[key] for key, node in statements.items() if names_in(node) & reached]
        if reached >= (wider := reached.union(*users)):
            return reached
        reached = wider
