"""How words are built: affixes, word trees, compounds and morpheme counts."""

import re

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
    "circumfix": r"[a-z]+-\.{3}-[a-z]+",
    "interfix": r"-[a-z]+-",
}


def affix_kind(affix):
    for kind, shape in SHAPES.items():
        if re.fullmatch(shape, affix):
            return kind
    raise ValueError(f"not an affix: {affix!r}")


def infix_position(base):
    """The index of the first vowel, or the end if there is none."""
    return next((i for i, letter in enumerate(base) if letter in VOWELS), len(base))


def attach(affix, base, second=""):
    kind = affix_kind(affix)
    if (kind == "interfix") != bool(second):
        raise ValueError("a second base goes with an interfix, and with nothing else")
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


def find_affixes(word, base, second=""):
    extra = len(word) - len(base) - len(second)
    if extra < 1:
        return set()
    if second:
        guesses = ["-" + word[len(base) : len(base) + extra] + "-"]
    else:
        at = infix_position(base)
        guesses = [word[:extra] + "-", "-" + word[-extra:], "<" + word[at : at + extra] + ">"]
        for front in range(1, extra):
            guesses.append(word[:front] + "-...-" + word[front + len(base) :])
    return {guess for guess in guesses if attach(guess, base, second) == word}


def is_ending(morpheme):
    return morpheme in SUFFIXES or morpheme in INFLECTIONS


def is_root(stem, place):
    morpheme = stem[place]
    if len(morpheme) < 3:
        return False
    if morpheme in PREFIXES and place < len(stem) - 1:
        return False
    return not (place > 0 and is_ending(morpheme))


def processes_of(morphemes):
    found = set()
    stem = list(morphemes)
    if len(stem) > 1 and stem[-1] in INFLECTIONS:
        found.add("inflection")
        stem.pop()
    root_count = sum(is_root(stem, place) for place in range(len(stem)))
    if root_count > 1:
        found.add("compounding")
    if len(stem) > 1 and root_count < len(stem):
        found.add("derivation")
    return found


def find_processes(words, counts):
    return [processes_of(morphemes) for morphemes in words]


def apply_affix(affix, classes, rules):
    """The classes that the affix makes from a base with these classes."""
    return {gives for name, takes, gives in rules if name == affix and takes in classes}


def tree_classes(tree, roots, rules):
    if isinstance(tree, str):
        return set(roots.get(tree, ()))
    left, right = tree
    if isinstance(left, str) and left.endswith("-"):
        return apply_affix(left, tree_classes(right, roots, rules), rules)
    return apply_affix(right, tree_classes(left, roots, rules), rules)


def word_trees(morphemes, roots, rules):
    first, last = morphemes[0], morphemes[-1]
    trees = set()
    if len(morphemes) == 1:
        trees.add(first)
    if first.endswith("-"):
        trees.update((first, inner) for inner in word_trees(morphemes[1:], roots, rules))
    if last.startswith("-"):
        trees.update((inner, last) for inner in word_trees(morphemes[:-1], roots, rules))
    return {tree for tree in trees if tree_classes(tree, roots, rules)}


def steps(compound, start, lexicon, links):
    """Yield (pieces, next position) for each word at start, with a link or without."""
    size = len(compound)
    for end in range(start + 1, size + 1):
        word = compound[start:end]
        if word not in lexicon:
            continue
        yield [word], end
        for link in links:
            if compound.startswith(link, end) and end + len(link) < size:
                yield [word, f"-{link}-"], end + len(link)


def linked_splits(compound, lexicon, links):
    def splits_from(start):
        if start == len(compound):
            return [[]]
        return [
            pieces + tail
            for pieces, position in steps(compound, start, lexicon, links)
            for tail in splits_from(position)
        ]

    return sorted(splits_from(0)) if compound else []


def best_split(compound, lexicon, links):
    def cost(split):
        link_count = sum(piece.startswith("-") for piece in split)
        return len(split) - link_count, link_count, split

    return min(linked_splits(compound, lexicon, links), key=cost, default=[])


def count_splits(compound, lexicon, links):
    known = set(lexicon)
    ways = [0] * len(compound) + [1]
    for start in reversed(range(len(compound))):
        ways[start] = sum(ways[stop] for _, stop in steps(compound, start, known, links))
    return ways[0] if compound else 0


def looks_plural(part, counts):
    return part.endswith("s") and not part.endswith("ss") and part[:-1] in counts


def split_word(word, counts):
    best, best_score = [word], 0
    for cut in range(3, len(word) - 2):
        head, tail = word[:cut], word[cut:]
        if head in PREFIXES or is_ending(tail):
            continue
        if looks_plural(head, counts) or looks_plural(tail, counts):
            continue
        score = counts.get(head, 0) * counts.get(tail, 0)
        if score > best_score:
            best, best_score = [head, tail], score
    return best


def split_compounds(words, counts):
    return [split_word(word, counts) for word in words]


def count_morphemes(token):
    pieces = [piece for piece in token.split("-") if any(c.isalnum() for c in piece)]
    return len(pieces) + token.count("<")


def morphemes_per_word(text):
    sizes = [count_morphemes(token) for token in text.split()]
    sizes = [size for size in sizes if size > 0]
    return sum(sizes) / len(sizes) if sizes else 0.0
