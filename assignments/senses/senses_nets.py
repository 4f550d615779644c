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
        if not is_crude(word) and word != "more":  # the only stop word of this shape
            words[word] = None
    return list(words)


def place(name: str) -> int:
    """A file has its synsets in the order of the numbers in their names, which are random."""
    return int(name.partition(".")[2])


class Net:
    """A synset's parents are added before it, so all that lies above it is known by then."""

    def __init__(self) -> None:
        self.words: dict[str, list[str]] = {}
        self.definitions: dict[str, list[str]] = {}
        self.examples: dict[str, list[list[str]]] = {}
        self.index: dict[str, set[str]] = {}
        self.links: list[Link] = []
        self.depths: dict[str, int] = {}
        self.paths: dict[str, list[list[str]]] = {}
        self.lengths: dict[str, dict[str, set[int]]] = {}  # of all the ways up to each ancestor

    def add(self, name: str, words: list[str], parents: list[str], classes: list[str]) -> None:
        """The synset is an instance of those of its parents that are `classes`."""
        self.words[name] = words
        for word in words:
            self.index.setdefault(word.lower(), set()).add(name)
        self.links += [(name, UPWARD[parent in classes], parent) for parent in parents]
        self.lengths[name] = defaultdict(set, {name: {0}})
        for parent in parents:
            for ancestor, lengths in self.lengths[parent].items():
                self.lengths[name][ancestor] |= {length + 1 for length in lengths}
        self.depths[name] = max(map(max, self.lengths[name].values()))

    def stated(self) -> list[Link]:
        """The links as the file has them: from one end, the other, or both."""
        forward = [link for number, link in enumerate(self.links) if number % 3 != 1]
        back = [(b, opposite(kind), a) for n, (a, kind, b) in enumerate(self.links) if n % 3]
        return forward + back

    def text(self) -> str:
        """The file. An example after the first has a capital and a comma."""
        lines = {name: [f"word {word}" for word in words] for name, words in self.words.items()}
        for name, definition in self.definitions.items():
            lines[name] += [f"definition {' '.join(definition)}"] * bool(definition)
            for number, (first, *rest) in enumerate(self.examples[name]):
                start = f"{first.title()}," if number else first
                lines[name].append(" ".join(["example", start, *rest]))
        for name, relation, other in self.stated():
            lines[name].append(f"{relation} {other}")
        names = sorted(lines, key=place)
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
    net, (root, phrase, accented, lone, *plain) = Net(), made_up(random, 26)
    spellings = [*plain, *plain[:8], *map(str.title, plain[:8]), *map(str.upper, plain[8:10])]
    labels = [*plain, *map(str.title, plain)]
    fixed = {34: max(plain), 37: max(plain).title(), 38: min(plain), 39: lone}  # for rare_parents
    compounds = [f"{phrase} {root}", f"{root}-{phrase}", f"{root}ox"]
    telling = 11  # the compounds' second sense, which has parts of them in an example
    odd = {
        3: [*compounds, root],
        8: [f"{accented}é", f"É{accented}"],
        telling: compounds,
        16: [accented, accented.title(), f"{accented} {root.title()}"],
        21: [accented],  # it has neither a definition nor an example
    }
    classes: list[list[str]] = [[], []]
    for number, tag in enumerate(random.sample(range(10, 100), 45)):
        words = random.sample(spellings, random.choice([1, 1, 2, 3]))
        words = list({word.lower(): word for word in words}.values())
        words = [lone] if number == 6 else words + odd.get(number, [])
        name = f"{fixed.get(number) or random.choice(labels)}.{tag}"
        earlier = classes[number % 7 == 1]
        parents = rare_parents(number, net, classes) or choose_parents(net, earlier, random)
        is_instance = number > 8 and number % 5 == 0
        net.add(name, words, parents, parents[: is_instance + (number == 40)])
        net.links += (
            [(name, UPWARD[0], parents[0])] if is_instance and number not in (30, 40) else []
        )
        net.paths[name] = sorted(
            [*path, name] for path in [p for parent in parents for p in net.paths[parent]] or [[]]
        )
        if not is_instance:
            earlier.append(name)
        net.definitions[name] = phrase_of(random, 3) if number % 11 != 10 else []
        net.examples[name] = [phrase_of(random, 2) for _ in range(number % 3 + (number % 12 == 2))]
        if net.examples[name] and number % 2:
            net.examples[name][0] += [words[0].lower()]
        if number == telling:
            net.examples[name][0] += [phrase, "ox", f"{root}oxen"]
    for relation in SIDEWAYS:
        names = random.sample(list(net.words), 5)
        net.links += [(names[a], relation, names[b]) for a, b in ((0, 1), (2, 1), (1, 3), (4, 3))]
    return net


def rare_parents(number: int, net: Net, classes: list[list[str]]) -> list[str]:
    """For a few synsets, the shapes that chance would seldom give."""
    names = list(net.words)
    if number in (37, 38, 39):  # three of one depth, whose order depends on letter case
        return [classes[0][1]]
    if number in (40, 41):  # which tie above these two
        return names[37:40] + classes[1][:1] * (number == 41)
    if number in (43, 44):  # nearer to one of the three
        return [names[41], names[37]]
    if number in (20, 25, 30, 32):  # a long way up, and a short one
        return [max(classes[0], key=net.depth), classes[0][number % 2]]
    if number == 33:  # under both roots
        return [classes[0][1], classes[1][1]]
    if number == 42:  # the deepest of three parents sorts last
        return [*classes[0][:2], names[34]]
    return []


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
            net.add(name, [name.split(".")[0]], random.sample(above, min(2, len(above))), [])
        above = layer
    return net
