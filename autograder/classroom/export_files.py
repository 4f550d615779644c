"""Shows a folder and a zip as the same kind of tree, and packs a part of it as one upload."""

import io
import os
import re
import stat
import threading
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from autograder.files import InputError
from autograder.sandbox import unpack
from autograder.sandbox.outcomes import NothingToGrade

ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError)
UTF8_NAME = 0x800
# Cutting a path here changes nothing: with any outer folders taken off, it is still too deep.
DEEPEST = 2 * unpack.MAX_DEPTH


@dataclass(frozen=True, slots=True)
class File:
    open: Callable[[], AbstractContextManager[IO[bytes]]]


@dataclass(frozen=True, slots=True)
class Folder:
    list: Callable[[], "Listing"]


Listing = dict[str, File | Folder | None]  # None is a link or a device, which is never opened


def open_export(path: Path) -> Folder:
    if path.is_dir():
        return Folder(partial(_list_folder, path))
    if path.exists() and not path.is_file():
        raise InputError(f"{path}: this is neither a folder nor a zip.")
    try:
        return _Archive(path).root
    except ZIP_ERRORS:
        raise InputError(
            f"{path}: this is neither a folder nor a whole zip. Give the class's export, or"
            " download it again."
        ) from None


def pack(source: str, folder: Folder) -> bytes:
    """A damaged export is not the student's fault, so it is an InputError and never a zero."""
    packed, room = io.BytesIO(), unpack.MAX_BYTES
    try:
        with zipfile.ZipFile(packed, "w") as archive:
            for parts, file in _walk(folder, (), unpack.Unpacker()):
                info = zipfile.ZipInfo("/".join(parts))
                info.create_system, info.external_attr = 3, (stat.S_IFREG | 0o644) << 16
                with file.open() as original, archive.open(info, "w") as copy:
                    while block := original.read(1 << 20):
                        room -= len(block)
                        if room < 0:
                            limit = unpack.MAX_BYTES // 10**6
                            raise NothingToGrade(f"Your upload is over {limit} MB. {unpack.ADVICE}")
                        copy.write(block)
    except (OSError, *ZIP_ERRORS) as error:
        raise InputError(f"{source} cannot be read: {error}") from None
    return packed.getvalue()


def _walk(
    folder: Folder, parts: tuple[str, ...], limits: unpack.Unpacker
) -> Iterator[tuple[tuple[str, ...], File]]:
    limits.count(len(parts))
    entries = folder.list()
    if parts and not entries.keys().isdisjoint(unpack.MARKS_CLUTTER):
        return
    tools = unpack.VENV_FOLDERS if parts and unpack.MARKS_VENV in entries else set()
    for name in sorted(entries.keys() - tools):
        entry = None if unpack.is_clutter(name) else entries[name]
        if isinstance(entry, Folder):
            yield from _walk(entry, (*parts, name), limits)
        elif entry:
            limits.count(len(parts))
            yield (*parts, name), entry


def _list_folder(path: Path) -> Listing:
    listing: Listing = {}
    with os.scandir(path) as entries:
        for entry in sorted(entries, key=lambda entry: entry.name):
            # A zip can hold neither a name that is not Unicode nor a backslash as a letter.
            name = os.fsencode(entry.name).decode("utf-8", "backslashreplace").replace("\\", "%")
            if entry.is_dir(follow_symlinks=False):
                listing[name] = Folder(partial(_list_folder, path / entry.name))
            elif entry.is_file(follow_symlinks=False):
                listing[name] = File(partial(_open_unless_link, entry.path))
            else:
                listing[name] = None
    return listing


def _open_unless_link(path: str) -> IO[bytes]:
    no_follow = getattr(os, "O_NOFOLLOW", 0)
    return open(path, "rb", opener=lambda name, flags: os.open(name, flags | no_follow))


class _Archive:
    def __init__(self, path: Path) -> None:
        self.zip, self.lock = zipfile.ZipFile(path), threading.Lock()
        members = [(_member_parts(info), info) for info in self.zip.infolist()]
        self.root = Folder(partial(self.listing, members, 0))

    def listing(self, members: list[tuple[list[str], zipfile.ZipInfo]], depth: int) -> Listing:
        listing: Listing = {}
        folders: dict[str, list[tuple[list[str], zipfile.ZipInfo]]] = {}
        for member in members:
            parts, info = member
            if len(parts) <= depth:
                continue
            if len(parts) > depth + 1 or info.filename.endswith(("/", "\\")):
                folders.setdefault(parts[depth], []).append(member)
            elif stat.S_ISLNK(info.external_attr >> 16):
                listing[parts[depth]] = None
            else:
                listing[parts[depth]] = File(partial(self.open, info))
        for name, inside in folders.items():
            listing[name] = Folder(partial(self.listing, inside, depth + 1))
        return listing

    @contextmanager
    def open(self, info: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("the zip uses an unusual compression. Unzip it and give the folder.")
        with self.lock, self.zip.open(info) as file:
            yield file


def _member_parts(info: zipfile.ZipInfo) -> list[str]:
    name = info.filename
    if not info.flag_bits & UTF8_NAME:
        with suppress(UnicodeError):  # macOS writes UTF-8 names without saying so.
            name = name.encode("cp437").decode("utf-8")
    return [part for part in re.split(r"[/\\]", name) if part not in ("", ".")][:DEEPEST]
