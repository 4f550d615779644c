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
    result = ""
    for i in range(len(word)):
        if word[i] in "aeiou":
            result += "v"
        elif word[i] == "y" and word[i - 1] not in "aeiou":
            result += "v"
        else:
            result += "c"
    return result


def measure(stem):
    return letter_pattern(stem).count("vc")


def has_vowel(stem):
    return "v" in letter_pattern(stem)


def ends_double_consonant(stem):
    return stem[-1] == stem[-2] and letter_pattern(stem)[-1] == "c"


def ends_cvc(stem):
    return letter_pattern(stem)[-3:] == "cvc" and stem[-1] not in "wxy"


def longest_suffix(word, suffixes):
    best = ""
    for s in suffixes:
        if word.endswith(s) and len(s) > len(best):
            best = s
    return best


def step_1a(word):
    s = longest_suffix(word, STEP_1A)
    if s == "":
        return word
    return word[: -len(s)] + STEP_1A[s]


def step_1b(word):
    if word.endswith("eed") and measure(word[:-3]) > 0:
        return word[:-1]
    elif word.endswith("ed") and has_vowel(word[:-2]):
        word = word[:-2]
    elif word.endswith("ing") and has_vowel(word[:-3]):
        word = word[:-3]
    else:
        return word
    if word[-2:] in ["at", "bl", "iz"]:
        return word + "e"
    elif ends_double_consonant(word):
        if word[-1] not in "lsz":
            return word[:-1]
    elif measure(word) == 1 and ends_cvc(word):
        return word + "e"
    return word


def step_1c(word):
    if word.endswith("y") and has_vowel(word[:-1]):
        return word[:-1] + "i"
    return word


def step_2(word):
    s = longest_suffix(word, STEP_2)
    if s != "" and measure(word[: -len(s)]) > 0:
        return word[: -len(s)] + STEP_2[s]
    return word


def step_3(word):
    s = longest_suffix(word, STEP_3)
    if s != "" and measure(word[: -len(s)]) > 0:
        return word.replace(s, STEP_3[s])
    return word


def step_4(word):
    s = longest_suffix(word, STEP_4)
    if s == "":
        return word
    rest = word[: -len(s)]
    if measure(rest) > 1:
        if s != "ion":
            return rest
        if rest[-1] == "s" or "t":
            return rest
    return word


def step_5a(word):
    if word.endswith("e"):
        m = measure(word[:-1])
        if m > 1 or (m == 1 and not ends_cvc(word[:-1])):
            return word[:-1]
    return word


def step_5b(word):
    if word.endswith("ll") and measure(word) > 1:
        return word[:-1]
    return word


def stem(word):
    word = word.lower()
    if len(word) <= 2:
        return word
    for step in [step_1a, step_1b, step_1c, step_2, step_3, step_4, step_5a, step_5b]:
        word = step(word)
    return word


def conflate(word):
    word = word.lower()
    irregular = {"ran": "run", "took": "take", "mice": "mouse", "went": "go", "men": "man"}
    if word in irregular:
        word = irregular[word]
    return step_5b(step_5a(step_1c(step_1b(step_1a(word)))))
