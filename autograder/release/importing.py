"""Makes an assignment from a gradescope-utils suite and its solution."""

import ast
import json
import os
import re
import sys
from importlib.metadata import packages_distributions, version
from pathlib import Path

from autograder.files import Files, InputError, read_text
from autograder.model.tests import SUITE

from .course import MAX_DATA_BYTES, data_in
from .python_source import (
    imported_by,
    imports_of,
    named_by,
    names_in,
    nodes_of,
    strings_of,
    top_module,
)
from .stub_writing import write_stub
from .suites import is_test_file, outside_uses

OF_THE_HARNESS = ("run_tests.py", "run_autograder", "setup.sh", "requirements.txt")
IN_THE_IMAGE = {"autograder", "gradescope_utils", "pytest", "regex", SUITE}
FOR_PYTHON_3_10 = {"numpy": "2.2.6"}  # the last release for the image's Python
TEST_SECONDS = 10  # gradescope-utils has no limit on one test
SETTINGS = """format = 2
title = {name}
{top}test_seconds = {seconds}

[suite]
visibility = {visibility}  # of a test that has no @visibility
in_student_zip = true  # the visible tests, and only the code and files that they need

[[tasks]]
number = 1
title = {name}
"""


class Import:
    """`files` are the new assignment's, and `notes` are what its author should know."""

    def __init__(self, name: str, tests: Path, solution: Path) -> None:
        self.name, self.solution, self.notes = name, solution, list[str]()
        if not tests.is_dir():
            raise InputError(f"{tests} is no folder. Give the one that holds the test files.")
        is_the_whole = not any(tests.glob("test*.py")) and (tests / SUITE).is_dir()
        self.folder = tests.resolve() / SUITE if is_the_whole else tests.resolve()
        self.code = read_python(solution).encode()
        self.suite = {
            name: content
            for name, content in data_in(self.folder).items()
            if name not in OF_THE_HARNESS and self.folder / name != solution.resolve()
        }
        if not any(map(is_test_file, self.suite)):
            raise InputError(f"{tests} has no file named test*.py.")
        for file in (file for file in self.suite if file.endswith(".py")):
            read_python(self.folder / file)
        self.module = self.find_module()
        self.suite.pop(f"{self.module}.py", None)

    @property
    def tests(self) -> list[bytes]:
        return [content for name, content in self.suite.items() if name.endswith(".py")]

    def find_module(self) -> str:
        """The name that the tests know the student's file by."""
        imported = {name for source in self.tests for name in imports_of(source)}
        texts = {Path(text).name for source in self.tests for text in strings_of(source) if text}
        named = {text[:-3] for text in texts if re.fullmatch(r"\w+\.py", text)}
        known = {part for name in imported for part in name.split(".")} | named | texts
        runs_a_script = "autograder.checks.script" in imported
        for module in (self.solution.stem, self.name):
            if (module in known or runs_a_script) and module.isidentifier():
                return module
        ours = {top_module(name) for name in self.suite}
        strangers = {name.partition(".")[0] for name in imported} - ours - IN_THE_IMAGE
        strangers -= {*sys.stdlib_module_names, *packages_distributions()}
        if len(candidates := strangers or named) != 1:
            found = f"They import {', '.join(sorted(candidates))}." * bool(candidates)
            raise InputError(
                f"{self.folder}: cannot tell which module the tests take for the student's. {found}"
                f" Give {self.solution.name} the name that students hand in."
            )
        return candidates.pop()

    def files(self) -> Files:
        main, beside = f"{self.module}.py", self.near(self.solution.parent)
        helpers = imported_by([self.code], beside)
        given = {name: beside[name] for name in named_by([self.code, *helpers.values()], beside)}
        self.suite = {n: c for n, c in self.suite.items() if n not in helpers}
        above = {n: c for n, c in self.near(self.folder.parent).items() if n not in helpers}
        self.suite = imported_by(self.tests, above) | self.suite
        handed_in = {n: beside.get(n, b"") for n in self.required() if Path(n).name != main}
        helpers |= handed_in
        self.suite = {
            n: above[n] for n in named_by(self.tests, above) if n not in helpers
        } | self.suite
        given = {name: content for name, content in given.items() if name not in helpers}
        if modules := sorted(helpers.keys() - handed_in.keys()):
            self.notes.append(
                f"The solution also has {', '.join(modules)}. Move what students are given to"
                f" assignments/{self.name}/files/."
            )
        if given:
            self.notes.append(f"Students are given {', '.join(given)}, which the solution reads.")
        for name in (name for name in self.suite if name.endswith(".py")):
            place = Path("assignments", self.name, SUITE, name)
            self.notes += outside_uses(place, self.suite[name])
        used = names_in(ast.parse(source) for source in self.tests)
        used |= {text for source in self.tests for text in strings_of(source)}
        stub = write_stub(self.code.decode(), used if self.is_imported() else set())
        own = {main: stub.encode(), "assignment.toml": self.settings(stub, helpers).encode()}
        for name, code in imported_by(self.tests, helpers).items():
            own[f"student/{name}"] = write_stub(code.decode(), used).encode()
        own |= {f"files/{name}": content for name, content in given.items()}
        own |= {f"{SUITE}/{name}": content for name, content in self.suite.items()}
        solutions = {main: self.code, **helpers}
        return {f"assignments/{self.name}/{name}": own[name] for name in own} | {
            f"solutions/{self.name}/{name}": solutions[name] for name in solutions
        }

    def is_imported(self) -> bool:
        """As against only run as a program."""
        names = {name for source in self.tests for name in imports_of(source) | strings_of(source)}
        return any(self.module in name.split(".") for name in names - {f"{self.module}.py"})

    def near(self, folder: Path) -> Files:
        """The files there that the code names. The folder may be a home with any number more."""
        found, waiting = Files(), [self.code, *self.tests]
        while waiting:
            source = waiting.pop()
            tops = {name.partition(".")[0] for name in imports_of(source)} - {self.module, SUITE}
            paths = [
                path
                for top in tops
                for path in (folder / f"{top}.py", *folder.glob(f"{top}/**/*.py"))
            ]
            texts = [re.sub(r"^(/autograder/\w+|\.)?/", "", text) for text in strings_of(source)]
            texts = [
                t for t in texts if re.fullmatch(r"[\w -][\w. /-]{0,100}", t) and ".." not in t
            ]
            paths += [
                folder / start / text
                for start in ["", *texts]
                for text in texts
                if os.path.isdir(folder / start)
            ]
            for path in paths:
                name = path.relative_to(folder).as_posix()
                is_ours = name in (*OF_THE_HARNESS, f"{self.module}.py", self.solution.name)
                if name in found or is_ours or not os.path.isfile(path):
                    continue
                if self.folder == folder.resolve() or self.folder not in path.resolve().parents:
                    if path.stat().st_size > MAX_DATA_BYTES:
                        raise InputError(f"{path} is over {MAX_DATA_BYTES // 10**6} MB.")
                    found[name] = (
                        read_text(path).encode() if path.suffix == ".py" else path.read_bytes()
                    )
                    waiting += [found[name]] * (path.suffix == ".py")
        return found

    def required(self) -> list[str]:
        """The files that `check_submitted_files` is given."""
        calls = (n for source in self.tests for n in nodes_of(source) if isinstance(n, ast.Call))
        checks = [ast.unparse(c) for c in calls if "check_submitted_files" in ast.unparse(c.func)]
        names = {name for check in checks for name in strings_of(check)}
        return sorted(
            name for name in names if re.fullmatch(r"\w[\w. /-]*", name) and ".." not in name
        )

    def settings(self, stub: str, helpers: Files) -> str:
        top = f"module = {json.dumps(self.module)}\n" * (self.module != self.name)
        if packages := self.packages(helpers):
            top += f"packages = {json.dumps(packages)}\n"
        runners = [folder / "run_tests.py" for folder in (self.folder, self.folder.parent)]
        runner = "".join(read_text(path) for path in runners if path.is_file())
        visibility = re.search(r"\bvisibility\s*=\s*['\"](\w+)", runner)
        if "post_processor" in runner:
            self.notes.append(
                "run_tests.py's post_processor is not kept. See the settings' [late]."
            )
        text = SETTINGS.format(
            name=json.dumps(self.name),
            top=top,
            seconds=TEST_SECONDS,
            visibility=json.dumps(visibility[1] if visibility else "visible"),
        )
        kinds = (ast.FunctionDef, ast.ClassDef)
        names = [node.name for node in ast.parse(stub).body if isinstance(node, kinds)]
        text += f"functions = {json.dumps(names)}\n" * bool(names)
        return text + "script = true\n" * (not self.is_imported())

    def packages(self, helpers: Files) -> list[str]:
        code = [self.code, *self.tests, *(c for name, c in helpers.items() if name.endswith(".py"))]
        own = {top_module(name) for name in [*helpers, *self.suite]}
        imported = {name for source in code for name in imports_of(source)}
        tops = {name.partition(".")[0] for name in imported if self.module not in name.split(".")}
        pins, installed = [], packages_distributions()
        for top in sorted(tops - own - IN_THE_IMAGE - sys.stdlib_module_names):
            if top not in installed:
                self.notes.append(f"{top} is not installed. Install it, and add it to packages.")
                continue
            name = installed[top][0]
            pins.append(f"{name}=={FOR_PYTHON_3_10.get(name, version(name))}")
        return pins


def read_python(path: Path) -> str:
    try:
        ast.parse(source := read_text(path))
    except SyntaxError as error:
        raise InputError(f"{path}, line {error.lineno}: {error.msg}") from None
    return source
