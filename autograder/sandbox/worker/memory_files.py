"""Files that student code writes live in its own memory.

A debug log or a cache works as its author expects, yet nothing reaches the disk or the next test.
"""

from __future__ import annotations

import builtins
import codecs
import io
import os
from contextlib import suppress
from functools import partial
from types import ModuleType
from typing import Any

from autograder.decoding import NotText, decode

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
            entries = {entry.lower(): entry for entry in os.listdir(folder)} | {".": "."}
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


def install(folder: str, route: str) -> None:
    """`route` is a way into the student's `folder` that is open to this user."""
    files: dict[str, MemoryFile | bytes] = {}
    real_open, real_stat = io.open, os.stat
    homes = [route + home[len(folder) :] for home in folders_up_to(folder)]

    def locate(file: Any) -> tuple[str, str]:
        name = os.path.abspath(os.fsdecode(file))
        inside = (name + os.sep).startswith(folder + os.sep)
        if not inside:
            # Where Colab keeps a notebook's files, and where %%writefile has put others.
            given = os.fsdecode(file)
            moved = homes[0] + given.removeprefix("/content")
            is_moved = given.startswith(("/content/", "/tmp/")) and os.access(moved, os.F_OK)
            return name, moved if is_moved else given
        path = route + name[len(folder) :]
        if name in files or os.access(path, os.F_OK) or name.endswith(".py"):
            return name, path
        guesses = [find_loosely(route, name[len(folder) + 1 :])]
        guesses += [find_loosely(home, os.fsdecode(file)) for home in homes]
        return name, next(filter(None, guesses), path)

    def is_large(name: str, path: str) -> bool:
        return name not in files and real_stat(path).st_size > STREAMED_BYTES

    def read(name: str, path: str) -> bytes:
        if name in files:
            kept = files[name]
            return kept if isinstance(kept, bytes) else kept.getvalue()
        with patiently(lambda: real_open(path, "rb")) as file:
            return file.read()

    def memory_open(
        file: Any,
        mode: str = "r",
        buffering: int = -1,
        encoding: str | None = None,
        errors: str | None = None,
        newline: str | None = None,
        closefd: bool = True,
        opener: Any = None,
    ) -> Any:
        if isinstance(file, int):
            return real_open(file, mode, buffering, encoding, errors, newline, closefd)
        name, path = locate(file)
        content = b""
        if "r" in mode:
            try:
                if "+" not in mode and is_large(name, path):
                    if "b" in mode or encoding not in UTF_8:
                        return real_open(path, mode, buffering, encoding, errors, newline)
                    if starts_as_utf_8(path):
                        return real_open(path, mode, buffering, "utf-8-sig", errors, newline)
                content = read(name, path)
            except OSError as error:
                error.filename = os.fspath(file)
                raise
        elif "a" in mode:
            with suppress(OSError):
                content = read(name, path)
        if set(mode) & set("wax+"):
            stream: io.BytesIO = MemoryFile(files, name, content)
            stream.seek(0, os.SEEK_END if "a" in mode else os.SEEK_SET)
        else:
            if "b" not in mode and encoding in UTF_8:
                with suppress(NotText):  # a word list reads the same however it was saved
                    content = decode(content, stray_nuls=True)[0].encode()
            stream = io.BytesIO(content)
            stream.name = name
        if "b" in mode:
            return stream
        encoding = "utf-8" if encoding in (None, "locale") else encoding
        return io.TextIOWrapper(stream, encoding, errors, newline, write_through=True)

    def memory_stat(file: Any, **options: Any) -> os.stat_result:
        if isinstance(file, int):
            return real_stat(file)
        name, path = locate(file)
        if name in files:
            return os.stat_result((0o100644, 0, 0, 1, 0, 0, len(read(name, path)), 0, 0, 0))
        return real_stat(path, **options)

    def memory_remove(file: Any, **options: Any) -> None:
        files.pop(locate(file)[0], None)

    def memory_rename(old: Any, new: Any, **options: Any) -> None:
        files[locate(new)[0]] = read(*locate(old))
        memory_remove(old)

    # A partial is not bound as a method where a class keeps it, as pathlib does on Python 3.10.
    vars(builtins)["open"] = vars(io)["open"] = partial(memory_open)
    vars(os).update(
        stat=partial(memory_stat),
        remove=partial(memory_remove),
        unlink=partial(memory_remove),
        rename=partial(memory_rename),
        replace=partial(memory_rename),
        mkdir=partial(lambda *args, **options: None),
        rmdir=partial(lambda *args, **options: None),
    )
