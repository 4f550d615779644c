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


def letter_pattern(word):
    pattern = []
    last = ""
    for char in word:
        if char in "aeiou":
            last = "v"
        elif char == "y" and last == "c":
            last = "v"
        else:
            last = "c"
        pattern.append(last)
    return "".join(pattern)


def measure(stem):
    return letter_pattern(stem).count("vc")


def has_vowel(stem):
    return "v" in letter_pattern(stem)


def ends_double_consonant(stem):
    return len(stem) >= 2 and stem[-1] == stem[-2] and letter_pattern(stem).endswith("c")


def ends_cvc(stem):
    return letter_pattern(stem).endswith("cvc") and stem[-1] not in "wxy"


def longest_suffix(word, suffixes):
    best = ""
    for suffix in suffixes:
        if word.endswith(suffix) and len(suffix) > len(best):
            best = suffix
    return best


def cut(word, suffix):
    return word[: len(word) - len(suffix)]


def step_1a(word):
    suffix = longest_suffix(word, STEP_1A)
    if not suffix:
        return word
    return cut(word, suffix) + STEP_1A[suffix]


def step_1b(word):
    suffix = longest_suffix(word, ("eed", "ed", "ing"))
    base = cut(word, suffix)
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


def step_1c(word):
    if word.endswith("y") and has_vowel(word[:-1]):
        return word[:-1] + "i"
    return word


def step_2(word):
    suffix = longest_suffix(word, STEP_2)
    base = cut(word, suffix)
    if suffix and measure(base) > 0:
        return base + STEP_2[suffix]
    return word


def step_3(word):
    suffix = longest_suffix(word, STEP_3)
    base = cut(word, suffix)
    if suffix and measure(base) > 0:
        return base + STEP_3[suffix]
    return word


def step_4(word):
    suffix = longest_suffix(word, STEP_4)
    base = cut(word, suffix)
    if not suffix or measure(base) <= 1:
        return word
    if suffix == "ion" and not base.endswith(("s", "t")):
        return word
    return base


def step_5a(word):
    if word.endswith("e"):
        base = word[:-1]
        m = measure(base)
        if m > 1 or (m == 1 and not ends_cvc(base)):
            return base
    return word


def step_5b(word):
    if word.endswith("ll") and measure(word) > 1:
        return word[:-1]
    return word


def stem(word):
    word = word.lower()
    if len(word) <= 2:
        return word
    for step in (step_1a, step_1b, step_1c, step_2, step_3, step_4, step_5a, step_5b):
        word = step(word)
    return word


IRREGULAR_FORMS = """
run ran; take took taken; mouse mice; go went gone goes; do did done does; eat ate eaten;
come came; give gave given; write wrote written; see seen; know knew known; grow grew grown;
throw threw thrown; blow blew blown; draw drew drawn; fly flew flown; drive drove driven;
ride rode ridden; speak spoke spoken; break broke broken; choose chose chosen; freeze froze frozen;
sing sang sung; ring rang rung; drink drank drunk; swim swam swum; begin began begun; buy bought;
bring brought; think thought; teach taught; catch caught; fight fought; seek sought; sell sold;
tell told; hold held; stand stood; make made; pay paid; say said; lay laid; keep kept; sleep slept;
feed fed; lead led; build built; send sent; spend spent; get got gotten; wear wore worn; hang hung;
shoot shot; foot feet; tooth teeth; goose geese; child children
"""
IRREGULAR = {form: row.split()[0] for row in IRREGULAR_FORMS.split(";") for form in row.split()[1:]}
PREFIXES = ("", "over", "under", "out", "re", "un", "mis", "fore", "with", "up", "be", "for", "pre")
PATTERNS = {
    "men": "man",
    "lves": "lf",
    "knives": "knife",
    "wives": "wife",
    "ae": "a",
    "yses": "ysis",
}
NOT_EST = set("forest interest honest modest harvest protest request suggest invest arrest".split())


def regular_form(word):
    for prefix in PREFIXES:
        if word.startswith(prefix) and word[len(prefix) :] in IRREGULAR:
            return prefix + IRREGULAR[word[len(prefix) :]]
    suffix = longest_suffix(word, PATTERNS)
    if suffix:
        return cut(word, suffix) + PATTERNS[suffix]
    return word


def conflate(word):
    key = regular_form(word.lower())
    if key.endswith("s") and not key.endswith(("ss", "us", "is")) and len(key) > 3:
        key = key[:-1]
    elif key.endswith("est") and has_vowel(key[:-3]) and key not in NOT_EST:
        key = step_1b(key[:-3] + "ing")
    elif key.endswith("ier") and len(key) > 4:
        key = key[:-2]
    elif not key.endswith("eed") or key.endswith("reed"):
        key = step_1b(key)
    key = step_5b(step_5a(key))
    if key.endswith("y"):
        key = key[:-1] + "i"
    elif key.endswith("ie"):
        key = key[:-1]
    return key
