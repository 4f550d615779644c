"""Has the kernel fail one system call after another while a reference is graded. Needs strace.

python -m benchmarks.faults [NAME] [--dist DIR] [--tries N]
"""

import argparse
import re
import sys
from collections import Counter
from pathlib import Path

from .gradescope import PROJECT, Image, image, solution, zips

FAULTS = {
    "write": "ENOSPC",
    "mkdir": "ENOSPC",
    "chmod": "EIO",
    "getdents64": "EIO",
    "openat": "ENFILE",
    "pipe2": "ENFILE",
    "socketpair": "ENFILE",
    "sendmsg": "ENOBUFS",
    "clone": "EAGAIN",
    "clone3": "EAGAIN",
    "vfork": "EAGAIN",
    "mmap": "ENOMEM",
}


def traced(grader: Image, call: str, *options: str) -> list[str]:
    return ["strace", "-f", "-qq", "-o", str(grader.root / "trace"), f"-etrace={call}", *options]


def most_calls(grader: Image, call: str) -> int:
    """In any one process, as strace counts each for itself."""
    grader.grade(solution(grader.name), *traced(grader, call))
    callers = re.findall(rf"(?m)^(\d+) +{call}\(", (grader.root / "trace").read_text())
    return max(Counter(callers).values(), default=0)


def outcome(grader: Image, call: str, number: int) -> str:
    (grader.root / "results/results.json").unlink(missing_ok=True)
    fault = f"-einject={call}:error={FAULTS[call]}:when={number}"
    try:
        results, _ = grader.grade(solution(grader.name), *traced(grader, call, fault), check=False)
    except (FileNotFoundError, ValueError):  # Gradescope takes that for its own kind of fault
        return "no score"
    if results["extra_data"]["grader_fault"]:
        return "no score"
    if results["score"] * 100 == grader.manifest["total_cents"]:
        return "full marks"
    lost = [test.get("output", "") for test in results["tests"] if test["status"] == "failed"]
    print(f"{fault}:", results["output"], *lost[:1], sep="\n", file=sys.stderr)
    return "wrong"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", default="lemmatizer")
    parser.add_argument("--dist", type=Path, default=PROJECT / "dist")
    parser.add_argument("--tries", type=int, default=20, help="for each system call")
    options = parser.parse_args()
    wrong = 0
    print("| Call | Error | Full marks | No score | Wrong grade |\n|---|---|--:|--:|--:|")
    with image(options.name, zips(options.dist, [options.name])[options.name]) as grader:
        for call, error in FAULTS.items():
            most = most_calls(grader, call)
            # Closer together at the start, since a worker makes far fewer calls than the judge.
            numbers = {round(most ** (step / options.tries)) for step in range(options.tries + 1)}
            seen = Counter(outcome(grader, call, number) for number in sorted(numbers - {0}))
            counts = " | ".join(str(seen[kind]) for kind in ("full marks", "no score", "wrong"))
            print(f"| `{call}` | {error} | {counts} |", flush=True)
            wrong += seen["wrong"]
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
