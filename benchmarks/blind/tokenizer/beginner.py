"""Tokens and types."""

import math

import regex

ABBREVIATIONS = [
    *("Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Jr", "Sr", "Gen", "Gov", "Sen", "Ph.D"),
    *("Inc", "Corp", "Ltd", "Co", "Ave", "etc", "vs", "al"),
    *("Jan", "Feb", "Mar", "Apr", "Aug", "Sept", "Oct", "Nov", "Dec"),
]

UNKNOWN = "<UNK>"


def find_tokens(text):
    word = r"(?:(?!\p{Han})[\p{L}\p{N}\p{M}])+"
    patterns = []
    # web things
    patterns.append(r'(?:https?://|www\.)[^\s<>"“”]+')
    patterns.append(word + r"(?:[._+-]" + word + ")*@" + word + r"(?:[.-]" + word + ")*")
    patterns.append(r"[#@]\p{L}[\p{L}\p{N}_]*")
    patterns.append(r"[:;]-?[)(DP](?![\p{L}\p{N}])")
    # emoji
    patterns.append(r"(?=\p{Extended_Pictographic})\X")
    patterns.append(r"\p{Regional_Indicator}\p{Regional_Indicator}")
    # abbreviations
    patterns.append(r"(?:\p{L}\.){2,}(?:['’]s)?")
    for a in ABBREVIATIONS:
        patterns.append(a + r"\.(?:['’]s)?")
    patterns.append(r"(?!I)\p{Lu}\.(?:['’]s)?")
    # numbers
    patterns.append(r"\p{Sc}?\d+(?:[.,:/]\d+)*%?")
    # words
    patterns.append(word + r"(?:[-'’&]" + word + r")*(?:(?<=[sS])['’])?")
    # punctuation
    patterns.append(r"\.+")
    patterns.append(r"-+")
    patterns.append(r"[?!]+")
    patterns.append(r"\S")
    return regex.findall("|".join(patterns), text)


def split_clitics(token, clitics="treebank"):
    if clitics != "treebank" and clitics != "moses" and clitics != "keep":
        raise ValueError("bad style")
    if clitics == "keep":
        return [token]
    low = token.lower().replace("’", "'")
    if clitics == "treebank":
        if low in ["cannot", "gonna", "wanna", "gotta"]:
            return [token[:3], token[3:]]
    if low.endswith("n't"):
        if clitics == "treebank":
            return [token[:-3], token[-3:]]
        else:
            return [token[:-2], token[-2:]]
    for ending in ["'m", "'s", "'d", "'ll", "'re", "'ve"]:
        if low.endswith(ending):
            n = len(ending)
            return [token[:-n], token[-n:]]
    if low.endswith("s'"):
        return [token[:-1], token[-1]]
    return [token]


def tokenize(text, clitics="treebank"):
    result = []
    for token in find_tokens(text):
        for piece in split_clitics(token, clitics):
            result.append(piece)
    return result


def count_tokens(tokens, fold_case=False):
    counts = {}
    for token in tokens:
        if fold_case:
            token = token.casefold()
        if token in counts:
            counts[token] += 1
        else:
            counts[token] = 1
    return counts


def most_common(counts, k):
    items = list(counts.items())
    items.sort(key=lambda x: (x[1], x[0]), reverse=True)
    return items[:k]


def type_token_ratio(tokens):
    if len(tokens) == 0:
        return 0.0
    return len(set(tokens)) / len(tokens)


def vocabulary_growth(tokens, step=1):
    points = []
    seen = set()
    n = 0
    for token in tokens:
        seen.add(token)
        n += 1
        if n % step == 0:
            points.append((n, len(seen)))
    if n % step != 0:
        points.append((n, len(seen)))
    return points


def fit_power_law(points):
    if len(points) < 2:
        raise ValueError("not enough points")
    X = []
    Y = []
    for x, y in points:
        X.append(math.log(x))
        Y.append(math.log(y))
    mean_x = sum(X) / len(X)
    mean_y = sum(Y) / len(Y)
    top = 0
    bottom = 0
    for i in range(len(X)):
        top += (X[i] - mean_x) * (Y[i] - mean_y)
        bottom += (X[i] - mean_x) ** 2
    b = top / bottom
    a = math.exp(mean_y - b * mean_x)
    return (a, b)


def fit_zipf(counts):
    points = []
    rank = 1
    for word, count in most_common(counts, len(counts)):
        points.append((rank, count))
        rank += 1
    a, b = fit_power_law(points)
    return (a, -b)


def fit_heaps(tokens, step=1):
    return fit_power_law(vocabulary_growth(tokens, step))


def build_vocabulary(counts, k):
    vocab = [UNKNOWN]
    for word, count in most_common(counts, k):
        if word != UNKNOWN:
            vocab.append(word)
    return vocab


def encode(tokens, vocabulary):
    ids = []
    for token in tokens:
        if token in vocabulary:
            ids.append(vocabulary.index(token))
        else:
            ids.append(0)
    return ids


def decode(ids, vocabulary):
    words = []
    for i in ids:
        words.append(vocabulary[i])
    return words


def unknown_rate(tokens, vocabulary):
    if len(tokens) == 0:
        return 0.0
    return encode(tokens, vocabulary).count(0) / len(tokens)
