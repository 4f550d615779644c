"""What a class's results add up to. Every count is of students, so a group of three is three."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from autograder.model.manifest import Manifest, building_on
from autograder.model.result import Result

from .graded import Graded


@dataclass(frozen=True)
class WrongAnswers:
    """Answers that the very same students gave, which most likely have one cause."""

    students: int
    answers: list[str]
    submissions: tuple[int, ...]  # indexes in the class


@dataclass
class Findings:
    manifest: Manifest
    scores: list[float] = field(default_factory=list)
    nothing_to_grade: int = 0
    passes: Counter[str] = field(default_factory=Counter)
    quality: dict[str, Counter[tuple[float, float]]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    mistakes: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    wrong: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    sizes: dict[int, int] = field(default_factory=dict)  # students in each submission

    @classmethod
    def of(cls, graded: list[Graded], manifest: Manifest) -> "Findings":
        """Leaves out the submissions that the grader failed on."""
        findings = cls(manifest)
        for index, one in enumerate(graded):
            if one.score is not None:
                findings.add(index, len(one.members), one.result())
        return findings

    def add(self, index: int, size: int, result: Result) -> None:
        self.sizes[index] = size
        self.scores += [result.score] * size
        self.nothing_to_grade += size * result.nothing_to_grade
        for name in result.mistakes:
            self.mistakes[name].append(index)
        for test in result.tests:
            self.passes[test.id] += size * test.passed
            if test.measured.quality:
                self.quality[test.id][test.measured.quality] += size
        # Hidden tests and later tasks fail from a known mistake too, without showing its hint.
        mistaken = {test.spec.task for test in result.tests if test.mistakes}
        explained = building_on(mistaken, self.manifest.tasks)
        new = [t for t in result.tests if t.spec.task not in explained and not t.unwritten]
        for answer in dict.fromkeys(test.wrong for test in new if test.wrong):
            self.wrong[answer].append(index)

    def students_in(self, submissions: list[int] | tuple[int, ...]) -> int:
        return sum(self.sizes[index] for index in submissions)

    def known_mistakes(self) -> list[tuple[str, int]]:
        counts = {name: self.students_in(indexes) for name, indexes in self.mistakes.items()}
        return Counter(counts).most_common()

    def wrong_answers(self) -> list[WrongAnswers]:
        """Commonest first. One slip fails many tests, and must not fill the list by itself."""
        together = defaultdict(list)
        for answer, indexes in self.wrong.items():
            together[tuple(indexes)].append(answer)
        groups = [WrongAnswers(self.students_in(who), said, who) for who, said in together.items()]
        return sorted(groups, key=lambda group: -group.students)
