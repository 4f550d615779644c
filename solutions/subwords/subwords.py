"""WordPiece and the unigram model, and two measures to compare them by.

Neither normalises text. WordPiece takes words; the unigram model takes whole lines.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import accumulate, pairwise
from typing import Any

SPACE = "▁"
END = ""  # the trie's key for "a piece ends here", which no character can be
UNKNOWN_SCORE = -100.0
LEAST_COUNT = 0.01
SHORT = 32  # so short a text is searched faster than a vocabulary is measured

Symbols = tuple[str, ...]
Pair = tuple[str, str]
Model = dict[str, float]


def pair_scores(words: dict[Symbols, int]) -> dict[Pair, float]:
    """Score each pair by its count over the product of its symbols' counts."""
    singles: Counter[str] = Counter()
    pairs: Counter[Pair] = Counter()
    for symbols, count in words.items():
        for symbol in symbols:
            singles[symbol] += count
        for pair in pairwise(symbols):
            pairs[pair] += count
    # One division of integers, so that equal fractions give equal floats.
    return {(a, b): count / (singles[a] * singles[b]) for (a, b), count in pairs.items()}


def learn_wordpiece(words: dict[str, int], num_merges: int) -> list[str]:
    """List the starting symbols in sorted order, then the pieces that the merges make."""
    table = {_spell(word): count for word, count in words.items()}
    vocabulary = sorted({symbol for symbols in table for symbol in symbols})
    for _ in range(num_merges):
        if not (scores := pair_scores(table)):
            break
        pair = max(scores, key=scores.__getitem__)
        vocabulary.append(_join(*pair))
        table = {_merge(symbols, pair): count for symbols, count in table.items()}
    return list(dict.fromkeys(vocabulary))


def _spell(word: str) -> Symbols:
    return (word[0], *("##" + character for character in word[1:]))


def _join(left: str, right: str) -> str:
    return left + right.removeprefix("##")


def _merge(symbols: Symbols, pair: Pair) -> Symbols:
    if pair[0] not in symbols:
        return symbols
    merged: list[str] = []
    for symbol in symbols:
        if merged and (merged[-1], symbol) == pair:
            merged[-1] = _join(*pair)
        else:
            merged.append(symbol)
    return tuple(merged)


def wordpiece(word: str, vocabulary: set[str], unknown: str = "[UNK]") -> list[str]:
    """Take the longest piece again and again. One dead end makes the whole word unknown."""
    pieces, start, longest = [], 0, _longest(vocabulary, word)
    while start < len(word):
        prefix = "##" if start else ""
        for end in range(min(start + longest, len(word)), start, -1):
            if (piece := prefix + word[start:end]) in vocabulary:
                break
        else:
            return [unknown]
        pieces.append(piece)
        start = end
    return pieces


def _longest(pieces: Collection[str], text: str) -> int:
    """Bound the length of a piece in the text."""
    return len(text) if len(text) <= SHORT else max(map(len, pieces), default=1)


def build_trie(pieces: set[str]) -> dict[str, Any]:
    """Nest a dict for each character. The node where a piece ends holds it under END."""
    root: dict[str, Any] = {}
    for piece in pieces:
        node = root
        for character in piece:
            node = node.setdefault(character, {})
        node[END] = piece
    return root


def wordpiece_all(
    words: list[str], vocabulary: set[str], unknown: str = "[UNK]"
) -> list[list[str]]:
    """Cut each word as `wordpiece` does, by walking one trie."""
    root = build_trie(vocabulary)
    inside = root.get("#", {}).get("#", {})

    def cut(word: str) -> list[str]:
        pieces, start, node = [], 0, root
        while start < len(word):
            found = None
            for position in range(start, len(word)):
                if word[position] not in node:
                    break
                node = node[word[position]]
                if END in node:
                    found, start = node[END], position + 1
            if found is None:
                return [unknown]
            pieces.append(found)
            node = inside
        return pieces

    return [cut(word) for word in words]


def mark_spaces(line: str) -> str:
    """Put SPACE before each word, in place of all white space."""
    return "".join(SPACE + word for word in line.split())


def seed_counts(texts: list[str], max_length: int, min_count: int) -> dict[str, int]:
    """Count every character, and every longer substring that occurs at least `min_count` times."""
    counts = Counter(
        text[start : start + length]
        for text in texts
        for length in range(1, min(max_length, len(text)) + 1)
        for start in range(len(text) - length + 1)
    )
    return {piece: n for piece, n in counts.items() if n >= min_count or len(piece) == 1}


