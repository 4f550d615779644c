"""Installs the peers apart from the project, then prints the tables of docs/benchmarks.md.

python3 -m benchmarks [NAME ...] [--plot FILE]     # a NAME is an assignment, or "graders"
"""

import argparse
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from .environments import FOLDER, environment
from .gradescope import PROJECT

ONE_THREAD = {"RAYON_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false", "OMP_NUM_THREADS": "1"}


def main() -> int:
    known = sorted(path.stem for path in (PROJECT / "benchmarks/peers").glob("[a-z]*.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=", ".join(known))
    parser.add_argument("--plot", type=Path)
    options = parser.parse_args()
    if unknown := set(options.names) - set(known):
        parser.error(f"there is no benchmark {min(unknown)}")
    if Path(sys.prefix) != FOLDER / "text":
        pins = ("-c", "requirements/constraints.txt", "-r", "benchmarks/requirements.txt")
        python = environment("text", *pins, "-e", ".") / "python"
        command = [str(python), "-m", "benchmarks", *sys.argv[1:]]
        return subprocess.call(command, env=os.environ | ONE_THREAD)

    from .plot import plot
    from .report import Report

    report = Report()
    for name in options.names or known:
        print(f"Measuring {name} ...", file=sys.stderr)
        import_module(f"benchmarks.peers.{name}").measure(report)
    print(report.markdown())
    if options.plot:
        plot(report.ratios, options.plot)
    return 0


if __name__ == "__main__":
    from autograder.files import InputError

    try:
        sys.exit(main())
    except InputError as error:
        sys.exit(f"Error: {error}")
