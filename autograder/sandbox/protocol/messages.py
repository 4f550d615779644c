"""What the judge and a worker say to each other, one line each."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any, NamedTuple, get_args, get_origin

from .values import Cursor, Keeps, Revive, WireError, decode, encode

EXCERPT_BYTES = 1000  # of the student's prints
MAX_OUTPUT_BYTES = 1_000_000  # of a script's stream, and of the files that go back to a test
MAX_THREADS = 16
SCRIPT = "__main__"  # as a request's function, runs the whole file
# As a request's function, these read the source.
USES, FIND, ALTERED = "<uses>", "<find>", "<altered>"
FOR_HINTS = SLIPS, RELAYS, CATCHING = "<slips>", "<relays>", "<catching>"
READERS = USES, FIND, ALTERED, *FOR_HINTS
RECIPE = "<recipe>"  # the one key of a dict that stands for an object, with the calls that make it
# Before a name that a right method brings into the student's class, which may have that name too.
RIGHT_PREFIX = "_right_"
RIGHT_CLASSES = "_right_classes"  # in right code, lists the classes that stand for the student's
Location = tuple[str, int, int]  # a top-level statement's file, line and column

# The judge sends Settings, then LOAD, then Requests. If the worker forks, FORK starts each test.
LOAD, FORK = b"load", b"fork"


class Slip(IntEnum):
    """What SLIPS can find in a line."""

    RESULT_LOST, NONE_KEPT, ALWAYS_TRUE, BACKSPACE, FLAGS_MISPLACED, ONE_ROUND = range(1, 7)
    GROUP_NOT_RAW, COUNT_IN_F_STRING = range(7, 9)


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
    script: bool = False  # load nothing, and run the file when asked
    mended: Mapping[str, Sequence[str]] = {}  # a function's right code, and the type to return
    excerpt_bytes: int = EXCERPT_BYTES


class Request(NamedTuple):
    """Calls of one function or method. The fields after `keywords` are sent only if set."""

    function: str  # such as "tokenize" or "Model.prob"; the part after the dot is looked up
    calls: Sequence[Sequence[Any]]  # the arguments of each
    keywords: Mapping[str, Any]
    owner: Any = None  # the object whose method it is
    reads: bool = False  # give the attribute itself, and call nothing
    first: int = 0  # give only this many of the answer's items
    keep: str = ""  # which parts of the answers stay in the worker
    classes: Sequence[str] = ()  # those that the stub gives, whose objects stay there too
    number: int = 0  # among the test's requests
    folder: str = ""  # the test's own, which stands for the folder that the code runs in
    files: Mapping[str, bytes | None] = {}  # that the test has written there, or removed
    shared: Mapping[str, Any] = {}  # by key, the containers that both sides have; None if unchanged
    patched: Sequence[str] = ()  # the streams and built-in functions that the test has replaced
    replaced: Sequence[Sequence[Any]] = ()  # its other patches: an owner, a name and a value
    chance: Mapping[str, Any] = {}  # by module, the state of each generator that it has set
    arguments_back: bool = False  # give each call's arguments as it left them, and not its answer
    goes_on: bool = False  # give each answer in a list, which is empty if its call raised
    recipes: bool = False  # the owner and the arguments may be recipes

    def encode(self, keeper: Keeps | None = None) -> bytes:
        more = {
            name: value
            for name, default in self._field_defaults.items()
            if (value := getattr(self, name)) is not default and (default is None or value)
        }
        fields = [self.function, list(map(list, self.calls)), self.keywords, *[more] * bool(more)]
        return encode(fields, capped=False, keeper=keeper)

    @classmethod
    def decode(cls, line: bytes, revive: Revive | None = None) -> "Request":
        function, calls, keywords, *more = decode(line, capped=False, revive=revive)
        return cls(function, list(map(tuple, calls)), keywords, **dict(*more))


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
    inside: str = ""  # the function that raised it, or the class and its method


class Effects(NamedTuple):
    """What else a request did. It comes before the Answers or the Failed."""

    shared: dict[str, Any]  # the containers that it changed
    files: dict[str, Any]  # that it wrote
    error: list[Any]  # the exception and its text, if one was raised


class Forwarded(NamedTuple):
    """A call of something that the test has patched. The judge replies to it."""

    name: str
    arguments: list[Any]


class Stuck(NamedTuple):
    """The reply to a signal that asks which call is running."""

    call: int


class Exited(NamedTuple):
    """The child has ended."""

    status: int


Message = (
    Confined | Broken | Statement | Skipped | Unparsed | Importing | OutOfMemory | Loaded
    | Child | Printed | Answers | Failed | Effects | Forwarded | Stuck | Exited
)  # fmt: skip
KINDS = {kind.__name__.lower(): kind for kind in get_args(Message)}


def write_message(
    message: Message, cursor: Cursor | None = None, keeper: Keeps | None = None
) -> bytes:
    return encode([type(message).__name__.lower(), *message], cursor=cursor, keeper=keeper)


def read_message(line: bytes) -> Message:
    """Raises WireError unless each field has its type. What a list or dict holds is unchecked."""
    match decode(line):
        case [str(name), *fields] if kind := KINDS.get(name):
            types = [get_origin(hint) or hint for hint in kind.__annotations__.values()]
            if list(map(type, fields)) == types:
                message: Message = kind(*fields)
                return message
    raise WireError("is no message")
