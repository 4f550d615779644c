"""How words are built."""

import re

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
SHORTEST_ROOT = 3
RUN = "[a-z]+"
SHAPES = {
    "prefix": rf"{RUN}-",
    "suffix": rf"-{RUN}",
    "infix": rf"<{RUN}>",
    "circumfix": rf"{RUN}-\.\.\.-{RUN}",
    "interfix": rf"-{RUN}-",
}


def affix_kind(affix):
    """Name the affix's kind, or raise ValueError."""
    for kind, shape in SHAPES.items():
        if re.fullmatch(shape, affix):
            return kind
    raise ValueError(f"not an affix: {affix!r}")


def first_vowel(base):
    """Give the index of the first vowel, or the length if there is none."""
    for i, letter in enumerate(base):
        if letter in VOWELS:
            return i
    return len(base)


def attach(affix, base, second=""):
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
        at = first_vowel(base)
        return base[:at] + letters + base[at:]
    return base + letters + second


def find_affixes(word, base, second=""):
    """Give every affix that turns the base into the word."""
    extra = len(word) - len(base) - len(second)
    if extra < 1:
        return set()
    if second:
        guesses = ["-" + word[len(base) : len(base) + extra] + "-"]
    else:
        guesses = [word[:extra] + "-", "-" + word[-extra:]]
        for i in range(len(base) + 1):
            guesses.append("<" + word[i : i + extra] + ">")
        for front in range(1, extra):
            guesses.append(word[:front] + "-...-" + word[front + len(base) :])
    return {guess for guess in guesses if attach(guess, base, second) == word}


def is_ending(morpheme):
    return morpheme in SUFFIXES or morpheme in INFLECTIONS


def is_root(stem, i):
    if len(stem[i]) < SHORTEST_ROOT:
        return False
    if stem[i] in PREFIXES and i < len(stem) - 1:
        return False
    return not (is_ending(stem[i]) and i > 0)


def processes_of(morphemes):
    found = set()
    stem = morphemes
    if len(morphemes) >= 2 and morphemes[-1] in INFLECTIONS:
        found.add("inflection")
        stem = morphemes[:-1]
    num_roots = sum(is_root(stem, i) for i in range(len(stem)))
    if num_roots >= 2:
        found.add("compounding")
    if len(stem) >= 2 and num_roots < len(stem):
        found.add("derivation")
    return found


def find_processes(words, counts):
    """Say which processes built each word. The counts are not needed."""
    return [processes_of(morphemes) for morphemes in words]


def is_prefix(item):
    return isinstance(item, str) and item.endswith("-")


def tree_classes(tree, roots, rules):
    """Give every class that the tree can have."""
    if isinstance(tree, str):
        return set(roots.get(tree, ()))
    if is_prefix(tree[0]):
        affix, base = tree
    else:
        base, affix = tree
    classes = tree_classes(base, roots, rules)
    return {gives for name, takes, gives in rules if name == affix and takes in classes}


def word_trees(morphemes, roots, rules):
    """Give every tree of the morphemes that has a class."""
    first, last = morphemes[0], morphemes[-1]
    trees = set()
    if len(morphemes) == 1:
        trees.add(first)
    if is_prefix(first):
        trees |= {(first, rest) for rest in word_trees(morphemes[1:], roots, rules)}
    if last.startswith("-"):
        trees |= {(rest, last) for rest in word_trees(morphemes[:-1], roots, rules)}
    return {tree for tree in trees if tree_classes(tree, roots, rules)}


def steps(compound, start, lexicon, links):
    """Yield (word, link, next position) for each word at `start` that does not end the compound."""
    for end in range(start + 1, len(compound)):
        word = compound[start:end]
        if word in lexicon:
            for link in ["", *links]:
                if compound.startswith(link, end):
                    yield word, link, end + len(link)


def linked_splits(compound, lexicon, links):
    """List, sorted, every way to spell the compound with words and links."""
    splits = [[compound]] if compound in lexicon else []
    for word, link, after in steps(compound, 0, lexicon, links):
        head = [word, f"-{link}-"] if link else [word]
        for tail in linked_splits(compound[after:], lexicon, links):
            splits.append(head + tail)
    return sorted(splits)


def complexity(split):
    num_links = sum(part.startswith("-") for part in split)
    return len(split) - num_links, num_links, split


def best_split(compound, lexicon, links):
    """Give the split with the fewest words, then links, then the first in order."""
    return min(linked_splits(compound, lexicon, links), key=complexity, default=[])


def count_splits(compound, lexicon, links):
    """Count the splits without listing them."""
    ways = [0] * (len(compound) + 1)
    for start in reversed(range(len(compound))):
        if compound[start:] in lexicon:
            ways[start] = 1
        for _, _, after in steps(compound, start, lexicon, links):
            ways[start] += ways[after]
    return ways[0]


def looks_plural(part, counts):
    return part.endswith("s") and not part.endswith("ss") and part[:-1] in counts


def split_word(word, counts):
    best, best_product = [word], -1
    for cut in range(SHORTEST_ROOT, len(word) - SHORTEST_ROOT + 1):
        left, right = word[:cut], word[cut:]
        if left not in counts or right not in counts:
            continue
        if left in PREFIXES or is_ending(right):
            continue
        if looks_plural(left, counts) or looks_plural(right, counts):
            continue
        product = counts[left] * counts[right]
        if product > best_product:
            best, best_product = [left, right], product
    return best


def split_compounds(words, counts):
    """Cut each English compound into its roots, and leave other words whole."""
    return [split_word(word, counts) for word in words]


def count_morphemes(token):
    """Count the morphemes of a marked token."""
    pieces = [piece for piece in token.split("-") if any(c.isalnum() for c in piece)]
    return len(pieces) + token.count("<")


def morphemes_per_word(text):
    """Divide a marked text's morphemes by its words."""
    sizes = [count_morphemes(token) for token in text.split()]
    words = [size for size in sizes if size > 0]
    return sum(words) / len(words) if words else 0.0
