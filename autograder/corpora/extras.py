"""Data beyond English sentences. It is read, and goes into a zip, only where an assignment asks."""

import re
import zlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from autograder.corpora.bundled import FOLDER, read_marked
from autograder.corpora.downloads import fetch
from autograder.corpora.model import Corpus, Morphemes
from autograder.corpora.treebank import read_conllu
from autograder.files import read_text

_UD = "https://github.com/UniversalDependencies"
_LICENCES = "https://creativecommons.org/licenses"
_CREDITS = {
    "zh": f"Chinese sentences are adapted from [UD Chinese GSDSimp]({_UD}/UD_Chinese-GSDSimp) "
    f"(Peng Qi, Koichi Yasuoka and Google), under [CC BY-SA 4.0]({_LICENCES}/by-sa/4.0/).",
    "tr": f"Turkish sentences are adapted from [UD Turkish IMST]({_UD}/UD_Turkish-IMST) (Umut "
    "Sulubacak, Gülşen Cebiroğlu Eryiğit and others), for non-commercial use under "
    f"[CC BY-NC-SA 4.0]({_LICENCES}/by-nc-sa/4.0/).",
    "morphemes": "Morphemes are adapted from the [SIGMORPHON 2022 shared task]"
    "(https://github.com/sigmorphon/2022SegmentationST), which took them from Wiktionary, under "
    f"[CC BY-SA 3.0]({_LICENCES}/by-sa/3.0/).",
}
_NOTICES = {
    "zh": ("UD_Chinese-GSDSimp/LICENSE.txt", "UD_Chinese-GSDSimp/README.md"),
    "tr": ("UD_Turkish-IMST/LICENSE.txt", "UD_Turkish-IMST/README.md"),
    "morphemes": ("sigmorphon2022/README.md",),
}
# Wiktionary has everything, and failures show their words to students.
_CRUDE = re.compile("fuck|shit|cunt|nigg|fagg|whore|slut|bitch|wank|porn|dildo|asshole|retard")
_NAMES = {"zh": "Chinese text", "tr": "Turkish text", "morphemes": "morpheme list"}


@dataclass(frozen=True)
class _Extra:
    public: list[Any]
    hidden: list[Any]


def with_extras(corpus: Corpus, names: list[str]) -> Corpus:
    """Only `ud` has real data for these. The others use the builtin's, and their credit says so."""
    real = corpus.name == "ud"
    extras = {name: _real(name) if real else _builtin(name) for name in names}
    credits = [
        _CREDITS[name] if real else f"The {_NAMES[name]} is model-written and model-labelled."
        for name in extras
    ]
    notices = [file for name in extras for file in _NOTICES[name] if real]
    return replace(
        corpus,
        public=replace(corpus.public, _extras={n: tuple(e.public) for n, e in extras.items()}),
        hidden=replace(corpus.hidden, _extras={n: _unseen(e) for n, e in extras.items()}),
        credit=" ".join([corpus.credit, *credits]),
        licences=corpus.licences | {f.replace("/", "-"): fetch(f).read_bytes() for f in notices},
    )


def read_morphemes(path: Path) -> list[Morphemes]:
    """SIGMORPHON's format. Only polite words of plain lower-case letters are kept."""
    rows = [line.split("\t") for line in read_text(path).split("\n") if line]
    analyses = {word: tuple(parts.split(" @@")) for word, parts, *_ in rows}
    return [
        (word, parts)
        for word, parts in sorted(analyses.items())
        if all(text.isascii() and text.isalpha() and text.islower() for text in (word, *parts))
        and not _CRUDE.search(word)
    ]


def _real(name: str) -> _Extra:
    if name == "morphemes":
        return _halve(read_morphemes(fetch("sigmorphon2022/eng.word.dev.tsv")))
    if name == "zh":
        files = [f"UD_Chinese-GSDSimp/zh_gsdsimp-ud-{part}.conllu" for part in ("dev", "test")]
        return _Extra(*(read_conllu(fetch(file)) for file in files))
    sentences = read_conllu(fetch("UD_Turkish-IMST/tr_imst-ud-dev.conllu"))
    return _Extra(sentences[: len(sentences) // 2], sentences[len(sentences) // 2 :])


def _builtin(name: str) -> _Extra:
    if name == "morphemes":
        return _halve(read_morphemes(FOLDER / "morphemes.tsv"))
    return _Extra(*(read_marked(FOLDER / name / f"{half}.txt") for half in ("public", "hidden")))


def _halve(rows: list[Morphemes]) -> _Extra:
    public, hidden = ([r for r in rows if zlib.crc32(r[0].encode()) % 2 == odd] for odd in (0, 1))
    return _Extra(public, hidden)


def _unseen(extra: _Extra) -> tuple[Any, ...]:
    seen = {getattr(item, "text", item) for item in extra.public}
    return tuple(item for item in extra.hidden if getattr(item, "text", item) not in seen)
