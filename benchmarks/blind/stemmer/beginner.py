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

vowels = ["a", "e", "i", "o", "u"]


def letter_pattern(word):
    result = ""
    for i in range(len(word)):
        if word[i] in vowels:
            result = result + "v"
        elif word[i] == "y":
            if i == 0:
                result = result + "c"
            elif word[i - 1] in vowels:
                result = result + "c"
            else:
                result = result + "v"
        else:
            result = result + "c"
    return result


def measure(stem):
    p = letter_pattern(stem)
    count = 0
    for i in range(len(p) - 1):
        if p[i] == "v" and p[i + 1] == "c":
            count = count + 1
    return count


def has_vowel(stem):
    p = letter_pattern(stem)
    if "v" in p:
        return True
    else:
        return False


def ends_double_consonant(stem):
    p = letter_pattern(stem)
    if stem[-1] == stem[-2] and p[-1] == "c":
        return True
    else:
        return False


def ends_cvc(stem):
    if len(stem) < 3:
        return False
    p = letter_pattern(stem)
    if p[-3:] == "cvc":
        if stem[-1] == "w" or stem[-1] == "x" or stem[-1] == "y":
            return False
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
    suffix = longest_suffix(word, STEP_1A)
    if suffix == "":
        return word
    return word.removesuffix(suffix) + STEP_1A[suffix]


def step_1b(word):
    if word.endswith("eed") and measure(word[:-3]) > 0:
        return word[:-1]
    elif word.endswith("ed") and has_vowel(word[:-2]):
        new = word[:-2]
    elif word.endswith("ing") and has_vowel(word[:-3]):
        new = word[:-3]
    else:
        return word

    # clean up
    if new.endswith("at") or new.endswith("bl") or new.endswith("iz"):
        new = new + "e"
    elif ends_double_consonant(new):
        if new[-1] not in ["l", "s", "z"]:
            new = new[:-1]
    elif ends_cvc(new):
        new = new + "e"
    return new


def step_1c(word):
    if word.endswith("y"):
        if has_vowel(word[:-1]):
            return word.replace("y", "i")
    return word


def step_2(word):
    suffix = longest_suffix(word, STEP_2)
    if suffix == "":
        return word
    s = word.removesuffix(suffix)
    if measure(s) > 0:
        return s + STEP_2[suffix]
    return word


def step_3(word):
    suffix = longest_suffix(word, STEP_3)
    if suffix == "":
        return word
    s = word.removesuffix(suffix)
    if measure(s) > 0:
        return s + STEP_3[suffix]
    return word


def step_4(word):
    suffix = longest_suffix(word, STEP_4)
    if suffix == "":
        return word
    s = word.removesuffix(suffix)
    if measure(s) > 1:
        if suffix == "ion":
            if s[-1] == "s" or "t":
                return s
            else:
                return word
        return s
    return word


def step_5a(word):
    if word.endswith("e"):
        s = word[:-1]
        if measure(s) > 1:
            return s
        if measure(s) == 1 and not ends_cvc(s):
            return s
    return word


def step_5b(word):
    if word.endswith("ll") and measure(word) > 1:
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


irregular = {
    "ran": "run",
    "took": "take",
    "taken": "take",
    "went": "go",
    "gone": "go",
    "ate": "eat",
    "eaten": "eat",
    "wrote": "write",
    "written": "write",
    "gave": "give",
    "given": "give",
    "came": "come",
    "made": "make",
    "froze": "freeze",
    "frozen": "freeze",
    "held": "hold",
    "knew": "know",
    "known": "know",
    "drove": "drive",
    "driven": "drive",
    "spoke": "speak",
    "spoken": "speak",
    "broke": "break",
    "broken": "break",
    "bought": "buy",
    "thought": "think",
    "sang": "sing",
    "sung": "sing",
    "threw": "throw",
    "thrown": "throw",
    "grew": "grow",
    "grown": "grow",
    "stood": "stand",
    "told": "tell",
    "sold": "sell",
    "mice": "mouse",
    "feet": "foot",
    "teeth": "tooth",
    "children": "child",
}


def conflate(word):
    word = word.lower()
    if word in irregular:
        return irregular[word]
    for prefix in ["over", "under", "re", "mis", "with", "out"]:
        if word.startswith(prefix) and word[len(prefix) :] in irregular:
            return prefix + irregular[word[len(prefix) :]]
    if word.endswith("men"):
        word = word[:-3] + "man"
    elif word.endswith("ier"):
        word = word[:-3] + "y"
    elif word.endswith("est"):
        word = word[:-3]
    else:
        word = step_1a(word)
        word = step_1b(word)
    word = step_1c(word)
    word = step_5a(word)
    word = step_5b(word)
    return word
