"""Get the files that sources.tsv pins by address and checksum."""

import csv
import hashlib
import os
from pathlib import Path
from typing import NamedTuple

from autograder.files import InputError

_TIMEOUT_SECONDS = 30


class Pin(NamedTuple):
    url: str
    sha256: str


def _read_pins() -> dict[str, Pin]:
    lines = Path(__file__).with_name("sources.tsv").read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader(lines, delimiter="\t")
    return {row["file"]: Pin(row["url"], row["sha256"]) for row in rows}


PINS = _read_pins()


def fetch(relative_name: str) -> Path:
    """The verified file: from TOKENWORKS_DATA if that is set, or else from the user's cache."""
    if relative_name not in PINS:
        raise InputError(f"{relative_name}: not a pinned file. These are: {', '.join(PINS)}.")
    pin = PINS[relative_name]
    if folder := os.environ.get("TOKENWORKS_DATA"):
        return _verified(Path(folder).expanduser() / relative_name, pin)
    return _downloaded(relative_name, pin)


def _verified(path: Path, pin: Pin) -> Path:
    remedy = f"Save {pin.url} there, or unset TOKENWORKS_DATA to have it downloaded."
    try:
        digest = hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}. {remedy}") from None
    if digest != pin.sha256:
        raise InputError(f"{path}: wrong checksum, so it is damaged or another version. {remedy}")
    return path


def _downloaded(relative_name: str, pin: Pin) -> Path:
    import pooch  # Slow to import, and most builds download nothing.

    path = Path(pooch.os_cache("tokenworks"), relative_name)
    pooch.get_logger().setLevel("WARNING")
    try:
        downloader = pooch.HTTPDownloader(timeout=_TIMEOUT_SECONDS)
        pooch.retrieve(pin.url, pin.sha256, path.name, path.parent, downloader=downloader)
    except OSError as error:  # Includes every failure of the connection.
        raise InputError(
            f"{relative_name}: could not download {pin.url} to {path.parent}: {_cause(error)}. "
            "Try again, or set TOKENWORKS_DATA to a folder that holds the file."
        ) from None
    except ValueError:
        raise InputError(
            f"{relative_name}: what {pin.url} sent has the wrong checksum, and was not kept. "
            "A proxy or a network's login page may have answered in its place."
        ) from None
    return path


def _cause(error: OSError) -> str:
    if (response := getattr(error, "response", None)) is not None:
        return f"the server answered {response.status_code}"
    return error.strerror or f"the connection failed ({type(error).__name__})"
