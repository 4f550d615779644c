"""A test's own folder. What is written there, by either side, is copied to the other."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from autograder.files import temporary_folder, write_files
from autograder.sandbox.protocol.messages import MAX_OUTPUT_BYTES, SCRIPT, Request
from autograder.submission.unpacking import BAD_NAME

MAX_HANDED_BYTES = 20_000_000  # in one request
MAX_TAKEN_BYTES = 20_000_000  # in one test, with a block for each file
BLOCK = 4096
SMALL = 100_000  # such a file is compared by content, as a clock may not tick between two writes
CODE = (".py", ".pyc", ".pyd", ".pth", ".so", ".dll")  # the judge must never come to import one
Stamp = tuple[int, int, bytes]


class TestFolder(ExitStack):
    """Until it is opened, it does nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.path: Path | None = None
        self.in_use = False
        self.laid_out: dict[str, Stamp] = {}
        self.known: dict[str, Stamp] = {}  # as the worker has them
        self.secret: list[str] = []  # laid out, and the worker gets one only if it is named
        self.suite = ""  # where those come from, as a test may name them there
        self.taken = 0

    def open(self, files: Mapping[str, Path], enter: bool) -> Path:
        self.path = self.enter_context(temporary_folder({}))
        for name, source in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            if os.name == "posix" and source.stat().st_size > MAX_OUTPUT_BYTES:
                (self.path / name).symlink_to(source)
            else:
                shutil.copyfile(source, self.path / name)
            status = (self.path / name).stat()
            self.laid_out[name] = status.st_size, status.st_mtime_ns, b""
        self.laid_out = dict(self.stamps(self.path))  # with the folders
        self.forget()
        if enter:
            self.callback(os.chdir, os.getcwd())
            os.chdir(self.path)
        self.callback(setattr, tempfile, "tempdir", tempfile.tempdir)
        tempfile.tempdir = str(self.path)
        return self.path

    def forget(self) -> None:
        """The next request goes to a new process."""
        self.known = dict(self.laid_out)

    def stamps(self, folder: Path | str, prefix: str = "") -> Iterator[tuple[str, Stamp]]:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
        for entry in entries:
            name = prefix + entry.name
            if entry.is_dir(follow_symlinks=False):
                yield f"{name}/", (0, 0, b"")
                yield from self.stamps(entry.path, f"{name}/")
            elif entry.is_file():
                status = entry.stat()
                stamp = status.st_size, status.st_mtime_ns, b""
                if status.st_size < SMALL and self.laid_out.get(name) != stamp:
                    stamp = status.st_size, 0, Path(entry).read_bytes()
                yield name, stamp

    def changes(self, request: Request) -> dict[str, bytes | None]:
        """The files that the worker lacks, and None for each that has been removed."""
        if not self.path:
            return {}
        now = dict(self.stamps(self.path))
        changed = [name for name, stamp in now.items() if self.known.get(name) != stamp]
        files: dict[str, bytes | None] = dict.fromkeys(self.known.keys() - now.keys())
        self.in_use |= bool(changed or files) or request.function == SCRIPT
        self.known, room = now, MAX_HANDED_BYTES
        for name in [*changed, *self.named_in(request)]:
            if not name.endswith("/"):
                files[name] = content = (self.path / name).read_bytes()
                room -= len(content)
            if room < 0:
                raise ValueError(f"a test may hand over {MAX_HANDED_BYTES // 10**6} MB of files")
        return files

    def named_in(self, request: Request) -> Iterator[str]:
        """The files of an imported suite that these arguments name, or whose folder they do."""
        given = [*request.calls[0], *request.keywords.values()] if self.secret else []
        given += [item for each in given if type(each) in (list, tuple) for item in each[:100]]
        for value in given:
            if type(value) is str or issubclass(type(value), Path):
                path = os.path.normpath(value) if 0 < len(os.fspath(value)) < 1000 else ""
                home = self.suite + os.sep if path.startswith(self.suite + os.sep) else ""
                start = path.removeprefix(home or f"{self.path}{os.sep}").replace(os.sep, "/")
                yield from (home + n for n in self.secret if f"{n}/".startswith(f"{start}/"))

    def take(self, files: dict[Any, Any]) -> None:
        """Write what the student's code has written. A worker may send any name."""
        for name, content in files.items() if self.path and self.in_use else ():
            if not (self.path and type(name) is str and type(content) is bytes):
                continue
            name, self.taken = name.replace("\\", "/"), self.taken + len(content) + BLOCK
            parts = name.split("/")
            is_plain = name.isprintable() and not {"", ".", ".."} & set(parts) and ":" not in name
            is_free = name not in self.laid_out and not name.lower().endswith(CODE)
            if is_plain and is_free and len(parts) < 20 and self.taken <= MAX_TAKEN_BYTES:
                try:
                    write_files(self.path, {name: content})
                except OSError as error:
                    if error.errno not in BAD_NAME:
                        raise
        if self.path:
            self.known = dict(self.stamps(self.path))
