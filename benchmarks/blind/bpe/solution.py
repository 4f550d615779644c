"""Byte-pair encoding."""

from collections import Counter, defaultdict


def spell(word, marker):
    """Give the starting symbols of one word."""
    ending = (marker,) if marker else ()
    return tuple(word) + ending


def neighbours(symbols):
    """List the pairs of a word from left to right, with repeats."""
    return list(zip(symbols, symbols[1:]))


def count_words(text, end_of_word="_"):
    table = Counter(spell(word, end_of_word) for word in text.split())
    return dict(table)


def count_pairs(words):
    totals = Counter()
    for symbols, frequency in words.items():
        for pair in neighbours(symbols):
            totals[pair] += frequency
    return dict(totals)


def merge_pair(symbols, pair):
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
    """The distinct words, with pair counts and an index that are kept up to date."""

    def __init__(self, table):
        self.words = list(table)
        self.frequencies = list(table.values())
        self.counts = Counter()
        self.index = defaultdict(set)
        for number in range(len(self.words)):
            self.add(number)

    def add(self, number):
        for pair in neighbours(self.words[number]):
            self.counts[pair] += self.frequencies[number]
            self.index[pair].add(number)

    def remove(self, number):
        for pair in neighbours(self.words[number]):
            self.counts[pair] -= self.frequencies[number]
            self.index[pair].discard(number)
            if self.counts[pair] == 0:
                del self.counts[pair]
                del self.index[pair]

    def best_pair(self):
        """Give the commonest pair, and of several the one that occurs first."""
        highest = max(self.counts.values())
        tied = {pair for pair, count in self.counts.items() if count == highest}
        first_word = min(min(self.index[pair]) for pair in tied)
        candidates = [pair for pair in neighbours(self.words[first_word]) if pair in tied]
        return candidates[0]

    def merge(self, pair):
        for number in list(self.index[pair]):
            self.remove(number)
            self.words[number] = merge_pair(self.words[number], pair)
            self.add(number)


def learn_bpe(text, num_merges, end_of_word="_"):
    corpus = Corpus(count_words(text, end_of_word))
    merges = []
    while corpus.counts and len(merges) < num_merges:
        pair = corpus.best_pair()
        corpus.merge(pair)
        merges.append(pair)
    return merges


def build_vocabulary(text, merges, end_of_word="_"):
    vocabulary = set()
    for symbols in count_words(text, end_of_word):
        vocabulary.update(symbols)
    vocabulary.update(left + right for left, right in merges)
    return vocabulary


def replay(symbols, merges):
    """Give each merge one turn on one word."""
    for pair in merges:
        if pair[0] in symbols:
            symbols = merge_pair(symbols, pair)
    return symbols


def segment(text, merges, end_of_word="_"):
    known = {}
    tokens = []
    for word in text.split():
        if word not in known:
            known[word] = replay(spell(word, end_of_word), merges)
        tokens.extend(known[word])
    return tokens


def decode(tokens, end_of_word="_"):
    words = [""]
    for token in tokens:
        if end_of_word and token.endswith(end_of_word):
            words[-1] += token.removesuffix(end_of_word)
            words.append("")
        else:
            words[-1] += token
    return " ".join(word for word in words if word)


def tokens_per_word(text, merges, end_of_word="_"):
    num_words = len(text.split())
    if num_words == 0:
        return 0.0
    return len(segment(text, merges, end_of_word)) / num_words


def longest_match(word, vocabulary, unknown="<UNK>"):
    tokens = []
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
