"""What was made with the first release still builds, opens and gives the same scores."""

import json
import os
import re
import shutil
import sys
import zipfile
from functools import partial
from pathlib import Path

import pytest
from classes import on_a_small_disk, rows_of, scores
from harness import PROJECT, REFERENCE, Gradescope, replace_in, run, tokenworks, write_files, zipped

# What `outcome` gives with the first release's own code. Its builds are too slow to repeat here.
RECORDED = json.loads(Path(__file__).with_suffix(".json").read_bytes())
SETTINGS = """seed = 1
timezone = "America/New_York"
leaderboard = true
[late]
percent_per_day = 10
[submissions]
limit = 2"""
EXPORT = """---
submission_1:
  submitters: [{name: Zoë Ng, sid: '007', email: zoe@example.edu}]
  created_at: 2027-02-03 10:00:00 Z
submission_2:
  submitters: [{name: Al Ra, sid: '009'}, {name: Bo Li}]
  created_at: 2027-02-01 10:00:00 Z
  score: 50
submission_3:
  submitters: [{name: Cy Over}]
  created_at: 2027-02-01 10:00:00 Z
  history:
  - {created_at: 2027-01-01T10:00:00Z, score: 10}
  - {created_at: 2027-01-02T10:00:00Z, score: 20}
"""
UNFINISHED = """
unique = lambda words: sorted(set(words))
def mean_length(words): raise NotImplementedError("Task 4")
def split_words(text): return text.split()
"""
CLASS = {
    "submission_metadata.yml": EXPORT,
    "submission_1/hw é/words (1).py": REFERENCE,
    "submission_1/hw é/.git/config": "",
    "submission_1/notes.txt": "Some notes.",
    "submission_2/words.py": REFERENCE + UNFINISHED,
    "submission_3/words.py": REFERENCE,
    "submission_4/words.pdf": "%PDF-1.7",
    "submission_5/" + "a/" * 30 + "words.py": REFERENCE,
}


def succeed(*arguments, **options):
    finished = tokenworks(*arguments, **options)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


def untimed(text):
    return re.sub(r'(took|"ratio":|"reference_seconds":|"growth":) [\d.e-]+', r"\1 1", text)


def outputs(out):
    """Its columns of grades.csv, and each student's feedback from the first test to the score."""
    rows = [",".join(list(row.values())[:8]) for row in rows_of(out)]
    texts = {path.name: untimed(path.read_text("utf-8")) for path in out.glob("feedback/*")}
    # Past the limit on submissions there are no tests, and that release wrote "20 of 0".
    ends = {
        name: re.findall(r"(?ms)^Visible tests$.*", text) or re.findall(r"Score: \S+", text)[-1]
        for name, text in texts.items()
    }
    return ends | {"grades.csv": "\n".join([",".join(list(rows_of(out)[0])[:8]), *rows])}


def report_text(out):
    """Its figures: the headlines, the mistakes, the wrong answers and the pass rates."""
    page = (out / "report.html").read_text("utf-8")
    parts = re.findall(r'(?s)<(dl|section) id="(?:headlines|mistakes|wrong|tests)"(.*?)</\1>', page)
    text = " ".join(re.sub(r"<[^>]*>", " ", "".join(part for _, part in parts)).split())
    return untimed(re.sub(r" Similar pairs \d+", "", text))


@pytest.fixture(scope="module")
def term(first_release, tmp_path_factory):
    """A course, its zips and a graded class, all made by the first release."""
    folder = tmp_path_factory.mktemp("term")
    course = shutil.copytree(first_release / "tests/course", folder / "course")
    replace_in(course / "course.toml", "seed = 1", SETTINGS)
    top = "format = 1\ndue = 2027-02-01"
    replace_in(course / "assignments/words/assignment.toml", "format = 1", top)
    write_files(folder / "class", CLASS)
    batch = ["batch", "words", "../class", "--out", "../out", "--unguarded"]
    succeed(*batch, cwd=course, project=first_release)
    assert "autograder/grading/" in str((course / "dist/words-autograder.zip").read_bytes())
    return folder


