"""Keeps the objects that a test holds, and rebuilds what a test sends."""

import builtins
import io
import json
import marshal
import pickle
import sys
from collections.abc import Container, Iterable, Iterator
from importlib import import_module
from types import BuiltinFunctionType, CellType, FunctionType, MethodType, ModuleType
from typing import Any

from ..protocol.arrays import ITEMS, is_numpy, parts_of
from ..protocol.messages import Request
from ..protocol.objects import BUILT_IN, EXACT, LAZY, OPERATORS
from ..protocol.sharing import NESTED, Sharing, is_changeable
from ..protocol.values import TAG, encode
from .mocks import Ask, Mock, Replacements

ROUTINES = (FunctionType, MethodType, BuiltinFunctionType)


class Keeper:
    """A key says which request gave the object, so it means the same in the reference's worker."""

    def __init__(self, module: ModuleType, functions: list[str], paths: Container[str]) -> None:
        """`paths` are of the student's files."""
        self.module, self.classes = module, classes_among(module, functions)
        self.objects: dict[str, Any] = {}
        self.keys: dict[int, str] = {}
        self.descriptions: dict[type, list[Any]] = {}
        self.sharing, self.replacements = Sharing("worker "), Replacements(module, paths)
        self.mocks: dict[int, Mock] = {}
        self.ask: Ask  # has the judge make a call
        self.keep, self.number, self.count = "", 0, 0
        self.wanted = self.classes

    def begin(self, request: Request) -> None:
        self.keep, self.number, self.count = request.keep, request.number, 0
        self.wanted = self.classes + classes_among(self.module, request.classes)
        if request.keep == EXACT:
            changes = {key: item for key, item in request.shared.items() if item is not None}
            self.sharing.receive(changes)
            self.sharing.keep_only(request.shared)

    def hold(self, answer: Any) -> "Kept | None":
        """For a whole answer that must not cross as plain data, though a part of one would."""
        if self.keep == EXACT and is_changeable(answer):
            return Kept([self.sharing.share(answer), "shared", type(answer).__name__, ""])
        if self.keep in (LAZY, EXACT) and isinstance(answer, Iterator):
            return Kept(self.node(answer)["v"])
        return None

    def wants(self, item: Any) -> bool:
        if self.keep == EXACT:
            return type(item) not in BUILT_IN - {frozenset} and not is_plain_array(item)
        return isinstance(item, (Kept, *self.wanted))

    def node(self, item: Any) -> dict[str, Any]:
        if isinstance(item, Kept):
            return {TAG: "held", "v": item.fields}
        if self.keep == EXACT and is_numpy(item, "generic") and item.dtype.kind in ITEMS:
            return {TAG: "array", "v": parts_of(item)}
        if type(item) is frozenset:
            return {TAG: "frozenset", "v": json.loads(encode(list(item), keeper=self))}
        kind = item if isinstance(item, type) else type(item)
        role = "class" if kind is item else "routine" if isinstance(item, ROUTINES) else "object"
        description = json.dumps(self.describe(kind))
        return {TAG: "held", "v": [self.key_of(item), role, kind.__name__, description]}

    def key_of(self, item: Any) -> str:
        if id(item) not in self.keys:
            if isinstance(item, type):
                key = self.class_key(item)
            else:
                key, self.count = f"{self.number}.{self.count}", self.count + 1
            self.keys[id(item)], self.objects[key] = key, item
        return self.keys[id(item)]

    def class_key(self, kind: type) -> str:
        """It takes no number, since another worker may first meet the class in another request."""
        key = kind.__qualname__
        named = vars(self.module).get(key)
        key += "'" * (isinstance(named, type) and named is not kind)  # as in `class A(A)`
        while key in self.objects:
            key += "'"
        return key

    def describe(self, kind: type) -> list[Any]:
        """Its key, module and name, a bit for each operator that it has, and its bases."""
        if kind not in self.descriptions:
            own: dict[str, Any] = {}
            for base in reversed(kind.__mro__[:-1]):
                own.update(vars(base))
            mask = sum(1 << bit for bit, name in enumerate(OPERATORS) if own.get(name) is not None)
            bases = [self.describe(base) for base in kind.__bases__ if base is not object]
            name = kind.__name__
            self.descriptions[kind] = [self.key_of(kind), str(kind.__module__), name, mask, bases]
        return self.descriptions[kind]

    def revive(self, kind: str, content: Any) -> Any:
        if kind == "pickle":
            unpickler = type("Unpickler", (pickle.Unpickler,), {"persistent_load": self.load})
            return unpickler(io.BytesIO(bytes.fromhex(content))).load()
        if kind == "part":
            return self.sharing.take(*content)
        key, role, _, _ = content
        if role == "shared":
            return Kept(content)  # its content comes later in the request
        return self.objects[key] if key in self.objects else vars(self.module)[key]

    def argument(self, value: Any) -> Any:
        return self.sharing.containers[value.fields[0]] if isinstance(value, Kept) else value

    def load(self, reference: tuple[Any, ...]) -> Any:
        """What pickle itself cannot carry."""
        match reference:
            case "held", key:
                return self.revive("held", [key, "", "", ""])
            case "module", name:
                return sys.modules.get(name) or import_module(name)
            case "shared", key, kind:  # its content may come later in the request
                if key not in self.sharing.containers:
                    self.sharing.add(key, NESTED[kind]())
                return self.sharing.containers[key]
            case "function of", owner, name:
                return self.replacements.original(owner, name)
            case "mock", key, binds:
                mock = self.mocks.setdefault(key, Mock(lambda *call: self.ask(*call), key))
                return (lambda *given, **more: mock(*given, **more)) if binds else mock
        _, code, defaults, names, cells = reference
        names, closure = names | {"__builtins__": builtins}, tuple(map(CellType, cells))
        return FunctionType(marshal.loads(code), names, None, defaults, closure)


class Kept:
    """Stands in an answer or a request for something that the keeper has."""

    def __init__(self, fields: list[str]) -> None:
        self.fields = fields


def classes_among(module: ModuleType, names: Iterable[str]) -> tuple[type, ...]:
    return tuple(item for item in map(vars(module).get, names) if isinstance(item, type))


def is_plain_array(item: Any) -> bool:
    return is_numpy(item) and item.dtype.kind in ITEMS
