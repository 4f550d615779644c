"""Byte-pair encoding."""


def count_words(text: str, end_of_word: str = "_") -> dict[tuple[str, ...], int]:
    table = {}
    for word in text.split():
        letters = list(word)
        letters.append(end_of_word)
        key = tuple(letters)
        if key in table:
            table[key] += 1
        else:
            table[key] = 1
    return table


def count_pairs(words: dict[tuple[str, ...], int]) -> dict[tuple[str, str], int]:
    pairs = {}
    for word in words:
        for i in range(len(word) - 1):
            pair = (word[i], word[i + 1])
            if pair in pairs:
                pairs[pair] += words[word]
            else:
                pairs[pair] = words[word]
    return pairs


def merge_pair(symbols: tuple[str, ...], pair: tuple[str, str]) -> tuple[str, ...]:
    new = []
    i = 0
    while i < len(symbols):
        if i < len(symbols) - 1 and symbols[i] == pair[0] and symbols[i + 1] == pair[1]:
            new.append(pair[0] + pair[1])
            i += 2
        else:
            new.append(symbols[i])
            i += 1
    return tuple(new)


def learn_bpe(text: str, num_merges: int, end_of_word: str = "_") -> list[tuple[str, str]]:
    words = count_words(text, end_of_word)
    merges = []
    for _ in range(num_merges):
        pairs = count_pairs(words)
        best = max(pairs, key=pairs.get)
        merges.append(best)
        new_words = {}
        for word in words:
            new_words[merge_pair(word, best)] = words[word]
        words = new_words
    return merges


def build_vocabulary(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> set[str]:
    vocab = set()
    for letter in text:
        if letter != " ":
            vocab.add(letter)
    vocab.add(end_of_word)
    for merge in merges:
        vocab.add(merge[0] + merge[1])
    return vocab


def segment(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> list[str]:
    tokens = []
    words = count_words(text, end_of_word)
    for word in words:
        for merge in merges:
            word = merge_pair(word, merge)
        for symbol in word:
            tokens.append(symbol)
    return tokens


def decode(tokens: list[str], end_of_word: str = "_") -> str:
    text = ""
    for token in tokens:
        if token.endswith(end_of_word):
            text = text + token.rstrip(end_of_word) + " "
        else:
            text = text + token
    return text.strip()


def tokens_per_word(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> float:
    if text == "":
        return 0.0
    tokens = segment(text, merges, end_of_word)
    return len(tokens) / len(text.split())


def longest_match(word: str, vocabulary: set[str], unknown: str = "<UNK>") -> list[str]:
    result = []
    while word != "":
        best = ""
        for i in range(1, len(word) + 1):
            if word[:i] in vocabulary:
                best = word[:i]
        if best == "":
            result.append(unknown)
            word = word[1:]
        else:
            result.append(best)
            word = word[len(best) :]
    return result
