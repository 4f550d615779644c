"""Finds each submitter's row in a gradebook. When in doubt it finds none, and says why."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from string import digits
from typing import NamedTuple

from autograder.model.metadata import Student

from .names import composed

AS_LISTED, BY_ID, BY_LIKELY_ID, BY_NAME, BY_TEAM = range(5)  # from the best evidence to the weakest
NOT_LISTED = "not in the gradebook"
ANONYMOUS = "Canvas's anonymous ids are in no gradebook"


@dataclass(frozen=True)
class Enrolled:
    """One student's row in the gradebook. Only Moodle's worksheet gives an `account`."""

    student: Student
    login: str = ""
    identifier: str = ""  # Moodle's, such as "Participant 31"
    groups: tuple[str, ...] = ()  # the cells that may name their team

    @property
    def emails(self) -> set[str]:
        return {each.casefold() for each in (self.login, self.student.email) if "@" in each}


class Match(NamedTuple):
    rows: list[int] | str  # several for a team, or the reason that there is none
    evidence: int


def match(submitters: list[Student], enrolled: dict[int, Enrolled]) -> list[Match]:
    """A row goes to the one submitter who fits it best, so a member comes before their team."""
    index = _Index(enrolled)
    # Brightspace's accounts are numbers too, but not the worksheet's.
    numbered = [student for student in submitters if student.account.isdigit()]
    from_moodle = 2 * sum(bool(index.participant(each)) for each in numbered) >= len(numbered)
    found = [index.find(student, from_moodle) for student in submitters]
    claims = defaultdict(list)
    for rows, evidence in found:
        for row in () if isinstance(rows, str) else rows:
            claims[row].append(evidence)
    best = {row: min(each) for row, each in claims.items() if each.count(min(each)) == 1}

    def settled(rows: list[int] | str, evidence: int) -> Match:
        if isinstance(rows, str):
            return Match(rows, evidence)
        won = [row for row in rows if best.get(row) == evidence]
        if won or (evidence == BY_TEAM and all(row in best for row in rows)):
            return Match(won, evidence)
        return Match(f"another submitter also fits the row of {index.names(rows)}", evidence)

    return [settled(*each) for each in found]


class _Index:
    def __init__(self, enrolled: dict[int, Enrolled]) -> None:
        self.enrolled = enrolled
        self.rows: dict[tuple[str, str], set[int]] = defaultdict(set)
        self.listed: dict[Student, list[int]] = defaultdict(list)
        self.teams: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for row, each in enrolled.items():
            self.listed[each.student].append(row)
            for group in filter(None, set(each.groups)):
                self.teams[squashed(group) or group][group].append(row)
            last, _, first = each.student.name.partition(",")
            for key in (
                ("canvas", unpadded(each.student.canvas_id)),
                ("sid", each.student.sid.casefold()),
                ("unpadded", unpadded(each.student.sid)),
                ("login", each.login.casefold()),
                ("login", each.student.email.casefold()),
                ("participant", each.student.account),
                *(("mailbox", email.partition("@")[0]) for email in each.emails),
                ("name", squashed(last + first)),
                ("name", squashed(first + last)),
            ):
                if key[1]:
                    self.rows[key].add(row)

    def find(self, student: Student, from_moodle: bool) -> Match:
        if student.account and student.name == f"anon_{student.account}":
            return Match(ANONYMOUS, BY_ID)
        if len(listed := self.listed.get(student, [])) == 1:
            return Match(listed, AS_LISTED)
        if rows := self.participant(student):
            return Match(rows, BY_ID) if len(rows) == 1 else self.several(rows, BY_ID)
        if teams := self.teams.get(squashed(student.name) or student.name):
            team = teams.get(student.name) or sorted(set[int]().union(*teams.values()))
            named = self.having("name", squashed(student.name))
            if len(teams) > 1 and student.name not in teams:
                return Match(f"more than one group fits: {' and '.join(teams)}", BY_TEAM)
            # A group may be named after a member. A marker's name may be a student's too.
            if not named or (student.account and named <= set(team)):
                return Match(team, BY_TEAM)
        found = self.person(student)
        if from_moodle and student.account.isdigit() and found.evidence == BY_NAME:
            rows = [] if isinstance(found.rows, str) else found.rows
            if rows and self.enrolled[rows[0]].identifier:
                return Match(f"{self.names(rows)} has another participant number", BY_NAME)
        holders = self.having("participant", student.account)
        if found.rows == NOT_LISTED and holders:
            why = f"{NOT_LISTED}, where number {student.account} is {self.names(holders)}"
            return Match(why, BY_NAME)
        return found

    def participant(self, student: Student) -> list[int]:
        """A number alone is not enough: it may be a group's, or another platform's."""
        name = squashed(student.name)
        hidden = name.removesuffix(student.account)  # with blind marking
        return [
            row
            for row in self.having("participant", student.account)
            if sorted(name) == sorted(squashed(self.enrolled[row].student.name))
            or _is_saved_as(student.name, self.enrolled[row].student.name)
            or hidden in ("participant", squashed(self.enrolled[row].identifier).rstrip(digits))
        ]

    def person(self, student: Student) -> Match:
        email = student.email.casefold()
        last, _, first = student.name.partition(",")
        # The name of a student's folder may be their login.
        login = email.partition("@")[0] or student.name.casefold()
        names = self.having("name", squashed(last + first), squashed(first + last))
        logins = self.having("login", login)
        user = student.account.casefold() if student.account == student.name else ""  # Blackboard's
        if not email:
            logins, names = set(), names | logins | self.having("mailbox", user)
        tiers = {
            BY_ID: [
                self.having("canvas", unpadded(student.canvas_id)),
                self.having("sid", student.sid.casefold()),
                self.having("login", email),
                self.having("login", user),
            ],
            BY_LIKELY_ID: [self.having("unpadded", unpadded(student.sid)) or logins],
            BY_NAME: [names],
        }
        for evidence, candidates in tiers.items():
            if not any(candidates):
                continue
            rows = set.intersection(*filter(None, candidates))
            if len(rows) != 1:
                return self.several(set.union(*candidates), evidence)
            (row,) = rows
            if evidence != BY_ID and _contradict(student, self.enrolled[row], evidence):
                return Match(f"{self.names(rows)} has another ID or e-mail address", evidence)
            if evidence == BY_LIKELY_ID and not student.sid and names and row not in names:
                return self.several(rows | names, evidence)
            return Match([row], evidence)
        return Match(NOT_LISTED, BY_NAME)

    def several(self, rows: Iterable[int], evidence: int) -> Match:
        return Match(f"more than one row fits: {self.names(rows)}", evidence)

    def having(self, kind: str, *values: str) -> set[int]:
        return {row for value in values for row in self.rows.get((kind, value), ())}

    def names(self, rows: Iterable[int]) -> str:
        return " and ".join(self.enrolled[row].student.name for row in sorted(rows))


def _contradict(student: Student, row: Enrolled, evidence: int) -> bool:
    pairs = ((student.canvas_id, row.student.canvas_id), (student.sid, row.student.sid))
    ids = [(unpadded(ours), unpadded(theirs)) for ours, theirs in pairs]
    if any(ours and theirs and ours != theirs for ours, theirs in ids):
        return True
    same_sid = evidence == BY_LIKELY_ID and all(ids[1])
    email = student.email.casefold()
    return bool(not same_sid and email and row.emails and email not in row.emails)


def unpadded(identifier: str) -> str:
    """What is left of an id after a spreadsheet has taken it for a number."""
    if re.fullmatch(r"\d[.,]\d+E\+\d+", identifier, re.IGNORECASE):
        return ""  # Its last digits are lost.
    number = re.fullmatch(r"'?(\d+)(?:[.,]0+)?|=\"(\d+)\"", identifier)
    return (number[1] or number[2]).lstrip("0") if number else identifier.casefold()


def squashed(name: str) -> str:
    """As Canvas puts a name in a file's: no case, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(each for each in letters if each.isalnum() or each > "\u036f" and _marks(each))


