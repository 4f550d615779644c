"""Where the installed package keeps its files."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]
TEMPLATES = Path(__file__).parent / "templates"
SET_UP = TEMPLATES / "notebook" / "set_up.txt"
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
