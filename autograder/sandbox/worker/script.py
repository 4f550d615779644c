"""Runs the submission as a program, with arguments and a standard input."""

import __future__

import atexit
import builtins
import io
import os
import sys
from contextlib import suppress
from types import ModuleType
from typing import Any

from ..protocol.messages import MAX_OUTPUT_BYTES, SCRIPT, Loaded
from .console import Console
from .loader import Loader

FLAGS = __future__.annotations.compiler_flag  # as when the file is loaded


class TooMuchOutput(BaseException):
    """Not an Exception, so that the program's own handlers let it through."""


class Input(io.BytesIO):
    def fileno(self) -> int:
        return 0


class Output(io.BytesIO):
    def __init__(self, descriptor: int) -> None:
        super().__init__()
        self.descriptor = descriptor

    def fileno(self) -> int:
        return self.descriptor

    def write(self, content: Any) -> int:
        if self.tell() + len(content) > MAX_OUTPUT_BYTES:
            raise TooMuchOutput(f"the program printed over {MAX_OUTPUT_BYTES // 10**6} MB")
        return super().write(content)

    def close(self) -> None:
        """Stay open, so that what was printed can be read."""


def as_text(output: Output) -> io.TextIOWrapper:
    return io.TextIOWrapper(output, "utf-8", "backslashreplace", "\n", write_through=True)


def reach_by_number(typed: Input, out: Output, errors: Output) -> None:
    """As with `open(sys.stdout.fileno(), "w")`."""
    outputs = {1: out, 2: errors, "/dev/stdout": out, "/dev/stderr": errors}
    real_open, read, write = open, os.read, os.write

    def opening(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        if type(file) in (int, str) and file in outputs:
            return outputs[file] if "b" in mode else as_text(outputs[file])
        return real_open(file, mode, *arguments, **options)

    # pathlib on Python 3.10 keeps `open` in a class, which would bind a plain function.
    vars(builtins)["open"] = vars(io)["open"] = staticmethod(opening)
    vars(os).update(
        read=lambda file, size: read(file, size) if file else typed.read(size),
        write=lambda file, data: outputs[file].write(data) if file in (1, 2) else write(file, data),
    )


class Script:
    """Each run needs a process of its own."""

    def __init__(self, loader: Loader, console: Console, path: str) -> None:
        self.loader, self.console, self.path = loader, console, path
        sys.meta_path.insert(0, loader.finder)
        self.tree = loader.parse(path)
        loader.send(Loaded(0, 0, 0))
        loader.send = lambda message: None

    def __call__(self, arguments: list[str], given: bytes) -> tuple[str, str, int]:
        """What it printed on standard output and on standard error, and its exit status."""
        outputs = Output(1), Output(2)
        sys.stdout, sys.stderr = streams = list(map(as_text, outputs))
        sys.stdin = io.TextIOWrapper(typed := Input(given), "utf-8", newline="\n")
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
        sys.argv[:] = [os.path.basename(self.path), *arguments]
        vars(builtins).update(self.console.originals)
        vars(os)["_exit"] = sys.exit
        reach_by_number(typed, *outputs)
        status = self.run()
        for stream in (sys.stdout, sys.stderr, *streams):
            with suppress(ValueError, AttributeError):
                stream.flush()
        out, errors = (raw.getvalue().decode("utf-8", "replace") for raw in outputs)
        return out, errors, status

    def run(self) -> int:
        module = sys.modules[SCRIPT] = ModuleType(SCRIPT)
        self.loader.furnish(module, self.path)
        try:
            try:
                exec(compile(self.tree, self.path, "exec", FLAGS, True), vars(module))
            finally:
                atexit._run_exitfuncs()
        except SystemExit as end:
            if end.code is None or isinstance(end.code, int):
                return (end.code or 0) % 256
            print(end.code, file=sys.stderr)
        except (NotImplementedError, SyntaxError, MemoryError, PermissionError):
            raise  # unwritten or refused, so it must not pass for a program's own exit with 1
        except Exception as error:
            print(self.loader.describe(error), file=sys.stderr)
        else:
            return 0
        return 1
