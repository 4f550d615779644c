# Regular expressions assignment

import re


def spans(pattern, text, flags=0):
    return [match.span() for match in re.finditer(pattern, text, flags)]


def find_bleats(text):
    return re.findall(r"[bB]aa+!", text)


def find_numbers(text):
    return re.findall(r"[0-9]+\.[0-9]+|[0-9]+", text)


def is_course_code(text):
    if re.search(r"^[A-Z]{2,4} ?[0-9]{3}[A-Z]?$", text):
        return True
    else:
        return False


def first_words(text):
    words = []
    for line in text.split("\n"):
        m = re.search(r"^\w+", line)
        if m:
            words.append(m[0])
    return words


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
    return spans(r"(?<![^\W_])(?<![^\W_]-)[tT][hH][eE](?![^\W_])(?!-[^\W_])", text)


def find_prices(text):
    number = r"([0-9]{1,3}(,[0-9]{3})+|[0-9]+)(\.[0-9][0-9]?)?\b"
    amount = number + r"( million\b| billion\b)?"
    with_sign = r"[$€£]" + amount
    with_unit = r"\b" + amount + r" (dollar|euro|cent)s?\b"
    return spans(with_sign + "|" + with_unit, text)


def find_dates(text):
    month = r"(0?[1-9]|1[0-2])"
    day = r"(0?[1-9]|[12][0-9]|3[01])"
    full = "January|February|March|April|May|June|July|August|September|October|November|December"
    short = "Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sep|Oct|Nov|Dec"
    name = "(" + full + "|(" + short + r")\.?)"
    form1 = r"(?<!/)\b" + month + "/" + day + r"/([0-9]{4}|[0-9]{2})\b(?!/)"
    form2 = r"\b[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])\b"
    form3 = r"\b" + name + " " + day + r"(st|nd|rd|th)?(, [0-9]{4})?\b"
    form4 = r"\b" + day + "(st|nd|rd|th)? " + name + r" [0-9]{4}\b"
    return spans(form1 + "|" + form2 + "|" + form3 + "|" + form4, text)


def find_addresses(text):
    email = r"[A-Za-z0-9._+-]+@([A-Za-z0-9-]+\.)+[A-Za-z]{2,}"
    web = r"\b(http://|https://|www\.)[^\s<>\"]*[^\s<>\".,;:!?)']"
    return spans(email + "|" + web, text)


def swap_dates(text):
    return re.sub(r"(?<![\w/])([0-9]{2})/([0-9]{2})/([0-9]{4})(?![\w/])", r"\2-\1-\3", text)


def drop_repeats(text):
    return re.sub(r"\b(\w+)\s+\1\b", r"\1", text, flags=re.IGNORECASE)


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


def swap_word(m):
    word = m[0].lower()
    if word == "you":
        rest = m.string[m.end() :]
        if re.search(r"^ \w", rest):
            return "I"
        else:
            return "me"
    if word in table:
        return table[word]
    return m[0]


def reflect(text):
    # the longer ones have to go first
    pattern = r"\b(you are|you were|i was|you're|i'm|\w+)\b"
    return re.sub(pattern, swap_word, text, flags=re.IGNORECASE)


def respond(text, rules, fallback="Please go on."):
    text = re.sub(r"\s+", " ", text)
    text = text.lstrip(" ")
    text = text.rstrip(" .!?")

    best_rank = None
    best_match = None
    answer = fallback
    for rank, pattern, template in rules:
        m = re.search(pattern, text, flags=re.IGNORECASE)
        if m:
            if best_rank is None or rank > best_rank:
                best_rank = rank
                best_match = m
                answer = template
    if best_match is None:
        return fallback

    def fill(slot):
        group = best_match[int(slot[1])]
        if group is None:
            return ""
        return reflect(group)

    return re.sub(r"\\([1-9])", fill, answer)


def eliza(text):
    rules = [
        (1, r"^you (.+) me$", r"What makes you think that I \1 you?"),
        (2, r"\b(I am|I'm) (.+)", r"How long have you been \2?"),
        (3, r"\b(I need|I want) (.+)", r"Why do you want \2?"),
        (3, r"\b(always|never)\b", "Can you think of an example?"),
        (4, r"\b(I am|I'm) (very |so )?(sad|tired|worried)\b", r"I am sorry that you are \3."),
        (5, r"\bmy (mother|father|sister|brother)\b", r"Tell me more about your \1."),
    ]
    return respond(text, rules)


def is_phrase(text):
    if re.fullmatch(r"[A-Za-z]+([ -][A-Za-z]+)*\.?", text):
        return True
    else:
        return False


def trim_lines(text):
    lines = []
    for line in text.split("\n"):
        lines.append(line.rstrip(" \t"))
    return "\n".join(lines)
