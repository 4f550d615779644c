"""Reads submission_metadata.json."""

from typing import Any

from autograder.model.metadata import Attempt, Metadata, Student

from .fields import dig, instant, number
from .results import from_fields


def read_metadata(fields: dict[str, Any]) -> Metadata:
    users = fields.get("users") or []
    recorded = dig(fields, "earlier_extra_data", "late")  # an export has no dates of its own
    due = instant(dig(fields, "assignment", "due_date") or dig(recorded, "due"))
    own = [*(dig(user, "assignment", "due_date") for user in users), dig(recorded, "extension")]
    extensions = [date for date in map(instant, own) if date and date != due]
    attempts = [
        Attempt(
            submitted,
            number(earlier.get("score")) or 0.0,
            bool(earlier.get("autograder_error")),
            from_fields(results) if dig(results, "extra_data", "format") else None,
        )
        for earlier in fields.get("previous_submissions") or []
        if (submitted := instant(dig(earlier, "submission_time")))
        for results in [earlier.get("results")]
    ]
    return Metadata(
        instant(fields.get("created_at")),
        tuple(map(read_student, users)),
        due,
        max(extensions, default=None),
        tuple(attempts),
    )


def read_student(user: Any) -> Student:
    keys = ("name", "sid", "email", "canvas_id", "account")
    return Student(*(str(dig(user, key) or "").strip() for key in keys))
