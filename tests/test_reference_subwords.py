"""The subwords reference against the worked examples, brute force, BERT and sentencepiece."""

import io
import math
from collections import Counter, defaultdict
from itertools import chain
from random import Random

import pytest
import sentencepiece
from tokenizers import BertWordPieceTokenizer

from assignments.subwords import data, small_calls, support
from assignments.subwords.student.compare import compare
from autograder.corpora.extras import with_extras
from autograder.corpora.loading import load_corpus
from autograder.corpora.prose import strip_gutenberg
from autograder.files import read_text
from solutions.subwords import plain, subwords

NOVELS = ("pride-and-prejudice/1342-0.txt", "treasure-island/120-0.txt")
VOCABULARY = {"h", "hug", "##u", "##gs", "##s"}
UNDO = {"u": -4, "n": -4, "d": -4, "o": -3, "un": -3, "do": -2, "und": -4}


@pytest.fixture(scope="module")
def novels(shared_corpora):
    return "\n".join(strip_gutenberg(read_text(shared_corpora / file)) for file in NOVELS)


@pytest.fixture(scope="module")
def cuts():
    corpus = with_extras(load_corpus("builtin"), ["morphemes"])
    return [data.cut(split, Random(0), subwords) for split in (corpus.public, corpus.hidden)]


def test_wordpiece_prefers_the_pair_that_belongs_together():
    words = {"hug": 10, "pug": 5, "pun": 12, "bun": 4, "hugs": 5}
    scores = subwords.pair_scores({subwords._spell(word): n for word, n in words.items()})
    assert scores.pop(("##g", "##s")) == 1 / 20
    assert set(scores.values()) == {1 / 36}
    assert subwords.learn_wordpiece(words, 2)[-2:] == ["##gs", "hu"]
    assert subwords.learn_wordpiece({"bx": 1, "ay": 1}, 1)[-1] == "bx"
    assert subwords.learn_wordpiece({"a#": 1}, 1) == ["###", "a", "a#"]


@pytest.mark.parametrize(
    ("word", "vocabulary", "pieces"),
    [
        ("hugs", VOCABULARY, "hug ##s"),
        ("hus", VOCABULARY, "h ##u ##s"),
        ("hum", VOCABULARY, "[UNK]"),
        ("hh", VOCABULARY, "[UNK]"),
        ("##s", VOCABULARY, "##s"),
        ("", VOCABULARY, ""),
        ("abc", {"a", "ab", "##bc"}, "[UNK]"),
        ("ab", {"a", "##"}, "[UNK]"),
    ],
)
def test_wordpiece_examples(word, vocabulary, pieces):
    assert subwords.wordpiece(word, vocabulary) == pieces.split()
    assert subwords.wordpiece_all([word], vocabulary) == [pieces.split()]


def test_gives_berts_pieces_for_every_word_of_the_novels(novels, hub_file):
    path = hub_file("google-bert/bert-base-uncased", "vocab.txt")
    bert = BertWordPieceTokenizer(str(path))
    vocabulary = set(path.read_text(encoding="utf-8").split("\n")) - {""}
    raw = sorted(set(novels.split()))
    normalized = bert.normalizer.normalize_str(" ".join(raw))
    words = sorted({word for word, _ in bert.pre_tokenizer.pre_tokenize_str(normalized)})
    words += raw  # capitals make these unknown, and punctuation makes them long
    expected = [[token.value for token in bert.model.tokenize(word)] for word in words]
    assert sum(len(pieces) > 1 for pieces in expected) > 5_000
    assert ["[UNK]"] in expected
    assert [subwords.wordpiece(word, vocabulary) for word in words] == expected
    assert subwords.wordpiece_all(words, vocabulary) == expected


@pytest.mark.parametrize("split_by_whitespace", [False, True])
def test_gives_sentencepieces_pieces_on_its_own_model(novels, split_by_whitespace):
    lines = [" ".join(line.split()) for line in novels.splitlines() if line.strip()]
    proto = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(lines[::10]),
        model_writer=proto,
        model_type="unigram",
        vocab_size=1_000,
        character_coverage=1.0,
        normalization_rule_name="identity",
        split_by_whitespace=split_by_whitespace,
        num_threads=1,
        minloglevel=2,
    )
    peer = sentencepiece.SentencePieceProcessor(model_proto=proto.getvalue())
    model = {peer.id_to_piece(i): peer.get_score(i) for i in range(3, len(peer))}
    assert any("▁" in piece[1:] for piece in model) != split_by_whitespace
    ties = 0
    for line in (compared := lines[::3]):
        ours = subwords.viterbi(subwords.mark_spaces(line), model)
        # sentencepiece joins a run of unknown characters into one token.
        theirs = [
            piece
            for token in peer.encode(line, out_type=str)
            for piece in ([token] if token in model else token)
        ]
        if ours != theirs:
            ties += 1
            assert "".join(ours) == "".join(theirs)
            sums = {math.fsum(model.get(p, -100) for p in pieces) for pieces in (ours, theirs)}
            assert len(sums) == 1, line
    assert ties < len(compared) / 100


