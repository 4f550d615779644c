"""Reads a date in the settings as its writer means it, or refuses it."""

import calendar
import re
from datetime import date, datetime, time
from typing import Any

from dateutil import parser, tz

END_OF_DAY = time(23, 59, 59)
DATE_FORM = "Write it as 2027-02-01 23:59:00"
EARLIEST_YEAR = 2020  # that two digits can mean
WORDS = parser.parserinfo()
# dateutil takes a sign after a zone's name as POSIX does, the other way round.
OFFSET = re.compile(
    r"(?i)\(?(?:GMT|UTC?) ?([-+]) ?(\d\d?)(?::?([0-5]\d))?(?![\d:]|\.\d)\)?(?: \([a-z ]+\))?"
)
BEFORE_A_SIGN = re.compile(r"([A-Za-z]+)[-+]\d")
# An offset with no time, one that is no whole offset, or the end of a span such as 10am-12pm.
UNCLEAR_SIGN = re.compile(
    r"(?i)^[\d/.-]+ [-+]\d|(GMT|UTC) ?[-+]|([ap]m|:\d\d| \d\d?) ?-[\d: ]+[ap]m"
)
DOTTED_TIME = re.compile(r"(?<=\s)(\d\d?)\.(\d\d)(?![.\d])")


def moment(value: Any) -> datetime:
    """A date alone means the end of that day."""
    if isinstance(value, datetime):
        return value
    if isinstance(value, date):
        return datetime.combine(value, END_OF_DAY)
    text = re.sub("[\u2010-\u2015\u2212]", "-", " ".join(str(value).split()))
    text, zone = DOTTED_TIME.sub(r"\1:\2", text), None
    if (offset := OFFSET.search(text)) and int(offset[2]) <= 14:
        seconds = 3600 * int(offset[2]) + 60 * int(offset[3] or 0)
        text = f"{text[: offset.start()]} {text[offset.end() :]}"
        zone = tz.tzoffset(None, -seconds if offset[1] == "-" else seconds)
    words = [w for w in BEFORE_A_SIGN.findall(text) if not WORDS.month(w) and WORDS.ampm(w) is None]
    if words or UNCLEAR_SIGN.search(text):
        raise ValueError(f"this offset could be read two ways. {DATE_FORM} -05:00")
    try:
        found = readings(text)
    except (ValueError, OverflowError):
        found = set()
    if len(found) != 1:
        cause = "could be more than one date" if found else "is no date that we can read"
        raise ValueError(f"this {cause}. {DATE_FORM}")
    meant = found.pop()
    if {WORDS.weekday(word) for word in re.findall("[A-Za-z]+", text)} - {None, meant.weekday()}:
        day = calendar.day_name[meant.weekday()]
        raise ValueError(f"{meant:%Y-%m-%d} is a {day}. Correct the date or the day's name")
    return meant.replace(tzinfo=zone or meant.tzinfo)


def readings(text: str) -> set[datetime]:
    """Whatever is left out, or can be taken in another order, gives more than one."""

    def read(default: datetime, day_first: bool, year_first: bool) -> datetime:
        found = parser.parse(
            text, default=default, dayfirst=day_first, yearfirst=year_first, tzinfos=known_offset
        )
        found.utcoffset()  # refuses one of over a day
        return found

    starts_with_year = bool(re.match(r"\D*\d{4}", text))
    names_month = any(map(WORDS.month, re.findall("[A-Za-z]+", text)))
    found = set()
    for order in {(False, False), (not starts_with_year, False), (False, not names_month)}:
        one, other = read(datetime(2100, 1, 1), *order), read(datetime(2104, 3, 3, 5), *order)
        if one.year >= EARLIEST_YEAR or (one.year > 1900 and str(one.year) in text):
            whole_day = one.hour != other.hour
            found |= {datetime.combine(d, END_OF_DAY) if whole_day else d for d in (one, other)}
    return found


def known_offset(name: str | None, offset: int | None) -> Any:
    if name and offset is None:
        raise ValueError(name)
    return None if offset is None else tz.tzoffset(None, offset)
