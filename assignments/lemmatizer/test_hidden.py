"""The hidden tests: other text, and the visible tests' kinds of case, drawn from the seed."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import expect_arguments_kept, expect_refusals, score_lemmas, score_morphemes

from autograder.checks import expect, expect_cases, rule


@number("1")
@weight(4)
def test_fold(student, data):
    """Folds other text."""
    expect_cases(student.fold, data["fold"])


@number("1")
@weight(3)
def test_strip_accents(student, data):
    """Removes the accents of other text."""
    expect_cases(student.strip_accents, data["strip_accents"])


@number("2")
@weight(4)
def test_undot(student, data):
    """Tells other abbreviations from tokens that look like them."""
    expect_cases(student.undot, data["undot"])


@number("3")
@weight(4)
def test_english(student, data):
    """Expands English clitics on other hosts."""
    expect_cases(student.expand_clitics, data["english"])


@number("3")
@weight(1)
def test_hosts(student, data):
    """Tells the listed hosts from others."""
    expect_cases(student.expand_clitics, data["hosts"])


@number("3")
@weight(3)
def test_french(student, data):
    """Expands French clitics on other hosts, and refuses other languages."""
    expect_cases(student.expand_clitics, data["french"])
    expect_refusals(student.expand_clitics, data["refused"])


@number("4")
@weight(3)
def test_stretches(student, data):
    """Restores other stretched words."""
    expect_cases(student.unstretch, data["stretches"])
    expect_arguments_kept(student.unstretch, data["stretches"])


@number("4")
@weight(3)
def test_rivals(student, data):
    """Chooses among other spellings."""
    expect_cases(student.unstretch, data["rivals"])
    with rule("more than 8 stretches"):  # last, since it may time out
        expect(student.unstretch, "hhheee" * 15, {"he"}).returns("hhee" * 15)


@number("5")
@weight(4)
def test_find_stop_words(student, data):
    """Finds the stop words of other documents."""
    expect_cases(student.find_stop_words, data["find_stop_words"])
    expect_arguments_kept(student.find_stop_words, data["find_stop_words"])


@number("5")
@weight(2)
def test_remove_stop_words(student, data):
    """Removes other stop words."""
    expect_cases(student.remove_stop_words, data["remove_stop_words"])
    expect_arguments_kept(student.remove_stop_words, data["remove_stop_words"])


@number("6")
@weight(4)
def test_candidates(student, data):
    """Applies every rule to other words."""
    expect_cases(student.candidates, data["candidates"])


@number("6")
@weight(4)
def test_look_up(student, data):
    """Looks up other words."""
    expect_cases(student.look_up, data["look_up"])
    expect_arguments_kept(student.look_up, data["look_up"])


@number("7")
@weight(5)
def test_learn_exceptions(student, data):
    """Learns exceptions from other pairs."""
    expect_cases(student.learn_exceptions, data["learn_exceptions"])
    expect_arguments_kept(student.learn_exceptions, data["learn_exceptions"])


@number("8")
@weight(2)
def test_clear_lemmas(student, data):
    """Finds the lemma in other clear cases."""
    expect_cases(student.lemmatize, data["lemmatize"])
    expect_arguments_kept(student.lemmatize, data["lemmatize"])


@number("8")
@weight(6)
@rule("therefore count changes")
def test_lemma_quality(student, data, quality):
    """Lemmatizes other text better than the baseline."""
    quality(score_lemmas(student.lemmatize, data["text"]))


@number("9")
@weight(2)
def test_clear_morphemes(student, data):
    """Splits other words with clear affixes."""
    expect_cases(student.split_morphemes, data["split_morphemes"])
    expect_arguments_kept(student.split_morphemes, data["split_morphemes"])


@number("9")
@weight(6)
@rule("compared with the gold's as a bag")
def test_morpheme_quality(student, data, quality):
    """Finds the morphemes of other words."""
    quality(score_morphemes(student.split_morphemes, data["morphemes"], data["vocabulary"]))
