from collections import Counter, defaultdict


def start_symbols(word, end_of_word):
    if end_of_word:
        return tuple(word) + (end_of_word,)
    return tuple(word)


def pairs_of(symbols):
    return list(zip(symbols, symbols[1:]))


def count_words(text, end_of_word="_"):
    return dict(Counter(start_symbols(word, end_of_word) for word in text.split()))


def count_pairs(words):
    pairs = {}
    for symbols, count in words.items():
        for pair in pairs_of(symbols):
            pairs[pair] = pairs.get(pair, 0) + count
    return pairs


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


def first_place(pair, index, words):
    number = min(index[pair])
    return number, pairs_of(words[number]).index(pair)


def learn_bpe(text, num_merges, end_of_word="_"):
    table = count_words(text, end_of_word)
    words = list(table)
    frequencies = list(table.values())
    counts = count_pairs(table)
    index = defaultdict(set)
    for number, symbols in enumerate(words):
        for pair in pairs_of(symbols):
            index[pair].add(number)
    merges = []
    while counts and len(merges) < num_merges:
        highest = max(counts.values())
        tied = [pair for pair, count in counts.items() if count == highest]
        best = min(tied, key=lambda pair: first_place(pair, index, words))
        merges.append(best)
        for number in list(index[best]):
            for old in pairs_of(words[number]):
                counts[old] -= frequencies[number]
                index[old].discard(number)
                if counts[old] == 0:
                    del counts[old]
            words[number] = merge_pair(words[number], best)
            for new in pairs_of(words[number]):
                counts[new] = counts.get(new, 0) + frequencies[number]
                index[new].add(number)
    return merges


def build_vocabulary(text, merges, end_of_word="_"):
    vocabulary = set()
    for symbols in count_words(text, end_of_word):
        vocabulary.update(symbols)
    for left, right in merges:
        vocabulary.add(left + right)
    return vocabulary


def segment(text, merges, end_of_word="_"):
    cache = {}
    tokens = []
    for word in text.split():
        if word not in cache:
            symbols = start_symbols(word, end_of_word)
            for pair in merges:
                if pair[0] in symbols:
                    symbols = merge_pair(symbols, pair)
            cache[word] = symbols
        tokens.extend(cache[word])
    return tokens


def decode(tokens, end_of_word="_"):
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
