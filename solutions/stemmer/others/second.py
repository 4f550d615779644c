"""Porter's stemmer, one step at a time, and then a stemmer of your own. See README.md.

Only `stem` and `conflate` are ever given capitals. Any function may be given the empty string.
A "stem" is what is left of a word without the suffix in question, and a step returns the word
unchanged where no rule applies.
"""

from collections.abc import Iterable

STEP_1A = {"sses": "ss", "ies": "i", "ss": "ss", "s": ""}
STEP_2 = {
    "ational": "ate", "tional": "tion", "enci": "ence", "anci": "ance", "izer": "ize",
    "abli": "able", "alli": "al", "entli": "ent", "eli": "e", "ousli": "ous",
    "ization": "ize", "ation": "ate", "ator": "ate", "alism": "al", "iveness": "ive",
    "fulness": "ful", "ousness": "ous", "aliti": "al", "iviti": "ive", "biliti": "ble",
}  # fmt: skip
STEP_3 = {
    "icate": "ic", "ative": "", "alize": "al", "iciti": "ic", "ical": "ic", "ful": "", "ness": "",
}  # fmt: skip
STEP_4 = (
    "al", "ance", "ence", "er", "ic", "able", "ible", "ant", "ement", "ment", "ent", "ion", "ou",
    "ism", "ate", "iti", "ous", "ive", "ize",
)  # fmt: skip


def letter_pattern(word: str) -> str:
    """Write "v" for each vowel of a lower-case word and "c" for every other character.

    The vowels are a, e, i, o, u, and a y that comes right after a consonant.

    >>> letter_pattern("yearly")
    'cvvccv'
    """
    pattern = ""
    for char in word:
        if char in "aeiou" or (char == "y" and pattern.endswith("c")):
            pattern += "v"
        else:
            pattern += "c"
    return pattern


def measure(stem: str) -> int:
    """Count the places where a consonant comes right after a vowel.

    >>> measure("motor")
    2
    >>> measure("tree")
    0
    """
    return letter_pattern(stem).count("vc")


def has_vowel(stem: str) -> bool:
    """Say whether the stem has a vowel, in the sense of `letter_pattern`.

    >>> has_vowel("dry")
    True
    """
    return "v" in letter_pattern(stem)


def ends_double_consonant(stem: str) -> bool:
    """Say whether the last two characters are the same and the last one is a consonant.

    >>> ends_double_consonant("hopp")
    True
    """
    return len(stem) >= 2 and stem[-1] == stem[-2] and letter_pattern(stem).endswith("c")


def ends_cvc(stem: str) -> bool:
    """Say whether the stem ends consonant, vowel, consonant, and the last is not w, x or y.

    >>> ends_cvc("hop")
    True
    >>> ends_cvc("snow")
    False
    """
    return letter_pattern(stem).endswith("cvc") and stem[-1] not in "wxy"


def longest_suffix(word: str, suffixes: Iterable[str]) -> str:
    """Return the longest of `suffixes` that the word ends with, or "" if there is none.

    The suffixes come in any order, and one may be the whole word.

    >>> longest_suffix("ponies", ["s", "ies", "ing"])
    'ies'
    """
    return max((suffix for suffix in suffixes if word.endswith(suffix)), key=len, default="")


def step_1a(word: str) -> str:
    """Replace the longest suffix in STEP_1A that the word has, whatever the stem.

    >>> step_1a("ponies")
    'poni'
    """
    suffix = longest_suffix(word, STEP_1A)
    return word.removesuffix(suffix) + STEP_1A[suffix] if suffix else word


def step_1b(word: str) -> str:
    """Apply the rule for the longest of -eed, -ed and -ing that the word has.

    -eed becomes -ee if the stem's measure is above 0. -ed and -ing go if the stem has a vowel,
    and only then is the stem cleaned up, by the first of these that fits:

    1. It ends in at, bl or iz: add e.
    2. It ends in a double consonant: drop the last letter, unless that is l, s or z.
    3. Its measure is 1 and `ends_cvc` holds: add e.

    >>> step_1b("hopping")
    'hop'
    >>> step_1b("hoping")
    'hope'
    """
    suffix = longest_suffix(word, ("eed", "ed", "ing"))
    base = word.removesuffix(suffix)
    if suffix == "eed":
        return base + "ee" if measure(base) > 0 else word
    if not suffix or not has_vowel(base):
        return word
    if base.endswith(("at", "bl", "iz")):
        return base + "e"
    if ends_double_consonant(base):
        return base if base[-1] in "lsz" else base[:-1]
    if measure(base) == 1 and ends_cvc(base):
        return base + "e"
    return base


def step_1c(word: str) -> str:
    """Turn a final y into i if the stem before it has a vowel.

    >>> step_1c("happy")
    'happi'
    """
    return word[:-1] + "i" if word.endswith("y") and has_vowel(word[:-1]) else word


