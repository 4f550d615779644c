"""A request on its way to a worker, and the two things that can come back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from autograder.model.errors import StudentError

from .protocol.messages import Answers, Effects, Failed, Forwarded

MAX_WEIGHT = 100_000_000  # bytes that a worker can make a test pile up
NO_EFFECTS = Effects({}, {}, [])
Serve = Callable[[Forwarded], bytes]


@dataclass(frozen=True)
class Call:
    request: bytes
    count: int
    seconds: float
    serve: Serve | None
    most_cpu: float
    served: list[bytes] = field(default_factory=list)  # so that a second try serves nothing twice


class Reply(NamedTuple):
    answers: Answers
    cpu: float
    spent: float  # CPU time and sleep
    effects: Effects = NO_EFFECTS
    weight: int = 0


class Raised(StudentError):
    """The call failed, and its process lives on."""

    def __init__(self, failed: Failed, out_of_memory: str, effects: Effects, spent: float) -> None:
        raised = [name for name in failed.raised if type(name) is str]
        problem = failed.problem + (f"\n{out_of_memory}" if "MemoryError" in raised else "")
        super().__init__(problem[:5000], index=failed.call, raised=raised)
        self.effects, self.spent, self.inside = effects, spent, failed.inside[:200]
