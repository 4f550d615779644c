"""Byte-pair encoding. README.md explains each task; run `pytest` to check your work.

A symbol is a non-empty string. A word is a tuple of symbols, and a pair is a tuple of two.
You may add functions of your own.
"""

from collections import Counter, defaultdict

Word = tuple[str, ...]
Pair = tuple[str, str]


def starting_symbols(word: str, end_of_word: str) -> Word:
    """Return the characters of a word, followed by the marker if there is one."""
    return (*word, end_of_word) if end_of_word else tuple(word)


def pairs_of(symbols: Word) -> list[Pair]:
    """Return the pairs of neighbouring symbols in one word, from left to right."""
    return list(zip(symbols, symbols[1:], strict=False))


def count_words(text: str, end_of_word: str = "_") -> dict[tuple[str, ...], int]:
    """Count the words of `text.split()`, each as a tuple of its starting symbols.

    Each character is a symbol. The marker `end_of_word` is one more, however long it is, and
    `""` means no marker. Keep the words in order of first occurrence: Task 3 needs that.

    >>> count_words("to be to")
    {('t', 'o', '_'): 2, ('b', 'e', '_'): 1}
    >>> count_words("to", "</w>")
    {('t', 'o', '</w>'): 1}
    """
    counts = Counter(text.split())
    return {starting_symbols(word, end_of_word): count for word, count in counts.items()}


def count_pairs(words: dict[tuple[str, ...], int]) -> dict[tuple[str, str], int]:
    """Count the pairs of neighbouring symbols, given how often each word occurs.

    Count at every position, overlaps included, and never across words. List only pairs that occur.

    >>> count_pairs({("l", "o", "w"): 5, ("l", "o"): 2})
    {('l', 'o'): 7, ('o', 'w'): 5}
    >>> count_pairs({("a", "a", "a"): 1})
    {('a', 'a'): 2}
    """
    counts: dict[Pair, int] = {}
    for symbols, count in words.items():
        for pair in pairs_of(symbols):
            counts[pair] = counts.get(pair, 0) + count
    return counts


def merge_pair(symbols: tuple[str, ...], pair: tuple[str, str]) -> tuple[str, ...]:
    """Join every occurrence of `pair` in one word, in one pass from left to right.

    Only whole symbols match, and no symbol is used twice.

    >>> merge_pair(("n", "e", "w", "e", "r", "_"), ("e", "r"))
    ('n', 'e', 'w', 'er', '_')
    >>> merge_pair(("a", "a", "a"), ("a", "a"))
    ('aa', 'a')
    """
    left, right = pair
    merged: list[str] = []
    i = 0
    while i < len(symbols):
        if symbols[i] == left and i + 1 < len(symbols) and symbols[i + 1] == right:
            merged.append(left + right)
            i += 2
        else:
            merged.append(symbols[i])
            i += 1
    return tuple(merged)