def _lattice(text: str, model: Model, longest: int) -> Iterator[tuple[int, int, float]]:
    """Give each edge's start, end and score, in order of start."""
    for start, character in enumerate(text):
        yield start, start + 1, model.get(character, UNKNOWN_SCORE)
        for end in range(start + 2, min(start + longest, len(text)) + 1):
            if (score := model.get(text[start:end])) is not None:
                yield start, end, score


def _best_paths(text: str, model: Model, longest: int) -> tuple[list[float], list[int]]:
    """Give each position's best score, and the position that its best path came from."""
    best, back = [0.0] + [-math.inf] * len(text), [0] * (len(text) + 1)
    for start, end, score in _lattice(text, model, longest):
        if best[start] + score > best[end]:  # the longest piece comes first, and keeps a tie
            best[end], back[end] = best[start] + score, start
    return best, back


def viterbi(text: str, model: Model) -> list[str]:
    """Find the segmentation whose log probabilities have the highest sum."""
    _, back = _best_paths(text, model, _longest(model, text))
    pieces, end = [], len(text)
    while end:
        pieces.append(text[back[end] : end])
        end = back[end]
    return pieces[::-1]


def _log_add(a: float, b: float) -> float:
    """Compute log(exp(a) + exp(b)) without underflow."""
    return a + math.log1p(math.exp(b - a)) if a > b else b + math.log1p(math.exp(a - b))


def expected_counts(texts: list[str], model: Model) -> dict[str, float]:
    """Count each piece over all segmentations, each weighted by its share of the probability."""
    counts, longest = dict.fromkeys(model, 0.0), max(map(len, model), default=1)
    for text in texts:
        edges = list(_lattice(text, model, longest))
        forward, backward = [0.0] + [-math.inf] * len(text), [-math.inf] * len(text) + [0.0]
        for start, end, score in edges:
            forward[end] = _log_add(forward[end], forward[start] + score)
        for start, end, score in reversed(edges):
            backward[start] = _log_add(backward[start], score + backward[end])
            if (piece := text[start:end]) in counts:
                counts[piece] += math.exp(forward[start] + score + backward[end] - forward[-1])
    return counts


def normalize(counts: dict[str, float]) -> Model:
    """Turn counts into log probabilities. A floor keeps every logarithm finite."""
    floored = {piece: max(count, LEAST_COUNT) for piece, count in counts.items()}
    total = sum(floored.values())
    return {piece: math.log(count / total) for piece, count in floored.items()}


def removal_losses(model: Model, counts: dict[str, float]) -> dict[str, float]:
    """Estimate the log likelihood lost if a piece had to be spelled with shorter ones."""
    return {
        piece: counts[piece] * (score - _best_paths(piece, model, len(piece) - 1)[0][-1])
        for piece, score in model.items()
        if len(piece) > 1
    }


def prune(model: Model, counts: dict[str, float], size: int) -> Model:
    """Keep every character, and fill up to `size` with the pieces of highest loss."""
    losses = removal_losses(model, counts)
    characters = [piece for piece in model if len(piece) == 1]
    ranked = sorted(losses, key=lambda piece: (-losses[piece], piece))
    kept = characters + ranked[: max(size - len(characters), 0)]
    return {piece: model[piece] for piece in kept}


def train_unigram(lines: list[str], size: int, max_length: int = 8, min_count: int = 4) -> Model:
    """Start with too many pieces, then take turns at two rounds of EM and at halving them."""
    texts = [mark_spaces(line) for line in lines]
    model = normalize(dict(seed_counts(texts, max_length, min_count)))
    size = max(size, sum(len(piece) == 1 for piece in model))
    while True:
        for _ in range(2):
            counts = expected_counts(texts, model)
            model = normalize(counts)
        if len(model) <= size:
            return model
        model = prune(model, counts, max(size, len(model) // 2))


def tokens_per_word(lines: list[str], segmented: list[list[str]]) -> float:
    """Divide all the pieces by all the words."""
    words = sum(len(line.split()) for line in lines)
    return sum(map(len, segmented)) / words if words else 0.0


def boundary_scores(predicted: list[list[str]], gold: list[list[str]]) -> tuple[float, float]:
    """Give the precision and recall of the boundaries inside words, pooled over all words."""
    found, true = _boundaries(predicted), _boundaries(gold)
    hits = len(found & true)
    return hits / len(found) if found else 0.0, hits / len(true) if true else 0.0


def _boundaries(words: list[list[str]]) -> set[tuple[int, int]]:
    return {
        (number, offset)
        for number, pieces in enumerate(words)
        for offset in accumulate(len(piece.lstrip("#" + SPACE)) for piece in pieces[:-1])
        if offset
    }
