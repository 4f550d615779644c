from autograder.checks import expect, expect_each, rule


def chain(student, tmp_path, root):
    (tmp_path / "chain.txt").write_text(f"a {root}\nb a\nc b\nd c\ne a\n")
    return student.Tree(str(tmp_path / "chain.txt"))


def read(student, tmp_path, root):
    tree = chain(student, tmp_path, root)
    with rule("Each line has a kind"):
        expect_each(tree.children, [root, "a", "b"]).returns([["a"], ["b", "e"], ["c"]])
        expect(student.Tree("small.txt").children, "animal").returns(["dog", "cat"])
        expect(tree.children, "c").returns(["d"])
    with rule("A grafted kind"):
        tree.graft("f", "b")
        expect(tree.children, "b").returns(["c", "f"])


def climb(student, tmp_path, root):
    paths = [["a", root], ["b", "a", root], ["e", "a", root], ["c", "b", "a", root]]
    with rule("A path runs"):
        expect_each(chain(student, tmp_path, root).path, "abec").returns(paths)


def measure(student, tmp_path, root):
    with rule("The root has"):
        expect_each(chain(student, tmp_path, root).depth, "bcde").returns([2, 3, 4, 2])


def compare(student, tmp_path, root):
    tree = chain(student, tmp_path, root)
    with rule("The deeper kind"):
        pairs = [(tree, *pair) for pair in ("ab", "cb", "ed", "be", "eb")]
        expect_each(student.deeper, pairs).returns(list("bcdbe"))
