"""Draws the small cases, each under the words of the handout's rule that it is about."""

from collections.abc import Callable, Iterable
from itertools import cycle
from random import Random
from string import ascii_lowercase
from types import ModuleType
from typing import Any

CASES = 8  # for each rule
MARKS = ".,;:!?()[]\"'“”‘’"
FILLERS = ["uh", "um", "er", "erm"]
SPACES = ["  ", "\n", "\t", " \n ", "\u00a0", "\u2003", "\r\n", "\f"]
NO_MARKS = "-*_{}<>/…«»`#@%—"
ANY_CHARACTER = "one element of a Python string"
ALIKE = "umbrella her uh-huh term err umm sum, ah hmm eh uhm ... u.m. uh,no m ?"
NO_FRAGMENTS = "- -- 10- so-- - mp3- th-, so— - U.S.- so– _- - wh-. -so uh--"
NO_CONJUNCTIONS = "And OR and, or. android order band for an a to but nor & and/or Or"

Pair = tuple[str, str]
Maker = Callable[[], Any]
Rules = dict[str, list[tuple[Any, Any]]]


def answered(function: Callable[..., Any], makers: dict[str, Maker]) -> Rules:
    """Each maker draws one input, which is a tuple of arguments."""
    inputs = {words: [make() for _ in range(CASES)] for words, make in makers.items()}
    return {words: [(given, function(*given)) for given in own] for words, own in inputs.items()}


def in_turn(*makers: Maker) -> Maker:
    """Every kind of input comes up in both splits, which a random choice would not ensure."""
    turns = cycle(makers)
    return lambda: next(turns)()


def each_of(*options: Any) -> Maker:
    return cycle(options).__next__


