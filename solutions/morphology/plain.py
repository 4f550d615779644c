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

AFFIX_SHAPES = {
    "prefix": r"[a-z]+-",
    "suffix": r"-[a-z]+",
    "infix": r"<[a-z]+>",
    "circumfix": r"[a-z]+-\.\.\.-[a-z]+",
    "interfix": r"-[a-z]+-",
}
VOWELS = "aeiou"
MIN_ROOT_LENGTH = 3


def read_counts(path: str = "word_counts.txt") -> dict[str, int]:
    """Read a file that has a word and its count on each line."""
    with open(path, encoding="utf-8") as file:
        return {word: int(count) for word, count in map(str.split, file)}


def affix_kind(affix: str) -> str:
    """Give "prefix", "suffix", "infix", "circumfix" or "interfix", or raise ValueError.

    >>> affix_kind("un-"), affix_kind("<er>"), affix_kind("ge-...-t")
    ('prefix', 'infix', 'circumfix')
    """
    for kind, shape in AFFIX_SHAPES.items():
        if re.fullmatch(shape, affix):
            return kind
    raise ValueError(f"not an affix: {affix!r}")


def first_vowel(base: str) -> int:
    """Give the place of the first vowel, or the end if there is none."""
    for i, letter in enumerate(base):
        if letter in VOWELS:
            return i
    return len(base)


def attach(affix: str, base: str, second: str = "") -> str:
    """Put an affix on a base, or an interfix between `base` and `second`.

    Raise ValueError for a bad affix, an interfix with no `second`, or another affix with one.

    >>> attach("<er>", "gigi")
    'gerigi'
    >>> attach("-o-", "speed", "meter")
    'speedometer'
    """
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
        i = first_vowel(base)
        return base[:i] + letters + base[i:]
    return base + letters + second  # a suffix has no second base


def find_affixes(word: str, base: str, second: str = "") -> set[str]:
    """Give every affix for which `attach(affix, base, second)` is `word`.

    >>> find_affixes("gemacht", "mach")
    {'ge-...-t'}
    >>> sorted(find_affixes("umalis", "alis"))
    ['<um>', 'um-']
    """
    extra = len(word) - len(base) - len(second)
    if extra < 1:
        return set()
    if second:
        guesses = [f"-{word[len(base) : len(base) + extra]}-"]
    else:
        guesses = [f"{word[:extra]}-", f"-{word[-extra:]}"]
        guesses += [f"<{word[i : i + extra]}>" for i in range(len(base) + 1)]
        guesses += [f"{word[:i]}-...-{word[i + len(base) :]}" for i in range(1, extra)]
    return {affix for affix in guesses if attach(affix, base, second) == word}


def find_processes(words: list[list[str]], counts: dict[str, int]) -> list[set[str]]:
    """For each word, say which of "inflection", "derivation" and "compounding" built it.

    A word is given as its morphemes. The method is your own.

    >>> find_processes([["cat", "s"], ["cat"]], {"cat": 46_000_000})
    [{'inflection'}, set()]
    """
    return [word_processes(morphemes) for morphemes in words]


def word_processes(morphemes: list[str]) -> set[str]:
    """Give the processes that built one word."""
    processes = set()
    stem = morphemes
    if len(morphemes) >= 2 and morphemes[-1] in INFLECTIONS:
        processes.add("inflection")
        stem = morphemes[:-1]
    root_count = sum(is_root(stem, i) for i in range(len(stem)))
    if root_count >= 2:
        processes.add("compounding")
    if len(stem) >= 2 and root_count < len(stem):
        processes.add("derivation")
    return processes


def is_root(stem: list[str], i: int) -> bool:
    """Say whether the stem's morpheme at place `i` is a root."""
    morpheme = stem[i]
    is_prefix = morpheme in PREFIXES and i < len(stem) - 1
    is_suffix = is_ending(morpheme) and i > 0
    return len(morpheme) >= MIN_ROOT_LENGTH and not is_prefix and not is_suffix


def is_ending(morpheme: str) -> bool:
    """Say whether the morpheme is a known suffix or inflection."""
    return morpheme in SUFFIXES or morpheme in INFLECTIONS


def tree_classes(tree: Tree, roots: dict[str, set[str]], rules: list[Rule]) -> set[str]:
    """Give every class that the tree can have. There is none if the rules do not allow it.

    >>> tree_classes(("lock", "-able"), {"lock": {"N", "V"}}, [("-able", "V", "A")])
    {'A'}
    """
    if isinstance(tree, str):
        return set(roots.get(tree, ()))
    left, right = tree
    if isinstance(left, str) and left.endswith("-"):
        affix, base = left, right
    else:
        affix, base = right, left
    base_classes = tree_classes(base, roots, rules)
    return {gives for name, takes, gives in rules if name == affix and takes in base_classes}


