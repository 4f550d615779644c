import numpy
from gradescope_utils.autograder_utils.decorators import number, weight

from autograder.checks import expect, expect_each, script


@number("1")
@weight(1)
def test_commonest(student):
    bag = student.Bag(["x", "y"])
    bag.add("y")
    expect(bag.commonest).returns("y")
    assert bag.total == 3


@number("2")
@weight(1)
def test_count(student, speed):
    words = [hex(number) for number in range(10_000)]
    speed(expect_each(student.Bag(words * 2).count, words), returns=[2] * len(words))


@number("3")
@weight(1)
def test_table(student):
    expect(student.table, 1).returns([[0, 0]])
    expect(student.scale, numpy.array([[3.0]]), 3.0).returns([[9.0]])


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
    expect(script, stdin="y").prints("", status=1)
