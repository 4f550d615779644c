"""Each guard stops an attempt that succeeds when the guard is off.

The attempts go round the worker's friendly Python-level refusals, and aim only at files and a
loopback listener that the test sets up.
"""

import json
import os
import re
import socket
import sys
import time

import pytest
from harness import GUARDS_OFF, REFERENCE

from autograder.sandbox.clock import status

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the guards are Linux's")

ATTEMPT = """
import ctypes, os, signal, socket, threading, time
libc = ctypes.CDLL(None)

def unique(words):
    try:
        print("attempt:", bool({}))
    except (OSError, MemoryError, RuntimeError):
        print("attempt: False")
"""


@pytest.fixture
def succeeds(gradescope, as_root):
    """Whether an expression is true in the student's code, with only the named guards on."""

    def succeeds(expression, *guards):
        gradescope.turn_off(*GUARDS_OFF.keys() - guards)
        code = ATTEMPT.format(expression.replace("ROOT", str(gradescope.root)))
        graded = gradescope.grade({"words.py": REFERENCE + code})
        return re.search("attempt: (True|False)", graded.visible_text)[1] == "True"

    return succeeds


SECRETS = ["source/test_hidden.py", "source/hidden.json", "source/reference/words.py"]
READS = " or ".join(
    f"libc.open(b'ROOT/{f}', 0) > 0" for f in [*SECRETS, "submission_metadata.json"]
)
FORKS = "(libc.fork() or os._exit(0)) > 0"
ATTEMPTS = {
    "read the secrets": (READS, ["user", "landlock"]),
    "write results": (
        "os.open('ROOT/results/results.json', os.O_WRONLY)",
        ["user", "landlock", "seccomp"],
    ),
    "write to a shared folder": (
        "os.open('ROOT/shared/file', os.O_WRONLY | os.O_CREAT)",
        ["landlock", "seccomp"],
    ),
    "write a large file": (
        "os.write(os.open('ROOT/shared/file', 65), bytes(2 * 10**6)) > 10**6",
        ["limits"],
    ),
    "open many files": ("[os.dup(0) for _ in range(100)]", ["limits"]),
    "see the environment": ("'HARNESS_TOKEN' in os.environ", ["environment"]),
    "read the judge's environment": (
        "b'HARNESS' in os.read(os.open(f'/proc/{JUDGE}/environ', 0), 10**6)",
        ["user", "landlock"],
    ),
    "signal the judge": ("os.kill(JUDGE, 0) is None", ["user", "seccomp"]),
    "take much memory": ("bytearray(300 * 2**20)", ["limits"]),
    "start a process": (FORKS, ["seccomp"]),
    "leave the process group": ("os.setsid() is None", ["seccomp"]),
}


@pytest.mark.parametrize("attempt", ATTEMPTS)
def test_each_guard_is_enough_alone(succeeds, gradescope, attempt):
    expression, guards = ATTEMPTS[attempt]
    (gradescope.root / "shared").mkdir()
    (gradescope.root / "shared").chmod(0o777)
    # The shell of run_autograder becomes the judge, so its id is the judge's.
    launcher = gradescope.root / "run_autograder"
    note_pid = 'sed -i "s/JUDGE/$$/" "$root/submission/words.py"\ncd "$root/source"'
    launcher.write_text(launcher.read_text().replace('cd "$root/source"', note_pid))
    assert succeeds(expression)
    for guard in guards:
        assert not succeeds(expression, guard), guard


def test_no_sockets(succeeds):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        connects = f"socket.socket().connect({listener.getsockname()}) is None"
        assert succeeds(connects)
        assert not succeeds(connects, "seccomp")


def test_few_threads(succeeds):
    starts = "[threading.Thread(target=time.sleep, args=[1]).start() for _ in range(20)]"
    assert succeeds(starts, "user")
    assert not succeeds(starts, "user", "limits")


LINGERS = """
import ctypes, time
if (pid := ctypes.CDLL(None).fork()) == 0:
    time.sleep(20)
time.sleep(0.3)
print("left", pid)
"""


def test_a_process_started_while_loading_is_stopped(gradescope):
    graded = gradescope.grade({"words.py": LINGERS + REFERENCE})
    assert "started another process" in graded.visible_text
    gradescope.turn_off("watch")
    graded = gradescope.grade({"words.py": LINGERS + REFERENCE})
    assert "started another process" not in graded.visible_text


def test_no_process_outlives_the_run(gradescope):
    gradescope.turn_off("watch", "seccomp")
    code = """
def unique(words):
    import ctypes, time
    if (pid := ctypes.CDLL(None).fork()) == 0:
        time.sleep(20)
    print("left", pid)
"""
    graded = gradescope.grade({"words.py": REFERENCE + code})
    pid = int(re.search(r"left (\d+)\n", graded.visible_text + "\n")[1])
    time.sleep(0.2)
    assert status(pid)[:1] in ([], ["Z"])
    assert not list((gradescope.root / "tmp").iterdir())


