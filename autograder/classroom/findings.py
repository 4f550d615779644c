"""What a class's results add up to. Every count is of students, so a group of three is three."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from autograder.checks.manifest import Manifest, building_on

from .model import Graded, Student

NOT_WRITTEN_YET = " raised NotImplementedError"


def members(graded: Graded) -> tuple[Student, ...]:
    return graded.submission.students or (Student(graded.submission.label),)


def change(graded: Graded) -> float | None:
    """How far the latest regrade moved the score, if there is one on both sides of it."""
    if graded.score is None or graded.previous_score is None:
        return None
    return round(graded.score - graded.previous_score, 2)


def mistakes_in(results: dict[str, Any]) -> list[str]:
    extras = (test.get("extra_data", {}) for test in results["tests"])
    return list(dict.fromkeys(name for extra in extras for name in extra.get("mistakes", [])))


@dataclass(frozen=True)
class WrongAnswers:
    """Answers that the very same students gave, which most likely have one cause."""

    students: int
    answers: list[str]
    submissions: tuple[int, ...]  # places in the class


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
        for place, one in enumerate(graded):
            if one.score is not None:
                findings.add(place, len(members(one)), one.score, one.results())
        return findings

    def add(self, place: int, size: int, score: float, results: dict[str, Any]) -> None:
        self.sizes[place] = size
        self.scores += [score] * size
        if results["extra_data"].get("nothing_to_grade"):
            self.nothing_to_grade += size
        for name in mistakes_in(results):
            self.mistakes[name].append(place)
        # Hidden tests and later tasks fail from a known mistake too, without showing its hint.
        extras = [test.get("extra_data", {}) for test in results["tests"]]
        mistaken = {extra.get("task") for extra in extras if extra.get("mistakes")}
        explained = building_on(mistaken, self.manifest.tasks)
        answers = []
        for test in results["tests"]:
            extra = test.get("extra_data", {})
            if "id" in extra and test["status"] == "passed":
                self.passes[extra["id"]] += size
            if "precision" in extra:
                self.quality[extra["id"]][extra["precision"], extra["recall"]] += size
            if extra.get("task") not in explained:
                answers.append(extra.get("wrong", ""))
        for answer in dict.fromkeys(answers):
            if answer and not answer.endswith(NOT_WRITTEN_YET):
                self.wrong[answer].append(place)

    def students_in(self, submissions: list[int] | tuple[int, ...]) -> int:
        return sum(self.sizes[place] for place in submissions)

    def known_mistakes(self) -> list[tuple[str, int]]:
        counts = {name: self.students_in(places) for name, places in self.mistakes.items()}
        return Counter(counts).most_common()

    def wrong_answers(self) -> list[WrongAnswers]:
        """Commonest first. One slip fails many tests, and must not fill the list by itself."""
        together = defaultdict(list)
        for answer, places in self.wrong.items():
            together[tuple(places)].append(answer)
        groups = [WrongAnswers(self.students_in(who), said, who) for who, said in together.items()]
        return sorted(groups, key=lambda group: -group.students)
