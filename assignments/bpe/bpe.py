"""Byte-pair encoding. README.md explains each task; run `pytest` to check your work.

A symbol is a non-empty string. A word is a tuple of symbols, and a pair is a tuple of two.
You may add functions of your own.
"""


def count_words(text: str, end_of_word: str = "_") -> dict[tuple[str, ...], int]:
    """Count the words of `text.split()`, each as a tuple of its starting symbols.

    Each character is a symbol. The marker `end_of_word` is one more, however long it is, and
    `""` means no marker. Keep the words in order of first occurrence: Task 3 needs that.

    >>> count_words("to be to")
    {('t', 'o', '_'): 2, ('b', 'e', '_'): 1}
    >>> count_words("to", "</w>")
    {('t', 'o', '</w>'): 1}
    """
    raise NotImplementedError("Task 1")


def count_pairs(words: dict[tuple[str, ...], int]) -> dict[tuple[str, str], int]:
    """Count the pairs of neighbouring symbols, given how often each word occurs.

    Count at every position, overlaps included, and never across words. List only pairs that occur.

    >>> count_pairs({("l", "o", "w"): 5, ("l", "o"): 2})
    {('l', 'o'): 7, ('o', 'w'): 5}
    >>> count_pairs({("a", "a", "a"): 1})
    {('a', 'a'): 2}
    """
    raise NotImplementedError("Task 1")


def merge_pair(symbols: tuple[str, ...], pair: tuple[str, str]) -> tuple[str, ...]:
    """Join every occurrence of `pair` in one word, in one pass from left to right.

    Only whole symbols match, and no symbol is used twice.

    >>> merge_pair(("n", "e", "w", "e", "r", "_"), ("e", "r"))
    ('n', 'e', 'w', 'er', '_')
    >>> merge_pair(("a", "a", "a"), ("a", "a"))
    ('aa', 'a')
    """
    raise NotImplementedError("Task 2")


def learn_bpe(text: str, num_merges: int, end_of_word: str = "_") -> list[tuple[str, str]]:
    """Merge the commonest pair, `num_merges` times over, and return the merges in order.

    A tie goes to the pair that occurs first in the text as it is segmented at that moment.
    A pair seen once still merges. Stop early when no pair is left. Task 9 times this function.

    >>> learn_bpe("the man saw the cat.", 2, "")
    [('t', 'h'), ('th', 'e')]
    >>> learn_bpe("ab", 5)
    [('a', 'b'), ('ab', '_')]
    """
    raise NotImplementedError("Task 3")


def build_vocabulary(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> set[str]:
    """Return the starting symbols of the text's words, and the symbol that each merge makes.

    The marker is among them if there is one and the text has a word. No merge removes a symbol.

    >>> sorted(build_vocabulary("ab", [("a", "b")]))
    ['_', 'a', 'ab', 'b']
    """
    raise NotImplementedError("Task 4")


def segment(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> list[str]:
    """Return the tokens of all the words in one list, markers included.

    Start each word as in Task 1, then apply each merge once, in the order of the list.
    A symbol that no merge touches stays a token.

    >>> segment("lower low", [("e", "r"), ("er", "_"), ("l", "o"), ("lo", "w")])
    ['low', 'er_', 'low', '_']
    """
    raise NotImplementedError("Task 5")


def decode(tokens: list[str], end_of_word: str = "_") -> str:
    """Join tokens into words, with one space between words and none at either end.

    A token that ends with the marker ends a word, and loses that one marker. Everything else
    is text, an unfinished last word included. A marker with no text before it makes no word.
    With `""` as the marker, all the tokens make one word. Tokens hold no white space.

    >>> decode(["low", "er</w>", "a", "_", "b", "</w>"], "</w>")
    'lower a_b'
    """
    raise NotImplementedError("Task 6")


def tokens_per_word(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> float:
    """Divide the number of tokens that `segment` gives by the number of words, repeats included.

    A marker that stands alone is a token. Do not round. A text with no words gives 0.0.

    >>> tokens_per_word("ab c", [("a", "b"), ("ab", "_")])
    1.5
    """
    raise NotImplementedError("Task 7")


def longest_match(word: str, vocabulary: set[str], unknown: str = "<UNK>") -> list[str]:
    """Cut off the longest prefix that is in the vocabulary, and go on with the rest.

    Where no prefix is in it, give `unknown` for one character. Add no marker, and never go back.

    >>> longest_match("cater", {"c", "cat", "cate", "er", "r"})
    ['cate', 'r']
    >>> longest_match("cats", {"cat"})
    ['cat', '<UNK>']
    """
    raise NotImplementedError("Task 8")
