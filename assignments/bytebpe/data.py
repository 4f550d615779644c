"""Cuts text in three languages from the corpus, and generates small cases.

The small cases' answers come from Python's codecs, from how they were put together, or from the
handout's rules followed one step at a time.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from itertools import pairwise, takewhile
from random import Random
from types import ModuleType
from typing import Any

from autograder.checks import Case
from autograder.corpora import Split

CASES = 40
SAMPLE_MERGES = 300
CONTRACTIONS = ("'s", "'t", "'re", "'ve", "'m", "'ll", "'d")
PLANES = [(0, 0x7F), (0x80, 0x7FF), (0x800, 0xD7FF), (0xE000, 0xFFFF), (0x10000, 0x10FFFF)]
FAULTS = [
    *["80", "bf bf", "c3", "e4 b8", "f0 9f 98", "f4 8f", "c0 80", "c1 bf", "e0 9f bf", "ff"],
    *["f0 8f bf bf", "ed a0 80", "ed bf bf", "f4 90 80 80", "f5 80 80 80", "f8 90 80 80 80"],
]
WORDS = [*CONTRACTIONS, "'", "'S", "'LL", "’s", "he", "Tam", "d", "7", "45", ".", "?!", "_", " "]
SCRIPTS = ["ığ", "İş", "жук", "三十", "，", "e\u0301", "कि", "٣٤", "½", "²", "👍🏽", "€", "x", " "]
GAPS = [" ", " ", "  ", "\n", "\n\n", "\t", "\r\n", "\u00a0", "\u3000", "go", "9", "-", "'s"]
ALPHABET = "abcxyzñığ語词👍👎"
SPECIALS = ["<|end|>", "<|end|><|end|>", "[SEP]", "<a>", "<a>b", "b<a", "(.*)", "«终»", "\\n+"]

Pair = tuple[bytes, bytes]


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
    data = {
        "pretokens": [reference.pretokenize(text) for text in texts.values()],
        "passage": {"pretokens": passage, "merges": reference.train(passage, 80)},
        "sample": encoded("\n".join(unseen.values()), merges["mixed"]),
        "workload": encoded(workload, learn(workload, 4_000)),
        "texts": unseen,
        "merges": merges,
        "rates": {
            language: {name: reference.tokens_per_character(text, merges[name]) for name in merges}
            for language, text in unseen.items()
        },
    }
    if split.hidden:
        data["cases"] = small_cases(random)
    return data


def small_cases(random: Random) -> dict[str, list[Case]]:
    cases = defaultdict(list)
    for _ in range(CASES):
        for draw in (utf8_cases, pretoken_cases, digit_cases, merge_cases):
            for name, case in draw(random).items():
                cases[name].append(case)
    del cases["vocabulary"][8:]  # each answer is large
    return cases


def utf8_cases(random: Random) -> dict[str, Case]:
    text = "".join(chr(random.randint(*plane)) for plane in random.choices(PLANES, k=4))
    edges = text[0] + "".join(chr(random.choice(plane)) for plane in random.choices(PLANES, k=3))
    pieces = [*map(str.encode, text), *map(bytes.fromhex, random.sample(FAULTS, 2))]
    damaged = b"".join(random.sample(pieces, len(pieces)))
    return {
        "utf8_encode": Case(text, text.encode()),
        "utf8_edges": Case(edges, edges.encode()),
        "utf8_decode": Case((text + edges).encode(), text + edges),
        "utf8_damaged": Case(damaged, with_replacements(damaged)),
    }


def pretoken_cases(random: Random) -> dict[str, Case]:
    pools = {"words": WORDS, "scripts": SCRIPTS, "gaps": GAPS}
    texts = {name: "".join(random.choices(pool, k=9)) for name, pool in pools.items()}
    return {name: Case(text, scan(text)) for name, text in texts.items()}


def digit_cases(random: Random) -> dict[str, Case]:
    cases = {}
    for name, from_right in (("digits_left", False), ("digits_right", True)):
        size = random.randint(1, 4)
        pretokens, pieces = [], []
        for other in random.sample([" apples", "三千五百万", "B52000", "  1234", "3.1415", " "], 2):
            digits = random.choice(["0123456789", "0123456789", "٠١٢٣", "½²７"])
            sizes = [size] * random.randint(0, 3)
            sizes.insert(0 if from_right else len(sizes), random.randint(1, size))
            groups = ["".join(random.choices(digits, k=length)) for length in sizes]
            groups[0] = random.choice(["", " "]) + groups[0]
            pretokens += ["".join(groups), other]
            pieces += [*groups, other]
        cases[name] = Case((pretokens, size, from_right), pieces)
    return cases


def merge_cases(random: Random) -> dict[str, Case]:
    def babble(letters: list[str]) -> list[str]:
        words = ["".join(random.choices(letters, k=random.randint(1, 5))) for _ in range(5)]
        return [random.choice(["", " "]) + word for word in random.choices(words, k=7)]

    def tokens_of(text: str) -> list[bytes]:
        return [token for piece in scan(text) for token in replay(piece, merges)]

    letters, limit = random.sample(ALPHABET, 3), random.choice([3, 8, 70])
    plain, pretokens = babble(random.sample("abcdefgh", 2)), babble(letters)
    learned = textbook(pretokens, limit)
    merges = learned[:12]
    made = [left + right for left, right in merges]
    text = "".join(babble([*letters, *letters, "!"]))

    # No special can be spelled by the stretches, and `~` keeps one from running into the next.
    specials = random.sample(SPECIALS, 5)
    marked, marked_tokens = "", []
    for special in random.choices(specials, k=3):
        stretch = "~" + "".join(babble(letters)[:2]) + random.choice(["!", " ", "  "])
        marked += special + stretch
        marked_tokens += [special.encode(), *tokens_of(stretch)]

    singles = [bytes([byte]) for byte in (text + marked).encode()]
    needed = list(dict.fromkeys([*singles, *made, *map(str.encode, specials)]))
    vocabulary = dict(zip(needed, random.sample(range(900), len(needed)), strict=True))
    tokens = tokens_of(text)
    ids = [vocabulary[token] for token in tokens]
    marked_ids = [vocabulary[token] for token in marked_tokens]
    numbered = [bytes([byte]) for byte in range(256)] + made
    small = {token: vocabulary[token] for token in [*singles[:3], specials[1].encode()]}
    top = max(small.values())
    extended = small | {specials[0].encode(): top + 1, specials[2].encode(): top + 2}
    return {
        "train_ascii": Case((plain, limit), textbook(plain, limit)),
        "train_bytes": Case((pretokens, limit), learned),
        "vocabulary": Case(merges, {token: number for number, token in enumerate(numbered)}),
        "encode": Case((text, merges, vocabulary), ids),
        "decode": Case((ids, vocabulary), text),
        "decode_part": Case((ids[1::2], vocabulary), with_replacements(b"".join(tokens[1::2]))),
        "add_specials": Case((small, [specials[0], *specials[:3]]), extended),
        "specials": Case((marked, merges, vocabulary, specials), marked_ids),
        "rate": Case((text, merges), len(tokens) / len(text)),
    }


def with_replacements(data: bytes) -> str:
    """Python's `surrogateescape` gives one surrogate for each bad byte."""
    return re.sub("[\udc80-\udcff]", "\ufffd", data.decode(errors="surrogateescape"))


