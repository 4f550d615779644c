"""Porter's stemmer."""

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
    pattern = ""
    for i in range(len(word)):
        if word[i] in "aeiou":
            pattern += "v"
        elif word[i] == "y" and i > 0 and word[i - 1] not in "aeiou":
            pattern += "v"
        else:
            pattern += "c"
    return pattern


def measure(stem):
    pattern = letter_pattern(stem)
    count = 0
    for i in range(len(pattern) - 1):
        if pattern[i] == "v" and pattern[i + 1] == "c":
            count += 1
    return count


def has_vowel(stem):
    if "v" in letter_pattern(stem):
        return True
    return False


def ends_double_consonant(stem):
    if stem[-1] == stem[-2] and letter_pattern(stem)[-1] == "c":
        return True
    return False


def ends_cvc(stem):
    if len(stem) < 3:
        return False
    return letter_pattern(stem[-3:]) == "cvc" and stem[-1] not in "wxy"


def longest_suffix(word, suffixes):
    best = ""
    for suffix in suffixes:
        if word.endswith(suffix) and len(suffix) > len(best):
            best = suffix
    return best


def step_1a(word):
    suffix = longest_suffix(word, STEP_1A)
    if suffix == "":
        return word
    return word.removesuffix(suffix) + STEP_1A[suffix]


def step_1b(word):
    if word.endswith("eed") and measure(word[:-3]) > 0:
        return word[:-1]
    elif word.endswith("ed") and has_vowel(word[:-2]):
        word = word[:-2]
    elif word.endswith("ing") and has_vowel(word[:-3]):
        word = word[:-3]
    else:
        return word
    # clean up
    if word.endswith("at") or word.endswith("bl") or word.endswith("iz"):
        return word + "e"
    elif ends_double_consonant(word) and word[-1] not in "lsz":
        return word[:-1]
    elif measure(word) == 1 and ends_cvc(word):
        return word + "e"
    return word


def step_1c(word):
    if word.endswith("y") and has_vowel(word):
        return word[:-1] + "i"
    return word


def step_2(word):
    suffix = longest_suffix(word, STEP_2)
    if suffix == "":
        return word
    rest = word.removesuffix(suffix)
    if measure(rest) > 0:
        return rest + STEP_2[suffix]
    return word


def step_3(word):
    suffix = longest_suffix(word, STEP_3)
    if suffix == "":
        return word
    rest = word.removesuffix(suffix)
    if measure(rest) > 0:
        return word.replace(suffix, STEP_3[suffix])
    return word


def step_4(word):
    suffix = longest_suffix(word, STEP_4)
    if suffix == "":
        return word
    rest = word.removesuffix(suffix)
    if measure(rest) > 1:
        if suffix == "ion":
            if rest[-1] == "s" or "t":
                return rest
        else:
            return rest
    return word


def step_5a(word):
    if word[-1] == "e":
        rest = word[:-1]
        if measure(rest) > 1:
            return rest
        if measure(rest) == 1 and not ends_cvc(rest):
            return rest
    return word


def step_5b(word):
    if word.endswith("ll") and measure(word[:-2]) > 1:
        return word[:-1]
    return word


def stem(word):
    if len(word) <= 2:
        return word
    word = word.lower()
    word = step_1a(word)
    word = step_1b(word)
    word = step_1c(word)
    word = step_2(word)
    word = step_3(word)
    word = step_4(word)
    word = step_5a(word)
    word = step_5b(word)
    return word


IRREGULAR = {
    "ran": "run",
    "took": "take",
    "taken": "take",
    "went": "go",
    "gone": "go",
    "ate": "eat",
    "wrote": "write",
    "written": "write",
    "froze": "freeze",
    "frozen": "freeze",
    "held": "hold",
    "came": "come",
    "mice": "mouse",
    "feet": "foot",
    "children": "child",
}


def conflate(word):
    word = word.lower()
    if word in IRREGULAR:
        return IRREGULAR[word]
    if word.endswith("men"):
        word = word[:-3] + "man"
    elif word.endswith("ves"):
        word = word[:-3] + "f"
    elif word.endswith("ier"):
        word = word[:-2]
    elif word.endswith("est"):
        word = word[:-3]
    word = step_1a(word)
    word = step_1b(word)
    word = step_1c(word)
    word = step_5a(word)
    return step_5b(word)
