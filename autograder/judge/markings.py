"""Reads what gradescope-utils' decorators and the docstring say about a test."""

import inspect
from collections.abc import Iterable
from typing import Any

import pytest

from autograder.model.manifest import Manifest
from autograder.model.tests import HIDDEN_FILE, VISIBILITIES, Declaration, TestSpec


def identify(item: pytest.Item) -> str:
    return f"{item.path.name}::{item.nodeid.partition('::')[2]}"


def marking(item: pytest.Item, name: str, default: Any = None) -> Any:
    return getattr(getattr(item, "function", None), f"__{name}__", default)


def take_marking(item: pytest.Item, name: str) -> Any:
    """What a test set through a decorator, cleared so that its next case cannot inherit it."""
    return take_from(getattr(item, "function", None), name)


def take_from(function: Any, name: str) -> Any:
    value = None
    while function is not None:  # each decorator keeps it on its own wrapper
        value = vars(function).pop(f"__{name}__", value)
        function = getattr(function, "__wrapped__", None)
    return value


def declaration(item: pytest.Item) -> Declaration:
    docstring = inspect.getdoc(getattr(item, "function", None)) or item.name
    name = " ".join(docstring.split("\n\n")[0].split())
    if case := getattr(item, "callspec", None):
        name += f" ({case.id[:60]})"
    number = str(marking(item, "number", ""))
    task = str(marking(item, "task", number.partition(".")[0]))
    usual = "after_published" if item.path.name == HIDDEN_FILE else "visible"
    spec = TestSpec(
        int(task) if task.isdecimal() else 0, number, name, marking(item, "visibility", usual)
    )
    fixtures = tuple(getattr(item, "fixturenames", ()))
    ranks = marking(item, "leaderboard_column") is not None
    return Declaration(spec, marking(item, "weight"), marking(item, "visibility"), fixtures, ranks)


def spec_of(item: pytest.Item, manifest: Manifest) -> TestSpec:
    return manifest.tests.get(identify(item)) or declaration(item).spec


def graded(items: Iterable[pytest.Item], manifest: Manifest) -> list[pytest.Item]:
    """Without skipped tasks. Hidden tests come last, so that none can leave a trace."""
    tasks = {0, *(task.number for task in manifest.tasks)}  # 0 is a test of the student's own
    kept = [item for item in items if spec_of(item, manifest).task in tasks]
    return sorted(kept, key=lambda item: VISIBILITIES.index(spec_of(item, manifest).visibility))
