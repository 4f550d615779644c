"""`tokenworks build` and `tokenworks grade`, on the small course in tests/course."""

import json
import zipfile
from types import SimpleNamespace

import pytest
from harness import COURSE, REFERENCE, replace_in, tokenworks, write_files

from autograder.model.tests import RunPlan
from autograder.platforms.gradescope.autograder_zip import read_zip
from autograder.release import proofs
from autograder.release.course import Course

STUB, PUBLIC = "assignments/words/words.py", "assignments/words/test_public.py"
HIDDEN, TOML = "assignments/words/test_hidden.py", "assignments/words/assignment.toml"
HANDOUT, SOLUTION = "assignments/words/README.md", "solutions/words/words.py"
MISTAKES, PLAIN = "solutions/words/mistakes.py", "solutions/words/plain.py"
COUNTING = REFERENCE[REFERENCE.index("    counts: dict") : REFERENCE.index("\n\ndef unique")]

# The file, the text to change, what it becomes, and what the error must say.
BROKEN = {
    "wrong reference": (SOLUTION, "list(dict.fromkeys(words))", "words", "reference fails"),
    "stub earns points": (
        STUB,
        'raise NotImplementedError("Task 3")',
        "return [*dict.fromkeys(words)]",
        "must get 0",
    ),
    "wrong example": (STUB, "['Hi', ',', 'you']", "['Hi']", "does not give this example"),
    "other signature": (STUB, "fold_case: bool = False", "fold: bool = False", "differs from"),
    "solution in handout": (
        HANDOUT,
        "## Task 2: Count\n",
        f"## Task 2: C\n{COUNTING}",
        "give away",
    ),
    "missing figure": (HANDOUT, "# Words", "![x](figures/no.svg)", "figures/no.svg"),
    "unknown placeholder": (HANDOUT, "{{ rules }}", "{{ rulez }}", "rulez"),
    "no room": (
        "solutions/words/baseline.py",
        "text.split()",
        "__import__('re').findall(r'\\w+|\\S', text)",
        "no room",
    ),
    "test without task": (HIDDEN, '@number("4")', "", "@number"),
    "test does not parse": (PUBLIC, "def test_mean(student):", "def test_mean(", "test_public.py"),
    "data.py raises": ("assignments/words/data.py", "[:100]", "[1 / 0]", "data.py, line 2: Zero"),
    "misspelt setting": (TOML, "speed_slack", "speedslack", "Did you mean speed_slack?"),
    "stale edit": (MISTAKES, 'old="word.lower()"', 'old="gone"', "never_folds"),
    "missing corpus": ("course.toml", "seed", 'corpus = "nowhere"\nseed', "nowhere"),
}
UNPROVEN = {
    "wrong estimate": (TOML, "loops = 0.3", "loops = 30", "set reference_loops anew"),
    "harmless mistake": (
        MISTAKES,
        "sorted(set(words))",
        "[*dict.fromkeys(words)]",
        "sorts loses no",
    ),
    "mistake costs another task": (TOML, "builds_on = [2]", "", "outside task 2"),
    "hint never shown alone": (
        MISTAKES,
        "never_folds = edit(",
        'b = edit(task=2, title="", hint="", old="word.lower()", new="word")\nnever_folds = edit(',
        "never_folds is never shown",
    ),
    "wrong plain solution": (PLAIN, ", key=words.index", "", "plain.py gets 75"),
    "hidden test repeats a public one": (
        HIDDEN,
        '["a", "b", "cc"]).returns(4 / 3)',
        '["a", "bb"]).returns(1.5)',
        "lookup table",
    ),
}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_assignment_is_refused_and_the_old_zips_stay(fault, course):
    file, old, new, says = BROKEN[fault]
    replace_in(course / file, old, new)
    earlier = {"words-autograder.zip": b"earlier", "words-student.zip": b"earlier too"}
    write_files(course / "dist", earlier)
    finished = tokenworks("build", cwd=course)
    assert finished.returncode == 1
    assert says in finished.stderr
    assert "Traceback (most" not in finished.stderr
    assert contents(course / "dist") == earlier


@pytest.mark.parametrize("fault", UNPROVEN)
def test_prove_names_what_does_not_hold(fault, course):
    file, old, new, says = UNPROVEN[fault]
    replace_in(course / file, old, new)
    if fault == "mistake costs another task":
        replace_in(
            course / MISTAKES, 'old="word.lower()", new="word"', 'old="0) + 1", new="0) + 2"'
        )
    finished = tokenworks("build", "--prove", cwd=course)
    assert finished.returncode == 1
    assert says in finished.stderr


