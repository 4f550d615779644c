"""Tokens and types."""

import math

import regex

ABBREVIATIONS = [
    *("Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Jr", "Sr", "Gen", "Gov", "Sen", "Ph.D"),
    *("Inc", "Corp", "Ltd", "Co", "Ave", "etc", "vs", "al"),
    *("Jan", "Feb", "Mar", "Apr", "Aug", "Sept", "Oct", "Nov", "Dec"),
]

UNKNOWN = "<UNK>"


def check_style(clitics: str) -> None:
    """Refuse an unknown style. This one is written for you, for Tasks 3 and 4."""
    if clitics not in ("treebank", "moses", "keep"):
        raise ValueError(f"clitics must be 'treebank', 'moses' or 'keep', not {clitics!r}")


def find_tokens(text: str) -> list[str]:
    word = r"[\p{L}\p{N}\p{M}]+"
    parts = []
    parts.append(r"https?://\S+")  # urls
    parts.append(r"www\.\S+")
    parts.append(r"[\w.+-]+@[\w.-]+")  # emails
    parts.append(r"[#@]\w+")  # hashtags
    parts.append(r"[:;]-?[)(DP]")  # smileys
    parts.append(r"(?:[A-Za-z]\.){2,}")  # U.S.A.
    for a in ABBREVIATIONS:
        parts.append(a + r"\.")
    parts.append(r"[A-Z]\.")  # initials
    parts.append(r"\$?\d+(?:[.,:/]\d+)*%?")  # numbers
    parts.append(r"\p{Han}")
    parts.append(word + "(?:[-'&]" + word + ")*")
    parts.append(r"\.+")
    parts.append(r"-+")
    parts.append(r"[?!]+")
    parts.append(r"\S")
    pattern = "|".join(parts)
    return regex.findall(pattern, text)


def split_clitics(token: str, clitics: str = "treebank") -> list[str]:
    check_style(clitics)
    if clitics == "keep":
        return [token]
    small = token.lower()
    if clitics == "treebank":
        if small == "cannot":
            return ["can", "not"]
        if small == "gonna" or small == "wanna" or small == "gotta":
            return [token[:3], token[3:]]
        if small.endswith("n't"):
            return [token[:-3], token[-3:]]
    if clitics == "moses":
        if small.endswith("n't"):
            return [token[:-2], token[-2:]]
    for ending in ["'m", "'s", "'d", "'ll", "'re", "'ve"]:
        if small.endswith(ending):
            return [token[: -len(ending)], token[-len(ending) :]]
    if small.endswith("s'"):
        return [token[:-1], "'"]
    return [token]


def tokenize(text: str, clitics: str = "treebank") -> list[str]:
    check_style(clitics)
    result = []
    for token in find_tokens(text):
        result = result + split_clitics(token)
    return result


def count_tokens(tokens: list[str], fold_case: bool = False) -> dict[str, int]:
    counts = {}
    for token in tokens:
        if fold_case:
            token = token.lower()
        if token in counts:
            counts[token] += 1
        else:
            counts[token] = 1
    return counts


def most_common(counts: dict[str, int], k: int) -> list[tuple[str, int]]:
    items = sorted(counts.items(), key=lambda x: (x[1], x[0]), reverse=True)
    return items[:k]


def type_token_ratio(tokens: list[str]) -> float:
    if len(tokens) == 0:
        return 0.0
    return len(set(tokens)) / len(tokens)


def vocabulary_growth(tokens: list[str], step: int = 1) -> list[tuple[int, int]]:
    points = []
    for n in range(step, len(tokens), step):
        points.append((n, len(set(tokens[:n]))))
    points.append((len(tokens), len(set(tokens))))
    return points


def fit_power_law(points: list[tuple[float, float]]) -> tuple[float, float]:
    if len(points) < 2:
        raise ValueError("not enough points")
    xs = []
    ys = []
    for x, y in points:
        xs.append(math.log(x))
        ys.append(math.log(y))
    mean_x = sum(xs) / len(xs)
    mean_y = sum(ys) / len(ys)
    top = 0
    bottom = 0
    for i in range(len(xs)):
        top += (xs[i] - mean_x) * (ys[i] - mean_y)
        bottom += (xs[i] - mean_x) ** 2
    b = top / bottom
    a = math.exp(mean_y - b * mean_x)
    return (a, b)


def fit_zipf(counts: dict[str, int]) -> tuple[float, float]:
    values = sorted(counts.values(), reverse=True)
    points = []
    for value in values:
        points.append((values.index(value) + 1, value))
    a, b = fit_power_law(points)
    return (a, -b)


def fit_heaps(tokens: list[str], step: int = 1) -> tuple[float, float]:
    points = vocabulary_growth(tokens, step)
    return fit_power_law(points)


def build_vocabulary(counts: dict[str, int], k: int) -> list[str]:
    vocabulary = [UNKNOWN]
    for pair in most_common(counts, k):
        if pair[0] != UNKNOWN:
            vocabulary.append(pair[0])
    return vocabulary


def encode(tokens: list[str], vocabulary: list[str]) -> list[int]:
    ids = []
    for token in tokens:
        if token in vocabulary:
            ids.append(vocabulary.index(token))
        else:
            ids.append(0)
    return ids


def decode(ids: list[int], vocabulary: list[str]) -> list[str]:
    words = []
    for i in ids:
        words.append(vocabulary[i])
    return words


def unknown_rate(tokens: list[str], vocabulary: list[str]) -> float:
    ids = encode(tokens, vocabulary)
    return ids.count(0) / len(ids)
