"""What every package needs: an error fit to show a user, and writes that never leave half."""

import os
from collections.abc import Iterable
from pathlib import Path


class InputError(Exception):
    """Something that the user can mend. The message names the file and the cause."""


def write_atomically(path: Path, content: bytes | Iterable[bytes]) -> None:
    """Replace `path` whole, or leave it as it was."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
