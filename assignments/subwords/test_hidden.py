"""The hidden tests: the same rules on other inputs, most of them generated from the seed."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import TOLERANCE, tally_morphemes, tally_planted, time_cutting

from autograder.checks import expect, expect_cases


@number("1")
@weight(3)
def test_scores(student, data):
    """Scores the pairs in many tables of words."""
    expect_cases(student.pair_scores, data["pair_scores"], TOLERANCE)


@number("1")
@weight(5)
def test_learn(student, data):
    """Learns from many tables of invented words and of real ones."""
    expect(student.learn_wordpiece, {"qr": 2, "yz": 2, "ef": 2}, 2).returns(
        ["##f", "##r", "##z", "e", "q", "y", "qr", "yz"]
    )
    expect_cases(student.learn_wordpiece, data["learn"] + data["learn_real"], TOLERANCE)


@number("2")
@weight(6)
def test_wordpiece(student, data):
    """Cuts many words, each with its own vocabulary and unknown token."""
    expect(student.wordpiece, "z" * 121, {"z", "z" * 70, "##z", "##" + "z" * 50}).returns(
        ["z" * 70, "##" + "z" * 50, "##z"]
    )
    expect(student.wordpiece, "no", set()).returns(["[UNK]"])
    expect_cases(student.wordpiece, data["wordpiece"], TOLERANCE)


@number("3")
@weight(4)
def test_trie(student, data):
    """Builds many tries, and cuts many lists of words."""
    expect_cases(student.build_trie, data["build_trie"], TOLERANCE)
    expect_cases(student.wordpiece_all, data["wordpiece_all"], TOLERANCE)


@number("3")
@weight(4)
def test_speed(student, data, speed):
    """Cuts other long words quickly."""
    time_cutting(student.wordpiece_all, data["workload"], speed)


@number("4")
@weight(2)
def test_mark_spaces(student, data):
    """Marks many lines, with all sorts of white space."""
    expect_cases(student.mark_spaces, data["mark_spaces"], TOLERANCE)


@number("4")
@weight(3)
def test_seeds(student, data):
    """Counts the seeds in many texts."""
    expect_cases(student.seed_counts, data["seed_counts"], TOLERANCE)


@number("5")
@weight(5)
def test_viterbi(student, data):
    """Finds the best segmentation of many short texts and a long one."""
    expect_cases(student.viterbi, data["viterbi"], TOLERANCE)
    long = data["long"]
    expect(student.viterbi, long["text"], long["model"]).returns(long["pieces"], item="piece")


@number("5")
@weight(3)
def test_viterbi_ties(student, data):
    """Chooses among segmentations with equal sums."""
    expect_cases(student.viterbi, data["viterbi_ties"], TOLERANCE)


@number("6")
@weight(6)
def test_expected_counts(student, data):
    """Computes the expected counts in many short texts and a long one."""
    expect_cases(student.expected_counts, data["expected_counts"], TOLERANCE)
    long = data["long"]
    call = expect(student.expected_counts, [long["text"]], long["model"])
    call.returns(long["counts"], tolerance=TOLERANCE)


@number("6")
@weight(2)
def test_normalize(student, data):
    """Turns many tables of counts into models."""
    expect_cases(student.normalize, data["normalize"], TOLERANCE)


@number("7")
@weight(3)
def test_losses(student, data):
    """Computes the losses in many models."""
    expect_cases(student.removal_losses, data["removal_losses"], TOLERANCE)


@number("7")
@weight(3)
def test_prune(student, data):
    """Prunes many models to many sizes."""
    expect_cases(student.prune, data["prune"], TOLERANCE)


@number("8")
@weight(4)
def test_planted(student, data, quality):
    """Finds the invented pieces in other lines."""
    quality(tally_planted(student.train_unigram, data["planted"]))


@number("8")
@weight(3)
def test_morphemes(student, data, quality):
    """Finds the morpheme boundaries in other words."""
    quality(tally_morphemes(student.train_unigram, data["morphemes"]))


@number("9")
@weight(2)
def test_tokens_per_word(student, data):
    """Measures tokens per word on many segmentations."""
    expect_cases(student.tokens_per_word, data["tokens_per_word"], TOLERANCE)


@number("9")
@weight(2)
def test_boundaries(student, data):
    """Scores many segmentations of real words against their morphemes."""
    expect_cases(student.boundary_scores, data["boundary_scores"], TOLERANCE)