def learn_bpe_simple(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
    """Learn the merges by recounting every time. Slow, but useful for checking `learn_bpe`."""
    words = count_words(text, end_of_word)
    merges: list[Pair] = []
    for _ in range(num_merges):
        counts = count_pairs(words)
        if not counts:
            break
        best = max(counts, key=lambda pair: counts[pair])
        merges.append(best)
        words = {merge_pair(symbols, best): count for symbols, count in words.items()}
    return merges


class Corpus:
    """Numbered words, with pair counts and an index that stay up to date as pairs merge."""

    def __init__(self, words: dict[Word, int]) -> None:
        self.words = list(words)
        self.frequencies = list(words.values())
        self.counts: dict[Pair, int] = defaultdict(int)
        self.index: dict[Pair, set[int]] = defaultdict(set)
        for number in range(len(self.words)):
            self.add_pairs(number)

    def add_pairs(self, number: int) -> None:
        """Put one word's pairs into the counts and the index."""
        for pair in pairs_of(self.words[number]):
            self.counts[pair] += self.frequencies[number]
            self.index[pair].add(number)

    def remove_pairs(self, number: int) -> None:
        """Take one word's pairs out of the counts and the index."""
        for pair in pairs_of(self.words[number]):
            self.counts[pair] -= self.frequencies[number]
            self.index[pair].discard(number)
            if self.counts[pair] == 0:
                del self.counts[pair]
                del self.index[pair]

    def first_occurrence(self, pair: Pair) -> tuple[int, int]:
        """Return the number of the first word that holds the pair, and its position there."""
        number = min(self.index[pair])
        return number, pairs_of(self.words[number]).index(pair)

    def best_pair(self) -> Pair:
        """Return the commonest pair. A tie goes to the one that occurs first."""
        highest = max(self.counts.values())
        tied = [pair for pair, count in self.counts.items() if count == highest]
        return min(tied, key=self.first_occurrence)

    def merge(self, pair: Pair) -> None:
        """Apply one merge to the words that hold the pair."""
        for number in list(self.index[pair]):  # A copy, since the loop changes the index.
            self.remove_pairs(number)
            self.words[number] = merge_pair(self.words[number], pair)
            self.add_pairs(number)


def learn_bpe(text: str, num_merges: int, end_of_word: str = "_") -> list[tuple[str, str]]:
    """Merge the commonest pair, `num_merges` times over, and return the merges in order.

    A tie goes to the pair that occurs first in the text as it is segmented at that moment.
    A pair seen once still merges. Stop early when no pair is left. Task 9 times this function.

    >>> learn_bpe("the man saw the cat.", 2, "")
    [('t', 'h'), ('th', 'e')]
    >>> learn_bpe("ab", 5)
    [('a', 'b'), ('ab', '_')]
    """
    corpus = Corpus(count_words(text, end_of_word))
    merges: list[Pair] = []
    while corpus.counts and len(merges) < num_merges:
        pair = corpus.best_pair()
        corpus.merge(pair)
        merges.append(pair)
    return merges


def build_vocabulary(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> set[str]:
    """Return the starting symbols of the text's words, and the symbol that each merge makes.

    The marker is among them if there is one and the text has a word. No merge removes a symbol.

    >>> sorted(build_vocabulary("ab", [("a", "b")]))
    ['_', 'a', 'ab', 'b']
    """
    symbols = {symbol for word in count_words(text, end_of_word) for symbol in word}
    return symbols | {left + right for left, right in merges}


def segment(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> list[str]:
    """Return the tokens of all the words in one list, markers included.

    Start each word as in Task 1, then apply each merge once, in the order of the list.
    A symbol that no merge touches stays a token.

    >>> segment("lower low", [("e", "r"), ("er", "_"), ("l", "o"), ("lo", "w")])
    ['low', 'er_', 'low', '_']
    """
    segmented: dict[str, Word] = {}
    tokens: list[str] = []
    for word in text.split():
        if word not in segmented:
            symbols = starting_symbols(word, end_of_word)
            for pair in merges:
                symbols = merge_pair(symbols, pair)
            segmented[word] = symbols
        tokens.extend(segmented[word])
    return tokens


def decode(tokens: list[str], end_of_word: str = "_") -> str:
    """Join tokens into words, with one space between words and none at either end.

    A token that ends with the marker ends a word, and loses that one marker. Everything else
    is text, an unfinished last word included. A marker with no text before it makes no word.
    With `""` as the marker, all the tokens make one word. Tokens hold no white space.

    >>> decode(["low", "er</w>", "a", "_", "b", "</w>"], "</w>")
    'lower a_b'
    """
    pieces: list[str] = []
    for token in tokens:
        if end_of_word and token.endswith(end_of_word):
            pieces.append(token.removesuffix(end_of_word) + " ")
        else:
            pieces.append(token)
    return " ".join("".join(pieces).split())


def tokens_per_word(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> float:
    """Divide the number of tokens that `segment` gives by the number of words, repeats included.

    A marker that stands alone is a token. Do not round. A text with no words gives 0.0.

    >>> tokens_per_word("ab c", [("a", "b"), ("ab", "_")])
    1.5
    """
    num_words = len(text.split())
    if num_words == 0:
        return 0.0
    return len(segment(text, merges, end_of_word)) / num_words


def longest_match(word: str, vocabulary: set[str], unknown: str = "<UNK>") -> list[str]:
    """Cut off the longest prefix that is in the vocabulary, and go on with the rest.

    Where no prefix is in it, give `unknown` for one character. Add no marker, and never go back.

    >>> longest_match("cater", {"c", "cat", "cate", "er", "r"})
    ['cate', 'r']
    >>> longest_match("cats", {"cat"})
    ['cat', '<UNK>']
    """
    tokens: list[str] = []
    start = 0
    while start < len(word):
        for end in range(len(word), start, -1):
            if word[start:end] in vocabulary:
                tokens.append(word[start:end])
                start = end
                break
        else:
            tokens.append(unknown)
            start += 1
    return tokens
