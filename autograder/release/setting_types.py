"""Kinds of value in the settings, read as people type them."""

from datetime import date, datetime, time
from difflib import get_close_matches
from importlib.resources import files
from typing import Annotated, Any

from dateutil import parser, tz
from pydantic import AfterValidator, BeforeValidator, Field

END_OF_DAY = time(23, 59, 59)
DATE_FORM = "Write it as 2027-02-01 23:59:00"


def plain_word(value: Any) -> Any:
    return "_".join(value.lower().replace("-", " ").split()) if isinstance(value, str) else value


def number(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("give a number")
    return value


def percentage(value: Any) -> float:
    try:
        share = float(str(value).removesuffix("%"))
    except ValueError:
        raise ValueError("give a number of percent, such as 10") from None
    if 0 < share < 1 and not str(value).endswith("%"):
        raise ValueError(
            f'this is in percent. Did you mean {share * 100:g}? If not, write "{share}%"'
        )
    return share


def share(value: Any) -> Any:
    if isinstance(value, (int, float)) and 1 < value <= 100:
        raise ValueError(f"this is a share of 1. Did you mean {value / 100:g}?")
    return number(value)


def listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def pinned(value: str) -> str:
    name, _, version = "".join(value.split()).partition("==")
    if not (name[:1].isalnum() and version) or set(name + version) & set("<>~=;@/:[#*"):
        raise ValueError('give the exact version, as in "numpy==2.2.6"')
    return f"{name}=={version}"


def moment(value: Any) -> datetime:
    """A date alone means the end of that day."""
    if isinstance(value, datetime):
        return value
    if isinstance(value, date):
        return datetime.combine(value, END_OF_DAY)
    text = str(value).strip()

    def known_offset(name: str | None, offset: int | None) -> Any:
        if name and offset is None:
            raise ValueError(name)
        return None if offset is None else tz.tzoffset(None, offset)

    try:  # Whatever is left out or can be read two ways makes these differ.
        readings = {
            parser.parse(text, default=default, dayfirst=day_first, tzinfos=known_offset)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
            for day_first in (False, not text[:4].isdigit())
        }
    except (ValueError, OverflowError):
        raise ValueError(f"this is no date that we can read. {DATE_FORM}") from None
    if len(readings) > 1:
        raise ValueError(f"this could be more than one date. {DATE_FORM}")
    found = readings.pop()
    has_time = parser.parse(text, default=datetime(2000, 1, 1, 5), ignoretz=True).hour == found.hour
    return found if has_time else datetime.combine(found, END_OF_DAY)


def zone(value: str) -> str:
    names = {name.lower(): name for name in files("tzdata").joinpath("zones").read_text().split()}
    wanted = value.strip().lower().replace(" ", "_")
    if wanted in names and ("/" in wanted or wanted == "utc"):  # EST would ignore summer time
        return names[wanted]
    cities = [name for name in names if name.endswith(f"/{wanted}")]
    close = cities or get_close_matches(wanted, [name for name in names if "/" in name], 1, 0.75)
    guess = f'Did you mean "{names[close[0]]}"?' if close else 'Name a place, as in "Europe/Paris"'
    raise ValueError(f"this is no time zone with rules for clock changes. {guess}")


Positive = Annotated[float, Field(gt=0, lt=1e6), BeforeValidator(number)]
Count = Annotated[int, Field(ge=0, lt=10**6), BeforeValidator(number)]
Natural = Annotated[int, Field(gt=0, lt=10**6), BeforeValidator(number)]
Percentage = Annotated[float, Field(gt=0, le=100), BeforeValidator(percentage)]
Share = Annotated[float, Field(gt=0, le=1), BeforeValidator(share)]
Numbers = Annotated[list[Natural], BeforeValidator(listed)]
Packages = Annotated[list[Annotated[str, AfterValidator(pinned)]], BeforeValidator(listed)]
Moment = Annotated[datetime, BeforeValidator(moment)]
Zone = Annotated[str, AfterValidator(zone)]
