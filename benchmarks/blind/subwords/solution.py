"""WordPiece and the unigram model."""

import math
from collections import Counter

SPACE = "▁"  # U+2581, not an underscore
UNKNOWN_SCORE = -100.0
LEAST_COUNT = 0.01
MARK = "##"


def pair_scores(words):
    """Score each pair of neighbours, listed in order of first occurrence."""
    singles = Counter()
    pairs = Counter()
    for symbols, count in words.items():
        for symbol in symbols:
            singles[symbol] += count
        for pair in zip(symbols, symbols[1:]):
            pairs[pair] += count
    return {(a, b): n / (singles[a] * singles[b]) for (a, b), n in pairs.items()}


def spell(word):
    return (word[0],) + tuple(MARK + char for char in word[1:])


def merge_word(symbols, pair, piece):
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
    """Return the starting symbols, sorted, and then each merge's piece."""
    cut = {spell(word): count for word, count in words.items()}
    vocabulary = sorted({symbol for symbols in cut for symbol in symbols})
    for _ in range(num_merges):
        scores = pair_scores(cut)
        if not scores:
            break
        left, right = max(scores, key=scores.get)
        piece = left + right.removeprefix(MARK)
        if piece not in vocabulary:
            vocabulary.append(piece)
        renewed = Counter()
        for symbols, count in cut.items():
            renewed[merge_word(symbols, (left, right), piece)] += count
        cut = renewed
    return vocabulary


def wordpiece(word, vocabulary, unknown="[UNK]"):
    """Cut a word greedily from the left."""
    pieces = []
    start = 0
    while start < len(word):
        prefix = MARK if start else ""
        for end in range(len(word), start, -1):
            candidate = prefix + word[start:end]
            if candidate in vocabulary:
                pieces.append(candidate)
                start = end
                break
        else:
            return [unknown]
    return pieces


def build_trie(pieces):
    """Return a trie of nested dicts."""
    root = {}
    for piece in pieces:
        node = root
        for char in piece:
            node = node.setdefault(char, {})
        node[""] = piece
    return root


def longest_match(node, word, start):
    """Return the last piece passed on a walk from the node (or None), and its end."""
    found, stop = None, start
    for i in range(start, len(word)):
        if word[i] not in node:
            break
        node = node[word[i]]
        if "" in node:
            found, stop = node[""], i + 1
    return found, stop


def cut_with_trie(word, root, later, unknown):
    pieces = []
    position = 0
    while position < len(word):
        piece, position = longest_match(later if pieces else root, word, position)
        if piece is None:
            return [unknown]
        pieces.append(piece)
    return pieces


def wordpiece_all(words, vocabulary, unknown="[UNK]"):
    """Return what `wordpiece` gives for each word, quickly."""
    root = build_trie(vocabulary)
    later = root.get("#", {}).get("#", {})
    return [cut_with_trie(word, root, later, unknown) for word in words]


def mark_spaces(line):
    """Put one SPACE before each word, and join them."""
    return "".join(SPACE + word for word in line.split())


def seed_counts(texts, max_length, min_count):
    """Count substrings, keeping all characters and the common longer ones."""
    counts = Counter()
    for text in texts:
        for length in range(1, max_length + 1):
            for i in range(len(text) - length + 1):
                counts[text[i : i + length]] += 1
    return {s: n for s, n in counts.items() if len(s) == 1 or n >= min_count}


def longest_piece(model):
    return max(map(len, model), default=1)


def lattice(text, model, limit):
    """List the edges (start, end, score) by their ends, the longest first."""
    edges = []
    for end in range(1, len(text) + 1):
        for start in range(max(0, end - limit), end):
            piece = text[start:end]
            if piece in model:
                edges.append((start, end, model[piece]))
            elif len(piece) == 1:
                edges.append((start, end, UNKNOWN_SCORE))
    return edges


def best_path(text, model, limit):
    """Return the best segmentation by pieces of at most `limit` characters, and its score."""
    best = [0.0] + [-math.inf] * len(text)
    came_from = [0] * (len(text) + 1)
    for start, end, score in lattice(text, model, limit):
        if best[start] + score > best[end]:
            best[end] = best[start] + score
            came_from[end] = start
    pieces = []
    end = len(text)
    while end > 0:
        pieces.append(text[came_from[end] : end])
        end = came_from[end]
    return pieces[::-1], best[-1]


def viterbi(text, model):
    """Cut the text into the pieces whose scores have the highest sum."""
    return best_path(text, model, longest_piece(model))[0]


def log_add(x, y):
    """Add two probabilities given as logarithms; -inf stands for zero."""
    high, low = max(x, y), min(x, y)
    if low == -math.inf:
        return high
    return high + math.log1p(math.exp(low - high))


def expected_counts(texts, model):
    """Count each piece over all segmentations, by forward-backward."""
    counts = dict.fromkeys(model, 0.0)
    limit = longest_piece(model)
    for text in texts:
        edges = lattice(text, model, limit)
        forward = [0.0] + [-math.inf] * len(text)
        for start, end, score in edges:
            forward[end] = log_add(forward[end], forward[start] + score)
        backward = [-math.inf] * len(text) + [0.0]
        for start, end, score in reversed(edges):
            backward[start] = log_add(backward[start], score + backward[end])
        for start, end, score in edges:
            piece = text[start:end]
            if piece in counts:
                counts[piece] += math.exp(forward[start] + score + backward[end] - forward[-1])
    return counts


def normalize(counts):
    """Raise low counts to LEAST_COUNT, and turn them into log probabilities."""
    raised = {piece: max(count, LEAST_COUNT) for piece, count in counts.items()}
    total = sum(raised.values())
    return {piece: math.log(count / total) for piece, count in raised.items()}


def removal_losses(model, counts):
    """Give each longer piece its count * (its score - its stand-in's score)."""
    losses = {}
    for piece, score in model.items():
        if len(piece) > 1:
            stand_in = best_path(piece, model, len(piece) - 1)[1]
            losses[piece] = counts[piece] * (score - stand_in)
    return losses


def prune(model, counts, size):
    """Keep all single characters, then the pieces of highest loss."""
    losses = removal_losses(model, counts)
    characters = [piece for piece in model if len(piece) == 1]
    room = max(0, size - len(characters))
    ranked = sorted(losses, key=lambda piece: (-losses[piece], piece))
    return {piece: model[piece] for piece in characters + ranked[:room]}


def train_unigram(lines, size, max_length=8, min_count=4):
    """Train a model of `size` pieces on raw lines."""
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
    """Divide all the pieces by all the words."""
    return ratio(sum(map(len, segmented)), sum(len(line.split()) for line in lines))


def boundaries(pieces):
    cuts = set()
    position = 0
    for piece in pieces:
        position += len(piece.replace(MARK, "").replace(SPACE, ""))
        cuts.add(position)
    return cuts - {0, position}


def boundary_scores(predicted, gold):
    """Return the precision and recall of the boundaries inside words."""
    hits = guessed = wanted = 0
    for pieces, morphemes in zip(predicted, gold):
        ours, theirs = boundaries(pieces), boundaries(morphemes)
        hits += len(ours & theirs)
        guessed += len(ours)
        wanted += len(theirs)
    return ratio(hits, guessed), ratio(hits, wanted)
