"""The search for copies, on a small assignment of its own and on a bundled one."""

import csv
import json
import re
import sys
import zipfile
from dataclasses import replace
from html import unescape
from itertools import combinations, product

import jinja2
import pytest
from harness import PROJECT, REFERENCE, STUB, run

from autograder.classroom.similar import listing
from autograder.classroom.similar.code import prepare
from autograder.classroom.similar.comparing import KnownCode, find_similar, write_similar
from autograder.cli.solutions import known_code
from autograder.files import write_files
from autograder.model.manifest import Limits, Manifest
from autograder.model.metadata import Student
from autograder.platforms.roster import Submission
from autograder.submission.trees import File, Folder, in_memory

TEXTS = '''import re

STOP = {"the", "a", "of"}


def words(text: str) -> list[str]:
    """Without stop words."""
    found = re.findall(r"[a-z]+\\w*", text.lower())
    return [word for word in found if word not in STOP]


def bigrams(tokens):
    counts = {}
    for left, right in zip(tokens, tokens[1:]):
        counts[left, right] = counts.get((left, right), 0) + 1
    return counts


def longest(tokens):
    if not tokens:
        raise ValueError("no tokens")
    best = tokens[0]
    for token in tokens:
        if len(token) > len(best):
            best = token
    return best


def wrap(tokens, width):
    lines = [""]
    for token in tokens:
        if len(lines[-1]) + len(token) >= width:
            lines.append("")
        lines[-1] += token + " "
    return [line.strip() for line in lines]
'''
DISGUISED = """'''My own work.'''
from typing import Any
import re
def wrap(list: Any, max: int = 3) -> "list[str]":
\t# it's (nearly) done
\tall: list[str] = ['',]
\tfor str in list:
\t\tif (len(all[-1]) + len(str)
\t\t\t\t>= max): all.append('')
\t\tall[-1] += (str + ' ')
\treturn [ id.strip() for id in all ]
def longest(x):
\tif not x: raise ValueError('''It is empty, and so nothing is longest.''')
\tmax = x[0]
\tfor y in x:
\t\tif len(y) > len(max): max = y
\treturn max
ignored: set = {'the', 'a', 'of',}
def words(input):
\tsum = re.findall('[a-z]+' '\\\\w*', \\
\t\tinput.lower()); return [w for w in sum if w not in ignored]
def bigrams(t):
\t\"\"\"Counts pairs.\"\"\"
\tdict = {}
\tfor (a, b) in zip(t, t[1:]):
\t\tdict[(a, b)] = dict.get((a, b), 0) + 0x01
\treturn dict
"""
OWN = """import re, textwrap
from collections import Counter
def words(text):
    out = []
    for piece in re.split(r"\\W+", text):
        if piece and piece.lower() not in ("a", "of", "the"):
            out.append(piece.lower())
    return out
def bigrams(tokens):
    return dict(Counter((tokens[i], tokens[i + 1]) for i in range(len(tokens) - 1)))
def longest(tokens):
    if len(tokens) == 0:
        raise ValueError
    return sorted(tokens, key=lambda token: -len(token))[0]
def wrap(tokens, width):
    return textwrap.wrap(" ".join(tokens), width, break_long_words=False)
"""
SOLUTION = "solutions/texts/texts.py"


def manifest_of(name, *functions):
    return Manifest(name, name, 10_000, dict.fromkeys(functions, ["str"]), "", [], Limits(), [])


MANIFEST = manifest_of("texts", "words", "bigrams", "longest", "wrap")
STEMMER = manifest_of("stemmer", "stem", "measure")


def handed_in(name, files, *students, main="texts.py"):
    files = {main: files} if isinstance(files, str) else files
    contents = {path: it.encode() if isinstance(it, str) else it for path, it in files.items()}
    return Submission(name, students or (Student(name),), in_memory(contents))


def search(uploads, known=None, manifest=MANIFEST):
    main = f"{manifest.module}.py"
    submissions = [handed_in(name, files, main=main) for name, files in uploads.items()]
    return find_similar(submissions, manifest, known or KnownCode())


def pairs(similar):
    return {(pair.first.name, pair.second.name): round(pair.share, 2) for pair in similar.pairs}


def with_solution(code=TEXTS):
    return KnownCode(solutions={SOLUTION: prepare([code], str)[0]})


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


def read(path):
    return (PROJECT / path).read_text("utf-8")


def page(similar):
    loader = jinja2.FileSystemLoader(PROJECT / "autograder/classroom/templates")
    engine = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    return engine.get_template("similar.html").render(similar=similar)


@pytest.fixture(scope="module")
def stemmer_code(tmp_path_factory):
    return known_code("stemmer", STEMMER, tmp_path_factory.mktemp("no-course"), None)


