"""Runs each known mistake on the visible tests' small calls, and keeps digests of what it says."""

import re
from collections import defaultdict
from contextlib import closing, suppress
from typing import Any

from autograder.checks.expectations import SEARCHED_FOR_HINTS, shortest_first
from autograder.checks.manifest import Manifest
from autograder.checks.shapes import WrongShape, conform
from autograder.checks.student import SMALL_BYTES, Batch
from autograder.checks.symptoms import slowness
from autograder.files import InputError
from autograder.sandbox.client import Confinement, Sandbox
from autograder.sandbox.outcomes import Fault, NothingToGrade
from autograder.sandbox.upload import stage
from autograder.text_files import read_text

from .course import Assignment
from .judging import Files, as_submission, laid_out
from .mistakes import Mistake
from .reach import reach

HANG_SECONDS = 0.5
OUR_IMPORT = r"(?m)^from autograder\.release import .*"
STAND_INS = "edit = mistake = lambda **_: lambda function: function"


def read_mistakes(assignment: Assignment) -> dict[str, Mistake]:
    path = assignment.solutions / "mistakes.py"
    if not path.exists():
        return {}
    names = vars(assignment.load(path, reference=assignment.reference_module))
    marked = {name: getattr(item, "mistake", item) for name, item in names.items()}
    mistakes = {name: item for name, item in marked.items() if isinstance(item, Mistake)}
    source = read_text(assignment.reference)
    for name, known in mistakes.items():
        if known.task not in [task.number for task in assignment.settings.tasks]:
            raise InputError(f"{path}: {name} is in task {known.task}, and there is none.")
        if known.replaces and not hasattr(assignment.reference_module, known.replaces):
            raise InputError(
                f"{path}: {name} replaces {known.replaces}, which the reference lacks."
            )
        if not known.replaces and (count := source.count(known.old)) != 1:
            raise InputError(f"{path}: {name} edits text that the reference has {count} times.")
    return mistakes


def mistaken_submission(assignment: Assignment, name: str, known: Mistake) -> Files:
    source, main = read_text(assignment.reference), assignment.reference.name
    if not known.replaces:
        return {main: source.replace(known.old, known.new).encode()}
    mistakes = re.sub(OUR_IMPORT, STAND_INS, read_text(assignment.solutions / "mistakes.py"))
    return {
        main: f"{source}\nfrom mistakes import {name} as {known.replaces}\n".encode(),
        "mistakes.py": mistakes.encode(),
        "reference.py": source.encode(),
    }


def find_symptoms(
    assignment: Assignment, manifest: Manifest, mistakes: dict[str, Mistake], batches: list[Any]
) -> dict[str, list[str]]:
    calls = small_calls(batches)
    right = replay(as_submission(assignment, assignment.reference), manifest, calls)
    wrong = {}
    for name, known in mistakes.items():
        if known.slow:
            task = next(task for task in assignment.settings.tasks if task.number == known.task)
            timed = [known.replaces] if known.replaces in task.functions else task.functions
            wrong[name] = set(map(slowness, timed))
            continue
        reached = reach(read_text(assignment.reference), known)
        affected = {request: call for request, call in calls.items() if call.name in reached}
        try:
            wrong[name] = (
                replay(mistaken_submission(assignment, name, known), manifest, affected) - right
            )
        except NothingToGrade as refusal:
            raise InputError(f"{assignment.solutions / 'mistakes.py'}: {name}: {refusal}") from None
    suspects = defaultdict(list)
    for name, symptoms in wrong.items():
        for symptom in symptoms:
            suspects[symptom].append(name)
    # A broad mistake contains the narrow one, and has symptoms of its own to be known by.
    return {
        symptom: [name for name in names if not any(wrong[other] < wrong[name] for other in names)]
        for symptom, names in sorted(suspects.items())
    }


def small_calls(batches: list[Any]) -> dict[bytes, Batch]:
    calls = {}
    for name, many, keywords, scored in batches:
        order = [] if scored else shortest_first(Batch(name, many, keywords), range(len(many)))
        for index in order[:SEARCHED_FOR_HINTS]:
            single = Batch(name, [many[index]], keywords)
            if len(request := single.encode()) <= SMALL_BYTES:
                calls[request] = single
    return calls


def replay(files: Files, manifest: Manifest, calls: dict[bytes, Batch]) -> set[str]:
    functions, symptoms = list(manifest.shapes), set()
    with (
        laid_out(files) as upload,
        stage(upload, manifest.name, functions, "") as program,
        closing(Sandbox(program, functions, Confinement(manifest.packages))) as sandbox,
    ):
        if problems := sandbox.load().problems:
            raise NothingToGrade(problems[0])
        for request, call in calls.items():
            try:
                outcome = sandbox.call(request, 1, HANG_SECONDS).values[0]
                with suppress(WrongShape):
                    outcome = conform(outcome, manifest.shapes[call.name])
            except Fault as fault:
                outcome = fault
            symptoms.add(call.symptom(0, outcome))
    return symptoms
