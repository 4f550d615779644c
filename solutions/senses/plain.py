"""Word senses: read a wordnet, compare senses, and choose a word's sense in text.

A `name` is a synset's, such as "bank.river". A `word` is text, such as "bank".
No function may change its arguments.
"""

import math
import re
from collections import Counter, deque
from collections.abc import Sequence
from itertools import combinations, pairwise, product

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
STOP_WORD_TEXT = """
    a about after all also an and any are as at be been but by can could did do for from had has
    have he her him his i if in into is it its me more my no not of on one or other our out s
    she so some someone something such t than that the their them then there these they this to
    up us was we were what when which who will with would you your
"""
STOP_WORDS = frozenset(STOP_WORD_TEXT.split())

# The weights of the five parts of a sense's score in `disambiguate`.
SENTENCE_WEIGHT = 2
DOCUMENT_WEIGHT = 1
PHRASE_WEIGHT = 3
MENTION_WEIGHT = 2
FIRST_WORD_WEIGHT = 2

Synset = dict[str, list[str]]  # each key of the file, with its values
Document = list[list[str]]  # sentences, each a list of tokens
Use = tuple[int, int, int, str]  # document, sentence, position, word
Scores = tuple[float, float, float]  # precision, recall, F1


def parse_synsets(text: str) -> dict[str, Synset]:
    """Read the text of a wordnet file. Give each synset's name, with its keys and their values.

    Raise ValueError for an unknown key, a key with no value, a fact before the first synset,
    or a name that two synsets have.

    >>> parse_synsets("synset car.n\\nword car\\nword motor car\\nhypernym vehicle.n")
    {'car.n': {'word': ['car', 'motor car'], 'hypernym': ['vehicle.n']}}
    """
    synsets: dict[str, Synset] = {}
    facts: Synset | None = None
    for raw_line in text.splitlines():
        line = raw_line.strip()
        if not line or line.startswith("#"):
            continue
        pieces = line.split(maxsplit=1)
        if len(pieces) < 2:
            raise ValueError(f"key with no value: {line!r}")
        key, value = pieces
        if key not in KEYS:
            raise ValueError(f"unknown key: {key!r}")
        if key == "synset":
            if value in synsets:
                raise ValueError(f"repeated synset name: {value!r}")
            facts = {}
            synsets[value] = facts
        elif facts is None:
            raise ValueError(f"fact before the first synset: {line!r}")
        else:
            facts.setdefault(key, []).append(value)
    return synsets


