"""Containers that an imported test and the student's code both hold, as in one process.

Each side has a copy, and tells the other when it has changed. A container within one keeps its
identity too, so a grid whose rows are all one list shows its bug.
"""

import io
import pickle
from collections.abc import Iterable, Mapping
from typing import Any

from .arrays import is_numpy
from .values import MAX_DEPTH, SCALARS, Part

MOST_PARTS = 500  # of one container; the rest are copies
NESTED: dict[str, type] = {"list": list, "dict": dict, "set": set}


def is_changeable(value: object) -> bool:
    return type(value) in NESTED.values() or is_numpy(value)


class StatePickler(pickle.Pickler):
    """Much quicker than encoding. Nothing ever loads what it writes."""

    def reducer_override(self, item: Any) -> Any:
        if item is tuple:
            return NotImplemented
        return tuple, (item.shape, item.tobytes()) if is_numpy(item) else (id(item),)


def state_of(container: object) -> bytes:
    try:
        StatePickler(buffer := io.BytesIO()).dump(container)
    except RecursionError:
        return b"too deep"
    return buffer.getvalue()


class Sharing:
    def __init__(self, mark: str) -> None:
        """`mark` starts the keys that this side makes."""
        self.mark, self.count = mark, 0
        self.states: dict[str, bytes] = {}  # of each outermost one, as the other side has it
        self.parts: dict[str, list[str]] = {}  # of each outermost one
        self.containers: dict[str, Any] = {}
        self.keys: dict[int, str] = {}
        self.taken: list[str] = []  # from the message that is being read

    def key_of(self, container: object) -> str:
        if id(container) not in self.keys:
            self.count += 1
            self.add(f"{self.mark}{self.count}", container)
        return self.keys[id(container)]

    def add(self, key: str, container: object) -> None:
        self.containers[key], self.keys[id(container)] = container, key

    def share(self, container: object) -> str:
        """It becomes the newest."""
        key = self.key_of(container)
        self.states[key] = self.states.pop(key, b"")
        return key

    def keep_only(self, keys: Iterable[str]) -> None:
        self.states = {key: self.states.get(key, b"") for key in keys}
        self.parts = {key: self.parts.get(key, []) for key in self.states}
        for key in self.containers.keys() - set(self.states).union(*self.parts.values()):
            self.keys.pop(id(self.containers.pop(key)), None)

    def changes(self) -> dict[str, Any]:
        """What to tell the other side."""
        changed = {}
        for key, known in self.states.items():
            if (state := state_of(self.containers[key])) != known:
                self.states[key], self.parts[key] = state, []
                changed[key] = self.marked(self.containers[key], self.parts[key])
        return changed

    def marked(self, value: Any, parts: list[str], depth: int = 0) -> Any:
        """With a Part for each container within it."""
        if type(value) not in (list, tuple, dict) or depth > MAX_DEPTH or len(parts) >= MOST_PARTS:
            return value
        items = list(value.values() if type(value) is dict else value)
        if SCALARS.issuperset(map(type, items)):
            return value
        for index, item in enumerate(items):
            if type(item) in NESTED.values() and len(parts) < MOST_PARTS:
                parts.append(key := self.key_of(item))
                items[index] = Part(key, self.marked(item, parts, depth + 1))
            elif type(item) is tuple:
                items[index] = self.marked(item, parts, depth + 1)
        return dict(zip(value, items, strict=True)) if type(value) is dict else type(value)(items)

    def take(self, key: str, content: Any) -> Any:
        """This side's copy, changed in place. Raises ValueError or TypeError if it cannot be."""
        container = self.containers.get(key, content)
        if not is_changeable(content) or type(container) is not type(content):
            raise ValueError(key)
        if container is not content and type(container) in (dict, set):
            container.clear()
            container.update(content)
        elif container is not content:
            container[:] = content
        self.add(key, container)
        self.taken.append(key)
        return container

    def receive(self, changes: Mapping[str, Any]) -> None:
        """Their parts have been taken already."""
        for key, content in changes.items():
            self.take(key, content)
            self.parts[key] = self.taken
        self.taken = []
        if changes:
            keys = [*self.states, *changes]
            self.states = {key: state_of(self.containers[key]) for key in keys}
