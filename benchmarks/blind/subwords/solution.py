"""WordPiece and the unigram model.

A piece is a non-empty string. A model is a dict from each piece to the natural logarithm of its
probability.
"""

import math
from collections import Counter
from typing import Any

SPACE = "▁"  # U+2581, not an underscore
UNKNOWN_SCORE = -100.0
LEAST_COUNT = 0.01


def pair_scores(words: dict[tuple[str, ...], int]) -> dict[tuple[str, str], float]:
    """Score each pair of neighbouring symbols, listing the pairs in order of first occurrence."""
    singles = Counter()
    pairs = Counter()
    for symbols, times in words.items():
        for symbol in symbols:
            singles[symbol] += times
        for pair in zip(symbols, symbols[1:]):
            pairs[pair] += times
    return {(a, b): n / (singles[a] * singles[b]) for (a, b), n in pairs.items()}


def merge_pair(symbols, pair, piece):
    """Replace the pair with the piece, from left to right."""
    merged = []
    at = 0
    while at < len(symbols):
        if symbols[at : at + 2] == pair:
            merged.append(piece)
            at += 2
        else:
            merged.append(symbols[at])
            at += 1
    return tuple(merged)


def learn_wordpiece(words: dict[str, int], num_merges: int) -> list[str]:
    """Return the starting symbols, sorted, and then the piece that each merge makes, in order."""
    spelled = {(word[0], *("##" + c for c in word[1:])): n for word, n in words.items()}
    listed = sorted({symbol for symbols in spelled for symbol in symbols})
    for _ in range(num_merges):
        scores = pair_scores(spelled)
        if not scores:
            break
        left, right = max(scores, key=scores.get)
        piece = left + right[2:]
        if piece not in listed:
            listed.append(piece)
        renewed = Counter()
        for symbols, times in spelled.items():
            renewed[merge_pair(symbols, (left, right), piece)] += times
        spelled = renewed
    return listed


def wordpiece(word: str, vocabulary: set[str], unknown: str = "[UNK]") -> list[str]:
    """Cut a word from the left, taking the longest piece each time, and never going back."""
    pieces = []
    start = 0
    while start < len(word):
        mark = "##" if start else ""
        for end in range(len(word), start, -1):
            if mark + word[start:end] in vocabulary:
                break
        else:
            return [unknown]
        pieces.append(mark + word[start:end])
        start = end
    return pieces


def build_trie(pieces: set[str]) -> dict[str, Any]:
    """Return nested dicts, with each whole piece under the key "" where it ends."""
    root = {}
    for piece in pieces:
        node = root
        for char in piece:
            node = node.setdefault(char, {})
        node[""] = piece
    return root


def cut_with_trie(word, root, inner, unknown):
    """Cut one word. Later pieces start at the node `inner`."""
    pieces = []
    start = 0
    while start < len(word):
        node = inner if start else root
        found = None
        for at in range(start, len(word)):
            node = node.get(word[at])
            if node is None:
                break
            if "" in node:
                found, stop = node[""], at + 1
        if found is None:
            return [unknown]
        pieces.append(found)
        start = stop
    return pieces


def wordpiece_all(
    words: list[str], vocabulary: set[str], unknown: str = "[UNK]"
) -> list[list[str]]:
    """Return what `wordpiece` gives for each word, quickly even if words and pieces are long."""
    root = build_trie(vocabulary)
    inner = root.get("#", {}).get("#", {})
    return [cut_with_trie(word, root, inner, unknown) for word in words]


def mark_spaces(line: str) -> str:
    """Join the words of `line.split()`, with one SPACE before each, the first too."""
    return "".join(SPACE + word for word in line.split())


def seed_counts(texts: list[str], max_length: int, min_count: int) -> dict[str, int]:
    """Count short substrings, keeping all single characters and the common longer ones."""
    seen = Counter()
    for text in texts:
        for length in range(1, min(max_length, len(text)) + 1):
            seen.update(text[i : i + length] for i in range(len(text) - length + 1))
    return {piece: n for piece, n in seen.items() if len(piece) == 1 or n >= min_count}


def longest_piece(model):
    return max(map(len, model), default=1)


