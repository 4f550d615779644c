"""The small cases. Each template gets new letters, and an answer by exhaustive search.

The keys are the handout's words for each rule. Nothing here calls the reference.
"""

import re
from collections.abc import Callable, Iterator
from itertools import combinations, permutations
from random import Random
from typing import Any

from autograder.checks import Case
from autograder.corpora import is_crude

CONSONANTS, VOWELS = "bcdfghjklmnpqrstvwxz", "aeiou"  # y keeps its name
LEAST_CASES = 8
TIMED_COMPOUNDS, TIMED_LETTERS = 120, 100

Templates = dict[str, list[str]]
Rules = dict[str, list[Case]]

EXACTLY = "Strings are compared exactly as they are given"

KINDS = {
    "prefix": ["b-", "ba-", "bade-"],
    "suffix": ["-b", "-ab", "-abde"],
    "infix": ["<a>", "<ab>", "<bade>"],
    "circumfix": ["b-...-d", "ba-...-d", "a-...-bed"],
    "interfix": ["-a-", "-b-", "-abe-"],
}
# Each place for a run of letters.
RUNS = {
    "{}-": "prefix",
    "-{}": "suffix",
    "<{}>": "infix",
    "{}-...-d": "circumfix",
    "d-...-{}": "circumfix",
    "-{}-": "interfix",
}
NO_AFFIXES = [
    *["", "ba", "-", "--", "<>", "<ab", "ab>", "-...-", "ba-...-", "-...-d", "ba-d", "ba...d"],
    *["ba-..-d", "ba-fgh-d", "ba--", "--ba", "-<ab>", "<ab>d", "ba-d-", "Ba-", "-b2", " ba-"],
    *["ba- ", "ba-\n", "-ab\n", "<ab>\n", "-a-\n", "\n-ab", "-ab\t", "<<ab>>", ">ab<", "<a><b>"],
    *["ba-....-d", "ba-.-d", "ba--d", "ba-…-d", "ba...-d", "ba-...d", "--a--"],
    *["ba-f..-d", "ba-.f.-d", "ba-..f-d"],
    *[run.format(f"b{stray}a") for run in RUNS for stray in "Yü2_ .-'"],
]
# An affix and its bases.
NO_ATTACHMENTS = [
    *["-a-,bed", "-ab-,def", "-a-,bed,", "ba-,def,gi", "-ab,def,gi", "<a>,def,gi", "b-...-d,fe,gi"],
    *["ba,def", "<>,def", "Ya-,def", "-ab ,def", "ba-...-,def", "--,def,gi"],
]

