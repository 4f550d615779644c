"""Writes part of the corpus's wordnet in the handout's format, without its order of senses."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from autograder.corpora import Wordnet, is_crude

UPWARD = ("hypernym", "instance_hypernym")
STATED = (*UPWARD, "part_holonym", "member_holonym", "substance_holonym", "antonym")


def around(wordnet: Wordnet, senses: list[str]) -> set[str]:
    """The senses, all that is one link away, and all above those. Right or wrong plays no part."""
    synsets = wordnet.synsets
    waiting = senses + [
        n for name in senses for own in synsets[name].relations.values() for n in own
    ]
    found: set[str] = set()
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += [n for kind in UPWARD for n in synsets[name].relations.get(kind, ())]
    return found


def disguise(wordnet: Wordnet, names: Iterable[str], random: Random) -> dict[str, str]:
    """New names, in a new order. The number in `bank.n.01` would give away the commonest sense."""
    shuffled = sorted(names)
    random.shuffle(shuffled)
    synsets, seen = wordnet.synsets, Counter[str]()
    renamed = {}
    for name in shuffled:
        head = synsets[name].lemmas[0].lower()
        seen[head] += 1
        renamed[name] = f"{head}.{seen[head]}"
    return renamed


def wordnet_text(wordnet: Wordnet, names: dict[str, str]) -> str:
    """The file of these synsets, under their new names. Most links are stated from one end."""
    blocks = []
    for old, name in sorted(names.items(), key=lambda item: item[1]):
        synset = wordnet.synsets[old]
        facts = [("synset", name), *(("word", word.replace("_", " ")) for word in synset.lemmas)]
        texts = [("definition", synset.definition), *(("example", e) for e in synset.examples)]
        facts += [(key, text) for key, text in texts if not is_crude(text)]
        for kind in STATED:
            others = sorted(names[n] for n in synset.relations.get(kind, ()) if n in names)
            facts += [(kind, other) for other in others]
        blocks.append("".join(f"{key} {value.strip()}\n" for key, value in facts if value.strip()))
    return "\n".join(blocks)
