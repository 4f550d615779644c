"""Reads single values from Gradescope's files, any of which may be missing, null or a string."""

import math
import re
from datetime import datetime, timezone
from typing import Any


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


def instant(text: Any) -> datetime | None:
    if not isinstance(text, str) or not text.strip():
        return None
    # Python 3.10 reads neither "Z" nor any fraction but one of 3 or 6 digits.
    plain = re.sub(r"\.(\d+)", lambda digits: f".{digits[1][:6]:0<6}", text.strip())
    plain = re.sub(r" ?([+-]\d\d):?(\d\d)$", r"\1:\2", re.sub(r" ?(Z|UTC)$", "+00:00", plain))
    found = datetime.fromisoformat(plain)
    return found if found.tzinfo else found.replace(tzinfo=timezone.utc)
