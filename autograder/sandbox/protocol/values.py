"""Plain data as one line of JSON, with tuples, sets, bytes and non-string keys intact.

The judge never unpickles: decoding must be safe whatever a worker sends.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, MappingView, Sequence, Set
from functools import partial
from itertools import chain, islice
from json import dumps, loads
from numbers import Integral, Real
from typing import Any, Protocol

from .arrays import ITEMS, Array, is_numpy, parts_of

MAX_BYTES = 8_000_000
MAX_VALUES = 600_000
MAX_DEPTH = 50
MAX_SAME_HASH = 64
TAG = "$"
SCALARS = frozenset({str, int, float, bool, type(None)})
TOO_LARGE = f"holds over {MAX_VALUES:,} values or {MAX_BYTES // 10**6} MB, or never ends"


class WireError(Exception):
    """A value that cannot cross. The message completes "The answer ..."."""


class Opaque:
    """Stands for an object that is not plain data. It equals nothing."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def __repr__(self) -> str:
        return f"<{self.kind} object>"


class Held(Opaque):
    """An object that a worker says it keeps. `description` is of its class, as JSON."""

    def __init__(self, key: str, role: str, kind: str, description: str) -> None:
        super().__init__(kind[:60])
        self.key, self.role, self.description = key, role, description
        self.shape: list[Any] = []  # what the stub says that it is


class Part(Opaque):
    """A container within one that both sides hold."""

    def __init__(self, key: str, content: Any) -> None:
        super().__init__("shared")
        self.key, self.content = key, content


class Keeps(Protocol):
    """Encodes what is not plain data, and anything else that it wants to."""

    def wants(self, item: Any) -> bool: ...
    def node(self, item: Any) -> dict[str, Any]: ...


Revive = Callable[[str, Any], Any]  # makes an object from a node's kind and content


class Cursor:
    """Which of a list's items is being worked on; -1 for none in particular."""

    def __init__(self) -> None:
        self.items: list[Any] = []
        self.index = -1


def encode(
    value: object, capped: bool = True, cursor: Cursor | None = None, keeper: Keeps | None = None
) -> bytes:
    """A generator runs only here, so `cursor` follows its items for whoever must name a failure."""
    room = MAX_VALUES if capped else 10**12

    def flatten_all(values: Any, depth: int) -> list[Any]:
        nonlocal room
        items = list(islice(values, room + 1))
        room -= len(items)
        if room < 0:
            raise WireError(TOO_LARGE)
        if depth > MAX_DEPTH:
            raise WireError(f"is nested over {MAX_DEPTH} deep, or contains itself")
        if SCALARS.issuperset(map(type, items)):
            return items
        if not capped and (rows := flatten_rows(items)):
            return rows
        if cursor and values is cursor.items:
            items = [flatten(item, depth + 1) for cursor.index, item in enumerate(items)]
            cursor.index = -1
            return items
        return [flatten(item, depth + 1) for item in items]

    def flatten(item: Any, depth: int) -> Any:
        nonlocal room
        if type(item) is Part:
            return {TAG: "part", "v": [item.key, flatten(item.content, depth)]}
        if keeper and type(item) not in SCALARS and keeper.wants(item):
            return keeper.node(item)
        if item is None or isinstance(item, (str, int, float)):
            return item
        if isinstance(item, list):
            return flatten_all(item, depth)
        if isinstance(item, tuple):
            return {TAG: "tuple", "v": flatten_all(item, depth)}
        if isinstance(item, (bytes, bytearray)):
            return {TAG: "bytes", "v": item.hex()}
        if isinstance(item, Mapping):
            keys, values = flatten_all(item, depth), flatten_all(item.values(), depth)
            if {str}.issuperset(map(type, keys)) and TAG not in keys:
                return dict(zip(keys, values, strict=True))
            return {TAG: "dict", "v": [keys, values]}
        if isinstance(item, (Iterator, Sequence, MappingView)):
            return flatten_all(item, depth)
        if isinstance(item, Set):  # sorted, so that equal sets give equal bytes
            return {TAG: "set", "v": sorted(flatten_all(item, depth), key=repr)}
        if isinstance(item, Real):
            return int(item) if isinstance(item, Integral) else float(item)
        if is_numpy(item) and item.ndim and item.dtype.kind in ITEMS:
            room -= item.size
            if room < 0:
                raise WireError(TOO_LARGE)
            return {TAG: "array", "v": parts_of(item)}
        if (is_numpy(item) or is_numpy(item, "generic")) and item.dtype.kind in (*ITEMS, "O"):
            return flatten(item.tolist(), depth + 1)
        return keeper.node(item) if keeper else {TAG: "object", "v": type(item).__name__}

    flat = flatten(value, 0)
    try:
        text = dumps(flat, ensure_ascii=False, separators=(",", ":"), check_circular=capped)
    except ValueError:
        raise WireError("holds a number with thousands of digits") from None
    line = text.encode("utf-8", "surrogatepass")
    if capped:
        check_size(line)
    return line


