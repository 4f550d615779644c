"""Cuts an imported suite down to the tests that students may see, and what those need."""

import ast
from copy import copy

from autograder.files import Files
from autograder.judge.pool import JudgePool
from autograder.model.manifest import Manifest
from autograder.model.tests import PUBLIC_FILE, RunPlan, Timing
from autograder.sandbox.worker.statements import names_set_by

from . import packing
from .leaks import leaks_in
from .python_source import first_line, named_by, names_in
from .stub_writing import is_docstring
from .suites import ImportedSuite, SuiteTest, is_test_file

FIXTURES = {
    *("setUp", "tearDown", "setUpClass", "tearDownClass", "setUpModule", "tearDownModule"),
    *("asyncSetUp", "asyncTearDown", "maxDiff", "longMessage"),
}


def for_students(
    suite: ImportedSuite, manifest: Manifest, data: Files
) -> tuple[list[SuiteTest], Files]:
    """The tests that go into the student zip, and their files."""
    assignment, warnings = suite.assignment, suite.problems.warnings
    assert assignment.settings.suite
    trimmer = Trimmer(suite)
    shown = [test for test in suite.graded() if test.can_be_shown]
    if not assignment.settings.suite.in_student_zip:
        shown = []
    able = [test for test in shown if trimmer.statement_of(test) not in {*trimmer.secret, None}]
    if leaks := leaks_in(assignment, trimmer.trimmed(able)):
        warnings.append(f"{suite.folder}: students get no test, as {leaks[0]}")
        shown = able = []
    files = suite.test_files(able, trimmer.trimmed(able))
    if able:
        with JudgePool(packing.autograder_files(assignment, manifest, data | files)) as judges:
            plan = RunPlan({f"{PUBLIC_FILE}::{test.function}": Timing.SKIP for test in able})
            result = judges.run(assignment.as_upload(assignment.reference), plan)
        passed = {test.id.partition("::")[2] for test in result.tests if test.passed}
        able = [test for test in able if test.function in passed]
    if left := [test.name for test in shown if test not in able]:
        warnings.append(
            f"{suite.folder}: these visible tests are graded, but are not in the student zip, as"
            f" they cannot be parted from what is secret: {', '.join(left)}."
        )
    files = trimmer.trimmed(able)
    if shared := trimmer.tables_in(files) & trimmer.of_secrets:
        warnings.append(
            f"{suite.folder}: students get all of {', '.join(sorted(shared))}, as visible tests"
            " need it. Hidden tests use it too, so move their cases out of it."
        )
    return able, files


class Trimmer:
    def __init__(self, suite: ImportedSuite) -> None:
        self.files = suite.files
        asked = {name for task in suite.assignment.settings.tasks for name in task.functions}
        self.trees = {
            name: ast.parse(text) for name, text in self.files.items() if name[-3:] == ".py"
        }
        for name, tree in self.trees.items():  # a helper may be a solution to compare with
            if not is_test_file(name):
                tree.body = [node for node in tree.body if getattr(node, "name", "") not in asked]
        self.secret = {self.statement_of(test) for test in suite.tests if not test.can_be_shown}
        self.of_secrets = names_in(filter(None, self.secret))

    def statement_of(self, test: SuiteTest) -> ast.stmt | None:
        """The method, or the top-level statement that makes it."""
        file, line = test.place
        for statement in self.trees[file].body if file in self.trees else ():
            for part in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
                if first_line(part) <= line <= (part.end_lineno or 0):
                    return part
        return None

    def trimmed(self, tests: list[SuiteTest]) -> Files:
        """Comments go too, as they may speak of any test."""
        roots = {self.statement_of(test) for test in tests}
        needed = FIXTURES | {test.name.partition(".")[0] for test in tests}
        needed |= {part for test in tests for part in test.module.split(".")}
        while True:
            kept = {
                name: ast.Module(self.pruned(tree.body, roots, needed), [])
                for name, tree in self.trees.items()
                if tests and name.removesuffix(".py").rpartition("/")[2] in {*needed, "__init__"}
            }
            nodes = [node for tree in kept.values() for node in ast.walk(tree)]
            modules = {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}
            used = {part for name in names_in(kept.values()) | modules for part in name.split(".")}
            if used <= needed:
                break
            needed |= used
        code = {name: f"{ast.unparse(tree)}\n".encode() for name, tree in kept.items()}
        data = named_by(code.values(), self.files.keys() - self.trees.keys())
        return code | {name: self.files[name] for name in sorted(data)}

    def is_secret(self, line: ast.stmt, needed: set[str]) -> bool:
        """In a fixture, `self.hard = ...` may be for a hidden test alone."""
        match line:
            case ast.Assign([ast.Attribute(ast.Name("self" | "cls"), name)]):
                return name in self.of_secrets and name not in needed
        return False

    def tables_in(self, files: Files) -> set[str]:
        """The names that are given a list or dict of values, outside any function."""
        top = [n for name in files.keys() & self.trees for n in ast.parse(files[name]).body]
        members = [each for node in top if isinstance(node, ast.ClassDef) for each in node.body]
        return {
            name
            for node in top + members
            if isinstance(getattr(node, "value", None), (ast.Dict, ast.List, ast.Tuple))
            for name in names_set_by(node)
        }

    def pruned(
        self, body: list[ast.stmt], roots: set[ast.stmt | None], needed: set[str]
    ) -> list[ast.stmt]:
        kept: list[ast.stmt] = []
        for node in body:
            sets = (
                {node.name} if isinstance(node, ast.AsyncFunctionDef) else set(names_set_by(node))
            )
            if isinstance(node, ast.FunctionDef) and node.name in FIXTURES:
                kept.append(fixture := copy(node))
                lines = [line for line in node.body if not self.is_secret(line, needed)]
                fixture.body = lines or [ast.Pass()]
            elif isinstance(node, ast.ClassDef) and node.name in needed:
                kept.append(part := copy(node))
                part.body = self.pruned(node.body, roots, needed) or [ast.Pass()]
            elif node in roots or "*" in sets or is_docstring(node):
                kept.append(node)
            elif not sets:  # such as TABLE.update(...), which goes with the name that it changes
                kept += [node] * bool(first_name(node) in needed)
            elif any(name[:2] == "__" or (name in needed and not is_test(node)) for name in sets):
                kept.append(node)
        return kept


def is_test(node: ast.stmt) -> bool:
    return isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)) and node.name[:4] == "test"


def first_name(node: ast.stmt) -> str:
    names = [child for child in ast.walk(node) if isinstance(child, ast.Name)]
    return min(names, key=lambda name: (name.lineno, name.col_offset)).id if names else ""
