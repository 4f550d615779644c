"""The file that is made from a kernel's cells. Python's own run of all the cells is the oracle."""

import pytest

from autograder.local.kernel_history import CellRun, code_for
from autograder.local.kernel_values import digests_of, fixed_among
from autograder.submission.notebooks import without_magics

USES_T = "def task():\n    return repr(T)"
HISTORIES = {
    "a helper after its user": ["def task(): return f()", "def f(): return 1", "def f(): return 2"],
    "a method": ["T = [1]", USES_T, "T.append(2)", "T.append(2)"],
    "made again": ["T = [1]", "T.append('stale')", USES_T, "T = [3]"],
    "an item": ["T = {}", "for k in 'ab':\n    T[k] = 1", "del T['a']", USES_T],
    "a nested item": ["T = {'a': []}", "T['a'].append(1)", USES_T],
    "another name": ["T = {'a': []}", "row = T['a']", "row.append(1)", USES_T],
    "a loop's name": ["T, U = [], []", "for each in (T, U):\n    each.append(1)", USES_T],
    "an argument": ["import heapq\nT = []", "heapq.heappush(T, 1)", USES_T],
    "a function": ["T = []", "def fill(): T.append(1)", "def go(): fill()", "go()", USES_T],
    "global": ["T = 0", "def step():\n    global T\n    T += 1", "step()", "step()", USES_T],
    "a sum": ["T = 1", "T += 2", "T += 2", USES_T],
    "an earlier value": ["n = 1", "T = n * 2", "n = 5", USES_T],
    "an earlier helper": ["def f(): return 1", "T = f()", "def f(): return 2", USES_T],
    "a late global": ["T = []", "def f(): return N", "T.append(f)", "N = 4", "task = T[0]"],
    "a lambda": ["task = lambda: N", "N = 1", "N = 2"],
    "a branch": ["T = 1", "if False:\n    T = 2", USES_T],
    "a class": ["class M:\n    def f(s): return s.n + K", "K = 2\nm = M()", "m.n = 7",
                "def task(): return m.f()"],
    "a class's attribute": ["class M: n = 1", "M.n = 2", "def task(): return M.n"],
    "a decorator": ["T = []", "def add(f): T.append(f.__name__)", "@add\ndef g(): pass", USES_T],
    "a default": ["N = 1", "def task(n=N): return n", "N = 2"],
    "a star": ["from math import *", "def task(): return floor(2.5)"],
    "deleted": ["len = 3", "del len", "def task(): return len('ab')"],
    "magics": ["!ls\n%time T = 5\n%check 1", "%%time\nT += 1", USES_T],
    "filled by a task": ["def task(): return len(T)", "T = []", "T.append(task())"],
}  # fmt: skip
EXPERIMENTS = [
    "stale = task()",
    "print('stale', T, len(T))",
    "for stale in T:\n    task()",
    "def stale(): return sorted(T), task()\nstale()",
    "stale = re.findall('a', 'a'), P.findall('a'), T.get(1)",
    "%%writefile stale.txt\nT = 1",
]


def made_from(cells):
    """What the kernel's task gives, what that of the file gives, and the file."""
    kernel, file = {}, {}
    for cell in cells:
        exec(without_magics(cell) * ("%%writefile" not in cell), kernel)
    runs = [CellRun.of(number, cell, {"task"}) for number, cell in enumerate(cells, 1)]
    code = code_for(runs, {"task"}, fixed_among(kernel))
    exec(without_magics(code), file)
    return kernel["task"](), file["task"](), code


@pytest.mark.parametrize("cells", HISTORIES.values(), ids=HISTORIES)
def test_the_file_behaves_as_the_kernel_does(cells):
    in_kernel, in_file, code = made_from(cells)
    assert in_file == in_kernel
    assert "stale" not in code


@pytest.mark.parametrize("experiment", EXPERIMENTS)
def test_an_experiment_stays_out(experiment):
    work = "import re\nT, P = {1: 2}, re.compile('a')\ndef task(): return T, P, re.escape('.')"
    assert "stale" not in made_from(["def task(): return 'stale'", work, experiment])[2]


def test_a_line_keeps_its_number_in_its_cell():
    code = made_from(["x = 1", "y = 2\n\ndef task():\n    return 3\nz = 4"])[2]
    assert code == "# Notebook cell [2]\n\n\ndef task():\n    return 3\n"


def test_only_a_small_value_that_pickles_has_a_digest():
    names = {"a": [1], "b": [1], "c": [2], "large": bytearray(10**7), "lazy": (x for x in "a")}
    digests = digests_of([*names, "absent"], names)
    assert list(digests) == ["a", "b", "c"]
    assert digests["a"] == digests["b"] != digests["c"]
