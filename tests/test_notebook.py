"""The notebook in the student zip. test_zips.py runs that of each bundled assignment."""

import re
import shutil
import zipfile

import pytest
from harness import (
    COURSE,
    PROJECT,
    REFERENCE,
    STUB,
    Gradescope,
    local_pytest,
    tokenworks,
    unzip,
    write_files,
    zipped,
)
from kernels import Kernel, code_cells, with_cell

from autograder.release.course import Course
from autograder.release.notebook import code_by_task, for_jupyter

WRONG = "def unique(words):\n    return sorted(set(words))"
RIGHT = "def unique(words):\n    return list(dict.fromkeys(words))"
COLAB = """
import pathlib, shutil, sys, types
def upload():
    print("asked")
    return {{shutil.copy({!r}, "download (1).zip"): b""}}
sys.modules["google"] = types.ModuleType("google")
sys.modules["google.colab"] = types.SimpleNamespace(files=types.SimpleNamespace(upload=upload))
"""


@pytest.fixture
def notebook(words_zips):
    with zipfile.ZipFile(words_zips / "words-student.zip") as archive:
        return archive.read("words.ipynb").decode()


@pytest.fixture
def kernel(words_zips, notebook, tmp_path):
    """In the unzipped folder, after all the cells but the checks."""
    with Kernel(unzip(words_zips / "words-student.zip", tmp_path)) as kernel:
        for cell in code_cells(notebook):
            kernel.run(cell if cell[0] != "%" else "")
        yield kernel


def test_a_check_shows_what_pytest_shows(kernel, tmp_path):
    kernel.run(WRONG)
    shown = kernel.run("%check 3")
    write_files(tmp_path, {"words.py": STUB + WRONG})
    printed = local_pytest(tmp_path, "--task", "3", COLUMNS="80").stdout
    printed = printed.replace("pytest --task", "%check")
    assert "expected" in shown
    assert re.sub(r" in [\d.]+s", "", shown) == re.sub(r" in [\d.]+s", "", printed)

    kernel.run(RIGHT)
    shown = kernel.run("%check 3")
    assert "Task 3, Unique: 10 of 10" in shown
    assert "words.py has been changed too" in shown
    kernel.run("%run words.py")
    assert "Task 3, Unique: 0 of 10" in kernel.run("%check 3")


def test_a_check_takes_no_other_file_for_the_kernels_code(kernel, tmp_path):
    write_files(tmp_path, {"notes.txt": RIGHT, "old.py": REFERENCE, "draft.py": STUB + WRONG})
    assert "Task 3, Unique: 0 of 10" in kernel.run("%check 3")
    kernel.run(WRONG)
    assert "Chose" not in kernel.run("%check 3")
    for file, points in [("old.py", 10), ("draft.py", 0)]:
        kernel.run(f"%run {file}")
        shown = kernel.run("%check 3")
        assert f"Checking {file}," in shown
        assert f"Task 3, Unique: {points} of 10" in shown
    kernel.run("%run words.py")
    assert "untouched stub" in kernel.run("%check 3")
    kernel.run("from old import *\n" + WRONG)
    assert "Task 3, Unique: 0 of 10" in kernel.run("%check 3")


def test_the_kernel_outlives_a_hang_and_a_crash(kernel):
    kernel.run("def unique(words):\n    while True: pass")
    kernel.run("import ctypes\ndef mean_length(words):\n    ctypes.string_at(0)")
    shown = kernel.run("%check 3 4 -k 'not many'")
    assert re.search(r"cell \[\d+\], line 2, in unique\n.*\n  Timed out", shown)
    assert "crashed Python" in shown
    assert kernel.run("print(ctypes.__name__)") == "ctypes\n"


def test_a_check_follows_what_has_run(kernel):
    kernel.run("from grader import data\nprint('an experiment', len(data))")
    kernel.run(f"{RIGHT}\n1 / 0\n{WRONG}", raises="ZeroDivisionError")
    kernel.run(f"{WRONG} )", raises="SyntaxError")
    shown = kernel.run("%check 3")
    assert "Task 3, Unique: 10 of 10" in shown
    assert "Notes" not in shown
    kernel.run("N = len(data)\ndef unique(words): return words[:N]")
    assert "depend on a cell that does not run on Gradescope" in kernel.run("%check 3")
    kernel.run("def uniques(words): return words\ndel unique")
    assert "Did you rename it?" in kernel.run("%check 3")


def test_a_check_goes_by_what_a_cell_was_seen_to_change(kernel):
    kernel.run("T = {}\ndef fill(t, w): t[w[0]] = 1\ndef look(t): return len(t)")
    kernel.run("def unique(words):\n    return [''.join(T)]")
    kernel.run("for word in ['a', 'b']: fill(T, word)\nfill(T, 'c')")
    kernel.run("from grader import data\nfor key in data: look(T)")
    kernel.run("fill(T, 'd') + 1", raises="TypeError")
    kernel.run("fill(T, 'd')")  # changes nothing now, but the cell that did is not repeated
    shown = kernel.run("%check task 3")
    assert 'got "abcd"' in shown
    assert "Notes" not in shown
    kernel.run("T = {}\nfor word in ['e', '', 'f']:\n    fill(T, word)", raises="IndexError")
    shown = kernel.run("%check 3")
    assert 'got "e"' in shown
    assert "IndexError" in shown
    assert "\x1b" not in kernel.run("%check 12")


