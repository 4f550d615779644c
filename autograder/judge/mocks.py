"""Lets an imported test's mocks and `patch`es act on the student's code.

A mock stays in the judge, where it records calls and gives its values. Any code that it has, as
`wraps` or `side_effect`, runs in the worker: a student chooses its arguments.
"""

import builtins
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any
from unittest import mock

from autograder.model.tests import SUITE
from autograder.sandbox.protocol.objects import OF_MOCKS

from .handles import Function, remote_of

OWNER = "__owner__"  # in a student's module: gives its handle, or None for the main file
OF_THE_TESTS = (SUITE, "autograder", "gradescope_utils", "unittest")
Replacement = tuple[Any, str, Any]  # an owner, its attribute and what takes its place


class Mocks:
    def __init__(self, is_forwarded: Callable[[Any, str], bool]) -> None:
        """`is_forwarded` tells of the patches that take effect in the judge, such as of `print`."""
        self.is_forwarded = is_forwarded
        self.passed: dict[int, Any] = {}
        self.active: dict[object, Replacement] = {}

    def reference_to(self, item: Any) -> tuple[Any, ...] | None:
        is_autospec = type(item) is FunctionType and "mock" in vars(item)
        if not issubclass(type(own := item.mock if is_autospec else item), mock.NonCallableMock):
            return None
        self.passed[id(own)] = own
        return "mock", id(own), is_autospec

    @contextmanager
    def following_patches(self) -> Iterator[None]:
        """A patch is made on a stand-in, so that it cannot change how the judge itself runs."""
        kind: Any = mock._patch
        enter, leave = kind.__enter__, kind.__exit__

        def entering(patcher: Any) -> Any:
            getter, name = patcher.getter, patcher.attribute
            if self.is_forwarded(target := getter(), name) or not reaches_the_student(target):
                return enter(patcher)
            stand_in = SimpleNamespace(**{name: original(target, name, patcher.create)})
            patcher.getter = lambda: stand_in
            try:
                new = enter(patcher)
            finally:
                patcher.getter = getter
            is_theirs = not remote_of(target) and OWNER in vars(target)
            owner = vars(target)[OWNER]() if is_theirs else target
            self.active[patcher] = owner, name, vars(stand_in)[name]
            return new

        def leaving(patcher: Any, *error: Any) -> Any:
            self.active.pop(patcher, None)
            return leave(patcher, *error)

        kind.__enter__, kind.__exit__ = entering, leaving
        try:
            yield
        finally:
            kind.__enter__, kind.__exit__ = enter, leave

    def read(self, key: int, name: str) -> Any:
        own = self.passed[key]
        if name not in OF_MOCKS and (name.startswith("_") or name in dir(mock.NonCallableMock)):
            raise AttributeError(name)
        return getattr(own, name)

    def call(self, key: int, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> list[Any]:
        """Its answer, and the code that the worker must run for the answer instead."""
        own = self.passed[key]
        effect, wrapped = own.side_effect, own._mock_wraps
        is_error = isinstance(effect, type) and issubclass(effect, BaseException)
        code = None
        is_of_mock_open = type(effect) is FunctionType and effect.__module__ == mock.__name__
        if callable(effect) and not is_error and not is_of_mock_open:
            code = effect
        elif effect is None and own._mock_return_value is mock.DEFAULT:
            code = wrapped
        own._mock_wraps, own.side_effect = None, effect if code is None else lambda *_, **__: None
        try:
            return [own(*arguments, **keywords), code]
        finally:
            own._mock_wraps, own.side_effect = wrapped, effect


def reaches_the_student(target: Any) -> bool:
    if remote_of(target) or (isinstance(target, ModuleType) and OWNER in vars(target)):
        return True
    home = sys.modules.get(target.__module__) if isinstance(target, type) else target
    if not isinstance(home, ModuleType) or home.__name__.partition(".")[0] in OF_THE_TESTS:
        return False
    return not str(vars(home).get("__file__")).startswith(tuple(sys.modules[SUITE].__path__))


def original(target: Any, name: str, create: bool) -> Any:
    """As far as `patch` needs it. It would ask a function of the student's many questions."""
    if create or (name in vars(builtins) and not remote_of(target)):
        return vars(builtins).get(name)
    found = getattr(target, name)
    return (lambda *arguments, **keywords: None) if type(found) is Function else found