COPIES = {
    "disguised": DISGUISED,
    "notebook": {"a.ipynb": notebook("!pip install x", *TEXTS.split("\n\n\n"), "%check")},
    "UTF-16 in a folder": {"work/texts (1).py": TEXTS.replace("\n", "\r\n").encode("utf-16")},
    "helper module": {"texts.py": "from lib.mine import *", "lib/mine.py": TEXTS},
    "no colon": TEXTS.replace("def bigrams(tokens):", "def bigrams(tokens)"),
    "open bracket": TEXTS.replace("text.lower())", "text.lower()"),
    "open docstring": TEXTS.replace('words."""', "").replace("):\n", '):\n    """Doc."""\n', 1),
    "padded": TEXTS + read("solutions/bpe/plain.py"),
}


@pytest.mark.parametrize("files", COPIES.values(), ids=COPIES)
def test_a_copy_leads_to_the_classmate_and_the_solution(files):
    found = pairs(search({"Ann": TEXTS, "Bob": files, "Cy": OWN}, with_solution()))
    assert found.keys() == {("Ann", "Bob"), ("Ann", SOLUTION), ("Bob", SOLUTION)}
    assert min(found.values()) >= 0.9


def test_a_disguise_changes_nothing():
    assert pairs(search({"Ann": TEXTS, "Bob": DISGUISED})) == {("Ann", "Bob"): 1}


def test_a_file_that_is_not_graded_is_not_compared():
    files = {"texts.py": OWN, "old/notes.py": TEXTS}
    assert not search({"Ann": files}, with_solution()).pairs


def test_given_code_is_not_shared_however_often_it_repeats():
    uploads = {"Ann": TEXTS + TEXTS + OWN, "Bob": DISGUISED + TEXTS}
    similar = search(uploads, KnownCode(boilerplate=[TEXTS]))
    assert (similar.pairs, similar.compared, similar.too_short) == ([], 1, 1)


def test_a_tiny_assignment_flags_nobody():
    code = REFERENCE.partition("def mean_length")[0].replace("word.lower() if fold_case else ", "")
    uploads = {"Ann": code, "Bob": code, "Cy": STUB, "Di": STUB}
    similar = search(uploads, with_solution(code), manifest_of("words", "unique"))
    assert (similar.pairs, similar.too_short) == ([], 4)
    assert "4 had too little code" in page(similar)


def test_answers_that_the_whole_class_gives_flag_nobody():
    """Each function has two natural forms, so some students must make the same four choices."""
    forms = zip(*(code.split("\ndef ")[1:] for code in (TEXTS, OWN)), strict=True)
    codes = ["\ndef ".join(["", *choices]) for choices in product(*forms)]
    similar = search({f"s{number}": code for number, code in enumerate(codes * 2)})
    assert similar.compared >= 24
    assert not similar.pairs


def test_independent_solutions_are_not_paired(stemmer_code):
    blind = {name: read(f"benchmarks/blind/stemmer/{name}.py") for name in ("solution", "beginner")}
    stub = read("assignments/stemmer/stemmer.py")
    reference = read("solutions/stemmer/stemmer.py")
    porter, own = reference.split("# Each group is")[0], blind["beginner"].split("def stem(")[1]
    uploads = blind | {"stub": stub, "stub too": stub, "most": f"{porter}\ndef stem({own}"}
    found = pairs(search(uploads, stemmer_code, STEMMER))
    assert found.keys() - {("beginner", "most")} == {("most", "solutions/stemmer/stemmer.py")}


def test_a_small_group_lists_every_pair():
    names = [f"s{number}" for number in range(10)]
    assert pairs(search(dict.fromkeys(names, TEXTS))).keys() == set(combinations(names, 2))


@pytest.mark.parametrize("known, rows", [(KnownCode(), 119), (with_solution(), 120)])
def test_a_large_group_lists_each_copier_once(known, rows):
    copiers = {f"s{number}": f"{TEXTS}\nprint({number})" for number in range(120)}
    similar = search(copiers | {"x": OWN, "y": OWN}, known)
    assert {name for pair in pairs(similar) for name in pair} >= copiers.keys()
    assert len(similar.pairs) == rows + 1
    first, _ = next(similar.listings())
    assert (first.first.name, first.second.name) == ("x", "y")


def test_groups_namesakes_and_formulas(tmp_path):
    ann, other_ann, bob = Student("Ann", "1"), Student("Ann", "2"), Student("=Bob", "3")
    submissions = [
        handed_in("a", TEXTS, ann, bob),
        handed_in("b", TEXTS, bob),
        handed_in("c", TEXTS, other_ann),
    ]
    write_similar(find_similar(submissions, MANIFEST, KnownCode()), tmp_path / "similar.csv")
    assert list(csv.reader((tmp_path / "similar.csv").read_text("utf-8-sig").splitlines())) == [
        ["first", "second", "share"],
        ["'=Bob", "Ann (2)", "1.00"],
        ["Ann (1), =Bob", "Ann (2)", "1.00"],
    ]


