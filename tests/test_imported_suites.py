"""`tokenworks new --tests`, held against gradescope-utils' own runner on tests/suite."""

import json
import linecache
import ntpath
import shutil
import sys
import unittest
import zipfile
from types import SimpleNamespace

import pytest
from guide import SETTINGS
from harness import PROJECT, local_pytest, replace_in, run, tokenworks, unzip, write_files

from autograder.judge import wording
from autograder.judge.pool import JudgePool
from autograder.model.tests import RunPlan
from autograder.platforms.gradescope.autograder_zip import read_zip
from autograder.release.stub_writing import write_stub

pytestmark = pytest.mark.xdist_group("suite")
SUITE = PROJECT / "tests/suite"
SOLUTION = (SUITE / "bank.py").read_text()
CHANGES = {
    "right": ("Accounts.", ""),
    "wrong in one subtest": ("self.balance -= amount", "self.balance -= min(amount, 50)"),
    "returns a copy": ("        return self\n", "        return __import__('copy').copy(self)\n"),
    "replaces its list": ("self.history.append(-amount)", "self.history = [-amount]"),
    "other exception": ("raise Overdrawn(", "raise KeyError("),
    "other base": ("(BankError, ValueError)", "(BankError)"),
    "no exception": ("if amount > self.balance", "if False"),
    "other attribute": ("self.short = short", "self.lack = short"),
    "missing name": ("class Money", "class Cash"),
    "missing function": ("def greet", "def hello"),
    "setUp fails": ("balance=0)", ")"),
    "setUpClass fails": ("int(balance)", "int(owner)"),
    "part of the credit": ("{self.owner}: ", "{self.owner}, "),
    "saves nothing": ('open(path, "w")', "__import__('io').StringIO()"),
    "no order": (", order=True", ""),
    "sorts a copy": ("amounts.sort(key=key)", "sorted(amounts, key=key)"),
    "same list": ("return [amount for", "return amounts if all(amounts) else [amount for"),
    "changes its argument": ("return [amount for", "amounts.sort(); return [amount for"),
    "a generator": ("[amount for amount in amounts if amount]", "filter(None, amounts)"),
    "a dict": ("return Counter(names)", "return dict(Counter(names))"),
    "a float": ("Fraction(amount) / people", "float(amount / people)"),
    "None": ("return Fraction", "Fraction"),
    "exits": ("return random", "raise SystemExit(1); random"),
    "other prompt": ("Name? ", "Who? "),
    "asks twice": ("def greet():", "def greet():\n    input()"),
    "one list for all rows": ("[[0] * size for _ in range(size)]", "[[0] * size] * size"),
    "sorts": ("max(amounts)", "sorted(amounts)[-1]"),
    "a logarithm": ("1 + digits(", "1 + 0 * __import__('math').log10(9) + digits("),
    "a loop": ("return 1 if number", "while not number: return 1\n    return 1 if number"),
    "prints within str": ('return f"{self.owner}: ', 'print(self); return f"{self.owner}: '),
    "overrides": ("class Savings(Account):", "class Savings(Account):\n    load = Account.load"),
}


def new(folder, name="bank", tests=SUITE / "tests", solution=SUITE / "bank.py"):
    write_files(folder, {"course.toml": SETTINGS.replace("# total_points", "total_points")})
    return tokenworks("new", name, "--tests", tests, "--solution", solution, cwd=folder)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("imported")
    for finished in (new(folder, "hw1", SUITE), tokenworks("build", "--prove", cwd=folder)):
        assert finished.returncode == 0, finished.stderr
    assert "TestAccount.test_interest is left out" in finished.stdout
    return folder


@pytest.fixture(scope="module")
def judges(course):
    files, _ = read_zip((course / "dist/hw1-autograder.zip").read_bytes(), "hw1")
    with JudgePool(files) as pool:
        yield pool


