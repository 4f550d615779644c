"""What a test holds in place of the student's objects, classes and functions."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from autograder.checks.display import has_label
from autograder.checks.expectations import spread
from autograder.checks.failure import Failure
from autograder.checks.running import Details
from autograder.model.manifest import Shape
from autograder.sandbox.protocol.messages import Request

if TYPE_CHECKING:
    from .connection import Connection

STATE = "__remote__"  # the one attribute of a handle that is not the student's
own_names = vars(type)["__dict__"].__get__


@dataclass
class Remote:
    """Where an object is, and what it is called."""

    connection: "Connection"
    key: str
    kind: str  # its class in the stub, or the function that made an iterator
    label: str  # its variable in the lines to paste
    shape: Shape
    text: str | None = None  # of an exception that was raised
    failure: Failure | None = None  # what the student is told, if the test lets it through


def remote_of(value: object) -> Remote | None:
    """isinstance will not do: a handle on a Counter says that it is one."""
    is_handle = issubclass(type(value), (Handle, Mirror))
    return getattr(value, STATE) if is_handle else None


def failure_of(error: BaseException) -> Failure | None:
    remote = remote_of(error)
    return remote.failure if remote else error if isinstance(error, Failure) else None


def is_special(name: str) -> bool:
    return name[:2] == name[-2:] == "__"


class Function:
    """A function, or a method with its owner."""

    def __init__(self, connection: "Connection", name: str, owner: object = None) -> None:
        self.connection, self.name, self.owner = connection, name, owner

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        return self.connection.use(self.request([arguments], keywords), lazy=True)[0]

    def each(self, inputs: Iterable[Any], /, **keywords: Any) -> list[Any]:
        """The answers to many calls. An input that is a tuple is spread into arguments."""
        return self.connection.use(self.request(spread(inputs), keywords))

    def request(self, calls: Sequence[Sequence[Any]], keywords: Mapping[str, Any]) -> Request:
        return Request(self.name, calls, keywords, self.owner)

    def ask(self, request: Request, plain: bool) -> list[Any]:
        return self.connection.ask(request if plain else self.connection.keeping(request))

    def report(
        self, request: Request, answers: list[Any], wrong: list[int], details: Details
    ) -> Failure:
        def with_portraits(index: int) -> str:
            text = details(index)
            portraits = self.connection.objects.portraits(text) if has_label(answers[index]) else []
            return "\n".join([text, *portraits])

        return self.connection.wording.report(request, answers, wrong, with_portraits)

    def handle(self) -> Any:
        """A handle on the function object, for reading its attributes."""
        return self.connection.use(Request(self.name, [()], {}, self.owner, reads=True))[0]

    def __label__(self) -> str:
        return self.connection.transcript.name(self.request([], {}))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.handle(), name)

    __doc__ = property(lambda self: self.handle().__doc__)


class Mirror(type):
    """The type of a handle's class. Calling such a class constructs an object in the worker."""

    def __call__(cls, /, *arguments: Any, **keywords: Any) -> Any:
        return cls.__constructor__()(*arguments, **keywords)

    def __constructor__(cls) -> Function:
        remote: Remote = getattr(cls, STATE)
        if remote.key in remote.connection.objects.top_level:
            return Function(remote.connection, remote.label)
        return Function(remote.connection, f"{remote.kind}.__call__", cls)

    def __getattr__(cls, name: str) -> Any:
        if STATE not in own_names(cls) or (is_special(name) and name != "__members__"):
            raise AttributeError(name)
        return getattr(cls, STATE).connection.objects.attribute(cls, name)

    def __setattr__(cls, name: str, value: object) -> None:
        operate(cls, "__setattr__", name, value)

    @property  # type: ignore[misc]
    def __dict__(cls) -> Any:  # type: ignore[override]
        """Python's own libraries look here too, and must get no call from it."""
        is_a_test = sys._getframe(1).f_globals.get("__name__", "").startswith("test")
        return read(cls, "__dict__") if is_a_test else own_names(cls)

    def __iter__(cls) -> Any:
        return operate(cls, "__iter__")

    def __getitem__(cls, name: str) -> Any:
        return operate(cls, "__getitem__", name)

    def __label__(cls) -> str:
        return str(getattr(cls, STATE).label)


class Handle:
    """Each class of the student's has a subclass of this, with the operators that it has."""

    def __init_subclass__(cls) -> None:
        if STATE not in own_names(cls):
            raise TypeError("a test cannot derive a class from the student's: that would run it")

    def __getattr__(self, name: str) -> Any:
        if is_special(name) and name not in ("__name__", "__annotations__", "__dataclass_fields__"):
            raise AttributeError(name)
        return read(self, name)

    def __setattr__(self, name: str, value: object) -> None:
        if is_special(name) or isinstance(self, BaseException):  # Python sets some of its own
            return super().__setattr__(name, value)
        return operate(self, "__setattr__", name, value)

    def __delattr__(self, name: str) -> None:
        operate(self, "__delattr__", name)

    def __copy__(self) -> Any:
        return operate(self, "__copy__")

    def __deepcopy__(self, memo: object) -> Any:
        return operate(self, "__deepcopy__")

    def __dir__(self) -> Any:
        return operate(self, "__dir__")

    def __repr__(self) -> str:
        return self.__label__()

    def __label__(self) -> str:
        return str(getattr(self, STATE).label)

    __dict__ = property(lambda self: read(self, "__dict__"))


def read(owner: object, name: str) -> Any:
    return getattr(owner, STATE).connection.objects.attribute(owner, name)


def operate(owner: object, name: str, /, *arguments: Any, **keywords: Any) -> Any:
    remote: Remote = getattr(owner, STATE)
    return Function(remote.connection, f"{remote.kind}.{name}", owner)(*arguments, **keywords)


def describe_remotely(owner: Handle) -> str:
    """pytest shows the values in a failed assert, and that must not count as a call."""
    caller = sys._getframe(1).f_globals.get("__name__", "")
    if getattr(owner, STATE).connection.over or caller.startswith(("_pytest", "reprlib")):
        return owner.__label__()
    return operate(owner, "__repr__")