def test_no_students_still_gives_the_header(tmp_path):
    write_similar(search({}), tmp_path / "similar.csv")
    assert (tmp_path / "similar.csv").read_text("utf-8-sig") == "first,second,share\n"


def test_no_upload_stops_the_search():
    def unreadable():
        raise OSError("the disk failed")

    uploads = {
        "binary": {"texts.py": bytes(range(256))},
        "empty": {},
        "nested": "x = " + "([" * 5_000,
        "quotes": '"""' + '\\"""' * 20_000,
        "long": TEXTS + ";" * 60_000,
        "binary helper": {"texts.py": f"import b\n{TEXTS}", "b.py": b"\0\1\2"},
    }
    lost = replace(handed_in("lost", ""), upload=Folder(lambda: {"texts.py": File(unreadable)}))
    submissions = [lost, *(handed_in(name, files) for name, files in uploads.items())]
    similar = find_similar(submissions, MANIFEST, KnownCode())
    assert pairs(similar) == {("binary helper", "long"): 1}
    cut, left_out = similar.warnings
    assert "only the start of the code of long" in cut
    assert "lost was not compared" in left_out and "the disk failed" in left_out


def test_the_page_marks_shared_lines_and_keeps_text_as_text():
    mine = 'print("</ol><script>alert(1)</script>")'
    text = page(search({"<i>Ann": f"{TEXTS}\ndef f():\n    {mine}", "Bob": DISGUISED}))
    marked = [unescape(line).strip() for line in re.findall("<mark>(.*?)</mark>", text)]
    assert "best = tokens[0]" in marked and "max = x[0]" in marked
    assert mine in unescape(text) and mine not in marked
    assert "# it's (nearly) done" not in marked
    assert "<script" not in text and "<i>" not in text
    assert "changes no score" in text


def test_the_page_has_a_budget_and_still_names_every_pair(monkeypatch):
    monkeypatch.setattr(listing, "BUDGET", 1)
    padded = "".join(f"# {number}\n" for number in range(2_000)) + TEXTS
    text = page(search({"Ann": padded, "Bob": TEXTS, "Cy": TEXTS}))
    assert (text.count("<details"), text.count("100%")) == (1, 3)
    assert text.count("<mark>    return best</mark>") == 2 and "# 1000" not in text


def test_the_bundled_solutions_are_known_without_a_course(stemmer_code):
    shipped = {f"solutions/stemmer/{name}.py" for name in ("stemmer", "plain", "others/second")}
    assert stemmer_code.solutions.keys() >= shipped
    assert "solutions/stemmer/mistakes.py" not in stemmer_code.solutions
    assert not stemmer_code.warnings


def test_a_changed_solution_is_known_in_both_forms(tmp_path):
    files = {"stemmer.py": b"import lib\nx = 1", "lib.py": TEXTS.encode()}
    write_files(tmp_path / "solutions/stemmer", files)
    solutions = known_code("stemmer", STEMMER, tmp_path, None).solutions
    assert list(solutions["solutions/stemmer/stemmer.py"].files) == ["stemmer.py", "lib.py"]
    assert "solutions/stemmer/stemmer.py (bundled)" in solutions
    assert "solutions/stemmer/lib.py" not in solutions


def test_with_only_zips_what_is_missing_is_said(tmp_path):
    archive = tmp_path / "texts-autograder.zip"
    with zipfile.ZipFile(archive, "w") as contents:
        contents.writestr("reference/texts.py", TEXTS)
    similar = search({"Ann": DISGUISED}, known_code("texts", MANIFEST, tmp_path, archive))
    assert pairs(similar) == {("Ann", SOLUTION): 1}
    assert ["no stub" in warning for warning in similar.warnings] == [True, False]

    with zipfile.ZipFile(tmp_path / "texts-student.zip", "w") as contents:
        contents.writestr("texts.py", OWN)
    similar = search({"Ann": OWN, "Bob": OWN}, known_code("texts", MANIFEST, tmp_path, archive))
    assert not similar.pairs
    assert ["no solutions/texts" in warning for warning in similar.warnings] == [True]


def test_numpy_waits_until_it_is_needed_and_matplotlib_is_never_loaded():
    script = (
        "import sys, autograder.classroom.similar.comparing; print('numpy' in sys.modules);"
        "import autograder.classroom.similar.pairs; print('matplotlib' in sys.modules)"
    )
    done = run(sys.executable, "-c", script, cwd=PROJECT)
    assert (done.stdout, done.stderr) == ("False\nFalse\n", "")
