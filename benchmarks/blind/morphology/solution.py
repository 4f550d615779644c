"""How words are built: affixes, word trees, compounds and morpheme counts."""

import re
from collections import defaultdict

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


SHAPES = re.compile(
    r"(?P<prefix>[a-z]+-)"
    r"|(?P<suffix>-[a-z]+)"
    r"|(?P<infix><[a-z]+>)"
    r"|(?P<circumfix>[a-z]+-\.{3}-[a-z]+)"
    r"|(?P<interfix>-[a-z]+-)"
)
ENDINGS = SUFFIXES | INFLECTIONS


def affix_kind(affix):
    """Name the kind of a written affix, or raise ValueError."""
    match = SHAPES.fullmatch(affix)
    if match is None:
        raise ValueError(f"not an affix: {affix!r}")
    return match.lastgroup


def first_vowel(base):
    """The index of the first vowel, or the length if there is none."""
    return next((i for i, letter in enumerate(base) if letter in "aeiou"), len(base))


def attach(affix, base, second=""):
    """Put an affix on a base, or an interfix between two bases."""
    kind = affix_kind(affix)
    if (kind == "interfix") != bool(second):
        raise ValueError("a second base goes with an interfix, and with nothing else")
    runs = re.findall("[a-z]+", affix)
    if kind == "circumfix":
        return runs[0] + base + runs[1]
    at = {"prefix": 0, "infix": first_vowel(base)}.get(kind, len(base))
    return base[:at] + runs[0] + base[at:] + second


def find_affixes(word, base, second=""):
    """Every affix that turns the base or bases into the word."""
    extra = len(word) - len(base) - len(second)
    if extra < 1:
        return set()
    if second:
        guesses = [f"-{word[len(base) : len(base) + extra]}-"]
    else:
        vowel = first_vowel(base)
        guesses = [word[:extra] + "-", "-" + word[-extra:], f"<{word[vowel : vowel + extra]}>"]
        for front in range(1, extra):
            guesses.append(word[:front] + "-...-" + word[front + len(base) :])
    return {guess for guess in guesses if attach(guess, base, second) == word}


def is_root(stem, i):
    """Whether the stem's morpheme at index i looks like a root."""
    morpheme = stem[i]
    prefix = i < len(stem) - 1 and morpheme in PREFIXES
    suffix = i > 0 and morpheme in ENDINGS
    return len(morpheme) >= 3 and not prefix and not suffix


def processes_of(morphemes):
    """The processes that built one word."""
    found = set()
    stem = list(morphemes)
    if len(stem) > 1 and stem[-1] in INFLECTIONS:
        found.add("inflection")
        stem.pop()
    root_count = sum(is_root(stem, i) for i in range(len(stem)))
    if root_count >= 2:
        found.add("compounding")
    if len(stem) > 1 and root_count < len(stem):
        found.add("derivation")
    return found


def find_processes(words, counts):
    """The processes of each word. The counts are not needed."""
    return [processes_of(morphemes) for morphemes in words]


def apply_rules(affix, classes, rules):
    """The classes that an affix gives to a base with these classes."""
    return {gives for name, takes, gives in rules if name == affix and takes in classes}


def tree_classes(tree, roots, rules):
    """Every class that the tree can have."""
    if isinstance(tree, str):
        return set(roots.get(tree, ()))
    left, right = tree
    has_prefix = isinstance(left, str) and left.endswith("-")
    affix, inner = (left, right) if has_prefix else (right, left)
    return apply_rules(affix, tree_classes(inner, roots, rules), rules)


def word_trees(morphemes, roots, rules):
    """Every tree of the morphemes that has a class."""
    trees = set()
    if len(morphemes) == 1:
        trees.add(morphemes[0])
    else:
        first, last = morphemes[0], morphemes[-1]
        if first.endswith("-"):
            trees.update((first, sub) for sub in word_trees(morphemes[1:], roots, rules))
        if last.startswith("-"):
            trees.update((sub, last) for sub in word_trees(morphemes[:-1], roots, rules))
    return {tree for tree in trees if tree_classes(tree, roots, rules)}


def steps(compound, start, lexicon, links):
    """Yield each way on from start, as its pieces and the index after them."""
    size = len(compound)
    for end in range(start + 1, size + 1):
        word = compound[start:end]
        if word not in lexicon:
            continue
        yield [word], end
        for link in links:
            after = end + len(link)
            if after < size and compound.startswith(link, end):
                yield [word, f"-{link}-"], after


def linked_splits(compound, lexicon, links):
    """Every split of the compound into words and links, sorted."""
    if not compound:
        return []
    tails = defaultdict(list)
    tails[len(compound)].append([])
    for start in reversed(range(len(compound))):
        for pieces, stop in steps(compound, start, lexicon, links):
            tails[start].extend(pieces + tail for tail in tails[stop])
    return sorted(tails[0])


def simplicity(split):
    """A sort key that puts the simplest split first."""
    link_count = sum(piece.startswith("-") for piece in split)
    return len(split) - link_count, link_count, split


def best_split(compound, lexicon, links):
    """The split with the fewest words, then the fewest links, then the first in order."""
    return min(linked_splits(compound, lexicon, links), key=simplicity, default=[])


def count_splits(compound, lexicon, links):
    """The number of splits, found without listing them."""
    known = set(lexicon)
    ways = [0] * len(compound) + [1]
    for i in reversed(range(len(compound))):
        ways[i] = sum(ways[j] for _, j in steps(compound, i, known, links))
    return ways[0] if compound else 0


def looks_plural(part, counts):
    """Whether the part is a known word with an added s."""
    return part.endswith("s") and not part.endswith("ss") and part[:-1] in counts


def split_one(word, counts):
    """The likeliest cut into two roots, or the whole word."""
    best, best_score = [word], 0
    for cut in range(3, len(word) - 2):
        left, right = word[:cut], word[cut:]
        if left in PREFIXES or right in ENDINGS:
            continue
        if looks_plural(left, counts) or looks_plural(right, counts):
            continue
        score = counts.get(left, 0) * counts.get(right, 0)
        if score > best_score:
            best, best_score = [left, right], score
    return best


def split_compounds(words, counts):
    """Cut each English compound into its roots, and leave other words whole."""
    return [split_one(word, counts) for word in words]


def count_morphemes(token):
    """The number of morphemes in one marked token."""
    pieces = [piece for piece in token.split("-") if any(map(str.isalnum, piece))]
    return len(pieces) + token.count("<")


def morphemes_per_word(text):
    """A marked text's morphemes divided by its words."""
    sizes = [n for n in map(count_morphemes, text.split()) if n > 0]
    return sum(sizes) / len(sizes) if sizes else 0.0
