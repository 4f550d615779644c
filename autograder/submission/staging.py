"""Makes a private copy of an upload, with its main file under the assignment's name as UTF-8."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from autograder.files import temporary_folder
from autograder.model.manifest import Manifest

from .choosing import Finder, read_source
from .trees import Folder, in_memory
from .unpacking import Unpacker


@dataclass(frozen=True)
class Program:
    """The files to grade."""

    folder: Path
    main: Path
    original: str  # the main file's path in the upload
    notes: list[str]  # for the student, on what was done to find it


@contextmanager
def stage(upload: Folder, manifest: Manifest) -> Iterator[Program]:
    with temporary_folder({}) as folder:
        finder = Finder(folder, manifest.name, list(manifest.shapes), manifest.stub_digest)
        chosen = finder.find(upload)
        source, encoding, written = read_source(chosen, manifest.name, manifest.shapes)
        Unpacker().copy(in_memory(written), chosen.parent)
        original, main = finder.show(chosen), chosen.with_name(f"{manifest.name}.py")
        if main.is_dir():
            main.rename(main.with_name(f"{main.name} folder"))
        main.write_text(source, "utf-8", "replace", "\n")
        let_others_read(folder)
        if original != main.name:
            what = "the code cells of " if chosen.suffix.lower() == ".ipynb" else ""
            finder.notes.insert(0, f"Graded {what}{original} as {main.name}.")
        if encoding:
            finder.notes.append(f"Read {original} as {encoding}.")
        yield Program(folder, main, original, finder.notes)


def let_others_read(folder: Path) -> None:
    for path in folder.iterdir():  # rglob would pass over a folder that the host fails to list
        path.chmod(0o755 if path.is_dir() else 0o644)
        if path.is_dir():
            let_others_read(path)
