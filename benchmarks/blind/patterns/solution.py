"""Regular expressions: finding, substituting, ELIZA, and patterns that stay fast."""

import re


def spans(pattern: str, text: str, flags: int = 0) -> list[tuple[int, int]]:
    """Give the span of every match."""
    return [match.span() for match in re.finditer(pattern, text, flags)]


def whole(pattern: str) -> str:
    """Wrap a pattern so that no word character may touch its match."""
    return rf"(?<!\w)(?:{pattern})(?!\w)"


def unslashed(pattern: str) -> str:
    """Wrap a pattern so that no slash may touch its match."""
    return rf"(?<!/)(?:{pattern})(?!/)"


def find_bleats(text: str) -> list[str]:
    """Find each `b` or `B` with two or more `a` and one `!` after it, wherever it stands."""
    return re.findall(r"[bB]a{2,}!", text)


def find_numbers(text: str) -> list[str]:
    """Find each run of the digits 0 to 9, with a dot and more digits if they follow."""
    return re.findall(r"[0-9]+(?:\.[0-9]+)?", text)


def is_course_code(text: str) -> bool:
    """Say whether the whole text is a course code."""
    return re.fullmatch(r"[A-Z]{2,4} ?[0-9]{3}[A-Z]?", text) is not None


def first_words(text: str) -> list[str]:
    """Find the run of word characters at the very start of each line that has one."""
    return re.findall(r"^\w+", text, flags=re.MULTILINE)


def find_pets(text: str) -> list[str]:
    """Find the whole words cat, cats, dog, dogs, puppy and puppies, in lower case only."""
    return re.findall(whole("cats?|dogs?|pupp(?:y|ies)"), text)


def find_quotations(text: str) -> list[str]:
    """Find what stands between each pair of straight double quotes."""
    return re.findall(r'"([^"]*)"', text)


def parse_time(text: str) -> tuple[int, int] | None:
    """Give the hour and the minute if the whole text is a time, and otherwise None."""
    match = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", text)
    return (int(match[1]), int(match[2])) if match else None


ALNUM = r"[^\W_]"


def find_the(text: str) -> list[tuple[int, int]]:
    """Find the spans of the word "the", in any letter case."""
    return spans(rf"(?<!{ALNUM})(?<!{ALNUM}-)the(?!-?{ALNUM})", text, re.IGNORECASE)


INTEGER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)"
NUMBER_START = r"(?<!\w)(?<![0-9][.,])"
NUMBER_END = r"(?!\w|[.,][0-9])"
AMOUNT = INTEGER + r"(?:\.[0-9]{1,2})?" + NUMBER_END + r"(?: [mb]illion\b)?"
PRICE = rf"[$€£]{AMOUNT}|{NUMBER_START}{AMOUNT} (?:dollar|euro|cent)s?\b"


def find_prices(text: str) -> list[tuple[int, int]]:
    """Find the spans of prices: a sign and an amount, or an amount and a unit."""
    return spans(PRICE, text)


MONTHS = (
    "January February March April May June July August September October November December"
).split()
CUT_MONTHS = [name[:3] + r"\.?" for name in MONTHS if len(name) > 3]
MONTH_NAME = "(?:" + "|".join(MONTHS + CUT_MONTHS) + ")"
MONTH = r"(?:1[0-2]|0?[1-9])"
DAY = r"(?:3[01]|[12][0-9]|0?[1-9])"
NAMED_DAY = DAY + r"(?:st|nd|rd|th)?"
YEAR = r"[0-9]{4}"
DATE_FORMS = (
    unslashed(rf"{MONTH}/{DAY}/(?:{YEAR}|[0-9][0-9])"),
    rf"{YEAR}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01])",
    rf"{MONTH_NAME} {NAMED_DAY}(?:, {YEAR})?",
    rf"{NAMED_DAY} {MONTH_NAME} {YEAR}",
)


