"""Judges that grade many submissions, and the plans that say what they run."""

import errno
import os
import py_compile
import signal
import sys
import tempfile
import threading
import time
from contextlib import nullcontext
from dataclasses import replace

import pytest
from harness import REFERENCE, STUB, run, write_files

from autograder.judge.pool import JudgePool, lend_bytecode
from autograder.judge.speed import STOPS, speed_credit
from autograder.judge.summary import still_to_write
from autograder.model.errors import GraderError
from autograder.model.manifest import MANIFEST_FILE, Limits
from autograder.model.tests import RunPlan, Timing
from autograder.platforms.gradescope.autograder_zip import read_zip, run_zip
from autograder.sandbox.client import Sandbox
from autograder.sandbox.clock import status
from autograder.sandbox.confinement import Confinement
from autograder.sandbox.launcher import Launcher
from autograder.sandbox.protocol.messages import Request
from autograder.submission.staging import stage
from autograder.submission.trees import in_memory

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only there does a judge fork")
SPEED, UNIQUE = "test_public.py::test_speed", "test_public.py::test_unique"
SLOW = """
def count_words(words, fold_case=False, count=count_words):
    for _ in range(1000 if len(words) > 40_000 else 1):
        counts = count(words, fold_case)
    return counts
"""


def upload(more=""):
    return {"words.py": (REFERENCE + more).encode()}


@pytest.fixture
def contents(words_zips):
    return read_zip((words_zips / "words-autograder.zip").read_bytes(), "words")


@pytest.fixture
def judges(contents):
    with JudgePool(contents[0]) as pool:
        yield pool


def test_a_pool_grades_as_the_zip_does(judges, tmp_path):
    wrong = "\nprint(1 / 0)\nunique = sorted\ndef split_words(text): return text.split()"
    (tmp_path / "words.py").write_text(REFERENCE + wrong, "utf-8")
    results = judges.run(upload(wrong), RunPlan()), run_zip(judges.home, tmp_path)
    ours, theirs = (
        (r.summary, r.score, r.guards, [(t.id, t.cents, t.output) for t in r.losses])
        for r in results
    )
    assert ours == theirs
    assert 0 < results[0].score < 75


def test_a_zip_borrows_the_byte_code_of_equal_files_only(tmp_path, monkeypatch):
    files = {"autograder/same.py": "x = 1", "autograder/other.py": "x = 1"}
    ours = write_files(tmp_path / "ours", files)
    for name in files:  # the byte code says 3, which shows where it is used
        path = write_files(ours, {name: "x = 3"}) / name
        os.utime(path, (10**9, 10**9))
        py_compile.compile(path, invalidation_mode=py_compile.PycInvalidationMode.TIMESTAMP)
        os.utime(write_files(ours, {name: "x = 1"}) / name, (10**9, 10**9))
    home = write_files(tmp_path / "zip", files | {"autograder/other.py": "x = 2"})
    monkeypatch.setattr("autograder.judge.pool.PACKAGE", ours / "autograder")
    lend_bytecode(home)
    code = "import same, other; print(same.x, other.x)"
    assert run(sys.executable, "-c", code, cwd=home / "autograder").stdout == "3 2\n"


def test_what_a_test_changes_does_not_reach_the_next_submission(contents):
    files, _ = contents
    last = b'    quality(tally_spans(data["texts"], spans, data["gold"]))\n'
    assert last in files["test_public.py"]
    files["test_public.py"] = files["test_public.py"].replace(last, last + b"    data.clear()\n")
    with JudgePool(files) as judges:
        assert [judges.run(upload(), RunPlan()).score for _ in range(2)] == [100, 100]


def test_a_plan_names_the_tests_and_their_order(judges):
    plan = RunPlan({SPEED: Timing.SKIP, UNIQUE: Timing.MEASURE}, record_calls=True)
    speed, unique = judges.run(upload("\ncount_words = None"), plan).tests
    assert (speed.id, speed.passed, speed.functions) == (SPEED, True, {"count_words"})
    assert Request.decode(unique.requests[0]).calls == [(["café", "<UNK>", "café", "</w>"],)]

    plan = RunPlan(dict.fromkeys(judges.tests, Timing.CHECK_ANSWER), stop_at_first_loss=True)
    tests = judges.run(
        upload("\nsplit_words = count_words = unique = mean_length = len"), plan
    ).tests
    groups = [(test.id.partition("::")[0], test.spec.task) for test in tests]
    assert not any(test.passed for test in tests)
    assert len(set(groups)) == len(groups) == 10 < len(judges.tests)  # two files and five tasks


def test_only_a_plan_has_the_stub_graded(judges):
    stub = {"words.py": STUB.encode()}
    assert judges.run(stub, RunPlan()).nothing_to_grade
    assert len(judges.run(stub, RunPlan(grade_the_stub=True)).losses) == 12


