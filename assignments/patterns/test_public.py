"""The visible tests. Each check names its rule by a few words of README.md.

A test has the handout's examples, and then many generated cases for each rule. In an example, what
should be found stands between ⟦ and ⟧. Your function gets it without them.
"""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import check_marked, tally_found, time_gaps, time_phrases, time_runs

from autograder.checks import expect, expect_cases, rule


@number("1")
@weight(1)
def test_bleats(student, data):
    """Finds bleats."""
    with rule("then two or more a"):
        expect(student.find_bleats, "ba! baa! Baaaa!! baa").returns(["baa!", "Baaaa!"])
    with rule("A bleat may stand anywhere"):
        expect(student.find_bleats, "ba! abaa!! BAA!").returns(["baa!"])
    expect_cases(student.find_bleats, data["find_bleats"])


@number("1")
@weight(1)
def test_numbers(student, data):
    """Finds numbers."""
    with rule("Nothing else around a number"):
        expect(student.find_numbers, "v2 is -3.14, not 7.").returns(["2", "3.14", "7"])
        expect(student.find_numbers, "1,000").returns(["1", "000"])
        expect(student.find_numbers, "1.2.3").returns(["1.2", "3"])
    expect_cases(student.find_numbers, data["find_numbers"])


@number("1")
@weight(1)
def test_course_codes(student, data):
    """Checks a whole course code."""
    with rule("two to four capitals"):
        expect(student.is_course_code, "CS 124").returns(True)
        expect(student.is_course_code, "LING180A").returns(True)
        expect(student.is_course_code, "CS 12").returns(False)
    with rule("Nothing may stand before or after the code"):
        expect(student.is_course_code, "CS 124\n").returns(False)
    expect_cases(student.is_course_code, data["is_course_code"])


@number("1")
@weight(1)
def test_first_words(student, data):
    """Finds the word that starts each line."""
    with rule("at the very start of each line"):
        expect(student.first_words, "It's red").returns(["It"])
        expect(student.first_words, "One fish\n  two fish\nIt's red").returns(["One", "It"])
    expect_cases(student.first_words, data["first_words"])


@number("2")
@weight(1)
def test_pets(student, data):
    """Finds the pets as whole words."""
    with rule("A whole word has no"):
        expect(student.find_pets, "dog's").returns(["dog"])
        expect(student.find_pets, "cats, hotdogs and a puppy's catalog").returns(["cats", "puppy"])
    with rule("Letter case matters"):
        expect(student.find_pets, "Cat").returns([])
    expect_cases(student.find_pets, data["find_pets"])


@number("2")
@weight(1)
def test_quotations(student, data):
    """Finds each quotation by itself."""
    with rule("A quote left over"):
        expect(student.find_quotations, '"yes" or "no" or "ma').returns(["yes", "no"])
    expect_cases(student.find_quotations, data["find_quotations"])


@number("2")
@weight(1)
def test_times(student, data):
    """Reads the hour and the minute of a time."""
    with rule("The hour is 0 to 23"):
        expect(student.parse_time, "9:05").returns((9, 5))
        expect(student.parse_time, "09:05").returns((9, 5))
        expect(student.parse_time, "24:00").returns(None)
    with rule("The minute is 00 to 59"):
        expect(student.parse_time, "9:5").returns(None)
    expect_cases(student.parse_time, data["parse_time"])


@number("3")
@weight(2)
def test_the(student, data):
    """Finds the word itself, and not its letters in other words."""
    check_marked(
        student.find_the,
        "a letter or digit of any script touches",
        "⟦The⟧ other theology",
        "bathe theïne the2",
    )
    check_marked(student.find_the, "An underscore is neither", "_⟦the⟧_")
    check_marked(student.find_the, "a single hyphen joins it", "over-the-top")
    check_marked(student.find_the, "A dash does not join", "so--⟦the⟧", "-⟦the⟧-")
    expect_cases(student.find_the, data["find_the"], item="span")


@number("3")
@weight(2)
def test_the_in_sentences(student, data, quality):
    """Finds the word in real sentences."""
    with rule("in any mixture of capitals"):
        quality(tally_found(student.find_the, data["the"], "word"))


@number("4")
@weight(2)
def test_prices(student, data):
    """Finds prices, and takes no part of a longer number or word for one."""
    check_marked(
        student.find_prices, "An amount starts with plain digits", "Pay ⟦€1,200.50⟧.", "$1234,567"
    )
    check_marked(
        student.find_prices, "the number must end there", "$1,23", "$3.999", "$50k", "⟦$5⟧-⟦$9⟧"
    )
    check_marked(
        student.find_prices,
        "the whole word million or billion",
        "US⟦$2.5 billion⟧, or ⟦3 million euros⟧",
        "⟦$5⟧ millionaires",
    )
    check_marked(student.find_prices, "directly after it an amount", "$ 5")
    check_marked(student.find_prices, "an amount, a space, and a unit", "2 centuries")
    check_marked(student.find_prices, "must start there", "1,23 euros", "B52 dollars")
    check_marked(student.find_prices, "Where two prices would overlap", "⟦$5⟧ dollars")
    expect_cases(student.find_prices, data["find_prices"], item="span")


@number("4")
@weight(2)
def test_prices_in_sentences(student, data, quality):
    """Finds the prices planted in real sentences."""
    with rule("gives the spans of prices"):
        quality(tally_found(student.find_prices, data["prices"], "price"))


