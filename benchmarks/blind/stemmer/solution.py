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
VOWELS = "aeiou"
IRREGULAR_FORMS = """
run ran; take took taken; mouse mice; go went gone goes; give gave given; come came; eat ate eaten;
write wrote written; drive drove driven; ride rode ridden; rise risen; speak spoken; break broke broken;
choose chose chosen; freeze froze frozen; steal stolen; weave wove woven; wake woke woken;
grow grew grown; know knew known; throw threw thrown; blow blew blown; draw drew drawn; fly flew flown;
wear wore worn; tear tore torn; swear swore sworn; bear borne; begin began begun; sing sang sung;
drink drank drunk; sink sank sunk; swim swam swum; ring rang; spring sprang sprung; see seen;
buy bought; bring brought; think thought; teach taught; catch caught; fight fought; seek sought;
sell sold; tell told; hold held; stand stood; make made; pay paid; lay laid; say said; keep kept;
sleep slept; sweep swept; feel felt; deal dealt; build built; send sent; spend spent; bend bent;
feed fed; lead led; breed bred; shoot shot; get got gotten; hang hung; strike struck; bind bound;
hear heard; shake shook shaken; foot feet; tooth teeth; goose geese; child children; do did done
"""
IRREGULAR = {
    form: entry.split()[0] for entry in IRREGULAR_FORMS.split(";") for form in entry.split()[1:]
}
PREFIXES = "over under out re un mis fore with up be for pre inter off".split()
ENDINGS = {
    "men": "man",
    "lves": "lf",
    "ae": "a",
    "yses": "ysis",
    "eaves": "eaf",
    "wives": "wife",
    "ier": "y",
    "iest": "y",
}
NOT_SUPERLATIVE = (
    "forest interest request protest contest invest harvest digest arrest honest".split()
)


def letter_pattern(word):
    pattern = []
    previous = ""
    for letter in word:
        is_vowel = letter in VOWELS or (letter == "y" and previous == "c")
        previous = "v" if is_vowel else "c"
        pattern.append(previous)
    return "".join(pattern)


def measure(stem):
    return letter_pattern(stem).count("vc")


def has_vowel(stem):
    return "v" in letter_pattern(stem)


def ends_double_consonant(stem):
    return len(stem) >= 2 and stem[-1] == stem[-2] and letter_pattern(stem)[-1] == "c"


def ends_cvc(stem):
    return letter_pattern(stem).endswith("cvc") and stem[-1] not in "wxy"


def longest_suffix(word, suffixes):
    return max((suffix for suffix in suffixes if word.endswith(suffix)), key=len, default="")


def split_suffix(word, suffixes):
    suffix = longest_suffix(word, suffixes)
    return word[: len(word) - len(suffix)], suffix


def replace_suffix(word, table):
    base, suffix = split_suffix(word, table)
    if suffix and measure(base) > 0:
        return base + table[suffix]
    return word


def step_1a(word):
    base, suffix = split_suffix(word, STEP_1A)
    return base + STEP_1A.get(suffix, "")


def clean_up(base):
    if base.endswith(("at", "bl", "iz")):
        return base + "e"
    if ends_double_consonant(base):
        return base if base[-1] in "lsz" else base[:-1]
    if measure(base) == 1 and ends_cvc(base):
        return base + "e"
    return base


def step_1b(word):
    base, suffix = split_suffix(word, ("eed", "ed", "ing"))
    if suffix == "eed":
        return base + "ee" if measure(base) > 0 else word
    if suffix and has_vowel(base):
        return clean_up(base)
    return word


def step_1c(word):
    if word.endswith("y") and has_vowel(word[:-1]):
        return word[:-1] + "i"
    return word


def step_2(word):
    return replace_suffix(word, STEP_2)


def step_3(word):
    return replace_suffix(word, STEP_3)


def step_4(word):
    base, suffix = split_suffix(word, STEP_4)
    if suffix == "ion" and not base.endswith(("s", "t")):
        return word
    return base if suffix and measure(base) > 1 else word


def step_5a(word):
    if not word.endswith("e"):
        return word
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


def regular_form(word):
    if word in IRREGULAR:
        return IRREGULAR[word]
    for prefix in PREFIXES:
        if word.startswith(prefix) and word[len(prefix) :] in IRREGULAR:
            return prefix + IRREGULAR[word[len(prefix) :]]
    base, suffix = split_suffix(word, ENDINGS)
    if suffix and len(word) > 4:
        return base + ENDINGS[suffix]
    return word


def conflate(word):
    key = regular_form(word.lower())
    if not key.endswith(("us", "sis")):
        key = step_1a(key)
    if key.endswith("est") and has_vowel(key[:-3]) and key not in NOT_SUPERLATIVE:
        key = clean_up(key[:-3])
    else:
        key = step_1b(key)
    if key.endswith("y"):
        key = key[:-1] + "i"
    return step_5b(step_5a(key))