def test_a_cell_magic_counts_once_and_as_far_as_it_ran(kernel):
    timed = "%%time\nSEEN = []\n1 / 0\nSEEN.append(0)"
    kernel.client.execute_interactive(timed, timeout=60)  # whether it raises depends on the version
    kernel.run("%%capture\nSEEN.append(1)")
    kernel.run("def unique(words):\n    return [str(SEEN)]")
    assert 'got "[1]"' in kernel.run("%check 3")


def test_breakpoint_stops_in_a_cell_and_a_check_says_so(kernel):
    kernel.run("def unique(words):\n    breakpoint()\n    return words")
    assert "paste a failure's call into a cell" in kernel.run("%check unique")
    assert "words = ['mine']" in kernel.run("unique(['mine'])", typed=["a", "c"])


def test_the_first_cell_finds_the_zip_or_asks_for_it(words_zips, notebook, tmp_path):
    """Colab's upload is a stand-in here."""
    set_up, student = code_cells(notebook)[0], words_zips / "words-student.zip"
    write_files(tmp_path, {"words-student.zip": zipped({"another.py": ""})})
    with Kernel(tmp_path) as kernel:
        assert "Put words-student.zip in" in kernel.run(set_up, raises="SystemExit")
        kernel.run(COLAB.format(str(student)))
        kernel.run(RIGHT)
        assert "asked" in kernel.run(set_up)
        assert "asked" not in kernel.run(set_up)
        shown = kernel.run("%check")
        assert "No cell" not in kernel.run("%check unique")
    assert "Task 3, Unique: 10 of 10" in shown
    assert "No cell that has run defines split_words, count_words, mean_length." in shown


def test_the_untouched_notebook_is_no_work(gradescope, notebook):
    assert "untouched stub" in gradescope.grade({"words.ipynb": notebook}).visible_text
    beside = gradescope.grade({"words.ipynb": notebook, "mine.py": REFERENCE})
    assert beside.score == 100
    assert "Chose" not in beside.visible_text


def test_pdb_on_a_saved_notebook(words_zips, notebook, tmp_path):
    folder = unzip(words_zips / "words-student.zip", tmp_path)
    write_files(folder, {"words.ipynb": with_cell(notebook, WRONG)})
    shown = local_pytest(folder, "--pdb", "--task", "3", typed="a\nq\n").stdout
    assert "words = ['café', '<UNK>', 'café', '</w>']" in shown


def test_a_program_with_classes_has_one_cell(tmp_path):
    kit = PROJECT / "tests/kit"
    assert tokenworks("build", "--course", kit, "--out", tmp_path).returncode == 0
    folder = unzip(tmp_path / "kit-student.zip", tmp_path / "student")
    notebook, solution = (folder / "kit.ipynb").read_text("utf-8"), kit / "solutions/kit"
    shutil.copy(solution / "kit_io.py", folder)
    program = f"%%program\n{(solution / 'kit.py').read_text()}"
    with Kernel(folder) as kernel:
        for cell in [*code_cells(notebook)[:2], program]:
            kernel.run(cell)
        assert kernel.run("print(Bag(['a', 'b', 'a']).count('a'))") == "2\n"
        assert re.search(r"Visible tests: ([\d.]+) of \1 points", kernel.run("%check 1,5"))
        write_files(folder, {"bag.py": "class Bag:\n    def count(self, word): return 0"})
        kernel.run("%run bag.py")
        assert "Checking bag.py," in kernel.run("%check 1")
    worked = with_cell(with_cell(notebook, program), "print('an experiment')")
    platform = Gradescope(tmp_path / "kit-autograder.zip", tmp_path / "root").borrow_this_python()
    files = {"kit.ipynb": worked, "kit_io.py": (folder / "kit_io.py").read_text()}
    assert platform.grade(files | {"kit.py": (folder / "kit.py").read_text()}).score == 100


def test_given_code_stands_after_what_it_uses():
    given = '\n\n# Given.\nLIMIT = 3\nSTEPS = [unique]\nif __name__ == "__main__":\n    input()\n'
    code = code_by_task(Course.open(COURSE).assignment("words"), STUB + given)
    assert code[0].strip() == "# Given.\nLIMIT = 3"
    assert code[3].endswith('("Task 3")\nSTEPS = [unique]')
    assert "input()" not in "".join(code.values())


@pytest.mark.parametrize(
    ("handout", "cell"),
    [
        ("$5 or $6", "<span>&#36;</span>5 or <span>&#36;</span>6"),
        ("<UNK> x<sup>2</sup>", "&lt;UNK> x<sup>2</sup>"),
        ("`$5 <UNK>` and $a < b$", None),
        ("```\n$ <s> `\n```\n", None),
        ("`pytest --task 4 --errors`", "`%check 4 --errors`"),
        ("`python a.py 1`, `python -m pip list`", "`%run a.py 1`, `%pip list`"),
        (
            "![a `<b>` $1](figures/a.png)",
            '<img alt="a &lt;b&gt; &#36;1" src="data:image/png;base64,eA==">',
        ),
    ],
)
def test_the_handouts_text_stays_text(handout, cell, tmp_path):
    assert for_jupyter(handout, write_files(tmp_path, {"figures/a.png": "x"})) == (cell or handout)
