"""Grades each reference and plain solution idle, then with three busy processes on every core.

python -m benchmarks.load [NAME ...] [--dist DIR] [--runs N]
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from .gradescope import PROJECT, Image, image, solution, zips

FILES = {"reference": "", "plain": "plain.py"}
BUSY = "import time\nend = time.monotonic() + 3600\nwhile time.monotonic() < end: pass"


@contextmanager
def busy_machine(per_core: int = 3) -> Iterator[None]:
    count = per_core * (os.cpu_count() or 1)
    processes = [subprocess.Popen([sys.executable, "-c", BUSY]) for _ in range(count)]
    try:
        yield
    finally:
        for process in processes:
            process.kill()
            process.wait()


def grade_each(grader: Image, runs: int) -> dict[str, list[dict[str, Any]]]:
    codes = {label: solution(grader.name, file) for label, file in FILES.items()}
    return {label: [grader.grade(code)[0] for _ in range(runs)] for label, code in codes.items()}


def worst_ratio(runs: list[dict[str, Any]]) -> str:
    ratios = [test["extra_data"].get("ratio", 0) for results in runs for test in results["tests"]]
    return f"{max(ratios):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--dist", type=Path, default=PROJECT / "dist")
    parser.add_argument("--runs", type=int, default=10)
    options = parser.parse_args()
    with ExitStack() as stack:
        archives = zips(options.dist, options.names).items()
        graders = [stack.enter_context(image(name, archive)) for name, archive in archives]
        idle = [grade_each(grader, 1) for grader in graders]
        # All at once, which only adds to the load.
        with busy_machine(), ThreadPoolExecutor(len(graders)) as pool:
            loaded = list(pool.map(lambda grader: grade_each(grader, options.runs), graders))
    print("| Assignment | Solution | Idle | Under load | Worst ratio, idle | Under load |")
    print("|---|---|--:|--:|--:|--:|")
    steady = True
    for grader, before, after in zip(graders, idle, loaded, strict=True):
        for label in FILES:
            score, scores = before[label][0]["score"], {run["score"] for run in after[label]}
            steady &= scores == {score}
            row = [grader.name, label, f"{score:g}", ", ".join(f"{s:g}" for s in sorted(scores))]
            print(
                "|", " | ".join([*row, worst_ratio(before[label]), worst_ratio(after[label])]), "|"
            )
    sys.exit(not steady)


if __name__ == "__main__":
    main()
