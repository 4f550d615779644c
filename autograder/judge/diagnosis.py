"""Hints in fair scoring: one for each bug, only with evidence, and only where the bug starts."""

from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from autograder.checks.display import harmless
from autograder.checks.failure import Failure
from autograder.checks.running import Check
from autograder.model.errors import GraderError
from autograder.model.manifest import built_on
from autograder.model.result import Advice, TestResult
from autograder.sandbox.client import Sandbox

from .evidence import Behaviour, first_task, has_rule
from .general_hints import hint_from_answers, hint_from_source
from .hints import slowness
from .probes import PROBES_FILE, Probe, from_text, outcomes_of, read_probes
from .reading import Reading

if TYPE_CHECKING:
    from .marksheet import Marksheet
    from .workers import Workers


class Diagnosis:
    """It calls the submission in a worker of its own, so that it changes no test."""

    def __init__(self, workers: "Workers", sandbox: Sandbox) -> None:
        self.workers, self.manifest, self.sandbox = workers, workers.manifest, sandbox
        self.reading = Reading(sandbox, self.manifest)
        self.behaviours: dict[str, Behaviour] = {}
        self.own: dict[str, Behaviour | None] = {}
        self.order = sorted(self.manifest.parts, key=self.manifest.task_of)

    @cached_property
    def probes(self) -> dict[str, list[Probe]]:
        path = self.workers.home / PROBES_FILE
        return read_probes(path.read_bytes()) if path.exists() else {}

    def behaviour(self, function: str) -> Behaviour:
        if function not in self.behaviours:
            probes = self.probes.get(function, [])
            calls = [from_text(probe.call) for probe in probes]
            outcomes = outcomes_of(self.sandbox, calls, self.manifest.parts) if calls else []
            self.behaviours[function] = Behaviour(probes, outcomes)
        return self.behaviours[function]

    def called_by(self, function: str) -> set[str]:
        """Where its source tells nothing, those of the tasks that its own builds on."""
        if function not in self.reading.uses:
            earlier = built_on(self.manifest.task_of(function), self.manifest.tasks)
            return {name for name in self.order if self.manifest.task_of(name) in earlier}
        return self.reading.reached_by(function).intersection(self.order) | self.shown_by(function)

    def shown_by(self, function: str) -> set[str]:
        """A used class's constructor has no probes, so the other methods of its task stand in."""
        methods, task = self.manifest.methods, self.manifest.task_of(function)
        earlier = built_on(task, self.manifest.tasks)
        used = {n.partition(".")[0] for n in (function, *self.reading.reached_by(function))}
        if any(from_text(probe.call).recipes for probe in self.probes.get(function, [])[:1]):
            used |= self.manifest.shapes.keys()  # it is given an object, and may only read it
        making = {methods.get(f"{name}.__init__") for name in used} & earlier
        return {name for name, number in methods.items() if number in making}

    def behind(self, method: str) -> str:
        """The first wrong function that its task's constructor calls.

        Empty if known mistakes explain all of the method's own wrong answers.
        """
        methods = self.manifest.methods
        constructor = f"{method.partition('.')[0]}.__init__"
        if method not in methods or methods.get(constructor) != methods[method]:
            return ""
        if self.behaviour(method).mistakes and self.behaviour(method).is_explained:
            return ""
        called = self.reading.reached_by(constructor) - {method}
        return next((n for n in self.order if n in called and self.behaviour(n).wrong), "")

    def doubtful_helper(self, function: str, other: str) -> str:
        """One that both use, if no function that answers its probes rightly uses it.

        For a helper that only gathers matches, mostly right answers are enough.
        """
        for helper, users in self.reading.helpers_of(function).items():
            tried = [self.behaviour(name) for name in users if name in self.probes]
            if other not in users or not all(b.wrong for b in [self.behaviour(other), *tried]):
                continue
            if not (any(b.is_mostly_right for b in tried) and self.reading.is_relay(helper)):
                return helper
        return ""

    def may_share_a_bug(self, function: str) -> bool:
        """With a function whose hint comes first: an earlier one, or one with a known mistake."""
        others = {name for users in self.reading.helpers_of(function).values() for name in users}
        before = self.order[: self.order.index(function)]
        return any(
            self.behaviour(name).wrong if name in before else self.behaviour(name).mistakes
            for name in sorted(others - {function})
        )

    def wrong_callees(self, function: str, error: bool = True) -> list[str]:
        """Of two that call each other, the earlier is the cause. `error` is as in `cause_of`."""
        called, before = self.called_by(function), self.order[: self.order.index(function)]
        return [
            name
            for name in self.order
            if name in called - {function}
            and (name in before or function not in self.called_by(name))
            and self.behaviour(name).wrong
            and (error or not self.behaviour(name).only_in_errors or self.reading.catches(function))
        ]

    def cause_of(self, function: str, error: bool = True) -> tuple[str, str]:
        """The first wrong function whose bug this one could inherit, and any helper they share.

        Without `error`, only as the cause of a wrong answer that has no exception in it.
        """
        if callees := self.wrong_callees(function, error):
            return callees[0], ""
        for name in self.order[: self.order.index(function)]:
            helper = function not in self.called_by(name) and self.doubtful_helper(function, name)
            # A bug in the helper gets one hint, from the first function that has one.
            if helper and (self.behaviour(name).mistakes or not self.behaviour(function).mistakes):
                return name, helper
        return "", ""

    def own_behaviour(self, function: str) -> Behaviour | None:
        """Without what it inherits. None unless known mistakes or errors show where that is."""
        if function not in self.own:
            self.own[function] = None  # while it is worked out
            cause, helper = self.cause_of(function)
            callees = [self.own_behaviour(name) for name in self.wrong_callees(function)]
            covers = [each and each.cover() for each in callees]
            if not cause:
                self.own[function] = self.behaviour(function)
            elif not helper and None not in covers:
                inherited = {name for cover in covers for name in cover or ()}
                if all(function in self.manifest.mistakes[name].reaches for name in inherited):
                    self.own[function] = self.behaviour(function).apart_from(inherited)
            if not self.own[function] and not self.cause_of(function, error=False)[0]:
                self.own[function] = self.behaviour(function).apart_from_errors()
        return self.own[function]

    def add_to(self, test: TestResult, failure: Failure, sheet: "Marksheet") -> None:
        test.wrong = harmless(failure.wrong)
        # Neither a slow diagnosis nor a fault in it may change the score.
        if self.workers.confinement.deadline.is_half_gone:
            return
        with suppress(GraderError, OSError):
            self.diagnose(test, failure, sheet)

    def diagnose(self, test: TestResult, failure: Failure, sheet: "Marksheet") -> None:
        task, advice = test.spec.task, list[Advice]()
        failed = [
            (check.request.function, words)
            for words, checks in sheet.checks.items()
            for check in checks
            if check.failure
        ]
        failed += [(name, w) for w in sheet.stopped for name in sorted(sheet.connection.functions)]
        failed = [pair for pair in dict.fromkeys(failed) if pair[0] in self.order]
        earlier, general = built_on(task, self.manifest.tasks), list[str]()
        inherited = set()
        for function, words in failed:
            error = sheet.connection.has_raised or any(c.raises for c in sheet.checks[words])
            wrong, (cause, helper) = self.behaviour(function).wrong, self.cause_of(function, error)
            general.append(self.general_hint(function, task, words, sheet.checks[words]))
            is_slow = slowness(function) in failure.symptoms
            if names := self.mistakes_in(function, task, words, is_slow):
                test.mistakes += names
            elif cause or (wrong and (first_task(wrong) in earlier or self.behind(function))):
                first = cause or function
                advice.append(self.mend_first(self.behind(first) or first, task, helper))
                own = cause and self.own_behaviour(function)
                if not (own and has_rule(own.wrong, task, words)):
                    inherited.add((function, words))
        advice += [] if test.mistakes else self.on_constructors(sheet, earlier, test.unwritten)
        not_own = {words for _, words in inherited} - {w for _, w in set(failed) - inherited}
        test.rules = [words for words in test.rules if words not in not_own]
        # One equal answer is weak evidence, so it counts only where the probes show nothing.
        if not advice and not any(self.behaviour(function).wrong for function, _ in failed):
            fitting = [self.manifest.symptoms.get(each, []) for each in failure.symptoms]
            test.mistakes = [names[0] for names in fitting if len(names) == 1][:1]
        test.mistakes = list(dict.fromkeys(test.mistakes))
        hints = [self.manifest.mistakes[name].hint for name in test.mistakes]
        if advice or hints:  # after a general hint, staff still need to see the answer
            test.wrong = ""
        hints = list(dict.fromkeys(hints)) or list(filter(None, general))[:1]
        test.hinted, lines = bool(hints), [f"Hint: {hint}" for hint in hints]
        if advice:
            test.advice = advice[0]
            lines.insert(0, test.advice.line)
        test.output = "\n".join([test.output, *lines])

    def on_constructors(
        self, sheet: "Marksheet", earlier: set[int], unwritten: bool
    ) -> list[Advice]:
        """For each earlier task's constructor that failed here. Constructors have no probes.

        An unwritten one is not the cause of a wrong answer that came before it.
        """
        requests = (f.request for f in sheet.stopped.values() if unwritten or not f.is_unwritten)
        names = (f"{request.function}.__init__" for request in requests if request)
        return [
            Advice(task, f"Finish Task {task} first: the code here needs a working {name}.")
            for name in names
            if (task := self.manifest.methods.get(name)) in earlier
        ]

    def general_hint(self, function: str, task: int, words: str, checks: list[Check]) -> str:
        """For a wrong function that makes no known mistake, in the first task that shows it."""
        behaviour, own = self.behaviour(function), self.own_behaviour(function)
        if not behaviour.wrong or behaviour.unwritten or (own and own.mistakes):
            return ""
        if first_task(behaviour.wrong) in built_on(task, self.manifest.tasks):
            return ""
        shares = self.may_share_a_bug(function)
        requests = [c.request for c in checks if c.failure and c.request.function == function]
        if hint := hint_from_source(self.reading, function, requests, alone=shares):
            return hint
        fits = own is behaviour and not shares and has_rule(behaviour.wrong, task, words)
        return hint_from_answers(function, behaviour) if fits else ""

    def mistakes_in(self, function: str, task: int, words: str, is_slow: bool) -> list[str]:
        """Those that break that rule. A rule with no probes, such as a score, takes any."""
        if not (behaviour := self.own_behaviour(function)):
            return []
        earlier = built_on(task, self.manifest.tasks)
        is_whole = behaviour.is_explained and len(behaviour.mistakes) == 1
        is_whole &= behaviour is self.behaviour(function)
        takes_any = not is_slow and (
            is_whole or not has_rule(self.probes.get(function, []), task, words)
        )
        return [
            name
            for name, probes in behaviour.mistakes.items()
            if first_task(probes) not in earlier and (takes_any or has_rule(probes, task, words))
        ]

    def mend_first(self, function: str, task: int, helper: str = "") -> Advice:
        behaviour = self.behaviour(function)
        first = first_task(behaviour.wrong)
        if behaviour.unwritten:
            return Advice(
                first, f"Write {function} first, in Task {first}: the code here needs it."
            )
        what = function if first == task else f"Task {first}"
        link = f", and also uses {harmless(helper[:60])}" if helper else ""
        line = f"Mend {what} first: {function} fails its own tests{link}. That may be the cause."
        return Advice(first, line)
