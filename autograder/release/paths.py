"""Where the installed package keeps its files."""

from pathlib import Path

from autograder.sandbox.launcher import PACKAGE

TEMPLATES = Path(__file__).parent / "templates"
HANDOUT_TEMPLATES = TEMPLATES / "handout"
SET_UP = TEMPLATES / "notebook" / "set_up.txt"
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
