"""`learn_bpe` against subword-nmt, Hugging Face tokenizers and sentencepiece."""

import io
import json
from contextlib import redirect_stderr

import sentencepiece
import tokenizers
from subword_nmt.learn_bpe import learn_bpe as subword_nmt

from benchmarks.report import Report, ready
from benchmarks.texts import novels, prose_and_runs
from solutions.bpe.bpe import learn_bpe, segment

MERGES = 8000
MARKER = "</w>"


def ours(text: str) -> list[str]:
    return [left + right for left, right in learn_bpe(text, MERGES, MARKER)]


def with_subword_nmt(text: str) -> list[str]:
    codes = io.StringIO()
    with redirect_stderr(io.StringIO()):
        subword_nmt(io.StringIO(text), codes, MERGES, min_frequency=1)
    return [line.replace(" ", "") for line in codes.getvalue().splitlines()[1:]]


def with_tokenizers(text: str, size: int) -> list[str]:
    tokenizer = tokenizers.Tokenizer(tokenizers.models.BPE())
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    trainer = tokenizers.trainers.BpeTrainer(
        vocab_size=size, end_of_word_suffix=MARKER, show_progress=False
    )
    tokenizer.train_from_iterator(text.splitlines(), trainer)
    return ["".join(merge) for merge in json.loads(tokenizer.to_str())["model"]["merges"]]


def with_sentencepiece(text: str, size: int) -> list[str]:
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(text.splitlines()),
        model_writer=model,
        model_type="bpe",
        vocab_size=size,
        num_threads=1,
        minloglevel=2,
    )
    trained = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
    return [piece for piece in map(trained.id_to_piece, range(3, size)) if len(piece) > 1]


def is_learned(symbols: list[str]) -> bool:
    """The tools break ties and mark words differently, but all must find the commonest ones."""
    words = {symbol.removesuffix(MARKER).lstrip("▁") for symbol in symbols}
    return abs(len(symbols) - MERGES) < 80 and words >= {"the", "Elizabeth", "captain", "treasure"}


def measure(report: Report) -> None:
    text = novels()
    alphabet, endings = len(set(text)), len({word[-1] for word in text.split()})
    report.race(
        "`learn_bpe`",
        ready("reference", ours, text),
        [
            ready("subword-nmt", with_subword_nmt, text, goal=10),
            ready(
                "tokenizers (Rust)", with_tokenizers, text, MERGES + alphabet + endings, goal=1 / 3
            ),
            ready("sentencepiece (C++)", with_sentencepiece, text, MERGES + alphabet),
        ],
        is_learned,
    )
    inputs = prose_and_runs(10_000)
    report.growth("`learn_bpe`", ours, inputs)
    merges = learn_bpe(
        text + " " + " ".join(small[:64] for small, _ in inputs.values()), MERGES, MARKER
    )
    report.growth("`segment`", lambda given: segment(given, merges, MARKER), inputs)
