"""Settles follow-through: which functions each test may have replaced, and by what code."""

import ast

from autograder.model.manifest import Manifest, built_on, parts_of
from autograder.model.tests import Declaration

from .call_graph import CallGraph
from .course import Assignment
from .python_source import imported_by
from .right_methods import MethodGraph

MEASURES = {"quality", "speed", "growth"}


def plan_follow_through(
    assignment: Assignment, tests: dict[str, Declaration], manifest: Manifest
) -> tuple[dict[str, list[str]], dict[str, str]]:
    """The functions by test id, and the code of each."""
    upload, tasks = assignment.as_upload(assignment.reference), assignment.settings.tasks
    methods = manifest.methods
    graph = MethodGraph(upload[assignment.reference.name].decode(), methods, manifest.members)
    mendable, sources = dict[str, list[str]](), dict[str, str]()
    by_number = {task.number: task for task in tasks}
    for key, test in tests.items():
        task = by_number[test.spec.task]
        # A measure is of the whole work, earlier functions included, unless the author says not.
        is_measure = MEASURES.intersection(test.fixtures)
        earlier = task.follow_through if is_measure else built_on(task.number, tasks)
        own = {n if n in methods else n.partition(".")[0] for n in parts_of(task, methods)}
        names = [name for t in tasks if t.number in earlier for name in parts_of(t, methods)]
        names = [name for name in names if name in methods or "." not in name]
        for name in dict.fromkeys(names):
            source = sources.get(name) or graph.code_for(name)
            if not own & graph.needed_by(name) and not imported_by([source.encode()], upload):
                mendable[key], sources[name] = [*mendable.get(key, []), name], source
    return mendable, sources


def given_functions(assignment: Assignment, stub: str) -> dict[str, str]:
    """The code of each helper that the stub has ready-made, if it needs no task's function."""
    graph, tasks = CallGraph(stub), assignment.settings.tasks
    asked = {name.partition(".")[0] for task in tasks for name in task.functions}
    names = [node.name for node in ast.parse(stub).body if isinstance(node, ast.FunctionDef)]
    upload = assignment.as_upload(assignment.reference)
    codes = {name: graph.code_for(name) for name in names if not asked & graph.needed_by(name)}
    return {n: code for n, code in codes.items() if not imported_by([code.encode()], upload)}
