"""Turns the settings for lateness and attempts into the policies that a zip applies."""

import re
from datetime import datetime
from importlib.resources import files

from autograder.files import InputError
from autograder.judge.lateness import latest_reading, read_zone
from autograder.model.metadata import identifier
from autograder.model.policy import AttemptPolicy, LatePolicy, Policies

from .course import Assignment


def zone_file(assignment: Assignment) -> bytes:
    name = assignment.options.timezone or "UTC"
    return files("tzdata").joinpath(f"zoneinfo/{name}").read_bytes()


def read_policies(assignment: Assignment) -> Policies:
    options = assignment.options
    limit = options.submissions
    attempts = AttemptPolicy(limit.limit, limit.per_hours) if limit else None
    return Policies(options.leaderboard, late_policy(assignment), attempts)


def policy_warnings(assignment: Assignment) -> list[str]:
    """Settings that are valid, but may not do what their writer means."""
    warnings = [
        f"{assignment.name}: on Gradescope, the extension for {who} goes to every student of that"
        " name. An e-mail address is safer."
        for who in (assignment.settings.extensions if assignment.options.late else ())
        if not re.search(r"[@\d]", who)
    ]
    if fixed := re.fullmatch(r"Etc/GMT([-+])([1-9]\d?)", assignment.options.timezone or ""):
        side = "east" if fixed[1] == "-" else "west"
        warnings.append(
            f'timezone = "{fixed[0]}" is {fixed[2]} hours {side} of Greenwich, against its sign.'
            ' Name a place, as in "America/New_York".'
        )
    return warnings


def late_policy(assignment: Assignment) -> LatePolicy | None:
    options, settings = assignment.options, assignment.settings
    if not options.late:
        return None
    if not options.timezone:
        raise InputError(
            f"{assignment.course.folder / 'course.toml'}: [late] needs a timezone at the top of the"
            ' file, such as timezone = "America/New_York", to know when a day ends.'
        )
    zone = read_zone(zone_file(assignment))

    def exact(moment: datetime) -> datetime:
        """With a fixed offset, so that a repeated hour compares as the instant that it is."""
        local = (moment if moment.tzinfo else latest_reading(moment, zone)).astimezone(zone)
        return datetime.fromisoformat(local.isoformat())

    due = exact(settings.due) if settings.due else None
    extensions = {identifier(who): exact(day) for who, day in settings.extensions.items()}
    for who, until in extensions.items():
        if due and until < due:
            raise InputError(
                f"{assignment.folder / 'assignment.toml'}: extensions.{who} = {until.isoformat()}"
                f" is before due = {due.isoformat()}."
            )
    late = options.late
    return LatePolicy(late.percent_per_day, late.grace_minutes, options.timezone, due, extensions)
