"""Virtual environments for the peers, apart from the project's own."""

import subprocess
import sys
from pathlib import Path

from .gradescope import PROJECT

FOLDER = PROJECT / "benchmarks" / ".peers"


def environment(name: str, *requirements: str) -> Path:
    """The bin folder of an environment that has them."""
    binaries = FOLDER / name / "bin"
    if not (binaries / "pip").exists():
        subprocess.run([sys.executable, "-m", "venv", binaries.parent], check=True)
    subprocess.run([binaries / "pip", "install", "--quiet", *requirements], check=True, cwd=PROJECT)
    return binaries
