"""Files that student code writes live in its own memory.

A debug log or a cache works as its author expects, yet nothing reaches the disk or the next test.
"""

from __future__ import annotations

import builtins
import codecs
import io
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, partial
from os import access, chdir, getcwd, listdir, lstat
from types import ModuleType
from typing import Any

from autograder.decoding import NotText, decode

from ..protocol.messages import MAX_OUTPUT_BYTES
from .listings import MemoryEntry, MemoryListing
from .patience import patiently

MAX_FILE_BYTES = 20_000_000
STREAMED_BYTES = 1_000_000  # a larger file is not read whole just to open it
UTF_8 = (None, "locale", "utf-8", "utf8", "UTF-8")


class MemoryFile(io.BytesIO):
    def __init__(self, files: dict[str, MemoryFile | bytes], name: str, content: bytes) -> None:
        super().__init__(content)
        self.files, self.name = files, name
        files[name] = self

    def write(self, content: Any) -> int:
        if self.tell() > MAX_FILE_BYTES:  # an endless log must not use up the memory
            return len(content)
        return super().write(content)

    def close(self) -> None:
        if not self.closed and self.files.get(self.name) is self:
            self.files[self.name] = self.getvalue()
        super().close()


class ReadFile(io.BytesIO):
    def __init__(self, name: str, content: bytes, on_disk: Callable[[], Any] | None) -> None:
        super().__init__(content)
        self.name, self.on_disk = name, on_disk and cache(on_disk)

    def fileno(self) -> int:
        """For `mmap`, `os.fstat` and `numpy.fromfile`."""
        if not self.on_disk:
            raise io.UnsupportedOperation(
                "a file that a test or your code wrote has no fileno() here. Use its read()"
            )
        return int(self.on_disk().fileno())


def folders_up_to(top: str) -> list[str]:
    """The main file's folder, then each above it in the upload: where it may have been run from."""
    folders = [os.getcwd()]
    while folders[-1].startswith(top + os.sep):
        folders.append(os.path.dirname(folders[-1]))
    return folders


def find_loosely(folder: str, path: str) -> str | None:
    """Follow a path as Windows does: in any letter case, and with either slash."""
    for part in path.replace("\\", "/").split("/"):
        try:
            entries = {entry.lower(): entry for entry in listdir(folder)} | {".": "."}
            folder = os.path.join(folder, entries[part.lower()])
        except (OSError, KeyError):
            return None
    return folder


def starts_as_utf_8(path: str) -> bool:
    with io.FileIO(path) as file, suppress(UnicodeDecodeError):
        return "\0" not in codecs.getincrementaldecoder("utf-8")().decode(file.read(100_000))
    return False


def keep_in_memory(tempfile: ModuleType) -> None:
    def temporary(
        mode: str = "w+b",
        buffering: int = -1,
        encoding: str | None = None,
        newline: str | None = None,
        suffix: str | None = None,
        **options: Any,
    ) -> Any:
        return open(tempfile.mktemp(suffix or ""), mode, buffering, encoding, newline=newline)

    vars(tempfile).update(
        tempdir=os.getcwd(), TemporaryFile=temporary, NamedTemporaryFile=temporary
    )


