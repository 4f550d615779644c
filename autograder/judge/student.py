"""The `student` fixture: the student's functions, as a test sees them."""

from collections.abc import Iterable
from typing import Any

from autograder.checks.expectations import spread
from autograder.sandbox.protocol.messages import Request

from .connection import Connection


class Function:
    def __init__(self, connection: Connection, name: str) -> None:
        self.name, self.ask, self.report = name, connection.ask, connection.report

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        return self.ask(Request(self.name, [arguments], keywords))[0]

    def each(self, inputs: Iterable[Any], /, **keywords: Any) -> list[Any]:
        """The answers to many calls. An input that is a tuple is spread into arguments."""
        return self.ask(Request(self.name, spread(inputs), keywords))


class StudentCode:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def __getattr__(self, name: str) -> Function:
        if name not in self._connection.manifest.shapes:
            raise AttributeError(f"no task has a function named {name}")
        self._connection.functions.add(name)
        return Function(self._connection, name)
