"""Digests of wrong answers. They let a zip recognise a known mistake without holding its code."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

from autograder.sandbox.outcomes import Fault

from .display import in_order, show

LONGEST = 4000


def symptom(name: str, arguments: Sequence[Any], keywords: Mapping[str, Any], outcome: Any) -> str:
    """`outcome` is an answer, or the Fault that came instead."""
    if isinstance(outcome, Fault):
        outcome = {"fault": "hang" if outcome.timed_out else "".join(outcome.raised[:1])}
    return digest(show([name, arguments, keywords], LONGEST) + show(canonical(outcome), LONGEST))


def slowness(name: str) -> str:
    return digest(f"slow {name}")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:16]


def canonical(value: Any, depth: int = 4) -> Any:
    """The same for answers that would get the same grade."""
    if isinstance(value, float):
        return float(f"{value:.6g}")
    if isinstance(value, (list, tuple, dict, set, frozenset)) and (not depth or len(value) > 1000):
        return len(value)
    if isinstance(value, (list, tuple)):
        return [canonical(item, depth - 1) for item in value]
    if isinstance(value, dict):
        return {key: canonical(value[key], depth - 1) for key in in_order(value)}
    return value
