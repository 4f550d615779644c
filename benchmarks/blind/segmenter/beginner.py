"""Sentence segmentation. The handout, README.md, has every rule with an example.

A word here is a stretch of characters without white space, as `str.split()` gives it.
"""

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


def naive_split(text: str) -> list[str]:
    pieces = []
    current = ""
    for i in range(len(text)):
        current = current + text[i]
        if text[i] in ".!?" and i + 1 < len(text) and text[i + 1].isspace():
            pieces.append(current.strip())
            current = ""
    if current.strip() != "":
        pieces.append(current.strip())
    return pieces


def boundaries(paragraph: str, sentences: list[str]) -> set[int]:
    result = set()
    pos = 0
    # the last sentence has no boundary
    for s in sentences[:-1]:
        where = paragraph.find(s, pos)
        if where == -1:
            raise ValueError("sentence not found")
        pos = where + len(s)
        result.add(pos)
    return result


def word_gaps(paragraph: str) -> set[int]:
    return boundaries(paragraph, paragraph.split())


def confusion_counts(
    predicted: set[int], gold: set[int], gaps: set[int]
) -> tuple[int, int, int, int]:
    tp = 0
    fp = 0
    fn = 0
    for p in predicted:
        if p in gold:
            tp += 1
        else:
            fp += 1
    for g in gold:
        if g not in predicted:
            fn += 1
    tn = len(gaps) - tp - fp - fn
    return (tp, fp, fn, tn)


def precision_recall_f1(predicted: set[int], gold: set[int]) -> tuple[float, float, float]:
    tp, fp, fn, tn = confusion_counts(predicted, gold, set())
    if tp == 0:
        return (0.0, 0.0, 0.0)
    precision = tp / (tp + fp)
    recall = tp / (tp + fn)
    f1 = 2 * precision * recall / (precision + recall)
    return (precision, recall, f1)


def list_errors(
    paragraph: str, predicted: set[int], gold: set[int], width: int = 20
) -> list[tuple[str, str]]:
    errors = []
    for i in range(len(paragraph) + 1):
        context = paragraph[i - width : i] + "|" + paragraph[i : i + width]
        if i in predicted and i not in gold:
            errors.append(("false positive", context))
        if i in gold and i not in predicted:
            errors.append(("false negative", context))
    return errors


def split_paragraphs(text: str) -> list[str]:
    result = []
    for p in re.split(r"\n\s*\n", text):
        if p.strip() != "":
            result.append(p.strip())
    return result


def candidate_ends(paragraph: str) -> list[int]:
    ends = []
    for m in re.finditer(r"""([.!?…]+["'”’»›)\]}]*)(\s|$)""", paragraph):
        ends.append(m.end(1))
    return ends


def dot_ends_sentence(word: str, next_word: str) -> bool:
    word = word.lstrip(OPENING)
    next_word = next_word.lstrip(OPENING)
    # rule 1
    if word in NEVER_FINAL:
        return False
    # rule 2
    if re.match(r"^[A-Z]\.$", word) and word != "I.":
        return False
    # rule 3
    if word == "no." or word == "No.":
        if next_word[0].isdigit():
            return False
        else:
            return True
    # rule 4
    if word in ABBREVIATIONS or re.match(r"^([A-Za-z]\.){2,}$", word):
        letters = ""
        for c in next_word:
            if not c.isalpha():
                break
            letters = letters + c
        if letters in OPENERS:
            return True
        else:
            return False
    return True


def split_sentences(text: str) -> list[str]:
    sentences = []
    for p in split_paragraphs(text):
        start = 0
        for end in candidate_ends(p):
            if end == len(p):
                break
            word = p[:end].split()[-1]
            next_word = p[end:].split()[0]
            bare = word.rstrip(CLOSING)
            dots = bare.endswith("..") or bare.endswith("…")
            cut = True
            if word[-1] in CLOSING_QUOTES or dots:
                if next_word.lstrip(OPENING)[0].islower():
                    cut = False
            if bare.endswith(".") and not dots:
                if not dot_ends_sentence(bare, next_word):
                    cut = False
            if cut:
                sentences.append(p[start:end].strip())
                start = end
        sentences.append(p[start:].strip())
    return sentences
