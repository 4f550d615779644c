"""Keeps one assignment's modules apart, since another beside it has modules of the same names."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

SHARED_NAMES = ("autograder", "support")


def take_out() -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.startswith(SHARED_NAMES)]
    return {name: sys.modules.pop(name) for name in names if name.partition(".")[0] in SHARED_NAMES}


class OwnModules:
    def __init__(self, home: Path) -> None:
        """Takes over those that have just been imported from `home`."""
        self.home, self.modules = str(home), take_out()
        sys.path.remove(self.home)

    @contextmanager
    def in_place(self) -> Iterator[None]:
        others = take_out()
        sys.modules.update(self.modules)
        sys.path.insert(0, self.home)
        try:
            yield
        finally:
            sys.path.remove(self.home)
            self.modules = take_out()
            sys.modules.update(others)
