"""Turns the settings for lateness and attempts into what the zip needs to apply them."""

from datetime import datetime
from importlib.resources import files
from io import BytesIO
from typing import Any
from zoneinfo import ZoneInfo

from autograder.files import InputError
from autograder.grading.lateness import ZONE_FILE, latest_reading

from .course import Assignment
from .judging import Files


def zone_file(assignment: Assignment) -> Files:
    """The image has no time zone data of its own."""
    name = assignment.options.timezone or "UTC"
    return {ZONE_FILE: files("tzdata").joinpath(f"zoneinfo/{name}").read_bytes()}


def policies(assignment: Assignment) -> dict[str, Any]:
    options, settings = assignment.options, assignment.settings
    chosen: dict[str, Any] = {"leaderboard": options.leaderboard}
    if options.submissions:
        chosen["submissions"] = options.submissions.model_dump()
    if not options.late:
        return chosen
    if not options.timezone:
        raise InputError(
            f"{assignment.course.folder / 'course.toml'}: [late] needs a timezone at the top of the"
            ' file, such as timezone = "America/New_York", to know when a day ends.'
        )
    zone = ZoneInfo.from_file(BytesIO(zone_file(assignment)[ZONE_FILE]))

    def exact(moment: datetime) -> str:
        instant = moment if moment.tzinfo else latest_reading(moment, zone)
        return instant.astimezone(zone).isoformat()

    extensions = {
        who.strip().casefold(): exact(until) for who, until in settings.extensions.items()
    }
    due = exact(settings.due) if settings.due else None
    for who, until in extensions.items():
        if due and datetime.fromisoformat(until) < datetime.fromisoformat(due):
            path = assignment.folder / "assignment.toml"
            raise InputError(f"{path}: extensions.{who} = {until} is before due = {due}.")
    late = {"timezone": options.timezone, "due": due, "extensions": extensions}
    return chosen | {"late": options.late.model_dump() | late}
