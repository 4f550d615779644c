"""Edit distance and spelling correction."""

import re
from collections import Counter
from collections.abc import Collection

MARKS = ".,;:!?()[]\"'“”‘’"
FILLERS = {"uh", "um", "er", "erm"}
UNSEEN_RATE = 0.001
LETTER_CHANCE = 0.03


def read_counts(path: str) -> dict[str, int]:
    """Read a file that has a word and its count on each line."""
    with open(path, encoding="utf-8") as file:
        return {word: int(count) for word, count in map(str.split, file)}


def blank_table(source, target):
    """A table with only its first row and column filled in."""
    table = [[i] + [0] * len(target) for i in range(len(source) + 1)]
    table[0] = list(range(len(target) + 1))
    return table


def pair_cost(a, b, substitution):
    return 0 if a == b else substitution


def cheapest_step(table, i, j, cost):
    """The least of the three sums for a cell, where the diagonal adds `cost`."""
    return min(table[i - 1][j - 1] + cost, table[i - 1][j] + 1, table[i][j - 1] + 1)


def edit_table(source: str, target: str, substitution: int = 1) -> list[list[int]]:
    table = blank_table(source, target)
    for i, a in enumerate(source, 1):
        for j, b in enumerate(target, 1):
            table[i][j] = cheapest_step(table, i, j, pair_cost(a, b, substitution))
    return table


def edit_distance(source: str, target: str, substitution: int = 1) -> int:
    return edit_table(source, target, substitution)[-1][-1]


def align(source: str, target: str, substitution: int = 1) -> list[tuple[str, str]]:
    table = edit_table(source, target, substitution)
    columns = []
    i, j = len(source), len(target)
    while i > 0 or j > 0:
        here = table[i][j]
        a = source[i - 1] if i > 0 else ""
        b = target[j - 1] if j > 0 else ""
        if a and b and table[i - 1][j - 1] + pair_cost(a, b, substitution) == here:
            columns.append((a, b))
            i, j = i - 1, j - 1
        elif a and table[i - 1][j] + 1 == here:
            columns.append((a, ""))
            i -= 1
        else:
            columns.append(("", b))
            j -= 1
    return columns[::-1]


def swap_distance(source: str, target: str) -> int:
    table = blank_table(source, target)
    for i, a in enumerate(source, 1):
        for j, b in enumerate(target, 1):
            best = cheapest_step(table, i, j, pair_cost(a, b, 1))
            if i >= 2 and j >= 2 and a == target[j - 2] and b == source[i - 2]:
                best = min(best, table[i - 2][j - 2] + 1)
            table[i][j] = best
    return table[-1][-1]


def candidates(typo: str, lexicon: Collection[str], limit: int = 2) -> dict[str, int]:
    found = {}
    for word in lexicon:
        if abs(len(word) - len(typo)) > limit:
            continue
        distance = swap_distance(typo, word)
        if distance <= limit:
            found[word] = distance
    return found


def deletions(word: str, limit: int = 2) -> set[str]:
    left = {word}
    for _ in range(min(limit, len(word))):
        left |= {s[:k] + s[k + 1 :] for s in left for k in range(len(s))}
    return left


class Index:
    """Finds a typo's candidates without going through all the words."""

    def __init__(self, words: Collection[str]) -> None:
        self.filed = {}
        for word in words:
            for key in deletions(word):
                self.filed.setdefault(key, []).append(word)

    def near(self, typo: str) -> dict[str, int]:
        gathered = set()
        for key in deletions(typo):
            gathered.update(self.filed.get(key, ()))
        return candidates(typo, gathered, 2)


class Corrector:
    """Corrects words and texts."""

    counts: dict[str, int]
    index: Index

    def __init__(self, counts: dict[str, int]) -> None:
        self.counts = counts
        self.index = Index(counts)

    def commonest(self, typo: str) -> str:
        near = self.index.near(typo)
        return min(near, key=lambda w: (near[w], -self.counts[w], w), default=typo)

    def learn(self, pairs: list[tuple[str, str]]) -> None:
        self.rates = slip_rates(pairs)

    def weight(self, word, typo):
        """The word's count times the probability of typing it so."""
        return self.counts[word] * typo_probability(word, typo, self.rates)

    def correct(self, typo: str) -> str:
        if typo in self.counts:
            return typo
        options = sorted(self.index.near(typo))
        return max(options, key=lambda w: self.weight(w, typo), default=typo)

    def proofread(self, text: str) -> list[tuple[int, int, str]]:
        total = sum(self.counts.values())
        corrections = []
        for start, end in suspects(text, self.counts):
            typo = text[start:end]
            if len(typo) < 4:
                continue
            word = self.correct(typo)
            if word != typo and self.weight(word, typo) / total > LETTER_CHANCE ** len(typo):
                corrections.append((start, end, word))
        return corrections


def make_slip(meant, typed, before):
    if meant and typed:
        return meant, typed
    return before + meant, before + typed


def slips(word: str, typo: str) -> list[tuple[str, str]]:
    found = []
    before = "^"
    meant = typed = ""
    for a, b in align(word, typo):
        if a != b:
            meant += a
            typed += b
            continue
        if meant or typed:
            found.append(make_slip(meant, typed, before))
        before, meant, typed = a, "", ""
    if meant or typed:
        found.append(make_slip(meant, typed, before))
    return found


def substrings(text):
    return [text[i:j] for i in range(len(text)) for j in range(i + 1, len(text) + 1)]


def slip_rates(pairs: list[tuple[str, str]]) -> dict[tuple[str, str], float]:
    seen = Counter()
    chances = Counter()
    for typo, word in pairs:
        seen.update(slips(word, typo))
        chances.update(substrings("^" + word))
    return {slip: count / chances[slip[0]] for slip, count in seen.items()}


def typo_probability(word: str, typo: str, rates: dict[tuple[str, str], float]) -> float:
    probability = 1.0
    for slip in slips(word, typo):
        if slip in rates:
            probability *= rates[slip]
        else:
            probability *= UNSEEN_RATE ** swap_distance(*slip)
    return probability


def is_plain(word):
    return word.isascii() and word.isalpha() and word.islower()


def suspects(text: str, lexicon: Collection[str]) -> list[tuple[int, int]]:
    spans = []
    for match in re.finditer(r"\S+", text):
        chunk = match[0]
        word = chunk.strip(MARKS)
        if is_plain(word) and word not in lexicon:
            start = match.end() - len(chunk.lstrip(MARKS))
            spans.append((start, start + len(word)))
    return spans


def is_filler(chunk):
    return chunk.rstrip(",.?!").lower() in FILLERS


def is_fragment(chunk):
    return chunk.endswith("-") and chunk[-2:-1].isalpha()


def drop_disfluencies(text: str) -> str:
    chunks = [chunk for chunk in text.split() if not is_filler(chunk)]
    kept = []
    for chunk, following in zip(chunks, chunks[1:] + [""]):
        if not is_fragment(chunk) or following in ("and", "or"):
            kept.append(chunk)
    return " ".join(kept)
