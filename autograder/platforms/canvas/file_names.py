"""Finds the user's id and the file's id in the names of a Canvas download.

A group's name may end in numbers, and a student's file may start with them. So
group_2_1001_5001_bpe.py has two readings, and the other names in the download help to choose.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from ..names import GROUP_WORD, composed, is_code

MAX_READINGS = 8
LONG_ID = 3  # digits. A shorter number is more likely a group's, or a part's.

_REST = r"(?:(?P<upload>\d{1,30})_(?P<file>.+)|(?:text|link)\.html)\Z"
_IDS = re.compile(rf"(?s)(?<![^_])(?=(?P<id>\d{{1,30}})_{_REST})")
_ANONYMOUS = re.compile(rf"(?s)(?P<late>(?:LATE|late)_)?anon_(?!LATE_)(?P<id>[A-Za-z0-9]+)_{_REST}")
_LATE = re.compile(r"(?:^LATE|_LATE|_late)\Z")
_TWO_IDS = re.compile(rf"_\d{{{LONG_ID},}}_\d{{{LONG_ID},}}(?![^_])")
_NEEDS_A_NUMBER = re.compile(rf"(?i)(?:{GROUP_WORD})\Z")


class Upload(NamedTuple):
    entry: str  # its name in the download
    student: str
    user: str
    file_id: str  # empty for typed text or a link
    name: str  # the student's for it, with any number that Canvas added
    late: bool
    anonymous: bool = False

    @property
    def owner(self) -> tuple[str, str]:
        return self.student, self.user

    @property
    def is_padded(self) -> bool:
        """No id starts with a zero."""
        return not self.anonymous and "0" in (self.user[0], self.file_id[:1])

    @property
    def is_dated(self) -> bool:
        return bool(re.fullmatch(r"20\d\d_(0?\d|1[012])", f"{self.user}_{self.file_id}"))


def read_names(names: Iterable[str]) -> tuple[list[Upload], list[Upload]]:
    """Each name that could be Canvas's, and those of them whose reading is a guess."""
    names = list(names)
    named = {name: found for name in names if (found := _readings(name))}
    anonymous = [_anonymous(match) for match in map(_ANONYMOUS.match, names) if match]
    # Among named students, anon_1001_5001_bpe.py is from one called Anon.
    if len(named) > len(anonymous) and all(each.user.isdigit() for each in anonymous):
        anonymous = []
    for each in anonymous:
        named.pop(each.entry, None)
    evidence, chosen, guessed = _Evidence(list(named.values())), [], []
    for readings in named.values():
        faults = [evidence.against(each, place) for place, each in enumerate(readings)]
        chosen.append(readings[faults.index(min(faults))])
        guessed += chosen[-1:] * (faults.count(min(faults)) > 1)
    # Files whose names start alike are never split between two students.
    owners = {each.owner for each in chosen}
    uploads = [next(each for each in found if each.owner in owners) for found in named.values()]
    return uploads + anonymous, guessed


def _anonymous(match: re.Match[str]) -> Upload:
    entry, user, late = match.string, match["id"], bool(match["late"])
    name = match["file"] or entry
    return Upload(entry, f"anon_{user}", user, match["upload"] or "", name, late, True)


def _readings(entry: str) -> list[Upload]:
    readings = []
    for match in islice(_IDS.finditer(entry), MAX_READINGS):
        student, late = _LATE.subn("", entry[: match.start()].removesuffix("_"))
        ids, name = (match["id"], match["upload"] or ""), match["file"] or entry
        readings.append(Upload(entry, composed(student), *ids, name, bool(late)))
    first = readings[0] if readings else None
    if first and first.is_dated and (not is_code(entry) or re.match(r"\d\d\.", first.name)):
        return []  # a stray file, such as grades_2024_09_24.csv
    return readings


class _Evidence:
    """What the whole download says. A reading is compared with those at its place in others."""

    def __init__(self, readings: list[list[Upload]]) -> None:
        sure = [found[0] for found in readings if len(found) == 1 and not found[0].is_padded]
        self.owners = {each.owner for each in sure}
        file_ids = [int(each.file_id) for each in sure if each.file_id]
        # One assignment's files were uploaded within weeks, so their ids are close.
        self.lowest, self.highest = min(file_ids, default=0) / 2, max(file_ids, default=0) * 2
        self.files: Counter[tuple[int, str]] = Counter()
        self.students: dict[tuple[int, str], set[str]] = defaultdict(set)
        self.users: dict[tuple[int, str], set[str]] = defaultdict(set)
        for found in readings:
            for place, each in enumerate(found):
                self.files[place, each.file_id] += bool(each.file_id)
                self.students[place, each.user].add(each.student)
                self.users[place, each.student].add(each.user)

    def against(self, reading: Upload, place: int) -> tuple[int, ...]:
        """From the strongest evidence to the weakest."""
        user, file_id = reading.user, reading.file_id
        return (
            reading.is_padded,
            reading.owner not in self.owners,
            len(self.students[place, user]) > 1,
            self.files[place, file_id] > 1,
            bool(_NEEDS_A_NUMBER.search(reading.student)),
            bool(file_id and self.highest) and not self.lowest <= int(file_id) <= self.highest,
            -min(len(user), len(file_id or user), LONG_ID),
            bool(_TWO_IDS.search(reading.student)),
            int(file_id or user) < int(user),  # a site has more files than users
            len(self.users[place, reading.student]) > 2,  # more namesakes than is likely
        )
