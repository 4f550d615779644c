"""Sentence segmentation: a baseline, tools to score it, and a rule-based splitter."""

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

WORD = re.compile(r"\S+")
BLANK_LINE = re.compile(r"\n\s*\n")
NAIVE_CUT = re.compile(r"[.!?](?=\s)")


def tidy(pieces):
    """Strip the pieces and drop the empty ones."""
    stripped = [piece.strip() for piece in pieces]
    return [piece for piece in stripped if piece]


def cut_at(text, offsets):
    """Cut the text at the rising offsets."""
    edges = [0, *offsets, len(text)]
    return tidy(text[a:b] for a, b in zip(edges, edges[1:]))


def ratio(top, bottom):
    return top / bottom if bottom else 0.0


def naive_split(text: str) -> list[str]:
    return cut_at(text, [m.end() for m in NAIVE_CUT.finditer(text)])


def boundaries(paragraph: str, sentences: list[str]) -> set[int]:
    ends = []
    place = 0
    for sentence in sentences:
        start = paragraph.find(sentence, place)
        if start < 0:
            raise ValueError(f"sentence not found: {sentence!r}")
        place = start + len(sentence)
        ends.append(place)
    return set(ends[:-1])


def word_gaps(paragraph: str) -> set[int]:
    word_ends = [m.end() for m in WORD.finditer(paragraph)]
    return set(word_ends[:-1])


def confusion_counts(
    predicted: set[int], gold: set[int], gaps: set[int]
) -> tuple[int, int, int, int]:
    tp = len(predicted & gold)
    fp = len(predicted - gold)
    fn = len(gold - predicted)
    tn = len(gaps - predicted - gold)
    return tp, fp, fn, tn


def precision_recall_f1(predicted: set[int], gold: set[int]) -> tuple[float, float, float]:
    tp, fp, fn, _ = confusion_counts(predicted, gold, set())
    precision = ratio(tp, tp + fp)
    recall = ratio(tp, tp + fn)
    return precision, recall, ratio(2 * precision * recall, precision + recall)


def list_errors(
    paragraph: str, predicted: set[int], gold: set[int], width: int = 20
) -> list[tuple[str, str]]:
    errors = []
    for offset in sorted(predicted ^ gold):
        kind = "false positive" if offset in predicted else "false negative"
        before = paragraph[max(0, offset - width) : offset]
        after = paragraph[offset : offset + width]
        errors.append((kind, f"{before}|{after}"))
    return errors


def split_paragraphs(text: str) -> list[str]:
    return tidy(BLANK_LINE.split(text))


def take_apart(word):
    """Give a word's stem, its final run of marks, and the closers after that."""
    body = word.rstrip(CLOSING)
    stem = body.rstrip(MARKS)
    return stem, body[len(stem) :], word[len(body) :]


def candidate_ends(paragraph: str) -> list[int]:
    return [m.end() for m in WORD.finditer(paragraph) if take_apart(m[0])[1]]


def skip_opening(word):
    return word.lstrip(OPENING)


def is_initial(word):
    return len(word) == 2 and word[0].isalpha() and word[0].isupper() and word != "I."


def is_dotted(word):
    """Is this two or more single letters, each with its dot?"""
    letters = word[:-1].split(".")
    return len(letters) >= 2 and all(len(x) == 1 and x.isalpha() for x in letters)


def leading_letters(word):
    for i, char in enumerate(word):
        if not char.isalpha():
            return word[:i]
    return word


def dot_ends_sentence(word: str, next_word: str) -> bool:
    word = skip_opening(word)
    next_word = skip_opening(next_word)
    if word in NEVER_FINAL or is_initial(word):
        return False
    if word in ("no.", "No."):
        return not next_word[:1].isdigit()
    if word in ABBREVIATIONS or is_dotted(word):
        return leading_letters(next_word) in OPENERS
    return True


def ends_sentence(word, next_word):
    """Decide the candidate at the end of `word`."""
    stem, run, closers = take_apart(word)
    quoted = any(char in CLOSING_QUOTES for char in closers)
    ellipsis = run.endswith(("..", "…"))
    if (quoted or ellipsis) and skip_opening(next_word)[:1].islower():
        return False
    if run == ".":
        return dot_ends_sentence(stem + run, next_word)
    return True


def word_before(paragraph, end):
    start = end
    while start > 0 and not paragraph[start - 1].isspace():
        start -= 1
    return paragraph[start:end]


def split_sentences(text: str) -> list[str]:
    sentences = []
    for paragraph in split_paragraphs(text):
        cuts = []
        for end in candidate_ends(paragraph):
            following = WORD.search(paragraph, end)
            if following and ends_sentence(word_before(paragraph, end), following[0]):
                cuts.append(end)
        sentences.extend(cut_at(paragraph, cuts))
    return sentences
