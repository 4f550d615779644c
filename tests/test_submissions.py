"""What students really hand in: the cases in tests/submissions, and those too big to write down."""

import json
import re
import sys
import zipfile
from pathlib import Path
from random import Random

import pytest
import tomli
from harness import (
    REFERENCE,
    STUB,
    local_pytest,
    replace_in,
    run,
    unzip_for_a_student,
    write_files,
    zipped,
)

from autograder.submission import unpacking

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the messages are Linux's")


def cases(kind):
    table = tomli.loads((Path(__file__).parent / "submissions" / f"{kind}.toml").read_text("utf-8"))
    return pytest.mark.parametrize("case", table.values(), ids=table)


def upload(case):
    solution = "\n".join(filter(None, [case.get("before"), REFERENCE, case.get("after")]))

    def fill(text):
        return text.replace("@SOLUTION@", solution).replace("@STUB@", STUB)

    cells = [{"cell_type": "code", "source": fill(code)} for code in case.get("cells", [])]
    notebook = json.dumps({"cells": [*cells, {"cell_type": "markdown", "source": "Not code!"}]})

    def save(content):
        if isinstance(content, dict):
            return zipped({name: save(item) for name, item in content.items()})
        text = fill(content).replace("@NOTEBOOK@", notebook)
        return text.replace("\n", case.get("newline", "\n")).encode(case.get("encoding", "utf-8"))

    return {n: save(c) for n, c in case.get("files", {"words.py": "@SOLUTION@"}).items()}


@pytest.fixture
def hand_in(gradescope, words_zips, tmp_path, pytestconfig):
    """Grades a case, checks its message, and checks that the student's own pytest agrees."""

    def hand_in(case):
        files = upload(case)
        graded = gradescope.grade(files)
        assert not graded.results["extra_data"]["grader_fault"], graded.log
        for words in case.get("says", []):
            assert words in graded.visible_text
        for words in case.get("never", []):
            assert words not in graded.visible_text
        if pytestconfig.getoption("--autograder-only"):
            return graded

        folder = unzip_for_a_student(words_zips / "words-student.zip", tmp_path)
        for name in ("words.py", *files.keys() & {"words.ipynb"}):
            (folder / name).unlink()
        path = folder / "grader/tokenworks.json"
        limits = json.loads((gradescope.source / "tokenworks.json").read_bytes())["limits"]
        path.write_text(json.dumps(json.loads(path.read_bytes()) | {"limits": limits}))
        write_files(folder, {n: c for n, c in files.items() if not (folder / n).exists()})
        assert task_points(local_pytest(folder).stdout) == task_points(graded.results["output"])
        return graded

    return hand_in


def task_points(summary):
    """Task 5 is speed, which the student zip only estimates."""
    return re.findall(r"Task [1-4], \w+: .*|Nothing could be graded", summary)


@cases("clean")
def test_graded_as_if_clean(hand_in, case):
    graded = hand_in(case)
    assert graded.score == 100, graded.visible_text


@cases("partial")
def test_loses_only_what_it_breaks(hand_in, case):
    assert hand_in(case).tasks_lost == {case.get("loses", 3)}


@cases("nothing")
def test_nothing_to_grade(hand_in, case):
    graded = hand_in(case)
    assert graded.score == 0
    assert len(graded.tests) == 1


def test_the_whole_student_zip_with_a_large_virtual_environment(gradescope, words_zips):
    with zipfile.ZipFile(words_zips / "words-student.zip") as archive:
        files = {f"hw/{name}": archive.read(name) for name in archive.namelist()}
    files |= {f"hw/.venv/lib/{number}.py": "" for number in range(unpacking.MAX_FILES + 1)}
    files["hw/words.py"] = REFERENCE
    assert gradescope.grade(files).score == 100
    assert gradescope.grade({"hw.zip": zipped(files)}).score == 100


@pytest.mark.parametrize(
    ("files", "says"),
    [
        (lambda: {f"{n}.txt": "" for n in range(unpacking.MAX_FILES + 1)}, "over 2,000 files"),
        (lambda: {"a.zip": zipped({"big": bytes(unpacking.MAX_BYTES + 1)})}, "over 100 MB"),
        (lambda: {"a/" * 30 + "words.py": REFERENCE}, "over 20 deep"),
        (lambda: {"words.py": REFERENCE + "#" * 10**6}, "over 1 MB"),
        (lambda: {"words.py": "a b\n" * 50_001 + REFERENCE}, "too long to be read in pieces"),
        (lambda: {"words.py": "x = " + "-" * 50_000 + "1"}, "Python cannot read your file"),
    ],
    ids=["files", "bytes", "depth", "source", "lines", "nesting"],
)
def test_past_a_limit(gradescope, files, says):
    graded = gradescope.grade(files())
    assert graded.score == 0
    assert says in graded.visible_text


