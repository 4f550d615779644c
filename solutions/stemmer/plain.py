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

# For Task 13. Each entry is a lemma and then its irregular forms.
IRREGULAR_ENTRIES = """
    arise arose arisen, be am is are was were been, bear borne, beat beaten, begin began begun,
    bend bent, bite bitten, bleed bled, blow blew blown, break broke broken, breed bred,
    bring brought, build built, burn burnt, buy bought, catch caught, choose chose chosen,
    cling clung, come came, creep crept, deal dealt, dig dug, do does did done, draw drew drawn,
    dream dreamt, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed,
    feel felt, fight fought, find found, flee fled, fling flung, fly flew flown,
    forbid forbade forbidden, freeze froze frozen, get got gotten, give gave given,
    go goes went gone, grow grew grown, hang hung, have has had, hear heard, hide hid hidden,
    hold held, keep kept, kneel knelt, know knew known, lay laid, lead led, leap leapt,
    learn learnt, lend lent, light lit, lose lost, make made, mean meant, meet met, pay paid,
    ride rode ridden, ring rang rung, rise risen, run ran, say said, see seen, seek sought,
    sell sold, send sent, sew sewn, shake shook shaken, shine shone, shoot shot, show shown,
    shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept,
    slide slid, sling slung, speak spoke spoken, speed sped, spend spent, spin spun, spit spat,
    spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung,
    stink stank stunk, stride strode stridden, strike struck stricken, string strung,
    strive strove striven, swear swore sworn, sweep swept, swim swam swum, swing swung,
    take took taken, teach taught, tear tore torn, tell told, think thought, throw threw thrown,
    tread trod trodden, wake woke woken, wear wore worn, weave wove woven, weep wept, win won,
    wring wrung, write wrote written, die dying, lie lying lain, tie tying,
    child children, foot feet, goose geese, louse lice, mouse mice, ox oxen, tooth teeth,
    good better best, bad worse worst
"""
IRREGULAR = {
    form: entry.split()[0] for entry in IRREGULAR_ENTRIES.split(",") for form in entry.split()[1:]
}
PREFIXES = ("", "be", "for", "fore", "mis", "out", "over", "re", "un", "under", "up", "with")
PLURAL_PATTERNS = {
    "men": "man", "lves": "lf", "wives": "wife", "knives": "knife", "ae": "a", "yses": "ysis",
    "theses": "thesis",
}  # fmt: skip


def letter_pattern(word: str) -> str:
    """Write "v" for each vowel of a lower-case word and "c" for every other character.

    The vowels are a, e, i, o, u, and a y that comes right after a consonant.

    >>> letter_pattern("yearly")
    'cvvccv'
    """
    pattern = []
    after_consonant = False
    for letter in word:
        is_vowel = letter in "aeiou" or (letter == "y" and after_consonant)
        pattern.append("v" if is_vowel else "c")
        after_consonant = not is_vowel
    return "".join(pattern)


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
    if not suffix:
        return word
    return word.removesuffix(suffix) + STEP_1A[suffix]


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
    if not suffix:
        return word
    base = word.removesuffix(suffix)
    if suffix == "eed":
        return base + "ee" if measure(base) > 0 else word
    if not has_vowel(base):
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
    if word.endswith("y") and has_vowel(word[:-1]):
        return word[:-1] + "i"
    return word


def replace_suffix(word: str, rules: dict[str, str]) -> str:
    """Replace the longest suffix in `rules` that the word has, if the stem's measure is above 0."""
    suffix = longest_suffix(word, rules)
    base = word.removesuffix(suffix)
    if suffix and measure(base) > 0:
        return base + rules[suffix]
    return word


def step_2(word: str) -> str:
    """Replace the longest suffix in STEP_2 that the word has, if the stem's measure is above 0.

    >>> step_2("relational")
    'relate'
    """
    return replace_suffix(word, STEP_2)


def step_3(word: str) -> str:
    """Replace the longest suffix in STEP_3 that the word has, if the stem's measure is above 0.

    >>> step_3("hopeful")
    'hope'
    """
    return replace_suffix(word, STEP_3)


def step_4(word: str) -> str:
    """Remove the longest suffix in STEP_4 that the word has, if the stem's measure is above 1.

    For -ion, the stem must also end in s or t.

    >>> step_4("adoption")
    'adopt'
    """
    suffix = longest_suffix(word, STEP_4)
    if not suffix:
        return word
    base = word.removesuffix(suffix)
    if suffix == "ion" and not base.endswith(("s", "t")):
        return word
    return base if measure(base) > 1 else word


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
    if m > 1 or (m == 1 and not ends_cvc(base)):
        return base
    return word


def step_5b(word: str) -> str:
    """Turn a final ll into l if the whole word's measure is above 1.

    >>> step_5b("controll")
    'control'
    """
    if word.endswith("ll") and measure(word) > 1:
        return word[:-1]
    return word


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


def irregular_lemma(word: str) -> str:
    """Return the lemma of an irregular form, which may have a prefix, or "" for any other word."""
    for prefix in PREFIXES:
        rest = word.removeprefix(prefix)
        if word.startswith(prefix) and rest in IRREGULAR:
            return prefix + IRREGULAR[rest]
    suffix = longest_suffix(word, PLURAL_PATTERNS)
    if suffix and not word.endswith("olves"):  # solves and evolves are regular
        return word.removesuffix(suffix) + PLURAL_PATTERNS[suffix]
    return ""


def remove_inflection(word: str) -> str:
    """Remove one of -s, -ed, -ing, -est and the -er of -ier."""
    suffix = longest_suffix(word, ("s", "ss", "us", "is", "eed", "ed", "ing", "est", "ier"))
    base = word.removesuffix(suffix)
    if suffix == "s" and len(base) > 1:
        return base
    if suffix == "ier" and has_vowel(base):
        return base + "y"
    if suffix in ("eed", "ed", "ing"):
        return step_1b(word)
    if suffix == "est" and has_vowel(base):
        return step_1b(base + "ed")  # the spelling changes are the same as before -ed
    return word


def normalize_spelling(word: str) -> str:
    """Spell a bare word and what is left of its inflections in the same way."""
    word = step_5b(step_5a(word))
    if word.endswith(("y", "ie")):  # cry, cri(ed) and crie(s)
        return word.removesuffix("e")[:-1] + "i"
    return word


def conflate(word: str) -> str:
    """Return a key that the forms of one lemma share, and that other words do not have.

    The design is yours. The key need not be a word, and must not depend on letter case.

    >>> conflate("ran") == conflate("run")
    True
    >>> conflate("organ") == conflate("organize")
    False
    """
    word = word.lower()
    lemma = irregular_lemma(word) or remove_inflection(word)
    return normalize_spelling(lemma)
