"""Says which files a test finds in its folder."""

from pathlib import Path

from autograder.submission.trees import files_under

from .connection import Connection


def open_folder(connection: Connection, suite: Path) -> Path:
    """The given files; for an imported test, its suite's data and the student's files it reads."""
    manifest, workers = connection.manifest, connection.workers
    handed_in, own = {}, {}
    if manifest.suite_imports:
        beside = workers.student.program.main.parent
        paths = {name: beside / name for name in manifest.suite_reads}
        handed_in = {name: path for name, path in paths.items() if path.is_file()}
        data = {name: path for name, path in files_under(suite).items() if path.suffix != ".py"}
        # A suite may have been run from its own folder, or from the one above.
        own = data | {f"{suite.name}/{name}": path for name, path in data.items()}
        connection.folder.secret = [name for name in own if name not in workers.given]
        connection.folder.suite = f"{suite}"
    if connection.debugging:  # their code runs in this folder too
        handed_in = files_under(workers.student.program.main.parent)
    return connection.folder.open(handed_in | own | workers.given, enter=True)
