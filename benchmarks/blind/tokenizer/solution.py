import math

import regex

ABBREVIATIONS = [
    *("Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Jr", "Sr", "Gen", "Gov", "Sen", "Ph.D"),
    *("Inc", "Corp", "Ltd", "Co", "Ave", "etc", "vs", "al"),
    *("Jan", "Feb", "Mar", "Apr", "Aug", "Sept", "Oct", "Nov", "Dec"),
]

UNKNOWN = "<UNK>"

CHAR = r"(?:(?!\p{Han})[\p{L}\p{N}\p{M}])"
LETTER = r"(?:(?!\p{Han})\p{L}\p{M}*)"
WORD = rf"{CHAR}++"
LISTED = "|".join(regex.escape(word) for word in ABBREVIATIONS)
EMOJI = r"\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}]*"
JOINER = r"(?:[-'’&]|(?<=\p{N})[.,:/](?=\p{N}))"
ENDING = r"(?:(?<=\p{N})%|(?<=[sS])['’])?"
ALTERNATIVES = [
    r"""(?:https?://|www\.)[^\s<>"“”]*[^\s<>"“”.,;:!?()\[\]'‘’]""",
    rf"{WORD}(?:[._+-]{WORD})*@{WORD}(?:[.-]{WORD})*",
    rf"(?<!{CHAR})[#@]{LETTER}(?:{CHAR}|_)*",
    r"[:;]-?[)(DP](?![\p{L}\p{N}])",
    rf"(?:(?:{LETTER}\.){{2,}}|(?:{LISTED})\.|(?!I\.)\p{{Lu}}\p{{M}}*\.)(?:['’][sS](?!{CHAR}))?",
    rf"(?:\p{{Sc}}(?=\p{{N}}))?{WORD}(?:{JOINER}{WORD})*{ENDING}",
    rf"{EMOJI}(?:\u200d{EMOJI})*",
    r"\p{Regional_Indicator}{2}",
    r"\.+|-+|[?!]+",
    r"\S",
]
TOKEN = regex.compile("|".join(ALTERNATIVES))
CLITICS = {
    "treebank": regex.compile(r"(?:['’](?:m|s|d|ll|re|ve)|n['’]t|(?<=s)['’])$", regex.I),
    "moses": regex.compile(r"(?:['’](?:m|s|d|ll|re|ve)|(?<=n)['’]t|(?<=s)['’])$", regex.I),
}


def find_tokens(text):
    return TOKEN.findall(text)


def split_clitics(token, clitics="treebank"):
    if clitics not in ("treebank", "moses", "keep"):
        raise ValueError(f"unknown style {clitics!r}")
    if clitics == "keep":
        return [token]
    if clitics == "treebank" and token.lower() in ("cannot", "gonna", "wanna", "gotta"):
        return [token[:3], token[3:]]
    pieces = []
    while True:
        match = CLITICS[clitics].search(token)
        if not match or match.start() == 0:
            break
        pieces.insert(0, match.group())
        token = token[: match.start()]
    return [token] + pieces


def tokenize(text, clitics="treebank"):
    tokens = []
    for token in find_tokens(text):
        tokens.extend(split_clitics(token, clitics))
    return tokens


def count_tokens(tokens, fold_case=False):
    counts = {}
    for token in tokens:
        if fold_case:
            token = token.casefold()
        counts[token] = counts.get(token, 0) + 1
    return counts


def most_common(counts, k):
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:k]


def type_token_ratio(tokens):
    if not tokens:
        return 0.0
    return len(set(tokens)) / len(tokens)


def vocabulary_growth(tokens, step=1):
    points = []
    seen = set()
    for n, token in enumerate(tokens, 1):
        seen.add(token)
        if n % step == 0 or n == len(tokens):
            points.append((n, len(seen)))
    return points


def fit_power_law(points):
    if len({x for x, _ in points}) < 2:
        raise ValueError("need two different values of x")
    xs = [math.log(x) for x, _ in points]
    ys = [math.log(y) for _, y in points]
    mean_x = sum(xs) / len(xs)
    mean_y = sum(ys) / len(ys)
    top = sum((x - mean_x) * (y - mean_y) for x, y in zip(xs, ys))
    b = top / sum((x - mean_x) ** 2 for x in xs)
    return math.exp(mean_y - b * mean_x), b


def fit_zipf(counts):
    ordered = sorted(counts.values(), reverse=True)
    c, b = fit_power_law(list(enumerate(ordered, 1)))
    return c, -b


def fit_heaps(tokens, step=1):
    return fit_power_law(vocabulary_growth(tokens, step))


def build_vocabulary(counts, k):
    others = {word: count for word, count in counts.items() if word != UNKNOWN}
    return [UNKNOWN] + [word for word, _ in most_common(others, k)]


def encode(tokens, vocabulary):
    ids = {word: i for i, word in enumerate(vocabulary)}
    return [ids.get(token, 0) for token in tokens]


def decode(ids, vocabulary):
    return [vocabulary[i] for i in ids]


def unknown_rate(tokens, vocabulary):
    if not tokens:
        return 0.0
    return encode(tokens, vocabulary).count(0) / len(tokens)
