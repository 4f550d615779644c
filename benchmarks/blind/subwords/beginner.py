"""WordPiece and the unigram model."""

import math

SPACE = "▁"  # U+2581, not an underscore
UNKNOWN_SCORE = -100.0
LEAST_COUNT = 0.01


def pair_scores(words):
    symbol_counts = {}
    pair_counts = {}
    for word in words:
        for s in word:
            symbol_counts[s] = symbol_counts.get(s, 0) + words[word]
        for pair in zip(word, word[1:]):
            pair_counts[pair] = pair_counts.get(pair, 0) + words[word]
    scores = {}
    for pair in pair_counts:
        scores[pair] = pair_counts[pair] / (symbol_counts[pair[0]] * symbol_counts[pair[1]])
    return scores


def merge(word, pair, new_piece):
    new_word = []
    i = 0
    while i < len(word):
        if i < len(word) - 1 and word[i] == pair[0] and word[i + 1] == pair[1]:
            new_word.append(new_piece)
            i += 2
        else:
            new_word.append(word[i])
            i += 1
    return tuple(new_word)


def learn_wordpiece(words, num_merges):
    current = {}
    vocab = []
    for word in words:
        symbols = [word[0]]
        for c in word[1:]:
            symbols.append("##" + c)
        current[tuple(symbols)] = words[word]
        for s in symbols:
            if s not in vocab:
                vocab.append(s)
    vocab.sort()
    for _ in range(num_merges):
        scores = pair_scores(current)
        if len(scores) == 0:
            break
        best = max(scores, key=scores.get)
        new_piece = best[0] + best[1].replace("#", "")
        vocab.append(new_piece)
        new_words = {}
        for word in current:
            new_words[merge(word, best, new_piece)] = current[word]
        current = new_words
    return vocab


def wordpiece(word, vocabulary, unknown="[UNK]"):
    pieces = []
    start = 0
    while start < len(word):
        found = False
        for end in range(len(word), start, -1):
            piece = word[start:end]
            if start > 0:
                piece = "##" + piece
            if piece in vocabulary:
                pieces.append(piece)
                start = end
                found = True
                break
        if not found:
            return [unknown]
    return pieces


def build_trie(pieces):
    trie = {}
    for piece in pieces:
        node = trie
        for c in piece:
            node = node.setdefault(c, {})
        node[""] = piece
    return trie


def wordpiece_all(words, vocabulary, unknown="[UNK]"):
    trie = build_trie(vocabulary)
    result = []
    for word in words:
        pieces = []
        start = 0
        while start < len(word):
            if start == 0:
                node = trie
            else:
                node = trie["#"]["#"]
            last = None
            last_end = start
            i = start
            while i < len(word) and word[i] in node:
                node = node[word[i]]
                i += 1
                if "" in node:
                    last = node[""]
                    last_end = i
            if last is None:
                pieces = [unknown]
                break
            pieces.append(last)
            start = last_end
        result.append(pieces)
    return result


def mark_spaces(line):
    return SPACE + SPACE.join(line.split())


def seed_counts(texts, max_length, min_count):
    counts = {}
    for text in texts:
        for i in range(len(text)):
            for length in range(1, max_length + 1):
                if i + length <= len(text):
                    sub = text[i : i + length]
                    counts[sub] = counts.get(sub, 0) + 1
    seeds = {}
    for sub in counts:
        if len(sub) == 1 or counts[sub] >= min_count:
            seeds[sub] = counts[sub]
    return seeds


def get_edges(text, model, longest):
    edges = []
    for end in range(1, len(text) + 1):
        for length in range(1, longest + 1):
            start = end - length
            if start < 0:
                break
            if text[start:end] in model:
                edges.append((start, end, model[text[start:end]]))
            elif length == 1:
                edges.append((start, end, UNKNOWN_SCORE))
    return edges


def best_pieces(text, model, longest):
    best = [-math.inf] * (len(text) + 1)
    best[0] = 0
    starts = [0] * (len(text) + 1)
    for start, end, score in get_edges(text, model, longest):
        if best[start] + score > best[end]:
            best[end] = best[start] + score
            starts[end] = start
    pieces = []
    pos = len(text)
    while pos > 0:
        pieces.append(text[starts[pos] : pos])
        pos = starts[pos]
    pieces.reverse()
    return pieces


def viterbi(text, model):
    longest = max(len(p) for p in model)
    return best_pieces(text, model, longest)


def add_logs(x, y):
    if x is None:
        return y
    if y > x:
        x, y = y, x
    return x + math.log(1 + math.exp(y - x))


def expected_counts(texts, model):
    counts = {}
    for piece in model:
        counts[piece] = 0.0
    longest = max(len(p) for p in model)
    for text in texts:
        n = len(text)
        edges = get_edges(text, model, longest)
        forward = [None] * (n + 1)
        forward[0] = 0
        for start, end, score in edges:
            forward[end] = add_logs(forward[end], forward[start] + score)
        backward = [None] * (n + 1)
        backward[n] = 0
        for start, end, score in edges[::-1]:
            backward[start] = add_logs(backward[start], backward[end] + score)
        for start, end, score in edges:
            piece = text[start:end]
            share = math.exp(forward[start] + score + backward[end] - forward[n])
            counts[piece] = counts.get(piece, 0.0) + share
    return counts


def normalize(counts):
    total = sum(counts.values())
    model = {}
    for piece in counts:
        count = counts[piece]
        if count < LEAST_COUNT:
            count = LEAST_COUNT
        model[piece] = math.log(count / total)
    return model


def removal_losses(model, counts):
    losses = {}
    for piece in model:
        if len(piece) >= 2:
            total = 0
            for p in best_pieces(piece, model, len(piece) - 1):
                total += model[p]
            losses[piece] = counts[piece] * (model[piece] - total)
    return losses


def prune(model, counts, size):
    losses = removal_losses(model, counts)
    new_model = {}
    for piece in model:
        if len(piece) == 1:
            new_model[piece] = model[piece]
    order = sorted(losses, key=lambda p: (-losses[p], p))
    for piece in order:
        if len(new_model) < size:
            new_model[piece] = model[piece]
    return new_model


def train_unigram(lines, size, max_length=8, min_count=4):
    texts = []
    for line in lines:
        texts.append(mark_spaces(line))
    model = normalize(seed_counts(texts, max_length, min_count))
    while True:
        counts = expected_counts(texts, model)
        model = normalize(counts)
        counts = expected_counts(texts, model)
        model = normalize(counts)
        if len(model) <= size:
            return model
        model = prune(model, counts, max(len(model) // 2, size))


def tokens_per_word(lines, segmented):
    num_words = 0
    num_pieces = 0
    for i in range(len(lines)):
        num_words += len(lines[i].split())
        num_pieces += len(segmented[i])
    if num_words == 0:
        return 0.0
    return num_pieces / num_words


def get_boundaries(pieces):
    result = set()
    total = 0
    for piece in pieces[:-1]:
        total += len(piece.replace("##", "").replace(SPACE, ""))
        result.add(total)
    return result


def boundary_scores(predicted, gold):
    hits = 0
    num_predicted = 0
    num_gold = 0
    for i in range(len(gold)):
        p = get_boundaries(predicted[i])
        g = get_boundaries(gold[i])
        hits += len(p & g)
        num_predicted += len(p)
        num_gold += len(g)
    if num_predicted == 0 or num_gold == 0:
        return (0.0, 0.0)
    return (hits / num_predicted, hits / num_gold)
