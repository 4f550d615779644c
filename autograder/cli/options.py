"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

CourseFolder = Annotated[Path, typer.Option("--course", help="The course's folder.")]
ZipFile = Annotated[
    Path | None, typer.Option("--zip", help="The autograder zip; the one in dist by default.")
]
