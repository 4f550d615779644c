"""Follow-through, hints and part credit for methods, on the course in tests/methods.

Its four tasks are worth 25 points each, half of them visible, and each builds on the one before.
"""

import re
import shutil
import zipfile
from pathlib import Path

import pytest
from harness import Gradescope, local_pytest, tokenworks, unzip_for_a_student

from autograder.release.right_methods import MethodGraph
from autograder.sandbox.worker.mending import RightVersion

pytestmark = pytest.mark.xdist_group("methods")
COURSE = Path(__file__).with_name("methods")
# Its own attribute and helper have names that the reference uses for something else.
RIGHT = """
class Tree:
    def __init__(self, path):
        self._depths = "mine"
        self.parents = {line.split()[0]: line.split()[1] for line in open(path)}

    def graft(self, kind, parent):
        self.parents[kind] = parent

    def children(self, kind):
        return [child for child in self.parents if self.parents[child] == kind]

    def path(self, kind):
        kinds = [kind]
        while kinds[-1] in self.parents:
            kinds.append(self.parents[kinds[-1]])
        return kinds

    def _above(self, kinds):
        return len(kinds) - len(self._depths) + 3

    def depth(self, kind):
        return self._above(self.path(kind))


def deeper(tree, first, second):
    return second if tree.depth(second) > tree.depth(first) else first
"""
ONE_STEP = RIGHT.replace("while kinds", "if kinds")


@pytest.fixture(scope="module")
def zips(tmp_path_factory):
    out = tmp_path_factory.mktemp("methods")
    built = tokenworks("build", "--course", COURSE, "--out", out, "--prove")
    assert built.returncode == 0 and "Warning" not in built.stdout, built.stdout + built.stderr
    return out


def graded_by(zips, folder, code):
    platform = Gradescope(zips / "kinds-autograder.zip", folder).borrow_this_python()
    graded = platform.grade({"kinds.py": code})
    assert not graded.results["extra_data"]["grader_fault"], graded.log
    return graded


@pytest.fixture
def grade(zips, open_folder):
    return lambda code: graded_by(zips, open_folder, code)


def hints(graded):
    return set(re.findall("Hint: (.*)", graded.visible_text))


def points(graded):
    """By task, with what follow-through gave back."""
    return [
        sum(t["score"] for t in graded.tests if t["extra_data"]["task"] == n) for n in (1, 2, 3, 4)
    ]


def test_a_wrong_method_costs_only_its_task_and_gets_one_hint(grade):
    graded = grade(ONE_STEP)
    assert points(graded) == [25, 2 * 3.12, 25, 25]  # one path in four has one step
    assert hints(graded) == {"Climb on."}
    assert "Mend Task 2 first: Tree.path fails its own tests" in graded.visible_tests[2]["output"]


def test_a_right_constructor_keeps_the_students_own_attributes(grade):
    graded = grade(RIGHT.replace("in open(path)", "in list(open(path))[1:]"))
    assert points(graded)[1:] == [25, 25, 25]
    assert hints(graded) == {"Is there a header?"}
    assert "Mend Task 1 first" in graded.visible_tests[1]["output"]


def test_a_function_that_only_reads_an_object_is_sent_to_its_constructor(grade):
    steps = "def steps(up, kind): return kind in up and 1 + steps(up, up[kind])"
    code = RIGHT.replace("tree.depth(", "steps(tree.parents, ") + steps
    graded = grade(code.replace("in open(path)", "in list(open(path))[2:]"))
    assert "Mend Task 1 first" in graded.visible_tests[3]["output"]


def test_a_right_method_brings_the_data_that_it_needs(grade):
    graded = grade(RIGHT.replace("self._above(self.path(kind))", "0"))
    assert points(graded) == [25, 25, 0, 25]


def test_a_later_methods_own_bug_is_still_charged(grade):
    graded = grade(ONE_STEP.replace("+ 3", "+ 13"))
    assert points(graded)[2:] == [0, 25]


def test_an_unwritten_method_is_not_replaced(grade):
    graded = grade(
        re.sub(r"(?s)kinds = \[kind\].*?return kinds", "raise NotImplementedError", RIGHT)
    )
    assert points(graded) == [25, 0, 0, 0]
    assert "Write Tree.path first, in Task 2" in graded.visible_tests[2]["output"]


def test_a_hint_for_a_call_that_is_made_for_its_effect(grade):
    graded = grade(RIGHT.replace("self.parents[kind] = parent", "self.parents[parent] = kind"))
    assert hints(graded) == {"Which is the parent?"}