class WordNet:
    """A graph of synsets. All that an object knows is in these four attributes."""

    synsets: dict[str, Synset]  # what parse_synsets gives
    index: dict[str, set[str]]  # each word in lower case, with the names of its synsets
    links: dict[tuple[str, str], set[str]]  # each (name, relation), with the names it leads to
    depths: dict[str, int]  # the depths found so far; empty at first

    def __init__(self, path: str) -> None:
        """Read a UTF-8 file, and fill the attributes. Each link goes into `links` both ways."""
        with open(path, encoding="utf-8") as file:
            self.synsets = parse_synsets(file.read())
        self.index = {}
        self.links = {}
        self.depths = {}
        for name, facts in self.synsets.items():
            for word in facts["word"]:
                self.index.setdefault(word.lower(), set()).add(name)
            for relation, opposite in OPPOSITES.items():
                for target in facts.get(relation, []):
                    self.links.setdefault((name, relation), set()).add(target)
                    self.links.setdefault((target, opposite), set()).add(name)

    def senses(self, word: str) -> list[str]:
        """Give the sorted names of the synsets that have this word, ignoring letter case.

        >>> WordNet("tiny.txt").senses("Crane")
        ['crane.bird', 'crane.machine']
        """
        return sorted(self.index.get(word.lower(), set()))

    def related(self, name: str, relation: str) -> list[str]:
        """Give the sorted names that one link of this relation leads to.

        >>> WordNet("tiny.txt").related("bird.n", "hyponym")
        ['crane.bird', 'heron.n', 'parrot.n']
        """
        return sorted(self.links.get((name, relation), set()))

    def synonyms(self, word: str) -> list[str]:
        """Give the other words of all this word's senses: sorted, once each, spelt as in the file.

        >>> WordNet("tiny.txt").synonyms("star")
        ['ace', 'champion', 'lead']
        """
        words = {other for name in self.senses(word) for other in self.synsets[name]["word"]}
        return sorted(other for other in words if other.lower() != word.lower())

    def related_words(self, word: str, relation: str) -> list[str]:
        """Give the words of the synsets related to any of this word's senses: sorted, once each.

        >>> WordNet("tiny.txt").related_words("crane", "hypernym")
        ['bird', 'machine']
        """
        words: set[str] = set()
        for name in self.senses(word):
            for target in self.related(name, relation):
                words.update(self.synsets[target]["word"])
        return sorted(words)

    def parents(self, name: str) -> list[str]:
        """Give the synset's hypernyms and instance hypernyms, in one sorted list.

        >>> WordNet("tiny.txt").parents("dog.n")
        ['mammal.n', 'pet.n']
        """
        return sorted({*self.related(name, "hypernym"), *self.related(name, "instance_hypernym")})

    def paths(self, name: str) -> list[list[str]]:
        """Give every path from a root down to this synset, in a sorted list.

        >>> WordNet("tiny.txt").paths("artifact.n")
        [['entity.n', 'object.n', 'artifact.n']]
        """
        parents = self.parents(name)
        if not parents:
            return [[name]]
        return sorted(path + [name] for parent in parents for path in self.paths(parent))

    def depth(self, name: str) -> int:
        """Count the links on the synset's longest path. A root's depth is 0.

        >>> WordNet("tiny.txt").depth("dog.n")
        5
        """
        if name not in self.depths:
            through_parents = [self.depth(parent) + 1 for parent in self.parents(name)]
            self.depths[name] = max(through_parents, default=0)
        return self.depths[name]

    def ancestors(self, name: str) -> dict[str, int]:
        """Give the synset itself and all above it, each with the fewest links up to it.

        >>> sorted(WordNet("tiny.txt").ancestors("artifact.n").items())
        [('artifact.n', 0), ('entity.n', 2), ('object.n', 1)]
        """
        links_up = {name: 0}
        to_visit = deque([name])
        while to_visit:
            current = to_visit.popleft()
            for parent in self.parents(current):
                if parent not in links_up:
                    links_up[parent] = links_up[current] + 1
                    to_visit.append(parent)
        return links_up

    def lowest_common_hypernyms(self, first: str, second: str) -> list[str]:
        """Give the sorted names of the two synsets' common ancestors of the greatest depth.

        >>> WordNet("tiny.txt").lowest_common_hypernyms("dog.n", "parrot.n")
        ['animal.n', 'pet.n']
        """
        common = self.ancestors(first).keys() & self.ancestors(second).keys()
        greatest = max((self.depth(name) for name in common), default=0)
        return sorted(name for name in common if self.depth(name) == greatest)

    def distance(self, first: str, second: str) -> int | None:
        """Count the fewest links up from one synset and then down to the other, or give None.

        >>> WordNet("tiny.txt").distance("crane.bird", "crane.machine")
        7
        """
        above_first = self.ancestors(first)
        above_second = self.ancestors(second)
        common = above_first.keys() & above_second.keys()
        return min((above_first[name] + above_second[name] for name in common), default=None)

    def path_similarity(self, first: str, second: str) -> float:
        """Give 1 / (1 + distance) for two synsets, or 0.0 if they have no common ancestor.

        >>> WordNet("tiny.txt").path_similarity("crane.bird", "crane.machine")
        0.125
        """
        distance = self.distance(first, second)
        return 0.0 if distance is None else 1 / (1 + distance)

    def wu_palmer(self, first: str, second: str) -> float:
        """Give 2n / (2n + a + b) for two synsets, or 0.0 if they have no common ancestor.

        Take the first of their lowest common hypernyms. Its depth plus 1 is n, and its
        distances from the two synsets are a and b.

        >>> WordNet("tiny.txt").wu_palmer("dog.n", "crane.machine")
        0.4
        """
        lowest = self.lowest_common_hypernyms(first, second)
        if not lowest:
            return 0.0
        hypernym = lowest[0]
        n = self.depth(hypernym) + 1
        a = self.distance(first, hypernym)
        b = self.distance(second, hypernym)
        assert a is not None and b is not None  # the hypernym is an ancestor of both
        return 2 * n / (2 * n + a + b)

    def closest_senses(self, first: str, second: str) -> tuple[str, str] | None:
        """Give a sense of each of two words: the pair with the highest path similarity.

        In a tie, give the pair that sorts first. Give None if either word is unknown.

        >>> WordNet("tiny.txt").closest_senses("crane", "heron")
        ('crane.bird', 'heron.n')
        """
        pairs = list(product(self.senses(first), self.senses(second)))
        if not pairs:
            return None
        return max(pairs, key=lambda pair: self.path_similarity(*pair))

    def sense_pairs(self, word: str) -> list[tuple[str, str]]:
        """Give each pair of the word's senses once, with the highest path similarity first.

        The two names of a pair are in sorted order, and so are pairs that tie.

        >>> WordNet("tiny.txt").sense_pairs("bank")[0]
        ('bank.heap', 'bank.river')
        """
        pairs = combinations(self.senses(word), 2)
        return sorted(pairs, key=lambda pair: -self.path_similarity(*pair))

    def signature(self, name: str) -> set[str]:
        """Give the content words of the synset's definition and examples.

        >>> sorted(WordNet("tiny.txt").signature("crane.bird"))
        ['bird', 'crane', 'long', 'marsh', 'neck', 'tall', 'waded']
        """
        facts = self.synsets[name]
        return content_words(" ".join(facts.get("definition", []) + facts.get("example", [])))

    def lesk(self, word: str, sentence: str) -> str | None:
        """Give the sense whose signature shares the most with the sentence, or None in a tie.

        The word's own content words do not count. An unknown word gives None.

        >>> WordNet("tiny.txt").lesk("bank", "The bank lends money.")
        'bank.firm'
        """
        context = context_of(word, sentence)
        overlaps = {name: len(self.signature(name) & context) for name in self.senses(word)}
        greatest = max(overlaps.values(), default=0)
        best = [name for name, overlap in overlaps.items() if overlap == greatest]
        return best[0] if len(best) == 1 else None