class Draw:
    def __init__(
        self, random: Random, reference: ModuleType, words: list[str], pairs: list[Pair]
    ) -> None:
        self.random, self.reference = random, reference
        self.words = [word for word in words[:3000] if 4 <= len(word) <= 7]
        self.long_words = [word for word in words if len(word) >= 10]
        self.pairs = [pair for pair in pairs if len(pair[1]) <= 8]
        self.turned = each_of(False, True)

    def everything(self) -> dict[str, Any]:
        return {
            **self.distances(),
            **self.searches(),
            "correctors": [*(self.corrector() for _ in range(3)), self.tied_corrector()],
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
        return (first, second) if self.turned() else (second, first)

    def with_empty(self) -> Pair:
        return self.either_way(self.word(), "")

    def with_capital(self) -> Pair:
        word, typo = self.real()
        return self.either_way(word.capitalize(), typo)

    def recased(self) -> Pair:
        """Only letter case differs, at one place."""
        word = self.word()
        at = self.random.randrange(len(word))
        return self.either_way(word, word[:at] + word[at].upper() + word[at + 1 :])

    def same(self) -> Pair:
        return (word := self.word()), word

    def unusual(self) -> Pair:
        """Two edits apart. Python shares no Greek letter, so `is` fails to compare them."""
        a, b = self.letters(2)
        greek = self.random.choice("αβγδλπ")
        return self.either_way(f" {a}{greek}-{b}é", f"{a}{greek}-{b}")

    def crossing(self) -> Pair:
        """Going up and going left tie, and the diagonal is dearer."""
        a, b, c = self.letters(3)
        start = c * self.random.randint(0, 1)
        return start + a + b + a, start + b + a + b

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
        cost = each_of(2, 3, 2, 5)

        def costly() -> tuple[str, str, int]:
            return self.word(), self.word(), cost()

        def costly_and_empty() -> tuple[str, str, int]:
            return *self.with_empty(), 2

        def recased_swap() -> Pair:
            a, b, c = self.letters(3)
            return self.either_way(c + a.upper() + b, c + b + a)

        def recased_gap() -> Pair:
            """The two would pair up if case did not matter."""
            a, b = self.letters(2)
            return self.either_way(b + a + a.upper(), b + a)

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

        def unlike() -> Pair:
            letters = "".join(self.letters(12))
            return letters[:6], letters[6:]

        def overlapping_swaps() -> Pair:
            """The middle letter cannot be in two swaps."""
            a, b, c = self.letters(3)
            return self.either_way(a + b + a + c, b + a + b + c)

        def edited_swap() -> Pair:
            a, b, c, d = self.letters(4)
            return self.either_way(d + a + b, d + b + c)

        def clipped() -> Pair:
            word = self.word()
            return self.either_way(word, word[self.random.randint(1, 2) :])

        table: dict[str, Maker] = {
            "Each other cell is the least": self.real,
            "The first row and the first column count up": in_turn(
                self.with_empty, costly_and_empty, self.with_empty
            ),
            "A substitution costs `substitution`": costly,
            "Case matters": self.with_capital,
            ANY_CHARACTER: self.unusual,
        }
        least: dict[str, Maker] = {
            "the least total cost": lambda: (self.word(), self.word()),
            "Keeping a character is free": in_turn(self.same, doubled),
        }
        reference = self.reference
        return {
            "tables": answered(reference.edit_table, table),
            "distances": answered(reference.edit_distance, table | least),
            "alignments": answered(
                reference.align,
                {
                    "returns the columns from left to right": in_turn(*[self.real] * 3, self.same),
                    "Go on until you reach": in_turn(clipped, clipped, self.with_empty),
                    "A substitution costs `substitution`": costly,
                    "Case matters": in_turn(recased_gap, recased_gap, self.recased),
                    ANY_CHARACTER: self.unusual,
                },
            ),
            "tied_alignments": answered(
                reference.align,
                {
                    "take the first of these moves that fits": self.jumbles,
                    "The diagonal comes first": doubled,
                    "Up comes before left": self.crossing,
                },
            ),
            "swaps": answered(
                reference.swap_distance,
                {
                    "A swap of two neighbours is one edit": one_swap,
                    "Swaps mix with the other edits": more_edits,
                    "Only neighbours swap": far_apart,
                    "nothing is inserted or deleted between them": parted,
                    "Swapped characters are not edited again": in_turn(
                        overlapping_swaps, overlapping_swaps, edited_swap, edited_swap
                    ),
                },
            ),
            "any_swaps": answered(
                reference.swap_distance,
                {
                    "Each of the four edits costs 1": in_turn(
                        self.jumbles, self.jumbles, self.same, unlike
                    ),
                    "A swap needs two characters": one_and_run,
                    "A string may be empty": self.with_empty,
                    "Case matters": in_turn(self.with_capital, recased_swap, recased_swap),
                    ANY_CHARACTER: self.unusual,
                },
            ),
        }

    def family(self, word: str) -> list[str]:
        """Made-up words at distances from 1 to about 3."""
        found = [self.edited(word, times) for times in (1, 2, 2, 3)]
        found += [self.swapped(word), word[2:], word + self.jumble(2, 2), self.word()]
        return sorted(set(found) - {word, ""})

    def searches(self) -> dict[str, Any]:
        limit, wide_limit, deleted = each_of(0, 1, 3), each_of(1, 3, 4, 5), each_of(0, 1, 3, 4)
        size = each_of(1, 2, 0, 2)
        kind = each_of(list, lambda words: dict.fromkeys(words, 1))

        def search(*limit: int) -> tuple[Any, ...]:
            return (word := self.word()), set(self.family(word)), *limit

        def lengths() -> tuple[str, set[str], int]:
            word, limit = self.word(), wide_limit()
            ends = ["".join(self.letters(size)) for size in (limit, limit + 1)]
            return word, {word[limit:] or word, *(word + end for end in ends)}, limit

        def known() -> tuple[str, set[str]]:
            return (word := self.word()), {word, *self.family(word)}

        def crowded() -> tuple[str, set[str]]:
            word = self.word()[:3]
            return word, {word + letter for letter in self.letters(12)}

        def no_set() -> tuple[str, Any]:
            """The words are in no order, and a list has one of them twice."""
            words = self.family(word := self.word())[::-1]
            return word, kind()([*words, self.swapped(word), word + "s", word + "s"])

        def both(make: Maker) -> Maker:
            return lambda: ((pair := make())[0], set(pair))

        def empty() -> tuple[str, set[str]]:
            word = self.word()
            return self.either_way("", word[:2])[0], {"", word[:1], word}

        return {
            "candidates": answered(
                lambda typo, words, *limit: self.reference.candidates(typo, sorted(words), *limit),
                {
                    "maps each of them to its distance": in_turn(search, search, search, crowded),
                    "The limit may be any whole number": lambda: search(limit()),
                    "may differ in length": lengths,
                    "is its own candidate": known,
                    "may be a set, a list or a dict": no_set,
                    "Case matters": both(self.recased),
                    "A string may be empty": empty,
                    ANY_CHARACTER: both(self.unusual),
                },
            ),
            "deletions": answered(
                self.reference.deletions,
                {
                    "returns the set of strings that are left": lambda: (self.word()[:5],),
                    "anywhere in the word": lambda: ((word := self.word()[:3]) + word[:2], 1),
                    "Here too the limit": lambda: (self.word()[:5], deleted()),
                    "The empty string counts": lambda: (self.word()[: size()],),
                    "Case matters": lambda: (self.word()[:3].capitalize(),),
                    ANY_CHARACTER: lambda: (max(self.unusual(), key=len)[:4], 1),
                },
            ),
            "indexes": [self.index(list), self.index(set), self.index(list), self.odd_index()],
        }

    def index(self, kind: Callable[[list[str]], Any]) -> tuple[Any, Rules]:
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
        return kind(words), self.by_rule(typos, lambda typo: self.reference.candidates(typo, words))

    def odd_index(self) -> tuple[list[str], Rules]:
        word, long = self.word(), self.random.choice(self.long_words) + self.word()
        one, other = self.unusual()
        words = [word, "", word.upper(), one, word[0], long]
        typos = {
            "returns just what": [long, long[:-1], long[2:]],
            "Case matters": [word, word.upper(), word.capitalize(), word.upper()[1:]],
            "A string may be empty": ["", word[:2]],
            ANY_CHARACTER: [one, other],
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
        counts |= {stems[1] + first * 2: 10**9 * commonest, stems[1]: 1}
        counts |= {stems[2] + end: common for end in (second, first, third)}
        far = "".join(letters[17:23])
        cases = {
            "the one with the highest count": [
                (stems[0] + end, stems[0] + second) for end in (typed, other, "", typed + other)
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

    def tied_corrector(self) -> tuple[dict[str, int], Rules]:
        """Neither length, nor the last letter, nor the order of the counts settles these ties."""
        letters = self.letters(19)
        s, t, u, v = ("".join(letters[start : start + 4]) for start in (0, 4, 8, 12))
        a, b, c = sorted(letters[16:])
        capital = b.upper() + v
        words = [s + b, s, b + t, a + c + t, c + u + a, a + u + c, a + v, capital]
        cases = {
            "first in alphabetical order": [(s + c, s), (c + t, a + c + t), (c + u + c, a + u + c)],
            "as `<` compares strings": [(c + v, capital), (v, capital)],
            "Case matters": [(s.upper(), s.upper()), (capital, capital), (a + v, a + v)],
        }
        return dict.fromkeys(words, self.random.randint(2, 99)), cases

    def by_rule(self, inputs: dict[str, list[str]], answer: Callable[[str], Any]) -> Rules:
        return {words: [(typo, answer(typo)) for typo in own] for words, own in inputs.items()}

    def channel(self) -> dict[str, Rules]:
        slips = self.reference.slips

        def real_with(holds: Callable[[list[Pair]], object]) -> Maker:
            return lambda: self.until(self.real, lambda *pair: holds(slips(*pair)))

        def at_start() -> Pair:
            word = self.until(lambda: (self.word(),), lambda word: word[0] != word[1])[0]
            word = word[: self.random.choice([2, 7])]
            return self.either_way(word, word[1:])

        def two_slips() -> Pair:
            a, b, c, d, e, f, g = self.letters(7)
            return a + b + c + d + e + f, a + g + c + d + self.random.choice(["", g, e + g]) + f

        def many_slips() -> Pair:
            """The first slip comes again."""
            a, b, c, d, e, f, g = self.letters(7)
            return a + b + a + c + d + e, f + b + f + c + g + e

        def after_capital() -> Pair:
            a, b, c = self.letters(3)
            return self.either_way(a.upper() + b + c, a.upper() + c)

        def after_space() -> Pair:
            a, b, c = self.letters(3)
            return f"{a} {b}{c}", f"{a} {c}"

        def long_run() -> Pair:
            letters = "".join(self.letters(11))
            return letters[:6], letters[0] + letters[6:]

        def at_end() -> Pair:
            word = self.word()
            return self.either_way(word, word + "".join(self.letters(2)))

        def turned(make: Maker) -> Maker:
            return lambda: pairs(make()[::-1])

        def pairs(*more: Pair) -> tuple[list[Pair]]:
            return ([*self.random.sample(self.pairs, 2), *more],)

        def repeated() -> tuple[list[Pair]]:
            typo, word = self.random.choice(self.pairs)
            a, b, c = self.letters(3)
            return ([(typo, word), (b + c + b, a + c + a), (typo, word)],)

        def unchanged() -> tuple[list[Pair]]:
            typo, word = self.random.choice(self.pairs)
            return ([(word, word), (typo, word), (word, word)],)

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

        def seldom() -> tuple[str, str, dict[Pair, float]]:
            """A slip's own rate holds even if it is below that of an unseen one."""
            pair = two_slips()
            return *pair, {slip: self.random.randint(1, 9) / 70_000 for slip in slips(*pair)}

        def backwards() -> tuple[str, str, dict[Pair, float]]:
            pair = two_slips()
            return *pair, {slip[::-1]: 0.5 for slip in slips(*pair)}

        def one_swap() -> Pair:
            a, b, c = self.letters(3)
            return c + a + b, c + b + a

        cased = in_turn(self.recased, after_capital, after_capital)

        wide = real_with(lambda found: any(len(m) > 1 < len(t) for m, t in found))
        return {
            "slips": answered(
                slips,
                {
                    "Each run of unequal columns is one slip": in_turn(wide, wide, long_run),
                    "returns the slips from left to right": in_turn(
                        two_slips, two_slips, many_slips
                    ),
                    "so does the end of the list": at_end,
                    "finds them in `align(word, typo)`": self.crossing,
                    "put the character before the run": real_with(
                        lambda found: any(m[0] == t[0] for m, t in found)
                    ),
                    "At the start of the word": in_turn(at_start, at_start, self.with_empty),
                    "Case matters": cased,
                    ANY_CHARACTER: in_turn(self.unusual, self.unusual, after_space),
                    "A slip with characters on both sides": real_with(
                        lambda found: all(m[0] != t[0] for m, t in found)
                    ),
                },
            ),
            "rates": answered(
                self.reference.slip_rates,
                {
                    "Its rate is its count divided by its chances": in_turn(
                        pairs, pairs, turned(long_run)
                    ),
                    "Every pair counts": in_turn(repeated, repeated, repeated, unchanged),
                    "Each word counts with a": lambda: pairs(at_start()),
                    "Places may overlap": overlapping,
                    "Case matters": turned(cased),
                },
            ),
            "probabilities": answered(
                self.reference.typo_probability,
                {
                    "multiplies the rates of the slips": in_turn(
                        *(rated(make, 1) for make in (two_slips, many_slips, at_start, long_run)),
                        seldom,
                    ),
                    "A slip that has no rate": in_turn(
                        rated(wide, 0.2),
                        rated(two_slips, 0.2),
                        backwards,
                        lambda: (*two_slips(), {}),
                    ),
                    "0.001 to the power of": rated(in_turn(self.long_slip, long_run, one_swap), 0),
                    "Case matters": rated(cased, 1),
                    "With no slips": rated(self.same, 1),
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
        mark, no_mark = (each_of(*self.random.sample(own, len(own))) for own in (MARKS, NO_MARKS))
        inside, kind = each_of(*"'-./@_’,"), each_of(list, lambda words: dict.fromkeys(words, 1))

        def among(chunks: Callable[[], Iterable[str]], spaces: Iterable[str] = " ") -> Maker:
            space = each_of(*spaces)

            def draw() -> tuple[str, set[str]]:
                known = [self.word(), self.word()]
                parts = [*known, *chunks()]
                self.random.shuffle(parts)
                return space().join(parts), set(known)

            return draw

        def marked() -> list[str]:
            """Over the cases, each mark comes at both ends."""
            one, three = mark(), mark() + mark() + mark()
            return [one + self.typo() + three, three + self.typo(), self.typo() + one, one]

        def odd() -> list[str]:
            a, b, one, other = self.typo(), self.word(), no_mark(), no_mark()
            return [
                a,
                a + inside() + b,
                choice([one + a, a + one]),
                choice([other + b[1:], a + other]),
                f"{a}2",
            ]

        def known_and_marked() -> tuple[str, set[str]]:
            word = self.word()
            return f"({word}), {self.typo()} {word}.", {word}

        def indented() -> tuple[str, set[str]]:
            return f"{choice(SPACES)}{self.typo()}{choice(SPACES)}", set()

        def no_set() -> tuple[str, Any]:
            word = self.word()
            return f"{word} {self.typo()}", kind()([word, self.word()])

        def known_as_name() -> tuple[str, set[str]]:
            word, other = self.word(), self.word()
            return f"{other} {word}", {word.capitalize(), other}

        def inside_earlier() -> tuple[str, set[str]]:
            """The word's letters first occur in a chunk that is no suspect."""
            typo = self.typo()
            return f"{typo}2 {typo} X{typo} ({typo})", {self.word()}

        def named() -> list[str]:
            return [self.typo(), self.typo().capitalize(), self.typo().upper(), self.typo() + "X"]

        def repeats() -> tuple[str, set[str]]:
            word, typo = self.word(), self.typo()
            return f"{word} {typo} {word[1:]} {typo}", {word}

        return {
            "suspects": answered(
                self.reference.suspects,
                {
                    "returns the span of each plain word": among(
                        lambda: [self.typo(), "zq", choice(ascii_lowercase)]
                    ),
                    "Take these marks off both ends": among(marked),
                    "is not in the lexicon": in_turn(known_and_marked, no_set),
                    "Case matters": known_as_name,
                    "however much there is": indented,
                    "has its own span": in_turn(repeats, inside_earlier),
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
                    "Nor is any part of a chunk": among(odd),
                },
            ),
        }

    def speech(self) -> dict[str, Rules]:
        """Each maker gives chunks to say, and those of them to keep: the answers need no code."""
        choice, word = self.random.choice, self.word
        Said = tuple[list[str], list[str]]

        def cases(makers: dict[str, Callable[[], Said]], spaces: Iterable[str] = " ") -> Rules:
            place, space = each_of((1, 1), (0, 2), (2, 0)), each_of(*spaces)

            def case(said: list[str], kept: list[str]) -> Pair:
                before, after = place()
                start = [word().capitalize() for _ in range(before)]
                end = [word() + choice(["", ",", "."]) for _ in range(after)]
                return space().join(start + said + end), " ".join(start + kept + end)

            return {words: [case(*make()) for _ in range(CASES)] for words, make in makers.items()}

        def fillers() -> list[str]:
            return self.random.choices(FILLERS, k=self.random.randint(1, 3))

        def fragment() -> str:
            return word()[: self.random.randint(1, 4)] + "-"

        def beside(kept: list[str], dropped: str) -> Said:
            return [dropped, *kept], kept

        def hanging(between: list[str]) -> Said:
            first, rest = fragment(), [conjunction(), f"{word()}-{word()}"]
            return [fragment(), first, *between, *rest], [first, *rest]

        def twice() -> Said:
            """The same fragment stays once, and is dropped once."""
            first, rest = fragment(), [conjunction(), word()]
            return [first, first, *rest], [first, *rest]

        def two(options: Maker) -> list[str]:
            return [options(), options()]

        def unshared() -> Said:
            one, other = two(no_conjunction)
            return [fragment(), one, fragment(), other], [one, other]

        def last() -> Pair:
            """An index that wraps round finds a conjunction here."""
            kept = f"{conjunction()} {word()}"
            return f"{kept} {fragment()}", kept

        filler, conjunction = each_of(*self.random.sample(FILLERS, 4)), each_of("and", "or")
        ending = each_of(",", ".", "?", "!", "...", "?!", ",,", "!.")
        alike = each_of(*ALIKE.split())
        no_conjunction = each_of(*NO_CONJUNCTIONS.split())
        other_ending = each_of(";", ":", ")", '"', "…", "’", ");", "].")
        other_start = each_of("(", "...", '"', ",", "[", "“", "?", "!")
        odd_fragment = each_of("café", "сло", "I", "中", "well-kno", "(th", "2n", "misunderst")
        no_fragment = each_of(*NO_FRAGMENTS.split())
        return {
            "fillers": cases(
                {
                    "Drop every filler": lambda: (fillers(), []),
                    "in any letter case": lambda: (
                        [(own := filler()).capitalize(), own.upper(), own.title().swapcase()],
                        [],
                    ),
                    "goes with it": lambda: (
                        [filler() + (end := ending()), filler().title() + end],
                        [],
                    ),
                    "Other chunks keep their marks": lambda: beside(
                        [filler() + other_ending(), other_start() + filler()], filler()
                    ),
                    "Only a whole chunk": lambda: beside(two(alike), filler()),
                    "Repeated words stay": lambda: beside([word()] * 2, choice(FILLERS)),
                }
            )
            | cases(
                {
                    "joins the rest with single spaces": in_turn(
                        lambda: (fillers(), []), lambda: ([], [])
                    )
                },
                SPACES,
            )
            | {"A string may be empty": [("", ""), (choice(SPACES), "")]},
            "fragments": cases(
                {
                    "Then drop every fragment": lambda: (
                        [fragment(), choice([filler(), word()[0]]) + "-", fragment()],
                        [],
                    ),
                    "ends in a letter, of any alphabet": lambda: ([odd_fragment() + "-"], []),
                    "Other hyphens stay": lambda: beside(
                        [*two(no_fragment), f"{word()}-{word()}"],
                        fragment(),
                    ),
                    "A fragment stays if": in_turn(*[lambda: hanging([])] * 2, twice),
                    "the next chunk is exactly": unshared,
                    "once the fillers are gone": lambda: hanging(fillers()),
                }
            )
            | {"the last chunk has no next one": [last() for _ in range(CASES // 2)]},
        }
