"""The student's objects that one test holds."""

import builtins
import keyword
import re
from collections import Counter
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from autograder.checks.display import has_label, label_of, show
from autograder.checks.failure import Failure
from autograder.model.manifest import Shape
from autograder.sandbox.protocol.arrays import Array, Rows
from autograder.sandbox.protocol.messages import SCRIPT, Request
from autograder.sandbox.protocol.values import MAX_DEPTH, Held, Opaque, Part

from .containers import Containers
from .handles import STATE, Function, Remote, remote_of
from .mirrors import Mirrors
from .shapes import ANY, RUN, VALUE, WrongShape, to_numpy

if TYPE_CHECKING:
    from .connection import Connection

MAX_HANDLES = 200_000
TAKEN = {*keyword.kwlist, *vars(builtins), "data"}  # no variable in the lines to paste is so named


class Objects:
    def __init__(self, connection: "Connection") -> None:
        self.connection, self.manifest = connection, connection.manifest
        self.mirrors = Mirrors(connection)
        self.handles: dict[str, Any] = {}
        self.top_level: set[str] = set()  # the keys of the classes that the file names
        self.routines: set[str] = set()  # the attributes that were found to be functions
        self.labels: Counter[str] = Counter()
        self.made: list[Remote] = []  # by the last request
        self.containers = Containers()
        self.methods: dict[str, Function] = {}  # of classes, so that an inherited one is the same

    def shape_of(self, request: Request) -> Shape:
        name, owner = request.function, remote_of(request.owner)
        if name == SCRIPT:
            return RUN
        if request.arguments_back:
            return ["list", VALUE if has_label(list(request.calls)) else ANY]
        shape = self.manifest.shapes.get(name) or self.manifest.members.get(name, VALUE)
        if owner and owner.shape[0] == "iterator" and name.endswith(".__next__"):
            return owner.shape[1]
        if shape[0] == "attribute":
            return shape[1] if request.reads and not isinstance(request.owner, type) else VALUE
        return VALUE if request.reads else shape

    def attribute(self, owner: object, name: str) -> Any:
        """Of the student's file, if there is no owner."""
        remote, connection = remote_of(owner), self.connection
        if connection.over:
            raise AttributeError(name)
        for target, patched, new in (
            connection.patches.mocks.active.values() if connection.patches else ()
        ):
            if target is owner and patched == name:
                return new
        whole = f"{remote.kind}.{name}" if remote else name
        connection.functions.add(whole)
        declared = self.manifest.members.get(whole) if remote else None
        is_known = whole in self.routines and not issubclass(type(owner), type)
        if is_known or (declared and declared[0] != "attribute"):
            return Function(connection, whole, owner)
        (value,) = connection.use(Request(whole, [()], {}, owner, reads=True), lazy=True)
        found = remote_of(value)
        if found and found.shape == ["routine"]:
            if issubclass(type(owner), type):
                return self.methods.setdefault(found.key, Function(connection, whole, owner))
            self.routines.add(whole)
            return Function(connection, whole, owner)
        if found and not remote and isinstance(type(value), type) and issubclass(type(value), type):
            self.top_level.add(found.key)
            found.label = name
        return value

    def adopt(self, value: Any, request: Request, shared: bool = False, depth: int = 0) -> Any:
        """An answer, with a handle for each object and numpy's array for each array."""
        kind = type(value)
        if depth > MAX_DEPTH:
            raise WrongShape("nested too deeply")
        if kind is Held:
            return self.handle(value, request) if request.keep else Opaque(value.kind)
        if kind is Part:
            if not shared:
                raise WrongShape("a part of no container")
            return self.containers.take(
                value.key, self.adopt(value.content, request, True, depth + 1)
            )
        if kind is Array:
            return to_numpy(value)
        if kind is dict:
            keys, items = (
                self.adopt(list(p), request, shared, depth) for p in (value, value.values())
            )
            return collect(dict, list(zip(keys, items, strict=True)))
        if kind in (list, tuple, set, frozenset, Rows) and not all(
            type(item) in (str, int, float) for item in value
        ):
            items = [self.adopt(item, request, shared, depth + 1) for item in value]
            return Rows(items, value.shape) if kind is Rows else collect(kind, items)
        return value

    def handle(self, held: Held, request: Request) -> Any:
        if held.role == "shared" and held.key in self.containers.states:
            return self.containers.containers[held.key]
        if held.key in self.handles:
            return self.handles[held.key]
        if len(self.handles) >= MAX_HANDLES:
            raise WrongShape(f"one of over {MAX_HANDLES:,} objects")
        mirror = self.mirrors.described(held.description)
        if held.role == "class":
            real = self.mirrors.real.get(held.key)
            is_safe = real and (real.__module__ == "builtins" or issubclass(real, Exception))
            return real if is_safe else mirror
        kind, shape = (
            mirror.__name__,
            ["routine"] if held.role == "routine" else held.shape or VALUE,
        )
        if shape[0] == "class" and f"{kind}.__init__" not in self.manifest.members:
            kind = shape[1][0]
        word = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", kind).lower()
        if hasattr(mirror, "__next__") and f"{kind}.__init__" not in self.manifest.members:
            kind, word = request.function, "items"
        word += "_" * (word in TAKEN or word in self.manifest.shapes)
        self.labels[word] += 1
        label = word + (str(count) if (count := self.labels[word]) > 1 else "")
        self.made.append(remote := Remote(self.connection, held.key, kind, label, shape))
        self.handles[held.key] = self.mirrors.instance(mirror, remote)
        return self.handles[held.key]

    def portraits(self, text: str) -> list[str]:
        """What is in each object that the text's first line names."""
        lines, words = [], re.findall(r"\w+(?:\[[^][]*\])*", text.partition("\n")[0])
        for handle in [each for each in self.handles.values() if label_of(each) in words][:4]:
            with suppress(Failure):
                request = Request("__portrait__", [()], {}, handle)
                lines.append(f"{label_of(handle)} is {str(self.connection.ask(request)[0])[:200]}")
        return lines

    def name_answer(self, answer: Any) -> str:
        """The variable for the last request's answer, if the test will hold a part of it."""
        made, self.made = self.made, []
        if not made or (remote := remote_of(answer)) in made:
            return remote.label if made and remote else ""
        self.labels["answer"] += 1
        variable = f"answer{self.labels['answer']}"
        label_parts(answer, variable, {id(remote) for remote in made})
        return variable


def collect(kind: type, items: list[Any]) -> Any:
    try:
        return kind(items)
    except TypeError:
        raise WrongShape(f"a {kind.__name__} of items that cannot be in one") from None


def label_parts(value: Any, path: str, wanted: set[int]) -> None:
    if remote := remote_of(value):
        if id(remote) in wanted:
            getattr(value, STATE).label = path
    elif type(value) is dict:
        for key, item in value.items():
            label_parts(item, f"{path}[{show(key)}]", wanted)
    elif type(value) in (list, tuple):
        for index, item in enumerate(value):
            label_parts(item, f"{path}[{index}]", wanted)
