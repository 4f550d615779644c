"""How words are built."""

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


def affix_kind(affix):
    if re.fullmatch("[a-z]+-", affix):
        return "prefix"
    elif re.fullmatch("-[a-z]+", affix):
        return "suffix"
    elif re.fullmatch("<[a-z]+>", affix):
        return "infix"
    elif re.fullmatch("[a-z]+-...-[a-z]+", affix):
        return "circumfix"
    elif re.fullmatch("-[a-z]+-", affix):
        return "interfix"
    else:
        raise ValueError("bad affix")


def attach(affix, base, second=""):
    kind = affix_kind(affix)
    letters = affix.strip("-<>")
    if kind == "prefix":
        return letters + base
    if kind == "suffix":
        return base + letters
    if kind == "infix":
        for i in range(len(base)):
            if base[i] in "aeiou":
                break
        return base[:i] + letters + base[i:]
    if kind == "circumfix":
        parts = affix.split("-...-")
        return parts[0] + base + parts[1]
    if kind == "interfix":
        if second == "":
            raise ValueError("need a second word")
        return base + letters + second


def find_affixes(word, base, second=""):
    answer = set()
    extra = len(word) - len(base) - len(second)
    if extra < 1:
        return answer
    if second != "":
        if word.startswith(base) and word.endswith(second):
            answer.add("-" + word[len(base) : len(base) + extra] + "-")
        return answer
    if word.endswith(base):
        answer.add(word[:extra] + "-")
    if word.startswith(base):
        answer.add("-" + word[-extra:])
    for i in range(len(word) - extra):
        guess = "<" + word[i : i + extra] + ">"
        if attach(guess, base) == word:
            answer.add(guess)
    # circumfix: the base is in the middle
    where = word.find(base)
    if where > 0 and where + len(base) < len(word):
        answer.add(word[:where] + "-...-" + word[where + len(base) :])
    return answer


def find_processes(words, counts):
    result = []
    for word in words:
        found = set()
        if len(word) >= 2 and word[-1] in INFLECTIONS:
            found.add("inflection")
            word = word[:-1]
        roots = 0
        for m in word:
            if len(m) >= 3 and m not in PREFIXES and m not in SUFFIXES:
                roots = roots + 1
        if roots >= 2:
            found.add("compounding")
        elif len(word) >= 2:
            found.add("derivation")
        result.append(found)
    return result


def tree_classes(tree, roots, rules):
    if isinstance(tree, str):
        if tree in roots:
            return roots[tree]
        return set()
    if isinstance(tree[0], str) and tree[0].endswith("-"):
        affix = tree[0]
        base = tree[1]
    else:
        affix = tree[1]
        base = tree[0]
    classes = tree_classes(base, roots, rules)
    for rule in rules:
        if rule[0] == affix and rule[1] in classes:
            return {rule[2]}
    return set()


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
    return sorted(splits)


def best_split(compound, lexicon, links):
    splits = linked_splits(compound, lexicon, links)
    if len(splits) == 0:
        return []
    # the shortest one, they are already sorted
    return min(splits, key=len)


def count_splits(compound, lexicon, links):
    n = len(compound)
    ways = [0] * (n + 1)
    for i in range(n - 1, -1, -1):
        if compound[i:] in lexicon:
            ways[i] = 1
        for j in range(i + 1, n):
            if compound[i:j] in lexicon:
                ways[i] += ways[j]
                if compound[j] in links:
                    ways[i] += ways[j + 1]
    return ways[0]


def split_compounds(words, counts):
    result = []
    for word in words:
        best = [word]
        best_score = 0
        for i in range(3, len(word) - 3):
            left = word[:i]
            right = word[i:]
            if left in counts and right in counts:
                if left in PREFIXES or right in SUFFIXES or right in INFLECTIONS:
                    continue
                # no plurals
                if left.endswith("s") or right.endswith("s"):
                    continue
                if counts[left] * counts[right] > best_score:
                    best_score = counts[left] * counts[right]
                    best = [left, right]
        result.append(best)
    return result


def count_morphemes(token):
    total = 0
    for piece in token.split("-"):
        if any(c.isalnum() for c in piece):
            total += 1
    return total + token.count("<")


def morphemes_per_word(text):
    words = text.split()
    if len(words) == 0:
        return 0.0
    total = 0
    for word in words:
        total += count_morphemes(word)
    return total / len(words)
