"""Checks a stub against the reference, and reads its return types."""

import doctest
import inspect
import re
import types
import typing
from collections import abc
from functools import cached_property
from typing import Any

from autograder.judge.shapes import ANY, VALUE
from autograder.model.manifest import Shape
from autograder.sandbox.protocol.objects import OPERATORS

from .course import Assignment
from .problems import Problems
from .settings import functions_only_in

CONTAINERS = {
    "list": (list, abc.Sequence, abc.Iterable, abc.Iterator),
    "set": (set, frozenset, abc.Set),
    "dict": (dict, abc.Mapping),
    "tuple": (tuple,),
}
PLAIN = (str, bytes, int, float, abc.Mapping, abc.Sequence, abc.Set)
# What differs between two files that say the same: a class's module, or an address.
INCIDENTAL = r"tokenworks_\w+\.| at 0x\w+"


class Stub:
    def __init__(self, assignment: Assignment, problems: Problems) -> None:
        self.assignment, self.problems = assignment, problems
        self.module = self.reference = assignment.reference_module
        with problems.noting():  # if it does not load, the reference stands in for it
            self.module = assignment.load(assignment.stub)
        settings = assignment.settings
        self.graded = [name for task in assignment.graded_tasks for name in task.functions]
        tops = dict.fromkeys(n.partition(".")[0] for t in settings.tasks for n in t.functions)
        self.named = {top: item for top in tops if callable(item := getattr(self.module, top, 0))}
        self.objects = (
            assignment.format > 1
            or any(task.script for task in settings.tasks)
            or any(isinstance(item, type) for item in self.named.values())
        )
        self.classes = {
            name: item
            for name, item in vars(self.module).items()
            if isinstance(item, type) and self.objects
            if name in self.named or item.__module__ == self.module.__name__
        }
        self.skipped = functions_only_in(assignment.skipped, settings.tasks)

    def is_skipped(self, name: str) -> bool:
        return not self.skipped.isdisjoint({name, name.partition(".")[0]})

    def shapes(self) -> dict[str, Shape]:
        """The return shape of each function and class that a task names."""
        return {
            name: ["class", [name]] if name in self.classes else self.returned_by(item)
            for name, item in self.named.items()
        }

    def members(self) -> dict[str, Shape]:
        shapes: dict[str, Shape] = {}
        for name, kind in self.classes.items():
            if name not in self.named:
                shapes[name] = ["class", [name]]
            for attribute, hint in self.hints(kind).items():
                shapes[f"{name}.{attribute}"] = ["attribute", self.shape_of(hint)]
            for attribute, item in members_of(kind).items():
                getter = getattr(item, "fget", None) or getattr(item, "func", None)
                shape = self.returned_by(getter or getattr(kind, attribute))
                shapes[f"{name}.{attribute}"] = ["attribute", shape] if getter else shape
            shapes[f"{name}.__init__"] = VALUE
        if self.assignment.settings.suite:  # its tests ask for themselves what a class has
            return {name: VALUE for name in shapes if name.endswith((".__eq__", ".__init__"))}
        return shapes

    def methods(self) -> dict[str, int]:
        """Each one's task. A task that names a class has those that the stub leaves to write."""
        tasks, members = self.assignment.settings.tasks[::-1], self.members()
        left = {
            f"{name}.{member}": task.number
            for task in tasks
            for name in task.functions
            for member, item in (
                members_of(self.classes[name]) if name in self.classes else {}
            ).items()
            if "NotImplementedError" in getattr(getattr(item, "__code__", None), "co_names", ())
        }
        named = {n: task.number for task in tasks for n in task.functions if "." in n}
        return {name: (left | named)[name] for name in members if name in left | named}

    def check(self) -> None:
        methods = [f"{n}.{m}" for n, kind in self.classes.items() for m in members_of(kind)]
        for name in dict.fromkeys([*self.graded, *self.classes, *methods]):
            if not self.is_skipped(name):
                with self.problems.noting():
                    self.compare(name)
        if not self.assignment.settings.suite and self.module is not self.reference:
            self.check_examples()

    def compare(self, name: str) -> None:
        files = {self.assignment.stub: self.module, self.assignment.reference: self.reference}
        found = {path: look_up(module, name) for path, module in files.items()}
        for path in (path for path, item in found.items() if item is None):
            where = "a task" if name in self.graded else "the stub"
            report = self.problems.add if self.is_needed(name) else self.problems.demand
            report(f"{path}: {name} is in {where}, but not in this file.")
        if all(callable(item) and not isinstance(item, type) for item in found.values()):
            with self.assignment.authors_code():
                evaluate = not self.assignment.settings.suite
                ours, theirs = (inspect.signature(f, eval_str=evaluate) for f in found.values())
            texts = [re.sub(INCIDENTAL, "", str(signature)) for signature in (ours, theirs)]
            if ours != theirs and texts[0] != texts[1]:
                self.problems.add(
                    f"{self.assignment.stub}: {name}{texts[0]} differs from the reference's"
                    f" {name}{texts[1]}."
                )

    def is_needed(self, name: str) -> bool:
        return name.partition(".")[0] in {each.partition(".")[0] for each in self.graded}

    def check_examples(self) -> None:
        """Code that the stub gives then calls the reference's functions, as it will a student's."""
        name, names = self.assignment.name, vars(self.module)
        tests = doctest.DocTestFinder().find(self.module, name, globs={})
        right = [*self.named, *self.classes]
        names.update({n: vars(self.reference)[n] for n in right if n in vars(self.reference)})
        runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE)
        for test in tests:
            report: list[str] = []
            test.globs = dict(names)
            if not self.is_skipped(test.name.removeprefix(f"{name}.")):
                runner.run(test, out=report.append)
            if report:
                self.problems.add(
                    f"{self.assignment.stub}: the reference does not give this example.\n"
                    + report[0].lstrip("*\n").rstrip()
                )

    def hints(self, item: Any) -> dict[str, Any]:
        if self.assignment.settings.suite:
            return {}
        try:
            return typing.get_type_hints(item)
        except Exception:  # the check of its signature says why
            return {}

    def returned_by(self, function: Any) -> Shape:
        shape = self.shape_of(self.hints(function).get("return", Any))
        # It is called for its effect, so what it returns counts only if a test looks.
        return VALUE if self.objects and shape == ["None"] else shape

    def shape_of(self, hint: Any) -> Shape:
        if hint in (str, bytes, int, float, bool):
            return [hint.__name__]
        if hint is None or hint is type(None):
            return ["None"]
        if hint is Ellipsis:
            return ["..."]
        origin = typing.get_origin(hint) or hint
        name = getattr(origin, "__name__", "")
        if name in ("ndarray", "NDArray"):
            return ["array"]
        parts = [self.shape_of(part) for part in typing.get_args(hint)]
        if origin in (typing.Union, types.UnionType):
            return ["union", *parts]
        if origin is typing.ClassVar:
            return parts[0]
        if self.objects and origin in (abc.Iterator, abc.Generator):
            return ["iterator", [*parts, VALUE][0]]
        for kind, kinds in CONTAINERS.items():
            if origin in kinds:
                return [kind, *parts]
        is_data = isinstance(origin, type) and issubclass(origin, PLAIN)
        if name in self.classes and (
            name in self.named or not is_data or hasattr(origin, "_fields")
        ):
            return ["class", [name]]
        return VALUE if self.objects and not is_data else ANY


def members_of(kind: type) -> dict[str, Any]:
    """Its public methods, properties and operators, with those of the author's other classes."""
    own = [base for base in reversed(kind.__mro__) if base.__module__ == kind.__module__]
    kinds = (types.FunctionType, classmethod, staticmethod, property, cached_property)
    return {
        name: item
        for base in own
        for name, item in vars(base).items()
        if isinstance(item, kinds) or hasattr(item, "__wrapped__")
        if name[0] != "_" or name in OPERATORS or name == "__init__"
    }


def look_up(module: types.ModuleType, name: str) -> Any:
    top, _, member = name.partition(".")
    found = getattr(module, top, None)
    return getattr(found, member, None) if member else found if callable(found) else None
