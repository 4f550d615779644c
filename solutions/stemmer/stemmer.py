"""Porter's stemmer as published in 1980, and `conflate`, which undoes inflection only."""

from collections.abc import Iterable

import regex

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
# Most words fit no rule of a step, and `endswith` on a tuple finds that out in one call.
ENDS_2, ENDS_3 = tuple(STEP_2), tuple(STEP_3)


def letter_pattern(word: str) -> str:
    pattern, kind = [], "v"  # as if after a vowel, so that a first y is a consonant
    for letter in word:
        kind = "v" if letter in "aeiou" or (letter == "y" and kind == "c") else "c"
        pattern.append(kind)
    return "".join(pattern)


def measure(stem: str) -> int:
    return letter_pattern(stem).count("vc")


def has_vowel(stem: str) -> bool:
    return "v" in letter_pattern(stem)


def ends_double_consonant(stem: str) -> bool:
    return len(stem) > 1 and stem[-1] == stem[-2] and letter_pattern(stem)[-1] == "c"


def ends_cvc(stem: str) -> bool:
    return letter_pattern(stem).endswith("cvc") and stem[-1] not in "wxy"


def longest_suffix(word: str, suffixes: Iterable[str]) -> str:
    longest = ""
    for suffix in suffixes:
        if word.endswith(suffix) and len(suffix) > len(longest):
            longest = suffix
    return longest


def _replace_suffix(word: str, rules: dict[str, str]) -> str:
    suffix = longest_suffix(word, rules)
    stem = word.removesuffix(suffix)
    return stem + rules[suffix] if measure(stem) > 0 else word


def step_1a(word: str) -> str:
    suffix = longest_suffix(word, STEP_1A) if word.endswith("s") else ""
    return word.removesuffix(suffix) + STEP_1A[suffix] if suffix else word


def step_1b(word: str) -> str:
    if not word.endswith(("ed", "ing")):
        return word
    if word.endswith("eed"):
        return word[:-1] if measure(word[:-3]) > 0 else word
    stem = word[:-2] if word.endswith("ed") else word[:-3]
    return _clean_up(stem) if has_vowel(stem) else word


def _clean_up(stem: str) -> str:
    if stem.endswith(("at", "bl", "iz")):
        return stem + "e"
    if ends_double_consonant(stem):
        return stem if stem[-1] in "lsz" else stem[:-1]
    return stem + "e" if measure(stem) == 1 and ends_cvc(stem) else stem


def step_1c(word: str) -> str:
    return word[:-1] + "i" if word.endswith("y") and has_vowel(word[:-1]) else word


def step_2(word: str) -> str:
    return _replace_suffix(word, STEP_2) if word.endswith(ENDS_2) else word


def step_3(word: str) -> str:
    return _replace_suffix(word, STEP_3) if word.endswith(ENDS_3) else word


def step_4(word: str) -> str:
    if not word.endswith(STEP_4):
        return word
    suffix = longest_suffix(word, STEP_4)
    stem = word.removesuffix(suffix)
    allowed = suffix != "ion" or stem.endswith(("s", "t"))
    return stem if allowed and measure(stem) > 1 else word


def step_5a(word: str) -> str:
    if not word.endswith("e"):
        return word
    stem = word[:-1]
    m = measure(stem)
    return stem if m > 1 or (m == 1 and not ends_cvc(stem)) else word


def step_5b(word: str) -> str:
    return word[:-1] if word.endswith("ll") and measure(word) > 1 else word


def stem(word: str) -> str:
    word = word.lower()
    if len(word) <= 2:
        return word
    word = step_1c(step_1b(step_1a(word)))
    return step_5b(step_5a(step_4(step_3(step_2(word)))))


