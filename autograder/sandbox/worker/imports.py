"""Decides what student code may import: the standard library, allowed packages, its own files."""

import builtins
import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import FrameType, ModuleType, SimpleNamespace
from typing import Any

from ..protocol.messages import Importing, Message
from . import event_loop, memory_files
from .patience import patiently
from .python310 import NEW_MODULES, without_new_names

STANDARD = sys.stdlib_module_names


class ImportFinder:
    """The student's files come last, so a stray `regex.py` shadows nothing."""

    def __init__(self, loader: Any, allowed: list[str], send: Callable[[Message], None]) -> None:
        self.loader, self.allowed, self.send = loader, allowed, send
        self.namesakes: dict[str, ModuleType] = {}  # own files that are named like a library
        self.folders = memory_files.folders_up_to(loader.folder)

    def import_for_student(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        """The `__import__` that student code sees."""
        # A relative import, from a file that was in a package on the student's own machine.
        if level and not (globals or {}).get("__package__"):
            if not name:
                return SimpleNamespace(**{item: self.import_for_student(item) for item in fromlist})
            level = 0
        own = os.path.join(self.folders[0], f"{name}.py")
        if not level and name.partition(".")[0] in NEW_MODULES:
            if not os.path.isfile(own):
                raise self.refusal(name)
            return self.namesake(name, own)
        module = patiently(builtins.__import__, name, globals, locals, fromlist, level)
        if module.__name__ == "pdb":
            vars(module)["set_trace"] = sys.breakpointhook
        elif module.__name__ == "tempfile":
            memory_files.keep_in_memory(module)
        elif module.__name__ == "asyncio":
            event_loop.install(module)
        elif name.startswith("importlib"):
            vars(sys.modules["importlib.util"])["find_spec"] = look_for
        if name in STANDARD and not level and os.path.isfile(own):
            return self.with_own_names(without_new_names(module), own)
        return without_new_names(module)

    def with_own_names(self, library: ModuleType, path: str) -> ModuleType:
        """A helper named like a library, such as `tokenize.py`, gives the names that it lacks."""

        def look_up(name: str) -> object:
            return getattr(
                library if name[:2] == "__" else self.namesake(library.__name__, path), name
            )

        both = ModuleType(library.__name__)
        vars(both).update(vars(library), __getattr__=look_up)
        return both

    def namesake(self, name: str, path: str) -> ModuleType:
        """It stays out of `sys.modules`, where the standard library would find it."""
        if name not in self.namesakes:
            self.namesakes[name] = ModuleType(name)
            self.loader.run(self.loader.parse(path), path, self.namesakes[name])
        return self.namesakes[name]

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if name in self.allowed:
            self.send(Importing(name))
        standard = top in STANDARD or top.startswith("_sysconfigdata")
        if standard or top in self.allowed or not self.asked_by_student():
            return None
        added = [entry for entry in sys.path if self.is_own(os.path.abspath(entry))]
        for folder in filter(
            self.is_own, path or [self.folders[0], *map(os.path.abspath, added), *self.folders[1:]]
        ):
            base = os.path.join(folder, name.rpartition(".")[2])
            package = os.path.join(base, "__init__.py")
            if os.path.isfile(base + ".py") and not os.path.isfile(package):
                return self.spec(name, base + ".py", None)
            if os.path.isdir(base):
                return self.spec(name, package if os.path.isfile(package) else None, base)
        raise self.refusal(name)

    def refusal(self, name: str) -> ModuleNotFoundError:
        return ModuleNotFoundError(
            f"{name} is neither an allowed package nor a file that you handed in. Allowed: "
            + ", ".join(["Python 3.10's standard library", *self.allowed]),
            name=name,
        )

    def is_own(self, folder: str) -> bool:
        return (folder + os.sep).startswith(self.loader.folder + os.sep)

    def asked_by_student(self) -> bool:
        """An allowed package may import what it needs."""
        frame: FrameType | None = sys._getframe(2)
        while frame and frame.f_code.co_filename not in self.loader.sources:
            if frame.f_globals.get("__name__", "").partition(".")[0] in self.allowed:
                return False
            frame = frame.f_back
        return frame is not None

    def spec(self, name: str, file: str | None, folder: str | None) -> ModuleSpec:
        spec = ModuleSpec(name, self.loader, origin=file)
        spec.submodule_search_locations = [folder] if folder else None
        return spec


def look_for(name: str, package: str | None = None) -> ModuleSpec | None:
    """`find_spec`, to which a package that is not allowed is just absent."""
    try:
        return find_spec(name, package)
    except ModuleNotFoundError:
        if "." in name:
            raise
        return None
