"""Regular expressions. README.md explains each task."""

import re

Span = tuple[int, int]


def spans(pattern: str, text: str, flags: int = 0) -> list[Span]:
    """Give the span of every match."""
    return [m.span() for m in re.finditer(pattern, text, flags)]


def find_bleats(text: str) -> list[str]:
    """Find each `b` or `B` with two or more `a` and one `!` after it."""
    return re.findall(r"[bB]a{2,}!", text)


def find_numbers(text: str) -> list[str]:
    """Find each run of digits, with a dot and more digits if they follow."""
    return re.findall(r"[0-9]+(?:\.[0-9]+)?", text)


def is_course_code(text: str) -> bool:
    """Say whether the whole text is a course code."""
    return re.fullmatch(r"[A-Z]{2,4} ?[0-9]{3}[A-Z]?", text) is not None


def first_words(text: str) -> list[str]:
    """Find the run of word characters at the very start of each line."""
    return re.findall(r"^\w+", text, flags=re.MULTILINE)


def find_pets(text: str) -> list[str]:
    """Find the whole words cat, cats, dog, dogs, puppy and puppies."""
    return re.findall(r"\b(?:cats?|dogs?|pupp(?:y|ies))\b", text)


def find_quotations(text: str) -> list[str]:
    """Find what stands between each pair of straight double quotes."""
    return re.findall(r'"([^"]*)"', text)


def parse_time(text: str) -> tuple[int, int] | None:
    """Give the hour and the minute if the whole text is a time."""
    m = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", text)
    return (int(m[1]), int(m[2])) if m else None


def find_the(text: str) -> list[Span]:
    """Find the spans of the word "the", in any letter case."""
    alnum = r"[^\W_]"
    return spans(rf"(?<!{alnum})(?<!{alnum}-)the(?!-?{alnum})", text, re.IGNORECASE)


def find_prices(text: str) -> list[Span]:
    """Find the spans of prices: a sign and an amount, or an amount and a unit."""
    number = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]{1,2})?(?!\w|[.,][0-9])"
    amount = rf"{number}(?: [mb]illion\b)?"
    with_sign = rf"[$€£]{amount}"
    with_unit = rf"(?<!\w)(?<![0-9][.,]){amount} (?:dollar|euro|cent)s?\b"
    return spans(f"{with_sign}|{with_unit}", text)


def find_dates(text: str) -> list[Span]:
    """Find the spans of dates in the four forms."""
    month = r"(?:1[0-2]|0?[1-9])"
    day = r"(?:3[01]|[12][0-9]|0?[1-9])"
    year = r"[0-9]{4}"
    full = "January|February|March|April|May|June|July|August|September|October|November|December"
    cut = "Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sep|Oct|Nov|Dec"
    name = rf"(?:{full}|(?:{cut})\.?)"
    ordinal = rf"{day}(?:st|nd|rd|th)?"
    forms = [
        rf"(?<!/){month}/{day}/(?:{year}|[0-9]{{2}})(?!/)",
        rf"{year}-(?:1[0-2]|0[1-9])-(?:3[01]|[12][0-9]|0[1-9])",
        rf"{name} {ordinal}(?:, {year})?",
        rf"{ordinal} {name} {year}",
    ]
    return spans(rf"\b(?:{'|'.join(forms)})\b", text)


def find_addresses(text: str) -> list[Span]:
    """Find the spans of e-mail and web addresses."""
    name = r"[A-Za-z0-9._+-]"
    label = r"[A-Za-z0-9-]"
    email = rf"(?<!{name}){name}+@(?:{label}+\.)+[A-Za-z]{{2,}}(?!\.?{label})"
    web = r"""(?<!\w)(?:https?://|www\.)[^\s<>"]*[^\s<>".,;:!?)']"""
    return spans(f"{email}|{web}", text)


def swap_dates(text: str) -> str:
    """Rewrite each MM/DD/YYYY as DD-MM-YYYY."""
    return re.sub(r"(?<![\w/])([0-9]{2})/([0-9]{2})/([0-9]{4})(?![\w/])", r"\2-\1-\3", text)


def drop_repeats(text: str) -> str:
    """Keep only the first copy of a whole word that is repeated across white space."""
    return re.sub(r"\b(\w+)(?:\s+\1\b)+", r"\1", text, flags=re.IGNORECASE)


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


def reflect(text: str) -> str:
    """Swap the first and the second person, and keep all else."""

    def swap(m: re.Match[str]) -> str:
        """Give what is said for one word or pair of words."""
        heard = m[0].lower()
        if heard == "you":
            return "I" if re.match(r" \w", text[m.end() : m.end() + 2]) else "me"
        return SWAPS.get(heard, m[0])

    pattern = r"(?:you are|you were|i was)(?!'?\w)|\w+(?:'\w+)*"
    return re.sub(pattern, swap, text, flags=re.IGNORECASE)


def respond(text: str, rules: list[tuple[int, str, str]], fallback: str = "Please go on.") -> str:
    """Answer by the best of the rules, each a rank, a pattern and a template."""
    tidy = re.sub(r"\s+", " ", text).lstrip(" ").rstrip(" .!?")
    for _, pattern, template in sorted(rules, key=lambda rule: -rule[0]):
        match = re.search(pattern, tidy, flags=re.IGNORECASE)
        if match:
            return fill(template, match)
    return fallback


def fill(template: str, match: re.Match[str]) -> str:
    """Put the reflected groups of the match into the template."""
    return re.sub(r"\\([1-9])", lambda m: reflect(match[int(m[1])] or ""), template)


RULES = [
    (1, r"^you (.+) me$", r"What makes you think that I \1 you?"),
    (2, r"\b(?:I am|I'm) (.+)", r"How long have you been \1?"),
    (3, r"\bI (?:need|want) (.+)", r"Why do you want \1?"),
    (3, r"\b(?:always|never)\b", "Can you think of an example?"),
    (4, r"\b(?:I am|I'm) (?:very |so )?(sad|tired|worried)\b", r"I am sorry that you are \1."),
    (5, r"\bmy (mother|father|sister|brother)\b", r"Tell me more about your \1."),
]


def eliza(text: str) -> str:
    """Answer by the six rules in README.md."""
    return respond(text, RULES)


def is_phrase(text: str) -> bool:
    """Say, in linear time, whether the whole text is a phrase."""
    return re.fullmatch(r"[A-Za-z]+(?:[ -][A-Za-z]+)*\.?", text) is not None


def trim_lines(text: str) -> str:
    """Remove the spaces and tabs at the end of each line, in linear time."""
    return re.sub(r"(?<![ \t])[ \t]+$", "", text, flags=re.MULTILINE)
