"""Tells from a function's answers to its probes which known mistakes it makes."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from autograder.model.errors import StudentError

from .probes import Probe, digest_of, is_unwritten

# Short of giving a mistake's answer to every probe, a function must meet all of these.
LEAST_AGREEING = 3  # probes on which it gives the mistake's wrong answer
LEAST_SHARE = 0.75  # of the mistake's wrong answers; another bug may spoil the others
MOST_UNEXPLAINED = 0.5  # other wrong answers under the same rules, for each that agrees
MOST_ELSEWHERE = 0.4  # of the probes that take work, and that no mistake explains


class Behaviour:
    def __init__(self, probes: list[Probe], outcomes: list[Any]) -> None:
        """There may be fewer `outcomes` than probes."""
        self.answers = list(zip(probes, outcomes, strict=False))
        self.unwritten = is_unwritten(outcomes)
        digests = [digest_of(got, probe.right) for probe, got in self.answers]
        pairs = zip(self.answers, digests, strict=True)
        self.wrong_answers = [answer for answer, got in pairs if got != answer[0].right]
        self.wrong = [probe for probe, _ in self.wrong_answers]
        found = recognise(probes, digests)
        self.mistakes = {name: [probes[index] for index in same] for name, same in found.items()}

    @property
    def is_explained(self) -> bool:
        return all(self.mistakes.keys() & probe.mistakes for probe in self.wrong)

    @property
    def is_mostly_right(self) -> bool:
        """On the probes that take work."""
        work = sum(not probe.idle for probe, _ in self.answers)
        return work > 2 * sum(not probe.idle for probe in self.wrong)

    @property
    def only_in_errors(self) -> bool:
        """It is wrong only where it raises or should, so no caller's plain answer inherits that."""
        return not self.unwritten and all(involves_error(*answer) for answer in self.wrong_answers)

    def cover(self) -> set[str] | None:
        """Its mistakes, and the narrowest others that are wrong where it is. None if none are."""
        cover = set(self.mistakes)
        sizes = Counter(name for probe, _ in self.answers for name in probe.mistakes)
        for probe in self.wrong:
            if not probe.mistakes:
                return None
            if cover.isdisjoint(probe.mistakes):
                cover.add(min(probe.mistakes, key=sizes.__getitem__))
        return cover

    def apart_from(self, inherited: set[str]) -> "Behaviour":
        """On the probes that those mistakes of other functions leave alone."""
        return self.where(lambda probe, _: inherited.isdisjoint([*probe.inherits, *probe.mistakes]))

    def apart_from_errors(self) -> "Behaviour":
        return self.where(lambda probe, got: not involves_error(probe, got))

    def where(self, holds: Callable[[Probe, Any], bool]) -> "Behaviour":
        kept = [answer for answer in self.answers if holds(*answer)]
        rest = Behaviour([probe for probe, _ in kept], [got for _, got in kept])
        rest.mistakes = {
            n: same for n, same in rest.mistakes.items() if len(same) >= LEAST_AGREEING
        }
        return rest


def involves_error(probe: Probe, outcome: Any) -> bool:
    return probe.raises or (isinstance(outcome, StudentError) and bool(outcome.raised))


def first_task(probes: Iterable[Probe]) -> int:
    return min(task for probe in probes for task, _ in probe.rules)


def has_rule(probes: Iterable[Probe], task: int, words: str) -> bool:
    return any((task, words) in map(tuple, probe.rules) for probe in probes)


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
        if len(same) >= enough and its <= wrong:
            fitting[name] = same
    found, explained = dict[str, set[int]](), set[int]()
    for name in sorted(fitting, key=lambda name: (-len(fitting[name]), len(differing[name]))):
        if 2 * len(fitting[name] - explained) > len(fitting[name]):
            found[name] = fitting[name]
            explained |= differing[name]
    others = [i for i in range(len(digests)) if i not in explained]
    others = [i for i in others if not probes[i].idle] or others  # true and false are both idle
    if len(wrong.intersection(others)) > MOST_ELSEWHERE * len(others):
        return {}

    def is_most_of_it(same: set[int]) -> bool:
        rules = {tuple(rule) for index in same for rule in probes[index].rules}
        near = [i for i in wrong - explained if rules.intersection(map(tuple, probes[i].rules))]
        return len(near) <= MOST_UNEXPLAINED * len(same)

    return {name: same for name, same in found.items() if is_most_of_it(same)}
