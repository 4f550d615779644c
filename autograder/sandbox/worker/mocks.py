"""Puts a test's mocks and patches in the student's way. The mocks themselves stay in the judge."""

import builtins
import sys
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from types import ModuleType
from typing import Any

from ..protocol.objects import OF_MOCKS

Ask = Callable[[str, list[Any]], Any]
ABSENT = object()


class Mock:
    def __init__(self, ask: Ask, key: int) -> None:
        self._ask, self._key = ask, key

    def __getattr__(self, name: str) -> Any:
        return self._ask("mock's", [self._key, name])

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        answer, code = self._ask("mock", [self._key, arguments, keywords])
        return answer if code is None else code(*arguments, **keywords)


for special in OF_MOCKS:
    setattr(Mock, special, lambda own, *given, name=special: own.__getattr__(name)(*given))


class Replacements:
    def __init__(self, main: ModuleType, paths: Container[str]) -> None:
        """`paths` are of the student's files."""
        self.main, self.paths = main, paths
        self.originals: dict[tuple[int, str], Any] = {}

    def original(self, owner: Any, name: str) -> Any:
        owner = self.main if owner is None else owner
        return self.originals.get((id(owner), name)) or getattr(owner, name)

    def owners_for(self, target: Any) -> list[Any]:
        if type(target) is not ModuleType:
            return [self.main if target is None else target]
        loaded = list(sys.modules.values())
        own = {self.main, *(m for m in loaded if getattr(m, "__file__", "") in self.paths)}
        if target is builtins:  # the worker's own code needs the real ones
            return list(own)
        # On a newer Python than the grader's, the student's `math` is a copy of the real one.
        held = (item for each in own for item in vars(each).values() if type(item) is ModuleType)
        return list({target, *(each for each in held if each.__name__ == target.__name__)})

    @contextmanager
    def making(self, replaced: Sequence[Sequence[Any]]) -> Iterator[None]:
        with ExitStack() as stack:
            stack.callback(setattr, self, "originals", dict(self.originals))
            for target, name, new in replaced:
                for owner in self.owners_for(target):
                    self.originals.setdefault((id(owner), name), getattr(owner, name, None))
                    was = getattr(owner, "__dict__", {}).get(name, ABSENT)
                    with suppress(AttributeError, TypeError):  # a class may have __slots__
                        setattr(owner, name, new)
                        stack.callback(restore, owner, name, was)
            yield


def restore(owner: Any, name: str, was: Any) -> None:
    if was is ABSENT:
        with suppress(AttributeError):
            delattr(owner, name)
    else:
        setattr(owner, name, was)
