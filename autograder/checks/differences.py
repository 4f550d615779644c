"""Compares an answer with the expected one, and says where they first part."""

import math
import unicodedata
from os.path import commonprefix
from typing import Any

from .display import in_order, show

SEQUENCES, SETS, NUMBERS = (list, tuple), (set, frozenset), (int, float)
SHORT = 160


def same(expected: Any, got: Any, tolerance: float) -> bool:
    if expected == got:
        return True
    if isinstance(expected, NUMBERS) and isinstance(got, NUMBERS):
        inexact = float in (type(expected), type(got))
        return inexact and math.isclose(expected, got, rel_tol=tolerance, abs_tol=tolerance)
    if isinstance(expected, SEQUENCES) and isinstance(got, SEQUENCES):
        pairs = zip(expected, got, strict=False)
        return len(expected) == len(got) and all(same(e, g, tolerance) for e, g in pairs)
    if isinstance(expected, dict) and isinstance(got, dict):
        keys_agree = expected.keys() == got.keys()
        return keys_agree and all(same(expected[key], got[key], tolerance) for key in expected)
    return False


def explain(expected: Any, got: Any, item: str, tolerance: float) -> str:
    if isinstance(expected, SEQUENCES) and isinstance(got, SEQUENCES):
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


def in_sequences(expected: Any, got: Any, item: str, tolerance: float) -> str:
    shared = min(len(expected), len(got))
    index = next((i for i in range(shared) if not same(expected[i], got[i], tolerance)), shared)
    if index < shared:
        detail = contrast(expected[index], got[index])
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


def in_dicts(expected: dict[Any, Any], got: dict[Any, Any], tolerance: float) -> str:
    for key, value in expected.items():
        if key not in got:
            return f"key {show(key, SHORT)}: expected {show(value, SHORT)}, but it is missing"
        if not same(value, got[key], tolerance):
            return f"key {show(key, SHORT)}: {contrast(value, got[key])}"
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
