"""Cuts the segmenter's data: scored paragraphs from the corpus, and cases built from the rules.

Every generated case is put together from its answer, so no expected value comes from a solution.
Most are read off a marked text from templates.py, in which `|` stands at each cut.
"""

import re
import runpy
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, cycle, product
from pathlib import Path
from random import Random
from types import ModuleType, SimpleNamespace
from typing import Any

from autograder.checks import Case
from autograder.corpora import Sentence, Split

SCORED_CHARACTERS = 130_000
HARD_ROUNDS = 12  # each adds two paragraphs for each of HARD_ENDINGS
SPEED_SENTENCES = 6_000

# Run by its path, since this file is loaded both on its own and as part of a package.
templates = SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("templates.py"))))
WORDS, NAMES, OPENERS = templates.WORDS, templates.NAMES, templates.OPENERS
MARKS, CLOSING = templates.MARKS, templates.CLOSING
TERMINAL = re.compile(rf"[{MARKS}][{re.escape(CLOSING)}]*$")
SIMPLE_SENTENCE = re.compile(rf"([A-Z][a-z]*) [^{MARKS}|]{{10,100}}[a-z]{{3}}\.")

# For Task 10: an ending for a real sentence, and words with which it could go on instead.
HARD_ENDINGS = {
    "at 9 p.m.": "Monday.",
    "by 6 a.m.": "Tuesday.",
    "in the U.S.": "Senate.",
    "for the U.K.": "Treasury.",
    "on Elm St.": "North.",
    "on Fifth Ave.": "South.",
    "at Acme Inc.": "Europe.",
    "at Novak Ltd.": "Canada.",
    "with Rossi Corp.": "Japan.",
    "with Kumar Jr.": "Motors.",
    "for a Ph.D.": "Fellowship.",
    "in Oct.": "1998.",
    "with a no.": "2 pencil.",
    'and asked "why?"': "all day.",
    "and then...": "nothing.",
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
    return [
        (" ".join(texts), {end - 1 for end in accumulate(len(text) + 1 for text in texts[:-1])})
        for texts in paragraphs
    ]


def _running_text(split: Split, random: Random) -> list[tuple[str, set[int]]]:
    paragraphs = scored_paragraphs(split.sentences)
    random.shuffle(paragraphs)
    totals = accumulate(len(text) for text, _ in paragraphs)
    return paragraphs[: max(1, sum(total <= SCORED_CHARACTERS for total in totals))]


def _hard_paragraphs(split: Split, random: Random) -> list[tuple[str, set[int]]]:
    """Pair real sentences, and give the first an ending that only the next word can decide."""
    by_opener = defaultdict(list)
    for sentence in split.sentences:
        if (simple := SIMPLE_SENTENCE.fullmatch(sentence.text)) and simple[1] in OPENERS:
            by_opener[simple[1]].append(sentence.text)
    groups = list(by_opener.values())
    endings = [
        each for end, more in HARD_ENDINGS.items() for each in (end, f"{end} {more}")
    ] * HARD_ROUNDS
    random.shuffle(endings)
    paragraphs = []
    for ending, group in zip(endings, cycle(groups)):
        first = f"{random.choice(random.choice(groups))[:-1]} {ending}"
        paragraphs.append((f"{first} {random.choice(group)}", {len(first)}))
    return paragraphs


def _marked(rule: Iterable[Any], random: Random) -> list[str]:
    return [text for template in rule for text in templates.fill(random, *template)]


def _draw(
    rules: dict[str, Any], as_case: Callable[[str], Case], random: Random
) -> dict[str, list[Case]]:
    return {words: list(map(as_case, _marked(rule, random))) for words, rule in rules.items()}


def _parts(marked: str) -> list[str]:
    return [part.replace("¦", "|") for part in marked.split("|")]


def _pieces(marked: str) -> Case:
    parts = _parts(marked)
    return Case("".join(parts), [part.strip() for part in parts if part.strip()])


def _offsets(marked: str) -> Case:
    parts = _parts(marked)
    return Case("".join(parts), list(accumulate(map(len, parts[:-1]))))


def _gaps(marked: str) -> Case:
    text, offsets = _offsets(marked)
    return Case(text, set(offsets))


def _boundaries(marked: str) -> Case:
    return Case(tuple(_pieces(marked)), _gaps(marked).answer)


def _decision(marked: str) -> Case:
    return Case(tuple(marked.replace("|", "").split()), "|" in marked)


def _not_found(random: Random) -> list[tuple[str, list[str]]]:
    """Sentences that are absent, out of order, listed too often, or overlapping."""
    a, b, c, absent = (f"{name} {random.choice(WORDS)}." for name in random.sample(NAMES, 4))
    lists = [[absent, b, c], [a, absent, c], [a, b, absent], [a, b, c, absent], [absent]]
    lists += [[b, a, c], [a, c, b], [a, a, b], [a, b, c, c], [f"{a} {b}", b, c], [a, b.lower(), c]]
    return [*((f"{a} {b} {c}", sentences) for sentences in lists), ("", [a])]


def _sets(counts: Sequence[int], random: Random) -> list[set[int]]:
    """Sets of these sizes that share no offset."""
    offsets = iter(random.sample(range(1, 60), sum(counts)))
    return [{next(offsets) for _ in range(count)} for count in counts]


def _confusion(counts: Sequence[int], random: Random, outside: Sequence[int] = ()) -> Case:
    """`outside` says which of the three kinds of boundary stand at no gap."""
    hits, false, missed, _ = kinds = _sets(counts, random)
    gaps = {gap for index, kind in enumerate(kinds) if index not in outside for gap in kind}
    return Case((hits | false, hits | missed, gaps), tuple(counts))


def _confusion_cases(random: Random) -> dict[str, list[Case]]:
    def uneven() -> list[int]:
        return random.sample(range(1, 6), 4)

    some_empty = product([0, 1], [0, 2], [0, 3], [0, 4])
    return {
        "true negatives, in that order": [_confusion(uneven(), random) for _ in range(12)],
        "A true negative is a gap": [_confusion(counts, random) for counts in some_empty],
        "Only the true negatives depend": [
            _confusion(uneven(), random, outside) for outside in [[0], [1], [2], [0, 1, 2]] * 3
        ],
    }


def _scores(counts: Sequence[int], random: Random) -> Case:
    hits, false, missed = _sets(counts, random)
    right, predicted, gold = len(hits), len(hits | false), len(hits | missed)
    shares = [(right, predicted), (right, gold), (2 * right, predicted + gold)]
    scores = tuple(part / whole if whole else 0.0 for part, whole in shares)
    return Case((hits | false, hits | missed), scores)


def _score_cases(random: Random) -> dict[str, dict[str, list[Case]]]:
    cases = [_scores(counts, random) for counts in product(range(1, 7), range(10), range(10))]
    uneven = [case for case in cases if case.answer[0] != case.answer[1]]
    short = [case for case in uneven if all(round(s, 2) == s for s in case.answer)]
    long = [case for case in uneven if all(round(s, 6) != s for s in case.answer)]
    edges = [*product([0], range(4), range(4)), *product([1, 2], [0, 3], [0, 3])]
    return {
        "scores": {
            "gives precision, recall and F1": random.sample(short, 10),
            "None of the three scores is rounded": random.sample(long, 10),
        },
        "zero_scores": {"where its denominator is zero": [_scores(c, random) for c in edges]},
    }


def _errors(
    kinds: Sequence[str], sizes: Sequence[int], random: Random, *width: int, extra: str = ""
) -> Case:
    """A boundary of each kind, between blocks of those sizes; `extra` edges each block."""
    shown = width[0] if width else 20
    blocks = [extra + "".join(random.choices("abcdefghij", k=size)) + extra for size in sizes]
    predicted, gold, errors = set(), set(), []
    for index, offset in enumerate(accumulate(map(len, blocks[:-1]))):
        if kinds[index] != "false negative":
            predicted.add(offset)
        if kinds[index] != "false positive":
            gold.add(offset)
        if kinds[index] != "true positive":
            before, after = blocks[index][::-1][:shown][::-1], blocks[index + 1][:shown]
            errors.append((kinds[index], f"{before}|{after}"))
    return Case(("".join(blocks), predicted, gold, *width), errors)


def _equal_errors(kind: str, random: Random) -> Case:
    """Many errors of one kind, all with the same context."""
    word = random.choice(WORDS)
    offsets = {len(word) * count for count in range(1, templates.MANY + 1)}
    sets = (offsets, set()) if kind == "false positive" else (set(), offsets)
    errors = [(kind, f"{word[-2:]}|{word[:2]}")] * len(offsets)
    return Case((word * (len(offsets) + 1), *sets, 2), errors)


def _error_cases(random: Random) -> dict[str, dict[str, list[Case]]]:
    wrong = ["false positive", "false negative"]
    few = [[], *([kind] for kind in wrong * 2), *([kind, "true positive"] for kind in wrong * 2)]
    few += [["true positive"], ["true positive"] * 2]
    orders = [order for order in product(wrong, repeat=4) if len(set(order)) > 1]
    near = [(1, 9), (2, 9), (5, 9), (0, 9), (9, 1), (9, 5), (9, 0), (2, 3)]
    return {
        "errors": {
            "pair for each false positive": [_errors(k, [5] * (len(k) + 1), random, 3) for k in few]
            + [_equal_errors(kind, random) for kind in wrong],
            "from left to right": [
                _errors(k, [random.randint(5, 7)] * 5, random, 2) for k in orders
            ],
        },
        "contexts": {
            "The context is the width characters": [
                _errors([kind], [max(9, width + 1)] * 2, random, width)
                for width, kind in zip([*range(9), 21, 50], cycle(wrong))
            ],
            "Near an end of the paragraph": [
                _errors([kind], sizes, random, 6) for sizes, kind in product(near, wrong)
            ],
            "Copy the characters unchanged": [
                _errors([kind], [1, 1], random, 1 + 2 * len(extra), extra=extra)
                for extra, kind in product([" ", "\n", "\t", "  ", "É", "."], wrong)
            ],
            "width is 20 unless": [
                _errors([kind], [size, size], random)
                for size, kind in product(range(20, 24), wrong)
            ],
        },
    }


def _chained(pools: Sequence[Sequence[str]], count: int, random: Random, longest: int) -> list[str]:
    """Write sentences that each hold one tempting mark and end at a true boundary."""
    inside = [pairs for pool in pools if (pairs := [pair for pair in pool if "|" not in pair])]
    between = [pairs for pool in pools if (pairs := [pair for pair in pool if "|" in pair])]
    sentences, first = [], random.choice(NAMES)
    for _ in range(count):
        last, next_first = random.choice(random.choice(between)).split("| ")
        words = " ".join(random.choices(WORDS, k=random.randint(1, longest)))
        trap = random.choice(random.choice(inside))
        sentences.append(f"{first} {words} {trap} {random.choice(WORDS)} {last}")
        first = next_first
    return sentences


def cut(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    def in_a_text(pair: str) -> Case:
        return _pieces(f"{random.choice(NAMES)} {pair} {random.choice(WORDS)}.")

    def document() -> Case:
        paragraphs = ["| ".join(_chained(pools, 2, random, longest=1)) for _ in range(2)]
        return _pieces("|\n\n".join(paragraphs))

    boundaries = _draw(templates.BOUNDARIES, _boundaries, random)
    boundaries["No sentences, or one"].append(Case((f"{random.choice(NAMES)}.", []), set()))
    dots = {words: rule for rules in templates.DOTS.values() for words, rule in rules.items()}
    pools = [
        _marked(rule, random)
        for rules in (dots, *templates.JOINTS.values())
        for rule in rules.values()
    ]
    return {
        "naive": _draw(templates.NAIVE, _pieces, random),
        "boundaries": boundaries,
        "not_found": _not_found(random),
        "gaps": _draw(templates.GAPS, _gaps, random),
        "confusion": _confusion_cases(random),
        **_score_cases(random),
        **_error_cases(random),
        "blank_lines": _draw(templates.PARAGRAPHS, _pieces, random),
        "marks": _draw(templates.CANDIDATES, _offsets, random),
        "closers": _draw(templates.CLOSERS, _offsets, random),
        "dots": {name: _draw(rules, _decision, random) for name, rules in templates.DOTS.items()},
        "sentences": {
            **{name: _draw(rules, in_a_text, random) for name, rules in templates.JOINTS.items()},
            "dots": _draw(dots, in_a_text, random),
            "layout": _draw(templates.LAYOUT, _pieces, random),
            "documents": {"puts the steps together": [document() for _ in range(8)]},
        },
        "paragraphs": _running_text(split, random) + _hard_paragraphs(split, random),
        "workload": _chained(pools, SPEED_SENTENCES, random, longest=12),
        "tables": {
            "never_final": templates.NEVER_FINAL,
            "abbreviations": templates.ABBREVIATIONS,
            "openers": OPENERS,
        },
    }
