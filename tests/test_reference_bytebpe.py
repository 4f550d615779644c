"""The byte-level BPE reference against the worked examples, Python's codecs and GPT-2."""

import re
import unicodedata
from functools import reduce
from itertools import chain, groupby
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from assignments.bytebpe import data
from autograder.corpora.treebank import read_conllu
from benchmarks.peers.bytebpe import MODEL, read_gpt2, real_gpt2
from solutions.bytebpe import bytebpe, plain

FIGURE = Path(data.__file__).parent / "figures" / "languages.svg"
END = "<|endoftext|>"
NOVELS = ["pride-and-prejudice/1342-0.txt", "treasure-island/120-0.txt"]
TREEBANKS = {
    "English": "UD_English-EWT/en_ewt-ud-dev.conllu",
    "Turkish": "UD_Turkish-IMST/tr_imst-ud-dev.conllu",
    "Chinese": "UD_Chinese-GSDSimp/zh_gsdsimp-ud-dev.conllu",
    "more Chinese": "UD_Chinese-GSDSimp/zh_gsdsimp-ud-test.conllu",
}
EMOJI = "That’s great 👍 👍🏽👍🏿 👩‍👩‍👧‍👦 🇹🇷🇨🇳 1️⃣#️⃣ ❤️‍🔥ok🏳️‍🌈\n" + " ".join(
    chr(code) * (1 + code % 2) for code in [*range(0x2600, 0x27C0), *range(0x1F300, 0x1FB00)]
)
ODD = [*data.CONTRACTIONS, *data.LETTERS, *data.DIGITS, *data.OTHERS, *data.SPACES, *data.GAPS]


def with_replacements(damaged):
    """Python's `surrogateescape` gives one surrogate for each bad byte."""
    return re.sub("[\udc80-\udcff]", "\ufffd", damaged.decode(errors="surrogateescape"))


def kind(character):
    category = unicodedata.category(character)[0]
    return "space" if character.isspace() else category if category in "LN" else "other"


def scan(text):
    """GPT-2's rules without a regular expression."""
    pieces = []
    while text:
        piece = next((ending for ending in data.CONTRACTIONS if text.startswith(ending)), "")
        if not piece:
            space = " " if text[0] == " " and text[1:2].strip() else ""
            piece = space + "".join(next(groupby(text[len(space) :], kind))[1])
            if piece.isspace() and piece != text:
                piece = piece[:-1] or piece
        pieces.append(piece)
        text = text[len(piece) :]
    return pieces


def replay(text, merges, vocabulary):
    """Every merge in turn, on every pre-token."""
    rows = [reduce(plain.merge, merges, plain.byte_tokens(piece)) for piece in scan(text)]
    return [vocabulary[token] for row in rows for token in row]


@pytest.fixture(scope="module")
def files(hub_file):
    return hub_file(MODEL, "vocab.json"), hub_file(MODEL, "merges.txt")


@pytest.fixture(scope="module")
def gpt2(files):
    return read_gpt2(*files)


@pytest.fixture(scope="module")
def real(files):
    return real_gpt2(*files)


def treebank_text(folder, language):
    return "\n".join(sentence.text for sentence in read_conllu(folder / TREEBANKS[language]))


def assert_same_ids(text, gpt2, real):
    merges, vocabulary = gpt2
    ids = bytebpe.encode(text, merges, vocabulary)
    assert len(ids) > 1_000
    assert ids == real.encode(text).ids
    assert bytebpe.decode(ids, vocabulary) == text


def test_worked_examples():
    assert bytebpe.utf8_encode("ñ") == bytes.fromhex("C3 B1")
    assert len(bytebpe.utf8_encode("That’s great 👍")) == 19
    pieces = ["We", "'re", " 350", " dogs", "!", " Um", ",", " lunch", "?"]
    assert bytebpe.pretokenize("We're 350 dogs! Um, lunch?") == pieces
    merges = bytebpe.train(["to", " to", " top"], 2)
    ids = bytebpe.encode("to top!", merges, bytebpe.build_vocabulary(merges))
    assert ids == [256, 257, 112, 33]


def test_utf8_agrees_with_python():
    codes = [*range(0xD800), *range(0xE000, 0x10100), *range(0x10FFFF, 0x10100, -61)]
    text = "".join(map(chr, codes))
    assert bytebpe.utf8_encode(text) == text.encode()
    assert bytebpe.utf8_decode(text.encode()) == text


def test_every_start_of_a_sequence_decodes_as_in_python():
    starts = [bytes([first, second]) for first in range(0x7F, 256) for second in range(256)]
    damaged = b" ".join(start + b"\x80\xbf" for start in starts)
    assert bytebpe.utf8_decode(damaged) == with_replacements(damaged)


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_the_rules_followed_step_by_step(seed):
    own = {"utf8_encode": str.encode, "utf8_decode": with_replacements, "pretokenize": scan}
    oracle = SimpleNamespace(**vars(plain) | own | {"encode": replay})
    cases = data.small_cases(Random(seed), bytebpe)
    assert cases == data.small_cases(Random(seed), oracle)
    # The handout promises this of every list of merges.
    for (_, merges, _), _ in chain(*cases["encode"].values()):
        made = set(bytebpe.BYTES)
        for left, right in merges:
            assert {left, right} <= made and left + right not in made
            made.add(left + right)


def test_one_very_long_word():
    word = "a" * 2**15
    merges = bytebpe.train([word], 100)
    assert merges == [(b"a" * 2**power,) * 2 for power in range(15)]
    assert bytebpe.encode(word + "a", merges, bytebpe.build_vocabulary(merges)) == [270, 97]


@pytest.mark.parametrize("novel", NOVELS)
def test_gpt2_ids_on_a_novel(novel, shared_corpora, gpt2, real):
    assert_same_ids((shared_corpora / novel).read_bytes().decode(), gpt2, real)


@pytest.mark.parametrize("language", TREEBANKS)
def test_gpt2_ids_on_a_treebank(language, shared_corpora, gpt2, real):
    assert_same_ids(treebank_text(shared_corpora, language), gpt2, real)


def test_gpt2_ids_on_emoji(gpt2, real):
    assert_same_ids(EMOJI, gpt2, real)


def test_gpt2_ids_on_odd_text(gpt2, real):
    pool = [*ODD, "'S", "he", "👍🏽", *map(chr, range(0xA1)), "\u2028", "\ufeff", END]
    assert_same_ids("".join(Random(0).choices(pool, k=20_000)), gpt2, real)


def test_gpt2_special_token(files, gpt2):
    merges, vocabulary = gpt2
    ordinary = {token: number for token, number in vocabulary.items() if token != END.encode()}
    assert bytebpe.add_specials(ordinary, [END]) == vocabulary
    real = real_gpt2(*files)
    real.add_special_tokens([END])
    text = f"{END}One  {END}{END} two!{END}'s\n\n{END[:-1]}"
    assert bytebpe.encode_with_specials(text, merges, vocabulary, [END]) == real.encode(text).ids


def test_the_figure_shows_gpt2s_tokens_per_character(shared_corpora, gpt2, real):
    rates = []
    for language in ("English", "Turkish", "Chinese"):
        text = treebank_text(shared_corpora, language)
        rate = len(real.encode(text).ids) / len(text)
        assert bytebpe.tokens_per_character(text, gpt2[0]) == rate
        rates += [f"{len(text.encode()) / len(text):.2f}", f"{rate:.2f}"]
    assert re.findall(r">(\d\.\d\d)<", FIGURE.read_text(encoding="utf-8")) == rates
