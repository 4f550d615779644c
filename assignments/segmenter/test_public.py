"""The visible tests. Run them with `pytest`.

A test has the handout's examples, and then cases from `data`, which are listed by the rule that
they check. A rule is named by a few words of the handout.
"""

import support
from gradescope_utils.autograder_utils.decorators import number, weight

from autograder.checks import expect, expect_cases, rule


def decides(student, goes_on=(), ends=()):
    """Each example is a word, a space and the next word."""
    for pair in [*goes_on, *ends]:
        expect(student.dot_ends_sentence, *pair.split()).returns(pair in ends)


def splits(student, *sentences):
    """Joined with a space, these must come apart again."""
    expect(student.split_sentences, " ".join(sentences)).returns(list(sentences), item="sentence")


@number("1")
@weight(1)
def test_naive_split(student, data):
    """Cuts after `.`, `!` and `?` before white space, and nowhere else."""
    with rule("Text after the last cut"):
        expect(student.naive_split, "Who? Me. No end").returns(["Who?", "Me.", "No end"])
    with rule("cuts nowhere else"):
        pieces = ["Dr.", "Lee left.", '"Go." We ran.']
        expect(student.naive_split, 'Dr. Lee left. "Go." We ran.').returns(pieces)
    expect_cases(student.naive_split, data["naive"], item="piece")


@number("2")
@weight(4)
def test_boundaries(student, data):
    """Finds where each sentence but the last ends, or raises ValueError."""
    with rule("any amount of white space before a sentence"):
        expect(student.boundaries, "Hi.  Go on. Bye.", ["Hi.", "Go on.", "Bye."]).returns({3, 11})
    expect_cases(student.boundaries, data["boundaries"])
    support.expect_not_found(student, data["not_found"])


@number("3")
@weight(2.5)
def test_word_gaps(student, data):
    """Finds one gap between each word and the next."""
    with rule("just past each word but the last"):
        expect(student.word_gaps, 'Dr. Lee left. "Go." We ran.').returns({3, 7, 13, 19, 22})
    expect_cases(student.word_gaps, data["gaps"])


@number("3")
@weight(2.5)
def test_confusion_counts(student, data):
    """Counts true positives, false positives, false negatives and true negatives."""
    with rule("true negatives, in that order"):
        gaps = {3, 7, 13, 19, 22}
        expect(student.confusion_counts, {3, 13}, {13, 19}, gaps).returns((1, 1, 1, 2))
    expect_cases(student.confusion_counts, data["confusion"])


@number("4")
@weight(3)
def test_scores(student, data):
    """Gives precision, recall and F1, not rounded."""
    with rule("gives precision, recall and F1"):
        expect(student.precision_recall_f1, {3, 13, 18, 21}, {13}).returns((0.25, 1.0, 0.4))
    expect_cases(student.precision_recall_f1, data["scores"])


@number("4")
@weight(1)
def test_zero_denominator(student, data):
    """Gives 0.0 where a denominator is zero."""
    expect_cases(student.precision_recall_f1, data["zero_scores"])


@number("5")
@weight(2)
def test_errors(student, data):
    """Lists both kinds of error from left to right, and no right boundary."""
    with rule("from left to right"):
        errors = [("false positive", "Dr.| Lee "), ("false negative", "left.| Why?")]
        expect(student.list_errors, "Dr. Lee left. Why?", {3}, {13}, width=5).returns(errors)
    expect_cases(student.list_errors, data["errors"], item="error")


@number("5")
@weight(2)
def test_contexts(student, data):
    """Shows the text on each side of an error, as far as there is any."""
    expect_cases(student.list_errors, data["contexts"], item="error")


@number("6")
@weight(1)
def test_paragraphs(student, data):
    """Cuts at every kind of blank line, and leaves other white space as it is."""
    with rule("cuts at each blank line"):
        text = "Title\n \nOne line\nand another.\n"
        expect(student.split_paragraphs, text).returns(["Title", "One line\nand another."])
    expect_cases(student.split_paragraphs, data["blank_lines"], item="paragraph")


@number("7")
@weight(2.5)
def test_marks(student, data):
    """Takes each run of marks as one candidate, at the end of the paragraph too."""
    examples = {
        "the one at the very end is listed too": [("What?! No.", [6, 10])],
        "; and : are not marks": [("First; then: Go", [])],
    }
    expect_cases(student.candidate_ends, examples, item="offset")
    expect_cases(student.candidate_ends, data["marks"], item="offset")


@number("7")
@weight(2.5)
def test_closers(student, data):
    """Includes the closers that touch the marks, and finds no candidate inside a word."""
    examples = {
        "closing quotes and brackets that touch": [('("Go!") Next', [7])],
        "This quote does not touch": [('She left. "Why', [9]), ("« Oui. » Non", [6])],
        "must be followed by white space": [
            ("See pitt.edu at 3.50. Go", [21]),
            ("It ended.Then, etc., more", []),
        ],
    }
    expect_cases(student.candidate_ends, examples, item="offset")
    expect_cases(student.candidate_ends, data["closers"], item="offset")