def content_words(text: str) -> set[str]:
    """Give the runs of the letters a to z in the lower-cased text, without STOP_WORDS.

    >>> sorted(content_words("The bank's 2 well-known loans"))
    ['bank', 'known', 'loans', 'well']
    """
    return set(re.findall("[a-z]+", text.lower())) - STOP_WORDS


def context_of(word: str, sentence: str) -> set[str]:
    """Give the sentence's content words, less those of the word itself."""
    return content_words(sentence) - content_words(word)


def scores_from_counts(right: int, predicted: int, gold: int) -> Scores:
    """Give precision, recall and F1 from the numbers of right, predicted and gold items."""
    if right == 0:
        return 0.0, 0.0, 0.0
    precision = right / predicted
    recall = right / gold
    return precision, recall, 2 * precision * recall / (precision + recall)


def score_senses(predicted: list[str | None], gold: list[str]) -> Scores:
    """Give precision, recall and F1. None is no answer. With nothing right, all three are 0.0.

    >>> score_senses(["a", None, "b", None], ["a", "a", "a", "b"])[:2]
    (0.5, 0.25)
    """
    right = sum(answer == sense for answer, sense in zip(predicted, gold, strict=False))
    answered = sum(answer is not None for answer in predicted)
    return scores_from_counts(right, answered, len(gold))


def document_weights(document: Document) -> dict[str, float]:
    """Give each content word log(1 + n), where n of the document's sentences have it."""
    counts = Counter(term for tokens in document for term in content_words(" ".join(tokens)))
    return {term: math.log(1 + count) for term, count in counts.items()}


