"""Tokens and types. README.md has every rule, with examples.

Replace each `raise` with your code. Add any helpers you like, but keep these names and parameters.
"""

import regex  # noqa: F401  (like re, but it knows Unicode classes such as \p{L})

# These keep the dot that follows them, in exactly this letter case. You may add more.
ABBREVIATIONS = [
    *("Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Jr", "Sr", "Gen", "Gov", "Sen", "Ph.D"),
    *("Inc", "Corp", "Ltd", "Co", "Ave", "etc", "vs", "al"),
    *("Jan", "Feb", "Mar", "Apr", "Aug", "Sept", "Oct", "Nov", "Dec"),
]

UNKNOWN = "<UNK>"


def check_style(clitics: str) -> None:
    """Refuse an unknown style of clitics. This one is written for you."""
    if clitics not in ("treebank", "moses", "keep"):
        raise ValueError(f"clitics must be 'treebank', 'moses' or 'keep', not {clitics!r}")


def find_tokens(text: str) -> list[str]:
    """Cut text into tokens, leaving clitics on their words.

    Tokens are exact substrings, in order. Every character but white space is in exactly one.
    Task 1 has the rules for words and punctuation, and Task 2 those for tokens that stay whole.

    >>> find_tokens("Wait... _what_?!")
    ['Wait', '...', '_', 'what', '_', '?!']
    >>> find_tokens("Dr. O'Neill doesn't owe AT&T $45.55.")
    ['Dr.', "O'Neill", "doesn't", 'owe', 'AT&T', '$45.55', '.']
    """
    raise NotImplementedError("Task 1")


def split_clitics(token: str, clitics: str = "treebank") -> list[str]:
    """Split one token into its host and its clitics, which together spell the token.

    clitics is "treebank", "moses" or "keep"; anything else raises ValueError. A token without
    a clitic gives a list of one. No piece is empty.

    >>> split_clitics("can't")
    ['ca', "n't"]
    >>> split_clitics("can't", clitics="moses")
    ['can', "'t"]
    >>> split_clitics("O'Neill")
    ["O'Neill"]
    """
    raise NotImplementedError("Task 3")


def tokenize(text: str, clitics: str = "treebank") -> list[str]:
    """Cut text into tokens as find_tokens does, and split each as split_clitics does.

    >>> tokenize("That U.S.A. poster-print costs $12.40...")
    ['That', 'U.S.A.', 'poster-print', 'costs', '$12.40', '...']
    >>> tokenize("I'm gonna go.")
    ['I', "'m", 'gon', 'na', 'go', '.']
    >>> tokenize("I'm gonna go.", clitics="keep")
    ["I'm", 'gonna', 'go', '.']
    """
    raise NotImplementedError("Task 4")


def count_tokens(tokens: list[str], fold_case: bool = False) -> dict[str, int]:
    """Map each type to the number of its tokens, punctuation included. The keys' order is free.

    With fold_case, each token is first put through str.casefold.

    >>> count_tokens(["To", "be", "to"], fold_case=True) == {"to": 2, "be": 1}
    True
    """
    raise NotImplementedError("Task 6")


def most_common(counts: dict[str, int], k: int) -> list[tuple[str, int]]:
    """Return the k commonest types as (type, count), commonest first, or all if there are fewer.

    k is 0 or more. Types that tie are in the order that sorted() gives strings.

    >>> most_common({"to": 2, "or": 1, "be": 2}, 2)
    [('be', 2), ('to', 2)]
    """
    raise NotImplementedError("Task 6")


def type_token_ratio(tokens: list[str]) -> float:
    """Divide the number of types by the number of tokens, without folding case; 0.0 if none.

    >>> type_token_ratio(["a", "rose", "a", "Rose"])
    0.75
    """
    raise NotImplementedError("Task 6")


def vocabulary_growth(tokens: list[str], step: int = 1) -> list[tuple[int, int]]:
    """Return (tokens read, types seen) after every step tokens, and after the last token.

    step is 1 or more. Case is not folded, no point comes twice, and no tokens give no points.

    >>> vocabulary_growth(["a", "b", "a", "a", "c"], step=2)
    [(2, 2), (4, 2), (5, 3)]
    """
    raise NotImplementedError("Task 7")


def fit_power_law(points: list[tuple[float, float]]) -> tuple[float, float]:
    """Fit y = a * x**b to positive (x, y) points and return (a, b), unrounded.

    The fit is the least-squares line through the points (log x, log y). Raises ValueError
    unless there are at least two different values of x.

    >>> a, b = fit_power_law([(1, 3), (2, 12), (4, 48)])
    >>> round(a, 6), round(b, 6)
    (3.0, 2.0)
    """
    raise NotImplementedError("Task 7")


def fit_zipf(counts: dict[str, int]) -> tuple[float, float]:
    """Fit count = c / rank**alpha to all the types and return (c, alpha).

    Ranks are 1, 2, 3, ... from the commonest type down, one for each type even where counts
    tie. Raises ValueError for fewer than two types.

    >>> c, alpha = fit_zipf({"of": 30, "the": 60, "and": 20})
    >>> round(c, 6), round(alpha, 6)
    (60.0, 1.0)
    """
    raise NotImplementedError("Task 7")


def fit_heaps(tokens: list[str], step: int = 1) -> tuple[float, float]:
    """Fit V = k * N**beta to vocabulary_growth(tokens, step) and return (k, beta).

    Raises ValueError for fewer than two points.

    >>> k, beta = fit_heaps(["a", "b", "c", "d"])
    >>> round(k, 6), round(beta, 6)
    (1.0, 1.0)
    """
    raise NotImplementedError("Task 7")


def build_vocabulary(counts: dict[str, int], k: int) -> list[str]:
    """Return "<UNK>" and then the k commonest other types, ordered as by most_common.

    A type's id is its index in this list. "<UNK>" is in it once, even if counts has it too.

    >>> build_vocabulary({"to": 2, "or": 1, "be": 2}, 2)
    ['<UNK>', 'be', 'to']
    """
    raise NotImplementedError("Task 8")


def encode(tokens: list[str], vocabulary: list[str]) -> list[int]:
    """Return each token's id. A token that the vocabulary lacks gets 0, the id of "<UNK>".

    >>> encode(["to", "be", "or"], ["<UNK>", "be", "to"])
    [2, 1, 0]
    """
    raise NotImplementedError("Task 8")


def decode(ids: list[int], vocabulary: list[str]) -> list[str]:
    """Return each id's type. Every id is an index of the vocabulary.

    >>> decode([2, 1, 0], ["<UNK>", "be", "to"])
    ['to', 'be', '<UNK>']
    """
    raise NotImplementedError("Task 8")


def unknown_rate(tokens: list[str], vocabulary: list[str]) -> float:
    """Return the share of the tokens that encode gives the id 0; 0.0 if there are none.

    >>> unknown_rate(["to", "be", "or", "or"], ["<UNK>", "be", "to"])
    0.5
    """
    raise NotImplementedError("Task 8")
