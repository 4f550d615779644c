import math
from collections import Counter

import regex

ABBREVIATIONS = [
    *("Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Jr", "Sr", "Gen", "Gov", "Sen", "Ph.D"),
    *("Inc", "Corp", "Ltd", "Co", "Ave", "etc", "vs", "al"),
    *("Jan", "Feb", "Mar", "Apr", "Aug", "Sept", "Oct", "Nov", "Dec"),
]

UNKNOWN = "<UNK>"

W = r"(?:(?!\p{Han})[\p{L}\p{N}\p{M}])+"
PATTERN = regex.compile(
    "|".join(
        [
            r"(?:https?://|www\.)[^\s<>\"“”]+",
            W + r"(?:[._+-]" + W + r")*@" + W + r"(?:[.-]" + W + r")*",
            r"(?<![\p{L}\p{N}])[#@]\p{L}[\p{L}\p{N}_]*",
            r"[:;]-?[)(DP](?![\p{L}\p{N}])",
            r"(?:\p{L}\.){2,}(?:['’]s)?",
            r"(?:" + "|".join(ABBREVIATIONS) + r")\.(?:['’]s)?",
            r"[A-HJ-Z]\.(?:['’]s)?",
            r"\p{Sc}?\p{N}+(?:[.,:/]\p{N}+)*%",
            r"\p{Sc}\p{N}+(?:[.,:/]\p{N}+)*",
            r"\p{N}+(?:[.,:/]\p{N}+)+",
            W + r"(?:[-'’&]" + W + r")*(?:(?<=[sS])['’])?",
            r"\.+",
            r"-+",
            r"[?!]+",
            r"(?=\p{Extended_Pictographic}|\p{Regional_Indicator})\X",
            r"\S",
        ]
    )
)


def find_tokens(text):
    return PATTERN.findall(text)


def split_clitics(token, clitics="treebank"):
    if clitics not in ["treebank", "moses", "keep"]:
        raise ValueError("bad style")
    if clitics == "keep":
        return [token]
    low = token.lower().replace("’", "'")
    if clitics == "treebank":
        if low in ["cannot", "gonna", "wanna", "gotta"]:
            return [token[:3], token[3:]]
        if low.endswith("n't") and len(low) > 3:
            return [token[:-3], token[-3:]]
    elif low.endswith("n't"):
        return [token[:-2], token[-2:]]
    for c in ["'m", "'s", "'d", "'ll", "'re", "'ve"]:
        if low.endswith(c) and len(low) > len(c):
            return [token[: -len(c)], token[-len(c) :]]
    if low.endswith("s'"):
        return [token[:-1], token[-1]]
    return [token]


def tokenize(text, clitics="treebank"):
    result = []
    for token in find_tokens(text):
        result.extend(split_clitics(token, clitics))
    return result


def count_tokens(tokens, fold_case=False):
    counts = {}
    for t in tokens:
        if fold_case:
            t = t.casefold()
        counts[t] = counts.get(t, 0) + 1
    return counts


def most_common(counts, k):
    return Counter(counts).most_common(k)


def type_token_ratio(tokens):
    if len(tokens) == 0:
        return 0.0
    return len(set(tokens)) / len(tokens)


def vocabulary_growth(tokens, step=1):
    points = []
    seen = set()
    for i in range(len(tokens)):
        seen.add(tokens[i])
        if (i + 1) % step == 0:
            points.append((i + 1, len(seen)))
    if len(tokens) % step != 0:
        points.append((len(tokens), len(seen)))
    return points


def fit_power_law(points):
    if len(points) < 2:
        raise ValueError("need two points")
    xs = [math.log(p[0]) for p in points]
    ys = [math.log(p[1]) for p in points]
    mx = sum(xs) / len(xs)
    my = sum(ys) / len(ys)
    top = 0
    bottom = 0
    for i in range(len(xs)):
        top += (xs[i] - mx) * (ys[i] - my)
        bottom += (xs[i] - mx) ** 2
    b = top / bottom
    return math.exp(my - b * mx), b


def fit_zipf(counts):
    values = sorted(counts.values(), reverse=True)
    a, b = fit_power_law([(i + 1, values[i]) for i in range(len(values))])
    return a, -b


def fit_heaps(tokens, step=1):
    return fit_power_law(vocabulary_growth(tokens, step))


def build_vocabulary(counts, k):
    vocab = [UNKNOWN]
    for word, count in most_common(counts, k):
        if word != UNKNOWN:
            vocab.append(word)
    return vocab


def encode(tokens, vocabulary):
    ids = {w: i for i, w in enumerate(vocabulary)}
    return [ids.get(t, 0) for t in tokens]


def decode(ids, vocabulary):
    return [vocabulary[i] for i in ids]


def unknown_rate(tokens, vocabulary):
    if len(tokens) == 0:
        return 0.0
    return encode(tokens, vocabulary).count(0) / len(tokens)
