"""Word senses: a small wordnet reader, similarity measures and sense disambiguation."""

import math
import re
from collections import Counter, deque
from itertools import combinations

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
UPWARD = ("hypernym", "instance_hypernym")
LETTERS = re.compile("[a-z]+")


def parse_synsets(text):
    table = {}
    entry = None
    for number, raw in enumerate(text.splitlines(), start=1):
        line = raw.strip()
        if not line or line.startswith("#"):
            continue
        key, *rest = line.split(None, 1)
        if key not in KEYS:
            raise ValueError(f"line {number}: unknown key {key!r}")
        if not rest:
            raise ValueError(f"line {number}: {key} has no value")
        value = rest[0]
        if key == "synset":
            if value in table:
                raise ValueError(f"line {number}: {value} is defined twice")
            entry = table[value] = {}
        elif entry is None:
            raise ValueError(f"line {number}: a fact before any synset")
        else:
            entry.setdefault(key, []).append(value)
    return table


class WordNet:
    def __init__(self, path):
        with open(path, encoding="utf-8") as handle:
            self.synsets = parse_synsets(handle.read())
        self.index = {}
        self.links = {}
        self.depths = {}
        for name, entry in self.synsets.items():
            for spelling in entry.get("word", ()):
                self.index.setdefault(spelling.lower(), set()).add(name)
            for relation, opposite in OPPOSITES.items():
                for target in entry.get(relation, ()):
                    self.links.setdefault((name, relation), set()).add(target)
                    self.links.setdefault((target, opposite), set()).add(name)

    def senses(self, word):
        return sorted(self.index.get(word.lower(), ()))

    def related(self, name, relation):
        return sorted(self.links.get((name, relation), ()))

    def _spellings(self, names):
        """All the words of some synsets, sorted and without repeats."""
        return sorted({w for name in names for w in self.synsets[name]["word"]})

    def synonyms(self, word):
        return [w for w in self._spellings(self.senses(word)) if w.lower() != word.lower()]

    def related_words(self, word, relation):
        reached = []
        for sense in self.senses(word):
            reached.extend(self.related(sense, relation))
        return self._spellings(reached)

    def parents(self, name):
        above = {parent for kind in UPWARD for parent in self.related(name, kind)}
        return sorted(above)

    def paths(self, name):
        routes = [route + [name] for up in self.parents(name) for route in self.paths(up)]
        return sorted(routes) or [[name]]

    def depth(self, name):
        if name not in self.depths:
            self.depths[name] = 1 + max(map(self.depth, self.parents(name)), default=-1)
        return self.depths[name]

    def ancestors(self, name):
        steps = {name: 0}
        queue = deque([name])
        while queue:
            node = queue.popleft()
            for parent in self.parents(node):
                if parent not in steps:
                    steps[parent] = steps[node] + 1
                    queue.append(parent)
        return steps

    def _meeting_points(self, first, second):
        """Each common ancestor, with the length of the way through it."""
        left, right = self.ancestors(first), self.ancestors(second)
        return {node: left[node] + right[node] for node in left if node in right}

    def lowest_common_hypernyms(self, first, second):
        common = self._meeting_points(first, second)
        deepest = max(map(self.depth, common), default=0)
        return sorted(node for node in common if self.depth(node) == deepest)

    def distance(self, first, second):
        return min(self._meeting_points(first, second).values(), default=None)

    def path_similarity(self, first, second):
        gap = self.distance(first, second)
        return 0.0 if gap is None else 1 / (1 + gap)

    def wu_palmer(self, first, second):
        lowest = self.lowest_common_hypernyms(first, second)
        if not lowest:
            return 0.0
        pivot = lowest[0]
        shared = 2 * (self.depth(pivot) + 1)
        apart = self.distance(first, pivot) + self.distance(second, pivot)
        return shared / (shared + apart)

    def _closest_first(self, pairs):
        return sorted(pairs, key=lambda pair: (-self.path_similarity(*pair), pair))

    def closest_senses(self, first, second):
        pairs = [(a, b) for a in self.senses(first) for b in self.senses(second)]
        return self._closest_first(pairs)[0] if pairs else None

    def sense_pairs(self, word):
        return self._closest_first(combinations(self.senses(word), 2))

    def signature(self, name):
        entry = self.synsets[name]
        texts = entry.get("definition", []) + entry.get("example", [])
        return content_words(" ".join(texts))

    def lesk(self, word, sentence):
        context = context_of(word, sentence)
        overlaps = {name: len(self.signature(name) & context) for name in self.senses(word)}
        top = max(overlaps.values(), default=0)
        winners = [name for name, overlap in overlaps.items() if overlap == top]
        return winners[0] if len(winners) == 1 else None


