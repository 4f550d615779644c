"""Sentence segmentation. The handout, README.md, has every rule with an example.

A word here is a stretch of characters without white space, as `str.split()` gives it.
"""

import re
from itertools import pairwise, takewhile

WORD = re.compile(r"\S+")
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
    """Cut after every `.`, `!` or `?` that white space follows, and nowhere else.

    Each piece keeps its mark and has no outer white space. No piece is empty.

    >>> naive_split("Dr. Lee left. Why? No idea")
    ['Dr.', 'Lee left.', 'Why?', 'No idea']
    """
    return [piece.strip() for piece in re.split(r"(?<=[.!?])\s", text) if piece.strip()]


def boundaries(paragraph: str, sentences: list[str]) -> set[int]:
    """Give the offset just past the last character of each sentence but the last.

    Look for each sentence from where the one before it ended. Raise ValueError if any
    sentence, the last included, is not found.

    >>> sorted(boundaries("Hi.  Go on. Bye.", ["Hi.", "Go on.", "Bye."]))
    [3, 11]
    """
    ends = []
    end = 0
    for sentence in sentences:
        end = paragraph.index(sentence, end) + len(sentence)
        ends.append(end)
    return set(ends[:-1])


def word_gaps(paragraph: str) -> set[int]:
    """Give the offset just past the last character of each word but the last.

    >>> sorted(word_gaps("Hi.  Go on. Bye."))
    [3, 7, 11]
    """
    return boundaries(paragraph, paragraph.split())


def confusion_counts(
    predicted: set[int], gold: set[int], gaps: set[int]
) -> tuple[int, int, int, int]:
    """Count true positives, false positives, false negatives and true negatives, in that order.

    A true negative is an offset in `gaps` that is neither predicted nor gold. The other three
    counts do not depend on `gaps`.

    >>> confusion_counts({3, 13, 18}, {13, 18}, {3, 7, 13, 18, 21})
    (2, 1, 0, 2)
    """
    return (
        len(predicted & gold),
        len(predicted - gold),
        len(gold - predicted),
        len(gaps - predicted - gold),
    )


def precision_recall_f1(predicted: set[int], gold: set[int]) -> tuple[float, float, float]:
    """Give precision, recall and F1, not rounded. Each is 0.0 where its denominator is zero.

    >>> precision_recall_f1({3, 13, 18, 21}, {13})
    (0.25, 1.0, 0.4)
    """
    right = len(predicted & gold)
    precision = right / len(predicted) if predicted else 0.0
    recall = right / len(gold) if gold else 0.0
    f1 = 2 * precision * recall / (precision + recall) if right else 0.0
    return precision, recall, f1


def list_errors(
    paragraph: str, predicted: set[int], gold: set[int], width: int = 20
) -> list[tuple[str, str]]:
    """Give a (kind, context) pair for each wrong boundary, from left to right.

    The kind is "false positive" or "false negative". The context is up to `width` characters
    before the offset, then "|", then up to `width` characters after it, all unchanged.

    >>> list_errors("Dr. Lee left. Why?", {3}, {13}, width=5)
    [('false positive', 'Dr.| Lee '), ('false negative', 'left.| Why?')]
    """
    errors = []
    for offset in sorted(predicted ^ gold):
        kind = "false positive" if offset in predicted else "false negative"
        before = paragraph[max(0, offset - width) : offset]
        errors.append((kind, before + "|" + paragraph[offset : offset + width]))
    return errors


def split_paragraphs(text: str) -> list[str]:
    r"""Cut at each blank line: two "\n" with nothing but white space between them.

    Each paragraph is an exact substring without outer white space. None is empty.

    >>> split_paragraphs("Title\n \nOne line\nand another.\n")
    ['Title', 'One line\nand another.']
    """
    return [piece.strip() for piece in re.split(r"\n\s*\n", text) if piece.strip()]


def candidate_ends(paragraph: str) -> list[int]:
    """Give the offset just past each candidate, in rising order.

    A candidate is a run of MARKS and any CLOSING characters that touch it, followed by white
    space or by the end of the paragraph.

    >>> candidate_ends('Dr. Lee paid 3.50. "What?!" No.')
    [3, 18, 27, 31]
    """
    words = WORD.finditer(paragraph)
    return [word.end() for word in words if word[0].rstrip(CLOSING).endswith(tuple(MARKS))]


def dot_ends_sentence(word: str, next_word: str) -> bool:
    """Decide whether the single dot that ends `word` also ends a sentence.

    Skip OPENING characters at the start of both words. Then the first rule that fits decides:

    1. A word in NEVER_FINAL never ends a sentence.
    2. Nor does an initial: one capital letter, other than I, and the dot.
    3. "no." and "No." end one unless the next word starts with a digit.
    4. A word in ABBREVIATIONS, or two or more single letters each with its dot, ends one only
       if the next word, up to its first character that is not a letter, is in OPENERS.
    5. Any other word ends one.

    >>> dot_ends_sentence("(Dr.", "Lee")
    False
    >>> dot_ends_sentence("U.S.", "She's")
    True
    >>> dot_ends_sentence("U.S.", "Congress")
    False
    """
    word = word.lstrip(OPENING)
    next_word = next_word.lstrip(OPENING)
    if word in NEVER_FINAL:
        return False
    if len(word) == 2 and word[0].isupper() and word != "I.":
        return False
    if word in ("no.", "No."):
        return not next_word[:1].isdigit()
    dotted = len(word) >= 4 and word[::2].isalpha() and set(word[1::2]) == {"."}
    if word in ABBREVIATIONS or dotted:
        return "".join(takewhile(str.isalpha, next_word)) in OPENERS
    return True


def split_sentences(text: str) -> list[str]:
    r"""Cut a text into sentences: exact substrings without outer white space, with nothing lost.

    The end of a paragraph always ends a sentence. So does each candidate, except:

    - one that has a closing quote, or whose run ends in ".." or "…", when the next word starts
      in lower case (skip its OPENING characters first);
    - one whose run is a single dot, when `dot_ends_sentence` says no.

    >>> split_sentences('Dr. Lee left. "Why?" he asked. no idea\n\nThe end')
    ['Dr. Lee left.', '"Why?" he asked.', 'no idea', 'The end']
    """
    sentences = []
    for paragraph in split_paragraphs(text):
        candidates = set(candidate_ends(paragraph))
        start = 0
        for word, next_word in pairwise(WORD.finditer(paragraph)):
            if word.end() in candidates and candidate_ends_sentence(word[0], next_word[0]):
                sentences.append(paragraph[start : word.end()])
                start = next_word.start()
        sentences.append(paragraph[start:])
    return sentences


def candidate_ends_sentence(word: str, next_word: str) -> bool:
    """Decide whether the candidate at the end of `word` ends a sentence."""
    bare = word.rstrip(CLOSING)
    run = bare[len(bare.rstrip(MARKS)) :]
    quoted = any(char in CLOSING_QUOTES for char in word[len(bare) :])
    if next_word.lstrip(OPENING)[:1].islower() and (quoted or run.endswith(("..", "…"))):
        return False
    return run != "." or dot_ends_sentence(bare, next_word)