def test_viterbi_examples():
    assert subwords.viterbi("undo", UNDO) == ["un", "do"]
    assert subwords.viterbi("xxdo", UNDO) == ["x", "x", "do"]
    assert subwords.viterbi("aaa", {"a": -2, "aa": -3}) == ["a", "aa"]
    assert subwords.viterbi("a" * 20_001, {"a": -2, "aa": -3}) == ["a"] + ["aa"] * 10_000


def test_em_example():
    model = {"a": math.log(1 / 4), "b": math.log(1 / 4), "ab": math.log(1 / 2)}
    counts = subwords.expected_counts(["ab"], model)
    assert counts == pytest.approx({"a": 1 / 9, "b": 1 / 9, "ab": 8 / 9})
    probabilities = [math.exp(score) for score in subwords.normalize(counts).values()]
    assert probabilities == pytest.approx([0.1, 0.1, 0.8])


def every_case(cuts, name):
    return [case for cut in cuts for cases in cut[name].values() for case in cases]


def test_expected_counts_cover_a_long_text_once(cuts):
    ((text,), model), _ = every_case(cuts, "long_counts")[0]
    counts = subwords.expected_counts([text], dict.fromkeys(text, -9.0) | model)
    assert sum(len(piece) * n for piece, n in counts.items()) == pytest.approx(len(text))


def test_viterbi_agrees_with_brute_force(cuts):
    for call, answer in every_case(cuts, "viterbi"):
        assert small_calls.best_cuts(*call)[0] == answer


def test_expected_counts_agree_with_brute_force(cuts):
    for (texts, model), answer in every_case(cuts, "expected_counts"):
        counts = dict.fromkeys(model, 0.0)
        for text in texts:
            paths = small_calls.segmentations(text, model)
            total = sum(math.exp(score) for score, _ in paths)
            for score, path in paths:
                for piece in filter(model.__contains__, path):
                    counts[piece] += math.exp(score) / total
        assert answer == pytest.approx(counts, rel=1e-9, abs=0)


def test_losses_agree_with_brute_force(cuts):
    for (model, counts), answer in every_case(cuts, "removal_losses"):
        assert answer == {
            piece: counts[piece] * (score - max(small_calls.segmentations(piece, model)[1:])[0])
            for piece, score in model.items()
            if len(piece) > 1
        }


@pytest.mark.parametrize("seed", range(3))
def test_the_plain_solution_agrees_with_any_seed(seed):
    drawer = small_calls.Drawer(Random(seed), subwords)
    for name in data.FUNCTIONS:
        for call in chain(*getattr(drawer, name)().values()):
            ours, theirs = (getattr(solution, name)(*call) for solution in (subwords, plain))
            assert ours == theirs or ours == pytest.approx(theirs, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    "score",
    [
        lambda count, a, b: count / a / b,
        lambda count, a, b: math.log(count) - math.log(b) - math.log(a),
    ],
)
def test_rounding_cannot_change_an_expected_vocabulary(cuts, monkeypatch, score):
    def pair_scores(words):
        singles, pairs = Counter(), defaultdict(int)
        for symbols, count in words.items():
            singles.update(symbols * count)
            for start in range(len(symbols) - 1):
                pairs[symbols[start : start + 2]] += count
        return {(a, b): score(n, singles[a], singles[b]) for (a, b), n in pairs.items()}

    monkeypatch.setattr(subwords, "pair_scores", pair_scores)
    for arguments, answer in every_case(cuts, "learn_wordpiece"):
        assert subwords.learn_wordpiece(*arguments) == answer


def test_rounding_cannot_change_an_expected_model(cuts, monkeypatch):
    log_add, random = subwords._log_add, Random(2)
    monkeypatch.setattr(subwords, "_log_add", lambda a, b: log_add(a, b) + random.gauss(0, 1e-13))
    for arguments, answer in every_case(cuts, "train_unigram"):
        assert subwords.train_unigram(*arguments) == pytest.approx(answer)


def test_rounding_hardly_moves_the_quality_of_training(cuts, monkeypatch):
    def figures():
        tallies = [support.tally_morphemes(subwords.train_unigram, c["morphemes"]) for c in cuts]
        return [figure for tally in tallies for figure in (tally.precision, tally.recall)]

    exact, log_add, random = figures(), subwords._log_add, Random(2)
    monkeypatch.setattr(subwords, "_log_add", lambda a, b: log_add(a, b) + random.gauss(0, 1e-13))
    assert figures() == pytest.approx(exact, abs=0.005)  # a threshold is at least 0.01 lower


def test_the_comparison_ranks_the_methods(cuts):
    rows = compare(subwords, cuts[0])
    assert list(rows) == ["characters", "BPE", "WordPiece", "unigram"]
    _, tokens, precision, recall = rows["characters"]
    assert recall == 1.0
    for method in ("BPE", "unigram"):
        assert rows[method][1] < 0.8 * tokens
        assert rows[method][2] > precision
