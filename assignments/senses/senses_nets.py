"""Draws small wordnets of made-up words, and works out the right answers without the reference."""

from collections import defaultdict
from itertools import combinations, product
from random import Random

from autograder.corpora import is_crude

UPWARD = ("hypernym", "instance_hypernym")
SIDEWAYS = ("part_holonym", "member_holonym", "substance_holonym", "antonym")
CONTENT = """amber barrel candle cloud copper feather garden harbour island kettle ladder lantern
marble meadow needle orchard pebble ribbon saddle shadow thunder timber valley window ox""".split()
FILLERS = "the of a with and in that someone".split()

Link = tuple[str, str, str]
Pair = tuple[str, str]


def opposite(relation: str) -> str:
    return relation.replace("hyper", "hypo").replace("holo", "mero")


def made_up(random: Random, count: int) -> list[str]:
    words: dict[str, None] = {}
    while len(words) < count:
        word = "".join(random.choice("bdglmnrvz") + random.choice("aeiou") for _ in range(2))
        if not is_crude(word):
            words[word] = None
    return list(words)


class Net:
    """A synset's parents are added before it, so all that lies above it is known by then."""

    def __init__(self) -> None:
        self.words: dict[str, list[str]] = {}
        self.definitions: dict[str, list[str]] = {}
        self.examples: dict[str, list[list[str]]] = {}
        self.index: dict[str, list[str]] = {}
        self.links: list[Link] = []
        self.depths: dict[str, int] = {}
        self.paths: dict[str, list[list[str]]] = {}
        self.lengths: dict[str, dict[str, set[int]]] = {}  # of all the ways up to each ancestor

    def add(self, name: str, words: list[str], parents: list[str], relation: str) -> None:
        self.words[name] = words
        for word in words:
            self.index.setdefault(word.lower(), []).append(name)
        # Only the first parent has the relation, so an instance with two has one of each kind.
        self.links += [(name, relation if p == min(parents) else UPWARD[0], p) for p in parents]
        self.lengths[name] = defaultdict(set, {name: {0}})
        for parent in parents:
            for ancestor, lengths in self.lengths[parent].items():
                self.lengths[name][ancestor] |= {length + 1 for length in lengths}
        self.depths[name] = max(map(max, self.lengths[name].values()))

    def text(self, random: Random) -> str:
        """The file: synsets in any order, and each link from one end, the other, or both."""
        lines = {name: [f"word {word}" for word in words] for name, words in self.words.items()}
        for name, definition in self.definitions.items():
            lines[name] += [f"definition {' '.join(definition)}"] * bool(definition)
            lines[name] += [f"example {' '.join(example)}" for example in self.examples[name]]
        for number, (name, relation, other) in enumerate(self.links):
            if number % 3 != 1:
                lines[name].append(f"{relation} {other}")
            if number % 3 != 0:
                lines[other].append(f"{opposite(relation)} {name}")
        names = random.sample(list(lines), len(lines))
        return "\n".join("\n".join([f"synset {name}", *lines[name], ""]) for name in names)

    def senses(self, word: str) -> list[str]:
        return sorted(self.index.get(word.lower(), []))

    def related(self, name: str, relation: str) -> list[str]:
        forward = [b for a, kind, b in self.links if (a, kind) == (name, relation)]
        backward = [a for a, kind, b in self.links if (b, opposite(kind)) == (name, relation)]
        return sorted({*forward, *backward})

    def parents(self, name: str) -> list[str]:
        return sorted(above for above, lengths in self.lengths[name].items() if 1 in lengths)

    def depth(self, name: str) -> int:
        return self.depths[name]

    def ancestors(self, name: str) -> dict[str, int]:
        return {above: min(lengths) for above, lengths in self.lengths[name].items()}

    def routes(self, first: str, second: str) -> dict[str, int]:
        """Each common ancestor, with the fewest links on a way that turns there."""
        up, down = self.lengths[first], self.lengths[second]
        return {name: min(up[name]) + min(down[name]) for name in up if name in down}

    def lowest_common_hypernyms(self, first: str, second: str) -> list[str]:
        depths = {name: self.depth(name) for name in self.routes(first, second)}
        greatest = max(depths.values(), default=0)
        return sorted(name for name, depth in depths.items() if depth == greatest)

    def distance(self, first: str, second: str) -> int | None:
        return min(self.routes(first, second).values(), default=None)

    def path_similarity(self, first: str, second: str) -> float:
        return max((1 / (1 + n) for n in self.routes(first, second).values()), default=0.0)

    def wu_palmer(self, first: str, second: str, which: int = 0) -> float:
        if not (lowest := self.lowest_common_hypernyms(first, second)):
            return 0.0
        above = lowest[which]
        apart = sum(min(self.routes(name, above).values()) for name in (first, second))
        return 1 / (1 + apart / 2 / (self.depth(above) + 1))

    def ranked(self, pairs: list[Pair]) -> list[Pair]:
        return sorted(pairs, key=lambda pair: (-self.path_similarity(*pair), pair))

    def crossings(self, first: str, second: str) -> list[Pair]:
        return self.ranked(list(product(self.senses(first), self.senses(second))))

    def sense_pairs(self, word: str) -> list[Pair]:
        return self.ranked(list(combinations(self.senses(word), 2)))

    def signature(self, name: str) -> set[str]:
        return set(self.definitions[name]).union(*self.examples[name]) - set(FILLERS)


