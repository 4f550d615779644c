"""Tokens and types: a rule-based tokenizer for English, and counts of what it finds."""

import math
from collections import Counter

import regex

# These keep the dot that follows them, in exactly this letter case.
ABBREVIATIONS = [
    *("Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Jr", "Sr", "Gen", "Gov", "Sen", "Ph.D"),
    *("Inc", "Corp", "Ltd", "Co", "Ave", "etc", "vs", "al"),
    *("Jan", "Feb", "Mar", "Apr", "Aug", "Sept", "Oct", "Nov", "Dec"),
]

UNKNOWN = "<UNK>"

APOSTROPHE = "['’]"
LETTER = r"[\p{L}--\p{Han}]"
WORD_CHAR = r"[[\p{L}\p{N}\p{M}]--\p{Han}]"
WORD = WORD_CHAR + "++"

URL = r"""(?:https?://|www\.)[^\s<>"“”]*[^\s<>"“”.,;:!?()\[\]'‘’]"""
EMAIL = rf"{WORD}(?:[._+\-]{WORD})*+@{WORD}(?:[.\-]{WORD})*"
TAG = rf"(?<!{WORD_CHAR})[#@]{LETTER}(?:{WORD_CHAR}|_)*"
EMOTICON = r"[:;]-?[)(DP](?![\p{L}\p{N}])"
PICTURE = r"\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}]*"
EMOJI = rf"{PICTURE}(?:\u200d{PICTURE})*"
FLAG = r"\p{Regional_Indicator}{2}"

DOTTED = rf"(?:{LETTER}\p{{M}}*\.){{2,}}"
LISTED = "(?:" + "|".join(map(regex.escape, ABBREVIATIONS)) + r")\."
INITIAL = r"(?!I\.)\p{Lu}\p{M}*\."
ABBREVIATION = rf"(?:{DOTTED}|{LISTED}|{INITIAL})(?:{APOSTROPHE}[sS](?!{WORD_CHAR}))?"

CURRENCY = r"\p{Sc}(?=\p{N})"
JOINER = rf"(?:[&\-]|{APOSTROPHE}|(?<=\p{{N}})[.,:/](?=\p{{N}}))"
ENDING = rf"(?:(?<=\p{{N}})%|(?<=[sS]){APOSTROPHE})"
COMPOUND = rf"(?:{CURRENCY})?{WORD}(?:{JOINER}{WORD})*{ENDING}?"
RUN = r"\.+|-+|[?!]+"

KINDS = [URL, EMAIL, TAG, EMOTICON, EMOJI, FLAG, ABBREVIATION, COMPOUND, RUN, r"\S"]
TOKEN = regex.compile("|".join(KINDS), regex.V1)

SHARED_CLITICS = ("'m", "'s", "'d", "'ll", "'re", "'ve")
FUSED = {"cannot", "gonna", "wanna", "gotta"}


def find_tokens(text: str) -> list[str]:
    """Cut text into tokens, leaving clitics on their words."""
    return TOKEN.findall(" ".join(text.split()))


def check_style(clitics):
    """Raise ValueError for a style that is not one of the three."""
    if clitics not in ("treebank", "moses", "keep"):
        raise ValueError(f"unknown clitic style: {clitics!r}")


def clitic_length(token, end, style):
    """Return the length of the clitic that ends token[:end], or 0 if there is none."""
    tail = token[max(0, end - 3) : end].lower().replace("’", "'")
    if tail == "n't":
        return 3 if style == "treebank" else 2
    if tail.endswith("s'"):
        return 1
    for clitic in SHARED_CLITICS:
        if tail.endswith(clitic):
            return len(clitic)
    return 0


