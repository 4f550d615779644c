"""The student's console: the first prints go to the judge, the rest cost next to nothing."""

import builtins
import io
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any


class Console(io.RawIOBase):
    name = "<stdout>"

    def __init__(self, forward: Callable[[str], None], excerpt_bytes: int) -> None:
        self.forward = forward
        self.room = self.excerpt_bytes = excerpt_bytes
        self.originals = {"print": print, "input": input}
        self.stand_ins: dict[str, Callable[..., Any]] = {}  # for those, while a test patches them

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Stay open, so that a student's own wrapper cannot end all printing."""

    def write(self, content: Any) -> int:
        if self.room > 0:
            excerpt = bytes(content[: self.room])
            self.room -= len(excerpt)
            self.forward(excerpt.decode("utf-8", "backslashreplace"))
        return len(content)

    def reset(self) -> None:
        """A demo may have sent the prints to a file, and closed it."""
        self.room = self.excerpt_bytes
        with suppress(ValueError):  # a stream whose buffer was taken away cannot say
            if getattr(sys.stdout, "closed", False):
                sys.stdout = self.stream

    def install(self) -> None:
        raw: Any = self
        stream = io.TextIOWrapper(raw, "utf-8", "backslashreplace", "\n", write_through=True)
        real_print = print

        def quick_print(*values: object, file: Any = None, **options: Any) -> None:
            if "print" in self.stand_ins and file is None:
                self.stand_ins["print"](*values, **options)
            elif self.room > 0 or (sys.stdout if file is None else file) is not stream:
                real_print(*values, file=file, **options)

        def no_input(*prompt: object) -> Any:
            if "input" in self.stand_ins:
                return self.stand_ins["input"](*prompt)
            raise EOFError("input() has no keyboard to read from while you are graded")

        sys.stdout = sys.stderr = self.stream = stream
        vars(builtins).update(print=quick_print, input=no_input, exit=sys.exit, quit=sys.exit)
        sys.breakpointhook = lambda *args, **kwargs: None
