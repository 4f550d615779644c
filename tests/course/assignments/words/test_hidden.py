from gradescope_utils.autograder_utils.decorators import number, weight
from support import counting

from autograder.checks import expect


@number("1")
@weight(15)
def test_split(student, data):
    """Splits an unseen text."""
    expect(student.split_words, f"({data['secret']})").returns(["(", data["secret"], ")"])


@number("2")
@weight(15)
def test_count(student, data):
    """Counts unseen words."""
    words = [data["secret"], data["secret"].upper()]
    expect(student.count_words, words, fold_case=True).returns({data["secret"]: 2})


@number("3")
@weight(15)
def test_unique(student, data):
    """Drops an unseen repeat."""
    expect(student.unique, [data["secret"], "a", data["secret"]]).returns([data["secret"], "a"])


@number("4")
@weight(10)
def test_mean(student):
    """Averages unseen words."""
    expect(student.mean_length, ["a", "b", "cc"]).returns(4 / 3)


@number("5")
@weight(5)
def test_growth(student, growth):
    """Counts in linear time."""
    (small, _), (large, counts) = counting(student, 400), counting(student, 3200)
    growth(small, large, times=8, returns=counts)
