"""Porter's 1980 stemmer, and a stemmer that removes inflections only."""

from collections.abc import Iterable

VOWELS = frozenset("aeiou")

STEP_1A = {"sses": "ss", "ies": "i", "ss": "ss", "s": ""}
STEP_2 = {
    "ational": "ate",
    "tional": "tion",
    "enci": "ence",
    "anci": "ance",
    "izer": "ize",
    "abli": "able",
    "alli": "al",
    "entli": "ent",
    "eli": "e",
    "ousli": "ous",
    "ization": "ize",
    "ation": "ate",
    "ator": "ate",
    "alism": "al",
    "iveness": "ive",
    "fulness": "ful",
    "ousness": "ous",
    "aliti": "al",
    "iviti": "ive",
    "biliti": "ble",
}
STEP_3 = {
    "icate": "ic",
    "ative": "",
    "alize": "al",
    "iciti": "ic",
    "ical": "ic",
    "ful": "",
    "ness": "",
}
STEP_4 = (
    "al",
    "ance",
    "ence",
    "er",
    "ic",
    "able",
    "ible",
    "ant",
    "ement",
    "ment",
    "ent",
    "ion",
    "ou",
    "ism",
    "ate",
    "iti",
    "ous",
    "ive",
    "ize",
)


def letter_pattern(word: str) -> str:
    """Write "v" for each vowel and "c" for every other character."""
    kinds = []
    after_consonant = False
    for char in word:
        is_vowel = char in VOWELS or (char == "y" and after_consonant)
        kinds.append("v" if is_vowel else "c")
        after_consonant = not is_vowel
    return "".join(kinds)


def measure(stem: str) -> int:
    """Count the places where a consonant comes right after a vowel."""
    return letter_pattern(stem).count("vc")


def has_vowel(stem: str) -> bool:
    return "v" in letter_pattern(stem)


def ends_double_consonant(stem: str) -> bool:
    if len(stem) < 2 or stem[-1] != stem[-2]:
        return False
    return letter_pattern(stem).endswith("c")


def ends_cvc(stem: str) -> bool:
    return letter_pattern(stem).endswith("cvc") and stem[-1] not in "wxy"


def longest_suffix(word: str, suffixes: Iterable[str]) -> str:
    """Return the longest of the suffixes that the word ends with, or ""."""
    best = ""
    for suffix in suffixes:
        if word.endswith(suffix) and len(suffix) > len(best):
            best = suffix
    return best


def split_suffix(word, suffixes):
    """Cut the word into its stem and its longest suffix, which may be empty."""
    suffix = longest_suffix(word, suffixes)
    return word.removesuffix(suffix), suffix


def apply_table(word, table, min_measure):
    """Replace the longest suffix in the table, if the stem has at least this measure."""
    base, suffix = split_suffix(word, table)
    if suffix and measure(base) >= min_measure:
        return base + table[suffix]
    return word


def is_short(base):
    """Say whether the stem is like hop or fil, where a silent e makes a difference."""
    return ends_cvc(base) and measure(base) == 1


def step_1a(word: str) -> str:
    return apply_table(word, STEP_1A, 0)


def clean_up(base):
    """Repair what is left once -ed or -ing is gone."""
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
    return apply_table(word, STEP_2, 1)


def step_3(word: str) -> str:
    return apply_table(word, STEP_3, 1)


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
    m = measure(base)
    if m > 1 or (m == 1 and not ends_cvc(base)):
        return base
    return word


def step_5b(word: str) -> str:
    if word.endswith("ll") and measure(word) > 1:
        return word[:-1]
    return word


STEPS = (step_1a, step_1b, step_1c, step_2, step_3, step_4, step_5a, step_5b)


def stem(word: str) -> str:
    """Lower-case the word and, unless it is very short, run every step in order."""
    lowered = word.lower()
    if len(lowered) <= 2:
        return lowered
    for step in STEPS:
        lowered = step(lowered)
    return lowered


# Task 13. Each group is a lemma followed by its irregular forms.

