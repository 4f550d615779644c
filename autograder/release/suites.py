"""Reads an imported gradescope-utils suite, and writes the pytest files that run it."""

import ast
import inspect
import io
import re
import unittest
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from autograder.files import Files, InputError, temporary_folder, write_files
from autograder.judge.outside import INSTEAD
from autograder.judge.unittests import cases_in, importable
from autograder.model.tests import HIDDEN_FILE, PUBLIC_FILE, SUITE

from .course import Assignment
from .problems import Blocked, Problems
from .python_source import definitions, first_line, imports_of, named_by, nodes_of

# In a test's own folder are both the suite's files and those of the student's that it reads.
ON_GRADESCOPE = re.compile(rb"(?<=['\"])/autograder/(?:source|submission)\b")
RUNS_OUTSIDE = re.compile(
    r"exec|(subprocess|pexpect|runpy|doctest|sh|plumbum)\.[A-Za-z_]\w*|pty\.spawn"
    r"|os\.(system|popen|exec\w+|spawn\w+|posix_spawnp?|startfile)|(importlib|imp)\.reload"
    r"|[\w.]*\b(spec_from_file_location|SourceFileLoader|load_source|exec_module)"
)
HEAD = '''"""Runs the tests in tests/, each with your code in a process of its own."""

from gradescope_utils.autograder_utils import decorators
'''


@dataclass(frozen=True)
class SuiteTest:
    module: str
    name: str  # of its class and method
    title: str
    marks: dict[str, Any]  # by decorator
    place: tuple[str, int]  # the file and the line of its code

    @property
    def function(self) -> str:
        return "test_" + re.sub(r"\W", "__", f"{self.module.removeprefix('test_')}.{self.name}")

    @property
    def can_be_shown(self) -> bool:
        return self.marks["visibility"] == "visible" and not self.marks["hide_errors"]


def is_test_file(name: str) -> bool:
    return bool(re.fullmatch(r"(\w+/)*test\w*\.py", name))


def outside_uses(path: Path, source: bytes) -> Iterator[str]:
    """A message for each function that would run code outside the worker."""
    nodes, aliases, seen = list(nodes_of(source)), {}, set()
    for node in nodes:
        for alias in node.names if isinstance(node, (ast.Import, ast.ImportFrom)) else ():
            start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            aliases[alias.asname or alias.name] = start + alias.name
    for call in sorted((n for n in nodes if isinstance(n, ast.Call)), key=lambda n: n.lineno):
        head, dot, rest = ast.unparse(call.func).partition(".")
        if RUNS_OUTSIDE.fullmatch(used := aliases.get(head, head) + dot + rest):
            owners = [
                name
                for name, node in definitions(ast.parse(source))
                if first_line(node) <= call.lineno <= (node.end_lineno or 0)
            ]
            if (owner := (owners or ["this file"])[-1]) not in seen:
                seen.add(owner)
                yield (
                    f"{path}, line {call.lineno}: {owner} calls {used}, which would run code"
                    f" outside the worker.\n{INSTEAD}"
                )