# An affix, its bases, and the word.
ATTACHED = {
    "In front of the base": ["ba- def badef", "b- ade bade", "ba- bad babad"],
    "After the base": ["-ab def defab", "-b ade adeb", "-ab dab dabab"],
    "Just before the base's first vowel": [
        *["<ab> def dabef", "<ab> dedi dabedi", "<ab> dfeg dfabeg", "<ab> dfgeh dfgabeh"],
        *["<ab> ed abed", "<ab> edif abedif", "<b> dae dbae", "<ab> deded dabeded"],
        *["<b> dafe dbafe", "<b> defa dbefa", "<b> dife dbife", "<b> dofu dbofu", "<b> dufo dbufo"],
        "<a> bdfghe bdfghae",
    ],
    "y is not one": ["<ab> yed yabed", "<ab> dyfe dyfabe", "<ab> dyf dyfab"],
    "If the base has no vowel": ["<ab> df dfab", "<ab> d dab", "<e> dfg dfge"],
    "One part before the base": ["ba-...-d fe bafed", "b-...-ad efg befgad", "a-...-a b aba"],
    "Between two bases": ["-a- bed fig bedafig", "-bd- fa ge fabdge", "-a- b b bab"],
    "no letter is dropped": ["-ab da daab", "ba- ad baad", "-b- db bd dbbbd", "-ib dy dyib"],
}
# A word and its bases.
FOUND = {
    "returns the set of every affix": [
        *["badef def", "defab def", "dabef def", "dfabeg dfeg", "bafed fe", "bfegad feg"],
        *["bafedig fe", "bdef def", "defb def", "daef def"],
        *["bdfghajeg bdfgheg", "badefigohu hu", "ybed yed", "dyfabe dyfe"],
        *[f"dg{vowel}f d{vowel}f" for vowel in VOWELS],
    ],
    "Several affixes can give": [
        *["abed ed", "baba ba", "bababa ba", "abab ab", "aaa a", "dbabaf ba"],
        *["dbbbf bb", "dbegbef be", "dbabababaf ba"],
    ],
    "If the base has no vowel": ["dfab df", "dab d", "dfge dfg"],
    "An infix in any other place": ["defabig defig", "dabfeg dfeg", "deabf def", "edabif edif"],
    "If no affix does": ["bad bad", "ba bad", "bed bad", "fegi bad", "dabaf bd"],
    "With a second base, only an interfix": [
        *["bedafig bed fig", "fabdge fa ge", "babab ba ab", "bedfig bed fig", "bab ba ab"],
        *["figabed bed fig", "abedafig bed fig", "bedafiga bed fig", "bedabed bed bed"],
        *["bedafog bed fig", "bodafig bed fig", "babbd ba bd"],
        *["badbafi ba fi", "badfifi ba fi"],
    ],
}
# Morphemes; the root's classes; rules, each an affix with the classes that it takes and gives.
# A root with no classes is not in `roots`, unless it has a 0.
CLASS = "[A-Z][a-z]*"
TREES = {
    "A root has the classes": ["bad; N;", "bad; NV; -e NA", "bad; ; -e NA", "bad; NVA; fi- VV"],
    "gives its class, if the base has": [
        *["bad -e; V; -e VA", "fi- bad; A; fi- AN", "bad -e; NV; -e VA", "bad -e; N; -e VA"],
        *["fi- bad; N; fi- NN", "bad -e; A; -e VA", "bad -e; ; -e VA", "bad -e; N; -og NA"],
        *["bad -e; N;", "ba -e; N; -e NA", "fi- b; N; fi- NA"],
        *["bad -e; N; -eg NA, -e NV", "bad -eg; N; -e NA, -eg NV", "fi- bad; N; i- NA, fi- NV"],
    ],
    "An affix may have several rules": [
        *["bad -e; NV; -e NA, -e VN", "bad -e; N; -e NA, -e VN", "bad -e; V; -e NA, -e VN"],
        *["fi- bad; N; fi- NA, fi- NV", "fi- bad; AV; fi- AA, fi- NN, fi- VV"],
    ],
    "Work from the root outwards": [
        *["bad -e -og; V; -e VA, -og AN", "bad -og -e; V; -e VA, -og AN"],
        *["fi- bad -e; V; -e VA, fi- AN", "fi- bad -e; V; -e AN, fi- VA"],
        *["hu- fi- bad; N; fi- NV, hu- VA", "bad -e -og; V; -e VA, -og VN"],
        *["bad -e -og; N; -e NA, -e NV, -og AR, -og VN", "bad -e -og; R; -e VA, -og AN"],
    ],
    "are different affixes": ["e- bad; N; -e NA, e- NV", "bad -e; N; e- NV, -e NA"],
    "no class has any special meaning": [
        *["bad; XaY;", "bad -e; Xa; -e XaYb", "bad -e; Xa; -e XN, -e XaV", "fi- bad; R; fi- VA"],
    ],
    EXACTLY: ["Yad; N;", "Yad -e; N; -e NA"],
}
FORESTS = {
    "returns the set of all trees": [
        *["fi- bad -e; V; -e VA, fi- AA, fi- VV", "fi- bad -e; N; -e NN, fi- NN"],
        *["fi- bad -e -og; N; -e NN, fi- NN, -og NN", "hu- fi- bad -e; N; -e NN, fi- NN, hu- NN"],
        *[
            "hu- fi- bad -e -og; N; -e NN, fi- NN, -og NN, hu- NN",
            "fi- fi- bad -e; N; -e NN, fi- NN",
        ],
    ],
    "Leave out a tree that has no class": [
        *["fi- bad -e; V; -e VA, fi- AA", "fi- bad -e; V; -e VA, fi- VV", "bad -e; N; -e VA"],
        *["fi- bad -e; N; -e VA, fi- AA", "fi- bad -e -og; V; -e VA, fi- AA, -og AN"],
        *["fi- bad; N; fi- VV", "fi- bad -e; V; -e VA, fi- VN"],
    ],
    "A root alone is its own tree": ["bad; N;", "bad; NV; -e NA", "bad; ; -e NA", "bad; 0;"],
    "Affixes on one side": [
        *["bad -e -og; V; -e VA, -og AN", "hu- fi- bad; N; fi- NN, hu- NN", "fi- bad; V; fi- VV"],
        *["bad -e -e; N; -e NN", "bad -e; NV; -e NA, -e VN", "bad -e -og; N; -e NN, -og NN"],
        *["bad -e -og -e; N; -e NN, -og NN", "fi- hu- fi- ba; N; fi- NN, hu- NN"],
    ],
    "no class has any special meaning": ["bad; R;", "fi- bad -e; Xa; -e XaY, fi- YR, fi- XaXa"],
    EXACTLY: ["Yad; N;", "Yad -e; N; -e NA"],
}
# A compound; the lexicon; the links.
CAPITALS = [
    "Yade; Ya de; s",
    "Yade; ya de; s",
    "yade; Ya de; s",
    "baYde; ba de; Y",
    "baYde; ba de; y",
    "baßü; baß ü;",
]
SPLITS = {
    "one or more words of the lexicon": [
        *["badefi; bad efi;", "badefigo; ba def igo; s", "bad; bad; s", "badefi; bad efi badefi;"],
        *["bababa; ba;", "bad; b a d; s", "badefi; ba bad efi; s"],
    ],
    "there may be one link, or none": [
        *["badsefi; bad efi; s", "badenfi; bad fi; s en", "basdefi; ba de fi; s"],
        *["basdenfi; ba de fi; n s", "badesfi; bad fi; e es", "basdesfi; ba de fi; s"],
        *["bassde; bas de; s", "basdenfigo; ba de fi o; k s n g"],
    ],
    "A link never starts or ends": [
        *["bads; bad; s", "sbad; bad; s", "basdes; ba de des; s", "sbade; ba sba de; s"],
        *["s; bad; s", "baden; ba de den; n"],
    ],
    "two links never stand together": ["bassde; ba de; s", "basnde; ba de nde; s n"],
    "Each reading counts": [
        *["basde; ba bas sde de; s", "basde; ba de s; s", "badesfi; bad bade fi; es s"],
        *["badefi; ba bad defi efi;", "basdefi; ba bas de fi defi; s", "baenfi; ba fi nfi; en e"],
        *["aaaaaa; a aa;", "baddde; ba d e; dd d"],
    ],
    "With no split": [
        "badefi; bad; s",
        "badefi; efi; s",
        "; bad; s",
        "bad; ; s",
        "bande; ba de; s",
    ],
    "may be of any length": [
        "badefigohujakelimonupaqsab; badefigohujakelimonupaq ab; s",
        "absbadefigohujakelimonupaq; badefigohujakelimonupaq ab; s",
        "basenode; ba de; seno",
        "bsa; b a; s",
        "badefigohujakelimonupaqabedifoguhaj; badefigohujakelimonupaqabedifoguh aj;",
    ],
    EXACTLY: CAPITALS,
}
CHOICES = {
    "the fewest words": [
        *[
            "badefi; ba de fi defi;",
            "badefi; ba de fi badefi; s",
            "badefigo; ba defigo bade fi go;",
        ],
        *["badefigo; badefi go ba de figo;", "basde; ba de s; s", "basdesfi; ba de fi bas d es; s"],
        *["basdesfi; ba de fi b a sd esfi; s", "bansdefi; ba defi ban sdef i; ns"],
        *["basde; ba de b as d e; s", "badsefi; bad efi ba ds ef i; s"],
        *["badenfi; bad fi ba de nf i; en", "badesfigo; bade figo b ad es fi go; s"],
        *["basdesfisgosju; ba de fi go ju b asd esf isg osj u; s", "bagde; ba de b a g; k s n g"],
    ],
    "the fewest links": [
        *["basde; ba bas de; s", "basde; ba sde de; s", "basdenfi; ba de den fi; s n"],
        *["basdenfi; ba bas de nfi fi; s n", "basdesfi; ba de des fi; s"],
    ],
    "the first in sorted order": [
        *["badefi; ba bad defi efi;", "badesfi; bad bade fi; es s", "baenfi; ba fi nfi; en e"],
        *["bababa; ba baba;", "abaa; ab aa aba a;", "badfe; b ad ba f e; d f"],
    ],
    "where a link has its hyphens": ["baaaad; b a aa d; aaa aa", "bafffd; ba f d; ff"],
    "If there is no split": ["badefi; bad; s", "bads; bad; s", "; bad; s", "bad; ;"],
    EXACTLY: [*CAPITALS, "bYdY; b YdY bYd Y;", "baüde; ba de b aü; ü"],
}
# A token, and its morphemes.
TOKENS = {
    "Hyphens cut a token": [("bad", 1), ("bad-e", 2), ("fi-bad-e", 3), ("b-a-b-a-d-e", 6)],
    "Each infix adds one": [
        *[("b<ef>ad", 2), ("<ef>ad", 2), ("bd<ef>", 2), ("b<ef>ad-og", 3), ("b<e><fi>ad", 3)],
        *[("b<e>ad-g<i>o", 4), ("b<e>ad-g<e>o", 4), ("b<efi>ad", 2), ("b<ü>ad", 2), ("<Y>ad", 2)],
    ],
    "only if it holds a letter or a digit": [
        *[(".", 0), ("?!", 0), ("-", 0), ("--", 0), ("bad-", 1), ("bad--e", 2), ("bad-e.", 2)],
        *[("(bad-e),", 2), ("42", 1), ("19-bad", 2), ("bad-…", 1), ("b'ad", 1)],
        *[("bad-_", 1), ("$-%", 0), ('("bad")...', 1), ("b.a,d/e_f=g–i", 1)],
    ],
    "in any script": [
        *[("bad-ı", 2), ("bad-í-ğe", 3), ("дом-а", 2), ("我-们", 2), ("Bad-É", 2), ("٣-bad", 2)],
        ("½-bad", 2),
    ],
}
GAPS = ["  ", "\n", "\t", " \r\n", "\r", "\u00a0"]
MARKS = [".", "?!", "--", ". --", "…", "« »", "_", "( ;"]
ODD_WORDS = [("42", 1), ("(bad-e),", 2), ("bad-", 1), ("b'a.d,e", 1), ("bad--e", 2), ("дом-а", 2)]


