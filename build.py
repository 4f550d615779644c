#!/usr/bin/env python3
"""Builds the assignments into zips: python3 build.py [NAME ...] [--corpus ...] [--prove].

`--test` runs the project's tests instead. Missing dependencies are installed into .venv first.
"""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
TO_BUILD = (
    "codespell_lib conllu gradescope_utils jinja2 latex2mathml lemminflect markdown_it nltk pooch"
    " pydantic pytest pytest_timeout regex rich symspellpy tomli typer dateutil tzdata yaml"
)
TO_TEST = (
    "distributed huggingface_hub hypothesis jieba matplotlib morfessor rapidfuzz selenium"
    " sentencepiece simplemma tokenizers xdist"
)


def set_up(extras: str) -> Path:
    """Gives the Python of a .venv that has the pinned dependencies."""
    python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    pins = HERE / "requirements" / "constraints.txt"
    stamp, wanted = VENV / f"installed{extras}", pins.read_bytes()
    if not (python.exists() and stamp.exists() and stamp.read_bytes() == wanted):
        print(f"Installing the dependencies into {VENV} ...", flush=True)
        if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
            sys.exit(f"Could not create {VENV}. On Debian or Ubuntu, install python3-venv.")
        pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call([*pip, "-c", str(pins), "-e", f".{extras}"], cwd=HERE):
            sys.exit("Could not install the dependencies. Check the network, and try again.")
        stamp.write_bytes(wanted)
    return python


def main() -> int:
    if sys.version_info[:2] < (3, 10):  # noqa: UP036
        sys.exit("Tokenworks needs Python 3.10 or newer.")
    arguments = [argument for argument in sys.argv[1:] if argument != "--test"]
    testing = arguments != sys.argv[1:]
    needed = (f"{TO_BUILD} {TO_TEST}" if testing else TO_BUILD).split()
    ready = all(map(find_spec, needed))
    python = sys.executable if ready else str(set_up("[test]" if testing else ""))
    if testing:
        return subprocess.call(
            [python, "-m", "pytest", "-n", "auto", "--dist", "loadgroup", *arguments], cwd=HERE
        )
    start = f"import sys; sys.path[0] = {str(HERE)!r}; from autograder.cli import main; main()"
    return subprocess.call([python, "-c", start, "build", "--course", str(HERE), *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
