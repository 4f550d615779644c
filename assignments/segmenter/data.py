"""Cuts the segmenter's data: scored paragraphs from the corpus, and cases built from the rules.

Every generated case is put together from its answer, so no expected value comes from a solution.
"""

import re
import runpy
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

from autograder.checks import Case
from autograder.corpora import Sentence, Split

SCORED_CHARACTERS = 130_000
SPEED_SENTENCES = 6_000

# The stub's tables are the ones that students are promised.
STUB = runpy.run_path(str(Path(__file__).with_name("segmenter.py")))
NEVER_FINAL, ABBREVIATIONS, OPENERS = (
    sorted(STUB[table]) for table in ("NEVER_FINAL", "ABBREVIATIONS", "OPENERS")
)
MARKS, OPENING, CLOSING_QUOTES, CLOSING = (
    STUB[table] for table in ("MARKS", "OPENING", "CLOSING_QUOTES", "CLOSING")
)
TERMINAL = re.compile(rf"[{MARKS}][{re.escape(CLOSING)}]*$")

WORDS = re.findall(
    r"\w+",
    """river garden window market letter engine harbour village teacher morning bridge ticket
    kitchen valley journey painter blanket orchard lantern station winter basket meadow café
    carried opened followed painted reached watched borrowed counted mended crossed gathered
    quiet narrow golden distant heavy gentle early crowded hollow bright under beside toward""",
)
# No segmenter would list these as openers, though several begin like one.
NAMES = ["Theodore", "Helena", "Ingrid", "Wendell", "Anders", "Butler", "Okafor", "Émile", "Ito"]
DOTTED = ["U.S.", "U.K.", "a.m.", "p.m.", "U.S.A.", "m.p.h.", "D.C.", "B.B.C."]
LOOKALIKES = ["sat.", "sun.", "metal.", "casino.", "zinc.", "items.", "I.", "b.", "OK.", "1999."]
INSIDE_WORDS = ["3.14", "$12.40", "example.org", "a.b@example.com", "example.com/?q=a!b", "v2.0.1"]
INITIALS = [letter + "." for letter in "ABCDEFGHJKLMNOPQRSTUVWXYZÉ"]
RUNS = ["?", "!", "?!", "!!!", "??", "...?", "…!", "!."]
ELLIPSES = ["..", "...", "....", "…", "?..", "!…"]
SPACES = [" ", " ", " ", "  ", "\n", " \n", "\r\n", "\t", "\u00a0"]
BLANK_LINES = ["\n\n", "\n\n\n", "\n \n", "\r\n\r\n", " \n\t\n  ", "\n\u00a0\n", "\n\n \n\n"]

# A rule gives a word with a mark, and the word after it.
Rule = Callable[[Random], tuple[str, str]]


def _pair(left: Sequence[Sequence[str]], right: Sequence[Sequence[str]]) -> Rule:
    """Make each word of one choice from each of its lists."""
    return lambda random: ("".join(map(random.choice, left)), "".join(map(random.choice, right)))


MAYBE_OPENING = [""] * len(OPENING) + list(OPENING)
NUMBERS = ["5", "12", "0", "7b", "340"]
ANY_START = NAMES + OPENERS + NUMBERS + WORDS[:20]

# For each topic: the pairs that stay inside a sentence, and the pairs that a boundary parts.
TOPICS: dict[str, tuple[list[Rule], list[Rule]]] = {
    "marks": (
        [_pair([INSIDE_WORDS], [ANY_START]), _pair([WORDS, ";:,"], [NAMES + OPENERS])],
        [
            _pair([WORDS, RUNS], [ANY_START]),
            _pair([WORDS + INSIDE_WORDS, "."], [ANY_START]),
            _pair([["Dr", "U.S.", "J", "etc."], "?!"], [NAMES]),
        ],
    ),
    "quotes": (
        [
            _pair([OPENING, WORDS, ".?!", CLOSING_QUOTES, ["", "", ")"]], [MAYBE_OPENING, WORDS]),
            _pair(["(", WORDS, "?!", ")]", CLOSING_QUOTES], [["élan", *WORDS[:4]]]),
            _pair([WORDS, ELLIPSES, ["", "", ")"]], [MAYBE_OPENING, WORDS]),
        ],
        [
            _pair([WORDS, ".?!", CLOSING], [MAYBE_OPENING, NAMES + OPENERS + NUMBERS]),
            _pair([WORDS, ".?!", ["", ")", "]", "}"]], [MAYBE_OPENING, WORDS]),
            _pair([WORDS, CLOSING_QUOTES, ".?!"], [WORDS]),
            _pair([WORDS, ELLIPSES], [NAMES + NUMBERS + ["I"]]),
        ],
    ),
    "abbreviations": (
        [
            _pair([MAYBE_OPENING, NEVER_FINAL + INITIALS], [NAMES + OPENERS]),
            _pair([ABBREVIATIONS + DOTTED, ["", "", ")", "”"]], [NAMES + NUMBERS + WORDS[:9]]),
            _pair([["no.", "No."]], [NUMBERS]),
        ],
        [
            _pair([ABBREVIATIONS + DOTTED, ["", "", ")", "”"]], [MAYBE_OPENING, OPENERS]),
            _pair([[*LOOKALIKES, "no.", "No."]], [NAMES + WORDS[:9]]),
            _pair([["Dr", "J", "etc", "U.S"], ["...", "…", "?.", "!.", "…."]], [NAMES]),
        ],
    ),
}


