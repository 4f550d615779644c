"""Byte-pair encoding."""

from collections import defaultdict

Word = tuple[str, ...]
Pair = tuple[str, str]


def to_symbols(word: str, end_of_word: str) -> Word:
    """Return the starting symbols of a word."""
    return (*word, end_of_word) if end_of_word else tuple(word)


def pairs_of(symbols: Word) -> list[Pair]:
    """List the pairs of neighbouring symbols."""
    return list(zip(symbols, symbols[1:], strict=False))


def count_words(text: str, end_of_word: str = "_") -> dict[Word, int]:
    """Count the words, in order of first occurrence."""
    counts: dict[Word, int] = {}
    for word in text.split():
        symbols = to_symbols(word, end_of_word)
        counts[symbols] = counts.get(symbols, 0) + 1
    return counts


def count_pairs(words: dict[Word, int]) -> dict[Pair, int]:
    """Count the pairs of neighbouring symbols."""
    counts: dict[Pair, int] = {}
    for symbols, count in words.items():
        for pair in pairs_of(symbols):
            counts[pair] = counts.get(pair, 0) + count
    return counts


def merge_pair(symbols: Word, pair: Pair) -> Word:
    """Join every occurrence of the pair, from left to right."""
    merged = []
    i = 0
    while i < len(symbols):
        if symbols[i : i + 2] == pair:
            merged.append(pair[0] + pair[1])
            i += 2
        else:
            merged.append(symbols[i])
            i += 1
    return tuple(merged)


def learn_bpe(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
    """Learn the merges incrementally."""
    table = count_words(text, end_of_word)
    words = list(table)
    frequencies = list(table.values())
    counts = count_pairs(table)
    index: dict[Pair, set[int]] = defaultdict(set)
    for number, word in enumerate(words):
        for pair in pairs_of(word):
            index[pair].add(number)

    def first_occurrence(pair: Pair) -> tuple[int, int]:
        """Return the word number and position where the pair first occurs."""
        number = min(index[pair])
        return number, pairs_of(words[number]).index(pair)

    merges: list[Pair] = []
    while counts and len(merges) < num_merges:
        highest = max(counts.values())
        best = min((p for p, count in counts.items() if count == highest), key=first_occurrence)
        merges.append(best)
        for number in list(index[best]):
            for pair in pairs_of(words[number]):
                counts[pair] -= frequencies[number]
                index[pair].discard(number)
                if counts[pair] == 0:
                    del counts[pair], index[pair]
            words[number] = merge_pair(words[number], best)
            for pair in pairs_of(words[number]):
                counts[pair] = counts.get(pair, 0) + frequencies[number]
                index[pair].add(number)
    return merges


def build_vocabulary(text: str, merges: list[Pair], end_of_word: str = "_") -> set[str]:
    """Return the starting symbols and the symbol that each merge makes."""
    starting = {symbol for word in count_words(text, end_of_word) for symbol in word}
    return starting | {left + right for left, right in merges}


def segment(text: str, merges: list[Pair], end_of_word: str = "_") -> list[str]:
    """Replay the merges in order on each word."""
    tokens: list[str] = []
    for word in text.split():
        symbols = to_symbols(word, end_of_word)
        for pair in merges:
            symbols = merge_pair(symbols, pair)
        tokens.extend(symbols)
    return tokens


def decode(tokens: list[str], end_of_word: str = "_") -> str:
    """Join tokens into words separated by single spaces."""
    text = ""
    for token in tokens:
        if end_of_word and token.endswith(end_of_word):
            text += token.removesuffix(end_of_word) + " "
        else:
            text += token
    return " ".join(text.split())


def tokens_per_word(text: str, merges: list[Pair], end_of_word: str = "_") -> float:
    """Return the mean number of tokens in a word."""
    words = text.split()
    return len(segment(text, merges, end_of_word)) / len(words) if words else 0.0


def longest_match(word: str, vocabulary: set[str], unknown: str = "<UNK>") -> list[str]:
    """Repeatedly cut off the longest prefix in the vocabulary."""
    tokens = []
    while word:
        end = len(word)
        while end > 0 and word[:end] not in vocabulary:
            end -= 1
        tokens.append(word[:end] if end else unknown)
        word = word[max(end, 1) :]
    return tokens
