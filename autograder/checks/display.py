"""Shows values as Python that can be pasted, with nothing invisible in them."""

import ast
import linecache
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import PurePath
from types import BuiltinFunctionType, CodeType, FunctionType, MethodDescriptorType
from typing import Any

from autograder.sandbox.protocol.arrays import Rows, is_numpy
from autograder.sandbox.protocol.values import SCALARS

MARKS = re.compile("[\u0300-\u036f\u20d0-\u20ff\ufe00-\ufe0f]")  # repr() lets these pass unseen
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}
LONGEST_ARGUMENT = 600


def escape(match: re.Match[str]) -> str:
    return ascii(match[0])[1:-1]


def harmless(text: str) -> str:
    """Text that can neither break results.json nor command a terminal."""
    return UNSAFE.sub(escape, text)


def quote(text: str) -> str:
    quoted = repr(text) if '"' in text else '"' + repr(text)[1:-1] + '"'
    return MARKS.sub(escape, quoted)


def show(value: Any, limit: int = 300) -> str:
    """Stops at `limit` characters, so a huge or deep value costs nothing."""
    text = ""
    for piece in pieces(value, limit):
        text += piece
        if len(text) > limit:
            size = f" ({len(value):,} in all)" if type(value) in (str, *BRACKETS) else ""
            return f"{text[:limit]} ...{size}"
    return text


def label_of(value: Any) -> str | None:
    """Of a handle on something of the student's, which must not be called only to show it."""
    return type(value).__label__(value) if hasattr(type(value), "__label__") else None


def has_label(value: Any) -> bool:
    if type(value) not in BRACKETS:
        return hasattr(type(value), "__label__")
    parts = [*value, *value.values()] if type(value) is dict else value
    return not SCALARS.issuperset(map(type, parts)) and any(map(has_label, parts))


def pieces(value: Any, limit: int) -> Iterator[str]:
    kind = list if type(value) is Rows else type(value)
    if kind is str:
        yield quote(value[: limit + 1])
    elif kind in (int, bool) or (kind is float and math.isfinite(value)):
        yield repr(value)
    elif kind in BRACKETS and value:
        yield BRACKETS[kind][0]
        items = value.items() if kind is dict else value
        for index, item in enumerate(in_order(value) if kind in (set, frozenset) else items):
            yield ", " if index else ""
            if kind is dict:
                yield from pieces(item[0], limit)
                yield ": "
            yield from pieces(item[1] if kind is dict else item, limit)
        yield ",)" if kind is tuple and len(value) == 1 else BRACKETS[kind][1]
    elif label := label_of(value):
        yield label
    elif kind is float:
        yield f'float("{value}")'
    elif is_numpy(value):
        yield "numpy.array("
        yield from pieces(value[:limit].tolist() if value.ndim else value.tolist(), limit)
        yield ")"
    elif isinstance(value, PurePath):
        yield f"Path({quote(value.as_posix())})"
    elif kind in (FunctionType, BuiltinFunctionType, MethodDescriptorType):
        yield source_of(value.__code__) if value.__name__ == "<lambda>" else value.__qualname__
    else:
        yield repr(value[: limit + 1] if kind is bytes else value)


@cache
def source_of(code: CodeType) -> str:
    nodes = ast.walk(ast.parse("".join(linecache.getlines(code.co_filename))))
    found = [n for n in nodes if isinstance(n, ast.Lambda) and n.lineno == code.co_firstlineno]
    return ast.unparse(found[0]) if len(found) == 1 else "<the test's lambda>"


def in_order(members: Any) -> list[Any]:
    if not has_label(list(members)):
        with suppress(TypeError):
            return sorted(members)
    return sorted(members, key=lambda member: show(member, 40))


def show_arguments(
    arguments: Sequence[Any], keywords: Mapping[str, Any], data: Mapping[str, Any]
) -> list[str]:
    """One that is too long to print is named by its path in the public `data`."""

    def argument(value: Any) -> str:
        text = show(value, LONGEST_ARGUMENT)
        if len(text) <= LONGEST_ARGUMENT:
            return text
        return next(paths_to(value, data, "data"), None) or show(value, 200)

    return [*map(argument, arguments), *(f"{key}={argument(v)}" for key, v in keywords.items())]


def paths_to(value: Any, within: Any, path: str, depth: int = 3) -> Iterator[str]:
    if within is value:
        yield path
    elif depth and isinstance(within, (dict, list, tuple)):
        for key, item in within.items() if isinstance(within, dict) else enumerate(within):
            if item is value or (depth > 1 and isinstance(item, (dict, list, tuple))):
                yield from paths_to(value, item, f"{path}[{show(key)}]", depth - 1)


def ends_of(text: str, lines: int) -> str:
    """So many lines from each end."""
    every = text.split("\n")
    if (left_out := len(every) - 2 * lines) <= 1:
        return text
    return "\n".join([*every[:lines], f"[{left_out:,} lines are left out.]", *every[-lines:]])


def indent(text: str) -> str:
    return "\n".join(f"  {line}" for line in text.split("\n"))
