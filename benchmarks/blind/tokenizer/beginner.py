import math

import regex

ABBREVIATIONS = [
    *("Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Jr", "Sr", "Gen", "Gov", "Sen", "Ph.D"),
    *("Inc", "Corp", "Ltd", "Co", "Ave", "etc", "vs", "al"),
    *("Jan", "Feb", "Mar", "Apr", "Aug", "Sept", "Oct", "Nov", "Dec"),
]

UNKNOWN = "<UNK>"


def check_style(clitics):
    if clitics not in ("treebank", "moses", "keep"):
        raise ValueError(f"clitics must be 'treebank', 'moses' or 'keep', not {clitics!r}")


def find_tokens(text):
    word = r"(?:(?!\p{Han})[\p{L}\p{N}\p{M}])+"
    abbr = ""
    for a in ABBREVIATIONS:
        abbr = abbr + regex.escape(a) + "|"
    abbr = abbr[:-1]

    parts = []
    # web
    parts.append(r'(?:http://|https://|www\.)[^\s<>"“”]+')
    parts.append(word + r"(?:[._+-]" + word + ")*@" + word + r"(?:[.-]" + word + ")*")
    parts.append(r"(?<![\p{L}\p{N}\p{M}])[#@]\p{L}[\p{L}\p{N}_]*")
    parts.append(r"[:;]-?[)(DP](?![\p{L}\p{N}])")
    # abbreviations
    parts.append(r"(?:\p{L}\.){2,}(?:['’]s)?")
    parts.append("(?:" + abbr + r")\.(?:['’]s)?")
    parts.append(r"[A-HJ-Z]\.(?:['’]s)?")
    # words
    parts.append(
        r"(?:\p{Sc}(?=\p{N}))?"
        + word
        + r"(?:[-'’&]"
        + word
        + r"|(?<=\p{N})[.,:/](?=\p{N})"
        + word
        + ")*"
        + r"(?:(?<=\p{N})%|(?<=[sS])['’])?"
    )
    # emoji
    parts.append(r"\p{Regional_Indicator}\p{Regional_Indicator}")
    parts.append(r"\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}]*")
    # punctuation
    parts.append(r"\.+")
    parts.append(r"-+")
    parts.append(r"[?!]+")
    parts.append(r"\S")
    return regex.findall("|".join(parts), text)


def split_clitics(token, clitics="treebank"):
    check_style(clitics)
    if clitics == "keep":
        return [token]
    low = token.lower()
    low.replace("’", "'")
    if clitics == "treebank":
        if low == "cannot" or low == "gonna" or low == "wanna" or low == "gotta":
            return [token[0:3], token[3:]]
        if low.endswith("n't") and len(token) > 3:
            return [token[:-3], token[-3:]]
    if clitics == "moses":
        if low.endswith("n't"):
            return [token[:-2], token[-2:]]
    for ending in ["'m", "'s", "'d", "'ll", "'re", "'ve"]:
        if low.endswith(ending) and len(token) > len(ending):
            n = len(ending)
            return [token[:-n], token[-n:]]
    if low.endswith("s'"):
        return [token[:-1], token[-1]]
    return [token]


def tokenize(text, clitics="treebank"):
    result = []
    tokens = find_tokens(text)
    for t in tokens:
        result = result + split_clitics(t, clitics)
    return result


def count_tokens(tokens, fold_case=False):
    counts = {}
    for t in tokens:
        if fold_case:
            t = t.lower()
        if t in counts:
            counts[t] = counts[t] + 1
        else:
            counts[t] = 1
    return counts


def most_common(counts, k):
    pairs = []
    for w in counts:
        pairs.append((w, counts[w]))
    pairs = sorted(pairs, key=lambda p: (-p[1], p[0]))
    return pairs[0:k]


def type_token_ratio(tokens):
    if len(tokens) == 0:
        return 0.0
    counts = count_tokens(tokens)
    return len(counts) / len(tokens)


def vocabulary_growth(tokens, step=1):
    points = []
    seen = set()
    n = 0
    for t in tokens:
        n = n + 1
        seen.add(t)
        if n % step == 0:
            points.append((n, len(seen)))
    if (n, len(seen)) not in points:
        points.append((n, len(seen)))
    return points


def fit_power_law(points):
    if len(points) < 2:
        raise ValueError("not enough points")
    X = []
    Y = []
    for p in points:
        X.append(math.log(p[0]))
        Y.append(math.log(p[1]))
    meanX = sum(X) / len(X)
    meanY = sum(Y) / len(Y)
    top = 0
    bottom = 0
    for i in range(len(X)):
        top += (X[i] - meanX) * (Y[i] - meanY)
        bottom += (X[i] - meanX) ** 2
    b = top / bottom
    a = math.exp(meanY - b * meanX)
    return (a, b)


def fit_zipf(counts):
    points = []
    rank = 1
    for pair in most_common(counts, len(counts)):
        points.append((rank, pair[1]))
        rank += 1
    a, b = fit_power_law(points)
    return (a, -b)


def fit_heaps(tokens, step=1):
    points = vocabulary_growth(tokens)
    return fit_power_law(points)


def build_vocabulary(counts, k):
    vocab = [UNKNOWN]
    for pair in most_common(counts, k):
        if pair[0] != UNKNOWN:
            vocab.append(pair[0])
    return vocab


def encode(tokens, vocabulary):
    ids = []
    for t in tokens:
        if t in vocabulary:
            ids.append(vocabulary.index(t))
        else:
            ids.append(0)
    return ids


def decode(ids, vocabulary):
    words = []
    for i in ids:
        words.append(vocabulary[i])
    return words


def unknown_rate(tokens, vocabulary):
    ids = encode(tokens, vocabulary)
    zeros = 0
    for i in ids:
        if i == 0:
            zeros += 1
    return zeros / len(ids)
