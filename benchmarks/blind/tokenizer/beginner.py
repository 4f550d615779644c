import math
from collections import Counter
import regex

ABBREVIATIONS = [
    *("Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Jr", "Sr", "Gen", "Gov", "Sen", "Ph.D"),
    *("Inc", "Corp", "Ltd", "Co", "Ave", "etc", "vs", "al"),
    *("Jan", "Feb", "Mar", "Apr", "Aug", "Sept", "Oct", "Nov", "Dec"),
]
UNKNOWN = "<UNK>"


def find_tokens(text):
    w = r"(?:(?!\p{Han})[\p{L}\p{N}\p{M}])"
    abbr = "|".join(regex.escape(a) for a in ABBREVIATIONS)
    emoji = r"\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}]*"
    parts = [
        r'(?:https?://|www\.)[^\s<>"“”]+',
        w + "+(?:[._+-]" + w + "+)*@" + w + "+(?:[.-]" + w + "+)*",
        "(?<!" + w + r")[#@]\p{L}[\p{L}\p{N}_]*",
        r"(?:(?:(?!\p{Han})\p{L}\.){2,}|(?:" + abbr + r")\.|(?!I)\p{Lu}\.)(?:['’]s\b)?",
        r"(?:\p{Sc}(?=\d))?"
        + w
        + "+(?:(?:[-'’&]|(?<=\\d)[.,:/](?=\\d))"
        + w
        + r"+)*(?:(?<=\d)%|(?<=[sS])['’])?",
        r"[:;]-?[)(DP](?![\p{L}\p{N}])",
        emoji + r"(?:\u200d" + emoji + ")*",
        r"\p{Regional_Indicator}{2}",
        r"\.+",
        r"-+",
        r"[?!]+",
        r"\S",
    ]
    return regex.findall("|".join(parts), text)


def split_clitics(token, clitics="treebank"):
    if clitics not in ["treebank", "moses", "keep"]:
        raise ValueError("bad style")
    if clitics == "keep":
        return [token]
    low = token.lower()
    if clitics == "treebank" and low in ["cannot", "gonna", "wanna", "gotta"]:
        return [token[:3], token[3:]]
    for end in ["'m", "'s", "'d", "'ll", "'re", "'ve", "n't"]:
        if low.endswith(end) and len(low) > len(end):
            n = len(end)
            if end == "n't" and clitics == "moses":
                n = 2
            return [token[:-n], token[-n:]]
    if low.endswith("s'"):
        return [token[:-1], token[-1]]
    return [token]


def tokenize(text, clitics="treebank"):
    result = []
    for t in find_tokens(text):
        result.extend(split_clitics(t))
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
    seen = set()
    points = []
    for i in range(len(tokens)):
        seen.add(tokens[i])
        if (i + 1) % step == 0:
            points.append((i + 1, len(seen)))
    return points


def fit_power_law(points):
    if len(set(p[0] for p in points)) < 2:
        raise ValueError("not enough points")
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
    others = {t: counts[t] for t in counts if t != UNKNOWN}
    return [UNKNOWN] + [p[0] for p in most_common(others, k)]


def encode(tokens, vocabulary):
    ids = []
    for t in tokens:
        if t in vocabulary:
            ids.append(vocabulary.index(t))
        else:
            ids.append(0)
    return ids


def decode(ids, vocabulary):
    return [vocabulary[i] for i in ids]


def unknown_rate(tokens, vocabulary):
    if len(tokens) == 0:
        return 0.0
    return encode(tokens, vocabulary).count(0) / len(tokens)
