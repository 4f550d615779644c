"""Tells which of a kernel's values a cell has left as they were."""

import hashlib
import pickle
from collections.abc import Iterable, Mapping
from types import FunctionType, ModuleType
from typing import Any

FIXED = (str, bytes, int, float, frozenset, ModuleType, FunctionType, type)
MOST_BYTES = 10_000_000  # a larger value would slow each cell that names it


def fixed_among(names: Mapping[str, Any]) -> set[str]:
    """Those whose value no call can change."""
    return {
        name
        for name, value in names.items()
        if isinstance(value, FIXED) or type(value).__name__ == "Pattern"
    }


def digests_of(wanted: Iterable[str], names: Mapping[str, Any]) -> dict[str, bytes]:
    """Without the values that are too large, or that cannot be pickled."""
    digests = {}
    for name in wanted:
        pickler = pickle.Pickler(digest := Digest(), pickle.HIGHEST_PROTOCOL)
        try:
            pickler.dump(names[name])
        except Exception:
            continue
        digests[name] = digest.hash.digest()
    return digests


class Digest:
    """A file that keeps only a hash of what is written."""

    def __init__(self) -> None:
        self.hash, self.size = hashlib.sha256(), 0

    def write(self, content: Any) -> None:
        self.size += memoryview(content).nbytes
        if self.size > MOST_BYTES:
            raise OverflowError
        self.hash.update(content)
