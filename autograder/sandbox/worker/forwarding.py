"""Hands the student's prints and reads to a test that has put its own in their place."""

import io
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from ..protocol.messages import MAX_OUTPUT_BYTES
from .console import Console

BATCH = MAX_OUTPUT_BYTES // 20


class Keyboard(io.TextIOBase):
    def __init__(self, forward: Callable[..., Any]) -> None:
        vars(self).update({name: partial(forward, name) for name in ("read", "readline")})


class Screen(io.TextIOBase):
    def __init__(self, name: str, forwarder: "Forwarder") -> None:
        self.name, self.forwarder = name, forwarder

    def write(self, text: str) -> int:
        self.forwarder.write(self.name, text)
        return len(text)


class Forwarder:
    def __init__(self, console: Console, ask: Callable[[str, list[Any]], Any]) -> None:
        """`ask` has the judge make a call, and gives its answer."""
        self.console, self.ask = console, ask
        self.stream, self.waiting = "", io.StringIO()

    def write(self, stream: str, text: str) -> None:
        if stream != self.stream or self.waiting.tell() > BATCH:
            self.flush()
        self.stream = stream
        self.waiting.write(text)

    def flush(self) -> None:
        text, self.waiting = self.waiting.getvalue(), io.StringIO()
        if text:
            self.ask(self.stream, [text])

    def forward(self, name: str, *arguments: Any) -> Any:
        self.flush()
        return self.ask(name, list(arguments))

    def print(self, *values: Any, file: Any = None, **options: Any) -> None:
        self.forward("print", values, options)

    @contextmanager
    def of(self, patched: Sequence[str]) -> Iterator[None]:
        streams = {name: getattr(sys, name) for name in ("stdin", "stdout", "stderr")}
        outer, self.console.stand_ins = self.console.stand_ins, {}
        for name in streams.keys() & patched:
            setattr(sys, name, Keyboard(self.forward) if name == "stdin" else Screen(name, self))
        if "print" in patched:
            self.console.stand_ins["print"] = self.print
        if "input" in patched or "stdin" in patched:
            self.console.stand_ins["input"] = partial(self.forward, "input")
        try:
            yield
        finally:
            self.console.stand_ins = outer
            vars(sys).update(streams)
            self.flush()
