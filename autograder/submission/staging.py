"""Makes a private copy of an upload, with its main file under the assignment's name as UTF-8."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from autograder.files import temporary_folder, write_files
from autograder.model.manifest import Manifest

from .choosing import Finder, code_digest, read_source
from .trees import Folder, in_memory
from .unpacking import Unpacker


class Program(NamedTuple):
    """The files to grade."""

    folder: Path
    main: Path
    original: str  # the main file's path in the upload
    notes: list[str]  # for the student, on what was done to find it
    is_stub: bool = False


@contextmanager
def stage(
    upload: Folder,
    manifest: Manifest,
    given: Mapping[str, Path] | None = None,
    parent: Path | None = None,
    only: str = "",
) -> Iterator[Program]:
    with temporary_folder({}, parent) as folder:
        functions, stubs = list(manifest.shapes), [manifest.stub_digest, manifest.notebook_digest]
        script, has_answers, given = manifest.has_script, bool(manifest.by_hand), given or {}
        finder = Finder(folder, manifest.module, functions, stubs, script, has_answers, given)
        chosen = finder.find(upload, only)
        source, encoding, written = read_source(chosen, manifest.module, manifest.shapes)
        Unpacker().copy(in_memory(written), chosen.parent)
        original, main = finder.show(chosen), chosen.with_name(f"{manifest.module}.py")
        if main.is_dir():
            main.rename(main.with_name(f"{main.name} folder"))
        main.write_text(source, "utf-8", "replace", "\n")
        for name, path in given.items():
            if put_given(path, main.parent, name):
                finder.notes.append(f"Your {name} differs from the course's, which was used.")
        let_others_read(folder)
        if original != main.name:
            what = "the code cells of " if chosen.suffix.lower() == ".ipynb" else ""
            finder.notes.insert(0, f"Graded {what}{original} as {main.name}.")
        if encoding:
            finder.notes.append(f"Read {original} as {encoding}.")
        is_stub = code_digest(source) in stubs
        yield Program(folder, main, original, finder.notes, is_stub)


def put_given(source: Path, folder: Path, name: str) -> bool:
    """In place of whatever is in its way. Says whether that was another version of it."""
    target, content = folder / name, source.read_bytes()
    theirs = target.read_bytes() if target.is_file() else content
    differs = theirs != content and theirs.splitlines() != content.splitlines()
    # A package would be imported before a module of its name.
    for path in [target, target.with_suffix("")] if target.suffix == ".py" else [target]:
        if path.is_dir():
            shutil.rmtree(path)
    for parent in Path(name).parents:
        if (folder / parent).is_file():
            (folder / parent).unlink()
    write_files(folder, {name: content})
    return differs


def let_others_read(folder: Path) -> None:
    for path in folder.iterdir():  # rglob would pass over a folder that the host fails to list
        path.chmod(0o755 if path.is_dir() else 0o644)
        if path.is_dir():
            let_others_read(path)
