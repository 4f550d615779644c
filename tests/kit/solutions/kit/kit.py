import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy
from kit_io import words_in


class Empty(LookupError):
    """The bag has no words."""


class Entry(NamedTuple):
    word: str
    times: int


def stop_words() -> set[str]:
    return set((Path(__file__).parent / "stop.txt").read_text("utf-8").split())


STOP_WORDS = stop_words()


class Bag:
    total: int

    def __init__(self, words: list[str]) -> None:
        self.counts, self.total = Counter(words), len(words)

    def add(self, word: str) -> None:
        self.counts[word] += 1
        self.total += 1

    def commonest(self) -> str:
        if not self.counts:
            raise Empty("no words")
        return self.counts.most_common(1)[0][0]

    def entries(self) -> list[Entry]:
        return [Entry(*pair) for pair in sorted(self.counts.items())]

    def count(self, word: str) -> int:
        return self.counts[word]

    def __len__(self) -> int:
        return len(self.counts)

    def __contains__(self, word: str) -> bool:
        return word in self.counts

    def __getitem__(self, index: int) -> str:
        return sorted(self.counts)[index]

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self.counts))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bag) and self.counts == other.counts


def merge(bags: list[Bag]) -> Bag:
    return Bag([word for bag in bags for word in bag.counts.elements()])


def powers(base: int) -> Iterator[int]:
    return (base**exponent for exponent in count())


def chance(odds: float):
    return odds / (1 + odds)


def scale(matrix: numpy.ndarray, factor: float) -> numpy.ndarray:
    return matrix * factor


def table(size: int) -> list[list[int]]:
    return [[row * column for column in range(size + 1)] for row in range(size)]


def copy_words(folder: Path, target: str) -> None:
    Path(target).write_text(" ".join(w for w in words_in(folder) if w not in STOP_WORDS))


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit("usage: kit.py WORD")
    print(input().split().count(sys.argv[1]))
