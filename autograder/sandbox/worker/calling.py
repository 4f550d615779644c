"""Calls one of the student's functions, and says in the student's terms why that failed."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import islice
from types import ModuleType
from typing import Any

from ..protocol.arrays import is_numpy
from ..protocol.messages import READERS, RECIPE, Answers, Failed, Request, write_message
from ..protocol.objects import EXACT, IMPORT, OPERATORS
from ..protocol.tracebacks import show_line
from ..protocol.values import MAX_VALUES, SCALARS, TOO_LARGE, Cursor, WireError
from .keeping import Keeper
from .loader import Loader
from .reading import Reader

MOST_LISTED = 8  # of the student's functions, when one is missing


class Missing(AttributeError):
    """The student's file lacks what the test asks for."""


def settled(answer: Any) -> Any:
    """The next call may change a list that this one returned, or what its generator reads."""
    if type(answer) in (list, dict, set) or is_numpy(answer):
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
        self.keeper = Keeper(module, functions, loader.sources)
        self.error: BaseException | None = None  # that the last request raised

    def answer(self, request: Request) -> bytes:
        """The encoded reply."""
        calls, keywords = request.calls, request.keywords
        keeper = self.keeper if request.keep else None
        self.index, self.error = 0, None
        answers = self.items = []
        function, kind = None, ""
        try:
            if request.recipes:
                request = self.with_objects(request, {})
                calls, keywords = request.calls, request.keywords
            function = self.find(request)
            if request.shared:
                calls = [tuple(map(self.keeper.argument, arguments)) for arguments in calls]
                keywords = {key: self.keeper.argument(item) for key, item in keywords.items()}
            for self.index, arguments in enumerate(calls):  # noqa: B020
                try:
                    answer = function(*arguments, **keywords)
                    if request.arguments_back:
                        answer = [settled(answer), *arguments][1:]  # a generator must run first
                    answer = [self.settle(answer, request)] if request.goes_on else answer
                except (Exception, SystemExit):
                    if not request.goes_on:
                        raise
                    answer = []
                if not answers:
                    kind = type(answer).__name__
                answers.append(answer if type(answer) in SCALARS else self.settle(answer, request))
            self.index = -1
            return write_message(Answers(answers, kind, self.definition(function)), self, keeper)
        except WireError as error:
            problem = f"{self.definition(function)}\nThe answer {error}.".strip()
            return write_message(Failed(self.index, [], problem))
        except Missing as missing:
            self.error = AttributeError(str(missing))
            return write_message(Failed(0, [], str(missing)))
        except BaseException as error:
            answers.clear()
            self.error = error
            return self.explain(error, request, function)
        finally:
            self.items = []

    def with_objects(self, request: Request, made: dict[str, Any]) -> Request:
        """With an object for each recipe. Equal recipes give one object."""

        def make(value: Any) -> Any:
            if type(value) is not dict or RECIPE not in value:
                return value
            if (key := repr(value)) not in made:
                for name, arguments, keywords in value[RECIPE]:
                    step = self.with_objects(Request(name, [arguments], keywords), made)
                    function = self.find(step._replace(owner=made.get(key)))
                    made.setdefault(key, function(*step.calls[0], **step.keywords))
            return made[key]

        return request._replace(
            calls=[tuple(map(make, arguments)) for arguments in request.calls],
            keywords={name: make(item) for name, item in request.keywords.items()},
            owner=make(request.owner),
        )

    def settle(self, answer: Any, request: Request) -> Any:
        if request.first:
            return list(map(settled, islice(answer, request.first)))
        if request.keep and self.keeper.wants(answer):
            return answer
        return self.keeper.hold(answer) or settled(answer)

    def find(self, request: Request) -> Callable[..., Any]:
        name, names = request.function.rpartition(".")[2], vars(self.module)
        owner = self.module if request.owner is None else request.owner
        if name == IMPORT:
            return self.import_module
        if name in READERS:
            read: Callable[..., Any] = getattr(Reader(self.loader.sources), name.strip("<>"))
            return read
        if name in OPERATORS and not request.reads:
            return partial(OPERATORS[name][0], owner)
        if owner is self.module:
            if name not in names or not (callable(names[name]) or request.reads):
                raise Missing(self.explain_missing(name))
            return partial(names.get, name) if request.reads else self.original(None, name)
        if request.reads:
            return partial(getattr, owner, name)
        if request.replaced and isinstance(owner, ModuleType):
            return self.original(owner, name)
        if not hasattr(owner, name):
            missing = f"Your {type(owner).__name__} has no method named {name}."
            raise Missing(missing + self.guess_renaming(name, vars(type(owner))))
        if not callable(method := getattr(owner, name)):
            raise Missing(f"{request.function} must be a method, but is a {type(method).__name__}.")
        return method

    def original(self, module: ModuleType | None, name: str) -> Callable[..., Any]:
        """A test that wants its mock calls that itself."""
        function: Callable[..., Any] = self.keeper.replacements.original(module, name)
        return function

    def import_module(self, name: str) -> ModuleType:
        """As from the student's file, so that the rules for imports hold."""
        code = compile(f"{IMPORT}({name!r}, fromlist=['*'])", str(self.module.__file__), "eval")
        try:
            module: ModuleType = eval(code, vars(self.module))
        except ModuleNotFoundError as error:
            if error.name == name:
                raise Missing(f"You handed in no {name.replace('.', '/')}.py.") from None
            raise
        return module

    def explain(self, error: BaseException, request: Request, function: Any) -> bytes:
        self.loader.reserve.clear()
        problem = self.loader.describe(error)
        kinds = [kind.__name__ for kind in type(error).__mro__]
        never_entered = error.__traceback__ and not error.__traceback__.tb_next
        if never_entered:
            problem = f"{self.definition(function)}\n{problem}".strip()
        if isinstance(error, TypeError) and never_entered and "argument" in problem:
            problem = f"{problem}\n{request.function} must keep the parameters in the stub."
            if isinstance(function, type) and "takes no arguments" in problem:
                problem += "\nIt has no __init__." + self.guess_renaming("__init__", vars(function))
            if request.keep != EXACT:  # an imported test gets the error that Python raised
                kinds, self.error = [], None
        trace = error.__traceback__
        while trace and trace.tb_next:
            trace = trace.tb_next
        inside = trace.tb_frame.f_code.co_name if trace else ""
        if trace and "self" in (names := trace.tb_frame.f_locals):
            inside = f"{type(names['self']).__name__}.{inside}"
        return write_message(Failed(self.index, kinds, problem, inside))

    def definition(self, function: Any) -> str:
        function = vars(function).get("__init__") if isinstance(function, type) else function
        code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
        if code is None or code.co_filename not in self.loader.sources:
            return ""
        source = self.loader.sources[code.co_filename]
        return show_line(code.co_filename, source, code.co_firstlineno)

    def explain_missing(self, name: str) -> str:
        names = vars(self.module)
        if name in names:
            return (
                f"{name} is a {type(names[name]).__name__}: your file reuses the function's name."
            )
        if name in self.loader.undefined:
            return (
                f"{name} is missing because this statement failed:\n{self.loader.undefined[name]}"
            )
        missing = (
            f"Your file defines no {'class' if name[0].isupper() else 'function'} named {name}."
        )
        for path, source in self.loader.sources.items():
            for number, line in enumerate(source.split("\n"), 1):
                if (
                    line.lstrip().startswith((f"def {name}(", f"class {name}:"))
                    and line[0].isspace()
                ):
                    place = show_line(path, source, number)
                    return (
                        f"{missing}\n{place}\nThis one is inside a class, a function or an if."
                        " Move it to the top level."
                    )
        return missing + self.guess_renaming(name, names)

    def guess_renaming(self, name: str, names: Mapping[str, Any]) -> str:
        """The nearest of the names that no task asks for, and a list that starts with those."""
        from difflib import get_close_matches

        def letters(name: str) -> str:
            return name.lower().replace("_", "")

        own = [key for key, item in names.items() if self.definition(item)]
        own.sort(key=lambda key: key in self.functions)
        spare = {letters(key): names[key] for key in own if key not in self.functions}
        guess = ""
        for similar in get_close_matches(letters(name), spare, 1):
            guess = f" Did you rename it?\n{self.definition(spare[similar])}"
        more = f" and {len(own) - MOST_LISTED} more" * (len(own) > MOST_LISTED)
        return guess + f"\nIt defines {', '.join(own[:MOST_LISTED])}{more}." * bool(own)
