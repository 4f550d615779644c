"""What `os.scandir` gives for a folder whose files may be in memory."""

import os
from collections.abc import Iterable


class MemoryEntry:
    def __init__(self, folder: str, name: str) -> None:
        self.name, self.path = name, os.path.join(folder, name)

    def __fspath__(self) -> str:
        return self.path

    def stat(self, **options: bool) -> os.stat_result:
        return os.stat(self.path)

    def is_dir(self, **options: bool) -> bool:
        return os.path.isdir(self.path)

    def is_file(self, **options: bool) -> bool:
        return os.path.isfile(self.path)

    def is_symlink(self) -> bool:
        return False

    is_junction = is_symlink


class MemoryListing:
    def __init__(self, entries: Iterable[MemoryEntry]) -> None:
        self.entries = iter(entries)

    def __next__(self) -> MemoryEntry:
        return next(self.entries)

    def __iter__(self) -> "MemoryListing":
        return self

    def close(self, *error: object) -> None:
        """It holds nothing open."""

    __enter__, __exit__ = __iter__, close
