"""Sentence segmentation. The handout, README.md, has every rule with an example.

A word here is a stretch of characters without white space, as `str.split()` gives it.
"""

import re
from itertools import takewhile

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

WORD = re.compile(r"\S+")


def tidy(pieces):
    """Strip each piece, and drop the empty ones."""
    stripped = [piece.strip() for piece in pieces]
    return [piece for piece in stripped if piece]


def cut_at(text, offsets):
    """Cut the text at the offsets, which must be in rising order."""
    edges = [0, *offsets, len(text)]
    return tidy(text[a:b] for a, b in zip(edges, edges[1:]))


def skip_opening(word):
    return word.lstrip(OPENING)


def ratio(part, whole):
    return part / whole if whole else 0.0


def naive_split(text: str) -> list[str]:
    """Cut after every `.`, `!` or `?` that white space follows."""
    return cut_at(text, [m.end() for m in re.finditer(r"[.!?](?=\s)", text)])


def boundaries(paragraph: str, sentences: list[str]) -> set[int]:
    """Give the offset just past each sentence but the last."""
    ends = []
    position = 0
    for sentence in sentences:
        start = paragraph.find(sentence, position)
        if start < 0:
            raise ValueError(f"sentence not found: {sentence!r}")
        position = start + len(sentence)
        ends.append(position)
    return set(ends[:-1])


def word_gaps(paragraph: str) -> set[int]:
    """Give the offset just past each word but the last."""
    word_ends = [m.end() for m in WORD.finditer(paragraph)]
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


def precision_recall_f1(predicted: set[int], gold: set[int]) -> tuple[float, float, float]:
    """Give precision, recall and F1. Each is 0.0 where its denominator is zero."""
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
    return tidy(re.split(r"\n\s*\n", text))


def peel(word):
    """Give the word without its final closers, the run of marks that ends it, and the closers."""
    body = word.rstrip(CLOSING)
    run = body[len(body.rstrip(MARKS)) :]
    return body, run, word[len(body) :]


def candidate_ends(paragraph: str) -> list[int]:
    """Give the offset just past each candidate, in rising order."""
    return [m.end() for m in WORD.finditer(paragraph) if peel(m.group())[1]]


def is_initial(word):
    return len(word) == 2 and word[0].isalpha() and word[0].isupper() and word != "I."


def is_dotted(word):
    """Is the word two or more single letters, each with its dot?"""
    letters = word.split(".")[:-1]
    return len(letters) >= 2 and all(len(x) == 1 and x.isalpha() for x in letters)


def is_opener(word):
    return "".join(takewhile(str.isalpha, word)) in OPENERS


def dot_ends_sentence(word: str, next_word: str) -> bool:
    """Decide whether the single dot that ends `word` also ends a sentence."""
    word = skip_opening(word)
    following = skip_opening(next_word)
    if word in NEVER_FINAL or is_initial(word):
        return False
    if word in ("no.", "No."):
        return not following[:1].isdigit()
    if word in ABBREVIATIONS or is_dotted(word):
        return is_opener(following)
    return True


def candidate_ends_sentence(word, next_word):
    """Decide the candidate at the end of `word`."""
    body, run, closers = peel(word)
    quoted = any(c in CLOSING_QUOTES for c in closers)
    ellipsis = run.endswith(("..", "…"))
    if (quoted or ellipsis) and skip_opening(next_word)[:1].islower():
        return False
    if run == ".":
        return dot_ends_sentence(body, next_word)
    return True


def split_sentences(text: str) -> list[str]:
    """Cut a text into sentences: exact substrings without outer white space."""
    sentences = []
    for paragraph in split_paragraphs(text):
        candidates = set(candidate_ends(paragraph))
        words = list(WORD.finditer(paragraph))
        cuts = [
            left.end()
            for left, right in zip(words, words[1:])
            if left.end() in candidates and candidate_ends_sentence(left.group(), right.group())
        ]
        sentences.extend(cut_at(paragraph, cuts))
    return sentences
