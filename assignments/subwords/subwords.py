"""WordPiece and the unigram model. README.md explains each task; run `pytest` to check your work.

A piece is a non-empty string. A model is a dict from each piece to the natural logarithm of its
probability. You may add functions of your own.
"""

from typing import Any

SPACE = "▁"  # U+2581, not an underscore
UNKNOWN_SCORE = -100.0
LEAST_COUNT = 0.01


def pair_scores(words: dict[tuple[str, ...], int]) -> dict[tuple[str, str], float]:
    """Score each pair of neighbouring symbols: count(pair) / (count(left) * count(right)).

    `words` says how often each word occurs. Count at every position, overlaps included, and
    never across words. A word of one symbol counts for that symbol. List only pairs that occur.

    >>> pair_scores({("a", "##b"): 2, ("a",): 3})
    {('a', '##b'): 0.2}
    """
    raise NotImplementedError("Task 1")


def learn_wordpiece(words: dict[str, int], num_merges: int) -> list[str]:
    """Return the starting symbols, sorted, and then the piece that each merge makes, in order.

    A word starts as its characters, all but the first with `##`. Each merge takes the pair with
    the highest score, and of tied pairs the one that occurs first. Stop early if no pair is
    left. No piece is listed twice.

    >>> learn_wordpiece({"hug": 10, "pug": 5, "pun": 12, "bun": 4, "hugs": 5}, 1)
    ['##g', '##n', '##s', '##u', 'b', 'h', 'p', '##gs']
    """
    raise NotImplementedError("Task 1")


def wordpiece(word: str, vocabulary: set[str], unknown: str = "[UNK]") -> list[str]:
    """Cut a word from the left, taking the longest piece each time, and never going back.

    Each piece but the first is looked up, and returned, with `##` before it. If no piece fits
    at some point, the whole answer is `[unknown]`. The empty word gives `[]`.

    >>> wordpiece("hugs", {"h", "hug", "##u", "##gs", "##s"})
    ['hug', '##s']
    >>> wordpiece("hum", {"h", "hug", "##u", "##gs", "##s"})
    ['[UNK]']
    """
    raise NotImplementedError("Task 2")


def build_trie(pieces: set[str]) -> dict[str, Any]:
    """Return a trie: a dict from each first character to a dict for what follows, and so on.

    The node where a piece ends also holds the whole piece, under the key "". A `#` is a
    character like any other. No pieces give `{}`.

    >>> build_trie({"a", "an"}) == {"a": {"": "a", "n": {"": "an"}}}
    True
    """
    raise NotImplementedError("Task 3")


def wordpiece_all(
    words: list[str], vocabulary: set[str], unknown: str = "[UNK]"
) -> list[list[str]]:
    """Return what `wordpiece` gives for each word, quickly even if words and pieces are long.

    >>> wordpiece_all(["hugs", "hum"], {"h", "hug", "##u", "##gs", "##s"})
    [['hug', '##s'], ['[UNK]']]
    """
    raise NotImplementedError("Task 3")


def mark_spaces(line: str) -> str:
    """Join the words of `line.split()`, with one SPACE before each, the first too.

    >>> mark_spaces("New  York! ")
    '▁New▁York!'
    """
    raise NotImplementedError("Task 4")


def seed_counts(texts: list[str], max_length: int, min_count: int) -> dict[str, int]:
    """Count the substrings of 1 to `max_length` characters, at every position of every text.

    Keep all single characters, and the longer substrings that occur at least `min_count` times.
    The texts are marked already, and SPACE is a character like any other. Both numbers are at
    least 1.

    >>> sorted(seed_counts(["abab"], 3, 2).items())
    [('a', 2), ('ab', 2), ('b', 2)]
    """
    raise NotImplementedError("Task 4")


