"""Tokens and types."""

import math
from collections import Counter

import regex

ABBREVIATIONS = [
    *("Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Jr", "Sr", "Gen", "Gov", "Sen", "Ph.D"),
    *("Inc", "Corp", "Ltd", "Co", "Ave", "etc", "vs", "al"),
    *("Jan", "Feb", "Mar", "Apr", "Aug", "Sept", "Oct", "Nov", "Dec"),
]

UNKNOWN = "<UNK>"


def either(*patterns):
    """Make one group that tries the patterns in order."""
    return "(?:" + "|".join(patterns) + ")"


# Building blocks
APOSTROPHES = "'’"
APOS = f"[{APOSTROPHES}]"
LETTER = r"(?:(?!\p{Han})\p{L})"
CHAR = r"(?:(?!\p{Han})[\p{L}\p{N}\p{M}])"
WORD = CHAR + "+"

# Words and numbers
WORD_JOIN = f"[-&{APOSTROPHES}]"
DIGIT_JOIN = r"(?<=\p{N})[.,:/](?=\p{N})"
CURRENCY = r"\p{Sc}(?=\p{N})"
ENDING = either(r"(?<=\p{N})%", "(?<=[sS])" + APOS)
COMPOUND = f"(?:{CURRENCY})?{WORD}(?:{either(WORD_JOIN, DIGIT_JOIN)}{WORD})*{ENDING}?"

# Abbreviations
DOTTED = "(?:" + LETTER + r"\p{M}*\.){2,}"
INITIAL = r"(?!I\.)\p{Lu}\p{M}*\."
LISTED = either(*map(regex.escape, ABBREVIATIONS)) + r"\."
SHORT_FORM = either(DOTTED, LISTED, INITIAL) + f"(?:{APOS}[sS](?!{CHAR}))?"

# The web
URL_CHAR = r'[^\s<>"“”]'
URL = r"(?:https?://|www\.)" + URL_CHAR + r"*(?![.,;:!?()\[\]'‘’])" + URL_CHAR
EMAIL = f"{WORD}(?:[._+-]{WORD})*@{WORD}(?:[.-]{WORD})*"
TAG = f"(?<!{CHAR})[#@]{LETTER}(?:{CHAR}|_)*"
EMOTICON = r"[:;]-?[)(DP](?![\p{L}\p{N}])"
PICTURE = r"\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}]*"
EMOJI = f"{PICTURE}(?:\u200d{PICTURE})*"
FLAG = r"\p{Regional_Indicator}{2}"

RUN = either(r"\.+", "-+", "[?!]+")
TOKEN = regex.compile(
    either(URL, EMAIL, SHORT_FORM, COMPOUND, TAG, EMOTICON, FLAG, EMOJI, RUN, r"\S")
)

CLITICS = ("'m", "'s", "'d", "'ll", "'re", "'ve")
FUSED = {"cannot", "gonna", "wanna", "gotta"}


def check_style(clitics: str) -> None:
    """Refuse an unknown style of clitics."""
    if clitics not in ("treebank", "moses", "keep"):
        raise ValueError(f"clitics must be 'treebank', 'moses' or 'keep', not {clitics!r}")


def find_tokens(text: str) -> list[str]:
    """Cut text into tokens, leaving clitics on their words."""
    return [token for chunk in text.split() for token in TOKEN.findall(chunk)]


def normalise(token):
    """Give a copy in small letters, with straight apostrophes."""
    return token.lower().replace("’", "'")


def clitic_length(token, style):
    """Give the length of the clitic that ends the token, or 0."""
    plain = normalise(token)
    if plain.endswith("n't"):
        return 3 if style == "treebank" else 2
    if plain.endswith("s'"):
        return 1
    for clitic in CLITICS:
        if plain.endswith(clitic):
            return len(clitic)
    return 0


def split_clitics(token: str, clitics: str = "treebank") -> list[str]:
    """Split one token into its host and its clitics."""
    check_style(clitics)
    if clitics == "keep":
        return [token]
    if clitics == "treebank" and normalise(token) in FUSED:
        return [token[:3], token[3:]]
    host, tail = token, []
    while 0 < (size := clitic_length(host, clitics)) < len(host):
        tail.insert(0, host[-size:])
        host = host[:-size]
    return [host, *tail]


def tokenize(text: str, clitics: str = "treebank") -> list[str]:
    """Find the tokens, and split the clitics of each."""
    check_style(clitics)
    pieces = []
    for token in find_tokens(text):
        pieces.extend(split_clitics(token, clitics))
    return pieces


def share(part, whole):
    """Divide, but give 0.0 for a share of nothing."""
    return part / whole if whole else 0.0


def ranked(counts):
    """List (type, count) from the commonest down, with ties in string order."""
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))


def count_tokens(tokens: list[str], fold_case: bool = False) -> dict[str, int]:
    """Map each type to its count."""
    if fold_case:
        tokens = [token.casefold() for token in tokens]
    return dict(Counter(tokens))


def most_common(counts: dict[str, int], k: int) -> list[tuple[str, int]]:
    """Give the k commonest types with their counts."""
    return ranked(counts)[:k]


def type_token_ratio(tokens: list[str]) -> float:
    """Divide types by tokens."""
    return share(len(set(tokens)), len(tokens))


def vocabulary_growth(tokens: list[str], step: int = 1) -> list[tuple[int, int]]:
    """Give (tokens read, types seen) after every step tokens, and after the last."""
    seen, points = set(), []
    for n, token in enumerate(tokens, start=1):
        seen.add(token)
        if n % step == 0 or n == len(tokens):
            points.append((n, len(seen)))
    return points


def mean(values):
    return math.fsum(values) / len(values)


def fit_power_law(points: list[tuple[float, float]]) -> tuple[float, float]:
    """Fit y = a * x**b by least squares on the logarithms."""
    if len({x for x, _ in points}) < 2:
        raise ValueError("a fit needs two different values of x")
    xs = [math.log(x) for x, _ in points]
    ys = [math.log(y) for _, y in points]
    mean_x, mean_y = mean(xs), mean(ys)
    covariance = sum((x - mean_x) * (y - mean_y) for x, y in zip(xs, ys))
    slope = covariance / sum((x - mean_x) ** 2 for x in xs)
    return math.exp(mean_y - slope * mean_x), slope


def fit_zipf(counts: dict[str, int]) -> tuple[float, float]:
    """Fit count = c / rank**alpha."""
    frequencies = sorted(counts.values(), reverse=True)
    c, slope = fit_power_law(list(enumerate(frequencies, start=1)))
    return c, -slope


def fit_heaps(tokens: list[str], step: int = 1) -> tuple[float, float]:
    """Fit V = k * N**beta."""
    return fit_power_law(vocabulary_growth(tokens, step))


def build_vocabulary(counts: dict[str, int], k: int) -> list[str]:
    """Give <UNK> and then the k commonest other types."""
    others = {word: count for word, count in counts.items() if word != UNKNOWN}
    return [UNKNOWN] + [word for word, _ in most_common(others, k)]


def encode(tokens: list[str], vocabulary: list[str]) -> list[int]:
    """Turn tokens into ids."""
    id_of = {word: i for i, word in enumerate(vocabulary)}
    return [id_of.get(token, 0) for token in tokens]


def decode(ids: list[int], vocabulary: list[str]) -> list[str]:
    """Turn ids into types."""
    return [vocabulary[i] for i in ids]


def unknown_rate(tokens: list[str], vocabulary: list[str]) -> float:
    """Give the share of tokens that get id 0."""
    unknown = encode(tokens, vocabulary).count(0)
    return share(unknown, len(tokens))
