"""Gathers the code to compare: a main file and the modules that it imports. None of it is run."""

import zlib
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath

from autograder.decoding import NotText
from autograder.model.manifest import Manifest
from autograder.platforms.roster import Submission
from autograder.submission.choosing import UNZIPPED, read_source
from autograder.submission.staging import stage
from autograder.submission.trees import files_under, in_memory

from .tokens import imported_names, parts_of, statements_of

RUN = 12  # tokens in a row that make a match: about a line and a half
MOST_TOKENS = 50_000  # of one submission: over ten times the longest bundled solution
MOST_CHARACTERS = 1_000_000
FILLER, BREAK = " ", "\n"  # one pads a function to a whole run; no match may cross the other
TokenLines = tuple[str, int, int]  # a token's file, first line and last line


@dataclass
class Code:
    files: dict[str, str] = field(default_factory=dict)  # as written, by path
    text: str = ""  # a character for each token, which is what copydetect is given
    is_cut: bool = False

    @property
    def size(self) -> int:
        return len(self.text) - self.text.count(FILLER) - self.text.count(BREAK)

    @cached_property
    def token_lines(self) -> list[TokenLines]:
        """Worked out again, since few are shown and a class's worth would fill the memory."""
        return prepare(self.files, self.files.__getitem__)[1]

    def lines_of(self, positions: Iterable[int]) -> dict[str, set[int]]:
        """By file, the lines that those characters of `text` came from, counted from 0."""
        lines: dict[str, set[int]] = {name: set() for name in self.files}
        for name, first, last in {self.token_lines[at] for at in positions}:
            lines[name].update(range(first, last + 1))
        return lines


def prepare(
    mains: Collection[str], read: Callable[[str], str], beside: Iterable[str] = ()
) -> tuple[Code, list[TokenLines]]:
    """Of `mains`, and of the files beside them that they import, directly or through others."""
    code, characters, token_lines = Code(), list[str](), list[TokenLines]()
    waiting, others = list(mains), {n: module_name(n) for n in beside if n not in mains}
    tokens_left, characters_left = MOST_TOKENS, MOST_CHARACTERS
    while waiting and not code.is_cut:
        name = waiting.pop(0)
        whole = read(name)
        code.files[name] = source = whole[:characters_left]
        statements, count = statements_of(source, tokens_left)
        tokens_left, characters_left = tokens_left - count, characters_left - len(whole)
        code.is_cut = min(tokens_left, characters_left) < 0
        for part in parts_of(statements):
            gap = FILLER * (RUN - len(part)) + BREAK
            characters += [*(character_for(token.text) for token in part), *gap]
            token_lines += [(name, token.line, token.last_line) for token in part]
            token_lines += token_lines[-1:] * len(gap)
        imported = imported_names(statements)
        for other in [other for other, module in others.items() if module in imported]:
            waiting.append(other)
            del others[other]
    code.text = "".join(characters)
    return code, token_lines


def module_name(path: str) -> str:
    file = PurePosixPath(path)
    return file.parent.name if file.stem == "__init__" else file.stem


def character_for(token: str) -> str:
    """One of the million characters above the first plane."""
    return chr(0x10000 + zlib.crc32(token.encode("utf-8", "replace")) % 0x100000)


def text_of(path: Path) -> str:
    try:
        return read_source(path).code
    except NotText:
        return ""


def graded_code(submission: Submission, manifest: Manifest, given: Collection[str]) -> Code:
    """Without the `given` files, since the course's own were graded in their place."""
    with stage(in_memory(submission.files()), manifest) as program:
        left_out = {program.main, *(program.main.parent / name for name in given)}
        paths = {
            name.replace(UNZIPPED, ""): path
            for name, path in files_under(program.folder).items()
            if path.suffix == ".py" and path not in left_out
        }
        paths[program.original] = program.main
        tested = {name.rpartition(".")[2] for name in manifest.suite_imports}
        mains = [program.original, *(name for name in paths if module_name(name) in tested)]
        return prepare(dict.fromkeys(mains), lambda name: text_of(paths[name]), paths)[0]
