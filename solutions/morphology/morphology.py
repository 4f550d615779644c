"""How words are built: affixes, word trees, compounds and morphemes per word.

Morphemes are joined as they are spelt. Only `split_compounds` knows of changes in spelling.
"""

from collections.abc import Collection, Iterator
from math import inf, log10
from typing import Any

import regex

Tree = str | tuple[Any, Any]
Rule = tuple[str, str, str]

NOTATION = {
    "prefix": regex.compile(r"([a-z]+)-"),
    "suffix": regex.compile(r"-([a-z]+)"),
    "infix": regex.compile(r"<([a-z]+)>"),
    "circumfix": regex.compile(r"([a-z]+)-\.\.\.-([a-z]+)"),
    "interfix": regex.compile(r"-([a-z]+)-"),
}
VOWELS = "aeiou"

INFLECTIONS = frozenset({"s", "ed", "ing", "est"})
# With Greek and Latin combining forms, such as "bio" and "graphy".
PREFIXES = frozenset(
    """
    a ab ad aero after agro ambi an ante anti apo arch astro auto be bi bio cardio chemo chrono
    cine circum cis co com con contra counter cryo crypto cyber cyto de demi di dia dis dys eco
    electro em en endo epi ethno eu euro ex exo extra for fore gastro geo giga halo hemi hetero
    homo hydro hyper hypo il im immuno in infra inter intra ir iso kilo litho macro magneto mal
    maxi mega meta micro mid milli mini mis mono multi nano neo neuro nitro non ob omni ortho
    out over paleo pan para per peri petro phono photo physio poly post pre pro proto pseudo
    psycho pyro quasi radio re retro semi socio step stereo sub super supra sur syn techno tele
    tetra thermo trans tri turbo ultra un under uni vice zoo
    """.split()
)
SUFFIXES = frozenset(
    """
    ability able ably age al ally an ance ant ar ard arian ary ate ation cide cy dom ee eer en
    ence ent er ery ese esque ess eth ette fold ful fully gen genesis genic gram graph graphic
    graphy hood ia ial ian ible ic ical ide ier ify in ine ion ise ish ism ist ite itis ity ive
    ize kin less let like ling logy ly mania ment meter metry most ness oid ology or ory ose
    osis ous phile philia phobe phobia proof ry scope ship some ster th ty ure ward wards wise
    worthy y
    """.split()
)
ENDINGS = SUFFIXES | INFLECTIONS | {suffix + "s" for suffix in SUFFIXES} | {"es", "nesses"}
SHORTEST_ROOT = 3  # shorter strings are words by chance too often

# A word's weight is the base 10 logarithm of its count, and an analysis adds up its parts'.
AFFIX_WEIGHT = 7.5  # an affix counts as a fairly common word
SHORT_PENALTY = 1.5  # many strings of three letters are in the counts only as abbreviations
LEAST_WEIGHT = 10  # two rare words meet by chance more often than in a compound
PLURAL_MARGIN = 1  # a plural is seldom over ten times as common as its singular


def read_counts(path: str = "word_counts.txt") -> dict[str, int]:
    """Read a file that has a word and its count on each line."""
    with open(path, encoding="utf-8") as file:
        return {word: int(count) for word, count in map(str.split, file)}


def affix_kind(affix: str) -> str:
    for kind, pattern in NOTATION.items():
        if pattern.fullmatch(affix):
            return kind
    raise ValueError(f"{affix!r} is not an affix")


def attach(affix: str, base: str, second: str = "") -> str:
    kind = affix_kind(affix)
    if (kind == "interfix") != bool(second):
        raise ValueError("an interfix needs a second base, and no other affix takes one")
    if kind == "circumfix":
        before, after = affix.split("-...-")
        return before + base + after
    vowel = next((i for i, letter in enumerate(base) if letter in VOWELS), len(base))
    place = {"prefix": 0, "infix": vowel}.get(kind, len(base))
    return base[:place] + affix.strip("-<>") + base[place:] + second


def find_affixes(word: str, base: str, second: str = "") -> set[str]:
    """Guess from the lengths alone, and keep each guess that `attach` confirms."""
    extra = len(word) - len(base) - len(second)
    if extra <= 0:
        return set()
    if second:
        guesses = {f"-{word[len(base) : len(base) + extra]}-"}
    else:
        guesses = {f"{word[:extra]}-", f"-{word[-extra:]}"}
        guesses |= {f"<{word[i : i + extra]}>" for i in range(len(base) + 1)}
        guesses |= {f"{word[:i]}-...-{word[i + len(base) :]}" for i in range(1, extra)}
    return {affix for affix in guesses if attach(affix, base, second) == word}


def find_processes(words: list[list[str]], counts: dict[str, int]) -> list[set[str]]:
    return [_processes(morphemes, counts) for morphemes in words]


