"""What student code may use, and the guards that hold it to that."""

import os
from collections.abc import Sequence
from dataclasses import dataclass

from autograder.model.manifest import Limits

GUARDS = {
    "user": "runs as another user",
    "seccomp": "no sockets, signals, programs or writing (seccomp)",
    "landlock": "reads only Python and its own files (Landlock)",
    "private": "cannot read the tests, the results or the metadata",
    "memory": "memory limit",
    "processes": "limit on processes and threads",
}


@dataclass(frozen=True)
class Confinement:
    packages: Sequence[str]
    limits: Limits
    deadline: float = float("inf")  # on time.monotonic()
    private: Sequence[str] = ()  # paths that it must not read
    require_guards: bool = False
    is_reference: bool = False

    @property
    def user(self) -> int:
        """Whom the code runs as under root: no account's id, and no other program's."""
        return 20_000 + (2 * os.getpid() + self.is_reference) % 40_000