@number("8")
@weight(2)
def test_titles_and_initials(student, data):
    """Never ends a sentence at a title or an initial, but does at an ordinary word."""
    with rule("If the word is: in NEVER_FINAL"):
        decides(student, goes_on=["e.g. The"])
    with rule("an initial: one capital letter"):
        decides(student, goes_on=["J. Smith", "É. Zola"], ends=["I. He", "x. Smith"])
    with rule("anything else"):
        decides(student, ends=["left. he", "3.50. Go"])
    expect_cases(student.dot_ends_sentence, data["dots"]["titles"])


@number("8")
@weight(1)
def test_numbers(student, data):
    """Takes `no.` as an abbreviation only before a digit."""
    with rule("unless the next word starts with a digit"):
        decides(student, goes_on=["no. 5"], ends=["no. He"])
    expect_cases(student.dot_ends_sentence, data["dots"]["numbers"])


@number("8")
@weight(2)
def test_abbreviations(student, data):
    """Ends a sentence at any other abbreviation only before an opener."""
    with rule("two or more single letters"):
        decides(student, goes_on=["U.S. Congress"], ends=["U.S. She"])
    expect_cases(student.dot_ends_sentence, data["dots"]["abbreviations"])


@number("8")
@weight(2)
def test_whole_words(student, data):
    """Knows the listed words from those that only look like them."""
    with rule("is an opener if its leading letters"):
        decides(student, goes_on=["St. Theresa"], ends=["etc. It's", "etc. However,"])
    with rule("Compare whole words, capitals included"):
        decides(student, goes_on=["Sat. Maria", "etc. the"], ends=["sat. Maria", "final. Maria"])
    expect_cases(student.dot_ends_sentence, data["dots"]["whole_words"])


@number("8")
@weight(1)
def test_opening_quotes(student, data):
    """Looks past the opening quotes and brackets of both words."""
    with rule("at the start of both words"):
        decides(student, goes_on=["(Dr. Lee"], ends=["p.m. “We"])
    expect_cases(student.dot_ends_sentence, data["dots"]["openings"])


@number("9")
@weight(1)
def test_layout(student, data):
    """Loses nothing, and splits texts with any white space and several paragraphs."""
    with rule("The end of a paragraph always ends"):
        splits(student, "It rains.", "No end")
    expect_cases(student.split_sentences, data["sentences"]["layout"], item="sentence")
    expect_cases(student.split_sentences, data["sentences"]["documents"], item="sentence")


@number("9")
@weight(1)
def test_candidates(student, data):
    """Ends a sentence at each candidate, whatever the next word starts with."""
    with rule("every candidate ends a sentence"):
        splits(student, "ok.", "see you")
        splits(student, "How many?", "12.")
    with rule("closing quotes and brackets that touch"):
        splits(student, "“Stop.”", "Next one.")
        splits(student, "«Go.", "Now!»", "Ana ran.")
    expect_cases(student.split_sentences, data["sentences"]["ends"], item="sentence")


@number("9")
@weight(1)
def test_quotes_and_ellipses(student, data):
    """Goes on in lower case after a closing quote or an ellipsis."""
    with rule("goes on if the next word starts in lower case"):
        splits(student, "She left.", '"Why?" he asked.')
    with rule("quote may be any of the candidate's closers"):
        splits(student, '("Go!") he said.')
        splits(student, "(it broke.)", "we left")
    with rule("An ellipsis is a run that ends in"):
        splits(student, "Well... maybe")
        splits(student, "Wait...", "Who is it...?", "no idea")
    expect_cases(student.split_sentences, data["sentences"]["lower_case"], item="sentence")


@number("9")
@weight(1)
def test_single_dots(student, data):
    """Applies the rules of Task 8 to single dots, and only to them."""
    with rule("goes on if the run is a single dot"):
        splits(student, "In the U.S.?", "Maria is.")
    with rule("without the closers after its dot"):
        splits(student, "It grew (in the U.S.) last year.")
    expect_cases(student.split_sentences, data["sentences"]["single_dots"], item="sentence")


@number("9")
@weight(1)
def test_dots_in_sentences(student, data):
    """Decides titles, initials and abbreviations inside a text."""
    expect_cases(student.split_sentences, data["sentences"]["dots"], item="sentence")


@number("10")
@weight(1.5)
@rule("takes precision and recall over the boundaries")
def test_running_text(student, data, quality):
    """Finds the boundaries in running text with enough precision and recall."""
    quality(support.score(student, data["paragraphs"]))


@number("11")
@weight(1)
@rule("One test times")
def test_speed(student, data, speed):
    """Splits a long text fast enough."""
    job = support.in_paragraphs(student, data["workload"])
    speed(job, returns=data["workload"], nearly=support.NEARLY)


@number("11")
@weight(0.5)
@rule("a paragraph eight times as long")
def test_growth(student, data, growth):
    """Takes time in proportion to the length of a paragraph."""
    short, long = support.short_and_long(student, data["workload"])
    growth(short, long, times=support.GROWTH, returns=data["workload"], nearly=support.NEARLY)
