"""Follows links between tasks, or between names in code."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

T = TypeVar("T")


def reached(starts: Iterable[T], links: Mapping[T, Iterable[T]]) -> set[T]:
    """The starts, and all that they link to, directly or through others."""
    found = set(starts)
    waiting = list(found)
    while waiting:
        new = set(links.get(waiting.pop(), ())) - found
        found |= new
        waiting += new
    return found
