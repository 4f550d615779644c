"""The hidden tests: other text, and cases drawn from the seed."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import score_lemmas, score_morphemes

from autograder.checks import expect_cases


@number("1")
@weight(3)
def test_fold(student, data):
    """Folds text that mixes cases, alphabets and compatibility characters."""
    expect_cases(student.fold, data["cases"]["fold"])


@number("1")
@weight(3)
def test_strip_accents(student, data):
    """Removes accents, and keeps other marks and letters."""
    expect_cases(student.strip_accents, data["cases"]["strip_accents"])


@number("2")
@weight(4)
def test_undot(student, data):
    """Tells dotted abbreviations from tokens that look like them."""
    expect_cases(student.undot, data["cases"]["undot"])


@number("3")
@weight(4)
def test_english(student, data):
    """Expands English clitics on other hosts."""
    expect_cases(student.expand_clitics, data["cases"]["english"])


@number("3")
@weight(3)
def test_french(student, data):
    """Expands French clitics on other hosts."""
    expect_cases(student.expand_clitics, data["cases"]["french"])


@number("4")
@weight(3)
def test_unstretch(student, data):
    """Restores other stretched words."""
    expect_cases(student.unstretch, data["cases"]["unstretch"])


@number("4")
@weight(3)
def test_rivals(student, data):
    """Chooses among several spellings, or none."""
    expect_cases(student.unstretch, data["cases"]["rivals"])


@number("5")
@weight(3)
def test_find_stop_words(student, data):
    """Finds the stop words of other documents."""
    expect_cases(student.find_stop_words, data["cases"]["find_stop_words"])


@number("5")
@weight(2)
def test_remove_stop_words(student, data):
    """Removes other stop words."""
    expect_cases(student.remove_stop_words, data["cases"]["remove_stop_words"])


@number("6")
@weight(4)
def test_candidates(student, data):
    """Applies every rule, to long and short words."""
    expect_cases(student.candidates, data["cases"]["candidates"])


@number("6")
@weight(4)
def test_look_up(student, data):
    """Tries the exceptions, the word and its candidates in that order."""
    expect_cases(student.look_up, data["cases"]["look_up"])


@number("7")
@weight(4)
def test_learn_exceptions(student, data):
    """Learns exceptions from other pairs."""
    expect_cases(student.learn_exceptions, data["cases"]["learn_exceptions"])


@number("8")
@weight(10)
def test_lemma_quality(student, data, quality):
    """Lemmatizes other text better than Task 6 alone."""
    quality(score_lemmas(student.lemmatize, data["text"]))


@number("9")
@weight(10)
def test_morpheme_quality(student, data, quality):
    """Finds the morphemes of other words."""
    quality(score_morphemes(student.split_morphemes, data["morphemes"], data["vocabulary"]))
