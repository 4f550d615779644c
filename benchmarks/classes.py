"""Grades generated stemmer classes with `tokenworks batch`: time, use of cores, and memory.

python -m benchmarks.classes [--dist DIR] [--sizes 30 300]
"""

import argparse
import csv
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from autograder.files import write_files
from autograder.release.course import Course
from autograder.release.known_mistakes import read_mistakes
from autograder.release.problems import Problems

from .gradescope import PROJECT, zips

HANGS = "\ndef {}(*_, **__):\n    while True: pass\n"
BROKEN = ["def f(:", "", "%PDF-1.7", "print 'hello'"]


def generate(folder: Path, name: str, size: int) -> set[str]:
    """70% right, 25% mistaken and 5% broken, which includes the 1% that hang. Gives the right."""
    assignment, random, main = Course.open(PROJECT).assignment(name), Random(size), f"{name}.py"
    timed = {task.number for task in assignment.settings.tasks if task.speed_slack}
    # One that is only slow may stand near a limit, where its score is not the same on each run.
    mistakes = [
        known
        for known in read_mistakes(assignment, Problems(assignment.format), {})
        if known.mistake.task not in timed
    ]
    solutions = [*assignment.solutions.glob("plain.py"), *assignment.solutions.glob("*/second.py")]
    hangs = HANGS.format(assignment.settings.tasks[-1].functions[0])
    students = [f"student{number:03}" for number in random.sample(range(size), size)]
    for rank, student in enumerate(students):
        files = assignment.as_upload(random.choice(solutions))
        if rank >= size - size // 100:
            files[main] += hangs.encode()
        elif rank >= 0.95 * size:
            files[main] = random.choice(BROKEN).encode()
        elif rank >= 0.7 * size:
            files = dict(random.choice(mistakes).upload)
        files[main] += f"\n# by {student}\n".encode()
        write_files(folder / student, files)
    return {student for rank, student in enumerate(students) if rank < 0.7 * size}


def grade(archive: Path, size: int, cores: list[int]) -> float:
    with TemporaryDirectory() as scratch:
        right = generate(Path(scratch, "class"), "stemmer", size)
        command = ["batch", "stemmer", "class", "--out", "out", "--zip", str(archive.resolve())]
        start = time.perf_counter()
        batch = subprocess.Popen(
            [sys.executable, "-m", "autograder", *command, "--unguarded"],
            cwd=scratch,
            env=os.environ | {"PYTHONPATH": str(PROJECT)},
            stdout=subprocess.DEVNULL,
            preexec_fn=lambda: os.sched_setaffinity(0, cores),
        )
        _, status, usage = os.wait4(batch.pid, 0)
        seconds = time.perf_counter() - start
        with Path(scratch, "out/grades.csv").open(encoding="utf-8-sig") as file:
            full_marks = {row["name"] for row in csv.DictReader(file) if float(row["score"]) == 100}
    if status or full_marks != right:
        sys.exit(f"These grades are wrong: {sorted(full_marks ^ right)}")
    figures = f"{seconds:.0f} | {seconds / size:.2f} | {usage.ru_maxrss >> 10}"
    print(f"| {size} | {len(cores)} | {figures} |", flush=True)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=PROJECT / "dist")
    parser.add_argument("--sizes", type=int, nargs="+", default=[30, 300])
    options = parser.parse_args()
    archive, cores = zips(options.dist, ["stemmer"])["stemmer"], sorted(os.sched_getaffinity(0))
    print("| Students | Cores | Seconds | Each | Largest process, MB |\n|--:|--:|--:|--:|--:|")
    one = grade(archive, options.sizes[0], cores[:1])
    two, *_ = [grade(archive, size, cores[:2]) for size in options.sizes]
    print(f"\nTwo cores are {one / two:.2f} times as fast as one.")


if __name__ == "__main__":
    main()
