"""Calls one of the student's functions, and says in the student's terms why that failed."""

from collections.abc import Iterator
from itertools import islice
from types import ModuleType
from typing import Any

from ..protocol.messages import Answers, Failed, Request, write_message
from ..protocol.tracebacks import show_line
from ..protocol.values import MAX_VALUES, SCALARS, TOO_LARGE, Cursor, WireError
from .loader import Loader


def settled(answer: Any) -> Any:
    """The next call may change a list that this one returned, or what its generator reads."""
    if type(answer) in (list, dict, set):
        return answer.copy()
    if type(answer) is tuple or not isinstance(answer, Iterator):
        return answer
    if len(items := list(islice(answer, MAX_VALUES + 1))) > MAX_VALUES:
        raise WireError(TOO_LARGE)
    return items


class Caller(Cursor):
    """Its `items` are a request's answers, and its `index` is the call that is running."""

    def __init__(self, module: ModuleType, loader: Loader, functions: list[str]) -> None:
        super().__init__()
        self.module, self.loader, self.functions = module, loader, functions

    def answer(self, request: Request) -> bytes:
        """The encoded reply."""
        name, calls, keywords = request
        self.index = 0
        function = vars(self.module).get(name)
        if not callable(function):
            return write_message(Failed(0, [], self.explain_missing(name)))
        answers = self.items = []
        kind = ""
        try:
            for self.index, arguments in enumerate(calls):  # noqa: B020
                answer = function(*arguments, **keywords)
                if not answers:
                    kind = type(answer).__name__
                answers.append(answer if type(answer) in SCALARS else settled(answer))
            self.index = -1
            return write_message(Answers(answers, kind, self.definition(function)), self)
        except WireError as error:
            problem = f"{self.definition(function)}\nThe answer {error}."
            return write_message(Failed(self.index, [], problem))
        except BaseException as error:
            answers.clear()
            return self.explain(error, name, function)
        finally:
            self.items = []

    def explain(self, error: BaseException, name: str, function: Any) -> bytes:
        self.loader.reserve.clear()
        problem = self.loader.describe(error)
        kinds = [kind.__name__ for kind in type(error).__mro__]
        never_entered = error.__traceback__ and not error.__traceback__.tb_next
        if never_entered:
            problem = f"{self.definition(function)}\n{problem}"
        if isinstance(error, TypeError) and never_entered and "argument" in problem:
            problem, kinds = f"{problem}\n{name} must keep the parameters in the stub.", []
        return write_message(Failed(self.index, kinds, problem))

    def definition(self, function: Any) -> str:
        code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
        if code is None or code.co_filename not in self.loader.sources:
            return ""
        source = self.loader.sources[code.co_filename]
        return show_line(code.co_filename, source, code.co_firstlineno)

    def explain_missing(self, name: str) -> str:
        from difflib import get_close_matches

        names = vars(self.module)
        if name in names:
            return (
                f"{name} is a {type(names[name]).__name__}: your file reuses the function's name."
            )
        if name in self.loader.undefined:
            return (
                f"{name} is missing because this statement failed:\n{self.loader.undefined[name]}"
            )
        missing = f"Your file defines no function named {name}."
        for path, source in self.loader.sources.items():
            for number, line in enumerate(source.split("\n"), 1):
                if line.lstrip().startswith(f"def {name}(") and line[0].isspace():
                    place = show_line(path, source, number)
                    return (
                        f"{missing}\n{place}\nThis one is inside a class, a function or an if."
                        " Move it to the top level."
                    )
        own = {key.lower(): item for key, item in names.items() if self.definition(item)}
        for similar in get_close_matches(name, own.keys() - self.functions, 1):
            return f"{missing} Did you rename it?\n{self.definition(own[similar])}"
        return missing
