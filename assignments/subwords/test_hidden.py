"""The hidden tests: the same rules on other inputs, drawn from the seed."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import TOLERANCE, tally_morphemes, tally_planted, time_cutting

from autograder.checks import expect_cases, rule


@number("1")
@weight(3)
def test_scores(student, data):
    """Divides a pair's count by the product of its symbols' counts."""
    expect_cases(student.pair_scores, data["pair_scores"], TOLERANCE)


@number("1")
@weight(6)
def test_learn(student, data):
    """Lists the starting symbols, and then the piece that each merge makes."""
    expect_cases(student.learn_wordpiece, data["learn_wordpiece"], item="piece")


@number("2")
@weight(6)
def test_wordpiece(student, data):
    """Takes the longest piece each time, and makes the whole word unknown at a dead end."""
    expect_cases(student.wordpiece, data["wordpiece"], item="piece")


@number("3")
@weight(2)
def test_trie(student, data):
    """Builds a trie whose pieces share their beginnings."""
    expect_cases(student.build_trie, data["build_trie"])


@number("3")
@weight(3)
def test_walk(student, data):
    """Cuts many words, falling back to the last piece that the walk passed."""
    expect_cases(student.wordpiece_all, data["wordpiece_all"])


@number("3")
@weight(4)
@rule("Speed counts once")
def test_speed(student, data, speed):
    """Cuts long words quickly."""
    time_cutting(student.wordpiece_all, data["workload"], speed)


@number("4")
@weight(2)
def test_mark_spaces(student, data):
    """Puts one mark before each word."""
    expect_cases(student.mark_spaces, data["mark_spaces"])


@number("4")
@weight(4)
def test_seeds(student, data):
    """Counts substrings at every position, across spaces but not across texts."""
    expect_cases(student.seed_counts, data["seed_counts"])


@number("5")
@weight(4)
def test_viterbi(student, data):
    """Finds the highest sum, which need not have the longest or the fewest pieces."""
    expect_cases(student.viterbi, data["viterbi"], item="piece")


@number("5")
@weight(1)
def test_long_texts(student, data):
    """Segments long texts."""
    expect_cases(student.viterbi, data["long_viterbi"], item="piece")


@number("6")
@weight(3)
def test_expected_counts(student, data):
    """Weights each segmentation by its share of the probability."""
    expect_cases(student.expected_counts, data["expected_counts"], TOLERANCE)


@number("6")
@weight(1)
def test_no_underflow(student, data):
    """Counts in texts whose probability is too small for a float."""
    expect_cases(student.expected_counts, data["long_counts"], TOLERANCE)


@number("6")
@weight(3)
def test_normalize(student, data):
    """Turns counts into log probabilities, after raising the tiny ones."""
    expect_cases(student.normalize, data["normalize"], TOLERANCE)


@number("7")
@weight(3)
def test_losses(student, data):
    """Multiplies a piece's count by its lead over its best stand-in."""
    expect_cases(student.removal_losses, data["removal_losses"], TOLERANCE)


@number("7")
@weight(3)
def test_prune(student, data):
    """Keeps every character, and then the pieces of highest loss."""
    expect_cases(student.prune, data["prune"], TOLERANCE)


@number("8")
@weight(4)
def test_train(student, data):
    """Follows the four steps on a few short lines."""
    expect_cases(student.train_unigram, data["train_unigram"], TOLERANCE)


@number("8")
@weight(1)
@rule("the ones that we planted")
def test_planted(student, data, quality):
    """Finds the invented pieces that some lines were strung together from."""
    quality(tally_planted(student.train_unigram, data["planted"]))


@number("8")
@weight(1)
@rule("compare its boundaries")
def test_morphemes(student, data, quality):
    """Learns pieces that end where morphemes do."""
    quality(tally_morphemes(student.train_unigram, data["morphemes"]))


@number("9")
@weight(2)
def test_tokens_per_word(student, data):
    """Divides all the pieces by all the words."""
    expect_cases(student.tokens_per_word, data["tokens_per_word"], TOLERANCE)


@number("9")
@weight(4)
def test_boundaries(student, data):
    """Scores the boundaries inside words, where marks take up no room."""
    expect_cases(student.boundary_scores, data["boundary_scores"], TOLERANCE)
