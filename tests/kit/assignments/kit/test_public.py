from itertools import islice

import numpy
import pytest
from gradescope_utils.autograder_utils.decorators import number, weight

from autograder.checks import expect, expect_each, script


@pytest.fixture
def bag(student):
    return student.Bag(["b", "a", "b"])


@number("1")
@weight(1)
def test_add(bag):
    bag.add("c")
    expect_each(bag.count, ["a", "b"]).returns([1, 2])
    assert bag.total == 4


@number("1")
@weight(1)
def test_container(bag):
    expect(len, bag).returns(2)
    assert "a" in bag and "z" not in bag
    assert (bag[1], list(bag)) == ("b", ["a", "b"])


@number("1")
@weight(1)
def test_merge(student, bag):
    both = student.merge([bag, student.Bag(["c"])])
    assert isinstance(both, student.Bag) and both != bag
    expect(student.merge, [both]).returns(student.Bag(["a", "b", "b", "c"]))


@number("1")
@weight(1)
def test_commonest(student, bag):
    expect(student.Bag([]).commonest).raises("Empty")
    with pytest.raises(student.Empty, match="no words"):
        student.Bag([]).commonest()
    expect(bag.commonest).returns("b")


@number("1")
@weight(1)
def test_entries(student, bag):
    expect(bag.entries).returns([student.Entry("a", 1), student.Entry("b", 2)])
    expect(bag.entries).returns([("a", 1), ("b", 2)])
    assert bag.entries()[1].times == 2


@number("2")
@weight(1)
def test_speed(student, speed):
    words = [str(number) for number in range(20_000)]
    speed(expect_each(student.Bag(words).count, words), returns=[1] * len(words))


@number("3")
@weight(1)
def test_powers(student):
    assert list(islice(student.powers(2), 4)) == [1, 2, 4, 8]
    expect(student.powers, 3).starts_with([1, 3, 9])


@number("3")
@weight(1)
def test_chance(student):
    expect(student.chance, 3e-12).returns(3e-12)


@number("3")
@weight(1)
def test_scale(student):
    matrix = numpy.array([[1.0, 2.0, 3.0], [4.0, 5.0, -numpy.inf]])
    expect(student.scale, matrix, 2.0).returns(2 * matrix)
    assert student.scale(matrix, 1.0).sum(axis=1)[0] == 6


@number("3")
@weight(1)
def test_table(student):
    expect(student.table, 2).returns([[0, 0, 0], [0, 1, 2]])


@number("4")
@weight(1)
def test_copy(student, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/a.txt").write_text("the cat")
    (tmp_path / "in/b.txt").write_text("of mine")
    student.copy_words(tmp_path / "in", str(tmp_path / "out.txt"))
    assert (tmp_path / "out.txt").read_text() == "cat mine"


@number("5")
@weight(1)
def test_program():
    expect(script, "a", stdin="a b a\n").prints("2\n")


@number("5")
@weight(1)
def test_usage():
    expect(script, stdin="a\n").satisfies(lambda run: run.stderr.startswith("usage"), "says how")
    expect(script).prints("", status=1)
