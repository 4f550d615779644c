"""The hidden tests: the same rules as the visible ones, on cases drawn from the course's seed."""

import support
from gradescope_utils.autograder_utils.decorators import number, weight

from autograder.checks import expect_cases, rule


@number("1")
@weight(2)
def test_naive_split(student, data):
    """Cuts after `.`, `!` and `?` before white space, and nowhere else."""
    expect_cases(student.naive_split, data["naive"], item="piece")


@number("2")
@weight(6)
def test_boundaries(student, data):
    """Finds where each sentence but the last ends, or raises ValueError."""
    expect_cases(student.boundaries, data["boundaries"])
    support.expect_not_found(student, data["not_found"])


@number("3")
@weight(3.5)
def test_word_gaps(student, data):
    """Finds one gap between each word and the next."""
    expect_cases(student.word_gaps, data["gaps"])


@number("3")
@weight(3.5)
def test_confusion_counts(student, data):
    """Counts true positives, false positives, false negatives and true negatives."""
    expect_cases(student.confusion_counts, data["confusion"])


@number("4")
@weight(4)
def test_scores(student, data):
    """Gives precision, recall and F1, not rounded."""
    expect_cases(student.precision_recall_f1, data["scores"])


@number("4")
@weight(2)
def test_zero_denominator(student, data):
    """Gives 0.0 where a denominator is zero."""
    expect_cases(student.precision_recall_f1, data["zero_scores"])


@number("5")
@weight(3)
def test_errors(student, data):
    """Lists both kinds of error from left to right, and no right boundary."""
    expect_cases(student.list_errors, data["errors"], item="error")


@number("5")
@weight(3)
def test_contexts(student, data):
    """Shows the text on each side of an error, as far as there is any."""
    expect_cases(student.list_errors, data["contexts"], item="error")


@number("6")
@weight(2)
def test_paragraphs(student, data):
    """Cuts at every kind of blank line, and leaves other white space as it is."""
    expect_cases(student.split_paragraphs, data["blank_lines"], item="paragraph")


@number("7")
@weight(4)
def test_marks(student, data):
    """Takes each run of marks as one candidate, at the end of the paragraph too."""
    expect_cases(student.candidate_ends, data["marks"], item="offset")


@number("7")
@weight(4)
def test_closers(student, data):
    """Includes the closers that touch the marks, and finds no candidate inside a word."""
    expect_cases(student.candidate_ends, data["closers"], item="offset")


@number("8")
@weight(3)
def test_titles_and_initials(student, data):
    """Never ends a sentence at a title or an initial, but does at an ordinary word."""
    expect_cases(student.dot_ends_sentence, data["dots"]["titles"])


@number("8")
@weight(1.5)
def test_numbers(student, data):
    """Takes `no.` as an abbreviation only before a digit."""
    expect_cases(student.dot_ends_sentence, data["dots"]["numbers"])


@number("8")
@weight(3)
def test_abbreviations(student, data):
    """Ends a sentence at any other abbreviation only before an opener."""
    expect_cases(student.dot_ends_sentence, data["dots"]["abbreviations"])


@number("8")
@weight(3)
def test_whole_words(student, data):
    """Knows the listed words from those that only look like them."""
    expect_cases(student.dot_ends_sentence, data["dots"]["whole_words"])


@number("8")
@weight(1.5)
def test_opening_quotes(student, data):
    """Looks past the opening quotes and brackets of both words."""
    expect_cases(student.dot_ends_sentence, data["dots"]["openings"])


@number("9")
@weight(1)
def test_layout(student, data):
    """Loses nothing, and splits texts with any white space and several paragraphs."""
    expect_cases(student.split_sentences, data["sentences"]["layout"], item="sentence")
    expect_cases(student.split_sentences, data["sentences"]["documents"], item="sentence")


@number("9")
@weight(1)
def test_candidates(student, data):
    """Ends a sentence at each candidate, whatever the next word starts with."""
    expect_cases(student.split_sentences, data["sentences"]["ends"], item="sentence")


@number("9")
@weight(1.5)
def test_quotes_and_ellipses(student, data):
    """Goes on in lower case after a closing quote or an ellipsis."""
    expect_cases(student.split_sentences, data["sentences"]["lower_case"], item="sentence")


@number("9")
@weight(1.5)
def test_single_dots(student, data):
    """Applies the rules of Task 8 to single dots, and only to them."""
    expect_cases(student.split_sentences, data["sentences"]["single_dots"], item="sentence")


@number("9")
@weight(1)
def test_dots_in_sentences(student, data):
    """Decides titles, initials and abbreviations inside a text."""
    expect_cases(student.split_sentences, data["sentences"]["dots"], item="sentence")


@number("10")
@weight(2.5)
@rule("takes precision and recall over the boundaries")
def test_running_text(student, data, quality):
    """Finds the boundaries in unseen text with enough precision and recall."""
    quality(support.score(student, data["paragraphs"]))


@number("11")
@weight(1.5)
@rule("One test times")
def test_speed(student, data, speed):
    """Splits another long text fast enough."""
    job = support.in_paragraphs(student, data["workload"])
    speed(job, returns=data["workload"], nearly=support.NEARLY)


@number("11")
@weight(1)
@rule("a paragraph eight times as long")
def test_growth(student, data, growth):
    """Takes time in proportion to the length of another paragraph."""
    short, long = support.short_and_long(student, data["workload"])
    growth(short, long, times=support.GROWTH, returns=data["workload"], nearly=support.NEARLY)
