"""Regular expressions: finding things in text, rewriting them, and a small ELIZA.

The patterns look only at form: February 31 is a date, and nobody checks that an address exists.
"""

import re

Span = tuple[int, int]
Rule = tuple[int, str, str]  # rank, pattern, template

THE = r"""
    (?<![^\W_]) (?<![^\W_]-)    # [^\W_] is a letter or a digit
    [Tt][Hh][Ee]
    (?!-?[^\W_])
"""

AMOUNT = r"""
    (?: [0-9]{1,3} (?:,[0-9]{3})+ | [0-9]+ ) (?: \.[0-9]{1,2} )?
    (?! \w | [.,][0-9] )        # or the engine would back up and take part of a number
    (?: [ ][mb]illion\b )?
"""
PRICE = rf"""
      [$€£] {AMOUNT}
    | \b (?<![0-9][.,]) {AMOUNT} [ ] (?:dollar|euro|cent)s? \b
"""

MONTH_NUMBER = r"(?: 1[0-2] | 0?[1-9] )"
DAY = r"(?: 3[01] | [12][0-9] | 0?[1-9] )"
ORDINAL = rf"{DAY} (?:st|nd|rd|th)?"
YEAR = r"[0-9]{4}"
MONTH = r"""(?:
      January|February|March|April|May|June|July|August|September|October|November|December
    | (?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sep|Oct|Nov|Dec) \.?
)"""
DATE = rf"""\b (?:
      (?<!/) {MONTH_NUMBER} / {DAY} / (?: {YEAR} | [0-9][0-9] ) (?!/)
    | {YEAR} - (?=[0-9][0-9]) {MONTH_NUMBER} - (?=[0-9][0-9]) {DAY}
    | {MONTH} [ ] {ORDINAL} (?: ,[ ] {YEAR} )?
    | {ORDINAL} [ ] {MONTH} [ ] {YEAR}
) \b"""

NAME = r"[A-Za-z0-9._+-]"
LABEL = r"[A-Za-z0-9-]"
ADDRESS = rf"""
      (?<!{NAME})               # one attempt for each run, not one for each character
      {NAME}+ @ (?:{LABEL}+\.)+ [A-Za-z][A-Za-z]+ (?!\.?{LABEL})
    | \b (?: https?:// | www\. ) [^\s<>"]* [^\s<>".,;:!?)']
"""

REFLECTIONS = {
    "i": "you",
    "me": "you",
    "my": "your",
    "mine": "yours",
    "myself": "yourself",
    "am": "are",
    "i'm": "you're",
    "i was": "you were",
    "you": "I",
    "your": "my",
    "yours": "mine",
    "yourself": "myself",
    "you're": "I'm",
    "you are": "I am",
    "you were": "I was",
}
PAIR_OR_WORD = r"(?i)(?:you are|you were|i was)(?!'?\w)|\w+(?:'\w+)*"
ANOTHER_WORD = re.compile(r" \w")

SCRIPT = [
    (1, r"^you (.+) me$", r"What makes you think that I \1 you?"),
    (2, r"\bI(?: am|'m) (.+)", r"How long have you been \1?"),
    (3, r"\bI (?:need|want) (.+)", r"Why do you want \1?"),
    (3, r"\b(?:always|never)\b", "Can you think of an example?"),
    (4, r"\bI(?: am|'m) (?:very |so )?(sad|tired|worried)\b", r"I am sorry that you are \1."),
    (5, r"\bmy (mother|father|sister|brother)\b", r"Tell me more about your \1."),
]


def find_bleats(text: str) -> list[str]:
    return re.findall(r"[Bb]a{2,}!", text)


def find_numbers(text: str) -> list[str]:
    return re.findall(r"[0-9]+(?:\.[0-9]+)?", text)


def is_course_code(text: str) -> bool:
    return bool(re.fullmatch(r"[A-Z]{2,4} ?[0-9]{3}[A-Z]?", text))


def first_words(text: str) -> list[str]:
    return re.findall(r"^\w+", text, re.MULTILINE)


def find_pets(text: str) -> list[str]:
    return re.findall(r"\b(?:cats?|dogs?|pupp(?:y|ies))\b", text)


def find_quotations(text: str) -> list[str]:
    return re.findall(r'"([^"]*)"', text)


def parse_time(text: str) -> tuple[int, int] | None:
    match = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", text)
    return (int(match[1]), int(match[2])) if match else None


def spans(pattern: str, text: str, flags: int = 0) -> list[Span]:
    return [match.span() for match in re.finditer(pattern, text, flags)]


def find_the(text: str) -> list[Span]:
    return spans(THE, text, re.VERBOSE)


def find_prices(text: str) -> list[Span]:
    return spans(PRICE, text, re.VERBOSE)


def find_dates(text: str) -> list[Span]:
    return spans(DATE, text, re.VERBOSE)


def find_addresses(text: str) -> list[Span]:
    return spans(ADDRESS, text, re.VERBOSE)


def swap_dates(text: str) -> str:
    return re.sub(r"(?<![\w/])([0-9]{2})/([0-9]{2})/([0-9]{4})(?![\w/])", r"\2-\1-\3", text)


def drop_repeats(text: str) -> str:
    return re.sub(r"\b(\w+)(?:\s+\1\b)+", r"\1", text, flags=re.IGNORECASE)


def reflect(text: str) -> str:
    """Swap the speakers in one pass, so that no word is swapped back."""

    def swap(match: re.Match[str]) -> str:
        words = match[0].lower()
        if words == "you" and not ANOTHER_WORD.match(text, match.end()):
            return "me"
        return REFLECTIONS.get(words, match[0])

    return re.sub(PAIR_OR_WORD, swap, text)


def respond(text: str, rules: list[Rule], fallback: str = "Please go on.") -> str:
    tidy = " ".join(text.split()).rstrip(".!? ")
    # Sorting is stable, so rules of equal rank keep their order.
    for _, pattern, template in sorted(rules, key=lambda rule: -rule[0]):
        if match := re.search(pattern, tidy, re.IGNORECASE):
            return _fill(template, match)
    return fallback


def _fill(template: str, match: re.Match[str]) -> str:
    return re.sub(r"\\([1-9])", lambda slot: reflect(match[int(slot[1])] or ""), template)


def eliza(text: str) -> str:
    return respond(text, SCRIPT)


def is_phrase(text: str) -> bool:
    # Each repeat must begin with a separator, so a text can be cut up in only one way.
    return bool(re.fullmatch(r"[A-Za-z]+(?:[ -][A-Za-z]+)*\.?", text))


def trim_lines(text: str) -> str:
    return re.sub(r"(?<![ \t])[ \t]+$", "", text, flags=re.MULTILINE)
