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
        self.mended: object = None  # the student's class that has it

    def own_in(self, theirs: dict[str, Any]) -> Any:
        own = theirs.get(self.top)
        return getattr(own, self.method, None) if self.method else own

    def put_in(self, theirs: dict[str, Any]) -> None:
        """`theirs` are the names of the student's module, as far as it has run."""
        for name in self.names.get(RIGHT_CLASSES, ()):
            if isinstance(theirs.get(name), type):
                self.names[name] = theirs[name]
        if not self.method:
            theirs[self.top] = self.right
        elif isinstance(kind := theirs[self.top], type) and kind is not self.mended:
            self.mended = kind
            add_members(kind, self.members | {self.method: self.right})


def add_members(kind: type, members: dict[str, Any]) -> None:
    """The student's constructor still runs first, for the attributes that they have added."""
    own, right = vars(kind).get("__init__"), members.get("__init__")
    for name, item in members.items():
        setattr(kind, name, item)
    if own and getattr(own, "is_mended", False):  # another right method has brought it
        kind.__init__ = own  # type: ignore[misc]
    elif own and right:

        def both(self: Any, /, *arguments: Any, **keywords: Any) -> None:
            with suppress(Exception):
                own(self, *arguments, **keywords)
            right(self, *arguments, **keywords)

        vars(both)["is_mended"] = True
        kind.__init__ = both  # type: ignore[misc]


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
