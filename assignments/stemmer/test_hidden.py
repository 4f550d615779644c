"""The hidden tests: words from the hidden half of the lexicon, and words invented from the seed."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import (
    LINEAR,
    expect_any_case,
    long_words,
    score_keys,
    time_long_words,
    time_many_words,
)

from autograder.checks import expect_cases, rule


@number("1")
@weight(3)
def test_pattern(student, data):
    """Marks each character as a vowel or a consonant."""
    expect_cases(student.letter_pattern, data["letter_pattern"])


@number("1")
@weight(2)
def test_measure(student, data):
    """Counts the places where a consonant follows a vowel."""
    expect_cases(student.measure, data["measure"])


@number("2")
@weight(2)
def test_has_vowel(student, data):
    """Finds a vowel, which may be a y."""
    expect_cases(student.has_vowel, data["has_vowel"])


@number("2")
@weight(2)
def test_double_consonant(student, data):
    """Knows a double consonant from two consonants and from a double vowel."""
    expect_cases(student.ends_double_consonant, data["ends_double_consonant"])


@number("2")
@weight(2)
def test_cvc(student, data):
    """Recognises consonant, vowel, consonant, unless the last is w, x or y."""
    expect_cases(student.ends_cvc, data["ends_cvc"])


@number("3")
@weight(3)
def test_longest_suffix(student, data):
    """Finds the longest suffix, wherever it is in the list."""
    expect_cases(student.longest_suffix, data["longest_suffix"])


@number("4")
@weight(2)
def test_step_1a(student, data):
    """Applies each rule for plurals."""
    expect_cases(student.step_1a, data["step_1a"])


@number("5")
@weight(2)
def test_step_1b(student, data):
    """Applies the rules for -eed, -ed and -ing."""
    expect_cases(student.step_1b, data["step_1b"])


@number("5")
@weight(2)
def test_clean_up(student, data):
    """Cleans up what is left without -ed or -ing."""
    expect_cases(student.step_1b, data["clean_up"])


@number("6")
@weight(2)
def test_step_1c(student, data):
    """Turns a final y into i if the stem has a vowel."""
    expect_cases(student.step_1c, data["step_1c"])


@number("7")
@weight(2)
def test_step_2(student, data):
    """Applies each rule of step 2 if the stem's measure is above 0."""
    expect_cases(student.step_2, data["step_2"])


@number("8")
@weight(2)
def test_step_3(student, data):
    """Applies each rule of step 3 if the stem's measure is above 0."""
    expect_cases(student.step_3, data["step_3"])


@number("9")
@weight(2)
def test_step_4(student, data):
    """Removes each suffix of step 4 if the stem's measure is above 1."""
    expect_cases(student.step_4, data["step_4"])


@number("10")
@weight(2.5)
def test_step_5a(student, data):
    """Removes a final e, except from a short word."""
    expect_cases(student.step_5a, data["step_5a"])


@number("10")
@weight(2.5)
def test_step_5b(student, data):
    """Makes a final ll single in a long word."""
    expect_cases(student.step_5b, data["step_5b"])


@number("11")
@weight(3)
def test_all_steps(student, data):
    """Runs each step once, in order, with all its rules."""
    expect_cases(student.stem, data["pipeline"])


@number("11")
@weight(2)
def test_short_words(student, data):
    """Leaves words of one or two characters alone, and stems those of three."""
    expect_cases(student.stem, data["short"])


@number("11")
@weight(2)
def test_capitals_and_marks(student, data):
    """Lower-cases the word, and keeps characters that are not letters."""
    expect_cases(student.stem, data["untidy"])


@number("11")
@weight(3)
def test_real_words(student, data):
    """Agrees with Porter's algorithm on 200 real words."""
    expect_cases(student.stem, data["real"])


@number("12")
@weight(0.5)
def test_long_words(student, data):
    """Stems words with a run of 1,200 y's."""
    with rule(LINEAR):
        expect_cases(student.stem, list(long_words(data["start"], 1200).items()))


@number("12")
@weight(2)
def test_speed(student, data, speed):
    """Stems 12,000 different words, and a few very long ones, in good time."""
    time_many_words(student, data, speed)


@number("12")
@weight(1.5)
def test_growth(student, data, growth):
    """Takes time in proportion to a word's length."""
    time_long_words(student, data, growth)


@number("13")
@weight(1)
def test_conflate_ignores_case(student, data):
    """Gives a word the same key in any letter case."""
    expect_any_case(student, data["unrelated"])


@number("13")
@weight(4.5)
def test_conflate_quality(student, data, quality):
    """Groups the forms of other lemmas better than Porter's steps do."""
    score_keys(student, data["lemmas"], quality)


@number("13")
@weight(7.5)
def test_conflate_quality_on_verbs(student, data, quality):
    """Groups the forms of other common irregular verbs."""
    score_keys(student, data["verbs"], quality)