def word_trees(morphemes: list[str], roots: dict[str, set[str]], rules: list[Rule]) -> set[Tree]:
    """Give every tree of the morphemes that has a class.

    The morphemes are any prefixes, one root, and any suffixes.

    >>> rules = [("un-", "A", "A"), ("-able", "V", "A")]
    >>> word_trees(["un-", "break", "-able"], {"break": {"N", "V"}}, rules)
    {('un-', ('break', '-able'))}
    """
    trees: set[Tree] = set()
    first, last = morphemes[0], morphemes[-1]
    if len(morphemes) == 1:
        trees.add(first)
    else:
        if first.endswith("-"):
            trees.update((first, base) for base in word_trees(morphemes[1:], roots, rules))
        if last.startswith("-"):
            trees.update((base, last) for base in word_trees(morphemes[:-1], roots, rules))
    return {tree for tree in trees if tree_classes(tree, roots, rules)}


def linked_splits(compound: str, lexicon: Collection[str], links: list[str]) -> list[list[str]]:
    """List, sorted, every way to spell the compound with words and at most one link between two.

    >>> linked_splits("arbeitszimmer", {"arbeit", "zimmer"}, ["s", "n"])
    [['arbeit', '-s-', 'zimmer']]
    """
    splits = [[compound]] if compound in lexicon else []
    for end in range(1, len(compound)):
        word, rest = compound[:end], compound[end:]
        if word not in lexicon:
            continue
        for link in [""] + links:
            if rest.startswith(link):
                start = [word, f"-{link}-"] if link else [word]
                for tail in linked_splits(rest[len(link) :], lexicon, links):
                    splits.append(start + tail)
    return sorted(splits)


def best_split(compound: str, lexicon: Collection[str], links: list[str]) -> list[str]:
    """Give the split with the fewest words, then the fewest links, then the first in sorted order.

    With no split, give [].

    >>> best_split("wachstube", {"wach", "wachs", "stube", "tube"}, ["s"])
    ['wach', 'stube']
    """
    return min(linked_splits(compound, lexicon, links), key=split_cost, default=[])


def split_cost(split: list[str]) -> tuple[int, int, list[str]]:
    """Give the key that orders splits by words, then links, then spelling."""
    link_count = sum(part.startswith("-") for part in split)
    return len(split) - link_count, link_count, split


def count_splits(compound: str, lexicon: Collection[str], links: list[str]) -> int:
    """Count the splits of Task 6, without listing them.

    >>> count_splits("aaaa", {"a", "aa"}, [])
    5
    """
    size = len(compound)
    ways = [0] * (size + 1)  # ways[i] is the number of splits of compound[i:]
    for i in reversed(range(size)):
        ways[i] = int(compound[i:] in lexicon)
        for end in range(i + 1, size):
            if compound[i:end] in lexicon:
                for link in [""] + links:
                    if compound.startswith(link, end):
                        ways[i] += ways[end + len(link)]
    return ways[0]


def split_compounds(words: list[str], counts: dict[str, int]) -> list[list[str]]:
    """Cut each English compound into its roots, and leave any other word whole.

    The method is your own. Each word's parts must spell it, and none may be empty.

    >>> split_compounds(["rooftop", "kindness"], read_counts())
    [['roof', 'top'], ['kindness']]
    """
    return [split_compound(word, counts) for word in words]


def split_compound(word: str, counts: dict[str, int]) -> list[str]:
    """Take the allowed cut whose parts are commonest, or leave the word whole."""
    places = range(MIN_ROOT_LENGTH, len(word) - MIN_ROOT_LENGTH + 1)
    cuts = [[word[:i], word[i:]] for i in places if is_good_cut(word[:i], word[i:], counts)]
    return max(cuts, key=lambda cut: counts[cut[0]] * counts[cut[1]], default=[word])


def is_good_cut(left: str, right: str, counts: dict[str, int]) -> bool:
    """Say whether both parts are known words, and neither is an affix or a plural."""
    if left not in counts or right not in counts:
        return False
    if left in PREFIXES or is_ending(right):
        return False
    return not looks_plural(left, counts) and not looks_plural(right, counts)


def looks_plural(part: str, counts: dict[str, int]) -> bool:
    """Say whether the part is a known word with an added s."""
    return part.endswith("s") and not part.endswith("ss") and part[:-1] in counts


def count_morphemes(token: str) -> int:
    """Count the morphemes of a token that is marked with hyphens and angle brackets.

    >>> count_morphemes("s<in>ulat-an"), count_morphemes(".")
    (3, 0)
    """
    pieces = sum(any(c.isalnum() for c in piece) for piece in token.split("-"))
    return pieces + token.count("<")


def morphemes_per_word(text: str) -> float:
    """Divide a marked text's morphemes by its words. With no words, give 0.0.

    >>> morphemes_per_word("the book-s .")
    1.5
    """
    sizes = [count_morphemes(token) for token in text.split()]
    word_sizes = [size for size in sizes if size > 0]
    return sum(word_sizes) / len(word_sizes) if word_sizes else 0.0
