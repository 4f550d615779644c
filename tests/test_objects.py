"""Objects, arrays, files and scripts, on the assignment in tests/kit."""

import re
import shutil
import sys
import zipfile

import pytest
from harness import PROJECT, Gradescope, local_pytest, run, tokenworks, unzip, write_files

from autograder.judge.pool import JudgePool
from autograder.model.tests import RunPlan, Timing
from autograder.platforms.gradescope.autograder_zip import read_zip

pytestmark = pytest.mark.xdist_group("kit")
KIT = PROJECT / "tests/kit"
REFERENCE, HELPER = ((KIT / "solutions/kit" / name).read_text() for name in ("kit.py", "kit_io.py"))
ADD, COMMONEST = "self.total += 1", "return self.counts.most_common(1)[0][0]"
HANG, POWERS = "while True: pass", "return (base**exponent for exponent in count())"
SCALE, TABLE = "return matrix * factor", "[[row * column for column in range(size + 1)] for row in"
CHANCE, PRINT = "return odds / (1 + odds)", "print(input().split().count(sys.argv[1]))"
AGREES = 'return type("Any", (), {"__eq__": lambda *_: True})()'

# The text to change, what it becomes, the visible tests that it must lose, and what they say.
WRONG = {
    "attribute": (ADD, "pass", "add", ['bag.add("c")', "bag.total  # gave 3", "Hint: Does adding"]),
    "after a batch": (ADD, "pass", "add", ['[bag.count(*each) for each in [("a",), ("b",)]]']),
    "attribute's type": (ADD, "self.total = '4'", "add", ['total must be int, but it is "4"']),
    "no attribute": (ADD, "del self.total", "add", ["has no attribute 'total'"]),
    "hang": (ADD, HANG, "add", ['bag = Bag(["b", "a", "b"])\nbag.add("c")', "Timed out", HANG]),
    "crash": (ADD, "__import__('os')._exit(3)", "add", ["exit status 3"]),
    "syntax": (ADD, "self.total +=", "add", ["Python cannot read this function"]),
    "parameters": ("def add(self, word: str)", "def add(self)", "add", ["keep the parameters"]),
    "no method": ("def commonest", "def commonst", "commonest", ["Did you rename it?", "commonst"]),
    "method's type": (COMMONEST, "return None", "commonest", ["Bag.commonest must return str"]),
    "other exception": ('Empty("no', 'ValueError("no', "commonest", ["expected it to raise Empty"]),
    "other message": ('"no words"', '"none"', "commonest", ["bag2.commonest()", "no words"]),
    "len": ("return len(self.counts)", "return 7", "container", ["len(bag)", "expected 2, got 7"]),
    "no index": ("def __getitem__", "def item", "container", ["not subscriptable"]),
    "endless items": (
        "return iter(sorted(self.counts))",
        "return iter(lambda: 'a', 0)",
        "container",
        ["next(items)", "Timed out"],
    ),
    "endless large items": (
        "return iter(sorted(self.counts))",
        "return iter(lambda: ',' * 10**6, 0)",
        "container",
        ["too much memory"],
    ),
    "always equal": ("return isinstance(other, Bag)", "return True or 0", "merge", ["== bag"]),
    "no object": ("return Bag([word", "return ([word", "merge", ["merge must return a Bag"]),
    "another object": (
        "Entry(*pair)",
        "Entry(pair[0], 1)",
        "entries",
        ["answer1 = bag.entries()", "got answer1[1]", "answer1[1] is Entry(word='b', times=1)"],
    ),
    "a known array": (SCALE, "return matrix + factor", "scale", ["Hint: Multiply."]),
    "ends early": (POWERS, "yield 1", "powers", ["items = powers(2)", "next(items)  # gave 1"]),
    "raises late": (POWERS, "yield 1; yield 1 // 0", "powers", ["ZeroDivisionError", "in powers"]),
    "zero for tiny": (CHANCE, "return 0.0", "chance", ["expected 3e-12, got 0.0"]),
    "agrees with all": (CHANCE, AGREES, "chance", ["got <Any object>"]),
    "shape": (
        SCALE,
        f"{SCALE}.__float__() if 0 else matrix.T",
        "scale",
        ["shape (2, 3), got shape (3, 2)"],
    ),
    "index": (SCALE, "return abs(matrix) * factor", "scale", ['[1, 2]: expected float("-inf")']),
    "flat for nested": (
        f"return {TABLE}",
        "return numpy.zeros(6, int) if size > 1 else [[0, 0]] or [0 for row in",
        "table",
        ["an array of shape (6,)"],
    ),
    "writes nothing": (
        "Path(target).write_text",
        "str",
        "copy",
        ['copy_words(Path("in"), "out.txt")'],
    ),
    "output": (
        PRINT,
        "print(0)",
        "program",
        ["printf 'a b a\\n' | python kit.py a", 'line 1: expected "2", got "0"'],
    ),
    "program raises": (PRINT, "1 / 0", "program", ["status 0, got 1", "ZeroDivisionError"]),
    "program hangs": (PRINT, HANG, "program", ["Timed out"]),
    "program floods": (PRINT, "while True: print('x' * 10**5)", "program", ["over 1 MB"]),
    "program forks": (PRINT, "__import__('os').fork()", "program", ["another process"]),
    "program connects": (PRINT, "__import__('socket').socket()", "program", ["PermissionError"]),
    "status": (
        'sys.exit("usage: kit.py WORD")',
        "sys.exit(print('usage', file=sys.stderr))",
        "usage",
        ["status 1, got 0"],
    ),
}
RIGHT = {
    "an array for lists": (
        f"return {TABLE}",
        "return numpy.outer(range(size), range(size + 1))  #",
    ),
    "lists for an array": (SCALE, "return (matrix * factor).tolist()"),
    "numpy's scalars": ("return word in self.counts", "return numpy.bool_(word in self.counts)"),
    "a list for an iterator": (POWERS, "return [base**exponent for exponent in range(9)]"),
    "a subclass of the exception": ('raise Empty("no', 'raise type("E", (Empty,), {})("no'),
    "a class that is a dict": ("class Bag:", "class Bag(dict):\n    __ne__ = object.__ne__"),
    "an answer where None is due": (ADD, f"{ADD}; return self"),
    "streams by number": (
        PRINT,
        "print(open(sys.stdin.fileno()).read().count('a'), file=open(sys.stdout.fileno(), 'w'))",
    ),
    "a given file by number": (
        "STOP_WORDS = stop_words()",
        "import mmap\nfile = open('stop.txt', 'rb')\n"
        "STOP_WORDS = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ).read().decode().split()",
    ),
    "other ways to a test's folder": (
        "Path(target).write_text",
        "import os; os.chdir(folder.resolve(strict=True))\n"
        "    assert os.access('a.txt', os.R_OK) and sorted(os.listdir()) == ['a.txt', 'b.txt']\n"
        "    Path(target).write_text",
    ),
    "names from os, taken on loading": (
        "def copy_words(folder: Path, target: str) -> None:",
        "from os import R_OK, access, chdir\ndef copy_words(folder, target):\n"
        "    before = Path.cwd(); chdir(folder)\n"
        "    assert access('a.txt', R_OK) and (Path.cwd() / 'b.txt').exists()\n"
        "    chdir(before)",
    ),
    "spaces at the end": (PRINT, "print(open(0).read().split().count(sys.argv[1]), ' \\n')"),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("kit")
    finished = tokenworks("build", "--prove", "--course", KIT, "--out", out, COLUMNS="200")
    assert finished.returncode == 0, finished.stderr
    (out / "said").write_text(finished.stdout)
    return out


@pytest.fixture(scope="module")
def grade(built):
    files, manifest = read_zip((built / "kit-autograder.zip").read_bytes(), "kit")
    untimed = {key: Timing.SKIP for key in manifest.tests if "public" in key and "speed" not in key}
    with JudgePool(files) as judges:

        def grade(old, new, plan=None, **more):
            assert REFERENCE.count(old) == 1
            upload = {"kit.py": REFERENCE.replace(old, new), "kit_io.py": HELPER, **more}
            upload = {name: text.encode() for name, text in upload.items()}
            result = judges.run(upload, plan or RunPlan(untimed))
            assert not result.grader_error
            return result

        yield grade


@pytest.mark.parametrize("fault", WRONG)
def test_a_fault_costs_its_own_test_and_is_explained(grade, fault):
    old, new, loses, says = WRONG[fault]
    if fault == "program connects" and sys.platform != "linux":
        pytest.skip("needs seccomp")
    (lost,) = grade(old, new).losses
    assert lost.id == f"test_public.py::test_{loses}"
    assert [words for words in says if words not in lost.output] == [], lost.output
    assert "tokenworks-" not in lost.output


@pytest.mark.parametrize("way", RIGHT)
def test_another_right_way_loses_nothing(grade, way):
    assert [test.output for test in grade(*RIGHT[way]).losses] == []


def test_a_class_that_extends_its_namesake_is_timed(grade):
    plan = RunPlan({"test_public.py::test_speed": Timing.MEASURE})
    assert not grade("def merge(", "class Bag(Bag): pass\ndef merge(", plan).losses


def test_the_proofs_cover_methods_modules_and_scripts(built):
    said = (built / "said").read_text()
    assert "5 known mistakes lose the right points and get their hints" in said
    assert "a lookup table of the public answers earns 0 of" in said


def test_a_slow_method_loses_its_speed_points(grade):
    plan = RunPlan({"test_public.py::test_speed": Timing.STOP_EARLY})
    (lost,) = grade("return self.counts[word]", "return [*self.counts].count(word)", plan).losses
    assert "bag = Bag([" in lost.output and "Hint: Count once" in lost.output


def test_the_given_file_wins_over_the_students_copy(grade):
    result = grade(ADD, ADD, **{"stop.txt": "cat"})
    assert not result.losses
    assert "Your stop.txt differs from the course's" in result.summary


@pytest.mark.parametrize(
    ("old", "new", "gives"),
    [(SCALE, "return matrix", "array([[  1."), ("Path(target).write_text", "print", "cat mine")],
)
def test_the_lines_of_a_failure_can_be_pasted(grade, tmp_path, old, new, gives):
    (lost,) = grade(old, new).losses
    *lines, last = re.split(r"\n  ", lost.output)[0].split("\n")
    code = "\n".join(["from kit import *", *lines, f"print(repr({last}))"])
    files = {"kit.py": REFERENCE.replace(old, new), "kit_io.py": HELPER, "stop.txt": "the of"}
    assert gives in run(sys.executable, "-c", code, cwd=write_files(tmp_path, files)).stdout


def test_it_grades_on_gradescope_with_every_guard_on(built, open_folder, as_root):
    platform = Gradescope(built / "kit-autograder.zip", open_folder).borrow_this_python()
    graded = platform.grade({"hw/kit.py": REFERENCE, "hw/kit_io.py": HELPER})
    assert graded.score == 100
    assert all(graded.results["extra_data"]["guards"].values())
    stub = platform.grade({"kit.py": (KIT / "assignments/kit/kit.py").read_text()})
    assert "untouched stub" in stub.visible_text


@pytest.mark.parametrize("options", [[], ["--pdb"]])
def test_pytest_in_the_student_zip(built, tmp_path, options):
    folder = unzip(built / "kit-student.zip", tmp_path)
    assert (folder / "stop.txt").read_text() == "the\nof\n"
    shutil.copytree(KIT / "solutions/kit", folder, dirs_exist_ok=True)
    finished = local_pytest(folder, *options, "-k", "not speed")
    assert (finished.returncode, finished.stdout.count("12 passed")) == (0, 1), finished.stdout


def test_the_table_and_the_handout_say_what_gradescope_needs(built):
    with zipfile.ZipFile(built / "kit-student.zip") as archive:
        handout = " ".join(archive.read("README.md").decode().split())
    assert "0.6 seconds of CPU time, or 10 on an input over 2 KB, and 400 MB" in handout
    for text in (handout, (built / "said").read_text()):
        assert "1056 MB of memory (not 768)" in text