def flatten_rows(items: list[Any]) -> list[Any]:
    """A quick way for many calls or pairs; nothing if they are not that simple.

    It counts no values, so it is not for answers.
    """
    if (outer := set(map(type, items))) not in ({list}, {tuple}):
        return []
    if (inner := set(map(type, chain.from_iterable(items)))) == {bytes}:
        items = [[{TAG: "bytes", "v": part.hex()} for part in row] for row in items]
    elif not inner <= SCALARS:
        return []
    return items if outer == {list} else [{TAG: "tuple", "v": row} for row in items]


def decode(line: bytes, capped: bool = True, revive: Revive | None = None) -> Any:
    """A line that is not `capped` is our own, so its arrays become numpy's at once."""
    if capped:
        check_size(line)
    try:
        # rebuild_own adds a call for each node, so it is kept for the lines that need it.
        is_plain = capped or not (revive or b'"array"' in line or b'"pickle"' in line)
        hook = rebuild if is_plain else partial(rebuild_own, revive)
        return loads(line.decode("utf-8", "surrogatepass"), object_hook=hook)
    except (ValueError, TypeError, KeyError, RecursionError):
        raise WireError("could not be read") from None


def check_size(line: bytes) -> None:
    if len(line) > MAX_BYTES or count_parts(line) > 3 * MAX_VALUES:
        raise WireError(TOO_LARGE)


def count_parts(line: bytes) -> int:
    """Each of these characters can cost the judge an object; a tuple takes five of them."""
    return sum(map(line.count, b",[{"))


def rebuild_own(revive: Revive | None, node: dict[str, Any]) -> Any:
    kind = node.get(TAG)
    if kind == "array":
        import numpy

        dtype, shape, items = node["v"]
        return numpy.array(items, dtype).reshape(shape)
    if revive and kind in ("held", "part", "pickle"):
        return revive(kind, node["v"])
    return Opaque("test's") if kind == "pickle" else rebuild(node)


def rebuild(node: dict[str, Any]) -> Any:
    if TAG not in node:
        return node
    kind, content = node[TAG], node["v"]
    if kind == "tuple":
        return tuple(content)
    if kind == "bytes":
        return bytes.fromhex(content)
    if kind == "set":
        return set(hashable(content))
    if kind == "frozenset":
        return frozenset(hashable(content))
    if kind == "array":
        return Array(*content)
    if kind == "held" and list(map(type, content)) == [str] * 4:
        return Held(*content)
    if kind == "part" and type(content) is list and type([*content, None][0]) is str:
        return Part(*content)
    if kind == "dict":
        keys, values = content
        return dict(zip(hashable(keys), values, strict=True))
    if kind == "object" and isinstance(content, str):
        return Opaque(content[:60])
    raise ValueError(kind)


def hashable(items: list[Any]) -> list[Any]:
    """Make items fit to be keys, and refuse any chosen to make a hash table quadratic."""
    keys = [frozenset(item) if type(item) is set else item for item in items]
    if max(Counter(map(hash, keys)).values(), default=0) > MAX_SAME_HASH:
        raise ValueError("colliding keys")
    return keys
