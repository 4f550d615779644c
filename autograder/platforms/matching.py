"""Finds each submitter's row in a gradebook. When in doubt it finds none, and says why."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from autograder.model.policy import Student

BY_ID, BY_LIKELY_ID, BY_NAME = range(3)  # from the best evidence to the weakest


@dataclass(frozen=True)
class Enrolled:
    """One student's row in the gradebook."""

    student: Student
    login: str

    @property
    def emails(self) -> set[str]:
        return {each.casefold() for each in (self.login, self.student.email) if "@" in each}


def match(submitters: list[Student], enrolled: dict[int, Enrolled]) -> list[int | str]:
    """For each submitter, the key of their row or the reason that there is none."""
    index = _Index(enrolled)
    found = [index.find(student) for student in submitters]
    claims = defaultdict(list)
    for row, evidence in found:
        claims[row].append(evidence)
    return [
        row
        if isinstance(row, str) or sum(other <= evidence for other in claims[row]) == 1
        else f"another submitter also fits the row of {enrolled[row].student.name}"
        for row, evidence in found
    ]


class _Index:
    def __init__(self, enrolled: dict[int, Enrolled]) -> None:
        self.enrolled = enrolled
        self.rows: dict[tuple[str, str], set[int]] = defaultdict(set)
        for row, each in enrolled.items():
            last, _, first = each.student.name.partition(",")
            for key in (
                ("canvas", _unpadded(each.student.canvas_id)),
                ("sid", each.student.sid.casefold()),
                ("unpadded", _unpadded(each.student.sid)),
                ("login", each.login.casefold()),
                ("login", each.student.email.casefold()),
                ("name", _squashed(last + first)),
                ("name", _squashed(first + last)),
            ):
                if key[1]:
                    self.rows[key].add(row)

    def find(self, student: Student) -> tuple[int | str, int]:
        email = student.email.casefold()
        last, _, first = student.name.partition(",")
        # The name of a student's folder may be their login.
        login = email.partition("@")[0] or student.name.casefold()
        names = self.having("name", _squashed(last + first), _squashed(first + last))
        logins = self.having("login", login)
        if not email:
            logins, names = set(), names | logins
        tiers = {
            BY_ID: [
                self.having("canvas", _unpadded(student.canvas_id)),
                self.having("sid", student.sid.casefold()),
                self.having("login", email),
            ],
            BY_LIKELY_ID: [self.having("unpadded", _unpadded(student.sid)) or logins],
            BY_NAME: [names],
        }
        for evidence, candidates in tiers.items():
            if not any(candidates):
                continue
            rows = set.intersection(*filter(None, candidates))
            if len(rows) != 1:
                return f"more than one row fits: {self.names(set.union(*candidates))}", evidence
            (row,) = rows
            if evidence != BY_ID and _contradict(student, self.enrolled[row], evidence):
                return f"{self.names(rows)} has another ID or e-mail address", evidence
            if evidence == BY_LIKELY_ID and not student.sid and names and row not in names:
                return f"more than one row fits: {self.names(rows | names)}", evidence
            return row, evidence
        return "not in the gradebook", BY_NAME

    def having(self, kind: str, *values: str) -> set[int]:
        return {row for value in values for row in self.rows.get((kind, value), ())}

    def names(self, rows: Iterable[int]) -> str:
        return " and ".join(self.enrolled[row].student.name for row in sorted(rows))


def _contradict(student: Student, row: Enrolled, evidence: int) -> bool:
    pairs = ((student.canvas_id, row.student.canvas_id), (student.sid, row.student.sid))
    ids = [(_unpadded(ours), _unpadded(theirs)) for ours, theirs in pairs]
    if any(ours and theirs and ours != theirs for ours, theirs in ids):
        return True
    same_sid = evidence == BY_LIKELY_ID and all(ids[1])
    email = student.email.casefold()
    return bool(not same_sid and email and row.emails and email not in row.emails)


def _unpadded(identifier: str) -> str:
    """What is left of an id after a spreadsheet has taken it for a number."""
    if re.fullmatch(r"\d[.,]\d+E\+\d+", identifier, re.IGNORECASE):
        return ""  # Its last digits are lost.
    number = re.fullmatch(r"'?(\d+)(?:[.,]0+)?|=\"(\d+)\"", identifier)
    return (number[1] or number[2]).lstrip("0") if number else identifier.casefold()


def _squashed(name: str) -> str:
    """As Canvas puts a name in a file's: no case, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(each for each in letters if each.isalnum() or each > "\u036f" and _marks(each))


def _marks(character: str) -> bool:
    """Outside Latin accents, a mark is a vowel or tells two letters apart."""
    return unicodedata.category(character).startswith("M")
