"""Keeps one file of feedback for each student, and none for a student who has left."""

import re
import sys
import unicodedata
from collections import Counter
from pathlib import Path

import regex

from autograder.checks.display import harmless
from autograder.files import write_atomically
from autograder.model.manifest import Manifest
from autograder.model.metadata import Student

from .feedback import full_text
from .graded import Grade
from .store import read, write

LONGEST_NAME = 60  # characters
MOST_BYTES = 200  # a file's name may have 255, with its ending and `write_atomically`'s own
_OURS = re.compile(rb"\n\nScore: [\d.]+ of [\d.]+\r?\n\Z")


def write_feedback(grades: list[Grade], manifest: Manifest, out: Path) -> list[str]:
    """Gives warnings. A file that the staff put in the folder stays."""
    folder, record = out / "feedback", out / "results" / "feedback.json"
    folder.mkdir(exist_ok=True)
    earlier = read(record).get("files")
    if earlier is None:  # the first release kept no list
        earlier = [path.name for path in folder.glob("*.txt") if _OURS.search(path.read_bytes())]
    files, taken = {}, Counter[str]()
    for grade in grades:
        name = file_name(grade.student)
        taken[name.casefold()] += 1
        suffix = f".{count}" if (count := taken[name.casefold()]) > 1 else ""
        files[f"{name}{suffix}.txt"] = grade
    # First, as two spellings may be one file on this system.
    stale = [path for path in sorted(folder.iterdir()) if path.name in {*earlier} - files.keys()]
    for path in stale:
        path.unlink()
    write(record, files=list(files))
    for name, grade in files.items():
        text = f"{grade.student.name}\n\n{full_text(grade, manifest, for_student=True)}\n"
        write_atomically(folder / name, harmless(text).encode())
    names = ", ".join(path.name for path in stale)
    return [f"Removed feedback that is no student's now: {names}"] * bool(stale)


def file_name(student: Student) -> str:
    """A long name is cut before the id is, so that namesakes still differ."""

    def words(text: str) -> str:
        # Here \w takes in the marks that are the vowels of many scripts.
        joined = "_".join(regex.findall(r"[\w@-]+", unicodedata.normalize("NFC", text)))
        encoding = sys.getfilesystemencoding()  # an old locale's lacks most letters
        return joined.encode(encoding, "ignore").decode(encoding)

    name = words(student.name)
    known = student.sid or student.email or student.canvas_id or student.account
    if not (student.sid or student.email or student.canvas_id) and words(known) in name.split("_"):
        known = ""
    ending = _cut(words(known), LONGEST_NAME // 2 if name else LONGEST_NAME, MOST_BYTES // 2)
    if len(whole := words(f"{name} {known}")) <= LONGEST_NAME and len(whole.encode()) <= MOST_BYTES:
        return whole or "unnamed"
    start = _cut(name, LONGEST_NAME - len(ending) - bool(ending), MOST_BYTES - len(ending.encode()))
    return f"{start}_{ending}".strip("_")


def _cut(text: str, characters: int, size: int) -> str:
    return text[:characters].encode()[:size].decode("utf-8", "ignore")
