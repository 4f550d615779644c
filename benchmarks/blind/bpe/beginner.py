def count_words(text, end_of_word="_"):
    counts = {}
    for word in text.split():
        symbols = tuple(word + end_of_word)
        counts[symbols] = counts.get(symbols, 0) + 1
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
    for word in count_words(text, end_of_word):
        for symbol in word:
            vocab.add(symbol)
    for a, b in merges:
        vocab.add(a + b)
    return vocab


def segment(text, merges, end_of_word="_"):
    tokens = []
    for word in count_words(text, end_of_word):
        for pair in merges:
            word = merge_pair(word, pair)
        tokens += list(word)
    return tokens


def decode(tokens, end_of_word="_"):
    text = "".join(tokens)
    if end_of_word == "":
        return text
    return text.replace(end_of_word, " ").strip()


def tokens_per_word(text, merges, end_of_word="_"):
    return len(segment(text, merges, end_of_word)) / len(text.split())


def longest_match(word, vocabulary, unknown="<UNK>"):
    tokens = []
    while word != "":
        for n in range(len(word), 0, -1):
            if word[:n] in vocabulary:
                tokens.append(word[:n])
                word = word[n:]
                break
        else:
            tokens.append("<UNK>")
            word = word[1:]
    return tokens
