"""The `student` fixture, and all else that a check can be given to call."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

from autograder.checks.expectations import spread
from autograder.checks.failure import Failure
from autograder.checks.running import Checkable, Details
from autograder.checks.scripts import script
from autograder.sandbox.debugging import InProcess
from autograder.sandbox.protocol.messages import SCRIPT, Request

from .handles import Function, Mirror, failure_of
from .shapes import is_plain

if TYPE_CHECKING:
    from .connection import Connection


class StudentCode:
    def __init__(self, connection: "Connection") -> None:
        self._connection = connection

    def __getattr__(self, name: str) -> Any:
        connection = self._connection
        manifest, worker = connection.manifest, getattr(connection.workers, "student", None)
        if not (shape := manifest.shapes.get(name) or manifest.members.get(name)):
            connection.loose = False
            raise AttributeError(f"no task has a function or a class named {name}")
        connection.functions |= {name} | manifest.methods.keys() & {f"{name}.__init__"}
        is_class = shape == ["class", [name]]
        if isinstance(worker, InProcess) and (manifest.members or not is_plain(shape)):
            own = getattr(worker.loaded(), name)
            return own if is_class else Local(connection, own)
        return connection.objects.attribute(None, name) if is_class else Function(connection, name)


class ScriptFunction(Function):
    def request(self, calls: Sequence[Sequence[Any]], keywords: Mapping[str, Any]) -> Request:
        if keywords.keys() - {"stdin"}:
            raise ValueError("script takes its arguments one by one, and stdin=")
        given = keywords.get("stdin", "")
        given = given.encode() if isinstance(given, str) else bytes(given)
        words = [[os.fsdecode(w) if isinstance(w, bytes) else str(w) for w in c] for c in calls]
        if len(words) > 1:
            raise ValueError("each run of a script needs an expect of its own")
        return Request(SCRIPT, [(arguments, given) for arguments in words], {})


class Local:
    """A function that runs in the judge, such as `len`. What it asks of an object still crosses."""

    def __init__(self, connection: "Connection", function: Callable[..., Any]) -> None:
        self.connection, self.function = connection, function

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        return self.function(*arguments, **keywords)

    def each(self, inputs: Iterable[Any], /, **keywords: Any) -> list[Any]:
        return [self.function(*arguments, **keywords) for arguments in spread(inputs)]

    def request(self, calls: Sequence[Sequence[Any]], keywords: Mapping[str, Any]) -> Request:
        return Request("", calls, keywords)

    def ask(self, request: Request, plain: bool) -> list[Any]:
        calls = list(map(tuple, request.calls))
        if request.arguments_back:
            calls = list(map(plain_copy, calls))
        try:
            answers = self.each(calls, **request.keywords)
            if request.arguments_back:
                return list(map(list, calls))
            if request.first or (plain and all(hasattr(each, "__next__") for each in answers)):
                return [list(islice(answer, request.first or None)) for answer in answers]
            return answers
        except BaseException as error:
            raise failure_of(error) or error from None

    def report(
        self, request: Request, answers: list[Any], wrong: list[int], details: Details
    ) -> Failure:
        failure = self.connection.wording.after_all(details(wrong[0]))
        failure.request = request._replace(calls=[request.calls[wrong[0]]], owner=self.function)
        return failure


def plain_copy(value: Any) -> Any:
    """The student's objects in it stay the same objects."""
    if type(value) is dict:
        return {key: plain_copy(item) for key, item in value.items()}
    return type(value)(map(plain_copy, value)) if type(value) in (list, tuple, set) else value


def checkable(connection: "Connection", function: Any) -> Checkable:
    if function is script:
        connection.functions.add(SCRIPT)
        return ScriptFunction(connection, SCRIPT)
    if type(function) is Mirror:
        return function.__constructor__()
    if issubclass(type(function), (Function, Local)):
        return function
    if not callable(function):
        raise TypeError("expect takes what to call, and then its arguments: expect(len, model)")
    return Local(connection, function)
