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


def affix_kind(affix):
    patterns = {
        "prefix": "[a-z]+-",
        "suffix": "-[a-z]+",
        "infix": "<[a-z]+>",
        "circumfix": "[a-z]+-...-[a-z]+",
        "interfix": "-[a-z]+-",
    }
    for kind in patterns:
        if re.fullmatch(patterns[kind], affix):
            return kind
    raise ValueError("bad affix")


def attach(affix, base, second=""):
    kind = affix_kind(affix)
    letters = affix.strip("-<>")
    if kind == "prefix":
        return letters + base
    elif kind == "suffix":
        return base + letters
    elif kind == "infix":
        for i in range(len(base)):
            if base[i] in "aeiou":
                return base[:i] + letters + base[i:]
        return base + letters
    elif kind == "circumfix":
        parts = affix.split("-...-")
        return parts[0] + base + parts[1]
    else:
        if second == "":
            raise ValueError("needs a second base")
        return base + letters + second


def find_affixes(word, base, second=""):
    extra = len(word) - len(base) - len(second)
    if extra < 1:
        return set()
    guesses = []
    if second != "":
        guesses.append("-" + word[len(base) : len(base) + extra] + "-")
    else:
        guesses.append(word[:extra] + "-")
        guesses.append("-" + word[-extra:])
        for i in range(len(word) - extra):
            guesses.append("<" + word[i : i + extra] + ">")
        for i in range(1, extra):
            guesses.append(word[:i] + "-...-" + word[-(extra - i) :])
    answer = set()
    for guess in guesses:
        if attach(guess, base, second) == word:
            answer.add(guess)
    return answer


def find_processes(words, counts):
    result = []
    for word in words:
        processes = set()
        if len(word) >= 2 and word[-1] in INFLECTIONS:
            processes.add("inflection")
            word.pop()
        roots = 0
        for m in word:
            if len(m) < 3:
                continue
            if m in PREFIXES and m != word[-1]:
                continue
            if (m in SUFFIXES or m in INFLECTIONS) and m != word[0]:
                continue
            roots += 1
        if roots >= 2:
            processes.add("compounding")
        if len(word) >= 2 and roots != len(word):
            processes.add("derivation")
        result.append(processes)
    return result


def tree_classes(tree, roots, rules):
    if isinstance(tree, str):
        if tree in roots:
            return roots[tree]
        return set()
    left, right = tree
    if isinstance(left, str) and left.endswith("-"):
        affix = left
        base = right
    else:
        affix = right
        base = left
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
            tree = (morphemes[0], t)
            if len(tree_classes(tree, roots, rules)) > 0:
                trees.add(tree)
    if morphemes[-1].startswith("-"):
        for t in word_trees(morphemes[:-1], roots, rules):
            tree = (t, morphemes[-1])
            if len(tree_classes(tree, roots, rules)) > 0:
                trees.add(tree)
    return trees


def linked_splits(compound, lexicon, links):
    if compound in lexicon:
        return [[compound]]
    splits = []
    for i in range(1, len(compound)):
        first = compound[:i]
        rest = compound[i:]
        if first in lexicon:
            for link in [""] + links:
                if rest.startswith(link):
                    for s in linked_splits(rest[len(link) :], lexicon, links):
                        if link == "":
                            splits.append([first] + s)
                        else:
                            splits.append([first, "-" + link + "-"] + s)
    return sorted(splits)


def split_key(split):
    num_links = 0
    for part in split:
        if "-" in part:
            num_links += 1
    return (len(split), num_links, split)


def best_split(compound, lexicon, links):
    splits = linked_splits(compound, lexicon, links)
    if splits == []:
        return []
    return min(splits, key=split_key)


def count_splits(compound, lexicon, links):
    n = len(compound)
    ways = [0] * (n + 1)
    for i in range(n - 1, -1, -1):
        if compound[i:] in lexicon:
            ways[i] += 1
        for j in range(i + 1, n):
            if compound[i:j] in lexicon:
                for link in [""] + links:
                    if compound[j:].startswith(link):
                        ways[i] += ways[j + len(link)]
    return ways[0]


def is_plural(part, counts):
    if part.endswith("s") and not part.endswith("ss") and part[:-1] in counts:
        return True
    return False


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
                if is_plural(left, counts) or is_plural(right, counts):
                    continue
                if counts[left] * counts[right] > best_score:
                    best_score = counts[left] * counts[right]
                    best = [left, right]
        result.append(best)
    return result


def count_morphemes(token):
    count = 0
    for piece in token.split("-"):
        if any(c.isalnum() for c in piece):
            count += 1
    return count + token.count("<")


def morphemes_per_word(text):
    tokens = text.split()
    if len(tokens) == 0:
        return 0.0
    total = 0
    num_words = 0
    for token in tokens:
        total += count_morphemes(token)
        if count_morphemes(token) > 0:
            num_words += 1
    return total / num_words
