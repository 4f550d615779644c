"""Remembers each student's score from run to run, to show whose moved."""

import json
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from autograder.model.metadata import Student
from autograder.platforms.roster import describe
from autograder.platforms.spreadsheets import format_points

from .directory import Directory, NotFound
from .graded import Grade
from .remarks import some_names
from .store import SCORES, read, write

MOVES_SHOWN = 40
Record = dict[str, Any]


class History:
    def __init__(self, out: Path, name: str) -> None:
        self.path, self.name = out / SCORES, name
        saved = read(self.path)
        self.by_label: dict[str, Record] = saved.get("students", {})  # all the first release kept
        self.people = {Student(**each["student"]): each for each in saved.get("people", [])}
        self.news: list[str] = []

    def compare(self, grades: list[Grade], directory: Directory) -> list[Grade]:
        """With their previous scores. If this run regraded nobody, the last comparison stands."""
        self.follow(directory)
        runs = [(grade, self.last_of(grade)) for grade in grades]
        regraded = any(last and last["key"] != _key(grade) for grade, last in runs)
        if self.people and (new := [describe(grade.student) for grade, last in runs if not last]):
            self.news.append(f"No score in an earlier run: {some_names(new)}.")
        compared, moved = [], []
        for grade, last in runs:
            previous = grade.graded.submission.earlier_score
            if last:
                previous = last["score" if regraded else "previous"]
            if grade.score is not None:
                record = {"key": _key(grade), "score": grade.score, "previous": previous}
                self.people[grade.student] = record
            compared.append(replace(grade, previous_score=previous))
            if compared[-1].change and (regraded or not last):
                moved.append(compared[-1])
        self.news += _moves(moved)
        return compared

    def follow(self, directory: Directory) -> None:
        """Another download may know a student by another name or id."""
        for who in list(self.people):
            with suppress(NotFound):
                if (student := directory.recall(who)) not in self.people:
                    self.people[student] = self.people.pop(who)

    def last_of(self, grade: Grade) -> Record | None:
        labels = [each.submission.label for each in (grade.graded, *reversed(grade.others))]
        found = [self.people.get(grade.student), *map(self.by_label.get, labels)]
        return next(filter(None, found), None)

    def save(self) -> None:
        """Only once the news is out, so that a run that is stopped leaves it for the next."""
        people = [record | {"student": asdict(who)} for who, record in self.people.items()]
        write(self.path, assignment=self.name, students=self.by_label, people=people)


def _key(grade: Grade) -> str:
    """Changes with all that the score depends on."""
    marks = replace(grade.marks, reason="")
    return grade.graded.key + (json.dumps(asdict(marks), sort_keys=True) if marks else "")


def _moves(grades: list[Grade]) -> list[str]:
    lines = [
        f"Moved: {describe(grade.student)}, from {format_points(grade.previous_score or 0)}"
        f" to {format_points(grade.score or 0)}."
        for grade in grades[:MOVES_SHOWN]
    ]
    more = len(grades) - MOVES_SHOWN
    return lines + [f"{more} more moved: the report lists them."] * (more > 0)
