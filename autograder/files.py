"""Reads and writes users' files: clear errors, and writes that never leave half a file."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from autograder.decoding import WINDOWS, NotText, decode

MAX_TEXT_BYTES = 50_000_000
Files = dict[str, bytes]  # by relative path, with forward slashes

# What other code pages look like when read as Windows-1252: "Ïðèâåò", "itÕs".
_GARBLED = re.compile(r"[À-ÿ]{4}|[a-z][À-ÖØ-ÞŠŽ]|[\x80-\x9f]")


class InputError(Exception):
    """Something that the user can mend. The message names the file and the cause."""


def read_decoded(path: Path, other_formats: Mapping[bytes, str] = {}) -> tuple[bytes, str, str]:
    """The content, its text and its encoding. `other_formats` has an error by first bytes."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_TEXT_BYTES + 1)
        if len(content) > MAX_TEXT_BYTES:
            raise InputError(f"{path}: too large: the limit is {MAX_TEXT_BYTES // 10**6} MB.")
        for signature, cause in other_formats.items():
            if content.startswith(signature):
                raise NotText(cause)
        return content, *decode(content)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
    except NotText as error:
        raise InputError(f"{path}: {error}") from None


def read_text(path: Path) -> str:
    """Read a text file, or raise an InputError that names it and the cause."""
    _, text, encoding = read_decoded(path)
    if encoding == WINDOWS and (garbled := _GARBLED.search(text)):
        line = text.count("\n", 0, garbled.start()) + 1
        raise InputError(
            f"{path}, line {line}: the encoding is not UTF-8, UTF-16 or {WINDOWS}. "
            "Save the file as UTF-8."
        )
    return text


def write_atomically(path: Path, content: bytes | Iterable[bytes]) -> None:
    """Replace `path` whole, or leave it as it was."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


@contextmanager
def temporary_folder(files: Files, parent: Path | None = None) -> Iterator[Path]:
    """The files in a new folder that only this user can enter.

    If it cannot be removed it stays, so that the result or the error of the work is not lost.
    """
    with TemporaryDirectory("", "tokenworks-", parent, ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary).resolve()
        write_files(folder, files)
        yield folder
