def count_words(text, end_of_word="_"):
    counts = {}
    for word in text.split():
        key = tuple(word + end_of_word)
        if key in counts:
            counts[key] += 1
        else:
            counts[key] = 1
    return counts


def count_pairs(words):
    pairs = {}
    for word in words:
        for i in range(len(word) - 1):
            pair = (word[i], word[i + 1])
            pairs[pair] = pairs.get(pair, 0) + words[word]
    return pairs


def merge_pair(symbols, pair):
    result = []
    i = 0
    while i < len(symbols):
        if i < len(symbols) - 1 and symbols[i] == pair[0] and symbols[i + 1] == pair[1]:
            result.append(pair[0] + pair[1])
            i += 2
        else:
            result.append(symbols[i])
            i += 1
    return tuple(result)


def learn_bpe(text, num_merges, end_of_word="_"):
    words = count_words(text, end_of_word)
    merges = []
    for n in range(num_merges):
        pairs = count_pairs(words)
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
        for c in word:
            vocab.add(c)
    vocab.add(end_of_word)
    for a, b in merges:
        vocab.add(a + b)
    return vocab


def segment(text, merges, end_of_word="_"):
    tokens = []
    for word in text.split():
        symbols = list(word)
        if end_of_word != "":
            symbols.append(end_of_word)
        for pair in merges:
            symbols = merge_pair(symbols, pair)
        tokens += symbols
    return tokens


def decode(tokens, end_of_word="_"):
    text = "".join(tokens)
    if end_of_word == "":
        return text
    text = text.replace(end_of_word, " ")
    return " ".join(text.split())


def tokens_per_word(text, merges, end_of_word="_"):
    words = text.split()
    if len(words) == 0:
        return 0.0
    return len(segment(text, merges)) / len(words)


def longest_match(word, vocabulary, unknown="<UNK>"):
    tokens = []
    while word != "":
        found = False
        for i in range(len(word), 0, -1):
            if word[:i] in vocabulary:
                tokens.append(word[:i])
                word = word[i:]
                found = True
                break
        if not found:
            tokens.append(unknown)
            word = word[1:]
    return tokens