@pytest.mark.parametrize(
    ("code", "to_write"),
    [
        ("def split_words(text): raise NotImplementedError", "split_words"),
        ("def split_words(text):\n    todo = NotImplementedError()\n    raise todo", "split_words"),
        ("def split_words(text): return own()\ndef own(): raise NotImplementedError", "unique"),
    ],
)
def test_the_function_still_to_write_is_the_one_that_raised(judges, contents, code, to_write):
    calls_it = f"\n{code}\ndef unique(words): return split_words(' '.join(words))"
    result = judges.run(upload(calls_it), RunPlan({UNIQUE: Timing.SKIP}))
    assert still_to_write(contents[1], result.tests) == [to_write]


def test_an_earlier_time_of_the_reference_is_used_only_for_a_clear_pass(judges):
    def timed(code, seconds):
        plan = RunPlan({SPEED: Timing.MEASURE}, reference_seconds={SPEED: seconds})
        return judges.run(upload(code), plan).tests[0]

    assert timed("", 5.0).measured.reference_seconds == 5.0
    # From a host that was far quicker then. The first try is stopped, and is not held against it.
    pauses = "\nimport time\ncount_words = lambda *a, f=count_words: time.sleep(0.2) or f(*a)"
    right = timed(pauses, 1e-6)
    assert (right.passed, right.timed_out) == (True, False)
    assert right.measured.reference_seconds > 1e-6
    slow = timed(SLOW, 0.002)
    assert (slow.cents, slow.timed_out) == (0, True)
    assert "too slow" in slow.output


@pytest.mark.parametrize("timing", [Timing.STOP_EARLY, Timing.STOP_AT_ZERO])
def test_a_proof_stops_a_run_early_only_for_its_cpu_time(contents, timing):
    files, manifest = contents
    limits = replace(manifest.limits, small_test_seconds=60)
    files[MANIFEST_FILE] = replace(manifest, limits=limits).to_json()
    wrapped = "\nimport time\ndef count_words(*a, f=count_words):\n    {}\n    return f(*a)"
    with JudgePool(files) as judges:
        endless, sleepy = (
            judges.run(upload(wrapped.format(line)), RunPlan({SPEED: timing})).tests[0]
            for line in ("while True: pass", "time.sleep(1.5)")
        )
    assert endless.timed_out and "after 60 seconds" not in endless.output
    assert sleepy.passed


def test_a_run_is_stopped_only_once_its_loss_is_certain():
    assert speed_credit(STOPS[Timing.STOP_AT_ZERO], 1) == 0
    assert 0 < speed_credit(STOPS[Timing.STOP_EARLY], 1) < 1


@pytest.mark.parametrize("victim", [0, 1], ids=["the launcher", "the fork that grades"])
def test_a_killed_judge_is_no_score_and_the_next_submission_gets_a_new_one(judges, victim):
    judges.idle.put(judge := judges.take())
    children = f"/proc/{judge.process.pid}/task/{judge.process.pid}/children"

    def kill():
        for _ in range(6000):
            with open(children) as file:
                if len(pids := file.read().split()) > 1:
                    return os.kill(int(pids[victim]), signal.SIGKILL)
            time.sleep(0.01)

    threading.Thread(target=kill).start()
    assert judges.run(upload("\n__import__('time').sleep(4)"), RunPlan()).grader_error
    assert judges.run(upload(), RunPlan()).score == 100


def test_tests_that_cannot_be_read_are_no_score(contents):
    with JudgePool(contents[0] | {"test_hidden.py": b"not ( right"}) as judges:
        assert "test_hidden.py" in judges.run(upload(), RunPlan()).grader_error


@pytest.mark.parametrize("hidden", [b"", b"not ( right"], ids=["unused", "tests do not parse"])
def test_a_launcher_that_is_still_starting_ends_with_its_pool(contents, hidden, tmp_path):
    """Or it writes byte code into the pool's folder while that is being removed."""
    files, note = contents[0], tmp_path / "pid"
    slow = f"import os, time\nos.symlink(str(os.getpid()), {str(note)!r})\ntime.sleep(60)\n"
    files["autograder/sandbox/worker/fork_server.py"] = slow.encode()
    waits = f"\nimport os\nwhile not os.path.islink({str(note)!r}): pass\n"
    files["test_public.py"] += waits.encode()
    files["test_hidden.py"] += hidden
    with JudgePool(files) as judges, pytest.raises(GraderError) if hidden else nullcontext():
        assert UNIQUE in judges.tests
    assert status(int(os.readlink(note))) == []


def test_a_folder_that_cannot_be_removed_does_not_cost_the_result(contents, monkeypatch, tmp_path):
    def not_empty(*_, **__):
        raise OSError(errno.ENOTEMPTY, "Directory not empty")

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(os, "rmdir", not_empty)
    with JudgePool(contents[0]) as judges:
        result = judges.run(upload(), RunPlan())
    assert result.score == 100


def test_a_worker_leaves_no_orphan_to_count_against_its_user(contents):
    _, manifest = contents
    request = Request("unique", [(["a"],)], {}).encode()
    with Launcher() as launcher, stage(in_memory(upload()), manifest) as program:
        for _ in range(5):
            sandbox = Sandbox(launcher, program, ["unique"], Confinement([], Limits()))
            sandbox.call(request, 1, 5)
            sandbox.reset()
            child = sandbox.supervisor.start_child()
            sandbox.close()
            assert status(child) == []
