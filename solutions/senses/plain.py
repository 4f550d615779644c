"""Word senses: a wordnet, similarity within it, and three ways to tell a word's uses apart."""

import re
from collections import Counter, deque
from functools import cache
from itertools import combinations, product
from math import log

OPPOSITES = {
    "hypernym": "hyponym",
    "hyponym": "hypernym",
    "instance_hypernym": "instance_hyponym",
    "instance_hyponym": "instance_hypernym",
    "part_holonym": "part_meronym",
    "part_meronym": "part_holonym",
    "member_holonym": "member_meronym",
    "member_meronym": "member_holonym",
    "substance_holonym": "substance_meronym",
    "substance_meronym": "substance_holonym",
    "antonym": "antonym",
}
KEYS = {"synset", "word", "definition", "example", *OPPOSITES}
STOP_WORDS = frozenset(
    """a about after all also an and any are as at be been but by can could did do for from had
    has have he her him his i if in into is it its me more my no not of on one or other our out s
    she so some someone something such t than that the their them then there these they this to
    up us was we were what when which who will with would you your""".split()
)

Synset = dict[str, list[str]]
Document = list[list[str]]
Use = tuple[int, int, int, str]
Scores = tuple[float, float, float]


def parse_synsets(text: str) -> dict[str, Synset]:
    synsets: dict[str, Synset] = {}
    synset = None
    for number, line in enumerate(text.splitlines(), 1):
        line = line.strip()
        if not line or line.startswith("#"):
            continue
        key, *value = line.split(maxsplit=1)
        if key not in KEYS:
            raise ValueError(f"line {number}: {key!r} is no key")
        if not value:
            raise ValueError(f"line {number}: {key} has no value")
        if key == "synset":
            if value[0] in synsets:
                raise ValueError(f"line {number}: a second synset is named {value[0]}")
            synset = synsets[value[0]] = {}
        elif synset is None:
            raise ValueError(f"line {number}: {key} comes before the first synset")
        else:
            synset.setdefault(key, []).append(value[0])
    return synsets


class WordNet:
    synsets: dict[str, Synset]
    index: dict[str, set[str]]
    links: dict[tuple[str, str], set[str]]
    depths: dict[str, int]

    def __init__(self, path: str) -> None:
        with open(path, encoding="utf-8-sig") as file:
            self.synsets = parse_synsets(file.read())
        self.index, self.links, self.depths = {}, {}, {}
        for name, synset in self.synsets.items():
            for word in synset.get("word", []):
                self.index.setdefault(word.lower(), set()).add(name)
            for relation in synset.keys() & OPPOSITES:
                for other in synset[relation]:
                    self.links.setdefault((name, relation), set()).add(other)
                    self.links.setdefault((other, OPPOSITES[relation]), set()).add(name)

    def senses(self, word: str) -> list[str]:
        return sorted(self.index.get(word.lower(), ()))

    def related(self, name: str, relation: str) -> list[str]:
        return sorted(self.links.get((name, relation), ()))

    def synonyms(self, word: str) -> list[str]:
        words = {each for name in self.senses(word) for each in self.synsets[name]["word"]}
        return sorted(each for each in words if each.lower() != word.lower())

    def related_words(self, word: str, relation: str) -> list[str]:
        names = [other for name in self.senses(word) for other in self.related(name, relation)]
        return sorted({each for name in names for each in self.synsets[name]["word"]})

    def parents(self, name: str) -> list[str]:
        return sorted(self.related(name, "hypernym") + self.related(name, "instance_hypernym"))

    def paths(self, name: str) -> list[list[str]]:
        above = [path for parent in self.parents(name) for path in self.paths(parent)]
        return sorted([*path, name] for path in above or [[]])

    def depth(self, name: str) -> int:
        if name not in self.depths:
            self.depths[name] = 1 + max(map(self.depth, self.parents(name)), default=-1)
        return self.depths[name]

    def ancestors(self, name: str) -> dict[str, int]:
        """Breadth first, so that the first way to reach a synset is a shortest one."""
        steps, waiting = {name: 0}, deque([name])
        while waiting:
            child = waiting.popleft()
            for parent in self.parents(child):
                if parent not in steps:
                    steps[parent] = steps[child] + 1
                    waiting.append(parent)
        return steps

    def lowest_common_hypernyms(self, first: str, second: str) -> list[str]:
        common = self.ancestors(first).keys() & self.ancestors(second).keys()
        greatest = max(map(self.depth, common), default=0)
        return sorted(name for name in common if self.depth(name) == greatest)

    def distance(self, first: str, second: str) -> int | None:
        up, down = self.ancestors(first), self.ancestors(second)
        return min((up[name] + down[name] for name in up if name in down), default=None)

    def path_similarity(self, first: str, second: str) -> float:
        distance = self.distance(first, second)
        return 0.0 if distance is None else 1 / (1 + distance)

    def wu_palmer(self, first: str, second: str) -> float:
        lowest = self.lowest_common_hypernyms(first, second)
        if not lowest:
            return 0.0
        shared = self.depth(lowest[0]) + 1
        apart = sum(self.distance(name, lowest[0]) or 0 for name in (first, second))
        return 2 * shared / (2 * shared + apart)

    def closest_senses(self, first: str, second: str) -> tuple[str, str] | None:
        pairs = product(self.senses(first), self.senses(second))
        return max(pairs, key=lambda pair: self.path_similarity(*pair), default=None)

    def sense_pairs(self, word: str) -> list[tuple[str, str]]:
        pairs = combinations(self.senses(word), 2)
        return sorted(pairs, key=lambda pair: -self.path_similarity(*pair))

    def signature(self, name: str) -> set[str]:
        synset = self.synsets[name]
        return content_words(" ".join(synset.get("definition", []) + synset.get("example", [])))

    def lesk(self, word: str, sentence: str) -> str | None:
        context = content_words(sentence) - content_words(word)
        overlaps = {name: len(self.signature(name) & context) for name in self.senses(word)}
        most = max(overlaps.values(), default=0)
        best = [name for name, overlap in overlaps.items() if overlap == most]
        return best[0] if len(best) == 1 else None