class MemoryFiles:
    def __init__(self, folder: str, route: str) -> None:
        """`route` is a way into the student's `folder` that is open to this user."""
        self.folder, self.route, self.home = folder, route, os.getcwd()
        self.homes = [route + home[len(folder) :] for home in folders_up_to(folder)]
        self.real_open, self.real_stat, self.real_scandir = io.open, os.stat, os.scandir
        self.files: dict[str, MemoryFile | bytes] = {}
        self.alias = ""  # the test's folder, which stands for `home`
        self.inside = ""  # the current folder, if that is only in memory
        self.exchanged: dict[str, bytes] = {}  # as the test last had them

    def receive(self, alias: str, files: Mapping[str, bytes | None]) -> None:
        """Take the files that a test has written."""
        self.alias = alias
        for given, content in files.items():
            name = os.path.normpath(os.path.join(self.home, given))
            self.files.pop(name, None)
            if content is not None:
                self.files[name] = self.exchanged[name] = content

    def written(self) -> dict[str, bytes]:
        """Those that the test lacks, as far as they fit."""
        new, room = {}, MAX_OUTPUT_BYTES
        for name in [name for name in self.files if name.startswith(self.home + os.sep)]:
            content = self.read(name, "")
            if len(content) <= room and content != self.exchanged.get(name):
                new[name[len(self.home) + 1 :]] = self.exchanged[name] = content
                room -= len(content)
        return new

    def locate(self, file: Any) -> tuple[str, str]:
        """Its name among the files in memory, and its path on the disk."""
        folder, route, homes = self.folder, self.route, self.homes
        name = os.path.abspath(os.path.join(self.inside, os.fsdecode(file)))
        if self.alias and (name + os.sep).startswith(self.alias + os.sep):
            name = self.home + name[len(self.alias) :]
        if not (name + os.sep).startswith(folder + os.sep):
            # Where Colab keeps a notebook's files, and where %%writefile has put others.
            given = os.fsdecode(file)
            moved = homes[0] + given.removeprefix("/content")
            is_moved = given.startswith(("/content/", "/tmp/")) and access(moved, os.F_OK)
            return name, moved if is_moved else given
        path = route + name[len(folder) :]
        if name in self.files or access(path, os.F_OK) or name.endswith(".py") or self.inside:
            return name, path
        guesses = [find_loosely(route, name[len(folder) + 1 :])]
        guesses += [find_loosely(home, os.fsdecode(file)) for home in homes]
        return name, next(filter(None, guesses), path)

    def is_large(self, name: str, path: str) -> bool:
        return name not in self.files and self.real_stat(path).st_size > STREAMED_BYTES

    def read(self, name: str, path: str) -> bytes:
        if name in self.files:
            kept = self.files[name]
            return kept if isinstance(kept, bytes) else kept.getvalue()
        with patiently(lambda: self.real_open(path, "rb")) as file:
            return file.read()

    def open(
        self,
        file: Any,
        mode: str = "r",
        buffering: int = -1,
        encoding: str | None = None,
        errors: str | None = None,
        newline: str | None = None,
        closefd: bool = True,
        opener: Any = None,
    ) -> Any:
        if file in (0, "/dev/stdin"):
            return sys.stdin.buffer if "b" in mode else sys.stdin
        if isinstance(file, int):
            return self.real_open(file, mode, buffering, encoding, errors, newline, closefd)
        name, path = self.locate(file)
        content = b""
        if "r" in mode:
            try:
                if "+" not in mode and self.is_large(name, path):
                    if "b" in mode or encoding not in UTF_8:
                        return self.real_open(path, mode, buffering, encoding, errors, newline)
                    if starts_as_utf_8(path):
                        return self.real_open(path, mode, buffering, "utf-8-sig", errors, newline)
                content = self.read(name, path)
            except OSError as error:
                error.filename = os.fspath(file)
                raise
        elif "a" in mode:
            with suppress(OSError):
                content = self.read(name, path)
        if set(mode) & set("wax+"):
            stream: io.BytesIO = MemoryFile(self.files, name, content)
            stream.seek(0, os.SEEK_END if "a" in mode else os.SEEK_SET)
        else:
            # A word list reads the same however it was saved. A test's file reads as it is.
            if "b" not in mode and encoding in UTF_8 and name not in self.exchanged:
                with suppress(NotText):
                    content = decode(content, stray_nuls=True)[0].encode()
            on_disk = None if name in self.files else partial(self.real_open, path, "rb", 0)
            stream = ReadFile(name, content, on_disk)
        if "b" in mode:
            return stream
        encoding = "utf-8" if encoding in (None, "locale") else encoding
        return io.TextIOWrapper(stream, encoding, errors, newline, write_through=True)

    def entries(self, name: str) -> set[str]:
        """What the files in memory add to a folder."""
        inside = [path[len(name) + 1 :] for path in self.files if path.startswith(name + os.sep)]
        return {path.partition(os.sep)[0] for path in inside}

    def stat(self, file: Any, **options: Any) -> os.stat_result:
        if isinstance(file, int):
            return self.real_stat(file)
        name, path = self.locate(file)
        if name in self.files:
            return os.stat_result((0o100644, 0, 0, 1, 0, 0, len(self.read(name, path)), 0, 0, 0))
        if not access(path, os.F_OK) and self.entries(name):
            return os.stat_result((0o40755, 0, 0, 1, 0, 0, 0, 0, 0, 0))
        return self.real_stat(path, **options)

    def is_in_memory(self, file: Any) -> bool:
        if isinstance(file, int) or not self.alias:
            return False
        name, path = self.locate(file)
        is_alias = (os.path.abspath(os.fsdecode(file)) + os.sep).startswith(self.alias + os.sep)
        return is_alias or name in self.files or bool(self.entries(name) and not access(path, 0))

    def lstat(self, file: Any, **options: Any) -> os.stat_result:
        return self.stat(file) if self.is_in_memory(file) else lstat(file, **options)

    def access(self, file: Any, mode: int, **options: Any) -> bool:
        return os.path.exists(file) if self.is_in_memory(file) else access(file, mode, **options)

    def getcwd(self) -> str:
        return self.inside or getcwd()

    def chdir(self, folder: Any) -> None:
        if isinstance(folder, int) or not self.alias:
            self.inside = ""
            return chdir(folder)
        name, path = self.locate(folder)
        is_on_disk = access(path, os.F_OK) or not self.entries(name)
        if is_on_disk:
            chdir(path)
        self.inside = "" if is_on_disk else name

    def scandir(self, folder: Any = ".") -> Any:
        if isinstance(folder, (int, bytes)) or not self.alias:
            return self.real_scandir(folder)
        name, path = self.locate(folder)
        names = self.entries(name)
        if not names or access(path, os.F_OK):
            names |= set(listdir(path))
        return MemoryListing(MemoryEntry(os.fspath(folder), entry) for entry in sorted(names))

    def listdir(self, folder: Any = ".") -> list[Any]:
        return [entry.name for entry in self.scandir(folder)] if self.alias else listdir(folder)

    def remove(self, file: Any, **options: Any) -> None:
        self.files.pop(self.locate(file)[0], None)

    def rename(self, old: Any, new: Any, **options: Any) -> None:
        self.files[self.locate(new)[0]] = self.read(*self.locate(old))
        self.remove(old)

    def install(self) -> None:
        vars(builtins)["open"] = vars(io)["open"] = self.open
        # A partial is not bound as a method where a class keeps it, as pathlib does on Python 3.10.
        nothing = partial(lambda *args, **options: None)
        vars(os).update(stat=self.stat, scandir=self.scandir, listdir=self.listdir)
        vars(os).update(remove=self.remove, unlink=self.remove, mkdir=nothing, rmdir=nothing)
        vars(os).update(rename=self.rename, replace=self.rename)
        vars(os).update(access=self.access, lstat=self.lstat, chdir=self.chdir, getcwd=self.getcwd)
