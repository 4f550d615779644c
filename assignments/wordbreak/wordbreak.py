"""Text without spaces. README.md explains each task.

In every `text`, white space separates chunks. No word crosses it or holds it.
No function may change its arguments.
"""

from collections.abc import Collection, Iterable, Sized


def longest_entry(entries: Iterable[Sized]) -> int:
    """Give the greatest length, and at least 1. This one is written for you, for Task 3 on."""
    return max([1, *map(len, entries)])


def split_characters(text: str) -> list[str]:
    """Make each code point a token, but keep a run of ASCII letters and digits whole.

    >>> split_characters("姚明2002年进入NBA。")
    ['姚', '明', '2002', '年', '进', '入', 'NBA', '。']
    """
    raise NotImplementedError("Task 1")


def word_spans(words: list[str]) -> list[tuple[int, int]]:
    """Give each word's (start, end) in "".join(words). No word is empty.

    >>> word_spans(["them", "end"])
    [(0, 4), (4, 7)]
    """
    raise NotImplementedError("Task 2")


def score_words(predicted: list[str], gold: list[str]) -> tuple[float, float, float]:
    """Give precision, recall and F1. A word is right if the gold has its span.

    With no right word, all three are 0.0. Raise ValueError if the lists spell different texts.

    >>> score_words(["a", "b", "cd", "e"], ["ab", "cde"])
    (0.0, 0.0, 0.0)
    >>> score_words(["a", "b", "c", "d"], ["a", "bcd"])[:2]
    (0.25, 0.5)
    """
    raise NotImplementedError("Task 2")


def max_match(text: str, lexicon: Collection[str]) -> list[str]:
    """From the left, take the longest word of the lexicon, or else one character, and go on.

    The tests give the lexicon as a set.

    >>> max_match("姚明进入总决赛", {"姚明", "进入", "总决赛", "决赛"})
    ['姚明', '进入', '总决赛']
    >>> max_match("themend", {"the", "them", "theme", "mend", "end"})
    ['theme', 'n', 'd']
    """
    raise NotImplementedError("Task 3")


def backward_match(text: str, lexicon: Collection[str]) -> list[str]:
    """Match as max_match does, but from the right. Return the words in reading order.

    >>> backward_match("themend", {"the", "them", "theme", "mend", "end"})
    ['the', 'mend']
    """
    raise NotImplementedError("Task 4")


def join_phrases(tokens: list[str], phrases: list[str]) -> list[str]:
    """From the left, make one token of the longest run of tokens that is a phrase, and go on.

    A phrase is tokens with single spaces between them. Case matters. Other tokens stay.

    >>> join_phrases(["in", "New", "York", "now"], ["New York", "New York City"])
    ['in', 'New York', 'now']
    """
    raise NotImplementedError("Task 5")


def log_probability(words: list[str], counts: dict[str, int]) -> float:
    """Add up the natural logarithm of count / total for each word.

    The total is the sum of the counts, or 1 if there are none. An unknown word of one character
    has the count 0.5, which is not added to the total. For a longer one, raise ValueError.

    >>> round(log_probability(["a", "x"], {"a": 4, "b": 6}), 3)  # 0.4 times 0.05
    -3.912
    """
    raise NotImplementedError("Task 6")


def viterbi(text: str, counts: dict[str, int]) -> list[str]:
    """Find the segmentation with the highest log_probability. In a tie, any of the best will do.

    Task 9 times this function.

    >>> viterbi("themend", {"the": 50, "them": 10, "theme": 5, "men": 14, "mend": 1, "end": 20})
    ['them', 'end']
    """
    raise NotImplementedError("Task 6")


def split_hashtag(tag: str, counts: dict[str, int]) -> list[str]:
    """Split a hashtag into words, which keep their case. The counts are of lower-case words.

    Drop the #. Cut at underscores, between a letter and a digit in either order, and between a
    small letter and a capital after it. Keep digits together, and cut each run of letters where
    viterbi cuts its lower-case form. Raise ValueError unless the tag is a # and then nothing but
    ASCII letters, digits and underscores.

    >>> split_hashtag("#Bigdata_2024", {"big": 3, "data": 2})
    ['Big', 'data', '2024']
    """
    raise NotImplementedError("Task 7")


def break_words(text: str, counts: dict[str, int]) -> list[str]:
    """Segment Chinese or English as well as you can, though many words are not in the counts.

    The design is yours. The words must spell the text without its white space.
    """
    raise NotImplementedError("Task 8")
