"""The facts about a submission that a course's policies go by."""

import unicodedata
from dataclasses import astuple, dataclass
from datetime import datetime

from .result import Result


def identifier(spelled: str) -> str:
    return unicodedata.normalize("NFC", " ".join(spelled.split()).casefold())


@dataclass(frozen=True)
class Student:
    """As the platform spells them. What it does not give is empty."""

    name: str
    sid: str = ""
    email: str = ""
    canvas_id: str = ""
    account: str = ""  # another platform's own id, such as Moodle's participant number

    @property
    def identifiers(self) -> set[str]:
        return {identifier(value) for value in astuple(self) if value}


@dataclass(frozen=True)
class Attempt:
    """An earlier submission by the same students."""

    submitted: datetime
    score: float = 0.0
    platform_failed: bool = False
    result: Result | None = None  # if the platform kept it, and Tokenworks wrote it


@dataclass(frozen=True)
class Metadata:
    """What the platform knows about a submission."""

    submitted: datetime | None = None
    students: tuple[Student, ...] = ()
    due: datetime | None = None
    extension: datetime | None = None  # the latest in the group
    attempts: tuple[Attempt, ...] = ()
