"""The reference lemmatizer against the worked examples, the treebank and simplemma."""

import runpy
import sys
import unicodedata
from pathlib import Path
from random import Random

import pytest

from assignments.lemmatizer.lemmatizer_cases import draw_cases
from assignments.lemmatizer.support import score_lemmas, score_morphemes
from autograder.checks import Tally
from autograder.corpora.extras import read_morphemes, with_extras
from autograder.corpora.loading import load_corpus
from autograder.corpora.treebank import read_conllu
from autograder.judge.quality import credit
from autograder.release.calibration import place_threshold
from benchmarks.peers.lemmatizer import accuracy, trained_on, with_simplemma, word_list
from solutions.lemmatizer import lemmatizer, plain

ROOT = Path(__file__).parent.parent


def counts(tally: Tally):
    return tally.hits, tally.predicted, tally.gold


def test_worked_examples():
    words = word_list()
    assert lemmatizer.undot("Ph.D.") == "PhD"
    assert lemmatizer.expand_clitics("l'ensemble", "fr") == ["le", "ensemble"]
    assert lemmatizer.expand_clitics("j'aime", "fr") == ["je", "aime"]
    assert lemmatizer.unstretch("reaaally", words) == "really"
    lemmas = lemmatizer.lemmatize(["He", "is", "reading", "detective", "stories"], words, {})
    assert lemmas == ["he", "be", "read", "detective", "story"]
    assert lemmatizer.split_morphemes(["unhappiness"], words) == [["un", "happy", "ness"]]


def test_folding_is_stable_and_ignores_the_normal_form():
    for letter in map(chr, range(0x1F00)):
        folded = lemmatizer.fold(letter)
        assert lemmatizer.fold(folded) == folded
        assert lemmatizer.fold(unicodedata.normalize("NFD", letter)) == folded


def test_unstretch_finds_a_stretched_word_again():
    random = Random(0)
    for word in random.sample(sorted(word_list()), 500):
        place = random.randrange(len(word))
        assert lemmatizer.unstretch(word[:place] + word[place] * 3 + word[place:], {word}) == word


def test_learned_exceptions_make_look_up_right_on_their_pairs():
    pairs = [("mice", "mouse"), ("singing", "sing"), ("his", "his"), ("cats", "cat")]
    words = {"mouse", "sing", "singe", "hi", "cat"}
    exceptions = lemmatizer.learn_exceptions(pairs, words)
    assert exceptions == dict(pairs[:3])
    assert [(form, lemmatizer.look_up(form, words, exceptions)) for form, _ in pairs] == pairs


@pytest.mark.parametrize(
    ("form", "lemma"),
    [
        ("stopped", "stop"),
        ("hoping", "hope"),
        ("evacuated", "evacuate"),
        ("churches", "church"),
        ("ponies", "pony"),
        ("virus", "virus"),
        ("something", "something"),
        ("US", "us"),
        ("us", "we"),
    ],
)
def test_words_that_no_list_has(form, lemma):
    assert lemmatizer.lemmatize([form], set(), {}) == [lemma]


def test_very_long_tokens():
    assert lemmatizer.expand_clitics("i" + "'d" * 5000) == ["i", *["would"] * 5000]
    assert lemmatizer.expand_clitics("l'" * 5000, "fr") == ["le"] * 5000
    assert lemmatizer.unstretch("hhhaaa" * 5000, {"ha"}) == "hhaa" * 5000
    assert lemmatizer.lemmatize(["ab" * 5000 + "s"], set(), {}) == ["ab" * 5000]
    assert lemmatizer.split_morphemes(["un" * 5000], set()) == [["un" * 5000]]


def test_lemmas_are_scored_as_the_handout_says():
    tokens = ["Cats", "news", "sang", "baked", "The", "unlabelled"]
    text = {
        "tokens": tokens,
        "folded": [token.lower() for token in tokens],
        "lemmas": ["cat", "news", "sing", "bake", "the", None],
        "vocabulary": [],
        "exceptions": {},
    }
    answers = ["cat", "new", "sang", "bak", "the", "x"]
    assert counts(score_lemmas(lambda *_: answers, text)) == (1, 3, 3)


def test_morphemes_are_scored_as_a_bag():
    gold = {"unhappiness": ["un", "happy", "ness"], "cats": ["cat", "s"]}
    answers = [["un", "happi", "ness"], ["s", "s", "cat"]]
    assert counts(score_morphemes(lambda *_: answers, gold, [])) == (4, 6, 5)


def test_lemma_accuracy_is_at_least_simplemmas(shared_corpora):
    dev, test = (
        read_conllu(shared_corpora / f"UD_English-EWT/en_ewt-ud-{part}.conllu")
        for part in ("dev", "test")
    )
    assert accuracy(trained_on(dev), test) >= max(0.975, accuracy(with_simplemma, test))


def test_morphemes_beat_perfect_cuts_at_the_last_morpheme(shared_corpora):
    """The rival knows each word's last morpheme, and leaves the rest of the word as it is."""
    rows = read_morphemes(shared_corpora / "sigmorphon2022/eng.word.dev.tsv")[::40]
    gold = {word: list(parts) for word, parts in rows}
    rival = [[word.removesuffix(p[-1]), p[-1]] if p[1:] else [word] for word, p in rows]
    ours = score_morphemes(lemmatizer.split_morphemes, gold, word_list())
    assert ours.f1 > score_morphemes(lambda *_: rival, gold, []).f1


@pytest.fixture
def load(monkeypatch):
    """Runs one of the assignment's files, with the imports that the build gives it."""
    monkeypatch.setitem(sys.modules, "reference", lemmatizer)
    monkeypatch.syspath_prepend(ROOT / "assignments/lemmatizer")
    return lambda path: runpy.run_path(str(ROOT / path))


def test_the_handouts_recipe_passes_the_exact_cases(load):
    recipe = load("solutions/lemmatizer/recipe.py")
    drawn = draw_cases(load_corpus("builtin").public, Random(0), lemmatizer)
    for name in ("lemmatize", "split_morphemes"):
        for cases in drawn[name].values():
            assert [(given, recipe[name](*given)) for given, _ in cases] == cases


def test_the_handouts_recipe_meets_the_thresholds(load):
    corpus = with_extras(load_corpus("builtin"), ["morphemes"])
    cut = load("assignments/lemmatizer/data.py")["cut"]
    data = cut(corpus.hidden, Random(0), lemmatizer, corpus.public)
    recipe, baseline = (load(f"solutions/lemmatizer/{name}.py") for name in ("recipe", "baseline"))
    scores = [
        (
            score_lemmas(solution["lemmatize"], data["text"]),
            score_morphemes(solution["split_morphemes"], data["morphemes"], data["vocabulary"]),
        )
        for solution in (recipe, baseline, vars(plain), vars(lemmatizer))
    ]
    for ours, *others in zip(*scores, strict=True):
        threshold = place_threshold(*([tally.precision, tally.recall] for tally in others), 0.7)
        assert credit(ours, threshold) == 1
