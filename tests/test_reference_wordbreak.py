"""The wordbreak reference against the worked examples, exhaustive search and jieba."""

from math import log
from random import Random

import pytest

from assignments.wordbreak.wordbreak_cases import Draw
from autograder.checks.expectations import spread
from autograder.corpora.treebank import read_conllu
from benchmarks.peers.wordbreak import chinese, count_words, jieba_with, word_f1
from solutions.wordbreak import wordbreak

COUNTS = {"the": 50, "them": 10, "theme": 5, "men": 14, "mend": 1, "end": 20}
SEGMENTERS = [
    wordbreak.max_match,
    wordbreak.backward_match,
    wordbreak.viterbi,
    wordbreak.break_words,
]


@pytest.mark.parametrize("segment", SEGMENTERS[:3])
@pytest.mark.parametrize(
    ("lexicon", "words"),
    [
        ("姚明 进入 总决赛 决赛", "姚明 进入 总决赛"),
        ("进入 决赛", "姚 明 进入 总 决赛"),
        ("", "姚 明 进 入 总 决 赛"),
    ],
)
def test_the_lexicon_decides_the_number_of_words(segment, lexicon, words):
    assert segment("姚明进入总决赛", dict.fromkeys(lexicon.split(), 1)) == words.split()


def test_the_three_methods_read_one_text_in_three_ways():
    assert wordbreak.max_match("themend", COUNTS) == ["theme", "n", "d"]
    assert wordbreak.backward_match("themend", COUNTS) == ["the", "mend"]
    assert wordbreak.viterbi("themend", COUNTS) == ["them", "end"]


@pytest.mark.parametrize("kind", [set, frozenset, list, tuple, dict.fromkeys])
def test_a_lexicon_is_any_collection_and_an_empty_word_does_no_harm(kind):
    assert wordbreak.max_match("abc", kind(["", "ab"])) == ["ab", "c"]


def test_the_figures_probabilities():
    for end, shown in enumerate([1, 0.005, 0.000025, 0.5, 0.1, 0.05, 0.07, 0.02]):
        words = wordbreak.viterbi("themend"[:end], COUNTS)
        assert wordbreak.log_probability(words, COUNTS) == pytest.approx(log(shown))


@pytest.mark.parametrize("seed", range(3))
def test_agrees_with_answers_known_by_construction_or_exhaustive_search(seed):
    drawn = Draw(Random(seed)).everything()
    for function, kinds in {
        wordbreak.split_characters: ["characters", "spaced_characters"],
        wordbreak.word_spans: ["spans"],
        wordbreak.max_match: ["forward", "forward_conventions"],
        wordbreak.backward_match: ["backward", "backward_conventions"],
        wordbreak.join_phrases: ["phrases", "phrase_tokens"],
        wordbreak.viterbi: ["paths", "path_conventions"],
        wordbreak.split_hashtag: ["tags", "searched_tags"],
    }.items():
        cases = [case for kind in kinds for own in drawn[kind].values() for case in own]
        for given, answer in cases:
            (arguments,) = spread([given])
            assert function(*arguments) == answer, arguments


@pytest.mark.parametrize("segment", SEGMENTERS)
@pytest.mark.parametrize("counts", [{}, {"a": 1}, {"a" * 40: 3, "山水": 1, "1.": 9}])
def test_no_character_is_lost(segment, counts):
    random = Random(1)
    for size in range(60):
        text = "".join(random.choices("aaa山水1.👍\u0301\0 \n\u3000", k=size))
        words = segment(text, counts)
        assert all(words)
        assert "".join(words) == "".join(text.split())


def test_break_words_finds_a_known_word_of_any_length():
    assert wordbreak.break_words("ab" * 20 + "c", {"ab" * 20: 2, "c": 2}) == ["ab" * 20, "c"]


def test_word_f1_is_above_jiebas_with_the_same_counts(shared_corpora):
    folder = shared_corpora / "UD_Chinese-GSDSimp"
    dev, test = (
        chinese(read_conllu(folder / f"zh_gsdsimp-ud-{part}.conllu")) for part in ("dev", "test")
    )
    counts = count_words(dev)
    plain, with_hmm = (word_f1(jieba_with(counts, hmm), test) for hmm in (False, True))
    assert (plain, with_hmm) == pytest.approx((0.661, 0.784), abs=0.001)
    assert word_f1(lambda text: wordbreak.break_words(text, counts), test) > with_hmm
