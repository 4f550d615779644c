"""Cuts real text from the corpus, and generates small cases that are dense in ties and runs."""

from collections import defaultdict
from random import Random
from string import ascii_letters, ascii_lowercase
from types import ModuleType
from typing import Any

from autograder.checks import Case
from autograder.corpora import Split

MARKER = "</w>"
CASES = 40
ODD_CHARACTERS = "_.\\*+(|$1Aañ\u0301語👍"
GAPS = [" ", " ", " ", "  ", "\n", "\t", "\r\n", "\u00a0"]

Pair = tuple[str, str]


def cut(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    def learned(text: str, num_merges: int) -> dict[str, Any]:
        merges = reference.learn_bpe(text, num_merges, MARKER)
        return {"text": text, "num_merges": num_merges, "merges": merges}

    workload = learned(split.workload(90_000, random), 2_000)
    text = split.workload(10_000, random)
    merges = workload["merges"][:250]
    data: dict[str, Any] = {
        "workload": workload,
        "passage": learned(text[:4_000], 150),
        "sample": {
            "text": text,
            "merges": merges,
            "tokens": reference.segment(text, merges, MARKER),
        },
    }
    if split.hidden:
        words = ["".join(random.choices(ascii_lowercase, k=7)) for _ in range(8_000)]
        data["short"] = learned(" ".join(words[:1_000]), 30)
        data["long"] = learned(" ".join(words), 30)
        data |= small_cases(random, reference)
    return data


def small_cases(random: Random, reference: ModuleType) -> dict[str, list[Case]]:
    """Make cases for each task. Merges and tokens come from the textbook steps, one by one."""
    cases = defaultdict(list)
    for number in range(CASES):
        for kind in ("letters", "odd"):
            if kind == "letters":
                alphabet, marker = random.sample(ascii_letters, 3), ["_", "", MARKER][number % 3]
            else:
                alphabet = random.sample(ODD_CHARACTERS, 3)
                marker = ["", MARKER, alphabet[0], alphabet[0] + alphabet[1]][number % 4]
            text, other = babble(alphabet, random), babble([*alphabet, "q"], random)
            words = reference.count_words(text, marker)
            limit = random.choice([2, 5, 9, 60])
            merges, halfway = textbook(words, limit, reference), textbook(words, 2, reference)
            merged = {replay(word, halfway, reference): count for word, count in words.items()}
            cases["count_words"].append(Case((text, marker), words))
            cases["count_pairs"].append(Case.of(reference.count_pairs, merged))
            cases[f"learn_{kind}"].append(Case((text, limit, marker), merges))

            merges = merges[:8]
            cases["vocabulary"].append(Case.of(reference.build_vocabulary, other, merges, marker))
            if kind == "odd":
                merges = random.sample(merges * 2, len(merges) * 2)
            tokens = [
                token
                for word in other.split()
                for token in replay((*word, marker) if marker else tuple(word), merges, reference)
            ]
            cases[f"segment_{kind}"].append(Case((other, merges, marker), tokens))
            rate = len(tokens) / len(other.split())
            cases["tokens_per_word"].append(Case((other, merges, marker), rate))

            first, second = alphabet[:2]
            pool = [first, first, second, first + second, second + first]
            symbols, pair = tuple(random.choices(pool, k=12)), (first, random.choice(pool))
            cases["merge_pair"].append(Case.of(reference.merge_pair, symbols, pair))

            pieces = [invent(alphabet, random) for _ in range(5)] + alphabet[:2]
            arguments = "".join(random.choices(pieces + alphabet, k=5)), set(pieces), f"[{number}]"
            cases["longest_match"].append(Case.of(reference.longest_match, *arguments))

        spelled = [invent(list(ODD_CHARACTERS + "</w>"), random) + "x" for _ in range(4)]
        marker = random.choice([MARKER, "##", "▁"])
        tokens = [token for word in spelled for token in chop([*word, marker], random)]
        cases["decode"].append(Case((tokens, marker), " ".join(spelled)))
    return cases


def invent(alphabet: list[str], random: Random) -> str:
    return "".join(random.choices(alphabet, k=random.randint(1, 6)))


def babble(alphabet: list[str], random: Random) -> str:
    """Write a few words, some of them repeated, with all sorts of white space."""
    words = [invent(alphabet, random) for _ in range(6)]
    return "".join(word + random.choice(GAPS) for word in random.choices(words, k=8))


def chop(symbols: list[str], random: Random) -> list[str]:
    """Group symbols into tokens at random."""
    return "".join(symbol + random.choice(["", " "]) for symbol in symbols).split()


def replay(symbols: tuple[str, ...], merges: list[Pair], reference: ModuleType) -> tuple[str, ...]:
    for pair in merges:
        symbols = reference.merge_pair(symbols, pair)
    return symbols


def textbook(words: dict[tuple[str, ...], int], limit: int, reference: ModuleType) -> list[Pair]:
    merges: list[Pair] = []
    while len(merges) < limit and (pairs := reference.count_pairs(words)):
        merges.append(max(pairs, key=pairs.get))
        words = {reference.merge_pair(word, merges[-1]): count for word, count in words.items()}
    return merges
