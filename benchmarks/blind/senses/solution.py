"""A small wordnet reader, with similarity measures and sense disambiguation."""

import math
import re
from collections import Counter, deque
from functools import cache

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
            raise ValueError(f"line {number}: {key!r} has no value")
        value = rest[0]
        if key == "synset":
            if value in table:
                raise ValueError(f"line {number}: second synset named {value!r}")
            entry = table[value] = {}
        elif entry is None:
            raise ValueError(f"line {number}: fact before any synset")
        else:
            entry.setdefault(key, []).append(value)
    return table


class WordNet:
    def __init__(self, path):
        with open(path, encoding="utf-8") as source:
            self.synsets = parse_synsets(source.read())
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
        return sorted({w for name in names for w in self.synsets[name]["word"]})

    def synonyms(self, word):
        return [w for w in self._spellings(self.senses(word)) if w.lower() != word.lower()]

    def related_words(self, word, relation):
        reached = []
        for sense in self.senses(word):
            reached += self.related(sense, relation)
        return self._spellings(reached)

    def parents(self, name):
        return sorted({up for relation in UPWARD for up in self.related(name, relation)})

    def paths(self, name):
        found = [path + [name] for up in self.parents(name) for path in self.paths(up)]
        return sorted(found) or [[name]]

    def depth(self, name):
        if name not in self.depths:
            above = [self.depth(up) for up in self.parents(name)]
            self.depths[name] = max(above, default=-1) + 1
        return self.depths[name]

    def ancestors(self, name):
        steps = {name: 0}
        waiting = deque([name])
        while waiting:
            here = waiting.popleft()
            for up in self.parents(here):
                if up not in steps:
                    steps[up] = steps[here] + 1
                    waiting.append(up)
        return steps

    def lowest_common_hypernyms(self, first, second):
        shared = self.ancestors(first).keys() & self.ancestors(second).keys()
        deepest = max(map(self.depth, shared), default=0)
        return sorted(name for name in shared if self.depth(name) == deepest)

    def distance(self, first, second):
        left, right = self.ancestors(first), self.ancestors(second)
        return min((left[top] + right[top] for top in left if top in right), default=None)

    def path_similarity(self, first, second):
        gap = self.distance(first, second)
        return 0.0 if gap is None else 1 / (1 + gap)

    def wu_palmer(self, first, second):
        lowest = self.lowest_common_hypernyms(first, second)
        if not lowest:
            return 0.0
        meeting = lowest[0]
        twice = 2 * (self.depth(meeting) + 1)
        apart = sum(self.distance(end, meeting) for end in (first, second))
        return twice / (twice + apart)

    def _ranked(self, pairs):
        """Order pairs of names from most to least alike, and by name in a tie."""
        return sorted(pairs, key=lambda pair: (-self.path_similarity(*pair), pair))

    def closest_senses(self, first, second):
        ranked = self._ranked((a, b) for a in self.senses(first) for b in self.senses(second))
        return ranked[0] if ranked else None

    def sense_pairs(self, word):
        names = self.senses(word)
        return self._ranked((a, b) for a in names for b in names if a < b)

    def signature(self, name):
        entry = self.synsets[name]
        texts = entry.get("definition", []) + entry.get("example", [])
        return content_words(" ".join(texts))

    def lesk(self, word, sentence):
        context = context_of(word, sentence)
        overlaps = {name: len(self.signature(name) & context) for name in self.senses(word)}
        best = max(overlaps.values(), default=0)
        winners = [name for name, overlap in overlaps.items() if overlap == best]
        return winners[0] if len(winners) == 1 else None


def content_words(text):
    return set(re.findall("[a-z]+", text.lower())) - STOP_WORDS


def context_of(word, sentence):
    return content_words(sentence) - content_words(word)


def scores_from_counts(hits, offered, wanted):
    if hits == 0:
        return 0.0, 0.0, 0.0
    precision, recall = hits / offered, hits / wanted
    return precision, recall, 2 * precision * recall / (precision + recall)


def score_senses(predicted, gold):
    answered = [(guess, truth) for guess, truth in zip(predicted, gold) if guess is not None]
    right = sum(guess == truth for guess, truth in answered)
    return scores_from_counts(right, len(answered), len(gold))


def disambiguate(wordnet, documents, uses):
    bags = {
        name: wordnet.signature(name) | content_words(" ".join(entry["word"]))
        for name, entry in wordnet.synsets.items()
    }
    spread = Counter(term for bag in bags.values() for term in bag)
    idf = {term: math.log(len(bags) / k) for term, k in spread.items()}
    terms = [[content_words(" ".join(tokens)) for tokens in document] for document in documents]
    topics = [Counter(term for line in lines for term in line) for lines in terms]

    @cache
    def neighbours(name):
        return {other for relation in OPPOSITES for other in wordnet.related(name, relation)}

    @cache
    def wide_bag(name):
        return bags[name].union(*(bags[other] for other in neighbours(name)))

    @cache
    def example_bigrams(name):
        bigrams = set()
        for example in wordnet.synsets[name].get("example", ()):
            pieces = example.lower().split()
            bigrams.update(zip(pieces, pieces[1:]))
        return bigrams

    def match(name, context, weight):
        wide = wide_bag(name)
        if not wide:
            return 0.0
        return math.fsum(idf[t] * weight(t) for t in wide & context) / math.sqrt(len(wide))

    @cache
    def standing(d, word, name):
        """Add the parts that are the same for every use of a word in one document."""
        own = content_words(word)
        topic = match(name, topics[d].keys() - own, lambda t: math.log1p(topics[d][t]))
        mentions = sum(1 for other in neighbours(name) if bags[other] & own)
        listed_first = wordnet.synsets[name]["word"][0].lower() == word
        return topic + 2 * math.log1p(mentions) + 2 * listed_first

    def choose(d, s, p, word):
        near = terms[d][s] - content_words(word)
        window = [token.lower() for token in documents[d][s][max(p - 1, 0) : p + 2]]
        phrases = set(zip(window, window[1:]))

        def total(name):
            quoted = bool(phrases & example_bigrams(name))
            return 2 * match(name, near, lambda t: 1) + 3 * quoted + standing(d, word, name)

        return max(wordnet.senses(word), key=total, default=None)

    return [choose(*use) for use in uses]


def group_uses(word, sentences, least=1):
    contexts = [context_of(word, sentence) for sentence in sentences]
    labels = [None] * len(contexts)
    fresh = 0
    for start in range(len(contexts)):
        if labels[start] is not None:
            continue
        labels[start] = fresh
        stack = [start]
        while stack:
            i = stack.pop()
            for j in range(len(contexts)):
                if labels[j] is None and len(contexts[i] & contexts[j]) >= least:
                    labels[j] = fresh
                    stack.append(j)
        fresh += 1
    return labels


def pairs_alike(items):
    return sum(n * (n - 1) // 2 for n in Counter(items).values())


def score_groups(predicted, gold):
    both = pairs_alike(zip(predicted, gold))
    return scores_from_counts(both, pairs_alike(predicted), pairs_alike(gold))
