"""The hidden tests: words from the hidden half of the lexicon, and words invented from the seed."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import tally_pairs

from autograder.checks import expect_cases, expect_each


@number("1")
@weight(2)
def test_pattern(student, data):
    """Marks the vowels and consonants of stems of every shape."""
    expect_cases(student.letter_pattern, data["invented"]["letter_pattern"])


@number("1")
@weight(2)
def test_measure(student, data):
    """Measures stems of every shape."""
    expect_cases(student.measure, data["invented"]["measure"])


@number("2")
@weight(1)
def test_has_vowel(student, data):
    """Says which stems have a vowel."""
    expect_cases(student.has_vowel, data["invented"]["has_vowel"])


@number("2")
@weight(1)
def test_double_consonant(student, data):
    """Says which stems end in a double consonant."""
    expect_cases(student.ends_double_consonant, data["invented"]["ends_double_consonant"])


@number("2")
@weight(1)
def test_cvc(student, data):
    """Says which stems end consonant, vowel, consonant."""
    expect_cases(student.ends_cvc, data["invented"]["ends_cvc"])


@number("3")
@weight(2)
def test_longest_suffix(student, data):
    """Picks the longest suffix from among near misses."""
    expect_cases(student.longest_suffix, data["suffixes"])


@number("4")
@weight(2)
def test_step_1a(student, data):
    """Applies step 1a to real and invented words."""
    expect_cases(student.step_1a, data["real"]["step_1a"])
    expect_cases(student.step_1a, data["invented"]["step_1a"])


@number("5")
@weight(3)
def test_step_1b_real(student, data):
    """Applies step 1b to real words."""
    expect_cases(student.step_1b, data["real"]["step_1b"])


@number("5")
@weight(3)
def test_step_1b_invented(student, data):
    """Applies each rule of step 1b to stems of every shape."""
    expect_cases(student.step_1b, data["invented"]["step_1b"])


@number("6")
@weight(2)
def test_step_1c(student, data):
    """Applies step 1c to real and invented words."""
    expect_cases(student.step_1c, data["real"]["step_1c"])
    expect_cases(student.step_1c, data["invented"]["step_1c"])


@number("7")
@weight(2)
def test_step_2_real(student, data):
    """Applies step 2 to real words."""
    expect_cases(student.step_2, data["real"]["step_2"])


@number("7")
@weight(2)
def test_step_2_invented(student, data):
    """Applies each rule of step 2 to stems of every shape."""
    expect_cases(student.step_2, data["invented"]["step_2"])


@number("8")
@weight(3)
def test_step_3(student, data):
    """Applies step 3 to real and invented words."""
    expect_cases(student.step_3, data["real"]["step_3"])
    expect_cases(student.step_3, data["invented"]["step_3"])


@number("9")
@weight(2)
def test_step_4_real(student, data):
    """Applies step 4 to real words."""
    expect_cases(student.step_4, data["real"]["step_4"])


@number("9")
@weight(2)
def test_step_4_invented(student, data):
    """Applies each rule of step 4 to stems of every shape."""
    expect_cases(student.step_4, data["invented"]["step_4"])


@number("10")
@weight(2)
def test_step_5a(student, data):
    """Applies step 5a to real and invented words."""
    expect_cases(student.step_5a, data["real"]["step_5a"])
    expect_cases(student.step_5a, data["invented"]["step_5a"])


@number("10")
@weight(2)
def test_step_5b(student, data):
    """Applies step 5b to real and invented words."""
    expect_cases(student.step_5b, data["real"]["step_5b"])
    expect_cases(student.step_5b, data["invented"]["step_5b"])


@number("11")
@weight(3)
def test_real_words(student, data):
    """Agrees with Porter's algorithm on 2,000 other words."""
    expect_cases(student.stem, data["real"]["stem"])


@number("11")
@weight(3)
def test_invented_words(student, data):
    """Agrees with Porter's algorithm on invented words with several suffixes."""
    expect_cases(student.stem, data["invented"]["stem"])


@number("11")
@weight(2)
def test_untidy_words(student, data):
    """Handles capitals, short words and characters that are not letters."""
    expect_cases(student.stem, data["untidy"])


@number("12")
@weight(3)
def test_speed(student, data, speed):
    """Stems 12,000 other words, and a few very long ones, in good time."""
    workload = data["workload"]
    speed(expect_each(student.stem, list(workload)), returns=list(workload.values()))


@number("12")
@weight(2)
def test_growth(student, data, growth):
    """Takes time in proportion to a word's length."""
    small, large = data["long"]
    growth(
        expect_each(student.stem, list(small)),
        expect_each(student.stem, list(large)),
        times=8,
        returns=list(large.values()),
    )


@number("13")
@weight(13)
def test_conflate_quality(student, data, quality):
    """Groups the forms of other lemmas better than Porter's stemmer does."""
    lemmas = data["lemmas"]
    quality(tally_pairs(lemmas, student.conflate.each(list(lemmas))))
