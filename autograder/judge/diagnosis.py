"""Hints in fair scoring: one for each bug, only with evidence, and only where the bug starts."""

from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from autograder.checks.display import harmless
from autograder.checks.failure import Failure
from autograder.model.errors import GraderError, StudentError
from autograder.model.manifest import built_on
from autograder.model.result import TestResult
from autograder.sandbox.client import Sandbox
from autograder.sandbox.protocol.messages import USES, Request

from .evidence import Behaviour, first_task
from .hints import slowness
from .probes import PROBES_FILE, Probe, digest_of, from_text, is_unwritten, outcomes_of, read_probes

if TYPE_CHECKING:
    from .marksheet import Marksheet
    from .workers import Workers


class Diagnosis:
    """It calls the submission in a worker of its own, so that it changes no test."""

    def __init__(self, workers: "Workers", sandbox: Sandbox) -> None:
        self.workers, self.manifest, self.sandbox = workers, workers.manifest, sandbox
        self.behaviours: dict[str, Behaviour] = {}
        self.own: dict[str, Behaviour | None] = {}
        self.order = sorted(self.manifest.shapes, key=self.manifest.task_of)

    @cached_property
    def probes(self) -> dict[str, list[Probe]]:
        path = self.workers.home / PROBES_FILE
        return read_probes(path.read_bytes()) if path.exists() else {}

    @cached_property
    def uses(self) -> dict[str, list[str]]:
        """For each function, the student's own names that it reaches, up to other tasks' ones."""
        with suppress(StudentError):
            request = Request(USES, [(self.order,)], {}).encode()
            if type(uses := self.sandbox.call(request, 1, 2.0).answers.values[0]) is dict:
                lists = {name: used for name, used in uses.items() if type(used) is list}
                return {name: list(map(str, used)) for name, used in lists.items()}
        return {}

    def behaviour(self, function: str) -> Behaviour:
        if function not in self.behaviours:
            probes = self.probes.get(function, [])
            calls = [from_text(probe.call) for probe in probes]
            outcomes = outcomes_of(self.sandbox, calls, self.manifest.shapes) if calls else []
            digests = [digest_of(o, p.right) for o, p in zip(outcomes, probes, strict=False)]
            self.behaviours[function] = Behaviour(probes, digests, is_unwritten(outcomes))
        return self.behaviours[function]

    def called_by(self, function: str) -> set[str]:
        """Where its source tells nothing, those of the tasks that its own builds on."""
        if function not in self.uses:
            earlier = built_on(self.manifest.task_of(function), self.manifest.tasks)
            return {name for name in self.order if self.manifest.task_of(name) in earlier}
        called, waiting = set[str](), [function]
        while waiting:
            new = set(self.uses.get(waiting.pop(), ())).intersection(self.order) - called
            called |= new
            waiting += new
        return called

    def doubtful_helper(self, function: str, other: str) -> str:
        """One that both use, if the stub does not give it and no right function uses it."""
        for helper in self.uses.get(function, ()):
            users = [name for name in self.order if helper in self.uses.get(name, ())]
            is_own = helper not in [*self.order, *self.manifest.given_names]
            if is_own and other in users and all(self.behaviour(name).wrong for name in users):
                return helper
        return ""

    def wrong_callees(self, function: str) -> list[str]:
        """Of two that call each other, the earlier is the cause."""
        called, before = self.called_by(function), self.order[: self.order.index(function)]
        return [
            name
            for name in self.order
            if name in called - {function}
            and (name in before or function not in self.called_by(name))
            and self.behaviour(name).wrong
        ]

    def cause_of(self, function: str) -> tuple[str, str]:
        """The first wrong function whose bug this one could inherit, and any helper they share."""
        if callees := self.wrong_callees(function):
            return callees[0], ""
        for name in self.order[: self.order.index(function)]:
            helper = function not in self.called_by(name) and self.doubtful_helper(function, name)
            # A bug in the helper gets one hint, from the first function that has one.
            if helper and (self.behaviour(name).mistakes or not self.behaviour(function).mistakes):
                return name, helper
        return "", ""

    def own_behaviour(self, function: str) -> Behaviour | None:
        """Without what it inherits. None unless all of that comes from known mistakes."""
        if function not in self.own:
            self.own[function] = None  # while it is worked out
            cause, helper = self.cause_of(function)
            callees = [self.own_behaviour(name) for name in self.wrong_callees(function)]
            if not cause:
                self.own[function] = self.behaviour(function)
            elif not helper and all(each and each.is_explained for each in callees):
                inherited = {name for each in callees if each for name in each.mistakes}
                if all(function in self.manifest.mistakes[name].reaches for name in inherited):
                    self.own[function] = self.behaviour(function).apart_from(inherited)
        return self.own[function]

    def add_to(self, test: TestResult, failure: Failure, sheet: "Marksheet") -> None:
        test.wrong = harmless(failure.wrong)
        # Neither a slow diagnosis nor a fault in it may change the score.
        if self.workers.confinement.deadline.is_half_gone:
            return
        with suppress(GraderError, OSError):
            self.diagnose(test, failure, sheet)

    def diagnose(self, test: TestResult, failure: Failure, sheet: "Marksheet") -> None:
        task, advice = test.spec.task, list[str]()
        failed = [
            (check.request.function, words)
            for words, checks in sheet.checks.items()
            for check in checks
            if check.failure
        ]
        failed += [(name, w) for w in sheet.stopped for name in sorted(sheet.connection.functions)]
        failed = [pair for pair in dict.fromkeys(failed) if pair[0] in self.order]
        earlier = built_on(task, self.manifest.tasks)
        for function, words in failed:
            wrong, (cause, helper) = self.behaviour(function).wrong, self.cause_of(function)
            is_slow = slowness(function) in failure.symptoms
            if names := self.mistakes_in(function, task, words, is_slow):
                test.mistakes += names
            elif cause or (wrong and first_task(wrong) in earlier):
                advice.append(self.mend_first(cause or function, task, helper))
        # One equal answer is weak evidence, so it counts only where the probes show nothing.
        if not advice and not any(self.behaviour(function).wrong for function, _ in failed):
            fitting = [self.manifest.symptoms.get(each, []) for each in failure.symptoms]
            test.mistakes = [names[0] for names in fitting if len(names) == 1][:1]
        test.mistakes = list(dict.fromkeys(test.mistakes))
        hints = dict.fromkeys(f"Hint: {self.manifest.mistakes[n].hint}" for n in test.mistakes)
        test.hinted = bool(hints)
        if lines := [*advice[:1], *hints]:
            test.output, test.wrong = "\n".join([test.output, *lines]), ""

    def mistakes_in(self, function: str, task: int, words: str, is_slow: bool) -> list[str]:
        """Those that break that rule. A rule with no probes, such as a score, takes any."""
        if not (behaviour := self.own_behaviour(function)):
            return []
        earlier = built_on(task, self.manifest.tasks)

        def has_rule(probes: list[Probe]) -> bool:
            return any((task, words) in map(tuple, probe.rules) for probe in probes)

        is_whole = behaviour.is_explained and len(behaviour.mistakes) == 1
        is_whole &= behaviour is self.behaviour(function)
        takes_any = not is_slow and (is_whole or not has_rule(self.probes.get(function, [])))
        return [
            name
            for name, probes in behaviour.mistakes.items()
            if first_task(probes) not in earlier and (takes_any or has_rule(probes))
        ]

    def mend_first(self, function: str, task: int, helper: str = "") -> str:
        behaviour = self.behaviour(function)
        first = first_task(behaviour.wrong)
        if behaviour.unwritten:
            return f"Write {function} first, in Task {first}: the code here needs it."
        what = function if first == task else f"Task {first}"
        link = f", and also uses {harmless(helper[:60])}" if helper else ""
        return f"Mend {what} first: {function} fails its own tests{link}. That may be the cause."