def content_words(text):
    return set(LETTERS.findall(text.lower())) - STOP_WORDS


def context_of(word, sentence):
    return content_words(sentence) - content_words(word)


def prf(right, answered, wanted):
    """Precision, recall and F1 from three counts."""
    if right == 0:
        return 0.0, 0.0, 0.0
    precision, recall = right / answered, right / wanted
    return precision, recall, 2 * precision * recall / (precision + recall)


def score_senses(predicted, gold):
    hits = sum(guess == truth for guess, truth in zip(predicted, gold))
    return prf(hits, sum(guess is not None for guess in predicted), len(gold))


def disambiguate(wordnet, documents, uses):
    bags = {
        name: wordnet.signature(name) | content_words(" ".join(entry["word"]))
        for name, entry in wordnet.synsets.items()
    }
    spread = Counter(w for bag in bags.values() for w in bag)
    idf = {w: math.log(len(bags) / k) for w, k in spread.items()}
    sentence_words = [[content_words(" ".join(tokens)) for tokens in doc] for doc in documents]
    topics = [Counter(w for words in doc for w in words) for doc in sentence_words]
    profiles = {}

    def profile(name, word):
        """What does not depend on the text: the wide bag, the bigrams and the prior."""
        if (name, word) not in profiles:
            entry = wordnet.synsets[name]
            own = content_words(word)
            neighbours = {n for kind in OPPOSITES for n in wordnet.related(name, kind)}
            wide = bags[name].union(*(bags[n] for n in neighbours))
            bigrams = set()
            for example in entry.get("example", ()):
                pieces = example.lower().split()
                bigrams.update(zip(pieces, pieces[1:]))
            mentions = sum(1 for n in neighbours if bags[n] & own)
            prior = 2 * math.log(1 + mentions) + 2 * (entry["word"][0].lower() == word)
            profiles[name, word] = wide - own, math.sqrt(len(wide)) or 1, bigrams, prior
        return profiles[name, word]

    def score(name, d, s, p, word):
        clues, size, bigrams, prior = profile(name, word)
        near = math.fsum(idf[w] for w in clues & sentence_words[d][s])
        far = math.fsum(idf[w] * math.log(1 + topics[d][w]) for w in clues if w in topics[d])
        window = [token.lower() for token in documents[d][s][max(p - 1, 0) : p + 2]]
        phrase = any(pair in bigrams for pair in zip(window, window[1:]))
        return (2 * near + far) / size + 3 * phrase + prior

    return [max(wordnet.senses(use[3]), key=lambda name: score(name, *use)) for use in uses]


def group_uses(word, sentences, least=1):
    contexts = [context_of(word, sentence) for sentence in sentences]
    labels = [None] * len(contexts)
    groups = 0
    for start in range(len(contexts)):
        if labels[start] is not None:
            continue
        labels[start] = groups
        pending = [start]
        while pending:
            here = contexts[pending.pop()]
            for other in range(len(contexts)):
                if labels[other] is None and len(here & contexts[other]) >= least:
                    labels[other] = groups
                    pending.append(other)
        groups += 1
    return labels


def count_pairs(labels):
    """How many pairs of positions have equal labels."""
    return sum(n * (n - 1) // 2 for n in Counter(labels).values())


def score_groups(predicted, gold):
    return prf(count_pairs(zip(predicted, gold)), count_pairs(predicted), count_pairs(gold))
