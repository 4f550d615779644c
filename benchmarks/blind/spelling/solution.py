"""Edit distance, a spelling corrector and a proofreader."""

import re
from collections import Counter, defaultdict
from itertools import groupby
from math import prod

MARKS = ".,;:!?()[]\"'“”‘’"
FILLERS = {"uh", "um", "er", "erm"}
UNSEEN_RATE = 0.001
LETTER_CHANCE = 0.03


def read_counts(path):
    """Read a file that has a word and its count on each line."""
    with open(path, encoding="utf-8") as file:
        return {word: int(count) for word, count in map(str.split, file)}


def _pair_cost(a, b, substitution):
    return 0 if a == b else substitution


def _fill(source, target, substitution, swaps):
    """Build the table row by row, with or without swaps."""
    rows = [list(range(len(target) + 1))]
    for i, a in enumerate(source, 1):
        above = rows[-1]
        row = [i]
        for j, b in enumerate(target, 1):
            diagonal = above[j - 1] + _pair_cost(a, b, substitution)
            best = min(diagonal, above[j] + 1, row[-1] + 1)
            if swaps and i > 1 and j > 1 and a == target[j - 2] and b == source[i - 2]:
                best = min(best, rows[i - 2][j - 2] + 1)
            row.append(best)
        rows.append(row)
    return rows


def edit_table(source, target, substitution=1):
    """Give the distances between all prefixes of the two strings."""
    return _fill(source, target, substitution, swaps=False)


def edit_distance(source, target, substitution=1):
    """Give the least cost of turning source into target."""
    return edit_table(source, target, substitution)[-1][-1]


def align(source, target, substitution=1):
    """Give a cheapest alignment, preferring diagonal, then up, then left."""
    table = edit_table(source, target, substitution)
    i, j = len(source), len(target)
    columns = []
    while i or j:
        here = table[i][j]
        a = source[i - 1] if i else ""
        b = target[j - 1] if j else ""
        if a and b and table[i - 1][j - 1] + _pair_cost(a, b, substitution) == here:
            columns.append((a, b))
            i, j = i - 1, j - 1
        elif a and table[i - 1][j] + 1 == here:
            columns.append((a, ""))
            i -= 1
        else:
            columns.append(("", b))
            j -= 1
    return columns[::-1]


def swap_distance(source, target):
    """Give the optimal string alignment distance."""
    return _fill(source, target, 1, swaps=True)[-1][-1]


def candidates(typo, lexicon, limit=2):
    """Map each word within the limit to its distance."""
    found = {}
    for word in lexicon:
        if abs(len(word) - len(typo)) > limit:
            continue
        distance = swap_distance(typo, word)
        if distance <= limit:
            found[word] = distance
    return found


def deletions(word, limit=2):
    """Give what is left after deleting up to `limit` characters."""
    seen = {word}
    layer = {word}
    for _ in range(min(limit, len(word))):
        layer = {s[:k] + s[k + 1 :] for s in layer for k in range(len(s))}
        seen |= layer
    return seen


class Index:
    """Words filed under their deletions."""

    def __init__(self, words):
        self.buckets = defaultdict(list)
        for word in words:
            for key in deletions(word):
                self.buckets[key].append(word)

    def near(self, typo):
        """Give the candidates within two edits."""
        pool = set()
        for key in deletions(typo):
            pool.update(self.buckets.get(key, ()))
        return candidates(typo, pool, 2)


class Corrector:
    """Corrects words and texts."""

    def __init__(self, counts):
        self.counts = counts
        self.index = Index(counts)

    def commonest(self, typo):
        """Choose by distance, then count, then alphabet."""
        near = self.index.near(typo)
        return min(near, key=lambda w: (near[w], -self.counts[w], w), default=typo)

    def learn(self, pairs):
        """Keep the slip rates of the (typo, word) pairs."""
        self.rates = slip_rates(pairs)

    def _weight(self, word, typo):
        return self.counts[word] * typo_probability(word, typo, self.rates)

    def correct(self, typo):
        """Give the likeliest word, or the typo if nothing is near."""
        if typo in self.counts:
            return typo
        options = sorted(self.index.near(typo))
        return max(options, key=lambda w: self._weight(w, typo), default=typo)

    def proofread(self, text):
        """Correct the suspects that are likelier to be typos than unknown words."""
        total = sum(self.counts.values())
        fixes = []
        for start, end in suspects(text, self.counts):
            typo = text[start:end]
            if len(typo) < 4:
                continue
            word = self.correct(typo)
            if word != typo and self._weight(word, typo) / total > LETTER_CHANCE ** len(typo):
                fixes.append((start, end, word))
        return fixes


def slips(word, typo):
    """Give (meant, typed) for each run of unequal columns."""
    result = []
    before = "^"
    for equal, run in groupby(align(word, typo), key=lambda column: column[0] == column[1]):
        meant, typed = map("".join, zip(*run))
        if equal:
            before = meant[-1]
        elif meant and typed:
            result.append((meant, typed))
        else:
            result.append((before + meant, before + typed))
    return result


def slip_rates(pairs):
    """Divide each slip's count by its chances."""
    made = Counter()
    chances = Counter()
    for typo, word in pairs:
        made.update(slips(word, typo))
        marked = "^" + word
        for stop in range(1, len(marked) + 1):
            chances.update(marked[start:stop] for start in range(stop))
    return {slip: count / chances[slip[0]] for slip, count in made.items()}


def typo_probability(word, typo, rates):
    """Multiply the rates of the slips."""
    factors = [
        rates[slip] if slip in rates else UNSEEN_RATE ** swap_distance(*slip)
        for slip in slips(word, typo)
    ]
    return prod(factors, start=1.0)


def suspects(text, lexicon):
    """Give the spans of the plain words that the lexicon lacks."""
    spans = []
    for match in re.finditer(r"\S+", text):
        chunk = match.group()
        word = chunk.strip(MARKS)
        if re.fullmatch("[a-z]+", word) and word not in lexicon:
            start = match.end() - len(chunk.lstrip(MARKS))
            spans.append((start, start + len(word)))
    return spans


def _is_fragment(chunk):
    return chunk.endswith("-") and chunk[-2:-1].isalpha()


def drop_disfluencies(text):
    """Drop the fillers, and then the fragments."""
    chunks = [c for c in text.split() if c.rstrip(",.?!").lower() not in FILLERS]
    kept = []
    for chunk, following in zip(chunks, chunks[1:] + [""]):
        if not _is_fragment(chunk) or following in ("and", "or"):
            kept.append(chunk)
    return " ".join(kept)
