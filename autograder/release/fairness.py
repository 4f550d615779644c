"""Proofs of fair points: what one bug can cost, and what little work can earn."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from autograder.files import Files, read_text
from autograder.model.manifest import Manifest, Shape
from autograder.model.tests import RunPlan, Timing

from .call_graph import CallGraph
from .course import Assignment
from .finding import Finding
from .right_versions import MEASURES

if TYPE_CHECKING:
    from .proofs import Prover

SHORTCUT_PERCENT = 50  # of its task
ECHOES = {"list": "[given]", "set": "{given}", "tuple": "(given,)"}
FULL = {"bool": "True", "int": "1", "float": "1.0"}
EMPTY = {"str", "bytes", "list", "tuple", "set", "dict", "bool", "int", "float"}


def idle_answers(shape: Shape) -> list[str]:
    """As code: an empty answer, the first argument, and that argument wrapped or else a 1."""
    kind = shape[0]
    return [f"{kind}()" if kind in EMPTY else "None", "given", (ECHOES | FULL).get(kind, "given")]


def idle_code(name: str, answer: str) -> str:
    if "." not in name:
        return f"def {name}(given=None, *more, **keywords): return {answer}\n"
    answer = "None" if name.endswith(".__init__") else answer
    return f"{name} = lambda self, given=None, *more, **keywords: {answer}\n"


def untimed(keys: Iterable[str]) -> RunPlan:
    """A timed test passes if its answer will do."""
    return RunPlan(dict.fromkeys(keys, Timing.CHECK_ANSWER), hints=False)


def doing_nothing(prover: "Prover") -> Iterator[Finding]:
    """Each test counts with the most that any such submission earns in it."""
    assignment, best = prover.assignment, dict[str, int]()
    shapes = {name: s for name, s in prover.manifest.parts.items() if s[0] != "class"}
    for way in range(3 if shapes else 0):
        lines = [read_text(assignment.stub) + "\n"] * bool(prover.manifest.methods)
        lines += [idle_code(name, idle_answers(shape)[way]) for name, shape in shapes.items()]
        upload = {assignment.reference.name: "".join(lines).encode()}
        plan = untimed(prover.manifest.tests)
        for test in prover.grade("a solution that does nothing", upload, plan).tests:
            best[test.id] = max(best.get(test.id, 0), test.cents)
    earned = prover.percent(best.values())
    limit = None if assignment.skips_code else assignment.settings.most_for_nothing
    report = f"returning the input or a constant earns at most {earned:g}%"
    if limit and earned >= limit:
        tests = ", ".join(f"{key} ({cents / 100:g})" for key, cents in best.items() if cents)
        yield Finding(f"{assignment.folder}: {report}, not under most_for_nothing, in {tests}.")
    elif shapes:
        yield Finding(report, holds=True)


def plainest(assignment: Assignment) -> Path:
    plain = assignment.solutions / "plain.py"
    return plain if plain.exists() else assignment.reference


def places_for_a_bug(assignment: Assignment, manifest: Manifest) -> list[str]:
    """A helper with one user can cost no more than that user."""
    if not assignment.settings.most_per_bug or assignment.skips_code:
        return []
    helpers = CallGraph(read_text(plainest(assignment)), manifest.methods).shared_functions()
    functions = [name for name, shape in manifest.parts.items() if shape[0] != "class"]
    return list(dict.fromkeys([*functions, *helpers]))


def cost_of_a_bug(prover: "Prover", function: str) -> Iterator[Finding]:
    """The worst bug in one function: it always raises. Only the tests that can reach it run."""
    assignment, manifest = prover.assignment, prover.manifest
    upload = assignment.as_upload(path := plainest(assignment))
    graph = CallGraph(source := read_text(path), manifest.methods)
    users = {name for name in manifest.parts if function in graph.needed_by(name)}
    keys = [key for key, test in prover.dry_run.reference.items() if test.functions & users]
    broken = graph.with_body(source, function, 'raise ArithmeticError("a bug")')
    upload[assignment.reference.name] = broken.encode()
    limit = assignment.settings.most_per_bug or 100
    if is_surely_within(prover, function, upload, keys, limit):
        return
    result = prover.grade(function, upload, untimed(keys))
    cost = prover.percent(test.spec.cents - test.cents for test in result.tests)
    if cost > limit:
        tasks = sorted({test.spec.task for test in result.tests})
        lost = {
            n: sum(t.spec.cents - t.cents for t in result.tests if t.spec.task == n) for n in tasks
        }
        parts = ", ".join(f"{cents / 100:g} in task {n}" for n, cents in lost.items() if cents)
        yield Finding(
            f"{path}: a bug in {function} can cost {cost:g}%, over most_per_bug: {parts}."
        )


def is_surely_within(
    prover: "Prover", function: str, upload: Files, keys: list[str], limit: float
) -> bool:
    """Counts some tests as lost without running them: the slow ones, as far as the limit allows."""
    specs, declared = prover.manifest.tests, prover.dry_run.declared
    if prover.percent(specs[key].cents for key in keys) <= limit:
        return True
    own = [key for key in keys if specs[key].task == prover.manifest.task_of(function)]
    unrun: list[str] = []
    for key in (k for k in keys[::-1] if k not in own and MEASURES & {*declared[k].fixtures}):
        if prover.percent(specs[each].cents for each in [*own, *unrun, key]) <= limit:
            unrun.append(key)
    if not unrun:
        return False
    result = prover.grade(function, upload, untimed(key for key in keys if key not in unrun))
    lost = [test.spec.cents - test.cents for test in result.tests]
    return prover.percent([*lost, *(specs[key].cents for key in unrun)]) <= limit


def shortcut(prover: "Prover", name: str, task: int) -> Iterator[Finding]:
    assignment = prover.assignment
    path = assignment.solutions / "shortcuts" / f"{name}.py"
    keys = [key for key, spec in prover.manifest.tests.items() if spec.task == task]
    if not keys:
        if task not in assignment.skipped:
            yield Finding(f"{path} is a shortcut to task {task}, and there is none.")
        return
    upload: Files = assignment.beside_reference(path)
    plan = replace(prover.full_grading, tests=dict.fromkeys(keys, Timing.MEASURE), hints=False)
    result = prover.grade(path.name, upload, plan)
    share = 100 * sum(t.cents for t in result.tests) / sum(t.spec.cents for t in result.tests)
    report = f"shortcuts/{path.name} earns {share:.0f}% of task {task}"
    scored = [test for test in result.tests if test.id in prover.manifest.thresholds]
    if unscored := [test.output for test in scored if not test.measured.quality]:
        yield Finding(f"{path} gets no score:\n{unscored[0]}")
    elif result.nothing_to_grade:
        yield Finding(f"{path}: {result.summary}")
    elif share >= SHORTCUT_PERCENT:
        yield Finding(f"{assignment.solutions}: {report}, which is not under half.")
    else:
        yield Finding(report, holds=True)
