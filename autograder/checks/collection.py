"""Reads what gradescope-utils' decorators and the docstring say about a test."""

import inspect
from pathlib import Path
from typing import Any

import pytest

from .manifest import Entry

HIDDEN_FILE = "test_hidden.py"


def identify(item: pytest.Item) -> str:
    return f"{Path(item.path).name}::{item.nodeid.partition('::')[2]}"


def marking(item: pytest.Item, name: str, default: Any = None) -> Any:
    return getattr(getattr(item, "function", None), f"__{name}__", default)


def take_marking(item: pytest.Item, name: str) -> Any:
    """What a test set through a decorator, cleared so that its next case cannot inherit it."""
    value, function = None, getattr(item, "function", None)
    while function is not None:  # each decorator keeps it on its own wrapper
        value = vars(function).pop(f"__{name}__", value)
        function = getattr(function, "__wrapped__", None)
    return value


def describe(item: pytest.Item) -> Entry:
    """The entry as the test's own markings give it, before the build numbers and weighs it."""
    docstring = inspect.getdoc(getattr(item, "function", None)) or item.name
    name = " ".join(docstring.split("\n\n")[0].split())
    if case := getattr(item, "callspec", None):
        name += f" ({case.id[:60]})"
    number = str(marking(item, "number", ""))
    task = number.partition(".")[0]
    usual = "after_published" if Path(item.path).name == HIDDEN_FILE else "visible"
    return Entry(
        int(task) if task.isdecimal() else 0, number, name, marking(item, "visibility", usual)
    )
