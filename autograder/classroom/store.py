"""What a batch keeps in its output folder: each result, saved as soon as it is there."""

import hashlib
import io
import json
import stat
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from autograder.files import Files, InputError, write_atomically
from autograder.model.manifest import MANIFEST_FILE
from autograder.model.metadata import Student
from autograder.model.result import Result
from autograder.platforms.gradescope.results import from_fields, to_fields

FORMAT = 1
SCORES = "results/scores.json"


class Store:
    def __init__(self, out: Path, name: str, archive: bytes) -> None:
        self.folder, self.archive_digest = out / "results", digest(archive)
        if (other := read(out / SCORES).get("assignment", name)) != name:
            raise InputError(f"{out} holds the grades of {other}. Give {name} its own --out.")
        self.zips = read(self.folder / "zips.json").get("zips", {})
        self.zips[self.archive_digest] = extensions_and_rest(archive)

    def note_zip(self) -> None:
        write(self.folder / "zips.json", zips=self.zips)

    def keys(self, upload: bytes, metadata: bytes, students: Iterable[Student] = ()) -> list[str]:
        """Where this zip's result is saved. Then where those are that it would only repeat, as
        their zips differ from it in nothing but other students' extensions.
        """
        group = {who for student in students for who in student.identifiers}

        def terms(facts: dict[str, Any]) -> tuple[str, dict[str, str]]:
            own = {who: until for who, until in facts["extensions"].items() if who in group}
            return facts["rest"], own

        ours = terms(self.zips[self.archive_digest])
        alike = [name for name in reversed(self.zips) if terms(self.zips[name]) == ours]
        ending = digest(upload, metadata)
        return [f"{name}/{ending}" for name in dict.fromkeys([self.archive_digest, *alike])]

    def save(self, key: str, result: Result) -> None:
        write(self.folder / f"{key}.json", results=to_fields(result), host_checked=True)

    def find(self, key: str, doubt: Callable[[Result], bool] | None = None) -> Result | None:
        """`doubt` rules out results from releases that could save the host's fault as a score."""
        saved = read(self.folder / f"{key}.json")
        result = from_fields(saved["results"]) if saved.get("results") else None
        return (
            None if result and doubt and not saved.get("host_checked") and doubt(result) else result
        )

    def load(self, key: str) -> Result:
        if result := self.find(key):
            return result
        raise InputError(f"{self.folder / key}.json is gone. Run the same command again.")


def extensions_and_rest(archive: bytes) -> dict[str, Any]:
    """A zip's extensions, and a digest of all else in it that grading reads."""
    with zipfile.ZipFile(io.BytesIO(archive)) as contents:
        files = {name: contents.read(name) for name in sorted(contents.namelist())}
    manifest = json.loads(files[MANIFEST_FILE])
    manifest["staff"].pop("fingerprint", None)
    extensions = (manifest["staff"].get("policies", {}).get("late") or {}).pop("extensions", {})
    files[MANIFEST_FILE] = json.dumps(manifest).encode()
    return {"extensions": extensions, "rest": digest(serial(files))}


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(c).digest() for c in contents)).hexdigest()[:24]


def serial(upload: Files) -> bytes:
    """Format 1 knows an upload by the digest of exactly these bytes, an uncompressed zip."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in upload.items():
            info = zipfile.ZipInfo(name)
            info.create_system, info.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(info, content)
    return buffer.getvalue()


def read(path: Path) -> dict[str, Any]:
    """Empty if it is absent or damaged, as it can be made again."""
    try:
        content = json.loads(path.read_bytes())
        version = content["format"]
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return {}
    if version != FORMAT:
        raise InputError(f"{path} was written by a newer Tokenworks. Upgrade this one.")
    return dict(content)


def write(path: Path, **content: Any) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, json.dumps({"format": FORMAT, **content}).encode())
