"""The hidden tests: the rules of the visible ones, on other inputs."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import (
    LEAST_RIGHT,
    expect_any_correction,
    expect_arguments_kept,
    expect_attributes,
    expect_of_each,
    expect_words_kept,
    read_counts,
    tally_text,
    tally_words,
    trained,
)

from autograder.checks import expect_cases, expect_each, rule


@number("1")
@weight(3.5)
def test_tables(student, data):
    """Fills every cell of the table."""
    expect_cases(student.edit_table, data["tables"])


@number("1")
@weight(3)
def test_distances(student, data):
    """Gives the least cost, whatever a substitution costs."""
    expect_cases(student.edit_distance, data["distances"])


@number("2")
@weight(3)
def test_alignments(student, data):
    """Walks back through the table, all the way."""
    expect_cases(student.align, data["alignments"], item="column")


@number("2")
@weight(2.5)
def test_tied_alignments(student, data):
    """Settles ties in the handout's order."""
    expect_cases(student.align, data["tied_alignments"], item="column")


@number("3")
@weight(3.5)
def test_swaps(student, data):
    """Counts a swap of neighbours as one edit."""
    expect_cases(student.swap_distance, data["swaps"])


@number("3")
@weight(1.5)
def test_any_swaps(student, data):
    """Measures any two strings."""
    expect_cases(student.swap_distance, data["any_swaps"])


@number("4")
@weight(3)
def test_candidates(student, data):
    """Finds the words within the limit, with their distances."""
    expect_cases(student.candidates, data["candidates"])
    expect_arguments_kept(student.candidates, data["candidates"])


@number("5")
@weight(2)
def test_deletions(student, data):
    """Deletes up to so many characters, in every way."""
    expect_cases(student.deletions, data["deletions"])


@number("5")
@weight(3)
def test_index(student, data):
    """Finds just the words within two edits."""
    expect_of_each(student.Index, "near", data["indexes"])
    expect_words_kept(student, data)


@number("5")
@weight(4)
@rule("must not go through all the words")
def test_speed(student, data, speed):
    """Finds candidates among thousands of words quickly."""
    typos, answers = zip(*data["timed"], strict=True)
    index = student.Index(list(read_counts()))
    speed(expect_each(index.near, typos), returns=answers, nearly=LEAST_RIGHT)


@number("6")
@weight(4)
def test_commonest(student, data):
    """Chooses by distance, then by count, then by the alphabet."""
    expect_of_each(student.Corrector, "commonest", data["correctors"])
    expect_attributes(student, data["correctors"][0][0] | data["correctors"][-1][0])


@number("7")
@weight(3)
def test_slips(student, data):
    """Names what was meant and what was typed."""
    expect_cases(student.slips, data["slips"], item="slip")


@number("7")
@weight(3)
def test_rates(student, data):
    """Divides each slip's count by its chances."""
    expect_cases(student.slip_rates, data["rates"])
    expect_arguments_kept(student.slip_rates, data["rates"])


@number("7")
@weight(2)
def test_probabilities(student, data):
    """Multiplies the rates, with a small one for an unseen slip."""
    expect_cases(student.typo_probability, data["probabilities"])
    expect_arguments_kept(student.typo_probability, data["probabilities"])


@number("8")
@weight(0.25)
@rule("and only then call `correct`")
def test_any_correction(student, data):
    """Keeps a known word, and makes up none."""
    expect_any_correction(student, data)


@number("8")
@weight(5.25)
@rule("a corrector of your own design")
def test_real_typos(student, data, quality):
    """Corrects real misspellings better than counts alone do."""
    quality(tally_words(trained(student, data), data["typos"]))


@number("9")
@weight(2.5)
def test_suspects(student, data):
    """Gives each unknown word its own span, without its marks."""
    expect_cases(student.suspects, data["suspects"], item="span")


@number("9")
@weight(1.5)
def test_no_suspects(student, data):
    """Passes over names, and chunks that are no plain words."""
    expect_cases(student.suspects, data["no_suspects"], item="span")


@number("10")
@weight(5.5)
@rule("returns a list of corrections")
def test_proofread(student, data, quality):
    """Corrects the misspellings of a text, and leaves names and slang alone."""
    quality(tally_text(trained(student, data), data["text"], data["errors"]))


@number("11")
@weight(2)
def test_fillers(student, data):
    """Drops fillers, and keeps the words that only look like them."""
    expect_cases(student.drop_disfluencies, data["fillers"])


@number("11")
@weight(2)
def test_fragments(student, data):
    """Drops broken-off words, and keeps other hyphens."""
    expect_cases(student.drop_disfluencies, data["fragments"])
