"""Times `pytest --task N` in each student zip, beside plain pytest on one trivial test.

python3 -m benchmarks.one_task [--dist DIR]
"""

import argparse
import json
import os
import statistics
import subprocess
import time
import zipfile
from pathlib import Path

from autograder.files import temporary_folder, write_files

from .environments import environment
from .gradescope import PROJECT

TRIES = 7
GOAL = 1.5
EXACT, SCORED, TIMED = "exact tests only", "with a scored test", "with a timed test"


def seconds(pytest: Path, folder: Path, *options: str) -> float:
    settings = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    start = time.perf_counter()
    subprocess.run([pytest, *options], cwd=folder, env=settings, capture_output=True, check=True)
    return time.perf_counter() - start


def ratios_in(archive: Path, home: Path) -> list[tuple[str, float]]:
    """Each task's kind and its ratio, with the plain solution in place."""
    name = archive.name.removesuffix("-student.zip")
    zipfile.ZipFile(archive).extractall(folder := home / name)
    write_files(folder, {f"{name}.py": (PROJECT / "solutions" / name / "plain.py").read_bytes()})
    pytest = environment("student", *(folder / "requirements.txt").read_text().split()) / "pytest"
    manifest = json.loads((folder / "grader/tokenworks.json").read_bytes())
    scored, ratios = {manifest["tests"][key]["task"] for key in manifest["thresholds"]}, []
    for task in manifest["tasks"]:
        kind = TIMED if task["speed_slack"] else SCORED if task["number"] in scored else EXACT
        pairs = [
            (seconds(pytest, folder, f"--task={task['number']}"), seconds(pytest, home / "trivial"))
            for _ in range(TRIES)
        ]
        ratios.append((kind, min(ours for ours, _ in pairs) / min(plain for _, plain in pairs)))
    print(name, *(f"{ratio:.2f}" for _, ratio in ratios), flush=True)
    return ratios


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=PROJECT / "dist")
    archives = sorted(parser.parse_args().dist.glob("*-student.zip"))
    with temporary_folder({"trivial/test_one.py": b"def test_one():\n    assert 1\n"}) as home:
        measured = [each for archive in archives for each in ratios_in(archive, home)]
    print(f"\n| Tasks | Count | Under {GOAL} | Median | Worst |\n|---|--:|--:|--:|--:|")
    for kind in (EXACT, SCORED, TIMED):
        if ratios := [ratio for own, ratio in measured if own == kind]:
            met, median = sum(ratio < GOAL for ratio in ratios), statistics.median(ratios)
            cells = [kind.capitalize(), len(ratios), met, f"{median:.2f}", f"{max(ratios):.2f}"]
            print("|", " | ".join(map(str, cells)), "|")


if __name__ == "__main__":
    main()
