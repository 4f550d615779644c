from gradescope_utils.autograder_utils.decorators import number, weight

from autograder.checks import expect, expect_cases, rule


@number("1")
@weight(40)
def test_runs(student, data):
    """Shortens long runs to two, and leaves short ones."""
    with rule("three or more"):
        expect(student.squeeze, "coooool").returns("cool")
        expect(student.squeeze, "book").returns("book")
    expect_cases(student.squeeze, data["cases"])
