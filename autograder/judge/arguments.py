"""Encodes what a test passes that is not plain data. A worker trusts us, so it may unpickle."""

import io
import marshal
import pickle
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import BuiltinMethodType, CodeType, FunctionType, ModuleType
from typing import Any

from autograder.sandbox.protocol.arrays import is_numpy
from autograder.sandbox.protocol.objects import BUILT_IN
from autograder.sandbox.protocol.sharing import NESTED
from autograder.sandbox.protocol.values import TAG

from .handles import Function, remote_of

Refer = Callable[[Any], tuple[Any, ...] | None]  # names what a worker must not get a copy of


class CannotCross(Exception):
    """A test's own fault, which the build reports."""


@dataclass(frozen=True)
class Shared:
    key: str


class Arguments:
    def __init__(self, exact: bool, refer: Refer = lambda item: None) -> None:
        """If `exact`, a Counter or a range arrives as one, and not as a dict or a list."""
        self.exact, self.refer, self.used = exact, refer, False

    def wants(self, item: Any) -> bool:
        if type(item) in (list, tuple, dict, bytes, set):
            return False
        if remote_of(item) or isinstance(item, (Function, io.IOBase)):
            return True
        is_own = type(item) in BUILT_IN - {frozenset} or is_numpy(item)
        return self.exact and not is_own

    def node(self, item: Any) -> dict[str, Any]:
        self.used = True
        if type(item) is Shared:
            return {TAG: "held", "v": [item.key, "shared", "", ""]}
        if self.refer(item):
            pass
        elif (key := key_of(item)) is not None:
            return {TAG: "held", "v": [key, "", "", ""]}
        elif isinstance(item, io.IOBase):
            content = item.read()
            item = io.StringIO(content) if isinstance(content, str) else io.BytesIO(content)
        elif isinstance(item, Iterator) and type(item).__module__ != "itertools":
            item = iter(list(item))
        try:
            Pickler(buffer := io.BytesIO(), self.refer).dump(item)
        except (pickle.PicklingError, TypeError, AttributeError, RecursionError):
            raise CannotCross(
                f"A {type(item).__name__} cannot be passed to the student's code, which runs in"
                " another process. Pass plain data, a function, or one of their own objects."
            ) from None
        return {TAG: "pickle", "v": buffer.getvalue().hex()}


def key_of(item: object) -> str | None:
    remote = remote_of(item.handle() if type(item) is Function else item)
    return remote.key if remote else None


def names_in(code: CodeType) -> set[str]:
    inner = (names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)


class Pickler(pickle.Pickler):
    """A worker cannot import the tests, so their functions go by value."""

    def __init__(self, buffer: io.BytesIO, refer: Refer) -> None:
        super().__init__(buffer)
        self.refer = refer

    def persistent_id(self, item: Any) -> tuple[Any, ...] | None:
        if reference := self.refer(item):
            return reference
        if (key := key_of(item)) is not None:
            return "held", key
        if type(item) is ModuleType:
            return "module", item.__name__
        if type(item) is FunctionType and is_from_a_test(item):
            return "function", marshal.dumps(item.__code__), item.__defaults__, *scope_of(item)
        return None


def scope_of(function: FunctionType) -> tuple[dict[str, Any], list[Any]]:
    """The globals that it names, and its closure."""
    used = sorted(names_in(function.__code__) & function.__globals__.keys())
    cells = [cell.cell_contents for cell in function.__closure__ or ()]
    return {name: function.__globals__[name] for name in used}, cells


def captured_by(item: Any) -> list[Any]:
    """The containers that a callback, such as `seen.append`, might fill."""
    found = [item.__self__] if type(item) is BuiltinMethodType else []
    if type(item) is FunctionType and is_from_a_test(item):
        names, cells = scope_of(item)
        found = [*names.values(), *cells]
    return [each for each in found if type(each) in NESTED.values()]


def is_from_a_test(function: FunctionType) -> bool:
    return "<" in function.__qualname__ or str(function.__module__).startswith(("test", "support"))
