"""Runs a built zip as Gradescope does, and, as root, within its half a CPU and 768 MB."""

import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

PROJECT = Path(__file__).resolve().parents[1]
CGROUPS = Path("/sys/fs/cgroup")
MEMORY = 768 << 20


def zips(dist: Path, names: list[str]) -> dict[str, Path]:
    found = {path.name.rpartition("-")[0]: path for path in sorted(dist.glob("*-autograder.zip"))}
    if not found or not found.keys() >= set(names):
        sys.exit(f"{dist} lacks the autograder zips. Run python3 build.py first.")
    return {name: found[name] for name in names or found}


def solution(name: str, file: str = "") -> str:
    return (PROJECT / "solutions" / name / (file or f"{name}.py")).read_text("utf-8")


class Image:
    def __init__(self, name: str, root: Path) -> None:
        self.name, self.root = name, root
        self.environment = os.environ | {"AUTOGRADER_ROOT": str(root)}
        self.manifest = json.loads((root / "source/tokenworks.json").read_bytes())

    def grade(self, code: str, *wrapper: str, check: bool = True) -> tuple[dict[str, Any], float]:
        """The results, and the wall time of run_autograder."""
        (self.root / "submission").mkdir(exist_ok=True)
        (self.root / "submission" / f"{self.name}.py").write_text(code, "utf-8")
        command = [*wrapper, str(self.root / "run_autograder")]
        start = time.perf_counter()
        subprocess.run(command, env=self.environment, stdout=subprocess.DEVNULL, check=check)
        seconds = time.perf_counter() - start
        return json.loads((self.root / "results/results.json").read_bytes()), seconds


@contextmanager
def image(name: str, archive: Path) -> Iterator[Image]:
    """The zip, after its real setup.sh."""
    with TemporaryDirectory() as folder, zipfile.ZipFile(archive) as contents:
        root = Path(folder)
        root.chmod(0o755)
        contents.extractall(root / "source")
        Path(shutil.copy(root / "source/run_autograder", root)).chmod(0o755)
        built = Image(name, root)
        setup = ["bash", str(root / "source/setup.sh")]
        subprocess.run(setup, env=built.environment, capture_output=True, check=True)
        yield built


class Container:
    """Control groups (version 1) with Gradescope's default limits."""

    def __init__(self, label: str) -> None:
        self.cpu, self.memory = (
            CGROUPS / kind / f"tokenworks-{label}" for kind in ("cpu", "memory")
        )
        joins = "; ".join(f"echo $$ >{group}/cgroup.procs" for group in (self.cpu, self.memory))
        self.wrapper = ["sh", "-ec", f'{joins}; exec "$0"']

    def __enter__(self) -> "Container":
        self.cpu.mkdir()
        self.memory.mkdir()
        (self.cpu / "cpu.cfs_quota_us").write_text("50000")
        (self.memory / "memory.limit_in_bytes").write_text(str(MEMORY))
        return self

    @property
    def peak_mb(self) -> int:
        return int((self.memory / "memory.max_usage_in_bytes").read_text()) >> 20

    def __exit__(self, *_: object) -> None:
        time.sleep(0.5)  # for the kernel to reap what was killed last
        self.cpu.rmdir()
        self.memory.rmdir()
