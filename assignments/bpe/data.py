"""Cuts real text from the corpus, and generates small cases for each rule.

Both splits fill the same templates, so they meet the same edges with other letters. Inputs are
kept by the words of the handout's rule that they test.
"""

from collections.abc import Callable
from random import Random
from string import ascii_lowercase
from types import ModuleType
from typing import Any

from autograder.checks import Case
from autograder.corpora import Split

Pair = tuple[str, str]
Inputs = dict[str, list[Any]]

MARKER = "</w>"
MIRROR = str.maketrans(ascii_lowercase, ascii_lowercase[::-1])
ODD_CHARACTERS = "_.\\*+(|$^?[1ñ\u0301語👍"
GAPS = ["  ", "\n", "\t", "\r\n", " \n ", "\f", "\u00a0", "\u2028", "\u3000"]
BLANKS = ["", " ", "\n", " \t "]

# In the templates, a to f stand for any six letters. These are texts and markers, for every
# function that takes a text. The first merge of each has no tie, and depends on its rule.
CONVENTIONS: Inputs = {
    "any run of white space": [(f"ab{gap}cb{gap}db", "_") for gap in GAPS]
    + [(" ab cb", "_"), ("ab cb ", "_"), ("\nab cb\n", "_")],
    "Case and punctuation stay": [
        *((text, "_") for text in ("ab cB dB", "aB Ab AB", "Ab ab", "aÉ bÉ cé")),
        *((f"ab ab{mark} c{mark}", "_") for mark in ".,!'-7"),
        ("12 32 ab ?!", "_"),
    ],
    "starts as one code point": [
        (f"a{end} b{end[-1]}", "_") for end in ("é", "o\u0301", "語", "👍", "👍🏽", "ﬁ", "ß", "कि")
    ]
    # These two have no width, but they are not white space.
    + [(f"a{c} b{c} c{c}d", "_") for c in "\u200b\u200d"],
    "one more symbol": [("ab cb", m) for m in (MARKER, "##", "▁", "$", "<END>", "\\w", "__", "@@")],
    "means none": [(text, "") for text in ("ab cab db", "ab b", "abc ab c c", "a ba ba a") * 2],
    "is only its string": [(f"a{m} b{m} {m}c", m) for m in "_#$."]
    + [("a_ b_", MARKER), ("a_b c_b _", ""), ("ab cb b", "b"), (f"a{MARKER}b cb db", MARKER)],
    "The marker is _ unless": [(t,) for t in ("ab cb", "a a", "abc dc", "a b a") * 2],
}
# Each is a word's symbols and a pair.
MERGINGS = {
    "walks through one word": "a b/a b|a b c/a b|c a b/a b|c a b d/a b|b a b a/a b|a a b b/a b"
    "|ab c d/ab c|d a bc/a bc|a/a a|a c/a b|a b a/a b|ab cd/ab cd",
    "Every occurrence merges": "a b a b/a b|a b c a b/a b|c a b a b c/a b|a b a b a b/a b"
    "|c a b c a b c a b/a b|ab c ab c d/ab c|a a b a a/a a|a b b a b/a b"
    f"|{'a b ' * 60}/a b",
    "The leftmost goes first": "a a a/a a|a a a a a/a a|b a a a/a a|a a a b/a a|ab ab ab/ab ab"
    "|a a a b a a a/a a|b a a a b/a a|a a a a a a a/a a",
    "The new aa is not an a": "a a a a/a a|b a a a a/a a|a a a a a a/a a|a b b/a b|a a b/a b"
    "|ab ab ab ab/ab ab|a b b b c/a b|a a a a b/a a",
    "Only whole symbols match": "ca b a b c/a b|a b a bc/a b|a b ca bd/a b|a bc ab c d/ab c"
    "|ab c a bc d/a bc|a a b aa a/a a|ab a b c/a b|a bc d/ab c|ca b/a b|d ab c/a bc"
    "|A b a b/a b|a B a b/a b|a b A B/A B",
}
# Each is a text, a number of merges and a marker.
COUNTING = {
    "counts five times": [("ab cd cd", 1, ""), ("abe abf cd cd cd", 1, ""), ("a b b", 1, "_")],
    "Every position counts": [("bc aaa", 1, ""), ("bc bc aaaa", 1, ""), ("cd abab", 1, "")],
    "No pair crosses": [("a b a b a b cd cd", 1, ""), ("a a a a bc bc", 1, ""), ("b a a", 1, "_")],
    "The leftmost goes first": [("aaa aaa", 2, ""), ("aaab aaac", 2, ""), ("aaaa aaaa", 2, "")],
    "Only whole symbols match": [
        *[("ca ca ca ca ab ab cab", 3, ""), ("ca ca ca ab ab cab cab", 3, "")],
        ("bc bc bc bc ab ab ab abc abc", 3, ""),
    ],
    "The second word stays": [("cbc cbcb", 3, ""), ("cbc cbc cbc cbcb cbcb", 3, "")],
    "is only its string": [("a aab", 4, "ab"), ("aba ba", 3, "ba"), ("a_ a_ a", 2, "_")]
    + [("c c c abd abe cabf", 20, "ab")],  # the pair c ab comes back, and merges again
}
CHOOSING = {
    "A tie goes to the pair": [
        *[("ab cd", 1, ""), ("abcd abcd", 1, ""), ("ab abe cd cd", 1, ""), ("cd ab ab cd", 1, "")],
        *[("ab cd ef ef cd ab", 3, ""), ("ab abe cd cd ef", 1, ""), ("ab ab", 1, MARKER)],
        ("ab cd cd cd abe abf", 1, ""),
        *[("abcdcdab", 1, ""), ("abcdecdfab", 1, ""), ("ef ef ef abcdcdab", 2, "")],
    ],
    "A new pair can come before": [("abc ab de", 3, "_"), ("abc de abc de ab", 2, "")]
    + [("cab de cab de ab", 2, ""), ("abcde abcde ab", 3, "")],
    "seen once still merges": [("ab", 1, ""), ("ab ab cd", 2, ""), ("abc ab", 2, "")],
    "When no pair is left": [("ab ab", 2, ""), ("a b b", 9, "_"), ("a b", 1, "")],
    "An empty text, or": [("", 3, "_"), (" \n", 1, MARKER), ("ab ab", 0, "_")],
}
# Each is a text and its merges, with no marker.
REPLAYS = {
    "replays the merges in order": "abc/b c, a b|abc/a b, b c|abc/b c, a b, ab c|abcd/c d, b c, a b"
    "|abcd/b c, a b, c d|abcd/a b, c d, ab cd|abcd/a b, ab c, abc d|abc/e f, b c, a bc"
    "|Ab aB ab/a b",
    "Counts in the new text": "ab ab abc/b c, a b|bc bc abc/a b, b c|ababc/b c, a b|ab ab/c d",
    "one flat list": "ab ab/a b|ab c ab/a b|c ab ab c/a b|abc d abc/a b|a a a/a b|abab ab/a b",
    "never saw stays a token": "def/a b|dab/a b|abd/a b|adb ab/a b|ab語/a b|ab ?!/a b",
    "Each entry has one turn": "abc/ab c, a b|abc/a bc, b c|abcd/ab cd, a b, c d|aaaa/aa aa, a a"
    "|abcd/abc d, a b, ab c|abc d/d e, ab c, a b",
    "listed twice has two turns": "abc/ab c, a b, ab c|abc/a bc, b c, a bc|abc/a b, b c, a b"
    "|aaaa/aa aa, a a, aa aa|abcd/ab c, a b, ab c, abc d|abc/b c, a b, b c",
    "No pair crosses": "a b/a b|ca bc/a b|ab ab/b a|a a a/a a|ab c/a b, ab c",
    "The leftmost goes first": "aaa/a a|aaaa/a a|baaab/a a|aaaaa/a a, aa aa|ababab/a b, ab ab",
    "Only whole symbols match": "cab/c a, a b|abc/b c, a b|abc/b c, ab c|abc/a b, a bc",
}
# Each is a list of tokens, with `~` for the marker.
DECODINGS = {
    "loses that one marker": "ab~|a b~|ab ~|ab~ cd~|now~|w~ a/~|a<~ b>~|aB~ É~"
    "|o \u0301~|<UNK> a~|a ##b c~",
    "joined by single spaces": "a~ b~ c~|a b~ c d~|a ~ b ~|ab~ ab~ ab~|a~ .~ b ,~",
    "is not the marker here": "a _ b~|a_ b~|_ a~|a_b~ c~|a _~|a_~ b~",
    "unfinished last word": "ab~ cd|a~ b c|a b|ab|a ~ b~ c",
    "Only a marker at the very end": "a~b c~|~a b~|a~~|a~~ b~|a~b~ c~|a~b",
    "makes no word": "a~ ~ b~|~ a~|a~ ~|a~ ~ ~ b|~|a ~ ~ b~",
}
# Each is a word and its vocabulary.
MATCHINGS = {
    "take the longest prefix": "abc/a b c ab|abc/a ab abc|abcd/bcd ab a c d|abab/a b ab|a/a ab"
    f"|abcd/a ab abc cd d|ab/a b ab abc|aaaaa/a aa|{'a' * 121}b/a b {'a' * 120}|語👍a/語 語👍 a",
    "for one character": "d/a|da/a|ad/a|ada/a|dda/a|adeb/a b|de/|abdab/a ab|a語b/a b|bab/a ab"
    "|a?!/a|.a7/a|o\u0301a/o a|ao\u0301/a",
    "when a shorter one is not": "abc/a b c abc|ab/ab|abcd/a b c d abcd|cab/c ab|abab/ab"
    "|abcde/a abc de|abcd/a ab c d abcd|abcabc/abc",
    "Never go back": "abc/ab a bc|abcd/a ab abc cd|abcd/a ab bcd c d|aab/a aa ab|abcb/a ab bcb b",
    "Take the word as it is": "Ab/a b A|aB/a b ab B|AB/a ab A AB|Ab/a b|ab/a ab ab_ _|a_/a _"
    "|a.b/a . b|ab/A B AB a b",
    "An empty word": "/a|/",
}


