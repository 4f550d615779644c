"""The visible tests. Run them with `pytest`."""

import support
from gradescope_utils.autograder_utils.decorators import number, weight

from autograder.checks import expect


def splits(student, text, *sentences):
    expect(student.split_sentences, text).returns(list(sentences), item="sentence")


@number("1")
@weight(1)
def test_naive_marks(student):
    """Cuts after `.`, `!` and `?` before white space, and keeps the marks."""
    expect(student.naive_split, "Who? Me. Yes!\nGo").returns(["Who?", "Me.", "Yes!", "Go"])
    expect(student.naive_split, "Dr. Lee paid 3.50.").returns(["Dr.", "Lee paid 3.50."])


@number("1")
@weight(1)
def test_naive_white_space(student):
    """Leaves no outer white space and no empty piece."""
    expect(student.naive_split, " One.  Two. ").returns(["One.", "Two."])
    expect(student.naive_split, "").returns([])


@number("2")
@weight(1)
def test_offsets(student):
    """Counts offsets from the start of the paragraph, and leaves out its end."""
    expect(student.boundaries, "Hi. Go on. Bye.", ["Hi.", "Go on.", "Bye."]).returns({3, 10})
    expect(student.boundaries, "Hi.", ["Hi."]).returns(set())


@number("2")
@weight(1)
def test_offsets_follow_the_text(student):
    """Finds each sentence, however wide the gap and however often it occurs."""
    expect(student.boundaries, " A b.   C d. E.", ["A b.", "C d.", "E."]).returns({5, 12})
    expect(student.boundaries, "No. No. No.", ["No.", "No.", "No."]).returns({3, 7})


@number("2")
@weight(1)
def test_missing_sentence(student):
    """Raises ValueError for a sentence that is not in the paragraph."""
    expect(student.boundaries, "Hi. Bye.", ["Ho.", "Bye."]).raises(ValueError)


@number("3")
@weight(1)
def test_word_gaps(student):
    """Finds one gap between each word and the next."""
    expect(student.word_gaps, "Dr. Lee left.").returns({3, 7})
    expect(student.word_gaps, " a  b\nc ").returns({2, 5})


@number("3")
@weight(1)
def test_confusion_counts(student):
    """Counts true positives, false positives, false negatives and true negatives."""
    expect(student.confusion_counts, {1, 2, 3}, {1, 4, 5, 6}, set(range(1, 11))).returns(
        (1, 2, 3, 4)
    )


@number("3")
@weight(1)
def test_boundary_outside_gaps(student):
    """Takes no true negative away for a cut inside a word."""
    expect(student.confusion_counts, {2, 4}, {4}, {4, 8, 12}).returns((1, 1, 0, 2))


@number("4")
@weight(1)
def test_precision_and_recall(student):
    """Divides by the predictions for precision, and by the gold for recall."""
    expect(student.precision_recall_f1, {3, 13, 18, 21}, {13}).returns((0.25, 1.0, 0.4))


@number("4")
@weight(1)
def test_not_rounded(student):
    """Does not round."""
    expect(student.precision_recall_f1, {1, 2, 3}, {1, 4, 5}).returns((1 / 3, 1 / 3, 1 / 3))


@number("4")
@weight(1)
def test_zero_denominator(student):
    """Gives 0.0 where a denominator is zero."""
    expect(student.precision_recall_f1, set(), {4}).returns((0.0, 0.0, 0.0))
    expect(student.precision_recall_f1, {4}, set()).returns((0.0, 0.0, 0.0))
    expect(student.precision_recall_f1, {4}, {9}).returns((0.0, 0.0, 0.0))
    expect(student.precision_recall_f1, set(), set()).returns((0.0, 0.0, 0.0))


