"""Copies bundled assignments into a course, and never over a file that was changed there."""

import hashlib
import json
from difflib import get_close_matches
from pathlib import Path

from autograder.files import Files, InputError, read_text, write_atomically

from .course import files_in
from .paths import BUNDLED, TEMPLATES

RECORD = "bundled.json"  # in a course: the digest of each file as it was copied in
FIRST_RECORD = TEMPLATES / "first_release.json"  # that release kept none
FORMAT = 1


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def bundled_files(*folders: str) -> Files:
    return {n: c for top in folders for n, c in files_in(BUNDLED / top, f"{top}/").items()}


def as_record(digests: dict[str, str]) -> bytes:
    return json.dumps({"format": FORMAT, "files": digests}, indent=1, sort_keys=True).encode()


def read_record(course: Path) -> dict[str, str]:
    path = course / RECORD if (course / RECORD).exists() else FIRST_RECORD
    try:
        record = json.loads(read_text(path))
        if record["format"] != FORMAT:
            raise InputError(f"{path} is of a newer Tokenworks. Upgrade this one.")
        return dict(record["files"])
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{path} is damaged. Restore it, or remove it.") from None


def add_bundled(course: Path, name: str) -> tuple[list[str], list[str]]:
    """Gives the files that were written or removed, and the changed ones that were kept."""
    names = sorted(path.parent.name for path in BUNDLED.glob("assignments/*/assignment.toml"))
    if name not in names:
        close = get_close_matches(name.lower(), names, 1)
        advice = f"Did you mean {close[0]}?" if close else f"They are: {', '.join(names)}."
        raise InputError(f"No bundled assignment is named {name}. {advice}")
    folders = f"assignments/{name}", f"solutions/{name}", "assignments/shared"
    new, record = bundled_files(*folders), read_record(course)
    there = {n: digest(c) for top in folders for n, c in files_in(course / top, f"{top}/").items()}
    old = {path for path in there if record.get(path) == there[path]}
    changed = [p for p in new if p in there and p not in old and there[p] != digest(new[p])]
    own = [path for path in there if not path.startswith(folders[-1])]
    if own and not any(path in old or there[path] == digest(new.get(path, b"")) for path in own):
        raise InputError(f"{course} has another assignment named {name}. Rename that one first.")
    if clashes := [path for path in changed if record.get(path) != digest(new[path])]:
        raise InputError(
            f"In {course}, you have changed files that differ from the bundled ones:\n  "
            + "\n  ".join(clashes)
            + "\nNothing was changed. Move them aside, add again, and make your changes anew."
        )
    written = [p for p in new if p not in changed and there.get(p) != digest(new[p])]
    removed = sorted(path for path in old - new.keys() if not path.startswith(folders[-1]))
    for path in written:
        (course / path).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(course / path, new[path])
    for path in removed:
        (course / path).unlink()
    write_atomically(course / RECORD, as_record(record | {p: digest(c) for p, c in new.items()}))
    return written + removed, changed
