"""Porter's stemmer, one step at a time, and then a stemmer of your own. See README.md.

Only `stem` and `conflate` are ever given capitals. Any function may be given the empty string.
A "stem" is what is left of a word without the suffix in question, and a step returns the word
unchanged where no rule applies.
"""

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
    """Write "v" for each vowel of a lower-case word and "c" for every other character.

    The vowels are a, e, i, o, u, and a y that comes right after a consonant.

    >>> letter_pattern("yearly")
    'cvvccv'
    """
    raise NotImplementedError("Task 1")


def measure(stem: str) -> int:
    """Count the places where a consonant comes right after a vowel.

    >>> measure("motor")
    2
    >>> measure("tree")
    0
    """
    raise NotImplementedError("Task 1")


def has_vowel(stem: str) -> bool:
    """Say whether the stem has a vowel, in the sense of `letter_pattern`.

    >>> has_vowel("dry")
    True
    """
    raise NotImplementedError("Task 2")


def ends_double_consonant(stem: str) -> bool:
    """Say whether the last two characters are the same and the last one is a consonant.

    >>> ends_double_consonant("hopp")
    True
    """
    raise NotImplementedError("Task 2")


def ends_cvc(stem: str) -> bool:
    """Say whether the stem ends consonant, vowel, consonant, and the last is not w, x or y.

    >>> ends_cvc("hop")
    True
    >>> ends_cvc("snow")
    False
    """
    raise NotImplementedError("Task 2")


def longest_suffix(word: str, suffixes: Iterable[str]) -> str:
    """Return the longest of `suffixes` that the word ends with, or "" if there is none.

    The suffixes come in any order, and one may be the whole word.

    >>> longest_suffix("ponies", ["s", "ies", "ing"])
    'ies'
    """
    raise NotImplementedError("Task 3")


def step_1a(word: str) -> str:
    """Replace the longest suffix in STEP_1A that the word has, whatever the stem.

    >>> step_1a("ponies")
    'poni'
    """
    raise NotImplementedError("Task 4")


def step_1b(word: str) -> str:
    """Apply the rule for the longest of -eed, -ed and -ing that the word has.

    -eed becomes -ee if the stem's measure is above 0. -ed and -ing go if the stem has a vowel,
    and only then is the stem cleaned up, by the first of these that fits:

    1. It ends in at, bl or iz: add e.
    2. It ends in a double consonant: drop the last letter, unless that is l, s or z.
    3. Its measure is 1 and `ends_cvc` holds: add e.

    >>> step_1b("hopping")
    'hop'
    >>> step_1b("hoping")
    'hope'
    """
    raise NotImplementedError("Task 5")


def step_1c(word: str) -> str:
    """Turn a final y into i if the stem before it has a vowel.

    >>> step_1c("happy")
    'happi'
    """
    raise NotImplementedError("Task 6")


def step_2(word: str) -> str:
    """Replace the longest suffix in STEP_2 that the word has, if the stem's measure is above 0.

    >>> step_2("relational")
    'relate'
    """
    raise NotImplementedError("Task 7")


def step_3(word: str) -> str:
    """Replace the longest suffix in STEP_3 that the word has, if the stem's measure is above 0.

    >>> step_3("hopeful")
    'hope'
    """
    raise NotImplementedError("Task 8")


def step_4(word: str) -> str:
    """Remove the longest suffix in STEP_4 that the word has, if the stem's measure is above 1.

    For -ion, the stem must also end in s or t.

    >>> step_4("adoption")
    'adopt'
    """
    raise NotImplementedError("Task 9")


def step_5a(word: str) -> str:
    """Remove a final e if the stem's measure is above 1, or is 1 and `ends_cvc` does not hold.

    >>> step_5a("relate")
    'relat'
    >>> step_5a("rate")
    'rate'
    """
    raise NotImplementedError("Task 10")


def step_5b(word: str) -> str:
    """Turn a final ll into l if the whole word's measure is above 1.

    >>> step_5b("controll")
    'control'
    """
    raise NotImplementedError("Task 10")


def stem(word: str) -> str:
    """Lower-case the word and, if it then has three characters or more, run each step in order.

    Task 12 asks that this take time in proportion to the word's length, with no recursion.

    >>> stem("Organizing")
    'organ'
    >>> stem("is")
    'is'
    """
    raise NotImplementedError("Task 11")


def conflate(word: str) -> str:
    """Return a key that the forms of one lemma share, and that other words do not have.

    The design is yours. The key need not be a word, and must not depend on letter case.

    >>> conflate("ran") == conflate("run")
    True
    >>> conflate("organ") == conflate("organize")
    False
    """
    raise NotImplementedError("Task 13")
