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
BLANK_LINE = re.compile(r"\n\s*\n")


def tidy(pieces):
    return [piece.strip() for piece in pieces if piece.strip()]


def ratio(top, bottom):
    return top / bottom if bottom else 0.0


def skip_opening(word):
    return word.lstrip(OPENING)


def naive_split(text: str) -> list[str]:
    return tidy(re.split(r"(?<=[.!?])\s", text))


def boundaries(paragraph: str, sentences: list[str]) -> set[int]:
    ends = []
    position = 0
    for sentence in sentences:
        found = paragraph.find(sentence, position)
        if found < 0:
            raise ValueError(f"sentence not found: {sentence!r}")
        position = found + len(sentence)
        ends.append(position)
    return set(ends[:-1])


def word_gaps(paragraph: str) -> set[int]:
    offsets = [match.end() for match in WORD.finditer(paragraph)]
    return set(offsets[:-1])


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
        errors.append((kind, before + "|" + after))
    return errors


def split_paragraphs(text: str) -> list[str]:
    return tidy(BLANK_LINE.split(text))


def take_apart(word):
    bare = word.rstrip(CLOSING)
    run = bare[len(bare.rstrip(MARKS)) :]
    return bare, run, word[len(bare) :]


def candidate_ends(paragraph: str) -> list[int]:
    return [match.end() for match in WORD.finditer(paragraph) if take_apart(match.group())[1]]


def is_dotted(word):
    return len(word) >= 4 and word[::2].isalpha() and set(word[1::2]) == {"."}


def is_opener(word):
    return "".join(takewhile(str.isalpha, word)) in OPENERS


def dot_ends_sentence(word: str, next_word: str) -> bool:
    word = skip_opening(word)
    next_word = skip_opening(next_word)
    if word in NEVER_FINAL:
        return False
    if len(word) == 2 and word[0].isalpha() and word[0].isupper() and word != "I.":
        return False
    if word in ("no.", "No."):
        return not next_word[:1].isdigit()
    if word in ABBREVIATIONS or is_dotted(word):
        return is_opener(next_word)
    return True


def ends_sentence(word, next_word):
    bare, run, closers = take_apart(word)
    quoted = any(closer in CLOSING_QUOTES for closer in closers)
    ellipsis = run.endswith(("..", "…"))
    if (quoted or ellipsis) and skip_opening(next_word)[:1].islower():
        return False
    if run == ".":
        return dot_ends_sentence(bare, next_word)
    return True


def split_sentences(text: str) -> list[str]:
    sentences = []
    for paragraph in split_paragraphs(text):
        start = 0
        for end in candidate_ends(paragraph):
            following = WORD.search(paragraph, end)
            if following is None:
                break
            left = end
            while left > 0 and not paragraph[left - 1].isspace():
                left -= 1
            if ends_sentence(paragraph[left:end], following.group()):
                sentences.append(paragraph[start:end])
                start = end
        sentences.append(paragraph[start:])
    return tidy(sentences)
