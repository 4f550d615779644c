"""Probes are small visible calls. A function's answers to them tell which mistake it makes."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from autograder.checks.display import show
from autograder.model.errors import StudentError
from autograder.model.manifest import Shape
from autograder.sandbox.calls import Raised
from autograder.sandbox.client import Sandbox
from autograder.sandbox.protocol.messages import Request

from .hints import LONGEST, as_outcome, canonical, digest
from .shapes import WrongShape, conform, without_objects

PROBES_FILE = "probes.json"
HANG_SECONDS = 0.5
MOST_ENDINGS = 2  # hangs and crashes, after which the other calls are not made
MOST_SECONDS = 3.0
STUB_CALLS = 10  # that raise NotImplementedError are enough to tell


class Probe(NamedTuple):
    call: str  # a Request, from `as_text`
    rules: list[tuple[int, str]]  # the task and the rule's words, of each check that makes it
    right: str  # the digest of the right answer
    idle: bool  # doing nothing gives that answer
    mistakes: dict[str, str]  # the digest of each known mistake's answer, where it is wrong
    inherits: list[str]  # the mistakes of other tasks that make it wrong
    answer: str = ""  # the right one, encoded, if it is short
    raises: bool = False  # the right answer is an exception


def as_text(call: Request) -> str:
    return call.encode().decode("utf-8", "surrogateescape")


def from_text(text: str) -> Request:
    return Request.decode(text.encode("utf-8", "surrogateescape"))


def write_probes(probes: Mapping[str, list[Probe]]) -> bytes:
    fields = {name: [probe._asdict() for probe in each] for name, each in probes.items()}
    return json.dumps(fields, separators=(",", ":")).encode()


def read_probes(content: bytes) -> dict[str, list[Probe]]:
    return {name: [Probe(**probe) for probe in each] for name, each in json.loads(content).items()}


def digest_of(outcome: Any, right: str = "") -> str:
    """A subclass of the right exception is right too."""
    if isinstance(outcome, StudentError) and right in map(digest_of_raising, outcome.raised):
        return right
    return digest(show(canonical(as_outcome(outcome), rounded=True), LONGEST))[:8]


def digest_of_raising(name: str) -> str:
    return digest_of({"fault": name})


def outcomes_of(
    sandbox: Sandbox, calls: Sequence[Request], shapes: Mapping[str, Shape], patient: bool = False
) -> list[Any]:
    """Each call's answer, or the StudentError that came instead. It may stop before the last."""
    try:
        outcomes = answers_in_runs(sandbox, calls)
    except StudentError:
        sandbox.reset()
        outcomes, endings, spent = [], 0, 0.0
        for call in calls:
            try:
                reply = sandbox.call(call.encode(), 1, HANG_SECONDS)
                outcomes.append(reply.answers.values[0])
                spent += reply.spent
            except StudentError as error:
                outcomes.append(error)
                spent += error.spent if isinstance(error, Raised) else 0
                endings += not isinstance(error, Raised)
            is_stub = len(outcomes) == STUB_CALLS and is_unwritten(outcomes)
            if not patient and (endings == MOST_ENDINGS or spent > MOST_SECONDS or is_stub):
                break
    sandbox.reset()
    for index, outcome in enumerate(outcomes):
        with suppress(WrongShape):
            if not isinstance(outcome, StudentError):
                outcomes[index] = conform(outcome, without_objects(shapes[calls[index].function]))
    return outcomes


def is_unwritten(outcomes: list[Any]) -> bool:
    raised = (each.raised if isinstance(each, StudentError) else () for each in outcomes)
    return bool(outcomes) and all("NotImplementedError" in names for names in raised)


def answers_in_runs(sandbox: Sandbox, calls: Sequence[Request]) -> list[Any]:
    """The quick way, if no call fails: like calls that are neighbours go in one request."""
    answers = []
    for _, group in groupby(calls, likeness):
        run = list(group)
        request = run[0]._replace(calls=[call.calls[0] for call in run])
        answers += sandbox.call(request.encode(), len(run), HANG_SECONDS).answers.values
    return answers


def likeness(call: Request) -> object:
    """A request's calls share its keywords, so a call that could change one goes alone."""
    is_safe = all(type(value) in (str, int, float, bool) for value in call.keywords.values())
    return repr(call._replace(calls=[])) if is_safe else id(call)
