"""How words are built. README.md explains each task.

No function may change its arguments.
"""

import re
from collections.abc import Collection
from typing import Any

Tree = str | tuple[Any, Any]  # a root, (prefix, tree) or (tree, suffix)
Rule = tuple[str, str, str]  # an affix, the class that it takes, and the class that it gives

# English affixes, for Tasks 3 and 9. You may change these lists.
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


def read_counts(path: str = "word_counts.txt") -> dict[str, int]:
    """Read a file that has a word and its count on each line."""
    with open(path, encoding="utf-8") as file:
        return {word: int(count) for word, count in map(str.split, file)}


VOWELS = "aeiou"
SHAPES = {
    "prefix": r"[a-z]+-",
    "suffix": r"-[a-z]+",
    "infix": r"<[a-z]+>",
    "circumfix": r"[a-z]+-\.\.\.-[a-z]+",
    "interfix": r"-[a-z]+-",
}
MIN_ROOT = 3


def affix_kind(affix: str) -> str:
    """Name the kind of an affix, or raise ValueError."""
    for kind, shape in SHAPES.items():
        if re.fullmatch(shape, affix):
            return kind
    raise ValueError(f"not an affix: {affix!r}")


def infix_position(base: str) -> int:
    """The index of the first vowel, or the end if there is none."""
    return next((i for i, letter in enumerate(base) if letter in VOWELS), len(base))


def attach(affix: str, base: str, second: str = "") -> str:
    """Put an affix on a base, or an interfix between two."""
    kind = affix_kind(affix)
    if (kind == "interfix") != bool(second):
        raise ValueError("an interfix needs a second base, and no other affix takes one")
    if kind == "circumfix":
        before, after = affix.split("-...-")
        return before + base + after
    letters = affix.strip("-<>")
    if kind == "prefix":
        return letters + base
    if kind == "infix":
        at = infix_position(base)
        return base[:at] + letters + base[at:]
    return base + letters + second


def guess_affixes(word: str, base: str, second: str):
    """Yield each affix that has the right length and letters from the right place."""
    extra = len(word) - len(base) - len(second)
    if extra < 1:
        return
    if second:
        yield f"-{word[len(base) : len(base) + extra]}-"
        return
    yield word[:extra] + "-"
    yield "-" + word[-extra:]
    at = infix_position(base)
    yield f"<{word[at : at + extra]}>"
    for front in range(1, extra):
        yield word[:front] + "-...-" + word[front + len(base) :]


def find_affixes(word: str, base: str, second: str = "") -> set[str]:
    """Give every affix that turns the base into the word."""
    guesses = guess_affixes(word, base, second)
    return {guess for guess in guesses if attach(guess, base, second) == word}


def is_ending(morpheme: str) -> bool:
    return morpheme in SUFFIXES or morpheme in INFLECTIONS


def is_root(stem: list[str], index: int) -> bool:
    morpheme = stem[index]
    if len(morpheme) < MIN_ROOT:
        return False
    if index < len(stem) - 1 and morpheme in PREFIXES:
        return False
    return not (index > 0 and is_ending(morpheme))


def processes_of(morphemes: list[str]) -> set[str]:
    found = set()
    stem = morphemes
    if len(morphemes) >= 2 and morphemes[-1] in INFLECTIONS:
        found.add("inflection")
        stem = morphemes[:-1]
    n_roots = sum(is_root(stem, i) for i in range(len(stem)))
    if n_roots >= 2:
        found.add("compounding")
    if len(stem) >= 2 and n_roots < len(stem):
        found.add("derivation")
    return found


def find_processes(words: list[list[str]], counts: dict[str, int]) -> list[set[str]]:
    """For each word, say which processes built it."""
    return [processes_of(morphemes) for morphemes in words]


def is_prefix(node: Tree) -> bool:
    return isinstance(node, str) and node.endswith("-")