class ImportedSuite:
    def __init__(self, assignment: Assignment, problems: Problems) -> None:
        self.assignment, self.problems, self.folder = (
            assignment,
            problems,
            assignment.folder / SUITE,
        )
        self.files = {
            name: ON_GRADESCOPE.sub(b".", content) if name.endswith(".py") else content
            for name, content in assignment.suite_files.items()
        }
        self.code = [content for name, content in self.files.items() if name.endswith(".py")]
        self.tests: list[SuiteTest] = []

    def check(self) -> bool:
        """Whether it is safe to import."""
        known = len(self.problems.errors)
        if not any(map(is_test_file, self.files)):
            self.problems.add(f"{self.folder} has no file named test*.py.")
        for name in (name for name in self.files if name.endswith(".py")):
            self.problems.errors += outside_uses(self.folder / name, self.files[name])
        for name in (PUBLIC_FILE, HIDDEN_FILE):
            if (path := self.assignment.folder / name).exists():
                self.problems.add(f"{path}: with [suite], all the tests are in {SUITE}/.")
        return len(self.problems.errors) == known

    def imports(self) -> list[str]:
        """The student's modules that the tests import, each package before what is in it."""
        main, upload = self.assignment.module, self.assignment.as_upload(self.assignment.reference)
        files = [name for name in upload | self.assignment.given if name.endswith(".py")]
        own = {re.sub(r"(/__init__)?\.py$", "", name).replace("/", ".") for name in files}
        own -= {name.removesuffix(".py") for name in self.files}
        wanted = {name for source in self.code for name in imports_of(source)}
        found = {main} | {
            n for n in wanted if n in own or (n.endswith(f".{main}") and n != f"{main}.{main}")
        }
        return sorted({n.rsplit(".", cut)[0] for n in found for cut in range(n.count(".") + 1)})

    def reads(self) -> list[str]:
        upload = self.assignment.as_upload(self.assignment.reference)
        return sorted({self.assignment.reference.name, *named_by(self.code, upload)})

    def find_tests(self) -> None:
        """Imports the tests beside the reference, which is the author's own code."""
        data = {name: content for name, content in self.files.items() if name[-3:] != ".py"}
        write_files(Path.cwd(), data | {f"{SUITE}/{name}": data[name] for name in data})
        main, known = self.assignment.module, len(self.problems.errors)
        aliases = [name for name in self.imports() if name.rpartition(".")[2] == main]
        modules = dict.fromkeys(aliases, self.assignment.reference_module)
        with temporary_folder(self.files) as copy, redirect_stdout(io.StringIO()) as log:
            for name in filter(is_test_file, self.files):
                module = name.removesuffix(".py").replace("/", ".")
                with (
                    self.problems.noting(),
                    self.assignment.authors_code({copy: self.folder}),
                    redirect_stderr(log),
                    importable(copy, modules),
                ):
                    for key, case in cases_in(module).items():
                        self.add(module, key, case, copy)
        if not self.tests and len(self.problems.errors) == known:
            self.problems.add(f"{self.folder} has no unittest.TestCase with a test in it.")
        if len(self.problems.errors) > known:
            raise Blocked

    def add(self, module: str, name: str, case: unittest.TestCase, copy: Path) -> None:
        method = getattr(case, case._testMethodName)
        flags = ("__unittest_skip__", "__unittest_expecting_failure__")
        if any(getattr(owner, flag, False) for owner in (case, method) for flag in flags):
            self.problems.warnings.append(
                f"{self.folder}: {name} is left out, as gradescope-utils leaves out a test that is"
                " skipped or expected to fail."
            )
            return
        names = ("weight", "number", "visibility", "tags", "hide_errors", "leaderboard_column")
        marks: dict[str, Any] = {each: getattr(method, f"__{each}__", None) for each in names}
        marks["order"] = getattr(method, "__leaderboard_sort_order__", None)
        marks["weight"] = 0 if marks["leaderboard_column"] else marks["weight"] or 0
        assert self.assignment.settings.suite
        marks["visibility"] = marks["visibility"] or self.assignment.settings.suite.visibility
        if type(marks["weight"]) not in (int, float) or not 0 <= marks["weight"] < 1e6:
            raise InputError(f"{self.folder}: give {name} a @weight of 0 or more.")
        code = getattr(inspect.unwrap(method), "__code__", None)
        file = Path(code.co_filename) if code else copy
        place = file.relative_to(copy).as_posix() if file.is_relative_to(copy) else ""
        title = case.shortDescription() or str(case).replace(f"({SUITE}.", "(")
        self.tests.append(
            SuiteTest(module, name, title, marks, (place, code.co_firstlineno if code else 0))
        )

    def task_of(self, test: SuiteTest) -> int:
        """The one that its number starts with, or else the first that has code."""
        numbers = [task.number for task in self.assignment.settings.tasks]
        start = (test.marks["number"] or "").partition(".")[0]
        first = self.assignment.code_tasks[0].number
        return next((number for number in numbers if str(number) == start), first)

    def graded(self) -> list[SuiteTest]:
        skipped = self.assignment.skipped
        return [test for test in self.tests if self.task_of(test) not in skipped]

    def test_files(self, shown: list[SuiteTest], suite: Files) -> Files:
        """The public file runs the tests that are `shown` to students."""
        hidden = [test for test in self.graded() if test not in shown]
        files = {f"{SUITE}/{name}": content for name, content in suite.items()}
        return files | {
            name: "\n\n".join([HEAD, *map(self.as_pytest, tests)]).encode()
            for name, tests in ((PUBLIC_FILE, shown), (HIDDEN_FILE, hidden))
        }

    def as_pytest(self, test: SuiteTest) -> str:
        marks, setters = test.marks, ["set_score"]
        decorators = [
            f"partial_credit({marks['weight']!r})",
            f"visibility({marks['visibility']!r})",
        ]
        decorators += [f"{n}({str(marks[n])!r})" for n in ("number", "hide_errors") if marks[n]]
        if marks["tags"]:
            decorators.append(f"tags(*{list(map(str, marks['tags']))!r})")
        if marks["leaderboard_column"]:
            decorators.append(f"leaderboard({marks['leaderboard_column']!r}, {marks['order']!r})")
            setters.append("set_leaderboard_value")
        passed = ", ".join(f"{setter}={setter}" for setter in setters)
        return "".join(f"@decorators.{decorator}\n" for decorator in decorators) + (
            f"def {test.function}(imported, {', '.join(setters)}):\n"
            f"    {test.title!r}\n"
            f"    imported({test.module!r}, {test.name!r}, {passed})\n\n\n"
            f"{test.function}.__task__ = {self.task_of(test)}\n"
        )
