"""What `run_autograder` runs. The assignment is in the folder that holds the `autograder` package.

`tokenworks grade` and `batch` pass these arguments to zips of any release, so they must stay.
"""

import argparse
import gc
import json
import os
import signal
import sys
import traceback
from pathlib import Path

from autograder.files import write_atomically
from autograder.judge.policies import with_policies
from autograder.judge.summary import staff_log
from autograder.judge.workers import read_manifest
from autograder.model.manifest import Manifest
from autograder.model.metadata import Metadata
from autograder.model.result import Result
from autograder.model.tests import RunPlan
from autograder.sandbox.launcher import Launcher
from autograder.submission.trees import on_disk

from .metadata import read_metadata
from .results import to_json

HOME = Path(__file__).resolve().parents[3]


def grade(upload: Path, manifest: Manifest, plan: RunPlan, private: list[Path]) -> Result:
    with Launcher() as launcher:
        gc.disable()  # importing makes many objects, and no garbage
        from autograder.judge.suite import with_suite  # pytest loads while the launcher starts

        gc.freeze()
        gc.set_threshold(50_000)
        gc.enable()
        files = on_disk(upload)
        return with_suite(launcher, HOME, manifest, lambda suite: suite.run(files, plan, private))


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("submission", type=Path)
    parser.add_argument("results", type=Path)
    parser.add_argument("--metadata", type=Path)
    parser.add_argument("--guarded", action="store_true", help="fail if any guard is off")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the workers' folders go too
    write_atomically(options.results, to_json(Result.of_grader_error("The judge did not finish.")))
    try:
        manifest = read_manifest(HOME)
        policies, metadata = manifest.staff.policies, Metadata()
        if policies.need_metadata and options.metadata and options.metadata.exists():
            metadata = read_metadata(json.loads(options.metadata.read_bytes()))
        plan = RunPlan(require_guards=options.guarded)
        private = list(filter(None, [options.results.parent, options.metadata]))
        result = with_policies(
            policies, metadata, HOME, lambda: grade(options.submission, manifest, plan, private)
        )
        print(staff_log(result))  # Gradescope shows standard output to staff alone
        write_atomically(options.results, to_json(result))
    except Exception:
        print(traceback.format_exc())
    sys.stdout.flush()
    os._exit(0)  # all is written and cleaned up; Python's own shutdown would only take time


if __name__ == "__main__":
    main()
