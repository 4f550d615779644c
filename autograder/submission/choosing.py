"""Finds the student's file in an upload, however it was named, packed or saved."""

import hashlib
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from autograder.decoding import NotText, decode
from autograder.files import Files
from autograder.model.errors import NothingToGrade

from .notebooks import read_notebook
from .trees import Folder
from .unpacking import Damaged, Unpacker

MAX_SOURCE_BYTES = 1_000_000
MAX_NOTEBOOK_BYTES = 10_000_000
MAX_NESTED_ZIPS = 3
CODE_SUFFIXES = {".py", ".ipynb", ".txt", ".pyw", ".py3", ".python", ""}
PYTHON_SUFFIXES = (".py", ".ipynb")
LOG_SUFFIXES = (".log", ".out", ".err")
BACKUP_ENDINGS = ("~", "#", ".bak", ".orig", ".old", ".save")
UNWRITTEN = re.compile(r'(?s)\s*(?:r?"""(?:(?!""").)*"""\s*)?raise NotImplementedError')
OTHER_ARCHIVES = set(".7z .bz2 .gz .rar .tar .tbz .tbz2 .tgz .txz .xz .zst".split())
ANSWERS = r"(?i)(?!.*\.i?py).*answer.*"  # the name of a text file for the staff to mark
UNZIPPED = " (unzipped)"  # after a zip's name, the folder that it is opened into
EXACT_NAME, SIMILAR_NAME, OTHER_NAME, BACKUP_NAME = range(4)
MOST_LISTED = 8  # files or functions in a message
MOST_DESCRIBED = 3  # files whose functions are listed
MOST_COMPARED = 200  # of a file's functions, in the search for near names
DEFINITION = re.compile(r"(?m)^(?:def|class)[ \t]+(\w{1,80})[ \t]*[(:\[]")
LONG_STRING = re.compile(r"""(?s)("{3}|'{3}).*?(?:\1|\Z)""")
LOG_LINE = re.compile(
    r"""(?mx)^(?:
        =+\ (?:FAILURES|ERRORS|test\ session\ starts)\ = | _+\ test_ | E\ {3}  # pytest
        | [ \t]*(?:[^\s#"']+\.py,|cell\ \d+,|File\ "[^"\n]*",)\ line\ \d  # a traceback
        | >>>\  | In\ \[\d+\]:  # Python's prompts
        | (?:\([\w.-]+\)\ )?(?:\$\ |[\w.-]+@[\w.-]+[: ]|(?:PS\ )?[A-Z]:\\)  # a shell's
        | [ \t]*\x1b\[  # colour
    )"""
)


class Rank(NamedTuple):
    """The candidate with the lowest is graded."""

    no_work: bool
    name: int
    other_case: bool
    not_python: bool
    depth: int


class SourceFile(NamedTuple):
    code: str
    encoding: str  # empty for plain UTF-8
    files: Files  # that a notebook writes


class Candidate(NamedTuple):
    path: Path
    digest: str
    rank: Rank
    imports: frozenset[str]


def code_digest(source: str) -> str:
    """The same for two files that differ only in blank lines, line ends and whole-line comments."""
    lines = [line.rstrip() for line in source.split("\n") if line.strip()[:1] not in ("", "#")]
    return hashlib.sha256("\n".join(lines).encode("utf-8", "replace")).hexdigest()


