"""The list of all a scored task's errors: each is there, under a kind that fits it."""

import math
import runpy
from collections import Counter
from types import SimpleNamespace

import pytest
from harness import PROJECT
from hypothesis import given
from hypothesis import strategies as st

from autograder.checks import Tally, spans_of, tally_boundaries, tally_spans
from autograder.local.error_lists import list_errors


def support(assignment, function):
    return runpy.run_path(str(PROJECT / "assignments" / assignment / "support.py"))[function]


def kinds(tally):
    """The counts by kind of the false positives and the false negatives, which must add up."""
    false, missed = Counter(), Counter()
    for counts, errors in zip((false, missed), tally.errors(), strict=True):
        for kind, _, count in errors:
            counts[kind] += count
    assert (false.total(), missed.total()) == (
        tally.predicted - tally.hits,
        tally.gold - tally.hits,
    )
    return false, missed


def tally_cuts(text, yours, gold):
    return tally_spans([text], *([spans_of(text, each.split("|"))] for each in (yours, gold)))


def test_the_whole_list():
    tally = tally_cuts("Mr. Li cannot", "Mr|.|Li|cannot", "Mr.|Li|can|not")
    assert list_errors(tally).split("\n") == [
        "False positives: split at a dot (2)",
        "  ⟦Mr⟧. Li cannot   gold: ⟦Mr.⟧",
        "  Mr⟦.⟧ Li cannot   gold: ⟦Mr.⟧",
        "",
        "False positives: joined between letters (1)",
        "  Mr. Li ⟦cannot⟧   gold: ⟦can⟧⟦not⟧",
        "",
        "False negatives: joined between letters (2)",
        "  Mr. Li ⟦can⟧not   yours: ⟦cannot⟧",
        "  Mr. Li can⟦not⟧   yours: ⟦cannot⟧",
        "",
        "False negatives: split at a dot (1)",
        "  ⟦Mr.⟧ Li cannot   yours: ⟦Mr⟧⟦.⟧",
        "",
        "3 false positives among your 4",
        "  2  split at a dot",
        "  1  joined between letters",
        "3 false negatives among the gold's 4",
        "  2  joined between letters",
        "  1  split at a dot",
    ]


@pytest.mark.parametrize(
    ("text", "yours", "gold", "kind"),
    [
        ("ex-wife", "ex|-|wife", "ex-wife", "split at a hyphen or dash"),
        ("don't", "don't", "do|n't", "joined at an apostrophe"),
        ("a lot", "a lot", "a|lot", "joined at white space"),
        ("总决赛", "总|决|赛", "总决赛", "split into single characters"),
        ("总决赛", "总|决赛", "总决赛", "split between Chinese characters"),
        ("themaster", "them|aster", "the|master", "cut in the wrong place"),
        ("$4.50", "$4", "$4.50", "ends too early"),
        ("$4.50.", "$4.50.", "$4.50", "ends too late"),
        ("$4.50", "4.50", "$4.50", "starts too late"),
        ("($4", "($4", "$4", "starts too early"),
    ],
)
def test_a_wrong_span_has_one_kind_in_both_lists(text, yours, gold, kind):
    assert list(map(list, kinds(tally_cuts(text, yours, gold)))) == [[kind], [kind]]


def test_a_piece_that_is_not_in_the_text_is_shown():
    tally = tally_spans(["One two"], [spans_of("One two", ["one", "two"])], [[(0, 3), (4, 7)]])
    assert "⟦not in the text⟧One two   yours: ⟦one⟧" in list_errors(tally)


def test_spans_with_nothing_on_the_other_side():
    false, missed = kinds(tally_spans(["one two"], [[(0, 3), (5, 5), (6, 99)]], [[(4, 7)]]))
    assert false == {"nothing in the gold there, standing alone": 1, "empty, or not in the text": 2}
    assert missed == {"not found at all, standing alone": 1}
    false, missed = kinds(tally_spans(["bathe _the_"], [[(2, 5)]], [[(7, 10)]]))
    assert false == {"nothing in the gold there, straight after a letter or digit": 1}
    assert missed == {"not found at all, beside an underscore": 1}


