"""The visible tests. README.md states every rule that they check.

In an example, what should be found stands between ⟦ and ⟧. Your function gets it without them.
"""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import check_marked, long_gaps, long_phrases, long_runs, tally_found

from autograder.checks import expect, expect_each


@number("1")
@weight(2)
def test_classes_and_counters(student):
    """Finds bleats and numbers."""
    expect(student.find_bleats, "ba! baa! Baaaa!! baa").returns(["baa!", "Baaaa!"])
    expect(student.find_bleats, "abaa! BAA!").returns(["baa!"])
    expect(student.find_numbers, "1,000").returns(["1", "000"])
    expect(student.find_numbers, "v2 is -3.14, not 7.").returns(["2", "3.14", "7"])
    expect(student.find_numbers, "1.2.3 ४२").returns(["1.2", "3"])
    expect(student.find_numbers, "").returns([])


@number("1")
@weight(2)
def test_anchors(student):
    """Checks a whole course code, and finds the word that starts each line."""
    for code in ("CS 124", "LING180A"):
        expect(student.is_course_code, code).returns(True)
    for text in ("CS 124\n", "CS 12", "CS 1240", "C 124", "cs 124", "MUSIC 101", "CS\t124", ""):
        expect(student.is_course_code, text).returns(False)
    expect(student.first_words, "One fish\n  two fish\n\nIt's red").returns(["One", "It"])
    expect(student.first_words, "Café_2 opens").returns(["Café_2"])


@number("2")
@weight(1)
def test_pets(student):
    """Finds the pets as whole words."""
    expect(student.find_pets, "a catalog of hotdogs").returns([])
    expect(student.find_pets, "cats, a dog's puppies").returns(["cats", "dog", "puppies"])
    expect(student.find_pets, "Cat puppys puppy").returns(["puppy"])


@number("2")
@weight(1)
def test_quotations(student):
    """Finds each quotation by itself."""
    expect(student.find_quotations, '"yes" or "no"').returns(["yes", "no"])
    expect(student.find_quotations, '"" "a\nb" "c').returns(["", "a\nb"])


@number("2")
@weight(1)
def test_times(student):
    """Reads the hour and the minute of a time."""
    expect(student.parse_time, "9:05").returns((9, 5))
    expect(student.parse_time, "00:00").returns((0, 0))
    expect(student.parse_time, "23:59").returns((23, 59))
    for text in ("24:00", "9:60", "9:5", "9", "009:05", "9:05 pm", "9:05\n"):
        expect(student.parse_time, text).returns(None)


@number("3")
@weight(2)
def test_the(student):
    """Finds the word itself, and not its letters in other words."""
    check_marked(student.find_the, "in ⟦the⟧ end", "⟦The⟧ other theology", "⟦THE⟧ ⟦the⟧", "")
    check_marked(student.find_the, "_⟦the⟧_", "the2 theïne", "over-the-top", "so--⟦the⟧ end")


@number("3")
@weight(2)
def test_the_in_sentences(student, data, quality):
    """Finds the word in real sentences."""
    quality(tally_found(student.find_the, data["the"], "word"))


@number("4")
@weight(1)
def test_prices(student):
    """Finds prices with a sign or a unit."""
    check_marked(student.find_prices, "Pay ⟦$5⟧.", "⟦€1,200.50⟧, ⟦£1200⟧", "US⟦$2.5 billion⟧")
    check_marked(student.find_prices, "⟦1 dollar⟧, ⟦3 million euros⟧", "⟦$5⟧ millionaires")


@number("4")
@weight(1)
def test_near_prices(student):
    """Takes no part of a longer number or word for a price."""
    check_marked(student.find_prices, "$1,23", "$3.999", "$1234,567", "$50k", "$ 5", "⟦$5⟧-⟦$9⟧")
    check_marked(student.find_prices, "1,23 euros", "B52 dollars", "2 centuries")


@number("4")
@weight(2)
def test_prices_in_sentences(student, data, quality):
    """Finds the prices planted in real sentences."""
    quality(tally_found(student.find_prices, data["prices"], "price"))


@number("5")
@weight(1)
def test_dates_in_digits(student):
    """Finds dates written in digits."""
    check_marked(student.find_dates, "⟦1/15/85⟧, ⟦01/15/1985⟧.", "⟦1985-01-15⟧", "13/1/85")
    check_marked(student.find_dates, "1/32/85", "1/15/198", "7/1/15/85", "1985-1-15", "⟦2/31/85⟧")


@number("5")
@weight(1)
def test_dates_in_words(student):
    """Finds dates that name the month."""
    check_marked(student.find_dates, "⟦January 15, 1985⟧", "⟦Jan. 15th⟧.", "⟦3rd Sep 1985⟧")
    check_marked(student.find_dates, "May 1985", "may 5", "May 32", "⟦May 5⟧, 19855", "5 May")


@number("5")
@weight(2)
def test_dates_in_sentences(student, data, quality):
    """Finds the dates planted in real sentences."""
    quality(tally_found(student.find_dates, data["dates"], "date"))


