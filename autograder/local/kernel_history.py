"""Makes a file of the code as it stands in a kernel, from the cells that the kernel has run.

It keeps the statements that the tasks' functions depend on. Old drafts and experiments stay out,
or each check would run all of them again.
"""

import ast
from collections.abc import Collection
from dataclasses import dataclass, field

from autograder.decoding import CELL_MARK
from autograder.model.links import reached
from autograder.submission.notebooks import PYTHON_MAGICS, as_jupyter_reads, read_cell

from .cell_statements import ALWAYS_BIND, CellStatement, root_of, statements_of

BLOCKS = (ast.For, ast.While, ast.With)


@dataclass
class CellRun:
    """One run of a cell."""

    number: int  # as beside the cell
    lines: list[str]
    statements: list[CellStatement]  # those that ran
    magic: str
    unchanged: set[str] = field(default_factory=set)  # names whose values were seen to stay

    @classmethod
    def of(cls, number: int, source: str, tasks: Collection[str]) -> "CellRun":
        cell = read_cell(number, as_jupyter_reads(source))
        is_python = cell.magic in ("", *PYTHON_MAGICS)
        return cls(
            number, cell.code.split("\n"), statements_of(cell.code, tasks) * is_python, cell.magic
        )

    def stop_at(self, line: int, interrupted: bool) -> None:
        """A loop or a `with` that fails leaves its work so far, here as on Gradescope."""
        self.statements = [
            each
            for each in self.statements
            if each.lines.stop < line
            or (each.lines.start < line and isinstance(each.node, BLOCKS) and not interrupted)
        ]


@dataclass
class Effect:
    """Of a statement when it ran, through the functions that it called."""

    statement: CellStatement
    reads: set[str]
    changes: set[str]


def code_for(runs: list[CellRun], wanted: set[str], fixed: set[str]) -> str:
    """No call can change the value of a `fixed` name. Lines keep their numbers in their cell."""
    effects = effects_of(runs, fixed)
    kept = needed_for(wanted, effects)
    # A function looks its globals up when it is called, so it needs their last values.
    while more := {name for each in kept if each.has_functions for name in each.reads} - wanted:
        wanted = wanted | more
        kept = needed_for(wanted, effects)
    cells = []
    for run in runs:
        if shown := {line for each in run.statements if each in kept for line in each.lines}:
            lines = [line * (i in shown) for i, line in enumerate(run.lines[: max(shown) + 1])]
            cells.append("\n".join([f"{CELL_MARK}[{run.number}]", *lines, ""]))
    return "".join(cells)


def names_to_watch(runs: list[CellRun], fixed: set[str]) -> set[str]:
    """The names whose values the last run might change, but for those that it binds itself."""
    own = runs[-1].statements
    effects = [each for each in effects_of(runs, fixed) if each.statement in own]
    return {name for each in effects for name in each.changes}.difference(*(s.binds for s in own))


def effects_of(runs: list[CellRun], fixed: set[str]) -> list[Effect]:
    reads: dict[str, set[str]] = {}  # by name, what a use of it may read
    changes: dict[str, set[str]] = {}  # and what a call of it, or a change to it, may change
    assigned, effects = set[str](), []
    for each, unchanged in ((s, run.unchanged) for run in runs for s in run.statements):
        touched = each.assigns | each.may_change
        assigned |= each.assigns
        for name in each.binds:
            reads[name] = each.reads
            changes[name] = touched if each.is_definition else other_names_for(each.node)
        if each.is_definition:
            touched = set(map(root_of, getattr(each.node, "decorator_list", [])))
        changed = reached(touched, changes) - (fixed - assigned) - unchanged
        effects.append(Effect(each, reached(each.reads_now, reads), changed))
    return effects


def other_names_for(node: ast.stmt) -> set[str]:
    """Those whose values it may give a new name, as `row = TABLE["a"]` does."""
    value = getattr(node, "iter", None) or getattr(node, "value", None)
    return {root_of(each) for each in getattr(value, "elts", [value]) if each}


def needed_for(wanted: set[str], effects: list[Effect]) -> set[CellStatement]:
    needed, kept = set(wanted), set()
    for effect in reversed(effects):
        each = effect.statement
        is_star = isinstance(each.node, ast.ImportFrom) and each.node.names[0].name == "*"
        is_setting = "sys" in each.may_change and not each.is_definition
        if needed & (each.binds | effect.changes) or is_star or is_setting:
            kept.add(each)
            needed -= each.binds if isinstance(each.node, ALWAYS_BIND) else set()
            needed |= effect.reads | (each.binds if isinstance(each.node, ast.Delete) else set())
    return kept
