from gradescope_utils.autograder_utils.decorators import number, weight

from autograder.checks import expect_cases, expect_each, rule


@number("1")
@weight(10)
def test_vowels(student, data):
    """Counts vowels."""
    expect_cases(student.vowels, data["vowels"])


@number("2")
@weight(15)
def test_beats(student, data):
    """Counts beats."""
    expect_cases(student.beats, data["beats"])


@number("3")
@weight(20)
def test_shout(student, data):
    """Shouts."""
    expect_cases(student.shout, data["shout"])


@number("4")
@weight(5)
@rule("It is timed")
def test_speed(student, data, speed):
    """Counts beats fast."""
    words, counts = zip(*data["many"], strict=True)
    speed(expect_each(student.beats, words), returns=counts, nearly=0.75)
