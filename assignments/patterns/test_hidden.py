"""The hidden tests: the same rules on other inputs, generated from the seed."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import tally_found, time_gaps, time_phrases, time_runs

from autograder.checks import expect_cases, rule


@number("1")
@weight(1.5)
def test_bleats(student, data):
    """Finds bleats."""
    expect_cases(student.find_bleats, data["find_bleats"])


@number("1")
@weight(1.5)
def test_numbers(student, data):
    """Finds numbers."""
    expect_cases(student.find_numbers, data["find_numbers"])


@number("1")
@weight(1.5)
def test_course_codes(student, data):
    """Checks a whole course code."""
    expect_cases(student.is_course_code, data["is_course_code"])


@number("1")
@weight(1.5)
def test_first_words(student, data):
    """Finds the word that starts each line."""
    expect_cases(student.first_words, data["first_words"])


@number("2")
@weight(2)
def test_pets(student, data):
    """Finds the pets as whole words."""
    expect_cases(student.find_pets, data["find_pets"])


@number("2")
@weight(2)
def test_quotations(student, data):
    """Finds each quotation by itself."""
    expect_cases(student.find_quotations, data["find_quotations"])


@number("2")
@weight(2)
def test_times(student, data):
    """Reads the hour and the minute of a time."""
    expect_cases(student.parse_time, data["parse_time"])


@number("3")
@weight(2)
def test_the(student, data):
    """Finds the word itself, and not its letters in other words."""
    expect_cases(student.find_the, data["find_the"], item="span")


@number("3")
@weight(3)
def test_the_in_sentences(student, data, quality):
    """Finds the word in other real sentences."""
    with rule("in any mixture of capitals"):
        quality(tally_found(student.find_the, data["the"], "word"))


@number("4")
@weight(2)
def test_prices(student, data):
    """Finds prices, and takes no part of a longer number or word for one."""
    expect_cases(student.find_prices, data["find_prices"], item="span")


@number("4")
@weight(4)
def test_prices_in_sentences(student, data, quality):
    """Finds the prices planted in other real sentences."""
    with rule("gives the spans of prices"):
        quality(tally_found(student.find_prices, data["prices"], "price"))


@number("5")
@weight(2)
def test_dates(student, data):
    """Finds dates in the four forms, and no near misses."""
    expect_cases(student.find_dates, data["find_dates"], item="span")


@number("5")
@weight(4)
def test_dates_in_sentences(student, data, quality):
    """Finds the dates planted in other real sentences."""
    with rule("gives the spans of dates"):
        quality(tally_found(student.find_dates, data["dates"], "date"))


@number("6")
@weight(2)
def test_addresses(student, data):
    """Finds whole e-mail addresses, and web addresses without the marks after them."""
    expect_cases(student.find_addresses, data["find_addresses"], item="span")


@number("6")
@weight(4)
def test_addresses_in_sentences(student, data, quality):
    """Finds the addresses planted in other real sentences."""
    with rule("gives the spans of e-mail and web addresses"):
        quality(tally_found(student.find_addresses, data["addresses"], "address"))


@number("7")
@weight(3)
def test_swap_dates(student, data):
    """Puts the day first, and leaves other numbers alone."""
    expect_cases(student.swap_dates, data["swap_dates"])


@number("7")
@weight(3)
def test_drop_repeats(student, data):
    """Keeps the first copy of a repeated word."""
    expect_cases(student.drop_repeats, data["drop_repeats"])


@number("8")
@weight(4)
def test_reflect(student, data):
    """Swaps the speakers, each word once."""
    expect_cases(student.reflect, data["reflect"])


@number("8")
@weight(4)
def test_respond(student, data):
    """Tidies the text, chooses a rule and fills its template."""
    expect_cases(student.respond, data["respond"])


@number("8")
@weight(3)
def test_eliza(student, data):
    """Holds a conversation by the six rules."""
    expect_cases(student.eliza, data["eliza"])


@number("9")
@weight(1)
def test_phrases(student, data):
    """Judges short phrases."""
    expect_cases(student.is_phrase, data["is_phrase"])


@number("9")
@weight(1)
def test_trim_lines(student, data):
    """Trims short lines."""
    expect_cases(student.trim_lines, data["trim_lines"])


@number("9")
@weight(2)
def test_phrase_speed(student, data, speed):
    """Judges long phrases quickly, also those that fail near the end."""
    time_phrases(student.is_phrase, data["word"], speed)


@number("9")
@weight(2)
def test_trim_speed(student, data, speed):
    """Trims lines with long gaps inside them quickly."""
    time_gaps(student.trim_lines, data["word"], speed)


@number("9")
@weight(2)
def test_address_speed(student, data, speed):
    """Finds addresses quickly among long runs that are none."""
    time_runs(student.find_addresses, data["word"], speed)
