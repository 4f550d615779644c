"""For `pytest --pdb` in the student zip: calls the student's code where the debugger can see it."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from autograder.decoding import CELL_MARK
from autograder.submission.notebooks import without_magics
from autograder.submission.staging import Program

from .calls import Reply
from .protocol.messages import Answers, Request
from .protocol.values import decode, encode


class InProcess:
    printed = ""

    def __init__(self, program: Program, upload: Path) -> None:
        self.program, self.original = program, upload / program.original
        self.module: ModuleType | None = None
        self.last: Request | None = None  # of the running test
        self.after_load: Callable[[ModuleType], None] = lambda module: None

    def load(self) -> ModuleType:
        module = ModuleType(self.program.main.stem)
        sys.modules[module.__name__] = module
        path = self.original if self.original.suffix == ".py" else self.program.main
        module.__file__ = str(path)
        sys.path.append(str(path.parent))
        source = self.program.main.read_text("utf-8")
        source = without_magics(source) if source.startswith(CELL_MARK) else source
        exec(compile(source, path, "exec"), vars(module))
        self.after_load(module)
        return module

    def loaded(self) -> ModuleType:
        self.module = self.module or self.load()
        return self.module

    def call(self, request: bytes, *limits: object) -> Reply:
        name, calls, keywords = (decoded := Request.decode(request))[:3]
        self.last = Request.decode(request)  # the call may change the first copy
        start = time.process_time()
        values = [getattr(self.loaded(), name)(*arguments, **keywords) for arguments in calls]
        kind = type(values[0]).__name__ if values else ""
        values = list(map(list, calls)) if decoded.arguments_back else values
        return Reply(Answers(decode(encode(values)), kind, ""), time.process_time() - start, 0.0)

    def reset(self) -> None:
        self.module = self.last = None
