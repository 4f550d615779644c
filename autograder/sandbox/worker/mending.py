"""For follow-through: makes a right function or method, to stand in for the student's."""

from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from types import FunctionType
from typing import Any

from ..protocol.messages import RIGHT_CLASSES, RIGHT_PREFIX

# The student's other code may count on the type that their own version returns.
CONVERSIONS: dict[str, Callable[[Any], Any]] = {
    "list": list,
    "tuple": tuple,
    "set": set,
    "Counter": Counter,
    "defaultdict": lambda answer: defaultdict(type(next(iter(answer.values()), 0)), answer),
}


class RightVersion:
    def __init__(self, path: str, name: str, source: str, type_name: str) -> None:
        """`path` is the student's file, beside which the given files lie."""
        self.names: dict[str, Any] = {"__name__": "right_version", "__file__": path}
        exec(compile(source, "<right version>", "exec", dont_inherit=True), self.names)
        self.top, _, self.method = name.partition(".")
        self.members = {
            key: item
            for key, item in (vars(self.names[self.top]) if self.method else {}).items()
            if key in (self.method, "__init__") or key.startswith(RIGHT_PREFIX)
        }
        self.right = converting(self.members.get(self.method) or self.names[self.top], type_name)
        self.placed: tuple[object, ...] = ()  # the student's class, and what it has been given

    def own_in(self, theirs: dict[str, Any]) -> Any:
        own = theirs.get(self.top)
        return getattr(own, self.method, None) if self.method else own

    def put_in(self, theirs: dict[str, Any]) -> None:
        """`theirs` are the names of the student's module, as far as it has run."""
        if not self.method:
            theirs[self.top] = self.right
        elif isinstance(kind := theirs[self.top], type):
            if not kind.__dictoffset__:  # its __slots__ have no room for the right code's data
                kind = theirs[self.top] = type(
                    kind.__name__, (kind,), {"__module__": kind.__module__}
                )
            if (kind, vars(kind).get(self.method)) != self.placed:
                add_members(kind, self.members | {self.method: self.right})
                self.placed = kind, vars(kind).get(self.method)
        for name in self.names.get(RIGHT_CLASSES, ()):
            if isinstance(theirs.get(name), type):
                self.names[name] = theirs[name]


def add_members(kind: type, members: dict[str, Any]) -> None:
    own = getattr(kind, "__init__")  # noqa: B009
    if "__init__" in members:  # another right method may have brought it already
        is_mended = getattr(own, "is_mended", False)
        members = members | {"__init__": own if is_mended else after(own, members["__init__"])}
    for name, item in members.items():
        setattr(kind, name, item)


def after(own: Callable[..., None], right: Callable[..., None]) -> Callable[..., None]:
    """The student's constructor still runs first, for the attributes that they have added."""

    def both(self: Any, /, *arguments: Any, **keywords: Any) -> None:
        with suppress(Exception):
            own(self, *arguments, **keywords)
        before = dict(vars(self))
        with suppress(AttributeError):  # they may have made an attribute read-only
            right(self, *arguments, **keywords)
        for name, theirs in before.items():  # their methods may count on their own kind of dict
            if type(ours := vars(self).get(name)) is dict and type(theirs) in (
                Counter,
                defaultdict,
            ):
                vars(self)[name] = kept = theirs.copy()
                kept.clear()
                dict.update(kept, ours)

    vars(both)["is_mended"] = True
    return both


def converting(right: Any, type_name: str) -> Any:
    convert = CONVERSIONS.get(type_name)
    if not convert or not isinstance(right, FunctionType):
        return right

    @wraps(right)
    def converted(*arguments: Any, **keywords: Any) -> Any:
        answer = right(*arguments, **keywords)
        kinds = dict if type_name in ("Counter", "defaultdict") else (list, tuple, set)
        is_near = isinstance(answer, kinds) and type(answer).__name__ != type_name
        return convert(answer) if is_near else answer

    return converted
