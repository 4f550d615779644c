"""Sentence segmentation."""

import re

MARKS = ".!?…"
OPENING = "\"'“‘«‹([{"
CLOSING_QUOTES = "\"'”’»›"
CLOSING = CLOSING_QUOTES + ")]}"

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
    pieces = []
    start = 0
    for i in range(len(text) - 1):
        if text[i] in ".!?" and text[i + 1] == " ":
            pieces.append(text[start : i + 1])
            start = i + 1
    pieces.append(text[start:])
    result = []
    for p in pieces:
        if p != "":
            result.append(p.strip())
    return result


def boundaries(paragraph, sentences):
    result = set()
    pos = 0
    for s in sentences[:-1]:  # the last one has no boundary
        index = paragraph.find(s, pos)
        if index == -1:
            raise ValueError("not found")
        pos = index + len(s)
        result.add(pos)
    return result


def word_gaps(paragraph):
    gaps = set()
    for m in re.finditer(r"\S+", paragraph):
        if m.end() != len(paragraph):
            gaps.add(m.end())
    return gaps


def confusion_counts(predicted, gold, gaps):
    tp = len(predicted & gold)
    fp = len(predicted - gold)
    fn = len(gold - predicted)
    tn = len(gaps - predicted - gold)
    return (tp, fp, fn, tn)


def precision_recall_f1(predicted, gold):
    if len(predicted) == 0 or len(gold) == 0:
        return (0.0, 0.0, 0.0)
    tp = len(predicted & gold)
    precision = tp / len(predicted)
    recall = tp / len(gold)
    f1 = 2 * precision * recall / (precision + recall)
    return (precision, recall, f1)


def list_errors(paragraph, predicted, gold, width=20):
    errors = []
    for i in range(len(paragraph) + 1):
        context = paragraph[i - width : i] + "|" + paragraph[i : i + width]
        if i in predicted and i not in gold:
            errors.append(("false positive", context))
        elif i in gold and i not in predicted:
            errors.append(("false negative", context))
    return errors


def split_paragraphs(text):
    paragraphs = []
    for p in re.split(r"\n\s*\n", text):
        p = p.strip()
        if p != "":
            paragraphs.append(p)
    return paragraphs


def candidate_ends(paragraph):
    ends = []
    for m in re.finditer(r"\S+", paragraph):
        word = m[0].rstrip(CLOSING)
        if word[-1] in MARKS:
            ends.append(m.end())
    return ends


def get_letters(word):
    letters = ""
    for c in word:
        if c.isalpha():
            letters = letters + c
    return letters


def dot_ends_sentence(word, next_word):
    word = word.lstrip(OPENING)
    next_word = next_word.lstrip(OPENING)
    # rule 1
    if word in NEVER_FINAL:
        return False
    # rule 2
    if len(word) == 2 and word[0].isupper() and word[0] != "I":
        return False
    # rule 3
    if word == "no." or word == "No.":
        if next_word[:1].isdigit():
            return False
        else:
            return True
    # rule 4
    if word in ABBREVIATIONS or word.count(".") >= 2:
        if get_letters(next_word) in OPENERS:
            return True
        else:
            return False
    return True


def is_end(word, next_word):
    stripped = word.rstrip(CLOSING)
    if next_word[0].islower():
        if word[-1] in CLOSING_QUOTES or stripped.endswith("...") or stripped.endswith("…"):
            return False
    if stripped.endswith("."):
        return dot_ends_sentence(stripped, next_word)
    return True


def split_sentences(text):
    sentences = []
    for paragraph in split_paragraphs(text):
        start = 0
        for end in candidate_ends(paragraph):
            if end == len(paragraph):
                break
            word = paragraph[:end].split()[-1]
            next_word = paragraph[end:].split()[0]
            if is_end(word, next_word):
                sentences.append(paragraph[start:end].strip())
                start = end
        sentences.append(paragraph[start:].strip())
    return sentences
