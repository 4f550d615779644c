"""Wall time to grade: each assignment's reference, and 20 small BPE tests under each grader."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import twenty_tests
from benchmarks.environments import environment
from benchmarks.gradescope import PROJECT, Image, image, solution, zips
from benchmarks.report import Report, verdict

ROUNDS = 9
SLOW_ROUNDS = 3
MOST_SECONDS = 5
# The least that each peer's time may be, as a multiple of ours.
GOALS = {"128Autograder": 1.0, "otter-grader": 10.0, "plain pytest": 1 / 1.5}


def build(course: Path, out: Path) -> dict[str, Path]:
    command = [
        sys.executable,
        "-m",
        "autograder",
        "build",
        "--course",
        str(course),
        "--out",
        str(out),
    ]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return zips(out, [])


def full_marks(grader: Image) -> float:
    results, seconds = grader.grade(solution(grader.name))
    if results["score"] != 100:
        raise RuntimeError(f"the reference of {grader.name} gets {results['score']}")
    return seconds


def peer(folder: Path, files: dict[str, str], *command: object) -> Callable[[], float]:
    twenty_tests.write(folder, files)
    # Each peer keeps its byte code between runs, as it would on a student's machine.
    variables = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}

    def run() -> float:
        results = folder / "results.json"
        results.unlink(missing_ok=True)
        start = time.perf_counter()
        finished = subprocess.run(
            list(map(str, command)), cwd=folder, env=variables, capture_output=True, check=True
        )
        seconds = time.perf_counter() - start
        tests = json.loads(results.read_bytes())["tests"] if results.exists() else []
        if (
            sum(test.get("score", 0) for test in tests) != 20
            and b"20 passed" not in finished.stdout
        ):
            raise RuntimeError(f"{command[0]} did not pass the 20 tests")
        return seconds

    return run


def compare(report: Report, scratch: Path) -> None:
    otter = environment("otter", "otter-grader==7.0.0", "ipykernel")
    mines = environment("128autograder", "128autograder==5.2.3")
    twenty_tests.write(scratch / "course", twenty_tests.for_tokenworks())
    with image("bpe", build(scratch / "course", scratch / "twenty")["bpe"]) as grader:
        ours = grader.root / "venv/bin"
        runs = {
            "Tokenworks": lambda: full_marks(grader),
            "plain pytest": peer(scratch / "a", twenty_tests.for_pytest(), ours / "pytest", "-q"),
            "gradescope-utils": peer(
                scratch / "b", twenty_tests.for_utils(), ours / "python", "run.py"
            ),
            "128Autograder": peer(
                scratch / "c",
                twenty_tests.for_128autograder(),
                mines / "run_gradescope",
                *("--results-location", "results.json", "--metadata-path", "metadata.json"),
                *("--submission-directory", "submission"),
            ),
            "otter-grader": peer(
                scratch / "d",
                twenty_tests.for_otter(),
                otter / "otter",
                "run",
                "-a",
                "grader.zip",
                "bpe.py",
            ),
        }
        subprocess.run(
            [otter / "otter", "generate", "-o", "grader.zip"], cwd=scratch / "d", check=True
        )
        times: dict[str, list[float]] = {name: [] for name in runs}
        for attempt in range(ROUNDS):
            for name, run in runs.items():
                if attempt < SLOW_ROUNDS or min(times[name]) < 2:
                    times[name].append(run())
    medians = {name: statistics.median(seconds) for name, seconds in times.items()}
    for name, seconds in medians.items():
        ratio, goal = seconds / medians["Tokenworks"], GOALS.get(name)
        report.row(
            {
                "20 small BPE tests": name,
                "Seconds": f"{seconds:.2f}",
                "Times ours": f"{ratio:.2f}",
                "Goal": f"{goal:.2g}, {verdict(ratio >= goal)}" if goal else "",
            }
        )


def measure(report: Report) -> None:
    with TemporaryDirectory() as scratch:
        compare(report, Path(scratch))
        for name, archive in build(PROJECT, Path(scratch) / "dist").items():
            with image(name, archive) as grader:
                seconds = statistics.median(full_marks(grader) for _ in range(SLOW_ROUNDS))
            met = verdict(seconds <= MOST_SECONDS)
            report.row(
                {
                    "`run_autograder`": name,
                    "Seconds": f"{seconds:.1f}",
                    f"At most {MOST_SECONDS}": met,
                }
            )
