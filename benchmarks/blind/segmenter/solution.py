"""Sentence segmentation: a baseline, tools to score it, and a rule-based segmenter."""

import re
from itertools import takewhile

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

WORD = re.compile(r"\S+")
BLANK_LINE = re.compile(r"\n\s*\n")


def tidy(pieces):
    """Strip the pieces and drop the empty ones."""
    stripped = [piece.strip() for piece in pieces]
    return [piece for piece in stripped if piece]


def cut_at(text, offsets):
    """Cut the text at the rising offsets, and tidy the pieces."""
    pieces = []
    start = 0
    for offset in offsets:
        pieces.append(text[start:offset])
        start = offset
    pieces.append(text[start:])
    return tidy(pieces)


def naive_split(text: str) -> list[str]:
    """Cut after every `.`, `!` or `?` that white space follows."""
    cuts = [i for i in range(1, len(text)) if text[i - 1] in ".!?" and text[i].isspace()]
    return cut_at(text, cuts)


def boundaries(paragraph: str, sentences: list[str]) -> set[int]:
    """Give the offset just past each sentence but the last."""
    ends = []
    position = 0
    for sentence in sentences:
        found = paragraph.find(sentence, position)
        if found == -1:
            raise ValueError(f"sentence not found: {sentence!r}")
        position = found + len(sentence)
        ends.append(position)
    return set(ends[:-1])


def word_gaps(paragraph: str) -> set[int]:
    """Give the offset just past each word but the last."""
    word_ends = [match.end() for match in WORD.finditer(paragraph)]
    return set(word_ends[:-1])


def confusion_counts(
    predicted: set[int], gold: set[int], gaps: set[int]
) -> tuple[int, int, int, int]:
    """Count true positives, false positives, false negatives and true negatives."""
    tp = len(predicted & gold)
    fp = len(predicted - gold)
    fn = len(gold - predicted)
    tn = len(gaps - predicted - gold)
    return tp, fp, fn, tn


def ratio(top, bottom):
    """Divide, giving 0.0 for a zero denominator."""
    return top / bottom if bottom else 0.0


def precision_recall_f1(predicted: set[int], gold: set[int]) -> tuple[float, float, float]:
    """Give precision, recall and F1."""
    tp, fp, fn, _ = confusion_counts(predicted, gold, set())
    precision = ratio(tp, tp + fp)
    recall = ratio(tp, tp + fn)
    return precision, recall, ratio(2 * precision * recall, precision + recall)


def list_errors(
    paragraph: str, predicted: set[int], gold: set[int], width: int = 20
) -> list[tuple[str, str]]:
    """Give a (kind, context) pair for each wrong boundary, from left to right."""
    errors = []
    for offset in sorted(predicted ^ gold):
        kind = "false positive" if offset in predicted else "false negative"
        before = paragraph[max(0, offset - width) : offset]
        after = paragraph[offset : offset + width]
        errors.append((kind, before + "|" + after))
    return errors


def split_paragraphs(text: str) -> list[str]:
    """Cut at each blank line."""
    return tidy(BLANK_LINE.split(text))


def take_apart(word):
    """Split a word into its stem, its final run of marks, and the closers after that."""
    body = word.rstrip(CLOSING)
    stem = body.rstrip(MARKS)
    return stem, body[len(stem) :], word[len(body) :]


def candidate_ends(paragraph: str) -> list[int]:
    """Give the offset just past each candidate, in rising order."""
    offsets = []
    for match in WORD.finditer(paragraph):
        _, run, _ = take_apart(match[0])
        if run:
            offsets.append(match.end())
    return offsets


def skip_opening(word):
    return word.lstrip(OPENING)


def is_initial(word):
    return len(word) == 2 and word[0].isalpha() and word[0].isupper() and word != "I."


def is_dotted_letters(word):
    """Tell whether the word is like U.S. or p.m."""
    parts = word[:-1].split(".")
    return len(parts) >= 2 and all(len(part) == 1 and part.isalpha() for part in parts)


def leading_letters(word):
    return "".join(takewhile(str.isalpha, word))


def dot_ends_sentence(word: str, next_word: str) -> bool:
    """Decide whether the single dot that ends `word` also ends a sentence."""
    word = skip_opening(word)
    next_word = skip_opening(next_word)
    if word in NEVER_FINAL:
        return False
    if is_initial(word):
        return False
    if word in ("no.", "No."):
        return not next_word[:1].isdigit()
    if word in ABBREVIATIONS or is_dotted_letters(word):
        return leading_letters(next_word) in OPENERS
    return True


def candidate_ends_sentence(word, next_word):
    """Decide the candidate at the end of `word`."""
    stem, run, closers = take_apart(word)
    has_quote = any(closer in CLOSING_QUOTES for closer in closers)
    is_ellipsis = run.endswith(("..", "…"))
    if (has_quote or is_ellipsis) and skip_opening(next_word)[:1].islower():
        return False
    if run == ".":
        return dot_ends_sentence(stem + run, next_word)
    return True


def word_before(paragraph, end):
    """Give the word that ends at this offset."""
    start = end
    while start > 0 and not paragraph[start - 1].isspace():
        start -= 1
    return paragraph[start:end]


def split_sentences(text: str) -> list[str]:
    """Cut a text into sentences."""
    sentences = []
    for paragraph in split_paragraphs(text):
        cuts = []
        for end in candidate_ends(paragraph):
            following = WORD.search(paragraph, end)
            if following and candidate_ends_sentence(word_before(paragraph, end), following[0]):
                cuts.append(end)
        sentences.extend(cut_at(paragraph, cuts))
    return sentences
