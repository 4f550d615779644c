"""A rule-based tokenizer for English, and the statistics of its tokens.

One pattern finds the tokens and a second step splits their clitics. It goes beyond the handout
where real text repays it: more abbreviations, bare domain names, `dont` without its apostrophe.
"""

import math
import statistics
from collections import Counter

import regex

UNKNOWN = "<UNK>"

# Letter case matters: "Mar." is a month, but "mar." ends a sentence.
ABBREVIATIONS = """
    Mr Mrs Ms Dr Drs Prof St Jr Sr Gen Gov Sen Rep Rev Capt Col Lt Sgt Pvt Hon Pres Messrs Mt Ft
    Inc Corp Ltd Co Bros Dept Univ Assn Assoc Ave Blvd Rd Calif Fla Ph.D MR MRS DR INC LTD
    Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Mon Tue Tues Thu Thur Thurs Fri
    etc vs v cf al approx ca dept ed eds esp incl viz eg ie mr mrs dr st inc
""".split()
BEFORE_A_NUMBER = "no|nos|vol|figs?|pp?|ch|sec|ext|tel|op|eq|c"
UNITS = "k|[mck]m|[mk]g|ml|lbs?|oz|ft|mph|[kmgt]b|hrs?|mins?|[ap]m"
ENDINGS = "com|org|net|edu|gov|uk|html?|pdf|docx?|xlsx?|txt|jpe?g|gif|png"

LETTER = r"[[\p{L}\p{M}\p{N}]--\p{Han}]"
CASED = r"[\p{Lu}\p{Ll}]"
SPACE = r"[\s\x1c-\x1f]"  # as str.split() has it
EMOJI = r"\p{Extended_Pictographic}[\p{Emoji_Modifier}\p{M}\U000E0020-\U000E007F]*+"
POSSESSIVE = rf"(?:['’][sS](?!{LETTER}))?"
# Bounded, as it is tried from each part of a name: a long a+a+a+... would take quadratic time.
NAME = rf"{LETTER}++(?:[._+-]{LETTER}++){{0,6}}"

# The first rule that matches wins.
RULES = {
    "URL": r"""(?i:https?://|ftp://|www\.|mailto:) [^\s\x1c-\x1f<>"“”]*
        [^\s\x1c-\x1f<>"“”'‘’.,;:!?()\[\]]""",
    "e-mail address": rf"{NAME} @ {LETTER}++ (?:[.-]{LETTER}++)*+ {POSSESSIVE}",
    "domain or file name": rf"{NAME} (?<=\.(?i:{ENDINGS})) {POSSESSIVE}",
    "dotted name": r"[a-z]{2,}+ (?:\.[a-z]{2,}+){2,}+ \b",
    "abbreviation": rf"""(?: (?:{CASED}\.){{2,}}+ (?:{CASED}\b)? | \p{{Lu}}\.\p{{Lu}}\b
        | (?: \L<abbreviations> | (?!I)\p{{Lu}} ) \.(?!\.\.)
        | (?i:{BEFORE_A_NUMBER}) \.(?=\s?\d) | b/c\b | w/o\b | w/(?=\s) ) {POSSESSIVE}""",
    "number before its unit": rf"\d++ (?:[.:]\d++)? (?=(?i:{UNITS})\b(?!-))",
    "word or number": rf"""(?: \p{{Sc}}(?=\d) | (?<!\S)\.(?=\d) )? {LETTER}++
        (?: (?: [-'’&\u2010\u2011\xad\u200c\u200d] | (?<=\d)[.,:/](?=\d) ) {LETTER}++ )*+
        (?: (?<=\d)% | (?<=[sS])['’] | (?<=-\p{{Lu}})(?:\.\p{{Lu}})++\. )?""",
    "clipped word": r"['’](?:\d0s|em|til)\b",
    "hashtag or mention": rf"(?<!{LETTER})[\#@] (?=\p{{L}}){LETTER} [{LETTER}_]*+ {POSSESSIVE}",
    "emoticon": rf"(?: [:;]-?[()DPp] | =[()] | \^_*+\^ )(?!{LETTER})",
    "run": r"\.++ | -++ | [?!]++",
    "ruled line": r"\*++ | =++ | _++ | \+++ | ~++ | \${2,}+",
    "emoji": rf"{EMOJI}(?:\u200d{EMOJI})*+ | \p{{Regional_Indicator}}{{2}}",
    "comma, double quote or parenthesis": r'[,"“”()]',
    "anything else": r"[^\s\x1c-\x1f]\p{M}*+",
}

# For speed only: tried before the rules, these find the commonest tokens and change no answer.
# A stretch is many words in one match. It stops short of a word whose dot is an abbreviation's.
FULL_STOP = rf"""\. (?=[\s"”]) (?<! (?<![A-Za-z]) {RULES["abbreviation"]} )"""
SHORTCUTS = {
    "stretch of plain words": rf"""[A-Za-z\ \n]+ (?= [\s,;!?"”)] | -- | {FULL_STOP} )""",
    "lone mark": r"""[,"“”()] | [.;:!?](?=[\s"”])""",
}
# Taking the white space after a token saves the search from trying every rule on it.
TOKEN = regex.compile(
    f"({'|'.join([*SHORTCUTS.values(), *RULES.values()])}){SPACE}*+",
    regex.VERBOSE | regex.VERSION1,
    abbreviations=ABBREVIATIONS,
)

