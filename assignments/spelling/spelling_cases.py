"""Draws the small cases, each under the words of the handout's rule that it is about."""

from collections.abc import Callable, Iterable
from random import Random
from string import ascii_lowercase
from types import ModuleType
from typing import Any

CASES = 8  # for each rule
MARKS = ".,;:!?()[]\"'“”‘’"
FILLERS = ["uh", "um", "er", "erm"]
SPACES = ["  ", "\n", "\t", " \n ", "\u00a0", "\u2003"]

Pair = tuple[str, str]
Maker = Callable[[], Any]
Rules = dict[str, list[tuple[Any, Any]]]


def answered(function: Callable[..., Any], makers: dict[str, Maker]) -> Rules:
    """Each maker draws one input, which is a tuple of arguments."""
    inputs = {words: [make() for _ in range(CASES)] for words, make in makers.items()}
    return {words: [(given, function(*given)) for given in own] for words, own in inputs.items()}


class Draw:
    def __init__(
        self, random: Random, reference: ModuleType, words: list[str], pairs: list[Pair]
    ) -> None:
        self.random, self.reference = random, reference
        self.words = [word for word in words[:3000] if 4 <= len(word) <= 7]
        self.long_words = [word for word in words if len(word) >= 10]
        self.pairs = [pair for pair in pairs if len(pair[1]) <= 8]

    def everything(self) -> dict[str, Any]:
        return {
            **self.distances(),
            **self.searches(),
            "correctors": [self.corrector() for _ in range(3)],
            **self.channel(),
            **self.suspects(),
            **self.speech(),
        }

    def word(self) -> str:
        return self.random.choice(self.words)

    def letters(self, size: int) -> list[str]:
        """No letter comes twice."""
        return self.random.sample(ascii_lowercase, size)

    def jumble(self, least: int = 2, most: int = 6) -> str:
        """Few letters, so that matches and ties are many."""
        return "".join(self.random.choices("aeb", k=self.random.randint(least, most)))

    def jumbles(self) -> Pair:
        return self.jumble(), self.jumble()

    def real(self) -> Pair:
        """A word, and a misspelling of it."""
        typo, word = self.random.choice(self.pairs)
        return word, typo

    def either_way(self, first: str, second: str) -> Pair:
        return (first, second) if self.random.random() < 0.5 else (second, first)

    def with_empty(self) -> Pair:
        return self.either_way(self.word(), "")

    def with_capital(self) -> Pair:
        word, typo = self.real()
        return self.either_way(word.capitalize(), typo)

    def swapped(self, word: str) -> str:
        at = self.random.choice([0, len(word) - 2, self.random.randrange(len(word) - 1)])
        return word[:at] + word[at + 1] + word[at] + word[at + 2 :]

    def edited(self, word: str, times: int = 1) -> str:
        for _ in range(times):
            at, new = self.random.randrange(len(word)), self.random.choice(ascii_lowercase)
            middle = self.random.choice(["", new, new + word[at]])
            word = word[:at] + middle + word[at + 1 :]
        return word

    def until(self, make: Maker, holds: Callable[..., object]) -> Any:
        while not holds(*(given := make())):
            pass
        return given

    def distances(self) -> dict[str, Rules]:
        def costly() -> tuple[str, str, int]:
            return self.word(), self.word(), self.random.choice([2, 2, 3])

        def crossing() -> Pair:
            """Going up and going left tie, and the diagonal is dearer."""
            a, b, c = self.letters(3)
            start = c * self.random.randint(0, 1)
            return start + a + b + a, start + b + a + b

        def doubled() -> Pair:
            word = self.word()
            at = self.random.randrange(len(word))
            return self.either_way(word, word[: at + 1] + word[at:])

        def one_swap() -> Pair:
            return (word := self.word()), self.swapped(word)

        def more_edits() -> Pair:
            word = self.random.choice(self.long_words)
            return word, self.swapped(word[:5]) + self.edited(self.swapped(word[5:]))

        def parted() -> Pair:
            a, b, c, d = self.letters(4)
            return self.either_way(d + a + b, d + b + c + a)

        def far_apart() -> Pair:
            a, b, c, d = self.letters(4)
            return a + b + c + d, self.random.choice([c + b + a + d, d + b + c + a, b + c + a + d])

        def one_and_run() -> Pair:
            """An index that wraps round finds a swap here."""
            letter = self.random.choice(ascii_lowercase)
            return self.either_way(letter, letter * self.random.randint(3, 6))

        def clipped() -> Pair:
            word = self.word()
            return self.either_way(word, word[self.random.randint(1, 2) :])

        table: dict[str, Maker] = {
            "Each other cell is the least": self.real,
            "The first row and the first column count up": self.with_empty,
            "A substitution costs `substitution`": costly,
            "Case matters": self.with_capital,
        }
        least = "the least total cost"
        reference = self.reference
        return {
            "tables": answered(reference.edit_table, table),
            "distances": answered(
                reference.edit_distance, table | {least: lambda: (self.word(), self.word())}
            ),
            "alignments": answered(
                reference.align,
                {
                    "returns the columns from left to right": self.real,
                    "Go on until you reach": lambda: self.random.choice(
                        [clipped, clipped, self.with_empty]
                    )(),
                    "A substitution costs `substitution`": costly,
                },
            ),
            "tied_alignments": answered(
                reference.align,
                {
                    "take the first of these moves that fits": self.jumbles,
                    "The diagonal comes first": doubled,
                    "Up comes before left": crossing,
                },
            ),
            "swaps": answered(
                reference.swap_distance,
                {
                    "A swap of two neighbours is one edit": one_swap,
                    "Swaps mix with the other edits": more_edits,
                    "Only neighbours swap": far_apart,
                    "nothing is inserted or deleted between them": parted,
                },
            ),
            "any_swaps": answered(
                reference.swap_distance,
                {
                    "Each of the four edits costs 1": self.jumbles,
                    "A swap needs two characters": one_and_run,
                    "A string may be empty": self.with_empty,
                    "Case matters": self.with_capital,
                },
            ),
        }

    def family(self, word: str) -> list[str]:
        """Made-up words at distances from 1 to about 3."""
        found = [self.edited(word, times) for times in (1, 2, 2, 3)]
        found += [self.swapped(word), word[2:], word + self.jumble(2, 2), self.word()]
        return sorted(set(found) - {word, ""})

    def searches(self) -> dict[str, Any]:
        def search(*limit: int) -> tuple[Any, ...]:
            return (word := self.word()), set(self.family(word)), *limit

        def lengths() -> tuple[str, set[str], int]:
            word, limit = self.word(), self.random.choice([1, 3, 4])
            ends = ["".join(self.letters(size)) for size in (limit, limit + 1)]
            return word, {word[limit:] or word, *(word + end for end in ends)}, limit

        def known() -> tuple[str, set[str]]:
            return (word := self.word()), {word, *self.family(word)}

        return {
            "candidates": answered(
                lambda typo, words, *limit: self.reference.candidates(typo, sorted(words), *limit),
                {
                    "maps each of them to its distance": search,
                    "The limit may be any whole number": lambda: search(self.random.choice([1, 3])),
                    "may differ in length": lengths,
                    "is its own candidate": known,
                },
            ),
            "deletions": answered(
                self.reference.deletions,
                {
                    "returns the set of strings that are left": lambda: (self.word()[:5],),
                    "Here too the limit": lambda: (self.word()[:5], self.random.choice([0, 1, 3])),
                    "The empty string counts": lambda: (self.word()[: self.random.randint(1, 2)],),
                },
            ),
            "indexes": [self.index() for _ in range(3)],
        }

    def index(self) -> tuple[list[str], Rules]:
        word, long = self.word(), self.random.choice(self.long_words)
        a, b, c, d = self.letters(4)
        words = sorted({word, long, a, a + b, a + b + c + d, *self.family(word)[:4]})
        typos = {
            "returns just what": [self.edited(word), self.edited(word, 2), self.swapped(word)]
            + [word[1:], word[2:], word + a + b, self.edited(long, 2), long[2:], long + "ing"],
            "is its own candidate": [word, long],
            "Sharing a deletion is not enough": [
                c + d + a + b,
                word[2:] + a + b,
                a + b + long[:-2],
            ],
            "The empty string counts": [c, c + d],
        }
        return words, self.by_rule(typos, lambda typo: self.reference.candidates(typo, words))

    def corrector(self) -> tuple[dict[str, int], Rules]:
        """Three families of words, which share no letter. The answers are known by construction."""
        letters, counts = self.letters(26), dict[str, int]()
        stems = ["".join(letters[start : start + 4]) for start in (0, 4, 8)]
        first, second, third = sorted(letters[12:15])
        typed, other = letters[15:17]
        rare, common, commonest = sorted(self.random.sample(range(2, 99), 3))
        counts |= {stems[0] + first: rare, stems[0] + second: commonest, stems[0] + third: common}
        counts |= {stems[1] + first * 2: 1000 * commonest, stems[1]: rare}
        counts |= {stems[2] + end: common for end in (second, first, third)}
        far = "".join(letters[17:23])
        cases = {
            "the one with the highest count": [
                (stems[0] + end, stems[0] + second) for end in (typed, other, "")
            ],
            "Keep the nearest candidates": [
                (typo, stems[1]) for typo in (stems[1] + typed, stems[1] + other)
            ]
            + [(stems[1] + first + typed, stems[1] + first * 2)]
            + [(typed + other + stems[1], stems[1])],
            "first in alphabetical order": [
                (stems[2] + end, stems[2] + first) for end in (typed, other, "")
            ],
            "So a known word stays": [(word, word) for word in (stems[0] + first, stems[1])],
            "With no candidate": [(far, far), (far[::-1], far[::-1])],
        }
        return counts, cases

    def by_rule(self, inputs: dict[str, list[str]], answer: Callable[[str], Any]) -> Rules:
        return {words: [(typo, answer(typo)) for typo in own] for words, own in inputs.items()}

    def channel(self) -> dict[str, Rules]:
        slips = self.reference.slips

        def real_with(holds: Callable[[list[Pair]], object]) -> Maker:
            return lambda: self.until(self.real, lambda *pair: holds(slips(*pair)))

        def at_start() -> Pair:
            word = self.until(lambda: (self.word(),), lambda word: word[0] != word[1])[0]
            return self.either_way(word, word[1:])

        def two_slips() -> Pair:
            a, b, c, d, e, f, g = self.letters(7)
            return a + b + c + d + e + f, a + g + c + d + self.random.choice(["", g, e + g]) + f

        def pairs(*more: Pair) -> tuple[list[Pair]]:
            return ([*self.random.sample(self.pairs, 2), *more],)

        def repeated() -> tuple[list[Pair]]:
            typo, word = self.random.choice(self.pairs)
            a, b, c = self.letters(3)
            return ([(typo, word), (b + c + b, a + c + a), (typo, word)],)

        def overlapping() -> tuple[list[Pair]]:
            a, b, c = self.letters(3)
            return ([(c + b + b, c + a + a), (a * 3 + c, a * 3 + b)],)

        def rated(make: Maker, share: float) -> Maker:
            def draw() -> tuple[str, str, dict[Pair, float]]:
                word, typo = make()
                own = [slip for slip in slips(word, typo) if self.random.random() < share]
                rates = {slip: self.random.randint(1, 9) / 20 for slip in [*own, ("q", "qq")]}
                return word, typo, rates

            return draw

        wide = real_with(lambda found: any(len(m) > 1 < len(t) for m, t in found))
        return {
            "slips": answered(
                slips,
                {
                    "Each run of unequal columns is one slip": wide,
                    "returns the slips from left to right": two_slips,
                    "put the character before the run": real_with(
                        lambda found: any(m[0] == t[0] for m, t in found)
                    ),
                    "At the start of the word": at_start,
                    "A slip with characters on both sides": real_with(
                        lambda found: all(m[0] != t[0] for m, t in found)
                    ),
                },
            ),
            "rates": answered(
                self.reference.slip_rates,
                {
                    "Its rate is its count divided by its chances": pairs,
                    "Every pair counts": repeated,
                    "Each word counts with a": lambda: pairs(at_start()),
                    "Places may overlap": overlapping,
                },
            ),
            "probabilities": answered(
                self.reference.typo_probability,
                {
                    "multiplies the rates of the slips": rated(two_slips, 1),
                    "A slip that has no rate": rated(
                        lambda: self.random.choice([wide, two_slips])(), 0.2
                    ),
                    "0.001 to the power of": rated(self.long_slip, 0),
                    "With no slips": rated(lambda: (self.word(),) * 2, 1),
                },
            ),
        }

    def long_slip(self) -> Pair:
        a, b, c, d, e = self.letters(5)
        return a + b + c, a + self.random.choice([d + e, d, ""])

    def typo(self) -> str:
        return self.real()[1]

    def suspects(self) -> dict[str, Rules]:
        choice = self.random.choice

        def among(chunks: Callable[[], Iterable[str]], spaces: Iterable[str] = " ") -> Maker:
            def draw() -> tuple[str, set[str]]:
                known = [self.word(), self.word()]
                parts = [*known, *chunks()]
                self.random.shuffle(parts)
                return choice(list(spaces)).join(parts), set(known)

            return draw

        def marked() -> list[str]:
            ends = ["".join(self.random.sample(MARKS, size)) for size in (1, 2, 2)]
            return [ends[0] + self.typo() + ends[1], self.typo() + ends[2], choice(MARKS)]

        def odd() -> str:
            a, b = self.typo(), self.word()
            inside = [f"{a}{mark}{b}" for mark in "'-./@"]
            return choice([*inside, f"{a}2", f"#{a}", f"@{a}", f"{a}-"])

        def named() -> list[str]:
            return [self.typo(), self.typo().capitalize(), self.typo().upper(), self.typo() + "X"]

        def repeats() -> tuple[str, set[str]]:
            word, typo = self.word(), self.typo()
            return f"{word} {typo} {word[1:]} {typo}", {word}

        return {
            "suspects": answered(
                self.reference.suspects,
                {
                    "returns the span of each plain word": among(lambda: [self.typo(), "zq"]),
                    "Take these marks off both ends": among(marked),
                    "has its own span": repeats,
                    "Any white space separates": among(lambda: [self.typo(), self.typo()], SPACES),
                    "a no-break space": among(lambda: [self.typo()], "\u00a0"),
                },
            ),
            "no_suspects": answered(
                self.reference.suspects,
                {
                    "A word with a capital": among(named),
                    "all are small letters": among(
                        lambda: [self.typo(), self.word() + choice("éñß")]
                    ),
                    "Nor is any part of a chunk": among(lambda: [self.typo(), odd(), odd()]),
                },
            ),
        }

    def speech(self) -> dict[str, Rules]:
        """Each maker gives chunks to say, and those of them to keep: the answers need no code."""
        choice, word = self.random.choice, self.word
        Said = tuple[list[str], list[str]]

        def cases(makers: dict[str, Callable[[], Said]], spaces: Iterable[str] = " ") -> Rules:
            def case(said: list[str], kept: list[str]) -> Pair:
                before, after = choice([(1, 1), (1, 1), (0, 2), (2, 0)])
                start = [word().capitalize() for _ in range(before)]
                end = [word() + choice(["", ",", "."]) for _ in range(after)]
                return choice(list(spaces)).join(start + said + end), " ".join(start + kept + end)

            return {words: [case(*make()) for _ in range(CASES)] for words, make in makers.items()}

        def fillers() -> list[str]:
            return self.random.choices(FILLERS, k=self.random.randint(1, 3))

        def fragment() -> str:
            return word()[: self.random.randint(1, 4)] + "-"

        def beside(kept: list[str], dropped: str) -> Said:
            return [dropped, *kept], kept

        def hanging(between: list[str]) -> Said:
            first, rest = fragment(), [choice(["and", "or"]), f"{word()}-{word()}"]
            return [fragment(), first, *between, *rest], [first, *rest]

        alike = ["umbrella", "her", "uh-huh", "term", "err", "umm", "sum,", "(uh)"]
        return {
            "fillers": cases(
                {
                    "Drop every filler": lambda: (fillers(), []),
                    "in any letter case": lambda: (
                        [choice(FILLERS).capitalize(), choice(FILLERS).upper()],
                        [],
                    ),
                    "goes with it": lambda: (
                        [choice(FILLERS) + choice([",", ".", "?", "!", "...", "?!"])],
                        [],
                    ),
                    "Only a whole chunk": lambda: beside([choice(alike)], choice(FILLERS)),
                    "Repeated words stay": lambda: beside([word()] * 2, choice(FILLERS)),
                }
            )
            | cases({"joins the rest with single spaces": lambda: (fillers(), [])}, SPACES),
            "fragments": cases(
                {
                    "Then drop every fragment": lambda: (
                        [fragment(), choice([fragment(), "café-"])],
                        [],
                    ),
                    "Other hyphens stay": lambda: beside(
                        [choice(["-", "--", "10-", f"{word()}--"]), f"{word()}-{word()}"],
                        fragment(),
                    ),
                    "A fragment stays if": lambda: hanging([]),
                    "once the fillers are gone": lambda: hanging(fillers()),
                }
            ),
        }
