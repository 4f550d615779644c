"""Whatever the host does, right work gets full marks, or no score and a retry."""

import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import REFERENCE, Gradescope, replace_in, run, write_files, zipped

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the faults are Linux's")

FULL_MARKS, NO_SCORE = "full marks", "no score"
# In the zip's own __init__.py, which the judge and the workers both import. Only they have -S.
INJECT = """
import builtins, errno, io, os, pathlib, queue, socket, subprocess, sys, threading

def failing(real, calls=[0]):
    def call(*arguments, **options):
        if {when}:
            calls[0] += 1
            if calls[0] in {calls}:
                raise {error}
        return real(*arguments, **options)
    return call

if sys.flags.no_site == {in_worker}:
    {target} = failing({target})
"""
FULL, BUSY = "OSError(errno.ENOSPC, 'No space', 'a file')", "OSError(errno.EAGAIN, 'Try again')"
FILES, BROKEN = "OSError(errno.EMFILE, 'Too many', 'a file')", "OSError(errno.EIO, 'I/O', 'a file')"
IN_UPLOAD = "'tokenworks-' in str(arguments[0])"
# What fails, how, when, whether in a worker, and the outcome if it always does.
STEPS = {
    "write": ("pathlib.Path.write_bytes", FULL, "True", False, NO_SCORE),
    "write the main file": ("pathlib.Path.write_text", FULL, "True", False, NO_SCORE),
    "make a folder": ("pathlib.Path.mkdir", FULL, "True", False, NO_SCORE),
    "list the upload": ("os.scandir", FILES, "'submission' in str(arguments)", False, NO_SCORE),
    "read the upload": ("os.open", BROKEN, "'submission' in str(arguments)", False, NO_SCORE),
    "read the copy": ("pathlib.Path.read_bytes", BROKEN, IN_UPLOAD, False, NO_SCORE),
    "memory in the judge": ("pathlib.Path.read_bytes", "MemoryError", IN_UPLOAD, False, NO_SCORE),
    "spawn": ("subprocess.Popen.__init__", BUSY, "True", False, NO_SCORE),
    "pipe": ("os.pipe", FILES, "True", False, NO_SCORE),
    "socket": ("socket.send_fds", BUSY, "True", False, NO_SCORE),
    "thread": ("threading.Thread.start", "RuntimeError", "True", False, NO_SCORE),
    "read a reply": ("queue.Queue.put", "MemoryError", "True", False, NO_SCORE),
    "fork a worker": ("os.fork", BUSY, "sys.argv[0] == '-c'", True, NO_SCORE),
    "fork a child": ("os.fork", BUSY, "sys.argv[0].endswith('words.py')", True, FULL_MARKS),
    "reply": ("os.write", "OSError(errno.ENOMEM, 'No memory')", "True", True, NO_SCORE),
    "read the main file": ("io.open", BROKEN, "'words.py' in str(arguments)", True, NO_SCORE),
}


def outcome(graded):
    """Anything else is a wrong grade."""
    if graded.results["extra_data"]["grader_fault"]:
        assert "not your fault" in graded.results["output"]
        assert graded.log.strip()
        return NO_SCORE
    assert graded.score == 100, graded.visible_text
    return FULL_MARKS


@pytest.mark.parametrize("step", STEPS)
def test_a_fault_at_each_step(gradescope, step):
    target, error, when, in_worker, always = STEPS[step]
    upload = {"hw.zip": zipped({"hw/words.py": REFERENCE, "hw/notes.txt": "Some notes."})}

    def grade(calls):
        fields = {"target": target, "error": error, "when": when, "in_worker": in_worker}
        (gradescope.source / "autograder/__init__.py").write_text(
            INJECT.format(calls=calls, **fields)
        )
        shutil.rmtree(gradescope.source / "autograder/__pycache__", ignore_errors=True)
        return outcome(gradescope.grade(upload))

    assert grade(range(10**9)) == always
    for calls in ([2], [3], [9]):
        grade(calls)


def test_an_import_that_the_host_refuses_once(gradescope):
    fault = {"target": "builtins.__import__", "when": "arguments[0] == 'heapq'", "error": BROKEN}
    inject = INJECT.format(calls=[1], in_worker=True, **fault)
    write_files(gradescope.source, {"autograder/__init__.py": inject})
    uses = "import heapq\ndef unique(words, same=unique): return heapq and same(words)"
    assert outcome(gradescope.grade({"words.py": REFERENCE + uses})) == FULL_MARKS


# The judge stands in for the host, as only it knows when a worker is in the student's code.
KILL = """
def receive(self, receive=Process.receive, kills=[]):
    message = receive(self)
    if "doomed" in str(message) and len(kills) < {times}:
        kills.append(os.kill(sorted(self.members())[{victim}], signal.{name}))
    return message

Process.receive = receive
"""
DOOMED = "import time\ndef pause(): print('doomed'); time.sleep(0.3)\n"
IN_A_CALL = """
def mean_length(words, exact=mean_length, seen=[]):
    seen.append(words)
    if not words:  # a test's second call, which needs what its first one left
        pause()
        assert len(seen) == 2
    return exact(words)
"""


