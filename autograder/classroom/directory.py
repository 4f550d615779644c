"""Finds the student whom the staff mean by a name, an id or an e-mail address."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches

from autograder.model.metadata import Student
from autograder.platforms.gradebooks import Gradebook
from autograder.platforms.matching import have_unlike_names, squashed, unpadded
from autograder.platforms.roster import describe, identity_of

MOST_SUGGESTED = 5


class NotFound(Exception):
    """The message says why, and names no file."""


class Directory:
    def __init__(self, submitters: list[Student], book: Gradebook | None = None) -> None:
        """A gradebook adds what it knows of each submitter, and those who handed in nothing."""
        self.index: dict[tuple[str, str], set[Student]] = defaultdict(set)
        self.kinds: dict[str, set[Student]] = defaultdict(set)  # who has a sid, an email or an id
        self.records: dict[Student, list[Student]] = defaultdict(list)  # as each file has them
        self.absent: set[Student] = set()
        for student in submitters:
            self.add(student, student)
        if book:
            others = {row: enrolled.student for row, enrolled in book.enrolled.items()}
            for student, rows in zip(submitters, book.rows_of(submitters), strict=True):
                if not isinstance(rows, str) and len(rows) == 1 and rows[0] in others:
                    self.add(student, others.pop(rows[0]))
            taken = set(map(identity_of, submitters))
            for student in others.values():
                if identity_of(student) not in taken:
                    self.add_absent(student)

    def add(self, student: Student, record: Student) -> None:
        self.records[student].append(record)
        for kind, value in _keys(record):
            self.index[kind, value].add(student)
            self.kinds[kind].add(student)

    def add_absent(self, student: Student) -> None:
        self.add(student, student)
        self.absent.add(student)

    def recall(self, saved: Student) -> Student:
        """An account's address or Canvas id is enough, as nobody typed it."""
        for kind, value in (("email", saved.email.casefold()), ("id", saved.canvas_id)):
            for student in self.index.get((kind, value), ()):
                if identity_of(student) == identity_of(saved):
                    return student
        return saved if saved in self.records else self.find(saved)

    def find(self, typed: Student) -> Student:
        """What is typed must fit one student. With the name and one id, another id may be old."""
        given = defaultdict[str, set[Student]](set)
        for kind, value in _keys(typed):
            given[kind] |= self.index.get((kind, value), set())
        for kind, other in (("sid", "id"), ("id", "sid")):  # one column is often used for both
            if kind in given and not self.kinds[kind]:
                given[kind] = self.index.get((other, dict(_keys(typed))[kind]), set())
        if not any(given.values()):
            named = describe(typed)
            raise NotFound(
                f"no student is {named}."
                if named
                else "there are marks, but no name, sid or email."
            )
        found = set.intersection(*filter(None, given.values()))
        if len(found) > 1:
            found = {s for s in found if _is_exactly(typed, s)} or found
        if len(found) > 1:
            raise NotFound(
                f"{describe(typed)} could be {_either(found)}. Give their sid, email or id."
            )
        if not found:
            anyone = set.union(*given.values())
            raise NotFound(f"{describe(typed)} mixes up {_either(anyone, 'and')}.")
        (student,) = found
        ids = {kind: student in given[kind] for kind in given.keys() - {"name"}}
        differs = any(student in self.kinds[kind] and not fits for kind, fits in ids.items())
        if differs and not (given["name"] and any(ids.values())):
            raise NotFound(f"{describe(typed)} has another id or address than {describe(student)}.")
        unlike = [have_unlike_names(typed, record) for record in self.records[student]]
        if not given["name"] and all(unlike):
            raise NotFound(
                f"{describe(typed)} has the id or address of {describe(student)}, but another name."
                " If they are one student, leave the name empty."
            )
        return student

    def suggestion(self, typed: Student) -> str:
        """Empty unless nothing that is typed fits anyone."""
        if any(key in self.index for key in _keys(typed)):
            return ""
        spellings = {value: students for (_, value), students in self.index.items()}
        close = [n for _, value in _keys(typed) for n in get_close_matches(value, spellings, 1)]
        return f" Did you mean {_either(spellings[close[0]])}?" if close else ""


def _keys(student: Student) -> Iterator[tuple[str, str]]:
    """They outlast what typing and spreadsheets do to case, accents and leading zeros."""
    last, _, first = student.name.partition(",")
    *given, family = student.name.split() or [""]
    names = (first + last, last + first) if first else (last, family + "".join(given))
    keys = [
        *(("name", squashed(name) or student.name.lstrip("'")) for name in names),
        ("sid", unpadded(student.sid)),
        ("email", student.email.casefold()),
        ("id", unpadded(student.canvas_id or student.account)),
    ]
    return (key for key in keys if key[1])


def _is_exactly(typed: Student, student: Student) -> bool:
    return typed.name in ("", student.name) and typed.sid in ("", student.sid)


def _either(students: set[Student], word: str = "or") -> str:
    return f" {word} ".join(sorted(map(describe, students))[:MOST_SUGGESTED])
