"""Runs student zips' pytest on Windows Python under Wine. Needs wine64 and micromamba.

python -m benchmarks.windows [NAME ...] [--dist DIR] [--python VERSION]
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from .gradescope import PROJECT, solution, zips

# It prints what code page 1252 lacks, so each failure shows whether a message keeps its lines.
BROKEN = "\ndef {0}(*_, **__):\n    raise ValueError('姚')\nprint 'a slip'\n"


class Windows:
    def __init__(self, folder: Path, version: str) -> None:
        self.folder, self.version = folder / "python", version
        self.wine = shutil.which("wine") or sys.exit("Install Wine: apt-get install wine wine64")
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(self.folder)]
        wanted = ["--platform", "win-64", "-c", "conda-forge", f"python={version}"]
        subprocess.run([*create, *wanted], check=True, capture_output=True)
        self.environment = os.environ | {
            "WINEPREFIX": str(folder / "wine"),
            "WINEPATH": f"Z:{self.folder};Z:{self.folder}/Library/bin".replace("/", "\\"),
            "WINEDLLOVERRIDES": "mscoree=;mshtml=",
            "WINEDEBUG": "-all",
        }

    def install(self, requirements: Path) -> None:
        install = [sys.executable, "-m", "pip", "install", "--upgrade", "--only-binary", ":all:"]
        target = ["--target", str(self.folder / "Lib/site-packages"), "--platform", "win_amd64"]
        wanted = ["--python-version", self.version, "-r", str(requirements), "colorama"]
        subprocess.run([*install, *target, *wanted], check=True, capture_output=True)

    def pytest(self, folder: Path) -> str:
        """Under Wine, Python needs pipes for all its standard streams."""
        command = [self.wine, str(self.folder / "python.exe"), "-m", "pytest"]
        run = subprocess.run(
            command, cwd=folder, env=self.environment, input=b"", capture_output=True
        )
        return (run.stdout + run.stderr).decode("cp1252", "replace").replace("\r\n", "\n")


def visible_points(output: str) -> tuple[float, float]:
    found = re.search(r"Visible tests: (\S+) of (\S+)", output) or sys.exit(output)
    return float(found[1]), float(found[2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["tokenizer"])
    parser.add_argument("--dist", type=Path, default=PROJECT / "dist")
    parser.add_argument("--python", default="3.12")
    options = parser.parse_args()
    print("| Assignment | Reference | Seconds | With a broken function |\n|---|--:|--:|--:|")
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        windows = Windows(Path(temporary), options.python)
        for name in zips(options.dist, options.names):
            folder = Path(temporary, f"{name} é")
            with zipfile.ZipFile(options.dist / f"{name}-student.zip") as archive:
                archive.extractall(folder)
            windows.install(folder / "requirements.txt")
            code, file = solution(name), folder / f"{name}.py"
            last = re.findall(r"(?m)^def (\w+)", file.read_text("utf-8"))[-1]
            file.write_text(code, "utf-8", newline="\r\n")
            start = time.perf_counter()
            earned, most = visible_points(right := windows.pytest(folder))
            seconds = time.perf_counter() - start
            file.write_text(code + BROKEN.format(last), "utf-8")
            kept, _ = visible_points(wrong := windows.pytest(folder))
            print(f"| {name} | {earned:g} of {most:g} | {seconds:.0f} | {kept:g} |", flush=True)
            if earned < most:
                sys.exit(right)
            if not (0 < kept < most and "ValueError: \\u59da\n" in wrong and "Python 2" in wrong):
                sys.exit(wrong)


if __name__ == "__main__":
    main()