def marked(word: str, base: str, second: str) -> Iterator[tuple[str, str]]:
    """Each affix that the word's letters could be, and what it would give."""
    pieces = {word[i:j] for i, j in combinations(range(len(word) + 1), 2)}
    onset = re.split(f"[{VOWELS}]", base)[0]
    for piece in pieces:
        if second:
            yield f"-{piece}-", base + piece + second
            continue
        yield f"{piece}-", piece + base
        yield f"-{piece}", base + piece
        yield f"<{piece}>", onset + piece + base[len(onset) :]
        yield from ((f"{piece}-...-{end}", piece + base + end) for end in pieces)


def attached(template: str) -> Case:
    *given, word = template.split()
    return Case(tuple(given), word)


def found(template: str) -> Case:
    word, base, *second = template.split()
    affixes = {affix for affix, built in marked(word, base, "".join(second)) if built == word}
    return Case((word, base, *second), affixes)


def grammar(template: str) -> tuple[list[str], dict[str, set[str]], list[tuple[str, str, str]]]:
    word, classes, listed = template.split(";")
    own = set(re.findall(CLASS, classes))
    roots = {morpheme: own for morpheme in word.split() if "-" not in morpheme and classes.strip()}
    return word.split(), roots, re.findall(rf"(\S+) ({CLASS})({CLASS})", listed)


