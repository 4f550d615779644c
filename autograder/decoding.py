"""Turns files, as editors on any system save them, into text. A worker imports this too."""

import codecs
import re

CELL_MARK = "# Notebook cell "  # starts each cell in the Python that is made from a notebook
# Each magic, and the Python that it stands for.
MAGICS = {
    r"(\s*(?:[\w, ]+= *)?)%time +(.*)": r"\1\2",
    r"(\s*)%run +(?:-\w +)*(?:\./)?(\w+)\.py\b.*": r"\1from \2 import *",
    r"(\s*)(?:[%!?].*|[\w, ]+= *[%!].*|[\w.]+\?+)": r"\1pass",
    r"(\s*)(?:pip3?|conda|ls|cd|cat|mkdir|from __future__) .*": r"\1pass",
}
WINDOWS = "Windows-1252"

# UTF-32 comes first, since its little-endian mark starts with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive or a Word document",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF document",
    b"{\\rtf": "a rich-text document",
}
_DECLARED_ENCODING = re.compile(rb"(?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*([-\w.]+)")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_WINDOWS_CHARACTERS = {
    0xDC00 + byte: bytes([byte]).decode(WINDOWS, "ignore") or chr(byte) for byte in range(128, 256)
}


class NotText(Exception):
    """The message names no file: put the file's name and a colon before it."""


def decode(content: bytes, stray_nuls: bool = False) -> tuple[str, str]:
    """The text, with LF line ends and no byte order mark, and the name of its encoding."""
    for signature, kind in _OTHER_FORMATS.items():
        if content.startswith(signature):
            raise NotText(f"this is {kind}, not plain text. Save it as UTF-8 text.")
    if encoding := _wide_encoding(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            raise NotText(f"this is binary data, or {encoding} text that is damaged.") from None
    else:
        text, encoding = _decode_narrow(content.removeprefix(codecs.BOM_UTF8))
    text = text.lstrip("\ufeff").removesuffix("\x1a")  # DOS ends a file with Ctrl-Z.
    body = text.rstrip("\0") or text  # A crash can leave a file padded with NULs.
    if ("\0" in text and not stray_nuls) or len(_CONTROL.findall(body)) > len(body) / 20:
        raise NotText("this is binary data, not plain text. Save it as UTF-8 text.")
    return re.sub(r"\r\r\n|\r\n?", "\n", text), encoding


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if content.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero byte beside each ASCII character.
    even, odd = content[::2].count(0), content[1::2].count(0)
    if max(even, odd) > max(len(content) / 4, 10 * min(even, odd)):
        return "UTF-16-LE" if odd > even else "UTF-16-BE"
    return None


def _decode_narrow(content: bytes) -> tuple[str, str]:
    text = content.decode("UTF-8", "surrogateescape")
    strays = len(_STRAY_BYTE.findall(text))
    if not strays:
        return text, "UTF-8"
    if declared := _DECLARED_ENCODING.match(content[:1000]):
        encoding = declared[1].decode()
        try:
            return content.decode(encoding), encoding
        except (LookupError, ValueError):
            pass  # An editor saved it in another encoding than the comment declares.
    well_formed = len(text) - len(text.encode("ascii", "ignore")) - strays
    if well_formed >= strays:  # UTF-8, with a few characters pasted in from an older file.
        return text.translate(_WINDOWS_CHARACTERS), f"UTF-8 mixed with {WINDOWS}"
    return content.decode("ascii", "surrogateescape").translate(_WINDOWS_CHARACTERS), WINDOWS