def tree_classes(tree: Tree, roots: dict[str, set[str]], rules: list[Rule]) -> set[str]:
    """Give every class that the tree can have."""
    if isinstance(tree, str):
        return set(roots.get(tree, ()))
    left, right = tree
    affix, base = (left, right) if is_prefix(left) else (right, left)
    inner = tree_classes(base, roots, rules)
    return {gives for name, takes, gives in rules if name == affix and takes in inner}


def word_trees(morphemes: list[str], roots: dict[str, set[str]], rules: list[Rule]) -> set[Tree]:
    """Give every tree of the morphemes that has a class."""
    first, last = morphemes[0], morphemes[-1]
    trees = set()
    if len(morphemes) == 1:
        trees.add(first)
    if is_prefix(first):
        trees.update((first, sub) for sub in word_trees(morphemes[1:], roots, rules))
    if last.startswith("-"):
        trees.update((sub, last) for sub in word_trees(morphemes[:-1], roots, rules))
    return {tree for tree in trees if tree_classes(tree, roots, rules)}


def steps(compound: str, start: int, lexicon: Collection[str], links: list[str]):
    """Yield (word, link, next position) for each word at `start` that stops short of the end."""
    for end in range(start + 1, len(compound)):
        word = compound[start:end]
        if word in lexicon:
            for link in ["", *links]:
                if compound.startswith(link, end):
                    yield word, link, end + len(link)


def linked_splits(compound: str, lexicon: Collection[str], links: list[str]) -> list[list[str]]:
    """List, sorted, every way to spell the compound."""
    splits = [[compound]] if compound in lexicon else []
    for word, link, after in steps(compound, 0, lexicon, links):
        head = [word, f"-{link}-"] if link else [word]
        splits.extend(head + tail for tail in linked_splits(compound[after:], lexicon, links))
    return sorted(splits)


def simplicity(split: list[str]) -> tuple[int, int, list[str]]:
    n_links = sum(part.startswith("-") for part in split)
    return len(split) - n_links, n_links, split


def best_split(compound: str, lexicon: Collection[str], links: list[str]) -> list[str]:
    """Give the split with the fewest words, then the fewest links, then the first."""
    return min(linked_splits(compound, lexicon, links), key=simplicity, default=[])


def count_splits(compound: str, lexicon: Collection[str], links: list[str]) -> int:
    """Count the splits without listing them."""
    known = set(lexicon)
    ways = [0] * (len(compound) + 1)
    for i in reversed(range(len(compound))):
        ways[i] = int(compound[i:] in known)
        ways[i] += sum(ways[j] for _, _, j in steps(compound, i, known, links))
    return ways[0]


def looks_plural(part: str, counts: dict[str, int]) -> bool:
    return part.endswith("s") and not part.endswith("ss") and part[:-1] in counts


def split_word(word: str, counts: dict[str, int]) -> list[str]:
    best, best_score = [word], 0
    for cut in range(MIN_ROOT, len(word) - MIN_ROOT + 1):
        left, right = word[:cut], word[cut:]
        if left in PREFIXES or is_ending(right):
            continue
        if looks_plural(left, counts) or looks_plural(right, counts):
            continue
        score = counts.get(left, 0) * counts.get(right, 0)
        if score > best_score:
            best, best_score = [left, right], score
    return best


def split_compounds(words: list[str], counts: dict[str, int]) -> list[list[str]]:
    """Cut each English compound into its roots, and leave any other word whole."""
    return [split_word(word, counts) for word in words]


def count_morphemes(token: str) -> int:
    """Count the morphemes of a marked token."""
    pieces = [piece for piece in token.split("-") if any(c.isalnum() for c in piece)]
    return len(pieces) + token.count("<")


def morphemes_per_word(text: str) -> float:
    """Divide a marked text's morphemes by its words."""
    sizes = [count_morphemes(token) for token in text.split()]
    sizes = [size for size in sizes if size > 0]
    return sum(sizes) / len(sizes) if sizes else 0.0
