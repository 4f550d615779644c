"""Times `build --prove` and `batch` beside an earlier commit, and checks that the scores agree.

Both use that commit's course, since the bundled tests have grown.

python -m benchmarks.earlier [NAME ...] [--commit REV] [--jobs prove batch] [--size N] [--busy N]
"""

import argparse
import csv
import io
import os
import re
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from .classes import generate
from .gradescope import PROJECT
from .load import busy_machine
from .report import verdict

FIRST_RELEASE = "2db6d62"
GOAL = 2
Job = Callable[[Path, Path], object]  # takes a project and a new folder, and gives the scores


def tokenworks(project: Path, *arguments: object) -> str:
    command = [sys.executable, "-m", "autograder", *map(str, arguments)]
    return subprocess.run(command, cwd=project, capture_output=True, text=True, check=True).stdout


def prove(names: list[str], course: Path, project: Path, out: Path) -> object:
    report = tokenworks(project, "build", *names, "--prove", "--course", course, "--out", out)
    return sorted(re.findall(r"(?m)^.*(?: gets [\d.]+%|hidden points|get their hints)", report))


def batch(name: str, submissions: Path, zips: dict[Path, Path], project: Path, out: Path) -> object:
    archive = zips[project] / f"{name}-autograder.zip"
    tokenworks(project, "batch", name, submissions, "--out", out, "--zip", archive, "--unguarded")
    with (out / "grades.csv").open(encoding="utf-8-sig") as file:
        return {row["name"]: row["score"] for row in csv.DictReader(file)}


def race(title: str, job: Job, earlier: Path) -> bool:
    """Ours runs before and after theirs, and the mean counts, since a host's speed drifts."""
    seconds, scores = {PROJECT: 0.0, earlier: 0.0}, []
    for project in (PROJECT, earlier, PROJECT):
        with TemporaryDirectory() as out:
            start = time.perf_counter()
            scores.append(job(project, Path(out)))
            seconds[project] += (time.perf_counter() - start) / (2 if project == PROJECT else 1)
    ratio, same = seconds[earlier] / seconds[PROJECT], all(each == scores[0] for each in scores)
    figures = f"{seconds[earlier]:.0f} | {seconds[PROJECT]:.0f} | {ratio:.2f}"
    print(f"| {title} | {figures} | {verdict(ratio >= GOAL)} | {same} |", flush=True)
    return same and ratio >= GOAL


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="by default, prove all and grade stemmer")
    parser.add_argument("--commit", default=FIRST_RELEASE)
    parser.add_argument("--jobs", nargs="+", choices=["prove", "batch"], default=["prove", "batch"])
    parser.add_argument("--size", type=int, default=30, help="of a class")
    parser.add_argument("--busy", type=int, default=0, help="busy processes on each core")
    options = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with TemporaryDirectory() as folder:
        earlier, jobs = Path(folder, "earlier"), {}
        git = ["git", "archive", "--format=zip", options.commit]
        zipfile.ZipFile(io.BytesIO(subprocess.check_output(git, cwd=PROJECT))).extractall(earlier)
        if "prove" in options.jobs:
            both = [path.parent.name for path in sorted(earlier.glob("assignments/*/*.toml"))]
            jobs["`build --prove`"] = partial(prove, options.names or both, earlier)
        zips = {PROJECT: Path(folder, "ours"), earlier: Path(folder, "theirs")}
        for name in (options.names or ["stemmer"]) if "batch" in options.jobs else []:
            generate(Path(folder, name), name, options.size)
            for project, out in zips.items():
                tokenworks(project, "build", name, "--course", earlier, "--out", out)
            jobs[f"`batch {name}`"] = partial(batch, name, Path(folder, name), zips)
        print(f"| Job | {options.commit}, s | Ours, s | Times as fast | {GOAL} | Same scores |")
        print("|---|--:|--:|--:|---|---|")
        with busy_machine(options.busy):
            met = [race(title, job, earlier) for title, job in jobs.items()]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
