"""What a batch keeps in its output folder: each result as it finishes, and the last scores."""

import hashlib
import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from autograder.files import InputError, write_atomically

from .model import Graded

FORMAT = 1


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(c).digest() for c in contents)).hexdigest()[:24]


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


class Store:
    def __init__(self, out: Path, name: str, archive: bytes) -> None:
        self.name, self.results = name, out / "results" / digest(archive)
        self.scores = out / "results" / "scores.json"
        self.last = read(self.scores)
        if (other := self.last.get("assignment", name)) != name:
            raise InputError(f"{out} holds the grades of {other}. Give {name} its own --out.")

    def path(self, upload: bytes, metadata: bytes) -> Path:
        return self.results / f"{digest(upload, metadata)}.json"

    def with_previous_scores(self, graded: list[tuple[Graded, Path]]) -> list[Graded]:
        """A run that regrades nobody keeps the comparison that the last one made."""
        last = self.last.get("students", {})
        runs = [
            (item.submission.label, item, f"{path.parent.name}/{path.stem}")
            for item, path in graded
        ]
        regraded = any(last.get(name, {"key": key})["key"] != key for name, _, key in runs)
        now, compared = dict(last), []
        for name, item, key in runs:
            previous = item.submission.earlier_score
            if name in last:
                previous = last[name]["score" if regraded else "previous"]
            if item.score is not None:
                now[name] = {"key": key, "score": item.score, "previous": previous}
            compared.append(replace(item, previous_score=previous))
        write(self.scores, assignment=self.name, students=now)
        return compared
