"""WordPiece and the unigram model against Hugging Face tokenizers and sentencepiece."""

import io
from functools import partial
from random import Random

import sentencepiece
from huggingface_hub import hf_hub_download
from tokenizers import BertWordPieceTokenizer

from assignments.subwords.data import MORPHEME_SIZE, morpheme_sample
from autograder.corpora.extras import with_extras
from autograder.corpora.loading import load_corpus
from benchmarks.report import Report, ready
from benchmarks.texts import novels, runs
from solutions.subwords import subwords


def train_peer(
    lines: list[str], size: int, model_type: str = "unigram"
) -> sentencepiece.SentencePieceProcessor:
    proto = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(lines),
        model_writer=proto,
        model_type=model_type,
        vocab_size=size + 3,  # it adds three special tokens
        character_coverage=1.0,
        normalization_rule_name="identity",
        split_by_whitespace=False,
        num_threads=1,
        minloglevel=2,
    )
    return sentencepiece.SentencePieceProcessor(model_proto=proto.getvalue())


def cut_lines(model: dict[str, float], lines: list[str]) -> list[list[str]]:
    return [subwords.viterbi(subwords.mark_spaces(line), model) for line in lines]


def agreement(ours: list[list[str]], theirs: list[list[str]]) -> float:
    return sum(a == b for a, b in zip(ours, theirs, strict=True)) / len(theirs)


def measure_wordpiece(report: Report) -> None:
    bert = BertWordPieceTokenizer(hf_hub_download("google-bert/bert-base-uncased", "vocab.txt"))
    vocabulary, model = set(bert.get_vocab()), bert.model
    text = bert.normalizer.normalize_str(novels()[: len(novels()) // 3])
    words = [word for word, _ in bert.pre_tokenizer.pre_tokenize_str(text)]

    def with_tokenizers() -> list[list[str]]:
        return [[token.value for token in model.tokenize(word)] for word in words]

    expected = with_tokenizers()
    share = agreement(subwords.wordpiece_all(words, vocabulary), expected)
    report.accuracy(
        "Same pieces, %", "`wordpiece_all` and BERT, by word", {"Part of the novels": share}
    )
    report.race(
        "`wordpiece_all`",
        ready("reference", subwords.wordpiece_all, words, vocabulary),
        [ready("tokenizers (Rust), word by word", with_tokenizers)],
        lambda pieces: pieces == expected,
    )


def measure_viterbi(report: Report) -> None:
    lines = [" ".join(line.split()) for line in novels().splitlines() if line.strip()][::8]
    peer = train_peer(lines, 1_000)
    model = {peer.id_to_piece(i): peer.get_score(i) for i in range(3, len(peer))}
    expected = peer.encode(lines, out_type=str)
    share = agreement(cut_lines(model, lines), expected)
    report.accuracy(
        "Same pieces, %", "`viterbi` and sentencepiece, by line", {"Part of the novels": share}
    )
    report.race(
        "`viterbi`",
        ready("reference", cut_lines, model, lines),
        [ready("sentencepiece (C++)", partial(peer.encode, out_type=str, num_threads=1), lines)],
        lambda pieces: agreement(pieces, expected) > 0.99,  # ties may go either way
    )


def measure_growth(report: Report) -> None:
    inputs = runs(3_000)  # well past 256: Python stores smaller positions for nothing
    counts = subwords.seed_counts([small for small, _ in inputs.values()], 3, 1)
    vocabulary = {prefix + piece for piece in counts for prefix in ("", "##")}
    report.growth("`wordpiece`", partial(subwords.wordpiece, vocabulary=vocabulary), inputs)
    model = subwords.normalize(dict(counts))
    report.growth("`viterbi`", partial(subwords.viterbi, model=model), inputs)


def measure_morphemes(report: Report) -> None:
    split = with_extras(load_corpus("ud"), ["morphemes"]).public
    gold = morpheme_sample(split, Random(0))
    words = list(map("".join, gold))
    cuts = {
        "Reference unigram": cut_lines(subwords.train_unigram(words, MORPHEME_SIZE), words),
        **{
            f"sentencepiece {kind}": train_peer(words, MORPHEME_SIZE, kind).encode(
                words, out_type=str
            )
            for kind in ("unigram", "bpe")
        },
        "Characters": [list(word) for word in words],
    }
    for name, pieces in cuts.items():
        precision, recall = subwords.boundary_scores(pieces, gold)
        title = f"Morpheme boundaries, {len(words)} SIGMORPHON words, {MORPHEME_SIZE} pieces"
        report.accuracy(title, name, {"Precision": precision, "Recall": recall})


def measure(report: Report) -> None:
    measure_growth(report)
    measure_wordpiece(report)
    measure_viterbi(report)
    measure_morphemes(report)
