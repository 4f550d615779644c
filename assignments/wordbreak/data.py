"""Cuts sentences and word counts from the corpus, and generates small cases with known answers."""

import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate, cycle, pairwise
from math import log, prod
from random import Random
from types import ModuleType
from typing import Any

from autograder.checks import Case
from autograder.corpora import InputError, Split

CASES = 40
ALPHABET = "abcdeABC山水火木人大é𠮷.*\\"
GAPS = [" ", "  ", "\n", "\t", "\u3000"]
LONGEST_WORD = 16
LONGEST_SENTENCE = 25
LEAST_ENGLISH_WORDS = 1_000

Sentences = list[list[str]]


def cut(split: Split, random: Random, reference: ModuleType, public: Split) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for language, read, most, coverage in (
        ("chinese", chinese, 6_000, 0.72),
        ("english", english, 3_000, 0.85),
    ):
        known = read(public)
        random.shuffle(known)
        if split.hidden:
            unseen = read(split)
            random.shuffle(unseen)
        else:
            unseen, known = known[: len(known) // 3], known[len(known) // 3 :]
        gold = first_words(unseen, most)
        data[language] = {"gold": gold, "counts": count_until(known, gold, coverage)}

    words = english_words(split.workload(60_000, random))
    text, counts = "".join(words), Counter(words)
    data["counts"] = dict(sorted(counts.items()))
    sizes = {"workload": 20_000} | ({"short": 4_000, "long": 32_000} if split.hidden else {})
    for name, size in sizes.items():
        piece = (text * (size // len(text) + 1))[:size]
        data[name] = reference.viterbi(piece, data["counts"])
    if split.hidden:
        for make in (characters, spans, scores, forward, backward, phrases, logs, paths, hashtags):
            data[make.__name__] = [make(random) for _ in range(CASES)]
    return data


def chinese(split: Split) -> Sentences:
    return [
        [part for word in sentence.words for part in sentence.text[word.start : word.end].split()]
        for sentence in split.treebank("zh")
    ]


def english(split: Split) -> Sentences:
    sentences = [
        words[start : start + LONGEST_SENTENCE]
        for words in map(english_words, re.split(r"[.!?;:]\s|\n\n", split.prose[:400_000]))
        for start in range(0, len(words), LONGEST_SENTENCE)
    ]
    if sum(map(len, sentences)) < LEAST_ENGLISH_WORDS:
        raise InputError(
            f"wordbreak needs {LEAST_ENGLISH_WORDS:,} words of English in each split of the "
            "corpus. Use a larger one."
        )
    return sentences


def english_words(text: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+", re.sub("['’]", "", text.lower()))
    return [word for word in words if word.isascii() and len(word) <= LONGEST_WORD]


def first_words(sentences: Sentences, most: int) -> Sentences:
    totals = accumulate(map(len, sentences))
    return [sentence for sentence, total in zip(sentences, totals, strict=True) if total <= most]


def count_until(known: Sentences, gold: Sentences, coverage: float) -> dict[str, int]:
    """Stop counting once that share of the gold is known, so any corpus leaves words to guess."""
    unknown = Counter(word for sentence in gold for word in sentence)
    wanted = coverage * unknown.total()
    counts: Counter[str] = Counter()
    for sentence in first_words(known, 20_000):
        counts.update(sentence)
        wanted -= sum(unknown.pop(word, 0) for word in sentence)
        if wanted <= 0:
            break
    return dict(sorted(counts.items()))


def invent(alphabet: Any, random: Random, longest: int = 4) -> str:
    return "".join(random.choices(alphabet, k=random.randint(1, longest)))


def cuts(text: str) -> Iterator[list[str]]:
    """Every segmentation, so that expected answers owe nothing to the reference's search."""
    if not text:
        yield []
    for size in range(1, len(text) + 1):
        yield from ([text[:size], *rest] for rest in cuts(text[size:]))


def allowed(text: str, lexicon: Any) -> list[list[str]]:
    return [words for words in cuts(text) if all(w in lexicon or len(w) == 1 for w in words)]


def probability(words: list[str], counts: dict[str, int]) -> Any:
    total = sum(counts.values())
    return prod(Fraction(counts.get(word, Fraction(1, 2)), total) for word in words)


def puzzle(random: Random, alphabet: str = ALPHABET) -> tuple[list[str], dict[str, int]]:
    """Two chunks, and counts of words that overlap in them."""
    letters = random.sample(alphabet, 3)
    chunks = ["".join(random.choices(letters, k=random.randint(4, 7))) for _ in range(2)]
    text = "".join(chunks)
    starts = random.choices(range(len(text) - 1), k=9)
    words = [text[start : start + random.randint(1, 4)] for start in starts]
    return chunks, {word: random.choice([1, 2, 7, 30, 200]) for word in words}


def clear_puzzle(random: Random, alphabet: str = ALPHABET) -> tuple[Sentences, dict[str, int]]:
    """The best words of each chunk of a puzzle that has no tie."""
    while True:
        chunks, counts = puzzle(random, alphabet)
        ranked = [
            sorted((probability(words, counts), words) for words in allowed(chunk, counts))
            for chunk in chunks
        ]
        if all(len(found) > 1 and found[-1][0] > 1.001 * found[-2][0] for found in ranked):
            return [found[-1][1] for found in ranked], counts


def characters(random: Random) -> Case:
    others = random.choices("山水𠮷é\u0301_-.，。３Ａя👍", k=6)
    tokens = [token for other in others for token in (invent("abXY019", random), other)]
    return Case("".join(token + random.choice(["", "", *GAPS[2:]]) for token in tokens), tokens)


def chop(text: str, random: Random) -> tuple[list[str], list[tuple[int, int]]]:
    places = list(pairwise([0, *sorted(random.sample(range(1, 12), random.randint(5, 9))), 12]))
    return [text[start:end] for start, end in places], places


def spans(random: Random) -> Case:
    words, places = chop("".join(random.choices("山𠮷a", k=12)), random)
    return Case(words, places)


def scores(random: Random) -> Case:
    text = "".join(random.choices("山水", k=12))
    (predicted, ours), (gold, theirs) = chop(text, random), chop(text, random)
    hits = len(set(ours) & set(theirs))
    f1 = 2 * hits / (len(ours) + len(theirs))
    return Case((predicted, gold), (hits / len(ours), hits / len(theirs), f1))


def greedy(random: Random, direction: int) -> Case:
    """Greedy matching gives the segmentation whose lengths, read in its direction, sort last."""
    chunks, counts = puzzle(random)
    words = [
        word
        for chunk in chunks
        for word in max(allowed(chunk, counts), key=lambda cut: list(map(len, cut))[::direction])
    ]
    return Case((random.choice(GAPS).join(chunks), set(counts)), words)


def forward(random: Random) -> Case:
    return greedy(random, 1)


def backward(random: Random) -> Case:
    return greedy(random, -1)


def phrases(random: Random) -> Case:
    """A case of forward matching, in which each character is renamed to a token."""
    (text, lexicon), words = forward(random)
    names = random.sample(["San", "san", "Sa", "n", "Jose", "St.", "de", "(", "上海"], 3)
    name = dict(zip(sorted(set("".join(words))), cycle(names))) | dict.fromkeys("".join(GAPS), "|")

    def spell(word: str) -> str:
        return " ".join(name[character] for character in word)

    first, second = text.split()
    joined = [spell(word) for word in words]
    joined.insert(list(accumulate(map(len, words))).index(len(first)) + 1, "|")
    listed = random.sample(sorted(map(spell, lexicon)), len(lexicon))
    return Case((spell(f"{first} {second}").split(), listed), joined)


def logs(random: Random) -> Case:
    chunks, counts = puzzle(random)
    words = random.choice(allowed(chunks[0], counts))
    return Case((words, counts), log(probability(words, counts)))


def paths(random: Random) -> Case:
    (first, second), counts = clear_puzzle(random)
    return Case(("".join([*first, random.choice(GAPS), *second]), counts), first + second)


def hashtags(random: Random) -> Case:
    (first, second), counts = clear_puzzle(random, "ghkmnpstu")
    digits = str(random.randint(10, 9999))
    gap = random.choice(["", "_", "__", digits, f"_{digits}"])
    if not gap or random.random() < 0.5:
        second[0] = second[0].capitalize()
    if gap and random.random() < 0.5:
        first = [word.upper() for word in first]
    words = [*first, *([digits] if digits in gap else []), *second]
    return Case(("".join(["#", *first, gap, *second]), counts), words)
