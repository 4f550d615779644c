import math

SPACE = "▁"
UNKNOWN_SCORE = -100.0
LEAST_COUNT = 0.01


def pair_scores(words):
    singles = {}
    pairs = {}
    for word, n in words.items():
        for s in word:
            singles[s] = singles.get(s, 0) + n
        for i in range(len(word) - 1):
            pair = (word[i], word[i + 1])
            pairs[pair] = pairs.get(pair, 0) + n
    return {p: pairs[p] / (singles[p[0]] * singles[p[1]]) for p in pairs}


def learn_wordpiece(words, num_merges):
    split = {}
    symbols = set()
    for word in words:
        key = tuple([word[0]] + ["##" + c for c in word[1:]])
        split[key] = words[word]
        symbols.update(key)
    vocab = sorted(symbols)
    for _ in range(num_merges):
        scores = pair_scores(split)
        if not scores:
            break
        a, b = max(scores, key=scores.get)
        piece = a + b.replace("#", "")
        new_split = {}
        for word in split:
            new = []
            i = 0
            while i < len(word):
                if i + 1 < len(word) and word[i] == a and word[i + 1] == b:
                    new.append(piece)
                    i += 2
                else:
                    new.append(word[i])
                    i += 1
            new_split[tuple(new)] = split[word]
        split = new_split
        if piece not in vocab:
            vocab.append(piece)
    return vocab


def wordpiece(word, vocabulary, unknown="[UNK]"):
    pieces = []
    start = 0
    while start < len(word):
        for end in range(len(word), start, -1):
            piece = word[start:end]
            if start > 0:
                piece = "##" + piece
            if piece in vocabulary:
                pieces.append(piece)
                start = end
                break
        else:
            return [unknown]
    return pieces


def build_trie(pieces):
    root = {}
    for piece in pieces:
        node = root
        for c in piece:
            if c not in node:
                node[c] = {}
            node = node[c]
        node[""] = piece
    return root


def wordpiece_all(words, vocabulary, unknown="[UNK]"):
    trie = build_trie(vocabulary)
    result = []
    for word in words:
        pieces = []
        start = 0
        while start < len(word):
            node = trie if start == 0 else trie["#"]["#"]
            last = None
            i = start
            while i < len(word) and word[i] in node:
                node = node[word[i]]
                i += 1
                if "" in node:
                    last = node[""]
                    end = i
            if last is None:
                pieces = [unknown]
                break
            pieces.append(last)
            start = end
        result.append(pieces)
    return result


def mark_spaces(line):
    return SPACE + SPACE.join(line.split())


def seed_counts(texts, max_length, min_count):
    counts = {}
    for text in texts:
        for n in range(1, max_length + 1):
            for i in range(len(text) - n + 1):
                s = text[i : i + n]
                counts[s] = counts.get(s, 0) + 1
    return {s: c for s, c in counts.items() if len(s) == 1 or c >= min_count}


def best_path(text, model, limit):
    best = [0] + [-math.inf] * len(text)
    back = [0] * (len(text) + 1)
    for j in range(1, len(text) + 1):
        for i in range(max(0, j - limit), j):
            piece = text[i:j]
            if piece in model or len(piece) == 1:
                score = best[i] + model.get(piece, UNKNOWN_SCORE)
                if score >= best[j]:
                    best[j] = score
                    back[j] = i
    pieces = []
    j = len(text)
    while j > 0:
        pieces.append(text[back[j] : j])
        j = back[j]
    return pieces[::-1], best[-1]


def viterbi(text, model):
    return best_path(text, model, max([len(p) for p in model] + [1]))[0]


def add_logs(x, y):
    if x is None:
        return y
    return max(x, y) + math.log(1 + math.exp(-abs(x - y)))


def expected_counts(texts, model):
    counts = {p: 0.0 for p in model}
    limit = max([len(p) for p in model] + [1])
    for text in texts:
        n = len(text)
        edges = []
        for j in range(1, n + 1):
            for i in range(max(0, j - limit), j):
                if text[i:j] in model or j - i == 1:
                    edges.append((i, j, model.get(text[i:j], UNKNOWN_SCORE)))
        forward = [0] + [None] * n
        backward = [None] * n + [0]
        for i, j, s in edges:
            forward[j] = add_logs(forward[j], forward[i] + s)
        for i, j, s in edges[::-1]:
            backward[i] = add_logs(backward[i], backward[j] + s)
        for i, j, s in edges:
            if text[i:j] in model:
                counts[text[i:j]] += math.exp(forward[i] + s + backward[j] - forward[n])
    return counts


def normalize(counts):
    total = sum(counts.values())
    model = {}
    for piece in counts:
        model[piece] = math.log(max(counts[piece], LEAST_COUNT) / total)
    return model


def removal_losses(model, counts):
    losses = {}
    for piece in model:
        if len(piece) > 1:
            score = best_path(piece, model, len(piece) - 1)[1]
            losses[piece] = counts[piece] * (model[piece] - score)
    return losses


def prune(model, counts, size):
    losses = removal_losses(model, counts)
    new = {p: model[p] for p in model if len(p) == 1}
    for piece in sorted(sorted(losses), key=losses.get, reverse=True):
        if len(new) < size:
            new[piece] = model[piece]
    return new


def train_unigram(lines, size, max_length=8, min_count=4):
    texts = [mark_spaces(line) for line in lines]
    model = normalize(seed_counts(texts, max_length, min_count))
    while True:
        for _ in range(2):
            counts = expected_counts(texts, model)
            model = normalize(counts)
        if len(model) <= size or all(len(p) == 1 for p in model):
            return model
        model = prune(model, counts, max(len(model) // 2, size))


def tokens_per_word(lines, segmented):
    words = sum(len(line.split()) for line in lines)
    if words == 0:
        return 0.0
    return sum(len(s) for s in segmented) / words


def boundaries(pieces):
    cuts = set()
    position = 0
    for piece in pieces[:-1]:
        position += len(piece.replace("##", "").replace(SPACE, ""))
        cuts.add(position)
    return cuts


def boundary_scores(predicted, gold):
    hits = n_predicted = n_gold = 0
    for p, g in zip(predicted, gold):
        hits += len(boundaries(p) & boundaries(g))
        n_predicted += len(boundaries(p))
        n_gold += len(boundaries(g))
    return hits / n_predicted if n_predicted else 0.0, hits / n_gold if n_gold else 0.0
