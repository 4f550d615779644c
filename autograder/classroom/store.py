"""What a batch keeps in its output folder: each result as it finishes, and the last scores."""

import hashlib
import io
import json
import stat
import zipfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from autograder.files import Files, InputError, write_atomically
from autograder.model.result import Result
from autograder.platforms.gradescope.results import from_fields, to_fields

from .graded import Graded

FORMAT = 1


class Store:
    def __init__(self, out: Path, name: str, archive: bytes) -> None:
        self.name, self.folder, self.archive_digest = name, out / "results", digest(archive)
        self.last = read(self.folder / "scores.json")
        if (other := self.last.get("assignment", name)) != name:
            raise InputError(f"{out} holds the grades of {other}. Give {name} its own --out.")

    def key(self, upload: Files | None, metadata: bytes) -> str:
        """The same for the same zip, files and metadata. `upload` is None if it cannot be read."""
        return (
            f"{self.archive_digest}/{digest(b'' if upload is None else serial(upload), metadata)}"
        )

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

    def with_previous_scores(self, graded: list[tuple[Graded, str]]) -> list[Graded]:
        """A run that regrades nobody keeps the comparison that the last one made."""
        last = self.last.get("students", {})
        runs = [(item.submission.label, item, key) for item, key in graded]
        regraded = any(last.get(label, {"key": key})["key"] != key for label, _, key in runs)
        now, compared = dict(last), []
        for label, item, key in runs:
            previous = item.submission.earlier_score
            if label in last:
                previous = last[label]["score" if regraded else "previous"]
            if item.score is not None:
                now[label] = {"key": key, "score": item.score, "previous": previous}
            compared.append(replace(item, previous_score=previous))
        write(self.folder / "scores.json", assignment=self.name, students=now)
        return compared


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