def derivations(template: str) -> dict[Any, set[str]]:
    """Every tree and its classes, from every order of attaching the affixes."""
    morphemes, roots, rules = grammar(template)
    middle = sum(morpheme.endswith("-") for morpheme in morphemes)
    trees = {}
    for steps in sorted(set(permutations("<" * middle + ">" * (len(morphemes) - middle - 1)))):
        waiting = {"<": morphemes[:middle][::-1], ">": morphemes[middle + 1 :]}
        tree: Any = morphemes[middle]
        classes = roots.get(tree, set())
        for step in steps:
            affix = waiting[step].pop(0)
            tree = (affix, tree) if step == "<" else (tree, affix)
            classes = {new for old in classes for *_, new in rules if (affix, old, new) in rules}
        trees[tree] = classes
    return trees


def classed(template: str) -> list[Case]:
    _, roots, rules = grammar(template)
    return [Case((tree, roots, rules), own) for tree, own in derivations(template).items()]


def forest(template: str) -> Case:
    return Case(grammar(template), {tree for tree, own in derivations(template).items() if own})


def puzzle(template: str) -> tuple[str, set[str], list[str]]:
    compound, lexicon, links = template.split(";")
    return compound, set(lexicon.split()), links.split()


def spellings(text: str, pieces: set[str]) -> Iterator[list[str]]:
    if not text:
        yield []
    for piece in pieces:
        if text.startswith(letters := piece.strip("-")):
            yield from ([piece, *rest] for rest in spellings(text[len(letters) :], pieces))


