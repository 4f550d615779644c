import re

ALNUM = r"[^\W_]"
NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]{1,2})?"
AMOUNT = NUMBER + r"(?!\w)(?![.,][0-9])(?: [mb]illion\b)?"
MONTH = r"(?:1[0-2]|0?[1-9])"
DAY = r"(?:3[01]|[12][0-9]|0?[1-9])"
YEAR = r"[0-9]{4}"
ORDINAL = DAY + r"(?:st|nd|rd|th)?"
MONTHS = "January February March April May June July August September October November December"
FULL = "|".join(MONTHS.split())
SHORT = "|".join(name[:3] for name in MONTHS.split() if name != "May")
NAME = rf"(?:{FULL}|(?:{SHORT})\.?)"
NAME_CHAR = r"[A-Za-z0-9._+-]"
LABEL_CHAR = r"[A-Za-z0-9-]"
HOST = rf"(?:{LABEL_CHAR}+\.)+[A-Za-z]{{2,}}(?!\.?{LABEL_CHAR})"
EMAIL = rf"(?<!{NAME_CHAR}){NAME_CHAR}+@{HOST}"
WEB = r"""(?<!\w)(?:https?://|www\.)[^\s<>"]*[^\s<>".,;:!?)']"""
SWAPS = {
    "i": "you",
    "me": "you",
    "my": "your",
    "mine": "yours",
    "myself": "yourself",
    "i'm": "you're",
    "am": "are",
    "i was": "you were",
    "your": "my",
    "yours": "mine",
    "yourself": "myself",
    "you're": "I'm",
    "you are": "I am",
    "you were": "I was",
}
HEARD = r"(?:you are|you were|i was)(?!'?\w)|\w+(?:'\w+)*"
RULES = [
    (1, r"^you (.+) me$", r"What makes you think that I \1 you?"),
    (2, r"\b(?:I am|I'm) (.+)", r"How long have you been \1?"),
    (3, r"\bI (?:need|want) (.+)", r"Why do you want \1?"),
    (3, r"\b(?:always|never)\b", "Can you think of an example?"),
    (4, r"\b(?:I am|I'm) (?:very |so )?(sad|tired|worried)\b", r"I am sorry that you are \1."),
    (5, r"\bmy (mother|father|sister|brother)\b", r"Tell me more about your \1."),
]


def spans(pattern, text, flags=0):
    return [match.span() for match in re.finditer(pattern, text, flags)]


def find_bleats(text):
    return re.findall(r"[bB]a{2,}!", text)


def find_numbers(text):
    return re.findall(r"[0-9]+(?:\.[0-9]+)?", text)


def is_course_code(text):
    return re.fullmatch(r"[A-Z]{2,4} ?[0-9]{3}[A-Z]?", text) is not None


def first_words(text):
    return re.findall(r"^\w+", text, flags=re.MULTILINE)


def find_pets(text):
    return re.findall(r"\b(?:cats?|dogs?|pupp(?:y|ies))\b", text)


def find_quotations(text):
    return re.findall(r'"([^"]*)"', text)


def parse_time(text):
    match = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", text)
    if match is None:
        return None
    return int(match[1]), int(match[2])


def find_the(text):
    return spans(rf"(?<!{ALNUM})(?<!{ALNUM}-)the(?!-?{ALNUM})", text, re.IGNORECASE)


def find_prices(text):
    signed = rf"[$€£]{AMOUNT}"
    with_unit = rf"(?<!\w)(?<![0-9][.,]){AMOUNT} (?:dollar|euro|cent)s?\b"
    return spans(f"{signed}|{with_unit}", text)


def find_dates(text):
    forms = [
        rf"(?<!/){MONTH}/{DAY}/(?:{YEAR}|[0-9]{{2}})(?!/)",
        rf"{YEAR}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01])",
        rf"{NAME} {ORDINAL}(?:, {YEAR})?",
        rf"{ORDINAL} {NAME} {YEAR}",
    ]
    return spans(r"(?<!\w)(?:" + "|".join(forms) + r")(?!\w)", text)


def find_addresses(text):
    return spans(f"{WEB}|{EMAIL}", text)


def swap_dates(text):
    return re.sub(r"(?<![\w/])([0-9]{2})/([0-9]{2})/([0-9]{4})(?![\w/])", r"\2-\1-\3", text)


def drop_repeats(text):
    return re.sub(r"\b(\w+)(?:\s+\1\b)+", r"\1", text, flags=re.IGNORECASE)


def reflect(text):
    def swap(match):
        heard = match[0].lower()
        if heard == "you":
            after = text[match.end() : match.end() + 2]
            return "I" if re.match(r" \w", after) else "me"
        return SWAPS.get(heard, match[0])

    return re.sub(HEARD, swap, text, flags=re.IGNORECASE)


def tidy(text):
    return " ".join(text.split()).rstrip(" .!?")


def respond(text, rules, fallback="Please go on."):
    text = tidy(text)
    best = None
    for rank, pattern, template in rules:
        match = re.search(pattern, text, flags=re.IGNORECASE)
        if match and (best is None or rank > best[0]):
            best = (rank, match, template)
    if best is None:
        return fallback
    _, match, template = best
    return re.sub(r"\\([1-9])", lambda slot: reflect(match[int(slot[1])] or ""), template)


def eliza(text):
    return respond(text, RULES)


def is_phrase(text):
    return re.fullmatch(r"[A-Za-z]+(?:[ -][A-Za-z]+)*\.?", text) is not None


def trim_lines(text):
    return "\n".join(line.rstrip(" \t") for line in text.split("\n"))
