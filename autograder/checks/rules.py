"""Names the rule of the handout that a check is about."""

from collections.abc import Iterator
from contextlib import contextmanager

from .running import RUNNING


@contextmanager
def rule(words: str) -> Iterator[None]:
    """For a `with` block or a whole test. A failure quotes the sentence that has those words."""
    with RUNNING.get().marksheet.rule(words):
        yield
