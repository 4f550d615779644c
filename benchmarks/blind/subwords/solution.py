import math
from collections import Counter

SPACE = "▁"
UNKNOWN_SCORE = -100.0
LEAST_COUNT = 0.01


def pair_scores(words):
    symbols, pairs = Counter(), Counter()
    for word, count in words.items():
        for symbol in word:
            symbols[symbol] += count
        for pair in zip(word, word[1:]):
            pairs[pair] += count
    return {(a, b): count / (symbols[a] * symbols[b]) for (a, b), count in pairs.items()}


def merge(word, pair, piece):
    merged = []
    i = 0
    while i < len(word):
        if word[i : i + 2] == pair:
            merged.append(piece)
            i += 2
        else:
            merged.append(word[i])
            i += 1
    return tuple(merged)


def learn_wordpiece(words, num_merges):
    spelled = {(word[0], *("##" + c for c in word[1:])): n for word, n in words.items()}
    vocabulary = sorted({symbol for word in spelled for symbol in word})
    for _ in range(num_merges):
        scores = pair_scores(spelled)
        if not scores:
            break
        pair = max(scores, key=scores.get)
        piece = pair[0] + pair[1][2:]
        if piece not in vocabulary:
            vocabulary.append(piece)
        merged = Counter()
        for word, n in spelled.items():
            merged[merge(word, pair, piece)] += n
        spelled = merged
    return vocabulary


def wordpiece(word, vocabulary, unknown="[UNK]"):
    pieces = []
    start = 0
    while start < len(word):
        prefix = "##" if start else ""
        for end in range(len(word), start, -1):
            if prefix + word[start:end] in vocabulary:
                break
        else:
            return [unknown]
        pieces.append(prefix + word[start:end])
        start = end
    return pieces


def build_trie(pieces):
    root = {}
    for piece in pieces:
        node = root
        for character in piece:
            node = node.setdefault(character, {})
        node[""] = piece
    return root


def cut_with_trie(word, root, later, unknown):
    pieces = []
    start = 0
    while start < len(word):
        node = later if start else root
        found = None
        for i in range(start, len(word)):
            node = node.get(word[i])
            if node is None:
                break
            if "" in node:
                found, end = node[""], i + 1
        if found is None:
            return [unknown]
        pieces.append(found)
        start = end
    return pieces


def wordpiece_all(words, vocabulary, unknown="[UNK]"):
    root = build_trie(vocabulary)
    later = root.get("#", {}).get("#", {})
    return [cut_with_trie(word, root, later, unknown) for word in words]


def mark_spaces(line):
    return "".join(SPACE + word for word in line.split())


def seed_counts(texts, max_length, min_count):
    counts = Counter()
    for text in texts:
        for length in range(1, max_length + 1):
            for i in range(len(text) - length + 1):
                counts[text[i : i + length]] += 1
    return {piece: n for piece, n in counts.items() if len(piece) == 1 or n >= min_count}


def longest_length(model):
    return max(map(len, model), default=1)


def lattice(text, model, limit):
    edges = []
    for j in range(1, len(text) + 1):
        for i in range(max(0, j - limit), j):
            piece = text[i:j]
            if piece in model:
                edges.append((i, j, model[piece]))
            elif len(piece) == 1:
                edges.append((i, j, UNKNOWN_SCORE))
    return edges


def best_path(text, model, limit):
    best = [0.0] + [-math.inf] * len(text)
    back = [0] * (len(text) + 1)
    for i, j, score in lattice(text, model, limit):
        if best[i] + score > best[j]:
            best[j], back[j] = best[i] + score, i
    pieces = []
    j = len(text)
    while j > 0:
        pieces.append(text[back[j] : j])
        j = back[j]
    return pieces[::-1], best[-1]


def viterbi(text, model):
    return best_path(text, model, longest_length(model))[0]


def log_add(x, y):
    if x < y:
        x, y = y, x
    return x + math.log1p(math.exp(y - x))


def expected_counts(texts, model):
    counts = dict.fromkeys(model, 0.0)
    limit = longest_length(model)
    for text in texts:
        edges = lattice(text, model, limit)
        forward = [0.0] + [-math.inf] * len(text)
        backward = [-math.inf] * len(text) + [0.0]
        for i, j, score in edges:
            forward[j] = log_add(forward[j], forward[i] + score)
        for i, j, score in reversed(edges):
            backward[i] = log_add(backward[i], backward[j] + score)
        for i, j, score in edges:
            if text[i:j] in model:
                counts[text[i:j]] += math.exp(forward[i] + score + backward[j] - forward[-1])
    return counts


def normalize(counts):
    raised = {piece: max(count, LEAST_COUNT) for piece, count in counts.items()}
    total = sum(raised.values())
    return {piece: math.log(count / total) for piece, count in raised.items()}


def removal_losses(model, counts):
    return {
        piece: counts[piece] * (score - best_path(piece, model, len(piece) - 1)[1])
        for piece, score in model.items()
        if len(piece) > 1
    }


def prune(model, counts, size):
    losses = removal_losses(model, counts)
    kept = [piece for piece in model if len(piece) == 1]
    ranked = sorted(losses, key=lambda piece: (-losses[piece], piece))
    kept += ranked[: max(0, size - len(kept))]
    return {piece: model[piece] for piece in kept}


def train_unigram(lines, size, max_length=8, min_count=4):
    texts = [mark_spaces(line) for line in lines]
    model = normalize(seed_counts(texts, max_length, min_count))
    while True:
        for _ in range(2):
            counts = expected_counts(texts, model)
            model = normalize(counts)
        if len(model) <= size or all(len(piece) == 1 for piece in model):
            return model
        model = prune(model, counts, max(len(model) // 2, size))


def ratio(top, bottom):
    return top / bottom if bottom else 0.0


def tokens_per_word(lines, segmented):
    return ratio(sum(map(len, segmented)), sum(len(line.split()) for line in lines))


def boundaries(pieces):
    cuts = set()
    position = 0
    for piece in pieces:
        position += len(piece.replace("#", "").replace(SPACE, ""))
        cuts.add(position)
    return cuts - {0, position}


def boundary_scores(predicted, gold):
    hits = guessed = wanted = 0
    for pieces, morphemes in zip(predicted, gold):
        ours, theirs = boundaries(pieces), boundaries(morphemes)
        hits += len(ours & theirs)
        guessed += len(ours)
        wanted += len(theirs)
    return ratio(hits, guessed), ratio(hits, wanted)
