"""What is known of each source of data: its credit, its licence files and its datasheet."""

from dataclasses import dataclass, field
from pathlib import Path

import tomli

from autograder.corpora.downloads import fetch
from autograder.corpora.installed import installed_file


@dataclass(frozen=True)
class Source:
    """The texts are Markdown. Students read them, so none says which files are hidden."""

    title: str
    credit: str
    source: str
    licence: str
    language: str
    genres: str  # empty if the data names its own
    labelled_by: str
    not_known: str
    notices: dict[str, bytes] = field(default_factory=dict, repr=False)


def source_of(name: str) -> Source:
    """From sources.toml, with the licence files that it names."""
    known = tomli.loads(Path(__file__).with_name("sources.toml").read_text(encoding="utf-8"))
    facts = known.get(known[name].get("like"), {}) | known[name]
    facts.pop("like", None)
    notices = {file.replace("/", "-"): fetch(file).read_bytes() for file in facts.pop("files", [])}
    for notice, place in facts.pop("installed", {}).items():
        notices[notice] = installed_file(*place)
    notices |= {notice: text.encode() for notice, text in facts.pop("notices", {}).items()}
    return Source(**{key: " ".join(text.split()) for key, text in facts.items()}, notices=notices)
