"""Running text: its paragraphs, and the wrapping that Project Gutenberg puts round a book."""

import re

SENTENCES_PER_PARAGRAPH = 8  # Where a file marks no paragraphs.
_LONGEST_PARAGRAPH = 20_000

_TERMINAL_MARKS = tuple(".!?…。！？")
_CLOSERS = "\"'”’»›)]}）」』》"
_ROUGH_BOUNDARY = re.compile(
    r"""(?<=[a-z]{3}[.!?]) (?=[A-Z“"])|(?<=[.!?][”"]) (?=[A-Z“"])|(?<=[。！？]) ?(?=\w)"""
)
_BOOK_START = re.compile(r"^\*{3} ?START OF TH\w+ PROJECT GUTENBERG[^*]*\*{3}", re.M | re.I)
_BOOK_END = re.compile(r"^(?:\*{3} ?)?END OF (?:TH\w+ )?PROJECT GUTENBERG", re.M | re.I)
_PRODUCERS = re.compile(r"\A(?:Produced|E-?text prepared) by.*?\n\s*\n", re.S)


def strip_gutenberg(text: str) -> str:
    """The book without Project Gutenberg's header and footer. Other text is left as it is."""
    if not (start := _BOOK_START.search(text)):
        return text
    end = _BOOK_END.search(text, start.end())
    book = text[start.end() : end.start() if end else None]
    return _PRODUCERS.sub("", book.strip())


def has_terminal_mark(text: str) -> bool:
    """Whether the text ends as a sentence does, and not as a heading or a signature."""
    return text.rstrip(_CLOSERS).endswith(_TERMINAL_MARKS)


def rough_sentences(paragraph: str) -> list[str]:
    """Cut only where a boundary is nearly certain. Good for reshuffling, never for gold."""
    return _ROUGH_BOUNDARY.split(paragraph)


def paragraphs_of(text: str) -> list[str]:
    """Each paragraph on one line. With no blank lines, a line that ends a sentence ends one."""
    lines = [" ".join(line.split()) for line in text.strip().split("\n")]
    if all(lines):
        lines = [line + "\n" * has_terminal_mark(line) for line in lines]
    blocks = re.split(r"\n{2,}", "\n".join(lines).strip())
    return [part for block in blocks if block for part in _shortened(block.replace("\n", " "))]


def _shortened(paragraph: str) -> list[str]:
    if len(paragraph) <= _LONGEST_PARAGRAPH:
        return [paragraph]
    sentences, step = rough_sentences(paragraph), SENTENCES_PER_PARAGRAPH
    return [" ".join(sentences[i : i + step]) for i in range(0, len(sentences), step)]
