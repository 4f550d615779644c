from gradescope_utils.autograder_utils.decorators import number, weight
from support import counting

from autograder.checks import expect, expect_each, spans_of, tally_spans


@number("1")
@weight(5)
def test_split(student):
    """Splits off punctuation."""
    expect(student.split_words, "Hi, café!").returns(["Hi", ",", "café", "!"], item="token")


@number("1")
@weight(5)
def test_quality(student, data, quality):
    """Finds the tokens of real text."""
    spans = list(map(spans_of, data["texts"], student.split_words.each(data["texts"])))
    quality(tally_spans(data["texts"], spans, data["gold"]))


@number("2")
@weight(10)
def test_count(student):
    """Counts each word."""
    expect(student.count_words, ["a", "A", "a"]).returns({"a": 2, "A": 1})
    expect(student.count_words, ["a", "A"], fold_case=True).returns({"a": 2})


@number("3")
@weight(5)
def test_unique(student):
    """Keeps the first of each word, such as <UNK> or </w>."""
    expect(student.unique, ["café", "<UNK>", "café", "</w>"]).returns(["café", "<UNK>", "</w>"])


@number("3")
@weight(5)
def test_unique_many(student):
    """Keeps the order."""
    expect_each(student.unique, [["b", "a"], ["c", "a", "c"]]).returns([["b", "a"], ["c", "a"]])


@number("4")
@weight(5)
def test_mean(student):
    """Averages the lengths."""
    expect(student.mean_length, ["a", "bb"]).returns(1.5)
    expect(student.mean_length, []).raises(ValueError)


@number("5")
@weight(5)
def test_speed(student, speed):
    """Counts quickly."""
    job, counts = counting(student, 5000)
    speed(job, returns=counts)
