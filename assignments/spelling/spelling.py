"""Edit distance and spelling. README.md explains each task.

No function may change its arguments.
"""

from collections.abc import Collection

MARKS = ".,;:!?()[]\"'“”‘’"  # for Task 9


def read_counts(path: str) -> dict[str, int]:
    """Read a file that has a word and its count on each line."""
    with open(path, encoding="utf-8") as file:
        return {word: int(count) for word, count in map(str.split, file)}


def edit_table(source: str, target: str, substitution: int = 1) -> list[list[int]]:
    """Give the table in which table[i][j] is the distance from source[:i] to target[:j].

    A deletion or an insertion costs 1, and a substitution costs `substitution`.

    >>> edit_table("at", "cat")
    [[0, 1, 2, 3], [1, 1, 1, 2], [2, 2, 2, 1]]
    """
    raise NotImplementedError("Task 1")


def edit_distance(source: str, target: str, substitution: int = 1) -> int:
    """Give the least cost of edits that turn source into target.

    >>> edit_distance("intention", "execution")
    5
    >>> edit_distance("intention", "execution", substitution=2)
    8
    """
    raise NotImplementedError("Task 1")


def align(source: str, target: str, substitution: int = 1) -> list[tuple[str, str]]:
    """Give the columns of a cheapest alignment, from left to right. A gap is "".

    Walk back from the table's last cell. In a tie go diagonally, or else up, or else left.

    >>> align("at", "cut")
    [('', 'c'), ('a', 'u'), ('t', 't')]
    """
    raise NotImplementedError("Task 2")


def swap_distance(source: str, target: str) -> int:
    """Give the edit distance when a swap of two neighbours costs 1, as every other edit does.

    Swapped characters are not edited again, and nothing comes or goes between them.

    >>> swap_distance("Scoltand", "Scotland")
    1
    """
    raise NotImplementedError("Task 3")


def candidates(typo: str, lexicon: Collection[str], limit: int = 2) -> dict[str, int]:
    """Map each word whose swap_distance from typo is at most `limit` to that distance.

    >>> candidates("teh", {"the", "cat"})
    {'the': 1}
    """
    raise NotImplementedError("Task 4")


def deletions(word: str, limit: int = 2) -> set[str]:
    """Give every string that is left after deleting from 0 to `limit` characters.

    >>> sorted(deletions("cat", 1))
    ['at', 'ca', 'cat', 'ct']
    """
    raise NotImplementedError("Task 5")


class Index:
    """Finds a typo's candidates without going through all the words."""

    def __init__(self, words: Collection[str]) -> None:
        """File each word under its deletions."""
        raise NotImplementedError("Task 5")

    def near(self, typo: str) -> dict[str, int]:
        """Give what candidates(typo, words, 2) gives, but fast.

        >>> Index(["the", "cat"]).near("teh")
        {'the': 1}
        """
        raise NotImplementedError("Task 5")


class Corrector:
    """Corrects words and texts. You may add attributes of your own in `learn`."""

    counts: dict[str, int]
    index: Index

    def __init__(self, counts: dict[str, int]) -> None:
        """Set self.counts, and self.index to an Index of its words."""
        raise NotImplementedError("Task 6")

    def commonest(self, typo: str) -> str:
        """Choose the nearest candidate, then the commonest, then the first in alphabetical order.

        With no candidate, give the typo back.

        >>> Corrector({"the": 90, "ten": 5}).commonest("teh")
        'the'
        """
        raise NotImplementedError("Task 6")

    def learn(self, pairs: list[tuple[str, str]]) -> None:
        """Learn from (typo, word) pairs. It is called once, before `correct` and `proofread`."""
        raise NotImplementedError("Task 8")

    def correct(self, typo: str) -> str:
        """Give the word that was most probably meant, or the typo if you have no guess.

        The design is yours. A word of the counts stays as it is.
        """
        raise NotImplementedError("Task 8")

    def proofread(self, text: str) -> list[tuple[int, int, str]]:
        """Give (start, end, word) for each misspelling text[start:end] and its correction.

        The design is yours. Names and slang must be left alone.
        """
        raise NotImplementedError("Task 10")


def slips(word: str, typo: str) -> list[tuple[str, str]]:
    """Give (meant, typed) for each run of unequal columns in align(word, typo).

    If either side is empty, both start with the character before the run, or with "^".

    >>> slips("receive", "recieve")
    [('ei', 'ie')]
    >>> slips("until", "untill")
    [('i', 'il')]
    """
    raise NotImplementedError("Task 7")


def slip_rates(pairs: list[tuple[str, str]]) -> dict[tuple[str, str], float]:
    """Divide each slip's count by the number of places in the pairs' words that it could be at.

    Each pair is (typo, word). Each word counts with a "^" before it.

    >>> slip_rates([("seperate", "separate")])
    {('a', 'e'): 0.5}
    """
    raise NotImplementedError("Task 7")


def typo_probability(word: str, typo: str, rates: dict[tuple[str, str], float]) -> float:
    """Multiply the rates of the slips. One with no rate has 0.001 for each of its edits.

    >>> typo_probability("calendar", "calender", {("a", "e"): 0.5})
    0.5
    """
    raise NotImplementedError("Task 7")


def suspects(text: str, lexicon: Collection[str]) -> list[tuple[int, int]]:
    """Give the (start, end) of each plain word that is not in the lexicon, in order.

    A plain word is a chunk of the text, less the MARKS at its ends, that has only letters a to z.

    >>> suspects("Ask Zoltan (teh cook).", {"the", "cook"})
    [(12, 15)]
    """
    raise NotImplementedError("Task 9")


def drop_disfluencies(text: str) -> str:
    """Drop the fillers and then the fragments, and join the other chunks with single spaces.

    >>> drop_disfluencies("I do uh main- mainly business data processing")
    'I do mainly business data processing'
    """
    raise NotImplementedError("Task 11")
