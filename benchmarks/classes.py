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

from autograder.release.course import Course
from autograder.release.hints import mistaken_submission, read_mistakes
from autograder.release.judging import write_files

from .gradescope import PROJECT, solution, zips

HANGS = "\ndef step_1b(word):\n    while True: pass\n"
BROKEN = ["def stem(:", "", "%PDF-1.7", "print 'stem'"]


def generate(folder: Path, size: int) -> set[str]:
    """70% right, 25% mistaken and 5% broken, which includes the 1% that hang. Gives the right."""
    assignment, random = Course.open(PROJECT).assignment("stemmer"), Random(size)
    mistakes = [item for item in read_mistakes(assignment).items() if not item[1].slow]
    solutions = [solution("stemmer", file) for file in ("plain.py", "others/second.py")]
    names = [f"student{number:03}" for number in random.sample(range(size), size)]
    for rank, name in enumerate(names):
        files = {"stemmer.py": random.choice(solutions).encode()}
        if rank >= size - size // 100:
            files["stemmer.py"] += HANGS.encode()
        elif rank >= 0.95 * size:
            files["stemmer.py"] = random.choice(BROKEN).encode()
        elif rank >= 0.7 * size:
            files = mistaken_submission(assignment, *random.choice(mistakes))
        files["stemmer.py"] += f"\n# by {name}\n".encode()
        write_files(folder / name, files)
    return {name for rank, name in enumerate(names) if rank < 0.7 * size}


def grade(archive: Path, size: int, cores: list[int]) -> float:
    with TemporaryDirectory() as scratch:
        right = generate(Path(scratch, "class"), size)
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
