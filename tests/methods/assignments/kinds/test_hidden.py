import support
from gradescope_utils.autograder_utils.decorators import number, weight


@number("1")
@weight(1)
def test_read(student, tmp_path, data):
    """Reads another tree."""
    support.read(student, tmp_path, data["root"])


@number("2")
@weight(1)
def test_climb(student, tmp_path, data):
    """Climbs another tree."""
    support.climb(student, tmp_path, data["root"])


@number("3")
@weight(1)
def test_measure(student, tmp_path, data):
    """Measures another tree."""
    support.measure(student, tmp_path, data["root"])


@number("4")
@weight(1)
def test_compare(student, tmp_path, data):
    """Compares another tree."""
    support.compare(student, tmp_path, data["root"])