def kind(character: str) -> str:
    category = unicodedata.category(character)[0]
    return "space" if character.isspace() else category if category in "LN" else "other"


def scan(text: str) -> list[str]:
    """GPT-2's rules without a regular expression, for short texts."""
    pieces = []
    while text:
        piece = next((ending for ending in CONTRACTIONS if text.startswith(ending)), "")
        if not piece:
            space = " " if text[0] == " " and text[1:2].strip() else ""
            piece = space + first_run(text[len(space) :])
            if piece.isspace() and piece != text:
                piece = piece[:-1] or piece
        pieces.append(piece)
        text = text[len(piece) :]
    return pieces


def first_run(text: str) -> str:
    return "".join(takewhile(lambda character: kind(character) == kind(text[0]), text))


def replay(pretoken: str, merges: list[Pair]) -> list[bytes]:
    tokens = [bytes([byte]) for byte in pretoken.encode()]
    for pair in merges:
        tokens = apply(pair, tokens)
    return tokens


def apply(pair: Pair, tokens: list[bytes]) -> list[bytes]:
    while pair in (pairs := list(pairwise(tokens))):
        place = pairs.index(pair)
        tokens = [*tokens[:place], b"".join(pair), *tokens[place + 2 :]]
    return tokens


def textbook(pretokens: list[str], limit: int) -> list[Pair]:
    words = [replay(pretoken, []) for pretoken in pretokens]
    merges: list[Pair] = []
    while len(merges) < limit and (counts := Counter(p for word in words for p in pairwise(word))):
        merges.append(counts.most_common(1)[0][0])
        words = [apply(merges[-1], word) for word in words]
    return merges
