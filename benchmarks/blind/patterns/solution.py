"""Regular expressions and ELIZA."""

import re


def spans(pattern: str, text: str, flags: int = 0) -> list[tuple[int, int]]:
    """Give the span of every match."""
    return [match.span() for match in re.finditer(pattern, text, flags)]


def whole(pattern: str) -> str:
    """Wrap a pattern so that no word character may touch its match."""
    return rf"(?<!\w)(?:{pattern})(?!\w)"


def matches_all(pattern: str, text: str) -> bool:
    """Say whether the pattern matches the text from end to end."""
    return re.fullmatch(pattern, text) is not None


def find_bleats(text: str) -> list[str]:
    return re.findall(r"[bB]a{2,}!", text)


def find_numbers(text: str) -> list[str]:
    return re.findall(r"[0-9]+(?:\.[0-9]+)?", text)


def is_course_code(text: str) -> bool:
    return matches_all(r"[A-Z]{2,4} ?[0-9]{3}[A-Z]?", text)


def first_words(text: str) -> list[str]:
    return re.findall(r"^\w+", text, flags=re.MULTILINE)


def find_pets(text: str) -> list[str]:
    return re.findall(whole("cats?|dogs?|pupp(?:y|ies)"), text)


def find_quotations(text: str) -> list[str]:
    return re.findall(r'"([^"]*)"', text)


def parse_time(text: str) -> tuple[int, int] | None:
    match = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", text)
    if match is None:
        return None
    return int(match[1]), int(match[2])


ALNUM = r"[^\W_]"  # a word character that is not the underscore


def find_the(text: str) -> list[tuple[int, int]]:
    before = rf"(?<!{ALNUM})(?<!{ALNUM}-)"
    after = rf"(?!-?{ALNUM})"
    return spans(before + "the" + after, text, re.IGNORECASE)


NUMBER_START = r"(?<!\w)(?<![0-9][.,])"
NUMBER_END = r"(?!\w)(?![.,][0-9])"
NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]{1,2})?" + NUMBER_END
AMOUNT = rf"{NUMBER}(?: {whole('million|billion')})?"
UNIT = whole("(?:dollar|euro|cent)s?")


def find_prices(text: str) -> list[tuple[int, int]]:
    with_sign = rf"[$€£]{AMOUNT}"
    with_unit = rf"{NUMBER_START}{AMOUNT} {UNIT}"
    return spans(f"{with_sign}|{with_unit}", text)


MONTH_NAMES = (
    "January February March April May June July August September October November December"
).split()
CUT_NAMES = [name[:3] + r"\.?" for name in MONTH_NAMES if len(name) > 3]
NAME = "(?:" + "|".join(MONTH_NAMES + CUT_NAMES) + ")"
MONTH = r"(?:1[0-2]|0?[1-9])"
DAY = r"(?:3[01]|[12][0-9]|0?[1-9])"
ORDINAL = DAY + "(?:st|nd|rd|th)?"
YEAR = r"[0-9]{4}"


def find_dates(text: str) -> list[tuple[int, int]]:
    forms = [
        rf"(?<!/){MONTH}/{DAY}/(?:{YEAR}|[0-9][0-9])(?!/)",
        rf"{YEAR}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01])",
        rf"{NAME} {ORDINAL}(?:, {YEAR})?",
        rf"{ORDINAL} {NAME} {YEAR}",
    ]
    return spans(whole("|".join(forms)), text)


NAME_CHAR = r"[A-Za-z0-9._+-]"
LABEL_CHAR = r"[A-Za-z0-9-]"
HOST = rf"(?:{LABEL_CHAR}+\.)+[A-Za-z]{{2,}}(?!\.?{LABEL_CHAR})"
EMAIL = rf"(?<!{NAME_CHAR}){NAME_CHAR}+@{HOST}"
WEB_STOPS = r'\s<>"'
END_MARKS = ".,;:!?)'"
WEB = rf"(?<!\w)(?:https?://|www\.)[^{WEB_STOPS}]*[^{WEB_STOPS}{END_MARKS}]"


def find_addresses(text: str) -> list[tuple[int, int]]:
    return spans(f"{EMAIL}|{WEB}", text)


def swap_dates(text: str) -> str:
    pattern = r"(?<![\w/])([0-9]{2})/([0-9]{2})/([0-9]{4})(?![\w/])"
    return re.sub(pattern, r"\2-\1-\3", text)


def drop_repeats(text: str) -> str:
    return re.sub(whole(r"(\w+)(?:\s+\1)+"), r"\1", text, flags=re.IGNORECASE)


SWAPS = {
    "i": "you",
    "me": "you",
    "my": "your",
    "your": "my",
    "mine": "yours",
    "yours": "mine",
    "myself": "yourself",
    "yourself": "myself",
    "i'm": "you're",
    "you're": "I'm",
    "am": "are",
    "you are": "I am",
    "i was": "you were",
    "you were": "I was",
}
HEARD = r"(?:you are|you were|i was)(?!'?\w)|\w+(?:'\w+)*"


def swap_word(match: re.Match) -> str:
    """Give what is said for one word, or pair of words, that was heard."""
    heard = match[0].lower()
    if heard == "you":
        following = match.string[match.end() : match.end() + 2]
        return "I" if matches_all(r" \w", following) else "me"
    return SWAPS.get(heard, match[0])


def reflect(text: str) -> str:
    return re.sub(HEARD, swap_word, text, flags=re.IGNORECASE)


def tidy(text: str) -> str:
    return re.sub(r"\s+", " ", text).lstrip(" ").rstrip(" .!?")


def fill(template: str, found: re.Match) -> str:
    """Put the reflected groups of a match into a template."""
    return re.sub(r"\\([1-9])", lambda slot: reflect(found[int(slot[1])] or ""), template)


def respond(text: str, rules: list[tuple[int, str, str]], fallback: str = "Please go on.") -> str:
    text = tidy(text)
    # The sort is stable, so rules of one rank keep their order.
    for _, pattern, template in sorted(rules, key=lambda rule: -rule[0]):
        found = re.search(pattern, text, flags=re.IGNORECASE)
        if found:
            return fill(template, found)
    return fallback


I_AM = r"\b(?:I am|I'm)"
SCRIPT = [
    (1, r"^you (.+) me$", r"What makes you think that I \1 you?"),
    (2, I_AM + " (.+)", r"How long have you been \1?"),
    (3, r"\bI (?:need|want) (.+)", r"Why do you want \1?"),
    (3, whole("always|never"), "Can you think of an example?"),
    (4, I_AM + r" (?:very |so )?(sad|tired|worried)\b", r"I am sorry that you are \1."),
    (5, whole("my (mother|father|sister|brother)"), r"Tell me more about your \1."),
]


def eliza(text: str) -> str:
    return respond(text, SCRIPT)


def is_phrase(text: str) -> bool:
    return matches_all(r"[A-Za-z]+(?:[ -][A-Za-z]+)*\.?", text)


def trim_lines(text: str) -> str:
    return "\n".join(line.rstrip(" \t") for line in text.split("\n"))