def _processes(morphemes: list[str], counts: dict[str, int]) -> set[str]:
    inflected = len(morphemes) > 1 and morphemes[-1] in INFLECTIONS
    stem = morphemes[:-1] if inflected else morphemes
    roots = sum(
        len(morpheme) >= SHORTEST_ROOT
        and not (index < len(stem) - 1 and morpheme in PREFIXES)
        and not (index > 0 and morpheme in ENDINGS)
        and morpheme in counts
        for index, morpheme in enumerate(stem)
    )
    found = {
        "inflection": inflected,
        "derivation": len(stem) > max(roots, 1),
        "compounding": roots > 1,
    }
    return {process for process, present in found.items() if present}


def tree_classes(tree: Tree, roots: dict[str, set[str]], rules: list[Rule]) -> set[str]:
    if isinstance(tree, str):
        return set(roots.get(tree, ()))
    left, right = tree
    affix, base = (left, right) if isinstance(left, str) and left.endswith("-") else (right, left)
    classes = tree_classes(base, roots, rules)
    return {gives for name, takes, gives in rules if name == affix and takes in classes}


def word_trees(morphemes: list[str], roots: dict[str, set[str]], rules: list[Rule]) -> set[Tree]:
    first, last = morphemes[0], morphemes[-1]
    trees: list[Tree] = [first] if len(morphemes) == 1 else []
    if first.endswith("-"):
        trees += [(first, base) for base in word_trees(morphemes[1:], roots, rules)]
    if last.startswith("-"):
        trees += [(base, last) for base in word_trees(morphemes[:-1], roots, rules)]
    return {tree for tree in trees if tree_classes(tree, roots, rules)}


def linked_splits(compound: str, lexicon: Collection[str], links: list[str]) -> list[list[str]]:
    splits = [[compound]] if compound in lexicon else []
    for end in range(1, len(compound)):
        word, rest = compound[:end], compound[end:]
        if word in lexicon:
            for link in ["", *links]:
                if rest.startswith(link):
                    head = [word, f"-{link}-"] if link else [word]
                    tails = linked_splits(rest[len(link) :], lexicon, links)
                    splits += [head + tail for tail in tails]
    return sorted(splits)


def best_split(compound: str, lexicon: Collection[str], links: list[str]) -> list[str]:
    def cost(split: list[str]) -> tuple[int, int, list[str]]:
        linking = sum(piece.startswith("-") for piece in split)
        return len(split) - linking, linking, split

    return min(linked_splits(compound, lexicon, links), key=cost, default=[])


def count_splits(compound: str, lexicon: Collection[str], links: list[str]) -> int:
    """`ways[start]` is the number of splits of `compound[start:]`."""
    size, longest = len(compound), max(map(len, lexicon), default=0)
    ways = [0] * (size + 1)
    for start in reversed(range(size)):
        ways[start] = int(compound[start:] in lexicon)
        for end in range(start + 1, min(start + longest + 1, size)):
            if compound[start:end] in lexicon:
                for link in ["", *links]:
                    if compound.startswith(link, end):
                        ways[start] += ways[end + len(link)]
    return ways[0]


def split_compounds(words: list[str], counts: dict[str, int]) -> list[list[str]]:
    return [_split_compound(word, counts) for word in words]


def _split_compound(word: str, counts: dict[str, int]) -> list[str]:
    """The heaviest cut into two roots, unless an affix and a known word weigh as much."""

    def weight(part: str) -> float:
        return log10(counts[part]) if part in counts else -inf

    def root_weight(part: str) -> float:
        if any(weight(base) > weight(part) - PLURAL_MARGIN for base in _bases(part, {"s"})):
            return -inf
        return weight(part) - SHORT_PENALTY * (len(part) == SHORTEST_ROOT)

    places = range(SHORTEST_ROOT, len(word) - SHORTEST_ROOT + 1)
    cuts = [
        (root_weight(left) + root_weight(right), [left, right])
        for left, right in ((word[:i], word[i:]) for i in places)
        if left in counts and right in counts and left not in PREFIXES and right not in ENDINGS
    ]
    best, parts = max(cuts, default=(-inf, [word]))
    if best <= LEAST_WEIGHT:
        return [word]
    rests = [word[i:] for i in range(2, places.stop) if word[:i] in PREFIXES]
    affixed = (weight(base) + AFFIX_WEIGHT for base in [*rests, *_bases(word, ENDINGS)])
    return parts if all(best > rival for rival in affixed) else [word]


def _bases(word: str, endings: Collection[str]) -> Iterator[str]:
    """Each spelling that the word may have had before it took one of the endings."""
    for size in range(1, len(word) - SHORTEST_ROOT + 1):
        base, ending = word[:-size], word[-size:]
        if ending in endings or (ending == "es" and base.endswith(("s", "x", "z", "h", "i"))):
            if ending != "s" or not base.endswith("s"):
                yield base
            if base.endswith("i"):
                yield base[:-1] + "y"
            if ending[0] in VOWELS:
                yield base + "e"
                if base[-1] == base[-2]:
                    yield base[:-1]


def count_morphemes(token: str) -> int:
    outside, infixes = regex.subn(r"<[^<>]*>", "", token)
    return infixes + sum(any(map(str.isalnum, piece)) for piece in outside.split("-"))


def morphemes_per_word(text: str) -> float:
    sizes = [count_morphemes(token) for token in text.split()]
    words = sum(size > 0 for size in sizes)
    return sum(sizes) / words if words else 0.0
