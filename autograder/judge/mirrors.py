"""Builds a class in the judge that acts as one of the student's does. It has none of its code."""

import json
import sys
import types
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from autograder.checks.display import has_label
from autograder.sandbox.protocol.messages import Request
from autograder.sandbox.protocol.objects import BUILT_IN, OPERATORS

from .handles import STATE, Handle, Mirror, Remote, describe_remotely, operate, read, remote_of
from .shapes import VALUE, WrongShape

if TYPE_CHECKING:
    from .connection import Connection

MAX_CLASSES = 500
# A worker can name any class. Only these modules' are taken for the real thing.
LIBRARIES = {
    *("builtins", "collections", "collections.abc", "datetime", "decimal", "enum", "fractions"),
    *("csv", "_csv", "dataclasses", "json.decoder", "pathlib", "queue", "_queue", "re"),
    *("statistics", "numpy.linalg"),
}
UNNAMED = {kind.__name__: kind for kind in (types.GeneratorType, types.FunctionType)}
NEVER_RAISED = (KeyboardInterrupt, GeneratorExit)  # these would end the judge's own work
OF_EXCEPTIONS = ("args", "code", "errno", "filename", "msg", "strerror")  # Python has its own
LOCAL = {"__setattr__", "__delattr__", "__copy__", "__deepcopy__", "__dir__"}  # Handle has these


def real_class(module: str, name: str) -> type | None:
    names = vars(sys.modules[module]) if module in LIBRARIES and module in sys.modules else {}
    found = names.get(name) or (UNNAMED.get(name) if module == "builtins" else None)
    return found if isinstance(found, type) and not issubclass(found, NEVER_RAISED) else None


def forward(name: str) -> Callable[..., Any]:
    return lambda self, /, *arguments, **keywords: operate(self, name, *arguments, **keywords)


def compare(own: Handle, other: object, name: str) -> Any:
    """Plain data equals an object only if its content does, unless the stub has an `__eq__`."""
    remote: Remote = getattr(own, STATE)
    said, connection = operate(own, name, other), remote.connection
    is_plain = type(other) in BUILT_IN and not has_label(other)
    is_declared = f"{remote.kind}.__eq__" in connection.manifest.members
    if is_plain and not is_declared and bool(said) == (name == "__eq__"):
        (content,) = connection.ask(Request(f"{remote.kind}.__value__", [()], {}, own))
        return (content == other) == (name == "__eq__")
    return said


def text_of(error: Handle) -> Any:
    remote: Remote = getattr(error, STATE)
    return operate(error, "__str__") if remote.text is None else remote.text


SPECIAL: dict[str, Callable[..., Any]] = {
    "__eq__": lambda own, other: compare(own, other, "__eq__"),
    "__ne__": lambda own, other: compare(own, other, "__ne__"),
    "__repr__": describe_remotely,
    "__exit__": lambda own, kind, error, trace: operate(own, "__exit__", error),
}


class Mirrors:
    def __init__(self, connection: "Connection") -> None:
        self.connection = connection
        self.by_description: dict[str, Mirror] = {}
        self.by_key: dict[str, Mirror] = {}
        self.real: dict[str, type] = {}  # by key

    def described(self, description: str) -> Mirror:
        if description not in self.by_description:
            try:
                self.by_description[description] = self.build(*json.loads(description))
            except (ValueError, TypeError, RecursionError):
                raise WrongShape("an object of a class that cannot be followed") from None
        return self.by_description[description]

    def build(self, key: str, module: str, name: str, mask: int, bases: list[Any]) -> Mirror:
        if list(map(type, (key, module, name, mask, bases))) != [str, str, str, int, list]:
            raise ValueError(key)
        if key in self.by_key:
            return self.by_key[key]
        real = real_class(module, name)
        parents: list[type] = [] if real else [self.build(*base) for base in bases[:20]]
        if len(self.by_key) >= MAX_CLASSES or not name.isidentifier():
            raise ValueError(name)
        if real and issubclass(real, BaseException):
            parents = [Handle, real]
        name = name[:60]
        names: dict[str, Any] = {STATE: Remote(self.connection, key, name, name, VALUE)}
        if errors := [parent for parent in parents if issubclass(parent, BaseException)]:
            # The judge handles it as an exception, so no other base's operators may run for that.
            parents = parents if real else errors
            names |= {each: property(reader(each)) for each in OF_EXCEPTIONS}
            names["__str__"] = text_of
        else:
            present = [each for bit, each in enumerate(OPERATORS) if mask >> bit & 1]
            names |= {n: SPECIAL.get(n) or forward(n) for n in present if n not in LOCAL}
            names["__doc__"] = Docstring()
            if real:
                names["__class__"] = property(lambda self: real)
        mirror = self.by_key[key] = Mirror(name, tuple(parents or [Handle]), names)
        if real:
            self.real[key] = real
        return mirror

    def instance(self, mirror: Mirror, remote: Remote) -> Any:
        base: Any = next(
            kind for kind in mirror.__mro__ if not remote_of(kind) and kind is not Handle
        )
        try:
            handle: object = base.__new__(mirror)
        except TypeError:
            raise WrongShape("an object of a class that cannot be followed") from None
        setattr(handle, STATE, remote)
        return handle


def reader(name: str) -> Callable[[Handle], Any]:
    return lambda owner: read(owner, name)


class Docstring:
    def __get__(self, handle: Handle | None, mirror: Mirror) -> Any:
        return read(mirror if handle is None else handle, "__doc__")
