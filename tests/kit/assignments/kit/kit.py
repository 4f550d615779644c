from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy


class Empty(LookupError):
    """The bag has no words."""


class Entry(NamedTuple):
    word: str
    times: int


def stop_words() -> set[str]:
    """Those that the course gives, in whichever folder this file is run from."""
    return set((Path(__file__).parent / "stop.txt").read_text("utf-8").split())


class Bag:
    total: int

    def __init__(self, words: list[str]) -> None:
        raise NotImplementedError("Task 1")

    def add(self, word: str) -> None:
        raise NotImplementedError("Task 1")

    def commonest(self) -> str:
        raise NotImplementedError("Task 1")

    def entries(self) -> list[Entry]:
        raise NotImplementedError("Task 1")

    def count(self, word: str) -> int:
        raise NotImplementedError("Task 2")

    def __len__(self) -> int:
        raise NotImplementedError("Task 1")

    def __contains__(self, word: str) -> bool:
        raise NotImplementedError("Task 1")

    def __getitem__(self, index: int) -> str:
        raise NotImplementedError("Task 1")

    def __iter__(self) -> Iterator[str]:
        raise NotImplementedError("Task 1")

    def __eq__(self, other: object) -> bool:
        raise NotImplementedError("Task 1")


def merge(bags: list[Bag]) -> Bag:
    raise NotImplementedError("Task 1")


def powers(base: int) -> Iterator[int]:
    raise NotImplementedError("Task 3")


def chance(odds: float):
    raise NotImplementedError("Task 3")


def scale(matrix: numpy.ndarray, factor: float) -> numpy.ndarray:
    raise NotImplementedError("Task 3")


def table(size: int) -> list[list[int]]:
    raise NotImplementedError("Task 3")


def copy_words(folder: Path, target: str) -> None:
    raise NotImplementedError("Task 4")


if __name__ == "__main__":
    raise NotImplementedError("Task 5")