@pytest.mark.parametrize(
    ("code", "victim", "name", "times", "expected"),
    [
        (IN_A_CALL, -1, "SIGKILL", 1, FULL_MARKS),
        (IN_A_CALL, 0, "SIGKILL", 1, FULL_MARKS),
        (IN_A_CALL, -1, "SIGTERM", 1, FULL_MARKS),
        (IN_A_CALL, -1, "SIGKILL", 99, NO_SCORE),
        ("unique = pause() or unique", 0, "SIGKILL", 1, FULL_MARKS),
        ("unique = pause() or unique", 0, "SIGKILL", 99, NO_SCORE),
    ],
    ids=["a child", "its parent", "SIGTERM", "every time", "while loading", "at every load"],
)
def test_a_killed_worker(gradescope, code, victim, name, times, expected):
    gradescope.configure("limits", small_test_seconds=2, statement_seconds=2)
    with (gradescope.source / "autograder/sandbox/process.py").open("a") as file:
        file.write(KILL.format(victim=victim, name=name, times=times))
    assert outcome(gradescope.grade({"words.py": DOOMED + REFERENCE + code})) == expected


def test_a_test_that_catches_everything_does_not_hide_a_fault(gradescope):
    call = 'expect(student.mean_length, ["a", "b", "cc"]).returns(4 / 3)'
    catches = "try: student.mean_length([])\n    except Exception: assert False"
    replace_in(gradescope.source / "test_hidden.py", call, catches)
    replace_in(gradescope.source / "test_public.py", "expect(student.mean_length, [])", "#")
    with (gradescope.source / "autograder/sandbox/process.py").open("a") as file:
        file.write(KILL.format(victim=-1, name="SIGKILL", times=99))
    assert outcome(gradescope.grade({"words.py": DOOMED + REFERENCE + IN_A_CALL})) == NO_SCORE


def test_less_memory_than_was_promised(gradescope):
    gradescope.submit({"words.py": "table = bytes(200 << 20) and dict\n" + REFERENCE})
    assert outcome(gradescope.run()) == FULL_MARKS
    graded = gradescope.run("sh", "-c", 'ulimit -d 190000; exec "$0"')
    assert outcome(graded) == NO_SCORE
    assert "256 MB of memory" in graded.log


@pytest.mark.parametrize(
    ("installed", "expected"),
    [(None, NO_SCORE), ("import what_it_needs", NO_SCORE), ("table = dict", FULL_MARKS)],
    ids=["missing", "broken", "installed"],
)
def test_an_allowed_package(gradescope, installed, expected):
    replace_in(gradescope.source / "tokenworks.json", '"packages": [', '"packages": ["extra", ')
    if installed:
        site = write_files(gradescope.root / "site", {"extra.py": installed})
        start = f"import sys; sys.path.append({str(site)!r})"
        write_files(gradescope.source, {"autograder/platforms/__init__.py": start})
    uses = "\ndef unique(words):\n    import extra\n    return list(extra.table.fromkeys(words))"
    for code in (REFERENCE + uses, f"import extra\n{REFERENCE}"):
        graded = gradescope.grade({"words.py": code})
        assert outcome(graded) == expected
        assert ("extra" in graded.log) == (expected == NO_SCORE)
    assert outcome(gradescope.grade({"words.py": REFERENCE})) == FULL_MARKS


@pytest.mark.parametrize(
    "limits", [{"total_seconds": 3}, {"large_test_seconds": 0.1}], ids=["the run", "one test"]
)
def test_time_in_which_the_host_ran_nothing(gradescope, limits):
    gradescope.configure("limits", **limits)
    call = "    expect(student.mean_length"
    replace_in(
        gradescope.source / "test_hidden.py", call, f"    __import__('time').sleep(3)\n{call}"
    )
    graded = gradescope.grade({"words.py": REFERENCE})
    assert outcome(graded) == NO_SCORE
    assert "too busy" in graded.log or "Timeout" in graded.log


THREADS = """
import threading, time
for _ in range(10):
    threading.Thread(target=time.sleep, args=[100], daemon=True).start()
table = dict

def unique(words):
    threading.Thread(target=time.sleep, args=[0.1]).start()
    time.sleep(0.2)
    return list(table.fromkeys(words))
"""


def test_containers_with_the_same_process_ids(words_zips, open_folder, as_root):
    def grade(number):
        archive, root = words_zips / "words-autograder.zip", open_folder / str(number)
        platform = Gradescope(archive, root).borrow_this_python()
        platform.submit({"words.py": REFERENCE + THREADS})
        return platform.run("unshare", "--pid", "--fork", "--mount-proc")

    with ThreadPoolExecutor(4) as pool:
        runs = list(pool.map(grade, range(4)))
    assert [(one.score, "failed" in one.results["output"]) for one in runs] == [(100, False)] * 4


def test_a_shell_that_can_open_no_pipe_stays_in_its_folder(gradescope):
    """Bash then takes $(...) for an empty text. Stand-ins keep a relapse from harming this host."""
    echo = '#!/bin/bash\necho "$@"'
    tools = write_files(gradescope.root / "tools", {"mkdir": echo, "chmod": echo})
    for tool in tools.iterdir():
        tool.chmod(0o755)
    gradescope.submit({"words.py": REFERENCE})
    start = ("bash", "-c", 'ulimit -n 5; exec bash "$0"', gradescope.root / "run_autograder")
    finished = run(*start, PATH=f"{tools}:{os.environ['PATH']}", **gradescope.environment)
    assert f"711 {gradescope.root}/tmp\n" in finished.stdout