def split_clitics(token: str, clitics: str = "treebank") -> list[str]:
    """Split one token into its host and its clitics, which together spell the token."""
    check_style(clitics)
    if clitics == "keep":
        return [token]
    if clitics == "treebank" and token.lower() in FUSED:
        return [token[:3], token[3:]]
    pieces = []
    end = len(token)
    while 0 < (size := clitic_length(token, end, clitics)) < end:
        pieces.append(token[end - size : end])
        end -= size
    pieces.append(token[:end])
    return pieces[::-1]


def tokenize(text: str, clitics: str = "treebank") -> list[str]:
    """Cut text into tokens as find_tokens does, and split each as split_clitics does."""
    check_style(clitics)
    return [piece for token in find_tokens(text) for piece in split_clitics(token, clitics)]


def share(part, whole):
    """Return part / whole, or 0.0 if whole is 0."""
    return part / whole if whole else 0.0


def count_tokens(tokens: list[str], fold_case: bool = False) -> dict[str, int]:
    """Map each type to the number of its tokens, punctuation included."""
    if fold_case:
        tokens = [token.casefold() for token in tokens]
    return dict(Counter(tokens))


def most_common(counts: dict[str, int], k: int) -> list[tuple[str, int]]:
    """Return the k commonest types as (type, count), with ties in string order."""
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return ranked[:k]


def type_token_ratio(tokens: list[str]) -> float:
    """Divide the number of types by the number of tokens; 0.0 if there are none."""
    return share(len(set(tokens)), len(tokens))


def vocabulary_growth(tokens: list[str], step: int = 1) -> list[tuple[int, int]]:
    """Return (tokens read, types seen) after every step tokens, and after the last token."""
    seen = set()
    points = []
    for read, token in enumerate(tokens, 1):
        seen.add(token)
        if read % step == 0 or read == len(tokens):
            points.append((read, len(seen)))
    return points


def mean(values):
    return math.fsum(values) / len(values)


def fit_power_law(points: list[tuple[float, float]]) -> tuple[float, float]:
    """Fit y = a * x**b by least squares on the logarithms, and return (a, b)."""
    if len({x for x, _ in points}) < 2:
        raise ValueError("a fit needs two different values of x")
    xs = [math.log(x) for x, _ in points]
    ys = [math.log(y) for _, y in points]
    mean_x, mean_y = mean(xs), mean(ys)
    covariance = sum((x - mean_x) * (y - mean_y) for x, y in zip(xs, ys))
    slope = covariance / sum((x - mean_x) ** 2 for x in xs)
    return math.exp(mean_y - slope * mean_x), slope


def fit_zipf(counts: dict[str, int]) -> tuple[float, float]:
    """Fit count = c / rank**alpha to all the types and return (c, alpha)."""
    ordered = sorted(counts.values(), reverse=True)
    c, slope = fit_power_law(list(enumerate(ordered, 1)))
    return c, -slope


def fit_heaps(tokens: list[str], step: int = 1) -> tuple[float, float]:
    """Fit V = k * N**beta to vocabulary_growth(tokens, step) and return (k, beta)."""
    return fit_power_law(vocabulary_growth(tokens, step))


def build_vocabulary(counts: dict[str, int], k: int) -> list[str]:
    """Return "<UNK>" and then the k commonest other types, ordered as by most_common."""
    others = {word: count for word, count in counts.items() if word != UNKNOWN}
    return [UNKNOWN] + [word for word, _ in most_common(others, k)]


def encode(tokens: list[str], vocabulary: list[str]) -> list[int]:
    """Return each token's id, or 0 for a token that the vocabulary lacks."""
    ids = {word: index for index, word in enumerate(vocabulary)}
    return [ids.get(token, 0) for token in tokens]


def decode(ids: list[int], vocabulary: list[str]) -> list[str]:
    """Return each id's type."""
    return [vocabulary[index] for index in ids]


def unknown_rate(tokens: list[str], vocabulary: list[str]) -> float:
    """Return the share of the tokens that encode gives the id 0; 0.0 if there are none."""
    return share(encode(tokens, vocabulary).count(0), len(tokens))
