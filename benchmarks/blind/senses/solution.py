"""Word senses. README.md explains each task."""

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

Synset = dict[str, list[str]]  # each key of the file, with its values
Document = list[list[str]]  # sentences, each a list of tokens
Use = tuple[int, int, int, str]  # document, sentence, position, word
Scores = tuple[float, float, float]  # precision, recall, F1

UPWARD = ("hypernym", "instance_hypernym")


def parse_synsets(text: str) -> dict[str, Synset]:
    """Read the text of a wordnet file. Give each synset's name, with its keys and their values."""
    synsets = {}
    current = None
    for raw in text.splitlines():
        line = raw.strip()
        if not line or line.startswith("#"):
            continue
        pieces = line.split(maxsplit=1)
        if len(pieces) < 2:
            raise ValueError(f"no value: {line!r}")
        key, value = pieces
        if key not in KEYS:
            raise ValueError(f"unknown key: {key!r}")
        if key == "synset":
            if value in synsets:
                raise ValueError(f"repeated name: {value!r}")
            current = synsets[value] = {}
        elif current is None:
            raise ValueError(f"fact before the first synset: {line!r}")
        else:
            current.setdefault(key, []).append(value)
    return synsets


class WordNet:
    """A wordnet, read from a file."""

    def __init__(self, path: str) -> None:
        """Read a UTF-8 file, and fill the attributes. Each link goes into `links` both ways."""
        with open(path, encoding="utf-8") as file:
            self.synsets = parse_synsets(file.read())
        self.index = {}
        self.links = {}
        self.depths = {}
        for name, facts in self.synsets.items():
            for word in facts.get("word", []):
                self.index.setdefault(word.lower(), set()).add(name)
            for relation, opposite in OPPOSITES.items():
                for target in facts.get(relation, []):
                    self.links.setdefault((name, relation), set()).add(target)
                    self.links.setdefault((target, opposite), set()).add(name)

    def senses(self, word: str) -> list[str]:
        """Give the sorted names of the synsets that have this word, ignoring letter case."""
        return sorted(self.index.get(word.lower(), ()))

    def related(self, name: str, relation: str) -> list[str]:
        """Give the sorted names that one link of this relation leads to."""
        return sorted(self.links.get((name, relation), ()))

    def synonyms(self, word: str) -> list[str]:
        """Give the other words of all this word's senses."""
        words = words_of(self, self.senses(word))
        return [other for other in words if other.lower() != word.lower()]

    def related_words(self, word: str, relation: str) -> list[str]:
        """Give the words of the synsets related to any of this word's senses."""
        reached = [name for sense in self.senses(word) for name in self.related(sense, relation)]
        return words_of(self, reached)

    def parents(self, name: str) -> list[str]:
        """Give the synset's hypernyms and instance hypernyms, in one sorted list."""
        return sorted(linked(self, name, UPWARD))

    def paths(self, name: str) -> list[list[str]]:
        """Give every path from a root down to this synset, in a sorted list."""
        above = [path for parent in self.parents(name) for path in self.paths(parent)]
        if not above:
            return [[name]]
        return sorted(path + [name] for path in above)

    def depth(self, name: str) -> int:
        """Count the links on the synset's longest path. A root's depth is 0."""
        if name not in self.depths:
            self.depths[name] = max((self.depth(p) + 1 for p in self.parents(name)), default=0)
        return self.depths[name]

    def ancestors(self, name: str) -> dict[str, int]:
        """Give the synset itself and all above it, each with the fewest links up to it."""
        return breadth_first(name, self.parents)

    def lowest_common_hypernyms(self, first: str, second: str) -> list[str]:
        """Give the sorted names of the two synsets' common ancestors of the greatest depth."""
        common = self.ancestors(first).keys() & self.ancestors(second).keys()
        deepest = max(map(self.depth, common), default=0)
        return sorted(name for name in common if self.depth(name) == deepest)

    def distance(self, first: str, second: str) -> int | None:
        """Count the fewest links up from one synset and then down to the other, or give None."""
        up, down = self.ancestors(first), self.ancestors(second)
        return min((up[name] + down[name] for name in up if name in down), default=None)

    def path_similarity(self, first: str, second: str) -> float:
        """Give 1 / (1 + distance) for two synsets, or 0.0 if they have no common ancestor."""
        links = self.distance(first, second)
        return 0.0 if links is None else 1 / (1 + links)

    def wu_palmer(self, first: str, second: str) -> float:
        """Give 2n / (2n + a + b) for two synsets, or 0.0 if they have no common ancestor."""
        lowest = self.lowest_common_hypernyms(first, second)
        if not lowest:
            return 0.0
        shared = lowest[0]
        n = self.depth(shared) + 1
        a, b = self.distance(first, shared), self.distance(second, shared)
        return 2 * n / (2 * n + a + b)

    def closest_senses(self, first: str, second: str) -> tuple[str, str] | None:
        """Give a sense of each of two words: the pair with the highest path similarity."""
        pairs = product(self.senses(first), self.senses(second))
        return max(pairs, key=lambda pair: self.path_similarity(*pair), default=None)

    def sense_pairs(self, word: str) -> list[tuple[str, str]]:
        """Give each pair of the word's senses once, with the highest path similarity first."""
        pairs = combinations(self.senses(word), 2)
        return sorted(pairs, key=lambda pair: -self.path_similarity(*pair))

    def signature(self, name: str) -> set[str]:
        """Give the content words of the synset's definition and examples."""
        facts = self.synsets[name]
        return content_words(" ".join(facts.get("definition", []) + facts.get("example", [])))

    def lesk(self, word: str, sentence: str) -> str | None:
        """Give the sense whose signature shares the most with the sentence, or None in a tie."""
        context = context_of(word, sentence)
        overlaps = {name: len(self.signature(name) & context) for name in self.senses(word)}
        most = max(overlaps.values(), default=0)
        winners = [name for name in overlaps if overlaps[name] == most]
        return winners[0] if len(winners) == 1 else None