def content_words(text: str) -> set[str]:
    return set(re.findall("[a-z]+", text.lower())) - STOP_WORDS


def score_senses(predicted: list[str | None], gold: list[str]) -> Scores:
    right = sum(ours == theirs for ours, theirs in zip(predicted, gold, strict=True))
    return _scores(right, len(predicted) - predicted.count(None), len(gold))


def _scores(right: int, predicted: int, gold: int) -> Scores:
    if not right:
        return 0.0, 0.0, 0.0
    return right / predicted, right / gold, 2 * right / (predicted + gold)


def group_uses(word: str, sentences: list[str], least: int = 1) -> list[int]:
    contexts = [content_words(sentence) - content_words(word) for sentence in sentences]
    groups: dict[int, int] = {}
    for start in range(len(contexts)):
        if start in groups:
            continue
        groups[start] = max(groups.values(), default=-1) + 1
        waiting = [start]
        while waiting:
            context = contexts[waiting.pop()]
            for other in range(start, len(contexts)):
                if other not in groups and len(context & contexts[other]) >= least:
                    groups[other] = groups[start]
                    waiting.append(other)
    return [groups[use] for use in range(len(contexts))]


def score_groups(predicted: list[int], gold: list[str]) -> Scores:
    both = Counter(zip(predicted, gold, strict=True))
    right, ours, theirs = (
        sum(size * (size - 1) // 2 for size in sizes.values())
        for sizes in (both, Counter(predicted), Counter(gold))
    )
    return _scores(right, ours, theirs)


def disambiguate(wordnet: WordNet, documents: list[Document], uses: list[Use]) -> list[str | None]:
    bags = {
        n: wordnet.signature(n) | content_words(" ".join(s["word"]))
        for n, s in wordnet.synsets.items()
    }
    idf = {w: log(len(bags) / k) for w, k in Counter(w for b in bags.values() for w in b).items()}
    topics = [content_words(" ".join(t for s in d for t in s)) for d in documents]

    @cache
    def near(name: str) -> set[str]:
        return {o for r in OPPOSITES for o in wordnet.related(name, r)}

    @cache
    def wide(name: str) -> set[str]:
        return bags[name].union(*(bags[o] for o in near(name)))

    def score(name: str, d: int, s: int, word: str) -> float:
        own = content_words(word)
        a, b = (
            sum(idf[w] for w in sorted((wide(name) & c) - own)) / max(len(wide(name)), 1) ** 0.5
            for c in (content_words(" ".join(documents[d][s])), topics[d])
        )
        return (
            2 * a
            + b
            + 2 * log(1 + sum(bool(own & bags[o]) for o in near(name)))
            + 2 * (wordnet.synsets[name]["word"][0].lower() == word)
        )

    return [max(wordnet.senses(w), key=lambda n: score(n, d, s, w)) for d, s, _, w in uses]
