"""A model-written solution, made from the student zip alone."""

from collections import Counter
from collections.abc import Collection

MARKS = ".,;:!?()[]\"'“”‘’"
FILLERS = {"uh", "um", "er", "erm"}
UNSEEN_RATE = 0.001  # for each edit of a slip that has no rate
LETTER_CHANCE = 0.03  # for each letter of a word that we do not know
SHORTEST_TYPO = 4


def read_counts(path: str) -> dict[str, int]:
    with open(path, encoding="utf-8") as file:
        return {word: int(count) for word, count in map(str.split, file)}


def start_table(source: str, target: str) -> list[list[int]]:
    first_row = list(range(len(target) + 1))
    return [first_row] + [[i] + [0] * len(target) for i in range(1, len(source) + 1)]


def edit_table(source: str, target: str, substitution: int = 1) -> list[list[int]]:
    table = start_table(source, target)
    for i in range(1, len(source) + 1):
        for j in range(1, len(target) + 1):
            cost = 0 if source[i - 1] == target[j - 1] else substitution
            table[i][j] = min(table[i - 1][j - 1] + cost, table[i - 1][j] + 1, table[i][j - 1] + 1)
    return table


def edit_distance(source: str, target: str, substitution: int = 1) -> int:
    return edit_table(source, target, substitution)[-1][-1]


def align(source: str, target: str, substitution: int = 1) -> list[tuple[str, str]]:
    table = edit_table(source, target, substitution)
    columns = []
    i, j = len(source), len(target)
    while i > 0 or j > 0:
        diagonal_fits = False
        if i > 0 and j > 0:
            cost = 0 if source[i - 1] == target[j - 1] else substitution
            diagonal_fits = table[i - 1][j - 1] + cost == table[i][j]
        if diagonal_fits:
            columns.append((source[i - 1], target[j - 1]))
            i, j = i - 1, j - 1
        elif i > 0 and table[i - 1][j] + 1 == table[i][j]:
            columns.append((source[i - 1], ""))
            i -= 1
        else:
            columns.append(("", target[j - 1]))
            j -= 1
    return columns[::-1]


def swap_distance(source: str, target: str) -> int:
    table = start_table(source, target)
    for i in range(1, len(source) + 1):
        for j in range(1, len(target) + 1):
            cost = 0 if source[i - 1] == target[j - 1] else 1
            best = min(table[i - 1][j - 1] + cost, table[i - 1][j] + 1, table[i][j - 1] + 1)
            if i >= 2 and j >= 2 and source[i - 2 : i] == target[j - 1] + target[j - 2]:
                best = min(best, table[i - 2][j - 2] + 1)
            table[i][j] = best
    return table[-1][-1]


def candidates(typo: str, lexicon: Collection[str], limit: int = 2) -> dict[str, int]:
    found = {}
    for word in lexicon:
        distance = swap_distance(typo, word)
        if distance <= limit:
            found[word] = distance
    return found


def deletions(word: str, limit: int = 2) -> set[str]:
    found = {word}
    for _ in range(limit):
        found |= {string[:i] + string[i + 1 :] for string in found for i in range(len(string))}
    return found


class Index:
    def __init__(self, words: Collection[str]) -> None:
        self.filed: dict[str, list[str]] = {}
        for word in words:
            for deletion in deletions(word):
                self.filed.setdefault(deletion, []).append(word)

    def near(self, typo: str) -> dict[str, int]:
        words: set[str] = set()
        for deletion in deletions(typo):
            words.update(self.filed.get(deletion, []))
        return candidates(typo, words)


def slips(word: str, typo: str) -> list[tuple[str, str]]:
    found = []
    before, meant, typed = "^", "", ""
    # The extra, equal column ends a run that reaches the end of the word.
    for top, bottom in [*align(word, typo), ("", "")]:
        if top != bottom:
            meant += top
            typed += bottom
            continue
        if meant and typed:
            found.append((meant, typed))
        elif meant or typed:
            found.append((before + meant, before + typed))
        before, meant, typed = top, "", ""
    return found


def slip_rates(pairs: list[tuple[str, str]]) -> dict[tuple[str, str], float]:
    counts = Counter(slip for typo, word in pairs for slip in slips(word, typo))
    chances: Counter[str] = Counter()
    for _, word in pairs:
        marked = "^" + word
        for start in range(len(marked)):
            for end in range(start + 1, len(marked) + 1):
                chances[marked[start:end]] += 1
    return {slip: count / chances[slip[0]] for slip, count in counts.items()}


def typo_probability(word: str, typo: str, rates: dict[tuple[str, str], float]) -> float:
    probability = 1.0
    for slip in slips(word, typo):
        if slip in rates:
            probability *= rates[slip]
        else:
            probability *= UNSEEN_RATE ** swap_distance(*slip)
    return probability


class Corrector:
    counts: dict[str, int]
    index: Index

    def __init__(self, counts: dict[str, int]) -> None:
        self.counts = counts
        self.index = Index(counts)

    def commonest(self, typo: str) -> str:
        near = self.index.near(typo)
        return min(near, key=lambda word: (near[word], -self.counts[word], word), default=typo)

    def learn(self, pairs: list[tuple[str, str]]) -> None:
        self.rates = slip_rates(pairs)

    def correct(self, typo: str) -> str:
        if typo in self.counts:
            return typo
        # The total of the counts is the same for each candidate, so the count can be the prior.
        return max(
            sorted(self.index.near(typo)),
            key=lambda word: self.counts[word] * typo_probability(word, typo, self.rates),
            default=typo,
        )

    def proofread(self, text: str) -> list[tuple[int, int, str]]:
        total = sum(self.counts.values())
        corrections = []
        for start, end in suspects(text, self.counts):
            typo = text[start:end]
            if len(typo) < SHORTEST_TYPO:
                continue
            word = self.correct(typo)
            if word == typo:
                continue
            probability = typo_probability(word, typo, self.rates) * self.counts[word] / total
            if probability > LETTER_CHANCE ** len(typo):
                corrections.append((start, end, word))
        return corrections


def suspects(text: str, lexicon: Collection[str]) -> list[tuple[int, int]]:
    spans = []
    place = 0
    for chunk in text.split():
        chunk_start = text.index(chunk, place)
        place = chunk_start + len(chunk)
        word = chunk.strip(MARKS)
        if word.isascii() and word.isalpha() and word.islower() and word not in lexicon:
            start = place - len(chunk.lstrip(MARKS))
            spans.append((start, start + len(word)))
    return spans


def drop_disfluencies(text: str) -> str:
    chunks = [chunk for chunk in text.split() if chunk.rstrip(",.?!").lower() not in FILLERS]
    kept = []
    for chunk, following in zip(chunks, [*chunks[1:], ""], strict=False):
        is_fragment = len(chunk) >= 2 and chunk[-1] == "-" and chunk[-2].isalpha()
        if not is_fragment or following in ("and", "or"):
            kept.append(chunk)
    return " ".join(kept)
