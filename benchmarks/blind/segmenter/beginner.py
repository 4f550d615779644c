import re

MARKS = ".!?…"
OPENING = "\"'“‘«‹([{"
CLOSING_QUOTES = "\"'”’»›"
CLOSING = CLOSING_QUOTES + ")]}"

NEVER_FINAL = {
    "Mr.",
    "Mrs.",
    "Ms.",
    "Dr.",
    "Prof.",
    "Gov.",
    "Sen.",
    "Rep.",
    "Gen.",
    "Capt.",
    "Rev.",
    "e.g.",
    "i.e.",
    "al.",
    "vs.",
    "cf.",
    "P.S.",
}
ABBREVIATIONS = {
    "etc.",
    "Inc.",
    "Ltd.",
    "Co.",
    "Corp.",
    "Jr.",
    "Sr.",
    "St.",
    "Ave.",
    "Ph.D.",
    "approx.",
    "Jan.",
    "Feb.",
    "Aug.",
    "Sept.",
    "Oct.",
    "Nov.",
    "Dec.",
    "Sat.",
    "Sun.",
}
OPENERS = {
    "A",
    "An",
    "The",
    "This",
    "That",
    "These",
    "There",
    "I",
    "You",
    "He",
    "She",
    "It",
    "We",
    "They",
    "And",
    "But",
    "If",
    "In",
    "When",
    "What",
    "However",
}


def naive_split(text):
    pieces = []
    start = 0
    for i in range(len(text) - 1):
        if text[i] == "." or text[i] == "!" or text[i] == "?":
            if text[i + 1] == " ":
                pieces.append(text[start : i + 1])
                start = i + 1
    pieces.append(text[start:])
    result = []
    for p in pieces:
        if p.strip() != "":
            result.append(p.strip())
    return result


def boundaries(paragraph, sentences):
    result = set()
    pos = 0
    for i in range(len(sentences) - 1):
        found = paragraph.find(sentences[i], pos)
        if found == -1:
            raise ValueError("not found")
        pos = found + len(sentences[i])
        result.add(pos)
    return result


def word_gaps(paragraph):
    gaps = []
    for m in re.finditer(r"\S+", paragraph):
        gaps.append(m.end())
    gaps.pop()
    return set(gaps)


def confusion_counts(predicted, gold, gaps):
    tp = 0
    fp = 0
    fn = 0
    tn = 0
    for x in predicted:
        if x in gold:
            tp = tp + 1
        else:
            fp = fp + 1
    for x in gold:
        if x not in predicted:
            fn = fn + 1
    for x in gaps:
        if x not in predicted and x not in gold:
            tn = tn + 1
    return (tp, fp, fn, tn)


def precision_recall_f1(predicted, gold):
    tp = len(predicted & gold)
    if len(predicted) == 0 or len(gold) == 0:
        return (0.0, 0.0, 0.0)
    precision = tp / len(predicted)
    recall = tp / len(gold)
    f1 = 2 * precision * recall / (precision + recall)
    return (precision, recall, f1)


def list_errors(paragraph, predicted, gold, width=20):
    errors = []
    everything = list(predicted) + list(gold)
    everything.sort()
    for x in everything:
        context = paragraph[x - width : x] + "|" + paragraph[x : x + width]
        if x not in gold:
            errors.append(("false positive", context))
        elif x not in predicted:
            errors.append(("false negative", context))
    return errors


def split_paragraphs(text):
    result = []
    for p in re.split(r"\n\s*\n", text):
        p = p.strip()
        if len(p) > 0:
            result.append(p)
    return result


def candidate_ends(paragraph):
    ends = []
    for m in re.finditer(r"\S+", paragraph):
        word = m[0].rstrip(CLOSING)
        if len(word) > 0:
            if word[-1] in MARKS:
                ends.append(m.end())
    return ends


def dot_ends_sentence(word, next_word):
    word = word.lstrip(OPENING)
    next_word = next_word.lstrip(OPENING)
    if word in NEVER_FINAL:
        return False
    if len(word) == 2 and word[0].isupper() and word[0] != "I":
        return False
    if word == "no." or word == "No.":
        if next_word[:1].isdigit():
            return False
        else:
            return True
    if word in ABBREVIATIONS or word.count(".") >= 2:
        letters = ""
        for c in next_word:
            if c.isalpha():
                letters = letters + c
        if letters in OPENERS:
            return True
        else:
            return False
    return True


def split_sentences(text):
    sentences = []
    for paragraph in split_paragraphs(text):
        start = 0
        for end in candidate_ends(paragraph):
            after = paragraph[end:].split()
            if len(after) == 0:
                break
            next_word = after[0]
            word = paragraph[start:end].split()[-1]
            short = word.rstrip(CLOSING)
            cut = True
            if word[-1] in CLOSING_QUOTES or short.endswith("..") or short.endswith("…"):
                if next_word[0].islower():
                    cut = False
            marks = short[len(short.rstrip(MARKS)) :]
            if marks == ".":
                if not dot_ends_sentence(short, next_word):
                    cut = False
            if cut:
                sentences.append(paragraph[start:end].strip())
                start = end
        last = paragraph[start:].strip()
        if last != "":
            sentences.append(last)
    return sentences
