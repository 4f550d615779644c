"""Marks the language of text in a handout, for screen readers and for the choice of fonts."""

import html
from collections.abc import Callable, Iterator, Mapping, Sequence

import regex

KANA = r"\p{Hiragana}\p{Katakana}"
# Spaces, numbers and stops join words in a run, or right-to-left words would show out of order.
JOINERS = r"[ \d,.:;?!،؛؟\u200c\u200d-]"
WORDS = {
    "ko": r"\p{Hangul}[\p{Hangul}\p{M}]*",
    "th": r"\p{Thai}+",
    "hi": r"\p{Devanagari}[\p{Devanagari}\p{M}]*",
    "ru": r"\p{Cyrillic}[\p{Cyrillic}\p{M}]*",
    "el": r"(?:\p{Greek}\p{M}*){2,}",  # a lone letter is mathematics
    "ar": r"\p{Arabic}[\p{Arabic}\p{M}ـ]*",
    "he": r"\p{Hebrew}[\p{Hebrew}\p{M}]*",
}
SCRIPTS = regex.compile(
    rf"(?P<zh>[\p{{Han}}{KANA}][\p{{Han}}{KANA}\p{{M}}ーｰﾞﾟ・、。，！？]*)|"
    + "|".join(f"(?P<{tag}>{word}(?:{JOINERS}+{word})*)" for tag, word in WORDS.items())
)
RIGHT_TO_LEFT = regex.compile(r"\P{L}*[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")


class Languages:
    def __init__(self, listed: Mapping[str, Sequence[str]]) -> None:
        """`listed` has an author's words and phrases by tag. They win over a guess by script."""
        self.tags = {text: tag for tag, texts in listed.items() for text in texts}
        self.listed = regex.compile(r"(?<!\w)(\L<texts>)(?!\w)", texts=list(self.tags))

    def runs(self, text: str) -> Iterator[tuple[str, str | None]]:
        """All of the text in pieces, each with its tag if it has one."""
        for index, piece in enumerate(self.listed.split(text) if self.tags else [text]):
            yield from [(piece, self.tags[piece])] if index % 2 else runs_by_script(piece)

    def mark(self, text: str, escape: Callable[[str], str] = html.escape) -> str:
        return "".join(
            f'<span lang="{tag}"{direction(run)}>{escape(run)}</span>' if tag else escape(run)
            for run, tag in self.runs(text)
        )


def runs_by_script(text: str) -> Iterator[tuple[str, str | None]]:
    start = 0
    for run in SCRIPTS.finditer(text):
        yield text[start : run.start()], None
        yield run[0], "ja" if regex.search(f"[{KANA}]", run[0]) else run.lastgroup
        start = run.end()
    yield text[start:], None


def direction(run: str) -> str:
    """A direction also isolates the run, so that what stands around it keeps its order."""
    return ' dir="rtl"' if RIGHT_TO_LEFT.match(run) else ""
