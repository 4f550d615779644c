"""Gives one student's files their own names back, and lets the later of two versions count.

Canvas adds -1 to a file that is uploaded again, but top-50.txt is the student's own name. Their
code usually says which is meant. Where it does not, the file is there under each name.
"""

import re
from collections import Counter
from itertools import combinations
from os.path import splitext
from typing import NamedTuple

from autograder.submission.choosing import MAX_SOURCE_BYTES, PYTHON_SUFFIXES, some_of
from autograder.submission.trees import Listing

from ..entries import holds, start_of, unzipped
from ..names import is_code, original_name, shortened, without_copy_marks
from .file_names import Upload

MOST_SEARCHED = 20  # of a student's Python files and notebooks, the latest
MOST_UPLOADS = 9  # a higher number is more likely the student's own

_ADDED = re.compile(r"(?<=.)-(?:(\d{1,2})|[0-9a-f]{8}-[-0-9a-f]{27})(?=\.\w+$|$)")
_DEFINED = re.compile(r"\bdef +(\w+) *\(")
_IMPORT = re.compile(r'(?m)(?:^|[;:"])[ \t]*(?:from +([\w.]+) +)?import +([\w*(][\w., ]*)')


def possible_names(name: str) -> list[str]:
    """top-50-1.txt, top-50.txt and top.txt."""
    names = [shortened(name)]
    while added := _ADDED.search(names[-1]):
        names.append(names[-1][: added.start()] + names[-1][added.end() :])
    return names


def family(upload: Upload, module: str) -> str:
    """The same for all versions of a file."""
    return original_name(possible_names(upload.name)[-1], module)


class Work(NamedTuple):
    names: set[str]  # of a file's functions, or of the assignment's file in a zip
    unwritten: int

    def replaces(self, older: "Work") -> bool:
        """A stub that came along with the work does not."""
        shared = len(self.names & older.names)
        return 2 * shared > len(older.names) and self.unwritten <= older.unwritten