def step_2(word: str) -> str:
    """Replace the longest suffix in STEP_2 that the word has, if the stem's measure is above 0.

    >>> step_2("relational")
    'relate'
    """
    suffix = longest_suffix(word, STEP_2)
    base = word.removesuffix(suffix)
    return base + STEP_2[suffix] if suffix and measure(base) > 0 else word


def step_3(word: str) -> str:
    """Replace the longest suffix in STEP_3 that the word has, if the stem's measure is above 0.

    >>> step_3("hopeful")
    'hope'
    """
    suffix = longest_suffix(word, STEP_3)
    base = word.removesuffix(suffix)
    return base + STEP_3[suffix] if suffix and measure(base) > 0 else word


def step_4(word: str) -> str:
    """Remove the longest suffix in STEP_4 that the word has, if the stem's measure is above 1.

    For -ion, the stem must also end in s or t.

    >>> step_4("adoption")
    'adopt'
    """
    suffix = longest_suffix(word, STEP_4)
    base = word.removesuffix(suffix)
    if suffix == "ion" and not base.endswith(("s", "t")):
        return word
    return base if suffix and measure(base) > 1 else word


def step_5a(word: str) -> str:
    """Remove a final e if the stem's measure is above 1, or is 1 and `ends_cvc` does not hold.

    >>> step_5a("relate")
    'relat'
    >>> step_5a("rate")
    'rate'
    """
    if not word.endswith("e"):
        return word
    base = word[:-1]
    m = measure(base)
    return base if m > 1 or (m == 1 and not ends_cvc(base)) else word


def step_5b(word: str) -> str:
    """Turn a final ll into l if the whole word's measure is above 1.

    >>> step_5b("controll")
    'control'
    """
    return word[:-1] if word.endswith("ll") and measure(word) > 1 else word


def stem(word: str) -> str:
    """Lower-case the word and, if it then has three characters or more, run each step in order.

    Task 12 asks that this take time in proportion to the word's length, with no recursion.

    >>> stem("Organizing")
    'organ'
    >>> stem("is")
    'is'
    """
    word = word.lower()
    if len(word) <= 2:
        return word
    for step in (step_1a, step_1b, step_1c, step_2, step_3, step_4, step_5a, step_5b):
        word = step(word)
    return word


IRREGULAR = {
    "ran": "run", "took": "take", "taken": "take", "mice": "mouse", "came": "come",
    "gave": "give", "given": "give", "went": "go", "gone": "go", "wrote": "write",
    "written": "write", "drew": "draw", "drawn": "draw", "grew": "grow", "grown": "grow",
    "threw": "throw", "thrown": "throw", "knew": "know", "known": "know", "blew": "blow",
    "blown": "blow", "flew": "fly", "flown": "fly", "held": "hold", "stood": "stand",
    "sold": "sell", "told": "tell", "built": "build", "made": "make", "paid": "pay",
    "laid": "lay", "said": "say", "slept": "sleep", "kept": "keep", "bought": "buy",
    "brought": "bring", "taught": "teach", "caught": "catch", "fought": "fight",
    "broke": "break", "broken": "break", "spoken": "speak", "drove": "drive", "driven": "drive",
    "rode": "ride", "ridden": "ride", "wore": "wear", "worn": "wear", "ate": "eat",
    "eaten": "eat", "sang": "sing", "sung": "sing", "feet": "foot", "teeth": "tooth",
    "children": "child",
}  # fmt: skip
PREFIXES = ("", "over", "under", "out", "re", "un", "mis", "with", "fore", "up", "be")
PLURALS = {"men": "man", "lves": "lf", "wives": "wife", "ae": "a", "yses": "ysis"}
NOT_SUPERLATIVE = ("forest", "terest", "arrest", "quest", "digest", "vest", "otest", "ontest")


def regularize(word: str) -> str:
    """Turn an irregular form into its lemma."""
    for prefix in PREFIXES:
        if word.startswith(prefix) and word[len(prefix) :] in IRREGULAR:
            return prefix + IRREGULAR[word[len(prefix) :]]
    suffix = longest_suffix(word, PLURALS)
    return word.removesuffix(suffix) + PLURALS[suffix] if suffix else word


def conflate(word: str) -> str:
    """Return a key that the forms of one lemma share, and that other words do not have.

    The design is yours. The key need not be a word, and must not depend on letter case.

    >>> conflate("ran") == conflate("run")
    True
    >>> conflate("organ") == conflate("organize")
    False
    """
    word = regularize(word.lower())
    if len(word) > 3 and not word.endswith(("us", "is")):
        word = step_1a(word)
    if word.endswith("est") and len(word) > 5 and not word.endswith(NOT_SUPERLATIVE):
        word = word[:-3] + "ed"
    elif word.endswith("ier") and len(word) > 5:
        word = word[:-2]
    word = step_5b(step_5a(step_1b(word)))
    return word[:-1] + "i" if word.endswith("y") else word
