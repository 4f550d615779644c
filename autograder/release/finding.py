"""What a proof found."""

from typing import NamedTuple


class Finding(NamedTuple):
    text: str
    holds: bool = False  # if not, it is a problem that stops the build
    is_new_demand: bool = False  # so in a course of format 1 it is only a warning
