"""What a class's results add up to. Every count is of students, so a group of three is three."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from autograder.model.manifest import Manifest, building_on, built_on
from autograder.model.result import Result

from .graded import Grade

Students = list[int]  # positions in the class


class Together(NamedTuple):
    """Wrong answers or broken rules of the very same students, most likely with one cause."""

    texts: list[str]
    students: Students


@dataclass
class Findings:
    manifest: Manifest
    tested: int = 0  # students who have a result
    nothing_to_grade: int = 0
    passes: Counter[str] = field(default_factory=Counter)
    quality: dict[str, Counter[tuple[float, float]]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    mistakes: dict[str, Students] = field(default_factory=lambda: defaultdict(list))
    rules: dict[str, Students] = field(default_factory=lambda: defaultdict(list))  # by quotation
    wrong: dict[str, Students] = field(default_factory=lambda: defaultdict(list))

    @classmethod
    def of(cls, grades: list[Grade], manifest: Manifest) -> "Findings":
        """Of the submissions that count, without those that the grader failed on."""
        findings = cls(manifest)
        for index, grade in enumerate(grades):
            if grade.graded.score is not None and grade.has_submission:
                findings.add(index, grade.graded.result())
        return findings

    def add(self, index: int, result: Result) -> None:
        self.tested += 1
        self.nothing_to_grade += result.nothing_to_grade
        for name in result.mistakes:
            self.mistakes[name].append(index)
        for quotation in self.broken_rules(result):
            self.rules[quotation].append(index)
        for test in result.tests:
            self.passes[test.id] += test.passed
            if test.measured.quality:
                self.quality[test.id][test.measured.quality] += 1
        # Hidden tests and later tasks fail from a known mistake too, without showing its hint.
        mistaken = {test.spec.task for test in result.tests if test.mistakes}
        explained = building_on(mistaken, self.manifest.tasks)
        new = [t for t in result.tests if t.spec.task not in explained and not t.unwritten]
        for answer in dict.fromkeys(test.wrong for test in new if test.wrong):
            self.wrong[answer].append(index)

    def broken_rules(self, result: Result) -> list[str]:
        """Without those that an earlier task's bug may have broken. Fair scoring has none."""
        manifest, failed = self.manifest, {test.spec.task for test in result.losses}
        quotations = (
            manifest.quotation(test.spec.task, words)
            for test in result.tests
            for words in test.rules
            if manifest.fair or not failed & built_on(test.spec.task, manifest.tasks)
        )
        return list(dict.fromkeys(quotations))


def together(found: dict[str, Students]) -> list[Together]:
    """Commonest first. One slip fails many tests, and must not fill the list by itself."""
    by_students = defaultdict(list)
    for text, students in commonest(found):
        by_students[tuple(students)].append(text)
    return [Together(texts, list(students)) for students, texts in by_students.items()]


def commonest(counts: dict[str, Students]) -> list[tuple[str, Students]]:
    return sorted(counts.items(), key=lambda item: -len(item[1]))