@pytest.fixture
def batch(term, tmp_path):
    """Runs today's `batch` in a copy of that term."""
    shutil.copytree(term, tmp_path, dirs_exist_ok=True)
    command = ("batch", "words", "../class", "--unguarded", "--out")
    return partial(succeed, *command, cwd=tmp_path / "course")


@pytest.mark.xdist_group("term")
def test_its_batch_folder_opens_whole(term, batch, tmp_path):
    for path in [tmp_path / "out/grades.csv", *tmp_path.glob("out/feedback/*")]:
        path.unlink()
    # A submission past a limit is never read, so it has no saved result to find.
    assert "Graded 1 submissions; 4 were done already" in batch("../out")
    assert outputs(tmp_path / "out") == outputs(term / "out")
    assert report_text(tmp_path / "out") == report_text(term / "out")
    for path in term.glob("out/feedback/*"):  # The final sums take the place of the interim ones.
        interim = r"(?m)^(Visible \w+:|  Task|Hidden tests remain|Nothing could|Score:).*"
        notes = re.sub(f"{interim}| Hidden points lose.*", "", path.read_text("utf-8"))
        now = (tmp_path / "out/feedback" / path.name).read_text("utf-8")
        assert set(notes.split("\n")) <= set(now.split("\n"))
    assert "Zoë Ng,007,zoe@example.edu,80," in outputs(tmp_path / "out")["grades.csv"]


@pytest.mark.xdist_group("term")
@pytest.mark.parametrize("rebuild", [False, True], ids=["its zip", "its course"])
def test_its_class_gets_the_same_grades_again(term, batch, tmp_path, rebuild):
    if rebuild:
        succeed("build", "--prove", cwd=tmp_path / "course")
    assert "Graded 5 submissions" in batch("../again")
    assert outputs(tmp_path / "again") == outputs(term / "out")
    assert report_text(tmp_path / "again") == report_text(term / "out")


@pytest.mark.xdist_group("term")
def test_results_json_has_the_same_fields(term, first_release, tmp_path):
    succeed("build", "--course", term / "course", "--out", tmp_path)
    archives = [folder / "words-autograder.zip" for folder in (term / "course/dist", tmp_path)]
    grade = ("grade", "words", term / "class/submission_2", "--json", "--zip")
    theirs = json.loads(untimed(succeed(*grade, archives[0], project=first_release)))
    for archive in archives:
        ours = json.loads(untimed(succeed(*grade, archive)))
        added = [test["extra_data"].pop("unwritten", False) for test in ours["tests"]]
        assert (ours, sum(added)) == (theirs, 2)


@pytest.mark.xdist_group("term")
def test_its_results_stand_when_a_new_zip_finds_the_limit_used_up(term, tmp_path):
    succeed("build", "--course", term / "course", "--out", tmp_path)
    old, new = (
        Gradescope(folder / "words-autograder.zip", tmp_path / name).borrow_this_python()
        for name, folder in (("old", term / "course/dist"), ("new", tmp_path))
    )
    first = old.grade({"words.py": REFERENCE}, {"created_at": "2027-02-03T10:00:00Z"})
    earlier = [
        {"submission_time": "2027-01-01T00:00:00Z"},
        {"submission_time": "2027-02-03T10:00:00Z", "score": "80", "results": first.results},
    ]
    metadata = {"created_at": "2027-02-09T00:00:00Z", "previous_submissions": earlier}
    assert new.grade({}, metadata).results == old.grade({}, metadata).results
    assert new.grade({}, metadata).score == 80


@pytest.mark.xdist_group("term")
def test_its_zip_gets_a_warning(term):
    grade = ("grade", "words", term / "class/submission_3")
    for options in ([], ["--zip", "dist/words-autograder.zip"]):
        warnings = tokenworks(*grade, *options, cwd=term / "course").stderr
        assert re.findall("Warning: (.*) has changed", warnings) == ["Tokenworks"]


