"""`encode` against Hugging Face tokenizers, with GPT-2's own files."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer, models, pre_tokenizers

from autograder.corpora.downloads import fetch
from autograder.corpora.treebank import read_conllu
from benchmarks.report import Entrant, Report, ready
from benchmarks.texts import novels, runs
from solutions.bytebpe.bytebpe import Pair, build_vocabulary, encode, pretokenize, train

MODEL = "openai-community/gpt2"
LANGUAGES = {
    "Chinese": "UD_Chinese-GSDSimp/zh_gsdsimp-ud-test.conllu",
    "Turkish": "UD_Turkish-IMST/tr_imst-ud-dev.conllu",
}


def read_gpt2(vocabulary: Path, merges: Path) -> tuple[list[Pair], dict[bytes, int]]:
    """The files spell a printable byte as itself, and the others as U+0100 onwards."""
    printable = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
    table = dict(enumerate((byte for byte in range(256) if byte not in printable), 0x100))

    def token(spelling: str) -> bytes:
        return spelling.translate(table).encode("latin-1")

    rows = map(str.split, merges.read_text(encoding="utf-8").splitlines()[1:])
    ids = json.loads(vocabulary.read_bytes())
    return [(token(a), token(b)) for a, b in rows], {token(name): ids[name] for name in ids}


def real_gpt2(vocabulary: Path, merges: Path) -> Any:
    tokenizer = Tokenizer(models.BPE.from_file(str(vocabulary), str(merges)))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    return tokenizer


def compare_with_gpt2(report: Report) -> None:
    files = [Path(hf_hub_download(MODEL, name)) for name in ("vocab.json", "merges.txt")]
    merges, vocabulary = read_gpt2(*files)
    ours = partial(encode, merges=merges, vocabulary=vocabulary)
    texts = {"Novels": novels()} | {
        language: "\n".join(sentence.text for sentence in read_conllu(fetch(file)))
        for language, file in LANGUAGES.items()
    }
    real = real_gpt2(*files)
    expected = {name: real.encode(text).ids for name, text in texts.items()}
    shares = {}
    for name, text in texts.items():
        ids, theirs = ours(text), expected[name]
        shares[name] = sum(map(int.__eq__, ids, theirs)) / max(len(ids), len(theirs))
    report.accuracy("GPT-2's ids, % as in Hugging Face tokenizers", "Reference `encode`", shares)

    def with_cold_cache() -> Callable[[], Any]:
        tokenizer = real_gpt2(*files)
        return lambda: tokenizer.encode(novels()).ids

    report.race(
        "`bytebpe.encode`",
        ready("reference", ours, novels()),
        [Entrant("Hugging Face tokenizers (Rust)", with_cold_cache)],
        expected["Novels"].__eq__,
    )


def measure(report: Report) -> None:
    compare_with_gpt2(report)
    inputs = {"novels": (novels()[:5_000], novels()[:50_000])} | {
        name: pair for name, pair in runs(3_000).items() if name in ("one word", "dots")
    }
    merges = train(pretokenize(" ".join(small for small, _ in inputs.values())), 300)
    ours = partial(encode, merges=merges, vocabulary=build_vocabulary(merges))
    report.growth("`bytebpe.encode`", ours, inputs)
    report.growth("`bytebpe.train`", lambda text: train(pretokenize(text), 8), inputs)