@pytest.mark.parametrize(
    ("marked", "kind"),
    [
        ("pears etc.| and so on", 'after ".", before a lower-case word'),
        ("Ask Dr.| Li", 'after a short capitalised word and ".", before a capital'),
        ("on p.| 4", 'after a single letter and ".", before a digit'),
        ('"Go!|" she said', 'after "!" or "?", with no space'),
        ("walk|ed home", "inside a word, before a short ending"),
        ("un|kind", "inside a word, after a short start"),
        ("wind|mill", "in the middle of a long word"),
    ],
)
def test_a_boundary_goes_by_what_stands_around_it(marked, kind):
    tally = tally_boundaries([marked.replace("|", "")], [[marked.index("|")]], [[]])
    assert tally.errors() == ([(kind, marked, 1)], [])


@pytest.mark.parametrize(("at", "kind"), [(3, "too early"), (5, "too late")])
def test_a_boundary_beside_the_right_one(at, kind):
    assert kinds(tally_boundaries(["walked"], [[at]], [[4]])) == ({f"one character {kind}": 1},) * 2


OFFSETS = st.integers(-2, 14)


@given(st.text("aB1 .'-\n总", max_size=12), *[st.lists(st.tuples(OFFSETS, OFFSETS))] * 2)
def test_any_answer_is_listed_in_full(text, yours, gold):
    kinds(tally_spans([text], [yours], [gold]))
    kinds(tally_boundaries([text], *([[at for at, _ in spans]] for spans in (yours, gold))))


def test_equal_lines_are_folded_and_nothing_is_invisible():
    tally = tally_spans(["e\u0301\u200b\t\x1b"] * 20, [[(0, 1)]] * 20, [[(0, 3)]] * 20)
    assert r"  20 × ⟦e⟧\u0301\u200b\t\x1b   gold: ⟦e\u0301\u200b⟧" in list_errors(tally).split("\n")


def test_an_authors_tally_lists_the_lines_that_it_has():
    assert list_errors(Tally(1, 4, 2, ["a", "b"], ["c"])) == (
        "False positives:\n  a\n  b\n\nFalse negatives:\n  c\n\n3 false positives among your 4\n"
        "  This test lists only 2 of them.\n1 false negative among the gold's 2"
    )


def test_the_errors_are_no_part_of_a_tallys_value():
    plain, full = Tally(1, 2, 3), Tally(1, 2, 3, errors=pytest.fail)
    assert (plain, repr(plain)) == (full, repr(full))


def test_pairs_of_words():
    lemmas = {"lung": "lung", "lungs": "lung", "lunge": "lunge", "lunged": "lunge"}
    lemmas |= {"hop": "hop", "hops": "hop", "hopped": "hop", "sing": "sing", "sang": "sing"}
    keys = "lung lung lung lung hop hop hopp sing sang".split()
    assert kinds(support("stemmer", "tally_pairs")(lemmas, keys)) == (
        {"a lemma is joined with longer ones that start with it": 4},
        {
            "one key ends in a doubled letter": 2,
            "the keys differ inside, as for an irregular form": 1,
        },
    )


def test_two_keys_that_each_keep_an_ending():
    lemmas = {"colder": "cold", "coldest": "cold"}
    tally = support("stemmer", "tally_pairs")(lemmas, list(lemmas))
    assert kinds(tally) == ({}, {"a key keeps -est": 1})