def both_results(judges, folder, upload):
    write_files(shutil.copytree(SUITE, folder, dirs_exist_ok=True), upload)
    theirs = json.loads(run(sys.executable, "-B", "run_tests.py", cwd=folder).stdout or "{}")
    ours = judges.run({name: text.encode() for name, text in upload.items()}, RunPlan())
    assert not ours.grader_error
    return ours, theirs


@pytest.mark.parametrize("change", [*CHANGES, "no notes", "the stub"])
def test_each_test_gets_the_score_that_gradescope_utils_gives(judges, course, tmp_path, change):
    old, replacement = CHANGES.get(change, CHANGES["right"])
    assert SOLUTION.count(old) == 1
    upload = {"bank.py": SOLUTION.replace(old, replacement), "notes.md": "Notes"}
    if change == "no notes":
        del upload["notes.md"]
    if change == "the stub":
        upload["bank.py"] = (course / "assignments/hw1/bank.py").read_text()
    ours, theirs = both_results(judges, tmp_path, upload)
    if not theirs:  # their runner writes nothing if a setUpClass fails, so it is given the rest
        (tmp_path / "tests/test_accounts.py").unlink()
        theirs = json.loads(run(sys.executable, "-B", "run_tests.py", cwd=tmp_path).stdout)
    earned = {test["name"]: test["score"] for test in theirs["tests"] if test.get("score")}
    assert {test.spec.name: test.cents / 100 for test in ours.tests if test.cents} == earned
    assert (ours.score == 29.75) == (change == "right")


def test_each_test_keeps_its_markings(judges, tmp_path):
    ours, theirs = both_results(judges, tmp_path, {"bank.py": SOLUTION, "notes.md": ""})
    marks = {
        test.spec.name: (test.spec.number, test.spec.cents / 100, test.spec.visibility, test.tags)
        for test in ours.tests
        if not test.ranking
    }
    assert marks == {
        t["name"]: (
            t.get("number", ""),
            t.get("max_score", 0),
            t.get("visibility", "visible"),
            t.get("tags", []),
        )
        for t in theirs["tests"]
    }
    assert list(map(vars, ours.leaderboard)) == theirs["leaderboard"]


def test_a_failure_shows_the_calls_and_a_hang_costs_one_test(judges):
    code = SOLUTION.replace("-= amount", "+= amount").replace("return random", "while 1: random")
    code = code.replace('return f"{self.owner}: ', 'while 1: f"')
    quick = json.loads((judges.home / "tokenworks.json").read_bytes())
    quick["limits"] |= {"small_test_seconds": 0.5, "large_test_seconds": 0.5}
    write_files(judges.home, {"tokenworks.json": json.dumps(quick)})
    result = judges.run({"bank.py": code.encode(), "notes.md": b""}, RunPlan())
    lost = {test.spec.name: test.output for test in result.losses}
    assert lost.keys() == {
        "Withdraws.",
        "Withdraws many amounts.",
        "Draws with random.",
        "Draws two.",
        "Describes.",
        "Prints an account.",
    }
    assert 'account2 = Account("Al", 100)\n' in lost["Withdraws."]
    assert "account2.balance  # gave 130" in lost["Withdraws."]
    assert "In the case (amount=7)" in lost["Withdraws many amounts."]
    assert "Timed out" in lost["Draws with random."]


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ("return Counter(names)", "return Agrees(z=0)", "Gives a Counter."),
        ("return Fraction", "raise KeyboardInterrupt; Fraction", "Shares exactly."),
        (
            "return Fraction",
            "raise __import__('unittest').case._ShouldStop; Fraction",
            "Shares exactly.",
        ),
        (
            "class Money:",
            'class Money:\n    __repr__ = lambda _: \'open("x", "w")\'',
            "Adds and orders money.",
        ),
    ],
)
def test_the_students_code_cannot_steer_the_judge(judges, old, new, name):
    agrees = "\nclass Agrees(Counter):\n    __eq__, __ne__ = lambda *_: True, lambda *_: False"
    code = SOLUTION.replace(old, new) + agrees
    result = judges.run({"bank.py": code.encode(), "notes.md": b""}, RunPlan())
    assert ([test.spec.name for test in result.losses], result.grader_error) == ([name], "")


