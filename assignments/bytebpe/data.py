"""Cuts text in three languages from the corpus, and generates small cases for each rule.

Both splits fill the same templates, so they meet the same edges with other characters. Inputs
are kept by the words of the handout's rule that they test.
"""

from collections.abc import Callable
from itertools import pairwise, product
from random import Random
from string import ascii_letters, ascii_lowercase
from types import ModuleType
from typing import Any

from autograder.checks import Case
from autograder.corpora import Split

Pair = tuple[bytes, bytes]
Inputs = dict[str, list[Any]]

SAMPLE_MERGES = 300
EMPTY = "An empty text gives"
ROWS = {
    "U+0000 to U+007F": [(0, 0x7F)],
    "U+0080 to U+07FF": [(0x80, 0x7FF)],
    "U+0800 to U+FFFF": [(0x800, 0xD7FF), (0xE000, 0xFFFF)],
    "U+10000 to U+10FFFF": [(0x10000, 0x3FFFF), (0x40000, 0xFFFFF), (0x100000, 0x10FFFF)],
}
SURROGATES = [0xD800, 0xD801, 0xDB7F, 0xDBFF, 0xDC00, 0xDC80, 0xDFFE, 0xDFFF]
# Text that a careless program tidies up.
UNTIDY = ["xo\u0301", "xé", "ﬁx", "\u212bx", "\ufeffx", "x\ufffd", "x\0y", "x\r\ny", " X ", "Ġx"]
BROKEN = {
    "form of a first byte": "80, b1, bf, bf bf, 82 80, f8, fe, ff, f8 90 80 80, fc 84 80 80",
    "as many continuation bytes": "c3, df, e4, e4 b8, ef bf, f0, f0 9f, f0 9f 98, f4 8f bf,"
    " c3 7f, c3 c0, e4 7f b8, e4 b8 c0, f0 9f 7f 80, f0 9f 98 ff",
}
FORBIDDEN = {
    "range of its own row": "c0 80, c0 af, c1 bf, e0 80 af, e0 82 80, e0 83 b1, e0 9f bf,"
    " f0 80 80 af, f0 80 83 b1, f0 80 a0 80, f0 82 82 ac, f0 8f bf bf,"
    " f4 90 80 80, f4 bf bf bf, f5 80 80 80, f7 bf bf bf",
    "is no surrogate": "ed a0 80, ed af bf, ed b0 80, ed bf bf, ed a0 bd ed b1 8d",
}

CONTRACTIONS = ["'s", "'t", "'re", "'ve", "'m", "'ll", "'d"]
LETTERS = "ZğİßЖ语三अʰǅ𝐀"
DIGITS = "07٣५７½²Ⅳ𝟗"
OTHERS = "!_'’-.$€，👍\u0301\u093f\u200b\u200d\0"
SPACES = "\t\n\r\v\f\x85\u00a0\u2009\u2028\u3000"
GAPS = ["  ", "   ", "\n\n", " \n", "\n ", "\t\t\t", "\r\n", " \t ", "\u00a0\u00a0", "\u3000 "]
CUTS = "x!|x y|x1|x's|x'S|x’s|x_y|x  y|x\ny|x\n\ny| x |x \n|X y|x 12121|xğ½|x\u0301".split("|")
NOT_NUMBERS = "x1212|1212x|1.212|1,212|-1212|  1212|1212 |1212\n|\n1212|\t1212|\u00a01212|12 12"

