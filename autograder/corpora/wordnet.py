"""Reads a wordnet of nouns: Princeton's files, or the builtin's table."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

from autograder.corpora.crude import is_crude, is_surely_crude
from autograder.files import read_text

_POINTERS = {
    "@": "hypernym",
    "~": "hyponym",
    "@i": "instance_hypernym",
    "~i": "instance_hyponym",
    "%p": "part_meronym",
    "#p": "part_holonym",
    "%m": "member_meronym",
    "#m": "member_holonym",
    "%s": "substance_meronym",
    "#s": "substance_holonym",
    "!": "antonym",
}
_USAGE = ";u"
_CRUDE_USAGES = {"obscenity.n.02", "ethnic_slur.n.01", "disparagement.n.01"}
_ENDS = {"hypernym": "hyponym", "holonym": "meronym", "antonym": "antonym"}


@dataclass(frozen=True)
class Synset:
    """One sense, with the lemmas that have it. It has only the kinds of relation that it needs."""

    name: str
    lemmas: tuple[str, ...]
    definition: str
    examples: tuple[str, ...]
    relations: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Wordnet:
    """Synsets by name, and each lower-case lemma's names, commonest first."""

    synsets: dict[str, Synset] = field(repr=False)
    senses: dict[str, tuple[str, ...]] = field(repr=False)


def read_princeton(data: Path, index: Path) -> tuple[Wordnet, dict[str, list[str]]]:
    """Without crude senses, and each lemma's names with them, since SemCor counts them."""
    offsets = {row[0]: row[-int(row[2]) :] for row in map(str.split, _entries(index))}
    rows = [line.partition(" | ")[::2] for line in _entries(data)]
    names = {}
    for fields, _ in rows:
        offset, _, _, _, first = fields.split(maxsplit=5)[:5]
        names[offset] = _name(first, offsets[first.lower()].index(offset))
    synsets, crude = {}, set()
    for fields, gloss in rows:
        synset, usages = _synset(fields.split(), gloss, names)
        synsets[synset.name] = synset
        is_coarse = is_crude(synset.lemmas[0]) or is_surely_crude(synset.definition)
        if is_coarse or usages & _CRUDE_USAGES:
            crude.add(synset.name)
    senses = {lemma: [names[offset] for offset in own] for lemma, own in offsets.items()}
    return _without(synsets, senses, crude), senses


def read_table(path: Path) -> tuple[Wordnet, dict[str, str]]:
    """builtin/README.md has the format. Also gives the name that each key has become."""
    rows = [line.split("\t") for line in read_text(path).split("\n") if line]
    keys: dict[str, list[str]] = defaultdict(list)
    names = {}
    links: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for key, lemmas, relations, *_ in rows:
        first = lemmas.split()[0]
        names[key] = _name(first, len(keys[first.lower()]))
        for lemma in lemmas.lower().split():
            keys[lemma].append(key)
        for kind, other in (link.split("=") for link in relations.split()):
            start, _, end = kind.rpartition("_")
            links[key][kind].append(other)
            links[other][f"{start}_{_ENDS[end]}".lstrip("_")].append(key)
    synsets = {
        names[key]: Synset(
            names[key],
            tuple(lemmas.split()),
            definition,
            tuple(filter(None, "".join(examples).split(" | "))),
            {kind: tuple(names[k] for k in others) for kind, others in links[key].items()},
        )
        for key, lemmas, _, definition, *examples in rows
    }
    senses = {lemma: tuple(names[key] for key in own) for lemma, own in sorted(keys.items())}
    return Wordnet(synsets, senses), names


def _entries(path: Path) -> list[str]:
    """The licence at the top is indented."""
    return [line.rstrip() for line in read_text(path).split("\n") if line[:1].strip()]


def _name(lemma: str, place: int) -> str:
    """As NLTK names it."""
    return f"{lemma.lower()}.n.{place + 1:02}"


def _synset(fields: list[str], gloss: str, names: dict[str, str]) -> tuple[Synset, set[str]]:
    end = 4 + 2 * int(fields[3], 16)
    pointers = fields[end + 1 :]
    relations: dict[str, dict[str, None]] = defaultdict(dict)
    for symbol, offset, tag in zip(pointers[::4], pointers[1::4], pointers[2::4], strict=True):
        if tag == "n":
            relations[symbol][names[offset]] = None
    synset = Synset(
        names[fields[0]],
        tuple(fields[4:end:2]),
        re.sub(r'".*?"', "", gloss).strip().strip("; "),
        tuple(re.findall(r'"(.*?)"', gloss)),
        {_POINTERS[symbol]: tuple(to) for symbol, to in relations.items() if symbol in _POINTERS},
    )
    return synset, set(relations[_USAGE])


def _without(synsets: dict[str, Synset], senses: dict[str, list[str]], crude: set[str]) -> Wordnet:
    """All below a crude sense go too, so that every sense that stays has all its paths."""
    gone = set[str]()
    while crude := crude - gone:
        gone |= crude
        below = (synsets[name].relations for name in crude)
        crude = {n for r in below for n in (*r.get("hyponym", ()), *r.get("instance_hyponym", ()))}

    def kept(names: tuple[str, ...] | list[str]) -> tuple[str, ...]:
        return tuple(name for name in names if name not in gone)

    polite = {lemma: kept(own) for lemma, own in senses.items() if not is_crude(lemma)}
    return Wordnet(
        {
            name: replace(
                synset,
                lemmas=tuple(lemma for lemma in synset.lemmas if lemma.lower() in polite),
                examples=tuple(text for text in synset.examples if not is_surely_crude(text)),
                relations={kind: own for kind, to in synset.relations.items() if (own := kept(to))},
            )
            for name, synset in synsets.items()
            if name not in gone
        },
        {lemma: own for lemma, own in polite.items() if own},
    )
