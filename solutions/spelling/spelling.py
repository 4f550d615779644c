"""Spelling: edit distances, an index of deletions, a noisy channel, and the repair of text.

The channel is Brill and Moore's (2000): a slip replaces a few letters by a few others. The index
is that of Garbe's SymSpell. A word is corrected alone, with no regard to its neighbours.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import combinations, groupby, zip_longest
from math import inf, log, prod

import regex

Pair = tuple[str, str]
Option = tuple[int, str, str]  # a distance, a word, and the form of the typo that it is near

LIMIT = 2  # edits; few misspellings are further from their word
PREFIX = 7  # letters to index; fewer make crowded buckets, and more a large index

UNSEEN_RATE = 0.001  # for each edit of a slip that has no rate

# Costs are negative natural logarithms of probabilities.
LONGEST_SLIP = 3  # letters on either side
SLIP_PRIOR = 30  # added to a slip's chances, so that one with few is not certain
DISCOUNT = 0.5  # taken off a slip's count, since one that was seen once was lucky
UNSEEN_EDIT = 10.5  # a little above the cost of the rarest edit that was seen
UNSEEN_SWAP = 6.0  # any two letters may be swapped, so this is near a seen swap's cost
LEAST_EDIT = 2.0  # hardly any edit costs less, so a word that needs cheaper ones is not tried
PRIOR_WEIGHT = 0.45  # common words are practised, so they are misspelled less than they are used
SHORTEST_FAR = 6  # letters; a shorter typo is within three edits of too many words
FAR_LIMIT = 4  # edits, for a typo that has no candidate
STRETCH = regex.compile(r"(.)\1{2,}")  # "sooooo"
STRETCH_COST = 4.0  # for a run of any length: about that of doubling a letter

MARKS = ".,;:!?()[]\"'“”‘’"
ANY_MARKS = f"[{regex.escape(MARKS)}]*"
PLAIN_WORD = regex.compile(rf"(?<!\S){ANY_MARKS}([a-z]+){ANY_MARKS}(?!\S)")
SHORTEST_TYPO = 4  # letters; shorter unknown words are mostly abbreviations
NEW_LETTER = 3.5  # the cost of each letter of an unknown word that is spelled as meant
FURTHER_EDIT = 6.0  # the pairs are all misspelled, so they make a second slip look too likely

FILLERS = {"uh", "um", "er", "erm"}
FRAGMENT = regex.compile(r"\p{L}-$")
CONJUNCTIONS = {"and", "or"}  # as in "pre- and post-war"


def read_counts(path: str) -> dict[str, int]:
    """Read a file that has a word and its count on each line."""
    with open(path, encoding="utf-8") as file:
        return {word: int(count) for word, count in map(str.split, file)}


def edit_table(source: str, target: str, substitution: int = 1) -> list[list[int]]:
    table = [list(range(len(target) + 1))]
    for i, old in enumerate(source, 1):
        above, row = table[-1], [i]
        for j, new in enumerate(target, 1):
            diagonal = above[j - 1] + (0 if old == new else substitution)
            row.append(min(diagonal, above[j] + 1, row[j - 1] + 1))
        table.append(row)
    return table


def edit_distance(source: str, target: str, substitution: int = 1) -> int:
    return edit_table(source, target, substitution)[-1][-1]


def align(source: str, target: str, substitution: int = 1) -> list[tuple[str, str]]:
    table = edit_table(source, target, substitution)
    columns, i, j = [], len(source), len(target)
    while i or j:
        step = 0 if source[i - 1 : i] == target[j - 1 : j] else substitution
        if i and j and table[i][j] == table[i - 1][j - 1] + step:
            column = (source[i - 1], target[j - 1])
        elif i and table[i][j] == table[i - 1][j] + 1:
            column = (source[i - 1], "")
        else:
            column = ("", target[j - 1])
        columns.append(column)
        i, j = i - len(column[0]), j - len(column[1])
    return columns[::-1]


def swap_distance(source: str, target: str) -> int:
    """The optimal string alignment distance: no letter is edited twice."""
    rows = [list(range(len(target) + 1))]
    for i, old in enumerate(source, 1):
        cells = [i]
        for j, new in enumerate(target, 1):
            best = min(rows[-1][j - 1] + (old != new), rows[-1][j] + 1, cells[-1] + 1)
            if i > 1 and j > 1 and old == target[j - 2] and new == source[i - 2]:
                best = min(best, rows[-2][j - 2] + 1)
            cells.append(best)
        rows.append(cells)
    return rows[-1][-1]


def candidates(typo: str, lexicon: Collection[str], limit: int = 2) -> dict[str, int]:
    distances = {word: swap_distance(typo, word) for word in lexicon}
    return {word: distance for word, distance in distances.items() if distance <= limit}


def deletions(word: str, limit: int = 2) -> set[str]:
    sizes = range(max(len(word) - limit, 0), len(word) + 1)
    return {"".join(kept) for size in sizes for kept in combinations(word, size)}


def _swap_distances(typo: str, words: list[str]) -> Iterable[tuple[str, int]]:
    """swap_distance to each word by Hyyrö's method (2003), which fills a whole column at once.

    Bit i of `up` or `down` says that cell i + 1 is one more or one less than the cell above it.
    """
    places: dict[str, int] = defaultdict(int)
    for i, letter in enumerate(typo):
        places[letter] |= 1 << i
    column = (1 << len(typo)) - 1
    for word in words:
        up, down, free, last = column, 0, 0, 0
        for letter in word:
            equal = places[letter]
            swap = (~free & equal) << 1 & last
            free = (((equal & up) + up) ^ up) | equal | down | swap  # same as on the diagonal
            more, less = (down | ~(free | up)) << 1 | 1, (free & up) << 1
            up, down, last = (less | ~(free | more)) & column, more & free & column, equal
        yield word, len(word) + up.bit_count() - down.bit_count()


class Index:
    """Two words within LIMIT edits share a deletion, and so do their prefixes."""

    def __init__(self, words: Collection[str]) -> None:
        self._words: dict[str, list[str]] = defaultdict(list)
        self._prefixes: dict[str, list[str]] = defaultdict(list)
        for word in words:
            self._words[word[:PREFIX]].append(word)
        for prefix in self._words:
            for key in deletions(prefix, LIMIT):
                self._prefixes[key].append(prefix)

    def near(self, typo: str) -> dict[str, int]:
        return self.within(typo, LIMIT)

    def within(self, typo: str, limit: int) -> dict[str, int]:
        """Past LIMIT it finds only the words that start much as `typo` does."""
        keys, letters = deletions(typo[:PREFIX], LIMIT), set(typo)
        prefixes = {prefix for key in keys for prefix in self._prefixes.get(key, ())}
        sizes = range(len(typo) - limit, len(typo) + limit + 1)
        words = [w for prefix in prefixes for w in self._words[prefix] if len(w) in sizes]
        # Each letter that a word lacks takes an edit, and so does each by which it is longer.
        room = {size: limit - max(size - len(typo), 0) for size in sizes}
        likely = sorted(w for w in words if len(letters.difference(w)) <= room[len(w)])
        return {word: n for word, n in _swap_distances(typo, likely) if n <= limit}


def slips(word: str, typo: str) -> list[tuple[str, str]]:
    found, before = [], "^"
    for same, run in groupby(align(word, typo), lambda column: column[0] == column[1]):
        meant, typed = map("".join, zip(*run, strict=True))
        if same:
            before = meant[-1]
        elif meant and typed:
            found.append((meant, typed))
        else:
            found.append((before + meant, before + typed))
    return found


def slip_rates(pairs: list[tuple[str, str]]) -> dict[tuple[str, str], float]:
    seen = Counter(slip for typo, word in pairs for slip in slips(word, typo))
    longest = max((len(meant) for meant, _ in seen), default=0)
    chances = _count_pieces([f"^{word}" for _, word in pairs], longest)
    return {slip: count / chances[slip[0]] for slip, count in seen.items()}


def typo_probability(word: str, typo: str, rates: dict[tuple[str, str], float]) -> float:
    each = [rates.get(slip, UNSEEN_RATE ** swap_distance(*slip)) for slip in slips(word, typo)]
    return prod(each, start=1.0)


def _count_pieces(words: list[str], longest: int) -> Counter[str]:
    sizes = range(longest + 1)
    return Counter(w[i : i + n] for w in words for n in sizes for i in range(len(w) - n + 1))


class _Channel:
    """The cost, -log P(typo | word), of the cheapest slips that turn a word into a typo."""

    def __init__(self, pairs: list[Pair]) -> None:
        marked = [(f"^{word}$", f"^{typo}$") for typo, word in pairs]
        seen = Counter(
            slip for pair in marked for slip in _windows(align(*_differing_parts(*pair)))
        )
        chances = _count_pieces([word for word, _ in marked], LONGEST_SLIP)
        self.costs: dict[str, dict[str, float]] = defaultdict(dict)
        for (meant, typed), count in seen.items():
            self.costs[meant][typed] = log((chances[meant] + SLIP_PRIOR) / (count - DISCOUNT))

    def cost(self, word: str, typo: str, budget: float) -> float:
        """Gives up, with infinity, on a cost of `budget` or more."""
        word, typo = _differing_parts(f"^{word}$", f"^{typo}$")
        reached: list[dict[int, float]] = [{0: 0.0}, *({} for _ in word)]
        for i, row in enumerate(reached):
            for j in range(min(row, default=len(typo) + 1), len(typo) + 1):
                if j in row:
                    for meant, typed, step in self.steps(word[i:], typo[j:], budget - row[j]):
                        later, stop = reached[i + meant], j + typed
                        if row[j] + step < later.get(stop, inf):
                            later[stop] = row[j] + step
        return reached[-1].get(len(typo), inf)

    def steps(self, word: str, typo: str, budget: float) -> list[tuple[int, int, float]]:
        """The ways to start: how many letters each takes of the two, and its cost."""
        steps = [(1, 1, 0.0)] if word and word[:1] == typo[:1] else []
        if budget < LEAST_EDIT:
            return steps
        starts = [(size, typo[:size]) for size in range(LONGEST_SLIP + 1) if size <= len(typo)]
        for size in range(min(LONGEST_SLIP, len(word)) + 1):
            known = self.costs.get(word[:size], {})
            for other, typed in starts:
                if typed in known:
                    if known[typed] < budget:
                        steps.append((size, other, known[typed]))
                elif size <= 1 >= other and budget > UNSEEN_EDIT:
                    steps.append((size, other, UNSEEN_EDIT))
        if len(word) > 1 and word[:2] == typo[1::-1] and budget > UNSEEN_SWAP:
            steps.append((2, 2, UNSEEN_SWAP))
        return steps


def _windows(columns: list[Pair]) -> Iterable[Pair]:
    """Each few neighbouring columns that hold an edit."""
    for start in range(len(columns)):
        meant = typed = ""
        for old, new in columns[start : start + LONGEST_SLIP]:
            meant, typed = meant + old, typed + new
            if meant != typed:
                yield meant, typed


def _differing_parts(word: str, typo: str) -> Pair:
    """Drop the shared start and end, but for the letters that a slip may take in."""
    start = _shared_start(word, typo)
    end = _shared_start(word[start:][::-1], typo[start:][::-1])
    start, end = max(start - LONGEST_SLIP + 1, 0), max(end - LONGEST_SLIP + 1, 0)
    return word[start : len(word) - end], typo[start : len(typo) - end]


def _shared_start(first: str, second: str) -> int:
    length = 0
    for one, other in zip(first, second, strict=False):
        if one != other:
            break
        length += 1
    return length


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
        self._channel = _Channel(pairs)

    def correct(self, typo: str) -> str:
        if typo in self.counts:
            return typo
        options = self._options(typo)
        if len(typo) >= SHORTEST_FAR and all(distance > 1 for distance, _, _ in options):
            far = LIMIT + 1 if options else FAR_LIMIT
            found = self.index.within(typo, far)
            options += [(LIMIT + 1, word, typo) for word, n in found.items() if n > LIMIT]
        if len(options) == 1:
            return options[0][1]
        return self._best(typo, options, PRIOR_WEIGHT)[0]

    def proofread(self, text: str) -> list[tuple[int, int, str]]:
        found, log_total = [], log(sum(self.counts.values()) or 1)
        for start, end in suspects(text, self.counts):
            if len(typo := text[start:end]) >= SHORTEST_TYPO:
                word, cost = self._best(typo, self._options(typo), prior_weight=1)
                cost += log_total + FURTHER_EDIT * (swap_distance(typo, word) - 1)
                if cost <= NEW_LETTER * len(typo):
                    found.append((start, end, word))
        return found

    def _options(self, typo: str) -> list[Option]:
        forms = {typo, STRETCH.sub(r"\1\1", typo), STRETCH.sub(r"\1", typo)}
        return [(n, word, form) for form in forms for word, n in self.index.near(form).items()]

    def _best(self, typo: str, options: list[Option], prior_weight: float) -> tuple[str, float]:
        """The most probable word, and its cost less its weighted log count."""
        best, least = typo, inf
        # The likeliest come first, to leave the others a tight budget.
        for distance, word, form in sorted(options, key=lambda o: (o[0], -self.counts[o[1]], o)):
            start = (form != typo) * STRETCH_COST - prior_weight * log(self.counts[word])
            budget = min(least - start, UNSEEN_EDIT * distance + 1)
            if budget > LEAST_EDIT * distance:
                cost = start + self._channel.cost(word, form, budget)
                best, least = (word, cost) if cost < least else (best, least)
        return best, least


def suspects(text: str, lexicon: Collection[str]) -> list[tuple[int, int]]:
    return [match.span(1) for match in PLAIN_WORD.finditer(text) if match[1] not in lexicon]


def drop_disfluencies(text: str) -> str:
    chunks = [chunk for chunk in text.split() if chunk.lower().rstrip(",.?!") not in FILLERS]
    return " ".join(
        chunk
        for chunk, after in zip_longest(chunks, chunks[1:], fillvalue="")
        if not FRAGMENT.search(chunk) or after in CONJUNCTIONS
    )
