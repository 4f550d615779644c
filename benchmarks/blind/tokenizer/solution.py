import math
from collections import Counter

import regex

ABBREVIATIONS = [
    *("Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Jr", "Sr", "Gen", "Gov", "Sen", "Ph.D"),
    *("Inc", "Corp", "Ltd", "Co", "Ave", "etc", "vs", "al"),
    *("Jan", "Feb", "Mar", "Apr", "Aug", "Sept", "Oct", "Nov", "Dec"),
]
UNKNOWN = "<UNK>"
STYLES = ("treebank", "moses", "keep")
FUSED = {"cannot", "gonna", "wanna", "gotta"}
ENDINGS = ("'m", "'s", "'d", "'ll", "'re", "'ve")

APOSTROPHE = "['’]"
LETTER = r"(?:(?!\p{Han})\p{L})"
CHAR = r"(?:(?!\p{Han})[\p{L}\p{N}\p{M}])"
WORD = CHAR + "+"
JOINER = rf"(?:[-&]|{APOSTROPHE}|(?<=\p{{N}})[.,:/](?=\p{{N}}))"
LISTED = "|".join(regex.escape(word) for word in ABBREVIATIONS)
DOTTED = rf"(?:{LETTER}\p{{M}}*\.){{2,}}"
INITIAL = r"(?!I\.)\p{Lu}\p{M}*\."
EMOJI = r"\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}]*"
ALTERNATIVES = [
    r"""(?:https?://|www\.)[^\s<>"“”]*[^\s<>"“”.,;:!?()\[\]'‘’]""",
    rf"{WORD}(?:[._+-]{WORD})*@{WORD}(?:[.-]{WORD})*",
    rf"(?<!{CHAR})[#@]{LETTER}(?:{CHAR}|_)*",
    rf"(?:{DOTTED}|(?:{LISTED})\.|{INITIAL})(?:{APOSTROPHE}[sS](?!{CHAR}))?",
    rf"(?:\p{{Sc}}(?=\p{{N}}))?{WORD}(?:{JOINER}{WORD})*(?:(?<=\p{{N}})%|(?<=[sS]){APOSTROPHE})?",
    r"[:;]-?[)(DP](?![\p{L}\p{N}])",
    r"\p{Regional_Indicator}{2}",
    rf"{EMOJI}(?:\u200d{EMOJI})*",
    r"\.+|-+|[?!]+",
    r"\S",
]
TOKEN = regex.compile("|".join(ALTERNATIVES))


def find_tokens(text):
    return TOKEN.findall(text)


def normalize(token):
    return token.lower().replace("’", "'")


def clitic_length(token, clitics):
    plain = normalize(token)
    if plain.endswith("n't"):
        return 3 if clitics == "treebank" else 2
    if plain.endswith("s'"):
        return 1
    for ending in ENDINGS:
        if plain.endswith(ending):
            return len(ending)
    return 0


def split_clitics(token, clitics="treebank"):
    if clitics not in STYLES:
        raise ValueError(f"unknown style: {clitics}")
    if clitics == "keep":
        return [token]
    if clitics == "treebank" and normalize(token) in FUSED:
        return [token[:3], token[3:]]
    pieces = []
    size = clitic_length(token, clitics)
    while 0 < size < len(token):
        pieces.insert(0, token[-size:])
        token = token[:-size]
        size = clitic_length(token, clitics)
    return [token] + pieces


def tokenize(text, clitics="treebank"):
    if clitics not in STYLES:
        raise ValueError(f"unknown style: {clitics}")
    result = []
    for token in find_tokens(text):
        result.extend(split_clitics(token, clitics))
    return result


def count_tokens(tokens, fold_case=False):
    if fold_case:
        tokens = [token.casefold() for token in tokens]
    return dict(Counter(tokens))


def most_common(counts, k):
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:k]


def type_token_ratio(tokens):
    if not tokens:
        return 0.0
    return len(set(tokens)) / len(tokens)


def vocabulary_growth(tokens, step=1):
    seen = set()
    points = []
    for n, token in enumerate(tokens, 1):
        seen.add(token)
        if n % step == 0 or n == len(tokens):
            points.append((n, len(seen)))
    return points


def mean(values):
    return sum(values) / len(values)


def fit_power_law(points):
    if len({x for x, _ in points}) < 2:
        raise ValueError("need two different values of x")
    xs = [math.log(x) for x, _ in points]
    ys = [math.log(y) for _, y in points]
    mean_x, mean_y = mean(xs), mean(ys)
    top = sum((x - mean_x) * (y - mean_y) for x, y in zip(xs, ys))
    b = top / sum((x - mean_x) ** 2 for x in xs)
    return math.exp(mean_y - b * mean_x), b


def fit_zipf(counts):
    ranked = sorted(counts.values(), reverse=True)
    c, slope = fit_power_law(list(enumerate(ranked, 1)))
    return c, -slope


def fit_heaps(tokens, step=1):
    return fit_power_law(vocabulary_growth(tokens, step))


def build_vocabulary(counts, k):
    others = {word: count for word, count in counts.items() if word != UNKNOWN}
    return [UNKNOWN] + [word for word, _ in most_common(others, k)]


def encode(tokens, vocabulary):
    index = {word: i for i, word in enumerate(vocabulary)}
    return [index.get(token, 0) for token in tokens]


def decode(ids, vocabulary):
    return [vocabulary[i] for i in ids]


def unknown_rate(tokens, vocabulary):
    if not tokens:
        return 0.0
    return encode(tokens, vocabulary).count(0) / len(tokens)