def _is_saved_as(name: str, saved: str) -> bool:
    """A code page has "?" for a letter that it lacks, or the nearest Latin one."""

    def fits(letter: str, kept: str) -> bool:
        is_latin = unicodedata.name(letter, "").startswith("LATIN")
        return letter == kept or (not letter.isascii() and (kept == "?" or is_latin))

    ours, theirs = (re.sub(r"[\s.,'’-]", "", composed(each)) for each in (name, saved))
    return len(ours) == len(theirs) and all(map(fits, ours, theirs))


def have_unlike_names(one: Student, other: Student) -> bool:
    """Whether both have a name, and no word of either starts or ends a word of the other."""
    ours, theirs = _name_words(one), _name_words(other)
    pairs = (sorted((a, b), key=len) for a in ours for b in theirs)
    alike = any(long.startswith(short) or long.endswith(short) for short, long in pairs)
    return bool(ours and theirs) and not alike


def _name_words(student: Student) -> list[str]:
    """An id is no name, and nor is "Participant 31"."""
    ids = {student.sid, student.email, student.canvas_id, student.account}
    words = re.split(r"[\s,_-]+", student.name)
    if student.name in ids or words[-1] in ids - {""}:
        return []
    words = list(filter(None, map(squashed, words)))
    return [word for word in words if len(word) > 1 or not word.isascii()]  # no initials


def _marks(character: str) -> bool:
    """Outside Latin accents, a mark is a vowel or tells two letters apart."""
    return unicodedata.category(character).startswith("M")
