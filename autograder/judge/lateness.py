"""The late policy. It goes by when the work was handed in, not by the clock, so regrades agree."""

import math
from datetime import datetime, timedelta, timezone, tzinfo
from fractions import Fraction
from io import BytesIO
from zoneinfo import ZoneInfo

from autograder.model.metadata import Metadata
from autograder.model.policy import LatePolicy
from autograder.model.result import Lateness, Result, TestResult
from autograder.model.tests import VISIBILITIES, TestSpec, points


def read_zone(content: bytes, name: str | None = None) -> tzinfo:
    return ZoneInfo.from_file(BytesIO(content), name)


def latest_reading(clock: datetime, zone: tzinfo) -> datetime:
    """When a clock change repeats or skips this time, the reading that favours the student."""
    return max(clock.replace(tzinfo=zone, fold=fold).astimezone(timezone.utc) for fold in (0, 1))


def days_late(submitted: datetime, due: datetime, zone: tzinfo) -> int:
    """A day ends when the local clock shows the due time again, be it 23, 24 or 25 hours on."""
    if submitted <= due:
        return 0
    clock, days = due.astimezone(zone), max((submitted - due).days - 1, 1)
    while submitted > latest_reading(clock + timedelta(days=days), zone):
        days += 1
    return days


def extended(due: datetime, extensions: dict[str, datetime], metadata: Metadata) -> datetime:
    group = {who for student in metadata.students for who in student.identifiers}
    granted = [until for who, until in extensions.items() if who in group]
    return max(date for date in [due, metadata.extension, *granted] if date)


def apply(result: Result, policy: LatePolicy, metadata: Metadata, zone: tzinfo) -> None:
    usual, submitted = policy.due or metadata.due, metadata.submitted
    if not (usual and submitted):
        result.late = Lateness(
            metadata.due, metadata.extension, unknown="due date" if submitted else "submission time"
        )
        return
    due, grace = extended(usual, policy.extensions, metadata), policy.grace_minutes
    days = days_late(submitted - timedelta(minutes=grace), due, zone)
    result.late = Lateness(metadata.due, metadata.extension, days)

    def local(date: datetime) -> str:
        return f"{date.astimezone(zone):%Y-%m-%d %H:%M:%S %Z}"

    terms = " (extended)" if due > usual else ""
    terms += f", with {grace} minutes' grace" if grace else ""
    result.summary += f"\n\nHanded in {local(submitted)}. Due {local(due)}{terms}."
    if days:
        deduct(result, days, policy.percent_per_day)
    else:
        result.summary += " On time."


def percent_off(days: int, per_day: float) -> Fraction:
    return min(days * Fraction(str(per_day)), Fraction(100))


def deduct(result: Result, days: int, per_day: float) -> None:
    percent = percent_off(days, per_day)

    def arithmetic(tests: list[TestResult]) -> tuple[int, str]:
        earned = sum(test.cents for test in tests)
        lost = math.floor(earned * percent / 100)
        return earned - lost, f"{points(earned)} - {points(lost)} = {points(earned - lost)}"

    rate = f"{days} day{'s' * (days > 1)} late at {per_day:g}% a day: {float(percent):g}% off."
    _, shown = arithmetic([test for test in result.tests if test.spec.visible])
    result.summary += f"\n{rate} Hidden points lose the same share.\nVisible points: {shown}."
    kept, whole = arithmetic(result.tests)
    result.score = kept / 100
    # The whole sum would give away the hidden score, so it waits for the last test to be shown.
    visibilities = (test.spec.visibility for test in result.tests)
    row = TestSpec(
        0, "", "Late penalty", max(visibilities, key=VISIBILITIES.index, default="visible")
    )
    result.tests.append(TestResult("", row, output=f"{rate}\nAll points: {whole}."))
