"""Draws small calls for each rule of the handout, under that rule's words.

No exact answer may hang on rounding. So the scores of a unigram model are multiples of 1/8, whose
sums are exact, and a case is drawn again if rounding could change a merge or a pruning.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import accumulate, cycle, islice, pairwise
from random import Random
from string import ascii_lowercase
from types import ModuleType
from typing import Any

CASES = 10  # for a rule that has no templates
KEPT = "case and punctuation are kept"
UNMARKED = "take their texts just as they are"
ODD_ALPHABETS = ["Aa.", "Zß!", "n\u0303ñ", "語👍1", "\\*$", "_-'", "É[,", "Qq?", "e\u0301ﬁ", "B(0"]
GAPS = ["  ", "\n", "\t", "\r\n", " \t ", "\f", "\u00a0", "\u2003", "\u3000"]
CLEAR_GAP = 1e-6  # between two losses; rounding moves one by far less
TINY = 2**-40  # a power of two, so that its multiples are exact

Model = dict[str, float]
Call = tuple[Any, ...]
Calls = dict[str, list[Call]]  # by the words of a rule

# Templates. Each case has other letters in place of a to f.
PAIRS = {
    "count(a b) / (count(a) × count(b))": [
        "a ##b, a ##c",
        "ab ##c, d ##c ##ef",
        "a ##b, a ##b ##c",
    ],
    "are different symbols": ["a ##a", "a ##b, b ##a", "a ##b ##a, c ##a"],
    "No pair crosses": ["a ##b, c ##d", "a ##b, b ##c, c ##a", "a ##b ##c, d ##b"],
    "Every position counts": ["a ##a ##a ##a", "a ##b ##c ##b ##c", "a ##b ##b, c ##b ##b ##b"],
    "A word of one symbol": ["a ##b, a", "a, b, a ##b, b ##a", "ab, ab ##c", "a, b"],
}
CUTS = {  # a word, and then its vocabulary
    "takes the longest beginning": [
        "abc: a ab abc ##b ##c", "abcd: a ab ##b ##c ##cd ##d", "abcd: a abc ##b ##c ##d",
        "abcde: a ##b ##bcd ##c ##d ##e", "a: a", "aaaaa: a aa ##a ##aa",
    ],
    "looks up each candidate with": [
        "ab: a b ##b", "abc: a bc ##b ##c", "aa: a ##a ##aa", "abab: ab ##ab", "ab: a ##b ##ab",
    ],
    "Nothing fits m": [
        "abc: a ##b", "abc: a ##c", "ab: ##b", "ab:", "abcd: ab ##d", "a: ab", "abc: a ##b ##c",
        "abcd: ab ##c ##d",
    ],
    "can only start a word": ["aa: a", "ab: a b ##c", "aba: a ##b", "aba: a ##b ##a", "aa: a ##a"],
    "looked up just as the word spells it": [
        "##a: ##a", "##ab: ##a ##b", "a: ##a", "##a: a", "#a: # ##a", "a#: a ###", "a##b: a ##b",
        "a##: a ### ####",
    ],
    "never takes a choice back": ["abc: a ab ##bc", "abcd: a ##b ##bc ##cd", "abc: a ab ##bc ##c"],
    "the empty word": [": a ##a", ":"],
}  # fmt: skip
WALKS = {
    "go on from its end": [
        "abc: a abd ##b ##c", "ab: a abc ##b", "abcd: a abce ##b ##c ##d",
        "abcd: a ##b ##bce ##c ##d",
    ],
    "may not exist": ["ab: a", "ab: a #", "ab: a b #b", "a: a", "ab: a ab #"],
    "after taking at least one step": ["ab: a ##", "ab: a ## ##b", "abc: a ## ##b ##cd"],
}  # fmt: skip
TRIES = {
    "Each node maps a character": ["a", "abc", "ab cd", "ab ac", "abc abd aef", "aaa"],
    "Where a piece ends": ["a ab", "a abc", "a ab abc b ba", "ab abcd abce"],
    "is a character like any other": ["##a", "a ##a ##ab", "# ## ###", "a#b #a"],
    "no pieces give": [""],
}
SEEDS: dict[str, list[Call]] = {  # texts, max_length and min_count
    "counts all substrings of 1 to": [
        *(("abcde", length, 1) for length in range(1, 7)), ("abcdefabcde", 10, 1), ("a", 3, 1),
        ("a" * 40, 35, 2),
    ],
    "Every position counts": [("aaa", 2, 1), ("aaaaa", 4, 2), ("ababab", 4, 2), ("abbbc", 2, 2)],
    "A substring may hold": [("▁a▁b", 4, 1), ("a▁b▁a▁b▁", 3, 2), ("▁ab▁c", 3, 1)],
    "never runs from one text": [("ab,cd", 3, 1), ("ab,a,b,", 2, 2), ("a,a,a", 2, 1), (",", 2, 1)],
    "Keep every single character": [("abc", 2, 2), ("ababc", 2, 2), ("aab", 1, 5)],
    "Keep a longer substring only if": [
        ("abc,abc,cab", 3, 2), ("abc,abc,cab", 3, 3), ("abab,baba", 3, 3), ("abab,baba", 2, 4),
    ],
    UNMARKED: [("a b", 3, 1), (" ab ,a b", 2, 1), ("a\tb\n", 2, 1), ("a,  ", 2, 1)],
}  # fmt: skip
UNKNOWNS: list[tuple[str, Model]] = [
    ("abc", {"a": -1, "c": -2}),
    ("aabc", {"b": -4, "c": -3, "bc": -2}),
    ("abc", {"a": -9, "ab": -1, "bc": -9}),
    ("abc", {"ab": -1, "bc": -2}),
    ("acab", {"ab": -1}),
    ("ab", {"a": -1, "ab": -100.875}),
    ("ab", {"a": -1, "ab": -101}),
    ("ab", {"a": -1, "ab": -101.125}),
    ("ab", {"a": -150, "b": -1, "ab": -120}),
    ("abb", {}),
]
EDGES: list[tuple[str, Model]] = [  # a score of 0 is the probability 1, and no missing piece
    ("ab", {"a": -1, "b": -1, "ab": 0}),
    ("ab", {"a": 0, "b": -1, "ab": -3}),
    ("abc", {"a": 0, "b": 0, "c": -1, "ab": -1, "abc": -2}),
    ("aab", {"a": 0, "b": -2, "aa": -1, "ab": 0}),
    ("a", {"a": -1, "b": -2, "ab": -1}),
    (" ", {" ": -1, "a": -2, " a": -1}),
]


def segmentations(text: str, model: Model) -> list[tuple[float, list[str]]]:
    """List every segmentation and its score, those that win a tie first."""
    if not text:
        return [(0.0, [])]
    return [
        (score + model.get(last, -100.0), [*pieces, last])
        for start in range(len(text))
        if (last := text[start:]) in model or len(last) == 1
        for score, pieces in segmentations(text[:start], model)
    ]


def best_cuts(text: str, model: Model) -> list[list[str]]:
    paths = segmentations(text, model)
    top = max(score for score, _ in paths)
    return [pieces for score, pieces in paths if score == top]


def merges(words: dict[str, int], limit: int, reference: ModuleType) -> list[set[str]]:
    """Say what is special about each merge, up to the first tie that rounding could break."""
    table = {reference._spell(word): count for word, count in words.items()}
    listed, steps = {symbol for symbols in table for symbol in symbols}, list[set[str]]()
    while len(steps) < limit:
        singles = Counter(symbol for symbols, n in table.items() for symbol in symbols * n)
        pairs = Counter(pair for symbols, n in table.items() for pair in [*pairwise(symbols)] * n)
        if not pairs:
            return steps + [{"no pair"}] * (limit - len(steps))
        exact = {(a, b): Fraction(n, singles[a] * singles[b]) for (a, b), n in pairs.items()}
        left, right = best = max(exact, key=exact.__getitem__)
        tied = [pair for pair in exact if exact[pair] == exact[best]]
        if len({(pairs[a, b], singles[a], singles[b]) for a, b in tied}) > 1:
            break
        facts = {
            "tie": len(tied) > 1,
            "run": any(s[i : i + 3] == (left, right, left) for s in table for i in range(len(s))),
            "hash": "#" in right[2:],
            "listed": left + right[2:] in listed,
        }
        steps.append({name for name, holds in facts.items() if holds})
        listed.add(left + right[2:])
        table = {reference._merge(symbols, best): count for symbols, count in table.items()}
    return steps


class Drawer:
    """A method that is named as a task's function draws the calls of that function."""

    def __init__(self, random: Random, reference: ModuleType) -> None:
        self.random, self.reference = random, reference

    def _letters(self, count: int = 3) -> str:
        return "".join(self.random.sample(ascii_lowercase, count))

    def _word(self, alphabet: Sequence[str], shortest: int = 1, longest: int = 5) -> str:
        return "".join(self.random.choices(alphabet, k=self.random.randint(shortest, longest)))

    def _many(
        self,
        draw: Callable[[str], Call],
        wanted: Callable[..., object] = lambda *call: True,
        alphabets: Sequence[str] = ("",) * CASES,
    ) -> list[Call]:
        """Draw a wanted call from each alphabet. An empty one stands for any three letters."""
        calls = []
        for alphabet in alphabets:
            while not wanted(*(call := draw(alphabet or self._letters()))):
                pass
            calls.append(call)
        return calls

    def _respelled(self, templates: Sequence[Any]) -> Iterable[tuple[Any, dict[int, int]]]:
        """Give each template at least twice, with a table for `str.translate`."""
        for template in islice(cycle(templates), max(CASES, 2 * len(templates))):
            yield template, str.maketrans("abcdef", self._letters(6))

    def pair_scores(self) -> Calls:
        def table(alphabet: str) -> Call:
            words = [self.reference._spell(self._word(alphabet, 2)) for _ in range(3)]
            return ({word: self.random.randint(2, 60) for word in words},)

        calls: Calls = {
            words: [
                ({tuple(word.split()): 1 for word in text.translate(letters).split(",")},)
                for text, letters in self._respelled(templates)
            ]
            for words, templates in PAIRS.items()
        }
        return calls | {
            "counts five times": self._many(table),
            "scores every pair that occurs": [({},), *self._many(table)],
            KEPT: self._many(table, alphabets=ODD_ALPHABETS),
        }

    def learn_wordpiece(self) -> Calls:
        random = self.random

        def table(alphabet: str, least: int = 2, most: int = 5, *more: str) -> Call:
            words = [*more, *(self._word(alphabet) for _ in range(3))]
            return {word: random.randint(1, 12) for word in words}, random.randint(least, most)

        def with_run(alphabet: str) -> Call:
            """The run merges first, and the next merge shows at which end it began."""
            (a, b, c), n = tuple(alphabet), random.randint(1, 4)
            words = {a + b * random.choice([3, 3, 5]): n, a: 6 * n, c + b: 7 * n, c: 40 * n}
            return words, random.randint(2, 3)

        def level(_: str) -> Call:
            a, b, c, d, e, f, g, h = tuple(self._letters(8))
            words = random.sample([a + b, c + d + e, f + g, h], 4)
            return dict.fromkeys(words, random.randint(1, 9)), random.randint(1, 3)

        def only(*facts: str) -> Callable[[dict[str, int], int], bool]:
            def holds(words: dict[str, int], limit: int) -> bool:
                steps = merges(words, limit, self.reference)
                return len(steps) == limit and set().union(*steps) == set(facts)

            return holds

        return {
            "scores the pairs afresh": self._many(table, only()) + self._many(table, only()),
            "A merge drops the": self._many(lambda a: table(a[:2] + "#"), only("hash")),
            "using no symbol twice": self._many(with_run, only("run")),
            "A tie goes to the pair": self._many(level) + self._many(table, only("tie")),
            "Stop early": self._many(lambda a: table(a, 12, 16), only("no pair")),
            "Return the distinct starting symbols": [
                ({}, 3),
                ({self._letters(1) + self._letters(1) * 210: 2}, 1),
                *self._many(lambda a: table(a + a.upper(), 0, 1), only()),
            ],
            "Skip a piece that is already listed": self._many(
                lambda a: table(a, 3, 6, "##" + a[0]), only("listed", "hash")
            ),
            KEPT: self._many(table, only(), ODD_ALPHABETS),
        }

    def _cuts(self, table: dict[str, list[str]]) -> Calls:
        calls: Calls = {words: [] for words in table}
        for words, templates in table.items():
            for text, letters in self._respelled(templates):
                word, vocabulary = text.translate(letters).split(":")
                calls[words].append((word, set(vocabulary.split())))
        return calls

    def _any_cut(self, alphabet: str) -> Call:
        """A word that its vocabulary can spell."""
        stems = [*(self._word(alphabet, 2, 3) for _ in range(5)), *alphabet]
        return self._word(stems, 3, 4), {*stems[2:], *("##" + stem for stem in stems[1:])}

    def _cuts_of_task_2(self) -> Calls:
        def long_or_capital(alphabet: str) -> Iterable[Call]:
            a, b, _ = tuple(alphabet)
            length = self.random.randint(201, 230)
            yield a * length + b, {a, a * length, "##" + a * 50, "##" + a, "##" + b}
            yield b + a * length, {b, "##" + a * (length - 1), "##" + a}
            yield a.upper() + b, {a, "##" + b}
            yield a.upper() + b, {a + b, a.upper(), "##" + b}

        return self._cuts(CUTS) | {
            "unless the caller gives another": [
                (word, vocabulary, *token)
                for word, vocabulary in self._cuts(CUTS)["Nothing fits m"][:8]
                for token in ([f"<{self._letters()}>"], [])
            ]
            + [("?" + a, {"?", "##" + a}, "?") for a in self._letters(2)],
            "BERT lower-cases words": [c for _ in "123" for c in long_or_capital(self._letters())],
            KEPT: self._many(self._any_cut, alphabets=ODD_ALPHABETS),
        }

    def wordpiece(self) -> Calls:
        calls = self._cuts_of_task_2()
        calls["takes the longest beginning"] += self._many(self._any_cut)
        return calls

    def wordpiece_all(self) -> Calls:
        def batch(alphabet: str) -> Call:
            word, vocabulary = self._any_cut(alphabet)
            words = [word, word, word[::-1], word.upper(), word[:2] + "0", alphabet[0], ""]
            return self.random.sample(words, len(words)), vocabulary

        calls = self._cuts_of_task_2() | self._cuts(WALKS)
        return {"one list of pieces for each word": [([], {"a"}), *self._many(batch)]} | {
            words: [([word], *rest) for word, *rest in own] for words, own in calls.items()
        }

    def build_trie(self) -> Calls:
        calls: Calls = {
            words: [(set(text.translate(letters).split()),) for text, letters in self._respelled(t)]
            for words, t in TRIES.items()
        }
        alphabets = [*ODD_ALPHABETS, self._letters(2) + " "]
        odd = self._many(lambda a: ({self._word(a, 1, 3), a, a[::-1]},), alphabets=alphabets)
        return calls | {KEPT: odd}

    def _line(self, alphabet: str, gap: str = " ", words: int = 3) -> str:
        return gap.join(self._word(alphabet, 1, 3) for _ in range(words))

    def mark_spaces(self) -> Calls:
        return {
            "before each word of": [
                *((self._line("xyz", " ", 1 + n % 4),) for n in range(CASES)),
                *((f"{c}{self._letters()} {c} {self._line('xyz', c)}",) for c in "▁\u200b"),
            ],
            "Any run of white space": [
                (edge + self._line(self._letters(), gap) + edge,)
                for gap in GAPS
                for edge in ("", gap)
            ],
            "A line with no words": [(gap,) for gap in ["", " ", *GAPS]],
            KEPT: [(f"{alphabet} {self._line(alphabet)}",) for alphabet in ODD_ALPHABETS],
        }

    def seed_counts(self) -> Calls:
        def texts(alphabet: str) -> Call:
            numbers = self.random.randint(2, 5), self.random.randint(1, 3)
            return [alphabet, self._word(alphabet, 6, 9)], *numbers

        calls: Calls = {
            words: [
                (text.translate(letters).split(","), *numbers)
                for (text, *numbers), letters in self._respelled(templates)
            ]
            for words, templates in SEEDS.items()
        }
        calls["counts all substrings of 1 to"].append(([], 3, 1))
        return calls | {KEPT: self._many(texts, alphabets=ODD_ALPHABETS)}

    def _model(self, alphabet: str, longest: int = 3, pieces: int = 5) -> Model:
        longer = [self._word(alphabet, 2, longest) for _ in range(pieces)]
        shuffled = self.random.sample([*alphabet, *longer], len(alphabet) + pieces)
        return {piece: -self.random.randint(8, 64) / 8 for piece in shuffled}

    def _text_and_model(self, alphabet: str) -> Call:
        model = self._model(alphabet)
        return self._word(list(model), 3, 4), model

    def _long_pieces(self) -> list[Call]:
        def draw(alphabet: str, shortest: int) -> Call:
            piece = self._word(alphabet, shortest, shortest + 13)
            return alphabet[0] + piece + alphabet[1], dict.fromkeys([*alphabet, piece], -2.5)

        return [draw(self._letters(), shortest) for shortest in (11, 11, 11, 101)]

    def underflowing(self) -> list[Call]:
        """Short texts whose probability is too small for a float."""
        calls = self._many(lambda a: (self._word(a, 30, 40), self._model(a)))
        return [([text], {p: s - 30 * len(p) for p, s in model.items()}) for text, model in calls]

    def far_apart(self) -> list[Call]:
        """Two paths, of which one is likelier by more than a float can hold."""
        a, b, _ = tuple(self._letters())
        scores = [(-1.0, -900.0), (-450.0, -1.0)]
        return [([a + b], {a: single, b: single, a + b: both}) for single, both in scores]

    def long_texts(self) -> list[Call]:
        """Texts of more pieces than Python allows nested calls."""
        alphabets = [self._letters() for _ in range(3)]
        return [
            (a * 1_100 + self._word([b + c, c], 3, 9), {a: -1.0, b: -2.0, c: -2.0, b + c: -3.0})
            for a, b, c in map(tuple, alphabets)
        ] + [("?" * 1_100 + alphabets[0], {alphabets[0]: -1.0}), (alphabets[1] * 20, {})]

    def real_tables(self, words: list[str]) -> list[Call]:
        """Real words to learn from, with as many merges as rounding cannot change."""
        random = self.random
        tables = [{w: random.randint(1, 60) for w in random.sample(words, 8)} for _ in range(CASES)]
        return [(table, len(merges(table, 20, self.reference))) for table in tables]

    def _models(self, templates: list[tuple[str, Model]]) -> list[Call]:
        return [
            (text.translate(letters), {p.translate(letters): float(s) for p, s in model.items()})
            for (text, model), letters in self._respelled(templates)
        ]

    def _spaced(self) -> list[str]:
        return [self._letters(1) + " ▁" for _ in range(CASES)]

    def viterbi(self) -> Calls:
        def level(alphabet: str) -> Call:
            text, model = self._text_and_model(alphabet[:2])
            return text, {piece: -1.125 * len(piece) for piece in model}

        def clear(text: str, model: Model) -> bool:
            cuts = best_cuts(text, model)
            return len(cuts) == 1 and len(cuts[0]) < len(text)

        def not_fewest(text: str, model: Model) -> bool:
            fewest = min(len(pieces) for _, pieces in segmentations(text, model))
            return clear(text, model) and len(best_cuts(text, model)[0]) > fewest

        draw = self._text_and_model
        return {
            "have the highest sum": [
                *self._many(draw, clear),
                *self._many(draw, not_fewest),
                *self._long_pieces(),
                *self._models(EDGES),
            ],
            "still has an edge of its own": self._models(UNKNOWNS),
            "A tie goes to the longest last piece": self._many(
                level, lambda *call: len(best_cuts(*call)) > 1, [""] * 2 * CASES
            ),
            "The empty text gives": [("", {}), ("", self._model(self._letters()))],
            UNMARKED: self._many(draw, clear, self._spaced()),
            KEPT: self._many(draw, clear, ODD_ALPHABETS),
        }

    def expected_counts(self) -> Calls:
        def used(alphabet: str, more: int = 0) -> Call:
            model = self._model(alphabet)
            texts = [self._word(list(model), 2, 4) for _ in range(1 + more)]
            return texts, {p: score for p, score in model.items() if any(p in t for t in texts)}

        def unused(alphabet: str) -> Call:
            texts, model = used(alphabet[:2])
            return texts, model | {alphabet[2]: -2.0, alphabet: -3.5}

        def unlikely(alphabet: str) -> Call:
            a, b, _ = tuple(alphabet)
            return [a + b], {a: -1.0, b: -2.0, a + b: -float(self.random.randint(35, 80))}

        return {
            "lets every segmentation of a text vote": [
                *self._many(used),
                *(([text], model) for text, model in self._long_pieces() + self._models(EDGES)),
            ],
            "Add up the counts over all the texts": [
                ([*texts, texts[0]], model) for texts, model in self._many(lambda a: used(a, 1))
            ],
            "An empty text adds nothing": [(["", *t, ""], model) for t, model in self._many(used)],
            "An unused piece has 0.0": [([], {"a": -1.0}), ([], {}), *self._many(unused)],
            "An unknown character has its edge": [
                ([t], model) for t, model in self._models(UNKNOWNS)
            ],
            "nor give 0.0 for a tiny one": self._many(unlikely),
            UNMARKED: self._many(used, alphabets=self._spaced()),
            KEPT: self._many(used, alphabets=ODD_ALPHABETS),
        }

    def normalize(self) -> Calls:
        def counts(alphabet: str, *first: float) -> Call:
            usual = [self.random.randint(1, 80) / 16 for _ in range(4)]
            return (dict(zip([*alphabet, alphabet], [*first, *usual], strict=False)),)

        edges = [[0.0], [0.009], [0.01, 0.0], [0.011, 0.002], [1e-30], [0.0] * 4]
        return {
            "log(count / total)": [({self._letters(): 2.5},), *self._many(counts)],
            "raise any count below 0.01": [counts(self._letters(), *low) for low in edges * 2],
            "No counts give": [({},)],
            KEPT: self._many(counts, alphabets=ODD_ALPHABETS),
        }

    def _counted(self, model: Model) -> Call:
        pieces = self.random.sample(list(model), len(model))
        return model, {piece: self.random.randint(1, 40) / 4 for piece in pieces}

    def removal_losses(self) -> Calls:
        def draw(alphabet: str, longest: int = 3) -> Call:
            """Each piece scores above -2, and so beats its stand-in."""
            pieces = self._model(alphabet, longest)
            return self._counted({piece: -self.random.randint(8, 15) / 8 for piece in pieces})

        def negative(model: Model, counts: Model) -> bool:
            return any(loss < 0 for loss in self.reference.removal_losses(model, counts).values())

        def nested(model: Model, counts: Model) -> bool:
            return any(len(p) > 3 and q != p and q in p for p in model for q in model if len(q) > 1)

        def lacking(alphabet: str) -> Call:
            model = draw(alphabet)[0] | {alphabet: -1.5}
            return self._counted({p: score for p, score in model.items() if p != alphabet[0]})

        def unused(alphabet: str) -> Call:
            model, counts = draw(alphabet, 2)
            return model, counts | {max(model, key=len): 0.0}

        def seldom(alphabet: str) -> Call:
            model, counts = draw(alphabet, 2)
            return model, {piece: count * TINY for piece, count in counts.items()}

        return {
            "the sum of its stand-in's scores": [
                *self._many(lambda a: draw(a, 2)),
                *(self._counted(model) for _, model in self._models(EDGES)),
                *self._many(seldom, alphabets=[""] * 2),
            ],
            "the best segmentation of the piece's own text": [
                *self._many(lambda a: draw(a[:2], 5), nested),
                *(self._counted(model | {text: -3.0}) for text, model in self._long_pieces()),
            ],
            "A character that the model lacks": self._many(lacking),
            "A loss may be negative": self._many(lambda a: self._counted(self._model(a)), negative),
            "each piece of two or more characters": [
                ({}, {}),
                self._counted(self._model(self._letters(), pieces=0)),
                *self._many(unused),
            ],
            UNMARKED: self._many(draw, alphabets=self._spaced()),
            KEPT: self._many(draw, alphabets=ODD_ALPHABETS),
        }

    def prune(self) -> Calls:
        random, removal_losses = self.random, self.reference.removal_losses

        def draw(alphabet: str) -> Call:
            model, counts = self._counted(self._model(alphabet, pieces=6))
            return model, counts, len(alphabet) + random.randint(1, 4)

        def clear(model: Model, counts: Model, size: int) -> bool:
            losses = removal_losses(model, counts)
            return size < len(model) and len(set(losses.values())) == len(losses)

        def shifts(model: Model, counts: Model, size: int) -> bool:
            """Whether new losses after each removal would keep other pieces."""
            left = model
            while len(left) > size:
                left = self.reference.prune(left, counts, len(left) - 1)
            return clear(model, counts, size) and left != self.reference.prune(model, counts, size)

        def level(alphabet: str) -> Call:
            a, b, c = tuple(alphabet)
            pieces = random.sample([a + b, b + a, a + a + c, c.upper() + a, c + c, b + b + b], 5)
            model = {p: 1.0 - 2 * len(p) for p in pieces} | dict.fromkeys(
                alphabet + c.upper(), -2.0
            )
            return model, dict.fromkeys(model, random.randint(1, 9) / 2), random.randint(5, 8)

        def sized(*sizes: int) -> list[Call]:
            return [(*draw(self._letters())[:2], size) for size in sizes]

        def scaled(factor: float, *sizes: int) -> list[Call]:
            return [(m, {p: n * factor for p, n in c.items()}, k) for m, c, k in sized(*sizes)]

        def roomy(templates: list[tuple[str, Model]]) -> list[Call]:
            models = [model for _, model in self._models(templates)[: len(templates)]]
            return [(*self._counted(model), 3) for model in models]

        return {
            "Single characters always stay": sized(0, 1, 2, 3, 1, 2, 2, 3) + scaled(0.0, 2, 3),
            "Fill the places that remain": [
                ({}, {}, 3),
                *sized(9, 10, 30),
                *scaled(0.0, 5, 30),
                *scaled(TINY, 4, 5, 5, 6),
                *roomy(EDGES),
                *roomy(UNKNOWNS),
                *self._many(draw, clear, [""] * 2 * CASES),
            ],
            "Compute the losses once": self._many(lambda a: draw(a[:2]), shifts),
            "Of pieces with equal losses": self._many(level, alphabets=[""] * 2 * CASES),
            "Leave the scores as they are": self._many(draw, clear),
            KEPT: self._many(draw, clear, ODD_ALPHABETS),
        }

    def _prunings(self, lines: list[str], size: int, max_length: int, min_count: int) -> int:
        """Count the times that training prunes, or give -1 if rounding could change a choice."""
        reference, times = self.reference, 0
        texts = list(map(reference.mark_spaces, lines))
        model = reference.normalize(reference.seed_counts(texts, max_length, min_count))
        characters = sum(len(piece) == 1 for piece in model)
        while len(model) > max(size, characters):
            for _ in range(2):
                model = reference.normalize(counts := reference.expected_counts(texts, model))
            losses = sorted(reference.removal_losses(model, counts).values(), reverse=True)
            places = (target := max(size, len(model) // 2)) - characters
            if places > 0 and losses[places - 1] - losses[places] < CLEAR_GAP:
                return -1
            model, times = reference.prune(model, counts, target), times + 1
        return times

    def train_unigram(self) -> Calls:
        random = self.random

        def draw(alphabet: str, size: int = 50, gap: str = " ") -> Call:
            lines = [self._line(alphabet, gap, 2) for _ in range(3)]
            return [*lines, lines[0]], size, random.randint(2, 4), random.randint(2, 3)

        def staged(alphabet: str) -> Call:
            return draw(alphabet)[0], random.randint(6, 9), 4, 1

        def by_default(alphabet: str) -> Call:
            """A line of nine characters four times, and one more line three times."""
            return [self._word(alphabet, 8, 8)] * 4 + [self._word("0123456789", 2, 2)] * 3, 99

        return {
            "Mark the spaces in each line": [
                *(draw(self._letters(), gap=gap) for gap in GAPS),
                *(([self._letters(), blank, self._letters()], 50, 2, 1) for blank in ("", " ")),
            ],
            "Do two rounds of EM": self._many(draw),
            "or only single characters, return it": [
                *(draw(self._letters(), size) for size in (0, 1, 2)),
                *self._many(lambda a: draw(a, 6), lambda *call: self._prunings(*call) == 1),
            ],
            "to half its length": self._many(
                staged, lambda *call: self._prunings(*call) > 1, [""] * 2 * CASES
            ),
            "max_length is 8 and min_count is 4": [
                *self._many(by_default, alphabets=[""] * 6),
                *(([self._letters(10)], 99, *given) for given in [(1, 1), (2, 0), (10, 1)]),
            ],
            "Lines with no words give": [([], 5), ([""], 0), ([" ", random.choice(GAPS)], 5)],
            KEPT: self._many(draw, alphabets=ODD_ALPHABETS),
        }

    def _cut(self, word: str, pieces: int) -> list[str]:
        offsets = sorted(self.random.sample(range(1, len(word)), pieces - 1))
        return [word[start:end] for start, end in pairwise([0, *offsets, len(word)])]

    def tokens_per_word(self) -> Calls:
        def draw(*sizes: int, gap: str = " ", first: Sequence[str] = (), odd: str = "") -> Call:
            lines = [self._line(odd or self._letters(), gap, words) for words in sizes]
            texts = [text[len(first) :] for text in map(self.reference.mark_spaces, lines)]
            cuts = [self._cut(t, self.random.randint(1, len(t))) if t else [] for t in texts]
            cuts = [[piece for piece in cut if piece != "▁"] for cut in cuts]
            return lines, [[*first, *cut] for cut in cuts]

        def repeated(a: str, b: str) -> Call:
            return [a, b, a], [["▁", *a], ["▁" + b], ["▁", *a]]

        def by_wordpiece(a: str, b: str) -> Call:
            return [f"{a} {b}"], [[a[0], "##" + a[1:], "[UNK]"]]

        words = [(self._letters(), self._letters(2)) for _ in range(2)]
        return {
            "divides all the pieces by all the words": [
                *(draw(n) for n in (1, 2, 3, 4, 7) * 2),
                *(repeated(*pair) for pair in words),
            ],
            "words of line.split()": [draw(3, 0, 3, gap=gap) for gap in GAPS],
            "Do not average over lines": [draw(1, n, 3) for n in (2, 4, 5) * 3],
            "Every piece counts": [
                *(draw(n, n, first=["▁"]) for n in (1, 2, 3) * 3),
                *(by_wordpiece(*pair) for pair in words),
            ],
            "No words give 0.0": [([], []), *(([gap], [[]]) for gap in ["", " ", *GAPS])],
            KEPT: [draw(3, odd=alphabet) for alphabet in ODD_ALPHABETS],
        }

    def boundary_scores(self) -> Calls:
        def draw(alphabet: str, *shapes: tuple[int, int]) -> Call:
            """Each shape is a word's number of pieces, and of morphemes."""
            words = [self._word(alphabet, 6, 8) for _ in shapes]
            return tuple(
                [self._cut(word, shape[side]) for word, shape in zip(words, shapes, strict=True)]
                for side in (0, 1)
            )

        def hits(predicted: list[list[str]], gold: list[list[str]]) -> bool:
            ends = [set(accumulate(map(len, cuts[0][:-1]))) for cuts in (predicted, gold)]
            return bool(ends[0] & ends[1])

        def usual(*shapes: tuple[int, int]) -> list[Call]:
            return self._many(lambda alphabet: draw(alphabet, *shapes), hits)

        def marked(lead: list[str], first: str, later: str) -> list[Call]:
            return [
                ([[*lead, first + cut[0], *(later + piece for piece in cut[1:])]], gold)
                for (cut,), gold in usual((4, 3))
            ]

        return {
            "returns precision and recall": usual((4, 2)) + usual((3, 5)),
            "The word's end is not a boundary": usual((3, 3)),
            "take up no room": marked([], "", "##") + marked([], "▁", ""),
            "The word's start is not a boundary": marked(["▁"], "", ""),
            "One piece has no cut": [
                ([cuts[0], ["[UNK]"], cuts[2]], gold)
                for cuts, gold in usual((3, 3), (1, 2), (1, 3))
            ],
            "Add up the hits": [
                *usual((2, 3), (5, 2), (3, 4)),
                *usual((3, 3), (3, 1))[:2],
                *(([*p, p[0]], [*g, g[0]]) for p, g in usual((2, 3), (5, 2))[:3]),
            ],
            "where a denominator is zero": [
                ([], []),
                *(draw(self._letters(), shape) for shape in [(1, 1), (1, 2), (3, 1)] * 3),
            ],
            KEPT: self._many(lambda a: draw(a, (4, 3)), hits, ODD_ALPHABETS),
        }
