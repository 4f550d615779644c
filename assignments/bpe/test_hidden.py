"""The hidden tests: the visible tests' rules on other text, and on cases drawn from the seed."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import did_the_work, keeps_order, learning, tally_segmentation

from autograder.checks import expect_cases, expect_each, rule


@number("1")
@weight(3.5)
def test_words(student, data):
    """Counts words as symbols, with one marker or none."""
    expect_cases(student.count_words, data["cases"]["words"])
    with rule("keeps the words in order"):
        calls = expect_each(student.count_words, data["order"])
        calls.satisfies(keeps_order, "must keep the words in order of first occurrence")


@number("1")
@weight(2.5)
def test_pairs(student, data):
    """Counts the pairs inside each word as often as the word occurs."""
    expect_cases(student.count_pairs, data["cases"]["pairs"])


@number("2")
@weight(6.5)
def test_merge(student, data):
    """Merges every occurrence of two whole symbols, from the left."""
    expect_cases(student.merge_pair, data["cases"]["merge"], item="symbol")


@number("3")
@weight(2.5)
def test_counting(student, data):
    """Merges the commonest pair, and changes the corpus only where it stands."""
    expect_cases(student.learn_bpe, data["cases"]["counting"], item="merge")


@number("3")
@weight(2.5)
def test_ties_and_stopping(student, data):
    """Gives a tie to the pair that occurs first, and stops at the right moment."""
    expect_cases(student.learn_bpe, data["cases"]["choosing"], item="merge")


@number("3")
@weight(1.5)
def test_learn_words(student, data):
    """Learns from words that start as in Task 1."""
    expect_cases(student.learn_bpe, data["cases"]["learn_words"], item="merge")


@number("3")
@weight(1.5)
def test_learn_real_text(student, data):
    """Learns the exact merges from a passage of real text."""
    with rule("repeats the two steps"):
        learning(student.learn_bpe, data["passage"]).returns(
            data["passage"]["merges"], item="merge"
        )


@number("4")
@weight(2.5)
def test_vocabulary(student, data):
    """Holds the starting symbols and the merged ones."""
    expect_cases(student.build_vocabulary, data["cases"]["vocabulary"])


@number("4")
@weight(1.5)
def test_vocabulary_words(student, data):
    """Takes its starting symbols as in Task 1."""
    expect_cases(student.build_vocabulary, data["cases"]["vocabulary_words"])


@number("5")
@weight(5)
def test_segment(student, data):
    """Gives each merge in the list one turn, in order."""
    expect_cases(student.segment, data["cases"]["segment"], item="token")


@number("5")
@weight(2)
def test_segment_words(student, data):
    """Segments words that start as in Task 1."""
    expect_cases(student.segment, data["cases"]["segment_words"], item="token")


@number("5")
@weight(4)
def test_boundaries(student, data, quality):
    """Puts the boundaries in the right places in real text."""
    with rule("score its boundaries"):
        quality(tally_segmentation(student.segment, data["sample"]))


@number("6")
@weight(7)
def test_decode(student, data):
    """Joins tokens into words, and removes nothing but the marker that ends a token."""
    expect_cases(student.decode, data["cases"]["decode"])


@number("7")
@weight(3.5)
def test_tokens_per_word(student, data):
    """Divides all the tokens by all the words, without rounding."""
    expect_cases(student.tokens_per_word, data["cases"]["rates"])


@number("7")
@weight(1.5)
def test_measured_words(student, data):
    """Measures words that start as in Task 1."""
    expect_cases(student.tokens_per_word, data["cases"]["rate_words"])


@number("8")
@weight(7.5)
def test_longest_match(student, data):
    """Takes the longest prefix each time, or the unknown token for one character."""
    expect_cases(student.longest_match, data["cases"]["longest_match"], item="token")


@number("9")
@weight(4)
def test_speed(student, data, speed):
    """Learns thousands of merges quickly."""
    with rule("Make learn_bpe incremental"):
        speed(learning(student.learn_bpe, data["workload"]), check=did_the_work(data["workload"]))


@number("9")
@weight(1)
def test_growth(student, data, growth):
    """Takes time in step with the size of the text."""
    small, large = (learning(student.learn_bpe, data[size]) for size in ("short", "long"))
    with rule("grows in step with the text"):
        growth(small, large, times=8, check=did_the_work(data["long"]))
