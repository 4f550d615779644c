"""Under `--pdb` a test holds the student's real objects, whose methods lack `.each`."""

import re
from collections.abc import Collection, Iterable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from autograder.checks.expectations import spread


class BoundMethod(partial[Any]):
    def each(self, inputs: Iterable[Any], /, **keywords: Any) -> list[Any]:
        return [self(*arguments, **keywords) for arguments in spread(inputs)]


class Method:
    def __init__(self, own: Any) -> None:
        self.own = own

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        method = self.own.__get__(instance, owner)
        return BoundMethod(method) if callable(method) else method


def called_with_each(test_files: Iterable[Path]) -> set[str]:
    """Only these are wrapped, since the debugger's `step` passes through the wrapper."""
    sources = [path.read_text("utf-8", "replace") for path in test_files]
    return {name for source in sources for name in re.findall(r"\.(\w+)\.each\b", source)}


def give_each(names: Collection[str], module: ModuleType) -> None:
    classes = {item for item in vars(module).values() if isinstance(item, type)}
    for owner in (each for each in classes if each.__module__ == module.__name__):
        for name in names:
            if hasattr(own := vars(owner).get(name), "__get__"):
                setattr(owner, name, Method(own))