def find_dates(text: str) -> list[tuple[int, int]]:
    """Find the spans of dates in the four forms that README.md lists."""
    return spans(whole("|".join(DATE_FORMS)), text)


NAME_CHAR = r"[A-Za-z0-9._+-]"
LABEL_CHAR = r"[A-Za-z0-9-]"
HOST = rf"(?:{LABEL_CHAR}+\.)+[A-Za-z]{{2,}}(?!\.?{LABEL_CHAR})"
EMAIL = rf"(?<!{NAME_CHAR}){NAME_CHAR}+@{HOST}"
WEB = r"""(?<!\w)(?:https?://|www\.)[^\s<>"]*[^\s<>".,;:!?)']"""


def find_addresses(text: str) -> list[tuple[int, int]]:
    """Find the spans of e-mail and web addresses, as README.md defines them."""
    return spans(f"{EMAIL}|{WEB}", text)


def swap_dates(text: str) -> str:
    """Rewrite each MM/DD/YYYY as DD-MM-YYYY, unless a word character or a slash touches it."""
    date = whole(unslashed(r"([0-9]{2})/([0-9]{2})/([0-9]{4})"))
    return re.sub(date, r"\2-\1-\3", text)


def drop_repeats(text: str) -> str:
    """Keep only the first copy of a whole word that is repeated across white space."""
    return re.sub(r"\b(\w+)(?:\s+\1\b)+", r"\1", text, flags=re.IGNORECASE)


SAID = {
    "i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself",
    "i'm": "you're", "am": "are", "i was": "you were",
    "your": "my", "yours": "mine", "yourself": "myself", "you're": "I'm",
    "you are": "I am", "you were": "I was",
}  # fmt: skip
HEARD = r"(?ai:you are|you were|i was)(?!'?\w)|\w+(?:'\w+)*"


def reflect(text: str) -> str:
    """Swap the first and the second person by the table in README.md, and keep all else."""

    def swap(match: re.Match) -> str:
        heard = match[0].lower()
        if heard == "you":
            following = text[match.end() : match.end() + 2]
            return "I" if re.match(r" \w", following) else "me"
        return SAID.get(heard, match[0])

    return re.sub(HEARD, swap, text)


def respond(text: str, rules: list[tuple[int, str, str]], fallback: str = "Please go on.") -> str:
    """Answer by the best of the rules, each a rank, a pattern and a template."""
    tidy = re.sub(r"\s+", " ", text).lstrip(" ").rstrip(" .!?")
    for _, pattern, template in sorted(rules, key=lambda rule: -rule[0]):
        found = re.search(pattern, tidy, flags=re.IGNORECASE)
        if found:
            return re.sub(r"\\([1-9])", lambda slot: reflect(found[int(slot[1])] or ""), template)
    return fallback


SCRIPT = [
    (1, r"^you (.+) me$", r"What makes you think that I \1 you?"),
    (2, r"\b(?:I am|I'm) (.+)", r"How long have you been \1?"),
    (3, r"\bI (?:need|want) (.+)", r"Why do you want \1?"),
    (3, whole("always|never"), "Can you think of an example?"),
    (4, whole("(?:I am|I'm) (?:very |so )?(sad|tired|worried)"), r"I am sorry that you are \1."),
    (5, whole("my (mother|father|sister|brother)"), r"Tell me more about your \1."),
]


def eliza(text: str) -> str:
    """Answer as `respond` does, by the six rules in README.md."""
    return respond(text, SCRIPT)


def is_phrase(text: str) -> bool:
    """Say, in linear time, whether the whole text is a phrase."""
    return re.fullmatch(r"[A-Za-z]+(?:[ -][A-Za-z]+)*\.?", text) is not None


def trim_lines(text: str) -> str:
    """Remove the spaces and tabs at the end of each line, the last one too, in linear time."""
    return "\n".join(line.rstrip(" \t") for line in text.split("\n"))
