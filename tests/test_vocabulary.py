"""A name has one meaning, and the bundled assignments use only the public ones."""

import ast
import re
from collections import defaultdict
from importlib import import_module

from harness import PROJECT

from autograder.release.python_source import imports_of

PUBLIC = ("autograder.checks", "autograder.corpora", "autograder.release")


def test_no_two_classes_share_a_name():
    files = defaultdict(list)
    for path in PROJECT.glob("autograder/**/*.py"):
        for name in re.findall(r"(?m)^class (\w+)", path.read_text("utf-8")):
            files[name].append(path.name)
    assert "Result" in files
    assert {name: own for name, own in files.items() if len(own) > 1} == {}


def test_the_assignments_import_only_what_is_exported():
    exported = {
        f"{package}.{name}" for package in PUBLIC for name in import_module(package).__all__
    }
    paths = [*PROJECT.glob("assignments/**/*.py"), *PROJECT.glob("solutions/**/*.py")]
    names = {name for path in paths for name in imports_of(path.read_bytes())}
    ours = {name for name in names if name.startswith("autograder")}
    assert "autograder.checks.expect" in ours
    assert ours - exported <= set(PUBLIC)


def test_no_package_defines_a_name_that_one_of_its_modules_has():
    """Importing the module would put it in the name's place."""
    for path in PROJECT.glob("autograder/**/__init__.py"):
        body = ast.parse(path.read_text("utf-8")).body
        names = {getattr(node, "name", "") for node in body}
        assert not names & {each.stem for each in path.parent.iterdir()}, path
