"""Cuts real text from the corpus, and answers the calls that small_calls.py draws."""

import runpy
from collections import Counter, defaultdict
from itertools import accumulate, pairwise
from pathlib import Path
from random import Random
from string import ascii_lowercase
from types import ModuleType
from typing import Any

from autograder.checks import Case
from autograder.corpora import InputError, Split

FUNCTIONS = """pair_scores learn_wordpiece wordpiece build_trie wordpiece_all mark_spaces
    seed_counts viterbi expected_counts normalize removal_losses prune train_unigram
    tokens_per_word boundary_scores""".split()
MORPHEME_WORDS, MORPHEME_SIZE = 600, 140
GENRE_CHARACTERS, GENRE_MERGES = 6_000, 200

# By its path, since this file is also imported from outside its folder.
Drawer = runpy.run_path(str(Path(__file__).with_name("small_calls.py")))["Drawer"]


def cut(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    def trie_in_order(pieces: set[str]) -> Any:
        """Or a set's order would get into the zips."""
        return reference.build_trie(sorted(pieces))

    def answered(name: str, calls: dict[str, list[tuple[Any, ...]]]) -> dict[str, list[Case]]:
        function = trie_in_order if name == "build_trie" else getattr(reference, name)
        return {words: [Case.of(function, *call) for call in own] for words, own in calls.items()}

    # These are drawn first, so that they are the same with any corpus.
    drawer = Drawer(random, reference)
    data: dict[str, Any] = {name: answered(name, getattr(drawer, name)()) for name in FUNCTIONS}
    long, underflowing = drawer.long_texts(), drawer.underflowing()
    data["planted"] = planted(random)

    text = split.workload(12_000, random)
    marked = reference.mark_spaces(text)
    counts = Counter(reference.seed_counts([marked[:6_000]], 6, 2))
    scores = reference.normalize(dict(counts.most_common(500)))
    # Multiples of a power of two have exact sums.
    model = {piece: round(score * 1024) / 1024 for piece, score in scores.items()}
    line = marked[-2_500:]
    gold = morpheme_sample(split, random)
    data["learn_wordpiece"] |= answered(
        "learn_wordpiece", {"takes plain words with their counts": drawer.real_tables(text.split())}
    )
    data |= {
        "long_viterbi": answered(
            "viterbi", {"have the highest sum": [(line, model)], "thousands of characters": long}
        ),
        "long_counts": answered(
            "expected_counts",
            {
                "lets every segmentation of a text vote": [([line], model)],
                "or long texts will underflow": underflowing,
                "with x the larger": drawer.far_apart(),
            },
        ),
        "workload": workload(split, random, reference),
        "morphemes": {"gold": gold, "size": MORPHEME_SIZE},
    }
    return data if split.hidden else data | {"comparison": comparison(split, gold, reference)}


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
    pieces = sorted({"".join(random.choices(alphabet, k=random.randint(4, 5))) for _ in range(30)})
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
