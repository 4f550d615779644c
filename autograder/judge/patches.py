"""Notices what an imported test has replaced, and lets the student's code reach it."""

import builtins
import random
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from autograder.sandbox.protocol.messages import Forwarded, Request
from autograder.sandbox.protocol.values import encode

from .arguments import Arguments

STREAMS, FUNCTIONS = ("stdin", "stdout", "stderr"), ("input", "print")


class Patches:
    def __init__(self, adopt: Callable[[Any], Any]) -> None:
        self.adopt = adopt
        self.modules: list[ModuleType] = []  # a test may also patch `calculator.input`
        self.originals = {name: self.current(name) for name in (*STREAMS, *FUNCTIONS)}
        self.chance = random.getstate()

    def current(self, name: str) -> Any:
        owners = [sys] if name in STREAMS else [*self.modules, builtins]
        return next(vars(owner)[name] for owner in owners if name in vars(owner))

    def patched(self) -> list[str]:
        return [name for name, was in self.originals.items() if self.current(name) is not was]

    def add_to(self, request: Request) -> Request:
        before, self.chance = self.chance, random.getstate()
        chance = () if before == self.chance else self.chance
        return request._replace(patched=self.patched(), chance=chance)

    def serve(self, message: Forwarded) -> bytes:
        """The answer or the error of the call, for the worker."""
        outcome: list[Any] = [None, None]
        try:
            outcome[0] = self.call(message.name, self.adopt(message.arguments))
        except Exception as error:
            is_known = type(error).__module__ == "builtins"
            outcome[1] = type(error)(str(error)) if is_known else RuntimeError(str(error))
        return encode(outcome, capped=False, keeper=Arguments(exact=False))

    def call(self, name: str, arguments: list[Any]) -> str | None:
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
            case _:
                raise OSError(f"{name} is not open to this test")
        return None
