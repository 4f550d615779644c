"""An instructor's own CoNLL-U and text files, shared out between the two splits."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sized
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from autograder.corpora.model import Corpus
from autograder.corpora.prose import paragraphs_of, strip_gutenberg
from autograder.corpora.sources import source_of
from autograder.corpora.splits import Half, group_paragraphs, make_corpus
from autograder.corpora.treebank import read_conllu, read_documents
from autograder.files import MAX_TEXT_BYTES, InputError, read_text

MAX_FILES = 10_000
_MANY_DOCUMENTS = 10
_TREEBANKS = (".conllu", ".conll")
_TEXTS = (".txt", ".text")
_ROLES = {"dev": "public", "public": "public", "test": "hidden", "hidden": "hidden"}
_LICENCE = re.compile(r"(licen[cs]e|copying|notice)s?(\.txt|\.md)?", re.I)
_ABOUT_THE_CORPUS = re.compile(r"(readme|changelog|contributing)\b", re.I)

T = TypeVar("T", bound=Sized)


def load_local(path: Path) -> Corpus:
    root = path if path.is_dir() else path.parent
    found = _find(path)
    licences = [file for file in found if _LICENCE.fullmatch(file.name)]
    files = [file for file in found if file not in licences]
    if not files:
        raise InputError(f"{path}: found no CoNLL-U (.conllu) or text (.txt) file.")
    roles = _roles(files, root)
    halves = {"public": Half(str(path)), "hidden": Half(str(path))}
    for file, role in roles.items():
        if role and _is_treebank(file):
            halves[role].sentences += read_conllu(file)
        elif role:
            halves[role].paragraphs += _read_prose(file)
    _share_out([file for file, role in roles.items() if not role], *halves.values())
    notices = {
        "-".join(["corpus", *file.relative_to(root).parts]): read_text(file).encode()
        for file in licences
    }
    name = Path(os.path.abspath(path)).name
    source = replace(source_of("own"), notices=notices)
    return make_corpus(name, halves["public"], halves["hidden"], source, source)


def _find(path: Path) -> list[Path]:
    """The corpus's files and licences, in an order that is the same on every system."""
    files = list(islice(_walk(path), MAX_FILES + 1)) if path.is_dir() else [path]
    if len(files) > MAX_FILES:
        raise InputError(f"{path}: too large: the limit is {MAX_FILES:,} files.")
    files = [
        file
        for file in files
        if (file.suffix.lower() in _TREEBANKS + _TEXTS or _LICENCE.fullmatch(file.name))
        and not _ABOUT_THE_CORPUS.match(file.name)
    ]
    if sum(file.stat().st_size for file in files) > MAX_TEXT_BYTES:
        raise InputError(
            f"{path}: too large: the limit is {MAX_TEXT_BYTES // 10**6} MB. Use a part."
        )
    return sorted(files, key=lambda file: (file.as_posix().lower(), file.as_posix()))


def _walk(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise error

    visited = set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        if os.path.realpath(parent) in visited:  # A link leads back to it.
            folders.clear()
            continue
        visited.add(os.path.realpath(parent))
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        yield from (Path(parent, name) for name in names if not name.startswith((".", "~$")))


def _roles(files: list[Path], root: Path) -> dict[Path, str | None]:
    """Each file's split, or None for a file to share out between the two."""
    words = {file: re.findall("[a-z]+", str(file.relative_to(root)).lower()) for file in files}
    roles: dict[Path, str | None] = {}
    for file in files:
        asked = {_ROLES[word] for word in words[file] if word in _ROLES}
        if len(asked) > 1:
            raise InputError(
                f"{file}: its name says both public (or dev) and hidden (or test). Rename it."
            )
        roles[file] = asked.pop() if asked else None
    named = {role for role in roles.values() if role}
    if len(named) == 2:  # A treebank's training part is many times what the tests need.
        return {file: role for file, role in roles.items() if role or "train" not in words[file]}
    if not named or all(roles.values()):
        return dict.fromkeys(files)
    other = "public" if "hidden" in named else "hidden"
    # The unnamed files make up the other split, if they are of a kind that has a named file.
    kinds = {_is_treebank(file) for file, role in roles.items() if role}
    return {
        file: role or (other if _is_treebank(file) in kinds else None)
        for file, role in roles.items()
    }


def _share_out(files: list[Path], public: Half, hidden: Half) -> None:
    documents = [d for file in files if _is_treebank(file) for d in read_documents(file)]
    sentences = list(chain.from_iterable(documents))
    if any(len(document) > len(sentences) / _MANY_DOCUMENTS for document in documents):
        documents = group_paragraphs(sentences)
    paragraphs = [p for file in files if not _is_treebank(file) for p in _read_prose(file)]
    for half, share in zip((public, hidden), _deal(documents), strict=True):
        half.sentences += chain.from_iterable(share)
    for half, prose in zip((public, hidden), _deal(paragraphs), strict=True):
        half.paragraphs += prose


def _deal(units: list[T]) -> tuple[list[T], list[T]]:
    """Give each unit to the smaller share, so that both get as much, and of every genre."""
    shares: tuple[list[T], list[T]] = ([], [])
    sizes = [0, 0]
    for unit in units:
        smaller = sizes.index(min(sizes))
        shares[smaller].append(unit)
        sizes[smaller] += len(unit)
    return shares


def _is_treebank(file: Path) -> bool:
    # A browser may save "x.conllu" as "x.conllu.txt".
    return any(suffix.lower() in _TREEBANKS for suffix in file.suffixes)


def _read_prose(file: Path) -> list[str]:
    text = unicodedata.normalize("NFC", read_text(file))
    if re.search(r"^1(\t[^\t\n]+){9}$", text, re.M):
        raise InputError(f"{file}: this is CoNLL-U, not prose. End its name in .conllu.")
    return paragraphs_of(strip_gutenberg(text))
