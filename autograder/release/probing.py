"""Chooses the probes that tell each known mistake from the right answer and from the others."""

from collections import defaultdict
from collections.abc import Container, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import Any, TypeVar

from autograder.checks.display import has_label
from autograder.judge.connection import SMALL_BYTES
from autograder.judge.marksheet import ways_to
from autograder.judge.probes import Probe, as_text, digest_of, digest_of_raising
from autograder.model.errors import StudentError
from autograder.sandbox.protocol.messages import Request
from autograder.sandbox.protocol.values import WireError, encode

from .dry_run import DryRun
from .known_mistakes import KnownMistake
from .replaying import Replayer

PER_CHECK = 150  # of its calls are tried on the mistakes
PER_RULE = 6  # of those are kept, whatever the mistakes say
PER_MISTAKE = 12  # more are kept, on which it is wrong
RECIPE_BYTES = 6000  # of a call with the recipes and files of its objects
T = TypeVar("T")


def spread_out(items: Sequence[T], count: int) -> list[T]:
    step = max(len(items) / count, 1)
    return [items[int(index * step)] for index in range(min(count, len(items)))]


def short_form(answer: Any) -> str:
    """Nothing for an exception, an object, or an answer that is too long to keep."""
    if isinstance(answer, StudentError) or has_label(answer):
        return ""
    with suppress(WireError, UnicodeError):
        if len(line := encode(answer)) <= SMALL_BYTES:
            return line.decode()
    return ""


class Candidates:
    """The small calls of the visible tests that have only one right answer."""

    def __init__(self, dry_run: DryRun, parts: Container[str]) -> None:
        self.calls: dict[str, dict[str, Request]] = defaultdict(dict)  # by function and encoding
        self.rules: dict[str, list[tuple[int, str]]] = defaultdict(list)
        self.raising: dict[str, str] = {}
        self.expected: dict[str, str] = {}  # the digest of the answer, if the call has recipes
        for test in dry_run.visible:
            for check in (
                c for c in test.checks if c.request and (c.function in parts or not c.digests)
            ):
                request = Request.decode(check.request)
                most = RECIPE_BYTES if request.recipes else SMALL_BYTES
                for index, arguments in spread_out(list(enumerate(request.calls)), PER_CHECK):
                    single = request._replace(calls=[arguments])
                    if len(line := as_text(single)) <= most:
                        if request.recipes:
                            self.expected[line] = check.digests[index]
                        self.calls[request.function][line] = single
                        self.raising[line] = check.raises
                        if (rule := (test.spec.task, check.rule)) not in self.rules[line]:
                            self.rules[line].append(rule)

    def probes(self, function: str, every: list[KnownMistake], replay: Replayer) -> list[Probe]:
        calls, probes = self.calls[function], []
        mistakes = [known for known in every if function in known.functions]
        answers = replay(None, list(calls.values()))
        for (line, call), answer in zip(list(calls.items()), answers, strict=False):
            right = digest_of_raising(name) if (name := self.raising[line]) else digest_of(answer)
            # An object may have been changed in a way that its recipe does not show.
            if line in self.expected and digest_of(answer, right) != self.expected[line]:
                del calls[line]
                continue
            idle = any(ways_to(answer, call.calls[0]))
            rules, raises = self.rules[line], bool(name)
            probes.append(Probe(line, rules, right, idle, {}, [], short_form(answer), raises))
        for known in mistakes:
            outcomes = replay(known, list(calls.values()))
            for probe, outcome in zip(probes, outcomes, strict=False):
                if (got := digest_of(outcome, probe.right)) != probe.right:
                    probe.mistakes[known.name] = got
        groups = [
            spread_out([probe for probe in probes if rule in probe.rules], PER_RULE)
            for rule in dict.fromkeys(rule for probe in probes for rule in probe.rules)
        ]
        for known in mistakes:
            wrong = [probe for probe in probes if known.name in probe.mistakes]
            groups.append(spread_out(wrong, PER_MISTAKE))
            for other in mistakes:  # one that tells them apart
                apart = (p for p in wrong if p.mistakes.get(other.name) != p.mistakes[known.name])
                groups.append([next(apart, wrong[0])] if wrong else [])
        kept = {probe.call for group in groups for probe in group}
        probes = [probe for probe in probes if probe.call in kept]
        for known in (known for known in every if function in known.changes - known.functions):
            outcomes = replay(known, [calls[probe.call] for probe in probes])
            for probe, outcome in zip_longest(probes, outcomes):
                if digest_of(outcome, probe.right) != probe.right:
                    probe.inherits.append(known.name)
        return probes
