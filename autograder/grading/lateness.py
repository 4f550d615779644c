"""The late policy. It goes by when the work was handed in, not by the clock, so regrades agree."""

import math
from datetime import datetime, timedelta, timezone, tzinfo
from fractions import Fraction
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from autograder.checks.manifest import VISIBILITIES, points

from .metadata import Metadata, dig, instant

ZONE_FILE = "timezone.tzif"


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


def identifiers(user: Any) -> set[str]:
    keys = ("email", "sid", "canvas_id", "name")
    return {str(value).strip().casefold() for key in keys if (value := dig(user, key))}


def due_dates(metadata: Metadata) -> tuple[datetime | None, datetime | None]:
    """The class's due date and the latest extension in the group, as Gradescope has them."""
    earlier = dig(metadata, "earlier_extra_data", "late")  # an export has no dates of its own
    due = instant(dig(metadata, "assignment", "due_date") or dig(earlier, "due"))
    own = [instant(dig(user, "assignment", "due_date")) for user in metadata.get("users") or []]
    extended = [date for date in [*own, instant(dig(earlier, "extension"))] if date and date != due]
    return due, max(extended, default=None)


def apply(results: dict[str, Any], policy: dict[str, Any], metadata: Metadata, home: Path) -> None:
    with (home / ZONE_FILE).open("rb") as file:
        zone = ZoneInfo.from_file(file)
    platform_due, extension = due_dates(metadata)
    usual, submitted = instant(policy["due"]) or platform_due, instant(metadata.get("created_at"))
    record = {"due": platform_due, "extension": extension}
    results["extra_data"]["late"] = {key: date and date.isoformat() for key, date in record.items()}
    if not (usual and submitted):
        results["extra_data"]["late"]["unknown"] = "due date" if submitted else "submission time"
        return
    group = set().union(*map(identifiers, metadata.get("users") or []))
    granted = [instant(until) for who, until in policy["extensions"].items() if who in group]
    due = max(date for date in [usual, extension, *granted] if date)
    grace = policy["grace_minutes"]
    days = days_late(submitted - timedelta(minutes=grace), due, zone)
    results["extra_data"]["late"]["days"] = days

    def local(date: datetime) -> str:
        return f"{date.astimezone(zone):%Y-%m-%d %H:%M:%S %Z}"

    terms = (" (extended)" if due > usual else "") + (
        f", with {grace} minutes' grace" if grace else ""
    )
    results["output"] += f"\n\nHanded in {local(submitted)}. Due {local(due)}{terms}."
    if days:
        deduct(results, days, policy["percent_per_day"])
    else:
        results["output"] += " On time."


def deduct(results: dict[str, Any], days: int, per_day: float) -> None:
    percent = min(days * Fraction(str(per_day)), Fraction(100))

    def arithmetic(tests: list[dict[str, Any]]) -> tuple[int, str]:
        earned = sum(round(test["score"] * 100) for test in tests)
        lost = math.floor(earned * percent / 100)
        return earned - lost, f"{points(earned)} - {points(lost)} = {points(earned - lost)}"

    tests = results["tests"]
    rate = f"{days} day{'s' * (days > 1)} late at {per_day:g}% a day: {float(percent):g}% off."
    _, shown = arithmetic([test for test in tests if test["visibility"] == "visible"])
    results["output"] += f"\n{rate} Hidden points lose the same share.\nVisible points: {shown}."
    kept, whole = arithmetic(tests)
    results["score"] = kept / 100
    # The whole sum would give away the hidden score, so it waits for the last test to be shown.
    visibility = max((test["visibility"] for test in tests), key=VISIBILITIES.index)
    row = {"name": "Late penalty", "score": 0.0, "max_score": 0.0, "status": "failed"}
    tests.append(row | {"visibility": visibility, "output": f"{rate}\nAll points: {whole}."})
