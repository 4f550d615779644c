"""Each student zip describes and credits the data that its assignment reads, and no other."""

import re
import zipfile

import pytest
from harness import PROJECT, replace_in, tokenworks, write_files

from autograder.corpora import load_corpus
from autograder.corpora.extras import with_extras
from autograder.files import InputError
from autograder.release.course import Course
from autograder.release.data import make_files
from autograder.release.datasheet import as_used, sheets_of, watched

EXTRAS = ["zh", "tr", "morphemes", "formations", "counts", "misspellings", "wordnet", "senses"]
FIELDS = "\t_" * 8
ROWS = ["Source", "Licence", "Language and variety", "Genres", "Size", "Labelled by", "Not known"]


def words_of(course):
    return Course.open(course).assignment("words")


def test_all_that_a_model_made_says_so():
    sheets = dict(sheets_of(with_extras(load_corpus("builtin"), EXTRAS)))
    assert len(sheets) == len(EXTRAS) + 2
    assert all(list(rows) == ROWS and all(rows.values()) for rows in sheets.values())
    real = {title for title, rows in sheets.items() if "Model-written" not in rows["Source"]}
    assert real == {"Word forms and their lemmas", "Word counts", "Misspellings"}
    files = (PROJECT / "autograder/corpora/builtin/public").glob("*.txt")
    lines = [line for path in files for line in path.read_text("utf-8").split("\n") if line]
    tokens = sum(len(line.replace("|", " ").split()) for line in lines)
    assert sheets["English text"]["Size"].startswith(f"{len(lines):,} sentences with {tokens:,} ")


def test_the_treebanks_sheet(shared_corpora, monkeypatch):
    monkeypatch.setenv("TOKENWORKS_DATA", str(shared_corpora))
    rows = dict(sheets_of(load_corpus("ud")))["Sentences from the web"]
    assert rows["Size"].startswith("2,001 sentences")
    genres = {"answers", "email", "newsgroup", "reviews", "weblog"}
    assert set(re.findall("`(.*?)`", rows["Genres"])) == genres


def test_only_what_is_read_is_described(course):
    corpus, read = load_corpus("builtin"), set()
    assert not as_used(corpus, words_of(course), read).licences
    assert watched(corpus, read).hidden.lexicon
    used = as_used(corpus, words_of(course), read)
    assert (list(used.sources), list(used.licences)) == (["lexicon"], ["LemmInflect-LICENSE.txt"])
    assert "language model" not in used.credit


def test_the_staff_describe_their_own_corpus(course, tmp_path):
    rows = (
        f"# text = Row {n:030}.\n1\tRow{FIELDS}\n2\t{n:030}{FIELDS}\n3\t.{FIELDS}\n"
        for n in range(300)
    )
    write_files(course, {"own/mail.conllu": "\n".join(rows)})
    stated = '[datasheet]\nLicence = "CC0 | <b>{{ 1 + 1 }}"\nlabelled-by = """No\none."""\n'
    settings = course / "course.toml"
    settings.write_text(f'corpus = "own"\n{settings.read_text()}\n{stated}')
    replace_in(
        course / "assignments/words/README.md", "{{ rules }}", "{{ datasheet }}\n\n{{ rules }}"
    )
    built = tokenworks("build", "--course", course, "--out", tmp_path)
    assert built.returncode == 0, built.stderr
    with zipfile.ZipFile(tmp_path / "words-student.zip") as archive:
        sheet, page = (archive.read(name).decode() for name in ("DATASHEET.md", "README.html"))
    assert "| Labelled by | No one. |" in sheet
    assert "| Language and variety | Not stated. |" in sheet
    assert "CC0 | &lt;b&gt;{{ 1 + 1 }}" in page


@pytest.mark.parametrize(
    ("made", "cause"),
    [
        ('{"../words.txt": ""}', "Use a plain name"),
        ('{"stop.txt": ""}', "which is in files/ too"),
        ('{"a.txt": ["a"]}', "must return a dict"),
        ('{"a.txt": "a" * 51_000_000}', "over 1,000 files or 50 MB"),
        ('{"a.txt": "\\ud800"}', "not Unicode"),
        ("1 / 0", r"data.py, line 2: ZeroDivisionError"),
    ],
)
def test_a_made_file_that_will_not_do(course, made, cause):
    files = {"data.py": f"def files(public):\n    return {made}", "files/stop.txt": "the"}
    write_files(course / "assignments/words", files)
    with pytest.raises(InputError, match=cause):
        make_files(words_of(course), load_corpus("builtin"))


@pytest.mark.parametrize("parameters", ["folder", "public, hidden"])
def test_an_earlier_helper_called_files_is_left_alone(course, parameters):
    write_files(course / "assignments/words", {"data.py": f"def files({parameters}): return 1"})
    assert make_files(words_of(course), load_corpus("builtin")) == {}


def test_the_lexicon_is_credited_when_a_module_in_a_folder_reads_it(course):
    write_files(course / "assignments/words", {"helpers/rows.py": "ROWS = full_lexicon()"})
    assert "LemmInflect" in as_used(load_corpus("builtin"), words_of(course), set()).credit
