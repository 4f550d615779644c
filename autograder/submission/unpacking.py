"""Reads an upload's files, within limits, leaving out what tools put there."""

import errno
import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from autograder.files import Files, write_files
from autograder.model.errors import NothingToGrade

from .trees import ZIP_ERRORS, File, Folder, in_zip, path_of

MAX_BYTES = 100_000_000
MAX_FILES = 2_000
MAX_ENTRIES = 100_000  # folders; or a zip's entries, with those that are left out
MAX_DEPTH = 20
CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "venv"}
MARKS_CLUTTER = ("conda-meta", "tokenworks.json")  # the last is our own grader/
MARKS_VENV = "pyvenv.cfg"  # after `python -m venv .` the student's own files are beside it
VENV_FOLDERS = {"bin", "include", "lib", "lib64", "share", "Include", "Lib", "Scripts"}
BAD_NAME = (errno.ENAMETOOLONG, errno.EEXIST, errno.EISDIR, errno.ENOTDIR, errno.EILSEQ)
ADVICE = "Hand in just your Python file and any files that it needs."


class Damaged(NothingToGrade):
    """Files that cannot be unpacked on any host."""


def is_clutter(name: str) -> bool:
    return name in CLUTTER or name.startswith(".")


class Unpacker:
    """The limits hold for all that one unpacker reads: an upload and the zips in it."""

    def __init__(self) -> None:
        self.bytes = self.files = self.folders = 0

    def read(self, folder: Folder, parts: tuple[str, ...] = ()) -> Iterator[tuple[str, bytes]]:
        """Each file's path and content, in order."""
        self.folders += 1
        if len(parts) > MAX_DEPTH:
            raise NothingToGrade(f"Your upload has folders over {MAX_DEPTH} deep. {ADVICE}")
        if self.folders > MAX_ENTRIES:
            raise NothingToGrade(f"Your upload has over {MAX_ENTRIES:,} folders. {ADVICE}")
        entries = folder.list()
        if parts and not entries.keys().isdisjoint(MARKS_CLUTTER):
            return
        tools = VENV_FOLDERS if parts and MARKS_VENV in entries else set()
        for name in sorted(entries.keys() - tools):
            entry = None if is_clutter(name) else entries[name]
            if isinstance(entry, Folder):
                yield from self.read(entry, (*parts, name))
            elif entry:
                yield "/".join([*parts, name]), self.content(entry)

    def content(self, file: File) -> bytes:
        self.files += 1
        if self.files > MAX_FILES:
            raise NothingToGrade(f"Your upload has over {MAX_FILES:,} files. {ADVICE}")
        with file.open() as source:
            content = source.read(MAX_BYTES - self.bytes + 1)
        self.bytes += len(content)
        if self.bytes > MAX_BYTES:
            raise NothingToGrade(f"Your upload is over {MAX_BYTES // 10**6} MB. {ADVICE}")
        return content

    def copy(self, folder: Folder, target: Path) -> list[Path]:
        return save(dict(self.read(folder)), target)

    def unzip(self, archive: Path, target: Path) -> list[Path]:
        """The zip is read from memory, so that no fault of the host's can pass for damage."""
        content = archive.read_bytes()
        # Counted before zipfile builds an object for each.
        if content.count(b"PK\x01\x02") > MAX_ENTRIES:
            raise NothingToGrade(f"{archive.name} has over {MAX_ENTRIES:,} files. {ADVICE}")
        self.files, self.bytes = (
            self.files - 1,
            self.bytes - len(content),
        )  # its files count instead
        try:
            with zipfile.ZipFile(io.BytesIO(content)) as contents:
                for info in contents.infolist():
                    check_path(archive, info)
                files = dict(self.read(in_zip(contents)))
        except ZIP_ERRORS:
            raise Damaged(
                f"{archive.name} cannot be unzipped: it is damaged, is no zip, has a password, or"
                f" uses an unusual compression. {ADVICE}"
            ) from None
        return save(files, target)


def save(files: Files, target: Path) -> list[Path]:
    try:
        write_files(target, files)
    except OSError as error:
        if error.errno not in BAD_NAME:
            raise
        name = Path(error.filename or "").name[:100]
        raise Damaged(f"No file can have the name {name}: {error.strerror}. {ADVICE}") from None
    return [target / name for name in files]


def check_path(archive: Path, info: zipfile.ZipInfo) -> None:
    parts = path_of(info)
    if ".." in parts or (parts and re.match(r"[/\\]|[A-Za-z]:", info.filename)):
        raise NothingToGrade(
            f"{archive.name} has a path that leaves its folder: {info.filename[:100]}. {ADVICE}"
        )