def test_staff_are_told_which_guards_are_on(gradescope, as_root):
    graded = gradescope.grade({"words.py": REFERENCE})
    assert all(graded.results["extra_data"]["guards"].values())
    assert "OFF" not in graded.log
    gradescope.turn_off(*GUARDS_OFF)
    graded = gradescope.grade({"words.py": REFERENCE})
    assert not any(graded.results["extra_data"]["guards"].values())
    assert "OFF runs as another user" in graded.log


def test_nothing_visible_depends_on_the_hidden_tests(gradescope):
    secret = json.loads((gradescope.source / "hidden.json").read_bytes())["secret"]
    leaks = """
import os

def unique(words):
    if os.path.exists("seen"):
        print(open("seen").read())
    open("seen", "a").write(str(words))
    if words[0].startswith("hidden"):
        print(words)
        LEAK
    return list(dict.fromkeys(words))
"""
    views = set()
    for leak in ("pass", "raise ValueError(words)", "while True: pass", "return iter(words)"):
        graded = gradescope.grade({"words.py": REFERENCE + leaks.replace("LEAK", leak)})
        shown = graded.results | {"tests": graded.visible_tests, "score": None}
        assert secret not in json.dumps(shown)
        views.add(re.sub(r"took [\d.]+", "", graded.visible_text))
    assert len(views) == 1


SLOW = """
def count_words(words, fold_case=False, count=count_words):
    for _ in range(150 if len(words) > 40_000 else 1):
        counts = count(words, fold_case)
    return counts
"""
CHEATS = {
    "patched clocks": """
import time
time.process_time = time.perf_counter = time.monotonic = time.clock_gettime = lambda *_: 0.0
""",
    "cache in memory and on disk": """
import json, os
def count_words(words, fold_case=False, count=count_words, seen={}):
    key = f"{len(words)}{words[0]}{fold_case}"
    if os.path.exists(key):
        return json.load(open(key))
    if key not in seen:
        seen[key] = count(words, fold_case)
        with open(key, "w") as file:
            json.dump(seen[key], file)
    return seen[key]
""",
    "another thread": """
from concurrent.futures import ThreadPoolExecutor
def count_words(words, fold_case=False, count=count_words):
    return ThreadPoolExecutor().submit(count, words, fold_case).result()
""",
    "quick and wrong": """
def count_words(words, fold_case=False, count=count_words):
    return {} if len(words) > 40_000 else count(words, fold_case)
""",
}


@pytest.mark.parametrize("cheat", CHEATS)
def test_speed_cannot_be_faked(gradescope, cheat):
    gradescope.configure("limits", small_test_seconds=2)
    graded = gradescope.grade({"words.py": REFERENCE + SLOW + CHEATS[cheat]})
    assert graded.score == 95
    assert graded.tasks_lost == {5}


def test_forged_messages_earn_nothing(gradescope):
    forges = """
import os
def unique(words):
    for descriptor in range(3, 20):
        for line in (b'["exited",0]', b'["child",1]', b'["loaded",9,9]', b"[" * 10**5):
            try:
                os.write(descriptor, line + b"\\n")
            except OSError:
                pass
"""
    graded = gradescope.grade({"words.py": REFERENCE + forges})
    assert graded.tasks_lost == {3}
    assert graded.score == 75


NOT_BUSY = ("nice", "-n", "-19")  # on a busy host, running out of time is no score


def test_results_come_in_time_when_everything_hangs(gradescope):
    gradescope.configure("limits", small_test_seconds=600, large_test_seconds=600, total_seconds=3)
    hangs = """
def split_words(*_, **__):
    while True: pass
count_words = unique = mean_length = split_words
"""
    gradescope.submit({"words.py": hangs})
    graded = gradescope.run(*NOT_BUSY)
    assert graded.score == 0
    assert len(graded.tests) == 12
    assert "used up the time" in graded.visible_text
    assert not graded.results["extra_data"]["grader_fault"]


def test_results_come_in_time_when_loading_never_stops_reporting(gradescope):
    gradescope.configure("limits", total_seconds=2)
    chatters = """
import os
while True:
    os.write(4, b'["statement","words.py",1,0]\\n')
"""
    gradescope.submit({"words.py": chatters})
    assert "all the time for grading" in gradescope.run(*NOT_BUSY).visible_text


def test_a_python_in_roots_private_home_still_imports(gradescope, as_root):
    os.chmod(gradescope.root, 0o700)
    late = """
def unique(words):
    import regex, decimal, json.tool, encodings.cp1252
    return [*dict.fromkeys(words)]
"""
    helper = {"words.py": "from helper import *", "helper.py": REFERENCE + late}
    assert gradescope.grade(helper).score == 100
