"""CoNLL-U, the builtin format and prose, each on small files."""

import pytest

from autograder.corpora import Word
from autograder.corpora.builtin_corpus import read_marked
from autograder.corpora.prose import paragraphs_of, strip_gutenberg
from autograder.corpora.treebank import read_conllu
from autograder.files import InputError


def row(index, form, lemma="_", tag="_", misc="_"):
    return "\t".join([str(index), form, lemma, tag, *"_____", misc]) + "\n"


def forms(sentence):
    return [sentence.text[word.start : word.end] for word in sentence.words]


ROWS = (
    row("1-2", "Don't")
    + row(1, "Do", "do", "AUX")
    + row(2, "n't", "not", "PART")
    + row("2.1", "go")
    + row("3-4", "du")
    + row(3, "de", "de", "ADP")
    + row(4, "le", "le", "DET")
    + row(5, "e", misc="SpaceAfter=No")
    + row(6, "-", misc="Gloss=x|SpaceAfter=No")
    + row(7, "mail")
)
SENTENCE = "# text = Don't du e-mail\n" + ROWS


@pytest.fixture
def read(tmp_path):
    def read(content, reader=read_conllu):
        (tmp_path / "mail.x").write_text(content, encoding="utf-8")
        return reader(tmp_path / "mail.x")

    return read


@pytest.mark.parametrize("content", [SENTENCE, ROWS, f"\n\n{SENTENCE} \n\n", SENTENCE.rstrip()])
def test_words_are_offsets_in_the_text(read, content):
    [sentence] = read(content)
    assert (sentence.text, sentence.genre) == ("Don't du e-mail", "mail")
    assert forms(sentence) == ["Do", "n't", "du", "e", "-", "mail"]
    assert sentence.words[1:3] == (Word(2, 5, "not", "PART"), Word(6, 8, None, None))


def test_where_paragraphs_start(read):
    cases = [
        ("", "First.", True),
        ("", "(“Closed!”)", False),
        ("", "Heading", False),
        ("", "After.", True),
        ("# newpar\n", "Marked…", True),
        ("", "好。", False),
        ("# newdoc id = 2\n", "New?", True),
    ]
    sentences = read("\n".join(comment + row(1, form) for comment, form, _ in cases))
    assert [s.starts_paragraph for s in sentences] == [starts for *_, starts in cases]


@pytest.mark.parametrize(("comment", "starts"), [("", [0, 8, 16]), ("# newpar\n", [0])])
def test_only_a_file_with_no_newpar_is_given_paragraphs(read, comment, starts):
    sentences = read(comment + (row(1, "Go.") + "\n") * 20)
    assert [i for i, s in enumerate(sentences) if s.starts_paragraph] == starts


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no sentences"),
        (SENTENCE.replace("\t", "  "), "line 2: .*spaces where the tabs should be"),
        (SENTENCE[:-8], "line 11: CoNLL-U has 10 columns"),
        (SENTENCE.replace("e-mail", "e-male"), "line 11: the word is 'mail'.*'male'"),
        (SENTENCE.replace(row(7, "mail"), ""), "line 10: .*goes on with 'mail'"),
        (ROWS + ROWS, "line 11: expected word number 8"),
        (row("x", "a"), "line 1: expected word number 1, found 'x'"),
        (row(1, ""), "line 1: .*empty"),
        (row("1-2", "ab") + row(1, "a"), "line 2: .*cut short"),
        (SENTENCE + "\n# text = More\n", "line 13: .*cut short"),
    ],
)
def test_damaged_conllu(read, content, message):
    with pytest.raises(InputError, match=rf"mail\.x.*{message}"):
        read(content)


def test_builtin_format(read):
    sentences = read("Hello\nI ca|n't pay $4.50|.\nNo|.\n\nYes|.\n", read_marked)
    assert [s.starts_paragraph for s in sentences] == [True, True, False, True]
    assert (sentences[1].text, sentences[1].genre) == ("I can't pay $4.50.", "mail")
    assert forms(sentences[1]) == ["I", "ca", "n't", "pay", "$4.50", "."]


@pytest.mark.parametrize("line", ["a |b", "a| b", "a||b", "|a", "a|"])
def test_a_bar_stands_between_tokens(read, line):
    with pytest.raises(InputError, match="line 2"):
        read(f"Fine|.\n{line}", read_marked)


def test_gutenberg_wrapping():
    wrapped = (
        "Terms\n*** START OF THE PROJECT GUTENBERG EBOOK X ***\n\nProduced by a\nteam\n\n"
        "The story.\n\nEnd of Project Gutenberg's X\n*** END OF THE PROJECT GUTENBERG EBOOK ***"
    )
    assert strip_gutenberg(wrapped) == "The story."
    assert strip_gutenberg("Produced by bees.\n\nHoney.") == "Produced by bees.\n\nHoney."


def test_paragraphs_of_prose():
    assert paragraphs_of(" One.\nTwo\tmore.\n \n\nThree.\n") == ["One. Two more.", "Three."]
    assert paragraphs_of("One\nmore.\nTwo.\n") == ["One more.", "Two."]
    assert paragraphs_of("Keep going. " * 2000) == [("Keep going. " * 8).strip()] * 250
    assert paragraphs_of("\n") == []


def test_accents_are_composed(read):
    [sentence] = read("# text = Cafe\u0301\n" + row(1, "Caf\u00e9"))
    assert forms(sentence) == ["Caf\u00e9"]
