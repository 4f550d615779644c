"""The hidden tests. Most cases come from data.py, which builds them from the course's seed."""

import support
from gradescope_utils.autograder_utils.decorators import number, weight

from autograder.checks import expect, expect_cases


@number("1")
@weight(3)
def test_naive_split(student, data):
    """Cuts at each of the three marks before any white space, and nowhere else."""
    expect_cases(student.naive_split, [*data["naive"], (" \n\t", []), ("? ! .", ["?", "!", "."])])


@number("2")
@weight(3)
def test_boundaries(student, data):
    """Finds the offsets of repeated sentences with uneven white space."""
    expect_cases(student.boundaries, data["boundaries"])


@number("2")
@weight(1)
def test_boundaries_edges(student):
    """Handles no sentences, sentences that touch, and sentences that are not found."""
    expect(student.boundaries, "", []).returns(set())
    expect(student.boundaries, "Up.Down.Out", ["Up.", "Down.", "Out"]).returns({3, 8})
    expect(student.boundaries, "Up. Down.", ["Up.", "Out."]).raises(ValueError)
    expect(student.boundaries, "Up. Down.", ["Down.", "Up."]).raises(ValueError)


@number("3")
@weight(2)
def test_word_gaps(student, data):
    """Finds the gaps between words across any white space."""
    expect_cases(student.word_gaps, [*data["gaps"], ("", set()), (" alone ", set())])


@number("3")
@weight(2)
def test_confusion_counts(student, data):
    """Gives the four counts for many sets of boundaries."""
    expect_cases(
        student.confusion_counts, [*data["confusion"], (({7}, {7, 9}, {11}), (1, 0, 1, 1))]
    )


@number("4")
@weight(3)
def test_scores(student, data):
    """Gives precision, recall and F1 for many sets of boundaries."""
    for (predicted, gold, _), (hits, false, missed, _) in data["confusion"]:
        scores = (0.0, 0.0, 0.0)
        if hits:
            f1 = 2 * hits / (2 * hits + false + missed)
            scores = (hits / (hits + false), hits / (hits + missed), f1)
        expect(student.precision_recall_f1, predicted, gold).returns(scores)


@number("4")
@weight(1)
def test_extreme_scores(student):
    """Scores perfect, partly right, wholly wrong and empty answers."""
    expect(student.precision_recall_f1, {0, 8}, {0, 8}).returns((1.0, 1.0, 1.0))
    expect(student.precision_recall_f1, {8}, {5, 8, 13}).returns((1.0, 1 / 3, 0.5))
    for predicted, gold in [({2, 6}, {5}), (set(), {5, 8}), ({2, 6}, set()), (set(), set())]:
        expect(student.precision_recall_f1, predicted, gold).returns((0.0, 0.0, 0.0))


@number("5")
@weight(3)
def test_errors(student, data):
    """Lists errors in order, with their context unchanged and cut at the paragraph's ends."""
    expect_cases(student.list_errors, data["errors"])


@number("5")
@weight(1)
def test_default_width(student):
    """Shows 20 characters on each side unless told otherwise."""
    text = "0123456789" * 6
    errors = [("false negative", "56789012345678901234|56789012345678901234")]
    expect(student.list_errors, text, {9}, {9, 25}).returns(errors, item="error")
    expect(student.list_errors, text, {9}, {9}).returns([])


@number("6")
@weight(3)
def test_paragraphs(student, data):
    """Cuts at every kind of blank line, and leaves other white space as it is."""
    expect_cases(student.split_paragraphs, [*data["blank_lines"], ("", []), ("\n\n\n", [])])


@number("7")
@weight(3)
def test_candidates(student, data):
    """Finds every run of marks with its closers, and none inside a word."""
    expect_cases(student.candidate_ends, data["candidates"])


@number("7")
@weight(2)
def test_candidate_edges(student):
    """Handles marks with no word, closers that do not touch, and text with no mark."""
    cases = [
        ("?! so . on", [2, 7]),
        ("« Oui. » Non", [6]),
        ('"Really?"! Yes', [10]),
        ("(a.)b c.", [8]),
        ("none; here:", []),
        ("", []),
    ]
    expect_cases(student.candidate_ends, cases)
    # Only the listed closers and marks may stand between a dot and the white space.
    others = "Xx7_,;:-*/%>([{“‘«‹"
    expect_cases(student.candidate_ends, [(f"end.{other} Next", []) for other in others])


@number("8")
@weight(2)
def test_titles_and_initials(student, data):
    """Knows every title and initial from the words that look like them."""
    expect_cases(student.dot_ends_sentence, data["dots"]["never"])


@number("8")
@weight(2)
def test_numbers(student, data):
    """Goes on before a digit only after `no.` and `No.`."""
    expect_cases(student.dot_ends_sentence, data["dots"]["number"])


@number("8")
@weight(2)
def test_abbreviations(student, data):
    """Decides every listed or dotted abbreviation by the word after it."""
    expect_cases(student.dot_ends_sentence, data["dots"]["abbreviation"])
    not_letters = ["4.2.", "b.7.", "x._.", "x.%."]
    expect_cases(student.dot_ends_sentence, [((word, "Maria"), True) for word in not_letters])


@number("8")
@weight(2)
def test_openers(student, data):
    """Knows every opener from the words that begin like one."""
    expect_cases(student.dot_ends_sentence, data["dots"]["opener"])
    expect_cases(student.dot_ends_sentence, [(("etc.", word), True) for word in ["A4", "The_end"]])


@number("9")
@weight(3)
def test_marks(student, data):
    """Splits at runs of marks whatever follows, and never inside a number or an address."""
    expect_cases(student.split_sentences, data["topics"]["marks"])
    expect(student.split_sentences, "How many? 12.").returns(["How many?", "12."])


@number("9")
@weight(3)
def test_quotes_and_ellipses(student, data):
    """Decides quotes, brackets and ellipses by the case of the next word."""
    expect_cases(student.split_sentences, data["topics"]["quotes"])


@number("9")
@weight(3)
def test_abbreviations_in_sentences(student, data):
    """Applies the rules for abbreviations to single dots, and only to them."""
    expect_cases(student.split_sentences, data["topics"]["abbreviations"])


@number("9")
@weight(2)
def test_documents(student, data):
    """Splits texts of several paragraphs, whatever each ends with."""
    expect_cases(student.split_sentences, [*data["documents"], (" \n\n\t", []), ("?", ["?"])])


@number("10")
@weight(8)
def test_running_text(student, data, quality):
    """Finds the boundaries in unseen text with enough precision and recall."""
    quality(support.score(student, data["paragraphs"]))


@number("11")
@weight(4)
def test_speed(student, data, speed):
    """Splits another long text fast enough."""
    speed(support.in_paragraphs(student, data["workload"]), returns=data["workload"])


@number("11")
@weight(2)
def test_growth(student, data, growth):
    """Takes time in proportion to the length of another paragraph."""
    short, long = support.short_and_long(student, data["workload"])
    growth(short, long, times=support.GROWTH, returns=data["workload"])
