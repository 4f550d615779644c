"""The hidden tests: the same rules on other inputs, most of them generated from the seed."""

from math import log

from gradescope_utils.autograder_utils.decorators import number, weight
from support import as_probable_as, tally_words

from autograder.checks import expect, expect_cases


@number("1")
@weight(3)
def test_characters(student, data):
    """Cuts many texts that mix scripts, digits and white space."""
    expect(student.split_characters, "\t\n").returns([])
    expect(student.split_characters, "Q7 b\u00a0c").returns(["Q7", "b", "c"])
    expect_cases(student.split_characters, data["characters"])


@number("2")
@weight(2)
def test_spans(student, data):
    """Finds the spans of many lists of words."""
    expect_cases(student.word_spans, data["spans"])


@number("2")
@weight(3)
def test_scores(student, data):
    """Scores many segmentations, and refuses those of another text."""
    expect(student.score_words, ["xy", "z"], ["x", "yz"]).returns((0.0, 0.0, 0.0))
    expect(student.score_words, ["x"], []).raises(ValueError)
    expect(student.score_words, ["x", "y"], ["y", "x"]).raises(ValueError)
    expect_cases(student.score_words, data["scores"])


@number("3")
@weight(5)
def test_forward(student, data):
    """Matches forwards in many texts, with short and long words."""
    expect(student.max_match, "z" * 61, {"zz", "z" * 60}).returns(["z" * 60, "z"])
    expect(student.max_match, "Q10", set()).returns(["Q", "1", "0"])
    expect(student.max_match, "", {"z"}).returns([])
    expect_cases(student.max_match, data["forward"])


@number("3")
@weight(3)
def test_match_chinese(student, data, quality):
    """Finds the words of other Chinese sentences by maximum matching."""
    sample = data["chinese"]
    quality(tally_words(student.max_match, sample["gold"], set(sample["counts"])))


@number("4")
@weight(5)
def test_backward(student, data):
    """Matches backwards in many texts, with short and long words."""
    expect(student.backward_match, "z" * 61, {"zz", "z" * 60}).returns(["z", "z" * 60])
    expect(student.backward_match, "\t", set()).returns([])
    expect_cases(student.backward_match, data["backward"])


@number("5")
@weight(5)
def test_phrases(student, data):
    """Joins overlapping phrases in many lists of tokens."""
    expect(student.join_phrases, ["Rio", "Grande"], []).returns(["Rio", "Grande"])
    expect(student.join_phrases, ["la"] * 13, ["la " * 11 + "la"]).returns(
        ["la " * 11 + "la", "la"]
    )
    expect_cases(student.join_phrases, data["phrases"])


@number("6")
@weight(3)
def test_log_probability(student, data):
    """Weighs many lists of words, very long ones too."""
    expect(student.log_probability, ["pq", "p"], {"p": 3, "q": 1}).raises(ValueError)
    expect(student.log_probability, ["p", "q"], {}).returns(log(0.25))
    call = expect(student.log_probability, ["p"] * 60, {"p": 1, "q": 10**9 - 1})
    call.returns(60 * log(1e-9), tolerance=1e-6)
    expect_cases(student.log_probability, data["logs"])


@number("6")
@weight(5)
def test_viterbi(student, data):
    """Finds the most probable words of many texts."""
    expect_cases(student.viterbi, data["paths"])


@number("6")
@weight(2)
def test_viterbi_edges(student):
    """Copes with long words, tiny probabilities and no counts."""
    expect(student.viterbi, "z" * 60 + "y", {"z": 5, "z" * 60: 1}).returns(["z" * 60, "y"])
    counts = {"pq": 2, "pqr": 1, "rs": 2, "s": 1, "y": 10**14}
    expect(student.viterbi, "pqrs" * 20, counts).returns(["pq", "rs"] * 20)
    expect(student.viterbi, "\n7 77", {}).returns(["7", "7", "7"])


@number("6")
@weight(3)
def test_viterbi_english(student, data, quality):
    """Puts the spaces back into other English sentences."""
    quality(tally_words(student.viterbi, data["english"]["gold"], data["english"]["counts"]))


@number("7")
@weight(4)
def test_hashtags(student, data):
    """Splits many hashtags."""
    expect_cases(student.split_hashtag, data["hashtags"])


@number("7")
@weight(2)
def test_hashtag_edges(student):
    """Splits odd hashtags, and refuses what is none."""
    counts = {"go": 5, "on": 5, "goon": 9}
    expect(student.split_hashtag, "#_007goOn_1_2", counts).returns(["007", "go", "On", "1", "2"])
    expect(student.split_hashtag, "#GOOnQZ", counts).returns(["GOOn", "Q", "Z"])
    expect(student.split_hashtag, "#__", counts).returns([])
    for tag in ("go#on", "##go", "#go-on", "#好"):
        expect(student.split_hashtag, tag, counts).raises(ValueError)


@number("8")
@weight(5)
def test_new_chinese_words(student, data, quality):
    """Finds words, known or not, in other Chinese sentences."""
    quality(tally_words(student.break_words, data["chinese"]["gold"], data["chinese"]["counts"]))


@number("8")
@weight(4)
def test_new_english_words(student, data, quality):
    """Finds words, known or not, in other English sentences."""
    quality(tally_words(student.break_words, data["english"]["gold"], data["english"]["counts"]))


@number("9")
@weight(4)
def test_speed(student, data, speed):
    """Searches another long chunk quickly."""
    best, counts = data["workload"], data["counts"]
    speed(expect(student.viterbi, "".join(best), counts), check=as_probable_as(best, counts))


@number("9")
@weight(2)
def test_growth(student, data, growth):
    """Takes time in step with the length of the chunk."""
    counts = data["counts"]
    small, large = (expect(student.viterbi, "".join(data[n]), counts) for n in ("short", "long"))
    growth(small, large, times=8, check=as_probable_as(data["long"], counts))
