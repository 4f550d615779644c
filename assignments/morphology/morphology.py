"""How words are built. README.md explains each task.

No function may change its arguments.
"""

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


def affix_kind(affix: str) -> str:
    """Give "prefix", "suffix", "infix", "circumfix" or "interfix", or raise ValueError.

    >>> affix_kind("un-"), affix_kind("<er>"), affix_kind("ge-...-t")
    ('prefix', 'infix', 'circumfix')
    """
    raise NotImplementedError("Task 1")


def attach(affix: str, base: str, second: str = "") -> str:
    """Put an affix on a base, or an interfix between `base` and `second`.

    Raise ValueError for a bad affix, an interfix with no `second`, or another affix with one.

    >>> attach("<er>", "gigi")
    'gerigi'
    >>> attach("-o-", "speed", "meter")
    'speedometer'
    """
    raise NotImplementedError("Task 1")


def find_affixes(word: str, base: str, second: str = "") -> set[str]:
    """Give every affix for which `attach(affix, base, second)` is `word`.

    >>> find_affixes("gemacht", "mach")
    {'ge-...-t'}
    >>> sorted(find_affixes("umalis", "alis"))
    ['<um>', 'um-']
    """
    raise NotImplementedError("Task 2")


def find_processes(words: list[list[str]], counts: dict[str, int]) -> list[set[str]]:
    """For each word, say which of "inflection", "derivation" and "compounding" built it.

    A word is given as its morphemes. The method is your own.

    >>> find_processes([["cat", "s"], ["cat"]], {"cat": 46_000_000})
    [{'inflection'}, set()]
    """
    raise NotImplementedError("Task 3")


def tree_classes(tree: Tree, roots: dict[str, set[str]], rules: list[Rule]) -> set[str]:
    """Give every class that the tree can have. There is none if the rules do not allow it.

    >>> tree_classes(("lock", "-able"), {"lock": {"N", "V"}}, [("-able", "V", "A")])
    {'A'}
    """
    raise NotImplementedError("Task 4")


def word_trees(morphemes: list[str], roots: dict[str, set[str]], rules: list[Rule]) -> set[Tree]:
    """Give every tree of the morphemes that has a class.

    The morphemes are any prefixes, one root, and any suffixes.

    >>> rules = [("un-", "A", "A"), ("-able", "V", "A")]
    >>> word_trees(["un-", "break", "-able"], {"break": {"N", "V"}}, rules)
    {('un-', ('break', '-able'))}
    """
    raise NotImplementedError("Task 5")


def linked_splits(compound: str, lexicon: Collection[str], links: list[str]) -> list[list[str]]:
    """List, sorted, every way to spell the compound with words and at most one link between two.

    >>> linked_splits("arbeitszimmer", {"arbeit", "zimmer"}, ["s", "n"])
    [['arbeit', '-s-', 'zimmer']]
    """
    raise NotImplementedError("Task 6")


def best_split(compound: str, lexicon: Collection[str], links: list[str]) -> list[str]:
    """Give the split with the fewest words, then the fewest links, then the first in sorted order.

    With no split, give [].

    >>> best_split("wachstube", {"wach", "wachs", "stube", "tube"}, ["s"])
    ['wach', 'stube']
    """
    raise NotImplementedError("Task 7")


def count_splits(compound: str, lexicon: Collection[str], links: list[str]) -> int:
    """Count the splits of Task 6, without listing them.

    >>> count_splits("aaaa", {"a", "aa"}, [])
    5
    """
    raise NotImplementedError("Task 8")


def split_compounds(words: list[str], counts: dict[str, int]) -> list[list[str]]:
    """Cut each English compound into its roots, and leave any other word whole.

    The method is your own. Each word's parts must spell it, and none may be empty.

    >>> split_compounds(["rooftop", "kindness"], read_counts())
    [['roof', 'top'], ['kindness']]
    """
    raise NotImplementedError("Task 9")


def count_morphemes(token: str) -> int:
    """Count the morphemes of a token that is marked with hyphens and angle brackets.

    >>> count_morphemes("s<in>ulat-an"), count_morphemes(".")
    (3, 0)
    """
    raise NotImplementedError("Task 10")


def morphemes_per_word(text: str) -> float:
    """Divide a marked text's morphemes by its words. With no words, give 0.0.

    >>> morphemes_per_word("the book-s .")
    1.5
    """
    raise NotImplementedError("Task 10")
