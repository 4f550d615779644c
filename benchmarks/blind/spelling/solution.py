"""Edit distance and spelling. README.md explains each task.

No function may change its arguments.
"""

from collections import Counter
from collections.abc import Collection

MARKS = ".,;:!?()[]\"'“”‘’"  # for Task 9
MAX_EDITS = 2
START = "^"
UNSEEN_RATE = 0.001
LETTER_CHANCE = 0.03
SHORTEST_TYPO = 4
FILLERS = {"uh", "um", "er", "erm"}


def read_counts(path: str) -> dict[str, int]:
    """Read a file that has a word and its count on each line."""
    with open(path, encoding="utf-8") as file:
        return {word: int(count) for word, count in map(str.split, file)}


def pair_cost(a: str, b: str, substitution: int) -> int:
    """Give the cost of setting one character above another."""
    return 0 if a == b else substitution


def fill_table(source: str, target: str, substitution: int, swaps: bool) -> list[list[int]]:
    """Fill the table of distances between prefixes, with or without swaps."""
    table = [[0] * (len(target) + 1) for _ in range(len(source) + 1)]
    table[0] = list(range(len(target) + 1))
    for i, a in enumerate(source, 1):
        table[i][0] = i
        for j, b in enumerate(target, 1):
            cell = min(
                table[i - 1][j - 1] + pair_cost(a, b, substitution),
                table[i - 1][j] + 1,
                table[i][j - 1] + 1,
            )
            if swaps and i >= 2 and j >= 2 and a == target[j - 2] and b == source[i - 2]:
                cell = min(cell, table[i - 2][j - 2] + 1)
            table[i][j] = cell
    return table


def edit_table(source: str, target: str, substitution: int = 1) -> list[list[int]]:
    """Give the table in which table[i][j] is the distance from source[:i] to target[:j]."""
    return fill_table(source, target, substitution, swaps=False)


def edit_distance(source: str, target: str, substitution: int = 1) -> int:
    """Give the least cost of edits that turn source into target."""
    return edit_table(source, target, substitution)[-1][-1]


def align(source: str, target: str, substitution: int = 1) -> list[tuple[str, str]]:
    """Give the columns of a cheapest alignment, from left to right. A gap is ""."""
    table = edit_table(source, target, substitution)
    columns = []
    i, j = len(source), len(target)
    while i > 0 or j > 0:
        here = table[i][j]
        a = source[i - 1] if i > 0 else ""
        b = target[j - 1] if j > 0 else ""
        if a and b and table[i - 1][j - 1] + pair_cost(a, b, substitution) == here:
            columns.append((a, b))
            i -= 1
            j -= 1
        elif a and table[i - 1][j] + 1 == here:
            columns.append((a, ""))
            i -= 1
        else:
            columns.append(("", b))
            j -= 1
    return columns[::-1]


def swap_distance(source: str, target: str) -> int:
    """Give the edit distance when a swap of two neighbours costs 1, as every other edit does."""
    return fill_table(source, target, 1, swaps=True)[-1][-1]


def candidates(typo: str, lexicon: Collection[str], limit: int = 2) -> dict[str, int]:
    """Map each word whose swap_distance from typo is at most `limit` to that distance."""
    found = {}
    for word in lexicon:
        if abs(len(word) - len(typo)) > limit:
            continue
        distance = swap_distance(typo, word)
        if distance <= limit:
            found[word] = distance
    return found


def deletions(word: str, limit: int = 2) -> set[str]:
    """Give every string that is left after deleting from 0 to `limit` characters."""
    result = {word}
    for _ in range(limit):
        shorter = {s[:k] + s[k + 1 :] for s in result for k in range(len(s))}
        result |= shorter
    return result


class Index:
    """Finds a typo's candidates without going through all the words."""

    def __init__(self, words: Collection[str]) -> None:
        """File each word under its deletions."""
        self.filed: dict[str, list[str]] = {}
        for word in words:
            for key in deletions(word, MAX_EDITS):
                self.filed.setdefault(key, []).append(word)

    def near(self, typo: str) -> dict[str, int]:
        """Give what candidates(typo, words, 2) gives, but fast."""
        gathered = set()
        for key in deletions(typo, MAX_EDITS):
            gathered.update(self.filed.get(key, []))
        return candidates(typo, gathered, MAX_EDITS)


