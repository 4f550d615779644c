"""WordPiece and the unigram model."""

import math
from collections import Counter

SPACE = "▁"
UNKNOWN_SCORE = -100.0
LEAST_COUNT = 0.01
PREFIX = "##"


def pair_scores(words):
    singles = Counter()
    pairs = Counter()
    for symbols, count in words.items():
        for symbol in symbols:
            singles[symbol] += count
        for pair in zip(symbols, symbols[1:]):
            pairs[pair] += count
    return {(a, b): n / (singles[a] * singles[b]) for (a, b), n in pairs.items()}


def spell(word):
    return (word[0], *(PREFIX + char for char in word[1:]))


def merge_pair(symbols, pair, piece):
    merged = []
    i = 0
    while i < len(symbols):
        if symbols[i : i + 2] == pair:
            merged.append(piece)
            i += 2
        else:
            merged.append(symbols[i])
            i += 1
    return tuple(merged)


def learn_wordpiece(words, num_merges):
    corpus = {spell(word): count for word, count in words.items()}
    vocabulary = sorted({symbol for symbols in corpus for symbol in symbols})
    for _ in range(num_merges):
        scores = pair_scores(corpus)
        if not scores:
            break
        left, right = max(scores, key=scores.get)
        piece = left + right.removeprefix(PREFIX)
        updated = Counter()
        for symbols, count in corpus.items():
            updated[merge_pair(symbols, (left, right), piece)] += count
        corpus = updated
        if piece not in vocabulary:
            vocabulary.append(piece)
    return vocabulary


def wordpiece(word, vocabulary, unknown="[UNK]"):
    pieces = []
    start = 0
    while start < len(word):
        mark = PREFIX if start else ""
        for end in range(len(word), start, -1):
            if mark + word[start:end] in vocabulary:
                break
        else:
            return [unknown]
        pieces.append(mark + word[start:end])
        start = end
    return pieces


def build_trie(pieces):
    root = {}
    for piece in pieces:
        node = root
        for char in piece:
            node = node.setdefault(char, {})
        node[""] = piece
    return root


def walk(node, word, start):
    """Give the last piece passed on the way down from node, and its end in the word."""
    found, found_end = None, start
    for i in range(start, len(word)):
        node = node.get(word[i])
        if node is None:
            break
        if "" in node:
            found, found_end = node[""], i + 1
    return found, found_end


def wordpiece_all(words, vocabulary, unknown="[UNK]"):
    root = build_trie(vocabulary)
    inner = root.get("#", {}).get("#", {})

    def cut(word):
        pieces = []
        position = 0
        while position < len(word):
            piece, position = walk(inner if pieces else root, word, position)
            if piece is None:
                return [unknown]
            pieces.append(piece)
        return pieces

    return [cut(word) for word in words]


def mark_spaces(line):
    return "".join(SPACE + word for word in line.split())


def seed_counts(texts, max_length, min_count):
    seen = Counter()
    for text in texts:
        for length in range(1, max_length + 1):
            seen.update(text[i : i + length] for i in range(len(text) - length + 1))
    return {s: n for s, n in seen.items() if len(s) == 1 or n >= min_count}


def longest_piece(model):
    return max(map(len, model), default=1)


def lattice(text, model, limit):
    """List the edges as (start, end, score), by their ends, and the longest first."""
    edges = []
    for end in range(1, len(text) + 1):
        for start in range(max(0, end - limit), end):
            score = model.get(text[start:end])
            if score is not None:
                edges.append((start, end, score))
            elif end - start == 1:
                edges.append((start, end, UNKNOWN_SCORE))
    return edges


def best_paths(text, model, limit):
    """Give each position's best score, and the start of the edge that won there."""
    best = [0.0] + [-math.inf] * len(text)
    back = [0] * (len(text) + 1)
    for start, end, score in lattice(text, model, limit):
        if best[start] + score > best[end]:
            best[end] = best[start] + score
            back[end] = start
    return best, back


def viterbi(text, model):
    _, back = best_paths(text, model, longest_piece(model))
    pieces = []
    end = len(text)
    while end > 0:
        pieces.append(text[back[end] : end])
        end = back[end]
    return pieces[::-1]


def log_add(x, y):
    high, low = max(x, y), min(x, y)
    if low == -math.inf:
        return high
    return high + math.log1p(math.exp(low - high))


def expected_counts(texts, model):
    counts = dict.fromkeys(model, 0.0)
    limit = longest_piece(model)
    for text in texts:
        edges = lattice(text, model, limit)
        forward = [0.0] + [-math.inf] * len(text)
        backward = [-math.inf] * len(text) + [0.0]
        for i, j, score in edges:
            forward[j] = log_add(forward[j], forward[i] + score)
        for i, j, score in reversed(edges):
            backward[i] = log_add(backward[i], score + backward[j])
        for i, j, score in edges:
            if text[i:j] in counts:
                counts[text[i:j]] += math.exp(forward[i] + score + backward[j] - forward[-1])
    return counts


def normalize(counts):
    raised = {piece: max(count, LEAST_COUNT) for piece, count in counts.items()}
    total = sum(raised.values())
    return {piece: math.log(count / total) for piece, count in raised.items()}


def removal_losses(model, counts):
    losses = {}
    for piece, score in model.items():
        if len(piece) > 1:
            best, _ = best_paths(piece, model, len(piece) - 1)
            losses[piece] = counts[piece] * (score - best[-1])
    return losses


def prune(model, counts, size):
    losses = removal_losses(model, counts)
    characters = [piece for piece in model if len(piece) == 1]
    room = max(0, size - len(characters))
    ranked = sorted(losses, key=lambda piece: (-losses[piece], piece))
    return {piece: model[piece] for piece in characters + ranked[:room]}


def train_unigram(lines, size, max_length=8, min_count=4):
    texts = [mark_spaces(line) for line in lines]
    model = normalize(seed_counts(texts, max_length, min_count))
    while True:
        for _ in range(2):
            counts = expected_counts(texts, model)
            model = normalize(counts)
        if len(model) <= size or longest_piece(model) == 1:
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
        position += len(piece.replace(PREFIX, "").replace(SPACE, ""))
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