def splits(template: str) -> Case:
    """Spell the compound with words and links in any order, and keep the lawful orders."""
    compound, lexicon, links = given = puzzle(template)
    orders = spellings(compound, lexicon | {f"-{link}-" for link in links})
    lawful = (own for own in orders if not re.search("^$|^-|-$|--", "".join(own)))
    return Case(given, sorted(lawful))


def chosen(template: str) -> Case:
    left = splits(template).answer
    for is_link in (False, True):
        sizes = [sum(("-" in piece) == is_link for piece in split) for split in left]
        left = [split for split, size in zip(left, sizes, strict=True) if size == min(sizes)]
    return Case(puzzle(template), left[0] if left else [])


def counted(template: str) -> Case:
    return Case(puzzle(template), len(splits(template).answer))


def counted_forwards(compound: str, lexicon: set[str], links: list[str]) -> Case:
    """For compounds too long to list: count the ways to end a word at each place, and to start."""
    ends, starts = [0], [1]
    for place in range(1, len(compound) + 1):
        before = compound[:place]
        ends.append(sum(starts[place - len(word)] for word in lexicon if before.endswith(word)))
        starts.append(ends[-1] + sum(ends[place - len(k)] for k in links if before.endswith(k)))
    return Case((compound, lexicon, links), ends[-1])


