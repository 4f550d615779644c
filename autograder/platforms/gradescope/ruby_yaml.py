"""Reads the YAML that Ruby writes, one top-level entry at a time, as values fit for JSON.

PyYAML only parses. Its own types would make 00123 a number and `no` False, and its loaders
hold a whole file in memory.
"""

import base64
import re
from collections.abc import Iterator
from typing import IO, Any

import yaml

from autograder.decoding import decode
from autograder.files import InputError

MAX_BYTES = 500_000_000
MAX_DEPTH = 100
# Aliases may add this many characters, and this many more for each character of the file.
ALIAS_ALLOWANCE = 5_000_000
ALIAS_RATIO = 10
TEXT_KEYS = {"id", "sid", "name", "email"}

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BLOCK = 1 << 18
_DOCUMENT_MARK = re.compile(r"^(?:\.\.\.|---)[ \t]*$", re.MULTILINE)
_UNPRINTABLE = re.compile("[\x01-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,30})(\.[0-9]+(?:[eE][-+]?[0-9]{1,2})?)?")


def read_entries(file: IO[bytes]) -> Iterator[tuple[str, Any]]:
    """Keys lose their leading colon. The InputError or NotText names no file."""
    try:
        yield from _Reader(_Text(file)).entries()
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1} " if error.problem_mark else ""
        raise InputError(
            f"{line}is not valid YAML: {error.problem}. If it was edited, look for tabs, no-break"
            " spaces and stray marks; or export it again."
        ) from None
    except yaml.YAMLError as error:
        raise InputError(f"this is not valid YAML: {error}") from None


class _Text:
    """The file as one YAML document, decoded a block of lines at a time."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file, self.bytes = file, 0

    def read(self, _size: int = -1) -> str:
        block = self.file.read(_BLOCK)
        rest = self.file.read if b"\0" in block else self.file.readline  # UTF-16 is read whole.
        block += rest(max(MAX_BYTES - self.bytes, 1))
        self.bytes += len(block)
        if self.bytes > MAX_BYTES:
            raise InputError(f"too large: the limit is {MAX_BYTES // 10**6} MB.")
        return _UNPRINTABLE.sub("\ufffd", _DOCUMENT_MARK.sub("#", decode(block)[0]))


class _Reader:
    def __init__(self, text: _Text) -> None:
        self.text = text
        self.events = yaml.parse(text, Loader=_LOADER)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.written = self.repeated = 0  # sizes, in characters

    def entries(self) -> Iterator[tuple[str, Any]]:
        for event in self.events:
            if isinstance(event, yaml.MappingStartEvent):
                yield from self.pairs(0)
            elif isinstance(event, yaml.NodeEvent):
                raise InputError("this is not a list of submissions by their folders' names.")

    def pairs(self, depth: int) -> Iterator[tuple[str, Any]]:
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.value(event, depth + 1, as_text=True)
            key = key.removeprefix(":") if isinstance(key, str) else ""
            value = self.value(next(self.events), depth + 1, key in TEXT_KEYS)
            if key == "<<" and isinstance(value, dict):
                yield from value.items()
            else:
                yield key, value

    def value(self, event: Any, depth: int, as_text: bool = False) -> Any:
        if depth > MAX_DEPTH:
            raise InputError(f"line {event.start_mark.line + 1} is over {MAX_DEPTH} levels deep.")
        if isinstance(event, yaml.AliasEvent):
            return self.repeat(event, as_text)
        before = self.written + self.repeated
        self.written += 4
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            self.written += len(event.value)
            value = event
        elif isinstance(event, yaml.MappingStartEvent):
            value = dict(self.pairs(depth))
        else:
            value = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                value.append(self.value(item, depth + 1))
        if event.anchor:
            self.anchors[event.anchor] = value, self.written + self.repeated - before
        return _scalar(event, as_text) if value is event else value

    def repeat(self, alias: Any, as_text: bool) -> Any:
        where = f"line {alias.start_mark.line + 1}"
        if alias.anchor not in self.anchors:
            raise InputError(f"{where} repeats *{alias.anchor}, which is not defined before it.")
        value, size = self.anchors[alias.anchor]
        self.repeated += size
        if self.repeated > ALIAS_ALLOWANCE + ALIAS_RATIO * self.written:
            raise InputError(f"by {where}, aliases repeat far more text than an export has.")
        return _scalar(value, as_text) if isinstance(value, yaml.ScalarEvent) else value


def _scalar(event: yaml.ScalarEvent, as_text: bool) -> Any:
    text, tag = event.value, event.tag or ""
    if tag.endswith("binary"):
        try:
            return base64.b64decode(text).decode("utf-8", "replace")
        except ValueError:
            return text
    if tag.endswith("BigDecimal"):  # "18:0.95e1" is a precision and a number.
        text = text.rpartition(":")[2]
    elif event.style or tag.endswith("str"):
        return text
    if text in ("", "~", "null"):
        return None
    if as_text:
        return text
    if number := _NUMBER.fullmatch(text):
        return float(text) if number[1] else int(text)
    return {"true": True, "false": False}.get(text.lower(), text)
