"""Makes classes for `tokenworks batch`, runs it, and reads what it writes."""

import csv
import os
import signal
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

from harness import PROJECT, REFERENCE, run, write_files

SORTS = "\nunique = lambda words: sorted(set(words))"


def rows_of(out):
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def scores(out):
    return {row["name"]: float(row["score"]) for row in rows_of(out)}


def on_a_small_disk(*arguments, project=PROJECT, cwd=None):
    """The command, with 6 MB in its TMPDIR. Needs root."""
    mount = 'mount -t tmpfs -o size=6m tmpfs "$TMPDIR" && exec "$@"'
    with TemporaryDirectory() as folder:
        command = (
            "unshare",
            "--mount",
            "sh",
            "-c",
            mount,
            "sh",
            sys.executable,
            "-m",
            "autograder",
        )
        return run(*command, *arguments, cwd=cwd or project, PYTHONPATH=str(project), TMPDIR=folder)


def numbered_class(folder, size):
    codes = {f"s{n}/words.py": f"{REFERENCE}{SORTS * (n % 2)}\n# {n}" for n in range(size)}
    write_files(folder, codes)
    return {f"s{n}": 75 if n % 2 else 100 for n in range(size)}


def start(stack, *command, path=PROJECT, errors=subprocess.DEVNULL):
    process = subprocess.Popen(
        [sys.executable, "-m", *map(str, command)],
        env=os.environ | {"PYTHONPATH": str(path)},
        stdout=subprocess.DEVNULL,
        stderr=errors,
        cwd=path,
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
