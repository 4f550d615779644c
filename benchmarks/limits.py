"""Hangs and memory hogs, at full length, on half a CPU in 768 MB. Needs root and cgroups v1.

python -m benchmarks.limits [NAME ...] [--dist DIR] [--cases CASE ...]
"""

import argparse
import os
import sys
from pathlib import Path

from .gradescope import PROJECT, Container, image, solution, zips

DEADLINE = 300
# Each replaces every function, or with "one" only the last.
CASES = {
    "hangs": "def broken(*_, **__):\n    while True: pass",
    "one-hangs": "def broken(*_, **__):\n    while True: pass",
    "sleeps": "def broken(*_, **__):\n    __import__('time').sleep(1e6)",
    "allocates": """
kept = bytearray(b"x") * (200 << 20)
def broken(*_, **__):
    kept[::4096] = bytes(len(kept) // 4096)  # copies every shared page
    more = []
    while True: more.append(b"x" * 10**6)
""",
    "huge-answers": """
kept = bytearray(b"x") * (100 << 20)
def broken(*_, **__):
    return [[] for _ in range(590_000)]
""",
    "prints": """
def broken(*_, **__):
    for _ in range(200): __import__("sys").stdout.write("x" * 10**6)
""",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--dist", type=Path, default=PROJECT / "dist")
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    options = parser.parse_args()
    print("| Assignment | Case | Seconds | Peak MB | Score | Not run |\n|---|---|--:|--:|--:|--:|")
    held = True
    for name, archive in zips(options.dist, options.names).items():
        with image(name, archive) as grader:
            functions = list(grader.manifest["shapes"])
            for case in options.cases:
                replaced = functions[-1:] if case.startswith("one") else functions
                code = f"{solution(name)}\n{CASES[case]}\n{' = '.join(replaced)} = broken\n"
                with Container(str(os.getpid())) as container:
                    results, seconds = grader.grade(code, *container.wrapper)
                    peak = container.peak_mb
                unrun = sum(t["output"].startswith("Not run") for t in results["tests"])
                row = [name, case, f"{seconds:.0f}", peak, results["score"], unrun]
                print("|", " | ".join(map(str, row)), "|", flush=True)
                held &= seconds < DEADLINE and peak < 768
                held &= not results["extra_data"]["grader_fault"]
    sys.exit(not held)


if __name__ == "__main__":
    main()