def words_of(wordnet: WordNet, names: list[str]) -> list[str]:
    """Give the sorted words of these synsets, with each spelling once."""
    return sorted({word for name in names for word in wordnet.synsets[name]["word"]})


def linked(wordnet: WordNet, name: str, relations) -> set[str]:
    """Give the synsets that are one link away by any of these relations."""
    return {other for relation in relations for other in wordnet.related(name, relation)}


def breadth_first(start, successors) -> dict:
    """Give all that can be reached from the start, each with the fewest steps to it."""
    steps = {start: 0}
    queue = deque([start])
    while queue:
        node = queue.popleft()
        for following in successors(node):
            if following not in steps:
                steps[following] = steps[node] + 1
                queue.append(following)
    return steps


def content_words(text: str) -> set[str]:
    """Give the runs of the letters a to z in the lower-cased text, without STOP_WORDS."""
    return set(re.findall("[a-z]+", text.lower())) - STOP_WORDS


def context_of(word: str, sentence: str) -> set[str]:
    """Give the sentence's content words, less those of the word."""
    return content_words(sentence) - content_words(word)


def scores(right: int, answered: int, wanted: int) -> Scores:
    """Give precision, recall and F1 from the three counts."""
    if right == 0:
        return 0.0, 0.0, 0.0
    precision, recall = right / answered, right / wanted
    return precision, recall, 2 * precision * recall / (precision + recall)


def score_senses(predicted: list[str | None], gold: list[str]) -> Scores:
    """Give precision, recall and F1. None is no answer."""
    right = sum(answer == truth for answer, truth in zip(predicted, gold))
    answered = sum(answer is not None for answer in predicted)
    return scores(right, answered, len(gold))


def bigrams(tokens: list[str]) -> set[tuple[str, str]]:
    """Give each two tokens that stand side by side, in lower case."""
    lowered = [token.lower() for token in tokens]
    return set(zip(lowered, lowered[1:]))


def match(wide_bag: set[str], weights: dict[str, float], idf: dict[str, float]) -> float:
    """Tell how well a wide bag matches a context whose words have these weights."""
    if not wide_bag:
        return 0.0
    total = math.fsum(idf[w] * weights[w] for w in wide_bag if w in weights)
    return total / math.sqrt(len(wide_bag))


def disambiguate(wordnet: WordNet, documents: list[Document], uses: list[Use]) -> list[str | None]:
    """Choose a sense for each use, by the handout's five weighted parts."""
    bags = {
        name: wordnet.signature(name) | content_words(" ".join(facts["word"]))
        for name, facts in wordnet.synsets.items()
    }
    holders = Counter(w for bag in bags.values() for w in bag)
    idf = {w: math.log(len(bags) / k) for w, k in holders.items()}
    neighbours = {name: linked(wordnet, name, OPPOSITES) for name in bags}
    wide = {name: bags[name].union(*(bags[n] for n in neighbours[name])) for name in bags}
    contents = [[content_words(" ".join(tokens)) for tokens in document] for document in documents]
    topics = [Counter(w for words in document for w in words) for document in contents]

    answers = []
    for d, s, p, word in uses:
        own = content_words(word)
        near = dict.fromkeys(contents[d][s] - own, 1.0)
        far = {w: math.log(1 + n) for w, n in topics[d].items() if w not in own}
        phrases = bigrams(documents[d][s][max(p - 1, 0) : p + 2])
        totals = {}
        for name in wordnet.senses(word):
            facts = wordnet.synsets[name]
            in_example = any(phrases & bigrams(text.split()) for text in facts.get("example", []))
            mentions = sum(1 for other in neighbours[name] if own & bags[other])
            totals[name] = (
                2 * match(wide[name], near, idf)
                + match(wide[name], far, idf)
                + 3 * in_example
                + 2 * math.log(1 + mentions)
                + 2 * (facts["word"][0].lower() == word)
            )
        answers.append(max(totals, key=totals.get, default=None))
    return answers


def group_uses(word: str, sentences: list[str], least: int = 1) -> list[int]:
    """Give each sentence's group. Groups are numbered from 0, in order of first appearance."""
    contexts = [context_of(word, sentence) for sentence in sentences]

    def joined(i: int) -> list[int]:
        return [j for j, other in enumerate(contexts) if len(contexts[i] & other) >= least]

    groups = [None] * len(sentences)
    number = 0
    for i in range(len(sentences)):
        if groups[i] is None:
            for member in breadth_first(i, joined):
                groups[member] = number
            number += 1
    return groups


def pairs_together(labels: list) -> set[tuple[int, int]]:
    """Give the pairs of positions that have the same label."""
    return {(i, j) for i, j in combinations(range(len(labels)), 2) if labels[i] == labels[j]}


def score_groups(predicted: list[int], gold: list[str]) -> Scores:
    """Give precision, recall and F1 over pairs of uses."""
    ours, theirs = pairs_together(predicted), pairs_together(gold)
    return scores(len(ours & theirs), len(ours), len(theirs))
