"""Has the worker answer an imported test's `inspect`, which here would see only a handle."""

import inspect
from collections.abc import Callable
from contextlib import AbstractContextManager
from types import ModuleType
from typing import Any
from unittest.mock import patch

from .connection import Connection
from .handles import Function, remote_of
from .mocks import OWNER

QUESTIONS = """getdoc getfullargspec getmembers getmro getsource getsourcelines isabstract
iscoroutinefunction isfunction isgenerator isgeneratorfunction ismethod isroutine signature"""


def inspecting(connection: Connection) -> AbstractContextManager[Any]:
    def remotely(name: str, own: Callable[..., Any]) -> Any:
        def question(item: Any, *more: Any, **options: Any) -> Any:
            if type(item) is Function:
                owner = item.handle()
            elif issubclass(type(item), ModuleType) and OWNER in vars(item):
                owner = vars(item)[OWNER]()
            elif not remote_of(owner := item):
                return own(item, *more, **options)
            return Function(connection, "__inspect__", owner)(name, *more, **options)

        return question

    own = {name: remotely(name, getattr(inspect, name)) for name in QUESTIONS.split()}
    return patch.multiple(inspect, **own)
