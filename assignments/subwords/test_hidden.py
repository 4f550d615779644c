"""The hidden tests: the same rules on other inputs, most of them generated from the seed."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import TOLERANCE, check_cases, tally_morphemes, tally_planted, time_cutting

from autograder.checks import expect


@number("1")
@weight(3)
def test_scores(student, data):
    """Scores the pairs in many tables of words."""
    check_cases(student.pair_scores, data["pair_scores"])


@number("1")
@weight(5)
def test_learn(student, data):
    """Learns from many tables of invented words and of real ones."""
    expect(student.learn_wordpiece, {"qr": 2, "yz": 2, "ef": 2}, 2).returns(
        ["##f", "##r", "##z", "e", "q", "y", "qr", "yz"]
    )
    check_cases(student.learn_wordpiece, data["learn"] + data["learn_real"])


@number("2")
@weight(6)
def test_wordpiece(student, data):
    """Cuts many words, each with its own vocabulary and unknown token."""
    expect(student.wordpiece, "z" * 121, {"z", "z" * 70, "##z", "##" + "z" * 50}).returns(
        ["z" * 70, "##" + "z" * 50, "##z"]
    )
    expect(student.wordpiece, "no", set()).returns(["[UNK]"])
    check_cases(student.wordpiece, data["wordpiece"])


@number("3")
@weight(4)
def test_trie(student, data):
    """Builds many tries, and cuts many lists of words."""
    check_cases(student.build_trie, data["build_trie"])
    check_cases(student.wordpiece_all, data["wordpiece_all"])


@number("3")
@weight(4)
def test_speed(student, data, speed):
    """Cuts other long words quickly."""
    time_cutting(student.wordpiece_all, data["workload"], speed)


@number("4")
@weight(2)
def test_mark_spaces(student, data):
    """Marks many lines, with all sorts of white space."""
    check_cases(student.mark_spaces, data["mark_spaces"])


@number("4")
@weight(3)
def test_seeds(student, data):
    """Counts the seeds in many texts."""
    check_cases(student.seed_counts, data["seed_counts"])


@number("5")
@weight(5)
def test_viterbi(student, data):
    """Finds the best segmentation of many short texts and a long one."""
    check_cases(student.viterbi, data["viterbi"])
    long = data["long"]
    expect(student.viterbi, long["text"], long["model"]).returns(long["pieces"], item="piece")


@number("5")
@weight(3)
def test_viterbi_ties(student, data):
    """Chooses among segmentations with equal sums."""
    check_cases(student.viterbi, data["viterbi_ties"])


@number("6")
@weight(6)
def test_expected_counts(student, data):
    """Computes the expected counts in many short texts and a long one."""
    check_cases(student.expected_counts, data["expected_counts"])
    long = data["long"]
    call = expect(student.expected_counts, [long["text"]], long["model"])
    call.returns(long["counts"], tolerance=TOLERANCE)


@number("6")
@weight(2)
def test_normalize(student, data):
    """Turns many tables of counts into models."""
    check_cases(student.normalize, data["normalize"])


@number("7")
@weight(3)
def test_losses(student, data):
    """Computes the losses in many models."""
    check_cases(student.removal_losses, data["removal_losses"])


@number("7")
@weight(3)
def test_prune(student, data):
    """Prunes many models to many sizes."""
    check_cases(student.prune, data["prune"])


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
    check_cases(student.tokens_per_word, data["tokens_per_word"])


@number("9")
@weight(2)
def test_boundaries(student, data):
    """Scores many segmentations of real words against their morphemes."""
    check_cases(student.boundary_scores, data["boundary_scores"])
