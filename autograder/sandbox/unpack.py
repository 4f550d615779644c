"""Copies an upload into a folder of our own, within limits, leaving out what tools put there."""

import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import IO

from .outcomes import NothingToGrade

MAX_BYTES = 100_000_000
MAX_FILES = 2_000
MAX_ZIP_ENTRIES = 100_000  # counting those that are left out, such as a virtual environment's
MAX_DEPTH = 20
CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "venv"}
MARKS_CLUTTER = ("conda-meta", "tokenworks.json")  # the last is our own grader/
MARKS_VENV = "pyvenv.cfg"  # after `python -m venv .` the student's own files are beside it
VENV_FOLDERS = {"bin", "include", "lib", "lib64", "share", "Include", "Lib", "Scripts"}
ADVICE = "Hand in just your Python file and any files that it needs."


class Damaged(NothingToGrade):
    """A zip that cannot be opened."""


def is_clutter(name: str) -> bool:
    return name in CLUTTER or name.startswith(".")


class Unpacker:
    def __init__(self) -> None:
        self.bytes = self.files = 0

    def copy(self, source: Path, target: Path, depth: int = 0) -> None:
        """Links are never followed: they could lead to the grader's own files."""
        if depth == 0 and source.is_file():
            return self.save(partial(io.FileIO, source), target / source.name, 1)
        self.count(depth)
        with os.scandir(source) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
        if depth and any(entry.name in MARKS_CLUTTER for entry in entries):
            return None
        is_venv = depth and any(entry.name == MARKS_VENV for entry in entries)
        for entry in entries:
            path = Path(entry.path)
            if is_clutter(entry.name) or (is_venv and entry.name in VENV_FOLDERS):
                continue
            if entry.is_dir(follow_symlinks=False):
                self.copy(path, target / entry.name, depth + 1)
            elif entry.is_file(follow_symlinks=False):
                self.save(partial(io.FileIO, path), target / entry.name, depth)
        return None

    def unzip(self, archive: Path, target: Path) -> None:
        # Counted before zipfile builds an object for each.
        if archive.read_bytes().count(b"PK\x01\x02") > MAX_ZIP_ENTRIES:
            raise NothingToGrade(f"{archive.name} has over {MAX_ZIP_ENTRIES:,} files. {ADVICE}")
        try:
            with zipfile.ZipFile(archive) as contents:
                members = {member_path(archive, info): info for info in contents.infolist()}
                skipped = {p[:-1] for p in members if len(p) > 1 and p[-1] in MARKS_CLUTTER}
                venvs = [p[:-1] for p in members if len(p) > 1 and p[-1] == MARKS_VENV]
                skipped.update((*venv, name) for venv in venvs[:MAX_FILES] for name in VENV_FOLDERS)
                for parts, info in members.items():
                    inside = (parts[:depth] for depth in range(1, min(len(parts), MAX_DEPTH)))
                    folder = info.filename.endswith(("/", "\\")) or not parts
                    if folder or stat.S_ISLNK(info.external_attr >> 16):
                        continue
                    if not any(map(is_clutter, parts)) and skipped.isdisjoint(inside):
                        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                            raise ValueError("zipfile inflates other methods without a bound")
                        self.save(partial(contents.open, info), target.joinpath(*parts), len(parts))
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
            raise Damaged(
                f"{archive.name} cannot be unzipped: it is damaged, has a password, or uses an"
                f" unusual compression. {ADVICE}"
            ) from None

    def save(self, open_source: Callable[[], IO[bytes]], target: Path, depth: int) -> None:
        self.count(depth)
        target.parent.mkdir(parents=True, exist_ok=True)
        with open_source() as source, target.open("wb") as copy:
            while block := source.read(1 << 20):
                self.bytes += len(block)
                if self.bytes > MAX_BYTES:
                    raise NothingToGrade(f"Your upload is over {MAX_BYTES // 10**6} MB. {ADVICE}")
                copy.write(block)

    def count(self, depth: int) -> None:
        self.files += 1
        if self.files > MAX_FILES:
            raise NothingToGrade(f"Your upload has over {MAX_FILES:,} files. {ADVICE}")
        if depth > MAX_DEPTH:
            raise NothingToGrade(f"Your upload has folders over {MAX_DEPTH} deep. {ADVICE}")


def member_path(archive: Path, info: zipfile.ZipInfo) -> tuple[str, ...]:
    parts = tuple(part for part in re.split(r"[/\\]", info.filename) if part not in ("", "."))
    if ".." in parts or (parts and re.match(r"[/\\]|[A-Za-z]:", info.filename)):
        raise NothingToGrade(
            f"{archive.name} has a path that leaves its folder: {info.filename[:100]}. {ADVICE}"
        )
    return parts
