import re

MARKS = ".!?…"
OPENING = "\"'“‘«‹([{"
CLOSING_QUOTES = "\"'”’»›"
CLOSING = CLOSING_QUOTES + ")]}"

# The word lists of Task 8. You may add to them for Task 10.
# fmt: off
NEVER_FINAL = {
    "Mr.", "Mrs.", "Ms.", "Dr.", "Prof.", "Gov.", "Sen.", "Rep.", "Gen.", "Capt.", "Rev.",
    "e.g.", "i.e.", "al.", "vs.", "cf.", "P.S.",
}
ABBREVIATIONS = {
    "etc.", "Inc.", "Ltd.", "Co.", "Corp.", "Jr.", "Sr.", "St.", "Ave.", "Ph.D.", "approx.",
    "Jan.", "Feb.", "Aug.", "Sept.", "Oct.", "Nov.", "Dec.", "Sat.", "Sun.",
}
OPENERS = {
    "A", "An", "The", "This", "That", "These", "There", "I", "You", "He", "She", "It", "We",
    "They", "And", "But", "If", "In", "When", "What", "However",
}
# fmt: on


def naive_split(text):
    pieces = re.split(r"(?<=[.!?])\s+", text)
    return [p.strip() for p in pieces if p.strip() != ""]


def boundaries(paragraph, sentences):
    result = set()
    pos = 0
    for s in sentences[:-1]:
        pos = paragraph.index(s, pos) + len(s)
        result.add(pos)
    return result


def word_gaps(paragraph):
    return boundaries_of_words(paragraph)


def boundaries_of_words(paragraph):
    ends = []
    for m in re.finditer(r"\S+", paragraph):
        ends.append(m.end())
    return set(ends[:-1])


def confusion_counts(predicted, gold, gaps):
    tp = len(predicted & gold)
    fp = len(predicted - gold)
    fn = len(gold - predicted)
    tn = len(gaps) - tp - fp - fn
    return tp, fp, fn, tn


def precision_recall_f1(predicted, gold):
    tp = len(predicted & gold)
    if tp == 0:
        return 0.0, 0.0, 0.0
    p = tp / len(predicted)
    r = tp / len(gold)
    return p, r, 2 * p * r / (p + r)


def list_errors(paragraph, predicted, gold, width=20):
    errors = []
    for i in sorted(predicted | gold):
        context = paragraph[i - width : i] + "|" + paragraph[i : i + width]
        if i not in gold:
            errors.append(("false positive", context))
        elif i not in predicted:
            errors.append(("false negative", context))
    return errors


def split_paragraphs(text):
    return [p.strip() for p in text.split("\n\n") if p.strip() != ""]


def candidate_ends(paragraph):
    ends = []
    for m in re.finditer(r"\S+", paragraph):
        word = m.group().rstrip(CLOSING)
        if word != "" and word[-1] in MARKS:
            ends.append(m.end())
    return ends


def dot_ends_sentence(word, next_word):
    word = word.lstrip(OPENING)
    next_word = next_word.lstrip(OPENING)
    if word in NEVER_FINAL:
        return False
    if len(word) == 2 and word[0].isupper() and word != "I.":
        return False
    if word == "no." or word == "No.":
        return not next_word[:1].isdigit()
    if word in ABBREVIATIONS or re.fullmatch(r"([^\W\d_]\.){2,}", word):
        for opener in OPENERS:
            if next_word.startswith(opener):
                return True
        return False
    return True


def split_sentences(text):
    sentences = []
    for p in split_paragraphs(text):
        start = 0
        for end in candidate_ends(p):
            if end == len(p):
                break
            word = p[:end].split()[-1]
            next_word = p[end:].split()[0]
            bare = word.rstrip(CLOSING)
            quote = False
            for c in word[len(bare) :]:
                if c in CLOSING_QUOTES:
                    quote = True
            dots = bare.endswith("..") or bare.endswith("…")
            if (quote or dots) and next_word.lstrip(OPENING)[:1].islower():
                continue
            if bare[len(bare.rstrip(MARKS)) :] == "." and not dot_ends_sentence(bare, next_word):
                continue
            sentences.append(p[start:end].strip())
            start = end
        sentences.append(p[start:].strip())
    return sentences
