"""An array as it crosses. The judge checks one without numpy, which its image may lack."""

import re
import sys
from math import prod
from typing import Any

MAX_DIMENSIONS = 32
MAX_CELLS = 2_000_000  # with each character of its longest string, and each empty row
ITEMS: dict[str, set[type]] = {
    "b": {bool},
    "i": {int},
    "u": {int},
    "f": {float, int, bool},
    "U": {str},
}


def is_numpy(value: object, kind: str = "ndarray") -> bool:
    return isinstance(value, getattr(sys.modules.get("numpy"), kind, ()))


def shape_of(rows: Any) -> tuple[int, ...]:
    """As the first items give it."""
    if isinstance(rows, Rows):
        return rows.shape
    if type(rows) not in (list, tuple):
        return ()
    return (len(rows), *shape_of(rows[0])) if rows else (0,)


class Rows(list[Any]):
    """Nested lists that were an array, so that a difference can name its shape or index."""

    def __init__(self, rows: list[Any], shape: tuple[int, ...]) -> None:
        super().__init__(rows)
        self.shape = shape

    def __eq__(self, other: object) -> bool:
        return getattr(other, "shape", self.shape) == self.shape and list.__eq__(self, other)


class Array:
    """Raises ValueError unless its parts agree. With no dimension, it is one of numpy's scalars."""

    def __init__(self, dtype: str, shape: list[int], items: list[Any]) -> None:
        if not re.fullmatch("b1|[iu][1248]|f[248]|U", dtype) or len(shape) > MAX_DIMENSIONS:
            raise ValueError(dtype)
        if any(type(size) is not int or not 0 <= size <= MAX_CELLS for size in shape):
            raise ValueError(shape)
        if type(items) is not list or not ITEMS[dtype[0]].issuperset(map(type, items)):
            raise ValueError("mixed items")
        width = max(map(len, items), default=1) if dtype == "U" else 1
        rows = sum(prod(shape[:depth]) for depth in range(len(shape)))
        if prod(shape) != len(items) or max(rows, width * len(items)) > MAX_CELLS:
            raise ValueError(shape)
        self.dtype, self.shape, self.items = dtype, tuple(shape), items

    @classmethod
    def of(cls, rows: Any) -> "Array":
        shape, items = shape_of(rows), [rows]
        for size in shape:
            if any(type(row) not in (list, tuple) or len(row) != size for row in items):
                raise ValueError("uneven rows")
            items = [item for row in items for item in row]
        kinds = set(map(type, items))
        fitting = (dtype for dtype in ("b1", "i8", "U") if kinds == ITEMS[dtype[0]])
        return cls(next(fitting, "f8"), list(shape), items)

    def rows(self) -> list[Any]:
        rows = self.items
        for depth in range(len(self.shape) - 1, 0, -1):
            size = self.shape[depth]
            rows = [rows[i * size : (i + 1) * size] for i in range(prod(self.shape[:depth]))]
        return rows

    def to_numpy(self) -> Any:
        import numpy

        with numpy.errstate(all="ignore"):
            array = numpy.array(self.items, self.dtype).reshape(self.shape)
        return array if self.shape else array[()]

    def __repr__(self) -> str:
        return f"an array of shape {self.shape}"


def parts_of(array: Any) -> list[Any]:
    """What `Array` takes, from a numpy array."""
    array = sys.modules["numpy"].asarray(array)
    kind = array.dtype.kind
    dtype = kind if kind == "U" else f"{kind}{min(array.dtype.itemsize, 8)}"
    return [dtype, list(array.shape), array.astype(dtype).ravel().tolist()]