class Finder:
    def __init__(
        self,
        folder: Path,
        name: str,
        functions: list[str],
        stub_digests: list[str],
        script: bool,
        has_answers: bool = False,
        given: Collection[str] = (),
    ) -> None:
        self.folder, self.name, self.stub_digests = folder, name, stub_digests
        self.functions, self.script, self.has_answers = functions, script, has_answers
        # Searching the course's own word lists for code would slow every check.
        self.data_files = {Path(path).name for path in given if not path.endswith(PYTHON_SUFFIXES)}
        names = rf"\b(?:{'|'.join(functions) or '(?!)'})\b"
        self.classes = re.compile(rf"(?m)^[ \t]*class[ \t]+{names}")
        self.header = re.compile(rf"{names}[ \t]*[(\[]")
        self.binding = re.compile(rf"(?m)^(?:[ \t]*from \S+ import (?:[*(]|.*{names})|{names} *=)")
        self.notes: list[str] = []
        self.unreadable: list[str] = []
        self.logs: set[Path] = set()
        self.unrelated: dict[Path, list[str]] = {}  # what each defines, if nothing that is wanted

    def find(self, upload: Folder, only: str = "") -> Path:
        """With `only`, a path in the upload, no other file is a candidate."""
        unpacker, opened = Unpacker(), set()
        files = unpacker.copy(upload, self.folder)
        if only:
            files = [path for path in files if path == self.folder / only]
        for depth in range(MAX_NESTED_ZIPS + 1):
            files.sort()
            self.unreadable.clear()
            candidates = self.without_answers(list(filter(None, map(self.consider, files))))
            zips = [path for path in files if path.suffix.lower() == ".zip" and path not in opened]
            found = any(c.rank.name == EXACT_NAME and not c.rank.no_work for c in candidates)
            if found or not zips or depth == MAX_NESTED_ZIPS:
                break
            for archive in zips:
                opened.add(archive)
                target = archive.with_name(f"{archive.name}{UNZIPPED}")
                try:
                    files += unpacker.unzip(archive, target)
                except Damaged:
                    if all(c.rank.no_work for c in candidates):
                        raise
                    self.notes.append(f"Left out {self.show(archive)}, which cannot be unzipped.")
        archives = [path for path in files if path.suffix.lower() in OTHER_ARCHIVES]
        if archives and all(c.rank.no_work for c in candidates):
            self.notes.append(
                f"The grader cannot open {self.list(archives)}. Use zip, or hand in the files"
                " themselves."
            )
            if not candidates:
                raise NothingToGrade(f"{self.name}.py is missing. {self.notes[-1]}")
        # A file with the right name that cannot be read is not made up for by an old stub.
        if not candidates or (self.unreadable and all(c.rank.no_work for c in candidates)):
            raise NothingToGrade(self.explain_absence(files))
        return self.choose(candidates)

    def without_answers(self, candidates: list[Candidate]) -> list[Candidate]:
        """Written answers may quote code, so text counts only if no Python file has any work."""
        if not self.has_answers:
            return candidates
        python = [c for c in candidates if re.search(r"(?i)\.i?py", c.path.name)]
        if not all(c.rank.no_work for c in python):
            return python
        return [c for c in candidates if not re.fullmatch(ANSWERS, c.path.name)]

    def consider(self, path: Path) -> Candidate | None:
        file_name = path.name.lower().strip()
        is_test = file_name.startswith("test_") or file_name == "conftest.py"
        similar = self.name.lower() in file_name
        if file_name.endswith(LOG_SUFFIXES):
            self.logs.add(path)
            return None
        may_be_code = path.suffix.lower() in CODE_SUFFIXES or ".py" in file_name
        if is_test or not may_be_code or path.name in self.data_files:
            return None
        try:
            source = read_source(path, self.name, self.functions).code
        except NotText as error:
            if similar:
                self.unreadable.append(f"{self.show(path)} cannot be graded: {error}")
            return None
        exact = file_name == f"{self.name.lower()}.py"
        if not exact and self.is_log(path, source):
            self.logs.add(path)
            return None
        pieces = re.split(r"(?m)^[ \t]*def[ \t]+", source)[1:]
        bodies = [piece.partition(":\n")[2] for piece in pieces if self.header.match(piece)]
        if self.classes.search(source):
            bodies = [piece.partition(":\n")[2] for piece in pieces] or [source]
        is_code = (similar or self.script) and path.suffix in PYTHON_SUFFIXES
        if not bodies and not exact and not is_code:
            if names := defined_in(source):
                self.unrelated[path] = names
            return None
        digest = code_digest(source)
        imports = re.findall(r"(?m)^[ \t]*(?:from|import)[ \t]+([\w.]+)", source)
        written = not all(UNWRITTEN.match(body[:10_000]) for body in bodies)
        written |= self.script and bool(source.strip())
        no_work = digest in self.stub_digests or not (
            written or (exact and self.binding.search(source))
        )
        name = SIMILAR_NAME if similar else OTHER_NAME
        rank = Rank(
            no_work,
            EXACT_NAME if exact else BACKUP_NAME if file_name.endswith(BACKUP_ENDINGS) else name,
            path.name != f"{self.name}.py",
            path.suffix.lower() != ".py",
            len(path.parts),
        )
        return Candidate(path, digest, rank, frozenset(n.rpartition(".")[2] for n in imports))

    def is_log(self, path: Path, source: str) -> bool:
        """Output quotes code with an indent, or after a command such as `cat`."""
        is_python = path.suffix.lower() in PYTHON_SUFFIXES
        code = DEFINITION.search(source)
        if is_python and (code or self.script):
            return False
        if code and path.name.lower().partition(".")[0] == self.name.lower():
            return False
        return bool(LOG_LINE.search(LONG_STRING.sub("", source[: code.start() if code else None])))

    def choose(self, candidates: list[Candidate]) -> Path:
        def is_helper(candidate: Candidate) -> bool:
            importers = [
                c for c in candidates if candidate.path.stem in c.imports and not c.rank.no_work
            ]
            return candidate.rank.name != EXACT_NAME and any(
                other is not candidate for other in importers
            )

        mains = [c for c in candidates if not is_helper(c)] or candidates
        best = min(mains, key=lambda candidate: candidate.rank)
        others = [c for c in mains if c.digest != best.digest and not c.rank.no_work]
        if rivals := [c for c in others if c.rank == best.rank]:
            raise NothingToGrade(
                f"Your upload has different files that could each be {self.name}.py: "
                f"{self.list([best.path, *(c.path for c in rivals)])}. Hand in only one."
            )
        if others:
            passed_over = self.list([c.path for c in others])
            self.notes.append(f"Chose {self.show(best.path)} over {passed_over}.")
        return best.path

    def explain_absence(self, files: list[Path]) -> str:
        wanted = f"Hand in {self.name}.py, the Python file that you filled in."
        if self.unreadable:
            return f"{self.unreadable[0]} {wanted}"
        if not files:
            return f"Your upload is empty, or has only hidden files and tools' folders. {wanted}"
        code = self.unrelated or any(
            path.suffix.lower() in PYTHON_SUFFIXES for path in set(files) - self.logs
        )
        cause = (
            "No file there defines any function of this assignment. Is it for another assignment?"
            if code
            else "None of that is Python code."
        )
        lines = [f"{self.name}.py is missing. Your upload has {self.list(files)}. {cause} {wanted}"]
        for path in sorted(self.unrelated, key=lambda path: len(path.parts))[:MOST_DESCRIBED]:
            lines.append(describe_names(self.show(path), self.unrelated[path], self.functions))
        if self.logs:
            lines.append(f"Saved output is not graded: {self.list(sorted(self.logs))}.")
        return "\n".join(lines)

    def show(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix().replace(UNZIPPED, "")[-150:]

    def list(self, paths: Collection[Path]) -> str:
        return some_of([self.show(path) for path in paths])


def some_of(names: list[str], most: int = MOST_LISTED) -> str:
    more = len(names) - most
    return ", ".join(names[:most]) + f" and {more} more" * (more > 0)


def defined_in(source: str) -> list[str]:
    """The functions and classes at the top level."""
    return list(dict.fromkeys(DEFINITION.findall(LONG_STRING.sub("", source))))


def describe_names(file_name: str, names: list[str], wanted: Collection[str]) -> str:
    """Lists what a file defines, and which of that is nearest to the names that are wanted."""
    from difflib import get_close_matches

    def by_letters(names: Collection[str]) -> dict[str, str]:
        return {name.lower().replace("_", ""): name for name in names}

    own, right = by_letters(names[:MOST_COMPARED]), by_letters(wanted)
    near = [
        f"{own[match]} to {name}"
        for letters, name in right.items()
        for match in get_close_matches(letters, own, 1)
        if get_close_matches(match, right, 1) == [letters]  # one name cannot stand for two
    ]
    guess = f" Should you rename {some_of(near)}?" if near else ""
    return f"{file_name} defines {some_of(names)}.{guess}"


def read_source(path: Path, name: str = "", functions: Collection[str] = ()) -> SourceFile:
    notebook = ".ipynb" in path.name.lower()
    limit = MAX_NOTEBOOK_BYTES if notebook else MAX_SOURCE_BYTES
    if path.stat().st_size > limit:
        raise NotText(f"it is over {limit // 10**6} MB.")
    content = path.read_bytes()
    text, encoding = decode(content, stray_nuls=True)
    if notebook or re.match(r'\{\s*"(cells|nbformat|metadata)"', text):
        code, files = read_notebook(text, name, functions)
        return SourceFile(code, "", files)
    if text.encode("utf-8", "replace") == content:
        return SourceFile(text, "", {})
    return SourceFile(
        text, encoding + (" with CR in its line ends" if b"\r" in content else ""), {}
    )