def scored_paragraphs(sentences: Iterable[Sentence]) -> list[tuple[str, set[int]]]:
    """Join sentences with a space into paragraphs, each with its gold boundaries.

    A sentence with no terminal mark, such as a heading, also ends its paragraph: once it is
    joined to the next, nothing in the text shows the boundary.
    """
    paragraphs: list[list[str]] = []
    for sentence in sentences:
        if sentence.starts_paragraph or not paragraphs or not TERMINAL.search(paragraphs[-1][-1]):
            paragraphs.append([])
        paragraphs[-1].append(sentence.text)
    return [_join(paragraph, [" "] * len(paragraph)) for paragraph in paragraphs]


def _join(pieces: list[str], spaces: list[str]) -> tuple[str, set[int]]:
    """Put a space before each piece but the first; give the text and where the pieces meet."""
    spaced = pieces[:1] + [
        space + piece for space, piece in zip(spaces[1:], pieces[1:], strict=True)
    ]
    return "".join(spaced), set(accumulate(map(len, spaced[:-1])))


def _scatter(pieces: list[str], random: Random, spaces: list[str] = SPACES) -> tuple[str, set[int]]:
    return _join(pieces, random.choices(spaces, k=len(pieces)))


def _phrase(random: Random, longest: int = 2) -> str:
    return " ".join(random.choices(WORDS, k=random.randint(1, longest)))


def _sentences(topics: Sequence[str], count: int, random: Random, longest: int = 2) -> list[str]:
    """Write sentences that each hold one tempting mark and end at a true boundary."""
    sentences = []
    first = random.choice(NAMES)
    for _ in range(count):
        inside, between = TOPICS[random.choice(topics)]
        trap = " ".join(random.choice(inside)(random))
        last, next_first = random.choice(between)(random)
        sentences.append(f"{first} {_phrase(random, longest)} {trap} {_phrase(random)} {last}")
        first = next_first
    return sentences


def _topic_cases(topic: str, random: Random) -> list[Case]:
    answers = [_sentences([topic], random.randint(2, 3), random) for _ in range(80)]
    return [Case(_scatter(sentences, random)[0], sentences) for sentences in answers]


def _document(random: Random) -> Case:
    paragraphs = [_sentences(list(TOPICS), random.randint(1, 2), random) for _ in range(3)]
    for sentences in paragraphs:
        # Only the blank line can end a sentence after one of these.
        last = random.choice(["Dr.", "U.S.", "“why?”", "then...", "and", "list:"])
        sentences[-1] = f"{sentences[-1].rpartition(' ')[0]} {last}"
    text, _ = _scatter([_scatter(each, random)[0] for each in paragraphs], random, BLANK_LINES)
    return Case(_padded(text, random), [sentence for each in paragraphs for sentence in each])


def _padded(text: str, random: Random) -> str:
    return random.choice(["", *SPACES]) + text + random.choice(["", *SPACES])


def _naive_case(random: Random) -> Case:
    decoys = [*INSIDE_WORDS, "so…", "“go.”", "(why?)", "end;", "thus:", "one\n\ntwo"]
    pieces = [
        f"{random.choice(decoys)} {random.choice(ANY_START)}{random.choice(['.', '...', *RUNS])}"
        for _ in range(random.randint(1, 3))
    ] + random.choice([[], [_phrase(random)]])
    return Case(_padded(_scatter(pieces, random)[0], random), pieces)


def _boundary_case(random: Random) -> Case:
    # Few sentences to choose from, so that they repeat and hold one another.
    word = random.choice(WORDS)
    sentences = random.choices([f"{word}.", f"Très {word}.", f"({word}?)"], k=random.randint(2, 5))
    paragraph, ends = _scatter(sentences, random)
    indent = random.randint(0, 3)
    text = " " * indent + paragraph + " " * indent
    return Case((text, sentences), {end + indent for end in ends})


def _gap_case(random: Random) -> Case:
    paragraph, gaps = _scatter(random.choices(WORDS + INSIDE_WORDS + DOTTED, k=5), random)
    indent = random.randint(0, 2)
    return Case(" " * indent + paragraph + "\n" * indent, {gap + indent for gap in gaps})


