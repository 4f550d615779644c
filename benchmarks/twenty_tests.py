"""The same 20 small BPE tests, written for each grader."""

from pathlib import Path

from .gradescope import solution

# Each corpus with its first merges, which are tested one and then two at a time.
EXAMPLES = {
    "cat cats concatenation categorization": "a t, c at",
    "the man saw the cat.": "t h, th e",
    "ABDCABECAB": "A B, C AB",
    "mn az za bb": "m n, a z",
    "ab abx cd cd": "a b, c d",
    "cbc cbcb": "c b, cb c",
    "abc ab de": "a b, ab c",
    "aaa": "a a, aa a",
    "hug hug pug": "u g, h ug",
    "xy yz yz": "y z, x y",
}
CASES = [
    ((text, count, ""), [tuple(merge.split()) for merge in merges.split(", ")[:count]])
    for text, merges in EXAMPLES.items()
    for count in (1, 2)
]
DECORATORS = "from gradescope_utils.autograder_utils.decorators import number, weight\n"
CONFIG_128 = """
assignment_name = "bpe"
semester = "F26"
[config]
impl_to_use = "Python"
autograder_version = "5.2.3"
test_directory = "tests"
enforce_submission_limit = false
perfect_score = 20
max_score = 20
[config.python]
[build]
use_starter_code = false
use_data_files = false
build_student = false
build_gradescope = true
"""
HEAD_128 = """
import unittest
from autograder_utils.Decorators import Weight
from autograder_platform.Executors.Environment import ExecutionEnvironmentBuilder, getResults
from autograder_platform.Executors.Executor import Executor
from autograder_platform.StudentSubmissionImpl.Python.PythonSubmission import PythonSubmission
from autograder_platform.StudentSubmissionImpl.Python.Runners import PythonRunnerBuilder

class Tests(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        submission = PythonSubmission().setSubmissionRoot("submission").enableLooseMainMatching()
        cls.submission = submission.load().build().validate()

    def learn(self, *arguments):
        runner = PythonRunnerBuilder(self.submission).setEntrypoint(function="learn_bpe")
        for argument in arguments:
            runner.addParameter(argument)
        environment = ExecutionEnvironmentBuilder().build()
        Executor.execute(environment, runner.build())
        return getResults(environment).return_val
"""
RUN_UTILS = """
import unittest
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner
with open("results.json", "w") as file:
    JSONTestRunner(stream=file).run(unittest.defaultTestLoader.discover("."))
"""


def write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def each(template: str) -> list[str]:
    return [
        template.format(n=n, args=args, merges=merges) for n, (args, merges) in enumerate(CASES)
    ]


def for_tokenworks() -> dict[str, str]:
    head = f"{DECORATORS}from autograder.checks import expect\n"
    tests = each(
        "@number('1')\n@weight(1)\ndef test_{n}(student):\n"
        "    expect(student.learn_bpe, *{args}).returns({merges})\n"
    )
    signature = "learn_bpe(text: str, num_merges: int, end_of_word: str = '_')"
    stub = f"def {signature} -> list[tuple[str, str]]:\n    raise NotImplementedError"
    task = "{number = 1, title = 'Learn', functions = ['learn_bpe']}"
    return {
        "course.toml": "seed = 1",
        "assignments/bpe/assignment.toml": f"title = 'BPE'\ntasks = [{task}]",
        "assignments/bpe/README.md": "## Task 1: Learn",
        "assignments/bpe/bpe.py": stub,
        "assignments/bpe/test_public.py": "".join([head, *tests[:10]]),
        "assignments/bpe/test_hidden.py": "".join([head, *tests[10:]]),
        "solutions/bpe/bpe.py": solution("bpe"),
    }


def for_pytest() -> dict[str, str]:
    tests = each("def test_{n}():\n    assert learn_bpe{args} == {merges}\n")
    return {"bpe.py": solution("bpe"), "test_bpe.py": "".join(["from bpe import *\n", *tests])}


def for_utils() -> dict[str, str]:
    head = f"import unittest\nfrom bpe import *\n{DECORATORS}class Tests(unittest.TestCase):\n"
    tests = each(
        "  @weight(1)\n  def test_{n}(self): self.assertEqual(learn_bpe{args}, {merges})\n"
    )
    return {"bpe.py": solution("bpe"), "test_bpe.py": "".join([head, *tests]), "run.py": RUN_UTILS}


def for_128autograder() -> dict[str, str]:
    tests = each(
        "    @Weight(1)\n    def test_{n}(self): self.assertEqual(self.learn{args}, {merges})\n"
    )
    return {
        "submission/bpe.py": solution("bpe"),
        "tests/test_bpe.py": "".join([HEAD_128, *tests]),
        "config.toml": CONFIG_128,
        "metadata.json": '{"previous_submissions": []}',
    }


def for_otter() -> dict[str, str]:
    tests = each(
        "from otter.test_files import test_case\nOK_FORMAT = False\nname = 'q{n}'\n"
        "@test_case(points=1)\ndef test(learn_bpe):\n    assert learn_bpe{args} == {merges}\n"
    )
    return {"bpe.py": solution("bpe")} | {f"tests/q{n}.py": test for n, test in enumerate(tests)}