def test_one_key_for_all_words_takes_one_line():
    lemmas = {f"word{number}": f"lemma{number // 2}" for number in range(10_000)}
    tally = support("stemmer", "tally_pairs")(lemmas, [""] * 10_000)
    assert kinds(tally) == ({"a key of three letters or fewer": 10_000 * 9_998 // 2}, {})
    assert len(list_errors(tally)) < 1000


def test_lemmas():
    tokens = "Jones baked news and sang songs walking".split()
    answers = "jone bak new an sang song walking".split()
    text = {"tokens": tokens, "folded": list(map(str.lower, tokens)), "vocabulary": []}
    text |= {"lemmas": ["jones", "bake", "news", None, "sing", "song", "walk"], "exceptions": {}}
    tally = support("lemmatizer", "score_lemmas")(lambda *_: answers, text)
    false, missed = kinds(tally)
    assert false == {
        "changed, but is its own lemma: a word with a capital": 1,
        "changed, but is its own lemma: a word in -s": 1,
        "wrong lemma: a final e is missing": 1,
    }
    assert missed == {
        "left unchanged: an irregular form": 1,
        "left unchanged: a word in -ing": 1,
        "wrong lemma: a final e is missing": 1,
    }
    assert "Jones ⟦baked⟧ news and sang songs   yours: 'bak'   gold: 'bake'" in list_errors(tally)


def test_morphemes_count_repeats():
    gold = {"baking": ["bake", "ing"], "bonbon": ["bon", "bon"], "murmur": ["murmur"], "a": ["a"]}
    answers = [["bak", "ing"], ["bon"], ["mur", "mur"], []]
    spelling, cut = "the right cuts, with a wrong spelling", "a word of one morpheme is cut"
    assert kinds(support("lemmatizer", "score_morphemes")(lambda *_: answers, gold, [])) == (
        {spelling: 1, cut: 2},
        {spelling: 1, cut: 1, "the word is left whole": 2},
    )


def test_planted_pieces():
    model = dict.fromkeys([*"abcdefg", "ab", "def", "cd"], math.log(1 / 10))
    planted = {"lines": ["abcdefg"], "size": 10, "pieces": ["abc", "de", "fg"]}
    assert kinds(support("subwords", "tally_planted")(lambda *_: model, planted)) == (
        {"part of a planted piece": 1, "a planted piece and more": 1, "across planted pieces": 1},
        {
            "learned only in parts": 1,
            "learned only inside a longer piece": 1,
            "not learned at all": 1,
        },
    )


def test_boundaries_at_the_end_of_word_marker():
    sample = {"text": "x-rays", "merges": [], "tokens": ["x-rays", "</w>"]}
    tally = support("bpe", "tally_segmentation")(lambda *_: ["x", "-rays</", "w>"], sample)
    assert kinds(tally) == (
        {"beside a punctuation mark or symbol": 1, "inside the marker": 1},
        {"just before the marker": 1},
    )


def test_misspellings_go_by_their_slip():
    typos = ["hte", "th", "thee", "tha", "eht", "tee"]
    corrector = SimpleNamespace(correct=SimpleNamespace(each=lambda _: [*["a"] * 5, "tee"]))
    tally = support("spelling", "tally_words")(corrector, [(typo, "the") for typo in typos])
    slips = ["two letters swapped", "a letter left out", "a letter added", "a letter replaced"]
    false = dict.fromkeys([*slips, "several edits"], 1)
    assert kinds(tally) == (false, false | {"no guess": 1})


def test_the_assignments_that_score_spans_or_boundaries():
    finder = SimpleNamespace(each=lambda _: [[(0, 2)]])
    splitter = SimpleNamespace(each=lambda _: [["Dr.", "Li left. Go"]])
    tallies = [
        support("tokenizer", "tally_tokens")(["ab c"], [["a", "b", "c"]], [[(0, 2), (3, 4)]]),
        support("bytebpe", "tally_pretokens")(lambda text: [text], [["a", " b"]]),
        support("wordbreak", "tally_words")(lambda *_: ["a", "bc"], [["ab", "c"]], set()),
        support("patterns", "tally_found")(finder, [("the", [(0, 3)])], "word"),
        support("segmenter", "score")(
            SimpleNamespace(split_sentences=splitter), [("Dr. Li left. Go", {12})]
        ),
    ]
    totals = [tuple(counts.total() for counts in kinds(tally)) for tally in tallies]
    assert totals == [(2, 1), (1, 2), (2, 2), (1, 1), (1, 1)]
