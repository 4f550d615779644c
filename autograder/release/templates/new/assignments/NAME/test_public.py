from gradescope_utils.autograder_utils.decorators import number, weight

from autograder.checks import expect


@number("1")
@weight(40)
def test_runs(student):
    """Shortens long runs to two, and leaves short ones."""
    expect(student.squeeze, "coooool").returns("cool")
    expect(student.squeeze, "book").returns("book")
