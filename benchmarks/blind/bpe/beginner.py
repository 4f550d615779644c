def make_symbols(word, end_of_word):
    symbols = []
    for letter in word:
        symbols.append(letter)
    if end_of_word != "":
        symbols.append(end_of_word)
    return tuple(symbols)


def count_words(text, end_of_word="_"):
    counts = {}
    for word in text.split():
        key = make_symbols(word, end_of_word)
        if key in counts:
            counts[key] = counts[key] + 1
        else:
            counts[key] = 1
    return counts


def count_pairs(words):
    pairs = {}
    for word in words:
        for i in range(len(word) - 1):
            pair = (word[i], word[i + 1])
            if pair in pairs:
                pairs[pair] += 1
            else:
                pairs[pair] = words[word]
    return pairs


def merge_pair(symbols, pair):
    new = []
    i = 0
    while i < len(symbols):
        if i < len(symbols) - 1 and symbols[i] == pair[0] and symbols[i + 1] == pair[1]:
            new.append(pair[0] + pair[1])
            i = i + 2
        else:
            new.append(symbols[i])
            i = i + 1
    return tuple(new)


def learn_bpe(text, num_merges, end_of_word="_"):
    words = count_words(text, end_of_word)
    merges = []
    for n in range(num_merges):
        pairs = count_pairs(words)
        best = max(pairs, key=pairs.get)
        merges.append(best)
        new_words = {}
        for word in words:
            new_word = merge_pair(word, best)
            new_words[new_word] = words[word]
        words = new_words
    return merges


def build_vocabulary(text, merges, end_of_word="_"):
    vocab = set()
    for word in text.split():
        for letter in word:
            vocab.add(letter)
    vocab.add(end_of_word)
    for merge in merges:
        vocab.add(merge[0] + merge[1])
    return vocab


def segment(text, merges, end_of_word="_"):
    tokens = []
    for word in text.split():
        symbols = make_symbols(word, end_of_word)
        for merge in merges:
            symbols = merge_pair(symbols, merge)
        for s in symbols:
            tokens.append(s)
    return tokens


def decode(tokens, end_of_word="_"):
    if end_of_word == "":
        return "".join(tokens)
    text = ""
    for token in tokens:
        if token.endswith(end_of_word):
            text = text + token.replace(end_of_word, "") + " "
        else:
            text = text + token
    return text.strip()


def tokens_per_word(text, merges, end_of_word="_"):
    words = text.split()
    if len(words) == 0:
        return 0.0
    tokens = segment(text, merges)
    return len(tokens) / len(words)


def longest_match(word, vocabulary, unknown="<UNK>"):
    result = []
    while word != "":
        best = ""
        for i in range(1, len(word) + 1):
            if word[:i] in vocabulary:
                best = word[:i]
        if best == "":
            result.append("<UNK>")
            word = word[1:]
        else:
            result.append(best)
            word = word[len(best) :]
    return result
