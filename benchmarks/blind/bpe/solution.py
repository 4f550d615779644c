def start_symbols(word: str, end_of_word: str) -> tuple[str, ...]:
    return tuple(word) + ((end_of_word,) if end_of_word else ())


def count_words(text: str, end_of_word: str = "_") -> dict[tuple[str, ...], int]:
    table = {}
    for word in text.split():
        key = start_symbols(word, end_of_word)
        table[key] = table.get(key, 0) + 1
    return table


def count_pairs(words: dict[tuple[str, ...], int]) -> dict[tuple[str, str], int]:
    pairs = {}
    for symbols, count in words.items():
        for pair in zip(symbols, symbols[1:]):
            pairs[pair] = pairs.get(pair, 0) + count
    return pairs


def merge_pair(symbols: tuple[str, ...], pair: tuple[str, str]) -> tuple[str, ...]:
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


def learn_bpe(text: str, num_merges: int, end_of_word: str = "_") -> list[tuple[str, str]]:
    table = count_words(text, end_of_word)
    words = list(table)
    weights = list(table.values())
    counts = count_pairs(table)
    index = {}
    for number, word in enumerate(words):
        for pair in zip(word, word[1:]):
            index.setdefault(pair, set()).add(number)

    def first_place(pair):
        number = min(index[pair])
        word = words[number]
        return number, list(zip(word, word[1:])).index(pair)

    merges = []
    while counts and len(merges) < num_merges:
        highest = max(counts.values())
        tied = [pair for pair, count in counts.items() if count == highest]
        best = min(tied, key=first_place)
        merges.append(best)
        for number in list(index[best]):
            old = words[number]
            for pair in zip(old, old[1:]):
                counts[pair] -= weights[number]
                index[pair].discard(number)
                if counts[pair] == 0:
                    del counts[pair], index[pair]
            new = words[number] = merge_pair(old, best)
            for pair in zip(new, new[1:]):
                counts[pair] = counts.get(pair, 0) + weights[number]
                index.setdefault(pair, set()).add(number)
    return merges


def build_vocabulary(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> set[str]:
    vocabulary = set()
    for symbols in count_words(text, end_of_word):
        vocabulary.update(symbols)
    vocabulary.update(left + right for left, right in merges)
    return vocabulary


def segment(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> list[str]:
    done = {}
    tokens = []
    for word in text.split():
        if word not in done:
            symbols = start_symbols(word, end_of_word)
            for pair in merges:
                symbols = merge_pair(symbols, pair)
            done[word] = symbols
        tokens.extend(done[word])
    return tokens


def decode(tokens: list[str], end_of_word: str = "_") -> str:
    words = []
    current = ""
    for token in tokens:
        if end_of_word and token.endswith(end_of_word):
            words.append(current + token[: -len(end_of_word)])
            current = ""
        else:
            current += token
    words.append(current)
    return " ".join(word for word in words if word)


def tokens_per_word(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> float:
    num_words = len(text.split())
    if num_words == 0:
        return 0.0
    return len(segment(text, merges, end_of_word)) / num_words


def longest_match(word: str, vocabulary: set[str], unknown: str = "<UNK>") -> list[str]:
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
