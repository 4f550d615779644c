"""WordPiece and the unigram model."""

import math
from collections import Counter
from typing import Any

SPACE = "▁"  # U+2581, not an underscore
UNKNOWN_SCORE = -100.0
LEAST_COUNT = 0.01


def pair_scores(words: dict[tuple[str, ...], int]) -> dict[tuple[str, str], float]:
    """Score each pair of neighbouring symbols."""
    symbols: Counter[str] = Counter()
    pairs: Counter[tuple[str, str]] = Counter()
    for word, count in words.items():
        for symbol in word:
            symbols[symbol] += count
        for pair in zip(word, word[1:], strict=False):
            pairs[pair] += count
    return {(a, b): count / (symbols[a] * symbols[b]) for (a, b), count in pairs.items()}


def merge_pair(word: tuple[str, ...], pair: tuple[str, str], piece: str) -> tuple[str, ...]:
    """Replace the pair by the piece, from left to right."""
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


def learn_wordpiece(words: dict[str, int], num_merges: int) -> list[str]:
    """Return the sorted starting symbols, and then each merge's piece."""
    spelled = {(word[0], *("##" + c for c in word[1:])): count for word, count in words.items()}
    vocabulary = sorted({symbol for word in spelled for symbol in word})
    for _ in range(num_merges):
        scores = pair_scores(spelled)
        if not scores:
            break
        best = max(scores, key=lambda pair: scores[pair])
        piece = best[0] + best[1].removeprefix("##")
        spelled = {merge_pair(word, best, piece): count for word, count in spelled.items()}
        if piece not in vocabulary:
            vocabulary.append(piece)
    return vocabulary


def wordpiece(word: str, vocabulary: set[str], unknown: str = "[UNK]") -> list[str]:
    """Cut a word from the left, taking the longest piece each time."""
    pieces = []
    start = 0
    while start < len(word):
        prefix = "##" if start else ""
        for end in range(len(word), start, -1):
            piece = prefix + word[start:end]
            if piece in vocabulary:
                pieces.append(piece)
                start = end
                break
        else:
            return [unknown]
    return pieces


def build_trie(pieces: set[str]) -> dict[str, Any]:
    """Return a trie of nested dicts, with each piece under the key ""."""
    root: dict[str, Any] = {}
    for piece in pieces:
        node = root
        for char in piece:
            node = node.setdefault(char, {})
        node[""] = piece
    return root


def cut_with_trie(word: str, trie: dict[str, Any], unknown: str) -> list[str]:
    """Cut one word by walking the trie."""
    continuing = trie.get("#", {}).get("#", {})
    pieces = []
    start = 0
    while start < len(word):
        node = continuing if start else trie
        piece, end = None, start
        for i in range(start, len(word)):
            if word[i] not in node:
                break
            node = node[word[i]]
            if "" in node:
                piece, end = node[""], i + 1
        if piece is None:
            return [unknown]
        pieces.append(piece)
        start = end
    return pieces


def wordpiece_all(
    words: list[str], vocabulary: set[str], unknown: str = "[UNK]"
) -> list[list[str]]:
    """Return what `wordpiece` gives for each word, using a trie."""
    trie = build_trie(vocabulary)
    return [cut_with_trie(word, trie, unknown) for word in words]


def mark_spaces(line: str) -> str:
    """Join the words with one SPACE before each."""
    return "".join(SPACE + word for word in line.split())


def seed_counts(texts: list[str], max_length: int, min_count: int) -> dict[str, int]:
    """Count all characters, and the longer substrings that are common enough."""
    counts: Counter[str] = Counter()
    for text in texts:
        for start in range(len(text)):
            for end in range(start + 1, min(start + max_length, len(text)) + 1):
                counts[text[start:end]] += 1
    return {piece: n for piece, n in counts.items() if len(piece) == 1 or n >= min_count}


def longest_piece(model: dict[str, float]) -> int:
    """Return the length of the longest piece, or 1 if there is none."""
    return max((len(piece) for piece in model), default=1)


