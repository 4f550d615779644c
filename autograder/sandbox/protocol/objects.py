"""What both sides know about an object that stays in the worker."""

import operator
from collections.abc import Callable
from copy import copy, deepcopy
from importlib import import_module
from numbers import Number, Real
from typing import Any

# Which parts of an answer stay in the worker. With none of these, only plain data comes back.
OBJECTS = "objects"  # those that are not plain data, and those of a task's class
LAZY = "lazy"  # those, and an iterator
EXACT = "exact"  # all but values of the built-in types themselves
BUILT_IN = frozenset(
    {str, int, float, bool, type(None), bytes, list, tuple, dict, set, frozenset}
)  # fmt: skip

ARITHMETIC = {
    "add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**",
    "matmul": "@", "and": "&", "or": "|", "xor": "^", "lshift": "<<", "rshift": ">>",
}  # fmt: skip
COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
FUNCTIONS: list[Callable[..., Any]] = [
    *(len, iter, next, reversed, bool, hash, str, repr, format, int, float, abs, round, dir)
]


def reflected(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda own, other: operation(other, own)


def content_of(own: Any) -> Any:
    """To cross as plain data, which a Decimal does not by itself."""
    is_other_number = isinstance(own, Number) and not isinstance(own, Real)
    return complex(own).real if is_other_number else own


def portrait(own: Any) -> str:
    """Its `repr`, or its attributes if it has none of its own."""
    if any("__repr__" in vars(kind) for kind in type(own).__mro__[:-1]):
        return repr(own)[:200]
    attributes = (f"{name}={value!r}" for name, value in getattr(own, "__dict__", {}).items())
    return f"{type(own).__name__}({', '.join(attributes)})"[:200]


def ask_inspect(own: Any, name: str, /, *arguments: Any, **keywords: Any) -> Any:
    return getattr(import_module("inspect"), name)(own, *arguments, **keywords)


def leave(manager: Any, error: BaseException | None) -> Any:
    return manager.__exit__(error and type(error), error, None)


# By special method: what the worker does, and how a student would write that.
OPERATORS: dict[str, tuple[Callable[..., Any], str]] = {
    **{f"__{f.__name__}__": (f, f.__name__ + "({all})") for f in FUNCTIONS},
    **{
        f"__{name}__": (getattr(operator, f"__{name}__"), f"{{0}} {sign} {{1}}")
        for name, sign in (ARITHMETIC | COMPARISONS).items()
    },
    **{
        f"__r{name}__": (reflected(getattr(operator, f"__{name}__")), f"{{1}} {sign} {{0}}")
        for name, sign in ARITHMETIC.items()
    },
    **{
        f"__i{name}__": (getattr(operator, f"__i{name}__"), f"{{0}} {sign}= {{1}}")
        for name, sign in ARITHMETIC.items()
    },
    "__neg__": (operator.neg, "-{0}"),
    "__pos__": (operator.pos, "+{0}"),
    "__invert__": (operator.invert, "~{0}"),
    "__contains__": (operator.contains, "{1} in {0}"),
    "__getitem__": (operator.getitem, "{0}[{1}]"),
    "__setitem__": (operator.setitem, "{0}[{1}] = {2}"),
    "__delitem__": (operator.delitem, "del {0}[{1}]"),
    "__call__": (lambda own, /, *arguments, **keywords: own(*arguments, **keywords), "{0}({rest})"),
    "__enter__": (lambda own: own.__enter__(), "{0}.__enter__()"),
    "__exit__": (leave, "{0}.__exit__(None, None, None)"),
    "__setattr__": (setattr, "setattr({all})"),
    "__delattr__": (delattr, "delattr({all})"),
    "__copy__": (copy, '__import__("copy").copy({0})'),
    "__deepcopy__": (deepcopy, '__import__("copy").deepcopy({0})'),
    "__value__": (content_of, "{0}"),
    "__inspect__": (ask_inspect, 'getattr(__import__("inspect"), {1})({0})'),
    "__portrait__": (portrait, "{0}"),
}
IMPORT = "__import__"  # a request for another module of the submission
OF_MOCKS = ("__enter__", "__exit__", "__iter__", "__next__", "__getitem__")  # those that cross
