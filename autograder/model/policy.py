"""A course's policies, and the facts about a submission that they go by."""

import unicodedata
from dataclasses import astuple, dataclass, field
from datetime import datetime

from .result import Result

ZONE_FILE = "timezone.tzif"  # in the autograder zip, as Gradescope's image has no time zones


def identifier(spelled: str) -> str:
    return unicodedata.normalize("NFC", " ".join(spelled.split()).casefold())


@dataclass(frozen=True)
class LatePolicy:
    percent_per_day: float
    grace_minutes: int = 0
    timezone: str = "UTC"
    due: datetime | None = None  # wins over the platform's
    extensions: dict[str, datetime] = field(default_factory=dict)  # by `Student.identifiers`


@dataclass(frozen=True)
class AttemptPolicy:
    limit: int
    per_hours: float | None = None


@dataclass(frozen=True)
class Policies:
    leaderboard: bool = False
    late: LatePolicy | None = None
    submissions: AttemptPolicy | None = None

    @property
    def need_metadata(self) -> bool:
        return bool(self.late or self.submissions)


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