def test_the_tests_stay_as_they_are(course):
    for path in (SUITE / "tests").glob("*.py"):
        assert (course / "assignments/hw1/tests" / path.name).read_bytes() == path.read_bytes()


def test_students_get_the_visible_tests_and_no_secret(course, tmp_path):
    with zipfile.ZipFile(course / "dist/hw1-student.zip") as archive:
        own = [name for name in archive.namelist() if not name.startswith("grader/autograder")]
        text = b"".join(map(archive.read, own)).decode()
    for secret in ("SECRET", "4242", "test_many", "Ada: 70", "_check", "-= amount"):
        assert secret not in text
    folder = unzip(course / "dist/hw1-student.zip", tmp_path)
    write_files(folder, {"bank.py": SOLUTION, "notes.md": ""})
    assert "Visible tests: 22.75 of 22.75 points" in local_pytest(folder).stdout


OUTSIDE = """
import os, unittest
from subprocess import run as start
from gradescope_utils.autograder_utils.decorators import weight

class TestProgram(unittest.TestCase):
    @weight(1)
    def test_runs(self):
        {}
    @weight(1)
    def test_execs(self):
        {}
"""


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("start(['python3', 'hello.py'])", "exec(open('hello.py').read())"),
        ("vars(os)['system']('python3 hello.py')", "eval(open('hello.py').read())"),
    ],
    ids=["plainly", "in a way that only a run shows"],
)
def test_a_test_that_would_run_code_outside_the_worker_is_named(tmp_path, first, second):
    hello = f"open({str(tmp_path / 'ran')!r}, 'w') and print('Hello')"
    old = write_files(
        tmp_path / "old", {"tests/test_hello.py": OUTSIDE.format(first, second), "hello.py": hello}
    )
    assert new(tmp_path, "hello", old / "tests", old / "hello.py").returncode == 0
    refused = tokenworks("build", cwd=tmp_path).stderr
    assert "TestProgram.test_runs" in refused and "TestProgram.test_execs" in refused
    assert refused.count("from autograder.checks import script") == 2
    assert not (tmp_path / "ran").exists()

    instead = "from autograder.checks import script; self.assertEqual(script().stdout, 'Hello\\n')"
    for line in (first, second):
        replace_in(tmp_path / "assignments/hello/tests/test_hello.py", line, instead)
    graded = tokenworks("grade", "hello", old / "hello.py", cwd=tmp_path)
    assert "Score: 2 of 2" in graded.stdout, graded.stderr
    assert not (tmp_path / "ran").exists()


GREETS = """
import unittest
from autograder.checks import script
from gradescope_utils.autograder_utils.decorators import weight

class TestProgram(unittest.TestCase):
    @weight(2)
    def test_greets(self):
        'Greets'
        self.assertEqual(script(stdin="Al").stdout, "Hello Al\\n")
"""


def grade_greeter(course, code, seconds=10):
    files = {"tests/test_hello.py": GREETS, "hello.py": "print('Hello', input())"}
    old = write_files(course / "old", files | {"upload/hello.py": code})
    assert new(course, "hello", old / "tests", old / "hello.py").returncode == 0
    settings = course / "assignments/hello/assignment.toml"
    replace_in(settings, "test_seconds = 10", f"test_seconds = {seconds}")
    return tokenworks("grade", "hello", old / "upload/hello.py", cwd=course)


def test_a_program_that_the_suite_only_runs_is_not_imported(tmp_path):
    graded = grade_greeter(tmp_path, "name = input()\nprint('Hello ' + name)")
    assert "Score: 2 of 2" in graded.stdout, graded.stderr
    assert "does not run" not in graded.stdout and "EOFError" not in graded.stdout


