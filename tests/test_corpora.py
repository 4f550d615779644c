"""Whole corpora: the three sources, the lexicon and workloads."""

import math
import os
import pickle
import re
import subprocess
import sys
from random import Random

import conllu
import pytest

from autograder.corpora import load_corpus, local
from autograder.corpora.downloads import fetch
from autograder.corpora.splits import group_paragraphs
from autograder.corpora.treebank import read_conllu
from autograder.files import InputError


@pytest.fixture(scope="module")
def builtin():
    return load_corpus("builtin")


@pytest.fixture
def offline(shared_corpora, monkeypatch):
    monkeypatch.setenv("TOKENWORKS_DATA", str(shared_corpora))


@pytest.fixture
def own(tmp_path):
    def load(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(content, encoding="utf-8")
        return load_corpus(str(tmp_path))

    return load


def lines(word, count=150):
    return [f"{word} sentence number {i} is long enough to count here." for i in range(count)]


def prose(word, count=150):
    return "\n\n".join(lines(word, count))


def treebank(texts, comment=""):
    return comment + "".join(
        "".join(f"{i}\t{form}" + "\t_" * 8 + "\n" for i, form in enumerate(text.split(), 1)) + "\n"
        for text in texts
    )


def texts(split):
    return [sentence.text for sentence in split.sentences]


def assert_sound(corpus):
    public, hidden = corpus.public, corpus.hidden
    assert (public.hidden, hidden.hidden) == (False, True)
    assert not set(texts(public)) & set(texts(hidden))
    assert not set(public.prose.split("\n\n")) & set(hidden.prose.split("\n\n"))
    for sentence in public.sentences + hidden.sentences:
        spelled = "".join(sentence.text[word.start : word.end] for word in sentence.words)
        assert spelled == "".join(sentence.text.split())
    assert pickle.loads(pickle.dumps(corpus)) == corpus
    assert b"MIT License" in corpus.licences["LemmInflect-LICENSE.txt"]


def test_builtin(builtin):
    assert_sound(builtin)
    assert "model-labelled" in builtin.credit
    assert len(builtin.public.prose.split()) + len(builtin.hidden.prose.split()) >= 15_000
    for split in builtin.public, builtin.hidden:
        assert {s.genre for s in split.sentences} == {"news", "fiction", "mail", "chat", "science"}


def test_ud(offline):
    corpus = load_corpus("ud")
    assert_sound(corpus)
    assert len(corpus.public.sentences) == 2001
    assert len({sentence.genre for sentence in corpus.public.sentences}) == 5
    assert corpus.public.prose.startswith("PRIDE AND PREJUDICE")
    assert corpus.hidden.prose.startswith("TREASURE ISLAND")
    assert "Gutenberg" not in corpus.public.prose + corpus.hidden.prose
    assert b"ShareAlike" in corpus.licences["UD_English-EWT-LICENSE.txt"]


@pytest.mark.parametrize(
    "name",
    ["UD_English-EWT/en_ewt-ud-dev.conllu", "UD_Chinese-GSDSimp/zh_gsdsimp-ud-dev.conllu"],
)
def test_words_agree_with_the_conllu_package(offline, name):
    theirs = conllu.parse(fetch(name).read_text(encoding="utf-8"))
    for ours, tokens in zip(read_conllu(fetch(name)), theirs, strict=True):
        assert ours.text == tokens.metadata["text"]
        assert [(ours.text[word.start : word.end], word.tag) for word in ours.words] == [
            (token["form"], token["upos"]) for token in tokens if isinstance(token["id"], int)
        ]


@pytest.mark.parametrize(
    ("public", "hidden"),
    [
        ("x-ud-dev.conllu", "x-ud-test.conllu"),
        ("PUBLIC/A.CONLLU", "Hidden/a.conllu.txt"),
        ("latest.conllu", "test2.conllu"),
        ("dev.conllu", "device.conllu"),
    ],
)
def test_names_choose_the_split(own, tmp_path, public, hidden):
    clutter = {"._a.conllu": "\0\5", "__MACOSX/b.txt": "\0", "README.txt": "Hi.", "LICENSE": "Mine"}
    corpus = own({public: treebank(lines("Open")), hidden: treebank(lines("Secret")), **clutter})
    assert (texts(corpus.public), texts(corpus.hidden)) == (lines("Open"), lines("Secret"))
    assert corpus.public.prose.split() == prose("Open").split()
    assert (corpus.name, corpus.licences["corpus-LICENSE"]) == (tmp_path.name, b"Mine")


def test_training_data_is_left_out_and_other_files_are_divided(own):
    files = {f"{name}.conllu": treebank(lines(name)) for name in ("dev", "test", "train")}
    corpus = own(files | {"novel.txt": prose("Novel", 300)})
    assert (texts(corpus.public), texts(corpus.hidden)) == (lines("dev"), lines("test"))
    assert corpus.public.prose.count("Novel") == corpus.hidden.prose.count("Novel") == 150


def test_documents_stay_whole(own):
    corpus = own({"a.conllu": "".join(treebank(lines(i, 20), "# newdoc\n") for i in range(20))})
    assert {int(text.split()[0]) for text in texts(corpus.public)} == set(range(0, 20, 2))
    assert {int(text.split()[0]) for text in texts(corpus.hidden)} == set(range(1, 20, 2))


def test_one_file_is_divided_whatever_its_name(tmp_path):
    (tmp_path / "test.conllu").write_text(treebank(lines("One", 300)))
    corpus = load_corpus(str(tmp_path / "test.conllu"))
    assert_sound(corpus)
    assert corpus.name == "test.conllu"
    assert sorted(texts(corpus.public) + texts(corpus.hidden)) == sorted(lines("One", 300))


def test_dropping_a_shared_sentence_keeps_the_paragraphs(own):
    paragraphs = [["A."], ["Same.", "B.", "Same.", "C."], ["Same."], ["D.", "Same."], lines("E")]
    hidden = "".join(treebank(paragraph, "# newpar\n") for paragraph in paragraphs)
    corpus = own({"dev.conllu": treebank(["Same.", *lines("Open")]), "test.conllu": hidden})
    kept = [[s.text for s in group] for group in group_paragraphs(corpus.hidden.sentences)]
    assert kept == [["A."], ["B.", "C."], ["D."], lines("E")]


def test_text_alone_gives_prose_but_no_gold(own):
    corpus = own(
        {
            "dev.txt": "Title\n\nIn both. Only public.\n\n" + prose("Open"),
            "test.txt": "Title\n\nOnly hidden. In both.\n\n" + prose("Secret"),
        }
    )
    assert corpus.hidden.prose == "Only hidden.\n\n" + prose("Secret")
    assert pickle.loads(pickle.dumps(corpus)) == corpus
    with pytest.raises(InputError, match="needs gold.*CoNLL-U"):
        texts(corpus.public)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.docx": "x"}, "found no CoNLL-U"),
        ({"a.txt": ""}, "too small.* 0 characters.*at least 5,000"),
        ({"a.conllu": treebank(lines("Few", 16))}, "too small.* 8 sentences.*at least 100"),
        ({"dev.txt": prose("Same"), "test.txt": prose("Same")}, "hidden split has 0 characters"),
        ({"a.txt": treebank(["Misnamed"])}, r"a\.txt: this is CoNLL-U"),
        ({"public-test.txt": prose("Both")}, r"public-test\.txt: its name says both"),
    ],
)
def test_unusable_corpora(own, files, message):
    with pytest.raises(InputError, match=message):
        own(files)


