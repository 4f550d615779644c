from gradescope_utils.autograder_utils.decorators import number, weight

from autograder.checks import expect, script


@number("1")
@weight(1)
def test_commonest(student):
    expect(student.Bag(["x", "y", "y"]).commonest).returns("y")


@number("2")
@weight(1)
def test_count(student):
    expect(student.Bag(["x", "y", "y"]).count, "y").returns(2)


@number("3")
@weight(1)
def test_table(student):
    expect(student.table, 1).returns([[0, 0]])


@number("4")
@weight(1)
def test_copy(student, tmp_path):
    (tmp_path / "x.txt").write_text("of dogs")
    student.copy_words(tmp_path, "y")
    assert (tmp_path / "y").read_text() == "dogs"


@number("5")
@weight(1)
def test_program():
    expect(script, "y", stdin="y y y").prints("3")