# Each group is a lemma and its irregular forms.
IRREGULAR = """be am is are was were been being, have has had, do does did done, go goes went gone,
arise arose arisen, bear borne, beat beaten, begin began begun, bend bent, bleed bled, bite bitten,
blow blew blown, break broke broken, breed bred, bring brought, build built, buy bought, burn burnt,
catch caught, choose chose chosen, cling clung, come came, creep crept, deal dealt, dig dug,
draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, eat ate eaten,
fall fell fallen, feed fed, feel felt, fight fought, find found, flee fled, fling flung,
get got gotten, fly flew flown, forbid forbade forbidden, freeze froze frozen, give gave given,
grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept, kneel knelt,
know knew known, lay laid, lead led, leap leapt, learn learnt, leave left, lend lent, light lit,
lose lost, make made, mean meant, meet met, pay paid, ride rode ridden, ring rang rung, rise risen,
run ran, say said, see saw seen, seek sought, sell sold, send sent, shake shook shaken, shine shone,
shoot shot, show shown, shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, sleep slept,
slide slid, speak spoke spoken, speed sped, spend spent, spin spun, spring sprang sprung,
stand stood, steal stole stolen, stick stuck, sting stung, strike struck, string strung,
swear swore sworn, sweep swept, swim swam swum, swing swung, take took taken, teach taught,
tear tore torn, tell told, think thought, throw threw thrown, wake woke woken, wear wore worn,
weave wove woven, weep wept, win won, write wrote written, child children, foot feet, tooth teeth,
goose geese, mouse mice, good better best, bad worse worst, far farther farthest,
big bigger, hot hotter, i me, he him, we us, they them, a an, this these, that those"""
# Most words in -er are nouns, like `teacher`, so only common adjectives lose it.
ADJECTIVES = """bright broad cheap clear close cold dark deep fast few fine great hard high large
late long loud low near new nice old poor quick rich safe short simple slow small smart soft soon
strong tall thick warm weak wide young"""
LEMMAS = {form: group.split()[0] for group in IRREGULAR.split(",") for form in group.split()[1:]}
LEMMAS |= {adjective.removesuffix("e") + "er": adjective for adjective in ADJECTIVES.split()}
PREFIX = regex.compile(r"(?:be|fore?|mis|out|over|re|un|under|up|with)(?=...)")

SHORT = r"^(?:[^aeiouy]*|s?qu)[aeiouy][^aeiouwxy]"  # hop: the kind of stem that a silent e changes
NUMBER = {
    r"(?<=^|[^aeiou]|wo|e)men": "man",
    r"(?<=kni|wi|^li)ves": "fe",
    r"(?<=[lh]ea|loa|[hc]al|[sh]el|car|war|wol|hoo|thie)ves": "f",
    r"(?<=...s)is": "",  # analysis meets analys(es)
    r"(?<=...)ae": "a",  # larvae
    r"['’]s|(?<=..[^sui]|eau)s": "",  # but not glass, virus or tennis
}
TENSE_AND_DEGREE = {
    r"(?<=^.)(?:ying|ied)": "ie",  # dying
    r"(?<=agr|fr|decr|ant)eed": "ee",  # agreed
    r"eed": "eed",  # proceed
    rf"(?<={SHORT})(?:ed|ing|est)": "e",  # hoping
    r"(?<=[aeiouy].*)(?:ed|ing)|(?<=[aeiouy].*[^aeiou])est": "",  # but not sing or best
    r"(?<=[aeiouy].+)ie(?:r|st)": "y",  # happier
}
SPELLING = {
    rf"(?<={SHORT})e": "e",  # hope is not hop
    r"(?<=.[^aeiou])(?:y|ie)": "i",  # carry meets carri(ed)
    r"(?<=[aeiouy].*[^aeiou]|.[aiou])e": "",  # dance meets danc(ing)
    r"(?<=[aeiouy].*[^aeiou][aeiou]l)l": "",  # controll(ed), but not fill
    r".(?<=..(?:bb|dd|gg|kk|mm|nn|pp|rr|tt|vv))": "",  # hopp(ing)
}
# (?r) matches backwards from the end of the word, so a long word is not searched from each letter.
TABLES = [
    [(regex.compile(f"(?r){ending}"), new) for ending, new in table.items()]
    for table in (NUMBER, TENSE_AND_DEGREE, SPELLING)
]


def conflate(word: str) -> str:
    """Undo an irregular form, then apply the first rule that fits from each table."""
    word = word.lower()
    prefix = PREFIX.match(word)
    cut = prefix.end() if prefix and word not in LEMMAS else 0
    word = word[:cut] + LEMMAS.get(word[cut:], word[cut:])
    for table in TABLES:
        for ending, new in table:
            if found := ending.match(word):
                word = word[: found.start()] + new
                break
    return word
