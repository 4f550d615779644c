"""Porter's stemmer, one step at a time, and then a stemmer for inflections only."""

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
    """Write "v" for each vowel of a lower-case word and "c" for every other character."""
    kinds = []
    after_consonant = False
    for char in word:
        vowel = char in "aeiou" or (char == "y" and after_consonant)
        kinds.append("v" if vowel else "c")
        after_consonant = not vowel
    return "".join(kinds)


def measure(stem: str) -> int:
    """Count the places where a consonant comes right after a vowel."""
    return letter_pattern(stem).count("vc")


def has_vowel(stem: str) -> bool:
    """Say whether the stem has a vowel, in the sense of `letter_pattern`."""
    return "v" in letter_pattern(stem)


def ends_double_consonant(stem: str) -> bool:
    """Say whether the last two characters are the same and the last one is a consonant."""
    return len(stem) >= 2 and stem[-1] == stem[-2] and letter_pattern(stem).endswith("c")


def ends_cvc(stem: str) -> bool:
    """Say whether the stem ends consonant, vowel, consonant, and the last is not w, x or y."""
    return letter_pattern(stem).endswith("cvc") and stem[-1] not in "wxy"


def longest_suffix(word: str, suffixes: Iterable[str]) -> str:
    """Return the longest of `suffixes` that the word ends with, or "" if there is none."""
    best = ""
    for suffix in suffixes:
        if word.endswith(suffix) and len(suffix) > len(best):
            best = suffix
    return best


def split_suffix(word: str, suffixes: Iterable[str]) -> tuple[str, str]:
    """Cut the word into a stem and its longest suffix, which may be empty."""
    ending = longest_suffix(word, suffixes)
    return word[: len(word) - len(ending)], ending


def replace_suffix(word: str, table: dict[str, str]) -> str:
    """Apply the table's longest rule if its stem has a measure above 0."""
    base, suffix = split_suffix(word, table)
    if suffix and measure(base) > 0:
        return base + table[suffix]
    return word


def step_1a(word: str) -> str:
    """Replace the longest suffix in STEP_1A that the word has, whatever the stem."""
    base, suffix = split_suffix(word, STEP_1A)
    return base + STEP_1A[suffix] if suffix else word


def clean_up(base: str) -> str:
    """Mend what is left when -ed or -ing has gone."""
    if base.endswith(("at", "bl", "iz")):
        return base + "e"
    if ends_double_consonant(base):
        return base if base[-1] in "lsz" else base[:-1]
    if measure(base) == 1 and ends_cvc(base):
        return base + "e"
    return base


def step_1b(word: str) -> str:
    """Apply the rule for the longest of -eed, -ed and -ing that the word has."""
    base, suffix = split_suffix(word, ("eed", "ed", "ing"))
    if suffix == "eed":
        return base + "ee" if measure(base) > 0 else word
    if suffix and has_vowel(base):
        return clean_up(base)
    return word


def step_1c(word: str) -> str:
    """Turn a final y into i if the stem before it has a vowel."""
    if word.endswith("y") and has_vowel(word[:-1]):
        return word[:-1] + "i"
    return word


def step_2(word: str) -> str:
    """Replace the longest suffix in STEP_2 that the word has, if the stem's measure is above 0."""
    return replace_suffix(word, STEP_2)


def step_3(word: str) -> str:
    """Replace the longest suffix in STEP_3 that the word has, if the stem's measure is above 0."""
    return replace_suffix(word, STEP_3)


def step_4(word: str) -> str:
    """Remove the longest suffix in STEP_4 that the word has, if the stem's measure is above 1."""
    base, suffix = split_suffix(word, STEP_4)
    if suffix == "ion" and not base.endswith(("s", "t")):
        return word
    return base if suffix and measure(base) > 1 else word


def step_5a(word: str) -> str:
    """Remove a final e if the stem's measure is above 1, or is 1 and `ends_cvc` does not hold."""
    if not word.endswith("e"):
        return word
    base = word[:-1]
    m = measure(base)
    if m > 1 or (m == 1 and not ends_cvc(base)):
        return base
    return word


def step_5b(word: str) -> str:
    """Turn a final ll into l if the whole word's measure is above 1."""
    if word.endswith("ll") and measure(word) > 1:
        return word[:-1]
    return word


STEPS = (step_1a, step_1b, step_1c, step_2, step_3, step_4, step_5a, step_5b)


