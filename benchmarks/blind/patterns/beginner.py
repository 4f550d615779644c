import re


def spans(pattern, text, flags=0):
    return [match.span() for match in re.finditer(pattern, text, flags)]


def find_bleats(text):
    return re.findall(r"[bB]aa+!", text)


def find_numbers(text):
    return re.findall(r"[0-9]+(?:\.[0-9]+)?", text)


def is_course_code(text):
    if re.match(r"^[A-Z]{2,4} ?[0-9]{3}[A-Z]?$", text):
        return True
    return False


def first_words(text):
    result = []
    for line in text.split("\n"):
        m = re.match(r"\w+", line)
        if m:
            result.append(m[0])
    return result


def find_pets(text):
    return re.findall(r"\b(cat|cats|dog|dogs|puppy|puppies)\b", text)


def find_quotations(text):
    return re.findall(r'"(.*?)"', text)


def parse_time(text):
    m = re.fullmatch(r"([0-9][0-9]?):([0-9][0-9])", text)
    if m is None:
        return None
    hour = int(m[1])
    minute = int(m[2])
    if hour > 23 or minute > 59:
        return None
    return (hour, minute)


def find_the(text):
    return spans(r"(?<![^\W_])(?<!-)[tT][hH][eE](?![^\W_])(?!-)", text)


def find_prices(text):
    number = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]{1,2})?\b"
    amount = number + r"(?: million\b| billion\b)?"
    first = "[$€£]" + amount
    second = r"(?<!\w)(?<![0-9][.,])" + amount + r" (?:dollar|euro|cent)s?\b"
    return spans(first + "|" + second, text)


def find_dates(text):
    month = "(0?[1-9]|1[0-2])"
    day = "(0?[1-9]|[12][0-9]|3[01])"
    name = (
        "(January|February|March|April|May|June|July|August|September|October|November|December"
        r"|(Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\.?)"
    )
    p1 = r"(?<!/)\b" + month + "/" + day + r"/([0-9]{4}|[0-9]{2})\b(?!/)"
    p2 = r"\b[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])\b"
    p3 = r"\b" + name + " " + day + r"(st|nd|rd|th)?(, [0-9]{4})?\b"
    p4 = r"\b" + day + "(st|nd|rd|th)? " + name + r" [0-9]{4}\b"
    return spans(p1 + "|" + p2 + "|" + p3 + "|" + p4, text)


def find_addresses(text):
    email = r"[A-Za-z0-9._+-]+@([A-Za-z0-9-]+\.)+[A-Za-z]{2,}(?![A-Za-z0-9-]|\.[A-Za-z0-9-])"
    web = r"""\b(http://|https://|www\.)[^\s<>"]*[^\s<>".,;:!?)']"""
    return spans(email + "|" + web, text)


def swap_dates(text):
    return re.sub(r"(?<![\w/])([0-9]{2})/([0-9]{2})/([0-9]{4})(?![\w/])", r"\2-\1-\3", text)


def drop_repeats(text):
    return re.sub(r"\b(\w+)\s+\1\b", r"\1", text, flags=re.IGNORECASE)


table = {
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


def reflect(text):
    def swap(m):
        word = m[0].lower()
        if word == "you" and re.match(r" \w", text[m.end() :]):
            return "I"
        return table[word]

    pattern = r"(?<!\w')\b(" + "|".join(table) + r")\b(?!'\w)"
    return re.sub(pattern, swap, text, flags=re.IGNORECASE)


def respond(text, rules, fallback="Please go on."):
    text = " ".join(text.split())
    text = text.rstrip(" .!?")
    best = None
    for rank, pattern, template in rules:
        m = re.search(pattern, text, re.IGNORECASE)
        if m and (best is None or rank > best[0]):
            best = (rank, m, template)
    if best is None:
        return fallback
    rank, m, template = best
    return re.sub(r"\\([1-9])", lambda g: reflect(m[int(g[1])] or ""), template)


def eliza(text):
    rules = [
        (1, r"^you (.+) me$", r"What makes you think that I \1 you?"),
        (2, r"\b(I am|I'm) (.+)", r"How long have you been \2?"),
        (3, r"\bI (need|want) (.+)", r"Why do you want \2?"),
        (3, r"\b(always|never)\b", "Can you think of an example?"),
        (4, r"\b(I am|I'm) (very |so )?(sad|tired|worried)\b", r"I am sorry that you are \3."),
        (5, r"\bmy (mother|father|sister|brother)\b", r"Tell me more about your \1."),
    ]
    return respond(text, rules)


def is_phrase(text):
    return bool(re.fullmatch(r"[A-Za-z]+([ -][A-Za-z]+)*\.?", text))


def trim_lines(text):
    lines = []
    for line in text.split("\n"):
        lines.append(line.rstrip(" \t"))
    return "\n".join(lines)
