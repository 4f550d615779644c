"""Byte-pair encoding: a learner, a segmenter, and longest match to compare them with."""

from collections import Counter


def spell(word: str, end_of_word: str) -> tuple[str, ...]:
    """Return a word's starting symbols: its characters, then the marker if there is one."""
    marker = (end_of_word,) if end_of_word else ()
    return tuple(word) + marker


def neighbours(symbols: tuple[str, ...]) -> list[tuple[str, str]]:
    """List the pair at each position of a word, from left to right."""
    return list(zip(symbols, symbols[1:]))


def count_words(text: str, end_of_word: str = "_") -> dict[tuple[str, ...], int]:
    """Count the words, each as a tuple of its starting symbols, in order of first occurrence."""
    return dict(Counter(spell(word, end_of_word) for word in text.split()))


def count_pairs(words: dict[tuple[str, ...], int]) -> dict[tuple[str, str], int]:
    """Count the pairs of neighbouring symbols, given how often each word occurs."""
    totals = Counter()
    for symbols, count in words.items():
        for pair in neighbours(symbols):
            totals[pair] += count
    return dict(totals)


def merge_pair(symbols: tuple[str, ...], pair: tuple[str, str]) -> tuple[str, ...]:
    """Join every occurrence of the pair in one word, in one pass from left to right."""
    left, right = pair
    merged, i = [], 0
    while i < len(symbols):
        if i + 1 < len(symbols) and symbols[i] == left and symbols[i + 1] == right:
            merged.append(left + right)
            i += 2
        else:
            merged.append(symbols[i])
            i += 1
    return tuple(merged)


class Corpus:
    """The distinct words, with the count of each pair and the words that hold it."""

    def __init__(self, table: dict[tuple[str, ...], int]) -> None:
        self.words = list(table)
        self.weights = list(table.values())
        self.counts = {}
        self.index = {}
        for number in range(len(self.words)):
            self.add(number)

    def add(self, number: int) -> None:
        """Put one word's pairs into the counts and the index."""
        for pair in neighbours(self.words[number]):
            self.counts[pair] = self.counts.get(pair, 0) + self.weights[number]
            self.index.setdefault(pair, set()).add(number)

    def remove(self, number: int) -> None:
        """Take one word's pairs out of the counts and the index."""
        for pair in neighbours(self.words[number]):
            self.counts[pair] -= self.weights[number]
            self.index[pair].discard(number)
            if self.counts[pair] == 0:
                del self.counts[pair]
                del self.index[pair]

    def first_place(self, pair: tuple[str, str]) -> tuple[int, int]:
        """Return the word number and position at which the pair first occurs."""
        number = min(self.index[pair])
        return number, neighbours(self.words[number]).index(pair)

    def best_pair(self) -> tuple[str, str]:
        """Return the commonest pair, or the earliest of several."""
        highest = max(self.counts.values())
        tied = [pair for pair, count in self.counts.items() if count == highest]
        return min(tied, key=self.first_place)

    def merge(self, pair: tuple[str, str]) -> None:
        """Apply a merge to the words that hold its pair."""
        for number in list(self.index[pair]):
            self.remove(number)
            self.words[number] = merge_pair(self.words[number], pair)
            self.add(number)


def learn_bpe(text: str, num_merges: int, end_of_word: str = "_") -> list[tuple[str, str]]:
    """Merge the commonest pair, num_merges times over, and return the merges in order."""
    corpus = Corpus(count_words(text, end_of_word))
    merges = []
    while len(merges) < num_merges and corpus.counts:
        pair = corpus.best_pair()
        corpus.merge(pair)
        merges.append(pair)
    return merges


def build_vocabulary(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> set[str]:
    """Return the starting symbols of the text's words, and the symbol that each merge makes."""
    vocabulary = set()
    for symbols in count_words(text, end_of_word):
        vocabulary.update(symbols)
    for left, right in merges:
        vocabulary.add(left + right)
    return vocabulary


def segment(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> list[str]:
    """Replay the merges on each word, and return all the tokens in one list."""
    done, tokens = {}, []
    for word in text.split():
        if word not in done:
            symbols = spell(word, end_of_word)
            for pair in merges:
                symbols = merge_pair(symbols, pair)
            done[word] = symbols
        tokens.extend(done[word])
    return tokens


def decode(tokens: list[str], end_of_word: str = "_") -> str:
    """Join tokens into words, with one space between words and none at either end."""
    words, current = [], ""
    for token in tokens:
        if end_of_word and token.endswith(end_of_word):
            words.append(current + token.removesuffix(end_of_word))
            current = ""
        else:
            current += token
    words.append(current)
    return " ".join(word for word in words if word)


def tokens_per_word(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> float:
    """Divide the number of tokens by the number of words; 0.0 if there are none."""
    num_words = len(text.split())
    if num_words == 0:
        return 0.0
    return len(segment(text, merges, end_of_word)) / num_words


def longest_match(word: str, vocabulary: set[str], unknown: str = "<UNK>") -> list[str]:
    """Cut off the longest prefix that is in the vocabulary, and go on with the rest."""
    pieces, start = [], 0
    while start < len(word):
        for end in range(len(word), start, -1):
            if word[start:end] in vocabulary:
                pieces.append(word[start:end])
                start = end
                break
        else:
            pieces.append(unknown)
            start += 1
    return pieces