@pytest.mark.parametrize(
    ("readings", "holds"),
    [([9, 9, 9, 9, 0.3, 9, 0.3], True), ([9, 0.3, 9, 9, 9, 0.3, 9], False)],
    ids=["a noisy spell", "a lucky reading"],
)
def test_a_doubted_estimate_goes_by_the_median(words_zips, monkeypatch, readings, holds):
    _, manifest = read_zip((words_zips / "words-autograder.zip").read_bytes(), "words")
    first, *later = ({"test_public.py::test_speed": seconds} for seconds in readings)
    results = (SimpleNamespace(reference_seconds=seconds) for seconds in later)
    monkeypatch.setattr(proofs, "calibration_loop", lambda: 1)
    monkeypatch.setattr(proofs.Prover, "grade", lambda *_: next(results))
    assignment, plan = Course.open(COURSE).assignment("words"), RunPlan(reference_seconds=first)
    (finding,) = proofs.Prover(assignment, manifest, None, None, plan).speed_estimates()
    assert finding.holds == holds


def test_the_same_sources_give_the_same_bytes_however_they_were_saved(course, words_zips):
    for path in course.rglob("*.*"):
        if path.suffix in (".py", ".md", ".toml"):
            path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    finished = tokenworks("build", "--prove", cwd=course, PYTHONHASHSEED="7")
    assert "2 known mistakes" in finished.stdout, finished.stderr
    assert contents(course / "dist") == contents(words_zips)


def test_the_seed_changes_the_hidden_data_alone(course, words_zips):
    replace_in(course / "course.toml", "seed = 1", "seed = 2")
    assert tokenworks("build", cwd=course).returncode == 0
    ours, theirs = (
        zipfile.ZipFile(f / "words-autograder.zip") for f in (course / "dist", words_zips)
    )
    assert ours.read("hidden.json") != theirs.read("hidden.json")
    assert ours.read("public.json") == theirs.read("public.json")


def test_the_scripts_are_executable_with_unix_line_ends(words_zips):
    with zipfile.ZipFile(words_zips / "words-autograder.zip") as archive:
        for name in ("setup.sh", "run_autograder"):
            assert archive.getinfo(name).external_attr >> 16 == 0o100755
            assert archive.read(name).startswith(b"#!/usr/bin/env bash\n")


def test_the_handout_shows_markup_as_typed(words_zips):
    with zipfile.ZipFile(words_zips / "words-student.zip") as archive:
        page = archive.read("README.html").decode()
    assert "<code>&lt;/w&gt;</code> and &lt;script&gt;" in page
    assert "x<sup>2</sup>" in page
    assert "Task 3: Unique (25 points)" in page


def test_grade_builds_the_zip_and_says_when_it_is_stale(course):
    write_files(course, {"hers.py": REFERENCE + "\nunique = lambda words: sorted(set(words))"})
    shown = tokenworks("grade", "words", "hers.py", cwd=course, PYTHONIOENCODING="koi8-r")
    assert 'unique(["caf\\xe9", "<UNK>", "caf\\xe9", "</w>"])' in shown.stdout
    assert "Hint: Which order does the stub ask for?" in shown.stdout
    assert shown.stdout.endswith("Score: 75 of 100\n")

    replace_in(course / PUBLIC, "@weight(10)", "@weight(20)")
    again = tokenworks("grade", "words", "hers.py", "--json", cwd=course)
    assert json.loads(again.stdout)["score"] == 75
    assert "has changed since" in again.stderr


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["build", "word"], "Did you mean words?"),
        (["build", "--out", "course.toml"], "course.toml"),
        (["build", "--course", "solutions"], "has no course.toml"),
        (["grade", "words", "absent.py"], "absent.py: there is no such file"),
        (["grade", "words", SOLUTION, "--zip", "course.toml"], "not a whole autograder zip"),
    ],
)
def test_a_wrong_command_gets_a_plain_error(arguments, says):
    finished = tokenworks(*arguments, cwd=COURSE)
    assert finished.returncode == 1
    assert says in finished.stderr
    assert "Traceback" not in finished.stderr


@pytest.mark.parametrize(
    ("allowed", "says"),
    [
        ("[90, 100]", "slow.py gets 90% (speed tests worth 5 were not needed for its range)"),
        ("[90, 91]", "slow.py gets 90%\n"),
        ("[91, 99]", "slow.py gets 90%, not 91 to 99"),
        ("[50, 89]", "slow.py gets 90%, not 50 to 89"),
    ],
)
def test_a_slow_solution_runs_the_speed_tests_that_decide_its_range(course, allowed, says):
    slow = "\ndef count_words(words, fold_case=False, count=count_words):"
    slow += "\n    while len(words) > 30_000: pass\n    return count(words, fold_case)"
    write_files(course, {"solutions/words/others/slow.py": REFERENCE + slow})
    settings = f"test_seconds = 0.5\n{(course / TOML).read_text()}\n[others]\nslow = {allowed}"
    (course / TOML).write_text(settings)
    finished = tokenworks("build", "--prove", cwd=course)
    assert finished.returncode == (", not " in says)
    assert says in finished.stdout + finished.stderr


def test_mistakes_may_import_over_several_lines(course):
    replace_in(course / MISTAKES, "import edit, mistake", "import (\n    edit,\n    mistake,\n)")
    finished = tokenworks("build", "--prove", cwd=course)
    assert "2 known mistakes" in finished.stdout, finished.stderr
