"""What student code may use, and the guards that hold it to that."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field

from autograder.model.manifest import Limits

from .clock import Deadline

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
    deadline: Deadline = field(default_factory=Deadline)
    private: Sequence[str] = ()  # paths that it must not read
    require_guards: bool = False
    is_reference: bool = False

    @property
    def group(self) -> int:
        """Under root, the group that may read the program's folder, and no other program's."""
        return 20_000 + (2 * os.getpid() + self.is_reference) % 40_000