class Corrector:
    """Corrects words and texts."""

    counts: dict[str, int]
    index: Index

    def __init__(self, counts: dict[str, int]) -> None:
        """Set self.counts, and self.index to an Index of its words."""
        self.counts = counts
        self.index = Index(counts)

    def commonest(self, typo: str) -> str:
        """Choose the nearest candidate, then the commonest, then the first in the alphabet."""
        near = self.index.near(typo)
        return min(near, key=lambda w: (near[w], -self.counts[w], w), default=typo)

    def learn(self, pairs: list[tuple[str, str]]) -> None:
        """Learn from (typo, word) pairs. It is called once, before `correct` and `proofread`."""
        self.rates = slip_rates(pairs)

    def weight(self, word: str, typo: str) -> float:
        """Multiply the word's count by the probability that it comes out as the typo."""
        return self.counts[word] * typo_probability(word, typo, self.rates)

    def correct(self, typo: str) -> str:
        """Give the word that was most probably meant, or the typo if there is no guess."""
        if typo in self.counts:
            return typo
        options = sorted(self.index.near(typo))
        return max(options, key=lambda w: self.weight(w, typo), default=typo)

    def proofread(self, text: str) -> list[tuple[int, int, str]]:
        """Give (start, end, word) for each misspelling text[start:end] and its correction."""
        total = sum(self.counts.values())
        corrections = []
        for start, end in suspects(text, self.counts):
            typo = text[start:end]
            if len(typo) < SHORTEST_TYPO:
                continue
            word = self.correct(typo)
            if word != typo and self.weight(word, typo) / total > LETTER_CHANCE ** len(typo):
                corrections.append((start, end, word))
        return corrections


def make_slip(before: str, meant: str, typed: str) -> tuple[str, str]:
    """Give a run's slip. If a side is empty, both get the character before the run."""
    if meant and typed:
        return meant, typed
    return before + meant, before + typed


def slips(word: str, typo: str) -> list[tuple[str, str]]:
    """Give (meant, typed) for each run of unequal columns in align(word, typo)."""
    found = []
    before = START
    meant = typed = ""
    for a, b in align(word, typo):
        if a != b:
            meant += a
            typed += b
            continue
        if meant or typed:
            found.append(make_slip(before, meant, typed))
            meant = typed = ""
        before = a
    if meant or typed:  # a run at the very end
        found.append(make_slip(before, meant, typed))
    return found


def substrings(text: str) -> list[str]:
    """List the substring at every place and of every length, from 1 up."""
    return [text[i:j] for i in range(len(text)) for j in range(i + 1, len(text) + 1)]


def slip_rates(pairs: list[tuple[str, str]]) -> dict[tuple[str, str], float]:
    """Divide each slip's count by the number of places in the pairs' words that it could be at."""
    seen = Counter()
    chances = Counter()
    for typo, word in pairs:
        seen.update(slips(word, typo))
        chances.update(substrings(START + word))
    return {slip: count / chances[slip[0]] for slip, count in seen.items()}


def typo_probability(word: str, typo: str, rates: dict[tuple[str, str], float]) -> float:
    """Multiply the rates of the slips. One with no rate has 0.001 for each of its edits."""
    probability = 1.0
    for meant, typed in slips(word, typo):
        if (meant, typed) in rates:
            probability *= rates[meant, typed]
        else:
            probability *= UNSEEN_RATE ** swap_distance(meant, typed)
    return probability


def is_plain(word: str) -> bool:
    """Tell whether there are characters, and all are from a to z."""
    return word.isascii() and word.isalpha() and word.islower()


def suspects(text: str, lexicon: Collection[str]) -> list[tuple[int, int]]:
    """Give the (start, end) of each plain word that is not in the lexicon, in order."""
    spans = []
    place = 0
    for chunk in text.split():
        place = text.index(chunk, place)
        word = chunk.strip(MARKS)
        if is_plain(word) and word not in lexicon:
            start = place + len(chunk) - len(chunk.lstrip(MARKS))
            spans.append((start, start + len(word)))
        place += len(chunk)
    return spans


def is_filler(chunk: str) -> bool:
    """Tell whether the chunk is a filler, with any marks at its end."""
    return chunk.rstrip(",.?!").lower() in FILLERS


def is_fragment(chunk: str) -> bool:
    """Tell whether the chunk ends in a letter and then one hyphen."""
    return len(chunk) >= 2 and chunk[-1] == "-" and chunk[-2].isalpha()


def drop_disfluencies(text: str) -> str:
    """Drop the fillers and then the fragments, and join the other chunks with single spaces."""
    chunks = [chunk for chunk in text.split() if not is_filler(chunk)]
    kept = []
    for chunk, following in zip(chunks, chunks[1:] + [""]):
        if not is_fragment(chunk) or following in ("and", "or"):
            kept.append(chunk)
    return " ".join(kept)
