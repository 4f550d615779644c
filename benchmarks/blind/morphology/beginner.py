"""How words are built. README.md explains each task.

No function may change its arguments.
"""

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


def affix_kind(affix):
    if affix == "":
        raise ValueError("bad affix")
    if "-...-" in affix:
        parts = affix.split("-...-")
        if len(parts) == 2 and parts[0].isalpha() and parts[1].isalpha():
            return "circumfix"
    elif affix[0] == "<" and affix[-1] == ">":
        if affix[1:-1].isalpha():
            return "infix"
    elif affix[0] == "-" and affix[-1] == "-":
        if affix[1:-1].isalpha():
            return "interfix"
    elif affix[-1] == "-":
        if affix[:-1].isalpha():
            return "prefix"
    elif affix[0] == "-":
        if affix[1:].isalpha():
            return "suffix"
    raise ValueError("bad affix")


def attach(affix, base, second=""):
    kind = affix_kind(affix)
    letters = affix.strip("-<>")
    if kind == "prefix":
        return letters + base
    if kind == "suffix":
        return base + letters
    if kind == "circumfix":
        parts = affix.split("-...-")
        return parts[0] + base + parts[1]
    if kind == "interfix":
        if second == "":
            raise ValueError("need a second word")
        return base + letters + second
    if kind == "infix":
        for i in range(len(base)):
            if base[i] in "aeiou":
                break
        return base[:i] + letters + base[i:]


def find_affixes(word, base, second=""):
    extra = len(word) - len(base) - len(second)
    answer = set()
    if extra < 1:
        return answer
    guesses = []
    if second != "":
        guesses.append("-" + word[len(base) : len(base) + extra] + "-")
    else:
        guesses.append(word[:extra] + "-")
        guesses.append("-" + word[-extra:])
        for i in range(len(base)):
            guesses.append("<" + word[i : i + extra] + ">")
        for i in range(1, extra - 1):
            guesses.append(word[:i] + "-...-" + word[i + len(base) :])
    for g in guesses:
        if attach(g, base, second) == word:
            answer.add(g)
    return answer


def find_processes(words, counts):
    result = []
    for w in words:
        s = set()
        if len(w) >= 2 and w[-1] in INFLECTIONS:
            s.add("inflection")
            w.pop()
        roots = 0
        for i in range(len(w)):
            m = w[i]
            if len(m) < 3:
                continue
            if m in PREFIXES and i != len(w) - 1:
                continue
            if (m in SUFFIXES or m in INFLECTIONS) and i != 0:
                continue
            roots = roots + 1
        if roots >= 2:
            s.add("compounding")
        if len(w) >= 2 and roots != len(w):
            s.add("derivation")
        result.append(s)
    return result


def tree_classes(tree, roots, rules):
    if isinstance(tree, str):
        if tree in roots:
            return roots[tree]
        else:
            return set()
    if isinstance(tree[0], str) and tree[0].endswith("-"):
        affix = tree[0]
        base = tree[1]
    else:
        affix = tree[1]
        base = tree[0]
    base_classes = tree_classes(base, roots, rules)
    classes = set()
    for rule in rules:
        if rule[0] == affix and rule[1] in base_classes:
            classes.add(rule[2])
    return classes


def word_trees(morphemes, roots, rules):
    if len(morphemes) == 1:
        return {morphemes[0]}
    trees = set()
    if morphemes[0].endswith("-"):
        for t in word_trees(morphemes[1:], roots, rules):
            new = (morphemes[0], t)
            if len(tree_classes(new, roots, rules)) > 0:
                trees.add(new)
    if morphemes[-1].startswith("-"):
        for t in word_trees(morphemes[:-1], roots, rules):
            new = (t, morphemes[-1])
            if len(tree_classes(new, roots, rules)) > 0:
                trees.add(new)
    return trees


def linked_splits(compound, lexicon, links):
    if compound in lexicon:
        return [[compound]]
    splits = []
    for i in range(1, len(compound)):
        first = compound[:i]
        rest = compound[i:]
        if first in lexicon:
            for s in linked_splits(rest, lexicon, links):
                splits.append([first] + s)
            for link in links:
                if rest.startswith(link):
                    for s in linked_splits(rest[len(link) :], lexicon, links):
                        splits.append([first, "-" + link + "-"] + s)
    splits.sort()
    return splits


def best_split(compound, lexicon, links):
    splits = linked_splits(compound, lexicon, links)
    if len(splits) == 0:
        return []
    best = splits[0]
    for s in splits:
        if len(s) < len(best):
            best = s
    return best


def count_splits(compound, lexicon, links):
    n = len(compound)
    ways = [0] * (n + 1)
    i = n - 1
    while i >= 0:
        if compound[i:] in lexicon:
            ways[i] = 1
        for j in range(i + 1, n):
            if compound[i:j] in lexicon:
                ways[i] = ways[i] + ways[j]
                for link in links:
                    if compound[j:].startswith(link):
                        ways[i] = ways[i] + ways[j + 1]
        i = i - 1
    return ways[0]


def split_compounds(words, counts):
    result = []
    for word in words:
        best = [word]
        best_score = 0
        for i in range(3, len(word) - 3):
            left = word[:i]
            right = word[i:]
            if left not in counts or right not in counts:
                continue
            if left in PREFIXES or right in SUFFIXES or right in INFLECTIONS:
                continue
            if left[-1] == "s" and left[-2:] != "ss" and left[:-1] in counts:
                continue
            if right[-1] == "s" and right[-2:] != "ss" and right[:-1] in counts:
                continue
            score = counts[left] * counts[right]
            if score > best_score:
                best_score = score
                best = [left, right]
        result.append(best)
    return result


def count_morphemes(token):
    total = 0
    for piece in token.split("-"):
        if any(c.isalnum() for c in piece):
            total += 1
    total += token.count("<")
    return total


def morphemes_per_word(text):
    tokens = text.split()
    if len(tokens) == 0:
        return 0.0
    morphemes = 0
    words = 0
    for t in tokens:
        n = count_morphemes(t)
        if n > 0:
            morphemes += n
            words += 1
    return morphemes / words
