"""Edit distance and spelling."""

import math
import re
from collections import Counter, defaultdict
from itertools import groupby

MARKS = ".,;:!?()[]\"'“”‘’"
FILLERS = {"uh", "um", "er", "erm"}
UNSEEN_RATE = 0.001
LETTER_CHANCE = 0.03


def read_counts(path):
    with open(path, encoding="utf-8") as file:
        return {word: int(count) for word, count in map(str.split, file)}


def _pair_cost(a, b, substitution):
    return 0 if a == b else substitution


def _fill(source, target, substitution, swaps):
    """Build the table a row at a time, with or without the swap edit."""
    rows = [list(range(len(target) + 1))]
    for i, s in enumerate(source, 1):
        above, row = rows[-1], [i]
        for j, t in enumerate(target, 1):
            diagonal = above[j - 1] + _pair_cost(s, t, substitution)
            best = min(diagonal, above[j] + 1, row[-1] + 1)
            if swaps and i > 1 and j > 1 and s == target[j - 2] and t == source[i - 2]:
                best = min(best, rows[i - 2][j - 2] + 1)
            row.append(best)
        rows.append(row)
    return rows


def edit_table(source, target, substitution=1):
    return _fill(source, target, substitution, swaps=False)


def edit_distance(source, target, substitution=1):
    return edit_table(source, target, substitution)[-1][-1]


def align(source, target, substitution=1):
    table = edit_table(source, target, substitution)
    i, j = len(source), len(target)
    backwards = []
    while i or j:
        here = table[i][j]
        s = source[i - 1] if i else ""
        t = target[j - 1] if j else ""
        if s and t and table[i - 1][j - 1] + _pair_cost(s, t, substitution) == here:
            backwards.append((s, t))
            i, j = i - 1, j - 1
        elif s and table[i - 1][j] + 1 == here:
            backwards.append((s, ""))
            i -= 1
        else:
            backwards.append(("", t))
            j -= 1
    return backwards[::-1]


def swap_distance(source, target):
    return _fill(source, target, 1, swaps=True)[-1][-1]


def candidates(typo, lexicon, limit=2):
    close_in_length = (word for word in lexicon if abs(len(word) - len(typo)) <= limit)
    measured = ((word, swap_distance(typo, word)) for word in close_in_length)
    return {word: distance for word, distance in measured if distance <= limit}


def deletions(word, limit=2):
    found = {word}
    layer = {word}
    for _ in range(min(limit, len(word))):
        layer = {text[:k] + text[k + 1 :] for text in layer for k in range(len(text))}
        found |= layer
    return found


class Index:
    def __init__(self, words):
        self.shelves = defaultdict(list)
        for word in words:
            for key in deletions(word):
                self.shelves[key].append(word)

    def near(self, typo):
        shortlist = set()
        for key in deletions(typo):
            shortlist.update(self.shelves.get(key, ()))
        return candidates(typo, shortlist)


class Corrector:
    def __init__(self, counts):
        self.counts = counts
        self.index = Index(counts)

    def commonest(self, typo):
        near = self.index.near(typo)
        return min(near, key=lambda w: (near[w], -self.counts[w], w), default=typo)

    def learn(self, pairs):
        self.rates = slip_rates(pairs)

    def correct(self, typo):
        if typo in self.counts:
            return typo

        def score(word):
            return math.sqrt(self.counts[word]) * typo_probability(word, typo, self.rates)

        return max(sorted(self.index.near(typo)), key=score, default=typo)

    def proofread(self, text):
        total = sum(self.counts.values())
        fixes = []
        for start, end in suspects(text, self.counts):
            typo = text[start:end]
            if len(typo) < 4:
                continue
            guess = self.correct(typo)
            if guess == typo:
                continue
            prior = self.counts[guess] / total
            if prior * typo_probability(guess, typo, self.rates) > LETTER_CHANCE ** len(typo):
                fixes.append((start, end, guess))
        return fixes


def slips(word, typo):
    result = []
    before = "^"
    for kept, run in groupby(align(word, typo), key=lambda column: column[0] == column[1]):
        meant, typed = ("".join(side) for side in zip(*run))
        if kept:
            before = meant[-1]
        elif meant and typed:
            result.append((meant, typed))
        else:
            result.append((before + meant, before + typed))
    return result


def _substrings(text):
    return (text[a:b] for a in range(len(text)) for b in range(a + 1, len(text) + 1))


def slip_rates(pairs):
    seen, chances = Counter(), Counter()
    for typo, word in pairs:
        seen.update(slips(word, typo))
        chances.update(_substrings("^" + word))
    return {slip: times / chances[slip[0]] for slip, times in seen.items()}


def typo_probability(word, typo, rates):
    product = 1.0
    for slip in slips(word, typo):
        product *= rates[slip] if slip in rates else UNSEEN_RATE ** swap_distance(*slip)
    return product


def suspects(text, lexicon):
    spans = []
    for match in re.finditer(r"\S+", text):
        chunk = match.group()
        core = chunk.strip(MARKS)
        if re.fullmatch("[a-z]+", core) and core not in lexicon:
            start = match.end() - len(chunk.lstrip(MARKS))
            spans.append((start, start + len(core)))
    return spans


def _is_fragment(chunk):
    return chunk.endswith("-") and chunk[-2:-1].isalpha()


def drop_disfluencies(text):
    chunks = [chunk for chunk in text.split() if chunk.rstrip(",.?!").lower() not in FILLERS]
    return " ".join(
        chunk
        for chunk, following in zip(chunks, chunks[1:] + [""])
        if not _is_fragment(chunk) or following in ("and", "or")
    )
