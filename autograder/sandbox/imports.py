"""Decides what student code may import: the standard library, allowed packages, its own files."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import FrameType, ModuleType

from .python310 import NEW_MODULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

STANDARD = sys.stdlib_module_names - NEW_MODULES


class Gate:
    """An import finder. The student's files come last, so a stray `regex.py` shadows nothing."""

    def __init__(self, loader: Any, allowed: list[str]) -> None:
        self.loader, self.allowed = loader, allowed

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if top in STANDARD or top in self.allowed or not self.asked_by_student():
            return None
        added = [entry for entry in sys.path if self.is_own(os.path.abspath(entry))]
        for folder in filter(self.is_own, path or [os.getcwd(), *map(os.path.abspath, added)]):
            base = os.path.join(folder, name.rpartition(".")[2])
            package = os.path.join(base, "__init__.py")
            if os.path.isfile(base + ".py") and not os.path.isfile(package):
                return self.spec(name, base + ".py", None)
            if os.path.isdir(base):
                return self.spec(name, package if os.path.isfile(package) else None, base)
        raise ModuleNotFoundError(
            f"{name} is neither an allowed package nor a file that you handed in. Allowed: "
            + ", ".join(["Python 3.10's standard library", *self.allowed]),
            name=name,
        )

    def is_own(self, folder: str) -> bool:
        return (folder + os.sep).startswith(self.loader.upload + os.sep)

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
