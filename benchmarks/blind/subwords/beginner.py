import math

SPACE = "▁"
UNKNOWN_SCORE = -100.0
LEAST_COUNT = 0.01


def pair_scores(words):
    singles = {}
    pairs = {}
    for word in words:
        for s in word:
            singles[s] = singles.get(s, 0) + words[word]
        for i in range(len(word) - 1):
            p = (word[i], word[i + 1])
            pairs[p] = pairs.get(p, 0) + words[word]
    scores = {}
    for p in pairs:
        scores[p] = pairs[p] / (singles[p[0]] * singles[p[1]])
    return scores


def learn_wordpiece(words, num_merges):
    current = {}
    vocab = []
    for w in words:
        symbols = [w[0]] + ["##" + c for c in w[1:]]
        current[tuple(symbols)] = words[w]
        vocab += symbols
    vocab = sorted(set(vocab))
    for n in range(num_merges):
        scores = pair_scores(current)
        if len(scores) == 0:
            break
        a, b = max(scores, key=scores.get)
        new = a + b.replace("#", "")
        if new not in vocab:
            vocab.append(new)
        updated = {}
        for w in current:
            out = []
            i = 0
            while i < len(w):
                if i < len(w) - 1 and w[i] == a and w[i + 1] == b:
                    out.append(new)
                    i += 2
                else:
                    out.append(w[i])
                    i += 1
            updated[tuple(out)] = current[w]
        current = updated
    return vocab


def wordpiece(word, vocabulary, unknown="[UNK]"):
    result = []
    start = 0
    while start < len(word):
        found = False
        for end in range(len(word), start, -1):
            piece = word[start:end]
            if start > 0:
                piece = "##" + piece
            if piece in vocabulary:
                found = True
                break
        if not found:
            return ["[UNK]"]
        result.append(piece)
        start = end
    return result


def build_trie(pieces):
    trie = {}
    for p in pieces:
        node = trie
        for c in p:
            if c not in node:
                node[c] = {}
            node = node[c]
        node[""] = p
    return trie


def wordpiece_all(words, vocabulary, unknown="[UNK]"):
    trie = build_trie(vocabulary)
    answer = []
    for word in words:
        result = []
        start = 0
        while start < len(word):
            node = trie if start == 0 else trie["#"]["#"]
            piece = None
            i = start
            while i < len(word) and word[i] in node:
                node = node[word[i]]
                i += 1
                if "" in node:
                    piece = node[""]
                    end = i
            if piece is None:
                result = [unknown]
                break
            result.append(piece)
            start = end
        answer.append(result)
    return answer


def mark_spaces(line):
    return SPACE + SPACE.join(line.split())


def seed_counts(texts, max_length, min_count):
    counts = {}
    for t in texts:
        for n in range(1, max_length + 1):
            for i in range(len(t) - n + 1):
                counts[t[i : i + n]] = counts.get(t[i : i + n], 0) + 1
    return {s: c for s, c in counts.items() if len(s) == 1 or c >= min_count}


def best_cut(text, model, limit):
    best = [0] + [-math.inf] * len(text)
    back = [0] * (len(text) + 1)
    for j in range(1, len(text) + 1):
        for i in range(max(0, j - limit), j):
            if text[i:j] in model or j - i == 1:
                score = best[i] + model.get(text[i:j], UNKNOWN_SCORE)
                if score > best[j]:
                    best[j] = score
                    back[j] = i
    pieces = []
    j = len(text)
    while j > 0:
        pieces.insert(0, text[back[j] : j])
        j = back[j]
    return pieces, best[-1]


def viterbi(text, model):
    return best_cut(text, model, max([1] + [len(p) for p in model]))[0]


def add(x, y):
    if x is None:
        return y
    return max(x, y) + math.log(1 + math.exp(-abs(x - y)))


def expected_counts(texts, model):
    counts = {p: 0.0 for p in model}
    limit = max([1] + [len(p) for p in model])
    for t in texts:
        n = len(t)
        edges = []
        for j in range(1, n + 1):
            for i in range(max(0, j - limit), j):
                if t[i:j] in model or j - i == 1:
                    edges.append((i, j, model.get(t[i:j], UNKNOWN_SCORE)))
        f = [0] + [None] * n
        b = [None] * n + [0]
        for i, j, s in edges:
            f[j] = add(f[j], f[i] + s)
        for i, j, s in edges[::-1]:
            b[i] = add(b[i], b[j] + s)
        for i, j, s in edges:
            if t[i:j] in model:
                counts[t[i:j]] += math.exp(f[i] + s + b[j] - f[n])
    return counts


def normalize(counts):
    total = sum(counts.values())
    model = {}
    for p in counts:
        model[p] = math.log(max(counts[p], LEAST_COUNT) / total)
    return model


def removal_losses(model, counts):
    losses = {}
    for p in model:
        if len(p) > 1:
            losses[p] = counts[p] * (model[p] - best_cut(p, model, len(p) - 1)[1])
    return losses


def prune(model, counts, size):
    losses = removal_losses(model, counts)
    new = {p: model[p] for p in model if len(p) == 1}
    for p in sorted(losses, key=losses.get, reverse=True):
        if len(new) < size:
            new[p] = model[p]
    return new


def train_unigram(lines, size, max_length=8, min_count=4):
    texts = [mark_spaces(line) for line in lines]
    model = normalize(seed_counts(texts, max_length, min_count))
    while True:
        for i in range(2):
            counts = expected_counts(texts, model)
            model = normalize(counts)
        if len(model) <= size or all(len(p) == 1 for p in model):
            return model
        model = prune(model, counts, max(size, len(model) // 2))


def tokens_per_word(lines, segmented):
    words = sum(len(line.split()) for line in lines)
    if words == 0:
        return 0.0
    return sum(len(s) for s in segmented) / words


def cuts(pieces):
    lengths = [len(p.replace("#", "").replace(SPACE, "")) for p in pieces]
    return {sum(lengths[:i]) for i in range(len(lengths))} - {0, sum(lengths)}


def boundary_scores(predicted, gold):
    hits = 0
    p = 0
    g = 0
    for i in range(len(gold)):
        hits += len(cuts(predicted[i]) & cuts(gold[i]))
        p += len(cuts(predicted[i]))
        g += len(cuts(gold[i]))
    return (hits / p if p else 0.0, hits / g if g else 0.0)
