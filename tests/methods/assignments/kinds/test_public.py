import support
from gradescope_utils.autograder_utils.decorators import number, weight


@number("1")
@weight(1)
def test_read(student, tmp_path, data):
    """Reads."""
    support.read(student, tmp_path, data["root"])


@number("2")
@weight(1)
def test_climb(student, tmp_path, data):
    """Climbs."""
    support.climb(student, tmp_path, data["root"])


@number("3")
@weight(1)
def test_measure(student, tmp_path, data):
    """Measures."""
    support.measure(student, tmp_path, data["root"])


@number("4")
@weight(1)
def test_compare(student, tmp_path, data):
    """Compares."""
    support.compare(student, tmp_path, data["root"])
