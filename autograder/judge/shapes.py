"""Holds an answer to the stub's return type, and converts one of a near type."""

import math
from itertools import repeat
from typing import Any

from autograder.checks.display import show
from autograder.model.manifest import Shape
from autograder.sandbox.protocol.arrays import Array, Rows
from autograder.sandbox.protocol.values import MAX_DEPTH, Held, Opaque, hashable

ANY: Shape = ["any"]  # plain data
VALUE: Shape = ["value"]  # whatever Python gives, objects too
RUN: Shape = ["tuple", ["str"], ["str"], ["int"]]  # of a script
ENORMOUS = 1e300
KINDS = {"str": str, "bytes": bytes, "None": type(None)}


class WrongShape(Exception):
    """The message says which part of the answer is wrong."""

    path = ""


def name_of(shape: Shape, inner: bool = False) -> str:
    kind, *parts = shape
    if kind == "union":
        return " | ".join(name_of(part, inner) for part in parts)
    if kind in ("class", "array", "value"):
        name = parts[0][0] if parts else kind
        return str(name) if inner else f"{'an' if name[0] in 'aAEIO' else 'a'} {name}"
    return f"{kind}[{', '.join(name_of(part, True) for part in parts)}]" if parts else str(kind)


def is_plain(shape: Shape) -> bool:
    kind, *parts = shape
    return kind not in ("class", "iterator", "array", "value") and all(map(is_plain, parts))


def classes_in(shape: Shape) -> list[str]:
    kind, *parts = shape
    return parts[0] if kind == "class" else [name for part in parts for name in classes_in(part)]


def has_infinity(value: Any) -> bool:
    if isinstance(value, (list, tuple, set, dict)):
        return any(map(has_infinity, value.values() if isinstance(value, dict) else value))
    return isinstance(value, float) and math.isinf(value)


def without_objects(shape: Shape) -> Shape:
    """What such an answer is when it crosses as plain data."""
    kind, *parts = shape
    if kind == "class":
        return VALUE
    return ["list" if kind == "iterator" else kind, *map(without_objects, parts)]


def to_numpy(array: Array) -> Any:
    try:
        return array.to_numpy()
    except ImportError:
        return array.rows()
    except (ValueError, OverflowError):
        raise WrongShape("an array whose items do not fit its type") from None


def conform_array(value: Any, shape: Shape, depth: int) -> Any:
    """An array passes for nested lists, and they pass for an array."""
    if shape[0] != "array":
        try:
            rows = conform(value.rows(), shape, depth)
        except WrongShape as error:
            raise WrongShape(f"{value}, where {error.path}it is {error}") from None
        return Rows(rows, value.shape) if type(rows) is list else rows
    try:
        return value if type(value) is Array else Array.of(value)
    except (ValueError, RecursionError):
        raise WrongShape(f"{show(value, 80)}, which has uneven rows or mixed items") from None


def conform(value: Any, shape: Shape, depth: int = 0) -> Any:
    kind, *parts = shape
    if depth > MAX_DEPTH:
        raise WrongShape("nested too deeply")
    if kind == "union":
        for option in parts:
            try:
                return conform(value, option, depth)
            except WrongShape:
                continue
    elif kind == "value":
        return value
    elif type(value) is Array or (kind == "array" and type(value) in (list, tuple)):
        return conform_array(value, shape, depth)
    elif kind in ("class", "iterator") and type(value) is Held and value.role == "object":
        value.shape = shape
        return value
    elif kind == "iterator" and type(value) in (list, tuple):
        return conform(value, ["list", *parts], depth)
    elif kind == "any" and not isinstance(value, Opaque):
        own = "None" if value is None else type(value).__name__.removeprefix("frozen")
        return conform(value, [own], depth)
    elif kind in KINDS and type(value) is KINDS[kind]:
        if kind == "str" and not is_text(value):
            raise WrongShape(f"{show(value, 80)}, which holds a lone surrogate")
        return value
    elif kind in ("int", "float", "bool") and type(value) in (int, float, bool):
        return conform_number(value, kind)
    elif kind in ("list", "tuple") and type(value) in (list, tuple):
        fixed = kind == "tuple" and parts and parts[-1] != ["..."]
        if fixed and len(value) != len(parts):
            raise WrongShape(f"{show(value, 80)}, which has {len(value)} items")
        items = conform_all(value, parts if fixed else parts[:1] or [ANY], depth)
        return items if kind == "list" else tuple(items)
    elif kind == "set" and type(value) in (set, frozenset, list, tuple):
        return conform_set(value, parts or [ANY], depth)
    elif kind == "dict" and type(value) is dict:
        keys = map(freeze, conform_all(list(value), parts[:1] or [ANY], depth, "a key of "))
        values = conform_all(list(value.values()), parts[1:] or [ANY], depth, "a value of ")
        return dict(zip(keys, values, strict=True))
    raise WrongShape(show(value, 80))


def conform_quickly(values: Any, shape: Shape) -> list[Any]:
    """All the values if they are plainly right, as long runs of words or spans are. Else none."""
    kinds, parts = set(map(type, values)), shape[1:]
    if shape[0] == "tuple" and kinds == {tuple} and set(map(len, values)) == {len(parts)}:
        columns = zip(*values, strict=True)
        return list(values) if all(map(conform_quickly, columns, parts)) else []
    words = shape == ["str"] and kinds == {str} and is_text("".join(values))
    numbers = shape == ["int"] and kinds == {int} and max(map(abs, values)) < ENORMOUS
    return list(values) if words or numbers else []


def conform_all(values: Any, shapes: list[Shape], depth: int, label: str = "") -> list[Any]:
    if len(shapes) == 1 and (right := conform_quickly(values, shapes[0])):
        return right
    items: list[Any] = []
    try:
        for value, shape in zip(
            values, repeat(*shapes) if len(shapes) == 1 else shapes, strict=False
        ):
            items.append(conform(value, shape, depth + 1))
    except WrongShape as error:
        error.path += label or f"item {len(items) + 1} of "
        raise
    return items


def conform_number(value: float, kind: str) -> float:
    if kind == "float" and value in (-math.inf, math.inf):  # a log probability, or a perplexity
        return value
    if not -ENORMOUS < value < ENORMOUS:  # true of NaN too
        raise WrongShape("NaN" if value != value else "infinite or enormous")
    if kind == "float":
        return float(value)
    if value != math.floor(value) or (kind == "bool" and value not in (0, 1)):
        raise WrongShape(show(value))
    return bool(value) if kind == "bool" else int(value)


def conform_set(values: Any, shapes: list[Shape], depth: int) -> set[Any]:
    try:
        members = set(hashable(conform_all(list(values), shapes, depth, "a member of ")))
    except (TypeError, ValueError):
        members = set()
    if len(members) != len(values):
        raise WrongShape(f"{show(values, 80)}, whose items are repeated or cannot be in a set")
    return members


def freeze(key: Any) -> Any:
    if type(key) in (tuple, list):
        return tuple(map(freeze, key))
    return frozenset(map(freeze, key)) if type(key) is set else key


def is_text(value: str) -> bool:
    try:
        return value.isascii() or bool(value.encode())
    except UnicodeEncodeError:
        return False
