"""`pytest` in the student zip: one task at a time, debugging, and other folders."""

import re

import pytest
from harness import (
    REFERENCE,
    STUB,
    local_pytest,
    replace_in,
    unzip_for_a_student,
    write_files,
)

from autograder.local.lazy_data import in_lines, read_lazily
from autograder.local.terminal_report import shortened
from autograder.model.result import Advice
from autograder.sandbox.protocol.values import encode

WRONG = "\ndef unique(words):\n    words.sort()\n    return list(dict.fromkeys(words))\n"


@pytest.fixture
def unzipped(words_zips, tmp_path):
    def unzipped(code, name="words"):
        folder = unzip_for_a_student(words_zips / "words-student.zip", tmp_path / name)
        return write_files(folder, {"words.py": code})

    return unzipped


def ran(folder, *options):
    return re.findall(r"::test_(\w+) [A-Z]+", local_pytest(folder, "-vv", *options).stdout)


@pytest.mark.parametrize(
    ("options", "tests"),
    [
        ("--task 3", "unique unique_many"),
        ("--task=4,2", "count mean"),
        ("--task 2-3 --task 4", "count unique unique_many mean"),
        ("-k mean_length", "mean"),
        ("-k split_words", "split quality"),
        ("-k many", "unique_many"),
        ("--task 2 -k count_words", "count"),
        ("--errors", "split quality"),
    ],
)
def test_choosing_tests(unzipped, options, tests):
    assert ran(unzipped(REFERENCE), *options.split()) == tests.split()


def test_a_test_of_ones_own_is_chosen_by_the_function_in_its_name(unzipped):
    own = "def test_my_unique(student):\n    assert student.unique([]) == []"
    folder = write_files(unzipped(REFERENCE), {"test_own.py": own})
    assert ran(folder, ".", "-k", "unique") == ["my_unique", "unique", "unique_many"]


def test_the_last_failures_again(unzipped):
    folder = unzipped(REFERENCE + WRONG)
    assert len(ran(folder, "-k", "unique or mean_length")) == 3
    assert ran(folder, "--lf") == ["unique", "unique_many"]


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("--task 6", "--task 6: words has only Tasks 1 to 5."),
        ("--task two", "--task two: words has only"),
        ("--task 2 --errors", "which words has in Task 1."),
    ],
)
def test_a_choice_that_cannot_be_met(unzipped, options, says):
    finished = local_pytest(unzipped(REFERENCE), *options.split())
    assert finished.returncode == pytest.ExitCode.USAGE_ERROR
    assert says in finished.stderr


def test_an_unwritten_task_takes_a_line_and_the_last_line_says_what_to_do(unzipped):
    folder = unzipped(STUB + WRONG)
    shown = local_pytest(folder).stdout
    assert "  Task 4, Average: 0 of 5\n" in shown
    assert "Not written yet: split_words, count_words, mean_length.\n" in shown
    assert "NotImplementedError" not in shown
    assert shown.splitlines()[-1].startswith("Next: mend Task 3, starting with test 3.01.")
    shown = local_pytest(folder, "--task", "4").stdout
    assert shown.endswith("Next: write mean_length for Task 4, and run `pytest --task 4`.\n")
    write_files(folder, {"words.py": REFERENCE})
    shown = local_pytest(folder, "--task", "3").stdout
    assert "Visible tests: 10 of 10 points in Task 3.\n" in shown
    assert shown.endswith("Next: Task 4, Average. `pytest --task 4`\n")


def test_the_last_line_after_a_slip_of_the_keys(unzipped):
    folder = unzipped(STUB + "\ndef unique(words)\n    return words")
    assert "Next: mend the line" in local_pytest(folder).stdout.splitlines()[-1]
    assert local_pytest(folder, "-k", "uniqe").stdout.endswith("uniqe. Did you mean unique?\n")
    assert local_pytest(unzipped(STUB), "words.py").stdout.endswith("To check it, run `pytest`.\n")


