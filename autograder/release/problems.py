"""Gathers what is wrong with an assignment, so that its author hears of all of it at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from autograder.files import InputError

MOST_SHOWN = 40


class Problems:
    def __init__(self, format: int) -> None:
        self.format = format
        self.errors: list[str] = []
        self.warnings: list[str] = []

    def add(self, text: str) -> None:
        self.errors.append(text)

    def demand(self, text: str) -> None:
        """What format 1 let pass is only a warning there."""
        (self.errors if self.format > 1 else self.warnings).append(text)

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.add(str(error))

    def __str__(self) -> str:
        errors = list(dict.fromkeys(filter(None, self.errors)))
        more = len(errors) - MOST_SHOWN
        return "\n\n".join(errors[:MOST_SHOWN] + [f"And {more} more."] * (more > 0))


class Blocked(InputError):
    """The build can check no more. What blocks it is among the problems already."""
