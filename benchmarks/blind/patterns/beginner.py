"""Regular expressions."""

import re


def spans(pattern, text, flags=0):
    return [match.span() for match in re.finditer(pattern, text, flags)]


def find_bleats(text):
    return re.findall(r"[bB]aa+!", text)


def find_numbers(text):
    return re.findall(r"\d+\.?\d*", text)


def is_course_code(text):
    if re.search(r"^[A-Z]{2,4}\s?[0-9]{3}[A-Z]?$", text):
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
    return re.findall(r"\bcats?|dogs?|puppy|puppies\b", text)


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
    # no letter or hyphen on either side
    return spans(r"(?<![^\W_])(?<!-)the(?![^\W_])(?!-)", text, re.IGNORECASE)


def find_prices(text):
    number = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]{1,2})?(?!\w)"
    amount = number + r"(?: million| billion)?"
    form1 = r"[$€£]" + amount
    form2 = r"\b" + amount + r" (?:dollar|euro|cent)s?\b"
    return spans(form1 + "|" + form2, text)


def find_dates(text):
    month = r"(?:0?[1-9]|1[0-2])"
    day = r"(?:0?[1-9]|[12][0-9]|3[01])"
    year = r"[0-9]{4}"
    full = "January|February|March|April|May|June|July|August|September|October|November|December"
    short = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec"
    name = rf"(?:{full}|{short})\.?"
    form1 = rf"{month}/{day}/[0-9]{{2,4}}"
    form2 = rf"{year}-{month}-{day}"
    form3 = rf"{name} {day}(?:st|nd|rd|th)?(?:, {year})?"
    form4 = rf"{day}(?:st|nd|rd|th)? {name} {year}"
    return spans(rf"\b(?:{form1}|{form2}|{form3}|{form4})\b", text)


def find_addresses(text):
    email = r"[A-Za-z0-9._+-]+@[A-Za-z0-9.-]+\.[A-Za-z]{2,}\b"
    web = r"\b(?:http://|https://|www.)[^\s<>\"]*[^\s<>\".,;:!?)']"
    return spans(email + "|" + web, text)


def swap_dates(text):
    return re.sub(r"\b([0-9]{2})/([0-9]{2})/([0-9]{4})\b", r"\2-\1-\3", text)


def drop_repeats(text):
    return re.sub(r"\b(\w+)(\s+\1\b)+", r"\1", text, re.IGNORECASE)


TABLE = {
    "I": "you",
    "me": "you",
    "my": "your",
    "mine": "yours",
    "myself": "yourself",
    "I'm": "you're",
    "am": "are",
    "I was": "you were",
    "your": "my",
    "yours": "mine",
    "yourself": "myself",
    "you're": "I'm",
    "you are": "I am",
    "you were": "I was",
}


def flip(m):
    word = m[0].lower()
    if word == "you":
        if m.end() < len(m.string) and m.string[m.end()] == " ":
            return "I"
        return "me"
    return TABLE.get(word, m[0])


def reflect(text):
    return re.sub(r"you are|you were|I was|[\w']+", flip, text, flags=re.IGNORECASE)


def respond(text, rules, fallback="Please go on."):
    text = re.sub(r"\s+", " ", text)
    text = text.strip(" .!?")
    best_rank = 0
    best_match = None
    answer = fallback
    for rank, pattern, template in rules:
        m = re.search(pattern, text, re.IGNORECASE)
        if m and rank > best_rank:
            best_rank = rank
            best_match = m
            answer = template
    if best_match is None:
        return fallback
    for i in range(1, len(best_match.groups()) + 1):
        answer = answer.replace("\\" + str(i), reflect(best_match[i]))
    return answer


def eliza(text):
    rules = [
        (1, r"^you (.+) me$", r"What makes you think that I \1 you?"),
        (2, r"(?:I am|I'm) (.+)", r"How long have you been \1?"),
        (3, r"I (?:need|want) (.+)", r"Why do you want \1?"),
        (3, r"always|never", "Can you think of an example?"),
        (4, r"(?:I am|I'm) (?:very |so )?(sad|tired|worried)", r"I am sorry that you are \1."),
        (5, r"my (mother|father|sister|brother)", r"Tell me more about your \1."),
    ]
    return respond(text, rules)


def is_phrase(text):
    return bool(re.fullmatch(r"[A-Za-z]+(?:[ -][A-Za-z]+)*\.?", text))


def trim_lines(text):
    lines = []
    for line in text.split("\n"):
        lines.append(line.rstrip())
    return "\n".join(lines)
