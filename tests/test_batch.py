"""`tokenworks batch`, on classes that hand in the small assignment of tests/course."""

import csv
import os
import signal
import socket
import subprocess
import sys
import time
import zipfile
from contextlib import ExitStack

import pytest
from harness import PROJECT, REFERENCE, replace_in, tokenworks, write_files

SORTS = "\nunique = lambda words: sorted(set(words))"
EXPORT = """---
submission_1:
  :submitters:
  - :name: Zoë Ng
    :sid: '007'
    :email: zoe@example.edu
  - :name: Bo Li
    :sid: '008'
    :email: bo@example.edu
  :created_at: 2027-02-03 10:00:00.000000000 Z
  :score: 75.0
submission_2:
  :submitters:
  - :name: Al Ra
    :sid: '009'
    :email: al@example.edu
  :created_at: 2027-02-01 10:00:00.000000000 Z
"""


def scores(out):
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["name"]: float(row["score"]) for row in csv.DictReader(file)}


def numbered_class(folder, size):
    codes = {f"s{n}/words.py": f"{REFERENCE}{SORTS * (n % 2)}\n# {n}" for n in range(size)}
    write_files(folder, codes)
    return {f"s{n}": 75 if n % 2 else 100 for n in range(size)}


@pytest.fixture
def arguments(words_zips, tmp_path):
    archive = words_zips / "words-autograder.zip"
    return ["batch", "words", tmp_path / "class", "--out", tmp_path / "out", "--zip", archive]


