"""The tokenizer's reference against worked examples, treebanks and outside oracles."""

import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy
import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st
from nltk import FreqDist
from nltk.tokenize import NLTKWordTokenizer

from assignments.tokenizer import data
from autograder.corpora.treebank import read_conllu
from solutions.tokenizer import plain, tokenizer

PLOT_SCRIPT = Path(data.__file__).parent / "student" / "plot_laws.py"
LYDIA = (
    "“Oh!” said Lydia stoutly, “I am not afraid; for though I _am_ the youngest, I'm the tallest.”"
)
WHOLE = """U.S.A. Ph.D. m.p.h. Mr. $45.55 82% 85,219 01/02/06 3/4 10:30 state-of-the-art AT&T
    O'Neill cap'n Beyoncé Beyonce\u0301 हिन्दी donʼt https://example.org/a?b=1 jo.li@example.edu
    #nlproc @name :-) 👩\u200d🔬 👍🏽 🇫🇷 J."""
WHOLE_BEYOND_THE_HANDOUT = """example.com report_2.PDF comp.lang.python anti-U.S. U.S .5 '90s 'em
    w/o b/c *** $$$ ^_^ =) co\xadoperate mailto:jo@example.org 5km-long"""


@pytest.mark.parametrize("token", WHOLE.split() + WHOLE_BEYOND_THE_HANDOUT.split())
def test_stays_whole(token):
    assert tokenizer.tokenize(token) == [token]
    assert tokenizer.tokenize(f"see {token}, then") == ["see", token, ",", "then"]


@pytest.mark.parametrize(
    ("clitics", "marked"),
    [
        ("treebank", "That U.S.A. poster-print costs $12.40|..."),
        ("treebank", 'earth|.|--|Thou _|am|_ (|(|"|what|?!|"|)|) and|/|or 姚|明|NBA'),
        ("treebank", "do|n't ca|n't wo|n’t I|'m boys|' U.S.|'s should|n't|'ve '|yes|'"),
        ("treebank", "can|not gon|na wan|na got|ta wannabe"),
        ("treebank", "Do|nt i|m a|lot 5|km 10:30|pm etc|... No. 5 no|. @jo|'s w/ it"),
        ("moses", "don|'t can|'t I|'m boys|' cannot"),
        ("keep", "don't I’m boys' cannot gonna"),
    ],
)
def test_cuts(clitics, marked):
    assert tokenizer.tokenize(marked.replace("|", ""), clitics) == marked.replace("|", " ").split()


def test_unknown_style_is_refused_even_without_a_clitic():
    with pytest.raises(ValueError, match="penn"):
        tokenizer.tokenize("cat", "penn")


@pytest.mark.parametrize(
    ("text", "size", "types", "folded"),
    [
        ("To be or not to be", 6, 5, 4),
        ("This document is about cats. This document explains cats.", 11, 7, 7),
        (LYDIA, 29, 21, 21),
    ],
)
def test_worked_counts(text, size, types, folded):
    tokens = tokenizer.tokenize(text)
    assert len(tokens) == size
    assert len(tokenizer.count_tokens(tokens)) == types
    assert len(tokenizer.count_tokens(tokens, fold_case=True)) == folded
    assert tokenizer.type_token_ratio(tokens) == types / size


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.text() | st.text("asntIU5 .,-'’@#:)/$%_\n\x1c\u0301\u200d姚😀"),
    st.sampled_from(["treebank", "moses", "keep"]),
)
def test_every_character_but_white_space_is_in_one_token(text, clitics):
    tokens = tokenizer.tokenize(text, clitics)
    assert "".join(tokens) == "".join(text.split())
    assert all(token and token in text for token in tokens)


def test_shortcuts_change_no_answer():
    rules = regex.compile(
        "|".join(tokenizer.RULES.values()), tokenizer.TOKEN.flags, **tokenizer.TOKEN.named_lists
    )
    words = "the cat I A a s w No p FIG www com km em Mar mar cannot Dont n't é 5 姚 😀".split()
    marks = [*".,;:!?\"“”()'’-_/@#$%&\u0301\u200d", "--", "...", ". ", ". 5", "http://"]
    spaces = " \n\t\xa0\x1c"
    random = Random(0)
    for _ in range(10_000):
        kinds = random.choices([words, tokenizer.ABBREVIATIONS, marks, spaces], [3, 1, 4, 2], k=10)
        text = "".join(map(random.choice, kinds))
        tokens = rules.findall(text)
        assert tokenizer.find_tokens(text) == tokens, text
        clitics = random.choice(["treebank", "moses", "keep"])
        pieces = [piece for token in tokens for piece in tokenizer.split_clitics(token, clitics)]
        assert tokenizer.tokenize(text, clitics) == pieces, text


def test_clitics_agree_with_nltk():
    text = "I'm sure they'd say we can't, won't and cannot; the boys' dog's gonna bark, isn't it?"
    assert tokenizer.tokenize(text) == NLTKWordTokenizer().tokenize(text)


