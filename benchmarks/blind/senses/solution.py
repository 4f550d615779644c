"""Word senses."""

import math
import re
from collections import Counter, deque
from itertools import combinations, product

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
GLOSS_KEYS = ("definition", "example")


def parse_synsets(text):
    """Give each synset's name, with its keys and their values."""
    synsets = {}
    current = None
    for raw in text.splitlines():
        line = raw.strip()
        if not line or line.startswith("#"):
            continue
        key, *rest = line.split(maxsplit=1)
        if key not in KEYS:
            raise ValueError(f"unknown key {key!r}")
        if not rest:
            raise ValueError(f"{key!r} has no value")
        value = rest[0]
        if key == "synset":
            if value in synsets:
                raise ValueError(f"two synsets are named {value!r}")
            current = synsets[value] = {}
        elif current is None:
            raise ValueError("a fact comes before the first synset")
        else:
            current.setdefault(key, []).append(value)
    return synsets


def add_to(table, key, item):
    """Add an item to the set that a dict holds for a key."""
    table.setdefault(key, set()).add(item)


def breadth_first(start, next_nodes):
    """Give all that can be reached from start, each with its fewest steps."""
    steps = {start: 0}
    queue = deque([start])
    while queue:
        node = queue.popleft()
        for other in next_nodes(node):
            if other not in steps:
                steps[other] = steps[node] + 1
                queue.append(other)
    return steps


def all_best(items, score):
    """Give the sorted items that tie for the highest score."""
    scores = {item: score(item) for item in items}
    top = max(scores.values(), default=None)
    return sorted(item for item in scores if scores[item] == top)


class WordNet:
    def __init__(self, path):
        with open(path, encoding="utf-8") as file:
            self.synsets = parse_synsets(file.read())
        self.index = {}
        self.links = {}
        self.depths = {}
        for name, facts in self.synsets.items():
            for word in facts.get("word", []):
                add_to(self.index, word.lower(), name)
            for relation, opposite in OPPOSITES.items():
                for target in facts.get(relation, []):
                    add_to(self.links, (name, relation), target)
                    add_to(self.links, (target, opposite), name)

    def senses(self, word):
        return sorted(self.index.get(word.lower(), ()))

    def related(self, name, relation):
        return sorted(self.links.get((name, relation), ()))

    def _words_of(self, names):
        return sorted({word for name in names for word in self.synsets[name]["word"]})

    def synonyms(self, word):
        words = self._words_of(self.senses(word))
        return [other for other in words if other.lower() != word.lower()]

    def related_words(self, word, relation):
        reached = [name for sense in self.senses(word) for name in self.related(sense, relation)]
        return self._words_of(reached)

    def parents(self, name):
        return sorted({parent for kind in UPWARD for parent in self.related(name, kind)})

    def paths(self, name):
        parents = self.parents(name)
        if not parents:
            return [[name]]
        return sorted(path + [name] for parent in parents for path in self.paths(parent))

    def depth(self, name):
        if name not in self.depths:
            above = [self.depth(parent) for parent in self.parents(name)]
            self.depths[name] = 1 + max(above) if above else 0
        return self.depths[name]

    def ancestors(self, name):
        return breadth_first(name, self.parents)

    def _ways(self, first, second):
        """Give each common ancestor, with the length of the way that turns there."""
        up, down = self.ancestors(first), self.ancestors(second)
        return {name: up[name] + down[name] for name in up if name in down}

    def lowest_common_hypernyms(self, first, second):
        return all_best(self._ways(first, second), self.depth)

    def distance(self, first, second):
        return min(self._ways(first, second).values(), default=None)

    def path_similarity(self, first, second):
        links = self.distance(first, second)
        return 0.0 if links is None else 1 / (1 + links)

    def wu_palmer(self, first, second):
        lowest = self.lowest_common_hypernyms(first, second)
        if not lowest:
            return 0.0
        shared = lowest[0]
        n = self.depth(shared) + 1
        a, b = self.distance(first, shared), self.distance(second, shared)
        return 2 * n / (2 * n + a + b)

    def _nearest_first(self, pairs):
        return sorted(pairs, key=lambda pair: (-self.path_similarity(*pair), pair))

    def closest_senses(self, first, second):
        pairs = self._nearest_first(product(self.senses(first), self.senses(second)))
        return pairs[0] if pairs else None

    def sense_pairs(self, word):
        return self._nearest_first(combinations(self.senses(word), 2))

    def signature(self, name):
        return words_under(self.synsets[name], GLOSS_KEYS)

    def lesk(self, word, sentence):
        context = context_of(word, sentence)
        best = all_best(self.senses(word), lambda name: len(self.signature(name) & context))
        return best[0] if len(best) == 1 else None


