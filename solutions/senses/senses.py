"""Word senses: a wordnet, similarity within it, and three ways to tell a word's uses apart."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from functools import cache
from itertools import combinations, pairwise, product
from math import fsum, hypot, log, log1p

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
        return sorted({*self.related(name, "hypernym"), *self.related(name, "instance_hypernym")})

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


# Each signal's weight without WordNet's order of senses, and with it. Both columns are rounded
# from a logistic regression on SemCor's public documents.
WEIGHTS = {
    "document": (0.1, 0.08),
    "sentences": (0.5, 0.5),
    "window": (0.45, 0.6),
    "phrases": (0.7, 0.6),
    "kin": (0.35, 0.35),
    "mentions": (0.55, 0.05),
    "heads": (0.6, 0.2),
    "alone": (-0.4, -0.2),
    "technical": (-1.0, -0.65),
    "examples": (0.0, -0.45),
    "depth": (0.0, 0.07),
}
STEEPNESS = 2.8  # a sense's probability falls as a power of its place in the order
FLATTENING = 0.5  # and more gently, by this times the logarithm of their number, among many senses
WINDOW = 2  # tokens on each side of a use
KIN_STEPS = 2  # higher ancestors are shared by too many nouns to tell anything
ENDING = re.compile("(?<=...)(ies|es|s|ed|ing|e|y)$")
STEM_LETTERS = 6  # so that finance meets financial


def disambiguate(wordnet: WordNet, documents: list[Document], uses: list[Use]) -> list[str | None]:
    return [
        max(senses, key=lambda name: _weigh(senses[name], ordered=False), default=None)
        for senses in _Evidence(wordnet).gather(documents, uses)
    ]


def disambiguate_in_order(
    wordnet: WordNet, documents: list[Document], uses: list[Use], order: dict[str, list[str]]
) -> list[str]:
    """No task: `order` has each word's senses, commonest first, which students are not given."""
    answers = []
    for (*_, word), senses in zip(uses, _Evidence(wordnet).gather(documents, uses), strict=True):
        power = STEEPNESS - FLATTENING * log(len(senses))
        scores = {
            name: _weigh(senses[name], ordered=True) - power * log(place)
            for place, name in enumerate(order[word], 1)
        }
        answers.append(max(scores, key=scores.__getitem__))
    return answers


def _weigh(signals: dict[str, float], ordered: bool) -> float:
    return sum(WEIGHTS[signal][ordered] * value for signal, value in signals.items())


@cache
def _stem(word: str) -> str:
    return ENDING.sub("", word.lower())[:STEM_LETTERS]


def _stems(texts: list[str]) -> set[str]:
    return set(map(_stem, content_words(" ".join(texts))))


class _Evidence:
    """Measures the signals of WEIGHTS. Sums are sorted or exact, so no set's order breaks a tie."""

    def __init__(self, wordnet: WordNet) -> None:
        self.wordnet = wordnet
        self.texts = {
            name: [
                text for key in ("word", "definition", "example") for text in synset.get(key, [])
            ]
            for name, synset in wordnet.synsets.items()
        }
        self.stems = {name: sorted(_stems(texts)) for name, texts in self.texts.items()}
        spread = Counter(stem for stems in self.stems.values() for stem in stems)
        self.idf = {stem: log(len(self.stems) / count) for stem, count in spread.items()}
        self.profile = cache(self.make_profile)

    def make_profile(
        self, name: str, word: str
    ) -> tuple[dict[str, float], set[tuple[str, str]], list[str], dict[str, float]]:
        """A sense's weighted stems, pairs of neighbouring stems, near ancestors and priors."""
        wordnet, synset, own = self.wordnet, self.wordnet.synsets[name], _stems([word])
        neighbours = [other for kind in OPPOSITES for other in wordnet.related(name, kind)]
        counts = Counter(stem for each in [name, name, *neighbours] for stem in self.stems[each])
        vector = {stem: log1p(count) * self.idf[stem] for stem, count in counts.items()}
        length = hypot(*vector.values()) or 1
        weights = {s: x * self.idf[s] / length for s, x in vector.items() if s not in own}
        tokens = [re.findall("[a-z]+", text.lower()) for text in self.texts[name]]
        pairs = {pair for each in tokens for pair in pairwise(map(_stem, each))}
        kin = [each for each, steps in wordnet.ancestors(name).items() if steps <= KIN_STEPS]
        priors = {
            "mentions": log1p(sum(not own.isdisjoint(self.stems[each]) for each in neighbours)),
            "heads": synset["word"][0].lower() == word,
            "alone": len(synset["word"]) == 1,
            "technical": "".join(synset.get("definition", [])).startswith("("),
            "examples": log1p(len(synset.get("example", []))),
            "depth": wordnet.depth(name),
        }
        return weights, pairs, kin, priors

    def gather(
        self, documents: list[Document], uses: list[Use]
    ) -> Iterator[dict[str, dict[str, float]]]:
        """For each use, the signals of each of its word's senses."""
        stems = [[_stems(sentence) for sentence in document] for document in documents]
        topics = [Counter(stem for each in document for stem in each) for document in stems]
        places = defaultdict(list)
        for document, sentence, _, word in uses:
            places[document, word].append(stems[document][sentence])
        votes: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
        for document, word in places:
            for name in self.wordnet.senses(word):
                for ancestor in self.profile(name, word)[2]:
                    votes[document, ancestor][word] += 1

        @cache
        def discourse(document: int, word: str, name: str) -> dict[str, float]:
            """What all of a word's uses in one document share, since they tend to share a sense."""
            weights, _, kin, priors = self.profile(name, word)
            topic, own = topics[document], places[document, word]
            shares = (
                count / len(self.wordnet.senses(other))
                for ancestor in kin
                for other, count in votes[document, ancestor].items()
                if other != word
            )
            return priors | {
                "document": fsum(weights[s] * log1p(topic[s]) for s in weights.keys() & topic),
                "sentences": fsum(weights.get(s, 0) for s in set().union(*own)) / len(own) ** 0.5,
                "kin": log1p(sum(shares)),
            }

        for document, sentence, position, word in uses:
            tokens = documents[document][sentence]
            window = _stems(tokens[max(position - WINDOW, 0) : position + WINDOW + 1])
            phrases = set(pairwise(map(_stem, tokens[max(position - 1, 0) : position + 2])))
            senses = {}
            for name in self.wordnet.senses(word):
                weights, pairs, _, _ = self.profile(name, word)
                senses[name] = discourse(document, word, name) | {
                    "window": fsum(weights.get(stem, 0) for stem in window),
                    "phrases": len(phrases & pairs),
                }
            yield senses
