"""A case: one input of a function, and the right answer to it."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Case(NamedTuple):
    """An input that is a tuple is spread into arguments. In `data`, a case is a plain pair."""

    input: Any
    answer: Any

    @classmethod
    def of(cls, function: Callable[..., Any], /, *arguments: Any) -> "Case":
        """The case whose answer is what `function`, usually the reference's, gives."""
        return cls(arguments, function(*arguments))
