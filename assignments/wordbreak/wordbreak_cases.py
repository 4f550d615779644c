"""Draws the small cases of each rule. Their answers come from trying every segmentation.

Most start from a template: a text and a lexicon, such as ("abc", "ab c=9"), where a number after
`=` is a count. Each draw gives a template other letters and digits.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import accumulate, pairwise, permutations
from math import log, prod
from random import Random
from string import ascii_lowercase, digits, punctuation
from typing import Any

from autograder.checks import Case

Template = tuple[str, str]
Puzzle = tuple[str, dict[str, int]]
Rules = dict[str, list[Case]]

LATIN = ascii_lowercase
CYRILLIC = "бвгджзийклмнптфцчшщъыьэюяё"
HAN = "山水火木人大天日月中文字上下东西南北花草鱼鸟风云雨雪"
TOKENS = ["san", "jose", "rio", "de", "la", "new", "york", "city", "hall", "bay", "上海", "大学"]
GAPS = [" ", "  ", "\n", "\t", "\r\n", "\f", "\u00a0", "\u2003", "\u3000"]
GAPS += ["\v", "\x1c", "\x85", "\u2028"]
MARKS = ".*\\(|-_'，。"
FRAGILE = "\u200b\ufeff\u00ad\u212b３，ﬁİ…"  # what cleaning or normalising would drop or change
CLUSTERS = ["𠮷", "👍🏽", "山\u0301", "👩\u200d💻", "🇨🇳"]
USUAL_COUNTS = [3, 7, 17, 29, 41]  # primes, so that no two segmentations tie
LONG = [5, 6, 7, 9, 11, 17, 21, 33, 65, 130]
CLEAR_LEAD = 1.001  # the best segmentation's over the next, so that rounding decides nothing
LEAST_CASES = 8
HUGE = 10**15

CHARACTER = "A character is one code point"
CHUNKS = "Cut the text into chunks"
NO_CHUNKS = "A text with no chunks"
NOTHING_LOST = "Nothing else is lost"
CASE = "Case matters, except"
ANY_LENGTH = "words may be of any length"
EMPTY_LEXICON = "A lexicon may be empty"
HALF = "has the count 0.5"
TOTAL = "divided by the total"
UNDERFLOW = "becomes 0.0. So we add logarithms"

# fmt: off
CONVENTIONS: dict[str, list[Template]] = {
    CHUNKS: [(f"ab{gap}cd", "ab cd bc abcd") for gap in GAPS]
    + [(f"{gap}abc{gap}de{gap}fg{gap}", "abc de fg ef") for gap in GAPS]
    + [("ab ab c ab", "ab"), ("a a", "aa")],
    NO_CHUNKS: [(gap, "ab") for gap in ["", *GAPS]],
    NOTHING_LOST: [(f"ab{odd}cd", "ab cd") for odd in FRAGILE],
    "Punctuation is treated like": [(f"a{mark}bcd", f"a{mark}b cd") for mark in MARKS]
    + [(f"ab{mark}{mark}cd", "ab cd") for mark in MARKS] + [("abcd", "a.c ab cd")],
    CHARACTER: [(f"ab{cluster}", "ab") for cluster in CLUSTERS]
    + [(f"{cluster}abc", f"{cluster}a bc") for cluster in CLUSTERS],
    EMPTY_LEXICON: [("a", ""), ("ab", ""), ("abca", "")],
}
CASED = [("Abc", "abc bc"), ("abc", "Abc ab c"), ("ABcd", "AB cd abcd"), ("aBcd", "ab cd")]
RUNS = [("abc", "d"), ("山2014", "山"), ("ab12cd", "ab 12 cd"), ("a1b山", "山")]
LONGEST = [
    ("abcd", "a ab abcd"), ("abcd", "ab abc d cd"), ("abcde", "ab abcdf cde"),
    ("abc", "abcd ab c"), ("abcab", "abc ab"), ("aaaaa", "a aa"), ("abcde", "a b cde"),
]
UNKNOWN = [("abcd", "cd"), ("abcd", "ab"), ("abcde", "ab de"), ("a", "bc"), ("abcde", "bc")]
GREEDY = [("abcde", "ab abc cde"), ("abcd", "ab bcd a c d"), ("abcdef", "abcd abc def")]
WEIGHED: dict[str, list[Template]] = {
    "More words can beat fewer": [
        ("abc", "a=60 bc=39 abc=1"), ("abc", "a=60 bc=20 abc=20"),
        ("abcd", "ab=40 cd=50 abcd=9"), ("abc", "a=30 b=30 c=30 abc=2"),
    ],
    # In each pair, the best segmentation changes with one count.
    TOTAL: [
        ("abc", "a=10 bc=10 abc=4"), ("abc", "a=10 bc=10 abc=4 d=2"),
        ("abc", "ab=9 c=12 abc=4 de=1"), ("abc", "ab=9 c=12 abc=4 de=3"),
        ("abc", "a=1000 bc=1000 abc=413"), ("abc", "a=1000 bc=1000 abc=415"),
    ],
    HALF: [
        ("abc", "ab=30 a=4 bc=4"), ("abc", "ab=34 a=4 bc=4"),
        ("abc", "bc=10 ab=2 c=3"), ("abc", "bc=14 ab=2 c=3"),
    ],
    "which is always possible": [("abc", "ab=90 bc=1"), ("abc", "ab=1 bc=90")],
    # In the last, even a huge penalty for a long unknown word is less than its characters cost.
    "Unknown characters come one by one": [*UNKNOWN, ("ab" * 20, f"{'c' * 40}={HUGE}")],
}
TIES = [("aaa", "a=1 aa=1"), ("abc", "ab=5 bc=5"), ("abcd", "abc=2 d=6 ab=3 cd=4")]
PHRASES: dict[str, list[Template]] = {
    "Where no phrase starts": [*UNKNOWN, ("abc", ""), ("a", ""), ("abab", ""), ("ab", "abc")],
    "A phrase is one or more tokens": [
        ("abc", "a b"), ("abc", "a ab c"), *((f"a{'b' * n}cd", f"a{'b' * n}c ab") for n in LONG),
    ],
    "The order of the phrases": [
        (text, " ".join(order))
        for text, listed in [("abcde", "ab abc abcd"), ("abcde", "ab bcd de")]
        for order in permutations(listed.split())
    ],
    "is not joined again": [("aaaaa", "aa"), ("abc", "ab bc"), ("abcab", "ab"), ("abab", "ab ba")],
    "No tokens give": [("", "ab"), ("", "a bc"), ("", "")],
}
TAGS: dict[str, list[Template]] = {
    "Cut at each underscore": [("#ab_cd", "ab cd abcd"), ("#a_bc_d", "bc ab cd"), ("#1_2", "a")],
    "a letter and a digit meet": [
        ("#ab1", "ab ab1"), ("#1ab", "ab 1ab"), ("#ab1cd", "ab cd abcd"), ("#AB1CD", "ab cd"),
    ],
    "Cut between a small letter": [
        ("#abCd", "ab cd abcd"), ("#AbCdEf", "ab cd ef abcdef"), ("#aBC", "a bc abc"),
        ("#abC", "ab c abc"),
        ("#" + "".join(c + c.upper() for c in LATIN), " ".join(f"{c}{c}=3" for c in LATIN)),
    ],
    "nowhere else around capitals": [
        ("#ABcd", "abcd"), ("#ABCd", "abcd"), ("#ABCDef", "ab cdef"), ("#ABC", "abc"),
        ("#Abc", "abc"),
    ],
    "A part made of digits": [("#1234567890", "12 34"), ("#007", "a"), ("#ab2012", "ab 20 12")],
    "Cut each part made of letters": [
        (tag, "ab cd") for tag in ["#AbcdCdab", "#abcd1cdab", "#abcd_cdab", "#ab_ab", "#1Ab1Ab"]
    ],
    "in their original case": [
        ("#Abab", "ab"), ("#ABAbab", "ab"),
        ("#Abcd", "ab cd"), ("#ABCD", "ab cd"), ("#ab_Ab_AB", "ab"), ("#ABC", "d"),
        (f"#{LATIN.upper()}_{LATIN}", f"{LATIN[:13]} {LATIN[13:]}"),
    ],
    "No word in the answer is empty": [
        (tag, "ab cd") for tag in ["#", "#_", "#__", "#_ab", "#ab_", "#ab__cd"]
    ],
}
NO_TAGS = [
    "", "ab", "Ab1", "ab_cd", "ab#cd", "##ab", "#ab#", "#ab#cd", " #ab", "＃ab", "#ab cd", "# ab",
    "#ab ", "#ab\n", "#1\n", "#Ab_\n", "#\n", "#abé", "#éab", "#山", "#ab山cd", "#ab３", "#٣",
    "#ab²", "#\u212a", "#ab👍", *(f"#ab{mark}cd" for mark in punctuation.replace("_", "") + "\t\n"),
]
DIFFERENT_TEXTS = [
    ("ab", "a c"), ("a b", "b a"), ("ab c", "ab d"), ("ab c", "ab"), ("ab", "ab c"),
    ("a b", "A b"), ("a", ""), ("a bc", ""), ("ab", ""), ("", "a"), ("", "ab c"), ("", "ab"),
]
# fmt: on


def segmentations(chunk: str, lexicon: dict[str, int]) -> Iterator[list[str]]:
    if not chunk:
        yield []
        return
    for word in dict.fromkeys([chunk[0], *filter(chunk.startswith, lexicon)]):
        yield from ([word, *rest] for rest in segmentations(chunk[len(word) :], lexicon))


def probability(words: list[str], counts: dict[str, int]) -> Fraction:
    total = sum(counts.values()) or 1
    return Fraction(prod(Fraction(counts.get(word, Fraction(1, 2)), total) for word in words))


def best_ones(chunk: str, counts: dict[str, int]) -> list[list[str]]:
    scored = [(probability(words, counts), words) for words in segmentations(chunk, counts)]
    least = max(scored)[0] / Fraction(CLEAR_LEAD)
    return [words for score, words in scored if score > least]


def most_probable(text: str, counts: dict[str, int]) -> Case:
    """Fails on a tie, which has no one right answer."""
    found = (best_ones(chunk, counts) for chunk in text.split())
    return Case((text, counts), [word for (words,) in found for word in words])


def greedy(text: str, counts: dict[str, int], direction: int = 1) -> Case:
    """Greedy matching gives the segmentation whose lengths, read in its direction, sort last."""
    found = (
        max(segmentations(chunk, counts), key=lambda words: list(map(len, words))[::direction])
        for chunk in text.split()
    )
    return Case((text, set(counts)), [word for words in found for word in words])


def backwards(text: str, counts: dict[str, int]) -> Case:
    return greedy(text, counts, -1)


def hashtag(tag: str, counts: dict[str, int]) -> Case:
    words = []
    for part in re.split(r"[#_]|(?<=\d)(?=\D)|(?<=\D)(?=\d)|(?<=[a-z])(?=[A-Z])", tag):
        found = [part] if part.isdigit() else most_probable(part.lower(), counts).answer
        words += [part[start:end] for start, end in places(found)]
    return Case((tag, counts), words)


def places(words: list[str]) -> list[tuple[int, int]]:
    return list(pairwise(accumulate(map(len, words), initial=0)))


def scored(predicted: list[str], gold: list[str]) -> Case:
    hits = sum(place in places(gold) for place in places(predicted))
    sizes = len(predicted), len(gold), (len(predicted) + len(gold)) / 2
    return Case((predicted, gold), tuple(hits / size if hits else 0.0 for size in sizes))


def weighed(text: str, counts: dict[str, int]) -> Case:
    """Here the text is words with spaces between them."""
    words = text.split()
    return Case((words, counts), sum((log(probability([word], counts)) for word in words), 0.0))


def solve(answer: Callable[..., Case], puzzles: dict[str, list[Any]]) -> Rules:
    return {words: [answer(*puzzle) for puzzle in own] for words, own in puzzles.items()}


def parse(lexicon: str) -> dict[str, int]:
    entries = (entry.partition("=") for entry in lexicon.split())
    return {word: int(count or USUAL_COUNTS[i]) for i, (word, _, count) in enumerate(entries)}


class Draw:
    """One split's cases."""

    def __init__(self, random: Random) -> None:
        self.random = random

    def renaming(self, script: str) -> dict[int, int]:
        """0 stays, for the numbers that start with it."""
        letters = "".join(self.random.sample(script, len(LATIN)))
        new = letters + letters.upper() + "".join(self.random.sample(digits[1:], 9))
        return str.maketrans(LATIN + LATIN.upper() + digits[1:], new)

    def renamings(self, templates: list[Any], *scripts: str) -> Iterator[tuple[Any, Any]]:
        """Every template, as often as it takes to make enough cases, with the scripts in turn."""
        scripts = scripts or (LATIN, HAN)
        for turn in range(-(-LEAST_CASES // len(templates))):
            for index, template in enumerate(templates):
                yield template, self.renaming(scripts[(turn + index) % len(scripts)])

    def texts(self, templates: list[str], *scripts: str) -> list[str]:
        return [text.translate(names) for text, names in self.renamings(templates, *scripts)]

    def puzzles(self, templates: list[Template], *scripts: str) -> list[Puzzle]:
        return [
            (text.translate(names), {w.translate(names): n for w, n in parse(lexicon).items()})
            for (text, lexicon), names in self.renamings(templates, *scripts)
        ]

    def by_rule(self, rules: dict[str, list[Template]], *scripts: str) -> dict[str, list[Puzzle]]:
        return {words: self.puzzles(templates, *scripts) for words, templates in rules.items()}

    def tangles(self, count: int) -> list[Template]:
        """Chunks in which the words overlap at random, with no tie."""
        random, found = self.random, list[Template]()
        while len(found) < count:
            chunk = "".join(random.choices("abc", k=random.randint(5, 8)))
            starts = random.choices(range(len(chunk) - 1), k=6)
            words = [chunk[start : start + random.randint(1, 4)] for start in starts]
            lexicon = " ".join(f"{word}={random.choice([1, 2, 7, 30, 200])}" for word in words)
            if len(best_ones(chunk, parse(lexicon))) == 1:
                found.append((chunk, lexicon))
        return found

    def long_words(self) -> list[Template]:
        words = ["a" + "".join(self.random.choices("bcd", k=size - 2)) + "e" for size in LONG]
        return [(f"fg{word}fg", f"{word} fg {word[:2]} {word[-2:]}") for word in words]

    def underflows(self, answer: Callable[..., Case], start: str = "") -> list[Case]:
        """One piece many times over. No word holds its last letter, so each is cut alike."""
        cases = []
        for names in (self.renaming(LATIN) for _ in range(LEAST_CASES)):
            counts = {"ab": 20, "abc": 3, "cd": 20, "d": 7, "y": HUGE}
            counts = {word.translate(names): count for word, count in counts.items()}
            piece, times = "abcdz".translate(names), self.random.randint(12, 16)
            words = answer(start + piece, counts).answer
            cases.append(Case((start + piece * times, counts), words * times))
        return cases

    def conventions(self) -> dict[str, list[Puzzle]]:
        return self.by_rule(CONVENTIONS | {ANY_LENGTH: self.long_words()}) | {
            CASE: self.puzzles(CASED, LATIN, CYRILLIC),
            "Only split_characters keeps a run": self.puzzles(RUNS, LATIN),
        }

    def characters(self) -> Rules:
        """A template is tokens with spaces between them."""
        marks = zip(punctuation[::2], punctuation[1::2], strict=True)
        runs = ["ab", "AB", "12", "aB 。", "。 Ab1", "1a 。 b2", "a", LATIN, LATIN.upper(), digits]
        rules = {
            "makes each character a token": self.texts(["a", "a b", "a a b", "a 。 。 b c"], HAN),
            "except that a run of ASCII": self.texts(runs, LATIN),
            "share a run, and nothing else": self.texts(
                [f"ab {one} c1 {other} 2 {one} {one}" for one, other in marks]
                + ["ab _ cd", "1 _ 2", "_ a", "1 . 2", "12 . 34", "1 , 000", "a - b", "ab ' c"],
                LATIN,
            ),
            "are not ASCII": self.texts(
                [f"ab {other} {other} 12" for other in "éñÜßяＡ山２３９٣५²\u212aſ"], LATIN
            ),
            CHARACTER: self.texts([f"{' '.join(cluster)} . ab" for cluster in CLUSTERS], LATIN),
            NOTHING_LOST: self.texts([f"Ab . {odd} ." for odd in FRAGILE], LATIN),
        }
        return {
            words: [Case(text.replace(" ", ""), text.split()) for text in texts]
            for words, texts in rules.items()
        }

    def spaced_characters(self) -> Rules:
        rules = {
            "White space ends a run": [f"ab{gap}cd{gap}12" for gap in GAPS],
            CHUNKS: [f"{gap}。{gap}ab{gap}" for gap in GAPS] + ["ab ab 。 。 ab"],
            NO_CHUNKS: ["", *(gap * self.random.randint(1, 9) for gap in GAPS)],
        }
        return {
            words: [Case(text, text.split()) for text in self.texts(templates, LATIN)]
            for words, templates in rules.items()
        }

    def spans(self) -> Rules:
        rules = {
            "lists the spans in order": ["", "a", "abc", "a bc", "ab c def", "abcde f gh i jklm"],
            "for which the word is": ["a a", "ab c ab", "ab b a", "a ba a", "ab ab ab", "a b ab"],
            CHARACTER: [f"a {cluster} bc" for cluster in CLUSTERS],
        }
        return {
            words: [Case(text.split(), places(text.split())) for text in self.texts(templates)]
            for words, templates in rules.items()
        }

    def chop(self, text: str) -> str:
        return "".join(letter + self.random.choice(["", " ", " "]) for letter in text)

    def pairs(self, templates: list[Template], *scripts: str) -> list[tuple[list[str], ...]]:
        return [
            tuple(text.translate(names).split() for text in pair)
            for pair, names in self.renamings(templates, *scripts)
        ]

    def scores(self) -> Rules:
        chopped = [
            ("a " + self.chop(LATIN[1:11]), "a " + self.chop(LATIN[1:11])) for _ in range(12)
        ]
        long = ("a b cd " * 80, "ab cd " * 80)
        # fmt: off
        rules = {
            "F1, unrounded": [("a", "a"), ("ab c", "ab c"), *chopped, long],
            "only if both its ends": [
                ("a b cd", "ab cd"), ("ab cd", "ab c d"), ("a b c d", "abc d"),
                ("ab c de", "a bc de"),
            ],
            "The same word in another place": [
                ("a aa b", "aa a b"), ("ab a b c", "a b ab c"), ("a a a bc", "a a a b c"),
                ("ab ab c", "ab a b c"),
            ],
            "With nothing right, all three numbers are 0.0. That goes": [
                ("", ""), ("a b", "ab"), ("abc", "a bc"), ("a bc", "ab c"), ("a b c d", "ab cd"),
            ],
        }
        # fmt: on
        return solve(scored, {words: self.pairs(own) for words, own in rules.items()})

    def forward(self) -> Rules:
        rules = {
            "Take the longest word": LONGEST + self.tangles(16),
            "If no word starts here": UNKNOWN,
            "never taken back": GREEDY,
        }
        return solve(greedy, self.by_rule(rules))

    def backward(self) -> Rules:
        def mirror(templates: Iterable[Template]) -> list[Template]:
            return [(text[::-1], lexicon[::-1]) for text, lexicon in templates]

        rules = {
            "the longest word that ends there": mirror(LONGEST + GREEDY) + self.tangles(16),
            "or else one character": mirror(UNKNOWN),
            "in reading order": [(text, "ab cd ef") for text in ["abcdef", "ab cd", "abcd efab"]],
        }
        return solve(backwards, self.by_rule(rules))

    def joined(self, template: Template, names: dict[str, str] | None = None) -> Case:
        """Forward matching, with a token for each letter. `names` can fix some of the tokens."""
        text, counts = template[0], parse(template[1])
        names = dict(zip("abcdefg", self.random.sample(TOKENS, 7), strict=True)) | (names or {})

        def spell(word: str) -> str:
            return " ".join(names[letter] for letter in word)

        words = greedy(text, counts).answer
        return Case((spell(text).split(), list(map(spell, counts))), list(map(spell, words)))

    def phrases(self) -> Rules:
        rules = {"the longest run of tokens": LONGEST + GREEDY + self.tangles(16)} | PHRASES
        return {
            words: [self.joined(template) for template, _ in self.renamings(templates)]
            for words, templates in rules.items()
        }

    def phrase_tokens(self) -> Rules:
        """The four tokens stand for a, b, c and d."""
        rules = {
            "only whole tokens": [
                (("abe", "cd"), tokens)
                for tokens in ["ab cde ab cd", "eab cd ab cd", "a bcd ab cd", "abcd e ab cd"]
            ],
            "unchanged: case matters": [
                (("abecd", "cd"), tokens)
                for tokens in ["ab cd Ab Cd", "Ab Cd ab cd", "Ab cd Ab Cd", "AB CD Ab Cd"]
            ],
            # The phrase with the most tokens is not the one with the most characters.
            "the longest run of tokens": [
                (("abcd", lexicon), "a b c defghijk") for lexicon in ["abc d", "dd ab abc"]
            ],
            "spelled as the phrase is": [
                (("abcd", "bc"), f"a{mark}b c{mark} {mark}d {mark}") for mark in MARKS
            ],
        }
        return {
            words: [
                self.joined(shape, dict(zip("abcd", tokens.translate(new).split(), strict=True)))
                for (shape, tokens), new in self.renamings(templates, LATIN)
            ]
            for words, templates in rules.items()
        }

    def logs(self) -> Rules:
        rules = {
            "natural logarithms": [(text, "ab c def") for text in ["ab c def", "c ab c c def"]],
            TOTAL: [("ab", "ab=1 c=1"), ("ab c", "ab c de=50"), ("a", "a b c d"), ("a", "a=5")],
            HALF: [(text, "ab c") for text in ["d", "ab d", "a c b", "d d e", "。", "𠮷 c"]],
            "If there are no counts": [("a", ""), ("a b", ""), ("a a b", "")],
            "for no words": [("", "a"), ("", "ab c"), ("", "")],
            UNDERFLOW: [("ab c " * times, f"ab c d={HUGE}") for times in range(15, 23)],
        }
        cased = [("A", "a b"), ("a", "A b"), ("Ab ab", "ab Ab")]
        return solve(weighed, self.by_rule(rules) | {CASE: self.puzzles(cased, LATIN)})

    def impossible(self) -> list[tuple[list[str], dict[str, int]]]:
        texts = ["de", "de ab", "ab de c", "ab def", "abc", "Ab", "12", "c\u0301", "👍🏽"]
        puzzles = self.puzzles([(text, "ab c") for text in texts], LATIN)
        puzzles += self.puzzles([("ab", ""), ("a bc", "")], LATIN)
        return [(text.split(), counts) for text, counts in puzzles]

    def paths(self) -> Rules:
        rules = {"with the highest log probability": self.tangles(24)} | WEIGHED
        return solve(most_probable, self.by_rule(rules)) | {
            UNDERFLOW: self.underflows(most_probable)
        }

    def ties(self, start: str = "") -> list[Case]:
        """Here an answer is a list of all the best segmentations."""
        puzzles = self.puzzles(TIES, LATIN)
        return [Case((start + text, counts), best_ones(text, counts)) for text, counts in puzzles]

    def searched_tags(self) -> Rules:
        """The rules of `viterbi`, on tags of one part."""
        rules = {
            "where viterbi cuts": self.tangles(12) + WEIGHED["More words can beat fewer"],
            HALF: WEIGHED[HALF] + UNKNOWN,
            TOTAL: WEIGHED[TOTAL],
            ANY_LENGTH: self.long_words(),
            EMPTY_LEXICON: CONVENTIONS[EMPTY_LEXICON],
        }
        tags = {words: [(f"#{text}", rest) for text, rest in own] for words, own in rules.items()}
        return solve(hashtag, self.by_rule(tags, LATIN)) | {
            UNDERFLOW: self.underflows(hashtag, "#")
        }

    def everything(self) -> dict[str, Any]:
        conventions = self.conventions()
        return {
            "characters": self.characters(),
            "spaced_characters": self.spaced_characters(),
            "spans": self.spans(),
            "scores": self.scores(),
            "different_texts": self.pairs(DIFFERENT_TEXTS, LATIN),
            "forward": self.forward(),
            "forward_conventions": solve(greedy, conventions),
            "backward": self.backward(),
            "backward_conventions": solve(backwards, conventions),
            "phrases": self.phrases(),
            "phrase_tokens": self.phrase_tokens(),
            "logs": self.logs(),
            "impossible": self.impossible(),
            "paths": self.paths(),
            "path_conventions": solve(most_probable, conventions),
            "ties": self.ties(),
            "tags": solve(hashtag, self.by_rule(TAGS, LATIN)),
            "searched_tags": self.searched_tags(),
            "tied_tags": self.ties("#"),
            "no_tags": self.puzzles([(tag, "ab cd") for tag in NO_TAGS], LATIN),
            "any_texts": {words: conventions[words] for words in (*CONVENTIONS, CASE, ANY_LENGTH)},
        }
