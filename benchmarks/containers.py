"""Starts many run_autograders together on a reference, each with the same process ids. Needs root.

python -m benchmarks.containers [NAME] [--dist DIR] [--count N]
"""

import argparse
import shutil
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .gradescope import PROJECT, Image, image, solution, zips

OWN_PROCESS_IDS = ("unshare", "--pid", "--fork", "--mount-proc")


def container_of(built: Image, number: int) -> Image:
    root = built.root / "containers" / str(number)
    shutil.copytree(built.root / "source", root / "source")
    shutil.copy(built.root / "run_autograder", root)
    (root / "venv").symlink_to(built.root / "venv")
    return Image(built.name, root)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", default="tokenizer")
    parser.add_argument("--dist", type=Path, default=PROJECT / "dist")
    parser.add_argument("--count", type=int, default=30)
    options = parser.parse_args()
    name, code = options.name, solution(options.name)
    with image(name, zips(options.dist, [name])[name]) as built:
        containers = [container_of(built, number) for number in range(options.count)]
        with ThreadPoolExecutor(options.count) as pool:
            runs = list(pool.map(lambda each: each.grade(code, *OWN_PROCESS_IDS), containers))
    scores = Counter(
        "no score" if results["extra_data"]["grader_fault"] else f"{results['score']:g}"
        for results, _ in runs
    )
    for score, count in scores.most_common():
        print(f"{count} of {options.count} got {score}.")
    print(f"The slowest took {max(seconds for _, seconds in runs):.0f} s.")
    sys.exit(list(scores) != [f"{built.manifest['total_cents'] / 100:g}"])


if __name__ == "__main__":
    main()