@number("6")
@weight(1)
def test_mail(student):
    """Finds e-mail addresses with a whole name and a whole host."""
    check_marked(student.find_addresses, "⟦ann@example.org⟧.", "<⟦A.b+c@cs-2.example.com⟧>")
    check_marked(student.find_addresses, "@ann", "ann@home", "pens@3.50", "ann@example.org.7")


@number("6")
@weight(1)
def test_web(student):
    """Finds web addresses without the punctuation after them."""
    check_marked(student.find_addresses, "See ⟦www.example.org⟧.", "(⟦http://example.org/⟧),")
    check_marked(student.find_addresses, '"⟦https://example.org/?a=1,2⟧"', "awww.no", "http://")
    check_marked(student.find_addresses, "⟦www.example.org/ann@example.org⟧", "example.org")


@number("6")
@weight(2)
def test_addresses_in_sentences(student, data, quality):
    """Finds the addresses planted in real sentences."""
    quality(tally_found(student.find_addresses, data["addresses"], "address"))


@number("7")
@weight(2)
def test_swap_dates(student):
    """Puts the day first, and leaves other numbers alone."""
    expect(student.swap_dates, "01/15/1985").returns("15-01-1985")
    expect(student.swap_dates, "12/31/1999-99/00/2000.").returns("31-12-1999-00-99-2000.")
    for text in ("1/15/1985", "01/15/85", "01/15/19850", "a/01/15/1985", ""):
        expect(student.swap_dates, text).returns(text)


@number("7")
@weight(2)
def test_drop_repeats(student):
    """Keeps the first copy of a repeated word."""
    expect(student.drop_repeats, "in the the end").returns("in the end")
    expect(student.drop_repeats, "No no\n NO  way").returns("No  way")
    for text in ("the theory", "bathe the cat", "well, well"):
        expect(student.drop_repeats, text).returns(text)


@number("8")
@weight(2)
def test_reflect(student):
    """Swaps the speakers, each word once."""
    expect(student.reflect, "my book").returns("your book")
    expect(student.reflect, "I am sure You are").returns("you are sure I am")
    expect(student.reflect, "you know I like you.").returns("I know you like me.")
    expect(student.reflect, "I'm Amy, I'll say 'mine'").returns("you're Amy, I'll say 'yours'")
    expect(student.reflect, "you aren't, they are").returns("I aren't, they are")


@number("8")
@weight(1)
def test_ranks(student):
    """Chooses the highest rank, and then the earliest rule."""
    expect(student.respond, "a b", [(1, "a", "low"), (2, "b", "high")]).returns("high")
    expect(student.respond, "a b", [(1, "b", "one"), (1, "a", "two")]).returns("one")
    expect(student.respond, "a b", [(9, "c", "no"), (-1, "A", "yes")]).returns("yes")
    expect(student.respond, "a b", []).returns("Please go on.")
    expect(student.respond, "", [(1, "a", "no")], "Well?").returns("Well?")


@number("8")
@weight(1)
def test_templates(student):
    """Tidies the text, and fills the template with reflected groups."""
    lost = [(1, "i lost (.+)", r"I found \1.")]
    expect(student.respond, "Oh, I  lost my\nKeys ?! ", lost).returns("I found your Keys.")
    expect(student.respond, r"I lost C:\1\new", lost).returns(r"I found C:\1\new.")
    expect(student.respond, "me", [(1, "(so )?(me)", r"\2, \1\2")]).returns("you, you")


@number("8")
@weight(2)
def test_eliza(student):
    """Holds a conversation by the six rules."""
    for text, answer in [
        ("You ignore me.", "What makes you think that I ignore you?"),
        ("I'm losing my hair", "How long have you been losing your hair?"),
        ("I am saddled with work", "How long have you been saddled with work?"),
        ("You never call me!", "Can you think of an example?"),
        ("As always, I need you.", "Why do you want me?"),
        ("I am so tired of it", "I am sorry that you are tired."),
        ("I am sad about my Mother.", "Tell me more about your Mother."),
        ("Ali am nevertheless", "Please go on."),
    ]:
        expect(student.eliza, text).returns(answer)


@number("9")
@weight(1)
def test_short_texts(student):
    """Judges short phrases, and trims short lines."""
    for text in ("a", "So-so day."):
        expect(student.is_phrase, text).returns(True)
    for text in ("", "a  b", "a-", "a .", "a\n", "café"):
        expect(student.is_phrase, text).returns(False)
    expect(student.trim_lines, " a  b \t\n \nc ").returns(" a  b\n\nc")
    expect(student.trim_lines, "a\u00a0 \n").returns("a\u00a0\n")


@number("9")
@weight(2)
def test_phrase_speed(student, data, speed):
    """Judges long phrases quickly, also those that fail at the very end."""
    texts, answers = long_phrases(data["word"])
    speed(expect_each(student.is_phrase, texts), returns=answers)


@number("9")
@weight(2)
def test_trim_speed(student, data, speed):
    """Trims lines with long gaps inside them quickly."""
    text, trimmed = long_gaps(data["word"])
    speed(expect(student.trim_lines, text), returns=trimmed)


@number("9")
@weight(2)
def test_address_speed(student, data, speed):
    """Finds addresses quickly among long runs that are none."""
    text, spans = long_runs(data["word"])
    speed(expect(student.find_addresses, text), returns=spans)
