"""The BPE reference against the worked examples, and against the textbook loop as an oracle."""

from collections import Counter
from random import Random

import pytest

from assignments.bpe import data, support
from autograder.corpora import load_corpus
from solutions.bpe import bpe, plain
from solutions.bpe.others import no_heap, textbook

LOW = "low " * 5 + "lowest " * 2 + "newer " * 6 + "wider " * 3 + "new " * 2
HUG = "hug " * 10 + "pug " * 5 + "pun " * 12 + "bun " * 4 + "hugs " * 5
EIGHT_MERGES = "e r, er _, n e, ne w, l o, lo w, new er_, low _"
# Most of these can be spelled by the text, so that different merges make the same symbol.
MARKERS = ["", "_", "a", "ab", "aa", "aba", "b_", "</w>"]


def pairs(listing):
    return [tuple(pair.split()) for pair in listing.split(", ")]


def random_text(random, marker):
    alphabet = random.choice(["a", "ab", "ab_", "abcd", ["a", marker], ["b", marker, marker]])
    words = ["".join(random.choices(alphabet, k=random.randint(1, 10))) for _ in range(8)]
    return " ".join(random.choices(words, k=random.randint(0, 14)))


@pytest.mark.parametrize(
    ("text", "marker", "listing"),
    [
        (LOW, "_", EIGHT_MERGES),
        (HUG, "", "u g, u n, h ug"),
        ("cat cats concatenation categorization", "", "a t, c at"),
        ("the man saw the cat.", "", "t h, th e"),
        ("ABDCABECAB", "", "A B, C AB"),
        ("mn az za bb", "", "m n"),
        ("ab abx cd cd", "", "a b"),
        ("cbc cbcb", "", "c b, cb c, cb cb"),
        ("abc ab de", "_", "a b, ab c, abc _"),
        ("ca ca ca ca ab ab cab", "", "c a, a b, ca b"),
    ],
)
def test_learns_the_worked_examples(text, marker, listing):
    merges = pairs(listing)
    assert bpe.learn_bpe_textbook(text, len(merges), marker) == merges
    assert bpe.learn_bpe(text, len(merges), marker) == merges


def test_segments_the_worked_examples():
    tokens = bpe.segment("newer lower owner", pairs(EIGHT_MERGES))
    assert " ".join(tokens) == "newer_ low er_ o w n er_"
    assert bpe.decode(tokens) == "newer lower owner"
    assert bpe.tokens_per_word("newer lower owner", pairs(EIGHT_MERGES)) == 7 / 3


def test_matches_the_worked_examples():
    learned = bpe.build_vocabulary(LOW, pairs(EIGHT_MERGES))
    assert bpe.longest_match("owner_", learned) == ["o", "w", "ne", "r", "_"]
    vocabulary = {*"aceginorstz", "at", "cat", "cate", "er"}
    assert bpe.longest_match("cater", vocabulary) == ["cate", "r"]
    assert bpe.longest_match("categorial", vocabulary) == ["cate", *"goria", "<UNK>"]


@pytest.mark.parametrize("learn", [bpe.learn_bpe, no_heap.learn_bpe], ids=["heap", "no heap"])
def test_learner_equals_the_textbook_loop(learn):
    random = Random(1)
    respelled = 0
    for _ in range(1_500):
        marker = random.choice(MARKERS)
        arguments = random_text(random, marker), random.choice([0, 3, 10, 100, 100]), marker
        expected = textbook.learn_bpe(*arguments)
        assert learn(*arguments) == bpe.learn_bpe_textbook(*arguments) == expected, arguments
        respelled += len({left + right for left, right in expected}) < len(expected)
    assert respelled >= 10, "too few corpora had two merges that spell the same symbol"


def test_segment_equals_replaying_any_list_of_merges():
    random = Random(2)
    symbols = ["a", "a", "b", "b", "_", "aa", "ab", "ba", "aab", "aba", "b_", ""]
    for _ in range(1_500):
        marker = random.choice(MARKERS)
        text = random_text(random, marker)
        merges = textbook.learn_bpe(text, 6, marker) * 2
        merges += [tuple(random.choices(symbols, k=2)) for _ in range(20)]
        random.shuffle(merges)
        arguments = text, merges, marker
        assert bpe.segment(*arguments) == textbook.segment(*arguments), arguments


def test_small_functions_equal_the_textbook_ones():
    random = Random(3)
    for _ in range(300):
        marker = random.choice(MARKERS)
        text = random_text(random, marker)
        merges = textbook.learn_bpe(text, 5, marker)
        for name, *arguments in [
            ("count_words", text, marker),
            ("count_pairs", textbook.count_words(text, marker)),
            ("merge_pair", tuple(text), tuple(random.choices("ab", k=2))),
            ("build_vocabulary", text, merges, marker),
            ("decode", textbook.segment(text, merges, marker), marker),
            ("tokens_per_word", text, merges, marker),
            ("longest_match", text, {left + right for left, right in merges}),
        ]:
            assert getattr(bpe, name)(*arguments) == getattr(textbook, name)(*arguments), arguments


@pytest.mark.parametrize("seed", range(8))
def test_generated_cases_agree_with_other_solutions(seed):
    cases = data.small_cases(Random(seed), bpe)
    for other in (plain, textbook):
        assert data.small_cases(Random(seed), other) == cases


def test_timed_tests_forgive_a_wrong_tie_but_not_skipped_work(monkeypatch):
    split = load_corpus("builtin").public
    jobs = data.cut(split, Random(0), bpe)
    # This learner gives a tie to the first pair in the alphabet.
    monkeypatch.setattr(plain.Corpus, "first_occurrence", lambda self, pair: pair)
    for job in (jobs["workload"], jobs["long"]):
        text, merges, check = job["text"], job["merges"], support.did_the_work(job)
        assert support.tokens_left(text, merges) == len(bpe.segment(text, merges, data.MARKER))
        check(plain.learn_bpe(text, len(merges), data.MARKER))
        counts = Counter(bpe.count_pairs(bpe.count_words(text, data.MARKER)))
        commonest = [pair for pair, _ in counts.most_common()] * len(merges)
        most = merges[: len(merges) * 3 // 4]
        for skipped in (commonest[: len(merges)], most, (most + commonest)[: len(merges)]):
            with pytest.raises(AssertionError):
                check(skipped)


def test_a_long_run_doubles_at_each_merge():
    run = "." * 2**16
    merges = bpe.learn_bpe(run, 100, "")
    assert merges == [("." * 2**power,) * 2 for power in range(16)]
    assert bpe.segment(run + ".", merges, "") == [run, "."]


def test_equals_the_textbook_loop_on_a_novel(shared_corpora):
    novel = (shared_corpora / "treasure-island" / "120-0.txt").read_text(encoding="utf-8")
    seen, unseen = novel[10_000:18_000], novel[18_000:21_000]
    merges = bpe.learn_bpe(seen, 300, "</w>")
    assert merges == textbook.learn_bpe(seen, 300, "</w>")
    tokens = bpe.segment(unseen, merges, "</w>")
    assert tokens == textbook.segment(unseen, merges, "</w>")
    assert bpe.decode(tokens, "</w>") == " ".join(unseen.split())