def lattice(text, model, limit):
    """Yield each edge as (start, end, score), ordered by end and then longest first."""
    for end in range(1, len(text) + 1):
        for start in range(max(0, end - limit), end):
            score = model.get(text[start:end])
            if score is not None:
                yield start, end, score
            elif end - start == 1:
                yield start, end, UNKNOWN_SCORE


def best_path(text, model, limit):
    """Return the best score and its pieces, using no piece longer than the limit."""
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
    return best[-1], pieces[::-1]


def viterbi(text: str, model: dict[str, float]) -> list[str]:
    """Cut the text, just as it is, into the pieces whose scores have the highest sum."""
    return best_path(text, model, longest_piece(model))[1]


def log_add(x, y):
    """Add two probabilities given as logarithms. The first may be minus infinity."""
    high, low = max(x, y), min(x, y)
    return high + math.log1p(math.exp(low - high))


def expected_counts(texts: list[str], model: dict[str, float]) -> dict[str, float]:
    """Count each piece over all segmentations, each weighted by its share of its text's total."""
    expected = dict.fromkeys(model, 0.0)
    limit = longest_piece(model)
    for text, times in Counter(texts).items():
        edges = list(lattice(text, model, limit))
        forward = [0.0] + [-math.inf] * len(text)
        backward = [-math.inf] * len(text) + [0.0]
        for start, end, score in edges:
            forward[end] = log_add(forward[end], forward[start] + score)
        for start, end, score in reversed(edges):
            backward[start] = log_add(backward[start], score + backward[end])
        for start, end, score in edges:
            piece = text[start:end]
            if piece in expected:
                share = math.exp(forward[start] + score + backward[end] - forward[-1])
                expected[piece] += times * share
    return expected


def normalize(counts: dict[str, float]) -> dict[str, float]:
    """Raise any count below LEAST_COUNT to it, then give each piece log(count / total)."""
    raised = {piece: max(n, LEAST_COUNT) for piece, n in counts.items()}
    total = sum(raised.values())
    return {piece: math.log(n / total) for piece, n in raised.items()}


def removal_losses(model: dict[str, float], counts: dict[str, float]) -> dict[str, float]:
    """Give each piece of two or more characters its count * (its score - its stand-in's score)."""
    losses = {}
    for piece, score in model.items():
        if len(piece) > 1:
            stand_in, _ = best_path(piece, model, len(piece) - 1)
            losses[piece] = counts[piece] * (score - stand_in)
    return losses


def prune(model: dict[str, float], counts: dict[str, float], size: int) -> dict[str, float]:
    """Keep all single characters, then the pieces of highest loss while there are under `size`."""
    losses = removal_losses(model, counts)
    kept = [piece for piece in model if len(piece) == 1]
    room = max(0, size - len(kept))
    ranked = sorted(losses, key=lambda piece: (-losses[piece], piece))
    return {piece: model[piece] for piece in kept + ranked[:room]}


def train_unigram(
    lines: list[str], size: int, max_length: int = 8, min_count: int = 4
) -> dict[str, float]:
    """Train a model of `size` pieces on raw lines, by the recipe in README.md."""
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


def tokens_per_word(lines: list[str], segmented: list[list[str]]) -> float:
    """Divide the pieces of all the lines by their words, which are those of `line.split()`."""
    return ratio(sum(map(len, segmented)), sum(len(line.split()) for line in lines))


def boundaries(pieces):
    """Return the set of cuts inside one word."""
    cuts = set()
    offset = 0
    for piece in pieces:
        offset += len(piece.replace("#", "").replace(SPACE, ""))
        cuts.add(offset)
    return cuts - {0, offset}


def boundary_scores(predicted: list[list[str]], gold: list[list[str]]) -> tuple[float, float]:
    """Return the precision and recall of the boundaries inside words, over all words together."""
    hits = guessed = wanted = 0
    for pieces, morphemes in zip(predicted, gold):
        ours, theirs = boundaries(pieces), boundaries(morphemes)
        hits += len(ours & theirs)
        guessed += len(ours)
        wanted += len(theirs)
    return ratio(hits, guessed), ratio(hits, wanted)