def lattice(text: str, model: dict[str, float], limit: int) -> list[tuple[int, int, float]]:
    """List the edges (start, end, score) in order of their ends, longest first."""
    edges = []
    for end in range(1, len(text) + 1):
        for start in range(max(0, end - limit), end):
            piece = text[start:end]
            if piece in model or len(piece) == 1:
                edges.append((start, end, model.get(piece, UNKNOWN_SCORE)))
    return edges


def best_path(text: str, model: dict[str, float], limit: int) -> tuple[list[str], float]:
    """Return the best segmentation into pieces of at most `limit` characters, and its score."""
    best = [0.0] + [-math.inf] * len(text)
    back = [0] * (len(text) + 1)
    for start, end, score in lattice(text, model, limit):
        if best[start] + score > best[end]:
            best[end] = best[start] + score
            back[end] = start
    pieces = []
    end = len(text)
    while end > 0:
        pieces.append(text[back[end] : end])
        end = back[end]
    return pieces[::-1], best[-1]


def viterbi(text: str, model: dict[str, float]) -> list[str]:
    """Cut the text into the pieces whose scores have the highest sum."""
    return best_path(text, model, longest_piece(model))[0]


def log_add(x: float, y: float) -> float:
    """Add two probabilities that are given as logarithms."""
    if x < y:
        x, y = y, x
    return x + math.log(1 + math.exp(y - x))


def expected_counts(texts: list[str], model: dict[str, float]) -> dict[str, float]:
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


def normalize(counts: dict[str, float]) -> dict[str, float]:
    """Turn counts, raised to at least LEAST_COUNT, into log probabilities."""
    raised = {piece: max(count, LEAST_COUNT) for piece, count in counts.items()}
    total = sum(raised.values())
    return {piece: math.log(count / total) for piece, count in raised.items()}


def removal_losses(model: dict[str, float], counts: dict[str, float]) -> dict[str, float]:
    """Return the loss of removing each piece of two or more characters."""
    return {
        piece: counts[piece] * (score - best_path(piece, model, len(piece) - 1)[1])
        for piece, score in model.items()
        if len(piece) > 1
    }


def prune(model: dict[str, float], counts: dict[str, float], size: int) -> dict[str, float]:
    """Keep all single characters, then the pieces of highest loss."""
    losses = removal_losses(model, counts)
    singles = [piece for piece in model if len(piece) == 1]
    ranked = sorted(losses, key=lambda piece: (-losses[piece], piece))
    kept = singles + ranked[: max(0, size - len(singles))]
    return {piece: model[piece] for piece in kept}


def train_unigram(
    lines: list[str], size: int, max_length: int = 8, min_count: int = 4
) -> dict[str, float]:
    """Train a model of `size` pieces on raw lines."""
    texts = [mark_spaces(line) for line in lines]
    seeds = seed_counts(texts, max_length, min_count)
    model = normalize({piece: float(count) for piece, count in seeds.items()})
    while True:
        for _ in range(2):
            counts = expected_counts(texts, model)
            model = normalize(counts)
        if len(model) <= size or longest_piece(model) == 1:
            return model
        model = prune(model, counts, max(len(model) // 2, size))


def tokens_per_word(lines: list[str], segmented: list[list[str]]) -> float:
    """Divide the pieces of all the lines by their words."""
    words = sum(len(line.split()) for line in lines)
    return sum(len(pieces) for pieces in segmented) / words if words else 0.0


def boundaries(pieces: list[str]) -> set[int]:
    """Return the positions of the cuts inside a word."""
    cuts = set()
    position = 0
    for piece in pieces:
        position += len(piece.replace("#", "").replace(SPACE, ""))
        cuts.add(position)
    return cuts - {0, position}


def boundary_scores(predicted: list[list[str]], gold: list[list[str]]) -> tuple[float, float]:
    """Return the precision and recall of the boundaries, over all words together."""
    hits = num_predicted = num_gold = 0
    for pieces, morphemes in zip(predicted, gold, strict=True):
        found, wanted = boundaries(pieces), boundaries(morphemes)
        hits += len(found & wanted)
        num_predicted += len(found)
        num_gold += len(wanted)
    return (hits / num_predicted if num_predicted else 0.0, hits / num_gold if num_gold else 0.0)
