"""The segmenter's reference against the worked examples, nltk's metrics and the treebanks."""

import runpy
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nltk.metrics import scores

from assignments.segmenter import data, support
from autograder.corpora import Sentence, load_corpus
from autograder.corpora.treebank import read_conllu
from solutions.segmenter import baseline, plain, segmenter

ASSIGNMENT = Path(__file__).parents[1] / "assignments" / "segmenter"

# A bar marks each boundary.
CONVENTIONS = [
    "It rains.| No end",
    "“Stop.”| Next one.",
    'She left.| "Why?" he asked.',
    "We sat.| He left.",
    "We sat.| Maria left.",
    "I said no.| He left.",
    "See no. 5 now.",
    "So did I.| He left.",
    "He lives in the U.S.| She does not.",
    "The U.S. Congress met.",
    "What?!| No.",
    "See pitt.edu now.",
    "Use e.g. this one.",
    "Yan et al. [2004] agree.",
    "Who?| Me.",
    "ok.| see you",
    "J. R. Smith paid 3.50 to Dr. Lee.| 12 others did not.",
    "First this; Then that: Done.",
    "Title|\n\nOne line\nand another.",
    "Ask Dr.|\r\n \r\nlee",
    "Well... maybe… not.",
    "Wait...| Who is it...?| no idea",
    "«Go.| Now!»| Ana ran.",
    "(it broke.)| we left",
    "It ended.Then more",
]
BEYOND_THE_HANDOUT = [
    "It was fun! :-)| We stayed.",
    "It fell in 1453. [2][3]| Trade moved west.",
    "So . . . what now?| Nothing . . .| We wait.",
    "1. Mix the flour.| 2. Add salt.",
    "She met ex-Gov. Reyes and non-U.S. Marines.",
    "See pp. 4 and 5.| I ate a fig.| Maria did not.",
    "« Oui. »| Non.",
]

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
pieces = [*'.!?…"”“()\n\r \u00a0aI5', "Dr.", "U.S.", "no.", "The", ":)", "[1]", " . "]
texts = st.lists(st.sampled_from(pieces)).map("".join) | st.text()
offsets = st.sets(st.integers(0, 12), min_size=1)


@pytest.mark.parametrize("marked", CONVENTIONS + BEYOND_THE_HANDOUT)
def test_example(marked):
    sentences = [sentence.strip() for sentence in marked.split("|")]
    assert segmenter.split_sentences(marked.replace("|", "")) == sentences


@seeded
@given(texts)
def test_sentences_are_trimmed_substrings_and_nothing_is_lost(text):
    sentences = segmenter.split_sentences(text)
    assert all(sentence and sentence == sentence.strip() for sentence in sentences)
    assert [word for sentence in sentences for word in sentence.split()] == text.split()
    assert segmenter.boundaries(text, sentences) <= segmenter.word_gaps(text)


@seeded
@given(texts)
def test_naive_split_agrees_with_the_plain_solution(text):
    assert segmenter.naive_split(text) == plain.naive_split(text)


@seeded
@given(offsets, offsets)
def test_scores_agree_with_nltk(predicted, gold):
    oracle = [f(gold, predicted) for f in (scores.precision, scores.recall, scores.f_measure)]
    assert segmenter.precision_recall_f1(predicted, gold) == pytest.approx(oracle)


def test_reference_has_the_stubs_tables():
    stub = runpy.run_path(str(ASSIGNMENT / "segmenter.py"))
    for table in ("NEVER_FINAL", "ABBREVIATIONS", "OPENERS"):
        assert stub[table] <= getattr(segmenter, table)
    for characters in ("OPENING", "CLOSING_QUOTES", "CLOSING"):
        assert stub[characters] == getattr(segmenter, characters)


@pytest.mark.parametrize("unit", ["a", ".", '"', "-", "@", '."', ". ", "a.", "Dr. ", " ", "[1]"])
def test_a_long_run_stays_one_sentence(unit):
    # Quadratic work on this much text would run into the suite's time-out.
    text = f"Dr. {unit * 300_000}x"
    assert segmenter.split_sentences(text) == [text]


def test_gold_paragraphs_end_at_a_new_paragraph_and_after_a_heading():
    lines = [("Heading", True), ("“Go.”", False), ("Yes!", False), ("Ann", False), ("Hi.", False)]
    sentences = [Sentence(text, (), starts, "mail") for text, starts in [*lines, ("New.", True)]]
    assert data.scored_paragraphs(sentences) == [
        ("Heading", set()),
        ("“Go.” Yes! Ann", {5, 10}),
        ("Hi.", set()),
        ("New.", set()),
    ]


@pytest.mark.parametrize("solution", [segmenter, plain])
@pytest.mark.parametrize("seed", range(5))
def test_solutions_give_the_answers_that_cases_were_built_from(solution, seed):
    cut = data.cut(load_corpus("builtin").hidden, Random(seed), segmenter)
    assert solution.split_sentences(" ".join(cut["workload"])) == cut["workload"]
    for text, sentences in cases_in(cut["sentences"]):
        assert solution.split_sentences(text) == sentences
    for words, ends in cases_in(cut["dots"]):
        assert solution.dot_ends_sentence(*words) == ends


def cases_in(tests):
    return [case for rules in tests.values() for cases in rules.values() for case in cases]


def test_one_regex_is_too_often_wrong_to_earn_speed_points():
    workload = data.cut(load_corpus("builtin").public, Random(0), segmenter)["workload"]
    right = set(workload).intersection(baseline.split_sentences(" ".join(workload)))
    assert len(right) < 0.8 * support.NEARLY * len(workload)


def f1(split, sentences):
    predicted, gold = set(), set()
    for index, (text, ends) in enumerate(data.scored_paragraphs(sentences)):
        found = segmenter.boundaries(text, split(text))
        predicted |= {(index, end) for end in found}
        gold |= {(index, end) for end in ends}
    return 100 * scores.f_measure(gold, predicted)


@pytest.mark.parametrize(
    ("treebank", "naive", "goal"),
    [
        ("UD_English-EWT/en_ewt-ud-test.conllu", 95.65, 99.0),
        ("UD_English-GUM/en_gum-ud-dev.conllu", 95.67, 98.6),
    ],
)
def test_f1_on_a_treebank(shared_corpora, treebank, naive, goal):
    sentences = read_conllu(shared_corpora / treebank)
    assert f1(segmenter.naive_split, sentences) == pytest.approx(naive, abs=0.005)
    assert f1(segmenter.split_sentences, sentences) >= goal


@pytest.mark.parametrize("seed", range(5))
def test_most_cases_of_a_number_are_new_with_another_seed(seed):
    """Or pasting the visible answers earns so much that --prove fails with some seeds."""

    def drawn(seed):
        (rule,) = data.templates.NUMBERS.values()
        return set(data._marked(rule, Random(seed)))

    assert len(drawn(seed) & drawn(seed + 10)) < len(drawn(seed)) / 4
