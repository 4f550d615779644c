"""Reads single values from Gradescope's files, any of which may be missing, null or a string."""

import math
import re
from contextlib import suppress
from datetime import datetime
from typing import Any

from autograder.files import InputError

_TIME = re.compile(
    r"(\d{4})[-/](\d\d)[-/](\d\d)(?:T| +)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?"
    r" *(?:Z|UTC|GMT|([-+]\d\d):?(\d\d)?)?",
    re.IGNORECASE,
)


def dig(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def number(value: Any) -> float | None:
    try:
        found = float(str(value))
    except ValueError:
        return None
    return found if math.isfinite(found) else None


def instant(value: Any) -> datetime | None:
    """As JSON or Ruby's YAML has it. Python 3.10's own reader takes too few of these forms."""
    if isinstance(value, dict):  # ActiveSupport::TimeWithZone
        value = value.get("utc", "a time with no utc key")
    if value is None or not (text := str(value).strip()):
        return None
    if match := _TIME.fullmatch(text):
        year, month, day, hour, minute, second, fraction, east, east_minutes = match.groups("")
        clock = f"{hour:0>2}:{minute:0>2}:{second:0>2}.{fraction[:6]:0<6}"
        offset = f"{east or '+00'}:{east_minutes:0>2}"  # no offset means UTC
        with suppress(ValueError):
            return datetime.fromisoformat(f"{year}-{month}-{day}T{clock}{offset}")
    raise InputError(f"{text[:80]!r} is not a time such as 2025-01-31 23:59:00 -08:00.")