# Read from right to left, so that shouldn't've loses 've and then n't.
CLITICS = {
    "treebank": regex.compile(r"(?ir)(?<=.)(n['’]t|['’](?:s|m|d|ll|re|ve)|(?<=s)['’])"),
    "moses": regex.compile(r"(?ir)(?<=.)((?<=.n)['’]t|['’](?:s|m|d|ll|re|ve)|(?<=s)['’])"),
}
# Two words written as one, by the second. Those that spell a word, like "well", are left out.
FUSED = {
    "not": "can",
    "na": "gon wan",
    "ta": "got out lot",
    "lot": "a",
    "nt": "do does did is are was were has have had ca wo would could should ai",
    "m": "i",
    "ve": "i you they",
    "re": "you they",
    "s": "that what there",
}
CUTS = {first + second: len(first) for second, firsts in FUSED.items() for first in firsts.split()}


def find_tokens(text: str) -> list[str]:
    """Cut text into tokens, leaving clitics on their words."""
    return " ".join(TOKEN.findall(text)).split()  # this also parts each stretch of plain words


def split_clitics(token: str, clitics: str = "treebank") -> list[str]:
    """Split one token into its host and its clitics."""
    _check_style(clitics)
    if clitics == "keep":
        return [token]
    if clitics == "treebank" and (cut := CUTS.get(token.lower())):
        return [token[:cut], token[cut:]]
    pieces, end = [], len(token)
    while clitic := CLITICS[clitics].match(token, 0, end):
        pieces.append(clitic[0])
        end = clitic.start()
    return [token[:end], *reversed(pieces)]


def tokenize(text: str, clitics: str = "treebank") -> list[str]:
    """Cut text into tokens, with clitics in the given style."""
    _check_style(clitics)
    tokens = []
    for token in find_tokens(text):
        if "'" in token or "’" in token or token.lower() in CUTS:
            tokens += split_clitics(token, clitics)
        else:  # a shortcut: no other token can split
            tokens.append(token)
    return tokens


def _check_style(clitics: str) -> None:
    if clitics != "keep" and clitics not in CLITICS:
        raise ValueError(f"clitics must be 'treebank', 'moses' or 'keep', not {clitics!r}")


def count_tokens(tokens: list[str], fold_case: bool = False) -> dict[str, int]:
    """Count how often each type occurs."""
    return dict(Counter(map(str.casefold, tokens) if fold_case else tokens))


def most_common(counts: dict[str, int], k: int) -> list[tuple[str, int]]:
    """The k commonest types with their counts; ties are in code point order."""
    return sorted(counts.items(), key=lambda entry: (-entry[1], entry[0]))[:k]


def type_token_ratio(tokens: list[str]) -> float:
    """Types per token."""
    return len(set(tokens)) / len(tokens) if tokens else 0.0


def vocabulary_growth(tokens: list[str], step: int = 1) -> list[tuple[int, int]]:
    """(tokens read, types seen) after every step tokens, and after the last."""
    seen = set()
    points = []
    for read, token in enumerate(tokens, start=1):
        seen.add(token)
        if read % step == 0 or read == len(tokens):
            points.append((read, len(seen)))
    return points


def fit_power_law(points: list[tuple[float, float]]) -> tuple[float, float]:
    """The (a, b) of y = a * x**b, by least squares on the logarithms."""
    if len({x for x, _ in points}) < 2:
        raise ValueError("a fit needs at least two different values of x")
    slope, intercept = statistics.linear_regression(
        [math.log(x) for x, _ in points], [math.log(y) for _, y in points]
    )
    return math.exp(intercept), slope


def fit_zipf(counts: dict[str, int]) -> tuple[float, float]:
    """The (c, alpha) of count = c / rank**alpha."""
    ranked = sorted(counts.values(), reverse=True)
    c, slope = fit_power_law(list(enumerate(ranked, start=1)))
    return c, -slope


def fit_heaps(tokens: list[str], step: int = 1) -> tuple[float, float]:
    """The (k, beta) of types = k * tokens**beta."""
    return fit_power_law([*vocabulary_growth(tokens, step)])


def build_vocabulary(counts: dict[str, int], k: int) -> list[str]:
    """<UNK> and then the k commonest types; a type's id is its index."""
    known = {token: count for token, count in counts.items() if token != UNKNOWN}
    return [UNKNOWN, *(token for token, _ in most_common(known, k))]


def encode(tokens: list[str], vocabulary: list[str]) -> list[int]:
    """Each token's id, or 0 if it is unknown."""
    ids = {token: index for index, token in enumerate(vocabulary)}
    return [ids.get(token, 0) for token in tokens]


def decode(ids: list[int], vocabulary: list[str]) -> list[str]:
    """Each id's type."""
    return [vocabulary[index] for index in ids]


def unknown_rate(tokens: list[str], vocabulary: list[str]) -> float:
    """The share of tokens that are encoded as <UNK>."""
    return encode(tokens, vocabulary).count(0) / len(tokens) if tokens else 0.0
