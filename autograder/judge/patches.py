"""Notices what an imported test has replaced or seeded, and lets the student's code reach it."""

import builtins
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from types import ModuleType
from typing import Any
from unittest.mock import patch

from autograder.model.errors import StudentError
from autograder.sandbox.protocol.arrays import is_numpy
from autograder.sandbox.protocol.messages import Forwarded, Request
from autograder.sandbox.protocol.objects import OBJECTS
from autograder.sandbox.protocol.values import encode

from .arguments import Arguments
from .handles import Function, remote_of
from .mocks import Mocks
from .objects import Objects

STREAMS, FUNCTIONS = ("stdin", "stdout", "stderr"), ("input", "print")
MOST_NESTED = 5  # a test's own `print` may ask an object for its text, which may print


class Patches:
    def __init__(self, objects: Objects) -> None:
        self.objects, self.mocks = objects, Mocks(self.is_forwarded)
        self.modules: list[ModuleType] = []  # a test may also patch `calculator.input`
        self.originals = {name: self.current(name) for name in (*STREAMS, *FUNCTIONS)}
        self.chance = random.getstate()
        self.depth = 0
        self.seeded: set[str] = set()  # the modules, since the last request

    @contextmanager
    def following(self) -> Iterator[None]:
        def noting(name: str, seed: Callable[..., None]) -> Callable[..., None]:
            def noted(*arguments: Any, **keywords: Any) -> None:
                self.seeded.add(name)
                seed(*arguments, **keywords)

            return noted

        with ExitStack() as stack:
            for name in ["random", *["numpy.random"] * ("numpy" in self.objects.manifest.packages)]:
                module = import_module(name)
                stack.enter_context(patch.object(module, "seed", noting(name, module.seed)))
            with self.mocks.following_patches():
                yield

    def is_forwarded(self, target: Any, name: str) -> bool:
        owners = [sys] if name in STREAMS else [*self.modules, builtins]
        return name in self.originals and any(target is owner for owner in owners)

    def current(self, name: str) -> Any:
        owners = [sys] if name in STREAMS else [*self.modules, builtins]
        return next(vars(owner)[name] for owner in owners if name in vars(owner))

    def patched(self) -> list[str]:
        return [name for name, was in self.originals.items() if self.current(name) is not was]

    def add_to(self, request: Request) -> Request:
        before, self.chance = self.chance, random.getstate()
        chance: dict[str, Any] = {}
        if "random" in self.seeded or before != self.chance:
            chance["random"] = self.chance
        if "numpy.random" in self.seeded:
            chance["numpy.random"] = sys.modules["numpy.random"].get_state()
        self.seeded.clear()
        replaced = list(self.mocks.active.values())
        request = self.objects.containers.add_to(request, [new for _, _, new in replaced])
        return request._replace(patched=self.patched(), replaced=replaced, chance=chance)

    def reference_to(self, item: Any) -> tuple[Any, ...] | None:
        """For what must not cross as a copy."""
        containers = self.objects.containers
        if (key := containers.keys.get(id(item))) in containers.states and not is_numpy(item):
            return "shared", key, type(item).__name__
        if type(item) is Function:
            return "function of", item.owner, item.name.rpartition(".")[2]
        return self.mocks.reference_to(item)

    def serve(self, message: Forwarded) -> bytes:
        """The answer or the error of the call, for the worker."""
        outcome: list[Any] = [None, None]
        self.depth += 1
        try:
            if self.depth > MOST_NESTED:
                raise RecursionError("maximum recursion depth exceeded")
            arguments = self.objects.adopt(message.arguments, Request("", [], {}, keep=OBJECTS))
            outcome[0] = self.call(message.name, arguments)
        except Exception as error:
            kind = type(error) if type(error).__module__ == "builtins" else RuntimeError
            outcome[1] = error if remote_of(error) else kind(str(error))
        self.depth -= 1
        if self.objects.connection.fatal:
            raise StudentError("The test cannot go on.")
        return encode([outcome], capped=False, keeper=Arguments(True, self.reference_to))

    def call(self, name: str, arguments: list[Any]) -> Any:
        patched = self.patched()
        match name, arguments:
            case "stdout" | "stderr", [str(text)] if name in patched:
                self.current(name).write(text)
            case "read" | "readline", [] | [int()] if "stdin" in patched:
                return str(getattr(sys.stdin, name)(*arguments))
            case "input", [] | [_] if "input" in patched or "stdin" in patched:
                return str(self.current("input")(*arguments))
            case "print", [tuple(values), dict(options)] if "print" in patched:
                known = {key: options[key] for key in ("sep", "end", "flush") if key in options}
                self.current("print")(*values, **known)
            case "mock's", [int(key), str(attribute)] if type(attribute) is str:
                return self.mocks.read(key, attribute)
            case "mock", [int(key), tuple(values), dict(keywords)]:
                return self.mocks.call(key, values, keywords)
            case _:
                raise OSError(f"{name} is not open to this test")
        return None