def test_a_call_that_raises_is_one_wrong_answer(grade):
    graded = grade(RIGHT.replace("kinds = [kind]", "kinds = [kind]; assert kind != 'e'"))
    assert points(graded)[1] == pytest.approx(25 * 3 / 4, abs=0.02)


def test_an_unused_parameter_is_named_and_self_is_not(grade):
    graded = grade(RIGHT.replace("self._above(self.path(kind))", "7"))
    assert hints(graded) == {"`Tree.depth` never uses its parameter `kind`. What should it change?"}


def test_a_call_is_forbidden_only_in_its_own_method(grade):
    assert points(grade(RIGHT.replace("len(kinds)", "len(list(reversed(kinds)))"))) == [25] * 4


def test_a_forbidden_call_in_a_method(grade):
    assert (
        points(grade(RIGHT.replace("return kinds", "return list(reversed(kinds[::-1]))")))[1] == 0
    )


def test_without_the_setting_a_method_is_not_replaced(tmp_path, open_folder):
    course = shutil.copytree(COURSE, tmp_path / "course")
    settings = course / "assignments/kinds/assignment.toml"
    settings.write_text(settings.read_text().replace("by_method = true", ""))
    (course / "solutions/kinds/hints.json").unlink()
    assert tokenworks("build", "--course", course, "--out", tmp_path).returncode == 0
    assert points(graded_by(tmp_path, open_folder, ONE_STEP))[2] < 25


def test_a_made_file_lies_beside_the_stub(zips):
    with zipfile.ZipFile(zips / "kinds-student.zip") as archive:
        assert archive.read("small.txt").startswith(b"animal thing\n")
        assert "DATASHEET.md" not in archive.namelist()  # it reads nothing of the corpus


def test_earlier_calls_that_only_ask_do_not_hide_the_one_that_failed(grade):
    graded = grade(RIGHT.replace("self.parents[kind] = parent", "pass"))
    shown = 'tree.graft("f", "b")\n# ... and 3 calls that should change nothing\ntree.children("b")'
    assert shown in graded.visible_tests[0]["output"]


def test_right_code_makes_the_students_class():
    source = "class Box:\n    def size(self): return 1\ndef pack(): return Box().size()"
    code = MethodGraph(source, ["Box.size"], ["Box.size"]).code_for("pack")
    assert "return 1" not in code
    theirs = {"Box": type("Box", (), {"size": lambda self: 2}), "pack": print}
    RightVersion("", "pack", code, "").put_in(theirs)
    assert theirs["pack"]() == 2


def test_a_constructor_that_fails_outside_any_rule(grade):
    graded = grade(RIGHT.replace("line.split()[1]", "line.split()[2]"))
    assert points(graded) == [0, 25, 25, 25]
    first, second = (test["output"] for test in graded.visible_tests[:2])
    assert first.startswith("Rule (Task 1): A `Tree` reads a file.\n")
    assert second.endswith("Finish Task 1 first: the code here needs a working Tree.__init__.")


def test_the_student_zip_points_to_that_constructors_task(zips, tmp_path):
    folder = unzip_for_a_student(zips / "kinds-student.zip", tmp_path)
    (folder / "kinds.py").write_text(RIGHT.replace("line.split()[1]", "line.split()[2]"))
    said = local_pytest(folder, "--task", "2").stdout
    assert said.endswith("Next: Task 1, on which this one depends. Run `pytest --task 1`.\n")


def test_pdb_names_the_call_of_a_wrong_method(zips, tmp_path):
    folder = unzip_for_a_student(zips / "kinds-student.zip", tmp_path)
    (folder / "kinds.py").write_text(ONE_STEP)
    said = local_pytest(folder, "--task", "2", "--pdb", typed="q\n").stdout
    assert re.search(r'\nTree.path\("\w+"\)\nThis is that call again', said)


STYLES = {
    "slots": ("class Tree:", 'class Tree:\n    __slots__ = "parents", "_depths"'),
    "a base class": ("def deeper", "class Tree(Tree): pass\ndef deeper"),
    "a method set later": ("def deeper", "Tree.depth = lambda *_: 0\ndef deeper"),
}


@pytest.mark.parametrize("style", STYLES)
def test_follow_through_in_other_styles(grade, style):
    code = RIGHT.replace("self._above(self.path(kind))", "len(self._depths) * 0")
    assert points(grade(code.replace(*STYLES[style]))) == [25, 25, 0, 25]


def test_a_right_constructor_keeps_a_defaultdict(grade):
    code = RIGHT.replace(
        "{line.split()[0]: line.split()[1] for line in open(path)}",
        '__import__("collections").defaultdict(str)',
    ).replace("while kinds[-1] in self.parents", "while self.parents[kinds[-1]]")
    assert points(grade(code))[1] == 25
