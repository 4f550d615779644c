"""Regular expressions and ELIZA."""

import re


def spans(pattern, text, flags=0):
    """Give the span of every match."""
    return [match.span() for match in re.finditer(pattern, text, flags)]


def any_of(*options):
    """Build a pattern that matches one of the options, safe to put inside another."""
    return "(?:" + "|".join(options) + ")"


def standalone(pattern):
    """Forbid a word character on either side of the pattern."""
    return rf"(?<!\w)(?:{pattern})(?!\w)"


def no_slash(pattern):
    """Forbid a slash on either side of the pattern."""
    return rf"(?<!/)(?:{pattern})(?!/)"


def fits(pattern, text):
    """Say whether the pattern matches the whole text."""
    return re.fullmatch(pattern, text) is not None


# Task 1


def find_bleats(text):
    return re.findall(r"[bB]a{2,}!", text)


def find_numbers(text):
    return re.findall(r"[0-9]+(?:\.[0-9]+)?", text)


def is_course_code(text):
    return fits(r"[A-Z]{2,4} ?[0-9]{3}[A-Z]?", text)


def first_words(text):
    return re.findall(r"^\w+", text, flags=re.MULTILINE)


# Task 2


def find_pets(text):
    return re.findall(standalone("cats?|dogs?|puppy|puppies"), text)


def find_quotations(text):
    return re.findall(r'"([^"]*)"', text)


def parse_time(text):
    match = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", text)
    if match is None:
        return None
    return int(match[1]), int(match[2])


# Task 3

ALNUM = r"[^\W_]"


def find_the(text):
    before = rf"(?<!{ALNUM})(?<!{ALNUM}-)"
    after = rf"(?!-?{ALNUM})"
    return spans(before + "the" + after, text, re.IGNORECASE)


# Task 4

INTEGER = any_of(r"[0-9]{1,3}(?:,[0-9]{3})+", r"[0-9]+")
NUMBER = INTEGER + r"(?:\.[0-9]{1,2})?(?!\w|[.,][0-9])"
AMOUNT = NUMBER + r"(?: [mb]illion\b)?"
UNIT = standalone(any_of("dollar", "euro", "cent") + "s?")


def find_prices(text):
    with_sign = "[$€£]" + AMOUNT
    with_unit = rf"(?<!\w)(?<![0-9][.,]){AMOUNT} {UNIT}"
    return spans(any_of(with_sign, with_unit), text)


# Task 5

MONTH_NAMES = (
    "January February March April May June July August September October November December"
).split()
SHORT_NAMES = [name[:3] for name in MONTH_NAMES if len(name) > 3]
NAME = any_of(*MONTH_NAMES, any_of(*SHORT_NAMES) + r"\.?")
MONTH = any_of("1[0-2]", "0?[1-9]")
DAY = any_of("3[01]", "[12][0-9]", "0?[1-9]")
ORDINAL = DAY + "(?:st|nd|rd|th)?"
YEAR = "[0-9]{4}"
DATE_FORMS = [
    no_slash(f"{MONTH}/{DAY}/" + any_of(YEAR, "[0-9]{2}")),
    YEAR + "-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01])",
    f"{NAME} {ORDINAL}(?:, {YEAR})?",
    f"{ORDINAL} {NAME} {YEAR}",
]


def find_dates(text):
    return spans(standalone(any_of(*DATE_FORMS)), text)


# Task 6

NAME_CHAR = r"[A-Za-z0-9._+-]"
LABEL_CHAR = r"[A-Za-z0-9-]"
HOST = rf"(?:{LABEL_CHAR}+\.)+[A-Za-z]{{2,}}(?!\.?{LABEL_CHAR})"
EMAIL = rf"(?<!{NAME_CHAR}){NAME_CHAR}+@{HOST}"
STOPPERS = r'\s<>"'
END_MARKS = ".,;:!?)'"
WEB = rf"(?<!\w)(?:https?://|www\.)[^{STOPPERS}]*[^{STOPPERS}{END_MARKS}]"


def find_addresses(text):
    return spans(any_of(WEB, EMAIL), text)


# Task 7


def swap_dates(text):
    date = standalone(no_slash("([0-9]{2})/([0-9]{2})/([0-9]{4})"))
    return re.sub(date, r"\2-\1-\3", text)


def drop_repeats(text):
    return re.sub(r"\b(\w+)(?:\s+\1\b)+", r"\1", text, flags=re.IGNORECASE)


# Task 8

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
TWO_WORDS = any_of(*[entry for entry in SWAPS if " " in entry]) + r"(?!'?\w)"
ONE_WORD = r"\w+(?:'\w+)*"


def swap_person(match):
    heard = match[0].lower()
    if heard == "you":
        following = match.string[match.end() : match.end() + 2]
        return "I" if fits(r" \w", following) else "me"
    return SWAPS.get(heard, match[0])


def reflect(text):
    return re.sub(any_of(TWO_WORDS, ONE_WORD), swap_person, text, flags=re.IGNORECASE)


def tidy(text):
    return re.sub(r"\s+", " ", text).lstrip(" ").rstrip(" .!?")


def fill(template, found):
    return re.sub(r"\\([1-9])", lambda slot: reflect(found[int(slot[1])] or ""), template)


def respond(text, rules, fallback="Please go on."):
    text = tidy(text)
    # The sort is stable, so rules of equal rank stay in their order.
    for _, pattern, template in sorted(rules, key=lambda rule: -rule[0]):
        found = re.search(pattern, text, flags=re.IGNORECASE)
        if found:
            return fill(template, found)
    return fallback


SCRIPT = [
    (1, r"^you (.+) me$", r"What makes you think that I \1 you?"),
    (2, r"\b(?:I am|I'm) (.+)", r"How long have you been \1?"),
    (3, r"\bI (?:need|want) (.+)", r"Why do you want \1?"),
    (3, standalone("always|never"), "Can you think of an example?"),
    (
        4,
        standalone("(?:I am|I'm) (?:very |so )?(sad|tired|worried)"),
        r"I am sorry that you are \1.",
    ),
    (5, standalone("my (mother|father|sister|brother)"), r"Tell me more about your \1."),
]


def eliza(text):
    return respond(text, SCRIPT)


# Task 9


def is_phrase(text):
    return fits(r"[A-Za-z]+(?:[ -][A-Za-z]+)*\.?", text)


def trim_lines(text):
    return "\n".join(line.rstrip(" \t") for line in text.split("\n"))
