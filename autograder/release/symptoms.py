"""Runs each known mistake on the visible tests' small calls, and keeps digests of what it says."""

from collections import defaultdict

from autograder.files import InputError
from autograder.judge.connection import SMALL_BYTES
from autograder.judge.hints import searched_for_hints, slowness, symptom
from autograder.judge.pool import JudgePool
from autograder.model.errors import NothingToGrade
from autograder.model.tests import RunPlan, Timing
from autograder.sandbox.protocol.messages import SCRIPT, Request

from .dry_run import DryRun
from .known_mistakes import KnownMistake
from .replaying import Replayer


def symptoms_by_mistake(
    replay: Replayer,
    mistakes: list[KnownMistake],
    dry_run: DryRun,
    judges: JudgePool,
    probed: set[str],
) -> dict[str, set[str]]:
    assignment, manifest = replay.assignment, replay.manifest
    # With `by_method` a class is no part, but `keeps_arguments` may call it.
    calls = [c for c in small_calls(dry_run, manifest.fair) if c.function in manifest.parts]

    def symptoms_of(known: KnownMistake | None, asked: list[Request]) -> set[str]:
        outcomes = replay(known, asked, patient=True)
        return {symptom(call, 0, outcome) for call, outcome in zip(asked, outcomes, strict=True)}

    right, wrong = symptoms_of(None, calls) if mistakes else set(), {}
    for known in mistakes:
        if (mistake := known.mistake).slow:
            names, replaced = manifest.task(mistake.task).functions, mistake.replaces
            own = [name for name in manifest.members if name.partition(".")[0] in names]
            timed = (
                [replaced]
                if replaced in [*names, *own]
                else [*names, *own, *[SCRIPT] * manifest.has_script]
            )
            wrong[known.name] = {slowness(name.removesuffix(".__init__")) for name in timed}
            continue
        changed = known.functions if manifest.fair else known.changes
        asked = [call for call in calls if call.function in changed]
        try:
            wrong[known.name] = symptoms_of(known, asked) - right
            if not (manifest.methods and known.name in probed):
                task = mistake.task if manifest.methods else 0
                wrong[known.name] |= in_whole_tests(known, dry_run, judges, task)
        except NothingToGrade as refusal:
            path = assignment.solutions / "mistakes.py"
            raise InputError(f"{path}: {known.name}: {refusal}") from None
    return wrong


def mistakes_by_symptom(wrong: dict[str, set[str]]) -> dict[str, list[str]]:
    suspects = defaultdict(list)
    for name, symptoms in wrong.items():
        for digest in symptoms:
            suspects[digest].append(name)
    # A broad mistake contains the narrow one, and has symptoms of its own to be known by.
    return {
        digest: [name for name in names if not any(wrong[other] < wrong[name] for other in names)]
        for digest, names in sorted(suspects.items())
    }


def in_whole_tests(known: KnownMistake, dry_run: DryRun, judges: JudgePool, task: int) -> set[str]:
    """A call on an object, or with a file, means nothing alone. So its test runs. 0 is any task."""
    tests = [
        test.id
        for test in dry_run.reference.values()
        if test.spec.visible and test.exchanges and not test.measured.quality
        if task in (0, test.spec.task)
    ]
    if not tests:
        return set()
    plan = RunPlan(dict.fromkeys(tests, Timing.SKIP), record_calls=True, hints=False)
    result = judges.run(known.upload, plan)
    if result.grader_error or result.nothing_to_grade:
        raise NothingToGrade(result.grader_error or result.summary)
    return {each for test in result.tests for each in test.symptoms}


def small_calls(dry_run: DryRun, has_probes: bool) -> list[Request]:
    """One request for each call, but for those that could be probes."""
    calls = {}
    for test in dry_run.visible:
        exact = {check.request for check in test.checks if has_probes}
        lines = (
            [] if test.measured.quality else [line for line in test.requests if line not in exact]
        )
        for request in map(Request.decode, lines):
            for index in searched_for_hints(request, range(len(request.calls))):
                single = request._replace(calls=[request.calls[index]])
                if len(line := single.encode()) <= SMALL_BYTES:
                    calls[line] = single
    return list(calls.values())
