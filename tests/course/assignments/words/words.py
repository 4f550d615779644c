"""Words: fill in each function."""


def split_words(text: str) -> list[str]:
    """Each run of word characters is a token, and so is each other character but white space.

    >>> split_words("Hi, you")
    ['Hi', ',', 'you']
    """
    raise NotImplementedError("Task 1")


def count_words(words: list[str], fold_case: bool = False) -> dict[str, int]:
    """How often each word occurs."""
    raise NotImplementedError("Task 2")


def unique(words: list[str]) -> list[str]:
    """Each word once, in order of first occurrence."""
    raise NotImplementedError("Task 3")


def mean_length(words: list[str]) -> float:
    """The mean length of the words. Raises ValueError if there are none."""
    raise NotImplementedError("Task 4")
