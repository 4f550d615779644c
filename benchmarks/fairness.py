"""Grades solutions that were written from the student zips alone: whole, and with one bug each.

A set has a folder for each assignment, with `solution.py`, `beginner.py` and `bugs.json`. Whether
a hint is true takes a reader: `--hints` prints each one beside the real bug.
"""

import argparse
import json
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from autograder.classroom.executors import cores
from autograder.files import temporary_folder
from autograder.model.manifest import Manifest
from autograder.model.result import Result, TestResult
from autograder.platforms.gradescope.autograder_zip import read_zip, run_zip
from autograder.release.call_graph import CallGraph
from autograder.sandbox.worker.reading import Reader

PROJECT = Path(__file__).parents[1]
MOST_PER_BUG = 25
LEAST_WITH_FULL_VISIBLE = 95


@dataclass(frozen=True)
class Attempt:
    assignment: str
    name: str
    bug: str
    result: Result

    @property
    def failures(self) -> list[TestResult]:
        return [test for test in self.result.losses if test.spec.visible]

    @property
    def hints(self) -> list[str]:
        lines = (line for test in self.result.tests for line in test.output.split("\n"))
        return list(dict.fromkeys(line for line in lines if line.startswith("Hint:")))


def sources_in(folder: Path) -> list[tuple[str, str, str]]:
    """Each one's name, bug and code."""
    solution = (folder / "solution.py").read_text("utf-8")
    sources = [("solution", "", solution)]
    sources.append(("beginner", "", (folder / "beginner.py").read_text("utf-8")))
    for bug in json.loads((folder / "bugs.json").read_bytes()):
        if solution.count(bug["old"]) != 1:
            raise SystemExit(f"{folder}: the text that {bug['name']} edits must occur once.")
        sources.append((bug["name"], bug["bug"], solution.replace(bug["old"], bug["new"])))
    return sources


def broken_helpers(folder: Path, manifest: Manifest) -> list[tuple[str, str, str]]:
    """The worst bug in each function of the student's own that several tasks use directly."""
    solution = (folder / "solution.py").read_text("utf-8")
    reader, graph = Reader({"solution.py": solution}), CallGraph(solution)
    tasks = defaultdict(set)
    for function, used in reader.uses(list(manifest.parts)).items():
        for name in set(used) - {*manifest.parts, *manifest.given_names}:
            tasks[name].add(manifest.task_of(function))
    return [
        (name, "It always raises.", graph.with_body(solution, name, "raise ArithmeticError"))
        for name in sorted(tasks)
        if len(tasks[name]) > 1 and reader.definition(name) and "." not in name
    ]


def grade_all(folder: Path, options: argparse.Namespace) -> list[Attempt]:
    name, archive = folder.name, options.dist / f"{folder.name}-autograder.zip"

    def grade(source: tuple[str, str, str]) -> Attempt:
        with temporary_folder({f"{name}.py": source[2].encode()}) as upload:
            result = run_zip(home, upload)
        if result.grader_error:
            raise SystemExit(f"{name}, {source[0]}: {result.grader_error}")
        return Attempt(name, *source[:2], result)

    files, manifest = read_zip(archive.read_bytes(), archive)
    sources = broken_helpers(folder, manifest) if options.helpers else sources_in(folder)
    sources = [source for source in sources if not options.only or source[0] in options.only]
    with temporary_folder(files) as home, ThreadPoolExecutor(options.cores) as pool:
        return list(pool.map(grade, sources))


def describe(attempt: Attempt) -> str:
    regained = sum(test.cents for test in attempt.result.tests if not test.spec.cents) / 100
    hinted = sum("\nHint:" in test.output for test in attempt.failures)
    return (
        f"{attempt.assignment} {attempt.name}: {attempt.result.score:g}, with {regained:g} given"
        f" back; {len(attempt.failures)} visible failures, {hinted} with a hint"
    )


def summary(attempts: list[Attempt]) -> dict[str, str]:
    whole = {a.assignment: a.result.score for a in attempts if a.name == "solution"}
    bugs = [a for a in attempts if a.bug]
    costs = [whole.get(a.assignment, 100) - a.result.score for a in bugs]
    unseen = [a.result.score for a in attempts if not a.failures]
    failures = [test for a in attempts for test in a.failures]
    early = [test for a in attempts if a.name == "beginner" for test in a.failures]

    def share(part: list[bool]) -> str:
        return f"{sum(part)} of {len(part)}"

    return {
        "Right solutions that get 100": share([score == 100 for score in whole.values()]),
        "Bugs that cost nothing": share([cost <= 0 for cost in costs]),
        "Bugs that fail only hidden tests": share(
            [cost > 0 and not a.failures for a, cost in zip(bugs, costs, strict=True)]
        ),
        f"Full visible marks, and under {LEAST_WITH_FULL_VISIBLE}": share(
            [score < LEAST_WITH_FULL_VISIBLE for score in unseen]
        ),
        f"Bugs that cost over {MOST_PER_BUG}": share([cost > MOST_PER_BUG for cost in costs]),
        "The dearest bug": f"{max(costs, default=0):.1f}",
        "Bugs with a hint": share([bool(a.hints) for a in bugs]),
        "Bugs with more than one hint": share([len(a.hints) > 1 for a in bugs]),
        "Visible failures that quote a rule": share(["Rule (Task" in t.output for t in failures]),
        "Beginners' failures with a hint": share(["\nHint:" in test.output for test in early]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the assignments; all by default")
    parser.add_argument("--set", type=Path, default=PROJECT / "benchmarks" / "blind")
    parser.add_argument("--dist", type=Path, default=PROJECT / "dist", help="the zips' folder")
    parser.add_argument("--only", nargs="+", default=[], help="bugs' names, beginner or solution")
    parser.add_argument("--hints", action="store_true", help="print each hint beside its bug")
    parser.add_argument("--failures", action="store_true", help="print each visible failure")
    parser.add_argument("--helpers", action="store_true", help="break each shared helper instead")
    parser.add_argument("--cores", type=int, default=cores())
    options, attempts = parser.parse_args(), []
    for name in options.names or sorted(p.parent.name for p in options.set.glob("*/bugs.json")):
        for attempt in grade_all(options.set / name, options):
            attempts.append(attempt)
            print(describe(attempt), flush=True)
            if options.hints and attempt.hints:
                print("\n  ".join([f"  Bug: {attempt.bug}", *attempt.hints]))
            for test in attempt.failures if options.failures else []:
                print(f"--- {test.spec.number} {test.spec.name}\n{test.output}")
    print("\n".join(f"| {what} | {figure} |" for what, figure in summary(attempts).items()))


if __name__ == "__main__":
    main()