class Draw:
    """One split's cases."""

    def __init__(self, random: Random) -> None:
        self.random = random

    def rename(self, template: str) -> str:
        while True:
            new = self.random.sample(CONSONANTS, len(CONSONANTS)) + self.random.sample(VOWELS, 5)
            text = template.translate(str.maketrans(CONSONANTS + VOWELS, "".join(new)))
            if not is_crude(text) and not is_crude(re.sub("[-<>.]", "", text)):
                return text

    def renamed(self, templates: list[str]) -> list[str]:
        """Every template, as often as it takes to make enough cases."""
        return [self.rename(text) for text in templates * -(-LEAST_CASES // len(templates))]

    def solve(self, answer: Callable[[str], Case], rules: Templates) -> Rules:
        return {words: list(map(answer, self.renamed(own))) for words, own in rules.items()}

    def without_links(self, answer: Callable[[str], Case]) -> Rules:
        """The handout's links keep their letters here, and are none unless they are listed."""
        texts = self.renamed(["ba*de; ba de;", "ba*de; ba de *de;"])
        cases = [
            answer(text.replace("*", link)) for text, link in zip(texts, "ssnn" * 2, strict=True)
        ]
        return {"links may be empty": cases}

    def grammars(self, count: int) -> list[str]:
        """Random rules for long words, under which some trees pass and some do not."""
        random, drawn = self.random, list[str]()
        while len(drawn) < count:
            before, after = ["hu-", "fi-"][random.randrange(2) :], ["-e", "-og"]
            pairs = [(a, "".join(random.choices("NVA", k=2))) for a in (before + after) * 2]
            rules = ", ".join(f"{affix} {classes}" for affix, classes in dict.fromkeys(pairs))
            template = f"{' '.join([*before, 'bad', *after])}; NV; {rules}"
            if len({bool(classes) for classes in derivations(template).values()}) == 2:
                drawn.append(template)
        return drawn

    def tangles(self, count: int) -> list[str]:
        """Compounds whose words and links overlap at random, with a few splits each."""
        random, drawn = self.random, list[str]()
        while len(drawn) < count:
            compound = "".join(random.choices("bas", k=random.randint(5, 8)))
            starts = random.choices(range(len(compound) - 1), k=6)
            words = [compound[start : start + random.randint(1, 4)] for start in starts]
            template = f"{compound}; {' '.join(words)}; s as"
            if 2 <= len(splits(template).answer) <= 5:
                drawn.append(template)
        return drawn

    def workload(self) -> list[Case]:
        """Each `bas` can be read in three ways, so every compound has billions of splits."""
        cases = []
        for _ in range(TIMED_COMPOUNDS):
            compound = ""
            while len(compound) < TIMED_LETTERS - 10:
                compound += self.random.choice(["basba", "basde", "bas", "denba", "bades"])
            lexicon = "ba bas sba de den des sde bade basba nba"
            cases.append(counted_forwards(*puzzle(self.rename(f"{compound}ba; {lexicon}; s n es"))))
        return cases

    def tokens(self, templates: list[tuple[str, int]]) -> list[Case]:
        repeated = templates * -(-LEAST_CASES // len(templates))
        return [Case(self.rename(token), size) for token, size in repeated]

    def texts(self) -> Rules:
        words = TOKENS["Hyphens cut a token"] + TOKENS["Each infix adds one"]

        def text(gap: str = " ", marks: str = "", repeats: int = 0, odd: bool = False) -> Case:
            drawn = self.tokens(self.random.sample(words, 8))[: self.random.randint(3, 7)]
            drawn += drawn[:1] * repeats + self.tokens(ODD_WORDS)[: len(ODD_WORDS) * odd]
            tokens = [token for token, _ in drawn] + marks.split()
            self.random.shuffle(tokens)
            return Case(gap.join(tokens), sum(size for _, size in drawn) / len(drawn))

        empty = ["", " ", *(" ".join(self.random.choices(".,?!", k=size)) for size in (1, 2, 3, 4))]
        return {
            "divided by the number of words": [text() for _ in range(LEAST_CASES)],
            "each time that it occurs": [text(repeats=2) for _ in range(LEAST_CASES)],
            "Cut the text into tokens": [*map(text, GAPS * 2), text(odd=True), text(odd=True)],
            "A token with no morphemes": [text(marks=marks) for marks in MARKS],
            "With no words": [Case(text, 0.0) for text in empty],
        }

    def everything(self) -> dict[str, Any]:
        trees = TREES | {
            "Work from the root outwards": TREES["Work from the root outwards"] + self.grammars(2)
        }
        forests = FORESTS | {
            "returns the set of all trees": FORESTS["returns the set of all trees"]
            + self.grammars(6)
        }
        compounds = SPLITS | {
            "Each reading counts": SPLITS["Each reading counts"] + self.tangles(6)
        }
        kinds = [Case(a, kind) for kind, own in KINDS.items() for a in self.renamed(own)[:6]]
        kinds += [
            Case(run.format(self.rename(f"{CONSONANTS}{VOWELS}y")), kind)
            for run, kind in RUNS.items()
        ]
        no_second = [
            Case((*given, ""), own) for given, own in map(found, self.renamed(["abed ed"]))
        ]
        return {
            "kinds": {"names the kind": kinds},
            "no_affixes": self.renamed(NO_AFFIXES),
            "attached": self.solve(attached, ATTACHED),
            "no_attachments": [tuple(text.split(",")) for text in self.renamed(NO_ATTACHMENTS)],
            "found": self.solve(found, FOUND) | {"only second may be empty": no_second},
            "classes": {
                words: [case for text in self.renamed(own) for case in classed(text)]
                for words, own in trees.items()
            },
            "trees": self.solve(forest, forests),
            "splits": self.solve(splits, compounds) | self.without_links(splits),
            "choices": self.solve(chosen, CHOICES),
            "numbers": self.solve(counted, compounds) | self.without_links(counted),
            "workload": self.workload(),
            "tokens": {words: self.tokens(own) for words, own in TOKENS.items()},
            "texts": self.texts(),
        }