def test_a_shortened_failure_keeps_a_whole_rule_and_its_hint():
    message = "1.01 Title\n\nRule one\ncall\n\nRule two\ncall\nmore\nstill more\nHint: this."
    assert shortened(message, 8) == "1.01 Title\n\nRule one\ncall\n...\nHint: this."
    assert shortened(message, 10) == message
    advised = shortened(message, 8, Advice(1, "still more"))
    assert advised == "1.01 Title\n\nRule one\ncall\n...\nstill more\nHint: this."


def test_all_the_errors_of_a_test(unzipped):
    shown = local_pytest(unzipped(REFERENCE + "\nsplit_words = str.split"), "--errors").stdout
    assert shown.count("⟦") > 100
    assert "missed token" not in shown  # the test's own few examples
    assert "Task 1, Split: 0 of 10" in shown


def test_the_errors_of_a_test_that_passes(unzipped):
    finished = local_pytest(unzipped(REFERENCE), "--task", "1", "--errors")
    assert finished.returncode == 0
    assert finished.stdout.count("⟦") > 16


def test_prints_of_a_test_that_passes(unzipped):
    noisy = "\ndef unique(words):\n    print('x' * 3000, words)\n    return [*dict.fromkeys(words)]"
    folder = unzipped(REFERENCE + noisy)
    assert "xxx" not in local_pytest(folder, "--task", "3").stdout
    assert "x" * 3000 + " ['c', 'a', 'c']" in local_pytest(folder, "--task", "3", "-s").stdout


def test_the_prints_of_an_endless_loop_do_not_bury_its_failure(unzipped):
    folder = unzipped(REFERENCE + "\ndef mean_length(words):\n    while True: print('here')")
    shown = local_pytest(folder, "--task", "4", "-s").stdout
    assert "Timed out" in shown
    assert 60 <= shown.count("here\n") <= 80


@pytest.mark.parametrize(
    ("code", "test", "stops_in", "arguments"),
    [
        (WRONG, "many", "unique", "['b', 'a']"),
        ("\ndef unique(words):\n    words.pop()", "many", "unique", "['b', 'a']"),
        ("\ndef unique(words):\n    yield 'x'", "many", "unique", "['b', 'a']"),
        ("\ndef mean_length(words):\n    return 1.5", "mean", "mean_length", "[]"),
        ("\ndef unique(words):\n    re.compile('(')", "many", "unique", "['b', 'a']"),
        ("\ndef unique(words):\n    while True:\n        pass", "many", "unique", "['b', 'a']"),
        ("\ndef unique(words):\n    breakpoint()\n    pass", "many", "unique", "['b', 'a']"),
    ],
    ids=["wrong", "no return", "generator", "does not raise", "in a library", "hang", "breakpoint"],
)
def test_pdb_stops_in_the_students_function(unzipped, code, test, stops_in, arguments):
    folder = unzipped(REFERENCE + code)
    shown = local_pytest(folder, "--pdb", "-k", f"{test} or count_words", typed="a\nq\n").stdout
    assert re.findall(r"(?m)^> (.*)\(\d+\)(\w+)", shown) == [(str(folder / "words.py"), stops_in)]
    assert f"(Pdb) words = {arguments}\n" in shown
    assert "Quitting" in shown
    assert "Next:" not in shown
    assert not re.search(r"\bautograder[./]", shown)


def test_quitting_pdb_in_the_first_test_shows_none_of_our_frames(unzipped):
    folder = unzipped(REFERENCE + "\ndef mean_length(words):\n    return 1 / 0")
    shown = local_pytest(folder, "--pdb", "--task", "4", typed="q\n").stdout
    assert "ZeroDivisionError" in shown
    assert "autograder" not in shown.replace(str(folder), "")


def test_pdb_passes_over_a_score_and_an_unwritten_function(unzipped):
    folder = unzipped(STUB + "\nsplit_words = str.split")
    shown = local_pytest(folder, "--pdb", "-k", "quality or unique").stdout
    assert "put breakpoint() there" in shown
    assert "(Pdb)" not in shown


