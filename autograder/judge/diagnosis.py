"""Hints in fair scoring: one for each bug, only with evidence, and only where the bug starts."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from autograder.checks.display import harmless
from autograder.checks.failure import Failure
from autograder.model.errors import GraderError, StudentError
from autograder.model.manifest import built_on
from autograder.model.result import TestResult
from autograder.sandbox.client import Sandbox
from autograder.sandbox.protocol.messages import USES, Request

from .hints import slowness
from .probes import PROBES_FILE, Probe, digest_of, from_text, is_unwritten, outcomes_of, read_probes

if TYPE_CHECKING:
    from .marksheet import Marksheet
    from .workers import Workers

# Short of giving a mistake's answer to every probe, a function must meet all of these.
LEAST_AGREEING = 3  # probes on which it gives the mistake's wrong answer
LEAST_SHARE = 0.6  # of the mistake's wrong answers; another bug may change the others
MOST_RIGHT = 0.1  # of the probes that the mistake gets wrong
MOST_UNEXPLAINED = 0.5  # other wrong answers under the same rules, for each that agrees
MOST_ELSEWHERE = 0.4  # of the probes that take work, and that no mistake explains


@dataclass(frozen=True)
class Behaviour:
    """How one function did on its probes."""

    wrong: list[Probe]
    mistakes: dict[str, list[Probe]]  # those that it makes, and the probes that show each
    unwritten: bool = False

    @property
    def is_explained(self) -> bool:
        return len(self.wrong) <= sum(map(len, self.mistakes.values()))


def first_task(probes: Iterable[Probe]) -> int:
    return min(task for probe in probes for task, _ in probe.rules)


def recognise(probes: list[Probe], digests: list[str]) -> dict[str, set[int]]:
    """The mistakes that a function with those answers makes, and the probes that show each."""
    wrong = {index for index, got in enumerate(digests) if got != probes[index].right}
    fitting, differing = {}, {}
    for name in dict.fromkeys(name for index in sorted(wrong) for name in probes[index].mistakes):
        its = differing[name] = {i for i in range(len(digests)) if name in probes[i].mistakes}
        same = {index for index in its if digests[index] == probes[index].mistakes[name]}
        if same == its == wrong:
            return {name: same}
        enough = max(LEAST_AGREEING, LEAST_SHARE * len(its))
        if len(same) >= enough and len(its - wrong) <= MOST_RIGHT * len(its):
            fitting[name] = same
    found, explained = dict[str, set[int]](), set[int]()
    for name in sorted(fitting, key=lambda name: (-len(fitting[name]), len(differing[name]))):
        if 2 * len(fitting[name] - explained) > len(fitting[name]):
            found[name] = fitting[name]
            explained |= differing[name]
    others = [i for i in range(len(digests)) if i not in explained and not probes[i].idle]
    if len(wrong.intersection(others)) > MOST_ELSEWHERE * len(others):
        return {}

    def is_most_of_it(same: set[int]) -> bool:
        rules = {tuple(rule) for index in same for rule in probes[index].rules}
        near = [i for i in wrong - explained if rules.intersection(map(tuple, probes[i].rules))]
        return len(near) <= MOST_UNEXPLAINED * len(same)

    return {name: same for name, same in found.items() if is_most_of_it(same)}


class Diagnosis:
    """It calls the submission in a worker of its own, so that it changes no test."""

    def __init__(self, workers: "Workers", sandbox: Sandbox) -> None:
        self.workers, self.manifest, self.sandbox = workers, workers.manifest, sandbox
        self.behaviours: dict[str, Behaviour] = {}
        self.order = list(self.manifest.shapes)
        self.order.sort(key=self.manifest.task_of)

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
            found = recognise(probes, digests)
            self.behaviours[function] = Behaviour(
                [p for p, got in zip(probes, digests, strict=False) if got != p.right],
                {name: [probes[index] for index in same] for name, same in found.items()},
                is_unwritten(outcomes),
            )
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

    def cause_of(self, function: str) -> tuple[str, str]:
        """The first wrong function whose bug this one could inherit, and any helper they share."""
        called, before = self.called_by(function), self.order[: self.order.index(function)]
        for name in (name for name in self.order if name in called and name != function):
            if (name in before or function not in self.called_by(name)) and self.behaviour(
                name
            ).wrong:
                return name, ""
        for name in (name for name in before if function not in self.called_by(name)):
            # A bug in the helper gets one hint, from the first function that has one.
            if (helper := self.doubtful_helper(function, name)) and (
                self.behaviour(name).mistakes or not self.behaviour(function).mistakes
            ):
                return name, helper
        return "", ""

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
        is_slow = {name for name, _ in failed if slowness(name) in failure.symptoms}
        for function, words in dict.fromkeys(pair for pair in failed if pair[0] in self.order):
            behaviour = self.behaviour(function)
            cause, helper = self.cause_of(function)
            if cause:
                advice.append(self.mend_first(cause, task, helper))
            elif names := self.mistakes_in(function, task, words, function in is_slow):
                test.mistakes += names
            elif behaviour.wrong and first_task(behaviour.wrong) in built_on(
                task, self.manifest.tasks
            ):
                advice.append(self.mend_first(function, task))
            elif behaviour.wrong:
                is_slow.discard(function)  # it may hang, and not be slow at all
        if not (test.mistakes or advice):
            stale = {slowness(name) for name, _ in failed if name not in is_slow}
            fitting = [
                self.manifest.symptoms.get(s, []) for s in failure.symptoms if s not in stale
            ]
            test.mistakes = [names[0] for names in fitting if len(names) == 1][:1]
        test.mistakes = list(dict.fromkeys(test.mistakes))
        hints = dict.fromkeys(f"Hint: {self.manifest.mistakes[n].hint}" for n in test.mistakes)
        test.hinted = bool(hints)
        if lines := [*advice[:1], *hints]:
            test.output, test.wrong = "\n".join([test.output, *lines]), ""

    def mistakes_in(self, function: str, task: int, words: str, is_slow: bool) -> list[str]:
        """Those that break that rule. A rule with no probes, such as a score, takes any."""
        behaviour, earlier = self.behaviour(function), built_on(task, self.manifest.tasks)

        def has_rule(probes: list[Probe]) -> bool:
            return any((task, words) in map(tuple, probe.rules) for probe in probes)

        is_whole = behaviour.is_explained and len(behaviour.mistakes) == 1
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
