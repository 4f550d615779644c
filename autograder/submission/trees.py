"""Shows a folder, a zip and files in memory as one kind of tree, which is read only on demand."""

import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from autograder.files import Files

ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OverflowError)
UTF8_NAME = 0x800  # a zip entry's flag
DEEPEST = 40  # a zip's paths are cut here, far past what an upload may have


class File(NamedTuple):
    open: Callable[[], IO[bytes]]


class Folder(NamedTuple):
    list: Callable[[], "Listing"]


Listing = dict[str, File | Folder | None]  # None is a link or a device, which is never opened
Member = tuple[list[str], File | None]  # a path's parts; a folder's end with ""


def on_disk(path: Path) -> Folder:
    """A single file counts as a folder that holds it. A path that is absent is empty."""
    if path.is_file():
        return Folder(Listing({path.name: File(lambda: path.open("rb"))}).copy)
    return Folder(partial(_list_folder, path) if path.exists() else dict)


def files_under(folder: Path) -> dict[str, Path]:
    """By relative path. For our own folders: it follows links, and has no limits."""
    found = sorted(folder.rglob("*")) if folder.is_dir() else []
    return {
        path.relative_to(folder).as_posix(): path
        for path in found
        if path.is_file() and "__pycache__" not in path.parts
    }


def in_memory(files: Files) -> Folder:
    return _group([(name.split("/"), File(partial(io.BytesIO, files[name]))) for name in files])


def in_zip(archive: zipfile.ZipFile) -> Folder:
    def open_member(info: zipfile.ZipInfo) -> IO[bytes]:
        # zipfile inflates the other methods without a bound.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("the zip uses an unusual compression. Unzip it and give the folder.")
        return archive.open(info)

    members: list[Member] = []
    for info in archive.infolist():
        if parts := path_of(info)[:DEEPEST]:
            is_link = stat.S_ISLNK(info.external_attr >> 16)
            parts += [""] * info.filename.endswith(("/", "\\"))
            members.append((parts, None if is_link else File(partial(open_member, info))))
    return _group(members)


def path_of(info: zipfile.ZipInfo) -> list[str]:
    name = info.filename
    if not info.flag_bits & UTF8_NAME:
        with suppress(UnicodeError):  # macOS writes UTF-8 names without saying so
            name = name.encode("cp437").decode("utf-8")
    return [part for part in re.split(r"[/\\]", name) if part not in ("", ".")]


def _group(members: list[Member], depth: int = 0) -> Folder:
    def listing() -> Listing:
        files: Listing = {}
        folders: dict[str, list[Member]] = {}
        for parts, file in members:
            if len(parts) > depth + 1:
                folders.setdefault(parts[depth], []).append((parts, file))
            elif parts[depth]:
                files[parts[depth]] = file
        return files | {name: _group(inside, depth + 1) for name, inside in folders.items()}

    return Folder(listing)


def _list_folder(path: Path) -> Listing:
    """Links are never followed: they could lead to the grader's own files."""
    listing: Listing = {}
    with os.scandir(path) as entries:
        for entry in entries:
            listing[entry.name] = None
            if entry.is_dir(follow_symlinks=False):
                listing[entry.name] = Folder(partial(_list_folder, path / entry.name))
            elif entry.is_file(follow_symlinks=False):
                listing[entry.name] = File(partial(_open_unless_link, entry.path))
    return listing


def _open_unless_link(path: str) -> IO[bytes]:
    no_follow = getattr(os, "O_NOFOLLOW", 0)
    return open(path, "rb", opener=lambda name, flags: os.open(name, flags | no_follow))