class Versions:
    def __init__(self, uploads: list[Upload], entries: Listing, module: str) -> None:
        self.uploads = sorted(uploads, key=lambda upload: -int(upload.file_id or 0))
        self.entries, self.module = entries, module
        self.families = {upload: family(upload, module) for upload in uploads}
        self.sizes = Counter(self.families.values())
        self.mains = [each for each in self.uploads if self.is_main(self.families[each])]
        self.resubmissions = max((_number(each.name) for each in self.mains), default=0)
        self.guesses: list[str] = []  # each follows the student's label
        self.code = ""
        renamed = any(self.families[each] != each.name for each in uploads)
        if len(uploads) > 1 and (renamed or not self.mains):
            sources = [each for each in self.uploads if each.name.endswith(PYTHON_SUFFIXES)]
            self.code = "\n".join(
                start_of(entries[each.entry], MAX_SOURCE_BYTES) for each in sources[:MOST_SEARCHED]
            )
        imports = " ".join(map(" ".join, _IMPORT.findall(self.code)))
        self.imported = set(re.findall(r"\w+", imports)) - {module}

    def listing(self) -> Listing:
        wanted = {upload: self.names_for(upload) for upload in self.uploads}
        self.prefer_later_copies(wanted)
        holders: dict[str, Upload] = {}
        for upload, names in wanted.items():
            for name in names:
                holders.setdefault(name, upload)
        placed = set(holders.values())
        for upload in self.uploads:
            if upload not in placed:
                original = self.families[upload]
                is_older = (
                    upload.name in holders or self.is_main(original) or self.is_used(original)
                )
                holders[upload.entry if is_older else upload.name] = upload
        left_out = set() if f"{self.module}.py" in holders else self.older_rivals()
        self.note_guesses(holders, left_out)
        return {name: self.entries[u.entry] for name, u in holders.items() if u not in left_out}

    def names_for(self, upload: Upload) -> list[str]:
        names, number = possible_names(upload.name), _number(upload.name)
        if len(names) == 1 or self.is_main(self.families[upload]):
            return names[-1:]
        if number > max(MOST_UPLOADS, self.resubmissions) and self.sizes[self.families[upload]] > 1:
            return names[:1]  # top-50.txt does not take the place of a top.txt
        if used := next(filter(self.is_used, names), None):
            return [used]
        if is_code(upload.name) and (not self.mains or not upload.name.endswith(".py")):
            return names[-1:]  # it may be the file to grade
        most = MOST_UPLOADS if self.resubmissions and is_code(upload.name) else self.resubmissions
        return names[1:] if number <= most else names

    def prefer_later_copies(self, wanted: dict[Upload, list[str]]) -> None:
        """The latest of bpe.py and "bpe (1).py" is bpe.py, unless the code uses it as it is."""
        originals = {
            upload: original_name(names[0], self.module) for upload, names in wanted.items()
        }
        versions = Counter(originals.values())
        for upload, original in originals.items():
            name = wanted[upload][0]
            if name != original and self.is_used(name):
                continue
            if versions.pop(original, 0) > 1 and name != original:
                wanted[upload] = [original]

    def older_rivals(self) -> set[Upload]:
        """Older versions, to leave out: without the .py, two notebooks or zips would get a zero."""
        latest = {self.families[upload]: upload for upload in reversed(self.uploads)}
        code = [each for each in self.uploads if is_code(each.name)][:MOST_SEARCHED]
        work = {each: self.work_in(each) for each in code if len(code) > 1}
        redone = {old for new, old in combinations(code, 2) if work[new].replaces(work[old])}
        return {
            upload
            for upload, name in self.families.items()
            if is_code(name)
            and (latest[name] != upload or upload in redone)
            and not any(map(self.is_used, [name, *possible_names(upload.name)]))
        }

    def work_in(self, upload: Upload) -> Work:
        entry, main = self.entries[upload.entry], f"{self.module}.py"
        if upload.name.lower().endswith(".zip"):
            has_main = holds(unzipped(entry), lambda name: name == main)
            return Work({main} if has_main else set(), 0)
        code = start_of(entry, MAX_SOURCE_BYTES)
        return Work(set(_DEFINED.findall(code)), code.count("NotImplementedError"))

    def note_guesses(self, holders: dict[str, Upload], left_out: set[Upload]) -> None:
        if older := [each.name for each in self.uploads if each in left_out]:
            self.guesses.append(f"has a later version of {some_of(older)}, so only that counts.")
        if twice := [n for n, count in Counter(u.name for u in self.uploads).items() if count > 1]:
            self.guesses.append(f"has several uploads called {some_of(twice)}. The latest counts.")
        if not (graded := holders.get(name := f"{self.module}.py")):
            if len({self.families[each] for each in self.mains}) > 1:
                names = some_of([each.name for each in self.mains])
                self.guesses.append(f"has {names}. The latest is first, but may not be graded.")
            return
        stem = splitext(possible_names(graded.name)[-1])[0]
        if len(self.mains) > 1 and without_copy_marks(stem).lower() != self.module.lower():
            self.guesses.append(f"uploaded {graded.name} last, so it is graded as {name}.")
        later = [
            each.name
            for each in self.uploads[: self.uploads.index(graded)]
            if self.could_replace_main(each.name)
        ]
        if later:
            self.guesses.append(
                f"uploaded {some_of(later)} after {graded.name}, perhaps along with it."
                f" {graded.name} is graded. To grade a later one, remove {graded.entry}."
            )

    def could_replace_main(self, name: str) -> bool:
        if name.endswith(".py"):
            similar = self.module.lower() in name.lower() and not name.startswith("test_")
            return similar and not self.is_used(name)
        return is_code(name)

    def is_main(self, name: str) -> bool:
        return splitext(name)[0] == self.module and is_code(name)

    def is_used(self, name: str) -> bool:
        """Whether the student's code imports it, names it, or makes such names: f"top-{n}.txt"."""
        stem, suffix = splitext(name)
        if suffix == ".py" and stem in self.imported:
            return True
        # A notebook holds its own name, and a program may give its own in a comment.
        if suffix == ".ipynb" or self.is_main(original_name(name, self.module)):
            return False
        start, hyphen, _ = stem.rpartition("-")
        if hyphen and any(f"{start}-{mark}" in self.code for mark in "{%*?\"'"):
            return True
        whole, quote = rf"(?<![\w-].{{{len(name)}}})", r"[\"'\\]" if suffix == ".py" else ""
        return bool(re.search(re.escape(name) + whole + quote, self.code))


def _number(name: str) -> int:
    added = _ADDED.search(name)
    return int(added[1] or 0) if added else 0
