"""Takes fingerprints with copydetect, and measures what two pieces of code share."""

import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .code import BREAK, FILLER, RUN

STRETCH = 60  # tokens: about eight lines
Numbers = NDArray[Any]
Mask = NDArray[np.bool_]  # a value for each token
Index = tuple[set[int], dict[int, list[int]]]  # the hashes, and where the runs of each start


def copydetect_functions() -> ModuleType:
    """`copydetect.utils`, under another name so that the package's `__init__` is not run.

    That loads matplotlib, which takes half a second, writes a font cache and may print warnings.
    """
    if not (package := find_spec("copydetect")):
        raise ModuleNotFoundError("No module named 'copydetect'")
    sys.modules["copydetect_alone"] = module_from_spec(package)
    return import_module("copydetect_alone.utils")


copydetect = copydetect_functions()


def hashes_of(text: str) -> Numbers:
    """Of every run. Python's `hash` differs between processes, so winnowing would too."""
    return np.asarray(copydetect.hashed_kgrams(text, RUN), np.int64)


def covered(starts: Numbers, length: int, run: int = RUN) -> Mask:
    mask = np.zeros(length, bool)
    for start, end in copydetect.get_copied_slices(starts, run).T.tolist():
        mask[start:end] = True
    return mask


def among(values: Numbers, ordered: Numbers) -> Mask:
    if not len(ordered):
        return np.zeros(len(values), bool)
    return np.asarray(ordered.take(ordered.searchsorted(values), mode="clip") == values)


def boilerplate_of(texts: Iterable[str]) -> Numbers:
    return np.unique(hashes_of(BREAK.join(texts)))


class Prints:
    """The fingerprints of one piece of code."""

    def __init__(self, text: str, boilerplate: Numbers) -> None:
        tokens = np.frombuffer(text.encode("utf-32-le"), "<u4")
        hashes, breaks = hashes_of(text), np.cumsum(np.append(0, tokens == ord(BREAK)))
        is_whole = breaks[RUN:] == breaks[:-RUN]
        # copydetect's own removal takes every hash to occur once, and errs on one that repeats.
        is_given = among(hashes, boilerplate)
        self.starts = np.flatnonzero(is_whole & ~is_given)
        self.hashes, self.parts = hashes[self.starts], breaks[self.starts]
        self.distinct = np.unique(self.hashes)
        given = covered(np.flatnonzero(is_whole & is_given), len(text))
        self.own = covered(self.starts, len(text)) & ~given & (tokens != ord(FILLER))
        self.size = int(self.own.sum())

    def own_in(self, starts: Numbers) -> Mask:
        return covered(starts, len(self.own)) & self.own

    def in_blocks(self, starts: Numbers) -> Mask:
        """Its own tokens in those runs, where they make up a whole function or a long stretch."""
        more = STRETCH - RUN
        stretches = starts[:-more][starts[more:] - starts[:-more] == more]
        differing = self.parts[~among(self.starts, starts)]
        functions = self.own_in(self.starts[~among(self.parts, differing)])
        return functions | covered(stretches, len(self.own), STRETCH) & self.own

    def without(self, common: Numbers) -> Mask:
        """Its own tokens that lie in none of those runs."""
        return self.own & ~self.own_in(self.starts[among(self.hashes, common)])

    def index(self) -> Index:
        """As copydetect takes them, which needs ten times the memory."""
        starts: dict[int, list[int]] = {}
        for value, start in zip(self.hashes.tolist(), self.starts.tolist(), strict=True):
            starts.setdefault(value, []).append(start)
        return set(starts), starts


def shared_runs(first: Index, second: Index) -> tuple[Numbers, Numbers]:
    """Where they start in each, in order."""
    starts = copydetect.find_fingerprint_overlap(first[0], second[0], first[1], second[1])
    return np.sort(starts[0]), np.sort(starts[1])
