"""What `run_autograder` runs. The assignment is in the folder that holds this package."""

import argparse
import gc
import os
import signal
import sys
import traceback
from contextlib import closing
from pathlib import Path

from autograder.checks.sitting import Sitting
from autograder.files import write_atomically

from . import results

HOME = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("submission", type=Path)
    parser.add_argument("results", type=Path)
    parser.add_argument("--metadata", type=Path)
    parser.add_argument("--mode", choices=["grade", "stub", "survey", "quality"], default="grade")
    parser.add_argument("--trial", type=int, nargs="+", help="a mistake's task, then those to skip")
    parser.add_argument("--guarded", action="store_true", help="fail if any guard is off")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the workers' folders go too
    # This stands if the judge fails or is killed.
    write_atomically(options.results, results.to_json(results.graders_fault()))
    private = tuple(filter(None, [options.results.parent, options.metadata]))
    try:
        with closing(Sitting(HOME, options.submission, private, options.guarded)) as sitting:
            gc.disable()  # importing makes many objects, and no garbage
            from . import modes  # pytest loads while the worker starts

            gc.freeze()
            gc.set_threshold(50_000)
            gc.enable()
            outcome = modes.run(sitting, options.mode, options.trial, options.metadata)
        write_atomically(options.results, outcome)
    except Exception:
        print(traceback.format_exc())
    sys.stdout.flush()
    os._exit(0)  # all is written and cleaned up; Python's own shutdown would only take time


if __name__ == "__main__":
    main()