@pytest.mark.xdist_group("term")
def test_its_zeros_for_a_full_disk_are_graded_again(term, first_release, tmp_path, as_root):
    big = {"words.py": REFERENCE, "corpus.txt": "word " * 700_000}
    files = {f"folder/{name}": content for name, content in big.items()}
    bigger = zipped(big | {"more.txt": "word " * 10**6})
    write_files(tmp_path / "class", files | {"zip.zip": bigger, "damaged.zip": "not a zip"})
    out, course = tmp_path / "out", term / "course"
    batch = ("batch", "words", tmp_path / "class", "--out", out)
    assert on_a_small_disk(*batch, cwd=course, project=first_release).returncode == 0
    assert scores(out) == {"damaged": 0, "folder": 0, "zip": 0}
    assert "upload.zip cannot be unzipped" in (out / "feedback/folder.txt").read_text()
    assert on_a_small_disk(*batch, cwd=course).returncode == 1
    assert {row["name"]: row["score"] for row in rows_of(out)}["zip"] == ""
    succeed(*batch, cwd=course)
    assert scores(out) == {"damaged": 0, "folder": 100, "zip": 100}
    assert "Graded 0 submissions" in succeed(*batch, cwd=course)


def test_its_losses_for_a_missing_package_are_graded_again(first_release, tmp_path):
    course = shutil.copytree(first_release / "tests/course", tmp_path / "course")
    replace_in(course / "course.toml", "seed = 1", 'seed = 1\npackages = ["extra==1.0"]')
    uses = "\nimport extra\ndef unique(words): return list(extra.table.fromkeys(words))"
    write_files(tmp_path / "class", {"a.py": REFERENCE + uses, "b.py": REFERENCE})
    out = tmp_path / "out"
    batch = ("batch", "words", tmp_path / "class", "--out", out, "--unguarded")
    succeed(*batch, cwd=course, project=first_release)
    assert scores(out) == {"a": 75, "b": 100}
    still_missing = tokenworks(*batch, cwd=course)
    assert "extra is an allowed package, but this machine lacks it" in still_missing.stderr
    assert [row["score"] for row in rows_of(out)] == ["", "100"]
    site = write_files(tmp_path / "site", {"extra.py": "table = dict"})
    path = os.pathsep.join(map(str, [PROJECT, site]))
    run(sys.executable, "-m", "autograder", *batch, cwd=course, PYTHONPATH=path)
    assert scores(out) == {"a": 100, "b": 100}


def outcome(name, course, out, **release):
    """The thresholds, and each untimed test's points for the reference with the baseline in it."""
    succeed("build", name, "--course", course, "--out", out, **release)
    archive = out / f"{name}-autograder.zip"
    with zipfile.ZipFile(archive) as contents:
        manifest = json.loads(contents.read("tokenworks.json"))
    reference, baseline = (
        (course / "solutions" / name / file).read_text("utf-8")
        for file in (f"{name}.py", "baseline.py")
    )
    files = {f"{name}.py": f"{reference}\n{baseline}", "reference.py": reference}
    upload = write_files(out / "upload", files)
    graded = json.loads(succeed("grade", name, upload, "--json", "--zip", archive, **release))
    timed = {task["number"] for task in manifest["tasks"] if task["speed_slack"]}
    tests = [test for test in graded["tests"] if test["extra_data"]["task"] not in timed]
    return {
        "thresholds": " ".join(
            f"{t['precision']}/{t['recall']}" for t in manifest["thresholds"].values()
        ),
        "symptoms": len(manifest["symptoms"]),
        "points": " ".join(f"{t['number']}:{t['score']:g}/{t['max_score']:g}" for t in tests),
    }


@pytest.mark.parametrize("name", RECORDED)
def test_its_assignments_build_and_score_as_before(first_release, name, tmp_path):
    """Its `init` copied these into courses, with all that they import."""
    assert outcome(name, first_release, tmp_path) == RECORDED[name]
