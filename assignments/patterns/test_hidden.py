"""The hidden tests: the same rules on other inputs, generated from the seed."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import long_gaps, long_phrases, long_runs, tally_found

from autograder.checks import expect, expect_cases, expect_each


@number("1")
@weight(3)
def test_classes_and_counters(student, data):
    """Finds the bleats and the numbers in many texts."""
    expect_cases(student.find_bleats, data["bleats"])
    expect_cases(student.find_numbers, data["numbers"])


@number("1")
@weight(3)
def test_anchors(student, data):
    """Checks many course codes, and finds the first words of many lines."""
    expect_cases(student.is_course_code, data["course_codes"])
    expect_cases(student.first_words, data["line_starts"])


@number("2")
@weight(3)
def test_pets_and_quotations(student, data):
    """Finds the pets and the quotations in many texts."""
    expect_cases(student.find_pets, data["pets"])
    expect_cases(student.find_quotations, data["quotations"])


@number("2")
@weight(3)
def test_times(student, data):
    """Reads many times, and refuses what is not one."""
    expect_cases(student.parse_time, data["times"])


@number("3")
@weight(2)
def test_the(student, data):
    """Tells the word from its near misses, without an error."""
    expect_cases(student.find_the, data["exact_the"])


@number("3")
@weight(3)
def test_the_in_sentences(student, data, quality):
    """Finds the word in other real sentences."""
    quality(tally_found(student.find_the, data["the"], "word"))


@number("4")
@weight(2)
def test_prices(student, data):
    """Tells prices from near misses, without an error."""
    expect_cases(student.find_prices, data["exact_prices"])


@number("4")
@weight(4)
def test_prices_in_sentences(student, data, quality):
    """Finds the prices planted in other real sentences."""
    quality(tally_found(student.find_prices, data["prices"], "price"))


@number("5")
@weight(2)
def test_dates(student, data):
    """Tells dates from near misses, without an error."""
    expect_cases(student.find_dates, data["exact_dates"])


@number("5")
@weight(4)
def test_dates_in_sentences(student, data, quality):
    """Finds the dates planted in other real sentences."""
    quality(tally_found(student.find_dates, data["dates"], "date"))


@number("6")
@weight(2)
def test_addresses(student, data):
    """Tells addresses from near misses, without an error."""
    expect_cases(student.find_addresses, data["exact_addresses"])


@number("6")
@weight(4)
def test_addresses_in_sentences(student, data, quality):
    """Finds the addresses planted in other real sentences."""
    quality(tally_found(student.find_addresses, data["addresses"], "address"))


@number("7")
@weight(3)
def test_swap_dates(student, data):
    """Rewrites the dates in many texts."""
    expect_cases(student.swap_dates, data["swaps"])


@number("7")
@weight(3)
def test_drop_repeats(student, data):
    """Drops the repeated words from many texts."""
    expect_cases(student.drop_repeats, data["repeats"])


@number("8")
@weight(4)
def test_reflect(student, data):
    """Reflects many texts."""
    expect_cases(student.reflect, data["reflections"])


@number("8")
@weight(4)
def test_respond(student, data):
    """Answers by many different lists of rules."""
    expect_cases(student.respond, data["responses"])


@number("8")
@weight(3)
def test_eliza(student, data):
    """Answers many remarks by the six rules."""
    expect_cases(student.eliza, data["conversations"])


@number("9")
@weight(2)
def test_short_texts(student, data):
    """Judges many short phrases, and trims many short lines."""
    expect_cases(student.is_phrase, data["phrases"])
    expect_cases(student.trim_lines, data["ragged_lines"])


@number("9")
@weight(2)
def test_phrase_speed(student, data, speed):
    """Judges other long phrases quickly, also those that fail at the very end."""
    texts, answers = long_phrases(data["word"])
    speed(expect_each(student.is_phrase, texts), returns=answers)


@number("9")
@weight(2)
def test_trim_speed(student, data, speed):
    """Trims other lines with long gaps inside them quickly."""
    text, trimmed = long_gaps(data["word"])
    speed(expect(student.trim_lines, text), returns=trimmed)


@number("9")
@weight(2)
def test_address_speed(student, data, speed):
    """Finds addresses quickly among other long runs that are none."""
    text, spans = long_runs(data["word"])
    speed(expect(student.find_addresses, text), returns=spans)