def stem(word: str) -> str:
    """Lower-case the word and, if it then has three characters or more, run each step in order."""
    result = word.lower()
    if len(result) <= 2:
        return result
    for step in STEPS:
        result = step(result)
    return result


# Each group is a lemma and then its irregular forms.
IRREGULAR_GROUPS = """
arise arose arisen, awake awoke awoken, be am is are was were been being, bear borne,
beat beaten, begin began begun, bend bent, bind bound, bite bit bitten, bleed bled,
blow blew blown, break broke broken, breed bred, bring brought, build built, burn burnt,
buy bought, catch caught, choose chose chosen, cling clung, come came, creep crept,
deal dealt, dig dug, do did does done doing, draw drew drawn, dream dreamt, drink drank drunk,
drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought,
find found, flee fled, fling flung, fly flew flown, forbid forbade forbidden,
forsake forsook forsaken, freeze froze frozen, get got gotten, give gave given,
go went goes gone going, grow grew grown, hang hung, have has had, hear heard,
hide hid hidden, hold held, keep kept, kneel knelt, know knew known, lay laid, lead led,
leap leapt, lend lent, lose lost, make made, mean meant, meet met, pay paid, ride rode ridden,
ring rang rung, rise risen, run ran, say said, see seen, seek sought, sell sold, send sent,
sew sewn, shake shook shaken, shine shone, shoot shot, show shown, shrink shrank shrunk,
sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid, sling slung,
speak spoke spoken, speed sped, spend spent, spin spun, spring sprang sprung, stand stood,
steal stole stolen, stick stuck, sting stung, stink stank stunk, stride strode stridden,
strike struck stricken, string strung, strive strove striven, swear swore sworn, sweep swept,
swim swam swum, swing swung, take took taken, teach taught, tear tore torn, tell told,
think thought, throw threw thrown, tread trod trodden, wake woke woken, wear wore worn,
weave wove woven, weep wept, win won, wring wrung, write wrote written,
child children, foot feet, goose geese, louse lice, mouse mice, ox oxen, tooth teeth,
calf calves, half halves, knife knives, loaf loaves, self selves, shelf shelves,
thief thieves, wife wives, wolf wolves, hoof hooves, scarf scarves
"""
IRREGULAR = {
    form: group.split()[0] for group in IRREGULAR_GROUPS.split(",") for form in group.split()[1:]
}
PREFIXES = (
    "",
    "over",
    "under",
    "out",
    "re",
    "un",
    "mis",
    "fore",
    "for",
    "with",
    "up",
    "be",
    "inter",
)
NOT_SUPERLATIVE = (
    "forest", "interest", "honest", "modest", "harvest", "protest", "contest", "request", "quest",
    "suggest", "digest", "invest", "arrest", "manifest", "earnest", "detest", "attest", "infest",
)  # fmt: skip
ODD_ENDINGS = {"men": "man", "ae": "a", "yses": "ysis", "theses": "thesis", "ier": "y", "iest": "y"}


def regular_form(word: str) -> str:
    """Give the lemma of an irregular form, and any other word as it is."""
    for prefix in PREFIXES:
        rest = word[len(prefix) :]
        if word.startswith(prefix) and rest in IRREGULAR and (len(rest) > 2 or not prefix):
            return prefix + IRREGULAR[rest]
    base, suffix = split_suffix(word, ODD_ENDINGS)
    return base + ODD_ENDINGS[suffix] if suffix and len(base) > 1 else word


def conflate(word: str) -> str:
    """Return a key that the forms of one lemma share, and that other words do not have."""
    key = regular_form(word.lower())
    if len(key) > 3 and key.endswith("s") and not key.endswith(("ss", "us", "sis")):
        key = regular_form(key[:-1]) if key.endswith("iers") else key[:-1]
    elif key.endswith("ing") and has_vowel(key[:-3]):
        key = clean_up(key[:-3])
    elif key.endswith("est") and has_vowel(key[:-3]) and not key.endswith(NOT_SUPERLATIVE):
        key = clean_up(key[:-3])
    elif key.endswith("ed"):
        key = step_1b(key)
    if key.endswith("ie"):
        key = key[:-1]
    elif key.endswith("y"):
        key = key[:-1] + "i"
    key = step_5b(step_5a(key))
    # Step 1b undoubles `stuffed` and `added`, so the bare words must lose a letter too.
    if ends_double_consonant(key) and key[-1] not in "ls":
        key = key[:-1]
    return key