@pytest.mark.parametrize("limit", ["MAX_TEXT_BYTES", "MAX_FILES"])
def test_too_large(own, monkeypatch, limit):
    monkeypatch.setattr(local, limit, 1)
    with pytest.raises(InputError, match="too large"):
        own({"a.txt": "One.", "b.txt": "Two."})


@pytest.mark.parametrize("choice", ["", "no-such-corpus"])
def test_missing(choice):
    with pytest.raises(InputError, match=f"'{choice}': no such file or folder"):
        load_corpus(choice)


def test_a_link_back_to_the_folder_adds_nothing(own, tmp_path):
    corpus = own({"a.txt": prose("Once", 300)})
    (tmp_path / "again").symlink_to(tmp_path)
    assert own({}) == corpus


def test_lexicon(builtin):
    public, hidden = builtin.public.lexicon, builtin.hidden.lexicon
    assert not {row[1] for row in public} & {row[1] for row in hidden}
    assert {("saw", "see", "VERB"), ("saw", "saw", "NOUN")} <= {*public, *hidden}
    for rows in public, hidden:
        assert len(rows) > 30_000 and list(rows) == sorted(set(rows))
        assert all(re.fullmatch("[a-z]+", form + lemma) for form, lemma, _ in rows)


@pytest.mark.parametrize("characters", [0, 1, 50, 5_000, 300_000])
def test_workload_length(builtin, characters):
    text = builtin.public.workload(characters, Random(1))
    assert characters - 100 <= len(text) <= characters
    longer = builtin.public.workload(characters + 500, Random(1))
    assert longer.startswith(text)
    assert characters < 50 or longer[len(text)].isspace()


def test_workload_keeps_heaps_law_and_never_repeats(builtin):
    text = builtin.hidden.workload(2_000_000, Random(2))
    paragraphs = text.split("\n\n")
    assert len(paragraphs) == len(set(paragraphs))
    assert set(builtin.hidden.prose.split("\n\n")) <= set(paragraphs)
    words = re.findall("[a-z]+", text.lower())
    tenfold = len(set(words)) / len(set(words[: len(words) // 10]))
    assert 0.4 < math.log10(tenfold) < 0.7  # The usual range of the exponent in English.


def test_workload_without_spaces_or_english(own):
    split = own({"a.txt": "\n\n".join(chr(0x4E00 + i) * 300 + "。" for i in range(40))}).public
    assert 49_900 <= len(split.workload(50_000, Random(3))) <= 50_000
    with pytest.raises(InputError, match="10,000,000"):
        split.workload(10**9, Random(3))


def test_another_process_gets_the_same_workload_without_numpy(builtin):
    script = (
        "import random, sys; from autograder.corpora import load_corpus;"
        "print(ascii(load_corpus('builtin').public.workload(200_000, random.Random(4))));"
        "assert not {'numpy', 'lemminflect'} & set(sys.modules)"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert output.strip() == ascii(builtin.public.workload(200_000, Random(4)))
    assert builtin.public.workload(500, Random(4)) != builtin.public.workload(500, Random(5))