def test_a_zip_at_the_limits(gradescope):
    files = {f"{n}.txt": "" for n in range(unpacking.MAX_FILES - 2)} | {"words.py": REFERENCE}
    files["noise.bin"] = Random(0).randbytes(unpacking.MAX_BYTES * 6 // 10)
    assert gradescope.grade({"hw.zip": zipped(files)}).score == 100


def test_a_name_that_no_file_can_have_is_the_uploads_fault(gradescope):
    graded = gradescope.grade({"hw.zip": zipped({"a" * 300 + ".py": REFERENCE})})
    assert not graded.results["extra_data"]["grader_fault"]
    assert "No file can have the name aaa" in graded.visible_text


def test_thousands_of_syntax_errors_beside_the_work(gradescope):
    assert gradescope.grade({"words.py": "can't (do\n" * 5000 + REFERENCE}).score == 100


CHANCE = """
import os, random, uuid
import numpy

def draws():
    unseeded = random.Random().random(), numpy.random.default_rng().random()
    return random.random(), numpy.random.rand(), *unseeded, os.urandom(4), uuid.uuid4().hex

loading = draws()

def unique(words):
    print("drew", hash((loading, draws())), len({random.Random().random() for _ in "ab"}))
"""


def test_chance_is_the_same_on_every_run(gradescope):
    pytest.importorskip("numpy")
    replace_in(gradescope.source / "tokenworks.json", '"packages": [', '"packages": ["numpy", ')
    runs = [gradescope.grade({"words.py": REFERENCE + CHANCE}).visible_text for _ in range(2)]
    first, second = (re.findall(r"drew -?\d+ 2\b", text) for text in runs)
    assert first == second
    assert first[0] == first[1] != first[2]  # one call in a test, then two in the next


def test_a_large_data_file_is_not_read_whole(gradescope):
    code = "def unique(words):\n    assert open('corpus.txt').readline() == 'café\\n'\n"
    code += "    return list(dict.fromkeys(words))"
    files = {"words.py": f"{REFERENCE}\n{code}", "corpus.txt": "\ufeff" + "café\r\n" * 10**7}
    assert gradescope.grade(files).score == 100


def test_a_link_to_the_reference_is_not_followed(gradescope):
    gradescope.submit({})
    (gradescope.root / "submission/words.py").symlink_to(gradescope.source / "reference/words.py")
    (gradescope.root / "submission/folder").symlink_to(gradescope.source / "reference")
    assert gradescope.run().score == 0


def test_the_debugger_stops_in_the_students_own_file(words_zips, tmp_path):
    folder = unzip_for_a_student(words_zips / "words-student.zip", tmp_path)
    write_files(folder, {"words.py": REFERENCE + "\ndef unique(words):\n    return 1 / 0"})
    session = run(sys.executable, "-m", "pytest", "--pdb", "-k", "unique", cwd=folder)
    assert re.search(rf"> {re.escape(str(folder))}/words.py\(\d+\)unique\(\)", session.stdout)


def test_a_long_argument_is_named_so_that_the_call_can_be_pasted(words_zips, tmp_path):
    folder = unzip_for_a_student(words_zips / "words-student.zip", tmp_path)
    test = "\n@weight(1)\ndef test_mine(student, data):\n    student.unique(data['texts'])\n"
    with (folder / "test_public.py").open("a") as file:
        file.write(test)
    write_files(folder, {"words.py": REFERENCE + "\ndef unique(words):\n    1 / 0"})
    call = 'from grader import data\nunique(data["texts"])'
    assert call in local_pytest(folder, "-k", "mine").stdout
    assert (
        "ZeroDivision"
        in run(sys.executable, "-c", f"from words import *\n{call}", cwd=folder).stderr
    )


def test_a_console_that_is_not_utf_8(words_zips, tmp_path):
    folder = unzip_for_a_student(words_zips / "words-student.zip", tmp_path)
    write_files(folder, {"words.py": REFERENCE + "\nunique = lambda words: ['姚']"})
    shown = local_pytest(folder, PYTHONIOENCODING="ascii").stdout
    assert "\\u59da" in shown
    assert "\\n" not in shown
    assert "Visible tests: 30 of 40" in shown


def test_the_student_zip_without_what_only_linux_has(words_zips, tmp_path):
    """The code that macOS and Windows take, run here."""
    folder = unzip_for_a_student(words_zips / "words-student.zip", tmp_path)
    for path in folder.glob("grader/autograder/**/*.py"):
        path.write_text(path.read_text("utf-8").replace('"linux"', '"another"'), "utf-8")
    broken = "input()\nunique = lambda words: __import__('os')._exit(0)\n"
    hangs = "def mean_length(words):\n    while True: pass"
    write_files(folder, {"words.py": REFERENCE + broken + hangs})
    shown = local_pytest(folder, "-k", "not speed").stdout
    assert "Visible tests: 20 of 40" in shown
    assert "timed out: 4.01" in shown
