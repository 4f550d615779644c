"""How an author writes down a known mistake."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Mistake:
    task: int
    title: str
    hint: str
    replaces: str = ""
    old: str = ""
    new: str = ""
    slow: bool = False


def mistake(
    *, task: int, replaces: str, hint: str, slow: bool = False
) -> Callable[[Callable[..., Any]], Any]:
    """The decorated function stands in for the reference's function `replaces`."""

    def mark(function: Callable[..., Any]) -> Any:
        title = (function.__doc__ or function.__name__).strip().split("\n")[0]
        vars(function)["mistake"] = Mistake(task, title, hint, replaces, slow=slow)
        return function

    return mark


def edit(*, task: int, title: str, hint: str, old: str, new: str) -> Mistake:
    """The reference, with the text `old`, which must occur once, changed to `new`."""
    return Mistake(task, title, hint, old=old, new=new)
