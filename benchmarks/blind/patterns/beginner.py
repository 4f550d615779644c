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
    return re.findall(r"^\w+", text, re.MULTILINE)


def find_pets(text):
    return re.findall(r"\b(?:cat|cats|dog|dogs|puppy|puppies)\b", text)


def find_quotations(text):
    return re.findall(r'"(.*?)"', text)


def parse_time(text):
    m = re.fullmatch(r"([0-9]{1,2}):([0-9]{2})", text)
    if m and int(m[1]) < 24 and int(m[2]) < 60:
        return (int(m[1]), int(m[2]))
    return None


def find_the(text):
    return spans(r"(?<![^\W_])(?<!-)[tT][hH][eE](?![^\W_])(?!-)", text)


def find_prices(text):
    amount = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]{1,2})?(?!\w)(?![.,][0-9])"
    amount += r"(?: million\b| billion\b)?"
    first = "[$€£]" + amount
    second = r"(?<!\w)(?<![0-9][.,])" + amount + r" (?:dollar|euro|cent)s?\b"
    return spans(first + "|" + second, text)


def find_dates(text):
    month = "(?:1[0-2]|0?[1-9])"
    day = "(?:3[01]|[12][0-9]|0?[1-9])"
    name = (
        "(?:January|February|March|April|May|June|July|August|September|October|November|December"
    )
    name += r"|(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\.?)"
    a = "(?<!/)" + month + "/" + day + "/(?:[0-9]{4}|[0-9]{2})(?!/)"
    b = "[0-9]{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01])"
    c = name + " " + day + "(?:st|nd|rd|th)?(?:, [0-9]{4})?"
    d = day + "(?:st|nd|rd|th)? " + name + " [0-9]{4}"
    return spans(r"\b(?:" + a + "|" + b + "|" + c + "|" + d + r")\b", text)


def find_addresses(text):
    email = (
        r"(?<![A-Za-z0-9._+-])[A-Za-z0-9._+-]+@(?:[A-Za-z0-9-]+\.)+[A-Za-z]{2,}(?!\.?[A-Za-z0-9-])"
    )
    web = r"""\b(?:https?://|www\.)[^\s<>"]*[^\s<>".,;:!?)']"""
    return spans(email + "|" + web, text)


def swap_dates(text):
    return re.sub(r"(?<![\w/])([0-9]{2})/([0-9]{2})/([0-9]{4})(?![\w/])", r"\2-\1-\3", text)


def drop_repeats(text):
    return re.sub(r"\b(\w+)(\s+\1\b)+", r"\1", text, re.IGNORECASE)


table = {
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


def reflect(text):
    def change(m):
        word = m[0].lower()
        if word == "you":
            if re.match(r" \w", text[m.end() :]):
                return "I"
            return "me"
        if word in table:
            return table[word]
        return word

    return re.sub(r"(?:you are|you were|i was)(?!'?\w)|\w+(?:'\w+)*", change, text, flags=re.I)


def respond(text, rules, fallback="Please go on."):
    text = " ".join(text.split()).rstrip(" .!?")
    best = 0
    answer = fallback
    for rank, pattern, template in rules:
        m = re.search(pattern, text, re.I)
        if m and rank > best:
            best = rank
            answer = re.sub(r"\\([1-9])", lambda g: reflect(m[int(g[1])] or ""), template)
    return answer


def eliza(text):
    rules = [
        (1, r"^you (.+) me$", r"What makes you think that I \1 you?"),
        (2, r"\b(?:I am|I'm) (.+)", r"How long have you been \1?"),
        (3, r"\bI (?:need|want) (.+)", r"Why do you want \1?"),
        (3, r"\b(?:always|never)\b", "Can you think of an example?"),
        (4, r"\b(?:I am|I'm) (?:very |so )?(sad|tired|worried)\b", r"I am sorry that you are \1."),
        (5, r"\bmy (mother|father|sister|brother)\b", r"Tell me more about your \1."),
    ]
    return respond(text, rules)


def is_phrase(text):
    return re.fullmatch(r"[A-Za-z]+(?:[ -][A-Za-z]+)*\.?", text) is not None


def trim_lines(text):
    lines = []
    for line in text.split("\n"):
        lines.append(line.rstrip(" \t"))
    return "\n".join(lines)
