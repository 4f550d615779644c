from autograder.checks import expect


def counting(student, types):
    """A job of ten times `types` words, and its answer."""
    words = [f"w{number}" for number in range(types)]
    return expect(student.count_words, words * 10), dict.fromkeys(words, 10)
