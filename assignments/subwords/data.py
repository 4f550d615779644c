"""Cuts real text from the corpus, and generates small cases that brute force can answer.

No exact answer may hang on rounding. So the scores of a unigram model are multiples of a power
of two, whose sums are exact, and WordPiece stops before a tie that rounding could break.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate, pairwise
from random import Random
from string import ascii_letters, ascii_lowercase
from types import ModuleType
from typing import Any

from autograder.checks import Case
from autograder.corpora import InputError, Split

CASES = 30
ODD_CHARACTERS = "#.\\*$1Aañ\u0301語👍"
GAPS = [" ", " ", "  ", "\n", "\t", "\r\n", "\u00a0"]
MORPHEME_WORDS, MORPHEME_SIZE = 600, 140
GENRE_CHARACTERS, GENRE_MERGES = 6_000, 200

Model = dict[str, float]


def cut(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    text = split.workload(12_000, random)
    words = text.split()
    marked = reference.mark_spaces(text)
    counts = Counter(reference.seed_counts([marked[:6_000]], 6, 2))
    scores = reference.normalize(dict(counts.most_common(500)))
    model = {piece: round(score * 1024) / 1024 for piece, score in scores.items()}
    line = marked[-2_500:]
    gold = morpheme_sample(split, random)
    data: dict[str, Any] = {
        "learn_real": [
            learning_case(
                {w: random.randint(1, 60) for w in random.sample(words, 8)}, 20, reference
            )
            for _ in range(12)
        ],
        "workload": workload(split, random, reference),
        "long": {
            "text": line,
            "model": model,
            "pieces": reference.viterbi(line, model),
            "counts": reference.expected_counts([line], model),
        },
        "planted": planted(random),
        "morphemes": {"gold": gold, "size": MORPHEME_SIZE},
    }
    if split.hidden:
        cases = defaultdict(list)
        for _ in range(CASES):
            for alphabet in (random.sample(ascii_letters, 3), random.sample(ODD_CHARACTERS, 3)):
                for name, case in (
                    *wordpiece_cases(alphabet, random, reference),
                    *unigram_cases(alphabet, random),
                ):
                    cases[name].append(case)
            for name, case in measure_cases(random.sample(gold, 5), random):
                cases[name].append(case)
        return data | cases
    return data | {"comparison": comparison(split, gold, reference)}


def invent(alphabet: list[str], random: Random, longest: int = 6, shortest: int = 1) -> str:
    return "".join(random.choices(alphabet, k=random.randint(shortest, longest)))


def learning_case(words: dict[str, int], limit: int, reference: ModuleType) -> Case:
    """Learn with exact fractions, up to the first tie between pairs whose counts differ."""
    table = {reference._spell(word): count for word, count in words.items()}
    vocabulary = sorted({symbol for symbols in table for symbol in symbols})
    for done in range(limit):
        singles = Counter(symbol for symbols, n in table.items() for symbol in symbols * n)
        pairs = Counter(pair for symbols, n in table.items() for pair in [*pairwise(symbols)] * n)
        if not pairs:
            break
        terms = {(a, b): (count, singles[a], singles[b]) for (a, b), count in pairs.items()}
        exact = {pair: Fraction(count, a * b) for pair, (count, a, b) in terms.items()}
        best = max(exact, key=exact.__getitem__)
        if any(exact[pair] == exact[best] and terms[pair] != terms[best] for pair in exact):
            limit = done
            break
        vocabulary.append(best[0] + best[1][2:])
        table = {reference._merge(symbols, best): count for symbols, count in table.items()}
    return Case((dict(words), limit), list(dict.fromkeys(vocabulary)))


def workload(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    """Make long words, and a vocabulary in which a few pieces are long too."""
    text = split.workload(150_000, random)
    solid = "".join(text.split())
    words = [solid[start : start + 1_000] for start in range(0, len(solid), 1_000)]
    common = [word for word, _ in Counter(text.split()).most_common(600)]
    pieces = sorted({*solid, *common, *(word[:400] for word in words[:2])})
    vocabulary = pieces + ["##" + piece for piece in pieces]
    answers = reference.wordpiece_all(words, set(vocabulary))
    return {"words": words, "vocabulary": vocabulary, "pieces": list(map(" ".join, answers))}


def planted(random: Random) -> dict[str, Any]:
    """Write lines by stringing invented pieces together."""
    alphabet = random.sample(ascii_lowercase, 14)
    pieces = sorted({invent(alphabet, random, 5, 4) for _ in range(30)})
    deck = random.sample(pieces * 14, len(pieces) * 14)
    lines = ["".join(deck[start : start + 6]) for start in range(0, len(deck), 6)]
    return {"lines": lines, "pieces": pieces, "size": len(pieces) + len(set("".join(lines))) + 1}


def morpheme_sample(split: Split, random: Random) -> list[list[str]]:
    """Pick words spelled by two or more morphemes, and prefer those whose morphemes recur."""
    rows = [parts for word, parts in split.morphemes if "".join(parts) == word and len(word) <= 11]
    rows = [parts for parts in rows if len(parts) > 1]
    counts = Counter(part for parts in rows for part in parts)
    random.shuffle(rows)
    rows.sort(key=lambda parts: -min(counts[part] for part in parts))
    pool = rows[: MORPHEME_WORDS * 5 // 4]
    return [list(parts) for parts in random.sample(pool, min(MORPHEME_WORDS, len(pool)))]


def wordpiece_cases(
    alphabet: list[str], random: Random, reference: ModuleType
) -> Iterator[tuple[str, Case]]:
    words = {invent(alphabet, random): random.randint(1, 12) for _ in range(5)}
    yield "learn", learning_case(words, random.choice([3, 6, 30]), reference)
    table = {reference._spell(word): count for word, count in words.items()}
    yield "pair_scores", Case.of(reference.pair_scores, table)

    stems = [invent(alphabet, random, 3) for _ in range(8)] + alphabet
    pieces = {*stems[:4], *alphabet[:2], *("##" + stem for stem in stems[2:-1])}
    unknown = f"<{random.randrange(1_000)}>"
    batch = ["".join(random.choices(stems, k=3)) for _ in range(3)]
    answers = [reference.wordpiece(word, pieces, unknown) for word in batch]
    yield "wordpiece", Case((batch[0], pieces, unknown), answers[0])
    yield "wordpiece_all", Case((batch, pieces, unknown), answers)
    yield "build_trie", Case(pieces, subtrie(sorted(pieces), ""))


def subtrie(pieces: list[str], prefix: str) -> dict[str, Any]:
    keys = [piece[len(prefix) :][:1] for piece in pieces if piece.startswith(prefix)]
    return {key: subtrie(pieces, prefix + key) if key else prefix for key in dict.fromkeys(keys)}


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


def unigram_cases(alphabet: list[str], random: Random) -> Iterator[tuple[str, Case]]:
    words = [invent(alphabet, random, 3) for _ in range(4)]
    line = random.choice(["", " "]) + "".join(word + random.choice(GAPS) for word in words)
    yield "mark_spaces", Case(line, "▁" + "▁".join(words))
    texts, longest = ["▁".join(random.choices(words, k=3)) for _ in range(2)], random.randint(1, 5)
    spans = [t[i:j] for t in texts for j in range(len(t) + 1) for i in range(j) if j - i <= longest]
    least = random.randint(1, 4)
    seeds = {span: n for span, n in Counter(spans).items() if n >= least or len(span) == 1}
    yield "seed_counts", Case((texts, longest, least), seeds)

    pieces = alphabet[: random.choice([2, 3, 3])]
    pieces += [invent(alphabet, random, 3, 2) for _ in range(7)]
    model = {piece: -random.randint(8, 64) / 8 for piece in pieces}
    texts = ["".join(random.choices(pieces, k=3)) + random.choice(alphabet) for _ in range(2)]
    level = {piece: -float(len(piece) + random.choice([0, 0, 1])) for piece in pieces}
    for name, scores in (("viterbi", model), ("viterbi_ties", level)):
        _, best = max(segmentations(texts[0], scores), key=lambda found: found[0])
        yield name, Case((texts[0], scores), best)

    expected = dict.fromkeys(model, 0.0)
    for text in texts:
        paths = segmentations(text, model)
        total = sum(math.exp(score) for score, _ in paths)
        for score, path in paths:
            for piece in filter(model.__contains__, path):
                expected[piece] += math.exp(score) / total
    yield "expected_counts", Case((texts, model), expected)
    counts = {piece: random.choice([0, 1 / 256, 0.5, 1, 1, 2, 7]) * 1.0 for piece in model}
    total = sum(max(count, 0.01) for count in counts.values())
    yield "normalize", Case(counts, {p: math.log(max(n, 0.01) / total) for p, n in counts.items()})

    losses = {
        piece: counts[piece] * (model[piece] - max(segmentations(piece, model)[1:])[0])
        for piece in model
        if len(piece) > 1
    }
    yield "removal_losses", Case((model, counts), losses)
    size, kept = random.randint(1, len(model)), dict(model)
    for piece in sorted(sorted(losses, reverse=True), key=losses.__getitem__)[: len(model) - size]:
        del kept[piece]
    yield "prune", Case((model, counts, size), kept)


def measure_cases(gold: list[list[str]], random: Random) -> Iterator[tuple[str, Case]]:
    """Choose the boundaries first, and then write the pieces in one of three styles."""
    predicted, hits, found = [], 0, 0
    for morphemes in gold:
        word = "".join(morphemes)
        offsets = [offset for offset in range(1, len(word)) if random.random() < 0.4]
        first, *rest = (word[start:end] for start, end in pairwise([0, *offsets, len(word)]))
        styles = [[first, *("##" + p for p in rest)], ["▁" + first, *rest], ["▁", first, *rest]]
        predicted.append(random.choice(styles))
        hits += len(set(offsets) & set(accumulate(map(len, morphemes))))
        found += len(offsets)
    true = sum(map(len, gold)) - len(gold)
    yield "boundary_scores", Case((predicted, gold), (hits / max(found, 1), hits / max(true, 1)))
    words = list(map("".join, gold))
    lines = [words[0], random.choice(GAPS).join(words[1:])]
    segmented = [predicted[0], [piece for pieces in predicted[1:] for piece in pieces]]
    yield "tokens_per_word", Case((lines, segmented), sum(map(len, predicted)) / len(words))


def two_genres(split: Split) -> list[tuple[str, list[str]]]:
    """Take the two largest genres, or the two ends of a corpus that has no genres."""
    genres = defaultdict(list)
    try:
        for sentence in split.sentences:
            genres[sentence.genre].append(sentence.text)
    except InputError:
        pass
    if len(genres) < 2:
        words = split.prose.split()
        lines = [" ".join(words[start : start + 15]) for start in range(0, len(words), 15)]
        half = len(lines) // 2
        genres = defaultdict(list, {"first half": lines[:half], "second half": lines[half:]})
    return sorted(genres.items(), key=lambda genre: -sum(map(len, genre[1])))[:2]


def opening(lines: list[str], characters: int) -> list[str]:
    starts = accumulate(map(len, lines), initial=0)
    return [line for line, start in zip(lines, starts, strict=False) if start < characters]


def bpe(
    training: list[str], other: list[str], size: int, reference: ModuleType
) -> dict[str, list[str]]:
    """Cut words by BPE, written with `##` so that only its score differs from WordPiece's."""
    counts = Counter(training)
    cuts = {word: reference._spell(word) for word in training + other}
    pairs = Counter(pair for word in training for pair in pairwise(cuts[word]))
    for _ in range(size - len({symbol for word in counts for symbol in cuts[word]})):
        if not pairs or not pairs[best := max(pairs, key=pairs.__getitem__)]:
            break
        for word, symbols in cuts.items():
            if best[0] in symbols and best[1] in symbols:
                cuts[word] = reference._merge(symbols, best)
                pairs.subtract([*pairwise(symbols)] * counts[word])
                pairs.update([*pairwise(cuts[word])] * counts[word])
    return {word: list(symbols) for word, symbols in cuts.items()}


def comparison(split: Split, gold: list[list[str]], reference: ModuleType) -> dict[str, Any]:
    """Give compare.py its texts and BPE's pieces, so that no BPE learner ships."""
    (home, home_lines), (away, away_lines) = two_genres(split)
    training = opening(home_lines, min(GENRE_CHARACTERS, sum(map(len, home_lines)) * 2 // 3))
    same, other = opening(home_lines[len(training) :], 3_000), opening(away_lines, 3_000)
    seen = " ".join(training).split()
    size = GENRE_MERGES + len({symbol for word in seen for symbol in reference._spell(word)})
    cuts = bpe(seen, " ".join(same + other).split(), size, reference)
    words = list(map("".join, gold))
    by_word = bpe(words, [], MORPHEME_SIZE, reference)

    def sample(genre: str, lines: list[str]) -> dict[str, Any]:
        pieces = [[piece for word in line.split() for piece in cuts[word]] for line in lines]
        return {"genre": genre, "lines": lines, "bpe": pieces}

    return {
        "training": training,
        "size": size,
        "samples": [sample(home, same), sample(away, other)],
        "bpe_of_words": [by_word[word] for word in words],
    }
