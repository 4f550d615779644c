import math
from collections import Counter

SPACE = "▁"
UNKNOWN_SCORE = -100.0
LEAST_COUNT = 0.01


def pair_scores(words):
    singles = Counter()
    pairs = Counter()
    for word, count in words.items():
        for symbol in word:
            singles[symbol] += count
        for pair in zip(word, word[1:]):
            pairs[pair] += count
    return {(a, b): n / (singles[a] * singles[b]) for (a, b), n in pairs.items()}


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
    spelled = {(w[0], *("##" + c for c in w[1:])): n for w, n in words.items()}
    vocabulary = sorted({symbol for word in spelled for symbol in word})
    for _ in range(num_merges):
        scores = pair_scores(spelled)
        if not scores:
            break
        pair = max(scores, key=scores.get)
        piece = pair[0] + pair[1][2:]
        updated = Counter()
        for word, count in spelled.items():
            updated[merge(word, pair, piece)] += count
        spelled = updated
        if piece not in vocabulary:
            vocabulary.append(piece)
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


def wordpiece_all(words, vocabulary, unknown="[UNK]"):
    root = build_trie(vocabulary)
    later = root.get("#", {}).get("#", {})
    results = []
    for word in words:
        pieces = []
        start = 0
        while start < len(word):
            node = later if start else root
            last = None
            i = start
            while i < len(word) and word[i] in node:
                node = node[word[i]]
                i += 1
                if "" in node:
                    last, last_end = node[""], i
            if last is None:
                pieces = [unknown]
                break
            pieces.append(last)
            start = last_end
        results.append(pieces)
    return results


def mark_spaces(line):
    return "".join(SPACE + word for word in line.split())


def seed_counts(texts, max_length, min_count):
    counts = Counter()
    for text in texts:
        for length in range(1, max_length + 1):
            for i in range(len(text) - length + 1):
                counts[text[i : i + length]] += 1
    return {s: n for s, n in counts.items() if len(s) == 1 or n >= min_count}


def lattice(text, model, limit):
    edges = []
    for j in range(1, len(text) + 1):
        for i in range(max(0, j - limit), j):
            piece = text[i:j]
            if piece in model:
                edges.append((i, j, model[piece]))
            elif j - i == 1:
                edges.append((i, j, UNKNOWN_SCORE))
    return edges


def best_path(text, model, limit):
    best = [0.0] + [-math.inf] * len(text)
    back = [0] * (len(text) + 1)
    for i, j, score in lattice(text, model, limit):
        if best[i] + score > best[j]:
            best[j] = best[i] + score
            back[j] = i
    pieces = []
    j = len(text)
    while j > 0:
        pieces.append(text[back[j] : j])
        j = back[j]
    return pieces[::-1], best[-1]


def viterbi(text, model):
    return best_path(text, model, max(map(len, model), default=1))[0]


def log_add(x, y):
    if x is None:
        return y
    if x < y:
        x, y = y, x
    return x + math.log1p(math.exp(y - x))


def expected_counts(texts, model):
    counts = dict.fromkeys(model, 0.0)
    longest = max(map(len, model), default=1)
    for text in texts:
        n = len(text)
        edges = lattice(text, model, longest)
        forward = [0.0] + [None] * n
        backward = [None] * n + [0.0]
        for i, j, score in edges:
            forward[j] = log_add(forward[j], forward[i] + score)
        for i, j, score in reversed(edges):
            backward[i] = log_add(backward[i], backward[j] + score)
        for i, j, score in edges:
            if text[i:j] in model:
                counts[text[i:j]] += math.exp(forward[i] + score + backward[j] - forward[n])
    return counts


def normalize(counts):
    raised = {piece: max(count, LEAST_COUNT) for piece, count in counts.items()}
    total = sum(raised.values())
    return {piece: math.log(count / total) for piece, count in raised.items()}


def removal_losses(model, counts):
    losses = {}
    for piece in model:
        if len(piece) > 1:
            stand_in = best_path(piece, model, len(piece) - 1)[1]
            losses[piece] = counts[piece] * (model[piece] - stand_in)
    return losses


def prune(model, counts, size):
    losses = removal_losses(model, counts)
    kept = [piece for piece in model if len(piece) == 1]
    places = max(0, size - len(kept))
    kept += sorted(losses, key=lambda piece: (-losses[piece], piece))[:places]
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


def tokens_per_word(lines, segmented):
    words = sum(len(line.split()) for line in lines)
    return sum(map(len, segmented)) / words if words else 0.0


def boundaries(pieces):
    cuts = set()
    position = 0
    for piece in pieces:
        position += len(piece.replace("##", "").replace(SPACE, ""))
        cuts.add(position)
    return cuts - {0, position}


def boundary_scores(predicted, gold):
    hits = guessed = wanted = 0
    for pieces, morphemes in zip(predicted, gold):
        ours, theirs = boundaries(pieces), boundaries(morphemes)
        hits += len(ours & theirs)
        guessed += len(ours)
        wanted += len(theirs)
    return hits / guessed if guessed else 0.0, hits / wanted if wanted else 0.0
