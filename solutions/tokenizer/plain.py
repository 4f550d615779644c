"""Tokens and types. README.md has every rule, with examples."""

import math
import statistics
from collections import Counter

import regex

# These keep the dot that follows them, in exactly this letter case. You may add more.
ABBREVIATIONS = [
    *("Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Jr", "Sr", "Gen", "Gov", "Sen", "Ph.D"),
    *("Inc", "Corp", "Ltd", "Co", "Ave", "etc", "vs", "al"),
    *("Jan", "Feb", "Mar", "Apr", "Aug", "Sept", "Oct", "Nov", "Dec"),
]

UNKNOWN = "<UNK>"

WORD_CHAR = r"(?:(?!\p{Han})[\p{L}\p{N}\p{M}])"
WORD = rf"{WORD_CHAR}+"
LETTER = r"(?:(?!\p{Han})\p{L}\p{M}*)"
LISTED = "|".join(regex.escape(word) for word in ABBREVIATIONS)
EMOJI = r"\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}]*"
# str.split() also splits at U+001C to U+001F, which \s leaves out.
SPACE = r"\s\x1c-\x1f"

TOKEN = regex.compile(
    rf"""
    # URL
      (?:https?://|www\.) [^{SPACE}<>"“”]* [^{SPACE}<>"“”.,;:!?()\[\]'‘’]
    # e-mail address
    | {WORD} (?:[._+-]{WORD})* @ {WORD} (?:[.-]{WORD})*
    # hashtag or mention
    | (?<!{WORD_CHAR}) [\#@] {LETTER} (?:{WORD_CHAR}|_)*
    # abbreviation, perhaps with 's
    | (?: (?:{LETTER}\.){{2,}} | (?:{LISTED})\. | (?!I\.)\p{{Lu}}\p{{M}}*\. )
      (?: ['’][sS] (?!{WORD_CHAR}) )?
    # words and numbers, with what joins them and what ends them
    | (?: \p{{Sc}} (?=\p{{N}}) )?
      {WORD}
      (?: (?: [-'’&] | (?<=\p{{N}}) [.,:/] (?=\p{{N}}) ) {WORD} )*
      (?: (?<=\p{{N}}) % | (?<=[sS]) ['’] )?
    # emoticon
    | [:;] -? [)(DP] (?![\p{{L}}\p{{N}}])
    # emoji and flags
    | {EMOJI} (?:\u200d{EMOJI})*
    | \p{{Regional_Indicator}}{{2}}
    # runs of punctuation
    | \.+ | -+ | [?!]+
    # any other character
    | [^{SPACE}]
    """,
    regex.VERBOSE,
)

STYLES = ("treebank", "moses", "keep")
SHARED_CLITICS = ("'m", "'s", "'d", "'ll", "'re", "'ve")
CLITICS = {"treebank": (*SHARED_CLITICS, "n't"), "moses": (*SHARED_CLITICS, "'t")}
# Treebank style cuts each of these after its third letter.
FUSED_WORDS = ("cannot", "gonna", "wanna", "gotta")


def find_tokens(text: str) -> list[str]:
    """Cut text into tokens, leaving clitics on their words.

    Tokens are exact substrings, in order. Every character but white space is in exactly one.
    Task 1 has the rules for words and punctuation, and Task 2 those for tokens that stay whole.

    >>> find_tokens("Wait... _what_?!")
    ['Wait', '...', '_', 'what', '_', '?!']
    >>> find_tokens("Dr. O'Neill doesn't owe AT&T $45.55.")
    ['Dr.', "O'Neill", "doesn't", 'owe', 'AT&T', '$45.55', '.']
    """
    return TOKEN.findall(text)


def check_style(clitics: str) -> None:
    """Raise ValueError unless clitics names a known style."""
    if clitics not in STYLES:
        raise ValueError(f"clitics must be one of {STYLES}, not {clitics!r}")


def final_clitic_length(token: str, clitics: str) -> int:
    """Return the length of the clitic that ends the token, or 0 if there is none."""
    ending = token[-3:].lower().replace("’", "'")
    if ending.endswith("s'"):
        return 1
    if clitics == "moses" and ending.endswith("'t") and ending != "n't":
        return 0
    for clitic in CLITICS[clitics]:
        if ending.endswith(clitic):
            return len(clitic)
    return 0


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
    check_style(clitics)
    if clitics == "keep":
        return [token]
    if clitics == "treebank" and token.lower() in FUSED_WORDS:
        return [token[:3], token[3:]]

    host = token
    endings: list[str] = []
    length = final_clitic_length(host, clitics)
    while 0 < length < len(host):
        endings.append(host[-length:])
        host = host[:-length]
        length = final_clitic_length(host, clitics)
    return [host, *reversed(endings)]


def tokenize(text: str, clitics: str = "treebank") -> list[str]:
    """Cut text into tokens as find_tokens does, and split each as split_clitics does.

    >>> tokenize("That U.S.A. poster-print costs $12.40...")
    ['That', 'U.S.A.', 'poster-print', 'costs', '$12.40', '...']
    >>> tokenize("I'm gonna go.")
    ['I', "'m", 'gon', 'na', 'go', '.']
    >>> tokenize("I'm gonna go.", clitics="keep")
    ["I'm", 'gonna', 'go', '.']
    """
    check_style(clitics)
    return [piece for token in find_tokens(text) for piece in split_clitics(token, clitics)]


