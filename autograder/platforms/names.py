"""What the names in a class's download say, and names that any host can write."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Iterable

from autograder.submission.choosing import OTHER_ARCHIVES, UNZIPPED, some_of

# Of a file that can be one student's whole submission. An archive that is no zip is told so.
SUFFIXES = {".py", ".ipynb", ".zip", *OTHER_ARCHIVES}
MAX_NAME_BYTES = 255
KEPT_BYTES = 60  # at each end of a name that is too long

GROUP_WORD = "groups?|groupe|gruppe|grupo|gruppo|groep|grp|team|[eé]quipe|equipo|pair|группа"
_GROUP = re.compile(rf"(?i)(?<![^\W\d_])(?:{GROUP_WORD})(?![^\W\d_])|^(?:group|team)|group\d*$")
# What browsers, file managers and Colab add to the name of a second copy.
_COPY = re.compile(r"(?i)^copy[ _]of[ _]|(?:[ _+]?\(\d{1,3}\)|(?: - |[ _-])copy(?: ?\d{1,3})?)+$")
_VERSION = r"(?:[ _.-]?(?:v?\d{1,2}(?!\d)|final|fixed|new|updated|revised|latest))*"


def portable(name: str) -> str:
    """A name that is Unicode, and has no backslash for another system to take as a separator."""
    return os.fsencode(name).decode("utf-8", "backslashreplace").replace("\\", "%")


def composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)  # macOS keeps accents apart in file names


def shortened(name: str) -> str:
    """A name in a zip can be longer than a disk allows. Its ends are kept, and it stays unique."""
    whole = name.encode()
    if len(whole) + len(UNZIPPED) * name.lower().endswith(".zip") <= MAX_NAME_BYTES:
        return name
    middle = f"~{hashlib.sha256(whole).hexdigest()[:8]}~".encode()
    return (whole[:KEPT_BYTES] + middle + whole[-KEPT_BYTES:]).decode(errors="ignore")


def writable(path: str) -> str:
    return "/".join(map(shortened, portable(path).split("/")))


def is_code(name: str) -> bool:
    """Or an archive, which may hold some."""
    return any(f".{part}" in SUFFIXES for part in name.lower().split(".")[1:])


def without_copy_marks(stem: str) -> str:
    return _COPY.sub("", shortened(stem)) or stem


def original_name(name: str, module: str) -> str:
    """words.txt for "words (1).txt". Only the assignment's own file may also be "bpe_v2.py"."""
    stem, suffix = os.path.splitext(name)
    stem = without_copy_marks(stem)
    if suffix.lower() in SUFFIXES and re.fullmatch(re.escape(module) + _VERSION, stem, re.I):
        return module + suffix.lower()
    return stem + suffix


def is_group(name: str) -> bool:
    return bool(_GROUP.search(name))


def group_warnings(groups: Iterable[str], cause: str) -> list[str]:
    names = list(dict.fromkeys(groups))
    warning = f"These look like groups: {some_of(names)}. {cause} Check that each gets the score."
    return [warning] if names else []