@number("5")
@weight(1)
def test_error_order(student):
    """Lists both kinds of error from left to right, and no right boundary."""
    errors = [("false negative", "go.| Dr"), ("false positive", "Dr.| Le")]
    expect(student.list_errors, "I go. Dr. Lee left. Bye", {9, 19}, {5, 19}, width=3).returns(
        errors, item="error"
    )


@number("5")
@weight(1)
def test_error_near_the_start(student):
    """Shows what context there is near the start of a paragraph."""
    errors = [("false positive", "Dr.| Lee left the room a")]
    expect(student.list_errors, "Dr. Lee left the room at noon.", {3}, set()).returns(
        errors, item="error"
    )


@number("6")
@weight(1)
def test_blank_lines(student):
    """Cuts at a blank line, even one with spaces in it, and not at a line break."""
    expect(student.split_paragraphs, "Title\n\nOne\nline").returns(["Title", "One\nline"])
    expect(student.split_paragraphs, "a\n \nb\r\n\r\nc").returns(["a", "b", "c"])


@number("6")
@weight(1)
def test_no_empty_paragraph(student):
    """Leaves no outer white space and no empty paragraph."""
    expect(student.split_paragraphs, "\n\n a \n\n\n\nb\n").returns(["a", "b"])
    expect(student.split_paragraphs, " \n").returns([])


@number("7")
@weight(1)
def test_marks(student):
    """Takes `.`, `!`, `?` and `…` as marks, but not `;` or `:`."""
    expect(student.candidate_ends, "A. b! c?\nd… e; f: g").returns([2, 5, 8, 11])


@number("7")
@weight(1)
def test_runs(student):
    """Takes a run of marks as one candidate, at the end of the paragraph too."""
    expect(student.candidate_ends, "What?! No").returns([6])
    expect(student.candidate_ends, "So... yes.").returns([5, 10])


@number("7")
@weight(1)
def test_closers(student):
    """Includes the closing quotes and brackets that touch the marks, and no others."""
    expect(student.candidate_ends, "“Stop.” Next").returns([7])
    expect(student.candidate_ends, '("Go!") Next').returns([7])
    expect(student.candidate_ends, 'She left. "Why').returns([9])


@number("7")
@weight(1)
def test_marks_inside_words(student):
    """Finds no candidate inside a word."""
    expect(student.candidate_ends, "See pitt.edu at 3.50. Go").returns([21])


@number("8")
@weight(1)
def test_titles(student):
    """Never ends a sentence at a title, `e.g.` or `al.`, but does at an ordinary word."""
    expect(student.dot_ends_sentence, "Dr.", "Lee").returns(False)
    expect(student.dot_ends_sentence, "e.g.", "The").returns(False)
    expect(student.dot_ends_sentence, "al.", "In").returns(False)
    expect(student.dot_ends_sentence, "left.", "Lee").returns(True)


@number("8")
@weight(1)
def test_initials(student):
    """Never ends a sentence at an initial; `I` is not one."""
    expect(student.dot_ends_sentence, "J.", "Smith").returns(False)
    expect(student.dot_ends_sentence, "I.", "He").returns(True)
    expect(student.dot_ends_sentence, "É.", "Zola").returns(False)
    expect(student.dot_ends_sentence, "x.", "Smith").returns(True)


@number("8")
@weight(1)
def test_no(student):
    """Takes `no.` as an abbreviation only before a digit."""
    expect(student.dot_ends_sentence, "no.", "5").returns(False)
    expect(student.dot_ends_sentence, "No.", "10").returns(False)
    expect(student.dot_ends_sentence, "no.", "He").returns(True)


@number("8")
@weight(1)
def test_abbreviations(student):
    """Ends a sentence at any other abbreviation only before an opener."""
    expect(student.dot_ends_sentence, "U.S.", "She").returns(True)
    expect(student.dot_ends_sentence, "Inc.", "Monday").returns(False)
    expect(student.dot_ends_sentence, "a.m.", "sharp").returns(False)
    expect(student.dot_ends_sentence, "U.S.", "Congress").returns(False)
    expect(student.dot_ends_sentence, "etc.", "the").returns(False)