def count_tokens(tokens: list[str], fold_case: bool = False) -> dict[str, int]:
    """Map each type to the number of its tokens, punctuation included. The keys' order is free.

    With fold_case, each token is first put through str.casefold.

    >>> count_tokens(["To", "be", "to"], fold_case=True) == {"to": 2, "be": 1}
    True
    """
    if fold_case:
        tokens = [token.casefold() for token in tokens]
    return dict(Counter(tokens))


def most_common(counts: dict[str, int], k: int) -> list[tuple[str, int]]:
    """Return the k commonest types as (type, count), commonest first, or all if there are fewer.

    k is 0 or more. Types that tie are in the order that sorted() gives strings.

    >>> most_common({"to": 2, "or": 1, "be": 2}, 2)
    [('be', 2), ('to', 2)]
    """
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:k]


def type_token_ratio(tokens: list[str]) -> float:
    """Divide the number of types by the number of tokens, without folding case; 0.0 if none.

    >>> type_token_ratio(["a", "rose", "a", "Rose"])
    0.75
    """
    return len(set(tokens)) / len(tokens) if tokens else 0.0


def vocabulary_growth(tokens: list[str], step: int = 1) -> list[tuple[int, int]]:
    """Return (tokens read, types seen) after every step tokens, and after the last token.

    step is 1 or more. Case is not folded, no point comes twice, and no tokens give no points.

    >>> vocabulary_growth(["a", "b", "a", "a", "c"], step=2)
    [(2, 2), (4, 2), (5, 3)]
    """
    seen: set[str] = set()
    points = []
    for n, token in enumerate(tokens, start=1):
        seen.add(token)
        if n % step == 0 or n == len(tokens):
            points.append((n, len(seen)))
    return points


def fit_power_law(points: list[tuple[float, float]]) -> tuple[float, float]:
    """Fit y = a * x**b to positive (x, y) points and return (a, b), unrounded.

    The fit is the least-squares line through the points (log x, log y). Raises ValueError
    unless there are at least two different values of x.

    >>> a, b = fit_power_law([(1, 3), (2, 12), (4, 48)])
    >>> round(a, 6), round(b, 6)
    (3.0, 2.0)
    """
    if len({x for x, _ in points}) < 2:
        raise ValueError("a fit needs at least two different values of x")
    log_x = [math.log(x) for x, _ in points]
    log_y = [math.log(y) for _, y in points]
    slope, intercept = statistics.linear_regression(log_x, log_y)
    return math.exp(intercept), slope


def fit_zipf(counts: dict[str, int]) -> tuple[float, float]:
    """Fit count = c / rank**alpha to all the types and return (c, alpha).

    Ranks are 1, 2, 3, ... from the commonest type down, one for each type even where counts
    tie. Raises ValueError for fewer than two types.

    >>> c, alpha = fit_zipf({"of": 30, "the": 60, "and": 20})
    >>> round(c, 6), round(alpha, 6)
    (60.0, 1.0)
    """
    ranked = sorted(counts.values(), reverse=True)
    c, slope = fit_power_law(list(enumerate(ranked, start=1)))
    return c, -slope


def fit_heaps(tokens: list[str], step: int = 1) -> tuple[float, float]:
    """Fit V = k * N**beta to vocabulary_growth(tokens, step) and return (k, beta).

    Raises ValueError for fewer than two points.

    >>> k, beta = fit_heaps(["a", "b", "c", "d"])
    >>> round(k, 6), round(beta, 6)
    (1.0, 1.0)
    """
    return fit_power_law([(n, v) for n, v in vocabulary_growth(tokens, step)])


def build_vocabulary(counts: dict[str, int], k: int) -> list[str]:
    """Return "<UNK>" and then the k commonest other types, ordered as by most_common.

    A type's id is its index in this list. "<UNK>" is in it once, even if counts has it too.

    >>> build_vocabulary({"to": 2, "or": 1, "be": 2}, 2)
    ['<UNK>', 'be', 'to']
    """
    others = {word: count for word, count in counts.items() if word != UNKNOWN}
    return [UNKNOWN] + [word for word, _ in most_common(others, k)]


def encode(tokens: list[str], vocabulary: list[str]) -> list[int]:
    """Return each token's id. A token that the vocabulary lacks gets 0, the id of "<UNK>".

    >>> encode(["to", "be", "or"], ["<UNK>", "be", "to"])
    [2, 1, 0]
    """
    ids = {word: index for index, word in enumerate(vocabulary)}
    return [ids.get(token, 0) for token in tokens]


def decode(ids: list[int], vocabulary: list[str]) -> list[str]:
    """Return each id's type. Every id is an index of the vocabulary.

    >>> decode([2, 1, 0], ["<UNK>", "be", "to"])
    ['to', 'be', '<UNK>']
    """
    return [vocabulary[index] for index in ids]


def unknown_rate(tokens: list[str], vocabulary: list[str]) -> float:
    """Return the share of the tokens that encode gives the id 0; 0.0 if there are none.

    >>> unknown_rate(["to", "be", "or", "or"], ["<UNK>", "be", "to"])
    0.5
    """
    return encode(tokens, vocabulary).count(0) / len(tokens) if tokens else 0.0
