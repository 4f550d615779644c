"""For follow-through: makes a right version of a function, to stand in for the student's."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Any

# The student's other code may count on the type that their own version returns.
CONVERSIONS: dict[str, Callable[[Any], Any]] = {
    "list": list,
    "tuple": tuple,
    "set": set,
    "Counter": Counter,
    "defaultdict": lambda answer: defaultdict(type(next(iter(answer.values()), 0)), answer),
}


def right_version(path: str, name: str, source: str, type_name: str) -> Any:
    """`path` is the student's file, beside which the given files lie."""
    names: dict[str, Any] = {"__name__": "right_version", "__file__": path}
    exec(compile(source, "<right version>", "exec", dont_inherit=True), names)
    right, convert = names[name], CONVERSIONS.get(type_name)
    if not convert or not isinstance(right, FunctionType):
        return right

    @wraps(right)
    def converted(*arguments: Any, **keywords: Any) -> Any:
        answer = right(*arguments, **keywords)
        kinds = dict if type_name in ("Counter", "defaultdict") else (list, tuple, set)
        is_near = isinstance(answer, kinds) and type(answer).__name__ != type_name
        return convert(answer) if is_near else answer

    return converted
