from gradescope_utils.autograder_utils.decorators import number, weight

from autograder.checks import expect_cases


@number("1")
@weight(60)
def test_many(student, data):
    """Squeezes many words."""
    expect_cases(student.squeeze, data["cases"])
