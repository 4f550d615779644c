import re


def spans(pattern, text, flags=0):
    return [match.span() for match in re.finditer(pattern, text, flags)]


def find_bleats(text):
    result = re.findall(r"[bB]aa+!", text)
    return result


def find_numbers(text):
    result = re.findall(r"[0-9]+\.?[0-9]*", text)
    return result


def is_course_code(text):
    if re.search(r"^[A-Z]{2,4}\s?[0-9]{3}[A-Z]?$", text):
        return True
    else:
        return False


def first_words(text):
    words = []
    for line in text.split("\n"):
        m = re.search(r"^\w+", line)
        if m is not None:
            words.append(m[0])
    return words


def find_pets(text):
    return re.findall(r"\bcat\b|\bcats\b|\bdog\b|\bdogs\b|\bpuppy\b|\bpuppies\b", text)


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
    pattern = r"(?<![^\W_])(?<!-)[tT][hH][eE](?![^\W_])(?!-)"
    return spans(pattern, text)


def find_prices(text):
    number = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]{1,2})?(?!\w)(?![.,][0-9])"
    amount = number + r"(?: million| billion)?"
    form1 = r"[$€£]" + amount
    form2 = r"\b" + amount + r" (?:dollar|euro|cent)s?\b"
    return spans(form1 + "|" + form2, text)


def find_dates(text):
    month = r"(?:0?[1-9]|1[0-2])"
    day = r"(?:0?[1-9]|[12][0-9]|3[01])"
    year = r"[0-9]{4}"
    long_names = (
        "January|February|March|April|May|June|July|August|September|October|November|December"
    )
    short_names = r"Jan\.?|Feb\.?|Mar\.?|Apr\.?|Jun\.?|Jul\.?|Aug\.?|Sep\.?|Oct\.?|Nov\.?|Dec\.?"
    name = "(?:" + long_names + "|" + short_names + ")"
    th = "(?:st|nd|rd|th)?"
    form1 = r"\b" + month + "/" + day + r"/(?:[0-9]{4}|[0-9]{2})\b"
    form2 = r"\b" + year + "-" + month + "-" + day + r"\b"
    form3 = r"\b" + name + " " + day + th + "(?:, " + year + r")?\b"
    form4 = r"\b" + day + th + " " + name + " " + year + r"\b"
    return spans(form1 + "|" + form2 + "|" + form3 + "|" + form4, text)


def find_addresses(text):
    email = r"[A-Za-z0-9._+-]+@(?:[A-Za-z0-9-]+\.)+[A-Za-z]{2,}\b"
    web = r"""\b(?:http://|https://|www\.)[^\s<>"]*[^\s<>".,;:!?)']"""
    return spans(email + "|" + web, text)


def swap_dates(text):
    pattern = r"(?<![\w/])([0-9]{2})/([0-9]{2})/([0-9]{4})(?![\w/])"
    new_text = re.sub(pattern, r"\2-\1-\3", text)
    return new_text


def drop_repeats(text):
    new_text = re.sub(r"\b(\w+)\s+\1\b", r"\1", text, flags=re.IGNORECASE)
    return new_text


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


def flip(m):
    word = m[0].lower()
    if word == "you":
        rest = m.string[m.end() :]
        if rest.startswith(" "):
            return "I"
        else:
            return "me"
    if word in table:
        return table[word]
    return m[0]


def reflect(text):
    return re.sub(r"you are\b|you were\b|i was\b|[\w']+", flip, text, flags=re.IGNORECASE)


def respond(text, rules, fallback="Please go on."):
    text = " ".join(text.split())
    text = text.rstrip(" .!?")
    best_rank = 0
    best_match = None
    best_template = ""
    for rule in rules:
        m = re.search(rule[1], text, flags=re.IGNORECASE)
        if m and rule[0] > best_rank:
            best_rank = rule[0]
            best_match = m
            best_template = rule[2]
    if best_match is None:
        return fallback
    answer = best_template
    i = 1
    for group in best_match.groups():
        if group is None:
            group = ""
        answer = answer.replace("\\" + str(i), reflect(group))
        i = i + 1
    return answer


def eliza(text):
    rules = [
        (1, r"^you (.+) me$", r"What makes you think that I \1 you?"),
        (2, r"(?:I am|I'm) (.+)", r"How long have you been \1?"),
        (3, r"(?:I need|I want) (.+)", r"Why do you want \1?"),
        (3, r"\balways|never\b", "Can you think of an example?"),
        (4, r"(?:I am|I'm) (?:very |so )?(sad|tired|worried)", r"I am sorry that you are \1."),
        (5, r"my (mother|father|sister|brother)", r"Tell me more about your \1."),
    ]
    return respond(text, rules)


def is_phrase(text):
    if re.fullmatch(r"[A-Za-z]+([ -][A-Za-z]+)*\.?", text):
        return True
    return False


def trim_lines(text):
    lines = []
    for line in text.split("\n"):
        lines.append(line.rstrip())
    return "\n".join(lines)