@number("8")
@weight(1)
def test_whole_words(student):
    """Compares whole words with the lists, capitals included."""
    expect(student.dot_ends_sentence, "sat.", "Maria").returns(True)
    expect(student.dot_ends_sentence, "final.", "Maria").returns(True)
    expect(student.dot_ends_sentence, "St.", "Theresa").returns(False)


@number("8")
@weight(1)
def test_punctuation_around_words(student):
    """Looks past opening quotes and brackets, and past what follows an opener."""
    expect(student.dot_ends_sentence, "(Dr.", "Lee").returns(False)
    expect(student.dot_ends_sentence, "p.m.", "“We").returns(True)
    expect(student.dot_ends_sentence, "etc.", "It's").returns(True)


@number("9")
@weight(1)
def test_nothing_lost(student):
    """Keeps every mark, and an unfinished last sentence."""
    splits(student, "It rains. No end", "It rains.", "No end")
    splits(student, "Who? Me.", "Who?", "Me.")
    splits(student, "What?! No.", "What?!", "No.")
    splits(student, "")


@number("9")
@weight(1)
def test_line_breaks(student):
    """Ends a sentence at a blank line, and keeps a single line break as it is."""
    splits(student, "Title\n\nIt rains\nall  day. Stay.\n", "Title", "It rains\nall  day.", "Stay.")


@number("9")
@weight(1)
def test_quotations(student):
    """Gives each quote to its own sentence, and splits inside a quotation."""
    splits(student, "“Stop.” Next one.", "“Stop.”", "Next one.")
    splits(student, 'She left. "Why?" he asked.', "She left.", '"Why?" he asked.')
    splits(student, "«Go. Now!» Ana ran.", "«Go.", "Now!»", "Ana ran.")


@number("9")
@weight(1)
def test_lower_case(student):
    """Lets a sentence start in lower case, after a closing bracket too."""
    splits(student, "ok. see you", "ok.", "see you")
    splits(student, "(it broke.) we left", "(it broke.)", "we left")


@number("9")
@weight(1)
def test_ellipsis(student):
    """Goes on after an ellipsis only in lower case."""
    splits(student, "Well... maybe… not.. now", "Well... maybe… not.. now")
    splits(student, "Wait... Who is it...? no idea", "Wait...", "Who is it...?", "no idea")


@number("9")
@weight(1)
def test_dots_that_go_on(student):
    """Does not cut at a dot that belongs to a word."""
    for text in [
        "See pitt.edu now.",
        "Use e.g. this one.",
        "Yan et al. [2004] agree.",
        "See no. 5 now.",
        "It grew (in the U.S.) last year.",
    ]:
        splits(student, text, text)


@number("9")
@weight(1)
def test_dots_that_end(student):
    """Cuts after words that only look like abbreviations, and before an opener."""
    splits(student, "We sat. He left.", "We sat.", "He left.")
    splits(student, "I said no. He left.", "I said no.", "He left.")
    splits(student, "So did I. He left.", "So did I.", "He left.")
    splits(student, "He lives in the U.S. She does not.", "He lives in the U.S.", "She does not.")
    splits(student, "In the U.S.? Maria is.", "In the U.S.?", "Maria is.")


@number("10")
@weight(5)
def test_running_text(student, data, quality):
    """Finds the boundaries in running text with enough precision and recall."""
    quality(support.score(student, data["paragraphs"]))


@number("11")
@weight(2)
def test_speed(student, data, speed):
    """Splits a long text fast enough."""
    speed(support.in_paragraphs(student, data["workload"]), returns=data["workload"])


@number("11")
@weight(1)
def test_growth(student, data, growth):
    """Takes time in proportion to the length of a paragraph."""
    short, long = support.short_and_long(student, data["workload"])
    growth(short, long, times=support.GROWTH, returns=data["workload"])