# Each corpus is its pre-tokens, with `|` between them, and a number of merges.
COUNTING = {
    "Merge the commonest pair": [("ab|cde|cdf", 1), ("abcbc", 1), ("de|bca|bcaf|bc", 2)],
    "counts five times": [("ab|cd|cd", 1), ("abe|abf|cd|cd|cd", 1), ("cd|ab|ef|ab|ef|ef", 2)],
    "No pair crosses": [("a|b|a|b|a|b|cd|cd", 1), ("ab|c|b|c|b|c|ab", 1), ("a|a|a|a|bc|bc", 1)],
    "Every position counts": [("bc|aaa", 1), ("bc|bc|aaaa", 1), ("cd|abab", 1)],
    "Merging goes from left": [("aaa|aaa", 2), ("aaab|aaac", 2), ("aaaa|aaaa", 2)],
    "wherever it stands": [("abcab|abcab", 3), ("ca|ca|ca|ca|ab|ab|cab", 3), ("cbc|cbcb", 3)],
    "do not cut it again": [(f"{w}|{w}", 1) for w in ("a!", "a b", " a", "a1", "aB", "\na")],
}
CHOOSING = {
    "A tie goes to the pair": [
        *[("ab|cd", 1), ("abcd|abcd", 1), ("ab|abe|cd|cd", 1), ("cd|ab|ab|cd", 1)],
        *[("ab|cd|ef|ef|cd|ab", 3), ("abc|de|abc|de", 2), ("abc|ab|de", 2)],
        *[("abcdcdab", 1), ("ef|ef|ef|abcdcdab", 2)],
    ],
    "seen once still merges": [("ab", 1), ("ab|ab|cd", 2), ("abc|ab", 2)],
    "When no pair is left": [("ab|ab", 2), ("ab|c|ab", 9), ("a|b", 1)],
    "No pre-tokens, or": [("", 3), ("ab|ab", 0)],
}
# Each is a text and its merges.
ORDERS = [
    *[("abc", "b c, a b"), ("abc", "a b, b c"), ("abc", "b c, a b, ab c"), ("cab", "c a, a b")],
    *[("abcd", "c d, b c, a b"), ("abcd", "b c, a b, c d"), ("abcd", "a b, c d, ab cd")],
    *[("abcd", "a b, ab c, abc d"), ("ababc", "b c, a b"), ("abc", "e f, b c, a bc")],
]
RUNS = [
    *[("aaa", "a a"), ("aaaa", "a a"), ("aaaaa", "a a, aa aa"), ("baaab", "a a")],
    *[("abcab", "a b"), ("ababab", "a b, ab ab"), ("aaa", "a a, aa a"), ("aabb", "a b")],
]
SPECIALS = ["<|x|>", "[x]", "(x.*)", "x+", "\\x", "^x$", "x{2}", "<x?>", "«终x»", "<X y>"]
SPECIALS += ["#", " z", "z ", "\n\n", "<12>"]


