"""Sets a notebook's kernel up: its packages, its folder, and `%check`."""

import os
import sys
from functools import partial
from importlib import invalidate_caches, metadata
from pathlib import Path
from typing import Any

from .checker import Checker, show_output

OLDEST_PYTEST = 8


def set_up(folder: Path, shell: Any) -> None:
    install(folder / "requirements.txt")
    os.chdir(folder)
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    sys.modules.pop("grader", None)  # it may be another assignment's
    sys.breakpointhook = partial(stop_here, shell)  # a kernel's own does nothing
    check = getattr(shell.find_magic("check"), "__self__", None)
    if getattr(check, "folder", None) != folder:
        Checker(folder, shell)
    print(f"Ready. The working folder is {folder}. Put any files of your own there.")


def stop_here(shell: Any, *_: object, **__: object) -> None:
    shell.InteractiveTB.debugger_cls().set_trace(sys._getframe(1))


def install(requirements: Path) -> None:
    """Only what is missing, since the kernel may have imported another version already."""
    missing = list(filter(is_missing, requirements.read_text("utf-8").split()))
    if missing:
        print(f"Installing {', '.join(missing)}")
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if show_output([*pip, *missing], {"PIP_NO_COLOR": "1"}):
            raise SystemExit(f"Install the packages in {requirements}, then run this cell again.")
        invalidate_caches()


def is_missing(pin: str) -> bool:
    try:
        version = metadata.version(name := pin.partition("==")[0])
    except metadata.PackageNotFoundError:
        return True
    return name == "pytest" and int(version.partition(".")[0]) < OLDEST_PYTEST