@pytest.mark.parametrize("solution", [tokenizer, plain])
def test_generated_cases_hold_for_many_seeds(solution):
    words = ["harvest", "morning", "pottery", "musical", "didactic", "paraded"]
    for seed in range(5):
        cases = data.token_cases(data.Draw(words, Random(seed), examples=not seed))
        for function, tests in [
            (solution.find_tokens, data.TEXTS),
            (solution.split_clitics, data.TOKENS),
            (solution.tokenize, ["parts", "pipeline", "styles"]),
        ]:
            for call, tokens in (c for test in tests for own in cases[test].values() for c in own):
                assert function(*(call if isinstance(call, tuple) else [call])) == tokens


def test_no_word_starts_an_emoticon_by_chance():
    cases = data.token_cases(data.Draw(["pottery"] * 99 + ["morning"], Random(0), False))
    texts = [text for own in cases["punctuation"].values() for text, _ in own]
    assert {text.partition(";")[2][0] for text in texts if ";" in text[:-1]} == {"m"}


def test_every_example_belongs_to_a_rule():
    rules = {rule for test in (data.TEXTS | data.TOKENS).values() for rule in test}
    assert data.EXAMPLES.keys() - rules == {"then split the clitics of each"}


def test_counts_and_fits_agree_with_nltk_and_numpy():
    tokens = [str(int(Random(seed).paretovariate(0.7))) for seed in range(1000)]
    counts = tokenizer.count_tokens(tokens)
    assert counts == FreqDist(tokens)

    ranked = [count for _, count in FreqDist(tokens).most_common()]
    slope, intercept = numpy.polyfit(numpy.log(range(1, len(ranked) + 1)), numpy.log(ranked), 1)
    assert tokenizer.fit_zipf(counts) == pytest.approx((numpy.exp(intercept), -slope))

    sizes = [300, 600, 900, 1000]
    types = [FreqDist(tokens[:size]).B() for size in sizes]
    slope, intercept = numpy.polyfit(numpy.log(sizes), numpy.log(types), 1)
    assert tokenizer.fit_heaps(tokens, 300) == pytest.approx((numpy.exp(intercept), slope))


def test_worked_vocabulary():
    vocabulary = tokenizer.build_vocabulary({"to": 2, "be": 2, "or": 1, "not": 1}, 2)
    tokens = ["to", "do", "is", "to", "be"]
    assert tokenizer.encode(tokens, vocabulary) == [2, 0, 0, 2, 1]
    assert tokenizer.decode([2, 0, 1], vocabulary) == ["to", "<UNK>", "be"]
    assert tokenizer.unknown_rate(tokens, vocabulary) == 0.4


@pytest.mark.parametrize(
    ("words", "tokens"),
    [
        ("state|-|of|-|art $|5 82|%", "state-of-art $5 82%"),
        (
            "a - b pre|- a|--|b $ 5 x|% U.S.|-|led do|n't",
            "a - b pre - a -- b $ 5 x % U.S. - led do n't",
        ),
    ],
)
def test_treebank_words_are_joined(words, tokens):
    text = words.replace("|", "")
    joined = data.join_words(text, spans(text, words.replace("|", " ").split()))
    assert [text[start:end] for start, end in joined] == tokens.split()


def spans(text, tokens):
    end = 0
    for token in tokens:
        start = text.index(token, end)
        end = start + len(token)
        yield start, end


def f1(sentences):
    hits = total = 0
    for sentence in sentences:
        gold = data.join_words(sentence.text, [(word.start, word.end) for word in sentence.words])
        predicted = set(spans(sentence.text, tokenizer.tokenize(sentence.text)))
        hits += len(predicted.intersection(gold))
        total += len(predicted) + len(gold)
    return 2 * hits / total


@pytest.mark.parametrize(
    ("treebank", "goal"),
    [
        ("UD_English-EWT/en_ewt-ud-test.conllu", 0.99),
        ("UD_English-GUM/en_gum-ud-dev.conllu", 0.9975),
    ],
)
def test_f1_on_treebanks(shared_corpora, treebank, goal):
    assert f1(read_conllu(shared_corpora / treebank)) >= goal


def plot(folder, first, second):
    shutil.copy(PLOT_SCRIPT, folder)
    shutil.copy(tokenizer.__file__, folder)
    (folder / "a.txt").write_bytes(first)
    (folder / "b.txt").write_bytes(second)
    command = [sys.executable, "plot_laws.py", "a.txt", "b.txt"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_plot_compares_equal_samples(tmp_path):
    distinct = " ".join(f"w{index}" for index in range(200))
    result = plot(tmp_path, distinct.encode("utf-16"), b"To be or not to be\r\n" * 100)
    assert "a.txt: the first 200 tokens, case folded\n  types      200," in result.stdout
    assert "b.txt: the first 200 tokens, case folded\n  types      4," in result.stdout
    assert (tmp_path / "laws.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(("text", "cause"), [(b"hi", "only 1 tokens"), (b"caf\xe9", "not UTF-8")])
def test_plot_names_a_file_that_it_cannot_use(tmp_path, text, cause):
    result = plot(tmp_path, b"word " * 200, text)
    assert result.returncode == 1
    assert f"b.txt: {cause}" in result.stderr
