"""Checks a stub against the reference, and reads its return types."""

import doctest
import inspect
import types
import typing
from collections import abc
from typing import Any

from autograder.files import InputError
from autograder.judge.shapes import ANY
from autograder.model.manifest import Shape

from .course import Assignment

CONTAINERS = {
    "list": (list, abc.Sequence, abc.Iterable, abc.Iterator),
    "set": (set, frozenset, abc.Set),
    "dict": (dict, abc.Mapping),
    "tuple": (tuple,),
}


def read_stub(assignment: Assignment) -> dict[str, Shape]:
    """The return shape of each function that a task names."""
    stub, reference = assignment.load(assignment.stub), assignment.reference_module
    shapes = {}
    for name in dict.fromkeys(f for task in assignment.settings.tasks for f in task.functions):
        for module in (stub, reference):
            if not callable(getattr(module, name, None)):
                raise InputError(f"{module.__file__}: {name} is in a task, but not in this file.")
        ours, theirs = getattr(stub, name), getattr(reference, name)
        with assignment.authors_code():
            signatures = [inspect.signature(f, eval_str=True) for f in (ours, theirs)]
        if signatures[0] != signatures[1]:
            raise InputError(
                f"{assignment.stub}: {name}{signatures[0]} differs from the reference's"
                f" {name}{signatures[1]}."
            )
        shapes[name] = shape_of(signatures[0].return_annotation)
    check_examples(assignment, stub, vars(stub) | {name: vars(reference)[name] for name in shapes})
    return shapes


def check_examples(assignment: Assignment, stub: types.ModuleType, names: dict[str, Any]) -> None:
    report: list[str] = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE)
    for examples in doctest.DocTestFinder().find(stub, assignment.name, globs=names):
        runner.run(examples, out=report.append)
    if report:
        first = report[0].lstrip("*\n")
        raise InputError(f"{assignment.stub}: the reference does not give this example.\n{first}")


def shape_of(hint: Any) -> Shape:
    if hint in (str, bytes, int, float, bool):
        return [hint.__name__]
    if hint is None or hint is type(None):
        return ["None"]
    if hint is Ellipsis:
        return ["..."]
    origin = typing.get_origin(hint) or hint
    parts = [shape_of(part) for part in typing.get_args(hint)]
    if origin in (typing.Union, types.UnionType):
        return ["union", *parts]
    return next(([kind, *parts] for kind, kinds in CONTAINERS.items() if origin in kinds), ANY)
