"""What the judge and a worker say to each other, one line each."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, get_args, get_origin

from .values import Cursor, WireError, decode, encode

EXCERPT_BYTES = 1000  # of the student's prints
MAX_THREADS = 16
Location = tuple[str, int, int]  # a top-level statement's file, line and column

# The judge sends Settings, then LOAD, then Requests. If the worker forks, FORK starts each test.
LOAD, FORK = b"load", b"fork"


class Settings(NamedTuple):
    folder: str
    main: str
    functions: list[str]
    packages: list[str]
    libraries: list[str]  # the folders that hold those packages
    skipped: dict[Location, str]  # the statements that hung or crashed in an earlier try, and how
    fork: bool
    group: int
    memory: int
    private: list[str]


class Request(NamedTuple):
    """Calls of one function."""

    function: str
    calls: Sequence[Sequence[Any]]  # the arguments of each
    keywords: Mapping[str, Any]

    def encode(self) -> bytes:
        return encode([self.function, list(map(list, self.calls)), self.keywords], capped=False)

    @classmethod
    def decode(cls, line: bytes) -> "Request":
        function, calls, keywords = decode(line, capped=False)
        return cls(function, list(map(tuple, calls)), keywords)


class Confined(NamedTuple):
    guards: dict[str, bool]  # whether each was seen to hold


class Broken(NamedTuple):
    """The worker's own code failed."""

    traceback: str


class Statement(NamedTuple):
    """This top-level statement is about to run."""

    path: str
    line: int
    column: int


class Skipped(NamedTuple):
    """A top-level statement failed."""

    problem: str


class Unparsed(NamedTuple):
    """A statement has a syntax error."""

    problem: str


class Importing(NamedTuple):
    """An allowed package is about to be imported."""

    package: str


class OutOfMemory(NamedTuple):
    """A top-level statement took all the memory."""


class Loaded(NamedTuple):
    present: int  # how many of the assignment's functions
    written: int
    unparsed: int


class Child(NamedTuple):
    pid: int


class Printed(NamedTuple):
    text: str


class Answers(NamedTuple):
    values: list[Any]
    type_name: str  # of the first, before it became plain data
    definition: str  # the function's line in the student's file


class Failed(NamedTuple):
    call: int
    raised: list[str]  # the names of the exception and its bases
    problem: str


class Stuck(NamedTuple):
    """The reply to a signal that asks which call is running."""

    call: int


class Exited(NamedTuple):
    """The child has ended."""

    status: int


Message = (
    Confined | Broken | Statement | Skipped | Unparsed | Importing | OutOfMemory | Loaded
    | Child | Printed | Answers | Failed | Stuck | Exited
)  # fmt: skip
KINDS = {kind.__name__.lower(): kind for kind in get_args(Message)}


def write_message(message: Message, cursor: Cursor | None = None) -> bytes:
    return encode([type(message).__name__.lower(), *message], cursor=cursor)


def read_message(line: bytes) -> Message:
    """Raises WireError unless each field has its type. What a list or dict holds is unchecked."""
    match decode(line):
        case [str(name), *fields] if kind := KINDS.get(name):
            types = [get_origin(hint) or hint for hint in kind.__annotations__.values()]
            if list(map(type, fields)) == types:
                message: Message = kind(*fields)
                return message
    raise WireError("is no message")