def start(stack, *command):
    process = subprocess.Popen(
        [sys.executable, "-m", *map(str, command)],
        env=os.environ | {"PYTHONPATH": str(PROJECT)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    stack.callback(kill, process)
    return process


def kill(process):
    if process.poll() is None:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def saved(out):
    return list(out.glob("results/*/*.json"))


def wait_for_results(out, count):
    deadline = time.monotonic() + 120
    while len(saved(out)) < count:
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_term_with_a_late_policy_an_extension_and_a_regrade(course, tmp_path):
    toml, out = course / "assignments/words/assignment.toml", tmp_path / "out"
    replace_in(
        course / "course.toml",
        "seed = 1",
        'seed = 1\ntimezone = "UTC"\n[late]\npercent_per_day = 10',
    )
    replace_in(toml, "format = 1", "format = 1\ndue = 2027-02-01")
    files = {"submission_1/words.py": REFERENCE, "submission_2/hw.py": REFERENCE + SORTS}
    write_files(tmp_path / "export", files | {"submission_metadata.yml": EXPORT})
    book = 'Student,ID,SIS User ID,Words (5)\nPoints Possible,,,100\n"Ng, Zoë",1,007,\n'
    write_files(tmp_path, {"book.csv": book})
    command = ["batch", "words", tmp_path / "export", "--out", out, "--unguarded"]

    first = tokenworks(*command, "--gradebook", tmp_path / "book.csv", cwd=course)
    assert first.returncode == 0, first.stderr
    assert scores(out) == {"Zoë Ng": 80, "Bo Li": 80, "Al Ra": 75}
    assert '"Ng, Zoë",1,007,80' in (out / "gradebook-filled.csv").read_text("utf-8")
    assert "Al Ra" in first.stderr
    assert "2 days late" in (out / "feedback/Zoë_Ng_007.txt").read_text("utf-8")
    assert "Hint: Which order" in (out / "feedback/Al_Ra_009.txt").read_text("utf-8")
    assert "Sorts the words." in (out / "report.html").read_text("utf-8")

    toml.write_text(
        toml.read_text() + '[extensions]\n"BO@example.edu" = 2027-02-02\nnobody = 2028-01-01'
    )
    assert tokenworks("build", cwd=course).returncode == 0
    second = tokenworks(*command, cwd=course)
    assert scores(out) == {"Zoë Ng": 90, "Bo Li": 90, "Al Ra": 75}
    assert "The extension for nobody matches no submission" in second.stderr
    report = (out / "report.html").read_bytes()
    assert b"+10" in report

    assert "Graded 0 submissions; 2 were done" in tokenworks(*command, cwd=course).stdout
    assert (out / "report.html").read_bytes() == report


def test_bad_submissions_stop_nothing(arguments, tmp_path):
    files = {
        "right.py": REFERENCE,
        "syntax/words.py": "def (",
        "dies/words.py": REFERENCE + "\nimport os\nunique = lambda words: os._exit(0)",
        "damaged.zip": "not a zip",
        "deep/" + "a/" * 30 + "words.py": REFERENCE,
    }
    write_files(tmp_path / "class", files)
    finished = tokenworks(*arguments, "--unguarded")
    assert finished.returncode == 0, finished.stderr
    assert scores(tmp_path / "out") == {
        "right": 100,
        "syntax": 0,
        "dies": 75,
        "damaged": 0,
        "deep": 0,
    }


def test_after_a_kill_or_a_change_only_what_is_left_is_done(arguments, tmp_path):
    expected, out = numbered_class(tmp_path / "class", 8), tmp_path / "out"
    with ExitStack() as stack:
        start(stack, "autograder", *arguments, "--unguarded")
        wait_for_results(out, 1)
    done = len(saved(out))
    assert (
        f"Graded {8 - done} submissions; {done} were"
        in tokenworks(*arguments, "--unguarded").stdout
    )
    assert scores(out) == expected

    write_files(tmp_path / "class", {"s1/words.py": REFERENCE})
    assert "Graded 1 submissions; 7 were" in tokenworks(*arguments, "--unguarded").stdout
    assert scores(out) == expected | {"s1": 100}


def test_no_submission_reads_another_or_the_instructors_files(
    arguments, tmp_path, open_folder, as_root
):
    notes = write_files(open_folder, {"notes.txt": "private words"}) / "notes.txt"
    peeks = f"""
import glob, os
for pattern in ["{notes}", "{tmp_path}/class/*/*.py", os.getcwd() + "/../tokenworks-*/*"]:
    for path in glob.glob(pattern):
        if os.path.realpath(path) != __file__:
            print("saw", os.read(os.open(path, 0), 20))
"""
    write_files(tmp_path / "class", {"a/words.py": REFERENCE + peeks, "b/words.py": REFERENCE})
    assert tokenworks(*arguments).returncode == 0
    feedback = (tmp_path / "out/feedback/a.txt").read_text()
    assert "PermissionError" in feedback
    assert "saw b" not in feedback


def test_a_guard_that_is_off_needs_consent(arguments, gradescope, tmp_path):
    gradescope.turn_off("landlock")
    with zipfile.ZipFile(tmp_path / "weak.zip", "w") as archive:
        for path in gradescope.source.rglob("*"):
            archive.write(path, path.relative_to(gradescope.source))
    arguments[-1] = tmp_path / "weak.zip"
    numbered_class(tmp_path / "class", 1)
    refused = tokenworks(*arguments)
    assert refused.returncode == 1
    assert "Landlock)" in refused.stderr
    assert "--unguarded" in refused.stderr
    assert not (tmp_path / "out").exists()
    assert tokenworks(*arguments, "--unguarded").returncode == 0

    gradescope.submit({"words.py": REFERENCE})
    replace_in(gradescope.root / "run_autograder", "--metadata", "--guarded --metadata")
    assert gradescope.run().results["extra_data"]["grader_fault"]


def test_a_cluster_that_loses_a_worker_gives_the_local_grades(arguments, tmp_path):
    pytest.importorskip("distributed")
    expected, out = numbered_class(tmp_path / "class", 8), tmp_path / "out"
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address = f"tcp://127.0.0.1:{port}"
    loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:
        start(stack, "dask", "scheduler", "--port", port, *loopback)
        options = ["--nthreads", 1, "--no-nanny", "--local-directory", tmp_path, *loopback]
        workers = [start(stack, "dask", "worker", address, *options) for _ in range(2)]
        batch = start(stack, "autograder", *arguments, "--unguarded", "--scheduler", address)
        wait_for_results(out, 2)
        kill(workers[0])
        assert len(saved(out)) < 8
        assert batch.wait(120) == 0
    on_the_cluster = (out / "grades.csv").read_bytes()
    arguments[4] = tmp_path / "local"
    assert tokenworks(*arguments, "--unguarded").returncode == 0
    assert (tmp_path / "local/grades.csv").read_bytes() == on_the_cluster
    assert scores(out) == expected
