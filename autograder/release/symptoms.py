"""Runs each known mistake on the visible tests' small calls, and keeps digests of what it says."""

from collections import defaultdict
from contextlib import closing, suppress
from functools import partial
from itertools import groupby
from pathlib import Path

from autograder.files import Files, InputError
from autograder.judge.connection import SMALL_BYTES
from autograder.judge.hints import searched_for_hints, slowness, symptom
from autograder.judge.pool import JudgePool
from autograder.judge.shapes import WrongShape, conform, without_objects
from autograder.model.errors import NothingToGrade, StudentError
from autograder.model.manifest import GIVEN, Manifest
from autograder.model.tests import RunPlan, Timing
from autograder.sandbox.client import Sandbox
from autograder.sandbox.confinement import Confinement
from autograder.sandbox.launcher import Launcher
from autograder.sandbox.protocol.messages import SCRIPT, Request
from autograder.submission.staging import stage
from autograder.submission.trees import files_under, in_memory

from .course import Assignment
from .dry_run import DryRun
from .known_mistakes import KnownMistake

HANG_SECONDS = 0.5


def find_symptoms(
    assignment: Assignment,
    manifest: Manifest,
    mistakes: list[KnownMistake],
    dry_run: DryRun,
    launcher: Launcher,
    judges: JudgePool,
) -> dict[str, list[str]]:
    """Each symptom, with the names of the mistakes that it points to."""
    calls, given = small_calls(dry_run), files_under(judges.home / GIVEN)
    replay = partial(replay_calls, manifest, launcher, given)
    right = replay(assignment.as_upload(assignment.reference), calls) if mistakes else {}
    right_symptoms = {symptom(calls[line], 0, outcome) for line, outcome in right.items()}
    wrong = {}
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
        changed = {line: call for line, call in calls.items() if call.function in known.changes}
        try:
            wrong[known.name] = {
                symptom(calls[line], 0, outcome)
                for line, outcome in replay(known.upload, changed).items()
            } - right_symptoms | in_whole_tests(known, dry_run, judges)
        except NothingToGrade as refusal:
            path = assignment.solutions / "mistakes.py"
            raise InputError(f"{path}: {known.name}: {refusal}") from None
    suspects = defaultdict(list)
    for name, symptoms in wrong.items():
        for digest in symptoms:
            suspects[digest].append(name)
    # A broad mistake contains the narrow one, and has symptoms of its own to be known by.
    return {
        digest: [name for name in names if not any(wrong[other] < wrong[name] for other in names)]
        for digest, names in sorted(suspects.items())
    }


def in_whole_tests(known: KnownMistake, dry_run: DryRun, judges: JudgePool) -> set[str]:
    """A call on an object, or with a file, means nothing alone. So its test runs."""
    tests = [
        test.id
        for test in dry_run.reference.values()
        if test.spec.visible and test.exchanges and not test.measured.quality
    ]
    if not tests:
        return set()
    result = judges.run(known.upload, RunPlan(dict.fromkeys(tests, Timing.SKIP), record_calls=True))
    if result.grader_error or result.nothing_to_grade:
        raise NothingToGrade(result.grader_error or result.summary)
    return {each for test in result.tests for each in test.symptoms}


def small_calls(dry_run: DryRun) -> dict[bytes, Request]:
    """One request for each call, by its encoding."""
    calls = {}
    for test in dry_run.visible:
        for request in [] if test.measured.quality else map(Request.decode, test.requests):
            for index in searched_for_hints(request, range(len(request.calls))):
                single = request._replace(calls=[request.calls[index]])
                if len(line := single.encode()) <= SMALL_BYTES:
                    calls[line] = single
    return calls


def replay_calls(
    manifest: Manifest,
    launcher: Launcher,
    given: dict[str, Path],
    upload: Files,
    calls: dict[bytes, Request],
) -> dict[bytes, object]:
    """Each call's answer, or the StudentError that came instead."""
    confinement, names = Confinement(manifest.packages, manifest.limits), list(manifest.shapes)
    with (
        stage(in_memory(upload), manifest, given) as program,
        closing(Sandbox(launcher, program, names, confinement, script=not names)) as sandbox,
    ):
        loading = sandbox.load()
        if problems := loading.syntax_errors + loading.problems:
            raise NothingToGrade(problems[0])
        try:
            outcomes = answers_in_runs(sandbox, list(calls.values()))
        except StudentError:
            sandbox.reset()
            outcomes = [outcome_of(sandbox, line) for line in calls]
    for index, call in enumerate(calls.values()):
        with suppress(WrongShape):
            if not isinstance(outcomes[index], StudentError):
                outcomes[index] = conform(
                    outcomes[index], without_objects(manifest.shapes[call.function])
                )
    return dict(zip(calls, outcomes, strict=True))


def answers_in_runs(sandbox: Sandbox, calls: list[Request]) -> list[object]:
    """The quick way, if no call fails: neighbouring calls of one function go in one request."""
    answers = []
    # Keywords would be shared by a request's calls, so a call that has any goes alone.
    for _, group in groupby(calls, lambda call: id(call) if call.keywords else call.function):
        run = list(group)
        request = run[0]._replace(calls=[call.calls[0] for call in run])
        answers += sandbox.call(request.encode(), len(run), HANG_SECONDS).answers.values
    return answers


def outcome_of(sandbox: Sandbox, request: bytes) -> object:
    try:
        return sandbox.call(request, 1, HANG_SECONDS).answers.values[0]
    except StudentError as error:
        return error
