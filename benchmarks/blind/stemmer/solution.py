"""Porter's stemmer, one step at a time, and then a stemmer for inflections."""

from collections.abc import Iterable

VOWELS = "aeiou"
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
    marks = []
    previous = ""
    for char in word:
        is_vowel = char in VOWELS or (char == "y" and previous == "c")
        previous = "v" if is_vowel else "c"
        marks.append(previous)
    return "".join(marks)


def measure(stem: str) -> int:
    return letter_pattern(stem).count("vc")


def has_vowel(stem: str) -> bool:
    return "v" in letter_pattern(stem)


def ends_double_consonant(stem: str) -> bool:
    return len(stem) >= 2 and stem[-1] == stem[-2] and letter_pattern(stem).endswith("c")


def ends_cvc(stem: str) -> bool:
    return letter_pattern(stem).endswith("cvc") and stem[-1] not in "wxy"


def longest_suffix(word: str, suffixes: Iterable[str]) -> str:
    return max((suffix for suffix in suffixes if word.endswith(suffix)), key=len, default="")


def split_suffix(word: str, suffixes: Iterable[str]) -> tuple[str, str]:
    """Cut a word into its stem and its longest suffix, which may be empty."""
    suffix = longest_suffix(word, suffixes)
    return word.removesuffix(suffix), suffix


def replace_suffix(word: str, table: dict[str, str]) -> str:
    """Apply the table's longest rule if the stem's measure is above 0."""
    base, suffix = split_suffix(word, table)
    if suffix and measure(base) > 0:
        return base + table[suffix]
    return word


def is_short(base: str) -> bool:
    """Say whether this is one short syllable, like hop."""
    return measure(base) == 1 and ends_cvc(base)


def step_1a(word: str) -> str:
    base, suffix = split_suffix(word, STEP_1A)
    return base + STEP_1A.get(suffix, "")


def clean_up(base: str) -> str:
    """Mend what is left after -ed or -ing has gone."""
    if base.endswith(("at", "bl", "iz")):
        return base + "e"
    if ends_double_consonant(base):
        return base if base[-1] in "lsz" else base[:-1]
    if is_short(base):
        return base + "e"
    return base


def step_1b(word: str) -> str:
    base, suffix = split_suffix(word, ("eed", "ed", "ing"))
    if suffix == "eed":
        return base + "ee" if measure(base) > 0 else word
    if suffix and has_vowel(base):
        return clean_up(base)
    return word


def step_1c(word: str) -> str:
    if word.endswith("y") and has_vowel(word[:-1]):
        return word[:-1] + "i"
    return word


def step_2(word: str) -> str:
    return replace_suffix(word, STEP_2)


def step_3(word: str) -> str:
    return replace_suffix(word, STEP_3)


def step_4(word: str) -> str:
    base, suffix = split_suffix(word, STEP_4)
    if suffix == "ion" and not base.endswith(("s", "t")):
        return word
    if suffix and measure(base) > 1:
        return base
    return word


def step_5a(word: str) -> str:
    if not word.endswith("e"):
        return word
    base = word[:-1]
    if measure(base) == 0 or is_short(base):
        return word
    return base


def step_5b(word: str) -> str:
    if word.endswith("ll") and measure(word) > 1:
        return word[:-1]
    return word


STEPS = (step_1a, step_1b, step_1c, step_2, step_3, step_4, step_5a, step_5b)


def stem(word: str) -> str:
    word = word.lower()
    if len(word) <= 2:
        return word
    for step in STEPS:
        word = step(word)
    return word


# Each entry is a lemma and then its irregular forms.
VERBS = """
    bear borne, beat beaten, begin began begun, bend bent, bite bitten, blow blew blown,
    break broke broken, bring brought, build built, buy bought, catch caught,
    choose chose chosen, come came, deal dealt, do did done does, draw drew drawn,
    drink drank drunk, drive drove driven, eat ate eaten, fall fallen, feed fed, fight fought,
    fly flew flown, freeze froze frozen, get got gotten, give gave given, go went gone goes,
    grow grew grown, hang hung, hear heard, hold held, keep kept, know knew known, lay laid,
    lead led, make made, pay paid, ride rode ridden, rise risen, run ran, say said, see seen,
    sell sold, send sent, shoot shot, sing sang sung, sleep slept, speak spoke spoken,
    spend spent, stand stood, strike struck, take took taken, teach taught, tell told,
    think thought, throw threw thrown, wear wore worn, write wrote written
"""
NOUNS = "child children, foot feet, goose geese, louse lice, mouse mice, tooth teeth"
IRREGULAR = {
    form: entry.split()[0] for entry in f"{VERBS}, {NOUNS}".split(",") for form in entry.split()[1:]
}
PREFIXES = (
    "", "be", "for", "fore", "in", "inter", "mis", "out", "over", "pre", "re", "un", "under", "up",
    "with",
)  # fmt: skip
IRREGULAR_ENDINGS = {
    "men": "man", "elves": "elf", "alves": "alf", "olves": "olve", "wolves": "wolf",
    "knives": "knife", "wives": "wife", "ae": "a", "yses": "ysis", "theses": "thesis",
}  # fmt: skip
NOT_SUPERLATIVES = ("forest", "interest", "honest", "modest", "harvest", "digest", "test", "quest")


def irregular_lemma(word: str) -> str:
    """Give the lemma of an irregular form, and "" for any other word."""
    for prefix in PREFIXES:
        if word.startswith(prefix) and word[len(prefix) :] in IRREGULAR:
            return prefix + IRREGULAR[word[len(prefix) :]]
    base, ending = split_suffix(word, IRREGULAR_ENDINGS)
    return base + IRREGULAR_ENDINGS[ending] if ending else ""


def remove_inflection(word: str) -> str:
    """Take off one regular ending."""
    if word.endswith(("ss", "us", "is", "eed")) or word.endswith(NOT_SUPERLATIVES):
        return word
    if word.endswith("s"):
        return word[:-1]
    if word.endswith("ier") and has_vowel(word[:-3]):
        return word[:-2]
    base, ending = split_suffix(word, ("ed", "ing", "est"))
    if ending and has_vowel(base):
        return clean_up(base)
    return word


def tidy_spelling(word: str) -> str:
    """Make the bare word meet what is left of its forms."""
    if word.endswith("y") and letter_pattern(word).endswith("cv"):
        return word[:-1] + "i"
    if word.endswith("ie"):
        return word[:-1]
    return step_5b(step_5a(word))


def conflate(word: str) -> str:
    lower = word.lower()
    return tidy_spelling(irregular_lemma(lower) or remove_inflection(lower))
