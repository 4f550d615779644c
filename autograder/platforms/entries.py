"""Lists a class's folder, and tells what tools put there from a student with such a name."""

import io
import re
import zipfile
from collections.abc import Callable

from autograder.submission.trees import ZIP_ERRORS, File, Folder, Listing, in_zip
from autograder.submission.unpacking import MARKS_VENV, VENV_FOLDERS, is_clutter

from .names import is_code, portable

MAX_SEARCH_DEPTH = 4
MAX_PEEKED_BYTES = 50_000_000  # of a zip that is opened only to see what kind it is

_TOOLS_FOLDER = re.compile(
    r"__MACOSX|__pycache__|\.(?:git|github|hg|svn|idea|vs|vscode|history|tox|ipynb_checkpoints"
    r"|\w+_cache|Trash(?:es|-\d+)?|fseventsd|Spotlight-V100|TemporaryItems)"
)
_TOOLS_FILE = re.compile(r"(?is)thumbs\.db|desktop\.ini|\.[\w-]+|\._.*|\.~lock.*|\..*\.sw[op]")


def entries_of(folder: Folder, module: str) -> tuple[Listing, list[str]]:
    """In order, and without what tools put there. Then a warning for each that is not plain."""
    found = {portable(name): entry for name, entry in folder.list().items()}
    entries: Listing = {}
    warnings = []
    for name in sorted(found):
        entry = found[name]
        if (_TOOLS_FOLDER if isinstance(entry, Folder) else _TOOLS_FILE).fullmatch(name):
            continue
        if isinstance(entry, Folder) and _is_tools(name, entry, module):
            warnings.append(
                f"Left out {name}, which looks like a virtual environment or a tool's folder."
                " If it is a student's, rename it."
            )
        else:
            entries[name] = entry
    return entries, warnings


def inside(entry: File | Folder | None) -> Listing:
    """Empty if it cannot be read. That is reported when its student is graded."""
    try:
        return entry.list() if isinstance(entry, Folder) else {}
    except OSError:
        return {}


def unzipped(entry: File | Folder | None) -> Folder | None:
    """None if it is no zip, or cannot be read, as above."""
    try:
        return in_zip(zipfile.ZipFile(io.BytesIO(_first_bytes(entry, MAX_PEEKED_BYTES))))
    except (OSError, *ZIP_ERRORS):
        return None


def start_of(entry: File | Folder | None, size: int) -> str:
    """Empty if it cannot be read, as above."""
    return _first_bytes(entry, size).decode(errors="replace").replace("\0", "")


def holds(
    entry: File | Folder | None, is_wanted: Callable[[str], bool], depth: int = MAX_SEARCH_DEPTH
) -> bool:
    return depth > 0 and any(
        is_wanted(name) or holds(each, is_wanted, depth - 1) for name, each in inside(entry).items()
    )


def _first_bytes(entry: File | Folder | None, size: int) -> bytes:
    if not isinstance(entry, File):
        return b""
    try:
        with entry.open() as content:
            return content.read(size)
    except (OSError, *ZIP_ERRORS):
        return b""


def _is_tools(name: str, folder: Folder, module: str) -> bool:
    if not is_clutter(name) and not re.fullmatch(r"(?i)[a-z0-9_-]{0,12}env[\d.]*", name):
        return False
    entries = inside(folder)
    files = [each for each, entry in entries.items() if isinstance(entry, File)]
    if any(module.lower() in each.lower() and is_code(each) for each in files):
        return False
    if entries.keys() & {MARKS_VENV, "conda-meta"} or len(entries.keys() & VENV_FOLDERS) > 1:
        return not any(map(is_code, files))  # after `python -m venv .` the work is beside it
    if name == "site-packages":
        return any(
            each.endswith("-info") or "__init__.py" in inside(entry)
            for each, entry in entries.items()
        )
    if name == "node_modules" and any("package.json" in inside(e) for e in entries.values()):
        return True
    return is_clutter(name) and (name.startswith(".") or not files) and not holds(folder, is_code)