def cut(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    def learned(text: str, num_merges: int) -> dict[str, Any]:
        merges = reference.learn_bpe(text, num_merges, MARKER)
        return {"text": text, "num_merges": num_merges, "merges": merges}

    workload = learned(split.workload(90_000, random), 2_000)
    text = split.workload(10_000, random)
    merges = workload["merges"][:250]
    # The words share their endings, so that most merges build on earlier ones.
    endings = ["".join(random.sample(ascii_lowercase, 4)) for _ in range(8)]
    words = ["".join(random.choices(ascii_lowercase, k=3)) + e for e in endings * 1_000]
    return {
        "workload": workload,
        "passage": learned(text[:4_000], 150),
        "sample": {
            "text": text,
            "merges": merges,
            "tokens": reference.segment(text, merges, MARKER),
        },
        "short": learned(" ".join(words[:1_000]), 30),
        "long": learned(" ".join(words), 30),
        "cases": small_cases(random, reference),
        "order": [fill(t, random) for t in ("a b b", "cd a b a", "a b c d e f", "ab c dd c") * 2],
    }


def small_cases(random: Random, reference: ModuleType) -> dict[str, dict[str, list[Case]]]:
    """For each test, the cases of each rule."""

    def answered(function: Callable[..., Any], inputs: Inputs) -> dict[str, list[Case]]:
        return {words: [Case.of(function, *x) for x in each] for words, each in inputs.items()}

    def conventions(second: Callable[..., list[Any]]) -> Inputs:
        """`second` gives what goes between the text and the marker."""
        rows = {w: [fill_all(row, random) for row in each] for w, each in CONVENTIONS.items()}
        return {w: [(t, *second(t, *m), *m) for t, *m in each] for w, each in rows.items()}

    def with_merges() -> Inputs:
        return conventions(lambda text, *marker: [reference.learn_bpe(text, 2, *marker)])

    replays = replay_inputs(random, reference)
    groups = {
        "words": ("count_words", word_inputs(random) | conventions(lambda *_: [])),
        "pairs": ("count_pairs", pair_inputs(random)),
        "merge": ("merge_pair", merge_inputs(random)),
        "counting": ("learn_bpe", corpora(COUNTING, random) | dense_corpora(random)),
        "choosing": ("learn_bpe", corpora(CHOOSING, random)),
        "learn_words": ("learn_bpe", conventions(lambda *_: [1])),
        "vocabulary": ("build_vocabulary", vocabulary_inputs(random)),
        "vocabulary_words": ("build_vocabulary", with_merges()),
        "segment": ("segment", replays),
        "segment_words": ("segment", with_merges()),
        "decode": ("decode", decoding_inputs(random)),
        "rates": ("tokens_per_word", rate_inputs(random, replays)),
        "rate_words": ("tokens_per_word", with_merges()),
        "longest_match": ("longest_match", matching_inputs(random)),
    }
    return {group: answered(getattr(reference, f), each) for group, (f, each) in groups.items()}


def fill_all(templates: tuple[str, ...], random: Random) -> list[str]:
    """Put other letters for a to f, the same in each template."""
    letters = "".join(random.sample("abcfghijklmpqrstuvxyz", 6))
    table = str.maketrans("abcdefABC", letters + letters[:3].upper())
    return [template.translate(table) for template in templates]


def fill(template: str, random: Random) -> str:
    return fill_all((template,), random)[0]


def rows(listing: str, random: Random) -> list[list[str]]:
    """Fill each template of a list that has `|` between templates and `/` between their parts."""
    return [fill(template, random).split("/") for template in listing.split("|")]


def pairs(listing: str) -> list[Pair]:
    return [(left, right) for left, right in map(str.split, listing.split(", "))]


def babble(alphabet: str, random: Random) -> str:
    """Write a few words, some of them repeated."""
    words = ["".join(random.choices(alphabet, k=random.randint(1, 6))) for _ in range(6)]
    return " ".join(random.choices(words, k=8))


def word_inputs(random: Random) -> Inputs:
    return {
        "words and their counts": [(babble(fill("abc", random), random), "_") for _ in range(8)]
        + [(fill("ab" * 60 + " c", random), "_")],
        "gives an empty table": [(blank, marker) for blank in BLANKS for marker in ("_", "")],
    }


def pair_inputs(random: Random) -> Inputs:
    def table(words: list[str], low: int, high: int) -> tuple[Any]:
        return ({tuple(word.split()): random.randint(low, high) for word in words},)

    # For each rule: the words of some tables, and the range of their counts.
    listings = {
        "counts five times": ("a b|a b c|a b/c a b|a b c/b c d/a b", 2, 9),
        "already be longer": ("ab c|a bc _|ab c/a bc|a b/ab ab c/c a b", 1, 1),
        "Every position counts": ("a a a|a b a b|ab ab ab ab|b a a a b a a", 1, 1),
        "No pair crosses": ("a b/c d|a b/b a|a/b/c d|a _/b _/c _", 1, 1),
        "is not listed": ("a|a/b|ab/c d|a b c d", 1, 1),
    }
    inputs = {
        words: [table(row, low, high) for _ in range(2) for row in rows(listing, random)]
        for words, (listing, low, high) in listings.items()
    }
    inputs["is not listed"].append(({},))
    inputs["Every position counts"] += [
        table([fill(f"a {c} {c} b", random)], 1, 1) for c in ["A", MARKER, *ODD_CHARACTERS]
    ]
    return inputs


def merge_inputs(random: Random) -> Inputs:
    listed = {words: rows(listing, random) for words, listing in MERGINGS.items()}
    listed["Any character can be a symbol"] = [
        fill_all((f"a b a {c} {c} a b", pair), random)
        for c in ODD_CHARACTERS
        for pair in (f"a {c}", f"{c} a")
    ]
    return {w: [tuple(tuple(part.split()) for part in row) for row in x] for w, x in listed.items()}


def corpora(templates: dict[str, list[tuple[str, int, str]]], random: Random) -> Inputs:
    """Each comes with its mirror image too, so that the alphabet cannot settle every tie."""
    inputs: Inputs = {words: [] for words in templates}
    for words, each in templates.items():
        for template, limit, end in each:
            first, second = (fill_all((template, end), random) for _ in range(2))
            mirrored = [part if part == MARKER else part.translate(MIRROR) for part in first]
            inputs[words] += [(text, limit, marker) for text, marker in (first, mirrored, second)]
    return inputs


def dense_corpora(random: Random) -> Inputs:
    """Texts that are full of ties and runs."""
    return {
        "repeats the two steps": [
            (babble(fill(letters, random), random), limit, marker)
            for letters in ("ab", "abc")
            for limit in (2, 5, 9, 60)
            for marker in ("_", "", MARKER)
        ],
        "Any character can be a symbol": [
            (fill(f"a{c}b a{c}b a{c} acb", random), 2, "") for c in ODD_CHARACTERS
        ],
    }


def vocabulary_inputs(random: Random) -> Inputs:
    listings = {
        "the symbol that each merge makes": "abc/a b|abc d/a b, ab c|ab cd/c d, a b|abc/b c, a bc",
        "Nothing is removed": "ab/a b|ab ab/a b, ab _|abc/a b, ab c, abc _|aa/a a",
        "Every merge in the list adds": "a/b c|ab/c d, cd e|ab/b a|a/bc de, f _",
    }
    inputs: Inputs = {
        words: [(text, pairs(m), "_") for _ in range(2) for text, m in rows(listing, random)]
        for words, listing in listings.items()
    }
    spaced: list[Any] = [(fill(f"a{gap}b c", random), [], m) for gap in GAPS[:4] for m in ("_", "")]
    blank = [(t, pairs(fill("a b", random)), m) for t in BLANKS for m in ("_", MARKER)]
    return inputs | {"never a symbol": spaced, "has no starting symbols": [*blank, ("", [], "_")]}


def replay_inputs(random: Random, reference: ModuleType) -> Inputs:
    inputs: Inputs = {
        words: [(text, pairs(merges), "") for text, merges in rows(listing, random)]
        for words, listing in REPLAYS.items()
    }
    for marker in ("_", MARKER, "_", MARKER):
        alphabet = fill("abc", random)
        merges = reference.learn_bpe(babble(alphabet, random), 8, marker)
        shuffled = random.sample(merges * 2, 2 * len(merges))
        inputs["replays the merges in order"].append((babble(alphabet, random), merges, marker))
        inputs["listed twice has two turns"].append((babble(alphabet, random), shuffled, marker))
    inputs["replays the merges in order"] += [
        *((fill("ab c ab", random), [], marker) for marker in ("_", "", MARKER)),
        (fill("ab" * 60, random), [], "_"),
    ]
    inputs["No pair crosses"] += [(t, pairs(m), "_") for t, m in rows("a b/_ b|a a/_ a", random)]
    odd = [fill_all((f"ab a{c} {c}a", f"a {c}, {c} a"), random) for c in ODD_CHARACTERS]
    return inputs | {
        "Any character can be a symbol": [(text, pairs(merges), "") for text, merges in odd],
        "A text with no words": [(blank, pairs(fill("a b", random)), "_") for blank in BLANKS],
    }


def decoding_inputs(random: Random) -> Inputs:
    def tokens(template: str, marker: str) -> list[str]:
        return fill(template, random).replace("~", marker).split()

    inputs: Inputs = {
        words: [
            (tokens(template, marker), marker)
            for number, template in enumerate(listing.split("|"))
            for marker in (MARKER, ["▁", "$", "#", "."][number % 4])
        ]
        for words, listing in DECODINGS.items()
    }
    # A marker that two tokens spell between them is text.
    cuts = [f"a{MARKER[:n]} {MARKER[n:]} b~" for n in (1, 2, 3)]
    inputs["Only a marker at the very end"] += [(tokens(each, MARKER), MARKER) for each in cuts]
    usual = DECODINGS["joined by single spaces"].split("|")
    unmarked = ["a b", "ab c d", "a_ b", f"a{MARKER} b", "a", "a _", "a . b", "ab ab ab"]
    return inputs | {
        "nothing ends a word": [(tokens(template, ""), "") for template in unmarked],
        "The marker is _ unless": [(tokens(template, "_"),) for template in usual],
        "No tokens give": [([], "_"), ([], MARKER), ([], "")],
    }


def rate_inputs(random: Random, replays: Inputs) -> Inputs:
    def listed(listing: str, marker: str) -> list[Any]:
        return [(text, pairs(merges), marker) for text, merges in rows(listing, random)]

    repeats = "abc abc/a b|abc abc d d/a b|cd cd cd abcde/a b|abc d abc abc/a b"
    thirds = "|".join(f"{'c ' * n}{'d' * size}/a b" for n in (2, 6) for size in (2, 3, 5, 6))
    alone = "ab/a b|ab c/a b|a b/a _|abc ab/a b, ab _"
    return {
        "the number of tokens that segment gives": [
            row for each in replays.values() for row in each[::2] if row[0].strip()
        ]
        + listed(repeats, "")
        + [(fill("abc d", random), [], marker) for marker in ("_", "")],
        "Do not round": listed(thirds, ""),
        "stands alone counts": listed(alone, "_") + listed(alone, "_"),
        "A text with no words": replays["A text with no words"],
    }


def matching_inputs(random: Random) -> Inputs:
    def listed(listing: str, *unknown: str) -> list[Any]:
        return [(word, set(tokens.split()), *unknown) for word, tokens in rows(listing, random)]

    inputs = {words: listed(listing, "<UNK>") for words, listing in MATCHINGS.items()}
    inputs["Take the word as it is"] += [(c + MARKER, {c, MARKER}) for c in fill("ab", random)]
    inputs["unless the caller gives another token"] = [
        row for unknown in ([], ["?"], ["[UNK]"]) for row in listed("d/a|ad/a|dab/a ab", *unknown)
    ]
    return inputs
