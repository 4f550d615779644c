import re


def spans(pattern: str, text: str, flags: int = 0) -> list[tuple[int, int]]:
    return [match.span() for match in re.finditer(pattern, text, flags)]


def find_bleats(text: str) -> list[str]:
    return re.findall(r"[bB]a{2,}!", text)


def find_numbers(text: str) -> list[str]:
    return re.findall(r"[0-9]+(?:\.[0-9]+)?", text)


def is_course_code(text: str) -> bool:
    return re.fullmatch(r"[A-Z]{2,4} ?[0-9]{3}[A-Z]?", text) is not None


def first_words(text: str) -> list[str]:
    return re.findall(r"^\w+", text, flags=re.MULTILINE)


def find_pets(text: str) -> list[str]:
    return re.findall(r"\b(?:cats?|dogs?|puppy|puppies)\b", text)


def find_quotations(text: str) -> list[str]:
    return re.findall(r'"([^"]*)"', text)


def parse_time(text: str) -> tuple[int, int] | None:
    match = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", text)
    if match is None:
        return None
    return int(match[1]), int(match[2])


def find_the(text: str) -> list[tuple[int, int]]:
    alnum = r"[^\W_]"
    return spans(rf"(?<!{alnum})(?<!{alnum}-)the(?!-?{alnum})", text, re.IGNORECASE)


def find_prices(text: str) -> list[tuple[int, int]]:
    number = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]{1,2})?"
    ends = r"(?!\w)(?![.,][0-9])"
    starts = r"(?<!\w)(?<![0-9][.,])"
    amount = rf"{number}{ends}(?: (?:million|billion)\b)?"
    unit = r"(?:dollar|euro|cent)s?\b"
    return spans(rf"[$€£]{amount}|{starts}{amount} {unit}", text)


def find_dates(text: str) -> list[tuple[int, int]]:
    month = r"(?:1[0-2]|0?[1-9])"
    day = r"(?:3[01]|[12][0-9]|0?[1-9])"
    year = r"[0-9]{4}"
    full = "January|February|March|April|May|June|July|August|September|October|November|December"
    short = "Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sep|Oct|Nov|Dec"
    name = rf"(?:{full}|(?:{short})\.?)"
    ordinal = rf"{day}(?:st|nd|rd|th)?"
    forms = [
        rf"(?<!/){month}/{day}/(?:{year}|[0-9]{{2}})(?!/)",
        rf"{year}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01])",
        rf"{name} {ordinal}(?:, {year})?",
        rf"{ordinal} {name} {year}",
    ]
    return spans(r"(?<!\w)(?:" + "|".join(forms) + r")(?!\w)", text)


def find_addresses(text: str) -> list[tuple[int, int]]:
    name = r"[A-Za-z0-9._+-]"
    label = r"[A-Za-z0-9-]"
    email = rf"(?<!{name}){name}+@(?:{label}+\.)+[A-Za-z]{{2,}}(?!\.?{label})"
    web = r"""(?<!\w)(?:https?://|www\.)[^\s<>"]*[^\s<>".,;:!?)']"""
    return spans(f"{email}|{web}", text)


def swap_dates(text: str) -> str:
    return re.sub(r"(?<![\w/])([0-9]{2})/([0-9]{2})/([0-9]{4})(?![\w/])", r"\2-\1-\3", text)


def drop_repeats(text: str) -> str:
    return re.sub(r"\b(\w+)(?:\s+\1\b)+", r"\1", text, flags=re.IGNORECASE)


SWAPS = {
    "you are": "I am",
    "you were": "I was",
    "i was": "you were",
    "i'm": "you're",
    "you're": "I'm",
    "i": "you",
    "me": "you",
    "my": "your",
    "mine": "yours",
    "myself": "yourself",
    "am": "are",
    "your": "my",
    "yours": "mine",
    "yourself": "myself",
    "you": "me",
}
HEARD = re.compile(r"(?<!\w)(?<!\w')(?:" + "|".join(SWAPS) + r")(?!'?\w)", re.IGNORECASE)


def reflect(text: str) -> str:
    def swap(match):
        heard = match[0].lower()
        if heard == "you" and re.match(r" \w", text[match.end() : match.end() + 2]):
            return "I"
        return SWAPS.get(heard, match[0])

    return HEARD.sub(swap, text)


def respond(text: str, rules: list[tuple[int, str, str]], fallback: str = "Please go on.") -> str:
    tidy = " ".join(text.split()).rstrip(" .!?")
    best = None
    for rank, pattern, template in rules:
        match = re.search(pattern, tidy, flags=re.IGNORECASE)
        if match and (best is None or rank > best[0]):
            best = (rank, match, template)
    if best is None:
        return fallback
    _, match, template = best
    return re.sub(r"\\([1-9])", lambda slot: reflect(match[int(slot[1])] or ""), template)


RULES = [
    (1, r"^you (.+) me$", r"What makes you think that I \1 you?"),
    (2, r"\b(?:I am|I'm) (.+)", r"How long have you been \1?"),
    (3, r"\bI (?:need|want) (.+)", r"Why do you want \1?"),
    (3, r"\b(?:always|never)\b", "Can you think of an example?"),
    (4, r"\b(?:I am|I'm) (?:very |so )?(sad|tired|worried)\b", r"I am sorry that you are \1."),
    (5, r"\bmy (mother|father|sister|brother)\b", r"Tell me more about your \1."),
]


def eliza(text: str) -> str:
    return respond(text, RULES)


def is_phrase(text: str) -> bool:
    return re.fullmatch(r"[A-Za-z]+(?:[ -][A-Za-z]+)*\.?", text) is not None


def trim_lines(text: str) -> str:
    return re.sub(r"(?<![ \t])[ \t]+$", "", text, flags=re.MULTILINE)