def content_words(text):
    return set(re.findall("[a-z]+", text.lower())) - STOP_WORDS


def words_under(facts, keys):
    """Give the content words of a synset's values for these keys."""
    return content_words(" ".join(value for key in keys for value in facts.get(key, [])))


def context_of(word, sentence):
    return content_words(sentence) - content_words(word)


def precision_recall_f1(right, answered, wanted):
    if right == 0:
        return 0.0, 0.0, 0.0
    precision, recall = right / answered, right / wanted
    return precision, recall, 2 * precision * recall / (precision + recall)


def score_senses(predicted, gold):
    right = sum(guess == truth for guess, truth in zip(predicted, gold))
    answered = sum(guess is not None for guess in predicted)
    return precision_recall_f1(right, answered, len(gold))


def bigrams(tokens):
    lowered = [token.lower() for token in tokens]
    return set(zip(lowered, lowered[1:]))


def disambiguate(wordnet, documents, uses):
    """Score each sense by the handout's five parts, and take the best."""
    synsets = wordnet.synsets
    bags = {name: words_under(facts, ("word", *GLOSS_KEYS)) for name, facts in synsets.items()}
    holders = Counter(word for bag in bags.values() for word in bag)
    idf = {word: math.log(len(bags) / k) for word, k in holders.items()}
    sentence_words = [[content_words(" ".join(tokens)) for tokens in doc] for doc in documents]
    spread = [Counter(word for words in doc for word in words) for doc in sentence_words]
    profiles = {}

    def profile(name):
        if name not in profiles:
            near = {other for relation in OPPOSITES for other in wordnet.related(name, relation)}
            wide = bags[name].union(*(bags[other] for other in near))
            phrases = set()
            for example in synsets[name].get("example", []):
                phrases |= bigrams(example.split())
            profiles[name] = near, wide, phrases
        return profiles[name]

    def score(name, d, s, p, word):
        near, wide, phrases = profile(name)
        own = content_words(word)
        clues = wide - own
        size = math.sqrt(len(wide)) or 1.0
        local = math.fsum(idf[w] for w in clues & sentence_words[d][s]) / size
        topic = math.fsum(idf[w] * math.log(1 + spread[d][w]) for w in clues) / size
        phrase = bool(phrases & bigrams(documents[d][s][max(p - 1, 0) : p + 2]))
        mentions = math.log(1 + sum(bool(own & bags[other]) for other in near))
        listed_first = synsets[name]["word"][0].lower() == word.lower()
        return 2 * local + topic + 3 * phrase + 2 * mentions + 2 * listed_first

    return [
        max(wordnet.senses(use[3]), key=lambda name: score(name, *use), default=None)
        for use in uses
    ]


def group_uses(word, sentences, least=1):
    contexts = [context_of(word, sentence) for sentence in sentences]

    def joined(i):
        return [j for j in range(len(contexts)) if len(contexts[i] & contexts[j]) >= least]

    groups = [None] * len(sentences)
    number = 0
    for i in range(len(sentences)):
        if groups[i] is None:
            for member in breadth_first(i, joined):
                groups[member] = number
            number += 1
    return groups


def count_pairs(labels):
    """Count the pairs of positions that have the same label."""
    return sum(math.comb(n, 2) for n in Counter(labels).values())


def score_groups(predicted, gold):
    right = count_pairs(zip(predicted, gold))
    return precision_recall_f1(right, count_pairs(predicted), count_pairs(gold))