def viterbi(text: str, model: dict[str, float]) -> list[str]:
    """Cut the text, just as it is, into the pieces whose scores have the highest sum.

    A character that is not itself in the model may stand alone, and scores UNKNOWN_SCORE.
    A tie goes to the longest last piece, then to the longest piece before it, and so on.
    The empty text gives `[]`.

    >>> viterbi("undo", {"u": -4, "n": -4, "d": -4, "o": -3, "un": -3, "do": -2, "und": -4})
    ['un', 'do']
    """
    raise NotImplementedError("Task 5")


def expected_counts(texts: list[str], model: dict[str, float]) -> dict[str, float]:
    """Count each piece over all segmentations, each weighted by its share of its text's total.

    Segmentations and scores are as in `viterbi`. The answer has exactly the model's keys, with
    0.0 for a piece that is never used. A text may be thousands of characters long.

    >>> from math import log
    >>> counts = expected_counts(["ab"], {"a": log(1 / 4), "b": log(1 / 4), "ab": log(1 / 2)})
    >>> round(counts["a"], 3), round(counts["ab"], 3)
    (0.111, 0.889)
    """
    raise NotImplementedError("Task 6")


def normalize(counts: dict[str, float]) -> dict[str, float]:
    """Raise any count below LEAST_COUNT to it, then give each piece log(count / total).

    The total is that of the raised counts. No counts give `{}`.

    >>> round(normalize({"a": 3.0, "b": 1.0})["b"], 3)
    -1.386
    """
    raise NotImplementedError("Task 6")


def removal_losses(model: dict[str, float], counts: dict[str, float]) -> dict[str, float]:
    """Give each piece of two or more characters its count * (its score - its stand-in's score).

    The stand-in is the best segmentation of the piece's own text, as in `viterbi`, by the
    model's other pieces. A loss may be negative. `counts` has the same keys as `model`.

    >>> removal_losses({"a": -2.0, "b": -2.0, "ab": -3.0}, {"a": 1.0, "b": 1.0, "ab": 10.0})
    {'ab': 10.0}
    """
    raise NotImplementedError("Task 7")


def prune(model: dict[str, float], counts: dict[str, float], size: int) -> dict[str, float]:
    """Keep all single characters, then the pieces of highest loss while there are under `size`.

    Compute the losses once. Of pieces with equal losses, keep the one that sorts first.
    Scores do not change.

    >>> sorted(prune({"a": -2.0, "aa": -3.0, "aaa": -1.0}, {"a": 1.0, "aa": 3.0, "aaa": 2.0}, 2))
    ['a', 'aaa']
    """
    raise NotImplementedError("Task 7")


def train_unigram(
    lines: list[str], size: int, max_length: int = 8, min_count: int = 4
) -> dict[str, float]:
    """Train a model of `size` pieces on raw lines, by the recipe in README.md.

    The model is smaller if there are too few seeds, and larger if there are more than `size`
    distinct characters. Its probabilities add up to 1. Lines with no words give `{}`.

    >>> sorted(train_unigram(["ab"] * 5, 4))
    ['a', 'b', '▁', '▁ab']
    """
    raise NotImplementedError("Task 8")


def tokens_per_word(lines: list[str], segmented: list[list[str]]) -> float:
    """Divide the pieces of all the lines by their words, which are those of `line.split()`.

    `segmented` has one list of pieces for each line. Every piece counts. No words give 0.0.

    >>> tokens_per_word(["of the hugs", "a"], [["▁of▁the", "▁hug", "s"], ["▁", "a"]])
    1.25
    """
    raise NotImplementedError("Task 9")


def boundary_scores(predicted: list[list[str]], gold: list[list[str]]) -> tuple[float, float]:
    """Return the precision and recall of the boundaries inside words, over all words together.

    Each list has one word's pieces, or its morphemes. The marks `##` and SPACE take up no room,
    and a word's start and end are not boundaries. A zero denominator gives 0.0.

    >>> boundary_scores([["un", "##kindly"]], [["un", "kind", "ly"]])
    (1.0, 0.5)
    """
    raise NotImplementedError("Task 9")
