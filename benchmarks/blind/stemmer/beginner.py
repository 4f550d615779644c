# Porter stemmer assignment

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
            result = result + "v"
        elif word[i] == "y":
            # y is a vowel after a consonant
            if i > 0 and word[i - 1] not in "aeiou":
                result = result + "v"
            else:
                result = result + "c"
        else:
            result = result + "c"
    return result


def measure(stem):
    pattern = letter_pattern(stem)
    count = 0
    for i in range(len(pattern) - 1):
        if pattern[i] == "v" and pattern[i + 1] == "c":
            count = count + 1
    return count


def has_vowel(stem):
    if "v" in letter_pattern(stem):
        return True
    else:
        return False


def ends_double_consonant(stem):
    pattern = letter_pattern(stem)
    if stem[-1] == stem[-2] and pattern[-1] == "c":
        return True
    else:
        return False


def ends_cvc(stem):
    pattern = letter_pattern(stem)
    if pattern[-3:] == "cvc":
        if stem[-1] != "w" and stem[-1] != "x" and stem[-1] != "y":
            return True
    return False


def longest_suffix(word, suffixes):
    longest = ""
    for s in suffixes:
        if word.endswith(s):
            if len(s) > len(longest):
                longest = s
    return longest


def step_1a(word):
    if word.endswith("sses"):
        return word[:-2]
    elif word.endswith("ies"):
        return word[:-2]
    elif word.endswith("ss"):
        return word
    elif word.endswith("s"):
        return word[:-1]
    return word


def step_1b(word):
    if word.endswith("eed") and measure(word[:-3]) > 0:
        return word[:-1]
    elif word.endswith("ed") and has_vowel(word[:-2]):
        left = word[:-2]
    elif word.endswith("ing") and has_vowel(word[:-3]):
        left = word[:-3]
    else:
        return word

    # clean up
    if left.endswith("at") or left.endswith("bl") or left.endswith("iz"):
        return left + "e"
    elif ends_double_consonant(left):
        if left[-1] in "lsz":
            return left
        return left[:-1]
    elif measure(left) == 1 and ends_cvc(left):
        return left + "e"
    return left


def step_1c(word):
    if word.endswith("y") and has_vowel(word[:-1]):
        return word[:-1] + "i"
    return word


def step_2(word):
    suffix = longest_suffix(word, STEP_2)
    if suffix == "":
        return word
    left = word[: -len(suffix)]
    if measure(left) > 0:
        return left + STEP_2[suffix]
    return word


def step_3(word):
    suffix = longest_suffix(word, STEP_3)
    if suffix == "":
        return word
    left = word[: -len(suffix)]
    if measure(left) > 0:
        return word.replace(suffix, STEP_3[suffix])
    return word


def step_4(word):
    suffix = longest_suffix(word, STEP_4)
    if suffix == "":
        return word
    left = word[: -len(suffix)]
    if measure(left) > 1:
        if suffix == "ion":
            if left[-1] == "s" or "t":
                return left
        else:
            return left
    return word


def step_5a(word):
    if word.endswith("e"):
        left = word[:-1]
        if measure(left) > 1:
            return left
        if measure(left) == 1 and not ends_cvc(left):
            return left
    return word


def step_5b(word):
    if word.endswith("ll") and measure(word) > 1:
        return word[:-1]
    return word


def stem(word):
    word = word.lower()
    if len(word) <= 2:
        return word
    word = step_1a(word)
    word = step_1b(word)
    word = step_1c(word)
    word = step_2(word)
    word = step_3(word)
    word = step_4(word)
    word = step_5a(word)
    word = step_5b(word)
    return word


irregular = {
    "ran": "run",
    "took": "take",
    "taken": "take",
    "mice": "mouse",
    "went": "go",
    "gone": "go",
    "ate": "eat",
    "eaten": "eat",
    "men": "man",
    "women": "woman",
    "children": "child",
    "feet": "foot",
    "teeth": "tooth",
    "gave": "give",
    "given": "give",
    "wrote": "write",
    "written": "write",
    "came": "come",
}


def conflate(word):
    word = word.lower()
    if word in irregular:
        word = irregular[word]
    if word.endswith("iest"):
        word = word[:-4] + "y"
    elif word.endswith("ier"):
        word = word[:-3] + "y"
    elif word.endswith("est") and len(word) > 5:
        word = word[:-3]
    word = step_1a(word)
    word = step_1b(word)
    word = step_1c(word)
    word = step_5a(word)
    word = step_5b(word)
    return word
