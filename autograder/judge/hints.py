"""Recognises a known mistake by a digest of a wrong answer, so that no zip holds its code."""

import hashlib
from collections.abc import Iterable
from typing import Any

from autograder.checks.display import harmless, has_label, in_order, label_of, show
from autograder.checks.failure import Failure
from autograder.model.errors import StudentError
from autograder.model.manifest import Manifest
from autograder.model.result import TestResult
from autograder.sandbox.protocol.arrays import Array, is_numpy
from autograder.sandbox.protocol.messages import Request

LONGEST = 4000  # characters of a call, and of its answer, that a digest covers
SEARCHED_CALLS = 60
MOST_HINTS = 3


def add_hints(test: TestResult, failure: Failure, manifest: Manifest) -> None:
    """A mistake counts as made only if some answer fits it and no other."""
    fitting = [manifest.symptoms.get(each, []) for each in failure.symptoms]
    test.mistakes = list(dict.fromkeys(names[0] for names in fitting if len(names) == 1))
    possible = list(dict.fromkeys(name for names in fitting for name in names))[:MOST_HINTS]
    test.hinted = bool(possible)
    if not possible:
        test.wrong = harmless(failure.wrong)
    elif not test.mistakes:
        test.output += "\nThis answer fits more than one known mistake."
    for name in test.mistakes or possible:
        test.output += f"\nHint: {manifest.mistakes[name].hint}"


def searched_for_hints(request: Request, indexes: Iterable[int]) -> list[int]:
    """The shortest of those calls."""
    return sorted(indexes, key=lambda index: size_of(request.calls[index]))[:SEARCHED_CALLS]


def size_of(call: Any) -> int:
    return len(show(tuple(call), LONGEST) if has_label(tuple(call)) else repr(call))


def symptom(request: Request, index: int, outcome: Any) -> str:
    """`outcome` is that call's answer, or the StudentError that came instead."""
    call = [request.function, list(request.calls[index]), dict(request.keywords)]
    return digest(show(call, LONGEST) + show(canonical(as_outcome(outcome)), LONGEST))


def as_outcome(outcome: Any) -> Any:
    if issubclass(type(outcome), StudentError):
        return {"fault": "hang" if outcome.timed_out else "".join(outcome.raised[:1])}
    return outcome


def slowness(function: str) -> str:
    """The symptom of a function that fails a timed test."""
    return digest(f"slow {function}")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:16]


def canonical(value: Any, depth: int = 4, rounded: bool = False) -> Any:
    """The same for answers that would get the same grade. `rounded` takes 1e-17 for 0."""
    if label := label_of(value):
        return label
    if isinstance(value, Array) or is_numpy(value):
        value = value.rows() if isinstance(value, Array) else value.tolist()
    if isinstance(value, float):
        return float(f"{round(value, 12) + 0.0 if rounded else value:.6g}")
    if isinstance(value, (list, tuple, dict, set, frozenset)) and (not depth or len(value) > 1000):
        return len(value)
    if isinstance(value, (list, tuple)):
        return [canonical(item, depth - 1, rounded) for item in value]
    if isinstance(value, dict) and not has_label(list(value)):
        return {key: canonical(value[key], depth - 1, rounded) for key in in_order(value)}
    return value
