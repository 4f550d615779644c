"""Tokens and types: a tokenizer for English, and counts of what it finds."""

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

# Parts that several kinds of token use.
APOSTROPHE = "['’]"
LETTER = r"(?:(?!\p{Han})\p{L})"
WORD_CHAR = r"(?:(?!\p{Han})[\p{L}\p{N}\p{M}])"
WORD = rf"{WORD_CHAR}+"

# Words and numbers.
JOIN = rf"(?:[-&]|{APOSTROPHE}|(?<=\p{{N}})[.,:/](?=\p{{N}}))"
CURRENCY = r"\p{Sc}(?=\p{N})"
ENDING = rf"(?<=\p{{N}})%|(?<=[sS]){APOSTROPHE}"
COMPOUND = rf"(?:{CURRENCY})?{WORD}(?:{JOIN}{WORD})*(?:{ENDING})?"

# Abbreviations.
DOTTED = rf"(?:{LETTER}\p{{M}}*\.){{2,}}"
INITIAL = r"(?!I\.)\p{Lu}\p{M}*\."
LISTED = "(?:" + "|".join(regex.escape(word) for word in ABBREVIATIONS) + r")\."
ABBREVIATION = rf"(?:{LISTED}|{DOTTED}|{INITIAL})(?:{APOSTROPHE}[sS](?!{WORD_CHAR}))?"

# The web.
URL = r"""(?:https?://|www\.)[^\s<>"“”]*[^\s<>"“”.,;:!?()\[\]'‘’]"""
EMAIL = rf"{WORD}(?:[._+-]{WORD})*@{WORD}(?:[.-]{WORD})*"
TAG = rf"(?<!{WORD_CHAR})[#@]{LETTER}(?:{WORD_CHAR}|_)*"
EMOTICON = r"[:;]-?[)(DP](?![\p{L}\p{N}])"
PICTURE = r"\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}]*"
EMOJI = rf"{PICTURE}(?:\u200d{PICTURE})*"
FLAG = r"\p{Regional_Indicator}{2}"

RUN = r"\.+|-+|[?!]+"

# The first alternative that matches wins.
TOKEN = regex.compile(
    "|".join([URL, EMAIL, TAG, EMOTICON, EMOJI, FLAG, ABBREVIATION, COMPOUND, RUN, r"\S"])
)

CLITICS = ("'s", "'m", "'d", "'ll", "'re", "'ve")
FUSED = ("cannot", "gonna", "wanna", "gotta")


def check_style(clitics: str) -> None:
    """Refuse an unknown style."""
    if clitics not in ("treebank", "moses", "keep"):
        raise ValueError(f"clitics must be 'treebank', 'moses' or 'keep', not {clitics!r}")


def find_tokens(text: str) -> list[str]:
    """Cut text into tokens, leaving clitics on their words."""
    return TOKEN.findall(text)


def clitic_length(token: str, style: str) -> int:
    """Return the length of the clitic that ends the token, or 0."""
    plain = token.lower().replace("’", "'")
    if plain.endswith("n't"):
        return 3 if style == "treebank" else 2
    if plain.endswith("s'"):
        return 1
    for clitic in CLITICS:
        if plain.endswith(clitic):
            return len(clitic)
    return 0


def split_clitics(token: str, clitics: str = "treebank") -> list[str]:
    """Split one token into its host and its clitics, which together spell the token."""
    check_style(clitics)
    if clitics == "keep":
        return [token]
    if clitics == "treebank" and token.lower() in FUSED:
        return [token[:3], token[3:]]
    host, pieces = token, []
    size = clitic_length(host, clitics)
    while 0 < size < len(host):
        pieces.append(host[-size:])
        host = host[:-size]
        size = clitic_length(host, clitics)
    return [host] + pieces[::-1]


def tokenize(text: str, clitics: str = "treebank") -> list[str]:
    """Cut text into tokens as find_tokens does, and split each as split_clitics does."""
    check_style(clitics)
    tokens = []
    for token in find_tokens(text):
        tokens.extend(split_clitics(token, clitics))
    return tokens


def count_tokens(tokens: list[str], fold_case: bool = False) -> dict[str, int]:
    """Map each type to the number of its tokens."""
    if fold_case:
        tokens = [token.casefold() for token in tokens]
    return dict(Counter(tokens))


def ranked(counts: dict[str, int]) -> list[tuple[str, int]]:
    """List every (type, count), commonest first, with ties in string order."""
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))


def share(part: int, whole: int) -> float:
    """Divide, with 0.0 for a share of nothing."""
    return part / whole if whole > 0 else 0.0


def most_common(counts: dict[str, int], k: int) -> list[tuple[str, int]]:
    """Return the k commonest types as (type, count), or all if there are fewer."""
    return ranked(counts)[:k]


def type_token_ratio(tokens: list[str]) -> float:
    """Divide the number of types by the number of tokens; 0.0 if none."""
    return share(len(set(tokens)), len(tokens))


def vocabulary_growth(tokens: list[str], step: int = 1) -> list[tuple[int, int]]:
    """Return (tokens read, types seen) after every step tokens, and after the last token."""
    seen, points = set(), []
    for n, token in enumerate(tokens, start=1):
        seen.add(token)
        if n % step == 0 or n == len(tokens):
            points.append((n, len(seen)))
    return points


def fit_power_law(points: list[tuple[float, float]]) -> tuple[float, float]:
    """Fit y = a * x**b by least squares on the logarithms, and return (a, b)."""
    if len({x for x, _ in points}) < 2:
        raise ValueError("a fit needs two different values of x")
    xs = [math.log(x) for x, _ in points]
    ys = [math.log(y) for _, y in points]
    mean_x, mean_y = sum(xs) / len(xs), sum(ys) / len(ys)
    covariance = sum((x - mean_x) * (y - mean_y) for x, y in zip(xs, ys))
    b = covariance / sum((x - mean_x) ** 2 for x in xs)
    return math.exp(mean_y - b * mean_x), b


def fit_zipf(counts: dict[str, int]) -> tuple[float, float]:
    """Fit count = c / rank**alpha to all the types and return (c, alpha)."""
    points = [(rank, count) for rank, (_, count) in enumerate(ranked(counts), start=1)]
    c, slope = fit_power_law(points)
    return c, -slope


def fit_heaps(tokens: list[str], step: int = 1) -> tuple[float, float]:
    """Fit V = k * N**beta to the vocabulary's growth and return (k, beta)."""
    return fit_power_law(vocabulary_growth(tokens, step))


def build_vocabulary(counts: dict[str, int], k: int) -> list[str]:
    """Return "<UNK>" and then the k commonest other types."""
    others = [word for word, _ in ranked(counts) if word != UNKNOWN]
    return [UNKNOWN] + others[:k]


def encode(tokens: list[str], vocabulary: list[str]) -> list[int]:
    """Return each token's id, or 0 if the vocabulary lacks it."""
    ids = {word: i for i, word in enumerate(vocabulary)}
    return [ids.get(token, 0) for token in tokens]


def decode(ids: list[int], vocabulary: list[str]) -> list[str]:
    """Return each id's type."""
    return [vocabulary[i] for i in ids]


def unknown_rate(tokens: list[str], vocabulary: list[str]) -> float:
    """Return the share of the tokens that get the id 0; 0.0 if there are none."""
    return share(encode(tokens, vocabulary).count(0), len(tokens))