VERBS = """
arise arose arisen, awake awoke awoken, bear borne, beat beaten, begin began begun, bend bent,
bid bade bidden, bind bound, bite bit bitten, bleed bled, blow blew blown, break broke broken,
breed bred, bring brought, build built, burn burnt, buy bought, catch caught, choose chose chosen,
cling clung, come came, creep crept, deal dealt, dig dug, do did does done, draw drew drawn,
dream dreamt, drink drank drunk, drive drove driven, dwell dwelt, eat ate eaten, fall fell fallen,
feed fed, feel felt, fight fought, find found, flee fled, fling flung, fly flew flown,
forsake forsook forsaken, freeze froze frozen, get got gotten, give gave given,
go went gone goes, grow grew grown, hang hung, have has had, hear heard, hew hewn, hide hid hidden,
hold held, keep kept, kneel knelt, know knew known, lay laid, lead led, lean leant, leap leapt,
learn learnt, lend lent, lie lain lying, light lit, lose lost, make made, mean meant, meet met,
mow mown, pay paid, prove proven, ride rode ridden, ring rang rung, rise risen, run ran,
say said, see seen, seek sought, sell sold, send sent, sew sewn, shake shook shaken,
shave shaven, shear shorn, shine shone, shoot shot, show shown, shrink shrank shrunk,
sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid, sling slung,
slink slunk, smell smelt, smite smote smitten, sow sown, speak spoke spoken, speed sped,
spell spelt, spend spent, spill spilt, spin spun, spit spat, spoil spoilt, spring sprang sprung,
stand stood, steal stole stolen, stick stuck, sting stung, stink stank stunk, strew strewn,
stride strode stridden, strike struck stricken, string strung, strive strove striven,
swear swore sworn, sweep swept, swell swollen, swim swam swum, swing swung, take took taken,
teach taught, tear tore torn, tell told, think thought, throw threw thrown, tread trod trodden,
wake woke woken, wear wore worn, weave wove woven, weep wept, win won, wind wound, wring wrung,
write wrote written, die dying, tie tying, vie vying
"""
OTHERS = """
be am is are was were been being, good better best, bad worse worst, mouse mice, louse lice,
ox oxen, die dice, criterion criteria, phenomenon phenomena, datum data, medium media,
bacterium bacteria, stratum strata, curriculum curricula, index indices, matrix matrices,
appendix appendices, vertex vertices, cactus cacti, fungus fungi, nucleus nuclei, radius radii,
stimulus stimuli, alumnus alumni, corpus corpora, genus genera
"""
PREFIXES = (
    "be",
    "for",
    "fore",
    "in",
    "inter",
    "mis",
    "off",
    "out",
    "over",
    "par",
    "pre",
    "re",
    "un",
    "under",
    "up",
    "with",
)
NOT_PREFIXED = {"beat", "belit", "rebound", "resent", "present", "relent", "reate", "inbound"}
PLURAL_ENDINGS = {
    "men": "man",
    "children": "child",
    "feet": "foot",
    "teeth": "tooth",
    "geese": "goose",
    "elves": "elf",
    "halves": "half",
    "calves": "calf",
    "wolves": "wolf",
    "wives": "wife",
    "knives": "knife",
    "loaves": "loaf",
    "thieves": "thief",
    "sheaves": "sheaf",
    "arves": "arf",
    "hooves": "hoof",
    "ae": "a",
    "yses": "ysis",
    "theses": "thesis",
    "eaux": "eau",
}
NOT_SUPERLATIVE = (
    "forest",
    "interest",
    "honest",
    "modest",
    "harvest",
    "arrest",
    "digest",
    "suggest",
    "ingest",
    "congest",
    "test",
    "quest",
    "invest",
    "divest",
    "infest",
    "manifest",
    "molest",
    "priest",
    "earnest",
    "tempest",
    "guest",
)


def read_forms(text):
    """Map each irregular form in the text to its lemma."""
    forms = {}
    for group in text.split(","):
        lemma, *others = group.split()
        for form in others:
            forms[form] = lemma
    return forms


VERB_FORMS = read_forms(VERBS)
IRREGULAR = {**VERB_FORMS, **read_forms(OTHERS)}


def irregular_lemma(word):
    """Return the lemma of an irregular form, or None."""
    if word in IRREGULAR:
        return IRREGULAR[word]
    if word not in NOT_PREFIXED:
        for prefix in PREFIXES:
            rest = word[len(prefix) :]
            if word.startswith(prefix) and rest in VERB_FORMS:
                return prefix + VERB_FORMS[rest]
    front, ending = split_suffix(word, PLURAL_ENDINGS)
    if ending and word not in ("omen", "amen", "specimen", "abdomen", "regimen"):
        return front + PLURAL_ENDINGS[ending]
    return None


def restore(base):
    """Undo the doubling or the dropped e that an ending caused."""
    if ends_double_consonant(base) and base[-1] not in "lszf" and len(base) > 3:
        return base[:-1]
    if is_short(base) or base.endswith("u") or letter_pattern(base) == "vc":
        return base + "e"
    return base


def remove_inflection(word):
    if len(word) <= 3:
        return word
    base, ending = split_suffix(word, ("ies", "ied", "ier", "iest"))
    if ending and len(base) > 1 and word != "priest":
        return base + "y"
    if word.endswith(("ies", "ied")):
        return word[:-1]
    if word.endswith("s"):
        return word if word.endswith(("ss", "us", "sis")) else word[:-1]
    if word.endswith("eed"):
        return word[:-1] if word.endswith(("agreed", "freed", "teed", "creed")) else word
    if word.endswith("est") and word.endswith(NOT_SUPERLATIVE) and not word.endswith("ttest"):
        return word
    base, ending = split_suffix(word, ("ed", "ing", "est"))
    if ending and has_vowel(base):
        return restore(base)
    return word


def tidy(word):
    """Spell a bare word and what is left of its forms alike."""
    if len(word) > 2 and word.endswith("y"):
        return word[:-1] + "i"
    if word.endswith("oe"):
        return word[:-1]
    return step_5b(step_5a(word))


def conflate(word: str) -> str:
    """Return a key that the forms of one lemma share."""
    form = word.lower()
    return tidy(irregular_lemma(form) or remove_inflection(form))
