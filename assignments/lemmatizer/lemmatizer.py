"""Normalising tokens, finding lemmas and splitting words into morphemes. See README.md.

Any string, list, set or dict may be empty. No function may change its arguments.
"""

ENGLISH = {"n't": "not", "'re": "are", "'m": "am", "'ve": "have", "'ll": "will", "'d": "would"}
BEFORE_NOT = {"ca": "can", "wo": "will", "sha": "shall", "ai": "be"}
BEFORE_IS = ("he", "she", "it", "that", "there", "here", "what", "who", "where", "how")
FRENCH = {
    "l'": "le", "j'": "je", "d'": "de", "m'": "me", "t'": "te", "s'": "se", "n'": "ne",
    "c'": "ce", "qu'": "que", "jusqu'": "jusque", "lorsqu'": "lorsque", "puisqu'": "puisque",
}  # fmt: skip
RULES = (
    ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"),
    ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", ""), ("ying", "ie"),
    ("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y"),
)  # fmt: skip


def ends_doubled(stem: str) -> bool:
    """Tell whether it ends in two equal consonants. This one is written for you, for Task 6 on."""
    return len(stem) >= 2 and stem[-1] == stem[-2] and stem[-1] in "bcdfghjklmnpqrstvwxyz"


def fold(text: str) -> str:
    """Apply NFKC, then `str.casefold`, then NFKC again, and replace ’ (U+2019) with '.

    >>> fold("Straße ﬁve")
    'strasse five'
    """
    raise NotImplementedError("Task 1")


def strip_accents(text: str) -> str:
    """Apply NFD, remove the characters from U+0300 to U+036F, and apply NFC. Case stays.

    >>> strip_accents("Crème brûlée")
    'Creme brulee'
    """
    raise NotImplementedError("Task 1")


def undot(token: str) -> str:
    """Remove the dots of a dotted abbreviation, and return any other token unchanged.

    Such a token is two or more groups of one or two letters, each followed by one dot. The last
    dot may be missing if every group is a single letter.

    >>> undot("Ph.D.")
    'PhD'
    >>> undot("Mr.")
    'Mr.'
    """
    raise NotImplementedError("Task 2")


def expand_clitics(token: str, language: str = "en") -> list[str]:
    """Write out the words of a folded token, in order. An empty host is left out.

    English ("en") clitics come off the end, and French ("fr") ones off the start, for as long as
    there are any. The handout has the special hosts. Another language raises ValueError.

    >>> expand_clitics("won't've")
    ['will', 'not', 'have']
    >>> expand_clitics("j'aime", "fr")
    ['je', 'aime']
    """
    raise NotImplementedError("Task 3")


def unstretch(word: str, vocabulary: set[str]) -> str:
    """Shorten each run of three or more of one letter to two or one, to make a known word.

    A word in the vocabulary stays. Of several known spellings the longest wins, and then the
    first in sorted order. With none, or with more than 8 such runs, each becomes two letters.

    >>> unstretch("reaaallly", {"really", "rely"})
    'really'
    """
    raise NotImplementedError("Task 4")


def find_stop_words(documents: list[list[str]], count: int) -> list[str]:
    """List up to `count` case-folded words, those in the most documents first.

    Ties are in sorted order. `count` is never negative.

    >>> find_stop_words([["The", "ox", "ox", "ox"], ["the", "cat"]], 2)
    ['the', 'cat']
    """
    raise NotImplementedError("Task 5")


def remove_stop_words(tokens: list[str], stop_words: list[str]) -> list[str]:
    """Keep, as they are, the tokens that match no stop word when both are case-folded.

    >>> remove_stop_words(["The", "Old", "man"], ["the"])
    ['Old', 'man']
    """
    raise NotImplementedError("Task 5")


def candidates(word: str) -> list[str]:
    """Apply to a folded word each of the RULES that fits, in order, and last the doubling rule.

    A rule fits if the word has its ending and at least one character before it. The doubling rule
    removes ed, ing, er or est, and one of two equal consonants just before it.

    >>> candidates("hopping")
    ['hoppe', 'hopp', 'hop']
    """
    raise NotImplementedError("Task 6")


def look_up(word: str, vocabulary: set[str], exceptions: dict[str, str]) -> str:
    """Give a folded word's entry in `exceptions`, if it has one.

    Otherwise give the first that is in the vocabulary, of the word itself and then its
    candidates. If none is, give the word.

    >>> look_up("stories", {"story"}, {"is": "be"})
    'story'
    """
    raise NotImplementedError("Task 6")


def learn_exceptions(pairs: list[tuple[str, str]], vocabulary: set[str]) -> dict[str, str]:
    """Map each form to its commonest lemma, where `look_up` with no exceptions gives another.

    The pairs are (form, lemma), already folded. A tie goes to the lemma seen first with that form.

    >>> learn_exceptions([("ran", "run"), ("runs", "run")], {"run"})
    {'ran': 'run'}
    """
    raise NotImplementedError("Task 7")


def lemmatize(tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]) -> list[str]:
    """Give one folded lemma for each token of running text, by a method of your own.

    The tokens are not folded. The vocabulary and the exceptions are, and both have gaps.

    >>> tokens = "He is reading detective stories".split()
    >>> lemmatize(tokens, {"read", "detective", "story"}, {"is": "be"})
    ['he', 'be', 'read', 'detective', 'story']
    """
    raise NotImplementedError("Task 8")


def split_morphemes(words: list[str], vocabulary: set[str]) -> list[list[str]]:
    """Give each lower-case word's morphemes in their dictionary spelling, by a method of your own.

    >>> split_morphemes(["unhappiness", "foxes"], {"happy", "unhappy", "fox"})
    [['un', 'happy', 'ness'], ['fox', 's']]
    """
    raise NotImplementedError("Task 9")