@pytest.mark.parametrize("options", [[], ["--pdb"]])
def test_a_tests_file_lies_beside_the_students_own(unzipped, options):
    folder = unzipped(
        REFERENCE + "\ndef unique(words):\n    return [open(w).read() for w in words]"
    )
    own = """def test_files(student, tmp_path):
    (tmp_path / "a.txt").write_text("test's")
    assert student.unique(["a.txt", "b.txt"]) == ["test's", "mine"]"""
    write_files(folder, {"test_own.py": own, "b.txt": "mine"})
    assert "1 passed" in local_pytest(folder, "test_own.py", *options).stdout


def test_breakpoint_says_how_to_make_it_work(unzipped):
    folder = unzipped(REFERENCE + "\n# breakpoint()\n")
    assert "--pdb" not in local_pytest(folder, "--task", "4").stdout
    replace_in(folder / "words.py", "    if not words:", "    breakpoint()\n    if not words:")
    assert "To debug, run `pytest --pdb`." in local_pytest(folder, "--task", "4").stdout


def test_assignments_side_by_side_keep_their_own_code(unzipped, tmp_path):
    """They may be of different releases, and another course's tests may lie beside them."""
    unzipped(STUB, "a"), unzipped(REFERENCE + WRONG, "hw 2"), unzipped(REFERENCE, "week/3")
    replace_in(tmp_path / "hw 2/grader/support.py", "def counting", "counting = None\ndef old")
    replace_in(tmp_path / "hw 2/grader/autograder/judge/summary.py", "Visible tests:", "Seen:")
    other = "def test_other(tmp_path):\n    assert 'test_other' in tmp_path.name"
    write_files(tmp_path, {"other/test_other.py": other})
    shown = local_pytest(tmp_path, "-rp").stdout
    assert shown.count("untouched stub") == 1
    assert "Seen: 25 of 40 points" in shown
    assert "Visible tests: 40 of 40 points" in shown
    assert "PASSED other/test_other.py" in shown
    assert "`pytest 'hw 2' --task 3`" in shown
    shown = local_pytest(tmp_path, "hw 2", "week/3", "--task", "3").stdout
    assert "2 failed, 2 passed" in shown


def test_the_time_for_grading_starts_with_an_assignments_own_tests(unzipped, tmp_path):
    manifest = unzipped(REFERENCE) / "grader/tokenworks.json"
    manifest.write_bytes(re.sub(rb'(?<="total_seconds": )[\d.]+', b"3", manifest.read_bytes()))
    write_files(tmp_path, {"a/test_slow.py": "import time\ndef test_slow():\n    time.sleep(3)"})
    assert "2 passed" in local_pytest(tmp_path, "-k", "test_slow or test_mean").stdout


def test_as_an_editor_lists_and_runs_tests(unzipped, tmp_path):
    unzipped(REFERENCE)
    listed = local_pytest(tmp_path, "--collect-only", "-q").stdout.splitlines()
    assert listed[2] == "words/test_public.py::test_count"
    assert "Task 2, Count: 10 of 10" in local_pytest(tmp_path, "--rootdir=.", listed[2]).stdout


@pytest.mark.parametrize(
    "data", [{}, {1: 2}, {"$": 1}, {"b": ("x\n,", {2}), "a:": "姚\ud800", "c": {"d": [1.5, None]}}]
)
def test_data_that_is_decoded_on_demand_is_the_same(data):
    def fresh():
        return read_lazily(in_lines(encode(data, capped=False)))

    touched = fresh()
    assert [touched[key] for key in reversed(data)] == [*reversed(data.values())]
    assert list(touched.items()) == list(data.items())
    assert fresh() == dict(fresh()) == {**fresh()} == data
    assert (len(fresh()), fresh().get("b"), "c" in fresh()) == (
        len(data),
        data.get("b"),
        "c" in data,
    )
    with pytest.raises(KeyError):
        fresh()["absent"]