def cut(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    def encoded(text: str, merges: list[Pair]) -> dict[str, Any]:
        vocabulary = reference.build_vocabulary(merges)
        ids = reference.encode(text, merges, vocabulary)
        return {"text": text, "merges": merges, "vocabulary": vocabulary, "ids": ids}

    def learn(text: str, num_merges: int) -> list[Pair]:
        return list(reference.train(reference.pretokenize(text), num_merges))

    texts = {"English": split.workload(6_000, random)}
    for language, code, gap in (("Turkish", "tr", " "), ("Chinese", "zh", "")):
        sentences = [sentence.text for sentence in split.treebank(code)]
        random.shuffle(sentences)
        texts[language] = gap.join(sentences)[:6_000]
    seen = {language: text[1_000:] for language, text in texts.items()}
    unseen = {language: text[:1_000] for language, text in texts.items()}
    merges = {
        "none": [],
        "english": learn(seen["English"], SAMPLE_MERGES),
        "mixed": learn("\n".join(seen.values()), SAMPLE_MERGES),
    }
    passage = reference.pretokenize("\n".join(text[:700] for text in texts.values()))
    workload = split.workload(50_000, random)
    # The workload alone has too few merges for trying them all to be clearly too slow.
    many_merges = learn(split.workload(150_000, Random(workload)), 6_000)
    return {
        "pretokens": [reference.pretokenize(text) for text in texts.values()],
        "passage": {"pretokens": passage, "merges": reference.train(passage, 80)},
        "sample": encoded("\n".join(unseen.values()), merges["mixed"]),
        "workload": encoded(workload, many_merges),
        "texts": unseen,
        "merges": merges,
        "rates": {
            language: {name: reference.tokens_per_character(text, merges[name]) for name in merges}
            for language, text in unseen.items()
        },
        "cases": small_cases(random, reference),
        "errors": errors(random),
    }


def small_cases(random: Random, reference: ModuleType) -> dict[str, dict[str, list[Case]]]:
    """For each test, the cases of each rule."""

    def answered(function: Callable[..., Any], inputs: Inputs) -> dict[str, list[Case]]:
        return {
            words: [Case.of(function, *(x if type(x) is tuple else (x,))) for x in each]
            for words, each in inputs.items()
        }

    encodings = encoding_inputs(random, reference)
    groups = {
        "spelling": ("utf8_encode", row_texts(random)),
        "unchanged": ("utf8_encode", {"just as it is": untidy_texts(random), EMPTY: [""]}),
        "valid": ("utf8_decode", valid_bytes(random)),
        "broken": ("utf8_decode", damaged_bytes(BROKEN, random) | resumed_bytes(random)),
        "forbidden": ("utf8_decode", damaged_bytes(FORBIDDEN, random)),
        "kinds": ("pretokenize", kind_texts(random)),
        "contractions": ("pretokenize", contraction_texts(random)),
        "white_space": ("pretokenize", white_space_texts(random)),
        "groups": ("split_digits", group_inputs(random)),
        "numbers": ("split_digits", number_inputs(random)),
        "counting": ("train", corpora(COUNTING, random)),
        "choosing": ("train", corpora(CHOOSING, random)),
        "bytes": ("train", byte_corpora(random)),
        "vocabulary": ("build_vocabulary", merge_lists(random)),
        "encode": ("encode", encodings),
        "decode": ("decode", decoding_inputs(random)),
        "add_specials": ("add_specials", vocabulary_inputs(random)),
        "specials": ("encode_with_specials", special_inputs(random, encodings)),
        "overlaps": ("encode_with_specials", overlap_inputs(random)),
        "rates": ("tokens_per_character", rate_inputs(random, encodings)),
    }
    return {group: answered(getattr(reference, f), each) for group, (f, each) in groups.items()}


def errors(random: Random) -> dict[str, list[tuple[Any, ...]]]:
    """For each function, the arguments that must raise ValueError."""
    places = zip(["{}x", "x{}", "x{}y", "ñx{}"] * 2, SURROGATES, strict=True)
    lists = [[], [fill("xy", random)], [fill(" 1212", random)]]
    vocabulary = {fill("x", random).encode(): 0, b"!": 1, b"?": (last := random.randint(4, 60))}
    unknown = [[2], [-1], [last + 1], [97], [256], [0, 1, 3], [3, 0], [0, 10**6, 1]]
    return {
        "utf8_encode": [(fill(text, random).format(chr(code)),) for text, code in places],
        "split_digits": [(each, size, size == -1) for each in lists for size in (0, -1, -3)],
        "decode": [(ids, vocabulary) for ids in unknown],
    }


def fill(template: str, random: Random) -> str:
    """Put other letters for a to f and x to z, and other digits for 1 and 2."""
    letters = "".join(random.sample("abcfghijknopquwxyz", 9))  # none starts a contraction
    filling = letters + letters.upper() + "".join(random.sample("0123456789", 2))
    head, *rest = template.split("'")  # a contraction keeps its letters
    table = str.maketrans("abcdefxyzABCDEFXYZ12", filling)
    kept = table | str.maketrans("deDE", "deDE")
    return "'".join([head.translate(table), *(part.translate(kept) for part in rest)])


def filled(templates: dict[str, list[str]], random: Random) -> Inputs:
    return {words: [fill(text, random) for text in each] for words, each in templates.items()}


def pairs(listing: str) -> list[Pair]:
    return [(left, right) for left, right in map(bytes.split, listing.encode().split(b", "))]


def characters(random: Random) -> list[str]:
    """One of each length in bytes."""
    return [chr(random.randint(*random.choice(ranges))) for ranges in ROWS.values()]


def row_texts(random: Random) -> Inputs:
    texts: Inputs = {words: [] for words in ROWS}
    for words, ranges in ROWS.items():
        for low, high in ranges:
            inside = [random.randint(low, high) for _ in range(12 // len(ranges) - 2)]
            for code in [low, low + 1, high - 1, high, *inside]:
                both = [chr(code), chr(random.randint(low + 2, high - 2))]
                texts[words].append("".join(random.sample(both, 2)))
    return texts


def untidy_texts(random: Random) -> list[str]:
    mixed = ["".join(random.sample(characters(random), 4)) for _ in range(6)]
    return [fill(text, random) for text in UNTIDY] + mixed


def valid_bytes(random: Random) -> Inputs:
    texts = row_texts(random) | {"the very code points": untidy_texts(random), "No bytes": [""]}
    return {words: [text.encode() for text in each] for words, each in texts.items()}


def faults(*listings: str) -> list[bytes]:
    return [bytes.fromhex(fault) for listing in listings for fault in listing.split(",")]


def damaged_bytes(listings: dict[str, str], random: Random) -> Inputs:
    """Each fault, at the end of the data and before a letter."""
    return {
        words: [fill("xy", random).encode() + f + end for f in faults(each) for end in (b"", b"z")]
        for words, each in listings.items()
    }


def resumed_bytes(random: Random) -> Inputs:
    """Each unfinished character, and then a whole one of each length in turn."""
    unfinished = enumerate(faults(BROKEN["as many continuation bytes"]) * 2)
    return {"the very next byte": [f + characters(random)[n % 4].encode() for n, f in unfinished]}


def kind_texts(random: Random) -> Inputs:
    templates = {
        "one of four kinds": [f"x{c}y1{c}2?{c}?" for c in LETTERS + DIGITS + OTHERS],
        "Take a run of letters": "xy|x y| xyz|xY Zx|x yz x|x ışık|x 三个人|xğy".split("|"),
        "Take a run of digits": "12|x 12| 1212121|1 2|x ٣٤|1½ 2|x1 2x|12 1212".split("|"),
        "Take a run of other": "x?!|x ...| $x|x --y|x 👍🏽|x ?! ?|x __y|x (#)".split("|"),
        "Each run is as long": [f"x{run * 150}y" for run in ("xy", "12", "?!", " ", "\n")],
        "Nothing is dropped": [*UNTIDY, "x", "1", "'", " ", "\n", " \t "],
        EMPTY: [""],
    }
    return filled(templates, random)


def contraction_texts(random: Random) -> Inputs:
    pool = [*CONTRACTIONS, *"xyX12'.? \n", " ", "  ", "ğ", "½", "👍"]
    templates = {
        "the seven contractions": [
            *(f"xy{ending}" for ending in CONTRACTIONS),
            *(f"x{ending} y" for ending in CONTRACTIONS),
            *(f"XY{ending.upper()}" for ending in CONTRACTIONS),
            *(f"xy’{ending}" for ending in ("s", "t", "m", "ll")),
            *["xy'r", "xy'v", "xy'l", "xy'Re", "xy'em", "xn't"],
        ],
        "the first rule that fits": [
            *(f"x{ending}y" for ending in CONTRACTIONS),
            *["x 's", "x 'll", "x!'t", "x''d", "x1's", "'mxy", "x\n've", "x's's"],
            *("".join(random.choices(pool, k=8)) for _ in range(12)),
        ],
    }
    return filled(templates, random)


def white_space_texts(random: Random) -> Inputs:
    templates = {
        "U+0020 only": [f"x{space}y{space}1{space}?" for space in SPACES],
        "if it reaches the end": [f"xy{gap}" for gap in [" ", "\n", *GAPS]],
        "without its last character": [f"x{gap}{after}" for gap in GAPS for after in ("y", "?y")],
        "Take one character of white space": [
            text for space in SPACES[:4] for text in (f"{space}xy", f"xy?{space}?", f"x{space}12")
        ],
    }
    return filled(templates, random)


def group_inputs(random: Random) -> Inputs:
    def number(length: int) -> str:
        return "".join(random.choices("0123456789", k=length))

    ends = (False, True)
    uneven = [(2, 3), (4, 3), (5, 3), (7, 3), (8, 3), (5, 2), (6, 4), (13, 5)]
    even = [(1, 1), (4, 1), (3, 3), (6, 3), (4, 2), (12, 4)]
    word = fill(" xy", random)
    return {
        "cuts each number in a list": [
            ([word, number(n), ",", *[number(n + 1)] * 2], size, False) for n, size in uneven
        ],
        "counted from the left": [([number(n)], size, end) for n, size in uneven for end in ends],
        "By default": [([number(n) + "0"],) for n in range(3, 9)]
        + [(["0" + number(2 * size)], size) for size in (2, 3, 4)],
        "stays with the first group": [
            ([" " + number(n)], size, end) for n, size in uneven[:4] + even[:4] for end in ends
        ],
        "No group is empty": [([number(n), word], size, end) for n, size in even for end in ends],
    }


def number_inputs(random: Random) -> Inputs:
    others = [*NOT_NUMBERS.split("|"), "三十五万", "一二三", " ", ""]
    lists = {
        "made of digits only": [[f"{d}12{d}{d}", " xy"] for d in DIGITS + "¼⑩"],
        "is no number stays": [*([other, "121"] for other in others), []],
    }
    return {
        words: [([fill(p, random) for p in each], 2, n % 2 == 1) for n, each in enumerate(rows)]
        for words, rows in lists.items()
    }


def corpora(templates: dict[str, list[tuple[str, int]]], random: Random) -> Inputs:
    # Each corpus comes with its mirror image too, so that the alphabet cannot settle every tie.
    mirror = str.maketrans(ascii_lowercase, ascii_lowercase[::-1])
    inputs: Inputs = {words: [] for words in templates}
    for words, each in templates.items():
        for template, limit in each:
            first, second = fill(template, random), fill(template, random)
            for corpus in (first, first.translate(mirror), second):
                inputs[words].append((corpus.split("|") if corpus else [], limit))
    return inputs


def two_letter_words(count: int, random: Random) -> list[str]:
    return random.sample([*map("".join, product(ascii_letters, repeat=2))], count)


def byte_corpora(random: Random) -> Inputs:
    def babble(letters: str) -> list[str]:
        words = ["".join(random.choices(letters, k=random.randint(1, 5))) for _ in range(5)]
        return [random.choice(["", " "]) + word for word in random.choices(words, k=7)]

    wide = [character for _ in range(3) for character in characters(random)[1:]]
    return {
        "know nothing of characters": [([c, c], len(c.encode()) - 1) for c in wide],
        "Then count and merge": [
            (babble(fill(letters, random)), limit)
            for letters in ("ab", "ab", "abc", "abc", "añ", "a语词", "a👍👎")
            for limit in (3, 8, 70)
        ]
        + [(two_letter_words(270, random), 260)],
    }


def merge_lists(random: Random) -> Inputs:
    many = [(word[0].encode(), word[1].encode()) for word in two_letter_words(1_100, random)]
    letter = fill("x", random).encode()
    odd = [[(letter, byte), (byte, letter)] for byte in faults("00, 0a, 20, 41, c3, ff")]
    return {
        "all 256 single bytes": [[], *(pairs(fill("a b", random)) for _ in range(3))],
        "The first merge's token": [pairs(fill(listing, random)) for _, listing in ORDERS[2:]]
        + [*odd, many],
    }


def vocabulary_for(text: str, merges: list[Pair], *more: str) -> dict[bytes, int]:
    """The part of the usual numbering that the text and the merges use, and then `more`."""
    used = text.encode() + b"".join(left + right for left, right in merges)
    made = dict.fromkeys([*(left + right for left, right in merges), *map(str.encode, more)])
    longer = [token for token in made if len(token) > 1]
    return {bytes([b]): b for b in used} | {token: n for n, token in enumerate(longer, 256)}


def encoding_inputs(random: Random, reference: ModuleType) -> Inputs:
    def listed(templates: list[tuple[str, str]]) -> list[Any]:
        both = [fill("|".join(template), random).split("|") for template in templates]
        return [(text, pairs(m), vocabulary_for(text, pairs(m))) for text, m in both]

    def joining(template: str) -> Any:
        """The merges make each pre-token whole, and then try to join it to the next."""
        pretokens = reference.pretokenize(text := fill(template, random))
        merges = reference.train(pretokens, 99)
        for left, right in pairwise(map(str.encode, pretokens)):
            merges += [(left, right)] * (left + right not in map(b"".join, merges))
        return text, merges, vocabulary_for(text, merges)

    def in_bytes(text: str, limit: int) -> Any:
        merges = reference.train([text], limit)
        return text, merges, vocabulary_for(text, merges)

    def backwards(vocabulary: dict[bytes, int]) -> dict[bytes, int]:
        return {token: number for number, token in enumerate(reversed(vocabulary))}

    # The same text twice, with other merges: nothing may be remembered from call to call.
    text, merges, vocabulary = listed(ORDERS)[0]
    again = [(text, order, vocabulary) for order in (merges, merges[::-1])]
    wide = [c for _ in range(3) for c in characters(random)[1:]]
    untidy = [fill(text, random) for text in [*UNTIDY, " ", "\n\t"]]
    long = in_bytes("".join(two_letter_words(70, random)), 120)
    unmerged: list[Any] = [*listed(ORDERS[:3] + RUNS[:4]), (fill("<|xy|>", random), [], {})]
    return {
        "never merges across": [joining(template) for template in CUTS],
        "single UTF-8 bytes": [in_bytes(c, number // 3) for number, c in enumerate(wide)]
        + [in_bytes(text, 0) for text in untidy],
        "in the order of the list": [*listed(ORDERS), *again, long],
        "One merge goes from left": listed(RUNS),
        "in one flat list": listed(
            [(text, "a b") for text in ("ab ab ab", "ab!ab!", "ab c ab c", "Ab ab AB", "ab,c,ab")]
        ),
        "Take the ids from": [(t, m, backwards(v)) for t, m, v in listed(ORDERS)],
        "Only merges make tokens": [
            (t, m, vocabulary_for(t, m, t, t[:2], t[-2:], t[2:4])) for t, m, _ in unmerged
        ],
        EMPTY: [("", merges, vocabulary)],
    }


def decoding_inputs(random: Random) -> Inputs:
    def numbered(tokens: list[bytes]) -> Any:
        distinct = list(dict.fromkeys(tokens))
        numbers = [0, *random.sample(range(1, 900), len(distinct) - 1)]
        vocabulary = dict(zip(distinct, random.sample(numbers, len(numbers)), strict=True))
        return [vocabulary[token] for token in tokens], vocabulary

    def chopped(data: bytes, size: int) -> Any:
        return numbered([data[start : start + size] for start in range(0, len(data), size)])

    wide = [c for _ in range(2) for c in characters(random)[1:]]
    whole = [fill(text, random) for text in [*UNTIDY, "x  y", "xy xy ", "\nx_", "<|x|>"]]
    damage = faults(*BROKEN.values(), *FORBIDDEN.values())
    return {
        "undoes encoding": [numbered([*map(str.encode, text)]) for text in whole],
        "joins the tokens' bytes": [chopped(f"{c}!{c}".encode(), n) for c in wide for n in (1, 2)],
        "for that one byte": [numbered([fill("xy", random).encode(), f]) for f in damage],
        "No ids give": [([], {b"a": 0})],
    }


def vocabulary_inputs(random: Random) -> Inputs:
    def row(numbers: list[int], specials: str) -> Any:
        letters, *listed = fill(f"abc|{specials}", random).split("|")
        return dict(zip(map(str.encode, letters), numbers, strict=False)), [*filter(None, listed)]

    numberings = [[5, 0], [0, 9, 2], [2, 1, 0], [7], [0], [1, 300, 2], [3, 4, 5], [], [], []]
    new = ["<x>", "<x>|<y>", "<y>|<z>|<x>|<f>|<e>", "«x»", "终x|👍", "<X>|<x>", " x |[y]", ""]
    new += ["<x>|<xyz>|<xy>", "<xy>|<x>"]
    known = ["a", "c", "a|<x>", "<x>|b|<y>", "<x>|<x>", "<x>|<x>|<y>", "<x>|<y>|<x>", "ñx|ñx"]
    return {
        "added, in order": [row([0, 1, 2], specials) for specials in new],
        "the highest so far": [row(numbers, "<x>|<y>") for numbers in numberings],
        "keeps the id that it has": [row([0, 1, 2], specials) for specials in known],
    }


def marked(text: str, specials: list[str], random: Random, unlisted: str = "") -> Any:
    """The arguments for a text with specials. The merges would join `<x>` to its neighbours."""
    text, unlisted, *listed = fill("\0".join([text, unlisted, *specials]), random).split("\0")
    merges = [(b" ", b"<"), (b"!", b"<"), (b">", b"!"), (b" ", b" ")] * ("<x>" in specials[:1])
    return text, merges, vocabulary_for(text, merges, *listed, unlisted), listed


def special_inputs(random: Random, encodings: Inputs) -> Inputs:
    def twice(text: str, merges: list[Pair], vocabulary: dict[bytes, int]) -> Any:
        shifted = {token: number + 1 for token, number in vocabulary.items()}
        return f"{text}<s>{text}", merges, shifted | {b"<s>": 0}, ["<s>"]

    places = "<x>|y<x>|<x>y|<x><x>|y<x>z<x>y|y <x>|y!<x>!|y  <x>  |<x> <x>|<x>\n<z>y<x>".split("|")
    # The last three would match if `.`, `|` or letter case were not taken literally.
    literal = [(f"y{special}y x", special) for special in SPECIALS]
    literal += [("xzy x.y", "x.y"), ("x y x|y", "x|y"), ("<X><x>", "<x>")]
    texts = ["<x>", "y<x>y", "y <x>!", "<x><z>"]
    return {
        "before pre-tokenizing": [marked(text, ["<x>", "<z>"], random) for text in places],
        "as if it were a whole text": [twice(*x) for each in encodings.values() for x in each[::2]],
        "matches only itself": [marked(text, [special], random) for text, special in literal],
        "Only the listed specials count": [
            marked(text, listed, random, unlisted="<x>")
            for text in [*texts, ""]
            for listed in ([], ["<z>"])
        ]
        + [(*each[0], []) for each in encodings.values()],
    }


def overlap_inputs(random: Random) -> Inputs:
    """Each is a text and two specials, which are listed in both orders."""
    templates = {
        "the longer wins": ["[x][x][x] [x] [x][x]", "[x]y[x] [x] [x]y", "xyzxy xy xyz"],
        "starts first goes first": ["y[x][x] [x][x] y[", "xyzz xy yzz", "y[x]y y[x [x]y"],
    }
    return {
        words: [
            marked(text, specials[::step], random)
            for text, *specials in map(str.split, each * 2)
            for step in (1, -1)
        ]
        for words, each in templates.items()
    }


def rate_inputs(random: Random, encodings: Inputs) -> Inputs:
    merged = [(text, merges) for each in encodings.values() for text, merges, _ in each[::2]]
    texts = [*UNTIDY, "x y", "x  y\n", "  xñ", "x姚明", "x👍🏽", "\t "]
    thirds = [fill(f"{'c' * n}ab|a b", random).split("|") for n in (1, 4, 5, 7, 9, 11, 15, 17)]
    return {
        "divides the number of tokens": [(fill(text, random), []) for text in texts]
        + [each for each in merged if each[0]],
        "Do not round": [(text, pairs(listing)) for text, listing in thirds],
        EMPTY: [("", merges) for _, merges in merged[:3]],
    }
