"""Byte-pair encoding: an incremental learner, a segmenter and a longest-match rival.

A symbol is a non-empty string. A word is a tuple of symbols, and a pair is a tuple of two.
"""

from collections import Counter, defaultdict


def spell(word, marker):
    """Return the starting symbols of one word."""
    return (*word, marker) if marker else tuple(word)


def neighbours(symbols):
    """List the pairs of one word from left to right, overlaps included."""
    return list(zip(symbols, symbols[1:]))


def count_words(text: str, end_of_word: str = "_") -> dict[tuple[str, ...], int]:
    """Count the words of `text.split()` as tuples of symbols, in order of first occurrence."""
    counts = Counter(text.split())
    return {spell(word, end_of_word): count for word, count in counts.items()}


def count_pairs(words: dict[tuple[str, ...], int]) -> dict[tuple[str, str], int]:
    """Count the pairs of neighbouring symbols, given how often each word occurs."""
    totals = {}
    for symbols, count in words.items():
        for pair in neighbours(symbols):
            totals[pair] = totals.get(pair, 0) + count
    return totals


def merge_pair(symbols: tuple[str, ...], pair: tuple[str, str]) -> tuple[str, ...]:
    """Join every occurrence of `pair` in one word, in one pass from left to right."""
    left, right = pair
    merged = []
    i = 0
    while i < len(symbols):
        if i + 1 < len(symbols) and symbols[i] == left and symbols[i + 1] == right:
            merged.append(left + right)
            i += 2
        else:
            merged.append(symbols[i])
            i += 1
    return tuple(merged)


class Corpus:
    """The distinct words as now segmented, with each pair's count and the words that hold it."""

    def __init__(self, table):
        self.words = list(table)
        self.weights = list(table.values())
        self.counts = count_pairs(table)
        self.holders = defaultdict(set)
        for number, symbols in enumerate(self.words):
            for pair in neighbours(symbols):
                self.holders[pair].add(number)

    def best_pair(self):
        """Return the commonest pair; of several, the one that occurs first."""
        top = max(self.counts.values())
        tied = {pair for pair, count in self.counts.items() if count == top}
        first = min(min(self.holders[pair]) for pair in tied)
        return next(pair for pair in neighbours(self.words[first]) if pair in tied)

    def merge(self, chosen):
        """Apply one merge to the words that hold the pair."""
        for number in list(self.holders[chosen]):
            weight = self.weights[number]
            for old in neighbours(self.words[number]):
                self.counts[old] -= weight
                self.holders[old].discard(number)
                if self.counts[old] == 0:
                    del self.counts[old]
            self.words[number] = merge_pair(self.words[number], chosen)
            for new in neighbours(self.words[number]):
                self.counts[new] = self.counts.get(new, 0) + weight
                self.holders[new].add(number)


def learn_bpe(text: str, num_merges: int, end_of_word: str = "_") -> list[tuple[str, str]]:
    """Merge the commonest pair, `num_merges` times over, and return the merges in order."""
    corpus = Corpus(count_words(text, end_of_word))
    merges = []
    while corpus.counts and len(merges) < num_merges:
        merges.append(corpus.best_pair())
        corpus.merge(merges[-1])
    return merges


def build_vocabulary(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> set[str]:
    """Return the starting symbols of the text's words, and the symbol that each merge makes."""
    starting = {symbol for word in count_words(text, end_of_word) for symbol in word}
    return starting | {left + right for left, right in merges}


def replay(symbols, merges):
    """Give each merge one turn on one word."""
    for pair in merges:
        if pair[0] in symbols:
            symbols = merge_pair(symbols, pair)
    return symbols


def segment(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> list[str]:
    """Return the tokens of all the words in one list, markers included."""
    known = {}
    tokens = []
    for word in text.split():
        if word not in known:
            known[word] = replay(spell(word, end_of_word), merges)
        tokens.extend(known[word])
    return tokens


def decode(tokens: list[str], end_of_word: str = "_") -> str:
    """Join tokens into words, with one space between words and none at either end."""
    words = [""]
    for token in tokens:
        if end_of_word and token.endswith(end_of_word):
            words[-1] += token.removesuffix(end_of_word)
            words.append("")
        else:
            words[-1] += token
    return " ".join(word for word in words if word)


def tokens_per_word(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> float:
    """Divide the number of tokens that `segment` gives by the number of words."""
    num_words = len(text.split())
    if num_words == 0:
        return 0.0
    return len(segment(text, merges, end_of_word)) / num_words


def longest_match(word: str, vocabulary: set[str], unknown: str = "<UNK>") -> list[str]:
    """Cut off the longest prefix that is in the vocabulary, and go on with the rest."""
    pieces = []
    start = 0
    while start < len(word):
        for stop in range(len(word), start, -1):
            if word[start:stop] in vocabulary:
                pieces.append(word[start:stop])
                start = stop
                break
        else:
            pieces.append(unknown)
            start += 1
    return pieces
