"""The public data, decoded one key at a time, since one task needs little of it."""

from collections.abc import Callable
from json import dumps, loads
from typing import Any

from autograder.sandbox.protocol.values import TAG, decode


def in_lines(content: bytes) -> bytes:
    """The same JSON, with a line for each key and the next for its value."""
    data = loads(content.decode("utf-8", "surrogatepass"))
    lines = [f"{dumps(key)}:\n{dumps(item, separators=(',', ':'))}" for key, item in data.items()]
    return content if TAG in data or not data else ("{\n" + ",\n".join(lines) + "\n}").encode()


def read_lazily(content: bytes) -> dict[str, Any]:
    if not (lines := [line.rstrip(b",:") for line in content.split(b"\n")[1:-1]]):
        return dict(decode(content, capped=False))
    return LazyData(dict(zip(map(loads, lines[::2]), lines[1::2], strict=True)))


def on_all(method: Callable[..., Any]) -> Callable[..., Any]:
    def call(self: "LazyData", *arguments: Any, **keywords: Any) -> Any:
        if self.lines:
            whole = {key: self[key] for key in self.lines} | dict(dict.items(self))
            self.lines = {}
            dict.clear(self)
            dict.update(self, whole)
        return method(self, *arguments, **keywords)

    return call


class LazyData(dict[str, Any]):
    """Anything but `data[key]` decodes it all first."""

    def __init__(self, lines: dict[str, bytes]) -> None:
        self.lines = lines

    def __missing__(self, key: str) -> Any:
        return dict.setdefault(self, key, decode(self.lines[key], capped=False))


for name in (
    *("clear", "copy", "get", "items", "keys", "pop", "popitem", "setdefault", "values"),
    *("__contains__", "__delitem__", "__eq__", "__iter__", "__len__", "__ne__", "__or__"),
    *("__repr__", "__reversed__", "__ror__"),
):
    setattr(LazyData, name, on_all(getattr(dict, name)))
