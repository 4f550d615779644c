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

LETTER = r"(?:(?!\p{Han})\p{L})"
CHAR = r"(?:(?!\p{Han})[\p{L}\p{N}\p{M}])"
WORD = rf"{CHAR}+"
LISTED = "|".join(regex.escape(word) for word in ABBREVIATIONS)
EMOJI = r"\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}]*"

TOKEN = regex.compile(
    "|".join(
        [
            r"""(?:https?://|www\.)[^\s<>"“”]*[^\s<>"“”.,;:!?()\[\]'‘’]""",
            rf"{WORD}(?:[._+-]{WORD})*@{WORD}(?:[.-]{WORD})*",
            rf"(?<!{CHAR})[#@]{LETTER}(?:{CHAR}|_)*",
            r"[:;]-?[)(DP](?![\p{L}\p{N}])",
            rf"{EMOJI}(?:\u200d{EMOJI})*",
            r"\p{Regional_Indicator}{2}",
            rf"(?:(?:{LETTER}\.){{2,}}|(?:{LISTED})\.|(?!I)\p{{Lu}}\.)(?:['’]s(?!{CHAR}))?",
            rf"(?:\p{{Sc}}(?=\p{{N}}))?{WORD}"
            rf"(?:(?:[-'’&]|(?<=\p{{N}})[.,:/](?=\p{{N}})){WORD})*"
            r"(?:(?<=\p{N})%|(?<=[sS])['’])?",
            r"\.+|-+|[?!]+",
            r"\S",
        ]
    )
)

CLITIC = {
    "treebank": regex.compile(r"(.+?)(n['’]t|['’](?:m|s|d|ll|re|ve)|(?<=s)['’])", regex.I),
    "moses": regex.compile(r"(.+?)((?<=n)['’]t|['’](?:m|s|d|ll|re|ve)|(?<=s)['’])", regex.I),
}


def find_tokens(text: str) -> list[str]:
    """Cut text into tokens, leaving clitics on their words."""
    return TOKEN.findall(text)


def split_clitics(token: str, clitics: str = "treebank") -> list[str]:
    """Split one token into its host and its clitics."""
    if clitics == "keep":
        return [token]
    if clitics not in CLITIC:
        raise ValueError(f"unknown style: {clitics}")
    if clitics == "treebank" and token.lower() in ("cannot", "gonna", "wanna", "gotta"):
        return [token[:3], token[3:]]
    match = CLITIC[clitics].fullmatch(token)
    if match:
        return split_clitics(match[1], clitics) + [match[2]]
    return [token]


def tokenize(text: str, clitics: str = "treebank") -> list[str]:
    """Find the tokens and split the clitics of each."""
    return [piece for token in find_tokens(text) for piece in split_clitics(token, clitics)]


def count_tokens(tokens: list[str], fold_case: bool = False) -> dict[str, int]:
    """Map each type to its count."""
    return Counter(token.casefold() if fold_case else token for token in tokens)


def most_common(counts: dict[str, int], k: int) -> list[tuple[str, int]]:
    """Return the k commonest types with their counts."""
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:k]


def type_token_ratio(tokens: list[str]) -> float:
    """Divide types by tokens."""
    return len(set(tokens)) / len(tokens) if tokens else 0.0


def vocabulary_growth(tokens: list[str], step: int = 1) -> list[tuple[int, int]]:
    """Return (tokens read, types seen) every step tokens and at the end."""
    seen = set()
    points = []
    for n, token in enumerate(tokens, 1):
        seen.add(token)
        if n % step == 0 or n == len(tokens):
            points.append((n, len(seen)))
    return points


def fit_power_law(points: list[tuple[float, float]]) -> tuple[float, float]:
    """Fit y = a * x**b and return (a, b)."""
    if len({x for x, _ in points}) < 2:
        raise ValueError("need two different values of x")
    xs = [math.log(x) for x, _ in points]
    ys = [math.log(y) for _, y in points]
    slope, intercept = statistics.linear_regression(xs, ys)
    return math.exp(intercept), slope


def fit_zipf(counts: dict[str, int]) -> tuple[float, float]:
    """Fit count = c / rank**alpha and return (c, alpha)."""
    c, b = fit_power_law(list(enumerate(sorted(counts.values(), reverse=True), 1)))
    return c, -b


def fit_heaps(tokens: list[str], step: int = 1) -> tuple[float, float]:
    """Fit V = k * N**beta and return (k, beta)."""
    return fit_power_law([(n, v) for n, v in vocabulary_growth(tokens, step)])


def build_vocabulary(counts: dict[str, int], k: int) -> list[str]:
    """Return <UNK> and then the k commonest other types."""
    others = {word: count for word, count in counts.items() if word != UNKNOWN}
    return [UNKNOWN] + [word for word, _ in most_common(others, k)]


def encode(tokens: list[str], vocabulary: list[str]) -> list[int]:
    """Return each token's id."""
    ids = {word: i for i, word in enumerate(vocabulary)}
    return [ids.get(token, 0) for token in tokens]


def decode(ids: list[int], vocabulary: list[str]) -> list[str]:
    """Return each id's type."""
    return [vocabulary[i] for i in ids]


def unknown_rate(tokens: list[str], vocabulary: list[str]) -> float:
    """Return the share of tokens that get id 0."""
    return encode(tokens, vocabulary).count(0) / len(tokens) if tokens else 0.0
