"""A course's policies."""

from dataclasses import dataclass, field
from datetime import datetime

ZONE_FILE = "timezone.tzif"  # in the autograder zip, as Gradescope's image has no time zones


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
