"""Compares an answer with the expected one, and says where they first part."""

import math
import sys
import unicodedata
from os.path import commonprefix
from typing import Any, NamedTuple

from autograder.sandbox.protocol.arrays import Rows, is_numpy, shape_of

from .display import in_order, show

SEQUENCES, SETS, NUMBERS = (list, tuple), (set, frozenset), (int, float)
SHORT = 160


class Tolerance(NamedTuple):
    relative: float
    absolute: float | None = None  # None: as much as `relative`, but only round an exact zero

    def allows(self, expected: float, got: float) -> bool:
        near_zero = 0.0 if expected else self.relative
        absolute = near_zero if self.absolute is None else self.absolute
        try:
            return math.isclose(expected, got, rel_tol=self.relative, abs_tol=absolute)
        except OverflowError:
            return False


def as_rows(value: Any) -> Any:
    """With lists in place of numpy's arrays, whose `==` gives no single answer."""
    if "numpy" not in sys.modules:
        return value
    if type(value) in SEQUENCES:
        return type(value)(map(as_rows, value))
    if type(value) is dict:
        return {key: as_rows(item) for key, item in value.items()}
    if is_numpy(value) and value.ndim:
        return Rows(value.tolist(), value.shape)
    return value.tolist() if is_numpy(value) or is_numpy(value, "generic") else value


def same(expected: Any, got: Any, tolerance: Tolerance) -> bool:
    if expected == got:
        return True
    if isinstance(expected, NUMBERS) and isinstance(got, NUMBERS):
        inexact = float in (type(expected), type(got))
        return inexact and tolerance.allows(expected, got)
    if type(expected) is type(got) is Rows and expected.shape != got.shape:
        return False
    if isinstance(expected, SEQUENCES) and isinstance(got, SEQUENCES):
        pairs = zip(expected, got, strict=False)
        return len(expected) == len(got) and all(same(e, g, tolerance) for e, g in pairs)
    if isinstance(expected, dict) and isinstance(got, dict):
        keys_agree = expected.keys() == got.keys()
        return keys_agree and all(same(expected[key], got[key], tolerance) for key in expected)
    return False


def explain(expected: Any, got: Any, item: str, tolerance: Tolerance) -> str:
    if Rows in (type(expected), type(got)):
        first = in_arrays(expected, got, tolerance)
    elif isinstance(expected, SEQUENCES) and isinstance(got, SEQUENCES):
        first = in_sequences(expected, got, item, tolerance)
    elif isinstance(expected, dict) and isinstance(got, dict):
        first = in_dicts(expected, got, tolerance)
    elif isinstance(expected, SETS) and isinstance(got, SETS):
        parts = {"missing": expected - got, "should not be there": got - expected}
        first = "; ".join(f"{k}: {show(in_order(v), 100)}" for k, v in parts.items() if v)
    else:
        return contrast(expected, got)
    if len(show(expected, SHORT)) > SHORT:
        return first
    return f"{first}\nexpected {show(expected)}\ngot      {show(got)}"


def in_arrays(expected: Any, got: Any, tolerance: Tolerance) -> str:
    """Nothing, unless one of the two is an array."""
    if Rows not in (type(expected), type(got)):
        return ""
    if shape_of(expected) != shape_of(got):
        return f"expected shape {shape_of(expected)}, got shape {shape_of(got)}"
    path = []
    while isinstance(expected, SEQUENCES) and isinstance(got, SEQUENCES):
        if len(expected) != len(got):
            break
        path.append(next(i for i, each in enumerate(got) if not same(expected[i], each, tolerance)))
        expected, got = expected[path[-1]], got[path[-1]]
    return f"at index {path}: {contrast(expected, got)}"


def in_sequences(expected: Any, got: Any, item: str, tolerance: Tolerance) -> str:
    shared = min(len(expected), len(got))
    index = next((i for i in range(shared) if not same(expected[i], got[i], tolerance)), shared)
    if index < shared:
        ours, theirs = expected[index], got[index]
        detail = in_arrays(ours, theirs, tolerance) or contrast(ours, theirs)
    elif index < len(expected):
        detail = f"expected {show(expected[index], SHORT)}, but your answer ends"
    else:
        detail = f"expected no more, got {show(got[index], SHORT)}"
    if len(show(expected, SHORT)) > SHORT:
        if index:
            detail += f"\njust after {show(list(expected[max(index - 3, 0) : index]), SHORT)}"
        if len(expected) != len(got):
            detail += f"\nexpected {len(expected):,} in all, got {len(got):,}"
    return f"{item} {index + 1}: {detail}"


def in_dicts(expected: dict[Any, Any], got: dict[Any, Any], tolerance: Tolerance) -> str:
    for key, value in expected.items():
        if key not in got:
            return f"key {show(key, SHORT)}: expected {show(value, SHORT)}, but it is missing"
        if not same(value, got[key], tolerance):
            detail = in_arrays(value, got[key], tolerance) or contrast(value, got[key])
            return f"key {show(key, SHORT)}: {detail}"
    extra = next(key for key in got if key not in expected)
    return f"key {show(extra, SHORT)} should not be there"


def contrast(expected: Any, got: Any) -> str:
    if not (isinstance(expected, str) and isinstance(got, str)):
        return f"expected {show(expected, SHORT)}, got {show(got, SHORT)}"
    at = len(commonprefix([expected, got]))
    start = at - 40 if at > SHORT - 40 else 0
    cut = "..." if start else ""
    text = f"expected {cut}{show(expected[start:], SHORT)}, got {cut}{show(got[start:], SHORT)}"
    ours, theirs = expected[at : at + 1], got[at : at + 1]
    if any(not "!" <= character <= "~" for character in ours + theirs):
        text += f"\nat character {at + 1}: expected {spell(ours)}, got {spell(theirs)}"
    return text


def spell(character: str) -> str:
    if not character:
        return "the end"
    return f"U+{ord(character):04X} {unicodedata.name(character, ascii(character))}"
