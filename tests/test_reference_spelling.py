"""The spelling reference against the worked examples, rapidfuzz and exhaustive search."""

from itertools import product
from random import Random

import pytest
from rapidfuzz.distance import OSA, Levenshtein

from assignments.spelling import spelling_text, spelling_words
from assignments.spelling.spelling_cases import Draw
from autograder.corpora import load_corpus
from autograder.corpora.extras import with_extras
from solutions.spelling import plain, spelling


def strings(seed, count, letters="abc", longest=8):
    random = Random(seed)
    return ["".join(random.choices(letters, k=random.randint(0, longest))) for _ in range(count)]


def random_pairs(count):
    few = zip(strings(1, count), strings(2, count), strict=True)
    return [*few, *zip(strings(3, count, "aAé👍 "), strings(4, count, "aAé👍 "), strict=True)]


@pytest.fixture(scope="module")
def public():
    return with_extras(load_corpus("builtin"), ["counts", "misspellings"]).public


@pytest.fixture(scope="module")
def counts(public):
    return spelling_words.common_words(public)


@pytest.fixture(scope="module")
def pairs(public, counts):
    return spelling_words.divide(spelling_words.usable_pairs(public, counts))


@pytest.fixture(scope="module")
def corrector(counts, pairs):
    corrector = spelling.Corrector(counts)
    corrector.learn(pairs[0])
    return corrector


def test_the_worked_examples():
    assert spelling.edit_distance("intention", "execution") == 5
    assert spelling.edit_distance("intention", "execution", 2) == 8
    assert spelling.swap_distance("Scoltand", "Scotland") == 1
    assert spelling.swap_distance("ca", "abc") == 3
    assert spelling.swap_distance("opal", "stop") == 4
    said = "I do uh main- mainly business data processing"
    assert spelling.drop_disfluencies(said) == "I do mainly business data processing"


@pytest.mark.parametrize("cost", [1, 2, 3])
def test_each_cell_is_rapidfuzzs_distance(cost):
    for source, target in random_pairs(300):
        assert spelling.edit_table(source, target, cost) == [
            [
                Levenshtein.distance(source[:i], target[:j], weights=(1, 1, cost))
                for j in range(len(target) + 1)
            ]
            for i in range(len(source) + 1)
        ]


def test_swap_distance_is_rapidfuzzs_optimal_string_alignment():
    for source, target in random_pairs(2000):
        assert spelling.swap_distance(source, target) == OSA.distance(source, target)


def alignments(source, target):
    """All of them, in the handout's order of moves from the end."""
    if not source and not target:
        yield []
    for i, j in (1, 1), (1, 0), (0, 1):
        if (m := len(source) - i) >= 0 and (n := len(target) - j) >= 0:
            for start in alignments(source[:m], target[:n]):
                yield [*start, (source[m:], target[n:])]


@pytest.mark.parametrize("cost", [1, 2, 3])
def test_align_gives_the_first_of_the_cheapest_alignments(cost):
    def price(columns):
        return sum(cost if a and b else 1 for a, b in columns if a != b)

    for source, target in product(strings(5, 12, "ab", 4), strings(6, 12, "ab", 4)):
        assert spelling.align(source, target, cost) == min(alignments(source, target), key=price)


def test_the_index_misses_nothing_though_it_files_only_prefixes():
    words = set(strings(7, 600, "ab", 12) + strings(8, 300))
    index = spelling.Index(words)
    for typo in strings(9, 100, "ab", 12) + strings(10, 50):
        near = {word: n for word in words if (n := OSA.distance(typo, word)) <= 2}
        assert index.near(typo) == near


def test_slips_turn_the_word_into_the_typo():
    for word, typo in random_pairs(300):
        found = spelling.slips(word, typo)
        assert sum(Levenshtein.distance(*slip) for slip in found) == Levenshtein.distance(
            word, typo
        )
        assert all(meant in f"^{word}" and typed in f"^{typo}" for meant, typed in found)


@pytest.mark.parametrize("seed", range(5))
def test_the_drawn_cases_hold_for_a_solution_written_from_the_handout(seed, counts, pairs):
    drawn = Draw(Random(seed), spelling, list(counts), pairs[1]).everything()
    functions = {
        "edit_table": ["tables"],
        "edit_distance": ["distances"],
        "align": ["alignments", "tied_alignments"],
        "swap_distance": ["swaps", "any_swaps"],
        "candidates": ["candidates"],
        "deletions": ["deletions"],
        "slips": ["slips"],
        "slip_rates": ["rates"],
        "typo_probability": ["probabilities"],
        "suspects": ["suspects", "no_suspects"],
        "drop_disfluencies": ["fillers", "fragments"],
    }
    for module in spelling, plain:
        checks = [(getattr(module, f), drawn[k]) for f, kinds in functions.items() for k in kinds]
        checks += [(module.Index(words).near, own) for words, own in drawn["indexes"]]
        checks += [(module.Corrector(few).commonest, own) for few, own in drawn["correctors"]]
        for function, rules in checks:
            for given, answer in (case for own in rules.values() for case in own):
                assert function(*given if isinstance(given, tuple) else [given]) == answer, given


def test_the_channel_beats_the_counts_on_words_that_it_never_saw(corrector, pairs):
    sample = Random(0).sample(pairs[1], 500)
    by_channel, by_count = (
        sum(correct(typo) == word for typo, word in sample)
        for correct in (corrector.correct, corrector.commonest)
    )
    assert by_channel > by_count > 0.85 * len(sample)


@pytest.mark.parametrize("typo", ["", "zzqxjkvw" * 50, "姚明进入总决赛"])
def test_a_string_with_nothing_to_go_by_gives_a_word_or_itself(corrector, counts, typo):
    assert (word := corrector.correct(typo)) == typo or word in counts


def test_proofreads_the_handouts_example(corrector):
    assert corrector.proofread("Ask Zoltan abuot it lol") == [(11, 16, "about")]


def test_each_error_of_the_text_is_a_suspect_and_a_real_misspelling(public, counts, pairs):
    made = spelling_text.misspelled_text(public, counts, pairs[1], Random(0), spelling)
    text, spans, real = made["text"], set(spelling.suspects(made["text"], counts)), set(pairs[1])
    assert len(spans) > len(made["errors"]) >= spelling_text.LEAST_ERRORS
    for start, end, word in made["errors"]:
        assert (start, end) in spans
        assert (text[start:end], word) in real
