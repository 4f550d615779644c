"""A file gives the same text however it was saved, or a message that says why not."""

import gzip

import pytest

from autograder import files
from autograder.decoding import NotText, decode
from autograder.files import InputError, read_text

TEXT = "# “Café” costs €3\nprint('naïve')\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "codec", "name"),
    [
        ("", "utf-8", "UTF-8"),
        ("\ufeff", "utf-8", "UTF-8"),
        ("\ufeff", "utf-16-le", "UTF-16"),
        ("\ufeff", "utf-16-be", "UTF-16"),
        ("", "utf-16-le", "UTF-16-LE"),
        ("", "utf-16-be", "UTF-16-BE"),
        ("\ufeff", "utf-32-le", "UTF-32"),
        ("", "cp1252", "Windows-1252"),
    ],
)
def test_encodings_and_line_ends(mark, codec, name, line_end):
    assert decode((mark + TEXT.replace("\n", line_end)).encode(codec)) == (TEXT, name)


def test_a_declared_encoding_counts_only_where_the_file_is_not_utf8():
    source = "#!/usr/bin/env python\n# coding: cp1251\nword = 'слово'\n"
    assert decode(source.encode("cp1251")) == (source, "cp1251")
    assert decode(source.encode()) == (source, "UTF-8")


@pytest.mark.parametrize("declared", ["utf-8", "no-such-codec", "hex"])
def test_a_wrong_declaration_is_ignored(declared):
    source = f"# coding: {declared}\n{TEXT}"
    assert decode(source.encode("cp1252")) == (source, "Windows-1252")


def test_code_may_have_a_few_nuls_or_be_padded_with_them():
    code = "x = 1  # as it was pasted\0\n" + "\0" * 4096
    assert decode(code.encode(), stray_nuls=True) == (code, "UTF-8")
    for binary in (bytes(100), bytes(range(256)), b"ab\0\0" * 50):
        with pytest.raises(NotText, match="binary data"):
            decode(binary, stray_nuls=True)


def test_one_stray_byte_does_not_garble_the_rest():
    assert decode(TEXT.encode() + b"it\x92s")[0] == TEXT + "it’s"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (bytes(range(256)), "binary data"),
        (bytes(100), "binary data"),
        (TEXT.encode("utf-16")[:-1], "UTF-16 text that is damaged"),
        (gzip.compress(b"text", mtime=0), "gzip"),
        (b"{\\rtf1\\ansi text}", "rich-text"),
        ("ok\nслово".encode("cp1251"), "line 2: the encoding"),
        ("it’s".encode("mac-roman"), "line 1: the encoding"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, content, cause):
    (tmp_path / "a.txt").write_bytes(content)
    with pytest.raises(InputError, match=rf"a\.txt.*{cause}"):
        read_text(tmp_path / "a.txt")


def test_missing_empty_and_large_files(tmp_path, monkeypatch):
    path = tmp_path / "a.txt"
    with pytest.raises(InputError, match=r"a\.txt: cannot be read"):
        read_text(path)
    path.touch()
    assert read_text(path) == ""
    monkeypatch.setattr(files, "MAX_TEXT_BYTES", 3)
    path.write_text("four")
    with pytest.raises(InputError, match=r"a\.txt: too large"):
        read_text(path)