def draw_net(random: Random) -> Net:
    """Two hierarchies, with several parents, instances, and words of many senses and spellings."""
    net, (root, phrase, accented, *plain) = Net(), made_up(random, 25)
    spellings = [*plain, *plain[:8], *map(str.title, plain[:8])]
    telling = 11  # the phrase's second sense, which has a part of the phrase in an example
    odd = {3: f"{phrase} {root}", 8: f"{accented}é", telling: f"{phrase} {root}"}
    classes: list[list[str]] = [[], []]
    for number, tag in enumerate(random.sample(range(10, 100), 44)):
        words = random.sample(spellings, random.choice([1, 1, 2, 3]))
        words = list({word.lower(): word for word in words}.values())
        words += [odd[number]] if number in odd else []
        name = f"{words[0].lower()}.{tag}"
        earlier = classes[number % 7 == 1]
        parents = choose_parents(net, earlier, random)
        is_instance = number > 8 and number % 5 == 0
        net.add(name, words, parents, UPWARD[is_instance])
        net.links += [(name, UPWARD[0], min(parents))] if is_instance and number % 10 else []
        net.paths[name] = sorted(
            [*path, name] for path in [p for parent in parents for p in net.paths[parent]] or [[]]
        )
        if not is_instance:
            earlier.append(name)
        net.definitions[name] = phrase_of(random, 3) if number % 11 != 10 else []
        net.examples[name] = [phrase_of(random, 2) for _ in range(number % 3)]
        if net.examples[name] and number % 2:
            net.examples[name][0] += [words[0].lower(), *[phrase] * (number == telling)]
    for relation in SIDEWAYS:
        names = random.sample(list(net.words), 5)
        net.links += [(names[a], relation, names[b]) for a, b in ((0, 1), (2, 1), (1, 3), (4, 3))]
    return net


def choose_parents(net: Net, earlier: list[str], random: Random) -> list[str]:
    """Ties need two synsets under the same two parents, of one depth, so those are made often."""
    if not earlier:
        return []
    first = random.choice(earlier[-6:])
    level = [name for name in earlier if net.depth(name) == net.depth(first)]
    twins = [net.parents(name) for name in earlier if len({*net.parents(name)} & {*level}) > 1]
    choices = [[first]] * 3 + [
        [first, random.choice(own)] for own in (earlier, earlier[:6], earlier[:6], level)
    ]
    return list(dict.fromkeys(random.choice(choices + twins[:2])))


def phrase_of(random: Random, size: int) -> list[str]:
    first, *rest = random.sample(CONTENT, size)
    return [first, random.choice(FILLERS), *rest]


def draw_tangle(random: Random, layers: int = 40, width: int = 5) -> Net:
    """Each synset has two parents in the layer above, so its paths double with each layer."""
    net, words = Net(), made_up(random, 30)
    tags = iter(random.sample(range(100, 1000), layers * width))
    above: list[str] = []
    for _ in range(layers):
        layer = [f"{random.choice(words)}.{next(tags)}" for _ in range(width)]
        for name in layer:
            net.add(name, [name.split(".")[0]], random.sample(above, min(2, len(above))), UPWARD[0])
        above = layer
    return net