@number("5")
@weight(2)
def test_dates(student, data):
    """Finds dates in the four forms, and no near misses."""
    check_marked(
        student.find_dates,
        "the year may also have two digits",
        "⟦1/15/85⟧, ⟦01/15/1985⟧",
        "1/15/198",
    )
    check_marked(
        student.find_dates,
        "The month and the day have two digits each",
        "⟦1985-01-15⟧",
        "1985-1-15",
    )
    check_marked(
        student.find_dates,
        "The comma, space and year are optional",
        "⟦January 15, 1985⟧",
        "⟦Jan. 15th⟧",
        "May 1985",
        "⟦May 5⟧, 19855",
    )
    check_marked(
        student.find_dates, "The year is required", "⟦15 January 1985⟧", "⟦3rd Sep 1985⟧", "5 May"
    )
    check_marked(student.find_dates, "No slash may touch", "7/1/15/85")
    check_marked(student.find_dates, "A month is 1 to 12", "13/1/85")
    check_marked(student.find_dates, "Do not check the calendar", "⟦2/31/85⟧")
    check_marked(student.find_dates, "A name is an English month", "may 5")
    check_marked(student.find_dates, "A full name takes no dot", "May. 5")
    expect_cases(student.find_dates, data["find_dates"], item="span")


@number("5")
@weight(2)
def test_dates_in_sentences(student, data, quality):
    """Finds the dates planted in real sentences."""
    with rule("gives the spans of dates"):
        quality(tally_found(student.find_dates, data["dates"], "date"))


@number("6")
@weight(2)
def test_addresses(student, data):
    """Finds whole e-mail addresses, and web addresses without the marks after them."""
    check_marked(student.find_addresses, "two or more labels", "ann@home")
    check_marked(student.find_addresses, "The last label must be", "pens@3.50")
    check_marked(
        student.find_addresses,
        "The host is never cut short",
        "⟦ann@example.org⟧.",
        "ann@example.org2",
        "ann@example.org.7",
    )
    check_marked(student.find_addresses, "A web address starts with", "awww.no", "example.org")
    check_marked(
        student.find_addresses, "at the end of a web address", "(⟦www.example.org/?a=1,2⟧)."
    )
    check_marked(student.find_addresses, "Something must remain", "http://")
    check_marked(
        student.find_addresses,
        "Where two addresses would overlap",
        "⟦www.example.org/ann@example.org⟧",
    )
    expect_cases(student.find_addresses, data["find_addresses"], item="span")


@number("6")
@weight(2)
def test_addresses_in_sentences(student, data, quality):
    """Finds the addresses planted in real sentences."""
    with rule("gives the spans of e-mail and web addresses"):
        quality(tally_found(student.find_addresses, data["addresses"], "address"))


@number("7")
@weight(2)
def test_swap_dates(student, data):
    """Puts the day first, and leaves other numbers alone."""
    with rule("turns 01/15/1985 into"):
        expect(student.swap_dates, "01/15/1985").returns("15-01-1985")
    with rule("rewrites exactly two digits"):
        expect(student.swap_dates, "1/15/1985").returns("1/15/1985")
        expect(student.swap_dates, "").returns("")
    with rule("A date is not rewritten if"):
        expect(student.swap_dates, "a/01/15/1985").returns("a/01/15/1985")
    expect_cases(student.swap_dates, data["swap_dates"])


@number("7")
@weight(2)
def test_drop_repeats(student, data):
    """Keeps the first copy of a repeated word."""
    with rule("The first copy stays"):
        expect(student.drop_repeats, "No no NO way").returns("No way")
        expect(student.drop_repeats, "").returns("")
    with rule("a whole run of word characters"):
        expect(student.drop_repeats, "the theory").returns("the theory")
        expect(student.drop_repeats, "bathe the cat").returns("bathe the cat")
    with rule("Any white space may stand between"):
        expect(student.drop_repeats, "well, well").returns("well, well")
    expect_cases(student.drop_repeats, data["drop_repeats"])


@number("8")
@weight(2)
def test_reflect(student, data):
    """Swaps the speakers, each word once."""
    with rule("Words are heard in any case"):
        expect(student.reflect, "My").returns("your")
    with rule("with any straight apostrophes"):
        expect(student.reflect, "I'll").returns("I'll")
        expect(student.reflect, "'mine'").returns("'yours'")
    with rule("Both words of an entry"):
        expect(student.reflect, "you aren't").returns("I aren't")
    with rule("Outside an entry of two words"):
        expect(student.reflect, "you know I like you.").returns("I know you like me.")
    expect_cases(student.reflect, data["reflect"])


@number("8")
@weight(2)
def test_respond(student, data):
    """Tidies the text, chooses a rule and fills its template."""
    with rule("Fill the template"):
        rules = [(1, "i lost (.+)", r"Where did you see \1?")]
        expect(student.respond, "Well,  I lost my keys!", rules).returns(
            "Where did you see your keys?"
        )
    expect_cases(student.respond, data["respond"])


@number("8")
@weight(2)
def test_eliza(student, data):
    """Holds a conversation by the six rules."""
    with rule("Why do you want X"):
        expect(student.eliza, "I need my coffee.").returns("Why do you want your coffee?")
    with rule("take the one with the highest rank"):
        expect(student.eliza, "I am sad about my Mother.").returns(
            "Tell me more about your Mother."
        )
    expect_cases(student.eliza, data["eliza"])


@number("9")
@weight(0.5)
def test_phrases(student, data):
    """Judges short phrases."""
    with rule("one or more words of the letters"):
        expect(student.is_phrase, "café").returns(False)
    with rule("One dot may end the phrase"):
        expect(student.is_phrase, "So-so day.").returns(True)
        expect(student.is_phrase, "a-").returns(False)
        expect(student.is_phrase, "a .").returns(False)
    expect_cases(student.is_phrase, data["is_phrase"])


@number("9")
@weight(0.5)
def test_trim_lines(student, data):
    """Trims short lines."""
    with rule("from the end of every line"):
        expect(student.trim_lines, " a  b \t\n \nc ").returns(" a  b\n\nc")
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
