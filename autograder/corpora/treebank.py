"""Read CoNLL-U into sentences whose words are offsets in the text."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from conllu.exceptions import ParseException
from conllu.parser import parse_id_value

from autograder.corpora.model import Sentence, Word
from autograder.corpora.prose import SENTENCES_PER_PARAGRAPH, has_terminal_mark
from autograder.files import InputError, read_text

_COLUMNS = 10
_COMMENT = re.compile(r"#\s*(newpar|newdoc|text(?=\s*=)|meta::genre)\b\s*=?(.*)")
_CORRECT_FORM = re.compile(r"(?:^|\|)CorrectForm=(?!_(?:\||$))([^|]+)", re.I)
_EWT_GENRE = re.compile(r"id = (answers|email|newsgroup|reviews|weblog)-")


class _Malformed(Exception):
    """A line number, and what is wrong there."""


class _Row(NamedTuple):
    line: int
    form: str
    lemma: str | None
    tag: str | None
    space_after: bool
    correct: str | None


@dataclass
class _Token:
    """What stands in the text: one word, or a multiword token such as "don't"."""

    row: _Row
    size: int
    words: list[_Row] = field(default_factory=list)


def read_conllu(path: Path) -> list[Sentence]:
    """The file's sentences, with its syntactic words. Raises InputError for a damaged file."""
    return [sentence for document in read_documents(path) for sentence in document]


def read_documents(path: Path) -> list[list[Sentence]]:
    """The same sentences, in a list for each `# newdoc`."""
    try:
        documents = _documents(unicodedata.normalize("NFC", read_text(path)), path.stem)
    except _Malformed as error:
        raise InputError("{}, line {}: {}".format(path, *error.args)) from None
    if not documents:
        raise InputError(f"{path}: holds no sentences.")
    return documents


def _documents(content: str, genre: str) -> list[list[Sentence]]:
    marks_paragraphs = re.search(r"^#\s*newpar", content, re.M)
    documents: list[list[Sentence]] = []
    paragraph: list[str] = []
    for comments, lines in _blocks(content):
        if "newdoc" in comments or not documents:
            documents.append([])
        if ewt := _EWT_GENRE.match(comments.get("newdoc", "")):
            genre = ewt[1]
        genre = comments.get("meta::genre", genre)
        if (
            "newpar" in comments
            or not documents[-1]
            or not has_terminal_mark(paragraph[-1])
            or (not marks_paragraphs and len(paragraph) == SENTENCES_PER_PARAGRAPH)
        ):
            paragraph = []
        tokens = _tokens(lines)
        text = comments.get("text") or _spelled_out(tokens)
        documents[-1].append(Sentence(text, _align(tokens, text), not paragraph, genre))
        paragraph.append(text)
    return documents


def _blocks(content: str) -> Iterator[tuple[dict[str, str], dict[int, str]]]:
    """Each sentence's comments, and its other lines by number."""
    comments: dict[str, str] = {}
    lines: dict[int, str] = {}
    for number, line in enumerate([*content.split("\n"), ""], 1):
        line = line.strip().lstrip("\ufeff")  # Joining files leaves their marks inside.
        if line and not line.startswith("#"):
            lines[number] = line
            continue
        if lines:
            yield comments, lines
            comments, lines = {}, {}
        if comment := _COMMENT.match(line):
            comments[comment[1]] = comment[2].strip()
    if "text" in comments:
        last = content.rstrip().count("\n") + 1
        raise _Malformed(last, "the last sentence has no words. Is the file cut short?")


def _tokens(lines: dict[int, str]) -> list[_Token]:
    tokens: list[_Token] = []
    expected = 1
    for number, line in lines.items():
        label, row = _row(number, line)
        try:
            index = parse_id_value(label)
        except ParseException:
            index = None
        first, kind, last = index if isinstance(index, tuple) else (index, "word", index)
        if kind == ".":  # An empty node is not in the text.
            continue
        if first is None or last is None or first != expected:
            raise _Malformed(number, f"expected word number {expected}, found {label[:40]!r}.")
        if not tokens or len(tokens[-1].words) == tokens[-1].size:
            tokens.append(_Token(row, size=last - first + 1))
        if kind == "word":
            tokens[-1].words.append(row)
            expected += 1
    if not tokens or len(tokens[-1].words) < tokens[-1].size:
        raise _Malformed(
            max(lines), "the sentence ends before its words do. Is the file cut short?"
        )
    return tokens


def _row(number: int, line: str) -> tuple[str, _Row]:
    columns = [column.strip() for column in line.split("\t")]
    if len(columns) != _COLUMNS:
        cause = f"CoNLL-U has {_COLUMNS} columns with tabs between them, not {len(columns)}."
        if len(columns) < _COLUMNS <= len(line.split()):
            cause += " This line has spaces where the tabs should be."
        raise _Malformed(number, cause)
    label, form, lemma, tag, *_, misc = columns
    if not form:
        raise _Malformed(number, "the word's form, in column 2, is empty.")
    return label, _Row(
        number,
        form,
        lemma=None if lemma in ("_", "") else lemma,
        tag=None if tag in ("_", "") else tag,
        space_after="spaceafter=no" not in misc.lower(),
        correct=found[1] if (found := _CORRECT_FORM.search(misc)) else None,
    )


def _spelled_out(tokens: list[_Token]) -> str:
    return "".join(token.row.form + " " * token.row.space_after for token in tokens).rstrip()


def _align(tokens: list[_Token], text: str) -> tuple[Word, ...]:
    words = []
    position = 0
    for token in tokens:
        while text[position : position + 1].isspace():
            position += 1
        form = token.row.form
        if not text.startswith(form, position):
            found = text[position : position + 20]
            cause = f"the word is {form[:40]!r}, but the sentence's '# text' has {found!r} here."
            raise _Malformed(token.row.line, cause)
        spelled = "".join(word.form for word in token.words) == form
        for row in token.words if spelled else [token.row]:
            end = position + len(row.form)
            words.append(Word(position, end, row.lemma, row.tag, row.correct))
            position = end
    if rest := text[position:].strip():
        cause = f"the words end here, but the sentence's '# text' goes on with {rest[:20]!r}."
        raise _Malformed(tokens[-1].row.line, cause)
    return tuple(words)
