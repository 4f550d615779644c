"""Byte-pair encoding."""


def count_words(text, end_of_word="_"):
    counts = {}
    for word in text.split():
        symbols = list(word)
        symbols.append(end_of_word)
        symbols = tuple(symbols)
        if symbols in counts:
            counts[symbols] += 1
        else:
            counts[symbols] = 1
    return counts


def count_pairs(words):
    pairs = {}
    for word in words:
        for i in range(len(word) - 1):
            pair = (word[i], word[i + 1])
            if pair in pairs:
                pairs[pair] += words[word]
            else:
                pairs[pair] = words[word]
    return pairs


def merge_pair(symbols, pair):
    result = []
    i = 0
    while i < len(symbols):
        if i < len(symbols) - 1 and symbols[i] == pair[0] and symbols[i + 1] == pair[1]:
            result.append(pair[0] + pair[1])
            i = i + 2
        else:
            result.append(symbols[i])
            i = i + 1
    return tuple(result)


def learn_bpe(text, num_merges, end_of_word="_"):
    words = count_words(text, end_of_word)
    merges = []
    for i in range(num_merges):
        pairs = count_pairs(words)
        if len(pairs) == 0:
            break
        best = max(pairs, key=pairs.get)
        merges.append(best)
        new_words = {}
        for word in words:
            new_words[merge_pair(word, best)] = words[word]
        words = new_words
    return merges


def build_vocabulary(text, merges, end_of_word="_"):
    vocab = set()
    for word in text.split():
        for letter in word:
            vocab.add(letter)
    vocab.add(end_of_word)
    for a, b in merges:
        vocab.add(a + b)
    return vocab


def segment(text, merges, end_of_word="_"):
    tokens = []
    for word in text.split():
        symbols = tuple(word + end_of_word)
        for pair in merges:
            symbols = merge_pair(symbols, pair)
        for s in symbols:
            tokens.append(s)
    return tokens


def decode(tokens, end_of_word="_"):
    text = ""
    for token in tokens:
        if token.endswith(end_of_word):
            text = text + token.replace(end_of_word, "") + " "
        else:
            text = text + token
    return " ".join(text.split())


def tokens_per_word(text, merges, end_of_word="_"):
    if text == "":
        return 0.0
    tokens = segment(text, merges, end_of_word)
    return len(tokens) / len(text.split())


def longest_match(word, vocabulary, unknown="<UNK>"):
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