class SenseScorer:
    """Scores how well a sense fits a use, from the text around it and from two priors."""

    def __init__(self, wordnet: WordNet) -> None:
        """Work out every synset's bag and every content word's idf."""
        self.wordnet = wordnet
        self.bags = {
            name: wordnet.signature(name) | content_words(" ".join(facts["word"]))
            for name, facts in wordnet.synsets.items()
        }
        counts = Counter(term for bag in self.bags.values() for term in bag)
        self.idf = {term: math.log(len(self.bags) / count) for term, count in counts.items()}
        self.wide_bags: dict[str, set[str]] = {}

    def neighbours(self, name: str) -> set[str]:
        """Give the synsets one link away, by any relation."""
        return {other for relation in OPPOSITES for other in self.wordnet.related(name, relation)}

    def wide_bag(self, name: str) -> set[str]:
        """Give the union of the synset's bag and those of its neighbours."""
        if name not in self.wide_bags:
            nearby = [self.bags[other] for other in self.neighbours(name)]
            self.wide_bags[name] = self.bags[name].union(*nearby)
        return self.wide_bags[name]

    def match(self, name: str, word: str, context: dict[str, float]) -> float:
        """Add up the weighted idf of the context's words in the wide bag, scaled for its size."""
        bag = self.wide_bag(name)
        if not bag:
            return 0.0
        shared = (context.keys() & bag) - content_words(word)
        return math.fsum(self.idf[term] * context[term] for term in shared) / math.sqrt(len(bag))

    def has_phrase(self, name: str, tokens: list[str], position: int) -> bool:
        """Tell whether the token and one beside it stand side by side in one of the examples."""
        window = [token.lower() for token in tokens[max(position - 1, 0) : position + 2]]
        phrases = set(pairwise(window))
        for example in self.wordnet.synsets[name].get("example", []):
            if not phrases.isdisjoint(pairwise(example.lower().split())):
                return True
        return False

    def mentions(self, name: str, word: str) -> int:
        """Count the neighbours that have a content word of `word` in their own bag."""
        own = content_words(word)
        return sum(1 for other in self.neighbours(name) if own & self.bags[other])

    def score(
        self, name: str, word: str, tokens: list[str], position: int, topic: dict[str, float]
    ) -> float:
        """Add up the five weighted parts. `topic` is what `document_weights` gives."""
        sentence = dict.fromkeys(content_words(" ".join(tokens)), 1.0)
        is_first = self.wordnet.synsets[name]["word"][0].lower() == word.lower()
        return (
            SENTENCE_WEIGHT * self.match(name, word, sentence)
            + DOCUMENT_WEIGHT * self.match(name, word, topic)
            + PHRASE_WEIGHT * self.has_phrase(name, tokens, position)
            + MENTION_WEIGHT * math.log(1 + self.mentions(name, word))
            + FIRST_WORD_WEIGHT * is_first
        )


def disambiguate(wordnet: WordNet, documents: list[Document], uses: list[Use]) -> list[str | None]:
    """Choose a sense for each use by taking the one that `SenseScorer` scores highest.

    The use (d, s, p, word) is the token documents[d][s][p]. Its answer is one of
    wordnet.senses(word), or None.
    """
    scorer = SenseScorer(wordnet)
    topics = [document_weights(document) for document in documents]
    answers: list[str | None] = []
    for d, s, p, word in uses:
        scores = {
            name: scorer.score(name, word, documents[d][s], p, topics[d])
            for name in wordnet.senses(word)
        }
        answers.append(max(scores, key=lambda name: scores[name], default=None))
    return answers


def group_uses(word: str, sentences: list[str], least: int = 1) -> list[int]:
    """Give each sentence's group. Groups are numbered from 0, in order of first appearance.

    Two sentences are joined if they share at least `least` content words, without the word's
    own. A group is all that a chain of joins connects.

    >>> group_uses("bank", ["a bank loan", "the river bank", "a loan from the bank"])
    [0, 1, 0]
    """
    contexts = [context_of(word, sentence) for sentence in sentences]
    groups: dict[int, int] = {}
    number = 0
    for start in range(len(contexts)):
        if start in groups:
            continue
        groups[start] = number
        to_visit = deque([start])
        while to_visit:
            current = contexts[to_visit.popleft()]
            for other, context in enumerate(contexts):
                if other not in groups and len(current & context) >= least:
                    groups[other] = number
                    to_visit.append(other)
        number += 1
    return [groups[position] for position in range(len(contexts))]


def matching_pairs(labels: Sequence[int | str]) -> set[tuple[int, int]]:
    """Give the pairs of positions (i, j), with i < j, that have the same label."""
    return {(i, j) for i, j in combinations(range(len(labels)), 2) if labels[i] == labels[j]}


def score_groups(predicted: list[int], gold: list[str]) -> Scores:
    """Give precision, recall and F1 over pairs of uses. With no right pair, all three are 0.0.

    >>> score_groups([0, 0, 0, 0], ["a", "a", "a", "b"])[:2]
    (0.5, 1.0)
    """
    predicted_pairs = matching_pairs(predicted)
    gold_pairs = matching_pairs(gold)
    right = len(predicted_pairs & gold_pairs)
    return scores_from_counts(right, len(predicted_pairs), len(gold_pairs))