def _confusion_case(random: Random) -> Case:
    counts = tuple(random.randint(0, 4) for _ in range(4))
    offsets = iter(random.sample(range(1, 99), sum(counts)))
    hits, false, missed, rest = ({next(offsets) for _ in range(count)} for count in counts)
    gaps = hits | missed | rest | {offset for offset in false if offset % 2}
    return Case((hits | false, hits | missed, gaps), counts)


def _error_case(random: Random) -> Case:
    width = random.randint(2, 7)
    blocks = ["".join(random.choices("abcdé .\n", k=width)) for _ in range(6)]
    blocks[0], blocks[-1] = blocks[0][1:], blocks[-1][1:]  # the context runs out at both ends
    predicted, gold, errors = set(), set(), []
    for index, offset in enumerate(accumulate(map(len, blocks[:-1]))):
        kind = random.choice(["false positive", "false negative", "true positive"])
        if kind != "false negative":
            predicted.add(offset)
        if kind != "false positive":
            gold.add(offset)
        if kind != "true positive":
            errors.append((kind, f"{blocks[index]}|{blocks[index + 1]}"))
    return Case(("".join(blocks), predicted, gold, width), errors)


def _paragraph_case(random: Random) -> Case:
    paragraphs = [_scatter(random.sample(WORDS, 3), random)[0] for _ in range(random.randint(2, 3))]
    text, _ = _scatter(paragraphs, random, BLANK_LINES)
    edges = ["", *SPACES, *BLANK_LINES]
    return Case(random.choice(edges) + text + random.choice(edges), paragraphs)


def _candidate_case(closer: str, random: Random) -> Case:
    decoys = [*INSIDE_WORDS, "so;", "thus:", "end.Next", "etc.,", "“go!”,", "(yes)", "go.(", "a.“"]
    pieces = [
        f"{random.choice(decoys)} {random.choice(MAYBE_OPENING)}{random.choice(WORDS)}{ending}"
        for ending in (
            random.choice(MARKS) + closer,
            random.choice(RUNS + ELLIPSES) + "".join(random.choices(CLOSING, k=2)),
            random.choice(MARKS),
        )
    ]
    paragraph, ends = _scatter(pieces, random)
    return Case(paragraph, [*sorted(ends), len(paragraph)])


def _dot_cases(random: Random) -> dict[str, list[Case]]:
    """Try every word of every table, with one next word or another."""

    def cases(words: list[str], after: list[str], ends: bool) -> list[Case]:
        rules = [_pair([MAYBE_OPENING, [word]], [MAYBE_OPENING, after]) for word in words]
        return [Case(rule(random), ends) for rule in rules]

    short = ABBREVIATIONS + DOTTED
    openers = [
        Case((random.choice(short), opener + random.choice(["", ",", "'s", "’d", "…"])), True)
        for opener in OPENERS
    ]
    not_openers = [Case((random.choice(short), word), False) for word in [*NAMES, "the", "it", "&"]]
    return {
        "never": cases(NEVER_FINAL + INITIALS, OPENERS, False) + cases(LOOKALIKES, NAMES, True),
        "number": cases(["no.", "No."] * 4, NUMBERS, False)
        + cases(["no.", "No."] * 4, NAMES + WORDS[:9] + ["B12"], True)
        + cases(["casino.", "piano.", "1987.", "$3.50.", "example.org."], NUMBERS, True),
        "abbreviation": cases(short, OPENERS, True) + cases(short, NAMES + NUMBERS, False),
        "opener": openers + not_openers,
    }


def _sample(split: Split, random: Random) -> list[tuple[str, set[int]]]:
    paragraphs = scored_paragraphs(split.sentences)
    random.shuffle(paragraphs)
    totals = accumulate(len(text) for text, _ in paragraphs)
    return paragraphs[: max(1, sum(total <= SCORED_CHARACTERS for total in totals))]


def cut(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    shared = {
        "paragraphs": _sample(split, random),
        "workload": _sentences(list(TOPICS), SPEED_SENTENCES, random, longest=12),
    }
    if not split.hidden:
        return shared | {
            "never_final": NEVER_FINAL,
            "abbreviations": ABBREVIATIONS,
            "openers": OPENERS,
        }
    return shared | {
        "naive": [_naive_case(random) for _ in range(25)],
        "boundaries": [_boundary_case(random) for _ in range(10)],
        "gaps": [_gap_case(random) for _ in range(15)],
        "confusion": [_confusion_case(random) for _ in range(12)],
        "errors": [_error_case(random) for _ in range(12)],
        "blank_lines": [_paragraph_case(random) for _ in range(20)],
        "candidates": [_candidate_case(closer, random) for closer in CLOSING * 3],
        "dots": _dot_cases(random),
        "topics": {topic: _topic_cases(topic, random) for topic in TOPICS},
        "documents": [_document(random) for _ in range(25)],
    }