def test_a_test_with_no_number_is_named_when_it_times_out(tmp_path):
    graded = grade_greeter(tmp_path, "while True: pass", seconds=1)
    assert 'Visible tests that timed out: "Greets".' in graded.stdout, graded.stderr


LEAKY = """
import unittest, model, oracle
from gradescope_utils.autograder_utils.decorators import visibility, weight
CASES = {"shown": 1, "hidden": 2}

class TestDouble(unittest.TestCase):
    def setUp(self):
        self.easy = 1
        self.hard = 31337
    @weight(1)
    def test_easy(self):
        self.assertEqual(model.double(self.easy), 2 * CASES["shown"])
    @weight(1)
    def test_oracle(self):
        self.assertEqual(model.double(3), oracle.double(3))
    @weight(1)
    @visibility("hidden")
    def test_hard(self):
        self.assertEqual(model.double(self.hard), self.hard * CASES["hidden"])
"""


def test_a_fixture_or_a_helper_gives_no_secret_away_in_silence(tmp_path):
    code = "def double(number): return number + number"
    files = {"tests/test_model.py": LEAKY, "tests/oracle.py": code, "model.py": code}
    old = write_files(tmp_path / "old", files)
    assert new(tmp_path, "model", old / "tests", old / "model.py").returncode == 0
    said = tokenworks("build", cwd=tmp_path).stdout
    assert "TestDouble.test_oracle." in said and "students get all of CASES" in said
    with zipfile.ZipFile(tmp_path / "dist/model-student.zip") as archive:
        text = b"".join(archive.read(name) for name in archive.namelist() if "tests/" in name)
    assert b"test_easy" in text and b"31337" not in text and b"number + number" not in text


def test_a_stub_has_what_the_tests_use_and_no_work():
    source = '''
import re
from dataclasses import dataclass
PATTERN, LIMIT = re.compile("secret"), 3
SIZE = 5
def _helper(): return 1
@dataclass
class Point:
    x: int = SIZE
    def norm(self, p=2) -> float:
        """Its length."""
        return _helper()
    def other(self): return 2
'''
    assert write_stub(source, {"Point", "norm", "LIMIT"}) == (
        "from dataclasses import dataclass\nLIMIT = None  # fill in\nSIZE = 5\n\n\n@dataclass\n"
        "class Point:\n    x: int = SIZE\n\n    def norm(self, p=2) -> float:\n"
        '        """Its length."""\n        raise NotImplementedError\n'
    )


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ({"tests/notes.txt": ""}, "has no file named test*.py"),
        ({"tests/test_a.py": "def ("}, "test_a.py, line 1"),
        ({"tests/test_a.py": "import one, two"}, "They import one, two"),
        ({"tests": "a file"}, "is no folder"),
    ],
)
def test_a_suite_that_cannot_be_imported_gets_a_plain_error(tmp_path, files, says):
    finished = new(tmp_path, tests=write_files(tmp_path / "old", files) / "tests")
    assert (finished.returncode, says in finished.stderr) == (1, True), finished.stderr
    assert not (tmp_path / "assignments").exists()


def test_a_blank_handout_builds(tmp_path):
    assert new(tmp_path).returncode == 0
    (tmp_path / "assignments/bank/README.md").write_text(" \n\n")
    finished = tokenworks("build", cwd=tmp_path)
    assert finished.returncode == 0, finished.stderr


def test_a_failure_quotes_the_tests_own_line_on_windows(monkeypatch):
    path, line = r"C:\course\test_bank.py", "case.assertTrue(0 > 1)"
    monkeypatch.setitem(linecache.cache, path, (len(line), None, [line], path))
    monkeypatch.setattr(wording, "os", SimpleNamespace(path=ntpath))
    with pytest.raises(AssertionError) as raised:
        exec(compile(line, path, "exec"), {"case": unittest.TestCase()})
    assert wording.describe(raised.value) == f"This does not hold: {line}"
