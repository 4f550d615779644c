"""The textbook loop: right, and slow because it recounts the whole corpus at each merge."""

from collections import Counter, defaultdict

Word = tuple[str, ...]
Pair = tuple[str, str]


def spell(word: str, end_of_word: str) -> Word:
    return tuple(word) + ((end_of_word,) if end_of_word else ())


def count_words(text: str, end_of_word: str = "_") -> dict[Word, int]:
    return Counter(spell(word, end_of_word) for word in text.split())


def count_pairs(words: dict[Word, int]) -> dict[Pair, int]:
    pairs: dict[Pair, int] = defaultdict(int)
    for symbols, count in words.items():
        for i in range(len(symbols) - 1):
            pairs[symbols[i], symbols[i + 1]] += count
    return pairs


def merge_pair(symbols: Word, pair: Pair) -> Word:
    merged = []
    i = 0
    while i < len(symbols):
        if i + 1 < len(symbols) and symbols[i] == pair[0] and symbols[i + 1] == pair[1]:
            merged.append(pair[0] + pair[1])
            i += 2
        else:
            merged.append(symbols[i])
            i += 1
    return tuple(merged)


def learn_bpe(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
    words = count_words(text, end_of_word)
    merges = []
    for _ in range(num_merges):
        pairs = count_pairs(words)
        if not pairs:
            break
        best = max(pairs, key=pairs.__getitem__)  # the first of equals, in corpus order
        merges.append(best)
        words = {merge_pair(symbols, best): count for symbols, count in words.items()}
    return merges


def build_vocabulary(text: str, merges: list[Pair], end_of_word: str = "_") -> set[str]:
    vocabulary = {left + right for left, right in merges}
    for word in text.split():
        vocabulary.update(spell(word, end_of_word))
    return vocabulary


def segment(text: str, merges: list[Pair], end_of_word: str = "_") -> list[str]:
    tokens: list[str] = []
    for word in text.split():
        symbols = spell(word, end_of_word)
        for pair in merges:
            symbols = merge_pair(symbols, pair)
        tokens.extend(symbols)
    return tokens


def decode(tokens: list[str], end_of_word: str = "_") -> str:
    words = [""]
    for token in tokens:
        if end_of_word and token.endswith(end_of_word):
            words[-1] += token[: -len(end_of_word)]
            words.append("")
        else:
            words[-1] += token
    return " ".join(word for word in words if word)


def tokens_per_word(text: str, merges: list[Pair], end_of_word: str = "_") -> float:
    if not text.split():
        return 0.0
    return len(segment(text, merges, end_of_word)) / len(text.split())


def longest_match(word: str, vocabulary: set[str], unknown: str = "<UNK>") -> list[str]:
    pieces = []
    while word:
        for length in range(len(word), 0, -1):
            if word[:length] in vocabulary:
                pieces.append(word[:length])
                word = word[length:]
                break
        else:
            pieces.append(unknown)
            word = word[1:]
    return pieces
