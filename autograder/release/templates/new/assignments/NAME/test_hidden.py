from gradescope_utils.autograder_utils.decorators import number, weight

from autograder.checks import expect_each


@number("1")
@weight(60)
def test_many(student, data):
    """Squeezes many words."""
    expect_each(student.squeeze, data["words"]).returns(data["answers"])
