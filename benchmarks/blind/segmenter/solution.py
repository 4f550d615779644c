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

WORD = re.compile(r"\S+")


def naive_split(text: str) -> list[str]:
    pieces = re.split(r"(?<=[.!?])\s+", text)
    return [piece.strip() for piece in pieces if piece.strip()]


def boundaries(paragraph: str, sentences: list[str]) -> set[int]:
    ends = []
    position = 0
    for sentence in sentences:
        position = paragraph.index(sentence, position) + len(sentence)
        ends.append(position)
    return set(ends[:-1])


def word_gaps(paragraph: str) -> set[int]:
    return boundaries(paragraph, paragraph.split())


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
    precision = tp / (tp + fp) if tp + fp else 0.0
    recall = tp / (tp + fn) if tp + fn else 0.0
    f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
    return precision, recall, f1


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
    parts = re.split(r"\n\s*\n", text)
    return [part.strip() for part in parts if part.strip()]


def candidate_ends(paragraph: str) -> list[int]:
    ends = []
    for match in WORD.finditer(paragraph):
        core = match[0].rstrip(CLOSING)
        if core and core[-1] in MARKS:
            ends.append(match.end())
    return ends


def is_opener(word: str) -> bool:
    length = 0
    while length < len(word) and word[length].isalpha():
        length += 1
    return word[:length] in OPENERS


def is_dotted(word: str) -> bool:
    letters = word[:-1].split(".")
    return len(letters) >= 2 and all(len(x) == 1 and x.isalpha() for x in letters)


def dot_ends_sentence(word: str, next_word: str) -> bool:
    word = word.lstrip(OPENING)
    next_word = next_word.lstrip(OPENING)
    if word in NEVER_FINAL:
        return False
    if len(word) == 2 and word[0].isalpha() and word[0].isupper() and word != "I.":
        return False
    if word in ("no.", "No."):
        return not next_word[:1].isdigit()
    if word in ABBREVIATIONS or is_dotted(word):
        return is_opener(next_word)
    return True


def candidate_ends_sentence(word: str, next_word: str) -> bool:
    bare = word.rstrip(CLOSING)
    closers = word[len(bare) :]
    run = bare[len(bare.rstrip(MARKS)) :]
    quoted = any(closer in CLOSING_QUOTES for closer in closers)
    ellipsis = run.endswith(("..", "…"))
    if (quoted or ellipsis) and next_word.lstrip(OPENING)[:1].islower():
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
            if candidate_ends_sentence(paragraph[left:end], following[0]):
                sentences.append(paragraph[start:end])
                start = following.start()
        sentences.append(paragraph[start:])
    return sentences
